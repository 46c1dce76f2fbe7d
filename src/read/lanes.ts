// Two teams meet on a pair of lanes.
import { daysOf } from './dates.js';

/** A match's pair of lanes, counted from 0. */
export const lanesOf = (pair: number, firstLane: number): string =>
  `${firstLane + 2 * pair}-${firstLane + 2 * pair + 1}`;

const LANES = /^(?:lanes? ?)?(\d+)(?:\s*[-–&+/]\s*\d+)?$/i;

/** A spreadsheet turns 3-4 into March 4 or 3 April. Either gives the pair back. */
export function lanesAsTyped(cell: string): string {
  const [date = ''] = LANES.test(cell) ? [] : daysOf(cell);
  const [month = 0, day = 0] = date.split('-').slice(-2).map(Number);
  return Math.abs(month - day) === 1 ? lanesOf(0, Math.min(month, day)) : cell;
}

/** Lane 3, lane 4 and lanes 3-4 are one pair. Any other text tells pairs apart as it is. */
export function pairOf(cell: string): string {
  const first = Number(LANES.exec(cell)?.[1]);
  if (!first) return cell;
  const namesBoth = /\d\D+\d/.test(cell);
  return lanesOf(0, namesBoth || first % 2 === 1 ? first : first - 1);
}

const MATCH = 'Match ';

/** A match's number pairs teams as lanes do, and stands in their place. */
export const matchAsLanes = (cell: string): string => MATCH + cell.replace(/^match ?/i, '');

/** "Lanes 3-4", or "Match 2". */
export const lanesInWords = (lanes: string): string => (lanes.startsWith(MATCH) ? lanes : `Lanes ${lanes}`);

/** Under the heading that `headingOfLanes` gives. */
export const lanesInCell = (lanes = ''): string => lanes.replace(MATCH, '');

export const headingOfLanes = (all: readonly { readonly lanes?: string }[]): string =>
  all.some(({ lanes }) => lanes?.startsWith(MATCH)) ? MATCH.trim() : 'Lanes';
