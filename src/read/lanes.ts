// Two teams meet on a pair of lanes.

/** A match's pair of lanes, counted from 0. */
export const lanesOf = (pair: number, firstLane: number): string =>
  `${firstLane + 2 * pair}-${firstLane + 2 * pair + 1}`;

/** Lane 3, lane 4 and lanes 3-4 are one pair. What a spreadsheet has made a date of still tells pairs apart. */
export function pairOf(cell: string): string {
  const first = Number(/^(?:lanes? ?)?(\d+)(?:\s*[-–&+/]\s*\d+)?$/i.exec(cell)?.[1]);
  if (!first) return cell;
  const namesBoth = /\d\D+\d/.test(cell);
  return lanesOf(0, namesBoth || first % 2 === 1 ? first : first - 1);
}
