// What a function in app/ is handed by its shell, and what it gives back. It prints nothing and writes nothing.
import type { Findings } from '../problems.js';
import type { Report } from '../report/document.js';
import type { FontReader } from '../write/fonts.js';
import { type FormatName, FORMATS } from '../write/formats.js';
import type { Chunks, Paper } from '../write/writer.js';

/** What only a shell can do. */
export interface Shell {
  readonly readFont: FontReader;
  /** Told of what a format cannot show, which is found only as a file is made. */
  readonly warn: (message: string) => void;
  /** Told how far long work has come. */
  readonly onProgress?: (describe: () => string, isSurelyLong?: boolean) => void;
}

/** A file is made when it is asked for, and piece by piece, so that a large one never stands in memory. */
export type Content = () => Promise<Chunks>;

export interface OutputFile {
  readonly path: string;
  readonly content: Content;
}

/** With an error, it has nothing but its findings. */
export type Outcome<Made> = { readonly findings: Findings } & (
  Made | { readonly [Key in keyof Made]?: undefined }
);

export interface SheetRequest {
  readonly format: FormatName;
  readonly title?: string;
  readonly paper?: Paper;
  readonly color?: boolean;
}

export async function written(
  report: Report,
  request: SheetRequest,
  { readFont, warn }: Shell,
): Promise<Chunks> {
  const { format, paper = 'letter', color } = request;
  const { write } = await FORMATS[format].load();
  return write(report, { paper, color, readFont, warn });
}
