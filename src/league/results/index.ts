// A week's lineups to the matches that they settle, and those that still have gaps.
import type { Fault } from '../../errors.js';
import { Problems } from '../../problems.js';
import { listOf } from '../../text.js';
import { type Fact, factOfMatch, isConfirmed, unlessConfirmed } from '../confirmations.js';
import { badLineup } from '../faults.js';
import { inLeagueFile, isRuledOn, isSetApart, type League, type Match, type Week } from '../model.js';
import type { BowlerNight } from './bowler-nights.js';
import type { WeekLineups } from './lineups.js';
import { matchCounts, type ReadWeek } from './week-state.js';
import {
  bowlerTooMany,
  enteredIn,
  gapsFault,
  gapsInWords,
  hasGaps,
  type TeamLineup,
} from './whole-lineup.js';

/** A match with its lineups, before any average is applied. */
export interface BowledMatch {
  readonly match: Match;
  readonly week: Week;
  readonly sides: readonly TeamLineup[];
}

export interface MatchesOfWeek {
  /** Bowled or ruled on. */
  readonly settled: readonly BowledMatch[];
  /** They are due, and have gaps. */
  readonly unfinished: readonly BowledMatch[];
  /** What to say to one who asks to count the week all the same. */
  readonly gaps: readonly Fault[];
}

type WeekOfLeague = Pick<ReadWeek, 'week' | 'state'> & { readonly league: League };

export const lacksScores = ({ lineup }: TeamLineup): boolean => hasGaps(lineup);

/** Only a team that is fielded has gaps and open places. */
export function sidesOfMatch(match: Match, state: ReadWeek['state'], made: WeekLineups): TeamLineup[] {
  return match.teams.map((team) => {
    const lineup = made.lineups.get(team) ?? [];
    const entered = enteredIn(lineup);
    const excused = isRuledOn(match) && (state === 'bowled' ? entered.length === 0 : !made.scored.has(team));
    const fielded = team !== match.forfeit && !excused;
    return { team, fielded, lineup: fielded ? lineup : excused ? [] : entered };
  });
}

/** A match that was stopped in mid-night keeps its scores until it is finished. They count for nothing until then. */
export const interruptionOf = (match: Match): Fact => factOfMatch(match, 'was stopped in mid-match');

export const isStillPostponed = (match: Match): boolean =>
  match.postponed === true && !match.bowled && !isRuledOn(match);

function postponedWithScores(league: League, { match, week, sides }: BowledMatch): Fault[] {
  const fault = badLineup(
    inLeagueFile(league, match),
    `week ${match.week}: this match is postponed, but has scores`,
    'Put "bowled: DATE" in place of "postponed: true", since the averages of that day apply.',
    { topic: 'dayOfMakeUp' },
  );
  const interruption = interruptionOf(match);
  if (sides.some(lacksScores))
    return unlessConfirmed(week, interruption, fault, 'If it is still to be finished');
  // "confirmed: true" was never about this, and must not keep a whole match from counting.
  if (week.confirmed === true || !isConfirmed(week, interruption)) return [fault];
  const message = `week ${match.week}: this match has all its scores now, but does not count until it has the day of its make-up`;
  return [{ ...fault, message, severity: 'warning' }];
}

const MOST_TEAMS_LISTED = 6;

/** A file with scores for only a few teams is half typed, or holds games bowled ahead. That is one mistake. */
function barelyBegun(week: Week, { lineups, scored }: WeekLineups, short: readonly TeamLineup[]) {
  const due = week.matches
    .filter((match) => !isRuledOn(match) && !isSetApart(match))
    .flatMap(({ teams }) => teams);
  const [first] = [...scored].flatMap((team) => enteredIn(lineups.get(team) ?? []));
  const missing = due.filter((team) => enteredIn(lineups.get(team) ?? []).length === 0).length;
  if (!first || missing <= Math.max(2, due.length / 2)) return undefined;
  const message = `week ${week.number} has scores for only ${due.length - missing} of its ${due.length} teams`;
  const ofTeams = short.map(({ team, lineup }) =>
    enteredIn(lineup).length > 0 ? `${team.name} (${gapsInWords(lineup)})` : team.name,
  );
  const hint = `Add those of ${listOf(ofTeams, MOST_TEAMS_LISTED)}. Keep games that were bowled ahead in a file of their own, named under the week's "prebowled".`;
  return badLineup(first.origin, message, hint, { topic: 'missingScores' });
}

function listedInNoMatch({ team, bowler, origin }: BowlerNight, week: Week): Fault {
  const message = `${team.name}, week ${week.number}: ${bowler?.name ?? 'a vacancy'} is listed, but the team is in no match`;
  const hint = 'Add its match to the week. For a substitute, name the other team in a Team column.';
  return badLineup(origin, message, hint, {
    topic: { id: 'scoresWithNoMatch', team: team.name, week: week.number },
  });
}

/** A gap is no fault, so it is given back. Any other problem is reported. */
export function matchesOf(
  { league, week, state }: WeekOfLeague,
  made: WeekLineups,
  problems: Problems,
): MatchesOfWeek {
  const { lineups, scored, mistaken } = made;
  const playing = new Set(week.matches.flatMap(({ teams }) => teams));
  for (const [team, lineup] of lineups) {
    const isInNoMatch = state === 'bowled' && !playing.has(team) && !mistaken.has(team);
    const [first] = isInNoMatch ? enteredIn(lineup) : [];
    if (first) problems.report(listedInNoMatch(first, week));
  }

  function dueIn(match: Match): BowledMatch[] {
    const due = { match, week, sides: sidesOfMatch(match, state, made) };
    const hasScores = match.teams.some((team) => scored.has(team));
    if (hasScores && isStillPostponed(match)) {
      for (const fault of postponedWithScores(league, due)) problems.report(fault);
      return [];
    }
    if (!matchCounts(match, state, hasScores) || match.teams.some((team) => mistaken.has(team))) return [];
    const faults = due.sides.flatMap((side) => (side.fielded && bowlerTooMany(league, week, side)) || []);
    for (const fault of faults) problems.report(fault);
    return faults.length > 0 ? [] : [due];
  }

  const due = week.matches.flatMap(dueIn);
  const unfinished = due.filter(({ sides }) => sides.some(lacksScores));
  const short = unfinished.flatMap(({ sides }) => sides.filter(lacksScores));
  const ofWholeWeek = state === 'bowled' && short.length > 0 && barelyBegun(week, made, short);
  const ofTeams = unfinished.flatMap(({ match, sides }) =>
    sides.filter(lacksScores).map((side) => gapsFault(league, week, match, side)),
  );
  const settled = due.filter((each) => !unfinished.includes(each));
  return { settled, unfinished, gaps: ofWholeWeek ? [ofWholeWeek] : ofTeams };
}
