// The jobs for a league. Each that changes it gives the files that differ, and the page puts those into its copy.
import { zipSync } from 'fflate';
import { dirname, join } from 'pathe';
import { type ChangeCall, changeLeague, changeOf } from '../../../app/editor/change.js';
import { leagueFilesAfter } from '../../../app/editor/fixes.js';
import { type IncomingRequest, reviewScores } from '../../../app/editor/incoming-scores.js';
import { type KeptInSettings, movedIntoFiles } from '../../../app/editor/kept-in-settings.js';
import { leagueSheet, type LeagueSheetRequest } from '../../../app/league.js';
import { leagueViewOf, type ViewRequest } from '../../../app/editor/league-view.js';
import { MEMORY_FILE } from '../../../app/memory.js';
import { RECORD, recordedIn, recordText } from '../../../app/site-folder.js';
import { newLeague, type NewLeagueRequest } from '../../../app/editor/new-league.js';
import { leagueIn, type WeekRequest } from '../../../app/editor/open-week.js';
import type { Shell } from '../../../app/outcome.js';
import { type PageProblem, pageProblemsOf } from '../../../app/editor/page-problems.js';
import { publish, type PublishRequest } from '../../../app/publish.js';
import { filesAfterEdits, type WeekEdit } from '../../../app/editor/week-edits.js';
import { digestOf } from '../../../digest.js';
import { UsageError } from '../../../errors.js';
import { pathAside } from '../../../league/edit/week-files.js';
import {
  type ChangedFiles,
  type Contents,
  contentsAfter,
  filesInMemory,
  locate,
} from '../../../league/files.js';
import { unpackLeague, leagueFolderOf } from '../../../league/packed.js';
import { MAX_INPUT_BYTES } from '../../../read/limits.js';
import type { Source } from '../../../read/text/source.js';
import type { Edit } from '../../../remedies.js';
import { joinBytes, type Paper } from '../../../write/writer.js';

export interface Folder {
  /** The league file. */
  readonly file: string;
  readonly files: Contents;
  readonly encoding?: string;
  readonly paper?: Paper;
}

export interface Changed {
  readonly problems: readonly PageProblem[];
  /** None if the change is refused. */
  readonly changed?: ChangedFiles;
  /** The published figures that would then differ. */
  readonly moves?: readonly string[];
}

const USUAL_SITE = 'site';

/** Where the command has published it before, if it has. */
function siteIn({ files }: Folder): string {
  const sites = [...files.keys()].filter((path) => path.endsWith(`/${MEMORY_FILE}`)).map(dirname);
  return sites.includes(USUAL_SITE) ? USUAL_SITE : (sites[0] ?? USUAL_SITE);
}

export const viewLeague = (request: Folder & Pick<ViewRequest, 'week' | 'isToFinish'>, shell: Shell) =>
  leagueViewOf({ ...request, site: siteIn(request) }, filesInMemory(request.files), shell.onProgress);

async function withMoves(folder: Folder, changed: ChangedFiles, shell: Shell): Promise<Changed> {
  const { moves } = await viewLeague({ ...folder, files: contentsAfter(folder.files, changed) }, shell);
  const before = moves.length > 0 ? (await viewLeague(folder, shell)).moves : [];
  return { problems: [], changed, moves: moves.filter((move) => !before.includes(move)) };
}

export interface ChangeOfFolder {
  readonly calls: readonly ChangeCall[];
  readonly awaitsScores?: boolean;
  /** Files that come with it. */
  readonly along?: Contents;
  /** What is then done to the scores and lineups of a week. */
  readonly inWeek?: Pick<WeekRequest, 'week' | 'pairs'> & { readonly edits: readonly WeekEdit[] };
}

export async function change(request: Folder & ChangeOfFolder, shell: Shell): Promise<Changed> {
  const { calls, inWeek, along = new Map<string, string>() } = request;
  const files = contentsAfter(request.files, along);
  const { findings, contents } = await changeLeague(calls.map(changeOf), request, filesInMemory(files));
  if (!contents)
    return { problems: pageProblemsOf(findings, 'league').filter(({ severity }) => severity === 'error') };
  const ofWeek =
    inWeek &&
    (await filesAfterEdits(inWeek.edits, { ...request, ...inWeek }, contentsAfter(files, contents)));
  return withMoves(request, new Map([...along, ...contents, ...(ofWeek ?? [])]), shell);
}

