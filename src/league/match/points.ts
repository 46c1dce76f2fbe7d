// Who wins each point of a match.
import { range, sum } from '../../numbers.js';
import { teamTotalOf } from '../../scoring/team-total.js';
import { type Bowler, hasBowlerPoints, type Match, pointsAtStake, type Rules, type Team } from '../model.js';
import { isPresent, type Outing, type Score } from './outing.js';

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

export interface Contestant {
  readonly team: Team;
  readonly outings: readonly Outing[];
  /** For each game. */
  readonly forfeited: readonly boolean[];
}

const WON: Outcome = { won: 1, lost: 0, unearned: 0 };
const LOST: Outcome = { won: 0, lost: 1, unearned: 0 };
const SPLIT: Outcome = { won: 0.5, lost: 0.5, unearned: 0 };
const UNEARNED: Outcome = { won: 0, lost: 0, unearned: 1 };

export const totalOf = (outcomes: readonly Outcome[]): Outcome => ({
  won: sum(outcomes.map(({ won }) => won)),
  lost: sum(outcomes.map(({ lost }) => lost)),
  unearned: sum(outcomes.map(({ unearned }) => unearned)),
});

/** The scores that one side puts up for one point. */
type Bid = readonly Score[];

/** With nobody opposite, a point is earned against the averages. */
function decide(ours: Bid | undefined, theirs: Bid | undefined): Outcome {
  if (!ours) return LOST;
  if (!theirs)
    return ours.length > 0 && sum(ours.map(({ pins, target }) => pins - target)) >= 0 ? WON : UNEARNED;
  const [a = 0, b = 0] = [ours, theirs].map((bid) => teamTotalOf(bid).total);
  return a > b ? WON : a < b ? LOST : SPLIT;
}

/** Nothing if all these games are forfeited. One that is counts 0, and its target stands. */
function bidOf(side: Contestant | undefined, games: readonly number[], place?: number): Bid | undefined {
  if (!side || games.every((game) => side.forfeited[game])) return undefined;
  const outings = side.outings.filter((outing) => place === undefined || outing.place === place);
  const scores = games.flatMap((game) =>
    outings
      .flatMap(({ scores }) => scores[game] ?? [])
      .map((score) => (side.forfeited[game] ? { ...score, pins: 0, handicap: 0 } : score)),
  );
  // A place with nobody present in it is empty.
  return place === undefined || scores.some(isPresent) ? scores : undefined;
}

const times = ({ won, lost, unearned }: Outcome, worth: number): Outcome => ({
  won: won * worth,
  lost: lost * worth,
  unearned: unearned * worth,
});

export function pointsOf(
  match: Match,
  ours: Contestant,
  theirs: Contestant | undefined,
  rules: Rules,
): Points[] {
  const nightly = range(ours.forfeited.length);
  const ruled =
    match.points?.[match.teams.indexOf(ours.team)] ?? (ours.team === match.forfeit ? 0 : undefined);
  if (ruled !== undefined)
    return [{ won: ruled, lost: pointsAtStake(rules, nightly.length) - ruled, unearned: 0 }];

  return [...nightly.map((game) => [game]), nightly].flatMap((games, game): Points[] => {
    const isSeries = game === nightly.length;
    const ofTeam = decide(bidOf(ours, games), bidOf(theirs, games));
    const ofBowlers = range(hasBowlerPoints(rules) ? rules.lineup : 0).map((place) => {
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
  totalOf(points.filter((each) => bowler && each.bowler === bowler)).won;
