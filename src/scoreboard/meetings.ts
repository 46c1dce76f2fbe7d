// Who met whom. Teams meet game by game: those on one pair of lanes, or the only two if no lanes part them.
import { groupBy, groupsOf } from '../lists.js';
import { pairOf } from '../read/lanes.js';
import { type Score, teamKey } from './scores.js';

export interface Meeting {
  readonly lanes?: string;
  /** Each team's scores of the games in which these teams were together. */
  readonly sides: readonly (readonly Score[])[];
  /** They are two teams that met. */
  readonly isMatch: boolean;
}

function pairIn(scores: readonly Score[]): string | undefined {
  const lanes = scores.find((score) => score.lanes)?.lanes;
  return lanes && pairOf(lanes);
}

const gamesOf = (scores: readonly Score[]): Score[][] =>
  [...groupBy(scores, ({ number }) => number)].sort(([a], [b]) => a - b).map(([, game]) => game);

const changesLanes = (team: readonly Score[]): boolean =>
  new Set(gamesOf(team).flatMap((game) => pairIn(game) ?? [])).size > 1;

/** `round` has the scores of games in which no team changes lanes. */
function meetingsInRound(round: readonly Score[], teamsInNight: number): Meeting[] {
  const teams = groupsOf(round, teamKey);
  const pairs = new Set(teams.flatMap((team) => pairIn(team) ?? []));
  // Two teams that are alone in a squad bowl against the whole field.
  const areAlone = teamsInNight === 2 && teams.length === 2 && !round[0]?.night.squad;
  if (areAlone && pairs.size < 2) return [{ lanes: [...pairs][0], sides: teams, isMatch: true }];
  return Array.from(groupBy(teams, pairIn), ([lanes, sides]) => ({
    lanes,
    sides,
    isMatch: sides.length === 2 && lanes !== undefined,
  })).sort((a, b) => parseInt(a.lanes ?? '') - parseInt(b.lanes ?? '') || 0);
}

/** Teams that move on together, or that meet again, have one match. */
function joined(meetings: readonly Meeting[]): Meeting {
  const pairs = new Set(meetings.flatMap(({ lanes }) => lanes ?? []));
  const scores = meetings.flatMap(({ sides }) => sides.flat());
  return {
    lanes: [...pairs].join(', ') || undefined,
    sides: groupsOf(scores, teamKey),
    isMatch: meetings.every(({ isMatch }) => isMatch),
  };
}

/** `scores` are those of one night's teams. The meetings are in the order of their first games, and then of their lanes. */
export function meetingsOf(scores: readonly Score[]): Meeting[] {
  const teams = groupsOf(scores, teamKey);
  const rounds = teams.some(changesLanes) ? gamesOf(scores) : [scores];
  const meetings = rounds.flatMap((round) => meetingsInRound(round, teams.length));
  const teamsIn = ({ sides }: Meeting) => sides.flatMap(([first]) => (first ? teamKey(first) : [])).sort();
  return groupsOf(meetings, (meeting) => teamsIn(meeting).join('\t')).map(joined);
}
