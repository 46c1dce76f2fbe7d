// Teams in blocks, as a recap sheet is typed: a team's name on a line of its own, perhaps with its lanes, then its bowlers.
import { isFault } from '../../errors.js';
import { firstOf, groupsOf } from '../../lists.js';
import { daysOf } from '../dates.js';
import { pairOf } from '../lanes.js';
import { MOST_KEPT } from '../limits.js';
import { nameKey } from '../names.js';
import { couldBeScore, wordsOf } from '../notation.js';
import type { RunOptions } from '../options.js';
import { parseLabel } from '../schemas.js';
import { cellsIfAny, type Row } from '../text/rows.js';
import { cellsUnder, isFilled, nameIn, repeatsHeader, resultsIn } from './columns.js';
import type { Header } from './header.js';
import { hasLabelOfSums } from './sum-rows.js';

/** A team's rows, from the line of its name to that of the next. */
export interface Block {
  readonly line: number;
  readonly team: string;
  readonly lanes?: string;
}

export interface Blocks {
  /** In the file's order. */
  readonly teams: readonly Block[];
  /** The lines that hold a team's name, its lanes, or a note between two teams. */
  readonly captions: ReadonlySet<number>;
}

/** A caption is a line with no results: a few words, or lanes, or both. It may yet be a bowler with no scores. */
interface Line {
  readonly line: number;
  readonly kind: 'header' | 'caption' | 'bowler' | 'sums';
  /** A caption's words, or a bowler's name. */
  readonly text?: string;
  readonly lanes?: string;
}

const MOST_ON_A_TEAM = 12;

/** "Lane 3" or "Lanes 3-4", or a pair after any one word, as in "Bahn 3-4". */
const LANES =
  /(?:\blanes?:? ?(\d{1,3}(?: ?[-–&+/] ?\d{1,3})?)|^(?:\p{L}+:? )?(\d{1,3} ?[-–&+/] ?\d{1,3}))\)?$/iu;
