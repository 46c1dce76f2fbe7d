import type { Audience } from '../report/scoreboard/index.js';
import type { Writer } from './writer.js';

interface Format {
  readonly extensions: readonly string[];
  readonly output: 'text' | 'bytes';
  readonly audience: Audience;
  /** A second table would keep the file from being read back. */
  readonly gamesOnly?: boolean;
  /** A format's code, and the packages behind it, load only when it is asked for. */
  readonly load: () => Promise<{ readonly write: Writer }>;
}

const formats = {
  table: { extensions: [], output: 'text', audience: 'people', load: () => import('./table.js') },
  classic: { extensions: [], output: 'text', audience: 'classic', load: () => import('./classic.js') },
  json: { extensions: ['.json'], output: 'text', audience: 'data', load: () => import('./json.js') },
  csv: {
    extensions: ['.csv'],
    output: 'text',
    audience: 'spreadsheet',
    gamesOnly: true,
    load: () => import('./csv.js'),
  },
  html: {
    extensions: ['.html', '.htm'],
    output: 'text',
    audience: 'people',
    load: () => import('./html.js'),
  },
  pdf: { extensions: ['.pdf'], output: 'bytes', audience: 'people', load: () => import('./pdf.js') },
  xlsx: { extensions: ['.xlsx'], output: 'bytes', audience: 'spreadsheet', load: () => import('./xlsx.js') },
} as const;

export type FormatName = keyof typeof formats;
export type BytesFormatName = {
  [Name in FormatName]: (typeof formats)[Name]['output'] extends 'bytes' ? Name : never;
}[FormatName];
export const FORMATS: Record<FormatName, Format> = formats;
export const FORMAT_NAMES = Object.keys(formats) as FormatName[];

/** What a scoreboard should hold in this format. */
export function suitFormat(format: FormatName, stats: boolean | undefined, warn: (message: string) => void) {
  const { gamesOnly, audience } = FORMATS[format];
  if (stats && gamesOnly) warn(`${format} holds one table, so it has no statistics. Use xlsx to get both.`);
  return { stats: stats && !gamesOnly, audience };
}
