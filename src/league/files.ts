// How a league reaches its files. The command hands in the disk, and tests a table.
import { dirname, isAbsolute, join } from 'pathe';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import type { Source } from '../read/text/source.js';
import type { NamedFile } from './model.js';

export interface Files {
  /** Gives at most one byte past the limit. `described` names the file if it cannot be read. */
  readonly read: (path: string, limit: number, described?: string) => Source['content'];
  /** The names in a folder, a folder's with a / at its end; none if there is no such folder. */
  readonly list: (folder: string) => string[];
  /** The same for every name of one file. */
  readonly identityOf: (path: string) => string;
  /** In milliseconds, where that is known. */
  readonly savedAt?: (path: string) => number | undefined;
}

export const locate = (leagueFile: string, path: string): string =>
  isAbsolute(path) ? path : join(dirname(leagueFile), path);

export function sourceOf(leagueFile: string, { path, line }: NamedFile, files: Files): Source {
  const name = locate(leagueFile, path);
  return { name, content: files.read(name, MAX_INPUT_BYTES, `${name} (${leagueFile}:${line})`) };
}
