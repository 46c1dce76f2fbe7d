// Each file on the desk has its own reading, and a choice changes one part of it.
import { readdirSync, readFileSync } from 'node:fs';
import { rememberedAfter, rememberedSchema } from '../../src/app/editor/recall.js';
import { correctTables } from '../../src/app/editor/table-outputs.js';
import { noTables, sourcesOf, withSourcesAdded } from '../../src/app/editor/tables.js';
import { workSchema } from '../../src/app/editor/work.js';
import { score } from '../../src/app/score.js';
import { Desk } from '../support/desk.js';
import { sheetOf } from '../support/files.js';
import {
  adding,
  button,
  cell,
  deskWith,
  file,
  meaning,
  messagesOf,
  printed,
  rowsOf,
  scoresOn,
  tableOf,
  viewOf,
} from '../support/table.js';

const correctedSheet = async ({ work }) => sheetOf((await correctTables(work))[0].content, { strict: true });

test('a table with a title and foreign headings keeps its columns when one is named', async () => {
  const desk = await deskWith(
    'Liga de los jueves\nJugador\tLínea 1\tLínea 2\nAna Ruiz\t150\t160\nLuis Gil\t170\t180\n',
  );
  const rows = await rowsOf(desk);
  await desk.run(meaning(0, 'Player'));
  expect(await rowsOf(desk)).toEqual(rows);
  expect(await tableOf(desk)).toMatchObject({ separator: '\t', headerLine: 2, meanings: ['Player', '', ''] });
  await desk.run(meaning(1, 'Game 1'), meaning(2, 'Game 2'));
  expect(await scoresOn(desk)).toEqual({ 'Ana Ruiz': [150, 160], 'Luis Gil': [170, 180] });
});

test('naming a column confirms no 0 in it, and confirming one confirms no other', async () => {
  const desk = await deskWith('Nom;P1;P2\nOdile;150;0\nRemi;140;150\n');
  await desk.run(meaning(0, 'Player'), meaning(1, 'Game 1'), meaning(2, 'Game 2'));
  expect(await messagesOf(desk)).toEqual(['Odile: 0 is counted as a game that was bowled']);
  await desk.run(await button(desk, 'It is right'));
  expect(await messagesOf(desk)).toEqual([]);
  await desk.run(cell(3, '0', 2));
  expect(await messagesOf(desk)).toEqual(['Remi: 0 is counted as a game that was bowled']);
  await desk.run(await button(desk, 'It was not bowled'));
  expect(await scoresOn(desk)).toEqual({ Odile: [150, 0], Remi: [140] });
});

test("one file's meanings are not another's, now or next month", async () => {
  const other = 'Player,Game 1,Game 2,Game 3\nBo,150,160,170\n';
  const desk = await deskWith('Player,Game 1,Game 2,\nAda,150,160,40\n');
  await desk.run(meaning(3, 'Handicap'), adding('b.csv', other));
  expect(await scoresOn(desk)).toEqual({ Ada: [150, 160], Bo: [150, 160, 170] });
  const memory = (await viewOf(desk)).tables.reduce(
    (before, table) => rememberedAfter(before, desk.work, table),
    [],
  );
  expect(await scoresOn(await deskWith(other, memory))).toEqual({ Bo: [150, 160, 170] });
});

test('each file is asked whose games it has', async () => {
  const desk = await deskWith('Game 1,Game 2\n150,160\n');
  await desk.run(adding('b.csv', 'Game 1,Game 2\n170,180\n'), { kind: 'whoseGames', file, name: 'Ada' });
  expect((await viewOf(desk)).problems).toMatchObject([{ file: 'b.csv', asksForPlayer: true }]);
  await desk.run({ kind: 'whoseGames', file: 'b.csv', name: 'Bo' });
  expect(await scoresOn(desk)).toEqual({ Ada: [150, 160], Bo: [170, 180] });
});

