// All that a page needs to show a league, as plain data. It is there even while a week is half typed.
import { dirname, join } from 'pathe';
import { isFault, UsageError } from '../errors.js';
import { weekFileOf } from '../league/edit/week-file.js';
import { Directory } from '../league/file/directory.js';
import { readLeague } from '../league/file/index.js';
import { type Files, hasFile, locate } from '../league/files.js';
import { RESULTS_FOLDER } from '../league/init/template.js';
import { loadAsFarAsPossible, type LoadedHistory } from '../league/load.js';
import { hasPlay, type League, type Match, type Week, weekFileName, weekNumbered } from '../league/model.js';
import { movesInWhatWasBowled } from '../league/published/moves.js';
import { recordOf, underPresentNames } from '../league/published/record.js';
import { type RollOffDue, rollOffsDue } from '../league/published/to-do.js';
import { isGap, placeGames } from '../league/results/bowler-nights.js';
import { enteredIn } from '../league/results/whole-lineup.js';
import { averagesOnDayOf, seasonAfter } from '../league/season.js';
import { matchesToCome } from '../league/tables/upcoming.js';
import { Problems } from '../problems.js';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import { scoreText } from '../read/notation.js';
import { isGame, type Played } from '../read/players.js';
import { decode } from '../read/text/source.js';
import { withoutUntouchedForms } from './entry-form.js';
import { type Memory, readMemory } from './memory.js';
import type { Shell } from './outcome.js';
import { type PageProblem, pageProblemsOf } from './page-problems.js';

/** A bowler's or a vacancy's night, as the league has read it. */
export interface ReadRow {
  readonly team: string;
  readonly name?: string;
  readonly place: number;
  /** For each game, its cell and the file that it stands in. */
  readonly scores: readonly ({ readonly text: string; readonly file: string } | undefined)[];
  readonly prebowled?: boolean;
}

export interface MatchView {
  readonly match: Match;
  /** The file that its form reads and writes, which need not be there yet. */
  readonly path: string;
  /** The league reads that file only once its week names it. */
  readonly mustBeListed: boolean;
  /** In force on its day, by the bowler's name. */
  readonly averages: ReadonlyMap<string, number | null>;
}

export interface WeekView {
  readonly week: Week;
  readonly matches: readonly MatchView[];
  readonly rows: readonly ReadRow[];
  /** All that hold its scores. */
  readonly paths: readonly string[];
  /** Where a further file of its scores goes. */
  readonly folder: string;
  readonly mustListFiles: boolean;
}

export interface LeagueView {
  readonly problems: readonly PageProblem[];
  /** None if the league file itself is refused. */
  readonly league?: League;
  readonly week?: WeekView;
  /** The week to open on, those that count, and those that were published. */
  readonly due?: number;
  readonly bowled: readonly number[];
  readonly published: readonly number[];
  /** What would move if it were published now. */
  readonly moves: readonly string[];
  readonly rollOffs: readonly RollOffDue[];
  /** For the next night, by the bowler's name. */
  readonly averages: ReadonlyMap<string, number | null>;
}

export interface ViewRequest {
  readonly file: string;
  readonly site: string;
  readonly encoding?: string;
  /** By default the one that is due. */
  readonly week?: number;
}

function readRowsOf({ league, lineups, bowledAhead }: LoadedHistory, week: Week): ReadRow[] {
  const scoreOf = (played: Played | undefined) =>
    played && { file: played.file, text: isGame(played) ? String(played.score) : scoreText(played) };
  const read = [...(lineups.get(week.number) ?? [])].flatMap(([team, nights]) => {
    return enteredIn(nights).map(({ bowler, games, prebowled, place }) => ({
      team: team.name,
      name: bowler?.name,
      place,
      scores: games.map((turn) => scoreOf(isGap(turn) ? undefined : turn)),
      prebowled,
    }));
  });
  const bowlers = new Directory('bowler', league.bowlers);
  const ahead = (bowledAhead.get(week.number) ?? []).flatMap(({ name, games }) => {
    const bowler = bowlers.named(name);
    const team = league.memberships.findLast(
      (each) => each.bowler === bowler && each.team && each.from <= week.number,
    )?.team;
    const placed = placeGames(name, games, week.games);
    return team && !isFault(placed)
      ? { team: team.name, name: bowler?.name, place: 0, scores: placed.map(scoreOf), prebowled: true }
      : [];
  });
  return [...read, ...ahead];
}

