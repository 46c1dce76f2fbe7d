// Correcting a table's cells and lines.
import { UsageError } from '../../../errors.js';
import { partingOf } from '../../../read/cells.js';
import { asAbsence } from '../../../read/notation.js';
import type { TableEdit } from '../../../read/text/rewrite.js';
import type { Sheet } from '../../../read/text/source.js';
import { linesOf } from '../../../text.js';
import { guessAt, sheetIfAny } from '../guess.js';
import type { Step } from '../history.js';
import { longRowsIn } from '../rows.js';
import {
  type Block,
  columnsIn,
  edit,
  lineOf,
  linesIn,
  type OnTable,
  sourceIn,
  stepAt,
  stepAtBlock,
  type WhichRow,
} from '../table-edits.js';
import { spanInWords } from '../words.js';

export async function cell(on: OnTable, given: WhichRow & { column: number; text: string }): Promise<Step> {
  const { file, column, text } = given;
  const line = lineOf(on, given);
  await edit(on, file, () => [{ set: 'cell', file, line, column, value: text }]);
  return { ...stepAt(given, `the cell in line ${line}, column ${column + 1}`, column), isTyped: true };
}

/** From that cell down and to the right. Rows for which the table has no line are added at its end. */
export async function fillCells(
  on: OnTable,
  given: WhichRow & { column: number; cells: readonly (readonly string[])[] },
): Promise<Step> {
  const { file, column, cells } = given;
  const first = lineOf(on, given);
  function editsOf(sheet: Sheet): TableEdit[] {
    const lines = Array.from(sheet.rows(first - 1), ({ line }) => line);
    const afterLast = [...linesOf(sheet.text)].length + 1;
    return cells.flatMap((values, down): TableEdit[] => {
      const line = lines[down];
      if (line !== undefined)
        return values.map((value, across) => ({ set: 'cell', file, line, column: column + across, value }));
      return [
        { set: 'line', file, line: afterLast, to: { above: [...Array<string>(column).fill(''), ...values] } },
      ];
    });
  }
  await edit(on, file, editsOf);
  return stepAt(given, `pasting at line ${first}, column ${column + 1}`, column);
}

export async function putInLine(
  on: OnTable,
  given: WhichRow & { isAbove: boolean; cells: readonly string[] },
): Promise<Step> {
  const { file, isAbove, cells } = given;
  const line = lineOf(on, given);
  const lineIn = (sheet: Sheet) => (isAbove ? line : line + (longRowsIn(sheet).get(line) ?? 1));
  await edit(on, file, (sheet) => [{ set: 'line', file, line: lineIn(sheet), to: { above: cells } }]);
  return stepAt(given, `putting in a line ${isAbove ? 'above' : 'below'} line ${line}`);
}

export async function takeOutLines(on: OnTable, block: Block): Promise<Step> {
  const { file } = block;
  const { first, last, has } = linesIn(on, block);
  function editsOf(sheet: Sheet): TableEdit[] {
    // A remark is no row, but may be the one that is chosen.
    const lines = new Set([first, ...Array.from(sheet.rows(), ({ line }) => line).filter(has), last]);
    return Array.from(lines, (line) => ({ set: 'line', file, line, to: 'nothing' }));
  }
  await edit(on, file, editsOf);
  return stepAtBlock(block, `taking out ${spanInWords('line', first, last)}`);
}

/** A score stays, and counts only for its team. Any other cell of the block stays as it is. */
export async function markAbsent(on: OnTable, block: Block): Promise<Step> {
  const { file } = block;
  const lines = linesIn(on, block);
  const sheet = await sheetIfAny(sourceIn(on, file));
  const { header, top = 0 } = (sheet && guessAt(sheet).layout) ?? {};
  const holdsScores = header?.kind === 'totals' || header?.kind === 'score';
  const columns = holdsScores ? header.results.filter(columnsIn(block).has) : [];
  if (!sheet || columns.length === 0)
    throw new UsageError("select the cells of the games that were missed. These hold no game's score");
  const { cellsIn } = partingOf(sheet);
  const rows = [...sheet.rows(top)].filter(({ line }) => lines.has(line));
  const cells = rows.flatMap((row) => columns.map((column) => cellsIn(row)[column] ?? ''));
  if (cells.every((text) => asAbsence(text) === text))
    throw new UsageError(
      'these are marked already. To count a score for the team, type it after an a, as in a140',
    );
  await edit(on, file, () =>
    rows.flatMap((row) =>
      columns.map((column) => ({
        set: 'cell',
        file,
        line: row.line,
        column,
        value: asAbsence(cellsIn(row)[column] ?? ''),
      })),
    ),
  );
  return stepAtBlock(block, `the absences in ${spanInWords('line', lines.first, lines.last)}`);
}