test("a button for an average's column says what it will do, and does that", async () => {
  const desk = await deskWith(
    'Player,Game 1,Game 2,Game 3,Schnitt\nAda,150,160,170,165\nBo,140,141,142,150\n',
  );
  const [{ fixes, advice }] = (await viewOf(desk)).problems;
  expect(fixes.map(({ label }) => label)).toEqual([
    'Read the column "Schnitt" as Game 4',
    'Leave out the column "Schnitt"',
  ]);
  expect(advice).toContain('such as an average or a handicap, choose that in the menu above it');
  await desk.run(await button(desk, 'Leave out'));
  expect([await messagesOf(desk), (await scoresOn(desk)).Ada]).toEqual([[], [150, 160, 170]]);
});

describe("what a handicap is for is its column's to say", () => {
  const night = 'Player,Hdcp,Game 1,Game 2\nAda,40,150,160\n';

  test.each([
    ['for each game', 390],
    ['for the series', 350],
  ])('%s', async (span, total) => {
    const desk = await deskWith(night);
    await desk.run(meaning(1, `Handicap ${span}`));
    expect(await printed(desk)).toContain(`310 ${total}`);
  });

  test('and the box of release 1.2.0 moves there', async () => {
    const desk = new Desk(
      withSourcesAdded(noTables({ handicapFor: 'series' }), [{ name: file, content: night }]),
    );
    expect((await tableOf(desk)).meanings[1]).toBe('Handicap for the series');
    await desk.run(cell(2, '151', 2));
    expect(await printed(desk)).toContain('311 351');
    await desk.run(meaning(1, 'Handicap for each game'));
    expect(await printed(desk)).toContain('311 391');
  });
});

test('what a working copy of release 1.2.0 said of all its files holds for each, and for no new one', async () => {
  const sources = [{ name: file, content: 'S1,S2\n150,160\n' }];
  const desk = new Desk(
    withSourcesAdded(noTables({ columns: { S1: 'Game 1', S2: 'Game 2' }, player: 'Ada' }), sources),
  );
  expect(await scoresOn(desk)).toEqual({ Ada: [150, 160] });
  await desk.run(adding('b.csv', 'Game 1,Game 2\n170,171\n'));
  expect((await viewOf(desk)).problems).toMatchObject([{ file: 'b.csv', asksForPlayer: true }]);
});

test.each([
  [
    'no header',
    '7,Ada,150,160\n8,Bo,170,180\n',
    [meaning(1, 'Player'), meaning(2, 'Game 1'), meaning(3, 'Game 2'), meaning(0, 'ignore')],
  ],
  ['no heading over the names', ',Game 1,Game 2\nAda,150,160\nBo,170,180\n', [meaning(0, 'Player')]],
])('the menus work in a table with %s, and its download needs none', async (_, content, choices) => {
  const desk = await deskWith(content);
  await desk.run(...choices);
  expect([await messagesOf(desk), await scoresOn(desk)]).toEqual([[], { Ada: [150, 160], Bo: [170, 180] }]);
  expect(await correctedSheet(desk)).toBe(await printed(desk));
});

test('a column that lies past the header can be left out', async () => {
  const desk = await deskWith('Player,Game 1\nAda,150,999\nBo,160\n');
  expect((await viewOf(desk)).problems).toMatchObject([{ severity: 'error', line: 2, column: 2 }]);
  await desk.run(meaning(2, 'ignore'));
  expect([await messagesOf(desk), await scoresOn(desk)]).toEqual([[], { Ada: [150], Bo: [160] }]);
});

test('another separator gives other columns, of which nothing has been said', async () => {
  const desk = await deskWith('Wer;S1,x\nAda;150,y\n');
  await desk.run(meaning(0, 'Team'), { kind: 'separator', file, separator: ',' });
  expect(await tableOf(desk)).toMatchObject({
    separator: ',',
    meanings: ['', ''],
    rows: [{ cells: ['Wer;S1', 'x'] }, {}],
  });
});

