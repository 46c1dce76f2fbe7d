// Files that once crowned the wrong team in silence, or were refused for a false cause. Each kind is varied.
import { readResults, render } from '../../src/index.js';
import { placesOf, problemsOf, scoresOf, sheetOf } from '../support/files.js';
import { workbookOf } from '../support/workbook.js';

const table = (text) => text.replaceAll(' | ', '\n');
const messagesOf = async (text, options?) =>
  (await problemsOf(table(text), options)).map(({ line, message }) => `${line} ${message}`);
const adviceFor = async (text, options?) =>
  (await problemsOf(table(text), options)).map(({ hint }) => hint).join('\n');
const teamsOf = async (text, options?) =>
  (await readResults(table(text), { strict: true, ...options })).teams.map(
    ({ name, series, handicapSeries = series }) => `${name} ${series} ${handicapSeries}`,
  );

describe("a row of handicaps is its team's", () => {
  test.each([
    [
      'in blocks',
      'Player,G1,G2 | Reds | Ada,150,160 | Al,100,100 | Hdcp,40,41 |  | Blues | Bo,170,180 | Bea,110,110 | Hdcp,5,5',
    ],
    [
      'under a team that is written once',
      'Team,Player,G1,G2 | Reds,Ada,150,160 | ,Al,100,100 | ,Handicap,40,41 | Blues,Bo,170,180 | ,Bea,110,110 | ,Handicap,5,5',
    ],
    [
      'between its sums',
      'Team,Player,G1,G2 | Reds,Ada,150,160 | Reds,Al,100,100 | Reds,Scratch,250,260 | Reds,Handicap,40,41 | Reds,Total,290,301 | Blues,Bo,170,180 | Blues,Bea,110,110 | Blues,Handicap,5,5',
    ],
    [
      'for the series',
      'Team,Player,G1,G2,Series | Reds,Ada,150,160,310 | Reds,Al,100,100,200 | Reds,Handicap,,,81 | Blues,Bo,170,180,350 | Blues,Bea,110,110,220 | Blues,Handicap,,,10',
    ],
  ])('%s', async (_, text) => {
    expect(await teamsOf(text)).toEqual(['Reds 510 591', 'Blues 570 580']);
    expect((await sheetOf(table(text))).replace(/\s+/g, ' ')).toMatch(
      /Reds won game 1, game 2 and the series/,
    );
  });

  test('but only the sum of those that its bowlers have', async () => {
    const text =
      'Team,Player,Hdcp,G1 | Reds,Ada,30,150 | Reds,Al,10,100 | Reds,Handicap,,40 | Blues,Bo,5,170 | Blues,Bea,0,110';
    expect(await teamsOf(text)).toEqual(['Reds 250 290', 'Blues 280 285']);
  });

  test('and must have each game', async () => {
    expect(
      await messagesOf(
        'Team,Player,G1,G2 | Reds,Ada,150,160 | Reds,Handicap,40, | Blues,Bo,170,180 | Blues,Handicap,5,5',
      ),
    ).toContain('3 Reds have no handicap for this game');
  });
});

test.each([
  ['Player,Score | Ada, | Ada,210 | Bo,150 | Bo,160', [[2], [1, 2]]],
  [
    'Player,Score | Ada,100 | Bo,150 | Ada, | Bo,160 | Ada,120 | Bo,170',
    [
      [1, 3],
      [1, 2, 3],
    ],
  ],
  [
    'Player,Score | Ada,100 | Ada, | Ada,120 | Bo,150 | Bo, | Bo,170',
    [
      [1, 2],
      [1, 2],
    ],
  ],
])('in %s, an empty score keeps its place if anybody bowled that game', async (text, numbers) => {
  const columnsOf = (sheet, name) => {
    const [header, row] = ['Player', name].map((start) =>
      sheet.split('\n').find((line) => line.startsWith(start)),
    );
    return [...header.matchAll(/Game (\d)/g)].flatMap(({ index, 1: game }) =>
      /\d/.test(row[index + 5]) ? Number(game) : [],
    );
  };
  const sheet = await render(await readResults(table(text)), 'table');
  expect(['Ada', 'Bo'].map((name) => columnsOf(sheet, name))).toEqual(numbers);
});

