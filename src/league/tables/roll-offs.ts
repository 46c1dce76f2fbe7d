// Who has won a roll-off.
import { groupBy, sum } from '../../numbers.js';
import { ranked } from '../../scoring/statistics.js';
import type { Side } from '../match-result.js';
import type { Match, Segment, Team, Week } from '../model.js';
import { resultsOfWeek, type Season } from '../season.js';

/** A roll-off for first place in one division or, with none, in the whole league. */
export interface RollOff {
  readonly division?: string;
  /** None until it is bowled, or if it ended level. */
  readonly winner?: Team;
}

/** Matches between teams of one division decide that division. Any other week decides the league. */
const decidesDivisions = ({ matches }: Pick<Week, 'matches'>): boolean =>
  matches.every(({ teams }) => teams.every(({ division }) => division === teams[0]?.division)) &&
  [
    ...groupBy(
      matches.flatMap(({ teams }) => teams),
      ({ division }) => division,
    ).values(),
  ].every((teams) => teams.length > 1);

/** One match goes by points and then by pins. With more teams, pins alone decide. */
function winnerOf(sides: readonly Side[], isOneMatch: boolean): Team | undefined {
  const [first, second] = ranked(
    sides,
    (a, b) => (isOneMatch && b.won - a.won) || sum(b.totals) - sum(a.totals),
  );
  return second?.place === 1 ? undefined : first?.team;
}

/** A roll-off's matches, by the division that they decide. */
export const contestsOf = (week: Pick<Week, 'matches'>): Map<string | undefined, Match[]> =>
  groupBy(week.matches, ({ teams }) => (decidesDivisions(week) ? teams[0]?.division : undefined));

/** Where several weeks roll off the same first place, the last decides. */
export function rollOffsFor(season: Season, segment: Segment): RollOff[] {
  const rollOffs = season.league.weeks
    .filter(({ rollOff }) => rollOff === segment)
    .flatMap((week) => {
      const results = resultsOfWeek(season, week);
      return Array.from(contestsOf(week), ([division, matches]) => {
        const bowled = results.filter(({ match }) => matches.includes(match));
        const isOver = bowled.length === matches.length;
        return {
          division,
          winner: isOver
            ? winnerOf(
                bowled.flatMap(({ sides }) => sides),
                matches.length === 1,
              )
            : undefined,
        };
      });
    });
  return [...new Map(rollOffs.map((rollOff) => [rollOff.division, rollOff])).values()];
}
