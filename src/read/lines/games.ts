// The layouts in which a line stands alone: one game a line, and game totals.
import { type Fault, isFault } from '../../errors.js';
import { sum } from '../../numbers.js';
import { framesOfBalls, isOver, unfinished } from '../../scoring/rack.js';
import type { Entry } from '../layout/result-line.js';
import { readScore, readTotal } from '../schemas.js';
import { checkFigure, claimsOf, Figures } from './sums.js';
import type { Layout } from '../layout/decide.js';
import { ballTooMany, readMarks } from './marks.js';
import { addGame, BowledGame, type Player } from '../players.js';
import { isFiller, type LineReader, PARTIAL_HINT, type Reading, reject, warnOfFiller } from './reader.js';

export function gameReader(reading: Reading, layout: Pick<Layout, 'header' | 'separator'>): LineReader {
  const { file, scoring, partial } = reading;
  const figures = new Figures(reading);
  /** An extra ball is a filler only if its player bowls no more. */
  const fillers = new Map<Player, { line: number; otherwise: Fault }>();

  function totalOnly(player: Player, { figures, number = '' }: Entry, line: number): Fault | undefined {
    const cell = figures?.find(({ role }) => role === 'total')?.cell;
    if (!cell)
      return {
        code: 'bad-line',
        message: 'this line holds no balls',
        hint: 'Add the game, or delete the line.',
      };
    const score = readScore(cell);
    // A cell that is no number at all has been reported as a figure.
    if (isFault(score)) return isFault(readTotal(cell)) ? undefined : score;
    addGame(player, {
      score,
      complete: true,
      frames: [],
      file,
      line,
      number: /^\d\d?$/.test(number) ? Number(number) : undefined,
    });
    return undefined;
  }

  function marked(player: Player, { values }: Entry, line: number): Fault | undefined {
    const marks = readMarks(values, scoring, layout.header?.cellPerFrame);
    if (isFault(marks)) return marks;
    const { balls, splits, position, extraBall } = marks;
    if (!isOver(position) && !partial) return { ...unfinished(position), hint: PARTIAL_HINT };
    const game = new BowledGame(framesOfBalls(balls, scoring), scoring, isOver(position), file, line, splits);
    if (extraBall !== undefined) {
      const otherwise = ballTooMany(position);
      if (!isFiller(extraBall, game)) return otherwise;
      fillers.set(player, { line, otherwise });
    }
    addGame(player, game);
    return undefined;
  }

  /** Between spaces, the 1 of "Bowler 1" cannot be told from a ball. */
  function withNameHint(fault: Fault, { name, values: [first, ...rest] }: Entry): Fault {
    const without = layout.separator === ' ' ? readMarks(rest, scoring) : fault;
    if (isFault(without) || !isOver(without.position)) return fault;
    const hint = `If the name is "${name} ${first}", put it in quotes, or put a tab after it.`;
    return { ...fault, hint: [fault.hint, hint].filter(Boolean).join('\n') };
  }

  return {
    read(player, entry, line) {
      const filler = fillers.get(player);
      if (filler) reject(reading, filler.otherwise, filler.line, player);
      fillers.delete(player);
      figures.note(player, entry, line);
      const fault = (entry.values.some(Boolean) ? marked : totalOnly)(player, entry, line);
      if (fault) reject(reading, withNameHint(fault, entry), line, player);
    },
    finish() {
      for (const [player, { line }] of fillers) warnOfFiller(reading, line, player);
      figures.check();
    },
  };
}

export function totalsReader(reading: Reading, { header }: Layout): LineReader {
  const { file } = reading;
  const numbers = header?.results.map((at) => header.columns[at]?.number ?? 0) ?? [];
  return {
    read(player, entry, line) {
      const scores: number[] = [];
      let readable = true;
      for (const [index, number] of numbers.entries()) {
        const cell = entry.values[index] ?? '';
        if (cell.toUpperCase() === 'A') (player.absences ??= []).push({ file, line, number });
        else if (cell !== '') {
          const score = readScore(cell);
          if (isFault(score)) {
            reject(reading, { ...score, game: number }, line, player);
            readable = false;
          } else {
            scores.push(score);
            addGame(player, { score, complete: true, frames: [], file, line, number });
          }
        }
      }
      for (const claim of claimsOf(reading, player, entry, line)) {
        if (readable) checkFigure(reading, player, claim, [sum(scores)]);
      }
    },
  };
}
