// What `publish` keeps in a site for its next run: what it published, and which form it wrote.
import { join } from 'pathe';
import * as z from 'zod/mini';
import { isFault, UsageError } from '../errors.js';
import { type Files, hasFile } from '../league/files.js';
import { correctedSchema, correctionsAfter } from '../league/published/corrections.js';
import {
  NOTHING_PUBLISHED,
  type Published,
  publishedSchema,
  recordsToCompare,
} from '../league/published/record.js';
import type { Season } from '../league/season.js';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import { decode } from '../read/text/source.js';
import { parseJson } from '../text.js';

export const MEMORY_FILE = 'tenpin-published.json';

/** A form that it wrote, by its name in the results folder. Any other name could lead out of that folder. */
const formSchema = z.object({
  name: z.string().check(z.regex(/^week-\d+\.(?:csv|xlsx)$/)),
  digest: z.string(),
});

export type Form = z.output<typeof formSchema>;

const memorySchema = z.extend(publishedSchema, {
  version: z.literal(1),
  corrected: z.catch(z.optional(correctedSchema), undefined),
  entry: z.catch(z.optional(formSchema), undefined),
  /** The one that `entry` replaces, which is still there if the run was killed before it could. */
  formerEntry: z.catch(z.optional(formSchema), undefined),
});

export type Memory = z.output<typeof memorySchema>;

/** Publishing a week again takes no later one off the site. */
export const lastToPublish = (week: number, { points }: Published): number =>
  Math.max(week, ...points.map((each) => each.week));

/** What the site would say was corrected, if it were published now. The standings of an earlier week say nothing. */
export function correctionsIn(memory: Memory, season: Season): string[] {
  const { league, number } = season;
  if (lastToPublish(number, memory) > number) return [];
  return correctionsAfter(number, recordsToCompare(memory, season), memory.corrected, league).lines;
}

/** A site that has none, such as a new one, has published nothing. */
export function readMemory(site: string, files: Files): Memory {
  const path = join(site, MEMORY_FILE);
  if (!hasFile(files, path)) return { version: 1, ...NOTHING_PUBLISHED };
  const text = decode(files.read(path, MAX_INPUT_BYTES));
  const memory = isFault(text) ? undefined : parseJson(memorySchema, text);
  if (memory) return memory;
  throw new UsageError(
    `cannot tell what was published: ${path} is damaged, or from a newer tenpin. To publish without it, move it away`,
  );
}

export const memoryText = (memory: Memory): string => `${JSON.stringify(memory)}\n`;
