import type { Fault } from '../../errors.js';
import { type Ball, clearsRack, pinsOf, type Scoring } from '../../scoring/rack.js';
import type { ScoredGame } from '../../scoring/frames.js';
import type { Entry } from '../layout/result-line.js';
import type { Player } from '../players.js';
import type { Problems } from '../../problems.js';
import type { RowVisitor } from '../text/rows.js';

/** What the reader of one file works with. */
export interface Reading {
  readonly file: string;
  readonly scoring: Scoring;
  readonly partial: boolean;
  readonly problems: Problems;
  /** Told now and then which line is being read or checked. */
  readonly progress?: (line: number) => void;
}

/** Reports a mistake on a line, and stops trusting the games of the player who made it. */
export function reject(reading: Reading, fault: Fault, line: number, player?: Player | null): void {
  if (player) player.doubtful = true;
  reading.progress?.(line);
  reading.problems.error({ file: reading.file, line, player: player?.name, ...fault });
}

/** Some programs pad a game that ends in an open tenth with one more 0 or F. */
export function isFiller(ball: Ball, game: ScoredGame | undefined): boolean {
  return pinsOf(ball) === 0 && game?.frames.at(-1)?.marks.some(clearsRack) === false;
}

export function warnOfFiller({ file, problems }: Reading, line: number, player: Player): void {
  const message = 'dropped a filler ball after an open tenth frame';
  const hint = 'An open tenth has two balls. Delete the third to be rid of this warning.';
  problems.warning({ code: 'filler-ball', file, line, player: player.name, message, hint });
}

export const PARTIAL_HINT = 'Add the missing balls, or give --partial to score games in progress.';

/** Takes the lines of one layout, and adds their games to the players. */
export interface LineReader {
  read(player: Player, entry: Entry, line: number): void;
  /** A line that was reported, and whose player is not known. */
  lose?(line: number): void;
  familiarLine?: RowVisitor['familiarLine'];
  finish?(): void;
}
