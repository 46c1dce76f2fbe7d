import fc from 'fast-check';
import { readResults } from '../../src/index.js';
import { JEFF, JOHN, placesOf, problemsOf } from '../support/files.js';
import { legalGame, naive, seeded } from '../support/naive.js';

const gameOf = async (marks, options?) => (await readResults(`Al\t${marks}\n`, options)).players[0].games[0];

test.each([
  ['1- 2/ 34 X X 5- 7/ -- 4/ X 1 2', 109],
  ['x 7/ 90 x 08 8/ f6 x x x81', 167],
  ['X 7 / 9 - X - 8 8 / F 6 X X X 8 1', 167],
  ['X7/9-X-88/F6XXX81', 167],
  ['X 7/9-X-8 8/ F6XXX81', 167],
  ['X 73 9– X –8 82 F6 X X X 81', 167],
  ['10,,7,3,9,0,10,,0,8,8,2,F,6,10,,10,,10,8,1', 167],
])('%s scores %i', async (marks, score) => {
  expect((await gameOf(marks)).score).toBe(score);
});

test.each(['S81 S7/', '8S1 7S/', '(8)1 (7)/', '8S1S7/', 's81 7s/'])('%s has two splits', async (marks) => {
  const { frames } = await gameOf(`${marks} X`, { partial: true });
  expect(frames.map(({ splits, total }) => [splits, total])).toEqual([
    [[0], 9],
    [[0], 29],
    [undefined, null],
  ]);
});

test.each([
  ['a ball too few', JEFF.replace('9-', '9'), 'misplaced-mark'],
  ['a frame too few', JEFF.replace('9- ', ''), 'misplaced-mark'],
  ['two frames too few', JEFF.replace('7/ 9- ', ''), 'unfinished-game'],
  ['the last ball missing', JEFF.slice(0, -1), 'unfinished-game'],
  ['a ball too many', JEFF.replace('9-', '9-1'), 'misplaced-mark'],
  ['a ball after the end', `${JEFF} 3`, 'extra-ball'],
  ['too many pins', JEFF.replace('9-', '94'), 'too-many-pins'],
  ['an impossible tenth', JEFF.replace('X81', 'X56'), 'too-many-pins'],
  ['a stray character', JEFF.replace('9-', '9o'), 'bad-mark'],
  ['a spare on the first ball', JEFF.replace('7/', '/7'), 'misplaced-mark'],
  ['a strike on the second ball', JEFF.replace('7/', '-X'), 'misplaced-mark'],
  ['10 among packed words', JEFF.replace('X', '10'), 'bad-mark'],
  ['11 among pin counts', '3 4 11 0 5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0', 'bad-pinfall'],
])('%s is reported at its line, and borrows nothing', async (_, marks, code) => {
  expect(await placesOf(`Al\t${JOHN}\nAl\t${marks}\nAl\t${JOHN}\n`)).toEqual([`${code} 2`]);
});

test('any dropped or doubled mark is refused at its line, or leaves a game that the rules allow', async () => {
  const check = async (balls, place, copies) => {
    const text = naive(balls).marks.join(' ');
    const at = place % text.length;
    fc.pre(text[at] !== ' ' && at < text.lastIndexOf(' '));
    const problems = await problemsOf(
      `Al\t${JOHN}\nAl\t${text.slice(0, at)}${text[at].repeat(copies)}${text.slice(at + 1)}\nAl\t${JOHN}\n`,
    );
    // Without one of its strikes, a game that ends X X X or X 7 2 can still be whole.
    if (text[at] !== 'X') expect(problems).toHaveLength(1);
    for (const problem of problems) expect(problem).toMatchObject({ line: 2, severity: 'error' });
  };
  await fc.assert(fc.asyncProperty(legalGame(), fc.nat(), fc.constantFrom(0, 2), check), seeded(300));
});

test("a filler is dropped only as the player's very last ball", async () => {
  const padded = `Al\t${Array(21).fill(0)}\n`;
  expect(await placesOf(padded + padded)).toEqual(['extra-ball 1', 'filler-ball 2']);
});
