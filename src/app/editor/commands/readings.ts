// Saying how a table is to be read. Each choice changes one file's reading, and only the part that it names.
import { groupBy, range } from '../../../lists.js';
import { partingOf } from '../../../read/cells.js';
import { couldBeHeadings } from '../../../read/layout/shapes.js';
import { NO_HEADER } from '../../../read/options.js';
import { byPlace } from '../../../read/table/headings.js';
import type { TableEdit } from '../../../read/text/rewrite.js';
import type { Separator } from '../../../read/text/rows.js';
import type { Source } from '../../../read/text/source.js';
import { SCORING_SYSTEMS } from '../../../scoring/rack.js';
import { type Edit, type Fix, optionsAfter, type Settings } from '../../../suggestions.js';
import { allOf, namesIn, quote } from '../../../text.js';
import { isTableEdit } from '../fixes.js';
import type { Step } from '../history.js';
import { recalled, type Remembered } from '../recall.js';
import { rowOnLine } from '../rows.js';
import {
  type Block,
  columnsIn,
  edit,
  leaveLinesOut,
  lineOf,
  linesIn,
  type OnTable,
  partAtTabs,
  stepAt,
  stepAtBlock,
  type WhichRow,
  wholeSheetIn,
} from '../table-edits.js';
import { readingOf, withMeanings, withOptions, withReading, withSourcesAdded } from '../tables.js';
import { spanInWords } from '../words.js';
import { withWorksheet } from '../worksheets.js';

function ignore(on: OnTable, file: string, columns: readonly number[]): void {
  if (columns.length > 0)
    on.work = withMeanings(on.work, file, Object.fromEntries(columns.map((at) => [byPlace(at), 'ignore'])));
}

export async function leaveOut(on: OnTable, block: Block): Promise<Step> {
  const { first, last, has } = linesIn(on, block);
  const sheet = await wholeSheetIn(on, block.file);
  leaveLinesOut(on, block.file, Array.from(sheet.rows(), ({ line }) => line).filter(has));
  return stepAtBlock(block, `leaving out ${spanInWords('line', first, last)}`);
}

export function readAfterAll(on: OnTable, block: Block): Step {
  const { first, last, has } = linesIn(on, block);
  const { leaveOut } = readingOf(on.work, block.file);
  on.work = withReading(on.work, block.file, { leaveOut: leaveOut?.filter((line) => !has(line)) });
  return stepAtBlock(block, `reading ${spanInWords('line', first, last)} after all`);
}

export function leaveOutColumns(on: OnTable, block: Required<Block>): Step {
  const { first, last, has } = columnsIn(block);
  ignore(on, block.file, range(last + 1).filter(has));
  return stepAtBlock(block, `leaving out ${spanInWords('column', first + 1, last + 1)}`);
}

/** A block that begins with headings is a table of its own. Any other keeps the header above it, if it has one. */
export async function keepOnly(on: OnTable, block: Block): Promise<Step> {
  const { file } = block;
  const lines = linesIn(on, block);
  const columns = columnsIn(block);
  const sheet = await wholeSheetIn(on, file);
  const { cellsIn } = partingOf(sheet);
  const rows = [...sheet.rows()];
  const first = rows.find(({ line }) => lines.has(line));
  const beginsWithHeadings = first && couldBeHeadings(cellsIn(first).filter((_, at) => columns.has(at)));
  const { headerRow: old } = readingOf(on.work, file);
  const hasHeaderAbove = old !== undefined && old < lines.first;
  const headerRow = beginsWithHeadings ? first.line : hasHeaderAbove ? old : NO_HEADER;
  const kept = rows.filter(({ line }) => lines.has(line) || line === headerRow);
  const width = kept.reduce((widest, row) => Math.max(widest, cellsIn(row).findLastIndex(Boolean) + 1), 0);
  on.work = withReading(on.work, file, { headerRow });
  leaveLinesOut(
    on,
    file,
    rows.flatMap(({ line }) => (lines.has(line) || line === headerRow ? [] : line)),
  );
  ignore(
    on,
    file,
    range(width).filter((at) => !columns.has(at)),
  );
  return stepAtBlock(block, `keeping only ${spanInWords('line', lines.first, lines.last)}`);
}

export function header(on: OnTable, given: WhichRow): Step {
  const line = lineOf(on, given);
  const { leaveOut } = readingOf(on.work, given.file);
  on.work = withReading(on.work, given.file, {
    headerRow: line,
    leaveOut: leaveOut?.filter((other) => other !== line),
  });
  return stepAt(given, `line ${line} as the header`);
}

