// When, where and for whom a row was bowled.
import type { Seat } from '../players.js';
import type { Header } from './header.js';
import type { Role } from './headings.js';
import { cellFor } from './row.js';

const SEAT_ROLES = ['season', 'week', 'date', 'team', 'lanes', 'handicap', 'average', 'gameOfNight'] as const;

export const isSameSeat = (a: Seat | undefined, b: Seat | undefined): boolean =>
  a === b || SEAT_ROLES.every((role) => a?.[role] === b?.[role]);

/** A season, a week or a date may stand on its first row alone, so each goes on from the row above. */
export function seatIn(cells: readonly string[], header: Header, above: Seat | undefined): Seat | undefined {
  if (!SEAT_ROLES.some((role) => header.places[role])) return undefined;
  const cell = (role: Role) => cellFor(cells, header, role);
  const seat = {
    season: cell('season') ?? above?.season,
    week: cell('week') ?? above?.week,
    date: cell('date') ?? above?.date,
    team: cell('team'),
    lanes: cell('lanes'),
    handicap: cell('handicap'),
    average: cell('average'),
    gameOfNight: cell('gameOfNight'),
  };
  // Rows that say the same share one seat, which spares memory.
  return isSameSeat(above, seat) ? above : seat;
}
