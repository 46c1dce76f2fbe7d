// Gathers the rows of a roster into teams and bowlers.
import { Problems } from '../../problems.js';
import { nameKey, nearest } from '../../read/names.js';
import { couldBeScore } from '../../read/notation.js';
import type { ReadOptions } from '../../read/options.js';
import type { Origin } from '../../read/players.js';
import { spreadsheetSlip } from '../../read/schemas.js';
import { textIn } from '../../read/table/columns.js';
import { type Columns, columnsFor, placesIn } from '../../read/table/header.js';
import { keyOf, namesColumn, readAs } from '../../read/table/headings.js';
import { capitalised, keyInWords, quote, withoutThousandsMarks } from '../../text.js';
import { badLeagueFile, doubt } from '../faults.js';
import { BOWLER_KEYS, TEAM_KEYS } from './schema.js';

interface Key {
  readonly key: string;
  readonly of: 'bowler' | 'team';
  /** As the manual spells it. */
  readonly heading: string;
}

const OTHER_HEADINGS = {
  average: ['Avg', 'Ave', 'Entering average', 'Entering avg', 'Ent avg'],
  id: ['Member no', 'Member number', 'Member ID'],
};

/** By heading, as `keyOf` spells it. A later one wins, so "Pins" and "Left" are a bowler's on a bowler's row. */
const KEYS = new Map<string, Key>(
  [
    ...Object.keys(TEAM_KEYS).flatMap((key) =>
      [capitalised(keyInWords(key)), `Team ${keyInWords(key)}`].map((heading): Key => ({
        key,
        of: 'team',
        heading,
      })),
    ),
    ...Object.keys(BOWLER_KEYS).flatMap((key): Key[] =>
      // These two are read from the columns of the name.
      key === 'name' || key === 'surname'
        ? []
        : [{ key, of: 'bowler', heading: capitalised(keyInWords(key)) }],
    ),
    ...Object.entries(OTHER_HEADINGS).flatMap(([key, headings]) =>
      headings.map((heading): Key => ({ key, of: 'bowler', heading })),
    ),
  ].map((each) => [keyOf(each.heading), each]),
);

const IN_THOUSANDS = ['pins', 'scratchPins', 'highSeries'];

/** Without the ".0", the decimal comma or the thousands of a spreadsheet. Semicolons part former names. */
function valueOf(key: string, cell: string): string | string[] {
  if (key === 'formerly') return cell.split(';').filter((name) => name.trim());
  const figure = IN_THOUSANDS.includes(key) ? withoutThousandsMarks(cell) : cell;
  return figure.replace(/^(\d+)[.,]0+$/, '$1').replace(/^(\d+),(5|25|75)$/, '$1.$2');
}

/** The key of a team or a bowler that a column with this heading fills. */
export const keyUnder = (heading: string): Key | undefined => KEYS.get(keyOf(heading));

export const isRosterHeading = (heading: string): boolean => KEYS.has(keyOf(heading));

/** A bowler or a team, with the cells that give each value. */
export interface Item {
  readonly values: Record<string, string | string[]>;
  readonly line: number;
  readonly cells: Record<string, { readonly line: number; readonly column: number }[]>;
}

export interface TeamItem extends Item {
  readonly bowlers: Item[];
  /** Of the rows that name it. */
  readonly lines: number[];
}

type FilledCell = Readonly<{ at: number; cell: string; line: number }>;

const NO_TEAM = /^(?:subs?|substitutes?)$/i;

const TEAM_NUMBER = /^team(?:no|nr|num|number|id)$/;

/** Those of a team's name and of its number. */
export function teamColumnsIn({ columns }: Pick<Columns, 'columns'>) {
  const [teamAt] = placesIn(columns).team ?? [];
  const numberAt = columns.findIndex(
    ({ heading, role }, at) =>
      at !== teamAt && role !== 'ignored' && (role === 'team' || TEAM_NUMBER.test(keyOf(heading))),
  );
  return { teamAt, numberAt };
}

type RosterHeader = Columns & Origin;

const itemOf = (name: string, line: number): Item => ({ values: { name }, line, cells: {} });

