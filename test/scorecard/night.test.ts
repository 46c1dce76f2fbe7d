// Keeping score: who is up, corrections, splits, scoring systems and Undo.
import { Scorecard } from '../support/scorecard.js';

const strikes = (count) => Array(count).fill(10);
const nightOf = (names, balls = [], settings?) => Scorecard.of(names, settings).bowl(balls);

/** Who is up for each of so many strikes. */
const order = (page, turns) => (turns === 0 ? '' : page.up() + order(page.bowl([10]), turns - 1));

test('a late player catches up, once the frame in hand is over', () => {
  expect(order(nightOf('A', [10, 10, 7]).add('B').bowl([1]), 5)).toBe('BBBAB');
});

test.each([
  [[], 'BCAABC'],
  [[10], 'CABBCA'],
  [[10, 10], 'ABCCAB'],
])('after %j, a skipped turn comes again with the next round', (balls, next) => {
  expect(order(nightOf('ABC', balls).skipTurn(), 6)).toBe(next);
});

test('one who has left is not up in the next game', () => {
  expect(order(nightOf('AB', strikes(24)).leave('A').nextGame(), 2)).toBe('BB');
});

test('removing a player leaves the others their balls', () => {
  expect(nightOf('AB').skipTurn().bowl([7]).remove('A').balls('B')).toEqual([7]);
});

const entering =
  (balls) =>
  ({ entered }) =>
    balls[entered];

test.each([
  [[7, 3, 1], 6, '6/ 1'],
  [[7, 2, 1], 6, '62 1'],
  [[4, 5, 1], 5, undefined],
  [[4, 5, 1], 8, undefined],
  [[10, 1], 8, undefined],
  [[7, 2, 1], 10, 'X 1'],
  [[10], 7, undefined],
  [[6], 7, '7'],
])('%j with a first ball of %i is %s', (balls, first, marks) => {
  expect(
    nightOf('A', balls)
      .correct('A', 1, 1, entering([first]))
      ?.marks('A'),
  ).toBe(marks);
});

test.each([
  [[8], [7], [0]],
  [[8], [9], undefined],
  [[8], [10], undefined],
  [[10, 10, 8], [7, 3, 8], [2]],
  [[10, 10, 8], [10, 1, 8], undefined],
])(
  'a tenth frame of %j, whose last ball left a split, corrected to %j circles %j',
  (balls, entered, circled) => {
    const page = nightOf('A', [...strikes(9), ...balls]).split();
    expect(page.correct('A', 1, 10, entering(entered)).frames('A')[9].splits).toEqual(circled);
  },
);

test.each([
  [0, false],
  [1, true],
  [8, true],
  [9, false],
  [10, false],
])('a first ball of %i can leave a split: %s', (pins, possible) => {
  expect(nightOf('A', [pins]).canSplit()).toBe(possible);
});

test.each([
  ['traditional', [9, 1, 8, 1, 9], 'no-tap', 'X 81 X', 1, 0],
  ['no-tap', [9, 10, 9], 'traditional', '9- X 9', 0, 1],
  ['traditional', Array(12).fill(10), 'current-frame', 'X X X X X X X X X X', 2, 0],
])('%s %j as %s', (scoring, balls, other, marks, dropped, added) => {
  const page = nightOf('A', balls, { scoring });
  expect(page.effectsOfScoring(other)).toMatchObject({ dropped, added });
  expect(page.setScoring(other).marks('A')).toBe(marks);
});

test('a change of system names a finished game whose score changes, and no game in hand', () => {
  const page = nightOf('A', [10, ...Array(18).fill(4)])
    .nextGame()
    .bowl([10]);
  // The strike is worth 18, and then 30.
  expect(page.effectsOfScoring('current-frame').scores).toEqual([{ name: 'A', game: 0, from: 90, to: 102 }]);
});

test('Undo brings the frame that it changes into view', () => {
  const page = nightOf('AB', [10, 7, 2, 8, 1, 10]);
  expect(page.inViewAfterUndo()).toEqual(['B', 1, 2]);
  expect(page.correct('A', 1, 2, entering([6])).inViewAfterUndo()).toEqual(['A', 1, 2]);
  expect(page.skipTurn().inViewAfterUndo()).toBeUndefined();
  expect(page.move('B', -1).inViewAfterUndo()).toBeUndefined();
});

test('a correction that finishes the frame being bowled passes the turn, and no other does', () => {
  expect(
    nightOf('AB', [7])
      .correct('A', 1, 1, entering([10]))
      .up(),
  ).toBe('B');
  expect(
    nightOf('AB', [7])
      .correct('A', 1, 1, entering([8]))
      .up(),
  ).toBe('A');
  expect(
    nightOf('AB', [10, 7])
      .correct('A', 1, 1, entering([7, 2]))
      .up(),
  ).toBe('B');
});

test('until a game has begun, the first in the order is up', () => {
  expect(nightOf('AB').move('B', -1).up()).toBe('B');
  expect(nightOf('AB', [10, 10]).move('B', -1).up()).toBe('A');
});
