import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ballLines, JEFF, pdfPages, placesOf, SAMPLE, SAMPLE_CLASSIC } from '../test/support/files.js';
import { readResults } from '../src/index.js';
import { PACKAGE, scratch, tenpin } from './command.js';

const HEADER = 'Frame\t\t1\t\t2\t\t3\t\t4\t\t5\t\t6\t\t7\t\t8\t\t9\t\t10\n';
const ZERO = `${HEADER}Carl\nPinfalls${'\t0'.repeat(20)}\nScore${'\t\t0'.repeat(10)}\n`;
const PERFECT_LINES = `Pinfalls${'\t\tX'.repeat(9)}\tX\tX\tX\nScore\t\t${[30, 60, 90, 120, 150, 180, 210, 240, 270, 300].join('\t\t')}\n`;

test.each([
  [['fixtures/zero.tsv'], ZERO],
  [['fixtures/perfect.tsv'], `${HEADER}Carl\n${PERFECT_LINES}`],
  [['fixtures/sample.tsv'], SAMPLE_CLASSIC],
  [['score', 'fixtures/sample.tsv', '--games', '1', '--strict'], SAMPLE_CLASSIC],
  [[], SAMPLE_CLASSIC],
  [['-'], SAMPLE_CLASSIC],
  [['fixtures/zero.tsv', 'fixtures/perfect.tsv'], ZERO + PERFECT_LINES],
  [['check', 'fixtures/sample.tsv'], ''],
  [['--strict', '--games', '1', 'check', 'fixtures/sample.tsv'], ''],
  [['--scoring', 'no-tap', 'marks', '--total', '--partial', 'X', '--', 'X', 'X'], '10\n'],
  [['--total', '--partial', 'marks', '-8', '--'], '8\n'],
  [['-fclassic', '-o-', '--strict=true', '--', 'fixtures/sample.tsv'], SAMPLE_CLASSIC],
  [['--version'], `${PACKAGE.version}\n`],
])('tenpin %j', (args, stdout) => {
  expect(tenpin(args, { input: SAMPLE })).toEqual({ status: 0, stdout, stderr: '' });
});

const GAMES = readFileSync('fixtures/games.tsv', 'utf8').trim().split('\n').slice(1);

test.each(GAMES.map((row) => row.split('\t')))('%s', async (_, balls, marks, result) => {
  const text = ballLines('Al', balls.split(' '));
  const { status, stdout, stderr } = tenpin(['game.tsv', '-f', 'json'], {
    cwd: scratch({ 'game.tsv': text }),
  });
  if (marks) {
    const [{ score, frames }] = JSON.parse(stdout).players[0].games;
    expect(status).toBe(0);
    expect(stderr).toBe('');
    expect(score).toEqual(Number(result));
    expect(frames.map((frame) => frame.marks.join('')).join(' ')).toEqual(marks);
  } else {
    expect(status).toBe(1);
    expect(stdout).toBe('');
    expect(stderr.match(/^game\.tsv:\d+: error: /gm)).toHaveLength(1);
    await expect(readResults(text)).rejects.toMatchObject({ name: result });
  }
});

