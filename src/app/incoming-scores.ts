// Tables of scores for one week: what they would add and replace, and the week's files once they have.
import { Directory } from '../league/file/directory.js';
import { addBowler } from '../league/edit/members.js';
import { type Difference, merged } from '../league/edit/merge.js';
import { entryOf, pathAside, type TeamEntry, writeLineups } from '../league/edit/week-files.js';
import { type ChangedFiles, type Contents, contentsAfter, filesInMemory, locate } from '../league/files.js';
import { type Team, weekFileName } from '../league/model.js';
import type { WeekResults } from '../league/results/bowler-nights.js';
import { lineupMaker } from '../league/results/lineups.js';
import { resultsIn } from '../league/results/read-weeks.js';
import { enteredIn } from '../league/results/whole-lineup.js';
import { lineupIn, matchIn, type WeekInProgress } from '../league/week-in-progress.js';
import { sum } from '../lists.js';
import { Problems } from '../problems.js';
import type { ReadOptions } from '../read/options.js';
import { playedBy } from '../read/players.js';
import type { Source } from '../read/text/source.js';
import { correctedTable } from './corrected.js';
import {
  AS_SUBSTITUTE,
  LEFT_OUT,
  type RowsOfNight,
  rowsOfWeek,
  type Stranger,
  strangersIn,
  withChoices,
} from './incoming-rows.js';
import { openWeek, type WeekRequest } from './open-week.js';
import { type PageProblem, pageProblemsOf } from './page-problems.js';
import { filesOf, fixingPairs } from './week-edits.js';

/** What a person has said of the tables. */
export interface Choices {
  /** Who each unknown name is. */
  readonly names?: ReadonlyMap<string, string>;
  /** For whom each substitute bowled. */
  readonly teams?: ReadonlyMap<string, string>;
  /** The keys of the differences in which the week keeps its own. */
  readonly kept?: readonly string[];
  /** Rows that name another week are this one's all the same. */
  readonly takesAll?: boolean;
}

export interface IncomingRequest extends WeekRequest, Choices {
  readonly sources: readonly Source[];
  readonly options: ReadOptions;
}

export interface TableReview {
  readonly name: string;
  readonly nights: readonly RowsOfNight[];
  readonly strangers: readonly Stranger[];
  /** Those whose team nothing says, by their names in the table. */
  readonly teamless: readonly string[];
  /** Teams that have rows, and no match in this week. */
  readonly idleTeams: readonly string[];
  readonly differences: readonly Difference[];
  readonly added: number;
  readonly same: number;
  readonly errors: readonly PageProblem[];
}

export interface Review {
  readonly tables: readonly TableReview[];
  /** None while an error or a question is open, or if no score would change. */
  readonly changed?: ChangedFiles;
}

/** As the league would read it, under a name that none of its own files has. */
async function resultsOf(
  source: Source,
  options: ReadOptions,
  { league, week }: WeekInProgress,
  problems: Problems,
) {
  const path = `incoming/${source.name}`;
  const files = filesInMemory(new Map([[locate(league.file, path), await correctedTable(source, options)]]));
  return resultsIn(
    [{ path, line: 0 }],
    week.games,
    { league: { ...league, sheet: undefined }, files },
    problems,
  );
}

/** The table's own. Whom the week lists as absent is no part of it. */
const lineupsOf = (results: WeekResults, { league, week }: WeekInProgress, problems = new Problems()) =>
  lineupMaker(league, problems)({ ...week, absent: [] }, [results]);

function teamlessIn(results: WeekResults, strangers: readonly Stranger[], read: WeekInProgress): string[] {
  const named = withChoices(results, strangers, new Map());
  const bowlers = new Directory('bowler', read.league.bowlers);
  const placed = [...lineupsOf(named, read).lineups.values()].flatMap(enteredIn).map(({ bowler }) => bowler);
  return named.players.flatMap((player, at) => {
    const bowler = bowlers.named(player.name);
    return bowler && playedBy(player).length > 0 && !placed.includes(bowler)
      ? (results.players[at]?.name ?? [])
      : [];
  });
}

