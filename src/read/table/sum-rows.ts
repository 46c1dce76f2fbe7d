// Rows of sums and averages, which stand among the players of many a sheet.
// This is the one place where arithmetic decides which rows are read. docs/files.md states the rule.
import { groupBy } from '../../lists.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { nameKey } from '../names.js';
import type { RunOptions } from '../options.js';
import type { ResultRecord } from '../players.js';
import { isBowled } from '../schemas.js';
import { footersIn } from './derived-rows.js';
import { teamOnNightKey } from './facts.js';
import type { Header } from './header.js';

const SUM_WORD = /total|sum|average|avg/i;
const FIGURE_WORD = /handicap|hd?cp|scratch|points|pins|series/i;
const ONLY_SUCH_WORDS = new RegExp(
  `^(?:(?:${SUM_WORD.source}|${FIGURE_WORD.source}|team|grand|sub|game|won|with|w)s?\\W*)+$`,
  'i',
);
/** The pattern is slow on a long text. */
const LONGEST_LABEL = 30;

export const isHandicapLabel = (text: string): boolean =>
  /^\+? ?(?:team )?(?:handi[ck]ap|h[nd]?[dc][ck]?p|hcap)s?[.:]?$/i.test(text.normalize('NFKC'));

/** In a name's place, "Handicap" is a label. In another cell it may be the kind of league. */
function isLabel(text: string, asName: boolean): boolean {
  const hasTheWord = SUM_WORD.test(text) || (asName && FIGURE_WORD.test(text));
  if (/\btotals?:?$/i.test(text) || (asName && isHandicapLabel(text))) return true;
  return hasTheWord && text.length < LONGEST_LABEL && ONLY_SUCH_WORDS.test(text);
}

/** Among balls, a bowler may well be called Average. */
const TOTAL_OF_BALLS = /^(?:team |grand )?totals?$/i;

export function hasLabelOfSums(
  { cells, name, hasResults }: { cells: readonly string[]; name: string; hasResults: boolean },
  header: Header,
): boolean {
  if (header.kind === 'ball') return TOTAL_OF_BALLS.test(name);
  if (header.kind === 'game' && hasResults) return false;
  const labels = name === '' || header.player ? cells : [name];
  // A marked score, such as i148, is a bowler's whatever the name.
  const isFigure = (cell = '') => /\d/.test(cell) && isBowled(cell);
  const holdsFigures = () => [...header.results, ...header.sums].some((at) => isFigure(cells[at]));
  return labels.some((cell) => isLabel(cell, !header.player)) && holdsFigures();
}

/** A figure for each game; 0 for none. */
const figuresIn = ({ scores }: ResultRecord): number[] => scores.map((cell) => Number(/\d+/.exec(cell) ?? 0));

/** With no name of its own and no game's number, a row may well be the sum of those above it. */
const isNameless = ({ name, hasNameFromAbove, number }: ResultRecord): boolean =>
  name === '' || (hasNameFromAbove === true && !number);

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
function teamsOwnRows(rows: readonly ResultRecord[]): ResultRecord[] {
  const teams = groupBy(rows, ({ facts }) => teamOnNightKey(facts));
  return [...teams].flatMap(([key, members]) => {
    const own = members.filter(({ name }) => name !== '' && key.endsWith(`\t${nameKey(name)}`));
    const [first] = own;
    const others = first ? members.filter((row) => !own.includes(row) && row.number === first.number) : [];
    const bowled = others.reduce((all, row) => all.add(figuresIn(row)), new ColumnSums());
    const figures = first ? figuresIn(first) : [];
    const holdsTheirSum =
      bowled.rows > 1
        ? figures.every((figure, at) => figure >= (bowled.sums[at] ?? 0))
        : bowled.areEqualTo(figures);
    return holdsTheirSum ? own : [];
  });
}

