// A text with some of its cells and lines changed. Every other line keeps its bytes.
import { groupBy } from '../../lists.js';
import type { CellEdit, LineEdit } from '../../suggestions.js';
import { lineEndOf } from '../../text.js';
import { type Row, rowsOfText, type Separator } from './rows.js';

export type TableEdit = CellEdit | LineEdit;

/** How the lines of one table part into cells. */
export interface Parting {
  readonly separator: Separator;
  readonly cellsIn: (row: Row) => readonly string[];
}

/** A line that reads back as these cells. */
export function lineOf(cells: readonly string[], separator: Separator): string {
  const needsQuotes = (cell: string) =>
    cell.includes(separator) || (separator === '\t' ? cell.startsWith('"') : /[";]/.test(cell));
  const onOneLine = cells.map((cell) => cell.replace(/[\t\r\n]+/g, ' '));
  return onOneLine
    .map((cell) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
    .join(separator);
}

/** What stands in the place of one row after its edits. */
export interface Outcome {
  readonly above: readonly (readonly string[])[];
  /** Only if they have changed. */
  readonly cells?: readonly string[];
  readonly becomes?: 'nothing' | 'a remark';
}

export function outcomeOf(old: readonly string[], edits: readonly TableEdit[]): Outcome {
  let outcome: Outcome = { above: [] };
  for (const edit of edits) {
    if (edit.set === 'cell') {
      const before = outcome.cells ?? old;
      const length = Math.max(before.length, edit.column + 1);
      const cells = Array.from({ length }, (_, at) => (at === edit.column ? edit.value : (before[at] ?? '')));
      outcome = { ...outcome, cells };
    } else if (typeof edit.to === 'string') outcome = { ...outcome, becomes: edit.to };
    else if ('text' in edit.to) outcome = { ...outcome, cells: [edit.to.text] };
    else outcome = { ...outcome, above: [...outcome.above, edit.to.above] };
  }
  return outcome;
}

/** The edits name lines as the text has them now. One past the last is for a row at the end. */
export function rewritten(
  text: string,
  edits: readonly TableEdit[],
  { separator, cellsIn }: Parting,
): string {
  const lineEnd = lineEndOf(text);
  const lines: string[] = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const byLine = groupBy(edits, ({ line }) => Math.min(line, lines.length + 1));
  const rows = new Map<number, Row>();
  for (const row of rowsOfText(text)) if (byLine.has(row.line)) rows.set(row.line, row);
  let atTheEnd = '';
  for (const [line, own] of byLine) {
    const row = rows.get(line) ?? { line, text: lines[line - 1]?.trimEnd() ?? '' };
    const { above, cells, becomes } = outcomeOf(cellsIn(row), own);
    const added = above.map((each) => lineOf(each, separator) + lineEnd).join('');
    if (line > lines.length) {
      atTheEnd = (/[^\r\n]$/.test(text) ? lineEnd : '') + added;
      continue;
    }
    const span = row.lines ?? 1;
    const old = lines.slice(line - 1, line - 1 + span).join('');
    const [ending = ''] = /\r\n$|[\r\n]$/.exec(old) ?? [];
    const isText = own.some(
      (edit) => edit.set === 'line' && typeof edit.to === 'object' && 'text' in edit.to,
    );
    const content = cells && (isText ? cells.join('') : lineOf(cells, separator));
    const kept = becomes
      ? `# ${content ?? row.text}${ending}`
      : content === undefined
        ? old
        : content + ending;
    lines.fill('', line - 1, line - 1 + span);
    lines[line - 1] = added + (becomes === 'nothing' ? '' : kept);
  }
  return lines.join('') + atTheEnd;
}
