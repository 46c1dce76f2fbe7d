// A league's site opens the scorecard with a match after the # of its address.
import type { Night } from './night.js';
import { parseJson } from '../json.js';
import { lineupSchema } from './storage.js';

export function invitedNight(hash: string): Night | undefined {
  const lineup = parseJson(lineupSchema, new URLSearchParams(`match=${hash.slice(1)}`).get('match') ?? '');
  return lineup && { ...lineup, balls: [] };
}

/** Tapping the same match again goes on with it. */
export const isSameMatch = (a: Night, b: Night): boolean =>
  a.match !== undefined &&
  JSON.stringify([a.match, a.date, teamsOf(a)]) === JSON.stringify([b.match, b.date ?? a.date, teamsOf(b)]);

export const teamsOf = ({ players }: Night): string[] =>
  [...new Set(players.flatMap(({ team }) => team ?? []))].sort();
