// A week that is being typed, read from a league's files. A page does this after each key, so it reads no other week.
import { isFault } from '../../errors.js';
import type { NewMatch } from '../../league/edit/calendar.js';
import { teamCalled, weekOf } from '../../league/edit/draft.js';
import { readLeague } from '../../league/file/index.js';
import { type Content, type Contents, type Files, filesInMemory } from '../../league/files.js';
import type { League } from '../../league/model.js';
import { isUnpaired, pairedAs } from '../../league/results/position.js';
import { readWeekInProgress, type WeekInProgress } from '../../league/week-in-progress.js';
import { Problems } from '../../problems.js';
import { errorsIn, pageProblemsOf } from './page-problems.js';
import { WouldAddErrors } from './transaction.js';
import { isSameContent } from './work.js';

export interface WhichWeek {
  readonly week: number;
  /** Who meets whom, for a position round that the league file does not pair. Only the whole season shows that. */
  readonly pairs?: readonly NewMatch[];
}

export interface WeekRequest extends WhichWeek {
  /** The league file. */
  readonly file: string;
  readonly encoding?: string;
}

/** The league that was read last, and the files that it was made of. A long one takes longer to read than a key may. */
let last: { league: League; encoding?: string; madeOf: Map<string, Content | undefined> } | undefined;

export async function leagueIn(
  { file, encoding }: Pick<WeekRequest, 'file' | 'encoding'>,
  contents: Contents,
): Promise<League> {
  const isSame = last?.league.file === file && last.encoding === encoding;
  if (
    last &&
    isSame &&
    [...last.madeOf].every(([path, content]) => content && isSameContent(contents.get(path), content))
  )
    return last.league;
  const files = filesInMemory(contents);
  const madeOf = new Map<string, Content | undefined>();
  const read: Files['read'] = (path, ...more) => {
    madeOf.set(path, contents.get(path));
    return files.read(path, ...more);
  };
  const problems = new Problems();
  const league = await readLeague(file, { ...files, read }, problems, encoding);
  if (isFault(league)) throw new WouldAddErrors(errorsIn(pageProblemsOf(problems.findings(), 'league')));
  last = { league, encoding, madeOf };
  return league;
}

export async function openWeek(request: WeekRequest, contents: Contents): Promise<WeekInProgress> {
  const { encoding, pairs = [] } = request;
  const files = filesInMemory(contents);
  const league = await leagueIn(request, contents);
  const week = weekOf(league, request.week);
  const pairings = () =>
    pairs.map(({ lanes, teams }) => ({ lanes, teams: teams.map((name) => teamCalled(league, name)) }));
  const paired = isUnpaired(week) ? { ...week, matches: pairedAs(league, week, pairings()) } : week;
  return readWeekInProgress(paired, { league, files, encoding });
}