test.each([
  [
    'Player,G1,Art | Ada,150,Blind | Bo,160,',
    ['2 "Art" says "Blind", but the scores beside it are counted as bowled'],
  ],
  [
    'Player,Score,Status | Ada,150,ok | Bo,160,no show',
    ['3 "Status" says "no show", but the scores beside it are counted as bowled'],
  ],
  [
    'Player,G1,G2,Note | Ada,150,160,blind gm 1',
    ['2 "Note" says "blind gm 1", but the scores beside it are counted as bowled'],
  ],
  ['Player,G1,G2,Note | Ada,a150,160,blind gm 1', []],
  ['Player,G1,G2,Kind 1,Kind 2 | Ada,a150,160,absent,', []],
  ['Team,Player,G1 | Blind,Ada,150 | Absent,Bo,160', []],
])('in %s, a word beside a score gives %j', async (text, messages) => {
  expect(await messagesOf(text)).toEqual(messages);
});

describe('a last row of highs', () => {
  const night =
    'Team,Player,Avg,G1,G2 | Reds,Ada,150,150,190 | ,Al,140,140,130 | Blues,Bo,170,200,180 | ,Bea,120,100,110 | ';

  test('with none of the facts that the bowlers have joins no team', async () => {
    const { teams, warnings } = await readResults(table(`${night},Bestwert,,200,190`));
    expect([teams.map(({ series }) => series), warnings.map(({ line }) => line)]).toEqual([[610, 590], [6]]);
  });

  test('with an average of its own is a bowler', async () => {
    expect(scoresOf(await readResults(table(`${night},Cy,195,200,190`))).at(-1)).toEqual(['Cy', 200, 190]);
  });
});

test('a column of rounds is pointed to only where it matters, and its remedy works', async () => {
  const night = (second) =>
    `Runde,Team,Player,Score | 1,Reds,Ada,141 | 2,Reds,${second},152 | 1,Reds,Al,100 | 2,Reds,Al,101 | 1,Blues,Cy,118 | 2,Blues,Cy,177`;
  expect(await messagesOf(night('Ada'))).toEqual([]);
  expect(await adviceFor(night('Sue'))).toContain('--column "Runde=Game number"');
  const { teams } = await readResults(table(night('Sue')), { columns: { Runde: 'Game number' } });
  expect(teams[0].games).toEqual([241, 253]);
});

describe('a slipped digit', () => {
  const night = 'Player,Avg,Hdcp,G1,G2 | Ada,166,48,171,18 | Cy,166,480,158,170 | Kid,40,162,25,31';

  test('is doubted in a game and in a handicap, and each is confirmed by itself', async () => {
    expect(await placesOf(table(night))).toEqual(['doubtful-entry 2', 'doubtful-entry 3']);
    const [ofGame, ofHandicap] = Array.from(
      (await adviceFor(night)).matchAll(/--confirm "(.*)"/g),
      ([, words]) => words,
    );
    expect(await placesOf(table(night), { confirmed: [ofGame] })).toEqual(['doubtful-entry 3']);
    expect(await placesOf(table(night), { confirmed: [ofGame, ofHandicap] })).toEqual([]);
    expect(await placesOf(table(night.replace('18 ', '17 ')), { confirmed: [ofGame, ofHandicap] })).toEqual([
      'doubtful-entry 2',
    ]);
  });

  test('is doubted in an average only where a handicap is worked out from it', async () => {
    const text = 'Player,Avg,G1,G2 | Ada,16,171,160';
    expect(await messagesOf(text)).toEqual([]);
    expect(await messagesOf(text, { handicap: 90, basis: 220 })).toEqual([
      '2 the average is 16, but these games average 165',
    ]);
  });

  test('is not blamed for handicaps that are all for the series', async () => {
    expect(
      await adviceFor('Player,Avg,Hdcp,G1,G2,G3 | Ada,150,189,150,150,150 | Bo,160,162,160,161,162'),
    ).toContain('Hdcp=Handicap for the series');
  });
});

