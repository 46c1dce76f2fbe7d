// A week's scores to the matches that they settle.
import type { Fault } from '../../errors.js';
import { badLineup } from '../faults.js';
import {
  inLeagueFile,
  isRuledOn,
  isSetApart,
  type League,
  type Match,
  type Team,
  type Week,
} from '../model.js';
import type { BowlerNight } from './bowler-nights.js';
import type { WeekLineups } from './lineups.js';
import { matchCounts, type WeekState } from './week-state.js';
import { lineupFault } from './whole-lineup.js';

/** A match that was bowled or ruled on, before any average is applied. */
export interface BowledMatch {
  readonly match: Match;
  readonly week: Week;
  /** One for each team. A team that forfeits, or stays away from a match that is ruled on, is not fielded. */
  readonly sides: readonly {
    readonly team: Team;
    readonly lineup: readonly BowlerNight[];
    readonly fielded: boolean;
  }[];
}

const postponedWithScores = (league: League, match: Match): Fault =>
  badLineup(
    inLeagueFile(league, match.line),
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
  const hint =
    'Add the others. Keep games that were bowled ahead in a file of their own, named under the week\'s "prebowled".';
  return badLineup(
    first.origin,
    `week ${week.number} has scores for only ${due.length - missing} of its ${due.length} teams`,
    hint,
  );
}

export function bowledMatchesOf(
  league: League,
  week: Week,
  made: WeekLineups,
  state: WeekState,
  report: (fault: Fault) => void,
): BowledMatch[] {
  const { lineups, scored, mistaken } = made;
  const unfinished = state === 'bowled' && mistaken.size === 0 && barelyBegun(week, made);
  if (unfinished) {
    report(unfinished);
    return [];
  }
  const playing = new Set(week.matches.flatMap(({ teams }) => teams));
  for (const [team, [first]] of lineups) {
    if (!first || playing.has(team) || mistaken.has(team) || state !== 'bowled') continue;
    const message = `${team.name}, week ${week.number}: ${first.bowler?.name ?? 'a vacancy'} is listed, but the team is in no match`;
    report(
      badLineup(
        first.origin,
        message,
        'Add its match to the week. For a substitute, name the other team in a Team column.',
      ),
    );
  }
  return week.matches.flatMap((match) => {
    const hasScores = match.teams.some((team) => scored.has(team));
    if (hasScores && match.postponed && !match.bowled && !isRuledOn(match)) {
      report(postponedWithScores(league, match));
      return [];
    }
    if (!matchCounts(match, state, hasScores) || match.teams.some((team) => mistaken.has(team))) return [];
    const sides = match.teams.map((team) => {
      const lineup = lineups.get(team) ?? [];
      const excused = isRuledOn(match) && (state === 'bowled' ? lineup.length === 0 : !scored.has(team));
      return { team, lineup: excused ? [] : lineup, fielded: team !== match.forfeit && !excused };
    });
    const faults = sides.flatMap(
      ({ team, lineup, fielded }) => (fielded && lineupFault(league, week, team, match, lineup)) || [],
    );
    faults.forEach(report);
    return faults.length > 0 ? [] : [{ match, week, sides }];
  });
}
