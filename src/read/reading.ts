// What a run has read, as the checks and the callers see it.
import type { Scoring } from '../scoring/rack.js';
import type { BallLog } from './ball-log.js';
import type { RunOptions } from './options.js';
import type { Player } from './players.js';
import type { Respelling } from './register.js';
import type { Layout } from './table/layout.js';
import type { FileRow } from './table/row.js';
import type { SourceText } from './text/source.js';

/** What a reader found in a file, beside its players' games. */
export interface Contents {
  /** None for a plain file of ball lines. */
  readonly layout?: Layout;
  /** The rows under a header. Of balls, only those that are left out, stand beside a sum or change a player's seat. */
  readonly rows?: readonly FileRow[];
  /** Where the file has a ball a line. */
  readonly log?: BallLog;
}

export type ReadFile = SourceText & Contents;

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
