// The sheets and the site that a league gives. None of these changes it.
import { join } from 'pathe';
import { digestOf, isAsWritten } from '../../digest.js';
import { UsageError } from '../../errors.js';
import { type Contents, filesInMemory } from '../../league/files.js';
import { asSentence } from '../../text.js';
import { joinBytes } from '../../write/writer.js';
import { leagueSheet, type LeagueSheetRequest } from '../league.js';
import { MEMORY_FILE } from '../memory.js';
import type { Shell } from '../outcome.js';
import type { PublishRequest } from '../publish.js';
import { RECORD, replacementIn } from '../site-folder.js';
import { memoryIfAny } from './loaded.js';
import { errorsIn, pageProblemsOf } from './page-problems.js';
import { outcomeOfPublishing } from './publishing.js';
import { siteIn } from './records.js';
import { asText, type Folder } from './work.js';

export async function sheetOfLeague(request: Folder & LeagueSheetRequest, shell: Shell) {
  const { content, findings } = await leagueSheet(
    { ...request, memory: memoryIfAny(request) },
    filesInMemory(request.files),
    shell,
  );
  if (!content) {
    // A make-up counts the weeks up to its day, so the cause may lie in a later week than the sheet's.
    const errors = errorsIn(pageProblemsOf(findings, 'league'));
    const causes = errors.slice(0, 1).map(({ message }) => asSentence(message));
    throw new UsageError(`there is no such sheet until this is put right. ${causes.join()}`);
  }
  return joinBytes(await content());
}

type SiteRequest = Folder & Partial<Pick<PublishRequest, 'week' | 'scorecard'>>;

/** The whole site, or only the file of that name. */
export async function siteOfLeague(request: SiteRequest & { readonly only?: string }, shell: Shell) {
  const { siteFiles } = await outcomeOfPublishing(request, shell);
  if (!siteFiles) throw new UsageError('the league has changed. Finish the week again');
  const site = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const { path, content } of siteFiles)
    if (path === (request.only ?? path)) site.set(path, joinBytes(await content()));
  return site;
}

/** A folder on a disk. */
export interface Destination {
  readonly name: string;
  /** Of all that it holds. */
  readonly names: readonly string[];
  /** Its record, and the files that it lists. */
  readonly files: Contents;
}

/** The site, what it replaces in that folder, and what `publish` would say is lost of the site that is there. */
export async function siteForFolder(
  { into, ...request }: SiteRequest & { readonly into: Destination },
  shell: Shell,
) {
  const site = await siteOfLeague(request, shell);
  const folder = {
    name: into.name,
    record: asText(into.files.get(RECORD)),
    has: (name: string) => into.names.includes(name),
    isAsWritten: (name: string, digest: string) =>
      into.files.has(name) && isAsWritten(into.files.get(name) ?? '', digest),
  };
  const replacement = replacementIn(
    folder,
    new Map(Array.from(site, ([name, bytes]) => [name, digestOf(bytes)])),
  );
  const theirs = into.files.get(MEMORY_FILE);
  const overTheirs = theirs && new Map(request.files).set(join(siteIn(request.files), MEMORY_FILE), theirs);
  const outcome = overTheirs
    ? await outcomeOfPublishing({ ...request, files: overTheirs }, shell)
    : undefined;
  const losses = outcome
    ? errorsIn(pageProblemsOf(outcome.findings, 'league')).map(({ message }) => message)
    : [];
  return { site, losses, ...replacement };
}
