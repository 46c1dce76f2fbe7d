// Rows that cannot both be one bowler's.
import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';
import { nameKey } from '../names.js';
import { nightKey } from '../players.js';
import { isMarkedScore } from '../table/games.js';
import { readAs } from '../table/headings.js';
import { cellsIn, resultsIn, type FileRow, type FileTable } from '../table/row.js';

/** Each row with results, after the same player's last row of that night. */
function* successiveRows({ rows }: FileTable): Generator<[earlier: FileRow, row: FileRow]> {
  const lastRows = new Map<string, FileRow>();
  for (const row of rows) {
    if (!row.player || !row.hasResults) continue;
    const key = `${row.player.id} ${nightKey(row.seat)}`;
    const earlier = lastRows.get(key);
    if (earlier) yield [earlier, row];
    lastRows.set(key, row);
  }
}

const bowledIn = (row: FileRow, { header }: FileTable): string[] =>
  resultsIn(cellsIn(row, header), header).filter((cell) => cell !== '' && !isMarkedScore(cell));

export function* repeatedRows(table: FileTable): Generator<Fault> {
  const { file, header } = table;
  for (const [earlier, row] of header.kind === 'ball' ? [] : successiveRows(table)) {
    // One game can well come out the same twice running, unless it has the same number.
    if (header.kind !== 'totals' && (!row.number || row.number !== earlier.number)) continue;
    if (cellsIn(earlier, header).join('\t') !== cellsIn(row, header).join('\t')) continue;
    if (bowledIn(row, table).length < (header.kind === 'totals' ? 2 : 1)) continue;
    const message = `this line is the same as line ${earlier.line}, and both are counted`;
    const hint = 'Delete one. If both were bowled, tell them apart with a Date or Week column.';
    yield { code: 'repeated-results', file, line: row.line, cause: 'a row twice', message, hint };
  }
}

export function* twoTeams(table: FileTable): Generator<Fault> {
  const { columns, places } = table.header;
  const column = columns[places.team?.[0] ?? -1];
  if (!column) return;
  for (const [earlier, row] of successiveRows(table)) {
    const [before, team] = [earlier.seat?.team, row.seat?.team];
    if (!before || !team || nameKey(before) === nameKey(team)) continue;
    if (bowledIn(earlier, table).length === 0 || bowledIn(row, table).length === 0) continue;
    yield {
      code: 'two-teams',
      file: table.file,
      line: row.line,
      cause: 'one name on two teams',
      message: `${quote(row.name)} bowls for ${quote(team)} here and for ${quote(before)} on line ${earlier.line}, and is read as one player`,
      hint: 'If they are two bowlers, give them different names.',
      remedies: [readAs(column, 'ignore', 'If they are one')],
    };
  }
}
