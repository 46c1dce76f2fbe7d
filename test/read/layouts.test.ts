import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { readResults } from '../../src/index.js';
import { ballLines, JEFF, JOHN, placesOf, problemsOf, SAMPLE, scoresOf } from '../support/files.js';
import { casesOf, legalGame, naive, seeded } from '../support/naive.js';

const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SAMPLE_SCORES = [
  ['Jeff', 167],
  ['John', 151],
];
const rowsOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
const join = (rows, separator = '\t', end = '\n') => rows.map((row) => row.join(separator) + end).join('');
const pinsOf = (name) => rowsOf(SAMPLE).flatMap(([player, pins]) => (player === name ? [pins] : []));

const LAYOUTS = {
  balls: rowsOf(SAMPLE),
  'balls under a header': [
    ['PINS', 'Lane', 'bowler'],
    ...rowsOf(SAMPLE).map(([name, pins]) => [pins, '7', name]),
  ],
  'marks in one cell': [
    ['Jeff', JEFF],
    ['John', JOHN],
  ],
  'marks in many cells': [
    ['Jeff', ...JEFF.split(' ')],
    ['John', ...JOHN.split(' ')],
  ],
  'pin counts': ['Jeff', 'John'].map((name) => [name, ...pinsOf(name)]),
  'frames under a header': [
    ['Name', ...FRAMES.map((frame) => `Frame ${frame}`), 'Total'],
    ['Jeff', ...JEFF.split(' '), '167'],
    ['John', ...JOHN.split(' '), '151'],
  ],
  totals: [
    ['Player', 'Game 1', 'Series'],
    ['Jeff', '167', '167'],
    ['John', '151', '151'],
  ],
};

const WAYS = {
  tabs: join,
  commas: (rows) => join(rows, ','),
  'commas and spaces': (rows) => join(rows, ', '),
  semicolons: (rows) => join(rows, ';'),
  spaces: (rows) => join(rows, ' '),
  'wide spaces': (rows) => join(rows, '   '),
  quotes: (rows) =>
    join(
      rows.map((row) => row.map((cell) => `"${cell}"`)),
      ',',
    ),
  'quotes and spaces': (rows) =>
    join(
      rows.map((row) => row.map((cell) => `"${cell}"`)),
      ' ',
    ),
  'a separator at the end': (rows) => join(rows, ',', ',\n'),
  'an empty first column': (rows) =>
    join(
      rows.map((row) => ['', ...row]),
      ',',
    ),
  CRLF: (rows) => join(rows, '\t', '\r\n'),
  CR: (rows) => join(rows, '\t', '\r'),
  'mixed line ends': (rows) => rows.map((row, at) => row.join('\t') + ['\n', '\r\n', '\r'][at % 3]).join(''),
  'no final line end': (rows) => join(rows).trimEnd(),
  'blank rows': (rows) => join(rows, ',', '\n\n,,\n \n'),
  comments: (rows) => `# "week 3\n${join(rows, '\t', '\n# a, b\tc\n')}`,
  'a sep line': (rows) => `sep=;\n${join(rows, ';')}`,
  'spaces around values': (rows) => join(rows.map((row) => row.map((cell) => ` ${cell}\u00a0`))),
  'lower-case marks': (rows) => join(rows).replace(/[XF](?!r)/g, (mark) => mark.toLowerCase()),
  'UTF-8 with a mark': (rows) => Buffer.from(`\ufeff${join(rows)}`),
  'UTF-16LE': (rows) => Buffer.from(`\ufeff${join(rows)}`, 'utf16le'),
  'UTF-16BE': (rows) => Buffer.from(`\ufeff${join(rows)}`, 'utf16le').swap16(),
  'a workbook': (rows) =>
    writeWorkbook(rows.map((row) => row.map((cell) => (/^[1-9]\d*$/.test(cell) ? +cell : cell)))).toBuffer(),
};

describe.each(Object.entries(LAYOUTS))('the sample as %s', (layout, rows) => {
  test.each(Object.entries(WAYS))('saved with %s', async (_, save) => {
    const board = await readResults(await save(rows));
    expect(scoresOf(board)).toEqual(SAMPLE_SCORES);
    expect(board.warnings).toEqual([]);
  });

  test.each(['\t', ',', ';', ' '])('under titles, with %j', async (separator) => {
    const board = await readResults(
      `Thursday Mixed, week three\nDate${separator}2026-09-10\n\n${join(rows, separator)}`,
    );
    expect(scoresOf(board)).toEqual(SAMPLE_SCORES);
    expect(board.warnings.map(({ line }) => line)).toEqual(/header|totals/.test(layout) ? [] : [1]);
  });
});

