// Who wins goes by a file's own figures and shape, whatever its words. The totals here are added up by hand.
import { readResults, render } from '../../src/index.js';
import { placesOf, problemsOf, sheetOf } from '../support/files.js';
import { workbookOf } from '../support/workbook.js';

const lines = (text) => text.replaceAll(/ ?\| ?/g, '\n');
const boardOf = (text, options?) => readResults(lines(text), { strict: true, ...options });
const byName = (items, figure) => Object.fromEntries(items.map((item) => [item.name, item[figure]]));
const wordsOf = async (text, options?) => (await sheetOf(lines(text), options)).replace(/\s+/g, ' ');
const GERMAN = { Name: 'Player', 'Spiel 1': 'Game 1', 'Spiel 2': 'Game 2' };

describe('the totals say how a handicap counts', () => {
  test.each([
    ['once, in German', 'Name;Spiel 1;Spiel 2;Hdcp;Gesamt | Al;100;110;80;290 | Bo;130;140;10;280', 290, 280],
    ['for each game', 'Name;Spiel 1;Spiel 2;Hdcp;Gesamt | Al;100;110;40;290 | Bo;130;140;5;280', 290, 280],
    [
      'under an unknown heading',
      'Name;Vorgabe;Spiel 1;Spiel 2;Gesamt | Al;40;100;110;290 | Bo;5;130;140;280',
      290,
      280,
    ],
    [
      'once, with no heading known',
      'Name;Spiel 1;Spiel 2;Summe;Vorgabe;Gesamt | Al;100;110;210;80;290 | Bo;130;140;270;40;310',
      290,
      310,
    ],
    [
      'beside its own sum',
      'Name;Handicap;Spiel 1;Spiel 2;Hdcp | Al;80;100;110;40 | Bo;10;130;140;5',
      290,
      280,
    ],
    [
      'the one of two that is added',
      'Name;Handicap;Spiel 1;Spiel 2;Hdcp;Alles | Al;33;100;110;40;290 | Bo;9;130;140;5;280',
      290,
      280,
    ],
    [
      'not by one figure that fits by chance',
      'Name;Hdcp;Spiel 1;Spiel 2;ID | Al;40;100;110;250 | Bo;5;130;140;17',
      290,
      280,
    ],
  ])('%s', async (_, text, Al, Bo) => {
    expect(byName((await boardOf(text, { columns: GERMAN })).players, 'handicapSeries')).toEqual({ Al, Bo });
  });

  test('beside marks, in a file that goes game by game', async () => {
    const [ninety, eighty] = ['9- ', '8- '].map((frame) => frame.repeat(10).trim());
    const text = `Player,Hdcp,Marks,Celkem | Al,31,${ninety}, | Bo,10,${eighty}, | Al,31,${eighty},201 | Bo,10,${eighty},170`;
    expect(byName((await boardOf(text)).players, 'handicapSeries')).toEqual({ Al: 201, Bo: 170 });
  });

  test('a column that could be a third game is not taken for a handicap', async () => {
    const text = 'Player,G1,G2,Dritte,Summe | Al,100,110,90,300 | Bo,130,140,95,365';
    expect(await placesOf(lines(text))).toEqual(['unread-score 2']);
  });

  const merged = { merged: true };
  const ofTeams = (total) => [
    ['Team', 'Player', 'Hdcp', 'G1', 'G2', 'Yhteensä'],
    ['Reds', 'Al', 51, 100, 110, total(460, 51)],
    [merged, 'Bo', merged, 120, 130, merged],
    ['Blues', 'Cy', 10, 140, 150, total(520, 10)],
    [merged, 'Di', merged, 110, 120, merged],
  ];

  test.each([
    ['each game', (pins, handicap) => pins + 2 * handicap, { Reds: 562, Blues: 540 }, 'Handicap 51 51 102'],
    ['the series', (pins, handicap) => pins + handicap, { Reds: 511, Blues: 530 }, 'Handicap 26 25 51'],
  ])("a merged handicap is the team's, for %s, and is read back so", async (_, total, totals, row) => {
    const board = await readResults(await workbookOf(ofTeams(total)), { strict: true });
    expect(byName(board.teams, 'handicapSeries')).toEqual(totals);
    const sheet = await sheetOf(await render(board, 'csv'), { strict: true });
    expect(sheet).toContain(row);
    expect(sheet).not.toContain('No handicap');
  });
});

