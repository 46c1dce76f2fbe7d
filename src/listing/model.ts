// Players as a scoreboard lists them: each score with what its row says about it.
import type { ScoredGame } from '../scoring/frames.js';
import type { MarkedScore, Origin } from '../read/players.js';

/** Each part is as it was written. */
export interface ListedNight {
  /** Its place among the nights, from 0. */
  readonly order: number;
  readonly season?: string;
  readonly week?: string;
  readonly date?: string;
}

export interface RowFacts extends Partial<Origin> {
  readonly night: ListedNight;
  /** Which game of that night, from 1. */
  readonly game: number;
  readonly team?: string;
  readonly lanes?: string;
  /** For this one game. */
  readonly handicap?: number;
  readonly average?: number;
}

export interface ListedGame extends ScoredGame {
  /** Only where a file has columns for such facts. */
  readonly row?: RowFacts;
}

export interface ListedMark extends Pick<MarkedScore, 'kind' | 'pins'> {
  readonly row: RowFacts;
}

export interface ListedPlayer {
  readonly name: string;
  readonly games: readonly ListedGame[];
  /** Those that count for a team. */
  readonly marked?: readonly ListedMark[];
}

export const rowsOf = ({ games, marked = [] }: ListedPlayer): RowFacts[] =>
  [...games, ...marked].flatMap(({ row }) => row ?? []);
