// A league while it is being changed.
import { UsageError } from '../../errors.js';
import { quote } from '../../text.js';
import { Directory } from '../file/directory.js';
import { type Bowler, type League, type Match, type Team, type Week, weekNumbered } from '../model.js';
import type { LeagueText } from './league-text.js';
import type { Listing } from './listing.js';

export interface Draft {
  /** As it was before the change. */
  readonly league: League;
  readonly file: LeagueText;
  readonly listing: Listing;
}

export type Change = (draft: Draft) => void;

function found<Item>(item: Item | undefined, lacking: string): Item {
  if (item === undefined) throw new UsageError(`the league has no ${lacking}`);
  return item;
}

export const teamCalled = ({ teams }: League, name: string): Team =>
  found(new Directory('team', teams).named(name), `team called ${quote(name)}`);

export const bowlerCalled = ({ bowlers }: League, name: string): Bowler =>
  found(new Directory('bowler', bowlers).named(name), `bowler called ${quote(name)}`);

export const weekOf = (league: League, number: number): Week =>
  found(weekNumbered(league, number), `week ${number}`);

/** A match is known by its week and one of its teams. */
export interface WhichMatch {
  readonly week: number;
  readonly team: string;
}

export function matchOf(league: League, { week, team }: WhichMatch): Match {
  const own = teamCalled(league, team);
  const match = weekOf(league, week).matches.find(({ teams }) => teams.includes(own));
  return found(match, `match of ${own.name} in week ${week}`);
}
