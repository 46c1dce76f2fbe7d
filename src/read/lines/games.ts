// One game a line: its balls, or only its score.
import { type Fault, isFault } from '../../errors.js';
import type { Layout } from '../layout/layout.js';
import type { ResultLine } from '../layout/result-line.js';
import { type OpenFile, reject, warn } from '../open-file.js';
import { addGame, type Player, type RecordedGame } from '../players.js';
import { spreadsheetSlip } from '../text/spreadsheet.js';
import { FILLER_DROPPED } from './filler.js';
import { GameOrder } from './game-order.js';
import { ballTooMany, readMarks } from './marks.js';
import { type LineReader, withPlayer } from './reader.js';
import { addScore, seatOf } from './score-cell.js';
import { hasSums, Sums } from './sums.js';

const NO_BALLS: Fault = {
  code: 'bad-line',
  message: 'this line holds no game',
  hint: 'Add the game, or delete the line.',
};

/** On a row with no frames, the total is the game, and no sum to check. */
function totalAsScore(result: ResultLine): ResultLine {
  const { facts } = result;
  const totals = facts?.sums.filter(({ column }) => column.role === 'total') ?? [];
  const total = totals.find(({ column }) => column.certainty !== 'likely') ?? totals[0];
  if (!facts || !total) return result;
  return {
    ...result,
    values: [total.cell],
    facts: { ...facts, sums: facts.sums.filter((sum) => sum !== total) },
  };
}

export function gameReader(file: OpenFile, layout: Layout): LineReader {
  const { header, separator, kind } = layout;
  const { scoring, partial } = file;
  const options = { scoring, partial, cellPerFrame: header?.cellPerFrame };
  const sums = hasSums(layout) ? new Sums(file, kind === 'score') : undefined;
  // The CSV that tenpin writes of game totals has no row for a game not bowled.
  const order = new GameOrder(file, (game) => kind === 'game' && game.frames.length === 0);
  /** A column for the tenth's third ball must hold something, so a filler there is no news. */
  const fillsEveryCell = header?.columns.some(({ ball }) => ball !== undefined);
  /** The line of each player's filler ball. It is one only if its player bowls no more. */
  const fillers = new Map<Player, number>();

  let night = '';

  function addTotal(player: Player, result: ResultLine, line: number): Fault | undefined {
    const [cell] = result.values;
    if (!cell) return header ? undefined : NO_BALLS;
    const added = addScore(player, cell, {
      file: file.name,
      line,
      number: result.facts?.number,
      seat: seatOf(result),
    });
    return isFault(added) ? added : undefined;
  }

  function addMarks(player: Player, result: ResultLine, line: number): Fault | undefined {
    const marked = readMarks(result.values, options, { file: file.name, line });
    if (isFault(marked)) {
      const slip = result.values.map(spreadsheetSlip).find(Boolean);
      if (slip) return { code: 'bad-mark', ...slip };
      return separator === ' ' ? withNameHint(marked, result, line) : marked;
    }
    if (marked.hasFiller && !fillsEveryCell) fillers.set(player, line);
    const game: RecordedGame = marked.game;
    if (result.facts) Object.assign(game, { number: result.facts.number, seat: seatOf(result) });
    addGame(player, game);
    return undefined;
  }

  /** Between spaces, the 1 of "Bowler 1" cannot be told from a ball. */
  function withNameHint(fault: Fault, { name, values: [first, ...rest] }: ResultLine, line: number): Fault {
    if (isFault(readMarks(rest, { scoring }, { file: file.name, line }))) return fault;
    const hint = `If the name is "${name} ${first}", put it in quotes, or put a tab after it.`;
    return { ...fault, hint: [fault.hint, hint].filter(Boolean).join('\n') };
  }

  return {
    read: withPlayer(file, (player, row, line) => {
      const fillerLine = fillers.get(player);
      if (fillerLine) reject(file, ballTooMany(scoring), fillerLine, player);
      fillers.delete(player);
      file.register.keep(1);
      const hasBalls = kind === 'game' && row.values.some(Boolean);
      const result = hasBalls || kind === 'score' ? row : totalAsScore(row);
      // A date may stand on its night's first row alone.
      night = result.facts?.night || night;
      // A sum beside a marked score, or beside none, has no game to be checked against.
      if (hasBalls || /^\d/.test(result.values[0] ?? '')) sums?.note(player, result, line, night);
      else if (!result.values[0] && result.facts?.sums.some(({ cell }) => Number(cell) > 0))
        return reject(file, NO_BALLS, line, player);
      const fault = (hasBalls ? addMarks : addTotal)(player, result, line);
      if (fault) reject(file, fault, line, player);
      else if (result.facts?.number) order.note(player, night, result.facts.number, line);
    }),
    finish() {
      for (const [player, line] of fillers) warn(file, FILLER_DROPPED, line, player);
      order.arrange();
      sums?.check();
    },
  };
}
