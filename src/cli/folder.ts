// Replaces the files that tenpin wrote in a folder, all or none, and touches no other.
import * as fs from 'node:fs';
import { join } from 'node:path';
import type { OutputFile } from '../app/outcome.js';
import { lineOfRecord, RECORD, RECORD_LINE } from '../app/memory.js';
import { UsageError } from '../errors.js';
import { listOf } from '../text.js';
import { joinBytes } from '../write/writer.js';
import { digestOf, isUnchanged } from './digest.js';
import { clearDeadDrafts, withDraft } from './draft.js';
import { isTaken } from './streams.js';
import { clearProgress, fileError } from './terminal.js';

type Step = () => Promise<void>;

/** The recorded files that are still there: those as they were written, each with its line, and the names of the others. */
function recordedFiles(folder: string): { own: Map<string, string>; edited: string[] } {
  const path = join(folder, RECORD);
  const lines = fs.existsSync(path) ? [...fs.readFileSync(path, 'utf8').matchAll(RECORD_LINE)] : [];
  const own = new Map<string, string>();
  for (const [line, digest = '', name = ''] of lines)
    if (isUnchanged(join(folder, name), digest)) own.set(name, line);
  const names = new Set(lines.map(([, , name = '']) => name));
  return { own, edited: [...names].filter((name) => !own.has(name) && fs.existsSync(join(folder, name))) };
}

/** Gives the line of each file. */
async function writeDraft(draft: string, files: Iterable<OutputFile>): Promise<Map<string, string>> {
  const lines = new Map<string, string>();
  for (const { path: name, content } of files) {
    const bytes = joinBytes(await content());
    fs.writeFileSync(join(draft, name), bytes, { flag: 'wx' });
    lines.set(name, lineOfRecord(name, digestOf(bytes)));
    // Lets an interrupt be heard.
    await new Promise(setImmediate);
  }
  return lines;
}

/** Renames each file over the old one, so that none is ever missing. If a step fails, the old ones are put back. */
async function moveIn(draft: string, folder: string, names: string[], lastStep: Step): Promise<void> {
  const keptAs = (name: string) => join(draft, 'old', name);
  for (const name of names)
    if (fs.existsSync(join(folder, name))) fs.copyFileSync(join(folder, name), keptAs(name));
  const moved: string[] = [];
  try {
    for (const name of names) {
      fs.renameSync(join(draft, name), join(folder, name));
      moved.unshift(name);
    }
    await lastStep();
  } catch (error) {
    for (const name of moved) {
      if (fs.existsSync(keptAs(name))) fs.renameSync(keptAs(name), join(folder, name));
      else fs.rmSync(join(folder, name));
    }
    throw error;
  }
}

/** If `lastStep` fails, the folder stays as it was. Gives the outdated files that are left because somebody has edited them. */
export async function replaceFolder(folder: string, files: Iterable<OutputFile>, lastStep: Step) {
  try {
    fs.mkdirSync(folder, { recursive: true });
    clearDeadDrafts(folder);
    return await withDraft(folder, async (draft) => {
      fs.mkdirSync(join(draft, 'old'), { recursive: true });
      const fresh = await writeDraft(draft, files);
      const { own, edited } = recordedFiles(folder);
      const inTheWay = [...fresh.keys()].filter((name) => !own.has(name) && isTaken(join(folder, name)));
      if (inTheWay.length > 0)
        throw new UsageError(
          `will not replace ${listOf(inTheWay, 3)} in ${folder}, which tenpin did not write, or not as it now is. Move it away, or name another folder`,
        );

      // Until the last move the record lists both, so that a run that is killed leaves files that are known as ours.
      fs.writeFileSync(join(draft, RECORD), `${[...own.values(), ...fresh.values()].join('\n')}\n`);
      fs.writeFileSync(join(draft, 'record'), `${[...fresh.values()].join('\n')}\n`);
      await moveIn(draft, folder, [RECORD, ...fresh.keys()], lastStep);
      for (const name of own.keys()) if (!fresh.has(name)) fs.rmSync(join(folder, name));
      fs.renameSync(join(draft, 'record'), join(folder, RECORD));
      return edited;
    });
  } catch (error) {
    throw fileError(`write the site in ${folder}`, error);
  } finally {
    clearProgress();
  }
}