test('random games read back from every layout and separator', async () => {
  const names = fc.shuffledSubarray(
    ['Al', 'Mary Ann', 'R2D2', "O'Neil", 'Jo "Ace" Ray', 'Борис', '山田', '__proto__'],
    { minLength: 1 },
  );
  const night = names.chain((chosen) =>
    fc.tuple(
      ...chosen.map((name) =>
        fc.tuple(fc.constant(name), fc.array(legalGame(), { minLength: 2, maxLength: 2 })),
      ),
    ),
  );
  const readsBack = async (players, separator) => {
    const each = (row) => players.flatMap(([name, games]) => games.map((balls) => [name, ...row(balls)]));
    const byBall = [
      players.flatMap(([name, games]) => games.flat().map((ball) => [name, ball])),
      each((balls) => balls),
      each((balls) => naive(balls).marks),
      each((balls) => [naive(balls).marks.join(' ')]),
      [['Player', ...FRAMES, 'Total'], ...each((balls) => [...naive(balls).marks, naive(balls).score])],
    ];
    for (const rows of byBall) {
      const board = await readResults(join(rows, separator));
      expect(
        board.players.map(({ name, games }) => [
          name,
          games.map(({ frames }) => frames.flatMap((frame) => frame.balls)),
        ]),
      ).toEqual(players);
    }
    const totals = players.map(([name, games]) => [name, ...games.map((balls) => naive(balls).score)]);
    expect(scoresOf(await readResults(join([['Player', 'Game 1', 'Game 2'], ...totals], separator)))).toEqual(
      totals,
    );
  };
  await fc.assert(
    fc.asyncProperty(night, fc.constantFrom('\t', ',', ';', ' '), readsBack),
    seeded(casesOf(100)),
  );
});

test('between spaces, the frames of a game all stand under the heading Marks', async () => {
  const board = await readResults('Player Marks Total\nJeff Ray X 7/ 9- X -8 8/ F6 X X X81 167\n');
  expect(scoresOf(board)).toEqual([['Jeff Ray', 167]]);
  expect(board.warnings).toEqual([]);
});

describe('names', () => {
  test.each([
    ['Smith, John', '\t'],
    ['Smith, John', ';'],
    ['Smith, John', ' '],
    ['Lane 12', ' '],
    ['"Ace" Smith', ','],
    ['"Ace" Smith', ' '],
    ['12', '\t'],
    ['Player', '\t'],
    ['#1 Dad', '\t'],
  ])('%s before %j', async (name, separator) => {
    expect(scoresOf(await readResults(SAMPLE.replaceAll('Jeff', name).replaceAll('\t', separator)))).toEqual([
      [name, 167],
      ['John', 151],
    ]);
  });

  test('that JavaScript knows keep their order', async () => {
    const names = ['constructor', '12', '__proto__', '3'];
    const board = await readResults(names.map((name) => ballLines(name, Array(12).fill(10))).join(''));
    expect(scoresOf(board)).toEqual(names.map((name) => [name, 300]));
  });

  test('in another Unicode form or case are one player, under the first spelling', async () => {
    const board = await readResults(
      ballLines('Zoë', [10]) + ballLines('Zoe\u0308', [10]) + ballLines('ZOË', Array(10).fill(10)),
    );
    expect(scoresOf(board)).toEqual([['Zoë', 300]]);
    expect(board.warnings).toMatchObject([{ code: 'name-case', line: 3 }]);
  });

  test('with a curly apostrophe or a doubled space are one player', async () => {
    const board = await readResults(`Pat O'Neil\t${JEFF}\nPat  O’Neil\t${JOHN}\n`);
    expect(scoresOf(board)).toEqual([["Pat O'Neil", 167, 151]]);
    expect(board.warnings).toEqual([]);
  });

  test.each(['A'.repeat(101), 'Al\x1b[2J', 'Al\u202e'])('%j is refused once', async (name) => {
    expect(await placesOf(SAMPLE.replaceAll('Jeff', name))).toEqual(['bad-name 1']);
  });
});

