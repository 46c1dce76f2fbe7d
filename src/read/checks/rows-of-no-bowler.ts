// Rows that are read as a bowler's, and may be something else.
import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';
import { couldBeScore } from '../notation.js';
import type { Reading } from '../reading.js';
import { hasHeadingsForResults } from '../table/headed.js';
import { cellsIn, resultsIn, type FileRow, type FileTable } from '../table/row.js';
import { rowsThatAddUp } from '../table/sum-rows.js';

/** Some of these are also people's names, and are doubted only beside figures that are no games. */
const LABEL_OR_NAME = /^(?:won|win|low|high|lane|rank|place|bonus):?$/i;
const LABEL =
  /^(?:(?:games?|points?|pts|match(?:es)?) )?(?:won|lost|wins|losses|tied|w\/l|results?|pts|opponents?|diff(?:erence)?|margin|high game|low game|strikes|spares):?$/i;

const readAsBowler = (
  { file }: FileTable,
  { line, name }: FileRow,
  doubt: string,
  ifBowler: string,
): Fault => ({
  code: 'doubtful-entry',
  file,
  line,
  cause: doubt,
  message: `${quote(name)} is read as a bowler, but ${doubt}`,
  hint: `If it is no bowler, start the line with "# ". If it is one, ${ifBowler}.`,
});

export const rowThatAddsUp = (table: FileTable, { options }: Reading): Fault[] =>
  rowsThatAddUp(table.rows, table.header, options).map((row) =>
    readAsBowler(table, row, 'the row adds up those above it', 'put the row above the others'),
  );

export function* headerInMidFile(table: FileTable): Generator<Fault> {
  const { header, rows } = table;
  const hasBareNumbers =
    header.kind === 'totals' && /^\d+$/.test(header.columns[header.results[0] ?? 0]?.heading ?? '');
  for (const row of hasBareNumbers ? rows : [])
    if (row.player && hasHeadingsForResults(cellsIn(row, header), header))
      yield readAsBowler(
        table,
        row,
        'the row looks like a second header',
        'head the columns Game 1, Game 2 and so on',
      );
}

export function* labelForName(table: FileTable, { options }: Reading): Generator<Fault> {
  const { header, rows } = table;
  for (const row of header.kind === 'totals' || header.kind === 'score' ? rows : []) {
    const { name, player, hasResults } = row;
    const couldBeName = LABEL_OR_NAME.test(name);
    if (!player || !hasResults || !(couldBeName || LABEL.test(name)) || options.isOnRoster?.(name)) continue;
    if (!couldBeName || !resultsIn(cellsIn(row, header), header).some(couldBeScore))
      yield readAsBowler(table, row, 'that looks like a label', 'give the name in full');
  }
}