const LONGEST_CAPTION = 200;
const AROUND_A_NAME = /^team(?: name)?(?::\s*|$)|[\s,(:–-]+$/gi;

function captionIn(written: readonly string[]): Pick<Line, 'text' | 'lanes'> | undefined {
  const cells = written.filter(Boolean);
  if (cells.join().length > LONGEST_CAPTION) return undefined;
  const [lanes] = cells.flatMap((cell) => LANES.exec(cell)?.slice(1).filter(Boolean) ?? []);
  const [text, more] = cells
    .map((cell) => cell.replace(LANES, '').replace(AROUND_A_NAME, ''))
    .filter(Boolean);
  // Its scores may have been typed with another separator.
  const holdsScores = wordsOf(text ?? '').filter(couldBeScore).length > 1;
  return more !== undefined || holdsScores ? undefined : { text, lanes: lanes && pairOf(lanes) };
}

function lineOf(row: Row, header: Header, { isOnRoster }: RunOptions): Line | undefined {
  const { line } = row;
  const written = cellsIfAny(row, header.separator);
  if (repeatsHeader(written, header)) return { line, kind: 'header' };
  const caption = captionIn(written);
  const isCaption = caption && !isOnRoster?.(caption.text ?? '');
  if (line < header.row.line) return isCaption ? { line, kind: 'caption', ...caption } : undefined;
  const cells = cellsUnder(written, header);
  if (isFault(cells)) return isCaption ? { line, kind: 'caption', ...caption } : undefined;
  const name = nameIn(cells, header);
  const results = resultsIn(cells, header).filter(isFilled);
  if (hasLabelOfSums({ cells, name, hasResults: results.length > 0 }, header)) return { line, kind: 'sums' };
  if (isCaption && results.every((cell) => LANES.test(cell))) return { line, kind: 'caption', ...caption };
  return { line, kind: 'bowler', text: name };
}

const hasWords = (line: Line | undefined): line is Line & { text: string } =>
  line?.kind === 'caption' && line.text !== undefined;

const isOnlyLanes = (line: Line | undefined): boolean => line?.kind === 'caption' && !hasWords(line);

/** The places of the captions that stand right above a header, with at most their lanes between. */
function aboveHeaders(lines: readonly Line[]): number[] {
  return lines.flatMap(({ kind }, at) => {
    const above = isOnlyLanes(lines[at - 1]) ? at - 2 : at - 1;
    return kind === 'header' && hasWords(lines[above]) ? above : [];
  });
}

/** The places of the captions that are set off from the rows above: by a blank line, by lanes, by sums or by a header. */
function setOff(lines: readonly Line[], named: readonly number[]): number[] {
  const isNamed = new Set(named);
  const found: number[] = [];
  // Once a block has its name, a further caption is a bowler with no scores.
  let hasName = false;
  for (const [at, each] of lines.entries()) {
    const before = lines[at - 1];
    const followsGap = before !== undefined && each.line > before.line + 1;
    if (each.kind === 'bowler' || (followsGap && each.kind === 'caption')) hasName = false;
    const followsNoBowler = before?.kind !== 'bowler' && !hasWords(before);
    const isSetOff = followsGap || followsNoBowler || each.lanes !== undefined;
    const isAboveName = isNamed.has(at + 1) || (isOnlyLanes(lines[at + 1]) && isNamed.has(at + 2));
    if (!hasWords(each) || !(isNamed.has(at) || (isSetOff && !hasName && !isAboveName))) continue;
    found.push(at);
    hasName = true;
  }
  return found;
}

/** A reading of the lines: the place of a team's name, and its bowlers. */
interface Candidate {
  readonly at: number;
  readonly bowlers: ReadonlySet<string>;
}

function candidatesOf(lines: readonly Line[], names: readonly number[]): Candidate[] {
  return names.map((at, index) => {
    const own = lines.slice(at + 1, names[index + 1]);
    return { at, bowlers: new Set(own.flatMap(({ text }) => (text ? nameKey(text) : []))) };
  });
}

/** Blocks of weeks or of games have the same bowlers again, and a squad or a division has more than a team. */
function areTeams(lines: readonly Line[], blocks: readonly Candidate[]): boolean {
  const firstBowler = lines.findIndex(({ kind }) => kind === 'bowler');
  const names = blocks.map(({ at }) => lines[at]?.text ?? '');
  const places = blocks.flatMap(({ bowlers }, index) =>
    [...bowlers].map((bowler) => ({ bowler, team: names[index] })),
  );
  const teamsOfBowlers = groupsOf(places, ({ bowler }) => bowler).map(
    (own) => new Set(own.map(({ team }) => team)),
  );
  return (
    blocks.length > 1 &&
    (blocks[0]?.at ?? Infinity) < firstBowler &&
    blocks.every(({ bowlers }) => bowlers.size <= MOST_ON_A_TEAM) &&
    teamsOfBowlers.filter(({ size }) => size > 1).length < teamsOfBowlers.length / 2 &&
    !names.some((name) => daysOf(name).length > 0)
  );
}

/** Bowlers with no scores do not stand at even steps. */
function areOfOneSize(blocks: readonly Candidate[]): boolean {
  const sizes = [...new Set(blocks.map(({ bowlers }) => bowlers.size))];
  return Math.min(...sizes) > 1 && Math.max(...sizes) - Math.min(...sizes) <= 1;
}

/** The places of the teams' names; none if the file has no such blocks. */
function namesIn(lines: readonly Line[]): number[] {
  const header = lines.findIndex(({ kind }) => kind === 'header');
  const aboveAnyHeader = aboveHeaders(lines);
  const isNamedBelow = hasWords(lines[isOnlyLanes(lines[header + 1]) ? header + 2 : header + 1]);
  const isHeadedAgain = aboveAnyHeader.some((at) => at > header);
  // The line above the first header is the sheet's title, unless the first block has no other name.
  const named = aboveAnyHeader.filter((at) => at > header || isHeadedAgain || !isNamedBelow);
  const isBelowTitles = (at: number) => at > header || named.includes(at);
  const plain = setOff(lines, named).filter(isBelowTitles);
  const aboveBowlers = lines.flatMap((each, at) =>
    at > header && hasWords(each) && lines[at + 1]?.kind === 'bowler' && !hasWords(lines[at - 1]) ? at : [],
  );
  const all = [...new Set([...plain, ...aboveBowlers])].sort((a, b) => a - b);
  const blocksOf = (names: readonly number[]) =>
    candidatesOf(lines, names).filter(({ bowlers }) => bowlers.size > 0);
  const [first = 0] = plain;
  const hasLanes = lines.slice(0, header).some(({ lanes }) => lanes);
  const mayStartWithTitle = first < header && !isHeadedAgain && !hasLanes;
  const areEvenTeams = (names: readonly number[]) =>
    areTeams(lines, blocksOf(names)) && areOfOneSize(blocksOf(names));
  if (mayStartWithTitle) return areEvenTeams(plain) ? plain : [];
  if (areEvenTeams(all)) return all;
  return areTeams(lines, blocksOf(plain)) ? plain : [];
}

/** A team's lanes stand with its name, or else above it or above the team before. */
function blocksIn(lines: readonly Line[], names: readonly number[]): Blocks {
  const teams: Block[] = [];
  const captions = new Set(lines.filter(isOnlyLanes).map(({ line }) => line));
  const isName = new Set(names);
  let lanes: string | undefined;
  for (const [at, each] of lines.entries()) {
    lanes = each.lanes ?? lanes;
    if (!isName.has(at)) continue;
    const team = parseLabel(each.text ?? '');
    const below = isOnlyLanes(lines[at + 1]) && !isName.has(at + 2) ? lines[at + 1]?.lanes : undefined;
    teams.push({ line: each.line, team: isFault(team) ? '' : team, lanes: below ?? lanes });
    captions.add(each.line);
  }
  return { teams, captions };
}

/** `sample` has the first rows. The others are looked at only if those have a caption below the header. */
export function findBlocks(
  sample: readonly Row[],
  rows: () => Iterable<Row>,
  header: Header,
  options: RunOptions,
): Blocks | undefined {
  if (header.places.team || header.player || header.kind === 'ball' || header.separator === ' ')
    return undefined;
  const linesOf = (some: Iterable<Row>) =>
    Array.from(some, (row) => lineOf(row, header, options) ?? []).flat();
  if (!linesOf(sample).some((each) => hasWords(each) && each.line > header.row.line)) return undefined;
  const lines = linesOf(firstOf(rows(), MOST_KEPT));
  const names = namesIn(lines);
  return names.length > 0 ? blocksIn(lines, names) : undefined;
}

/** Gives the block of one line after another. */
export function blockFinder(blocks: Blocks | undefined): (line: number) => Block | undefined {
  let next = 0;
  return (line) => {
    while ((blocks?.teams[next]?.line ?? Infinity) <= line) next++;
    return blocks?.teams[next - 1];
  };
}
