// What `publish` keeps in the site's folder for its next run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { publishedPointsSchema } from '../../league/publishing.js';
import { parseJson } from '../../text.js';
import { fileError } from '../terminal.js';

export const MEMORY_FILE = 'tenpin-published.json';

/** A form that it wrote, by its name in the results folder. Any other name could lead out of that folder. */
const formSchema = z.object({
  name: z.string().check(z.regex(/^week-\d+\.(?:csv|xlsx)$/)),
  digest: z.string(),
});

export type Form = z.output<typeof formSchema>;

const memorySchema = z.object({
  version: z.literal(1),
  points: publishedPointsSchema,
  entry: z.catch(z.optional(formSchema), undefined),
  /** The one that `entry` replaces, which is still there if the run was killed before it could. */
  formerEntry: z.catch(z.optional(formSchema), undefined),
});

export type Memory = z.output<typeof memorySchema>;

/** A site that has none, such as a new one, has published nothing. */
export function readMemory(folder: string): Memory {
  const path = join(folder, MEMORY_FILE);
  try {
    return (
      (existsSync(path) ? parseJson(memorySchema, readFileSync(path, 'utf8')) : undefined) ?? {
        version: 1,
        points: [],
      }
    );
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
}
