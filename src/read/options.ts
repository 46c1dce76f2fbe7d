// What a caller can say about result files.
import { isFault } from '../errors.js';
import type { Scoring } from '../scoring/rack.js';
import { quote } from '../text.js';
import { parseName } from './schemas.js';
import { isMeaning, MEANINGS } from './table/headings.js';

export interface ReadOptions {
  /** By default what the files state, or traditional. */
  readonly scoring?: Scoring;
  /** Unfinished games are fine. */
  readonly partial?: boolean;
  /** Every player must have exactly this many games. */
  readonly games?: number;
  /** For bytes with no byte-order mark. */
  readonly encoding?: string;
  /** A worksheet's name, or its place among the visible ones. */
  readonly sheet?: string | number;
  /** Reads the column of each heading as if it had the other, or "ignore". */
  readonly columns?: Readonly<Record<string, string>>;
  /** Whose games these are, in a file with no column of names. */
  readonly player?: string;
}

/** For callers within tenpin. */
export interface RunOptions extends ReadOptions {
  /** For files that state no system, where none is asked for. */
  readonly usualScoring?: Scoring;
  /** It may be a form that is not yet filled in, of which the options may say too much. */
  readonly mayBeBlank?: boolean;
  /** A name on a league's roster is a bowler's, whatever else it could be. */
  readonly isOnRoster?: (name: string) => boolean;
  readonly onProgress?: (file: string, line: number) => void;
}

/** What is wrong with these options, whatever the files. */
export function wrongOption({ columns = {}, player }: ReadOptions): string | undefined {
  const unknown = Object.values(columns).find((meaning) => !isMeaning(String(meaning)));
  if (unknown !== undefined) return `a column cannot mean ${quote(String(unknown))}; try ${MEANINGS}`;
  const name = player === undefined ? '' : parseName(player);
  return isFault(name) ? `for the player, ${name.message}` : undefined;
}