describe('what could be misread is refused', () => {
  test.each([
    ['a total with no header', 'Jeff\t11\n', ['bad-pinfall 1']],
    ['totals with no header', 'Jeff,167,180\nJohn,151,99\n', ['bad-header 1']],
    ['a series that does not add up', 'Player,Game 1,Game 2,Series\nJeff,100,150,251\n', ['wrong-total 2']],
    [
      'a total that does not add up',
      `Player,${FRAMES},Total\nJeff,${JEFF.split(' ')},168\n`,
      ['wrong-total 2'],
    ],
    [
      'a wrong series beside a game',
      `Player,Marks,Series\nJeff,${JEFF},\nJeff,${JEFF},333\n`,
      ['wrong-total 3'],
    ],
    [
      'a wrong total beside the last ball',
      `Player,Pins,Total\n${'Al,10,\n'.repeat(11)}Al,10,270\n`,
      ['wrong-total 13'],
    ],
    ['a game under no heading', 'Player,Game 1\nJeff,100,150\n', ['bad-line 2']],
    ['two name columns', 'Player,Name,Pins\n1,Jeff,7\n', ['bad-header 1']],
    [
      'a header with no players',
      `Game,${FRAMES.map((frame) => `Frame ${frame}`)}\n1,${JEFF.split(' ')}\n`,
      ['bad-header 1'],
    ],
    ['absences alone', 'Player,Game 1\nAl,A\n', ['empty-file undefined']],
    ['a header alone', 'Player,Pins\n', ['empty-file undefined']],
    ['a header below results', `${SAMPLE}Player\tPins\n${SAMPLE}`, ['bad-pinfall 36']],
    ['a bad first line above a blank one', `Al\t11\n\n${SAMPLE}`, ['bad-pinfall 1']],
    ['a bad first game above a blank line', `Al\t${JEFF}?\n\nJohn\t${JOHN}\n`, ['bad-mark 1']],
    ['a title with no blank line', `Thursday Mixed\n${SAMPLE}`, ['bad-line 1']],
    ['a line with another separator', SAMPLE.replace('Jeff\t10', 'Jeff,10'), ['bad-line 1']],
    ['a game among balls', `Al\t${JEFF}\n${SAMPLE}`, ['bad-pinfall 1']],
    ['an open quote', SAMPLE.replace('Jeff\t7', '"Jeff\t7'), ['bad-line 4']],
    [
      'an empty cell between spaces',
      'Player Game 1 Game 2 Game 3 Series\nJeff 100 100 200\n',
      ['bad-line 2'],
    ],
    ['a game too many between spaces', 'Player Game 1 Game 2\nJeff 100 110 120\n', ['bad-line 2']],
    ['a team of two words between spaces', 'Player Team Game 1\nJeff Pin Pals 100\n', ['bad-line 2']],
    ['a frame in the wrong cell', `Player,${FRAMES}\nJeff,X,7,1,X,X,X,X,X,X,X X X X\n`, ['misplaced-mark 2']],
    ['Windows-1252 bytes', Buffer.from(`Al\t7\nJosé\t7\n`, 'latin1'), ['bad-encoding 2']],
    ['UTF-16 with no mark', Buffer.from(SAMPLE, 'utf16le'), ['bad-encoding 1']],
  ])('%s', async (_, input, places) => {
    expect(await placesOf(input)).toEqual(places);
  });

  test('a name that ends in a number, between spaces, says what to do', async () => {
    expect((await problemsOf(`Bowler 1 ${JEFF}\n`))[0].hint).toContain(
      'If the name is "Bowler 1", put it in quotes',
    );
    expect(scoresOf(await readResults(`"Bowler 1" ${JEFF}\n`))).toEqual([['Bowler 1', 167]]);
  });

  test('a workbook cell that became a date, or holds an error', async () => {
    const date = { value: new Date('2026-07-03'), format: 'd-mmm' };
    expect(
      await placesOf(await writeWorkbook([[], ['Jeff', ...Array(9).fill('X'), date]]).toBuffer()),
    ).toEqual(['bad-mark 2']);
    const parts = unzipSync(
      await writeWorkbook([
        ['Player', 'Game 1', 'Game 2'],
        ['Jeff', 111, 150],
      ]).toBuffer(),
    );
    const sheet = 'xl/worksheets/sheet1.xml';
    parts[sheet] = strToU8(
      strFromU8(parts[sheet]).replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><v>#REF!</v></c>'),
    );
    expect(await placesOf(zipSync(parts))).toEqual(['bad-total 2']);
  });
});

test.each([
  ['a note over two lines', 'Player,Game 1,Note\nJeff,167,"left\nearly"\nJohn,151,\n'],
  ['a header repeated further down', 'Player,Game 1\nJeff,167\nPlayer,Game 1\nJohn,151\n'],
  ['games not bowled', 'Game 2,Player,Game 1\n,Jeff,167\n151,John,A\n,Al,\n'],
  ['totals with a point', 'Player,Game 1,Series\nJeff,167.0,167.0\nJohn,151,151\n'],
  ['a row of totals', 'Player,Game 1\nJeff,167\nJohn,151\nTotal,318\n'],
  [
    'a column for each ball',
    join([['Player', ...Array(21).keys()].map((cell, at) => at || cell), ...LAYOUTS['pin counts']], ','),
  ],
  [
    'frame headings merged over their balls',
    `Player,${FRAMES.join(',,')},,,Total\nJeff,X,,7,/,9,-,X,,-,8,8,/,F,6,X,,X,,X,8,1,167\nJohn,3,7,6,3,10,,8,1,10,,10,,9,0,7,3,4,4,10,9,0,151\n`,
  ],
  ['a title that reads as a ball', `Week 3\n\n${SAMPLE.replaceAll('\t', ' ')}`],
])('reads %s', async (_, text) => {
  expect(scoresOf(await readResults(text))).toEqual(SAMPLE_SCORES);
});

test('rows that were sorted above their header are not skipped in silence', async () => {
  const text = 'Ada,Pin Pals,99\nBo,Pin Pals,150\nPlayer,Team,Game 1\nZed,Pin Pals,120\n';
  expect(await placesOf(text)).toEqual(['skipped-line 1']);
});

test('reads a named encoding', async () => {
  const bytes = Buffer.from(`\x8aime\t${JEFF}`, 'latin1');
  expect(scoresOf(await readResults(bytes, { encoding: 'windows-1252' }))).toEqual([['Šime', 167]]);
});
