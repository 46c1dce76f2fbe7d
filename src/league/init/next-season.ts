// What a season hands on to the next: its last rules, its shape, and its present bowlers with their final averages.
import { averageOf } from '../../scoring/statistics.js';
import { count } from '../../text.js';
import { numbered } from '../file/numbers.js';
import {
  type Bowler,
  firstLaneOf,
  hasPointsAtStake,
  type League,
  type SeasonRules,
  type Tally,
  type Team,
} from '../model.js';
import type { Season } from '../season.js';
import type { NewBowler, NewLeague } from './template.js';

type CarryOver = Pick<SeasonRules, 'carryOverGames'>;

const finalAverageOf = ({ pins, games }: Tally, { carryOverGames }: CarryOver): number | null =>
  games >= carryOverGames ? averageOf(pins, games) : null;

function asNewBowler(bowler: Bowler, { tallyOf }: Season, rule: CarryOver): NewBowler {
  const { name, surname, id, group, enteringAverage } = bowler;
  return { name, surname, id, group, average: finalAverageOf(tallyOf(bowler), rule) ?? enteringAverage };
}

/** A line for each bowler of the next season whose final average it does not take, with what they have instead. */
export function notCarriedOver({ league, tallyOf }: Season, next: NewLeague): string[] {
  const entering = [...next.teams.flatMap(({ bowlers }) => bowlers), ...next.substitutes];
  return entering.flatMap(({ name, average }) => {
    const bowler = league.bowlers.find((each) => each.name === name);
    if (!bowler || finalAverageOf(tallyOf(bowler), next) !== null) return [];
    const instead =
      average === undefined ? 'starts with no average' : `keeps the entering average of ${average}`;
    return `${name} has ${count(tallyOf(bowler).games, 'game')}, and ${instead}.`;
  });
}

/** 2026, 2026-27, 2026/2027 or 26-27. */
const YEARS = /\b(?:20\d\d(?: ?[-–/] ?(?:20)?\d\d)?|\d\d[-–/]\d\d)\b/;
const SEASON_NUMBER = /(?<=\bseason )\d+\b/i;

const oneMore = (figures: string): string => figures.replace(/\d+/g, (figure) => String(Number(figure) + 1));

/** It differs from this season's, so that neither file takes the other's place. */
function nextNameOf({ name, weeks }: League): string {
  const counted = [YEARS, SEASON_NUMBER].find((pattern) => pattern.test(name));
  if (counted) return name.replace(counted, oneMore);
  const year = weeks[0]?.date?.slice(0, 4);
  return year ? `${name} ${oneMore(year)}` : `${name}, season 2`;
}

/** With another number of weeks, segments and position rounds keep their place in the season. */
export function nextSeason(season: Season, wanted: Partial<CarryOver & { weeks: number }>): NewLeague {
  const { league } = season;
  const { carryOverGames = league.carryOverGames } = wanted;
  const bowlersOf = (team: Team | undefined) =>
    league.memberships.flatMap((each) => (each.team === team && each.to === Infinity ? each.bowler : []));
  const entering = (bowlers: Bowler[]) =>
    bowlers.map((bowler) => asNewBowler(bowler, season, { carryOverGames }));
  const teams = league.teams.filter(({ left }) => left === Infinity);
  const onTeams = teams.flatMap(bowlersOf);
  const played = league.weeks.filter(hasPointsAtStake);
  const playedUpTo = (week: number) =>
    Math.min(week, league.firstWeek - 1) + played.filter(({ number }) => number <= week).length;
  const weeks = wanted.weeks ?? Math.max(1, playedUpTo(Infinity));
  const scaled = (week: number) => Math.round((playedUpTo(week) * weeks) / Math.max(1, playedUpTo(Infinity)));
  const segments = league.segments.map(({ name, from }) => ({ name, from: scaled(from - 1) + 1 }));
  return {
    ...league,
    ...(league.weeks.at(-1)?.rules ?? league.firstRules),
    name: nextNameOf(league),
    carryOverGames,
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
    firstWeek: 1,
    skip: [],
    firstLane: firstLaneOf(league),
    segments: segments.filter(({ from }, index) => from !== segments[index - 1]?.from),
    positionWeeks: played
      .filter(({ position }) => position)
      .map(({ number }) => scaled(number))
      .filter((week) => week > 1),
  };
}
