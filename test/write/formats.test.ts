import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import stringWidth from 'string-width';
import { readResults, render } from '../../src/index.js';
import { drawingOf } from '../support/drawing.js';
import { JEFF, pdfPages, SAMPLE } from '../support/files.js';
import { casesOf, legalGame, naive, seeded } from '../support/naive.js';

const NAMES = ['Łukasz Müller', 'Борис', '山田', '<b>Al</b>', '=1+1'];
const nightOf = (names, games = 1) =>
  readResults(names.map((name) => `${name}\t${JEFF}\n`.repeat(games)).join(''));

describe('names stay text', () => {
  test('in PDF', async () => {
    const [page] = await pdfPages(
      await render(await nightOf([...NAMES, 'Jeff', 'Ken 山田', 'שרה כהן']), 'pdf'),
    );
    for (const name of [...NAMES, 'Jeff', 'Ken 山田', 'שרה כהן']) expect(page).toContain(name);
  });

  test('in HTML', async () => {
    const page = await render(await nightOf(NAMES), 'html', { title: '</title><script>', stats: true });
    for (const name of NAMES.with(3, '&#60;b&#62;Al&#60;/b&#62;'))
      expect(page).toContain(`<bdi>${name}</bdi>`);
    expect(page).not.toMatch(/<script|<b>Al|https?:|src=/);
  });

  test('in CSV', async () => {
    const csv = await render(await nightOf([...NAMES, '@Al', '+Al', '-Al']), 'csv');
    expect(csv.startsWith('\ufeff')).toBe(true);
    expect(parse(csv, { from: 2, bom: true }).map(([name]) => name)).toEqual([
      ...NAMES.with(4, "'=1+1"),
      "'@Al",
      "'+Al",
      "'-Al",
    ]);
  });

  test('in XLSX', async () => {
    const bytes = await render(await nightOf(NAMES), 'xlsx', { stats: true });
    const sheets = await readWorkbook(bytes);
    expect(sheets.map(({ sheet, data }) => [sheet, data.slice(-5).map(([name]) => name)])).toEqual([
      ['Games', NAMES],
      ['Statistics', NAMES],
    ]);
    expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
  });
});

test.each(['csv', 'xlsx'])('%s reads back to the same scoreboard', async (format) => {
  const names = fc.shuffledSubarray(
    [...NAMES, "'=Al", 'Smith, Jo', 'A;B', 'Jo "Ace"', '007', '_x0041_', '-', 'Player', 'Total'],
    { minLength: 1 },
  );
  const game = fc.tuple(legalGame(), fc.boolean()).map(([balls, splits]) =>
    naive(balls)
      .marks.map((frame) => (splits ? frame.replace(/(?<=^|X|\/)[5-8]/, 'S$&') : frame))
      .join(' '),
  );
  const readsBack = async (players, games) => {
    const text = players.flatMap((name) => games.map((marks) => `${name}\t${marks}\n`)).join('');
    const board = await readResults([
      { name: 'a', content: text },
      { name: 'b', content: 'Name,Game 1\nTotals only,150' },
    ]);
    expect(await readResults(await render(board, format))).toEqual(board);
  };
  await fc.assert(
    fc.asyncProperty(names, fc.array(game, { minLength: 1, maxLength: 3 }), readsBack),
    seeded(casesOf(40)),
  );
});

test('a game not bowled leaves its column empty, also after a trip through CSV', async () => {
  const board = await readResults('Player,Game 1,Game 2,Game 3\nAl,100,110,120\nBo,200,,180\n');
  expect(await render(board, 'table')).toMatch(/^Bo {9}200 {13}180 {5}380$/m);
  expect(await readResults(await render(board, 'csv'))).toEqual(board);
});

test('games count from 1, even under a column called Game 0', async () => {
  expect(await render(await readResults('Player,Game 0\nAl,100\n'), 'csv')).toContain('\nAl,1,');
});

test('CSV has a row a game', async () => {
  expect((await render(await readResults(SAMPLE), 'csv')).split('\n').slice(0, 2)).toEqual([
    'Player,Game,Frame 1,Frame 2,Frame 3,Frame 4,Frame 5,Frame 6,Frame 7,Frame 8,Frame 9,Frame 10,Total',
    'Jeff,1,X,7/,9-,X,-8,8/,F6,X,X,X81,167',
  ]);
});

