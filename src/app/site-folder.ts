// Which files of a site's folder are tenpin's to replace or to take away. It touches no other.
import { UsageError } from '../errors.js';
import { listOf } from '../text.js';

/** A line for each file that was written into a site: its digest, then its name. */
export const RECORD = '.tenpin-files';
const RECORD_LINE = /^([\da-f]{64}) {2}([a-z\d][a-z\d.-]*)$/gm;
const MOST_LISTED = 3;

export type Digests = Iterable<readonly [name: string, digest: string]>;

export const recordText = (files: Digests): string =>
  Array.from(files, ([name, digest]) => `${digest}  ${name}\n`).join('');

/** A name stands twice in the record of a run that was killed. */
export const recordedIn = (record: string): [name: string, digest: string][] =>
  Array.from(record.matchAll(RECORD_LINE), ([, digest = '', name = '']) => [name, digest]);

export interface SiteFolder {
  /** For a message. */
  readonly name: string;
  /** The text of its record; empty if it has none. */
  readonly record: string;
  readonly has: (name: string) => boolean;
  readonly isAsWritten: (name: string, digest: string) => boolean;
}

export interface Replacement {
  /** It lists the old files and the new, so that a run that is killed leaves files that are known as ours. */
  readonly recordMeanwhile: string;
  readonly recordAfter: string;
  /** Ours, and no longer part of the site. */
  readonly outdated: readonly string[];
  /** No longer part of it either, but somebody has edited them, so they stay. */
  readonly edited: readonly string[];
}

/** `fresh` has the digest of each file of the new site. */
export function replacementIn(folder: SiteFolder, fresh: ReadonlyMap<string, string>): Replacement {
  const recorded = recordedIn(folder.record);
  const own = new Map(recorded.filter(([name, digest]) => folder.isAsWritten(name, digest)));
  const isOthers = (name: string) => !own.has(name) && folder.has(name);
  const inTheWay = [...fresh.keys()].filter(isOthers);
  if (inTheWay.length > 0)
    throw new UsageError(
      `will not replace ${listOf(inTheWay, MOST_LISTED)} in ${folder.name}, which tenpin did not write, or not as it now is. Move it away, or name another folder`,
    );
  return {
    recordMeanwhile: recordText([...own, ...fresh]),
    recordAfter: recordText(fresh),
    outdated: [...own.keys()].filter((name) => !fresh.has(name)),
    edited: [...new Map(recorded).keys()].filter(isOthers),
  };
}
