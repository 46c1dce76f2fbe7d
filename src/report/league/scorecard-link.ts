// What the address of the scorecard says of a match. scorecard/invitation.ts reads it.
import { isFault } from '../../errors.js';
import { Directory } from '../../league/file/directory.js';
import { type Bowler, covers, type Match, type Team, type Week } from '../../league/model.js';
import { placeGames } from '../../league/results/bowler-nights.js';
import { openPlaces } from '../../league/results/whole-lineup.js';
import { flooredAverage } from '../../league/scored-nights.js';
import type { Season } from '../../league/season.js';
import { expectedLineup } from '../../league/tables/upcoming.js';
import { isGame } from '../../read/players.js';

/** For each game; nothing for a bowler who has bowled none ahead. */
function prebowledScores(
  { league, bowledAhead }: Season,
  week: Week,
  bowler: Bowler,
): (number | null)[] | undefined {
  const bowlers = new Directory('bowler', league.bowlers);
  const { games = [] } =
    bowledAhead.get(week.number)?.find(({ name }) => bowlers.named(name) === bowler) ?? {};
  const placed = placeGames(bowler.name, games, week.games);
  return games.length === 0 || isFault(placed)
    ? undefined
    : placed.map((game) => (isGame(game) ? game.score : null));
}

function listing(season: Season, week: Week, bowler: Bowler, team?: Team) {
  const { league, nextAverageOf } = season;
  const average = flooredAverage(nextAverageOf(bowler), bowler, week, league);
  return {
    name: bowler.name,
    team: team?.name,
    ...(average === null ? { leastAverage: week.rerated.get(bowler) } : { average }),
    absent: week.absent.some((each) => each.bowler === bowler) || undefined,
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
  const match = {
    teams: bowling.map((team) => ({
      name: team.name,
      openPlaces: openPlaces(league, team, week.number) || undefined,
    })),
    games: week.games,
    week: week.number,
    lanes,
    lineup: league.lineup,
    rules: week.rules,
    bowlers: [...expected, ...substitutes].flatMap(({ bowler, team }) =>
      bowler ? listing(season, week, bowler, team) : [],
    ),
  };
  return `#${encodeURIComponent(JSON.stringify({ scoring: league.scoring, date: week.date, match }))}`;
}
