// What a result file says beyond names and scores, as it is printed.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { getDocumentProxy } from 'unpdf';
import { readResults, render } from '../../src/index.js';
import { JEFF, pdfPages, problemsOf, sheetOf } from '../support/files.js';
import { keepsPrinting } from '../support/sheets.js';
import { casesOf } from '../support/naive.js';

const FOLDER = 'fixtures/scoreboards';
const OPEN = { handicap: 90, basis: 220 };
const fixture = (name) => readFileSync(`${FOLDER}/${name}`);
const lines = (text) => text.replaceAll(' | ', '\n');

keepsPrinting(`${FOLDER}/league-night.csv`, 'table html pdf csv');
keepsPrinting(`${FOLDER}/frames.tsv --rank`, 'table html pdf xlsx');
keepsPrinting(`${FOLDER}/tournament.csv --handicap 90 --basis 220 --rank-by handicap`, 'table html pdf');
keepsPrinting(`${FOLDER}/log.csv --player Ada --stats`, 'table html pdf');
keepsPrinting(`${FOLDER}/party.tsv --wall`, 'pdf');

test('a league night has its totals, and says who won', async () => {
  const sheet = await sheetOf(fixture('league-night.csv'));
  // 172 + 130 + 201 + 148 + 166 = 817, and 54 + 72 + 27 + 63 + 45 = 261.
  expect(sheet).toContain('Scratch 817 824 822 2463\n Handicap 261 261 261 783\n Total 1078 1085◄ 1083 3246');
  // 127 + 213 + 150 + 159 + 183 = 832, and 81 + 18 + 58 + 67 + 40 = 264.
  expect(sheet).toContain(
    'Scratch 832 792 831 2455\n Handicap 264 264 264 792\n Total 1096◄ 1056 1095◄ 3247◄',
  );
  expect(sheet).toMatch(
    /^Thursday Mixed\n2026-09-10\n\nLanes 1-2\n.*\nWith handicap: Pin Pals won game 2; Split Ends won game 1, game 3 and the/,
  );
});

test('handicaps come from averages, and a tie shares its place', async () => {
  const { players } = await readResults(fixture('tournament.csv'), { ...OPEN, rankBy: 'handicap' });
  // 90% of 70, of 0, of 40 and of 20 are 63, 0, 36 and 18.
  expect(players.map(({ place, name, handicapSeries }) => [place, name, handicapSeries])).toEqual([
    [1, 'Ada', 510 + 3 * 63],
    [2, 'Cy', 660],
    [2, 'Di', 552 + 3 * 36],
    [4, 'Bo', 600 + 3 * 18],
  ]);
});

test('a log has its nights, its high series and its average so far', async () => {
  const board = await readResults(fixture('log.csv'), { player: 'Ada' });
  expect(JSON.parse(await render(board, 'json', { stats: true })).players[0]).toMatchObject({
    nights: [480, 510, 319, 555].map((series, at) => ({
      series,
      night: ['8 Jan', '15 Jan', '29 Jan', '5 Feb'][at],
    })),
    stats: { highSeries: 555, average: 169 },
  });
  // 480 / 3, 990 / 6, 1309 / 8 and 1864 / 11 are 160, 165, 163 and 169.
  const heights = /d="M[\d.]+ ([\d.]+)L[\d.]+ ([\d.]+)L[\d.]+ ([\d.]+)L[\d.]+ ([\d.]+)"/
    .exec(await render(board, 'html', { stats: true }))
    .slice(1);
  expect(heights.map((y) => 160 + Math.round((9 * (heights[0] - y)) / (heights[0] - heights[3])))).toEqual([
    160, 165, 163, 169,
  ]);
});

