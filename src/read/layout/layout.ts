// How a file is laid out.
import type { Separator } from '../text/cells.js';

/** One ball a line, one game a line, or game totals. */
export type LayoutKind = 'ball' | 'game' | 'totals';

export interface Shape {
  readonly separator: Separator;
  readonly kind: LayoutKind;
}

export type Role = 'name' | 'pinfall' | 'marks' | 'frame' | 'game' | 'number' | 'total' | 'series';

export interface Column {
  readonly heading: string;
  /** Nothing for a column that is ignored. */
  readonly role?: Role;
  /** Of a frame or a game. */
  readonly number: number;
}

export interface Header {
  readonly kind: LayoutKind;
  readonly columns: readonly Column[];
  /** The columns that hold the results, in the order bowled. Several may share a frame. */
  readonly results: readonly number[];
  readonly cellPerFrame: boolean;
}

export interface Layout extends Shape {
  readonly header?: Header;
  /** The last line of the titles and the header; 0 if there are none. */
  readonly top: number;
  /** Lines taken for titles that might have been results. */
  readonly doubtfulTitles: readonly number[];
}
