// What is unlikely in the schedule, its roll-offs and its position rounds.
import type { Fault } from '../../errors.js';
import { groupBy } from '../../lists.js';
import { daysBetween } from '../../read/dates.js';
import { allOf, namesIn } from '../../text.js';
import { factOfMatch, unlessConfirmed } from '../confirmations.js';
import { badLeagueFile, doubt, settingKey } from '../faults.js';
import { DAYS_IN_A_WEEK } from '../file/dates.js';
import { Directory } from '../file/directory.js';
import {
  hasPointsAtStake,
  inLeagueFile,
  type Match,
  rosterOf,
  type Week,
  weekNumbered,
  WHOLE_SEASON,
} from '../model.js';
import { isUnpaired, lanesInForm, linesToPaste, pairedByLanes } from '../results/position.js';
import { type History, seasonAfter } from '../season.js';
import { contestsOf, leadersOf, segmentIsOver, standingsOf } from '../tables/standings.js';
import { matchesToCome } from '../tables/upcoming.js';
import type { CheckedSeason } from './check.js';

const MOST_DAYS_AFTER_THE_SEASON = 90;

export function* teamsInNoMatch({ league }: CheckedSeason): Generator<Fault> {
  const weeks = league.weeks.filter((week) => hasPointsAtStake(week) && !week.position);
  const playing = new Set(weeks.flatMap(({ matches }) => matches.flatMap(({ teams }) => teams)));
  for (const team of league.teams) {
    if (playing.has(team) || !weeks.some(({ number }) => rosterOf(league, team, number).length > 0)) continue;
    yield doubt(
      team.origin,
      `${team.name} is in no match`,
      'Add its matches. If the schedule has byes for it to take, give it "joined" with its first week.',
      { topic: 'teamInNoMatch' },
    );
  }
}

export function* bowledOutOfSeason({ league }: CheckedSeason): Generator<Fault> {
  const { weeks } = league;
  const first = weeks.findIndex(({ date }) => date);
  const last = weeks.findLastIndex(({ date }) => date);
  const start = weeks[first]?.date;
  const end = weeks[last]?.date;
  if (!start || !end) return;
  for (const match of weeks.flatMap(({ matches }) => matches)) {
    const { bowled } = match;
    const week = weekNumbered(league, match.week);
    if (!bowled || !week) continue;
    const daysEarly = daysBetween(bowled, start) - (first + league.firstWeek - 1) * DAYS_IN_A_WEEK;
    const daysLate = daysBetween(end, bowled) - (weeks.length - 1 - last) * DAYS_IN_A_WEEK;
    if (daysEarly <= 0 && daysLate <= MOST_DAYS_AFTER_THE_SEASON) continue;
    const message = `this match was bowled on ${bowled}, ${daysEarly > 0 ? 'before' : 'long after'} the season of ${start} to ${end}`;
    const fault = doubt(inLeagueFile(league, match), message, 'Correct the date.', { topic: 'dayOfMakeUp' });
    yield* unlessConfirmed(week, factOfMatch(match, `bowled on ${bowled}`), fault);
  }
}

/** A correction can undo the tie that a segment's roll-off was to settle. */
export function* rollOffWithNoTie(history: CheckedSeason): Generator<Fault> {
  if (!history.isWhole) return;
  const season = seasonAfter(history);
  const { league } = season;
  for (const week of league.weeks) {
    const { rollOff: segment } = week;
    if (!segment || segment === WHOLE_SEASON || !segmentIsOver(season, segment)) continue;
    const rivals = league.weeks.flatMap(({ rollOff, matches }) =>
      rollOff === segment ? matches.flatMap(({ teams }) => teams) : [],
    );
    const divisions = groupBy(standingsOf(season, segment), ({ team }) => team.division);
    for (const matches of contestsOf(week).values()) {
      const teams = matches.flatMap((match) => match.teams);
      const own = new Set(teams.map(({ division }) => division));
      const leaders = [...own].flatMap((division) => leadersOf(league, divisions.get(division) ?? []));
      if (teams.every((team) => leaders.includes(team)) && leaders.every((team) => rivals.includes(team)))
        continue;
      const fault = doubt(
        inLeagueFile(league, week),
        `${allOf(namesIn(teams))} roll off ${segment.name}, but ${allOf(namesIn(leaders))} ${leaders.length > 1 ? 'are level at' : 'alone is at'} its top`,
        'Check the scores. If the roll-off is not to decide, delete its "matches" and its "rollOff", and move its file away.',
        { topic: 'needlessRollOff' },
      );
      yield* unlessConfirmed(week, factOfMatch({ teams }, 'rolled off with no tie'), fault, 'If it is');
    }
  }
}

export function unpairedRound(history: History, week: Week): Fault {
  const matches = matchesToCome(seasonAfter(history, week.number - 1), week);
  const hint = `Give every team its pair in a Lanes column. Or, if they met as the standings say, add to the week:\n${linesToPaste(matches)}`;
  const stated = matches.map(({ lanes, teams }) => ({ lanes, teams: namesIn(teams) }));
  const message = `nothing says who met whom in the position round of week ${week.number}`;
  return badLeagueFile(inLeagueFile(history.league, week), message, hint, {
    topic: 'unpairedRound',
    suggestions: [settingKey('They met as the standings say', [...(week.keyPath ?? []), 'matches'], stated)],
  });
}

/** A correction can change the pairs of a position round after its form was written. */
export function* staleForm(history: CheckedSeason): Generator<Fault> {
  const season = seasonAfter(history);
  const { league, next } = season;
  const players = history.read.find(({ week }) => week.number === next?.number)?.results?.[0]?.players ?? [];
  if (!next || !isUnpaired(next) || !history.isWhole) return;
  const pairOfMatch = ({ teams }: Match) => String(teams.map(({ number }) => number).sort());
  const pairsOf = (matches: readonly Match[]) => matches.map(pairOfMatch).sort().join(' ');
  const written = pairedByLanes(league, next, lanesInForm(players, new Directory('team', league.teams)));
  if (!written || pairsOf(written) === pairsOf(matchesToCome(season, next))) return;
  const hint = `Delete the file, to have it written again. To keep its pairs, add to the week:\n${linesToPaste(written)}`;
  const message = `the standings now give other pairs for week ${next.number} than this file has`;
  yield doubt({ file: players[0]?.file }, message, hint, { topic: 'outdatedPairs' });
}
