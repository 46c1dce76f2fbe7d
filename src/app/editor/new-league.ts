// A new league from the answers of a form: `init`, and then a change for whatever `init` does not ask.
import { isFault, UsageError } from '../../errors.js';
import type { Change } from '../../league/edit/draft.js';
import { setTeam } from '../../league/edit/members.js';
import { setKeys } from '../../league/edit/rules.js';
import { readLeague } from '../../league/file/index.js';
import { type Contents, contentsAfter, filesInMemory } from '../../league/files.js';
import { LEAGUE_FILE } from '../../league/init/template.js';
import { type League, MOST_IN_A_LINEUP } from '../../league/model.js';
import { withoutUndefined } from '../../lists.js';
import { Problems } from '../../problems.js';
import { nameKey } from '../../read/names.js';
import { asSentence, capitalised } from '../../text.js';
import { init, type InitRequest } from '../init.js';
import { filesOf } from './change.js';
import { type GivenRoster, givenRosterOf, rosterFileOf } from './given-roster.js';
import { load } from './loaded.js';
import { scheduleAnswersOf, scheduleOf, weeksAnswered } from './new-schedule.js';
import { leagueIn } from './open-week.js';
import { errorsIn, type PageProblem, pageProblemsOf } from './page-problems.js';
import {
  type Answers,
  answersOf,
  CARRIED_KEYS,
  carriedAnswer,
  changedKeys,
  seasonKeysOf,
  valueOf,
  weeklyKeysOf,
} from './rule-answers.js';
import { USUAL_WEEKS } from './start-form.js';
import { WouldAddErrors } from './transaction.js';
import { numberIn } from './typed-numbers.js';
import type { StartWork } from './work.js';

/** As much as the answers make so far. */
export interface NewLeagueView {
  readonly roster?: GivenRoster;
  /** Those of the roster, or of last season's league. */
  readonly ofBowlers: readonly PageProblem[];
  /** With its teams, and as much of its schedule as is known. */
  readonly league?: League;
  /** The answers that hold where none is given. */
  readonly usual?: Answers;
  /** A line for each bowler whose final average of last season is not their entering one. */
  readonly notCarried?: readonly string[];
  /** Those of the rules and the schedule. */
  readonly problems: readonly PageProblem[];
  /** What is wrong with an answer, in whole sentences. */
  readonly refusal?: string;
  /** Only if it can be started. */
  readonly files?: Contents;
}

const ROSTER_FILE = 'roster.csv';
const LAST_SEASON = 'last-season';

/** The files that the bowlers come from, and what `init` must be told of them. */
interface Bowlers {
  readonly own: Contents;
  readonly old: Contents;
  readonly request: Partial<InitRequest>;
}

function bowlersOf({ files, settings }: StartWork, roster?: GivenRoster): Bowlers {
  const { answers, file, encoding } = settings;
  if (roster) {
    const { lineup: typed } = answers;
    const lineup = typed ? numberIn(typed, 'the bowlers in a lineup', 1, MOST_IN_A_LINEUP) : undefined;
    const own = new Map([[ROSTER_FILE, rosterFileOf(roster)]]);
    return { own, old: new Map(), request: { roster: ROSTER_FILE, lineup, weeks: USUAL_WEEKS } };
  }
  const old = new Map(Array.from(files, ([path, content]) => [`${LAST_SEASON}/${path}`, content]));
  const games = valueOf(answers.carryOverGames);
  const carryOver =
    typeof games === 'number' && Number.isInteger(games) ? { carryOverGames: games } : undefined;
  return { own: new Map(), old, request: { from: `${LAST_SEASON}/${file}`, encoding, settings: carryOver } };
}

interface Draft {
  readonly view: Omit<NewLeagueView, 'problems'>;
  readonly draft?: Contents;
}

/** What `init` makes. There is no league if the bowlers have an error. */
async function draftOf({ own, old, request }: Bowlers, schedule: Partial<InitRequest>): Promise<Draft> {
  const { findings, texts, notCarried } = await init(
    { folder: '.', ...request, ...withoutUndefined(schedule) },
    filesInMemory(new Map([...own, ...old])),
  );
  const ofBowlers = pageProblemsOf(findings, 'roster');
  if (!texts) return { view: { ofBowlers } };
  const files = new Map([...own, ...texts]);
  const league = await readLeague(LEAGUE_FILE, filesInMemory(files), new Problems());
  if (isFault(league)) throw new UsageError(league.message);
  const usual = { ...answersOf(league, league.firstRules), ...scheduleAnswersOf(league) };
  return { view: { ofBowlers, league, usual, notCarried }, draft: files };
}

function ruleChanges(given: Answers, usual: Answers): Change {
  const now = { ...usual, ...given };
  return setKeys({ ...changedKeys(seasonKeysOf, usual, now), ...changedKeys(weeklyKeysOf, usual, now) });
}

const standingsSoFar = (answers: Answers, { teams, firstWeek }: League): Change[] =>
  teams.flatMap(({ name }) => {
    const figures = CARRIED_KEYS.map((key) => [key, valueOf(answers[carriedAnswer(key, name)])] as const);
    const carried = withoutUndefined(Object.fromEntries(figures));
    return firstWeek > 1 && Object.keys(carried).length > 0 ? setTeam(name, carried) : [];
  });

async function checkOwnName({ files, settings: { answers, file, encoding } }: StartWork): Promise<void> {
  if (file === undefined || answers.name === undefined) return;
  const { name } = await leagueIn({ file, encoding }, files);
  if (nameKey(name) === nameKey(answers.name))
    throw new UsageError(
      "give the new season a name of its own, so that its file does not replace last season's",
    );
}

/** Each step adds to the view, so that a wrong answer leaves in sight all that came before it. */
async function* stepsOf(work: StartWork): AsyncGenerator<Partial<NewLeagueView>> {
  const { answers, columns, file } = work.settings;
  const roster = file === undefined ? await givenRosterOf(answers, columns) : undefined;
  yield { roster };
  const bowlers = bowlersOf(work, roster);
  const plain = await draftOf(bowlers, { weeks: weeksAnswered(answers) });
  yield plain.view;
  if (!plain.view.usual) return;

  const schedule = scheduleOf(answers, plain.view.usual);
  const { draft, view } = await draftOf(bowlers, schedule.ofInit);
  yield view;
  const { league, usual, ofBowlers } = view;
  if (!draft || !league || !usual) return;

  await checkOwnName(work);
  const changes = [
    ruleChanges(answers, usual),
    ...schedule.changesFor(league),
    ...standingsSoFar(answers, league),
  ];
  const folder = { file: LEAGUE_FILE };
  const files = contentsAfter(draft, await filesOf({ changed: new Map(), changes }, folder, draft));
  const loaded = await load({ ...folder, files });
  const problems = loaded.problems.filter(
    ({ message }) => !ofBowlers.some((each) => each.message === message),
  );
  yield errorsIn(problems).length > 0 ? { problems } : { problems, files, league: loaded.league };
}

export async function newLeague(work: StartWork): Promise<NewLeagueView> {
  let view: NewLeagueView = { ofBowlers: [], problems: [] };
  try {
    for await (const more of stepsOf(work)) view = { ...view, ...more };
    return view;
  } catch (error) {
    if (error instanceof WouldAddErrors) return { ...view, problems: error.problems };
    if (error instanceof UsageError) return { ...view, refusal: asSentence(capitalised(error.message)) };
    throw error;
  }
}
