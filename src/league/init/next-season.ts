// What a season hands on to the next: its last rules, its shape, and its present bowlers with their final averages.
import { averageOf } from '../../scoring/statistics.js';
import { numbered } from '../file/numbers.js';
import { type Bowler, firstLaneOf, hasPointsAtStake, type Team } from '../model.js';
import type { Season } from '../season.js';
import type { NewBowler, NewLeague } from './template.js';

function asNewBowler(bowler: Bowler, { league, tallyOf }: Season): NewBowler {
  const { pins, games } = tallyOf(bowler);
  const final = games >= league.awards.minGames ? averageOf(pins, games) : null;
  return { name: bowler.name, average: final ?? bowler.enteringAverage, id: bowler.id, group: bowler.group };
}

/** With another number of weeks, segments and position rounds keep their place in the season. */
export function nextSeason(season: Season, weeksWanted?: number): NewLeague {
  const { league } = season;
  const bowlersOf = (team: Team | undefined) =>
    league.memberships.flatMap((each) => (each.team === team && each.to === Infinity ? each.bowler : []));
  const entering = (bowlers: Bowler[]) => bowlers.map((bowler) => asNewBowler(bowler, season));
  const teams = league.teams.filter(({ left }) => left === Infinity);
  const onTeams = teams.flatMap(bowlersOf);
  const played = league.weeks.filter(hasPointsAtStake);
  const playedUpTo = (week: number) =>
    Math.min(week, league.firstWeek - 1) + played.filter(({ number }) => number <= week).length;
  const weeks = weeksWanted ?? Math.max(1, playedUpTo(Infinity));
  const scaled = (week: number) => Math.round((playedUpTo(week) * weeks) / Math.max(1, playedUpTo(Infinity)));
  const segments = league.segments.map(({ name, from }) => ({ name, from: scaled(from - 1) + 1 }));
  return {
    ...league,
    ...(league.weeks.at(-1)?.rules ?? league.firstRules),
    teams: numbered(
      teams.map((team) => ({ team })),
      ({ team }) => team.ownNumber,
    ).map(({ team, number }) => ({
      name: team.name,
      number,
      division: team.division,
      bowlers: entering(bowlersOf(team)),
    })),
    substitutes: entering(bowlersOf(undefined).filter((bowler) => !onTeams.includes(bowler))),
    roster: league.roster && 'roster.csv',
    weeks,
    skip: [],
    firstLane: firstLaneOf(league),
    segments: segments.filter(({ from }, index) => from !== segments[index - 1]?.from),
    positionWeeks: played
      .filter(({ position }) => position)
      .map(({ number }) => scaled(number))
      .filter((week) => week > 1),
  };
}
