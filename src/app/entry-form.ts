// The form for next week's scores. It is renewed for as long as nobody has typed in it.
import { join } from 'pathe';
import { digestOf, isAsWritten } from '../digest.js';
import { type Files, hasFile, locate } from '../league/files.js';
import type { LoadedHistory } from '../league/load.js';
import { isUndrawn, weekFileName } from '../league/model.js';
import type { Season } from '../league/season.js';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import { entryReport } from '../report/league/forms.js';
import { joinBytes } from '../write/writer.js';
import type { Form, Memory } from './memory.js';
import { type Shell, written } from './outcome.js';

function untouchedIn(folder: string, { entry, formerEntry }: Memory, files: Files): Form[] {
  const isUntouched = ({ name, digest }: Form) =>
    hasFile(files, join(folder, name)) &&
    isAsWritten(files.read(join(folder, name), MAX_INPUT_BYTES), digest);
  return [entry, formerEntry].filter((form) => form !== undefined).filter(isUntouched);
}

/** An untouched form says nothing about the league, however outdated it is. */
export const withoutUntouchedForms = (files: Files, memory: Memory): Files => ({
  ...files,
  list(folder) {
    const forms = untouchedIn(folder, memory, files).map(({ name }) => name);
    return files.list(folder).filter((name) => !forms.includes(name));
  },
});

export interface NewForm {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** The week's earlier forms, each of which goes only if it still has this digest when the new one is written. */
  readonly replaces: readonly { readonly path: string; readonly digest: string }[];
}

interface EntryPlan {
  /** What to tell the secretary. */
  readonly notice: string;
  readonly toRemember?: Pick<Memory, 'entry' | 'formerEntry'>;
  readonly form?: NewForm;
}

export async function planEntry(
  history: LoadedHistory,
  season: Season,
  memory: Memory,
  files: Files,
  shell: Shell,
): Promise<EntryPlan> {
  const { league, next } = season;
  if (!next) return { notice: 'There is no week left to bowl.' };
  if (isUndrawn(next)) return { notice: `Week ${next.number} gets its entry file once it has matches.` };
  if (!league.resultsFolder)
    return { notice: `For an entry file each week, add "results: weeks" to ${league.file}.` };
  const folder = locate(league.file, league.resultsFolder.path);
  const stem = `${weekFileName(next.number)}.`;
  const name = stem + league.entry;
  const path = join(folder, name);
  const ours = untouchedIn(folder, memory, files).filter((form) => form.name.startsWith(stem));
  const isOurs = ours.some((form) => form.name === name);
  if (history.filesOf(next).length > 0 || (hasFile(files, path) && !isOurs))
    return { notice: `The file for week ${next.number} is there already.` };

  const bytes = joinBytes(await written(entryReport(season, next), { format: league.entry }, shell));
  const digest = digestOf(bytes);
  return {
    notice: `Type the scores of week ${next.number} into ${path}.`,
    toRemember: { entry: { name, digest }, formerEntry: ours.find((form) => form.digest !== digest) },
    form: {
      path,
      bytes,
      replaces: ours.map((form) => ({ path: join(folder, form.name), digest: form.digest })),
    },
  };
}
