import { BrokenRuleError, readResults } from '../../src/index.js';
import { ballLines, placesOf, problemsOf, SAMPLE, scoresOf } from '../support/files.js';
import { naive } from '../support/naive.js';

const LINES = SAMPLE.trimEnd().split('\n');
const changed = (changes) => `${LINES.flatMap((line, index) => changes[index + 1] ?? line).join('\n')}\n`;
const zeros = (length) => Array(length).fill(0);
const linesNamed = ({ line, hint }) => [
  line,
  ...[...hint.matchAll(/line (\d+)/g)].map((match) => Number(match[1])),
];

test('an error carries its class, code and place', async () => {
  const error = await readResults([
    { name: 'week3.tsv', content: SAMPLE + changed({ 18: 'Jeff\t6' }) },
  ]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BrokenRuleError);
  expect(error).toMatchObject({
    code: 'too-many-pins',
    file: 'week3.tsv',
    line: 53,
    player: 'Jeff',
    game: 2,
    frame: 6,
  });
  expect(error.message).toBe('Jeff, game 2, frame 6: 8 then 6 makes 14 pins, but a rack has 10');
});

test.each([
  ['dropped', 0],
  ['doubled', 2],
])('a %s line that breaks a game gets one message that names it', async (_, copies) => {
  let refused = 0;
  for (const [index, line] of LINES.entries()) {
    const text = changed({ [index + 1]: Array(copies).fill(line) });
    const name = line.split('\t')[0];
    const balls = [...text.matchAll(new RegExp(`${name}\t(.+)`, 'g'))].map(([, ball]) =>
      ball === 'F' ? ball : +ball,
    );
    // Nothing stands before the first line to show that it is gone.
    if (index === 0 || [balls, balls.slice(0, -1)].some((game) => naive(game).verdict === 'legal')) continue;
    const problems = await problemsOf(text + SAMPLE);
    expect(index + 1).toEqual(index + 1);
    expect(problems.length).toBe(1);
    expect(
      Math.min(...linesNamed(problems[0]).map((named) => Math.abs(named - index - 1))),
    ).toBeLessThanOrEqual(2);
    refused++;
  }
  expect(refused).toBeGreaterThan(15);
});

test('names the line where the turns went wrong, beside the line where it showed', async () => {
  // Without the 3 of line 5, Jeff's 7 meets the 9 of his next turn.
  const [problem] = await problemsOf(changed({ 5: [] }));
  expect(problem).toMatchObject({ code: 'too-many-pins', line: 7 });
  expect(problem.hint).toContain('The turns first go wrong at line 4');
});

test('a dropped strike is found by the turn that it skips', async () => {
  const turns = zeros(10).map(
    (_, frame) => ballLines('Al', frame === 3 ? [] : [7, 2]) + ballLines('Bo', [2, 2]),
  );
  expect(await problemsOf(turns.join(''))).toMatchObject([
    { hint: expect.stringContaining('line 13: the turn for frame 4 is skipped') },
  ]);
});

test('an odd turn is not blamed if the balls after it still make no sense', async () => {
  // Al bowls frames 1 and 2 in one turn, which is harmless. The mistake is the 8 and 6 of frame 6.
  const frames = zeros(10).map((_, frame) => (frame === 5 ? [8, 6] : [frame % 4, 1]));
  const turns = frames.map(
    (balls, frame) => ballLines('Al', balls) + ballLines('Bo', [[], [2, 2, 2, 2]][frame] ?? [2, 2]),
  );
  expect(await problemsOf(turns.join(''))).toMatchObject([
    {
      code: 'too-many-pins',
      line: 22,
      frame: 6,
      hint: 'After the 8 on line 21, this ball can be 0 to 2 or F.',
    },
  ]);
});

test('a doubled line does not hide behind a last ball that looks like a filler', async () => {
  const turns = zeros(10).map(
    (_, frame) => ballLines('Al', frame === 2 ? [1, 1, 0] : [1, 0]) + ballLines('Bo', [2, 2]),
  );
  const [problem] = await problemsOf(turns.join(''));
  expect(problem.severity).toBe('error');
  expect(linesNamed(problem)).toContain(10);
});

