// A week's scores to the matches that they settle.
import type { Fault } from '../../errors.js';
import { Problems } from '../../problems.js';
import { badLineup } from '../faults.js';
import { inLeagueFile, isRuledOn, isSetApart, type League, type Match, type Week } from '../model.js';
import type { BowlerScores } from './bowler-nights.js';
import type { WeekLineups } from './lineups.js';
import { matchCounts, type ReadWeek } from './week-state.js';
import { lineupFault, type TeamLineup, wholeLineup } from './whole-lineup.js';

/** A match that was bowled or ruled on, before any average is applied. */
export interface BowledMatch {
  readonly match: Match;
  readonly week: Week;
  readonly sides: readonly TeamLineup[];
}

const postponedWithScores = (league: League, match: Match): Fault =>
  badLineup(
    inLeagueFile(league, match),
    `week ${match.week}: this match is postponed, but has scores`,
    'Put "bowled: DATE" in place of "postponed: true", since the averages of that day apply.',
  );

/** A file with scores for only a few teams is half typed, or holds games bowled ahead. That is one mistake. */
function barelyBegun(week: Week, { lineups, scored }: WeekLineups): Fault | undefined {
  const due = week.matches
    .filter((match) => !isRuledOn(match) && !isSetApart(match))
    .flatMap(({ teams }) => teams);
  const [first] = [...scored].flatMap((team) => lineups.get(team) ?? []);
  const missing = due.filter((team) => !lineups.has(team)).length;
  if (!first || missing <= Math.max(2, due.length / 2)) return undefined;
  const message = `week ${week.number} has scores for only ${due.length - missing} of its ${due.length} teams`;
  const hint =
    'Add the others. Keep games that were bowled ahead in a file of their own, named under the week\'s "prebowled".';
  return badLineup(first.origin, message, hint);
}

function listedInNoMatch({ team, bowler, origin }: BowlerScores, week: Week): Fault {
  const message = `${team.name}, week ${week.number}: ${bowler?.name ?? 'a vacancy'} is listed, but the team is in no match`;
  const hint = 'Add its match to the week. For a substitute, name the other team in a Team column.';
  return badLineup(origin, message, hint);
}

type WeekOfLeague = ReadWeek & { readonly league: League };

export function bowledMatchesOf(
  { league, week, state }: WeekOfLeague,
  made: WeekLineups,
  problems: Problems,
) {
  const { lineups, scored, mistaken } = made;
  const refuse = (...faults: Fault[]): BowledMatch[] => {
    for (const fault of faults) problems.report(fault);
    return [];
  };
  const unfinished = state === 'bowled' && mistaken.size === 0 && barelyBegun(week, made);
  if (unfinished) return refuse(unfinished);
  const playing = new Set(week.matches.flatMap(({ teams }) => teams));
  for (const [team, [first]] of lineups) {
    const isInNoMatch = state === 'bowled' && !playing.has(team) && !mistaken.has(team);
    if (first && isInNoMatch) problems.report(listedInNoMatch(first, week));
  }

  function settledBy(match: Match): BowledMatch[] {
    const hasScores = match.teams.some((team) => scored.has(team));
    const isStillPostponed = match.postponed && !match.bowled && !isRuledOn(match);
    if (hasScores && isStillPostponed) return refuse(postponedWithScores(league, match));
    if (!matchCounts(match, state, hasScores) || match.teams.some((team) => mistaken.has(team))) return [];
    const sides = match.teams.map((team) => {
      const lineup = lineups.get(team) ?? [];
      const excused = isRuledOn(match) && (state === 'bowled' ? lineup.length === 0 : !scored.has(team));
      return { team, lineup: excused ? [] : lineup, fielded: team !== match.forfeit && !excused };
    });
    const faults = sides.flatMap((side) => (side.fielded && lineupFault(league, week, match, side)) || []);
    if (faults.length > 0) return refuse(...faults);
    return [{ match, week, sides: sides.map((side) => wholeLineup(league, week, match, side)) }];
  }
  return week.matches.flatMap(settledBy);
}
