// What lies on the desk: files, and settings that are plain JSON. All that a screen shows is worked out from these.
import * as z from 'zod/mini';
import { digestOf } from '../../digest.js';
import type { Content, Contents } from '../../league/files.js';
import { placeSchema } from '../../match/places.js';
import { HANDICAP_SPANS } from '../../read/table/headings.js';
import { SEPARATORS_IN_ORDER } from '../../read/text/rows.js';
import { RANKINGS } from '../../scoreboard/options.js';
import { SCORING_SYSTEMS } from '../../scoring/rack.js';
import { joinBytes, PAPERS } from '../../write/writer.js';

const texts = z.record(z.string(), z.string());
const text = z.optional(z.string());
const number = z.optional(z.number());
const flag = z.optional(z.boolean());
const paper = z.optional(z.enum(PAPERS));

/** Release 1.2.0 kept these for all files together. They move to each file with the first command. */
export const sharedReadingSchema = z.object({
  columns: z.optional(texts),
  handicapFor: z.optional(z.enum(HANDICAP_SPANS)),
  player: text,
});

/** How the lines of a text or of one worksheet are read, and what has been done to them. */
const ofLinesSchema = z.extend(sharedReadingSchema, {
  separator: z.optional(z.enum(SEPARATORS_IN_ORDER)),
  headerRow: number,
  dropFractions: flag,
  confirmed: z.optional(z.readonly(z.array(z.string()))),
  /** Its headings are read as they were the last time. */
  isRecalled: flag,
  leaveOut: z.optional(z.readonly(z.array(z.number()))),
  /** The lines that were put in and taken out, as rows.ts notes them. */
  lineMoves: z.optional(z.readonly(z.array(z.number()))),
  /** Only of a worksheet that has been changed: the cells that were typed, each after its row and its column. */
  corrected: z.optional(z.readonly(z.array(z.tuple([z.number(), z.number(), z.string()])))),
});

const readingSchema = z.extend(ofLinesSchema, {
  encoding: text,
  sheet: z.optional(z.union([z.string(), z.number()])),
  /** By their names. */
  ofOtherSheets: z.optional(z.record(z.string(), ofLinesSchema)),
});

/** One for each file. The reader's guess fills it in, and after that only a person changes it. */
export type TableReading = z.infer<typeof readingSchema>;

const tableSettings = z.object({
  kind: z.literal('table'),
  options: z.extend(sharedReadingSchema, {
    partial: flag,
    squadPerFile: flag,
    scoring: z.optional(z.enum(SCORING_SYSTEMS)),
    title: text,
    rankBy: z.optional(z.enum(RANKINGS)),
    handicap: number,
    basis: number,
    best: number,
    cut: number,
    stats: flag,
    wall: flag,
    paper,
  }),
  /** By a file's name. */
  ofFiles: z.record(z.string(), readingSchema),
});

const leagueSettings = z.object({
  kind: z.literal('league'),
  file: z.string(),
  encoding: text,
  /** The digest of the files that it was opened or started with. Another league or season has another. */
  origin: text,
  /** Only a copy of release 1.2.0 has these three. They move into its files when it is opened. */
  paper,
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

export type LeagueWork = WorkOf<'league'>;
export type StartWork = WorkOf<'start'>;
export type TableWork = WorkOf<'table'>;
export type TableOptions = TableWork['settings']['options'];

export const isOf = <Kind extends Settings['kind']>(
  kind: Kind,
  work: Work | undefined,
): work is WorkOf<Kind> => work?.settings.kind === kind;

/** A league's files. */
export interface Folder {
  /** The league file. */
  readonly file: string;
  readonly files: Contents;
  readonly encoding?: string;
}

export const folderOf = ({ files, settings: { file, encoding } }: LeagueWork): Folder => ({
  files,
  file,
  encoding,
});

const areSameSettings = (one: Settings, other: Settings): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Like `withFiles`, it gives back the very same work if nothing differs. */
export function withSettings<Some extends Work>(work: Some, changed: Partial<Some['settings']>): Some {
  const settings = { ...work.settings, ...changed };
  return areSameSettings(settings, work.settings) ? work : { ...work, settings };
}

export const asBytes = (content: string | Uint8Array): Uint8Array =>
  typeof content === 'string' ? joinBytes([content]) : content;

/** Of what tenpin wrote itself, which is always UTF-8. */
export const asText = (content: Content = ''): string => new TextDecoder().decode(asBytes(content));

export function isSameContent(one: Content | undefined, other: Content | undefined): boolean {
  if (one === other || one === undefined || other === undefined) return one === other;
  const [bytes = [], others = []] = [one, other].map(asBytes);
  return bytes.length === others.length && bytes.every((byte, at) => byte === others[at]);
}

/** A file with no content is taken out. */
export function withFiles<Some extends Work>(
  work: Some,
  changed: Iterable<readonly [string, string | Uint8Array | undefined]>,
): Some {
  const differing = [...changed].filter(([path, content]) => !isSameContent(content, work.files.get(path)));
  if (differing.length === 0) return work;
  const files = new Map(work.files);
  for (const [path, content] of differing) {
    if (content === undefined) files.delete(path);
    else files.set(path, asBytes(content));
  }
  return { ...work, files };
}

/** `after`, made of the parts of `before` wherever the two are the same. If all are, it is `before` itself. */
export function sharingWith(before: Work, after: Work): Work {
  const paths = new Set([...before.files.keys(), ...after.files.keys()]);
  const work = withFiles(
    before,
    Array.from(paths, (path) => [path, after.files.get(path)]),
  );
  return areSameSettings(work.settings, after.settings)
    ? work
    : { files: work.files, settings: after.settings };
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

/** Of the files, and of the corrections that lie over a workbook. */
export function digestOfContents({ files, settings }: Work): string {
  const readings = settings.kind === 'table' ? Object.values(settings.ofFiles) : [];
  const corrections = readings.flatMap(({ corrected, lineMoves }) =>
    corrected ? JSON.stringify([corrected, lineMoves]) : [],
  );
  return digestOfFiles(files) + corrections.join();
}
