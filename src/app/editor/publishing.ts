// The two commands that publish. `publish` has guards of its own, and a league's file keeps only the site's records.
import { UsageError } from '../../errors.js';
import { filesInMemory } from '../../league/files.js';
import { LEAGUE_FILE } from '../../league/init/template.js';
import { joinBytes } from '../../write/writer.js';
import { MEMORY_FILE } from '../memory.js';
import type { Shell } from '../outcome.js';
import { publish, type PublishRequest } from '../publish.js';
import { drawNextRound } from './draws.js';
import { newLeague } from './new-league.js';
import { errorsIn, inFewWords, pageProblemsOf } from './page-problems.js';
import { siteIn, withMemory, withoutPages } from './records.js';
import { type Applied, Transaction, WouldAddErrors } from './transaction.js';
import {
  digestOfFiles,
  type Folder,
  folderOf,
  type LeagueWork,
  type StartWork,
  withFiles,
  withSettings,
} from './work.js';

export type PublishWeek = Pick<PublishRequest, 'week' | 'takeBack' | 'afresh'>;

const NO_SCORECARD = { page: '', worker: '' };

/** Into the site that the folder has. */
export const outcomeOfPublishing = (request: Folder & Partial<PublishRequest>, shell: Shell) =>
  publish(
    { scorecard: NO_SCORECARD, ...request, site: siteIn(request.files) },
    filesInMemory(request.files),
    shell,
  );

export async function publishWeek(before: LeagueWork, given: PublishWeek, shell: Shell): Promise<Applied> {
  const { week, takeBack, afresh } = given;
  const on = new Transaction(before);
  await drawNextRound(on);
  const { findings, siteFiles, form } = await outcomeOfPublishing(
    { ...folderOf(on.work), week, takeBack, afresh },
    { ...shell, onProgress: undefined },
  );
  const all = [...(siteFiles ?? [])];
  const memory = await all.find(({ path }) => path === MEMORY_FILE)?.content();
  if (!memory) throw new WouldAddErrors(errorsIn(pageProblemsOf(findings, 'league')));

  on.put(withoutPages(before.files));
  on.put(withMemory(siteIn(before.files), joinBytes(memory), before.files));
  // The desk needs no form to type into, but one that the command has left must not go stale.
  if (form && form.replaces.length > 0) {
    on.put(form.replaces.filter(({ path }) => path !== form.path).map(({ path }) => [path, undefined]));
    on.put([[form.path, form.bytes]]);
  }
  const step = {
    label: `finishing week ${week}`,
    shownAt: { tab: 'Week', week },
    hasPublished: true,
  } as const;
  return { work: on.work, step, questions: on.questions, siteNames: all.map(({ path }) => path) };
}

/** It is published at once, so that a later change to what its first sheets say is noticed. */
export async function startLeague(start: StartWork, shell: Shell): Promise<Applied> {
  const { answers, file } = start.settings;
  if (!answers.roster?.trim() && !file) throw new UsageError('give the teams and bowlers first');
  const { files, refusal, ofBowlers, problems } = await newLeague(start);
  if (!files) throw new UsageError(refusal ?? inFewWords(errorsIn([...ofBowlers, ...problems])));
  const league = withFiles<LeagueWork>(
    { files: new Map(), settings: { kind: 'league', file: LEAGUE_FILE } },
    files,
  );
  const { work } = await publishWeek(
    withSettings(league, { origin: digestOfFiles(league.files) }),
    {},
    shell,
  );
  return { work, step: { label: 'starting the league', shownAt: { tab: 'Sheets' } }, questions: [] };
}
