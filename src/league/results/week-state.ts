// Whether a week counts, and which of its matches do. Nothing else decides that.
import type { Player } from '../../read/players.js';
import { hasPlay, isRuledOn, isSetApart, isWhollyPostponed, type Match, type Week } from '../model.js';
import type { WeekResults } from './bowler-nights.js';

/** Bowled on its night; or settled by rulings and other days; or still to come. */
type WeekState = 'bowled' | 'settled' | 'open';

export interface ReadWeek {
  readonly week: Week;
  readonly state: WeekState;
  /** The night's own first. None if a file was refused. */
  readonly results?: readonly WeekResults[];
  /** Those who have pre-bowled, in a week that has no other scores yet. */
  readonly bowledAhead?: readonly Player[];
}

export const holdsScore = (players: readonly Player[]): boolean =>
  players.some(({ games }) => games.length > 0);

/** A file that was refused counts as one with scores. */
export const isBegun = ({ players, isRefused = false }: WeekResults): boolean =>
  isRefused || holdsScore(players);

/** `read` has the night's own files first, and then those of single matches. */
export function stateOf(week: Week, read: readonly WeekResults[], isWanted: boolean): WeekState {
  if (read[0] && isBegun(read[0])) return 'bowled';
  const isDone = (match: Match) =>
    isRuledOn(match) || read.some((each) => each.match === match && isBegun(each));
  const isSettled =
    week.matches.some(isDone) && week.matches.every((match) => isDone(match) || match.postponed);
  return isWanted && isSettled ? 'settled' : 'open';
}

const isMissing = ({ week, state }: ReadWeek): boolean =>
  state === 'open' && hasPlay(week) && !isWhollyPostponed(week);

const lastBowledOf = (weeks: readonly ReadWeek[]): number =>
  weeks.findLastIndex(({ state }) => state === 'bowled');

/** Those with no results, before the last that was bowled. */
export function skippedWeeks(weeks: readonly ReadWeek[]): Week[] {
  const lastBowled = lastBowledOf(weeks);
  return weeks.filter((each, index) => index < lastBowled && isMissing(each)).map(({ week }) => week);
}

/** What is settled ahead of time waits for the weeks before it. */
export function inTurn(weeks: readonly ReadWeek[]): ReadWeek[] {
  const lastBowled = lastBowledOf(weeks);
  const firstToCome = weeks.findIndex((each, index) => index > lastBowled && isMissing(each));
  const mustWait = (index: number) => firstToCome >= 0 && index > firstToCome;
  return weeks.map((each, index) => (mustWait(index) ? { ...each, state: 'open' } : each));
}

/** Nothing if there is nothing to score. A form that holds only absences is not yet a night. */
export function resultsThatCount({ state, results }: ReadWeek): readonly WeekResults[] | undefined {
  const counted = results?.slice(state === 'bowled' ? 0 : 1);
  return state === 'open' && counted?.length === 0 ? undefined : counted;
}

/** A match with scores always counts. One without counts with its week, unless it is to be bowled on another day. */
export const matchCounts = (match: Match, state: WeekState, hasScores: boolean): boolean =>
  hasScores || (state !== 'open' && (isRuledOn(match) || !isSetApart(match)));
