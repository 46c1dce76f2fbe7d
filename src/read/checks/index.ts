// Every suspicion, in one list. A check looks at what was read, and reports. It cannot change a score.
import { absentByName, absentWithScores } from './absences.js';
import * as columns from './columns.js';
import * as rows from './rows.js';
import * as run from './run.js';
import type { Fault } from '../../errors.js';
import type { ReadFile, Reading } from '../reading.js';
import type { FileTable, RowCheck } from '../table/records.js';
import { overlappingFile } from './overlaps.js';
import { unreadRounds } from './rounds.js';
import { slidCells } from './slid-cells.js';
import { lowGames, oddAverages } from './slips.js';
import * as squads from './squads.js';
import { wrongSums } from './sums.js';

type Check = (reading: Reading) => Iterable<Fault>;

export interface Checks {
  readonly ofRows: RowCheck[];
  readonly ofReading: readonly Check[];
}

/** Its faults are those of the file that it is run on. */
const onFiles = (check: (file: ReadFile, reading: Reading) => Iterable<Fault>): Check =>
  function* (reading) {
    for (const file of reading.files)
      for (const fault of check(file, reading)) yield { ...fault, file: file.name };
  };

const onTables = (check: (table: FileTable, reading: Reading) => Iterable<Fault>): Check =>
  onFiles(({ name: file, layout, records = [], options }, reading) =>
    layout?.header ? check({ file, header: layout.header, records, options }, reading) : [],
  );

export const copiedFiles = onFiles(run.copiedFile);

export const ROW_CHECKS = [columns.unreadColumns, slidCells, absentWithScores, rows.repeatedRows];

export const CHECKS: readonly Check[] = [
  onTables(columns.doubtfulHeader),
  onTables(columns.gapInHeadings),
  onTables(rows.leftOutRows),
  onTables(rows.rowThatAddsUp),
  onTables(rows.headerInMidFile),
  onTables(rows.noBowler),
  onTables(columns.gapInGames),
  onFiles(unreadRounds),
  onTables(wrongSums),
  onFiles(rows.doubtfulTitles),
  onFiles(run.otherSheets),
  copiedFiles,
  onFiles(run.lateOrMistyped),
  run.secondSpellings,
  run.errorValuesForNames,
  run.unusedOptions,
  run.gameCounts,
];

/** A league has its own teams, handicaps and limits on games, and so needs none of the further ones. */
export const DEFAULT_CHECKS: Checks = {
  ofRows: [...ROW_CHECKS, columns.unreadCells, columns.unreadHandicap],
  ofReading: [
    ...CHECKS,
    onFiles(overlappingFile),
    run.surnamesFirst,
    onTables(columns.teamBeside),
    onTables(rows.twoTeams),
    onTables(absentByName),
    onFiles(lowGames),
    onTables(rows.twoEntries),
    onFiles(rows.titleOfBlock),
  ],
};

/** Where the results are to be placed. The scorecard, which only opens a night, has none of these. */
export const checksOfAContest = (worksOutHandicaps: boolean): Checks => ({
  ofRows: [...DEFAULT_CHECKS.ofRows, ...(worksOutHandicaps ? [columns.unreadAverages] : [])],
  ofReading: [
    ...DEFAULT_CHECKS.ofReading,
    squads.filesThatAreSquads,
    onTables(squads.timesThatAreSquads),
    onTables(squads.twoSpellingsOfAnEntrant),
    ...(worksOutHandicaps
      ? [onTables(columns.averagesOfTonight), onFiles(oddAverages), onTables(squads.twoAverages)]
      : []),
  ],
});
