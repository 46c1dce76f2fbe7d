// What the address of the scorecard says of a match. scorecard/invitation.ts reads it.
import type { Match, Week } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { expectedLineup } from '../../league/tables/upcoming.js';

export function scorecardLink(season: Season, week: Week, { lanes, teams }: Match): string {
  const { scoring, lineup } = season.league;
  const players = teams.flatMap((team) =>
    expectedLineup(season, team, week).flatMap(({ bowler }) =>
      bowler ? [{ name: bowler.name, team: team.name }] : [],
    ),
  );
  const match = { week: week.number, lanes, lineup };
  return `#${encodeURIComponent(JSON.stringify({ scoring, date: week.date, match, players }))}`;
}
