// Correcting a table, and saying how it is to be read. A command names a row as rows.ts does, and never a line.
import { UsageError } from '../../../errors.js';
import { groupBy } from '../../../lists.js';
import type { TableEdit } from '../../../read/text/rewrite.js';
import type { Sheet, Source } from '../../../read/text/source.js';
import { type Fix, optionsAfter } from '../../../suggestions.js';
import type { ReadOptions } from '../../../read/options.js';
import { allOf, namesIn, quote } from '../../../text.js';
import { editedTable, isTableEdit, sheetToEdit } from '../fixes.js';
import type { Step } from '../history.js';
import { recalled, type Remembered } from '../recall.js';
import { lineAfter, lineOfRow, longRowsIn, movesOf, rowOnLine } from '../rows.js';
import { sourcesOf, withOptions, withOptionsOfFile, withSourcesAdded, withWorksheet } from '../tables.js';
import type { Transaction } from '../transaction.js';
import type { TableWork } from '../work.js';

type OnTable = Transaction<TableWork>;

interface WhichRow {
  readonly file: string;
  readonly row: number;
}

const movesIn = ({ work }: OnTable, file: string) => work.settings.lineMoves?.[file] ?? [];

function lineOf(on: OnTable, { file, row }: WhichRow): number {
  const line = lineOfRow(row, movesIn(on, file));
  if (line === undefined) throw new UsageError('that line has been taken out');
  return line;
}

/** The lines that the file's options name move with their rows. */
async function edit(
  on: OnTable,
  file: string,
  editsOf: (sheet: Sheet) => readonly TableEdit[],
): Promise<void> {
  const { options, lineMoves } = on.work.settings;
  const source = sourcesOf(on.work).find(({ name }) => name === file);
  if (!source) throw new UsageError(`${file} is no longer open`);
  const sheet = await sheetToEdit(source, options);
  const edits = editsOf(sheet);
  on.put([[file, await editedTable(source, edits, options, sheet)]]);
  const moves = movesOf(edits, sheet);
  if (moves.length === 0) return;
  const { headerRow, leaveOut } = on.work.settings.ofFiles[file] ?? {};
  on.set({ lineMoves: { ...lineMoves, [file]: [...movesIn(on, file), ...moves] } });
  on.work = withOptionsOfFile(on.work, file, {
    headerRow: lineAfter(headerRow, moves),
    leaveOut: leaveOut?.flatMap((line) => lineAfter(line, moves) ?? []),
  });
}

const stepAt = ({ file, row }: WhichRow, label: string, column = 0): Step => ({
  label,
  shownAt: { file, cell: { row, column } },
});

export async function cell(on: OnTable, given: WhichRow & { column: number; text: string }): Promise<Step> {
  const { file, column, text } = given;
  const line = lineOf(on, given);
  await edit(on, file, () => [{ set: 'cell', file, line, column, value: text }]);
  return { ...stepAt(given, `the cell in line ${line}, column ${column + 1}`, column), isTyped: true };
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

export async function takeOutLine(on: OnTable, given: WhichRow): Promise<Step> {
  const { file } = given;
  const line = lineOf(on, given);
  await edit(on, file, () => [{ set: 'line', file, line, to: 'nothing' }]);
  return stepAt(given, `taking out line ${line}`);
}

export function leaveOut(on: OnTable, given: WhichRow & { isLeftOut: boolean }): Step {
  const { file, isLeftOut } = given;
  const line = lineOf(on, given);
  const others = on.work.settings.ofFiles[file]?.leaveOut?.filter((other) => other !== line) ?? [];
  on.work = withOptionsOfFile(on.work, file, { leaveOut: isLeftOut ? [...others, line] : others });
  return stepAt(given, isLeftOut ? `leaving out line ${line}` : `reading line ${line} after all`);
}

export function header(on: OnTable, given: WhichRow): Step {
  const line = lineOf(on, given);
  on.work = withOptionsOfFile(on.work, given.file, { headerRow: line });
  return stepAt(given, `line ${line} as the header`);
}

/** `column` is its heading, or its place if it has none of its own. */
export function columnMeaning(
  on: OnTable,
  { file, column, meaning }: { file: string; column: string; meaning: string },
): Step {
  on.work = withOptions(on.work, { columns: { ...on.work.settings.options.columns, [column]: meaning } });
  return { label: `the meaning of ${quote(column)}`, shownAt: { file } };
}

export function worksheet(on: OnTable, { file, sheet }: { file: string; sheet: string }): Step {
  on.work = withWorksheet(on.work, file, sheet);
  return { label: `the worksheet ${quote(sheet)}`, shownAt: { file } };
}

export function fileEncoding(on: OnTable, { file, encoding }: { file: string; encoding?: string }): Step {
  on.work = withOptionsOfFile(on.work, file, { encoding });
  return { label: `the encoding of ${file}`, shownAt: { file } };
}

export async function addTables(
  on: OnTable,
  { sources, remembered }: { sources: readonly Source[]; remembered: Remembered },
): Promise<Step> {
  on.work = await recalled(withSourcesAdded(on.work, sources), on.before, remembered);
  return { label: `adding ${allOf(namesIn(sources))}`, shownAt: { file: [...on.work.files.keys()].at(-1) } };
}

export function removeTable(on: OnTable, { file }: { file: string }): Step {
  const { ofFiles, lineMoves = {} } = on.work.settings;
  const ofOthers = <Value>(byFile: Record<string, Value>) =>
    Object.fromEntries(Object.entries(byFile).filter(([name]) => name !== file));
  on.put([[file, undefined]]);
  on.set({ ofFiles: ofOthers(ofFiles), lineMoves: ofOthers(lineMoves) });
  return { label: `removing ${file}`, shownAt: { file } };
}

export function forgetHeadings(on: OnTable): Step {
  on.work = withOptions(on.work, { columns: undefined, handicapFor: undefined });
  for (const name of on.work.files.keys())
    on.work = withOptionsOfFile(on.work, name, { headerRow: undefined });
  on.set({ isRecalled: false });
  return { label: 'forgetting the headings', shownAt: {} };
}

/** `madeOn` is the digest of the files in which its problem was found, and `file` the one that it is in. */
export async function fixTable(
  on: OnTable,
  { label, edits, madeOn, file }: Fix & { madeOn: string; file?: string },
): Promise<Step> {
  on.checkIsStill(madeOn);
  const ofTables = edits.filter(isTableEdit);
  const [first] = ofTables;
  const step = first
    ? stepAt(
        { file: first.file, row: rowOnLine(first.line, movesIn(on, first.file)) },
        quote(label),
        first.set === 'cell' ? first.column : 0,
      )
    : { label: quote(label), shownAt: { file } };
  for (const [name, own] of groupBy(ofTables, (each) => each.file)) await edit(on, name, () => own);
  const { encoding, sheet, ...ofRun } = optionsAfter<ReadOptions>(edits, on.work.settings.options);
  on.work = withOptions(on.work, ofRun);
  if (file && encoding) on.work = withOptionsOfFile(on.work, file, { encoding });
  if (file && sheet) on.work = withWorksheet(on.work, file, String(sheet));
  return step;
}
