// The rows under a header. Each is split once, and understood as a record.
import { type Fault, isFault } from '../../errors.js';
import { nameKey } from '../names.js';
import { OpenFile } from '../open-file.js';
import type { ReadOptions, RunOptions } from '../options.js';
import type { Facts, LeftOut, ResultRecord } from '../players.js';
import { isTooLongForAName, parseGameNumber, parseSum, remembering } from '../schemas.js';
import { cellsOf, type Row, SEPARATORS } from '../text/rows.js';
import { type Block, blockFinder, type Blocks } from './blocks.js';
import {
  cellsUnder,
  type Doubt,
  isDash,
  isFilled,
  nameIn,
  repeatsHeader,
  resultsIn,
  type TableRow,
  withoutMergedFigures,
} from './columns.js';
import { areSameFacts, FACTS, factsReader, hasFraction } from './facts.js';
import { figureIn } from './figures.js';
import { columnsFor, type Header } from './header.js';
import { hasLabelOfSums, isHandicapLabel } from './sum-rows.js';
import { type OwnCells, rolesWrittenOnce, rowFiller, type SharedRole } from './written-once.js';

/** A check that needs a row's cells is made for a header, and then sees each row while it is in hand. */
export type RowCheck = (header: Header) => (row: TableRow, report: (fault: Fault) => void) => void;

/** A file's header and records. */
export interface FileTable {
  readonly file: string;
  readonly header: Header;
  readonly records: readonly Readonly<ResultRecord>[];
  readonly options: ReadOptions;
}

const NONE: readonly never[] = [];

/** On a row with no frames, the total is the game: the scratch one, or else the plainly headed one. */
function totalIn(cells: readonly string[], { columns, places }: Header): string[] {
  const filled = (places.total ?? []).filter((at) => isFilled(cells[at]));
  const first = (quality: 'stated' | 'scratch' | 'plain') => filled.find((at) => columns[at]?.[quality]);
  return [cells[first('stated') ?? first('scratch') ?? first('plain') ?? filled[0] ?? -1] ?? ''];
}

function scoresIn({ cells, results, leftOutAs }: SplitRow, header: Header): readonly string[] {
  const [sumAt = -1] = header.sums;
  if (leftOutAs === 'a total from the paper')
    return [...results, isFilled(cells[sumAt]) ? (cells[sumAt] ?? '') : ''];
  if (header.kind === 'totals' || header.kind === 'score') return results;
  return header.kind === 'game' && !results.some(Boolean) ? totalIn(cells, header) : NONE;
}

export const areHeadings = (results: readonly string[], header: Header): boolean =>
  header.results.every(
    (at, game) => results[game]?.toLowerCase() === header.columns[at]?.heading.toLowerCase(),
  );

/** A row's cells under their columns, with what it says by itself. */
interface SplitRow {
  readonly width: number;
  readonly cells: readonly string[];
  readonly name: string;
  readonly results: readonly string[];
  readonly hasResults: boolean;
  readonly leftOutAs?: LeftOut;
}

const HEADER_AGAIN: SplitRow = {
  width: 0,
  cells: NONE,
  name: '',
  results: NONE,
  hasResults: false,
  leftOutAs: 'the header again',
};

const HEAD_OF_BLOCK: SplitRow = { ...HEADER_AGAIN, leftOutAs: 'the head of a block' };

