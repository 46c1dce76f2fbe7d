// What every layout is read into: records, and players with their games.
import type { Fault } from '../errors.js';
import type { KeyPath } from '../suggestions.js';
import { type Frame, runningTotalOf, type ScoredGame, scoreFrames, withSplits } from '../scoring/frames.js';
import type { FrameBalls, Scoring } from '../scoring/rack.js';

export interface Origin {
  readonly file: string;
  readonly line: number;
  /** Of a table, from 0. */
  readonly column?: number;
  /** In a league file. */
  readonly keyPath?: KeyPath;
}

/** The place alone, of something that has one. */
export const originOnly = ({ file, line, keyPath }: Origin): Origin => ({ file, line, keyPath });

/** When, where and for whom a row was bowled. */
export interface Facts {
  readonly season?: string;
  readonly week?: string;
  readonly date?: string;
  /** Of the day, as it is written. */
  readonly time?: string;
  readonly squad?: string;
  readonly team?: string;
  readonly division?: string;
  readonly lanes?: string;
  readonly handicap?: number;
  readonly teamHandicap?: number;
  readonly average?: number;
  readonly gameOfNight?: number;
  /** From 1. */
  readonly lineupPlace?: number;
  readonly title?: string;
}

export type LeftOut =
  | 'a remark'
  | 'a row of sums'
  | 'a row of highs, lows or means'
  | 'a total that adds up'
  | "a team's handicap"
  | 'a total from the paper'
  | 'a header'
  | 'the header again'
  | "a team's name"
  | 'the head of a block'
  | 'empty';

/** A row once it is understood. It does not keep the row's cells, which for a large file would not fit in memory. */
export interface ResultRecord extends Origin {
  readonly name: string;
  /** The name stands on a row above. */
  readonly hasNameFromAbove?: boolean;
  readonly hasResults: boolean;
  /**
   * A cell for each game that is given as a score. Only the rows around it show whether these are sums. A total from the
   * paper has one more, for the series.
   */
  readonly scores: readonly string[];
  /** Where the file states lineups: for each of those cells, whether a dash says that the game is somebody else's. */
  readonly dashes?: readonly boolean[];
  /** One for each of the header's sums. */
  readonly sums: readonly (number | Fault | undefined)[];
  /** One for each of the header's unread columns of figures. */
  readonly unreadFigures: readonly (number | undefined)[];
  /** Its handicap only continues a merged cell. */
  readonly hasHandicapFromAbove?: boolean;
  /** On a row that is labelled Handicap: the team that it names, or stands under. Empty if there is none. */
  readonly isHandicapOf?: string;
  /** By a game's column, from such a row. */
  teamHandicaps?: ReadonlyMap<number, number>;
  /** Its own cells have a team, lanes, a division, a handicap or an average. */
  readonly hasOwnFacts?: boolean;
  /** Which game it is. */
  readonly number?: number;
  facts?: Facts;
  leftOutAs?: LeftOut;
  /** None if it is left out, or its name is refused. */
  player?: Player;
  /** Where the row has a game's marks. */
  game?: BowledGame;
}

export interface RecordedGame extends ScoredGame, Origin {
  number?: number;
  /** Its row, in a file with a header. */
  record?: ResultRecord;
  /** Where it has no such row. */
  facts?: Facts;
}

/** A game cell that is no game of the bowler's, but counts for a team: A, a150, V, v120 or i173. */
export interface MarkedScore extends Origin {
  readonly kind: 'absent' | 'vacancy' | 'injured';
  readonly pins?: number;
  readonly number?: number;
  readonly record?: ResultRecord;
  facts?: Facts;
}

export interface Player extends Origin {
  /** Counts from 0, in order of first appearance. */
  readonly id: number;
  readonly name: string;
  games: RecordedGame[];
  marked?: MarkedScore[];
  /** Of the player's first row, which may hold a single ball or nothing. */
  facts?: Facts;
}

/** A game's pins, or those that stand in for one. An absence or a vacancy may have none. */
export interface GivenScore {
  readonly kind: 'bowled' | MarkedScore['kind'];
  readonly pins?: number;
}

export type Played = RecordedGame | MarkedScore;

export const isGame = (played: Origin | undefined): played is RecordedGame =>
  played !== undefined && 'score' in played;

export const factsOf = ({ record, facts }: Played): Facts => record?.facts ?? facts ?? {};

export const playedBy = ({ games, marked = [] }: Player): Played[] => [...games, ...marked];

/** Keeps only its balls and scores them on demand: the frames of a large file would not fit in memory. */
export class BowledGame implements RecordedGame {
  declare number?: number;
  declare record?: ResultRecord;

  constructor(
    readonly bowled: readonly FrameBalls[],
    readonly scoring: Scoring,
    readonly complete: boolean,
    readonly file: string,
    readonly line: number,
    readonly splits?: readonly number[],
  ) {}

  recordedAs(record: ResultRecord, number: number | undefined): this {
    this.record = record;
    this.number = number;
    return this;
  }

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
