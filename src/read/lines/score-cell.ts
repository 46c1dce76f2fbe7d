// A cell that holds a game's score, or a marked one.
import { type Fault, isFault } from '../../errors.js';
import type { ResultLine } from '../layout/result-line.js';
import {
  addGame,
  type MarkedScore,
  type Origin,
  type Player,
  type RecordedGame,
  type Seat,
} from '../players.js';
import { parseScore } from '../schemas.js';
import { spreadsheetSlip } from '../text/spreadsheet.js';

const MARKED = /^(?:([av])|([avi]) ?(\d+))$/i;
const KINDS: Partial<Record<string, MarkedScore['kind']>> = { a: 'absent', v: 'vacancy', i: 'injured' };

export function seatOf({ facts }: ResultLine): Seat | undefined {
  return (facts?.team ?? facts?.lanes) === undefined ? undefined : { team: facts?.team, lanes: facts?.lanes };
}

/** Adds what the cell holds to the player, and gives it. */
export function addScore(
  player: Player,
  cell: string,
  { file, line, number, seat }: Origin & { number?: number; seat?: Seat },
): RecordedGame | MarkedScore | Fault {
  const [, alone, letter = alone ?? '', digits] = MARKED.exec(cell) ?? [];
  const score = alone ? undefined : parseScore(digits ?? cell);
  if (isFault(score)) return { ...score, ...spreadsheetSlip(cell) };
  const kind = KINDS[letter.toLowerCase()];
  if (kind) {
    const marked = { kind, pins: score, file, line, number, seat };
    (player.marked ??= []).push(marked);
    return marked;
  }
  const game = { score: score ?? 0, complete: true, frames: [], file, line, number, seat };
  addGame(player, game);
  return game;
}
