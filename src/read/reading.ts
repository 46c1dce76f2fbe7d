// What a run has read, as the checks and the callers see it.
import type { Fault } from '../errors.js';
import type { Scoring } from '../scoring/rack.js';
import type { BallLog } from './ball-log.js';
import type { Layout } from './layout/index.js';
import type { Respelling } from './open-file.js';
import type { RunOptions } from './options.js';
import type { Player, ResultRecord } from './players.js';
import type { Blocks } from './table/blocks.js';
import type { SharedRole } from './table/written-once.js';
import type { Sheet } from './text/source.js';

/** What a reader found in a file, beside its players' games. */
export interface Contents {
  /** None if the file was refused as a whole. */
  readonly layout?: Layout;
  /** So little of the file reads that this is its one message, unless another scoring system explains that. */
  readonly doubtAboutLayout?: Fault;
  /** The columns in which an empty cell means the one above it. */
  readonly writtenOnce?: readonly SharedRole[];
  /** Where each team's name stands on a line of its own. */
  readonly blocks?: Blocks;
  /** Of the rows under a header. */
  readonly records?: readonly ResultRecord[];
  /** Where the file has a ball a line. */
  readonly log?: BallLog;
}

export type ReadFile = Sheet & Contents;

export interface Reading {
  /** In order of first appearance. */
  readonly players: readonly Player[];
  readonly scoring: Scoring;
  readonly files: readonly ReadFile[];
  readonly respellings: readonly Respelling[];
  readonly options: RunOptions;
  /** Whether no error has cost this player a game. */
  readonly isWhole: (player: Player) => boolean;
}
