// Where on a league's screens each problem belongs: its week, its team, and its box.
import { dequal } from 'dequal/lite';
import { textOf } from '../../league/edit/lineup.js';
import { locate } from '../../league/files.js';
import type { LoadedHistory } from '../../league/load.js';
import type { Entry } from '../../league/model.js';
import type { WeekInProgress } from '../../league/week-in-progress.js';
import type { Origin } from '../../read/players.js';
import type { PageProblem } from './page-problems.js';

export interface LeagueProblem extends PageProblem {
  readonly week?: number;
  /** By its number, and only in the week that is shown. */
  readonly team?: number;
  /** With no place, it is a total from the paper. `text` is what it held when the problem was found. */
  readonly box?: { readonly place?: number; readonly game: number; readonly text: string };
}

const isWithin = ({ keyPath = [] }: PageProblem, { keyPath: start = [] }: Entry): boolean =>
  start.length > 0 && dequal(keyPath.slice(0, start.length), start);

function weekOf(problem: PageProblem, { league, filesOf }: LoadedHistory): number | undefined {
  return league.weeks.find((week) => {
    const named = [...filesOf(week), ...week.prebowled, ...week.matches.flatMap(({ results }) => results)];
    return isWithin(problem, week) || named.some(({ path }) => locate(league.file, path) === problem.file);
  })?.number;
}

function placeIn(problem: PageProblem, read: WeekInProgress): Pick<LeagueProblem, 'team' | 'box'> {
  const { league, week, lineups, rows, paperTotals } = read;
  const isOnLine = (origin: Origin | undefined) =>
    origin?.file === problem.file && origin?.line === problem.line;
  const isInCell = (origin: Origin | undefined) =>
    isOnLine(origin) && problem.column !== undefined && origin?.column === problem.column;
  if (problem.file === league.file) {
    const match = week.matches.find((each) => each.keyPath !== week.keyPath && isWithin(problem, each));
    const listed = [...week.absent, ...week.substitutes].find((each) => isWithin(problem, each));
    const night = [...lineups.values()].flat().find(({ bowler }) => listed && bowler === listed.bowler);
    return { team: (match?.teams[0] ?? night?.team)?.number };
  }
  const paper = paperTotals.find(isOnLine);
  if (paper) {
    const game = paper.cells.findIndex(({ column }) => column !== undefined && column === problem.column);
    return {
      team: paper.team?.number,
      box: game < 0 ? undefined : { game, text: paper.cells[game]?.text ?? '' },
    };
  }
  const night = [...lineups.values()].flat().find(({ games }) => games.some(isOnLine));
  const game = night?.games.findIndex(isInCell) ?? -1;
  return {
    team: (night ?? rows.find(isOnLine))?.team.number,
    box: night && game >= 0 ? { place: night.place, game, text: textOf(night.games[game]) } : undefined,
  };
}

/** `read` is the week that is shown. */
export function placedProblems(
  problems: readonly PageProblem[],
  history: LoadedHistory,
  read?: WeekInProgress,
): LeagueProblem[] {
  return problems.map((problem) => {
    const week = weekOf(problem, history);
    return { ...problem, week, ...(read && week === read.week.number && placeIn(problem, read)) };
  });
}