test.each([
  [
    'an A with no score',
    'Team,Player,G1,G2 | Reds,Al,150,160 | Reds,Bo,A,100 | Blues,Cy,100,100 | Blues,Di,20,20',
    ['Total 150+ 260◄ 410+', 'Total 120 120 240', 'Result: Reds won game 2.', 'incomplete'],
  ],
  ['a tie', 'Team,Player,G1 | Reds,Al,150 | Blues,Bo,150', ['they tied game 1', 'Total 150 150']],
  [
    'an empty Hdcp',
    'Team,Player,Hdcp,G1 | Reds,Al,,150 | Blues,Bo,30,140',
    ['Al 150 150\n', 'Handicap\n Total\n', 'No result: there is no handicap for Al'],
  ],
  [
    'a handicap that its Total adds once',
    'Player,Hdcp,G1,G2,Total | Al,60,150,160,370',
    ['Al 60 150 160 310 370'],
  ],
  [
    'a team named on its first row',
    'Team,Player,G1 | Reds,Al,150 | ,Bo,100 | Blues,Cy,120 | ,Di,110',
    ['Total 250◄', 'Total 230'],
  ],
  [
    'a player with no team',
    'Team,Player,G1 | Reds,Al,150 | Reds,Bo,100 | ,Cy,120',
    ['Total 250', 'With no team'],
  ],
  ['two vacancies', 'Team,Player,G1 | Reds,Al,150 | Reds,Vacant,v120 | Reds,Vacant,v120', ['Total 390 390']],
  ['a number and a name for each team', 'Team #,Team name,Player,G1 | 1,Reds,Al,150', ['Reds Al']],
  [
    'each night its own team and handicap',
    'Week,Team,Player,Hdcp,G1 | 1,Reds,Al,30,150 | 2,Blues,Al,20,160',
    ['Week 1', 'Reds Al 30 150 150 180', 'Week 2', 'Blues Al 20 160 160 180'],
  ],
  [
    'nights in the order of the file',
    'Date,Player,G1 | 3 May,Al,150 | 1.4.26,Bo,140 | 1.4.26,Al,160',
    ['3 May 150 150\n 1.4.26 160 160'],
  ],
  [
    'games counted through the year',
    'Date,Player,Game,Score | May 1,Al,1,150 | May 8,Al,2,160',
    ['Night Game 1 Pins', 'May 8 160 160'],
  ],
  ['a team in a file of balls', `Team,Player,Pins | ${'Reds,Al,10 | '.repeat(12)}`, ['Total 300 300']],
  [
    'a title of several lines',
    'Thursday, week 3,, | Elm Bowl,, | ,Games, | Player,G1,G2 | Al,150,160',
    ['Thursday, week 3\nElm Bowl\n\nPlayer'],
  ],
  ['a title that a terminal would obey', 'Red\x1b[31m | Player,G1 | Al,150', ['Red\\u{1b}[31m']],
])('%s', async (_, file, printed) => {
  const sheet = await sheetOf(lines(file));
  for (const text of printed) expect(sheet).toContain(text);
  expect(await problemsOf(lines(file))).toEqual([]);
});

