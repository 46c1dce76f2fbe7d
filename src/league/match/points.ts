// Who wins each point of a match.
import { range, sum } from '../../numbers.js';
import { teamTotalOf } from '../../scoring/team-total.js';
import { type Bowler, hasBowlerPoints, type Match, pointsAtStake, type Team, type Week } from '../model.js';
import { isPresent, type Outing } from './outing.js';

export interface Outcome {
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
}

/** This team, and perhaps this bowler, won, lost or left unearned this much, for this. */
export interface Points extends Outcome {
  readonly bowler?: Bowler;
  /** Which place in the lineup was at stake; none for the team's own point. */
  readonly place?: number;
  /** A game from 0, then the series; none for a ruling on the whole match. */
  readonly game?: number;
}

/** One team's part in a match. Each list has a figure for each game, or none if the team fielded no lineup. */
export interface Side extends Outcome {
  readonly team: Team;
  readonly outings: readonly Outing[];
  readonly forfeited: readonly boolean[];
  readonly scratch: readonly number[];
  readonly handicap: readonly number[];
  readonly totals: readonly number[];
  /** The scratch pins that earn a point, where a game has no opponent. */
  readonly targets?: readonly number[];
  readonly points: readonly Points[];
}

type Unscored = Omit<Side, keyof Outcome | 'points'>;

const WON: Outcome = { won: 1, lost: 0, unearned: 0 };
const LOST: Outcome = { won: 0, lost: 1, unearned: 0 };
const SPLIT: Outcome = { won: 0.5, lost: 0.5, unearned: 0 };
const UNEARNED: Outcome = { won: 0, lost: 0, unearned: 1 };

export const totalOutcome = (outcomes: readonly Outcome[]): Outcome => ({
  won: sum(outcomes.map(({ won }) => won)),
  lost: sum(outcomes.map(({ lost }) => lost)),
  unearned: sum(outcomes.map(({ unearned }) => unearned)),
});

/** What one side puts up for one point. */
interface Bid {
  readonly total: number;
  /** With nobody opposite, a point is earned against the averages. */
  readonly earnsIt: boolean;
}

function decide(ours: Bid | undefined, theirs: Bid | undefined): Outcome {
  if (!ours) return LOST;
  if (!theirs) return ours.earnsIt ? WON : UNEARNED;
  return ours.total > theirs.total ? WON : ours.total < theirs.total ? LOST : SPLIT;
}

/** The team's, or that of one place. Nothing if all these games are forfeited. One that is counts 0, and its target stands. */
function bidOf(side: Unscored | undefined, games: readonly number[], place?: number): Bid | undefined {
  if (!side || games.every((game) => side.forfeited[game])) return undefined;
  const outings = side.outings.filter((outing) => place === undefined || outing.place === place);
  const scores = games.flatMap((game) =>
    outings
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

export function pointsOf(
  { match, week }: { match: Match; week: Week },
  ours: Unscored,
  theirs: Unscored | undefined,
  lineup: number,
): Points[] {
  const { rules } = week;
  const nightly = range(week.games);
  const ruled =
    match.points?.[match.teams.indexOf(ours.team)] ?? (ours.team === match.forfeit ? 0 : undefined);
  if (ruled !== undefined) return [{ won: ruled, lost: pointsAtStake(week, lineup) - ruled, unearned: 0 }];

  return [...nightly.map((game) => [game]), nightly].flatMap((games, game): Points[] => {
    const isSeries = game === nightly.length;
    const ofTeam = decide(bidOf(ours, games), bidOf(theirs, games));
    const ofBowlers = range(hasBowlerPoints(rules) ? lineup : 0).map((place) => {
      const [own, opposite] = [bidOf(ours, games, place), bidOf(theirs, games, place)];
      const bowlers = ours.outings.filter(
        (outing) => outing.place === place && games.some((each) => isPresent(outing.scores[each])),
      );
      const outcome = own || opposite ? decide(own, opposite) : ofTeam;
      const bowler = own && bowlers.length === 1 ? bowlers[0]?.bowler : undefined;
      return {
        ...times(outcome, isSeries ? rules.points.bowlerSeries : rules.points.bowlerGame),
        game,
        place,
        bowler,
      };
    });
    return [{ ...times(ofTeam, isSeries ? rules.points.series : rules.points.game), game }, ...ofBowlers];
  });
}

export const wonBy = (points: readonly Points[], bowler: Bowler | undefined): number =>
  totalOutcome(points.filter((each) => bowler && each.bowler === bowler)).won;