test('a gutter game of 21 lines scores 0 with a warning, which --strict makes an error', () => {
  const file = 'fixtures/errors/filler-ball.tsv';
  expect(tenpin([file])).toEqual({
    status: 0,
    stdout: ZERO,
    stderr: expect.stringContaining(`${file}:21: warning: `),
  });
  expect(tenpin([file, '--strict'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(`${file}:21: error: `),
  });
});

test('a message gives the place, the line and the remedy', () => {
  expect(tenpin(['too-many-pins.tsv'], { cwd: 'fixtures/errors' }).stderr).toBe(
    'too-many-pins.tsv:18: error: Jeff, frame 6: 8 then 6 makes 14 pins, but a rack has 10\n' +
      '  18 | Jeff\t6\n' +
      '  After the 8 on line 17, this ball can be 0 to 2 or F.\n',
  );
});

test('shows the first 50 problems, then a count', () => {
  const input = Array.from({ length: 60 }, (_, index) => `Al\tx${index}\n`).join('') + 'Bo\t10\n'.repeat(120);
  const { stderr } = tenpin([], { input });
  expect(stderr.match(/: error: /g)).toHaveLength(50);
  expect(stderr).toMatch(/<stdin>:50: .*\n.*\n.*\n\.\.\. and 10 more problems\n$/);
});

test.each([
  [['nowhere.tsv'], 2, 'cannot read nowhere.tsv: no such file'],
  [['fixtures'], 2, 'cannot read fixtures: it is a folder'],
  [['fixtures/errors/empty-file.tsv'], 1, 'holds no results'],
  [['fixtures/sample.tsv', '--colour'], 2, 'Unknown argument: colour'],
  [['fixtures/sample.tsv', '--format', 'doc'], 2, 'Invalid values'],
  [['fixtures/sample.tsv', '--games', '1.5'], 2, '--games must be a whole number'],
  [['fixtures/sample.tsv', '--encoding', 'klingon'], 2, 'is not known'],
  [['fixtures/sample.tsv', '-o'], 2, 'Not enough arguments'],
  [['fixtures/sample.tsv', '-o', 'nowhere/out.txt'], 2, 'cannot write nowhere/out.txt'],
  [['fixtures/sample.tsv', '-o', 'fixtures'], 2, 'it is a folder'],
  [['fixtures/sample.tsv', '--strict=yes'], 2, '--strict takes no value'],
  [['marks', 'X', '--partial=1'], 2, '--partial takes no value'],
  [['fixtures/sample.tsv', '-output', 'night.pdf'], 2, 'a long one starts with --'],
  [['fixtures/sample.tsv', '-onowhere/night.pdf'], 2, 'cannot write nowhere/night.pdf'],
  [['marks'], 2, 'give a game'],
  [['marks', 'X 7/'], 1, 'unfinished'],
  [['blank', '-o', 'sheet.json'], 2, 'but not json'],
])('tenpin %j gives status %i and a plain message', (args, status, message) => {
  const result = tenpin(args);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test.each([
  [['X X X X X X X X X X X X'], 300],
  [['9- 9- 9- 9- 9- 9- 9- 9- 9- 9-'], 90],
  [['5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/5'], 150],
  [['11 12 13 14 15 16 17 21 31 41'], 47],
  [['-- -- -- -- -- -- -- -- -- --'], 0],
  [['1- 2/ 34 X X 5- 7/ -- 4/ X 1 2'], 109],
  [['-8 X --', '--partial'], 18],
  [Array(10).fill('--'), 0],
  [JEFF.split(' '), 167],
  [['10 10 10 7 2 8 2 F 9 10 7 3 9 0 10', '--scoring', 'current-frame'], 212],
  [['9 9 9 9 9 9 9 9 9 9 9 9', '--scoring', 'no-tap'], 300],
])('tenpin marks --total %j', (args, total) => {
  expect(tenpin(['marks', '--total', ...args])).toEqual({ status: 0, stdout: `${total}\n`, stderr: '' });
});

test('random games are legal, and repeat for a seed', async () => {
  const args = ['random', '--players', '20', '--games', '2', '--seed', '7'];
  const { stdout } = tenpin(args);
  expect(await placesOf(stdout, { games: 2 })).toEqual([]);
  expect((await readResults(stdout)).players).toHaveLength(20);
  expect(tenpin(args).stdout).toBe(stdout);
});

test.each([
  ['txt', 'Frame\t'],
  ['json', '{"version":1'],
  ['CSV', 'Player,'],
  ['html', '<!doctype'],
  ['pdf', '%PDF'],
  ['xlsx', 'PK'],
])('the format follows the extension .%s', (extension, start) => {
  const output = join(scratch(), `night.${extension}`);
  expect(tenpin(['fixtures/sample.tsv', '-o', output])).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(readFileSync(output, 'latin1').slice(0, start.length)).toBe(start);
});

test('a blank sheet has the names, and fills one page', async () => {
  const output = join(scratch(), 'blank.pdf');
  tenpin(['blank', 'Ada', 'Bo Li', '--players', '4', '-o', output]);
  const pages = await pdfPages(readFileSync(output));
  expect(pages).toEqual([expect.stringMatching(/Ada[^]*Bo Li/)]);
  expect(pages[0].match(/Total/g)).toHaveLength(4);
});

test('check --explain says how a file was read, with options that may be repeated', () => {
  const args = [
    '--column',
    'Namn=Player',
    'check',
    'fixtures/files/swedish-headings.csv',
    '--column=Serie=Score',
  ];
  expect(tenpin([...args, '--explain'])).toEqual({
    status: 0,
    stderr: '',
    stdout: `fixtures/files/swedish-headings.csv
  scoring: traditional
  separator: comma
  layout: one score a line, under the header on line 1
  column 1, "Datum": left out: an unknown heading
  column 2, "Namn": the name
  column 3, "Serie": a game's score
  column 4, "Antal Strikes": left out: an unknown heading
  column 5, "Poäng": left out: an unknown heading
  found: 2 players, 3 games
`,
  });
  expect(tenpin([...args, '--column', 'Datum']).status).toBe(2);
});

test('a made-up night of no-tap reads back with no flag', () => {
  const input = tenpin(['random', '--scoring', 'no-tap', '--seed', '1']).stdout;
  expect(tenpin(['-f', 'table'], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no-tap'),
  });
});

test('--sheet given twice reads the last, and says so', () => {
  const { status, stdout, stderr } = tenpin([
    'fixtures/files/a-sheet-a-month.xlsx',
    '--sheet',
    'Jan',
    '--sheet',
    'Feb',
  ]);
  expect(status).toBe(0);
  expect(stdout.includes('160')).toBe(true);
  expect(stderr).toContain('only one sheet is read, which is "Feb" and not "Jan"');
});

test.each([
  ['in -o sheet.png', 'name one that ends in .json, .csv, .html, .pdf, .xlsx or .txt'],
  ['in -o sheet.XLS', 'no .xls files'],
  ['marks --total --partial X -o total.pdf', 'plain text'],
  ['random -o night.xlsx', 'plain text'],
  ['in out.pdf', 'put -o before it'],
])('tenpin %s is refused, and writes nothing', (line, words) => {
  const cwd = scratch({ in: SAMPLE });
  expect(tenpin(line.split(' '), { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
  expect(readdirSync(cwd)).toEqual(['in']);
});