test('fractions are dropped by one button, with the totals that hold them', async () => {
  const desk = await deskWith(
    'Lanes,Team,Player,Hdcp,Game 1,Total\n1-2,Reds,Ada,48.6,150,198.6\n1-2,Blues,Bo,9.9,188,197.9\n',
  );
  await desk.run(await button(desk, 'Drop the fractions'));
  expect(await messagesOf(desk)).toEqual([]);
  expect(await printed(desk)).toMatch(/Reds won game 1[^]*Total 198◄[^]*Total 197 /);
  expect(await correctedSheet(desk)).toBe(await printed(desk));
});

test('a button mends every line that its message speaks of', async () => {
  const rows = Array.from(
    { length: 30 },
    (_, at) => `Bowler ${String.fromCharCode(65 + at)}${at},15${at % 10},0\n`,
  );
  const desk = await deskWith(`Player,Game 1,Game 2\n${rows.join('')}`);
  const fix = await button(desk, 'It was not bowled');
  await desk.run(fix);
  expect([fix.label, desk.text(file).includes(',0')]).toEqual(['It was not bowled (all 30)', false]);
});

test('a reading that is settled gives what the guess gave, for every fixture', async () => {
  const paths = ['files', 'nights', 'scoreboards'].flatMap((folder) =>
    readdirSync(`fixtures/${folder}`).flatMap((name) =>
      /^(?!expected).*\.(?:.sv|txt|xlsx)$/.test(name) ? `fixtures/${folder}/${name}` : [],
    ),
  );
  async function outcomeOf(sources) {
    const { findings, reading } = await score(sources, {});
    const games = reading.players.map(({ name, games }) => [name, games.map((game) => game.score)]);
    return { games, places: findings.messages.map(({ problem }) => `${problem.code} ${problem.line}`) };
  }
  expect(paths.length).toBeGreaterThan(100);
  for (const path of paths) {
    const content = readFileSync(path);
    const settled = await outcomeOf(sourcesOf((await deskWith(content)).work));
    expect({ path, ...settled }).toEqual({ path, ...(await outcomeOf([{ name: file, content }])) });
  }
});

test.each([
  [
    'commas in its averages',
    'Liga\n\nSpieler\tSp. 1\tSchnitt\t\tPlatz\nAnke Möller\t145\t152,33\t\t1\nUwe Krause\t190\t172,00\t\t2\n',
  ],
  [
    'headings that are a word and a number',
    'Name\tMannschaft\tSpiel 1\tSpiel 2\nAnke Roth\tDie Wilden\t145\t150\n',
  ],
  ['spaces in its names, and no header', 'Pat Lee\tOwls\t152\t160\nSam Roy\tOwls\t181\t190\n'],
])('a table with tabs and %s is split at its tabs', async (_, content) => {
  expect((await tableOf(await deskWith(content))).rows.at(-1).cells).toEqual(
    content.split('\n').at(-2).split('\t'),
  );
});

test('names with the surname first in one file are doubted, and one button joins them', async () => {
  const desk = await deskWith('Player,Game 1\nPat Lee,150\nDi Hart,160\n');
  await desk.run(adding('b.csv', 'Player;Game 2\nLee, Pat;170\nHart, Di;180\nRoy, Sam;190\n'));
  expect(await messagesOf(desk)).toEqual(['"Lee, Pat" and "Pat Lee" are read as two bowlers']);
  await desk.run(await button(desk, 'Put the first name first (both)'));
  expect(await scoresOn(desk)).toEqual({ 'Pat Lee': [150, 170], 'Di Hart': [160, 180], 'Roy, Sam': [190] });
});

test('a game that is chosen for the wrong column is blamed on that choice', async () => {
  const desk = await deskWith('Player,Avg,Game 1\nAda,150,160\n');
  await desk.run(meaning(1, 'Game 1'));
  expect(await messagesOf(desk)).toEqual(['"160" is not read, since another column is read as game 1']);
});