test('an unfinished game leaves its waiting frames blank', async () => {
  const board = await readResults('Al\t72 X 5\n', { partial: true });
  expect((await render(board, 'classic')).split('\n').slice(2)).toEqual([
    'Pinfalls\t7\t2\t\tX\t5',
    'Score\t\t9',
    '',
  ]);
  expect(await readResults(await render(board, 'csv'), { partial: true })).toEqual(board);
  const frames = [
    { balls: [7, 2], marks: ['7', '2'], total: 9 },
    { balls: [10], marks: ['X'], total: null },
    { balls: [5], marks: ['5'], total: null },
  ];
  expect(JSON.parse(await render(board, 'json'))).toEqual({
    version: 1,
    players: [{ name: 'Al', series: 9, games: [{ score: 9, complete: false, frames }] }],
  });
});

test('a series with a game in progress says so', async () => {
  const board = await readResults(`Al\t${JEFF}\nAl\t72\n`, { partial: true });
  expect(await render(board, 'table')).toContain('Series 176 so far');
});

test('HTML is set for the paper asked for', async () => {
  expect(await render(await nightOf(['Al']), 'html', { paper: 'a4' })).toContain('@page { size: a4;');
});

test('XLSX keeps frames as text, so that a spreadsheet makes no date of 7/3', async () => {
  const parts = unzipSync(await render(await nightOf(['Al']), 'xlsx'));
  const [sheet, styles] = ['worksheets/sheet1', 'styles'].map((name) => strFromU8(parts[`xl/${name}.xml`]));
  const style = styles.split('<cellXfs')[1].split('<xf')[
    1 + Number(/<c r="L2"[^>]* s="(\d+)"/.exec(sheet)[1])
  ];
  expect(styles).toContain(`numFmtId="${/numFmtId="(\d+)"/.exec(style)?.[1]}" formatCode="@"`);
});

test('the table fits 80 columns, with series and splits', async () => {
  const board = await readResults(
    `${'山'.repeat(100)}\t${JEFF}\n${'W'.repeat(100)}\t${JEFF.replace('7/', 'S7/')}\n`.repeat(2),
  );
  const table = await render(board, 'table', { stats: true });
  expect(Math.max(...table.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
  expect(table).toContain('Series 334');
  expect(table).toContain('│ Pinfalls │   X │(7)/ │ 9 - │');
});

describe('PDF', () => {
  test.each([
    ['letter', '612 792'],
    ['a4', '595.28 841.89'],
  ])('on %s keeps each series on one numbered page', async (paper, size) => {
    const bytes = await render(
      await nightOf(
        [...'ABCDEFGH'].map((letter) => `Bowler ${letter}`),
        3,
      ),
      'pdf',
      { paper, title: 'Week 3' },
    );
    expect(bytes.toString('latin1')).toContain(`/MediaBox [0 0 ${size}]`);
    const pages = await pdfPages(bytes);
    expect(
      pages.map((page) => [
        page.match(/Series 501/g).length,
        page.match(/20 39 48 66 74 84 90 120 148 167/g).length,
      ]),
    ).toEqual([
      [5, 15],
      [3, 9],
    ]);
    expect(pages[1]).toMatch(/^Week 3[^]*Page 2 of 2$/);
  });

  test.each([
    ['Lane ١٢٣', 'Lane ١٢٣'],
    ['Lane ۱۲۳', 'Lane ۱۲۳'],
    ['١٢٣ ٤٥', '٤٥ ١٢٣'],
    ['אב 12 ,. 34', '34 ., 12 בא'],
  ])('sets %s in order', async (name, fromTheLeft) => {
    const [{ words }] = await drawingOf(await render(await nightOf([name]), 'pdf'));
    expect(words.map(({ text }) => text).join('')).toContain(fromTheLeft);
  });

  test('repeats the name of a series that runs over a page', async () => {
    const pages = await pdfPages(await render(await nightOf(['Al'], 25), 'pdf'));
    expect(pages[1]).toContain('Al Series 4175 (continued)');
  });

  test.each([
    ['𠮷田', 'no PDF font has 𠮷'],
    ['किरण', 'cannot join the letters'],
  ])('warns that it cannot print %s', async (name, message) => {
    const warnings = [];
    await render(await nightOf([name, ...NAMES]), 'pdf', {
      stats: true,
      onWarning: (warning) => warnings.push(warning),
    });
    expect(warnings).toEqual([expect.stringContaining(message)]);
  });
});

test('a bowler may be named as a property of every object is', async () => {
  const board = await readResults('Player,Score\nconstructor,150\n__proto__,160\ntoString,170');
  const { players } = await readResults(await render(board, 'xlsx'));
  expect(players.map(({ name }) => name)).toEqual(['constructor', '__proto__', 'toString']);
});
