// The rows under a header. Each is split once, and understood as a record.
import { type Fault, isFault } from '../../errors.js';
import type { LeftOut, ResultRecord } from '../players.js';
import { parseSum } from '../schemas.js';
import { cellsOf, type Row, SEPARATORS } from '../text/rows.js';
import { cellFor, cellsUnder, isFilled, nameIn, repeatsHeader, resultsIn, type TableRow } from './columns.js';
import { factsReader } from './facts.js';
import type { Header } from './header.js';
import { hasLabelOfSums } from './sum-rows.js';

/** A check that needs a row's cells is made for a header, and then sees each row while it is in hand. */
export type RowCheck = (header: Header) => (row: TableRow, report: (fault: Fault) => void) => void;

/** A file's header and records. */
export interface FileTable {
  readonly file: string;
  readonly header: Header;
  readonly records: readonly Readonly<ResultRecord>[];
}

const NONE: readonly never[] = [];

/** On a row with no frames, the total is the game: the scratch one, or else the plainly headed one. */
function totalIn(cells: readonly string[], { columns, places }: Header): string[] {
  const filled = (places.total ?? []).filter((at) => isFilled(cells[at]));
  const first = (quality: 'stated' | 'scratch' | 'plain') => filled.find((at) => columns[at]?.[quality]);
  return [cells[first('stated') ?? first('scratch') ?? first('plain') ?? filled[0] ?? -1] ?? ''];
}

function scoresIn(cells: readonly string[], results: readonly string[], header: Header): readonly string[] {
  if (header.kind === 'totals' || header.kind === 'score') return results;
  return header.kind === 'game' && !results.some(Boolean) ? totalIn(cells, header) : NONE;
}

function gameNumberIn(cells: readonly string[], header: Header): number | undefined {
  const [, digits] =
    /^(?:game|gm|g)? ?#?(\d+)(?:\.0|st|nd|rd|th)?$/i.exec(cellFor(cells, header, 'number') ?? '') ?? [];
  return Number(digits) || undefined;
}

export const areHeadings = (results: readonly string[], header: Header): boolean =>
  header.results.every(
    (at, index) => results[index]?.toLowerCase() === header.columns[at]?.heading.toLowerCase(),
  );

/** Why a row is no bowler's, as far as it shows that by itself. */
function reasonToLeaveOut(tableRow: TableRow, header: Header, isOnRoster: boolean): LeftOut | undefined {
  const { cells, results, record } = tableRow;
  // Headings that are bare numbers could also be games, and are read.
  const couldBeGames = header.kind === 'totals' && results.every((cell) => /^\d+$/.test(cell));
  const ownResults = header.results.map((at) => cells[at] ?? '');
  if (record.hasResults && !couldBeGames && areHeadings(ownResults, header)) return 'a header';
  if (!isOnRoster && hasLabelOfSums(tableRow, header)) return 'a row of sums';
  if (record.hasResults || header.kind === 'ball') return undefined;
  const sums = header.sums.map((at) => cells[at]).filter(isFilled);
  // A formula that is filled down gives 0 or #DIV/0! beside no games.
  if (sums.some((cell) => /[1-9]/.test(cell))) return undefined;
  if (record.name === '' || header.player) return 'empty';
  return header.kind === 'game' && !record.number && sums.length === 0 ? "a team's name" : undefined;
}

/** Gives the function that understands this file's rows, one after another. */
export function recordReader(header: Header, file: string, isOnRoster?: (name: string) => boolean) {
  const factsIn = factsReader(header);
  return (row: Row): TableRow | Fault => {
    const { line } = row;
    const written = cellsOf(row, header.separator);
    if (isFault(written)) return written;
    if (repeatsHeader(written, header)) {
      const record = { file, line, name: '', hasResults: false, scores: NONE, sums: NONE };
      return {
        row,
        width: 0,
        cells: NONE,
        results: NONE,
        record: { ...record, leftOutAs: 'the header again' },
      };
    }
    const cells = cellsUnder(written, header);
    if (isFault(cells)) return cells;
    const name = nameIn(cells, header, isOnRoster);
    if (name.includes('\t')) {
      const hint = `Put a ${SEPARATORS[header.separator]} between its cells, as in the header.`;
      return { code: 'bad-line', message: 'this line has a tab in the place of the name', hint };
    }
    const results = resultsIn(cells, header);
    const sums = header.sums
      .map((at) => cells[at])
      .map((cell) => (isFilled(cell) ? parseSum(cell) : undefined));
    const record: ResultRecord = {
      file,
      line,
      name,
      hasResults: results.some(Boolean),
      scores: scoresIn(cells, results, header),
      sums: sums.length > 0 ? sums : NONE,
      number: gameNumberIn(cells, header),
      facts: factsIn(cells, name),
      leftOutAs: undefined,
      player: undefined,
      game: undefined,
    };
    const tableRow = { row, width: written.length, cells, results, record };
    record.leftOutAs = reasonToLeaveOut(tableRow, header, isOnRoster?.(name) ?? false);
    return tableRow;
  };
}