const revive = (_, value) =>
  value?.map?.at
    ? new Map(value.map)
    : value?.bytes
      ? new Uint8Array(Buffer.from(value.bytes, 'base64'))
      : value;
const storedBy = (release, name) =>
  JSON.parse(readFileSync(`fixtures/release-${release}/${name}.json`, 'utf8'), revive);

test("a tournament's working copy of release 1.3.0 keeps its best games and its cut", async () => {
  const sheet = await printed(new Desk(workSchema.parse(storedBy(6, 'working-copy-of-a-table').work)));
  // 183, 202 and 191.
  expect(sheet).toMatch(/4 Jo Keller[^\n]* 576\n[^\n]*The cut: 4 places/);
});

describe('of release 1.2.0', () => {
  const stored = (name) => storedBy(5, name);

  test("a table's working copy gives its sheet, before and after a change", async () => {
    const desk = new Desk(workSchema.parse(stored('working-copy-of-a-table').work));
    const sheet = await printed(desk);
    expect(sheet).toMatch(/1 Dörte Weiß 35 190 182 196 568 603[^]*4 Uwe Sander 75 150 149 166 465 540\s*$/);
    await desk.run({ ...cell(7, '151'), file: 'verein.csv' });
    expect(await printed(desk)).toBe(sheet.replace('150 149 166 465 540', '151 149 166 466 541'));
  });

  test('the headings that were remembered are recalled', async () => {
    const remembered = rememberedSchema.parse(stored('remembered-headings'));
    const desk = await deskWith(
      'Spieler;Spiel 1;Spiel 2;Spiel 3;Vorgabe;Verein\nUwe;150;150;150;70;Lindau\n',
      remembered,
    );
    expect(await printed(desk)).toContain('Uwe 70 150 150 150 450 520');
  });
});

test('games that two files both have are doubted, and can be counted once', async () => {
  const desk = await deskWith(
    'Team,Name,Game 1,Game 2,Series\nCats,Tom,180,165,345\nGang,Bill,201,188,389\n',
  );
  await desk.run(adding('b.csv', 'Bowler,Game 1,Game 2,Game 3\nTom,180,165,230\nBill,201,188,179\n'));
  expect(await messagesOf(desk)).toEqual([
    'The scores of games 1 and 2 are in a.csv too, and both are counted',
  ]);
  await desk.run(await button(desk, 'Count only those in b.csv'));
  expect([await messagesOf(desk), await scoresOn(desk)]).toEqual([
    [],
    { Tom: [180, 165, 230], Bill: [201, 188, 179] },
  ]);
  expect(await printed(desk)).toMatch(/Cats won game 3 and the series/);
});

test('a second block of games is not doubted for a score or two that come again', async () => {
  const desk = await deskWith('Name,Game 1,Game 2\nTom,180,165\nBill,201,188\nJo,140,155\n');
  await desk.run(adding('b.csv', 'Name,Game 1,Game 2\nTom,180,166\nBill,201,189\nJo,141,155\n'));
  expect(await messagesOf(desk)).toEqual([]);
});

test('a score that the later file corrects is counted once too', async () => {
  const desk = await deskWith('Name,Game 1,Game 2\nTom,180,165\nBill,201,188\nJo,140,155\n');
  await desk.run(
    adding('b.csv', 'Name,Game 1,Game 2,Game 3\nTom,180,166,200\nBill,201,188,201\nJo,140,155,202\n'),
  );
  await desk.run(await button(desk, 'Count only'));
  expect((await scoresOn(desk)).Tom).toEqual([180, 166, 200]);
});

test('what the reader cannot tell stays open, and is guessed again once the table is mended', async () => {
  const desk = await deskWith('Ada,150,160\nBo,170,180\n');
  expect(desk.work.settings.ofFiles).toEqual({});
  await desk.run(await button(desk, 'Put the headings'));
  expect(desk.work.settings.ofFiles[file]).toMatchObject({ separator: ',', headerRow: 1 });
});
