// Every suspicion, in one list. A check looks at what was read, and reports. It cannot change a score.
import type { Fault } from '../../errors.js';
import type { Reading } from '../reading.js';
import type { FileTable, RowCheck } from '../table/records.js';
import {
  absentWithScores,
  doubtfulHeader,
  gapInGames,
  gapInHeadings,
  unreadCells,
  unreadColumns,
  unreadHandicap,
} from './columns.js';
import {
  doubtfulTitles,
  headerInMidFile,
  labelForName,
  leftOutRows,
  repeatedRows,
  rowThatAddsUp,
  titleOfBlock,
  twoEntries,
  twoTeams,
  zeroGames,
} from './rows.js';
import {
  copiedFile,
  errorValueForName,
  gameCount,
  lateOrMistyped,
  otherSheets,
  secondSpelling,
  unusedColumn,
  unusedPlayer,
} from './run.js';
import { slidCells } from './slid-cells.js';
import { wrongSums } from './sums.js';

export type Check = (reading: Reading) => Iterable<Fault>;

export interface Checks {
  readonly ofRows: readonly RowCheck[];
  readonly ofReading: readonly Check[];
}

/** Runs a check on each of some things. A plain file has none of them, and so meets no check. */
const onEach = <Item>(
  itemsOf: (reading: Reading) => readonly Item[],
  check: (item: Item, reading: Reading) => Iterable<Fault>,
): Check =>
  function* (reading) {
    for (const item of itemsOf(reading)) yield* check(item, reading);
  };

const tables = ({ files }: Reading): FileTable[] =>
  files.flatMap(({ name, layout, records = [] }) =>
    layout?.header ? { file: name, header: layout.header, records } : [],
  );

export const copiedFiles = onEach(({ files }) => files.slice(1), copiedFile);

export const ROW_CHECKS: readonly RowCheck[] = [unreadColumns, slidCells, absentWithScores, repeatedRows];

export const CHECKS: readonly Check[] = [
  onEach(tables, doubtfulHeader),
  onEach(tables, gapInHeadings),
  onEach(tables, leftOutRows),
  onEach(tables, rowThatAddsUp),
  onEach(tables, headerInMidFile),
  onEach(tables, labelForName),
  onEach(tables, twoTeams),
  onEach(tables, gapInGames),
  onEach(tables, wrongSums),
  onEach(({ files }) => files.filter(({ layout }) => layout?.titles.length), doubtfulTitles),
  onEach(({ files }) => files.filter((file) => file.otherSheets.length > 0), otherSheets),
  copiedFiles,
  onEach(({ files, options }) => (options.partial ? files : []), lateOrMistyped),
  onEach(({ respellings }) => respellings, secondSpelling),
  onEach(({ players }) => players.filter(({ name }) => name.startsWith('#')), errorValueForName),
  onEach(({ options }) => Object.keys(options.columns ?? {}), unusedColumn),
  onEach(({ options }) => (options.player === undefined ? [] : [options.player]), unusedPlayer),
  onEach(({ options }) => (options.games === undefined ? [] : [options.games]), gameCount),
];

/** A league has its own teams, handicaps and limits on games, and so needs none of the further ones. */
export const DEFAULT_CHECKS: Checks = {
  ofRows: [...ROW_CHECKS, unreadCells, unreadHandicap],
  ofReading: [
    ...CHECKS,
    onEach(tables, zeroGames),
    onEach(tables, twoEntries),
    onEach(({ files }) => files.filter(({ layout }) => layout?.titles.length), titleOfBlock),
  ],
};
