// A change to a league: the new contents of its files, or else the problems that it would cause.
import { isFault } from '../errors.js';
import type { Change } from '../league/edit/draft.js';
import { textsAfter } from '../league/edit/index.js';
import { type Contents, type Files, filesInMemory } from '../league/files.js';
import { readLeague } from '../league/file/index.js';
import { Problems } from '../problems.js';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import { inPlaceOf } from './fixes.js';
import { type LeagueRequest, load } from './league.js';
import type { Outcome } from './outcome.js';

/** Errors in results that were there before do not stop a change, which may be the first step to mending them. */
export async function changeLeague(
  change: Change,
  request: LeagueRequest,
  files: Files,
): Promise<Outcome<{ contents: Contents }>> {
  const { file, encoding } = request;
  const before = new Problems();
  const texts = await textsAfter(change, request, files, before);
  if (isFault(texts)) return { findings: before.findings() };
  const contents = new Map(
    Array.from(texts, ([path, text]) => [path, inPlaceOf(files.read(path, MAX_INPUT_BYTES), text, encoding)]),
  );
  const changed = filesInMemory(contents, files);
  const { history, problems } = await load(request, changed);
  const findings = problems.findings();
  if (history) return { findings, contents };
  const isStillALeague = !isFault(await readLeague(file, changed, new Problems(), encoding));
  const hadErrors = isStillALeague && !(await load(request, files)).history;
  return hadErrors ? { findings, contents } : { findings };
}
