// A roster kept as a table, to what the league file's "teams" and "substitutes" would say.
import { type Fault, isFault } from '../../errors.js';
import type { Problems } from '../../problems.js';
import { listColumns } from '../../read/layout/refusals.js';
import { MOST_TITLES, sampleOf } from '../../read/layout/shapes.js';
import { MAX_INPUT_BYTES, tooLarge } from '../../read/limits.js';
import type { ReadOptions } from '../../read/options.js';
import { cellsUnder, nameIn, repeatsHeader } from '../../read/table/columns.js';
import { type Columns, columnsFor, nameColumns } from '../../read/table/header.js';
import { columnsOf, headingsOf } from '../../read/table/headings.js';
import { cellsIfAny, cellsOf, SEPARATORS_IN_ORDER } from '../../read/text/rows.js';
import { type Sheet, sheetOf, type Source } from '../../read/text/source.js';
import { quote } from '../../text.js';
import { doubt, type Path } from '../faults.js';
import { isBye } from './members.js';
import type { NumbersInRoster } from './numbers.js';
import { type Item, type RosterRows, rowReader } from './roster-rows.js';
import { rosterSchema, type StatedRoster } from './schema.js';
import { type Stated, validate } from './values.js';

const MOST_ROWS = 10_000;
const TOO_LONG = { ...tooLarge(''), message: `the roster has more than the limit of ${MOST_ROWS} rows` };

export function headerOf(
  sheet: Sheet,
  meanings: ReadOptions['columns'],
): (Columns & { line: number }) | Fault {
  const sample = sampleOf(sheet);
  const readings = sample.flatMap((row) =>
    SEPARATORS_IN_ORDER.filter((each) => each !== ' ' || !/[,;\t]/.test(row.text)).map((separator) => {
      const columns = columnsOf(headingsOf(cellsIfAny(row, separator), separator), meanings);
      return { line: row.line, separator, columns, names: nameColumns(columns) };
    }),
  );
  const header = readings.find(
    ({ columns, names }) => names.length > 0 && columnsFor(columns, 'team').length > 0,
  );
  if (header) return header;
  const lastTitle = sample[MOST_TITLES]?.line ?? Infinity;
  const width = ({ separator, columns }: Columns) => (separator === ' ' ? 1 : columns.length);
  const byWidth = readings.filter(({ line }) => line <= lastTitle).sort((a, b) => width(b) - width(a));
  // With no Team column, it lists singles. Between spaces, that would be true of a title such as "Bowler list".
  const singles = byWidth.find(({ names, separator }) => names.length > 0 && separator !== ' ');
  if (singles) return singles;
  const [{ line = 1, separator = ',', columns = [] } = {}] = byWidth;
  const rows = sample.flatMap((each) => (each.line > line ? [cellsIfAny(each, separator)] : []));
  const lacking = columnsFor(columns, 'team').length > 0 ? ['Player'] : ['Team', 'Player'];
  const toFillIn = Object.fromEntries(
    lacking.map((meaning) => [`${meaning.toUpperCase()}-HEADING`, meaning]),
  );
  return {
    code: 'bad-header',
    line,
    message: 'a roster needs the heading Player, and Team unless the league is of singles',
    topic: 'rosterHeadings',
    hint: listColumns(columns, rows),
    suggestions: [{ does: 'chooseColumns', when: 'To keep the headings that it has', columns: toFillIn }],
  };
}

/** In a spreadsheet, "# " is put before the name, in whichever column that stands. */
const isRemark = (cells: readonly string[], { names, columns }: Columns): boolean =>
  [...names, ...columnsFor(columns, 'team')].some(
    (at) => cells[at]?.startsWith('# ') && !/^# \d+$/.test(cells[at]),
  );

export interface Roster extends Stated<StatedRoster> {
  readonly text: string;
  readonly header: Columns & { readonly line: number };
  readonly rows: RosterRows;
  /** It has no Team column. */
  readonly singles: boolean;
  readonly isWorkbook: boolean;
  readonly numbers: NumbersInRoster;
  /** Whether a column fills this key of a bowler. */
  readonly hasKey: (key: string) => boolean;
}

export async function readRoster(source: Source, options: ReadOptions, problems: Problems) {
  const file = source.name;
  const read =
    source.content.length > MAX_INPUT_BYTES ? tooLarge('the roster') : await sheetOf(source, options);
  if (isFault(read)) return problems.report({ file, ...read });
  problems.open(file, read.text);
  const header = headerOf(read, options.columns);
  if (isFault(header)) return problems.report({ file, ...header });
  const rows = rowReader({ ...header, file }, options.columns, problems);
  let count = 0;
  for (const row of read.rows(header.line)) {
    const written = cellsOf(row, header.separator);
    if (!isFault(written) && repeatsHeader(written, header)) continue;
    if (++count > MOST_ROWS) return problems.report({ ...TOO_LONG, file });
    const cells = isFault(written) ? written : cellsUnder(written, header);
    if (isFault(cells)) problems.report({ file, line: row.line, ...cells });
    else if (!isRemark(cells, header)) rows.read(nameIn(cells, header), cells, row.line);
  }

  const teams = [...rows.teams.values()];
  const { substitutes } = rows;
  for (const { values, line, bowlers } of teams) {
    const name = String(values.name);
    const hint = 'Add its bowlers. If the line is a remark, start it with "# ".';
    if (bowlers.length === 0 && !isBye(name))
      problems.report(
        doubt({ file, line }, `${quote(name)} is read as a team with no bowlers`, hint, {
          topic: 'rosterText',
        }),
      );
  }
  const valuesOf = (items: readonly Item[]) => items.map(({ values }) => values);
  const data = {
    teams: teams.map((team) => ({ ...team.values, bowlers: valuesOf(team.bowlers) })),
    substitutes: valuesOf(substitutes),
  };
  const originOf = ([list, index, key, place, ownKey]: Path) => {
    const team = list === 'teams' ? teams[Number(index)] : undefined;
    const item = team ? (key === 'bowlers' ? team.bowlers[Number(place)] : team) : substitutes[Number(index)];
    const cell = item?.cells[String(ownKey ?? key)]?.at(-1);
    return {
      file,
      line: item?.cells[String(key)]?.at(-1)?.line ?? item?.line ?? header.line,
      column: cell?.column,
    };
  };
  const labelOf = (path: Path) => {
    const isOfTeam = path[0] === 'teams' && path[2] !== 'bowlers';
    return rows.headingOf(String(path.findLast((step) => typeof step === 'string')), isOfTeam);
  };
  const stated = validate(rosterSchema, { data, originOf, labelOf }, problems);
  if (isFault(stated)) return stated;
  const singles = columnsFor(header.columns, 'team').length === 0;
  const hasKey = (key: string) => rows.headingOf(key, false) !== undefined;
  return {
    ...stated,
    text: read.text,
    header,
    rows,
    singles,
    hasKey,
    numbers: rows.numbers,
    isWorkbook: read.sheet !== undefined,
  } satisfies Roster;
}
