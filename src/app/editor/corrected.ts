// A table with its reading options written into it, so that it reads the same with none.
import { isFault, UsageError } from '../../errors.js';
import { partingOf } from '../../read/cells.js';
import { findLayout } from '../../read/layout/index.js';
import { sampleOf } from '../../read/layout/shapes.js';
import type { ReadOptions } from '../../read/options.js';
import { scoringLine } from '../../read/scoring-system.js';
import { hasFraction, withoutFraction } from '../../read/table/facts.js';
import { type Header, headerLineOf } from '../../read/table/header.js';
import { meaningInWords } from '../../read/table/headings.js';
import { sumIn } from '../../read/table/records.js';
import { isHandicapLabel } from '../../read/table/sum-rows.js';
import type { TableEdit } from '../../read/text/rewrite.js';
import { type Sheet, sheetOf, type Source } from '../../read/text/source.js';
import { withCorrections } from './corrections.js';
import { editedTable } from './fixes.js';
import type { TableSource } from './tables.js';

async function read(source: Source, options: ReadOptions) {
  const sheet = await sheetOf(source, options);
  if (isFault(sheet)) throw new UsageError(`cannot read ${source.name}: ${sheet.message}`);
  const layout = findLayout(sheet, sampleOf(sheet));
  return { sheet, header: isFault(layout) ? undefined : layout.header };
}

const cell = (line: number, column: number, value: string): TableEdit => ({
  set: 'cell',
  file: '',
  line,
  column,
  value,
});
const rowAbove = (line: number, above: readonly string[]): TableEdit => ({
  set: 'line',
  file: '',
  line,
  to: { above },
});
const asRemark = (line: number): TableEdit => ({ set: 'line', file: '', line, to: 'a remark' });

/** For each column, a heading if it needs another. Where a name is given for all the games, there is one more, for that. */
function newHeadingsOf(header: Header, { handicapFor }: ReadOptions): (string | undefined)[] {
  const headings = header.columns.map((column) => {
    const span = column.role === 'handicap' || column.role === 'teamHandicap' ? handicapFor : undefined;
    return ((column.stated || span) && meaningInWords({ ...column, span: span ?? column.span })) || undefined;
  });
  return header.player === undefined ? headings : [...headings, 'Player'];
}

function headerEdits(header: Header, options: ReadOptions): TableEdit[] {
  const headings = newHeadingsOf(header, options);
  const line = headerLineOf(header);
  if (line) return headings.flatMap((heading, at) => (heading ? cell(line, at, heading) : []));
  return [
    rowAbove(
      header.row.line + 1,
      headings.map((heading) => heading ?? ''),
    ),
  ];
}

function nameEdits(sheet: Sheet, header: Header | undefined): TableEdit[] {
  const player = header ? header.player : sheet.options.player;
  if (player === undefined) return [];
  const { cellsIn } = partingOf(sheet);
  return Array.from(sheet.rows(header?.row.line), (row): TableEdit => {
    if (header) return cell(row.line, header.columns.length, player);
    return { set: 'line', file: '', line: row.line, to: { text: `${player}\t${cellsIn(row).join(' ')}` } };
  });
}

function fractionEdits(sheet: Sheet, header: Header | undefined): TableEdit[] {
  if (!header || !sheet.options.dropFractions) return [];
  const { cellsIn } = partingOf(sheet);
  const { handicap = [], teamHandicap = [] } = header.places;
  return [...sheet.rows(header.row.line)].flatMap((row) => {
    const cells = cellsIn(row);
    const columns = cells.some(isHandicapLabel) ? header.results : [...handicap, ...teamHandicap];
    return cells.flatMap((text, at) => {
      if (!hasFraction(text)) return [];
      if (columns.includes(at)) return cell(row.line, at, withoutFraction(text));
      return header.sums.includes(at) && !sumIn(text, sheet.options) ? cell(row.line, at, '') : [];
    });
  });
}

/** A file that needs no option keeps its bytes. */
export async function correctedTable(given: TableSource, options: ReadOptions): Promise<Source['content']> {
  const source = await withCorrections(given);
  const { sheet, header } = await read(source, options);
  const { scoring, encoding, sheet: worksheet } = sheet.options;
  const statesNoScoring = scoring !== undefined && !/^\W*# ?scoring/im.test(sheet.text);
  const ofScoring = statesNoScoring ? [rowAbove(1, [scoringLine(scoring)])] : [];
  const edits = [
    ...ofScoring,
    ...(header ? headerEdits(header, sheet.options) : []),
    ...nameEdits(sheet, header),
    ...fractionEdits(sheet, header),
    ...[...(sheet.leftOut ?? [])].map(asRemark),
  ];
  const staysAsItIs = edits.length === 0 && (encoding ?? worksheet) === undefined;
  const content = staysAsItIs ? source.content : await editedTable(source, edits, options);
  if (!header) return content;
  const line = headerLineOf(header) ?? header.row.line + 1;
  const found = (await read({ name: source.name, content }, {})).header;
  if (found?.row.line === line + ofScoring.length) return content;
  // What stands above the header would be taken for it.
  const above = [...sheet.rows()].filter((row) => row.line < line).map((row) => asRemark(row.line));
  return editedTable(source, [...edits, ...above], options);
}
