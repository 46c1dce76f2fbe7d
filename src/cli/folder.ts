// Replaces the files that tenpin wrote in a folder, all or none, and touches no other.
import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listOf } from '../text.js';
import type { Chunks } from '../write/writer.js';
import { bytesOf, digestOf, isAsWritten } from './digest.js';
import { clearDeadDrafts, withDraft } from './draft.js';
import { clearProgress, fileError, UsageError } from './terminal.js';

export interface FolderFile {
  readonly name: string;
  readonly chunks: Chunks;
}

/** A line for each file written: its digest, then its name. */
const RECORD = '.tenpin-files';
const RECORD_LINE = /^([\da-f]{64}) {2}([a-z\d][a-z\d.-]*)$/gm;

/** The recorded files that are still there as they were written, each with its line. */
function ownFiles(folder: string): Map<string, string> {
  const path = join(folder, RECORD);
  const lines = existsSync(path) ? [...readFileSync(path, 'utf8').matchAll(RECORD_LINE)] : [];
  return new Map(
    lines.flatMap(([line, digest = '', name = '']) =>
      isAsWritten(join(folder, name), digest) ? [[name, line]] : [],
    ),
  );
}

/** Gives the line of each file. */
async function writeDraft(draft: string, files: AsyncIterable<FolderFile>): Promise<Map<string, string>> {
  const lines = new Map<string, string>();
  for await (const { name, chunks } of files) {
    const bytes = bytesOf(chunks);
    writeFileSync(join(draft, name), bytes, { flag: 'wx' });
    lines.set(name, `${digestOf(bytes)}  ${name}`);
    // Lets an interrupt be heard.
    await new Promise(setImmediate);
  }
  return lines;
}

/** Never waits, so that no interrupt comes between two moves. If one fails, the others are taken back. */
function moveAll(moves: readonly (readonly [from: string, to: string])[]): void {
  const made: (readonly [string, string])[] = [];
  try {
    for (const move of moves) {
      renameSync(...move);
      made.push(move);
    }
  } catch (error) {
    for (const [from, to] of made.reverse()) renameSync(to, from);
    throw error;
  }
}

/** `whenReady` runs once nothing is left but to move the files in. If it fails, they are not. */
export async function replaceFolder(
  folder: string,
  files: AsyncIterable<FolderFile>,
  whenReady?: () => Promise<void>,
): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true });
    clearDeadDrafts(folder);
    await withDraft(folder, async (draft) => {
      mkdirSync(join(draft, 'old'), { recursive: true });
      const fresh = await writeDraft(draft, files);
      const own = ownFiles(folder);
      const inTheWay = [...fresh.keys()].filter(
        (name) => !own.has(name) && lstatSync(join(folder, name), { throwIfNoEntry: false }),
      );
      if (inTheWay.length > 0)
        throw new UsageError(
          `will not replace ${listOf(inTheWay, 3)} in ${folder}, which tenpin did not write, or not as it now is. Move it away, or name another folder`,
        );

      // Until the last move the record lists both, so that even a power cut leaves files that are known as ours.
      writeFileSync(join(draft, 'both'), `${[...own.values(), ...fresh.values()].join('\n')}\n`);
      writeFileSync(join(draft, RECORD), `${[...fresh.values()].join('\n')}\n`);
      await whenReady?.();
      const out = (name: string, as = name) => [join(folder, name), join(draft, 'old', as)] as const;
      const moveIn = (name: string, as = name) => [join(draft, name), join(folder, as)] as const;
      moveAll([
        ...(existsSync(join(folder, RECORD)) ? [out(RECORD)] : []),
        moveIn('both', RECORD),
        ...[...fresh.keys()].flatMap((name) => (own.has(name) ? [out(name), moveIn(name)] : [moveIn(name)])),
        ...[...own.keys()].filter((name) => !fresh.has(name)).map((name) => out(name)),
        out(RECORD, 'both'),
        moveIn(RECORD),
      ]);
    });
  } catch (error) {
    throw fileError(`write the site in ${folder}`, error);
  } finally {
    clearProgress();
  }
}
