import { randomNight, randomNumbers } from '../../src/scoring/random.js';
import { naive } from '../support/naive.js';

const gamesOf = (scoring, seed) => {
  const games = Array.from({ length: 300 }, () => []);
  for (const { player, ball } of randomNight({ players: 300, games: 1, scoring }, randomNumbers(seed)))
    games[player].push(ball);
  return games;
};

test.each(['traditional', 'current-frame', 'no-tap'])('random %s games are legal', (scoring) => {
  expect(new Set(gamesOf(scoring, 1).map((balls) => naive(balls, scoring).verdict))).toEqual(
    new Set(['legal']),
  );
});

test("they average like a league's, and repeat for a seed", () => {
  const average = gamesOf('traditional', 1).reduce((total, balls) => total + naive(balls).score, 0) / 300;
  expect(average).toBeGreaterThan(135);
  expect(average).toBeLessThan(180);
  expect(gamesOf('traditional', 2)).toEqual(gamesOf('traditional', 2));
  expect(gamesOf('traditional', 2)).not.toEqual(gamesOf('traditional', 3));
});