test('a percentage may have a fraction, and no pin is lost to rounding', async () => {
  // 87.5% of 8 is 7, and 66.6% of 15 is 9.99.
  const handicapOf = async (average, handicap) =>
    (await readResults(`Player,Avg,G1\nAda,${average},200`, { handicap, basis: 220 })).players[0]
      .handicapSeries - 200;
  expect([await handicapOf(212, 87.5), await handicapOf(205, 66.6)]).toEqual([7, 9]);
});

test.each([
  ['Team,Player,Match,G1 | A,Ada,1,150 | B,Bo,2,160 | C,Cy,1,170 | D,Di,2,140', true],
  ['Team,Player,Match,G1 | A,Ada,Won,150 | B,Bo,Lost,160 | C,Cy,Won,170 | D,Di,Lost,140', false],
])('in %s, a Match column pairs teams: %s', async (text, pairs) => {
  expect((await sheetOf(table(text))).includes('C won game 1')).toBe(pairs);
});

describe('a refusal gives its true cause', () => {
  const REMARK = 'All bowlers are reminded that the fees for the second half are due. '.repeat(2);

  test.each([
    ['Ada;2025-02-03;151;132 | Bo;2025-02-03;118;177', 'above them: Player;Date;Game 1;Game 2'],
    ['Ada,151,132,283 | Bo,118,177,295', 'above them: Player,Game 1,Game 2,Series'],
    ['Ada,100,100,200 | Bo,118,177,160', 'above them: Player,Game 1,Game 2,Game 3'],
    ['Ada,152,160,171,331 | Bo,181,190,175,365', 'such as Player, Avg'],
    ['Team,Score | Reds,812 | Blues,775', "the teams' totals"],
    ['Team,Score | Reds,182 | Reds,175', '--player'],
    [
      'Name,1,2,3,4,5,6,7,8,9,10,11 | Ada,0,0,15,22,0,0,0,0,31,0,0 | Bo,0,0,0,0,0,0,0,0,0,0,0',
      'hold larger figures',
    ],
    [`Player,Score | Ada,150 | ${REMARK},160`, 'If it is a remark'],
  ])('for %s', async (text, words) => {
    const problems = await problemsOf(table(text));
    expect(problems.map(({ message, hint }) => `${message} ${hint}`)).toEqual([
      expect.stringContaining(words),
    ]);
  });

  test('and there is none for frames under numbers past ten', async () => {
    expect(
      scoresOf(
        await readResults(table('Name,1,2,3,4,5,6,7,8,9,10,11,12 | Ada,81,81,81,81,81,81,81,81,81,81,,')),
      ),
    ).toEqual([['Ada', 90]]);
  });

  test('or for a long remark under a worksheet of scores', async () => {
    const book = await workbookOf([['Player', 'Game 1'], ['Ada', 150], [REMARK]]);
    expect(scoresOf(await readResults(book, { strict: true }))).toEqual([['Ada', 150]]);
  });
});

describe('of two files of one night', () => {
  const files = (...texts) => texts.map((text, at) => ({ name: `${at}.csv`, content: table(text) }));
  const first = 'Team,Player,Game 1 | Owls,Pat Lee,160 | Foxes,Di Hart,170';
  const seriesOf = async (...texts) => (await readResults(files(...texts))).teams.map(({ series }) => series);

  test("the one that names no team counts for each bowler's", async () => {
    expect(await seriesOf(first, 'Bowler;Game 2 | Pat Lee;200 | Di Hart;100')).toEqual([360, 270]);
    expect(await seriesOf('Bowler;Game 1 | Pat Lee;200 | Di Hart;100', first)).toEqual([360, 270]);
  });

  test('but not on another day, or for a bowler of two teams', async () => {
    expect(await seriesOf(first, 'Date;Bowler;Game 2 | 2026-01-08;Pat Lee;200')).toEqual([160, 170]);
    expect(await seriesOf(`${first} | Foxes,Pat Lee,101`, 'Bowler;Game 2 | Pat Lee;200')).toEqual([160, 271]);
  });
});

