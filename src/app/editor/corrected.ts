// A table with its reading options written into it, so that it reads the same with none.
import { isFault, UsageError } from '../../errors.js';
import { partingOf } from '../../read/cells.js';
import { findLayout } from '../../read/layout/index.js';
import { sampleOf } from '../../read/layout/shapes.js';
import type { ReadOptions } from '../../read/options.js';
import { scoringLine } from '../../read/scoring-system.js';
import type { Header } from '../../read/table/header.js';
import { meaningInWords } from '../../read/table/headings.js';
import type { TableEdit } from '../../read/text/rewrite.js';
import { type Sheet, sheetOf, type Source } from '../../read/text/source.js';
import { editedTable } from './fixes.js';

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
const asRemark = (line: number): TableEdit => ({ set: 'line', file: '', line, to: 'a remark' });

function headingEdits({ columns, row }: Header, { handicapFor }: ReadOptions): TableEdit[] {
  return columns.flatMap((column, at) => {
    const span = column.role === 'handicap' || column.role === 'teamHandicap' ? handicapFor : undefined;
    const heading = meaningInWords({ ...column, span: span ?? column.span });
    return (column.stated || span) && heading ? cell(row.line, at, heading) : [];
  });
}

function nameEdits(sheet: Sheet, header: Header | undefined, options: ReadOptions): TableEdit[] {
  const { player } = options;
  if (player === undefined || (header && header.player === undefined)) return [];
  const { cellsIn } = partingOf(sheet);
  return Array.from(sheet.rows(header ? header.row.line - 1 : 0), (row): TableEdit => {
    if (header)
      return cell(row.line, header.columns.length, row.line === header.row.line ? 'Player' : player);
    return { set: 'line', file: '', line: row.line, to: { text: `${player}\t${cellsIn(row).join(' ')}` } };
  });
}

/** A file that needs no option keeps its bytes. */
export async function correctedTable(source: Source, options: ReadOptions): Promise<Source['content']> {
  const { sheet, header } = await read(source, options);
  const { scoring } = options;
  const edits: TableEdit[] = [
    ...(header ? headingEdits(header, options) : []),
    ...nameEdits(sheet, header, options),
    ...Array.from(sheet.leftOut ?? [], asRemark),
  ];
  const statesNoScoring = scoring !== undefined && !/^\W*# ?scoring/im.test(sheet.text);
  const ofScoring: TableEdit[] = statesNoScoring
    ? [{ set: 'line', file: '', line: 1, to: { above: [scoringLine(scoring)] } }]
    : [];
  const { encoding, sheet: worksheet, headerRow } = { ...options, ...source.options };
  if (edits.length + ofScoring.length === 0 && (encoding ?? worksheet ?? headerRow) === undefined)
    return source.content;

  const content = await editedTable(source, [...edits, ...ofScoring], options);
  const found = header && (await read({ name: source.name, content }, {})).header;
  if (!header || found?.row.line === header.row.line + ofScoring.length) return content;
  // What stands above the header would be taken for it.
  const above = [...sheet.rows()]
    .filter(({ line }) => line < header.row.line)
    .map(({ line }) => asRemark(line));
  return editedTable(source, [...edits, ...above, ...ofScoring], options);
}
