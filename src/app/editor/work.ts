// What lies on the desk: files, and settings that are plain JSON. All that a screen shows is worked out from these.
import * as z from 'zod/mini';
import { digestOf } from '../../digest.js';
import { placeSchema } from '../../match/places.js';
import { HANDICAP_SPANS } from '../../read/table/headings.js';
import { RANKINGS } from '../../scoreboard/options.js';
import { SCORING_SYSTEMS } from '../../scoring/rack.js';
import { joinBytes, PAPERS } from '../../write/writer.js';

const texts = z.record(z.string(), z.string());
const text = z.optional(z.string());
const number = z.optional(z.number());
const flag = z.optional(z.boolean());
const paper = z.optional(z.enum(PAPERS));

export const readingSchema = z.object({
  columns: z.optional(texts),
  handicapFor: z.optional(z.enum(HANDICAP_SPANS)),
});

const tableSettings = z.object({
  kind: z.literal('table'),
  options: z.extend(readingSchema, {
    player: text,
    partial: flag,
    scoring: z.optional(z.enum(SCORING_SYSTEMS)),
    title: text,
    rankBy: z.optional(z.enum(RANKINGS)),
    handicap: number,
    basis: number,
    stats: flag,
    wall: flag,
    paper,
  }),
  /** By a file's name. */
  ofFiles: z.record(
    z.string(),
    z.object({
      encoding: text,
      sheet: z.optional(z.union([z.string(), z.number()])),
      headerRow: number,
      leaveOut: z.optional(z.readonly(z.array(z.number()))),
    }),
  ),
  /** Its headings are read as they were the last time. */
  isRecalled: flag,
});

const leagueSettings = z.object({
  kind: z.literal('league'),
  file: z.string(),
  encoding: text,
  paper,
  /** Only a copy of release 1.2.0 has these two. They move into its files when it is opened. */
  places: z.optional(z.record(z.string(), z.array(placeSchema))),
  checks: z.optional(texts),
  /** Rules that are typed, and not yet changed. */
  answers: z.optional(texts),
});

/** A league that is being set up. Its files are last season's, if it has that `file`. */
const startSettings = z.object({
  kind: z.literal('start'),
  answers: texts,
  columns: z.optional(texts),
  file: text,
  encoding: text,
});

export const settingsSchema = z.union([tableSettings, leagueSettings, startSettings]);
export const workSchema = z.object({
  files: z.map(z.string(), z.instanceof(Uint8Array)),
  settings: settingsSchema,
});

export type FileMap = ReadonlyMap<string, Uint8Array>;
type Settings = z.infer<typeof settingsSchema>;

export interface Work {
  readonly files: FileMap;
  readonly settings: Settings;
}

export interface WorkOf<Kind extends Settings['kind']> extends Work {
  readonly settings: Extract<Settings, { kind: Kind }>;
}

export const isOf = <Kind extends Settings['kind']>(
  kind: Kind,
  work: Work | undefined,
): work is WorkOf<Kind> => work?.settings.kind === kind;

export const withSettings = <Some extends Work>(work: Some, settings: Partial<Some['settings']>): Some => ({
  ...work,
  settings: { ...work.settings, ...settings },
});

export const asBytes = (content: string | Uint8Array): Uint8Array =>
  typeof content === 'string' ? joinBytes([content]) : content;

/** A file with no content is taken out. */
export function withFiles<Some extends Work>(
  work: Some,
  changed: Iterable<readonly [string, string | Uint8Array | undefined]>,
): Some {
  const files = new Map(work.files);
  for (const [path, content] of changed) {
    if (content === undefined) files.delete(path);
    else files.set(path, asBytes(content));
  }
  return { ...work, files };
}

const digests = new WeakMap<Uint8Array, string>();

/** Tells whether two folders are the same. It is asked after each key, and so each file's part is kept. */
export function digestOfFiles(files: FileMap): string {
  const lines = Array.from(files, ([path, bytes]) => {
    const digest = digests.get(bytes) ?? digestOf(bytes);
    digests.set(bytes, digest);
    return `${digest} ${path}`;
  });
  return digestOf(lines.sort().join('\n'));
}