describe('teams meet game by game', () => {
  test('also where the lanes are written once', async () => {
    const sheet = await wordsOf(
      'Game,Lanes,Team,Player,Score | 1,1-2,Reds,Al,150 | 1,,Blues,Bo,140 | 1,3-4,Owls,Cy,200 | 1,,Cats,Di,100' +
        '| 2,1-2,Reds,Al,160 | 2,,Owls,Cy,210 | 2,3-4,Blues,Bo,130 | 2,,Cats,Di,110',
    );
    expect(sheet.match(/\w+ won [^.]*/g)).toEqual([
      'Reds won game 1',
      'Owls won game 1',
      'Owls won game 2',
      'Blues won game 2',
    ]);
  });

  test('and two that move on together have one match', async () => {
    const sheet = await wordsOf(
      'Game,Lane,Team,Player,Score | 1,1,Reds,Al,150 | 1,2,Blues,Bo,140 | 2,4,Reds,Al,130 | 2,3,Blues,Bo,135',
    );
    expect(sheet).toMatch(/Lanes 1-2, 3-4 ═+ Result: Reds won game 1 and the series; Blues won game 2\./);
  });
});

describe('a day', () => {
  const seriesOf = async (input) => byName((await readResults(input, { strict: true })).players, 'nights');
  const nights = (...series) => series.map((each) => expect.objectContaining({ series: each }));

  test('has two sessions, though each bowler has a time of their own', async () => {
    const text =
      'Date,Player,G1,G2 | 9/12/26 10 am,Al,100,110 | 9/12/26 10:04 AM,Bo,120,131 | 9/12/26 1:58 PM,Cy,140,150 | 9/12/26 2pm,Al,160,170';
    expect(await seriesOf(lines(text))).toEqual({
      Al: [
        { night: '9/12/26 10 am', series: 210 },
        { night: '9/12/26 1:58 PM', series: 330 },
      ],
      Bo: [{ night: '9/12/26 10 am', series: 251 }],
      Cy: [{ night: '9/12/26 1:58 PM', series: 290 }],
    });
  });

  test('has two sessions in two files, by a Time column, and in a workbook', async () => {
    const files = ['10:00,Al,100,110', '14:00,Al,160,170'].map((row, at) => ({
      name: `${at}`,
      content: `Time,Player,G1,G2\n${row}`,
    }));
    const workbook = await workbookOf([
      ['Date', 'Player', 'G1', 'G2'],
      [new Date('2026-09-12T10:00Z'), 'Al', 100, 110],
      [new Date('2026-09-12T14:00Z'), 'Al', 160, 170],
    ]);
    for (const input of [files, workbook]) expect(await seriesOf(input)).toEqual({ Al: nights(210, 330) });
  });

  test('gives a bowler the team that is written above them in their second session', async () => {
    const text =
      'Date,Team,Player,G1,G2 | 1 May 10:00,Reds,Al,100,110 | ,,Bo,120,131 | 1 May 14:00,Owls,Cy,140,150 | ,,Al,160,170';
    expect(byName((await boardOf(text)).teams, 'series')).toEqual({ Reds: 461, Owls: 620 });
  });

  test('is one night where only one time has several games', async () => {
    const text = 'Date,Player,Score | 1.5.2026 19.00,Al,100 | 1.5.2026 19.00,Al,110 | 1.5.2026 20.10,Al,120';
    expect(await seriesOf(lines(text))).toEqual({ Al: undefined });
  });
});

describe('whoever is listed is on the sheet', () => {
  const HEADER = 'Team,Player,G1,G2 |';

  test.each([
    [
      'an empty row on each side',
      'Reds,Al,150,160 | Reds,Bo,, | Blues,Cy,130,131 | Blues,Di,,',
      'No result: for Reds there is a score missing in game 1 and game 2',
    ],
    [
      'a gap on each side',
      'Reds,Al,150,160 | Reds,Bo,140,- | Blues,Cy,130, | Blues,Di,120,121',
      'Reds won game 1. Game 2 and the series are open',
    ],
    [
      'a substitute for an empty row',
      'Reds,Al,150,160 | Reds,Bo,, | Reds,Sue,99,98 | Blues,Cy,130,131 | Blues,Di,100,101',
      'Reds won game 1, game 2 and the series',
    ],
    [
      'a team with no scores',
      'Reds,Al,150,160 | Blues,Cy,,',
      'No result: for Blues there are no scores in game 1 and game 2',
    ],
  ])('%s, also once it is written as CSV', async (_, rows, words) => {
    expect(await wordsOf(HEADER + rows)).toContain(words);
    const csv = await render(await boardOf(HEADER + rows), 'csv');
    expect(await wordsOf(csv, { strict: true })).toBe(await wordsOf(HEADER + rows));
  });

  test('a game that both teams of one match lack leaves their series open', async () => {
    const text =
      'Lanes,Team,Player,G1,G2,G3 | 1,A,Al,150,, | 2,B,Bo,140,, | 3,C,Cy,130,131, | 4,D,Di,120,122,';
    expect(byName((await boardOf(text)).teams, 'incomplete')).toEqual({ A: true, B: true });
  });

  test('one with no team and no game is named below the others', async () => {
    expect(await wordsOf('Player,G1 | Al,150 | Bo,')).toContain('Listed with no game: Bo.');
  });
});

