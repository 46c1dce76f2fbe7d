// Scores a match from its terms and its lineups: the totals, and who wins each point. A league and the scorecard both ask this.
import { range, sum } from '../lists.js';
import { teamTotalOf } from '../scoring/handicap.js';
import { isLegalIn, isPresent, type Lineup, type LineupScore } from './lineup.js';
import { hasBowlerPoints, type MatchTerms, pointsAtStake, teamHandicapOf } from './rules.js';

export interface Outcome {
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
}

/** This team, and perhaps this bowler, won, lost or left unearned this much, for this. */
interface Points<Bowler> extends Outcome {
  readonly bowler?: Bowler;
  /** Which place in the lineup was at stake; none for the team's own point. */
  readonly place?: number;
  /** A game from 0, then the series; none for a ruling on the whole match. */
  readonly game?: number;
}

/** A lineup with its totals. Each list has a figure for each game, or none if the team did not come. */
interface Totalled<Bowler> extends Lineup<Bowler> {
  readonly forfeited: readonly boolean[];
  readonly scratch: readonly number[];
  readonly handicap: readonly number[];
  readonly totals: readonly number[];
  /** The scratch pins that earn a point, where a game has no opponent. */
  readonly targets?: readonly number[];
}

const WON: Outcome = { won: 1, lost: 0, unearned: 0 };
const LOST: Outcome = { won: 0, lost: 1, unearned: 0 };
const SPLIT: Outcome = { won: 0.5, lost: 0.5, unearned: 0 };
const UNEARNED: Outcome = { won: 0, lost: 0, unearned: 1 };

export const totalOutcome = (outcomes: readonly Outcome[]): Outcome => ({
  won: sum(outcomes.map(({ won }) => won)),
  lost: sum(outcomes.map(({ lost }) => lost)),
  unearned: sum(outcomes.map(({ unearned }) => unearned)),
});

/** What one side has bowled for one point. */
interface Effort {
  readonly total: number;
  /** With nobody opposite, a point is earned against the averages. */
  readonly earnsIt: boolean;
}

function decide(ours: Effort | undefined, theirs: Effort | undefined): Outcome {
  if (!ours) return LOST;
  if (!theirs) return ours.earnsIt ? WON : UNEARNED;
  return ours.total > theirs.total ? WON : ours.total < theirs.total ? LOST : SPLIT;
}

/** The team's, or that of one place. Nothing if all these games are forfeited. One that is counts 0, and its target stands. */
function effortOf(side: Totalled<unknown> | undefined, games: number[], place?: number): Effort | undefined {
  if (!side || games.every((game) => side.forfeited[game])) return undefined;
  const rows = side.rows.filter((row) => place === undefined || row.place === place);
  const scores = games.flatMap((game) =>
    rows
      .flatMap(({ scores }) => scores[game] ?? [])
      .map((score) => (side.forfeited[game] ? { ...score, pins: 0, handicap: 0 } : score)),
  );
  const earnsIt = scores.length > 0 && sum(scores.map(({ pins, target }) => pins - target)) >= 0;
  if (place === undefined) return { total: sum(games.map((game) => side.totals[game] ?? 0)), earnsIt };
  // A place with nobody present in it is empty.
  return scores.some(isPresent) ? { total: teamTotalOf(scores).total, earnsIt } : undefined;
}

const times = ({ won, lost, unearned }: Outcome, worth: number): Outcome => ({
  won: won * worth,
  lost: lost * worth,
  unearned: unearned * worth,
});

function pointsOf<Bowler>(
  terms: MatchTerms,
  ours: Totalled<Bowler>,
  theirs?: Totalled<Bowler>,
): Points<Bowler>[] {
  const { rules, places } = terms;
  const nightly = range(terms.games);
  const ruled = ours.ruling ?? (ours.forfeits ? 0 : undefined);
  if (ruled !== undefined) return [{ won: ruled, lost: pointsAtStake(terms) - ruled, unearned: 0 }];

  return [...nightly.map((game) => [game]), nightly].flatMap((games, game): Points<Bowler>[] => {
    const isSeries = game === nightly.length;
    const present = ours.rows.filter(({ scores }) => games.some((each) => isPresent(scores[each])));
    const ofTeam = decide(effortOf(ours, games), effortOf(theirs, games));
    const ofBowlers = range(hasBowlerPoints(rules) ? places : 0).map((place) => {
      const own = effortOf(ours, games, place);
      const opposite = effortOf(theirs, games, place);
      const bowlers = present.filter((row) => row.place === place);
      const outcome = own || opposite ? decide(own, opposite) : ofTeam;
      const bowler = own && bowlers.length === 1 ? bowlers[0]?.bowler : undefined;
      const worth = isSeries ? rules.points.bowlerSeries : rules.points.bowlerGame;
      return { ...times(outcome, worth), game, place, bowler };
    });
    return [{ ...times(ofTeam, isSeries ? rules.points.series : rules.points.game), game }, ...ofBowlers];
  });
}

export const wonBy = <Bowler>(points: readonly Points<Bowler>[], bowler: Bowler | undefined): number =>
  totalOutcome(points.filter((each) => bowler && each.bowler === bowler)).won;

export interface TeamScore<Bowler> extends Omit<Totalled<Bowler>, keyof Lineup<Bowler>>, Outcome {
  readonly points: readonly Points<Bowler>[];
}

/** The team's own point for this game, or for the series after the last. */
export function hasWon({ points }: Pick<TeamScore<unknown>, 'points'>, game: number): boolean {
  const { won, lost } = totalOutcome(points.filter((each) => each.game === game && each.place === undefined));
  return won > lost;
}

const sumOfAverages = (scores: readonly LineupScore[]): number => sum(scores.map(({ average }) => average));

/** Two lineups, or one for a bye. */
export function scoreLineups<Bowler>(terms: MatchTerms, both: Lineup<Bowler>[]): TeamScore<Bowler>[] {
  const { games, rules } = terms;
  const lineups = both.map((lineup) => {
    const { rows, forfeits = false } = lineup;
    const bowls = rows.length > 0 && !forfeits;
    const isShort = (game: number) => bowls && !isLegalIn(rows, game, rules);
    return {
      ...lineup,
      forfeited: range(games).map((game) => forfeits || isShort(game)),
      scoresByGame: range(bowls ? games : 0).map((game) => rows.flatMap(({ scores }) => scores[game] ?? [])),
    };
  });

  const totalled = lineups.map(({ scoresByGame, ...ours }, index) => {
    const theirs = lineups[1 - index];
    const totals = scoresByGame.map((scores, game) => {
      const opposite = theirs?.forfeited[game] ? undefined : theirs?.scoresByGame[game];
      const handicap = teamHandicapOf(sumOfAverages(scores), opposite && sumOfAverages(opposite), rules);
      return teamTotalOf(ours.forfeited[game] ? [] : [...scores, { pins: 0, handicap }]);
    });
    const lacksOpponents = theirs?.forfeited.includes(true) ?? true;
    const unopposed = lacksOpponents && ours.ruling === undefined && ours.forfeited.includes(false);
    return {
      ...ours,
      scratch: totals.map(({ scratch }) => scratch),
      handicap: totals.map(({ handicap }) => handicap),
      totals: totals.map(({ total }) => total),
      targets: unopposed ? scoresByGame.map((scores) => sum(scores.map(({ target }) => target))) : undefined,
    };
  });

  return totalled.map((ours, index) => {
    const points = pointsOf(terms, ours, totalled[1 - index]);
    return { ...ours, ...totalOutcome(points), points };
  });
}
