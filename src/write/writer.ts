import { sum } from '../lists.js';
import type { Links, Report } from '../report/document.js';
import type { FontReader } from './fonts.js';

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
  readonly readFont: FontReader;
  readonly warn: (message: string) => void;
}

/** The output in pieces, each made when it is asked for. */
export type Chunks = Iterable<string | Uint8Array>;

export function joinBytes(chunks: Chunks): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const parts = Array.from(chunks, (chunk) => (typeof chunk === 'string' ? encoder.encode(chunk) : chunk));
  const whole = new Uint8Array(sum(parts.map(({ length }) => length)));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export type Writer = (report: Report, options: WriteOptions) => Chunks | Promise<Chunks>;
