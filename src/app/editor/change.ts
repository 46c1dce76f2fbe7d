// A change to a league: the new contents of its files, or else the problems that it would cause.
import { isFault } from '../../errors.js';
import * as calendar from '../../league/edit/calendar.js';
import { setSchedule } from '../../league/edit/schedule.js';
import * as dates from '../../league/edit/dates.js';
import * as weekList from '../../league/edit/week-list.js';
import type { Change } from '../../league/edit/draft.js';
import { textsAfter } from '../../league/edit/index.js';
import * as members from '../../league/edit/members.js';
import * as rules from '../../league/edit/rules.js';
import { type Contents, type Files, filesInMemory } from '../../league/files.js';
import { readLeague } from '../../league/file/index.js';
import { Problems } from '../../problems.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { inPlaceOf, type Source } from '../../read/text/source.js';
import { type LeagueRequest, load } from '../league.js';
import type { Outcome } from '../outcome.js';

const CHANGES = { ...calendar, ...dates, setSchedule, ...weekList, ...members, ...rules };
type Changes = typeof CHANGES;

/** A change as plain data, which a page can send to its worker: its name, then its arguments. */
export type ChangeCall = { [Name in keyof Changes]: [Name, ...Parameters<Changes[Name]>] }[keyof Changes];

export const changeOf = ([name, ...given]: ChangeCall): Change =>
  (CHANGES[name] as (...all: unknown[]) => Change)(...given);

export interface ChangeRequest extends LeagueRequest {
  /** Scores are yet to be typed for it, as for a make-up. */
  readonly awaitsScores?: boolean;
}

/** The latest week may have gaps, as when a bowler joins from it. Those in an earlier one are errors. */
async function loadChanged(request: ChangeRequest, files: Files) {
  const loaded = await load({ ...request, countsUpTo: 0 }, files);
  const { waiting, begun = [] } = loaded.history ?? {};
  const holdsUpOthers = waiting && begun.some(({ number }) => number > waiting.number);
  return holdsUpOthers ? load({ ...request, countsUpTo: waiting.number }, files) : loaded;
}

/**
 * Each change finds the league as the one before has left it. Errors in results that were there before do not stop
 * them, since they may be the first step to mending those.
 */
export async function changeLeague(
  changes: readonly Change[],
  request: ChangeRequest,
  files: Files,
): Promise<Outcome<{ contents: Contents }>> {
  const { file, encoding } = request;
  const contents = new Map<string, Source['content']>();
  for (const change of changes) {
    const before = new Problems();
    const texts = await textsAfter(change, request, filesInMemory(contents, files), before);
    if (isFault(texts)) return { findings: before.findings() };
    for (const [path, text] of texts)
      contents.set(path, inPlaceOf(files.read(path, MAX_INPUT_BYTES), text, encoding));
  }
  const changed = filesInMemory(contents, files);
  const { history, problems } = await loadChanged(request, changed);
  const findings = problems.findings();
  if (history) return { findings, contents };
  const isStillALeague = !isFault(await readLeague(file, changed, new Problems(), encoding));
  const mayHaveErrors =
    isStillALeague && (request.awaitsScores ?? !(await loadChanged(request, files)).history);
  return mayHaveErrors ? { findings, contents } : { findings };
}