/** The rows that add up all those above them, or those since the last sum, empty row or change of team. */
export function rowsThatAddUp(rows: readonly ResultRecord[], header: Header, { isOnRoster }: RunOptions) {
  if (header.kind !== 'totals' && header.kind !== 'score') return [];
  const found = new Map<ResultRecord, number[]>();
  const everyone = new ColumnSums();
  let group = new ColumnSums();
  let team: string | undefined;
  for (const row of rows) {
    const figures = row.leftOutAs ? [] : figuresIn(row);
    const isFilled = figures.some(Boolean);
    const isSumOf = (above: ColumnSums) => above.rows > 1 && above.areEqualTo(figures);
    const addsUp = isFilled && [group, everyone].some(isSumOf) && !isOnRoster?.(row.name);
    if (addsUp) found.set(row, figures);
    if (addsUp || !isFilled || (row.facts?.team ?? team) !== team) group = new ColumnSums();
    team = row.facts?.team ?? team;
    if (isFilled && !addsUp) for (const sums of [group, everyone]) sums.add(figures);
  }
  // One figure is such a sum by chance now and then, so it does not count against a name that bowls elsewhere.
  const bowlers = new Set(
    found.size > 0 ? rows.flatMap((row) => (found.has(row) || row.leftOutAs ? [] : row.name)) : [],
  );
  return [...found].flatMap(([row, figures]) =>
    figures.filter(Boolean).length > 1 || isNameless(row) || !bowlers.has(row.name) ? row : [],
  );
}

/** The labelled rows that hold the pins of the bowlers above them, or their handicaps, or both. */
function labelledTotals(rows: readonly ResultRecord[], { results }: Header): ResultRecord[] {
  const totalsOf = () => ({ pins: new ColumnSums(), handicaps: new ColumnSums(), both: new ColumnSums() });
  const everyone = totalsOf();
  let group = totalsOf();
  let above: ResultRecord | undefined;
  const found: ResultRecord[] = [];
  /** A team's handicap counts with its first bowler. */
  const counted = new Set<ResultRecord['teamHandicaps']>();
  for (const row of rows) {
    const pins = figuresIn(row);
    if (row.leftOutAs === 'a row of sums') {
      above = row;
      const candidates = [group, everyone].flatMap((totals) => Object.values(totals));
      if (row.hasResults && candidates.some((sums) => sums.rows > 1 && sums.areEqualTo(pins)))
        found.push(row);
    }
    if (row.leftOutAs || !row.hasResults) continue;
    if (above?.leftOutAs || above?.facts?.team !== row.facts?.team) group = totalsOf();
    above = row;
    const ofTeam = counted.has(row.teamHandicaps) ? undefined : row.teamHandicaps;
    counted.add(ofTeam);
    const handicaps = row.scores.map(
      (cell, at) => ofTeam?.get(results[at] ?? -1) ?? (cell ? (row.facts?.handicap ?? 0) : 0),
    );
    for (const totals of [group, everyone]) {
      totals.pins.add(pins);
      totals.handicaps.add(handicaps);
      totals.both.add(pins.map((figure, at) => figure + (handicaps[at] ?? 0)));
    }
  }
  return found;
}

/** For a table of scores. */
export function leaveOutSumRows(rows: readonly ResultRecord[], header: Header, options: RunOptions): void {
  function leaveOut(sums: readonly ResultRecord[]): void {
    for (const row of sums) row.leftOutAs = 'a row of sums';
  }
  const hasLabels = rows.some(({ leftOutAs }) => leftOutAs === 'a row of sums');
  if (hasLabels) for (const row of labelledTotals(rows, header)) row.leftOutAs = 'a total that adds up';
  const scored = rows.filter((row) => row.facts?.team && row.hasResults && !row.leftOutAs);
  leaveOut(teamsOwnRows(scored).filter(({ name }) => !options.isOnRoster?.(name)));
  const addUp = rowsThatAddUp(rows, header, options);
  const cannotBeGames = (row: ResultRecord) =>
    isNameless(row) || figuresIn(row).some((figure) => figure > PERFECT_GAME);
  leaveOut(addUp.length > 1 ? addUp : addUp.filter(cannotBeGames));
  for (const row of footersIn(rows, options)) row.leftOutAs = 'a row of highs, lows or means';
}
