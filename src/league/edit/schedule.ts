// Who meets whom in a week. What is said of a match stays with its two teams.
import { UsageError } from '../../errors.js';
import { allOf, namesIn } from '../../text.js';
import { isUnpaired } from '../results/position.js';
import {
  hasAStake,
  isForPlaces,
  isInLeague,
  isUndrawn,
  type League,
  type Match,
  type Team,
  type Week,
  weekNumbered,
} from '../model.js';
import type { NewMatch } from './calendar.js';
import { type Change, type Draft, teamCalled } from './draft.js';
import { asList, partAt, type Tree, treeOf, withPart } from './tree.js';

export const teamsOf = (league: League, week: number, { teams }: NewMatch): Team[] =>
  teams.map((name) => teamCalled(league, name)).filter((team) => isInLeague(team, week));

const isOf = (match: Match, teams: readonly Team[]): boolean =>
  match.teams.length === teams.length && teams.every((team) => match.teams.includes(team));

export const brokenUpBy = (pairs: readonly NewMatch[], week: Week, league: League): Match[] =>
  week.matches.filter((match) => !pairs.some((pair) => isOf(match, teamsOf(league, week.number, pair))));

/** A week that has as many matches as before keeps its own lanes, which may not be the usual ones. */
export function onLanesOf({ matches }: Week, pairs: readonly NewMatch[]): readonly NewMatch[] {
  const keepsLanes = matches.length === pairs.length && matches.every(({ lanes }) => lanes);
  return keepsLanes ? pairs.map((pair, at) => ({ ...pair, lanes: matches[at]?.lanes })) : pairs;
}

/** `due` are the teams that must have a match. With no pairs it is a position round, in which all have one. */
export function checkNoneLeftOut(
  league: League,
  week: number,
  pairs: readonly NewMatch[],
  due = league.teams,
): void {
  const playing = pairs.flatMap((pair) => teamsOf(league, week, pair));
  const leftOut = league.teams.filter(
    (team) => due.includes(team) && isInLeague(team, week) && !playing.includes(team),
  );
  const [first, second] = leftOut;
  if (pairs.length === 0 || !first) return;
  const names = allOf(leftOut.map(({ name, number }) => `${name} (${number})`));
  throw new UsageError(
    `${names} would have no match in week ${week}. Give ${second ? 'each' : 'it'} an opponent, or a bye, as in ${first.number}-bye`,
  );
}

function statedMatch({ league, file }: Draft, week: Week, pair: NewMatch): Tree {
  const teams = teamsOf(league, week.number, pair);
  const kept = week.matches.find((match) => isOf(match, teams));
  if (!kept) return treeOf(pair);
  const stated = withPart(file.at(...(kept.keyPath ?? [])), ['lanes'], pair.lanes);
  const haveChangedSides = kept.teams[0] !== teams[0];
  const hasTakenABye = asList(partAt(stated, ['teams'])).length < teams.length;
  const named = haveChangedSides || hasTakenABye ? withPart(stated, ['teams'], namesIn(teams)) : stated;
  return (haveChangedSides ? withPart(named, ['points'], kept.points?.toReversed()) : named) ?? '';
}

function setMatches(draft: Draft, week: Week, pairs: readonly NewMatch[]): void {
  const { league, file } = draft;
  const { keyPath = [], number, matches } = week;
  if (pairs.length === 0 && week.playoff)
    throw new UsageError('a playoff cannot be a position round. Give its pairs of teams');
  if (pairs.length === 0) return file.setAll(keyPath, { position: true, matches: undefined });
  const playing = matches.length > 0 ? matches.flatMap(({ teams }) => teams) : league.teams;
  checkNoneLeftOut(league, number, pairs, isForPlaces(week) ? [] : playing);
  file.set(
    [...keyPath, 'matches'],
    onLanesOf(week, pairs).map((pair) => statedMatch(draft, week, pair)),
  );
  // Other pairs than those of the draw are the secretary's own, and no later draw may replace them.
  const isPairedByHand = isUndrawn(week) || brokenUpBy(pairs, week, league).some(hasAStake);
  if (isPairedByHand) file.setAll(keyPath, { draw: undefined, othersBowl: undefined });
  if (isUnpaired(week)) file.set([...keyPath, 'position'], undefined);
}

export const keysOfWeek = (matches: readonly NewMatch[]) =>
  matches.length > 0 ? { matches } : { position: true };

/** The weeks from `first` on get these matches, and one that gets none is a position round. More weeks are added. */
export const setSchedule =
  (first: number, weeks: readonly (readonly NewMatch[])[]): Change =>
  (draft) => {
    for (const [index, pairs] of weeks.entries()) {
      const week = weekNumbered(draft.league, first + index);
      if (week) setMatches(draft, week, pairs);
      else {
        checkNoneLeftOut(draft.league, first + index, pairs);
        draft.file.insert(['weeks'], keysOfWeek(pairs));
      }
    }
  };
