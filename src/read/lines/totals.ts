// Game totals: a line is a player's night, with a column for each game.
import { isFault } from '../../errors.js';
import { sum } from '../../numbers.js';
import type { Layout } from '../layout/layout.js';
import { type OpenFile, reject } from '../open-file.js';
import { addGame } from '../players.js';
import { parseScore } from '../schemas.js';
import { type LineReader, withPlayer } from './reader.js';
import { checkSum, statedSums } from './sums.js';

export function totalsReader(file: OpenFile, { header }: Layout): LineReader {
  const numbers = header?.results.map((at) => header.columns[at]?.number ?? 0) ?? [];
  return {
    read: withPlayer(file, (player, result, line) => {
      const scores: number[] = [];
      let readable = true;
      file.register.keep(numbers.length);
      for (const [index, number] of numbers.entries()) {
        const cell = result.values[index] ?? '';
        if (cell === '') continue;
        if (cell.toUpperCase() === 'A') {
          (player.absences ??= []).push({ file: file.name, line, number });
          continue;
        }
        const score = parseScore(cell);
        if (isFault(score)) {
          reject(file, { ...score, game: number }, line, player);
          readable = false;
        } else {
          scores.push(score);
          addGame(player, { score, complete: true, frames: [], file: file.name, line, number });
        }
      }
      for (const stated of statedSums(file, player, result, line)) {
        if (readable) checkSum(file, player, stated, [sum(scores)]);
      }
    }),
  };
}
