// What `publish` keeps for its next run, and the form for next week's scores.
// The form is renewed for as long as nobody has typed in it.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { type Files, locate } from '../../league/files.js';
import type { LoadedHistory } from '../../league/load.js';
import { weekFileName } from '../../league/model.js';
import { NOTHING_PUBLISHED, publishedSchema } from '../../league/published/record.js';
import type { Season } from '../../league/season.js';
import { entryReport } from '../../report/league/forms.js';
import { parseJson } from '../../text.js';
import { FORMATS } from '../../write/formats.js';
import type { WriteOptions } from '../../write/writer.js';
import { bytesOf, digestOf, isAsWritten } from '../digest.js';
import { writeOutput } from '../streams.js';
import { fileError, UsageError } from '../terminal.js';
import { DISK } from './print.js';

export const MEMORY_FILE = 'tenpin-published.json';

/** A form that it wrote, by its name in the results folder. Any other name could lead out of that folder. */
const formSchema = z.object({
  name: z.string().check(z.regex(/^week-\d+\.(?:csv|xlsx)$/)),
  digest: z.string(),
});

type Form = z.output<typeof formSchema>;

const memorySchema = z.extend(publishedSchema, {
  version: z.literal(1),
  entry: z.catch(z.optional(formSchema), undefined),
  /** The one that `entry` replaces, which is still there if the run was killed before it could. */
  formerEntry: z.catch(z.optional(formSchema), undefined),
});

export type Memory = z.output<typeof memorySchema>;

/** A site that has none, such as a new one, has published nothing. */
export function readMemory(folder: string): Memory {
  const path = join(folder, MEMORY_FILE);
  try {
    if (!existsSync(path)) return { version: 1, ...NOTHING_PUBLISHED };
    const memory = parseJson(memorySchema, readFileSync(path, 'utf8'));
    if (memory) return memory;
    throw new UsageError(
      `cannot tell what was published: ${path} is damaged, or from a newer tenpin. To publish without it, move it away`,
    );
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
}

const untouchedIn = (folder: string, { entry, formerEntry }: Memory): Form[] =>
  [entry, formerEntry].flatMap((form) =>
    form && isAsWritten(join(folder, form.name), form.digest) ? form : [],
  );

/** An untouched form says nothing about the league, however outdated it is. */
export const diskWithout = (memory: Memory): Files => ({
  ...DISK,
  list(folder) {
    const names = DISK.list(folder);
    const forms = untouchedIn(folder, memory).map(({ name }) => name);
    return names.filter((name) => !forms.includes(name));
  },
});

interface EntryPlan {
  /** What to tell the secretary. */
  readonly message: string;
  /** What to remember. */
  readonly forms?: Pick<Memory, 'entry' | 'formerEntry'>;
  readonly write?: () => Promise<void>;
}

export async function planEntry(
  history: LoadedHistory,
  season: Season,
  memory: Memory,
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
  const ours = () => untouchedIn(folder, memory).filter((form) => form.name.startsWith(stem));
  const isOurs = () => ours().some((form) => form.name === name);
  if (history.hasFiles(next) || (existsSync(path) && !isOurs()))
    return { message: `The file for week ${next.number} is there already.` };

  const bytes = bytesOf(await (await FORMATS[league.entry].load()).write(entryReport(season, next), options));
  const digest = digestOf(bytes);
  async function write(): Promise<void> {
    try {
      mkdirSync(dirname(path), { recursive: true });
      // Somebody may have typed in it while the site was being made.
      if (!existsSync(path) || (isOurs() && !isAsWritten(path, digest))) await writeOutput(path, [bytes]);
      for (const form of ours()) if (form.name !== name) rmSync(join(folder, form.name));
    } catch (error) {
      throw fileError(`write ${path}`, error);
    }
  }
  return {
    message: `Type the scores of week ${next.number} into ${path}.`,
    forms: { entry: { name, digest }, formerEntry: ours().find((form) => form.digest !== digest) },
    write,
  };
}
