// How a league reaches its files. The command hands in the disk, and a page its own copy of the folder.
import { basename, dirname, isAbsolute, join, normalize } from 'pathe';
import { UsageError } from '../errors.js';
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

export type Content = Source['content'];
export type Contents = ReadonlyMap<string, Content>;

/** A file with no content is taken out. */
export type ChangedFiles = ReadonlyMap<string, Content | undefined>;

export function contentsAfter(contents: Contents, changed: ChangedFiles): Contents {
  const after = new Map(contents);
  for (const [path, content] of changed) {
    if (content === undefined) after.delete(path);
    else after.set(path, content);
  }
  return after;
}

/** These files, by their paths, over any others. */
export function filesInMemory(contents: Contents, others?: Files): Files {
  const own = new Map(Array.from(contents, ([path, content]) => [normalize(path), content]));
  return {
    read(path, limit, described = path) {
      const content = own.get(normalize(path)) ?? others?.read(path, limit, described);
      if (content === undefined) throw new UsageError(`cannot read ${described}: no such file or directory`);
      return content;
    },
    list(folder) {
      const start = normalize(`${folder}/`).replace(/^\.\/$/, '');
      const inside = [...own.keys()].filter((path) => path.startsWith(start));
      const names = inside.map((path) => path.slice(start.length).replace(/\/.*/, '/'));
      return [...new Set([...names, ...(others?.list(folder) ?? [])])];
    },
    identityOf: others?.identityOf ?? normalize,
    savedAt: (path) => (own.has(normalize(path)) ? undefined : others?.savedAt?.(path)),
  };
}

export const hasFile = (files: Files, path: string): boolean =>
  files.list(dirname(path)).includes(basename(path));

export const PACKED_EXTENSION = '.tenpin';

export const isPackedLeague = (path: string): boolean => path.toLowerCase().endsWith(PACKED_EXTENSION);
