import fc from 'fast-check';
import { BadInputError, BrokenRuleError, Game } from '../../src/index.js';
import { ALL_BALLS, legalGame, naive, seeded } from '../support/naive.js';

const SYSTEMS = ['traditional', 'current-frame', 'no-tap'];

function played(balls, scoring?) {
  const game = new Game({ scoring });
  for (const ball of balls) game.roll(ball);
  return game;
}

function outcome(balls, scoring) {
  let game;
  try {
    game = played(balls, scoring);
  } catch (error) {
    if (!(error instanceof BrokenRuleError)) throw error;
    return { verdict: 'illegal' };
  }
  if (!game.isOver()) return { verdict: 'unfinished' };
  const frames = game.frames();
  return {
    verdict: 'legal',
    marks: frames.map((frame) => frame.marks.join('')),
    totals: frames.map((frame) => frame.total),
    frames: frames.map((frame) => frame.balls),
    score: game.score(),
  };
}

describe.each(SYSTEMS)('%s scoring', (scoring) => {
  test('agrees with the naive scorer on every tenth frame of up to three balls', () => {
    const longer = (tenths) => tenths.flatMap((tenth) => ALL_BALLS.map((ball) => [...tenth, ball]));
    const tenths = [[], ...longer([[]]), ...longer(longer([[]])), ...longer(longer(longer([[]])))];
    expect(tenths).toHaveLength(1 + 12 + 144 + 1728);
    for (const before of [Array(18).fill(0), Array(9).fill(10), Array(18).fill(5)]) {
      for (const balls of tenths.map((tenth) => [...before, ...tenth])) {
        expect(balls).toEqual(balls);
        expect(outcome(balls, scoring)).toEqual(naive(balls, scoring));
      }
    }
  });

  test('agrees with it on whole games', () => {
    fc.assert(
      fc.property(legalGame(scoring), (balls) =>
        expect(outcome(balls, scoring)).toEqual(naive(balls, scoring)),
      ),
      seeded(500),
    );
  });

  test('the running total only rises to the score, and the best possible only falls to it', () => {
    const closesIn = (balls) => {
      const game = new Game({ scoring });
      let low = game.runningTotal();
      let high = game.maxScore();
      expect(low).toBe(0);
      expect(high).toBe(300);
      for (const ball of balls) {
        game.roll(ball);
        expect(game.runningTotal()).toBeGreaterThanOrEqual(low);
        expect(game.maxScore()).toBeLessThanOrEqual(high);
        low = game.runningTotal();
        high = game.maxScore();
      }
      expect([low, high]).toEqual(Array(2).fill(naive(balls, scoring).score));
    };
    fc.assert(fc.property(legalGame(scoring), closesIn), seeded(100));
  });
});

test.each([
  [[2, 8], 0, 290],
  [[1, 3, 1, 9, 10], 24, 264],
  [[10, 10, 10, 9, 1], 79, 279],
  [[7], 0, 290],
])('after %j the running total is %i and the best possible %i', (balls, total, best) => {
  expect(played(balls).runningTotal()).toEqual(total);
  expect(played(balls).maxScore()).toEqual(best);
});

test.each([
  ['current-frame', [10, 10, 10, 7, 2, 8, 2, 'F', 9, 10, 7, 3, 9, 0, 10], 212],
  ['no-tap', Array(12).fill(9), 300],
  ['no-tap', Array(10).fill(['F', 9]).flat(), 90],
])('%s scores %j as %i', (scoring, balls, score) => {
  expect(played(balls, scoring).score()).toBe(score);
});

test('shows its frames and the pins standing', () => {
  const game = played([10, 7]);
  expect(game.frames()).toEqual([
    { balls: [10], marks: ['X'], total: null },
    { balls: [7], marks: ['7'], total: null },
  ]);
  expect(game.pinsStanding()).toBe(3);
  expect(game.isOver()).toBe(false);
  expect(() => game.score()).toThrow(BrokenRuleError);
});

test.each([11, -1, 2.5, NaN, '7', 'X', null, undefined])('%p is no ball', (ball) => {
  expect(() => new Game().roll(ball)).toThrow(BadInputError);
});

test('a refused ball leaves the game as it was', () => {
  const game = played([8]);
  expect(() => game.roll(6)).toThrow(expect.objectContaining({ code: 'too-many-pins', frame: 1 }));
  game.roll(1);
  expect(game.frames()).toEqual([{ balls: [8, 1], marks: ['8', '1'], total: 9 }]);
});

test('refuses a scoring system that it does not know', () => {
  expect(() => new Game({ scoring: 'notap' })).toThrow(RangeError);
});