describe('one fact has one column', () => {
  const RULE = { handicap: 100, basis: 200 };

  test.each(['Team,Team name', 'Team name,Team #'])('a team has its name under %s', async (headings) => {
    const cells = (number, name) => (headings.endsWith('name') ? `${number},${name}` : `${name},${number}`);
    const text = `${headings},Player,G1 | ${cells(1, 'Reds')},Al,150 | ${cells(2, 'Owls')},Bo,140 | ${cells(1, '')},Cy,100`;
    expect(byName((await boardOf(text)).teams, 'series')).toEqual({ Reds: 250, Owls: 140 });
  });

  test('each remedy for two handicaps works', async () => {
    const text = 'Player,Hdcp,G1,Handicap | Al,60,100,20';
    const [{ hint }] = await problemsOf(lines(text));
    const totals = [];
    for (const [, heading] of hint.matchAll(/--column (\w+)=ignore/g))
      totals.push((await boardOf(text, { columns: { [heading]: 'ignore' } })).players[0].handicapSeries);
    expect(totals).toEqual([160, 120]);
  });

  test.each(['bk160', 'Bk 160', '160*', '*160', 'B160', '160 bk', '160.9'])(
    'an average of %s is 160',
    async (cell) => {
      expect((await boardOf(`Player,Avg,G1 | Al,${cell},100`, RULE)).players[0].handicapSeries).toBe(140);
    },
  );

  test.each(['15o', 'l60'])('an average of %s matters only to a handicap', async (cell) => {
    const text = lines(`Player,Avg,G1 | Al,${cell},100 | Bo,150,120`);
    expect(await problemsOf(text)).toEqual([]);
    expect(await problemsOf(text, RULE)).toContainEqual(
      expect.objectContaining({ message: `"${cell}" is not an average` }),
    );
  });

  test("a handicap from tonight's average alone is doubted, until the column is named", async () => {
    const text = lines('Player,G1,G2,Avg | Al,100,111,105.5 | Bo,120,140,130');
    expect(await placesOf(text, RULE)).toEqual(['doubtful-entry 1']);
    expect(await placesOf(text, { ...RULE, columns: { Avg: 'Avg' } })).toEqual([]);
  });
});

describe('a row that is worked out from the others', () => {
  const ROWS = 'Al,150,160 | Bo,181,100 | Cy,122,140';

  test.each([
    [`${ROWS} | Bestes,181,160`, [5]],
    [`${ROWS} | Moyenne,151,133`, [5]],
    [`Paras,181,160 | ${ROWS}`, [2]],
    [`${ROWS} | Hoch,181,160 | Tief,122,100`, [5, 6]],
    ['Al,150,160 | Bestes,181,160 | Bo,181,100 | Cy,122,140', []],
    [`${ROWS} | Di,181,159`, []],
  ])('in %s is doubted on the lines %j', async (rows, doubted) => {
    expect(await placesOf(lines(`Player,G1,G2 | ${rows}`))).toEqual(
      doubted.map((line) => `doubtful-entry ${line}`),
    );
  });

  test.each([
    ['Player,Score | Al,150 | Bo,140 | Cy,130 | Al,150', ['repeated-results 5']],
    ['Player,Game,Score | Al,1,150 | Bo,1,140 | Cy,1,130 | Al,2,150', []],
    ['Player,Score | Al,150 | Bo,140 | Bo,131 | Al,150 | Cy,100', []],
  ])('a name twice in %s gives %j', async (text, places) =>
    expect(await placesOf(lines(text))).toEqual(places),
  );
});

