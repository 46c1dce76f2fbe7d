import { readResults, render } from '../../src/index.js';
import { ballLines, JEFF, SAMPLE } from '../support/files.js';

async function statistics(text, options?) {
  const { players } = JSON.parse(await render(await readResults(text, options), 'json', { stats: true }));
  return players.map(({ stats }) => Object.values(stats));
}

// games, series, average, high game, strikes, strike %, spares, spare %, opens, clean games, fouls, first ball
test('the sample', async () => {
  expect(await statistics(SAMPLE)).toEqual([
    // 11 racks, 6 with a second ball. First balls: 10 7 9 10 0 8 0 10 10 10 8 = 82.
    [1, 167, 167, 167, 5, 45.5, 2, 33.3, 3, 0, 1, 7.45],
    // 11 racks, 7 with a second ball. First balls: 3 6 10 8 10 10 9 7 4 10 9 = 86.
    [1, 151, 151, 151, 4, 36.4, 2, 28.6, 4, 0, 0, 7.82],
  ]);
});

test('the perfect game and the gutter game', async () => {
  expect(await statistics(ballLines('A', Array(12).fill(10)) + ballLines('B', Array(20).fill(0)))).toEqual([
    [1, 300, 300, 300, 12, 100, 0, null, 0, 1, 0, 10],
    [1, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0],
  ]);
});

test('a total counts only in the first four, and an unfinished game nowhere', async () => {
  const sources = [
    { name: 'a', content: `Jeff\t${JEFF}\nJeff\tX X X\n` },
    { name: 'b', content: 'Player,Game 1\nJeff,200\n' },
  ];
  expect(await statistics(sources, { partial: true })).toEqual([
    [2, 367, 183, 200, 5, 45.5, 2, 33.3, 3, 0, 1, 7.45],
  ]);
});
