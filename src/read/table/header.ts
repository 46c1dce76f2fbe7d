// A line of headings to a header: which columns make the name, and which hold the results.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, groupsOf, range } from '../../lists.js';
import { FRAMES } from '../../scoring/rack.js';
import { quote } from '../../text.js';
import type { ReadOptions } from '../options.js';
import { cellsIfAny, type Row, type Separator } from '../text/rows.js';
import { columnsOf, type FileColumn, headingsOf, readAs, type Role, widthNamedBy } from './headings.js';

/** The roles that can hold a file's results, and what a row then is. Where a header has several, the first wins. */
const KINDS = {
  frame: 'game',
  marks: 'game',
  game: 'totals',
  pinfall: 'ball',
  score: 'score',
  total: 'score',
} as const;
type ResultRole = keyof typeof KINDS;
const RESULT_ROLES = Object.keys(KINDS) as ResultRole[];

/** What a line holds: a ball, a game's balls, a game's score, or the totals of a night's games. */
export type LayoutKind = (typeof KINDS)[ResultRole];

export const LAYOUTS: Record<LayoutKind, string> = {
  ball: 'one ball a line',
  game: 'one game a line',
  score: 'one score a line',
  totals: 'game totals, a column a game',
};

/** The columns of any table of people, such as a roster. Columns count from 0. */
export interface Columns {
  readonly separator: Separator;
  readonly columns: readonly FileColumn[];
  /** The columns that make the name, first name first. */
  readonly names: readonly number[];
}

export interface Header extends Columns {
  readonly kind: LayoutKind;
  /** The columns that hold the results, in the order bowled. */
  readonly results: readonly number[];
  /** The columns of each frame, where the headings say which frame a cell is. */
  readonly frames?: readonly (readonly number[])[];
  /** The columns of totals and series. */
  readonly sums: readonly number[];
  /** The unread columns that hold figures. Beside a handicap, one may be a total that shows how it counts. */
  readonly unreadFigures: readonly number[];
  readonly places: Partial<Record<Role, readonly number[]>>;
  /** Whose games these are, where no column says. */
  readonly player?: string;
  /** It has no text if the file has no header, and its columns are named by their places. */
  readonly row: Row;
  /** How many cells the header's line has, empty ones at its end included. */
  readonly width: number;
}

export const headerLineOf = ({ row }: Header): number | undefined => (row.text ? row.line : undefined);

/** Where a game's score stands when it is given as one. Beside frames, that is the total. */
export const scoreColumnsOf = ({ kind, places, results }: Header): readonly number[] =>
  kind === 'game' ? (places.total ?? []) : results;

export const columnsFor = (columns: readonly FileColumn[], ...roles: Role[]): number[] =>
  columns.flatMap(({ role }, at) => (roles.includes(role) ? [at] : []));

const numbersOf = (columns: readonly FileColumn[], ...roles: Role[]): Set<number> =>
  new Set(columns.flatMap(({ role, number }) => (roles.includes(role) ? [number] : [])));

const hasEveryFrame = (numbers: Set<number>): boolean =>
  range(FRAMES).every((index) => numbers.has(index + 1));

/** Bare numbers are frames if all ten are there, and games if they count up from 1 and stop short of that. */
function settleNumbers(columns: readonly FileColumn[]): FileColumn[] {
  const areFrames = hasEveryFrame(numbersOf(columns, 'numbered', 'frame'));
  const games = numbersOf(columns, 'numbered', 'game');
  const areGames =
    games.size > 1 &&
    columnsFor(columns, 'frame').length === 0 &&
    [...games].every((number) => number <= games.size && number > 0);
  const role = areFrames ? 'frame' : areGames ? 'game' : 'unknown';
  const settled: FileColumn[] = [];
  for (const column of columns) {
    const previous = settled.at(-1);
    if (column.role === 'numbered') settled.push({ ...column, role, plain: column.plain && role !== 'game' });
    // A frame's heading may be merged over the cells of its balls.
    else if (column.heading === '' && column.role === 'unknown' && previous?.role === 'frame')
      settled.push({ ...previous, heading: '', name: column.name });
    else settled.push(column);
  }
  return settled;
}

function resultRole(columns: readonly FileColumn[]): ResultRole | undefined {
  const frames = numbersOf(columns, 'frame');
  const scoreIsStated = columns.some(({ role, stated }) => role === 'score' && stated);
  const role = RESULT_ROLES.find((each) => {
    if (each === 'frame') return hasEveryFrame(frames);
    return columnsFor(columns, each).length > 0 && !(each === 'pinfall' && scoreIsStated);
  });
  // Beside some of the frames, a total is no reason to pass them over.
  return role && KINDS[role] === 'score' && frames.size > 1 ? undefined : role;
}

/** What a column is for, once it is known which hold the results. */
function roleBeside({ role, scratch }: FileColumn, results: ResultRole): Role {
  if (role === results) return role === 'total' ? 'score' : role;
  if (role === 'score') return scratch && KINDS[results] !== 'game' ? 'figure' : 'total';
  if (role === 'pinfall') return results === 'game' ? 'total' : 'figure';
  return role === 'frame' || role === 'marks' || role === 'game' ? 'unknown' : role;
}

