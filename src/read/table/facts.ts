// When, where and for whom a row was bowled: by its own cells, and by those that are written once for several rows.
import { type Fault, isFault } from '../../errors.js';
import { dateSpeller, dayAndTime } from '../dates.js';
import type { Facts } from '../players.js';
import {
  isFormulaFailure,
  parseAverage,
  parseGameNumber,
  parseHandicap,
  parseLabel,
  parseLanes,
  type Parser,
  remembering,
} from '../schemas.js';
import { isDash, textIn } from './columns.js';
import type { Header, LayoutKind } from './header.js';
import { readAs, type Role } from './headings.js';

const NIGHT = ['season', 'week', 'date'] as const;
export const FACTS = [...NIGHT, 'team', 'lanes', 'handicap', 'average', 'gameOfNight', 'title'] as const;

export const areSameFacts = (a: Facts | undefined, b: Facts | undefined): boolean =>
  a === b || FACTS.every((role) => a?.[role] === b?.[role]);

/** The same for all the rows of one night. */
export const nightKey = (facts: Facts | undefined): string =>
  facts ? `${facts.season ?? ''}\t${facts.week ?? ''}\t${facts.date ?? ''}` : '\t\t';

/** What people and programs write for a bowler who has no average, and so no handicap yet. */
const NONE_YET = /^(?:new|none|na|tb[ad]|\?)$/i;

/** A row's own facts, and a warning for each cell that gives none. A label that is a dash is empty text. */
export function factsReader(header: Header): (cells: readonly string[], doubts: Fault[]) => Facts {
  const spell = dateSpeller();
  const [label, lanes] = [remembering(parseLabel), remembering(parseLanes)];
  const [handicap, average] = [remembering(parseHandicap), remembering(parseAverage)];
  const [date, gameNumber] = [
    remembering((cell) => label(spell(dayAndTime(cell).day))),
    remembering(parseGameNumber),
  ];
  return (cells, doubts) => {
    function valueOf<Value>(role: Role, parse: Parser<Value>, saysNone: (cell: string) => boolean) {
      const at = header.places[role]?.find((place) => cells[place]) ?? -1;
      const [cell, column] = [cells[at], header.columns[at]];
      if (!cell || !column) return undefined;
      const value = saysNone(cell) ? '' : parse(textIn(cell, header));
      if (!isFault(value)) return value;
      const remedies = [readAs(column, 'ignore', 'To leave the column out')];
      doubts.push({ ...value, cause: `unread ${role}`, remedies });
      return '';
    }
    const text = (role: Role, parse = label) => valueOf(role, parse, isDash);
    function figure(role: Role, parse: Parser<number>) {
      const isNoAverage = (cell: string) => role === 'average' && isFormulaFailure(cell);
      const value = valueOf(role, parse, (cell) => isDash(cell) || NONE_YET.test(cell) || isNoAverage(cell));
      return value === '' ? undefined : value;
    }
    return {
      season: text('season'),
      week: text('week'),
      date: text('date', date),
      team: text('team'),
      lanes: text('lanes', lanes),
      handicap: figure('handicap', handicap),
      // Programs write 0 for a bowler who has none.
      average: figure('average', average) || undefined,
      gameOfNight: figure('gameOfNight', gameNumber) || undefined,
      title: text('title'),
    };
  };
}

// A name, a team, lanes or a night may be written once for several rows. One rule fills the others.
const OF_SOME_ROWS = ['name', 'team', 'lanes'] as const;
export type SharedRole = (typeof NIGHT | typeof OF_SOME_ROWS)[number];

/** An empty cell is undefined. */
type SharedCells = Partial<Record<SharedRole, string>>;

export interface OwnCells extends SharedCells {
  readonly hasResults: boolean;
}

const DITTO = /^(?:["”〃]|''|ditto)$/i;

/** How many filled cells have an empty one below them; none unless the column is filled by the first result. */
function groupsIn(role: SharedRole, rows: readonly OwnCells[]): number {
  const isFilled = rows.map((row) => row[role] !== undefined);
  const beginsAtTop = isFilled.slice(0, rows.findIndex(({ hasResults }) => hasResults) + 1).includes(true);
  return beginsAtTop ? isFilled.filter((filled, at) => filled && isFilled[at + 1] === false).length : 0;
}

/** How many cells say what another of their night has said. */
function repeatsIn(role: SharedRole, rows: readonly OwnCells[]): number {
  let night = '';
  const cells = rows.flatMap((row) => {
    if (NIGHT.some((each) => row[each])) night = nightKey(row);
    return row[role] === undefined ? [] : `${night} ${row[role]}`;
  });
  return cells.length - new Set(cells).size;
}

/** The columns in which an empty cell means the one above it, as a file's first rows show. */
export function rolesWrittenOnce(rows: readonly OwnCells[]): SharedRole[] {
  const continuesBowler = ({ name, hasResults }: OwnCells, at: number) =>
    hasResults && at > 0 && (name === undefined || name === rows[at - 1]?.name);
  const bowlers = rows.filter((row, at) => !continuesBowler(row, at));
  // A name that was forgotten must not give its scores to the bowler above, so it takes most names.
  const names = rows.slice(0, -1).filter(({ name }) => name !== undefined).length;
  const isWrittenOnce = (role: SharedRole) =>
    role === 'name' ? groupsIn(role, rows) > names / 2 : groupsIn(role, bowlers) > repeatsIn(role, bowlers);
  return [...NIGHT, ...OF_SOME_ROWS.filter(isWrittenOnce)];
}

/** Fills the empty cells of one row after another. A bowler keeps their team, and a team its lanes. */
export function rowFiller(writtenOnce: readonly SharedRole[], kind: LayoutKind) {
  let above: SharedCells = {};
  const nights = new Set<string>();
  const teamOf = new Map<string | undefined, string>();
  const lanesOf = new Map<string | undefined, string>();

  return (own: OwnCells): SharedCells => {
    function filled(role: SharedRole, known?: string): string | undefined {
      const cell = own[role];
      if (cell !== undefined) return DITTO.test(cell) ? above[role] : cell || undefined;
      return known ?? (writtenOnce.includes(role) ? above[role] : undefined);
    }
    const [season, week, date] = NIGHT.map((role) => filled(role));
    const night = nightKey({ season, week, date });
    // A row of totals holds a bowler's whole night, so a second one with no name is somebody else's.
    const mayContinueBowler = own.hasResults && (kind !== 'totals' || night !== nightKey(above));
    const name = mayContinueBowler ? filled('name') : own.name;
    if (!nights.has(night) && name !== above.name) {
      above = {};
      teamOf.clear();
      lanesOf.clear();
    }
    nights.add(night);
    const team = filled('team', teamOf.get(name));
    const lanes = filled('lanes', lanesOf.get(team));
    if (name && team) teamOf.set(name, team);
    if (team && lanes) lanesOf.set(team, lanes);
    above = { season, week, date, name, team, lanes };
    return above;
  };
}
