// What every layout is read into: players and their games.
import { type Frame, runningTotalOf, type ScoredGame, scoreFrames, withSplits } from '../scoring/frames.js';
import type { FrameBalls, Scoring } from '../scoring/rack.js';

export interface Origin {
  readonly file: string;
  readonly line: number;
}

/** The place alone, of something that has one. */
export const placeOf = ({ file, line }: Origin): Origin => ({ file, line });

/** When, where and for whom a row was bowled, as its cells say. */
export interface Seat {
  readonly season?: string;
  readonly week?: string;
  readonly date?: string;
  readonly team?: string;
  readonly lanes?: string;
  readonly handicap?: string;
  readonly average?: string;
  readonly gameOfNight?: string;
}

/** The same for all the rows of one night. */
export const nightKey = (seat: Seat | undefined): string =>
  seat ? `${seat.season ?? ''}\t${seat.week ?? ''}\t${seat.date ?? ''}` : '\t\t';

export interface RecordedGame extends ScoredGame, Origin {
  number?: number;
  seat?: Seat;
  /** The file has a Series to check it against. */
  confirmed?: boolean;
}

/** A game cell that is no game of the bowler's, but counts for a team: A, a150, V, v120 or i173. */
export interface MarkedScore extends Origin {
  readonly kind: 'absent' | 'vacancy' | 'injured';
  readonly pins?: number;
  readonly number?: number;
  readonly seat?: Seat;
}

export interface Player extends Origin {
  /** Counts from 0, in order of first appearance. */
  readonly id: number;
  readonly name: string;
  games: RecordedGame[];
  marked?: MarkedScore[];
  /** Of the player's first row, which may hold a single ball or nothing. */
  seat?: Seat;
}

/** Keeps only its balls and scores them on demand: the frames of a large file would not fit in memory. */
export class BowledGame implements RecordedGame {
  constructor(
    readonly bowled: readonly FrameBalls[],
    readonly scoring: Scoring,
    readonly complete: boolean,
    readonly file: string,
    readonly line: number,
    readonly splits?: readonly number[],
  ) {}

  get frames(): Frame[] {
    const frames = scoreFrames(this.bowled, this.scoring);
    return this.splits ? withSplits(frames, this.splits) : frames;
  }

  get score(): number {
    return runningTotalOf(this.frames);
  }
}

export function addGame(player: Player, game: RecordedGame): void {
  // Pushing to an empty array reserves room for 17, which adds up over many players.
  if (player.games.length === 0) player.games = [game];
  else player.games.push(game);
}
