// A line of headings to a header: which columns make the name, and which hold the results.
import { type Fault, isFault } from '../../errors.js';
import { range } from '../../numbers.js';
import { FRAMES } from '../../scoring/rack.js';
import { quote, shellWord } from '../../text.js';
import { type Column, columnName, columnsOf, type Role } from './headings.js';
import type { Header, LayoutKind, LayoutOptions } from './layout.js';

/** The roles that can hold a file's results. Where a header has several, the first wins. */
const KINDS = {
  frame: 'game',
  marks: 'game',
  game: 'totals',
  pinfall: 'ball',
  score: 'score',
  total: 'score',
} as const satisfies Partial<Record<Role, LayoutKind>>;
type ResultRole = keyof typeof KINDS;
const RESULT_ROLES = Object.keys(KINDS) as ResultRole[];

export const columnsFor = (columns: readonly Column[], ...roles: Role[]): number[] =>
  columns.flatMap(({ role }, at) => (roles.includes(role) ? [at] : []));

const numbersOf = (columns: readonly Column[], ...roles: Role[]): Set<number> =>
  new Set(columns.flatMap(({ role, number }) => (roles.includes(role) ? [number] : [])));

const hasEveryFrame = (numbers: Set<number>): boolean =>
  range(FRAMES).every((index) => numbers.has(index + 1));

export const columnOption = (columns: readonly Column[], at: number, meaning: string): string =>
  `--column ${shellWord(`${columnName(columns, at)}=${meaning}`)}`;

/** Bare numbers are frames if all ten are there, and games if they count up from 1 and stop short of that. */
function settleNumbers(columns: readonly Column[]): Column[] {
  const areFrames = hasEveryFrame(numbersOf(columns, 'numbered', 'frame'));
  const games = numbersOf(columns, 'numbered', 'game');
  const areGames =
    games.size > 1 &&
    columnsFor(columns, 'frame').length === 0 &&
    [...games].every((number) => number <= games.size && number > 0);
  const role = areFrames ? 'frame' : areGames ? 'game' : 'unknown';
  const settled: Column[] = [];
  for (const column of columns) {
    const previous = settled.at(-1);
    const certainty = role === 'game' && column.certainty === 'firm' ? 'likely' : column.certainty;
    if (column.role === 'numbered') settled.push({ ...column, role, certainty });
    // A frame's heading may be merged over the cells of its balls.
    else if (column.heading === '' && column.role === 'unknown' && previous?.role === 'frame')
      settled.push({ ...previous, heading: '' });
    else settled.push(column);
  }
  return settled;
}

function resultRole(columns: readonly Column[]): ResultRole | undefined {
  const frames = numbersOf(columns, 'frame');
  const present = RESULT_ROLES.filter((role) =>
    role === 'frame' ? hasEveryFrame(frames) : columnsFor(columns, role).length > 0,
  );
  const statedScore = columns.some(({ role, certainty }) => role === 'score' && certainty === 'stated');
  const [role] = statedScore ? present.filter((each) => each !== 'pinfall') : present;
  // Beside some of the frames, a total is no reason to pass them over.
  return role && KINDS[role] === 'score' && frames.size > 1 ? undefined : role;
}

/** What the columns that could have held the results are for, once others do. */
function besideResults(column: Column, results: ResultRole): Role {
  const { role } = column;
  if (role === results) return role === 'total' ? 'score' : role;
  if (role === 'score' || (role === 'pinfall' && results === 'game')) return 'total';
  if (role === 'pinfall') return 'figure';
  return role === 'frame' || role === 'marks' || role === 'game' ? 'unknown' : role;
}

const RANKS = { likely: 0, firm: 1, stated: 2 };

/** Of two columns for one thing, the less certain is left out. Two as certain as each other are a fault. */
function withoutTwins(columns: readonly Column[]): Column[] | Fault {
  const single: Role[] = ['name', 'firstName', 'lastName', 'pinfall', 'marks', 'game', 'score'];
  const kept = [...columns];
  for (const at of columnsFor(columns, ...single)) {
    const column = columns[at];
    if (!column) continue;
    const twins = columns.filter(({ role, number }) => role === column.role && number === column.number);
    const best = twins.reduce((a, b) => (RANKS[b.certainty] > RANKS[a.certainty] ? b : a));
    if (best === column) continue;
    if (best.certainty === column.certainty) {
      const message = `the columns ${quote(best.heading)} and ${quote(column.heading)} mean the same`;
      const hint = `Rename the one that is not to be read, or add ${columnOption(columns, at, 'ignore')}.`;
      return { code: 'bad-header', message, hint };
    }
    kept[at] = { ...column, role: 'unknown' };
  }
  return kept;
}

/** Beside one part of a name, a Name column is the other part. Beside both, it is the whole. */
export function nameColumns(columns: readonly Column[]): number[] {
  const [name, first, last] = (['name', 'firstName', 'lastName'] as const).map(
    (role) => columnsFor(columns, role)[0],
  );
  const parts =
    name !== undefined && first !== undefined && last !== undefined ? [name] : [first, name, last];
  // Beside a name, "Last" alone may be last week's score.
  const isPart = (at: number) => name === undefined || !/^(?:first|last)$/i.test(columns[at]?.heading ?? '');
  return parts.filter((at) => at !== undefined).filter(isPart);
}

export const headedColumns = (headings: readonly string[], { columns }: LayoutOptions): Column[] => {
  const all = columnsOf(headings, columns);
  return settleNumbers(
    all.slice(0, all.findLastIndex(({ heading, role }) => heading !== '' || role !== 'unknown') + 1),
  );
};

export const hasNames = (columns: readonly Column[]): boolean => nameColumns(columns).length > 0;
export const hasResults = (columns: readonly Column[]): boolean => resultRole(columns) !== undefined;

/** The header that these headings make, if they name both the players and their results. */
export function readHeader(headings: readonly string[], options: LayoutOptions): Header | Fault | undefined {
  const found = headedColumns(headings, options);
  const role = resultRole(found);
  if (!role || !(hasNames(found) || options.player)) return undefined;
  const columns = withoutTwins(
    found.map((column): Column => {
      const settled = besideResults(column, role);
      const guessed = settled !== column.role && column.certainty === 'firm';
      return { ...column, role: settled, certainty: guessed ? 'likely' : column.certainty };
    }),
  );
  if (isFault(columns)) return columns;
  const order = (at: number) => (columns[at]?.number ?? 0) * FRAMES + (columns[at]?.ball ?? 0);
  const names = nameColumns(columns);
  return {
    kind: KINDS[role],
    columns,
    names,
    player: names.length === 0 ? options.player : undefined,
    results: columnsFor(columns, role === 'total' ? 'score' : role).sort((a, b) => order(a) - order(b)),
    // Columns numbered past 10 are balls, not frames.
    cellPerFrame: role === 'frame' && numbersOf(columns, 'frame').size === FRAMES,
    width: headings.length,
  };
}