export async function fixLeague(request: Folder & { readonly edits: readonly Edit[] }, shell: Shell) {
  const { file, edits } = request;
  const files = filesInMemory(request.files);
  const league = await leagueIn(request, request.files).catch(() => undefined);
  const { roster, columns, sheet } = league ?? {};
  // The corrected copy has the one worksheet, which could not be found by a number.
  const canBeReplaced = (path: string) =>
    league && path !== locate(file, roster?.path ?? '') && !(Number(sheet) > 1);
  const asideOf = (path: string) =>
    canBeReplaced(path) ? pathAside(file, path, files, new Map()) : undefined;
  const read = (path: string) => files.read(path, MAX_INPUT_BYTES);
  return withMoves(request, await leagueFilesAfter(edits, request, read, { columns, sheet }, asideOf), shell);
}

export const reviewIncoming = async (request: Folder & IncomingRequest) => {
  const { tables, changed } = await reviewScores(request, request.files);
  return { tables, isReady: changed !== undefined };
};

export async function addIncoming(request: Folder & IncomingRequest, shell: Shell): Promise<Changed> {
  const { changed } = await reviewScores(request, request.files);
  if (!changed) throw new UsageError('the week has changed, and these scores cannot be added as they are');
  const { file, files, encoding } = request;
  return withMoves({ file, files, encoding }, changed, shell);
}

export const moveIntoFiles = (request: Folder & KeptInSettings) =>
  movedIntoFiles(request, request, request.files);

export async function sheetOfLeague(request: Folder & LeagueSheetRequest, shell: Shell) {
  const { content } = await leagueSheet(request, filesInMemory(request.files), shell);
  if (!content)
    throw new UsageError('there is no such sheet while a week up to this one is unfinished or has an error');
  return joinBytes(await content());
}

type Publishing = Folder & Pick<PublishRequest, 'week' | 'takeBack' | 'afresh'>;

const NO_SCORECARD = { page: '', worker: '' };

/** A league's file keeps the site's records, and not its pages, which can always be made again. */
export async function publishRecords(
  request: Publishing,
  shell: Shell,
): Promise<Changed & { readonly names?: string[] }> {
  const site = siteIn(request);
  const quiet = { ...shell, onProgress: undefined };
  const { findings, siteFiles, form } = await publish(
    { ...request, site, scorecard: NO_SCORECARD },
    filesInMemory(request.files),
    quiet,
  );
  const problems = pageProblemsOf(findings, 'league');
  const all = [...(siteFiles ?? [])];
  const memory = await all.find(({ path }) => path === MEMORY_FILE)?.content();
  if (!memory) return { problems };

  const bytes = joinBytes(memory);
  const record = new TextDecoder().decode(joinBytes([request.files.get(join(site, RECORD)) ?? '']));
  const ofOthers = recordedIn(record).filter(([name]) => name !== MEMORY_FILE);
  const changed = new Map<string, Source['content'] | undefined>([
    [join(site, MEMORY_FILE), bytes],
    [join(site, RECORD), recordText([...ofOthers, [MEMORY_FILE, digestOf(bytes)]])],
  ]);
  // The desk needs no form to type into, but one that the command has left must not go stale.
  for (const { path } of form?.replaces ?? []) changed.set(path, undefined);
  if (form && form.replaces.length > 0) changed.set(form.path, form.bytes);
  return { problems, changed, names: all.map(({ path }) => path) };
}

/** The whole site, or only the file of that name. */
export async function siteOfLeague(
  request: Folder & Pick<PublishRequest, 'week' | 'scorecard'> & { readonly only?: string },
  shell: Shell,
) {
  const { siteFiles } = await publish(
    { ...request, site: siteIn(request) },
    filesInMemory(request.files),
    shell,
  );
  if (!siteFiles) throw new UsageError('the league has changed. Finish the week again');
  const site = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const { path, content } of siteFiles)
    if (path === (request.only ?? path)) site.set(path, joinBytes(await content()));
  return site;
}

export const zip = (files: ReadonlyMap<string, Uint8Array>) =>
  new Uint8Array(zipSync(Object.fromEntries(files)));

export const unpack = ({ name, bytes }: { readonly name: string; readonly bytes: Uint8Array }) =>
  unpackLeague(bytes, name);

export const findLeague = ({
  name,
  files,
}: {
  readonly name: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
}) => leagueFolderOf(files, name);

export const startLeague = (request: NewLeagueRequest) => newLeague(request);
