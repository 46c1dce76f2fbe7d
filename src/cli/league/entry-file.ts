// The form for next week's scores. It is renewed for as long as nobody has typed in it.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Files, locate } from '../../league/files.js';
import type { LoadedHistory } from '../../league/load.js';
import { weekFileName } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { entryReport } from '../../report/league/entry.js';
import { FORMATS } from '../../write/formats.js';
import type { WriteOptions } from '../../write/writer.js';
import { bytesOf, digestOf, isAsWritten } from '../digest.js';
import { writeOutput } from '../output.js';
import { fileError } from '../terminal.js';
import { DISK } from './disk.js';
import type { Memory } from './memory.js';

type Form = Memory['entry'];

const isUntouched = (folder: string, form: Form): boolean =>
  form !== undefined && isAsWritten(join(folder, form.name), form.digest);

/** An untouched form says nothing about the league, however outdated it is. */
export const diskWithout = (form: Form): Files => ({
  ...DISK,
  list: (folder) => DISK.list(folder).filter((name) => name !== form?.name || !isUntouched(folder, form)),
});

export interface EntryPlan {
  /** What to tell the secretary. */
  readonly message: string;
  /** What to remember. */
  readonly form?: Form;
  readonly write?: () => Promise<void>;
}

export async function planEntry(
  history: LoadedHistory,
  season: Season,
  last: Form,
  options: WriteOptions,
): Promise<EntryPlan> {
  const { league, next } = season;
  if (!next) return { message: 'There is no week left to bowl.' };
  if (!league.resultsFolder)
    return { message: `For an entry file each week, add "results: weeks" to ${league.file}.` };
  const folder = locate(league.file, league.resultsFolder.path);
  const stem = `${weekFileName(next.number)}.`;
  const name = stem + league.entry;
  const path = join(folder, name);
  const isOurs = () => last?.name === name && isUntouched(folder, last);
  if (history.hasFiles(next) || (existsSync(path) && !isOurs()))
    return { message: `The file for week ${next.number} is there already.` };

  const bytes = bytesOf(await (await FORMATS[league.entry].load()).write(entryReport(season, next), options));
  async function write(): Promise<void> {
    try {
      mkdirSync(dirname(path), { recursive: true });
      // Somebody may have typed in it while the site was being made.
      if (!existsSync(path) || (isOurs() && last?.digest !== digestOf(bytes)))
        await writeOutput(path, [bytes]);
      const isOtherKind = last?.name !== name && last?.name.startsWith(stem);
      if (last && isOtherKind && isUntouched(folder, last)) rmSync(join(folder, last.name));
    } catch (error) {
      throw fileError(`write ${path}`, error);
    }
  }
  return {
    message: `Type the scores of week ${next.number} into ${path}.`,
    form: { name, digest: digestOf(bytes) },
    write,
  };
}