test.each([
  ['a bad pinfall for a strike', changed({ 11: 'Jeff\tX' }), ['bad-pinfall 11']],
  [
    'a bad pinfall, then too many pins',
    changed({ 4: 'Jeff\tseven', 18: 'Jeff\t6' }),
    ['bad-pinfall 4', 'too-many-pins 18'],
  ],
  [
    'a mistake by each player',
    changed({ 7: 'John\t9', 18: 'Jeff\t6' }),
    ['too-many-pins 7', 'too-many-pins 18'],
  ],
  [
    'two frames of one player',
    changed({ 5: 'Jeff\t4', 18: 'Jeff\t6' }),
    ['too-many-pins 5', 'too-many-pins 18'],
  ],
  [
    'two frames in a block',
    ballLines('Al', [5, 6, 0, 0, 5, 6, ...zeros(14)]),
    ['too-many-pins 2', 'too-many-pins 6'],
  ],
  ['a dropped ball in a block', ballLines('Al', [7, ...Array(9).fill([8, 1]).flat()]), ['too-many-pins 2']],
  [
    'a mistake, then a short game',
    ballLines('Al', [5, 6, ...zeros(12)]),
    ['too-many-pins 2', 'unfinished-game 14'],
  ],
  ['a line with no name', changed({ 8: '\t9' }), ['bad-name 8']],
  ['a line with no pinfall', changed({ 8: 'Jeff\t' }), ['bad-pinfall 8']],
  ['a mistyped name', changed({ 8: 'Jfef\t9', 9: 'Jfef\t0' }), ['stray-name 8']],
  ['a mistyped name on an extra line', `${SAMPLE}Jef\t3\n`, ['stray-name 36']],
  ['a ball after an open tenth', ballLines('Al', [...zeros(20), 4]), ['extra-ball 21']],
  ['a 0 after a marked tenth', ballLines('Al', [...zeros(18), 10, 3, 4, 0]), ['extra-ball 22']],
  ['two fillers', ballLines('Al', zeros(22)), ['unfinished-game 22']],
])('one message for each mistake: %s', async (_, text, places) => {
  expect(await placesOf(text)).toEqual(places);
});

test('suggests the right name, and only warns while games may be unfinished', async () => {
  expect(await problemsOf(changed({ 8: 'Jef\t9' }))).toMatchObject([
    { severity: 'error', hint: 'Did you mean Jeff?' },
  ]);
  expect(await problemsOf(`${SAMPLE}Joan\t3\n`, { partial: true })).toMatchObject([
    { severity: 'warning', hint: 'Did you mean John?' },
  ]);
});

test('an odd order of turns in a legal file is silent', async () => {
  const [jeff, john] = ['Jeff', 'John'].map((name) => LINES.filter((line) => line.startsWith(name)));
  const board = await readResults(john.flatMap((line, index) => [jeff[index] ?? '', line]).join('\n'));
  expect(scoresOf(board)).toEqual([
    ['Jeff', 167],
    ['John', 151],
  ]);
  expect(board.warnings).toEqual([]);
});

test('a game does not run on into the next file', async () => {
  const half = { content: ballLines('Al', zeros(10)) };
  expect(
    await placesOf([
      { name: 'a', ...half },
      { name: 'b', content: `${half.content}\n` },
    ]),
  ).toEqual(['unfinished-game 10', 'unfinished-game 10']);
});

test('errors come before warnings', async () => {
  expect(await placesOf(changed({ 3: 'JOHN\t7', 18: 'Jeff\t6' }))).toEqual([
    'too-many-pins 18',
    'name-case 3',
  ]);
});

test("a ball typed under the other player's name gets one message, at its line", async () => {
  const lines = SAMPLE.trim().split('\n');
  // John's second ball of frame 2 stands right before Jeff's turn.
  const [problem, ...others] = await problemsOf(lines.with(6, lines[6].replace('John', 'Jeff')).join('\n'));
  expect(problem.code).toBe('stray-name');
  expect(problem.line).toBe(7);
  expect(problem.hint).toBe('Did you mean John?');
  expect(others).toEqual([]);
});
