// One fact has one column. Where a heading leaves that open, the figures of the first rows decide.
import { isFault } from '../../errors.js';
import { groupsOf, range, sum } from '../../lists.js';
import { couldBeScore, HIGHEST_USUAL_HANDICAP } from '../notation.js';
import { parseScoreCell, parseSum } from '../schemas.js';
import { nameIn, resultsIn } from './columns.js';
import { type Header, placesIn } from './header.js';
import { isUnread, type Role } from './headings.js';

/** A bowler's games of one night, and the figures that stand beside them. */
export interface Series {
  readonly games: readonly number[];
  readonly figuresIn: (column: number) => readonly number[];
}

export type Counting = 'for each game' | 'once';

/** How the total in this column adds the handicap to the pins, if it does. With one game, there is no telling. */
export function countingIn(column: number, series: Series, handicap: number): Counting | undefined {
  const { games, figuresIn } = series;
  if (games.length < 2 || handicap === 0) return undefined;
  if (figuresIn(column).includes(sum(games) + games.length * handicap)) return 'for each game';
  return figuresIn(column).includes(sum(games) + handicap) ? 'once' : undefined;
}

/** A figure can fit by chance, so it takes most of a column's. */
export const holdsForMost = <Item>(items: readonly Item[], holds: (item: Item) => unknown): boolean =>
  items.filter(holds).length > items.length / 2;

export const isMeanOf = (games: readonly number[], average: number): boolean =>
  Math.abs(average - sum(games) / games.length) < 1;

/** The whole pins in a cell that holds a figure and nothing else. */
export function figureIn(cell = ''): number | undefined {
  if (/^[+-]?\d{1,3}(?:[.,]\d\d?|\.\d{4,})?$/.test(cell)) return parseInt(cell);
  const figure = /^\d/.test(cell) ? parseSum(cell) : undefined;
  return isFault(figure) ? undefined : figure;
}

function pinsIn(cell: string): number | undefined {
  const score = parseScoreCell(cell);
  return isFault(score) ? undefined : typeof score === 'number' ? score : score.pins;
}

type Cells = readonly string[];

function seriesIn(rows: readonly Cells[], header: Header): Series[] {
  if (header.kind !== 'totals' && header.kind !== 'score') return [];
  const ofNight = [...(header.places.date ?? []), ...(header.places.week ?? [])];
  const nightOfBowler = (cells: Cells) => [nameIn(cells, header), ...ofNight.map((at) => cells[at])].join();
  return groupsOf(rows, (cells) => (header.kind === 'totals' ? cells : nightOfBowler(cells)))
    .map((own) => ({
      games: own.flatMap((cells) => resultsIn(cells, header).flatMap((cell) => pinsIn(cell) ?? [])),
      figuresIn: (column: number) => own.flatMap((cells) => figureIn(cells[column]) ?? []),
    }))
    .filter(({ games }) => games.length > 1);
}

/** A sheet has a few totals, and more unread columns than this hold something else. */
const MOST_UNREAD_FIGURES = 12;

function unreadFiguresIn(rows: readonly Cells[], { columns }: Header): number[] {
  const unread = range(columns.length).filter((at) => isUnread(columns[at]?.role ?? 'ignored'));
  const holdsFigures = (at: number) => rows.some((cells) => figureIn(cells[at]) !== undefined);
  return unread.filter(holdsFigures).slice(-MOST_UNREAD_FIGURES);
}

/** The first rows of a table. */
interface Evidence {
  readonly header: Header;
  readonly all: readonly Series[];
}

/** Each series that has a figure other than 0 in this column, with that figure. */
const filledIn = (column: number, { all }: Evidence) =>
  all.flatMap((series) => {
    const figure = series.figuresIn(column).find(Boolean);
    return figure ? { ...series, figure } : [];
  });

const totalsOf = ({ header }: Evidence): number[] => [...header.sums, ...header.unreadFigures];

/** How some total adds this column to the scratch series, if one does. */
function countingOf(column: number, evidence: Evidence): Counting | undefined {
  const filled = filledIn(column, evidence);
  const addsIt = (counting: Counting) => (total: number) =>
    holdsForMost(filled, (series) => countingIn(total, series, series.figure) === counting);
  return (['for each game', 'once'] as const).find((counting) => totalsOf(evidence).some(addsIt(counting)));
}

