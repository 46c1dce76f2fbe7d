// Gathers the rows of a roster into teams and bowlers.
import type { Problems } from '../../problems.js';
import { type Columns, columnsFor } from '../../read/table/header.js';
import { keyOf, namesColumn, readAs } from '../../read/table/headings.js';
import type { Origin } from '../../read/players.js';
import { nameKey, nearest } from '../../read/names.js';
import { couldBeScore } from '../../read/notation.js';
import type { ReadOptions } from '../../read/options.js';
import { spreadsheetSlip } from '../../read/text/spreadsheet.js';
import { quote } from '../../text.js';
import { BOWLER_KEYS, TEAM_KEYS } from './schema.js';

/** Each heading, as `keyOf` spells it, with the key that it fills. "Pins" and "Left" are a bowler's on a bowler's row. */
const KEYS = new Map<string, { key: string; of: 'bowler' | 'team' }>([
  ...Object.keys(TEAM_KEYS).flatMap((key) =>
    [keyOf(key), keyOf(`team ${key}`)].map((heading) => [heading, { key, of: 'team' }] as const),
  ),
  ...Object.keys(BOWLER_KEYS)
    .slice(1)
    .map((key) => [keyOf(key), { key, of: 'bowler' }] as const),
  ...['avg', 'ave', 'enteringaverage', 'enteringavg', 'entavg'].map(
    (heading) => [heading, { key: 'average', of: 'bowler' }] as const,
  ),
  ...['memberno', 'membernumber', 'memberid'].map(
    (heading) => [heading, { key: 'id', of: 'bowler' }] as const,
  ),
]);

export const isRosterHeading = (heading: string): boolean => KEYS.has(keyOf(heading));

/** A bowler or a team, with the line of each value. */
export interface Item {
  readonly values: Record<string, unknown>;
  readonly line: number;
  readonly lines: Record<string, number>;
}

const itemOf = (name: string, line: number): Item => ({ values: { name }, line, lines: {} });

export function rowReader(
  { columns }: Columns,
  meanings: ReadOptions['columns'] = {},
  header: Origin,
  problems: Problems,
) {
  const { file } = header;
  const teams = new Map<string, Item & { bowlers: Item[] }>();
  const substitutes: Item[] = [];
  const teamColumns = columnsFor(columns, 'team');
  const teamAt = teamColumns.find((at) => !columns[at]?.heading.includes('#')) ?? teamColumns[0] ?? 0;
  const keys = columns.map(({ heading }, at) => {
    const [, meaning = heading] =
      Object.entries(meanings).find(([name]) => namesColumn(name, heading, at)) ?? [];
    return KEYS.get(keyOf(meaning));
  });
  const unknown = new Set(
    columnsFor(columns, 'unknown', 'figure', 'average', 'season').filter((at) => !keys[at]),
  );

  /** Columns such as Phone are the secretary's own. A misspelt key or an average must not pass for one. */
  function reportUnknown(at: number, cell: string): void {
    const column = columns[at];
    const meant = nearest(keyOf(column?.heading ?? ''), KEYS.keys());
    if (!column || !(meant ?? couldBeScore(cell)) || /^age$/i.test(column.heading) || !unknown.delete(at))
      return;
    problems.report({
      code: 'doubtful-entry',
      ...header,
      message: `the column ${quote(column.heading)} is not read`,
      hint: `If it is the ${meant ?? 'average'}, head it so.`,
      remedies: [readAs(column, 'ignore', 'If not')],
    });
  }

  function set(item: Item | undefined, key: string, value: string, line: number): void {
    const earlier = item?.values[key];
    if (!item)
      problems.report({
        code: 'bad-league-file',
        file,
        line,
        message: `this row has a ${key}, but nobody to give it to`,
        hint: 'Add the name, or empty the cell.',
      });
    else if (typeof earlier === 'string' && nameKey(earlier) !== nameKey(value))
      problems.report({
        code: 'bad-league-file',
        file,
        line,
        message: `${key} is ${quote(value)} here, but ${quote(earlier)} on line ${item.lines[key]}`,
        hint: 'Correct one of them.',
      });
    else [item.values[key], item.lines[key]] = [value, line];
  }

  function read(name: string, cells: readonly string[], line: number): void {
    const teamName = cells[teamAt]?.replace(/^(?:subs?|substitutes?)$|^'(?=[=+@-])/i, '') ?? '';
    const slip = [name, teamName]
      .filter((cell) => cell.startsWith('#'))
      .map(spreadsheetSlip)
      .find(Boolean);
    if (slip) return void problems.report({ code: 'bad-name', file, line, ...slip });
    if (name === '' && /[,;\t].*[,;\t]|[;\t]/.test(teamName))
      return void problems.report({
        code: 'bad-league-file',
        file,
        line,
        message: `${quote(teamName)} is all one cell`,
        hint: 'Separate the cells as in the header.',
      });
    if (teamName !== '' && !teams.has(nameKey(teamName)))
      teams.set(nameKey(teamName), { ...itemOf(teamName, line), bowlers: [] });
    const team = teams.get(nameKey(teamName));
    const bowler = name === '' ? undefined : itemOf(name, line);
    if (bowler) (team?.bowlers ?? substitutes).push(bowler);
    for (const [at, cell] of cells.entries()) {
      const { key, of } = keys[at] ?? {};
      if (cell === '') continue;
      if (!key) reportUnknown(at, cell);
      else
        set(
          of === 'team' || (!bowler && key in TEAM_KEYS) ? team : bowler,
          key,
          cell.replace(/^(\d+)[.,]0+$/, '$1').replace(/^(\d+),(5|25|75)$/, '$1.$2'),
          line,
        );
    }
  }
  return { read, teams, substitutes };
}