export function columnMeaning(
  on: OnTable,
  { file, column, meaning }: { file: string; column: number; meaning: string },
): Step {
  on.work = withMeanings(on.work, file, { [byPlace(column)]: meaning });
  return { label: `the meaning of ${byPlace(column)}`, shownAt: { file } };
}

/** `column` is the one after the last. It has no heading, and its cells are empty. */
export async function addColumn(
  on: OnTable,
  given: { file: string; column: number; meaning: string },
): Promise<Step> {
  await partAtTabs(on, given.file);
  return { ...columnMeaning(on, given), label: `adding a column for ${quote(given.meaning)}` };
}

/** The columns are others then, so what was said of them goes. */
export function separator(on: OnTable, given: { file: string; separator: Separator }): Step {
  const { file } = given;
  on.work = withReading(on.work, file, {
    separator: given.separator,
    headerRow: undefined,
    columns: undefined,
  });
  return { label: `where the lines of ${file} are split`, shownAt: { file } };
}

export async function worksheet(
  on: OnTable,
  { file, sheet }: { file: string; sheet: string },
): Promise<Step> {
  on.work = await withWorksheet(on.work, file, sheet);
  return { label: `the worksheet ${quote(sheet)}`, shownAt: { file } };
}

export function fileEncoding(on: OnTable, { file, encoding }: { file: string; encoding?: string }): Step {
  on.work = withReading(on.work, file, { encoding });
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
  on.put([[file, undefined]]);
  on.set({
    ofFiles: Object.fromEntries(Object.entries(on.work.settings.ofFiles).filter(([name]) => name !== file)),
  });
  return { label: `removing ${file}`, shownAt: { file } };
}

export function forgetHeadings(on: OnTable, { file }: { file: string }): Step {
  on.work = withReading(on.work, file, { columns: undefined, headerRow: undefined, isRecalled: undefined });
  return { label: 'forgetting the headings', shownAt: { file } };
}

async function setOptions(
  on: OnTable,
  file: string,
  edits: readonly Extract<Edit, { set: 'options' }>[],
): Promise<void> {
  const settings = optionsAfter<Settings>(edits, {});
  const { columns, encoding, sheet, partial, dropFractions, squadPerFile } = settings;
  const confirmed = edits.flatMap(({ options }) => options.confirmed ?? []);
  const { confirmed: before = [] } = readingOf(on.work, file);
  if (confirmed.length > 0) on.work = withReading(on.work, file, { confirmed: [...before, ...confirmed] });
  const scoring = SCORING_SYSTEMS.find((each) => each === settings.scoring);
  if (scoring) on.work = withOptions(on.work, { scoring });
  if (partial) on.work = withOptions(on.work, { partial });
  if (squadPerFile) on.work = withOptions(on.work, { squadPerFile });
  if (columns) on.work = withMeanings(on.work, file, columns);
  if (encoding) on.work = withReading(on.work, file, { encoding });
  if (dropFractions) on.work = withReading(on.work, file, { dropFractions });
  if (sheet) on.work = await withWorksheet(on.work, file, sheet);
}

/** The command has a line made a remark. Here it is left out, which can be taken back. */
const leavesOut = (edit: TableEdit): boolean => edit.set === 'line' && edit.to === 'a remark';

/** `madeOn` is the digest of the tables in which its problem was found. */
export async function fixTable(
  on: OnTable,
  { label, edits, madeOn }: Fix & { madeOn: string },
): Promise<Step> {
  on.checkIsStill(madeOn);
  const ofTables = edits.filter(isTableEdit);
  const ofOptions = edits.filter((each) => each.set === 'options');
  const [first] = ofTables;
  const step = first
    ? stepAt(
        { file: first.file, row: rowOnLine(first.line, readingOf(on.work, first.file).lineMoves) },
        quote(label),
        first.set === 'cell' ? first.column : 0,
      )
    : { label: quote(label), shownAt: { file: ofOptions[0]?.file } };
  for (const [file, own] of groupBy(ofTables, (each) => each.file)) {
    if (own.some(leavesOut))
      leaveLinesOut(
        on,
        file,
        own.filter(leavesOut).map(({ line }) => line),
      );
    await edit(on, file, () => own.filter((each) => !leavesOut(each)));
  }
  for (const [file = '', own] of groupBy(ofOptions, (each) => each.file)) await setOptions(on, file, own);
  return step;
}
