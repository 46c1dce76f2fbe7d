// A legal file, damaged once, gives the same scores or a message. docs/files.md lists the exceptions.
import fc from 'fast-check';
import { readResults } from '../../src/index.js';
import { problemsOf, scoresOf } from '../support/files.js';
import { casesOf, legalGame, naive, seeded } from '../support/naive.js';

const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const sum = (figures) => figures.reduce((a, b) => a + b);
const scores = ({ games }) => games.map(({ score }) => score);
const eachGame = (players, row) =>
  players.flatMap(({ name, games }) => games.map((game, at) => row(name, game, at + 1)));

const LAYOUTS = {
  totals: (players) => [
    ['Player', 'Game 1', 'Game 2', 'Game 3'],
    ...players.map((each) => [each.name, ...scores(each)]),
  ],
  'totals with a series': (players) => [
    ['Team', 'Player', 'Avg', 'G1', 'G2', 'G3', 'Series', 'Points'],
    ...players.map((each) => ['Reds', each.name, 141, ...scores(each), sum(scores(each)), 2]),
  ],
  'a score a row': (players) => [
    ['Bowler', 'Game', 'Score'],
    ...eachGame(players, (name, { score }, number) => [name, number, score]),
  ],
  frames: (players) => [
    ['Player', 'Game', ...FRAMES, 'Total'],
    ...eachGame(players, (name, { marks, score }, number) => [name, number, ...marks, score]),
  ],
  marks: (players) => eachGame(players, (name, { marks }) => [name, ...marks]),
  balls: (players) => eachGame(players, (name, { balls }) => balls.map((ball) => [name, ball])).flat(),
};

const joined = (cells, separator) => cells.join(separator);
const DAMAGES = {
  'another separator': (cells, _, __, other) => joined(cells, other),
  'one separator changed': (cells, at, separator, other) =>
    joined(cells.slice(0, at || 1), separator) + other + joined(cells.slice(at || 1), separator),
  'a cell dropped': (cells, at, separator) => joined(cells.toSpliced(at, 1), separator),
  'a cell shifted': (cells, at, separator) => joined(cells.toSpliced(at, 0, ''), separator),
  'a row doubled': (cells, _, separator) => `${joined(cells, separator)}\n${joined(cells, separator)}`,
  'a heading respelt': (cells, at, separator) => joined(cells.with(at, `Q${cells[at]}`), separator),
};

const UNSEEN = {
  // Both leave a row that looks like a game not bowled.
  totals: (damage, row) => damage === 'a cell dropped' && row > 0,
  'a score a row': (damage, row, at) => damage === 'a cell dropped' && row > 0 && at === 2,
  marks: (damage) => damage === 'a row doubled',
  balls: (damage) => damage === 'a row doubled',
};

const game = legalGame()
  .map((balls) => ({ balls, ...naive(balls) }))
  .filter(({ score }) => score > 30);
const night = fc
  .array(fc.array(game, { minLength: 3, maxLength: 3 }), { minLength: 2, maxLength: 3 })
  .map((all) => all.map((games, at) => ({ name: ['Ada', 'Mary Ann', 'Cy'][at], games })));
const separators = fc
  .shuffledSubarray(['\t', ',', ';', ' '], { minLength: 2, maxLength: 2 })
  .filter(([first]) => first !== ' ');

describe.each(Object.entries(LAYOUTS))('%s', (layout, rowsOf) => {
  const hasHeader = !['marks', 'balls'].includes(layout);
  test.each(Object.keys(DAMAGES).filter((damage) => hasHeader || damage !== 'a heading respelt'))(
    'with %s',
    async (damage) => {
      const holds = async (players, [separator, other], rowPick, cellPick) => {
        const rows = rowsOf(players);
        const row = damage === 'a heading respelt' ? 0 : rowPick % rows.length;
        const at = cellPick % rows[row].length;
        const lines = rows.map((cells) => joined(cells, separator));
        const right = players.map((each) => [each.name, ...scores(each)]);
        expect(scoresOf(await readResults(lines.join('\n')))).toEqual(right);
        const damaged = lines.with(row, DAMAGES[damage](rows[row], at, separator, other)).join('\n');
        if (UNSEEN[layout]?.(damage, row, at) || (await problemsOf(damaged)).length > 0) return;
        expect(damaged).toEqual(damaged);
        expect(scoresOf(await readResults(damaged))).toEqual(right);
      };
      await fc.assert(
        fc.asyncProperty(night, separators, fc.nat(1000), fc.nat(1000), holds),
        seeded(casesOf(40)),
      );
    },
  );
});
