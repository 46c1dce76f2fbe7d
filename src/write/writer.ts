import type { Links, Report } from '../report/document.js';

export const PAPERS = ['letter', 'a4'] as const;
export type Paper = (typeof PAPERS)[number];

/** A grid or table of at most this many rows is never cut by a page break, in HTML or PDF. */
export const ROWS_KEPT_TOGETHER = { grid: 6, table: 26 };

export const UNTITLED = 'Scoreboard';

export interface WriteOptions {
  readonly paper: Paper;
  readonly color?: boolean;
  /** The page is part of a site, with these ways to its other pages. */
  readonly menu?: Links;
  readonly warn: (message: string) => void;
}

/** The output in pieces, each made when it is asked for. */
export type Chunks = Iterable<string | Uint8Array>;

export type Writer = (report: Report, options: WriteOptions) => Chunks | Promise<Chunks>;
