import type { Report } from '../report/document.js';

export const PAPERS = ['letter', 'a4'] as const;
export type Paper = (typeof PAPERS)[number];

export const UNTITLED = 'Scoreboard';

export interface WriteOptions {
  readonly paper: Paper;
  readonly color?: boolean;
  readonly warn: (message: string) => void;
}

/** The output in pieces, each made when it is asked for. */
export type Chunks = Iterable<string | Uint8Array>;

export type Writer = (report: Report, options: WriteOptions) => Chunks | Promise<Chunks>;