/** Of several handicaps, the one that another is the sum of, or else the one that a total adds. */
function handicapsThatCount(columns: readonly number[], evidence: Evidence): readonly number[] {
  const isSummedIn = (column: number) => (other: number) =>
    holdsForMost(filledIn(column, evidence), ({ figuresIn, games, figure }) =>
      figuresIn(other).includes(figure * games.length),
    );
  const forEachGame = columns.filter((column) => columns.some(isSummedIn(column)));
  return forEachGame.length > 0 ? forEachGame : columns.filter((column) => countingOf(column, evidence));
}

/** An average that is the mean of its own games is tonight's. */
const enteringAverages = (columns: readonly number[], evidence: Evidence): readonly number[] =>
  columns.filter(
    (column) => !holdsForMost(filledIn(column, evidence), ({ games, figure }) => isMeanOf(games, figure)),
  );

/** What a total adds to the scratch series is the handicap, whatever its heading, unless it could be a further game. */
function isUnheadedHandicap(column: number, evidence: Evidence): boolean {
  const filled = filledIn(column, evidence);
  const counting = filled.length > 1 && countingOf(column, evidence);
  if (counting !== 'once') return counting === 'for each game';
  const isScratchSeries = (total: number) =>
    holdsForMost(filled, ({ games, figuresIn }) => figuresIn(total).includes(sum(games)));
  const couldBeGame =
    filled.every(({ figure }) => couldBeScore(String(figure))) && !totalsOf(evidence).some(isScratchSeries);
  const isOfUsualSize = holdsForMost(
    filled,
    ({ games, figure }) => figure <= HIGHEST_USUAL_HANDICAP * games.length,
  );
  return isOfUsualSize && !couldBeGame;
}

/** Where the figures single out no column, all stay, and a row in which they differ gets a message. */
function rolesByFigures(evidence: Evidence): Map<number, Role> {
  const { places, columns, unreadFigures } = evidence.header;
  const roles = new Map<number, Role>();
  const deciders = [
    { twins: places.handicap ?? [], decide: handicapsThatCount },
    { twins: places.average ?? [], decide: enteringAverages },
  ];
  for (const { twins, decide } of deciders) {
    const isOpen = twins.length > 1 && !twins.some((at) => columns[at]?.stated);
    const chosen = isOpen ? decide(twins, evidence) : [];
    if (chosen.length === 0) continue;
    for (const at of twins) if (!chosen.includes(at)) roles.set(at, 'figure');
  }
  // Beside the bowlers' own, a team's handicap is their sum.
  if (places.handicap) for (const at of places.teamHandicap ?? []) roles.set(at, 'figure');
  if (places.handicap ?? places.teamHandicap) return roles;
  const handicaps = unreadFigures.filter((at) => isUnheadedHandicap(at, evidence));
  const [handicap] = handicaps.length > 1 ? handicapsThatCount(handicaps, evidence) : handicaps;
  return handicap === undefined ? roles : roles.set(handicap, 'handicap');
}

/** A column headed Match may as well hold its result or its points. Lanes say more, and only teams meet. */
function withoutOtherMatchColumns(header: Header, rows: readonly Cells[]): Header {
  const { team, lanes } = header.places;
  const holdsNumbers = (at: number) =>
    rows.every((cells) => /^(?:(?:match ?)?[1-9]\d*)?$/i.test(cells[at] ?? ''));
  const columns = header.columns.map((column, at) => {
    const pairsTeams = () => column.stated || (team && !lanes && holdsNumbers(at));
    return column.role === 'match' && !pairsTeams() ? { ...column, role: 'unknown' as const } : column;
  });
  return { ...header, columns, places: placesIn(columns) };
}

/** `rows` are the first ones below the header. */
export function settledByFigures(byHeadings: Header, rows: readonly Cells[]): Header {
  const headed = withoutOtherMatchColumns(byHeadings, rows);
  const header = { ...headed, unreadFigures: unreadFiguresIn(rows, headed) };
  const roles = rolesByFigures({ header, all: seriesIn(rows, header) });
  const columns = header.columns.map((column, at) => ({ ...column, role: roles.get(at) ?? column.role }));
  const settled = { ...header, columns, places: placesIn(columns) };
  const hasHandicap = settled.places.handicap ?? settled.places.teamHandicap;
  return { ...settled, unreadFigures: hasHandicap ? unreadFiguresIn(rows, settled) : [] };
}
