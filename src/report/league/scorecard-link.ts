// The address that opens the scorecard with a match. scorecard/invitation.ts reads it.
import { type Bowler, type Match, rosterOf, type Team, type Week } from '../../league/model.js';
import { floored } from '../../league/scored-nights.js';
import type { Season } from '../../league/season.js';
import { expectedLineup, prebowledScores } from '../../league/tables/upcoming.js';
import { SCORECARD_PAGE } from './programs.js';

function averageListed({ league, nextAverageOf }: Season, week: Week, bowler: Bowler) {
  const { average } = floored(nextAverageOf(bowler), bowler, league, week);
  return average === null ? { leastAverage: week.rerated.get(bowler) } : { average };
}

/** One who may bowl in the match. Only those who are expected to have a team. */
interface Listed {
  readonly bowler?: Bowler;
  readonly team?: Team;
  readonly substitute?: boolean;
  readonly isBenched?: boolean;
}

/** Where the week's file names a bowler for each place, those start. Any others of the roster wait, as absentees do. */
function bowlersOf(season: Season, team: Team, week: Week): Listed[] {
  const expected = expectedLineup(season, team, week);
  const planned = season.planned.get(week.number)?.get(team) ?? [];
  const starters = planned.filter(({ bowler, games }) => bowler && games[0]);
  if (starters.length !== season.league.lineup) return expected;
  const benched = expected.filter(({ bowler }) => !starters.some((each) => each.bowler === bowler));
  return [...starters, ...benched.map((night) => ({ ...night, isBenched: true }))];
}

function listing(season: Season, week: Week, bowler: Bowler, { team, substitute, isBenched }: Listed) {
  return {
    name: bowler.name,
    team: team?.name,
    ...averageListed(season, week, bowler),
    absent: isBenched || week.absent.some((each) => each.bowler === bowler) || undefined,
    substitute: (Boolean(week.rules.legalRegulars) && substitute) || undefined,
    prebowled: prebowledScores(season, week, bowler),
  };
}

export function scorecardLink(season: Season, week: Week, { lanes, teams, forfeit }: Match): string {
  const { league } = season;
  // A team whose opponents have forfeited bowls against its averages, as in a bye.
  const bowling = teams.filter((team) => team !== forfeit);
  const expected = bowling.flatMap((team) => bowlersOf(season, team, week));
  const substitutes = rosterOf(league, undefined, week.number)
    .filter((bowler) => !expected.some((each) => each.bowler === bowler))
    .map((bowler) => ({ bowler }));
  const listed: Listed[] = [...expected, ...substitutes];
  const others = league.bowlers.filter((bowler) => !listed.some((each) => each.bowler === bowler));
  const match = {
    teams: bowling.map((team) => ({ name: team.name })),
    games: week.games,
    week: week.number,
    lanes,
    lineup: league.lineup,
    rules: week.rules,
    bowlers: listed.flatMap((each) => (each.bowler ? listing(season, week, each.bowler, each) : [])),
    others: others.map((bowler) => ({ name: bowler.name, ...averageListed(season, week, bowler) })),
  };
  return `${SCORECARD_PAGE}#${encodeURIComponent(JSON.stringify({ scoring: league.scoring, date: week.date, match }))}`;
}
