// A row of a table keeps its name while lines are put in or taken out above it, so a command cannot hit its neighbour.
// One that the file came with is named by the line that it had then, and one that was put in by a number below zero.
import { groupBy, range } from '../../lists.js';
import { outcomeOf, type TableEdit } from '../../read/text/rewrite.js';
import type { Sheet } from '../../read/text/source.js';

/** In the order in which they happened: 5 for a line that was put in as line 5, and -5 for taking line 5 out. */
export type LineMoves = readonly number[];

export function rowOnLine(now: number, moves: LineMoves = []): number {
  let line = now;
  for (let at = moves.length - 1; at >= 0; at--) {
    const move = moves[at] ?? 0;
    if (move === line) return -(at + 1);
    if (line >= Math.abs(move)) line -= Math.sign(move);
  }
  return line;
}

/** Where a line is after these moves; nowhere if it was taken out. */
export function lineAfter(before: number | undefined, moves: LineMoves): number | undefined {
  let line = before;
  for (const move of moves) {
    if (line === undefined || line === -move) return undefined;
    if (line >= Math.abs(move)) line += Math.sign(move);
  }
  return line;
}

export function lineOfRow(row: number, moves: LineMoves = []): number | undefined {
  if (row > 0) return lineAfter(row, moves);
  const move = moves[-row - 1] ?? 0;
  // Undo may have taken back the step that put it in.
  return move > 0 ? lineAfter(move, moves.slice(-row)) : undefined;
}

/** How many lines each row takes that takes several, since a quoted cell holds line breaks. */
export function longRowsIn(sheet: Sheet): Map<number, number> {
  const long = new Map<number, number>();
  for (const { line, lines } of sheet.rows()) if (lines) long.set(line, lines);
  return long;
}

/** From the bottom up, so that each names a line as the edits do. A row that is changed comes to stand on one line. */
export function movesOf(edits: readonly TableEdit[], sheet: Sheet): number[] {
  const long = longRowsIn(sheet);
  const byLine = [...groupBy(edits, ({ line }) => line)].sort(([a], [b]) => b - a);
  return byLine.flatMap(([line, own]) => {
    const { above, cells, becomes } = outcomeOf([], own);
    const joined = (cells ?? becomes) ? range((long.get(line) ?? 1) - 1).map(() => -(line + 1)) : [];
    return [...joined, ...(becomes === 'nothing' ? [-line] : []), ...above.map(() => line)];
  });
}
