// Rows of sums and averages, which stand among the players of many a sheet.
// This is the one place where arithmetic decides what is read. docs/files.md states the rule.
import { groupBy } from '../../numbers.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { nameKey } from '../names.js';
import type { RunOptions } from '../options.js';
import { nightKey } from '../players.js';
import type { Header } from './header.js';
import { cellsIn, resultsIn, type FileRow } from './row.js';

const SUM_WORD = /total|sum|average|avg/i;
const FIGURE_WORD = /handicap|hd?cp|scratch|points|pins|series/i;
const ONLY_SUCH_WORDS = new RegExp(
  `^(?:(?:${SUM_WORD.source}|${FIGURE_WORD.source}|team|grand|sub|game|won|with|w)s?\\W*)+$`,
  'i',
);
const LONGEST_LABEL = 30;

/** In a name's place, "Handicap" is a label. In another cell it may be the kind of league. */
function isLabel(text: string, asName: boolean): boolean {
  const hasTheWord = SUM_WORD.test(text) || (asName && FIGURE_WORD.test(text));
  return (
    /\btotals?:?$/i.test(text) || (hasTheWord && text.length < LONGEST_LABEL && ONLY_SUCH_WORDS.test(text))
  );
}

function hasLabel(row: FileRow, header: Header): boolean {
  const { name } = row;
  if (name !== '' && !header.player && !isLabel(name, true)) return false;
  const cells = cellsIn(row, header);
  const holdsFigures = [...header.results, ...header.sums].some((at) => /\d/.test(cells[at] ?? ''));
  return (
    holdsFigures &&
    (name === '' || header.player ? cells : [name]).some((cell) => isLabel(cell, !header.player))
  );
}

/** A figure for each game; 0 for none. */
const figuresIn = (row: FileRow, header: Header): number[] =>
  resultsIn(cellsIn(row, header), header).map((cell) => Number(/\d+/.exec(cell) ?? 0));

/** The sum of each game's column, over some rows. */
class ColumnSums {
  rows = 0;
  readonly sums: number[] = [];

  add(figures: readonly number[]): this {
    this.rows++;
    figures.forEach((figure, at) => (this.sums[at] = (this.sums[at] ?? 0) + figure));
    return this;
  }

  areEqualTo(figures: readonly number[]): boolean {
    return figures.every((figure, at) => figure === this.sums[at]);
  }
}

/** A row named for its team holds at least what the others bowled. One that holds less is a captain's own. */
function teamsOwnRows(rows: readonly FileRow[], header: Header): FileRow[] {
  let team = '';
  const teams = groupBy(rows, ({ seat }) => `${nightKey(seat)}\t${(team = nameKey(seat?.team ?? team))}`);
  return [...teams].flatMap(([key, members]) => {
    const own = members.filter(({ name }) => name !== '' && key.endsWith(`\t${nameKey(name)}`));
    const [first] = own;
    const others = first ? members.filter((row) => !own.includes(row) && row.number === first.number) : [];
    const bowled = others.reduce((all, row) => all.add(figuresIn(row, header)), new ColumnSums());
    const figures = first ? figuresIn(first, header) : [];
    const holdsTheirSum =
      bowled.rows > 1
        ? figures.every((figure, at) => figure >= (bowled.sums[at] ?? 0))
        : bowled.areEqualTo(figures);
    return holdsTheirSum ? own : [];
  });
}

/** The rows that add up all those above them, or those since the last sum, empty row or change of team. */
export function rowsThatAddUp(
  rows: readonly FileRow[],
  header: Header,
  { isOnRoster }: RunOptions,
): FileRow[] {
  if (header.kind !== 'totals' && header.kind !== 'score') return [];
  const found = new Map<FileRow, number[]>();
  const everyone = new ColumnSums();
  let group = new ColumnSums();
  let team: string | undefined;
  for (const row of rows) {
    const figures = row.leftOutAs ? [] : figuresIn(row, header);
    const isFilled = figures.some(Boolean);
    const addsUp =
      isFilled &&
      [group, everyone].some((above) => above.rows > 1 && above.areEqualTo(figures)) &&
      !isOnRoster?.(row.name);
    if (addsUp) found.set(row, figures);
    if (addsUp || !isFilled || (row.seat?.team ?? team) !== team) group = new ColumnSums();
    team = row.seat?.team ?? team;
    if (isFilled && !addsUp) for (const sums of [group, everyone]) sums.add(figures);
  }
  // One figure is such a sum by chance now and then, so it does not count against a name that bowls elsewhere.
  const bowlers = new Set(
    found.size > 0 ? rows.flatMap((row) => (found.has(row) || row.leftOutAs ? [] : row.name)) : [],
  );
  return [...found].flatMap(([row, figures]) =>
    figures.filter(Boolean).length > 1 || !bowlers.has(row.name) ? row : [],
  );
}

export function leaveOutSumRows(rows: readonly FileRow[], header: Header, options: RunOptions): void {
  const leaveOut = (sums: readonly FileRow[]) => sums.forEach((row) => (row.leftOutAs = 'a row of sums'));
  const couldBeSum = ({ name, hasResults, leftOutAs }: FileRow) =>
    !(header.kind === 'game' && hasResults) && leftOutAs !== 'a header' && !options.isOnRoster?.(name);
  leaveOut(rows.filter((row) => couldBeSum(row) && hasLabel(row, header)));
  const scored =
    header.places.team && header.kind !== 'game'
      ? rows.filter((row) => row.hasResults && !row.leftOutAs)
      : [];
  leaveOut(teamsOwnRows(scored, header).filter(couldBeSum));
  const addUp = rowsThatAddUp(rows, header, options);
  const cannotBeGames = (row: FileRow) =>
    row.name === '' || figuresIn(row, header).some((figure) => figure > PERFECT_GAME);
  leaveOut(addUp.length > 1 ? addUp : addUp.filter(cannotBeGames));
}
