// Game totals: a line is a player's night, with a column for each game.
import { type Fault, isFault } from '../../errors.js';
import { range, sum } from '../../numbers.js';
import { seriesOf } from '../../scoring/frames.js';
import type { Layout } from '../layout/layout.js';
import { type OpenFile, reject, warn } from '../open-file.js';
import { type LineReader, withPlayer } from './reader.js';
import { addScore, seatOf } from './score-cell.js';
import { checkSum, statedSums } from './sums.js';

function gapInHeadings(numbers: readonly number[]): Fault | undefined {
  const [first = 0] = numbers;
  const missing = range(numbers.length).find((index) => numbers[index] !== first + index);
  if (missing === undefined) return undefined;
  const hint = 'Correct the headings. If that game was not bowled, give it an empty column.';
  return { code: 'game-gap', message: `no column is headed Game ${first + missing}`, hint };
}

export function totalsReader(file: OpenFile, { header, top }: Layout): LineReader {
  const numbers = header?.results.map((at) => header.columns[at]?.number ?? 0) ?? [];
  const gap = gapInHeadings(numbers);
  if (gap) warn(file, gap, top);
  return {
    read: withPlayer(file, (player, result, line) => {
      file.register.keep(numbers.length);
      const seat = seatOf(result);
      const cells = numbers.flatMap((number, index) => {
        const cell = result.values[index];
        const added = cell ? addScore(player, cell, { file: file.name, line, number, seat }) : [];
        if (isFault(added)) reject(file, { ...added, game: number }, line, player);
        return added;
      });
      const stated = statedSums(file, player, result, line);
      if (stated.length === 0 || cells.some(isFault)) return;

      // A sum may leave marked scores out or count them, and add the handicap for each game or once.
      const games = cells.filter((cell) => 'score' in cell);
      const marked = sum(cells.map((cell) => ('pins' in cell ? (cell.pins ?? 0) : 0)));
      const handicap = result.facts?.handicap ?? 0;
      const right = [0, marked].flatMap((more) =>
        [0, 1, games.length, cells.length].map((times) => seriesOf(games) + more + times * handicap),
      );
      const agree = stated.map((each) => checkSum(file, player, each, right));
      if (agree.includes(true)) for (const game of games) game.confirmed = true;
    }),
  };
}
