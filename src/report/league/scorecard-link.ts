// The address that opens the scorecard with a match. scorecard/invitation.ts reads it.
import { type Bowler, covers, type Match, type Team, type Week } from '../../league/model.js';
import { floored } from '../../league/scored-nights.js';
import type { Season } from '../../league/season.js';
import { expectedLineup, prebowledScores } from '../../league/tables/upcoming.js';
import { SCORECARD_PAGE } from './programs.js';

function averageListed({ league, nextAverageOf }: Season, week: Week, bowler: Bowler) {
  const { average } = floored(nextAverageOf(bowler), bowler, league, week);
  return average === null ? { leastAverage: week.rerated.get(bowler) } : { average };
}

function listing(season: Season, week: Week, bowler: Bowler, team?: Team) {
  return {
    name: bowler.name,
    team: team?.name,
    ...averageListed(season, week, bowler),
    absent: week.absent.some((each) => each.bowler === bowler) || undefined,
    substitute:
      (Boolean(week.rules.legalRegulars) && week.substitutes.some((each) => each.bowler === bowler)) ||
      undefined,
    prebowled: prebowledScores(season, week, bowler),
  };
}

export function scorecardLink(season: Season, week: Week, { lanes, teams, forfeit }: Match): string {
  const { league } = season;
  // A team whose opponents have forfeited bowls against its averages, as in a bye.
  const bowling = teams.filter((team) => team !== forfeit);
  const expected = bowling.flatMap((team) => expectedLineup(season, team, week));
  const substitutes = league.memberships
    .filter((each) => !each.team && covers(each, week.number))
    .filter(({ bowler }) => !expected.some((each) => each.bowler === bowler));
  const listed = [...expected, ...substitutes];
  const others = league.bowlers.filter((bowler) => !listed.some((each) => each.bowler === bowler));
  const match = {
    teams: bowling.map((team) => ({ name: team.name })),
    games: week.games,
    week: week.number,
    lanes,
    lineup: league.lineup,
    rules: week.rules,
    bowlers: listed.flatMap(({ bowler, team }) => (bowler ? listing(season, week, bowler, team) : [])),
    others: others.map((bowler) => ({ name: bowler.name, ...averageListed(season, week, bowler) })),
  };
  return `${SCORECARD_PAGE}#${encodeURIComponent(JSON.stringify({ scoring: league.scoring, date: week.date, match }))}`;
}