test("a team's letter case does not move an empty score's games, nor wide letters hide its handicap", async () => {
  const { teams } = await readResults(
    table('Team,Player,Score | REDS,Ada, | Reds,Ada,210 | Reds,Al,100 | Reds,Al,101'),
  );
  expect(teams[0].games).toEqual([100, 311]);
  expect(await teamsOf('Team,Player,G1 | Reds,Ada,150 | Reds,Ｈａｎｄｉｃａｐ,40')).toEqual(['Reds 150 190']);
});

test.each([
  ['Name,G1,,Platz,Team | Ada,150,,1,Reds | Bo,160,,2,Blues', 1],
  ['Team,Punkte,,Name,G1 | Reds,12,,Ada,150 | Blues,9,,Bo,160', 1],
  ['Team,,Name,G1 | Reds,,Ada,150 | Blues,,Bo,160', 0],
  ['Name,G1,Platz,Team | Ada,150,1,Reds | Bo,160,2,Blues', 0],
])('in %s, the teams are doubted as those of a table beside the scores %i times', async (text, times) => {
  expect((await messagesOf(text)).filter((message) => message.includes('stands apart'))).toHaveLength(times);
  expect(await messagesOf(text, { columns: { Team: 'Team' } })).toEqual([]);
});

test('where each row is a game, a row of handicaps is for the game that it numbers, or else for each', async () => {
  const night = 'Team,Player,Game,Score | Reds,Ada,1,150 | Reds,Ada,2,160 | ';
  expect(await teamsOf(`${night}Reds,Handicap,1,40 | Reds,Handicap,2,45`)).toEqual(['Reds 310 395']);
  expect(await teamsOf(`${night}Reds,Handicap,,40`)).toEqual(['Reds 310 390']);
});

test('one large handicap is a slip, and is not put down to the series', async () => {
  expect(await adviceFor('Player,Avg,Hdcp,G1 | Ada,150,480,150')).not.toContain('series');
});

test.each([
  ['leaves a number out', [1, 3, 1, 3]],
  ['has a bowler twice under one number', [1, 1, 2, 1]],
])('a column that %s does not number the games', async (_, [a, b, c, d]) => {
  expect(
    await messagesOf(
      `Nr,Team,Player,Score | ${a},Reds,Ada,141 | ${b},Reds,Ada,152 | ${c},Reds,Al,100 | ${d},Reds,Al,101`,
    ),
  ).toEqual([]);
});

test.each([
  ['Player,G1,Art,G2,Art | Ada,150,,160,blind', 0],
  ['Player,G1,Art,G2,Art | Ada,150,,a160,blind', -1],
])('in %s, each column of words speaks of its own game', async (text, found) => {
  expect((await messagesOf(text)).findIndex((message) => message.includes('"blind"'))).toBe(found);
});

test('a range of lines that is left out has both its ends', async () => {
  const board = await readResults(table('Player,Score | Al,1 | Bo,2 | Cy,3 | Di,150'), {
    leaveOut: [[2, 4]],
  });
  expect(scoresOf(board)).toEqual([['Di', 150]]);
});

test('two columns for one thing are named by their places, where one has no heading', async () => {
  const columns = { 'column 2': 'Score', 'column 3': 'Score' };
  expect(await messagesOf('Player,Pts, | Al,150,160', { columns })).toEqual([
    '1 Pts and column 3 mean the same',
  ]);
});