function weekViewOf(history: LoadedHistory, week: Week, files: Files): WeekView {
  const { league } = history;
  const pathOf = ({ path }: { path: string }) => locate(league.file, path);
  const folder = locate(
    league.file,
    league.resultsFolder?.path ?? dirname(week.results[0]?.path ?? `${RESULTS_FOLDER}/a`),
  );
  const mustListFiles = !league.resultsFolder || week.results.length > 0;
  function suitsAForm(path: string): boolean {
    const text = hasFile(files, path) ? decode(files.read(path, MAX_INPUT_BYTES)) : undefined;
    return typeof text === 'string' && weekFileOf(text, league, week) !== undefined;
  }
  const ofNight = history.filesOf(week).map(pathOf);
  const [usual = '', another = ''] = ['.csv', '-typed.csv'].map((end) =>
    join(folder, weekFileName(week.number) + end),
  );
  // The form's own file comes before a table that was dropped beside it.
  const own = [usual, another, ...ofNight].find(
    (path) => (ofNight.includes(path) || !mustListFiles) && suitsAForm(path),
  );
  const ofForm = own ?? (hasFile(files, usual) ? another : usual);
  const matches = matchesToCome(seasonAfter(history, week.number - 1), week).map((match) => {
    const inForceOf = averagesOnDayOf(history, { match, week });
    const ownFile = match.results.map(pathOf).find(suitsAForm);
    const averages = new Map(league.bowlers.map((bowler) => [bowler.name, inForceOf(bowler)]));
    return { match, averages, path: ownFile ?? ofForm, mustBeListed: !ownFile && !own && mustListFiles };
  });
  const paths = [
    ...ofNight,
    ...[week.prebowled, ...week.matches.map(({ results }) => results)].flat().map(pathOf),
  ];
  return { week, matches, rows: readRowsOf(history, week), paths, folder, mustListFiles };
}

/** The last week that has scores, while it is unfinished, and else the next. */
function dueWeekOf(history: LoadedHistory, memory: Memory, hasErrors: boolean): number | undefined {
  const { week, next } = seasonAfter(history);
  const isUnpublished =
    memory.league !== undefined && !memory.points.some((each) => each.week === week?.number);
  return (
    (hasErrors || isUnpublished ? week : undefined) ??
    next ??
    week ??
    history.league.weeks.find(hasPlay)
  )?.number;
}

/** Records that cannot be read stop only the publishing. */
function memoryIfAny(site: string, files: Files): Memory {
  try {
    return readMemory(site, files);
  } catch {
    return { version: 1, points: [] };
  }
}

const NOTHING_YET = { bowled: [], published: [], moves: [], rollOffs: [], averages: new Map<string, null>() };

export async function leagueViewOf(
  { file, site, week, encoding }: ViewRequest,
  files: Files,
  onProgress?: Shell['onProgress'],
): Promise<LeagueView> {
  const problems = new Problems();
  const memory = memoryIfAny(site, files);
  const onWeek = (number: number) => onProgress?.(() => `Reading week ${number}`);
  const options = { files: withoutUntouchedForms(files, memory), onWeek, encoding };
  const history = await loadAsFarAsPossible(file, options, problems).catch((error: unknown) => {
    if (!(error instanceof UsageError)) throw error;
    return problems.report({ code: 'bad-league-file', file, message: error.message });
  });
  const found = pageProblemsOf(problems.findings(), 'league');
  if (isFault(history)) {
    const league = await readLeague(file, files, new Problems(), encoding).catch(() => undefined);
    return { ...NOTHING_YET, problems: found, league: isFault(league) ? undefined : league };
  }
  const { league } = history;
  const season = seasonAfter(history);
  const isWhole = problems.counts.error === 0;
  const due = dueWeekOf(history, memory, !isWhole);
  const shown = weekNumbered(league, week ?? due ?? 0) ?? weekNumbered(league, due ?? 0);
  return {
    problems: found,
    league,
    due,
    week: shown && weekViewOf(history, shown, files),
    bowled: history.weeks.map(({ number }) => number),
    published: memory.points.map((each) => each.week),
    moves: movesInWhatWasBowled({ before: underPresentNames(memory, league), now: recordOf(season) }),
    rollOffs: isWhole ? rollOffsDue(season) : [],
    averages: new Map(league.bowlers.map((bowler) => [bowler.name, season.nextAverageOf(bowler)])),
  };
}
