// How a file's handicaps count: for a bowler or for the team, and for each game or once for the series.
import { groupBy, groupsOf, sum } from '../lists.js';
import { nameKey } from '../read/names.js';
import type { ResultRecord } from '../read/players.js';
import { countingIn, holdsForMost, type Series } from '../read/table/figures.js';
import type { HandicapSpan } from '../read/table/headings.js';
import { splitWhereNumbersStartAgain } from '../scoring/game-numbers.js';
import { shareOfSeries } from '../scoring/handicap.js';
import type { Score } from './scores.js';

/** A score, with the row that gave it. */
export interface ReadScore {
  score: Score;
  readonly record?: ResultRecord;
  /** As the file states it for this game. */
  readonly teamHandicap?: number;
}

/** A bowler's or a team's games of a night, with the one handicap that they have. */
interface Handicapped extends Series {
  readonly handicap: number;
  /** Those of each game. */
  readonly scores: readonly (readonly ReadScore[])[];
  readonly rows: readonly ResultRecord[];
}

type Whose = 'handicap' | 'teamHandicap';

const totalsIn = ({ sums, unreadFigures }: ResultRecord) => [...sums, ...unreadFigures];

const teamOfNight = ({ score }: ReadScore): string => `${score.night.order} ${nameKey(score.team ?? '')}`;

/** Nothing unless all these games have the same handicap. */
function handicapped(own: readonly ReadScore[], whose: Whose): Handicapped | undefined {
  const counted = own.filter(({ score }) => score.pins);
  const [handicap, another] = new Set(counted.map(({ score }) => score[whose]));
  if (!handicap || another !== undefined) return undefined;
  const inOrder = counted.toSorted((a, b) => a.score.number - b.score.number);
  const scores = groupsOf(inOrder, ({ score }) => score.number);
  const rows = [...new Set(own.flatMap(({ record }) => record ?? []))];
  return {
    handicap,
    scores,
    rows,
    games: scores.map((ofGame) => sum(ofGame.map(({ score }) => score.pins ?? 0))),
    figuresIn: (column) =>
      rows.map((row) => totalsIn(row)[column]).filter((each) => typeof each === 'number'),
  };
}

/** Those whose handicap is for the series: by their own total, or else by what most totals say. */
function countedOnce(all: readonly Handicapped[]): Handicapped[] {
  const [row] = all[0]?.rows ?? [];
  const telling = all.filter(({ games }) => games.length > 1);
  const totals = [...(row ? totalsIn(row) : []).keys()].filter((column) =>
    holdsForMost(
      telling.filter((series) => series.figuresIn(column).length > 0),
      (series) => countingIn(column, series, series.handicap),
    ),
  );
  const countingOf = (series: Handicapped) =>
    totals.map((column) => countingIn(column, series, series.handicap)).find(Boolean);
  const isUsual = holdsForMost(all.filter(countingOf), (series) => countingOf(series) === 'once');
  return all.filter((series) => (countingOf(series) ? countingOf(series) === 'once' : isUsual));
}

function shareOut(series: readonly (readonly ReadScore[])[], whose: Whose, span?: HandicapSpan): void {
  if (span === 'game') return;
  const all = series.flatMap((own) => handicapped(own, whose) ?? []);
  for (const { handicap, scores } of span ? all : countedOnce(all)) {
    for (const [game, ofGame] of scores.entries()) {
      const share = shareOfSeries(handicap, game, scores.length);
      const shared =
        whose === 'handicap' ? { handicap: share, seriesHandicap: handicap } : { teamHandicap: share };
      for (const each of ofGame) each.score = { ...each.score, ...shared };
    }
  }
}

/** A handicap that is merged over all of a team's rows is the team's. */
function isMergedOverTeam(team: readonly ReadScore[]): boolean {
  const ownCells = new Set(team.flatMap(({ record }) => (record?.hasHandicapFromAbove ? [] : record)));
  return ownCells.size <= 1 && team.some(({ score }) => score.player !== team[0]?.score.player);
}

/** A team's handicap may stand on just one of its rows. */
function giveTeamItsHandicap(team: readonly ReadScore[]): void {
  const isMerged = isMergedOverTeam(team);
  const statedIn = (scores: readonly ReadScore[]) =>
    scores
      .map(({ score, teamHandicap }) => (isMerged ? score.handicap : undefined) ?? teamHandicap)
      .find((handicap) => handicap !== undefined);
  const usual = statedIn(team);
  if (usual === undefined) return;
  for (const ofGame of groupsOf(team, ({ score }) => score.number)) {
    const teamHandicap = statedIn(ofGame) ?? usual;
    for (const each of ofGame) each.score = { ...each.score, teamHandicap, handicap: undefined };
  }
}

/** A row of several games is a series. Rows of one game each make one, until their numbers start again. */
function seriesOfBowlers(scores: readonly ReadScore[]): ReadScore[][] {
  const holdsSeveralGames = scores.some(({ record }) => (record?.scores.length ?? 0) > 1);
  if (holdsSeveralGames) return groupsOf(scores, ({ record }) => record);
  return groupsOf(scores, (each) => `${teamOfNight(each)}\t${each.score.player}`).flatMap((own) =>
    splitWhereNumbersStartAgain(own, ({ record }) => record?.number),
  );
}

/** Leaves each score with the handicap that counts for its game. Each file speaks for itself, unless `spanIn` says. */
export function settleHandicaps(
  all: readonly ReadScore[],
  spanIn: (file?: string) => HandicapSpan | undefined,
): void {
  const hasHandicap = ({ score, teamHandicap }: ReadScore) => (score.handicap ?? teamHandicap) !== undefined;
  for (const [file, scores] of groupBy(all, ({ score }) => score.file)) {
    if (!scores.some(hasHandicap)) continue;
    const onTeams = scores.filter(({ score }) => score.team);
    const teams = groupsOf(onTeams, teamOfNight);
    teams.forEach(giveTeamItsHandicap);
    shareOut(teams, 'teamHandicap', spanIn(file));
    shareOut(seriesOfBowlers(scores), 'handicap', spanIn(file));
  }
}
