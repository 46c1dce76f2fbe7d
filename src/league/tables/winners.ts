// Who has won a segment, a division, or the season.
import { groupBy } from '../../numbers.js';
import { covers, hasPointsAtStake, type League, type Segment, type Team, WHOLE_SEASON } from '../model.js';
import type { Season } from '../season.js';
import { rollOffsFor } from './roll-offs.js';
import { leadOf, type Standing, standingsOf } from './standings.js';

export interface FirstPlace {
  readonly division?: string;
  /** Several are a tie, whatever their pins. */
  readonly teams: readonly Team[];
  readonly byRollOff: boolean;
}

export function segmentIsOver({ league, number, outstanding }: Season, segment: Segment): boolean {
  const weeks = league.weeks.filter((week) => covers(segment, week.number) && hasPointsAtStake(week));
  const isOutstanding = outstanding.some((match) => weeks.some((week) => week.number === match.week));
  return weeks.length > 0 && weeks.every((week) => week.number <= number) && !isOutstanding;
}

/** Those level at the top by their points, whatever a roll-off says. */
export const leadersOf = (league: League, standings: readonly Standing[]): Team[] =>
  standings
    .filter((each) => standings.every((other) => leadOf(league, each, other) >= 0))
    .map(({ team }) => team);

function firstPlace(
  season: Season,
  segment: Segment,
  standings: readonly Standing[],
  division?: string,
): FirstPlace {
  const winner = rollOffsFor(season, segment).find((each) => each.division === division)?.winner;
  if (winner) return { division, teams: [winner], byRollOff: true };
  return { division, teams: leadersOf(season.league, standings), byRollOff: false };
}

/** In each division, once the segment is over. */
export function winnersOf(season: Season, segment: Segment): FirstPlace[] {
  const standings = segmentIsOver(season, segment) ? standingsOf(season, segment) : [];
  const divisions = groupBy(standings, ({ team }) => team.division);
  return [...new Set(season.league.teams.map(({ division }) => division))].flatMap((division) => {
    const own = divisions.get(division);
    return own ? firstPlace(season, segment, own, division) : [];
  });
}

/** The winner of the season's roll-off. With none planned, the one team that has won the season, or every segment of it. */
export function championOf(season: Season): Team | undefined {
  const rollOff = rollOffsFor(season, WHOLE_SEASON).find(({ division }) => division === undefined);
  if (rollOff) return rollOff.winner;
  const { segments } = season.league;
  const parts = segments.length > 0 ? segments : [WHOLE_SEASON];
  if (!parts.every((segment) => segmentIsOver(season, segment))) return undefined;
  const [champion, rival] = new Set(
    parts.flatMap((segment) => firstPlace(season, segment, standingsOf(season, segment)).teams),
  );
  return rival ? undefined : champion;
}