/** `at` tells its differences from those of the other tables. */
async function addTable(source: Source, at: number, request: IncomingRequest, before: Contents) {
  const { names = new Map<string, string>(), teams = new Map<string, string>(), kept = [] } = request;
  const problems = new Problems();

  // 1. The table is read, and the rows of other weeks are left out.
  const asItIs = await openWeek(request, before);
  const whole = await resultsOf(source, request.options, asItIs, problems);
  const { nights, results } = rowsOfWeek(whole, asItIs.week, asItIs.league, request.takesAll);

  // 2. Each name becomes a bowler of the league, with a team.
  const strangers = strangersIn(results, asItIs.league, names);
  const newcomers = strangers.filter(
    ({ name, choice }) => choice === AS_SUBSTITUTE && teams.get(name) !== LEFT_OUT,
  );
  const changes = newcomers.map(({ name, average }) => addBowler(undefined, { name, average }));
  const ofLeague = await filesOf({ changed: new Map(), changes }, request, before);
  const contents = contentsAfter(before, ofLeague);
  const read = await openWeek(request, contents);
  const teamless = [
    ...new Set([
      ...teamlessIn(results, strangers, read),
      ...strangers.flatMap(({ name }) => (teams.get(name) === LEFT_OUT ? name : [])),
    ]),
  ];
  const isSettled = teamless.every((name) => teams.get(name));
  const chosenTeams = new Map([...teams].filter(([name, team]) => team && teamless.includes(name)));
  const incoming = lineupsOf(
    withChoices(results, strangers, chosenTeams),
    read,
    isSettled ? problems : undefined,
  );

  // 3. Each team's scores are laid over those that it has.
  const withScores = read.league.teams.filter((team) => enteredIn(lineupIn(incoming, team)).length > 0);
  const ownKeys = kept.flatMap((key) => (key.startsWith(`${at} `) ? key.slice(`${at} `.length) : []));
  const merges = withScores
    .filter((team) => matchIn(read, team))
    .map((team) => {
      const given = {
        nights: enteredIn(lineupIn(incoming, team)),
        isStated: incoming.stated.has(team),
        kept: ownKeys,
      };
      return { team, ...merged({ read, team }, lineupIn(read, team), given) };
    });
  function entryFor({ team, lineup }: (typeof merges)[number]): [Team, TeamEntry] {
    const { cells = [] } = incoming.paperTotals.find((each) => each.team === team) ?? {};
    return [
      team,
      { lineup, paper: entryOf(read, team).paper.map((text, game) => cells[game]?.text || text) },
    ];
  }
  const wanted = new Map(merges.filter(({ team, lineup }) => lineup !== lineupIn(read, team)).map(entryFor));

  const review: TableReview = {
    ...{ name: source.name, nights, strangers, teamless },
    idleTeams: withScores.flatMap((team) => (matchIn(read, team) ? [] : team.name)),
    differences: merges.flatMap(({ differences }) =>
      differences.map((each) => ({ ...each, key: `${at} ${each.key}` })),
    ),
    added: sum(merges.map(({ added }) => added)),
    same: sum(merges.map(({ same }) => same)),
    errors: pageProblemsOf(problems.findings(), 'league').filter(({ severity }) => severity === 'error'),
  };
  if (!isSettled || review.errors.length > 0) return { review, isOpen: true, changed: new Map() };
  if (wanted.size === 0) return { review, changed: new Map() };

  // 4. The week's files get the scores, and the table is kept as it came.
  const written = writeLineups(read, wanted);
  const name = source.name.toLowerCase().startsWith('week')
    ? source.name
    : `${weekFileName(request.week)} ${source.name}`;
  const aside = pathAside(request.file, name, read.files, written.changed);
  const all = {
    changed: new Map([...written.changed, [aside, source.content]]),
    changes: [...fixingPairs(read, [...wanted.values()]), ...written.changes],
  };
  return { review, changed: new Map([...ofLeague, ...(await filesOf(all, request, contents))]) };
}

/** Each table finds the week as the one before has left it. */
export async function reviewScores(request: IncomingRequest, before: Contents): Promise<Review> {
  const tables: TableReview[] = [];
  let changed: ChangedFiles = new Map();
  let isReady = true;
  for (const [at, source] of request.sources.entries()) {
    const outcome = await addTable(source, at, request, contentsAfter(before, changed));
    tables.push(outcome.review);
    changed = new Map([...changed, ...outcome.changed]);
    if (outcome.isOpen) isReady = false;
  }
  return { tables, changed: isReady && changed.size > 0 ? changed : undefined };
}
