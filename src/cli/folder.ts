// Replaces the files that tenpin wrote in a folder, all or none, and touches no other.
import * as fs from 'node:fs';
import { join } from 'node:path';
import type { OutputFile } from '../app/outcome.js';
import { RECORD, replacementIn, type SiteFolder } from '../app/site-folder.js';
import { joinBytes } from '../write/writer.js';
import { digestOf, isUnchanged } from './digest.js';
import { clearDeadDrafts, withDraft } from './draft.js';
import { isTaken } from './streams.js';
import { clearProgress, fileError } from './terminal.js';

type Step = () => Promise<void>;

function onDisk(folder: string): SiteFolder {
  const record = join(folder, RECORD);
  return {
    name: folder,
    record: fs.existsSync(record) ? fs.readFileSync(record, 'utf8') : '',
    has: (name) => isTaken(join(folder, name)),
    isAsWritten: (name, digest) => isUnchanged(join(folder, name), digest),
  };
}

/** Gives the digest of each file. */
async function writeDraft(draft: string, files: Iterable<OutputFile>): Promise<Map<string, string>> {
  const digests = new Map<string, string>();
  for (const { path: name, content } of files) {
    const bytes = joinBytes(await content());
    fs.writeFileSync(join(draft, name), bytes, { flag: 'wx' });
    digests.set(name, digestOf(bytes));
    // Lets an interrupt be heard.
    await new Promise(setImmediate);
  }
  return digests;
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
      const { recordMeanwhile, recordAfter, outdated, edited } = replacementIn(onDisk(folder), fresh);
      fs.writeFileSync(join(draft, RECORD), recordMeanwhile);
      fs.writeFileSync(join(draft, 'record'), recordAfter);
      await moveIn(draft, folder, [RECORD, ...fresh.keys()], lastStep);
      for (const name of outdated) fs.rmSync(join(folder, name));
      fs.renameSync(join(draft, 'record'), join(folder, RECORD));
      return edited;
    });
  } catch (error) {
    throw fileError(`write the site in ${folder}`, error);
  } finally {
    clearProgress();
  }
}
