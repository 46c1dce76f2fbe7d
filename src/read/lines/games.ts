// One game a line.
import { type Fault, isFault } from '../../errors.js';
import type { Layout } from '../layout/layout.js';
import type { ResultLine } from '../layout/result-line.js';
import { type OpenFile, reject, warn } from '../open-file.js';
import { addGame, type Player } from '../players.js';
import { parseScore, parseSum } from '../schemas.js';
import { FILLER_DROPPED } from './filler.js';
import { ballTooMany, readMarks } from './marks.js';
import { type LineReader, withPlayer } from './reader.js';
import { Sums } from './sums.js';

const NO_BALLS: Fault = {
  code: 'bad-line',
  message: 'this line holds no balls',
  hint: 'Add the game, or delete the line.',
};

export function gameReader(file: OpenFile, { header, separator }: Layout): LineReader {
  const { scoring, partial } = file;
  const options = { scoring, partial, cellPerFrame: header?.cellPerFrame };
  const sums = new Sums(file);
  /** The line of each player's filler ball. It is one only if its player bowls no more. */
  const fillers = new Map<Player, number>();

  function addTotal(player: Player, result: ResultLine, line: number): Fault | undefined {
    const cell = result.sums?.find(({ role }) => role === 'total')?.cell;
    if (!cell) return NO_BALLS;
    const score = parseScore(cell);
    // A cell that is no number at all has been reported as a sum.
    if (isFault(score)) return isFault(parseSum(cell)) ? undefined : score;
    const number = /^\d\d?$/.test(result.number ?? '') ? Number(result.number) : undefined;
    addGame(player, { score, complete: true, frames: [], file: file.name, line, number });
    return undefined;
  }

  function addMarks(player: Player, result: ResultLine, line: number): Fault | undefined {
    const marked = readMarks(result.values, options, { file: file.name, line });
    if (isFault(marked)) return separator === ' ' ? withNameHint(marked, result, line) : marked;
    if (marked.hasFiller) fillers.set(player, line);
    addGame(player, marked.game);
    return undefined;
  }

  /** Between spaces, the 1 of "Bowler 1" cannot be told from a ball. */
  function withNameHint(fault: Fault, { name, values: [first, ...rest] }: ResultLine, line: number): Fault {
    if (isFault(readMarks(rest, { scoring }, { file: file.name, line }))) return fault;
    const hint = `If the name is "${name} ${first}", put it in quotes, or put a tab after it.`;
    return { ...fault, hint: [fault.hint, hint].filter(Boolean).join('\n') };
  }

  return {
    read: withPlayer(file, (player, result, line) => {
      const fillerLine = fillers.get(player);
      if (fillerLine) reject(file, ballTooMany(scoring), fillerLine, player);
      fillers.delete(player);
      file.register.keep(1);
      sums.note(player, result, line);
      const fault = (result.values.some(Boolean) ? addMarks : addTotal)(player, result, line);
      if (fault) reject(file, fault, line, player);
    }),
    finish() {
      for (const [player, line] of fillers) warn(file, FILLER_DROPPED, line, player);
      sums.check();
    },
  };
}