/** In a spreadsheet, "# " is put before the name or the label, in whichever column that stands. */
function isMarkedAsRemark(split: SplitRow, header: Header): boolean {
  const marked = split.cells.filter((cell) => cell.startsWith('# '));
  if (marked.length === 0) return false;
  const unmarked = split.cells.map((cell) => cell.replace(/^# /, ''));
  if (header.names.some((at) => marked.includes(split.cells[at] ?? ''))) return true;
  const hasNoNameOfItsOwn = split.name === '' || header.player !== undefined;
  return hasNoNameOfItsOwn && hasLabelOfSums({ ...split, cells: unmarked }, header);
}

/** In the place of a name, on a row that has a team's totals as they were added up by hand. */
export const PAPER_TOTAL = 'Total on the paper';

/** A row with a place in the lineup is a bowler's, whatever their name. */
function isTotalFromPaper({ name, cells }: SplitRow, { kind, places }: Header): boolean {
  const hasPlace = places.lineupPlace?.some((at) => isFilled(cells[at]));
  return kind === 'totals' && !hasPlace && nameKey(name) === nameKey(PAPER_TOTAL);
}

/** Why a row is no bowler's, as far as it shows that by itself. */
function reasonToLeaveOut(split: SplitRow, header: Header, isOnRoster: boolean): LeftOut | undefined {
  const { cells, name, results, hasResults } = split;
  // Headings that are bare numbers could also be games, and are read.
  const couldBeGames = header.kind === 'totals' && results.every((cell) => /^\d+$/.test(cell));
  const ownResults = header.results.map((at) => cells[at] ?? '');
  if (isMarkedAsRemark(split, header)) return 'a remark';
  if (hasResults && !couldBeGames && areHeadings(ownResults, header)) return 'a header';
  if (isTotalFromPaper(split, header)) return 'a total from the paper';
  if (!isOnRoster && hasLabelOfSums(split, header)) return 'a row of sums';
  if (hasResults || header.kind === 'ball') return undefined;
  const sums = header.sums.map((at) => cells[at] ?? '').filter(isFilled);
  // A formula that is filled down gives 0 or #DIV/0! beside no games.
  if (sums.some((cell) => /[1-9]/.test(cell))) return undefined;
  if (name === '' || header.player) return 'empty';
  if (isTooLongForAName(name)) return 'a remark';
  const { number = [], gameOfNight = [] } = header.places;
  const isNumbered = [...number, ...gameOfNight].some((at) => /\d/.test(cells[at] ?? ''));
  return header.kind === 'game' && !isNumbered && sums.length === 0 ? "a team's name" : undefined;
}

function splitRow(row: Row, header: Header, { isOnRoster }: RunOptions): SplitRow | Fault {
  const written = cellsOf(row, header.separator);
  if (isFault(written)) return written;
  if (repeatsHeader(written, header)) return HEADER_AGAIN;
  const cells = cellsUnder(withoutMergedFigures(written, row, header), header);
  if (isFault(cells)) return cells;
  const name = nameIn(cells, header, { isOnRoster });
  if (name.includes('\t')) {
    const hint = `Put a ${SEPARATORS[header.separator]} between its cells, as in the header.`;
    return {
      code: 'bad-line',
      topic: 'resultsInOneCell',
      message: 'this line has a tab in the place of the name',
      hint,
    };
  }
  const results = resultsIn(cells, header);
  const split = { width: written.length, cells, name, results, hasResults: results.some(Boolean) };
  const leftOutAs = reasonToLeaveOut(split, header, isOnRoster?.(name) ?? false);
  return leftOutAs ? { ...split, leftOutAs } : split;
}

/** Its cells hold what their headings say. Those of a row of sums, or of the header again, are no team, night or score. */
export const keepsToHeadings = ({ leftOutAs }: Pick<SplitRow, 'leftOutAs'>): boolean =>
  leftOutAs === undefined ||
  leftOutAs === 'empty' ||
  leftOutAs === "a team's name" ||
  leftOutAs === 'a total from the paper';

function ownCellsOf({ name, hasResults }: SplitRow, facts: Facts): OwnCells {
  const { season, week, date, squad, time, team, lanes } = facts;
  return { season, week, date, squad, time, team, lanes, name: name || undefined, hasResults };
}

/** `sample` has the file's first rows. A merged cell is written once. */
export function rolesWrittenOnceIn(
  sample: readonly Row[],
  header: Header,
  options: RunOptions,
): SharedRole[] {
  const factsIn = factsReader(header, options);
  const below = sample.filter(({ line }) => line > header.row.line);
  const rows = below.flatMap((row) => {
    const cells = row.cells?.map((cell, at) => (row.merged?.includes(at) ? '' : cell));
    const split = splitRow({ ...row, cells }, header, options);
    return !isFault(split) && keepsToHeadings(split) ? ownCellsOf(split, factsIn(split.cells, [])) : [];
  });
  return rolesWrittenOnce(rows);
}

/** A column headed Game may hold anything. Once it has held a number, any other text there is a slip. */
function gameNumberReader({ places }: Header) {
  const parse = remembering(parseGameNumber);
  let holdsNumbers = false;
  return (cells: readonly string[], doubts: Doubt[]): number | undefined => {
    const cell = places.number?.map((at) => cells[at]).find(isFilled);
    const number = cell === undefined ? 0 : parse(cell);
    if (isFault(number) && holdsNumbers)
      doubts.push({ ...number, about: 'number', cause: 'unread game number' });
    if (isFault(number) || number === 0) return undefined;
    holdsNumbers = true;
    return number;
  };
}

/** A sum that holds the fractions of a handicap can vouch for nothing once they are dropped. */
export function sumIn(cell = '', { dropFractions }: RunOptions): number | Fault | undefined {
  const sum = isFilled(cell) ? parseSum(cell) : undefined;
  return isFault(sum) && dropFractions && hasFraction(cell) ? undefined : sum;
}

/** What the first rows show of how a table is written. */
export interface TableForm {
  readonly header: Header;
  readonly writtenOnce: readonly SharedRole[];
  readonly blocks?: Blocks;
}

/** Gives the function that understands this file's rows, one after another, and shows each to the checks. */
export function recordReader({ header, writtenOnce, blocks }: TableForm, checks: RowCheck[], file: OpenFile) {
  const { options } = file;
  const rowChecks = checks.map((check) => check(header));
  const factsIn = factsReader(header, options);
  const gameNumberIn = gameNumberReader(header);
  const fill = rowFiller(writtenOnce, header.kind);
  const blockAt = blockFinder(blocks);
  const hasFacts = blocks !== undefined || [...FACTS, 'match' as const].some((role) => header.places[role]);
  const statesLineups = header.kind === 'totals' && header.places.lineupPlace !== undefined;
  const ofBowlers = columnsFor(header.columns, 'team', 'lanes', 'match', 'division', 'handicap', 'average');
  let facts: Facts | undefined;

  /** Sets `facts` to the row's, and gives its name. */
  function complete(
    split: SplitRow,
    block: Block | undefined,
    number: number | undefined,
    doubts: Doubt[],
  ): string {
    const inCells = factsIn(split.cells, doubts);
    const own = block ? { ...inCells, team: block.team, lanes: inCells.lanes ?? block.lanes } : inCells;
    const { name = '', ...shared } = fill(ownCellsOf(split, own), number);
    // In a league, an empty Team cell means the roster's team.
    const all = { ...own, ...shared, team: options.isOnRoster ? own.team || undefined : shared.team };
    // Rows that say the same share their facts, which spares memory.
    if (hasFacts && !(facts && areSameFacts(facts, all))) facts = all;
    return name;
  }

  /** Nothing unless the row is labelled Handicap. `facts` are still those of the row above. */
  function teamWithHandicapIn({ name, cells }: SplitRow, block: Block | undefined): string | undefined {
    if (!(name ? isHandicapLabel(name) : cells.some(isHandicapLabel))) return undefined;
    const { team } = factsIn(
      cells.map((cell) => (isHandicapLabel(cell) ? '' : cell)),
      [],
    );
    return block?.team ?? (team || facts?.team) ?? '';
  }

  return (row: Row): TableRow | Fault => {
    const split = blocks?.captions.has(row.line) ? HEAD_OF_BLOCK : splitRow(row, header, options);
    if (isFault(split)) return split;
    const { width, cells, results, hasResults, leftOutAs } = split;
    const doubts: Doubt[] = [];
    const number = gameNumberIn(cells, doubts);
    const block = blockAt(row.line);
    const name = keepsToHeadings(split) ? complete(split, block, number, doubts) : split.name;
    const sums = header.sums.map((at) => sumIn(cells[at], options));
    const unreadFigures = header.unreadFigures.map((at) => figureIn(cells[at]));
    const record: ResultRecord = {
      file: file.name,
      line: row.line,
      name,
      hasNameFromAbove: name !== split.name,
      hasResults,
      scores: scoresIn(split, header),
      dashes: statesLineups ? header.results.map((at) => isDash(cells[at] ?? '')) : undefined,
      sums: sums.length > 0 ? sums : NONE,
      unreadFigures: unreadFigures.length > 0 ? unreadFigures : NONE,
      hasHandicapFromAbove: row.merged?.some((at) => header.columns[at]?.role === 'handicap'),
      hasOwnFacts: ofBowlers.some((at) => isFilled(cells[at])),
      isHandicapOf: leftOutAs === 'a row of sums' ? teamWithHandicapIn(split, block) : undefined,
      number,
      facts,
      leftOutAs,
      player: undefined,
      game: undefined,
    };
    const understood = { row, width, cells, results, record, doubts };
    for (const check of rowChecks) check(understood, (fault) => file.report(fault, row.line));
    return understood;
  };
}
