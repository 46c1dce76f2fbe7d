// What `publish` keeps in the site's folder for its next run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { parseJson } from '../../json.js';
import { publishedPointsSchema } from '../../league/published.js';
import { fileError } from '../terminal.js';

export const MEMORY_FILE = 'tenpin-published.json';

const memorySchema = z.object({
  version: z.literal(1),
  points: publishedPointsSchema,
  /** The form that it wrote, by its name in the results folder. */
  entry: z.optional(z.object({ name: z.string(), digest: z.string() })),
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