function beside(column: FileColumn, results: ResultRole): FileColumn {
  const role = roleBeside(column, results);
  return { ...column, role, plain: column.plain && role === column.role };
}

const ONLY_ONE: readonly Role[] = ['name', 'firstName', 'lastName', 'pinfall', 'marks', 'game', 'score'];

/** Of two columns for one thing, the user's is read, or else the scratch one, or else the plainly headed one. */
const precedenceOf = ({ stated, scratch, plain }: FileColumn): number =>
  [stated, scratch, plain, true].findIndex(Boolean);

function withoutTwins(columns: readonly FileColumn[]): FileColumn[] | Fault {
  const leftOut = new Map<FileColumn, Role>();
  const single = columns.filter(({ role }) => ONLY_ONE.includes(role));
  for (const twins of groupsOf(single, ({ role, number }) => `${role} ${number}`)) {
    const [read, second, ...others] = twins.sort((a, b) => precedenceOf(a) - precedenceOf(b));
    if (!read || !second) continue;
    if (precedenceOf(read) === precedenceOf(second))
      return {
        code: 'bad-header',
        message:
          read.heading && second.heading
            ? `the columns ${quote(read.heading)} and ${quote(second.heading)} mean the same`
            : `${read.name} and ${second.name} mean the same`,
        hint: 'Rename the one that is not to be read.',
        suggestions: [
          readAs(read, 'ignore', 'To leave out the first'),
          readAs(second, 'ignore', 'To leave out the second'),
        ],
      };
    for (const column of [second, ...others]) leftOut.set(column, read.scratch ? 'figure' : 'unknown');
  }
  return columns.map((column) => ({ ...column, role: leftOut.get(column) ?? column.role }));
}

/** Beside one part of a name, a Name column is the other part. Beside both, it is the whole. */
export function nameColumns(columns: readonly FileColumn[]): number[] {
  const placeOf = (role: Role) => columnsFor(columns, role)[0];
  const name = placeOf('name');
  const first = placeOf('firstName');
  const last = placeOf('lastName');
  const parts =
    name !== undefined && first !== undefined && last !== undefined ? [name] : [first, name, last];
  // Beside a name, "Last" alone may be last week's score.
  const isPart = (at: number) => name === undefined || !/^(?:first|last)$/i.test(columns[at]?.heading ?? '');
  return parts.filter((at) => at !== undefined).filter(isPart);
}

/** A column past the last heading is one too, if it is named by its place. */
export function headedColumns(headings: readonly string[], { columns }: ReadOptions): FileColumn[] {
  const length = Math.max(headings.length, widthNamedBy(columns));
  const all = columnsOf(
    Array.from({ length }, (_, at) => headings[at] ?? ''),
    columns,
  );
  const width = all.findLastIndex(({ heading, role }) => heading !== '' || role !== 'unknown') + 1;
  return settleNumbers(all.slice(0, width));
}

export const hasNames = (columns: readonly FileColumn[], { player }: ReadOptions): boolean =>
  nameColumns(columns).length > 0 || Boolean(player);

export const hasResults = (columns: readonly FileColumn[]): boolean => resultRole(columns) !== undefined;

/** The columns of each role. A team's name comes before its "Team #". */
export function placesIn(columns: readonly FileColumn[]): Header['places'] {
  const isNumber = (at: number) => Number(columns[at]?.heading.includes('#'));
  const inOrder = range(columns.length).sort((a, b) => isNumber(a) - isNumber(b));
  return Object.fromEntries(groupBy(inOrder, (at) => columns[at]?.role ?? 'unknown'));
}

/** The header that this line makes, if it names both the players and their results. */
export function readHeader(row: Row, separator: Separator, options: ReadOptions): Header | Fault | undefined {
  const headings = headingsOf(cellsIfAny(row, separator), separator);
  const found = headedColumns(headings, options);
  const role = resultRole(found);
  if (!role || !hasNames(found, options)) return undefined;
  const columns = withoutTwins(found.map((column) => beside(column, role)));
  if (isFault(columns)) return columns;
  const order = (at: number) => (columns[at]?.number ?? 0) * FRAMES + (columns[at]?.ball ?? 0);
  const results = columnsFor(columns, role === 'total' ? 'score' : role).sort((a, b) => order(a) - order(b));
  const byNumber = groupsOf(results, (at) => columns[at]?.number);
  const names = nameColumns(columns);
  return {
    separator,
    columns,
    names,
    kind: KINDS[role],
    results,
    // Columns numbered past 10 are balls, not frames.
    frames: role === 'frame' && byNumber.length === FRAMES ? byNumber : undefined,
    sums: columnsFor(columns, 'total', 'series'),
    unreadFigures: [],
    places: placesIn(columns),
    player: names.length === 0 ? options.player : undefined,
    row,
    width: headings.length,
  };
}
