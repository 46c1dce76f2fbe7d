// Who meets whom in a round of the playoffs, by what was bowled before it.
import { inPairs } from '../../lists.js';
import { lanesOf } from '../../read/lanes.js';
import { allOf, namesIn } from '../../text.js';
import { firstLaneOf, hasAStake, isInLeague, type Match, type Team, type Week } from '../model.js';
import { type History, type Season, seasonAfter } from '../season.js';
import { decisionOf } from './final-order.js';
import { firstPlacesOf, partsOf, segmentIsOver, standingsOf } from './standings.js';

type Pair = Pick<Match, 'teams' | 'decides' | 'semiFinal'>;

/** As the league file states it. */
export type DrawnMatch = Pick<Match, 'decides' | 'semiFinal'> & {
  readonly lanes: string;
  readonly teams: readonly string[];
};

/** Why there can be none yet, in words that follow "since". */
interface NoDraw {
  readonly since: string;
}

export const isNoDraw = (drawn: object): drawn is NoDraw => 'since' in drawn;

export const TEAMS_IN = { final: 2, semiFinals: 4 };

/** The winners of the segments and the divisions, each once. */
function winnersIn(season: Season): Team[] | NoDraw {
  const unknown = partsOf(season.league).find((segment) => !segmentIsOver(season, segment));
  if (unknown) return { since: `the winner of ${unknown.name} is not known here` };
  const firstPlaces = firstPlacesOf(season);
  const tie = firstPlaces.find(({ teams }) => teams.length > 1);
  if (tie) return { since: `${tie.segment.name} ends level between ${allOf(namesIn(tie.teams))}` };
  return [...new Set(firstPlaces.flatMap(({ teams }) => teams))];
}

/** Best first. Any room that the winners leave goes to the best of the others. */
function seedsOf(season: Season, week: Week, room: number): Team[] | NoDraw {
  const winners = week.draw === 'winners' ? winnersIn(season) : [];
  if (isNoDraw(winners)) return winners;
  const standings = standingsOf(season).filter(({ team }) => isInLeague(team, week.number));
  const hasWon = ({ team }: { team: Team }) => winners.includes(team);
  const inOrder = [...standings.filter(hasWon), ...standings.filter((each) => !hasWon(each))];
  const [lastIn, firstOut] = inOrder.slice(room - 1);
  if (!lastIn) return { since: `there are fewer than ${room} teams` };
  if (firstOut && hasWon(firstOut)) return { since: `there are more than ${room} winners` };
  if (!hasWon(lastIn) && lastIn.place === firstOut?.place)
    return { since: `${lastIn.team.name} and ${firstOut.team.name} are level on points and pins` };
  return inOrder.slice(0, room).map(({ team }) => team);
}

/** First meets fourth, and second meets third. */
function firstRoundOf(season: Season, week: Week): Pair[] | NoDraw {
  const nextRound = season.league.weeks.find(({ number, playoff }) => number > week.number && playoff);
  const isSemiFinals = nextRound?.draw === 'semi-finals';
  const seeds = seedsOf(season, week, isSemiFinals ? TEAMS_IN.semiFinals : TEAMS_IN.final);
  if (isNoDraw(seeds)) return seeds;
  if (!isSemiFinals) return [{ teams: seeds, decides: 1 }];
  return [[...seeds.slice(0, 1), ...seeds.slice(3)], seeds.slice(1, 3)].map((teams) => ({
    teams,
    semiFinal: true,
  }));
}

function finalsOf(season: Season): Pair[] | NoDraw {
  const { matches = [] } = season.weeks.findLast(({ playoff }) => playoff) ?? {};
  const semiFinals = matches.filter(({ semiFinal }) => semiFinal);
  if (semiFinals.length !== 2) return { since: 'the round before it does not have two semi-finals' };
  const level = semiFinals.find((match) => !decisionOf(match, season));
  if (level) return { since: `${allOf(namesIn(level.teams))} ended level on points and pins` };
  const decisions = semiFinals.flatMap((match) => decisionOf(match, season) ?? []);
  return [
    { teams: decisions.map(({ winner }) => winner), decides: 1 },
    { teams: decisions.map(({ loser }) => loser), decides: 3 },
  ];
}

/** Nothing for a week that is not drawn, or that waits for the weeks before it. */
export function drawOf(history: History, week: Week): DrawnMatch[] | NoDraw | undefined {
  if (!week.draw) return undefined;
  const season = seasonAfter(history, week.number - 1);
  if (season.next?.number !== week.number) return undefined;
  if (season.outstanding.length > 0) return { since: 'a postponed match is still to be made up' };
  const pairs = week.draw === 'semi-finals' ? finalsOf(season) : firstRoundOf(season, week);
  if (isNoDraw(pairs)) return pairs;
  const others = standingsOf(season)
    .map(({ team }) => team)
    .filter(
      (team) =>
        week.othersBowl && isInLeague(team, week.number) && !pairs.some(({ teams }) => teams.includes(team)),
    );
  return [...pairs, ...inPairs(others).map((teams) => ({ teams }))].map((pair, at) => ({
    lanes: lanesOf(at, firstLaneOf(season.league)),
    ...pair,
    teams: namesIn(pair.teams),
  }));
}

/** Whether the matches that have something at stake are these, on whatever lanes. */
export function isDrawnAs({ matches }: Week, drawn: readonly DrawnMatch[]): boolean {
  const stakesIn = (all: readonly Omit<DrawnMatch, 'lanes'>[]) =>
    all.filter(hasAStake).map(({ teams, decides }) => JSON.stringify([decides, teams.toSorted()]));
  const stated = matches.map((match) => ({ ...match, teams: namesIn(match.teams) }));
  return stakesIn(stated).sort().join() === stakesIn(drawn).sort().join();
}