describe('teams in blocks', () => {
  const H = 'Player,G1,G2';
  const REDS = 'Al,150,160 | Bo,140,120';
  const BLUES = 'Cy,130,135 | Di,170,165';
  const teamsIn = async (text) => byName((await readResults(lines(text))).teams ?? [], 'series');

  test.each([
    ['under one header', `${H} | Reds | ${REDS} | Blues | ${BLUES}`],
    ['from a spreadsheet', `Night 3,, | ${H} | Reds,, | ${REDS} | ,, | Blues,, | ${BLUES}`],
    ['with the first name above the only header', `Reds | ${H} | ${REDS} | | Blues | ${BLUES}`],
    ['with labels and lanes', `Team:,Reds,Lane 3 | ${H} | ${REDS} | Team: Blues (Lane 4) | ${H} | ${BLUES}`],
    ['with lanes in German', `${H} | Bahn 3-4 | Reds | ${REDS} | Blues | ${BLUES}`],
    ['with totals', `${H} | Reds | ${REDS} | Total,290,280 | Blues | ${BLUES} | Total,300,300`],
    ['with the name below each header', `Night 3 | ${H} | Reds | ${REDS} | ${H} | Blues | ${BLUES}`],
    ['with a bowler who stayed away', `${H} | Reds | Zed,, | ${REDS} | | Blues | ${BLUES}`],
  ])('are read %s', async (_, text) => {
    expect(await problemsOf(lines(text))).toEqual([]);
    expect(await teamsIn(text)).toEqual({ Reds: 570, Blues: 600 });
    expect(await wordsOf(text)).toContain('Blues won game 1, game 2 and the series');
  });

  test("leave the sheet its title, without the first team's name", async () => {
    expect(
      (await boardOf(`Night 3 | Lanes 1-2 | Reds | ${H} | ${REDS} | Blues | ${H} | ${BLUES}`)).title,
    ).toBe('Night 3');
  });

  test.each([
    ['a bowler with no scores', `Winter Open | ${H} | ${REDS} | Zed,, | ${BLUES}`],
    ['two with none', `${H} | Zed,, | Ed,99,98 | Yan,, | ${REDS} | ${BLUES}`],
    ['weeks', `Week 1 | ${H} | ${REDS} | | Week 2 | ${H} | Al,151,161 | Bo,141,121`],
    ['dates', `1 May | ${H} | ${REDS} | | 8 May | ${H} | ${BLUES}`],
    [
      'a squad of thirteen',
      `Early | ${H} | ${[...'ABCDEFGHIJKLM'].map((name, at) => `${name}l,${100 + at * at},99`).join('|')} | | Late | ${H} | ${BLUES}`,
    ],
    ['a note at the end', `Winter Open | ${H} | ${REDS} | ${BLUES} | | Thanks to all`],
  ])('are not made of %s', async (_, text) => expect(await teamsIn(text)).toEqual({}));
});

describe('a layout that tenpin does not read', () => {
  test.each([
    [
      'a script',
      'import sys | total = 0 | for line in sys.stdin: |     total += 1 |     print(total, line) | x = 3 | exit(0)',
    ],
    ['a script with tabs', 'main() { | \tint a = 1; | \tint b = 2; | \treturn\ta; | } | \t// done\t1 | end'],
    [
      'a diary in French',
      'lundi 3 | parties: 141 163 128 | bonne soirée | mardi 11 | parties: 152 177 | mal au dos | rien',
    ],
  ])('such as %s gets one message', async (_, text) => {
    expect(await problemsOf(lines(text))).toMatchObject([
      { hint: expect.stringMatching(/tenpin took it for .*\nIt reads/) },
    ]);
  });

  test('leaves the messages of another file', async () => {
    const files = [
      {
        name: 'script',
        content: lines('import sys | total = 0 | for a in b: | print(total, a) | x = 3 | exit(0) | y z'),
      },
      { name: 'scores', content: 'Player,G1\nAl,301' },
    ];
    expect(await problemsOf(files)).toMatchObject([
      { file: 'script' },
      { file: 'scores', code: 'bad-total' },
    ]);
  });

  test('is not what a table with one slip on every row has', async () => {
    const text = 'Player,G1,G2 | Al,15o,1 | Bo,16o,1 | Cy,17o,1 | Di,18o,1';
    expect(await placesOf(lines(text))).toEqual(['bad-total 2']);
  });

  test('is not what a ball file with X on every line has', async () => {
    expect(await problemsOf('Al\tX\n'.repeat(12))).toMatchObject([{ code: 'bad-pinfall' }]);
  });
});