export function rowReader(header: RosterHeader, meanings: ReadOptions['columns'] = {}, problems: Problems) {
  const { columns, file } = header;
  const refuse = (line: number, message: string, hint: string) =>
    void problems.report(badLeagueFile({ file, line }, message, hint));
  const teams = new Map<string, TeamItem>();
  const substitutes: Item[] = [];
  const { teamAt, numberAt } = teamColumnsIn(header);
  const [surnameAt = -1] = columnsFor(columns, 'lastName');
  /** By the team's name, each number that its rows give it. */
  const numbers = new Map<string, Set<number>>();
  const keys = columns.map(({ heading }, at) => {
    const [, meaning = heading] =
      Object.entries(meanings).find(([name]) => namesColumn(name, heading, at)) ?? [];
    return keyUnder(meaning);
  });
  const unknown = new Set(
    columnsFor(columns, 'unknown', 'figure', 'average', 'season').filter(
      (at) => !keys[at] && at !== numberAt,
    ),
  );

  /** Columns such as Phone are the secretary's own. A misspelt key or an average must not pass for one. */
  function reportUnknown(at: number, cell: string): void {
    const column = columns[at];
    const meant = nearest(keyOf(column?.heading ?? ''), KEYS.keys());
    if (!column || !(meant ?? couldBeScore(cell)) || /^age$/i.test(column.heading) || !unknown.delete(at))
      return;
    const hint = `If it is meant to be ${quote(KEYS.get(meant ?? 'average')?.heading ?? '')}, head it so.`;
    const fault = doubt(header, `the column ${quote(column.heading)} is not read`, hint);
    problems.report({ ...fault, suggestions: [readAs(column, 'ignore', 'If not')] });
  }

  const handicaps = new Set(columnsFor(columns, 'handicap'));

  /** A league works its handicaps out, so a bowler who has only a handicap would pass for a newcomer. */
  function reportHandicap(bowler: Item, cells: readonly string[]): void {
    const at = [...handicaps].find((place) => /\d/.test(cells[place] ?? '')) ?? -1;
    const column = columns[at];
    if (!column || (bowler.values.average ?? bowler.values.games) !== undefined) return;
    handicaps.delete(at);
    const message = `the column ${quote(column.heading)} is not read, and ${String(bowler.values.name)} has no average, so counts as a newcomer`;
    const hint =
      "Give each bowler's entering average in a column headed Average. The league works the handicaps out.";
    const suggestions = [readAs(column, 'ignore', 'If they have none')];
    problems.report({ ...doubt({ file, line: bowler.line }, message, hint), suggestions });
  }

  /** The heading, as it was typed, of a team's or a bowler's key. */
  function headingOf(key: string, ofTeam: boolean): string | undefined {
    const own = columns.filter((_, at) => keys[at]?.key === key);
    const column =
      own.find((each) => keys[columns.indexOf(each)]?.of === (ofTeam ? 'team' : 'bowler')) ?? own[0];
    return column && quote(column.heading);
  }

  function set(item: Item | undefined, key: string, { at, cell, line }: FilledCell): void {
    const heading = quote(columns[at]?.heading ?? '');
    const message = `this row has a cell under ${heading}, but nobody to give it to`;
    if (!item) return refuse(line, message, 'Add the name, or empty the cell.');
    const value = valueOf(key, cell);
    const earlier = item.values[key]?.toString();
    if (earlier !== undefined && nameKey(earlier) !== nameKey(String(value))) {
      const message = `${heading} is ${quote(cell)} here, but ${quote(earlier)} on line ${item.cells[key]?.at(-1)?.line}`;
      return refuse(line, message, 'Correct one of them.');
    }
    item.values[key] = value;
    (item.cells[key] ??= []).push({ line, column: at });
  }

  function read(name: string, cells: readonly string[], line: number): void {
    const teamName = teamAt === undefined ? name : textIn(cells[teamAt], header).replace(NO_TEAM, '');
    const slip = [name, teamName].map((cell) => cell.startsWith('#') && spreadsheetSlip(cell)).find(Boolean);
    if (slip) return void problems.report({ code: 'bad-name', file, line, ...slip });
    if (name === '' && /[,;\t].*[,;\t]|[;\t]/.test(teamName))
      return refuse(line, `${quote(teamName)} is all one cell`, 'Separate the cells as in the header.');
    if (teamName !== '' && !teams.has(nameKey(teamName)))
      teams.set(nameKey(teamName), { ...itemOf(teamName, line), bowlers: [], lines: [] });
    const team = teams.get(nameKey(teamName));
    team?.lines.push(line);
    const number = Number(/^#?(\d{1,3})(?:[.,]0+)?$/.exec(cells[numberAt] ?? '')?.[1]);
    if (team && number) numbers.set(nameKey(teamName), new Set(numbers.get(nameKey(teamName))).add(number));
    const bowler = name === '' ? undefined : itemOf(name, line);
    const surname = textIn(cells[surnameAt], header);
    if (bowler && surname) bowler.values.surname = surname;
    if (bowler) (team?.bowlers ?? substitutes).push(bowler);
    for (const [at, cell] of cells.entries()) {
      const { key, of } = keys[at] ?? {};
      if (cell === '') continue;
      const written = { at, cell, line };
      if (!key) reportUnknown(at, cell);
      else set(of === 'team' || (!bowler && key in TEAM_KEYS) ? team : bowler, key, written);
      // A single joins, leaves and is renamed as a team too.
      if (teamAt === undefined && key && ['joined', 'left', 'formerly'].includes(key))
        set(team, key, written);
    }
    if (bowler) reportHandicap(bowler, cells);
  }
  return { read, teams, substitutes, numbers, headingOf, keys, teamAt };
}

export type RosterRows = ReturnType<typeof rowReader>;
