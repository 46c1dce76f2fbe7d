// How a file is laid out.
import type { Separator } from '../text/cells.js';
import type { Column } from './headings.js';

/** What a line holds: a ball, a game's balls, a game's score, or the totals of a night's games. */
export type LayoutKind = 'ball' | 'game' | 'score' | 'totals';

export interface Shape {
  readonly separator: Separator;
  readonly kind: LayoutKind;
}

export interface Header {
  readonly kind: LayoutKind;
  readonly columns: readonly Column[];
  /** The columns that make the name, first name first. */
  readonly names: readonly number[];
  /** Whose games these are, where no column says. */
  readonly player?: string;
  /** The columns that hold the results, in the order bowled. Several may share a frame. */
  readonly results: readonly number[];
  readonly cellPerFrame: boolean;
  /** How many cells the header's line has, empty ones at its end included. */
  readonly width: number;
}

export interface Layout extends Shape {
  readonly header?: Header;
  /** The last line of the titles and the header; 0 if there are none. */
  readonly top: number;
  /** The header as written. */
  readonly headerText?: string;
  /** Lines taken for titles that might have been results. */
  readonly doubtfulTitles: readonly number[];
}

export interface LayoutOptions {
  /** Unfinished games are fine. */
  readonly partial?: boolean;
  /** Reads the column of each heading as if it had the other, or "ignore". */
  readonly columns?: Readonly<Record<string, string>>;
  /** Whose games these are, in a file with no column of names. */
  readonly player?: string;
}