describe('the options', () => {
  const BOTH = lines('Player,Avg,Hdcp,G1 | Al,150,5,160 | Bo,,,200');

  test('win over the file, and the sheet says so', async () => {
    expect(await sheetOf(BOTH, OPEN)).toMatch(
      /Al 150 63 160 160 223\nBo 200 200\n[^]*90% of \(220[^]*own\shandicaps\sare\snot\sused/,
    );
  });

  test.each([OPEN, { rankBy: 'handicap' }])('%j warn of an empty cell at its line', async (options) => {
    expect(await problemsOf(BOTH, options)).toMatchObject([{ line: 3, severity: 'warning', player: 'Bo' }]);
  });

  test('give no place to a player who lacks the figure', async () => {
    const { players } = await readResults(BOTH, { rankBy: 'handicap' });
    expect(players).toMatchObject([
      { name: 'Al', place: 1 },
      { name: 'Bo', place: null, handicapSeries: null },
    ]);
  });

  test.each([
    [OPEN, 'headed Avg'],
    [{ rankBy: 'handicap' }, 'headed Hdcp'],
  ])('%j say what to add', async (options, words) => {
    const refusal = { code: 'bad-header', hint: expect.stringContaining(words) };
    await expect(readResults('Player,G1\nAl,150', options)).rejects.toMatchObject(refusal);
    await expect(render(await readResults('Player,G1\nAl,150'), 'table', options)).rejects.toMatchObject(
      refusal,
    );
  });

  test.each([{ handicap: 90 }, { basis: 220 }, { ...OPEN, basis: 2.5 }, { rankBy: 'pins' }])(
    '%j are refused',
    (options) => expect(readResults(BOTH, options)).rejects.toThrow(RangeError),
  );

  test('of reading hold for rendering, also through JSON', async () => {
    const board = JSON.parse(JSON.stringify(await readResults(BOTH, OPEN)));
    expect(await render(board, 'table')).toMatch(/63 +160 +160 +223/);
  });

  test('tell averages apart by their fraction', async () => {
    expect(await sheetOf(lines('Player,G1,G2 | Al,150, | Bo,150,151'), { rankBy: 'average' })).toMatch(
      /1 Bo 150 151 301 150.50\n 2 Al 150 150 150.00/,
    );
  });
});

test('classic has only the games', async () => {
  const classic = async (text) => render(await readResults(lines(text)), 'classic', { stats: true });
  expect(
    await classic(
      'Title | Week,Team,Player,Hdcp,Score | 1,Reds,Al,30,150 | 1,Reds,Bo,20,a130 | 2,Reds,Al,30,160',
    ),
  ).toBe(await classic('Player,Score | Al,150 | Al,160'));
});

describe.each(['csv', 'xlsx'])('%s reads back to the same sheet', (format) => {
  async function expectTheSame(input, options?) {
    const written = await render(await readResults(input, options), format);
    expect(await sheetOf(written, { stats: true })).toEqual(
      await sheetOf(input, { ...options, stats: true }),
    );
    expect(await problemsOf(written)).toEqual([]);
  }

  test.each(
    [['league-night.csv'], ['frames.tsv'], ['tournament.csv'], ['log.csv', { player: 'Ada' }]].map(
      ([name, options]) => ({ name, options }),
    ),
  )('for $name', ({ name, options }) => expectTheSame(fixture(name), options));

  test('for any season', () => {
    const cell = fc.oneof(fc.integer({ min: 160, max: 280 }), fc.constantFrom('', 'A', 'a170'));
    const row = fc.option(
      fc.tuple(fc.constantFrom('=Reds', 'Blues, Inc'), fc.constantFrom('', 0, 40), cell, cell),
    );
    const weeks = fc.array(fc.tuple(row, row, row), { minLength: 1, maxLength: 3 });
    const fileOf = (season) =>
      ['@Open\nWeek\tTeam\tHdcp\tG1\tG2\tPlayer']
        .concat(
          season.flatMap((rows, week) => [
            `${week + 1}\tOwls\t5\t159\t\tZed`,
            ...rows.flatMap((cells, at) => (cells ? [week + 1, ...cells, `P${at}`].join('\t') : [])),
          ]),
        )
        .join('\n');
    return fc.assert(
      fc.asyncProperty(weeks, (season) => expectTheSame(fileOf(season))),
      { seed: 18, numRuns: casesOf(40) },
    );
  });
});

describe.each(['letter', 'a4'])('on %s', (paper) => {
  const pagesOf = async (input, options?) =>
    pdfPages(await render(await readResults(input, options), 'pdf', { paper, ...options }));
  const night = (teams, row) =>
    Array.from({ length: 5 * teams }, (_, at) =>
      row(`${2 * Math.floor(at / 10) + 1},T${Math.floor(at / 5)}x,P${at},30`),
    ).join('');

  test('two teams of five take one page as totals', async () => {
    expect(await pagesOf(fixture('league-night.csv'))).toHaveLength(1);
  });

  test.each([
    ['totals', `Lanes,Team,Player,Hdcp,G1\n${night(12, (start) => `${start},150\n`)}`],
    ['frames', `Lanes,Team,Player,Hdcp,Marks\n${night(4, (start) => `${start},${JEFF}\n`.repeat(3))}`],
  ])('no team is split as %s', async (_, file) => {
    const [, ...pages] = await pagesOf(file);
    expect(pages.length).toBeGreaterThan(1);
    for (const page of pages) expect(page.match(/^P\d+/gm)).toHaveLength(5 * page.match(/^Scratch/gm).length);
  });

  test('a leaderboard of 40 is on the first page', async () => {
    const rows = Array.from({ length: 40 }, (_, at) => `P${at},${130 + 2 * at},${JEFF}\n`);
    const [first] = await pagesOf(`Player,Avg,Marks\n${rows.join('')}`, { ...OPEN, rankBy: 'handicap' });
    // 90% of 90 is 81, and 90% of 12 is 10.
    expect(first).toMatch(/^1 P0 167 248$[^]*^40 P39 167 177$/m);
  });

  test.each([
    [2, 24, 1],
    [6, 16, 1],
    [8, 24, 2],
  ])(
    'a wall sheet of %i lies on its side, with scores of %i points or more on %i pages',
    async (players, points, pages) => {
      const board = await readResults(
        [...'ABCDEFGH']
          .slice(0, players)
          .map((name) => `${name}l\t${JEFF}\n`)
          .join(''),
      );
      const pdf = await getDocumentProxy(new Uint8Array(await render(board, 'pdf', { paper, wall: true })));
      const page = await pdf.getPage(1);
      const { height } = (await page.getTextContent()).items.find(({ str }) => str.includes('148'));
      expect(page.view[2] > page.view[3]).toBe(true);
      expect(height >= points).toBe(true);
      expect(pdf.numPages).toEqual(pages);
    },
  );
});
