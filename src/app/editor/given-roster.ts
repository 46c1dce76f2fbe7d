// The roster of a new league as it is read: its rows, and what each column holds. The league's own roster is written
// from that, with plain headings, so that what was shown is what counts.
import { stringify } from 'csv-stringify/sync';
import { isFault, UsageError } from '../../errors.js';
import { keyUnder, teamColumnsIn } from '../../league/file/roster-rows.js';
import { headerOf } from '../../league/file/roster.js';
import { commonMeaningOf } from '../../league/init/from-roster.js';
import { range } from '../../lists.js';
import { nameKey } from '../../read/names.js';
import { cellsUnder } from '../../read/table/columns.js';
import { nameColumns } from '../../read/table/header.js';
import { columnsOf, headingsOf, meaningInWords, namesColumn } from '../../read/table/headings.js';
import { cellsIfAny, cellsOf, type Row, SEPARATORS_IN_ORDER } from '../../read/text/rows.js';
import { type Sheet, sheetOf } from '../../read/text/source.js';
import { asCell, textOfCell } from '../../text.js';
import { withTabsForGaps } from './lined-up.js';
import type { Answers } from './rule-answers.js';
import { areTeamsTyped, rowsTyped, TYPED_MEANINGS } from './typed-roster.js';

export interface GivenRoster {
  /** What stands above the headings, and is not read. */
  readonly titles: readonly string[];
  /** As they are written. None for teams that were typed, or for a table that begins with a bowler. */
  readonly headings?: readonly string[];
  /** Empty for a column that is not read. */
  readonly meanings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly isTable: boolean;
  /** The ticks that are in question, as they stand until a person changes them. */
  readonly ticks: Answers;
}

/** By a column's heading or place. */
type Meanings = Readonly<Record<string, string>>;

const IGNORED = 'ignore';
const MEMBER_NUMBER = 'Member number';
const A_FIGURE = /^\d+(?:[.,]\d+)?$/;

/** Nothing for a heading that a roster does not know. */
function meaningsByHeading(headings: readonly string[]): (string | undefined)[] {
  const columns = columnsOf(headings);
  const { teamAt, numberAt } = teamColumnsIn({ columns });
  const names = nameColumns(columns);
  return columns.map((column, at) => {
    if (at === teamAt || names.includes(at)) return meaningInWords(column);
    if (at === numberAt) return 'Team number';
    const { key, heading } = keyUnder(column.heading) ?? {};
    return key === 'average' ? 'Average' : key === 'id' ? MEMBER_NUMBER : heading;
  });
}

/** A person's choice comes first, then a heading that a roster knows, and then one that is only common. */
function meaningsOf(headings: readonly string[], chosen: Meanings): string[] {
  const ofChoice = headings.map(
    (heading, at) => Object.entries(chosen).findLast(([name]) => namesColumn(name, heading, at))?.[1],
  );
  const known = meaningsByHeading(headings).map(
    (meaning, at) => ofChoice[at] ?? (meaning && ofChoice.includes(meaning) ? IGNORED : meaning),
  );
  const common = headings.map((heading) => commonMeaningOf(heading)?.replace('ID', MEMBER_NUMBER) ?? '');
  const isFree = (meaning: string, at: number) => !known.includes(meaning) && common.indexOf(meaning) === at;
  return common.map((meaning, at) => known[at] ?? (isFree(meaning, at) ? meaning : ''));
}

/** Where the headings tell nothing, the table begins with the first row that has several cells. */
function topOf(sheet: Sheet, rows: readonly Row[]) {
  const header = headerOf(sheet, {});
  if (!isFault(header)) return { line: header.line, separator: header.separator, header };
  const separator = SEPARATORS_IN_ORDER.find((each) => each !== ' ' && sheet.text.includes(each)) ?? '\t';
  const first = rows.find((row) => cellsIfAny(row, separator).filter(Boolean).length > 1) ?? rows[0];
  return { line: first?.line ?? 1, separator };
}

/** Between spaces, only the header can tell where a name ends. */
function textsIn(row: Row, top: ReturnType<typeof topOf>): string[] {
  const written = cellsOf(row, top.separator);
  const cells =
    top.separator === ' ' && top.header && !isFault(written) ? cellsUnder(written, top.header) : written;
  if (isFault(cells))
    throw new UsageError(
      `line ${row.line} of the roster cannot be read: ${cells.message}. ${cells.hint ?? ''}`.trim(),
    );
  return cells.map((cell) => textOfCell(cell, top.separator));
}

/** Bowlers with no team stand between two teams, and no team is named twice. */
function isEachNamedOnce(teams: readonly string[]): boolean {
  const named = teams.filter(Boolean).map(nameKey);
  const hasAGap = teams.slice(0, teams.findLastIndex(Boolean)).includes('');
  return hasAGap && teams[0] !== '' && new Set(named).size === named.length;
}

/** An empty line ends a team, so that those who are listed after the last one stay substitutes. */
function filledDown(teams: readonly string[], rows: readonly Row[]): string[] {
  let above = '';
  return teams.map((team, at) => {
    const followsAGap = (rows[at]?.line ?? 0) > (rows[at - 1]?.line ?? 0) + 1;
    return (above = team || (followsAGap ? '' : above));
  });
}

async function tableIn(text: string, answers: Answers, chosen: Meanings): Promise<GivenRoster> {
  const sheet = await sheetOf({ name: 'the roster', content: text }, {});
  if (isFault(sheet)) throw new UsageError(sheet.message);
  const all = [...sheet.rows()];
  const top = topOf(sheet, all);
  const { separator, header } = top;
  const table = all.filter(({ line }) => line >= top.line);
  const first = table[0] ? cellsIfAny(table[0], separator) : [];
  const { hasNoHeadings = String(first.some((cell) => A_FIGURE.test(cell))) } = answers;
  const headings = header || hasNoHeadings !== 'true' ? headingsOf(first, separator) : undefined;
  const repeatsHeadings = (row: Row) => headings !== undefined && row.text === table[0]?.text;
  const body = table.filter((row) => !repeatsHeadings(row));
  const cells = body.map((row) => textsIn(row, top));
  const width = Math.max(headings?.length ?? 0, ...cells.map((row) => row.findLastIndex(Boolean) + 1));
  const meanings = meaningsOf(
    range(width).map((at) => headings?.[at] ?? ''),
    chosen,
  );

  const teams = cells.map((row) => row[meanings.indexOf('Team')] ?? '');
  const { isNamedOnce = String(isEachNamedOnce(teams)) } = answers;
  const ownTeams = isNamedOnce === 'true' ? filledDown(teams, body) : teams;
  function cellOf(row: number, column: number): string {
    const cell = (meanings[column] === 'Team' ? ownTeams[row] : cells[row]?.[column]) ?? '';
    return meanings[column] === 'Average' ? cell.replace(/^(\d+)[.,]\d+$/, '$1') : cell;
  }
  return {
    titles: all.flatMap((row) => (row.line < top.line ? row.text.trim() : [])),
    headings,
    meanings,
    rows: range(body.length).map((row) => range(width).map((column) => cellOf(row, column))),
    isTable: true,
    ticks: {
      ...(!header && { hasNoHeadings }),
      ...(meanings.includes('Team') && teams.includes('') && { isNamedOnce }),
    },
  };
}

export async function givenRosterOf(answers: Answers, chosen: Meanings = {}): Promise<GivenRoster> {
  const { roster = '', commas } = answers;
  if (!areTeamsTyped(roster)) return tableIn(withTabsForGaps(roster), answers, chosen);
  const typed = rowsTyped(roster, commas);
  const hasPins = typed.some((cells) => cells.at(-1) !== '');
  const meanings = TYPED_MEANINGS.slice(0, hasPins ? undefined : TYPED_MEANINGS.indexOf('Pins'));
  const rows = typed.map((cells) => cells.slice(0, meanings.length));
  return { titles: [], meanings, rows, isTable: false, ticks: {} };
}

/** Its headings are on line 1, and each row follows on a line of its own. A column that is left out stays empty. */
export function rosterFileOf({ headings, meanings, rows }: GivenRoster): string {
  const header = meanings.map((meaning, at) => meaning || (headings?.[at] ?? ''));
  const asCells = (row: readonly string[]) =>
    row.map((cell, at) => (meanings[at] === IGNORED ? '' : asCell(cell)));
  // A cell beyond the headings may be half a name, which the reader must then refuse.
  const width = headings ? header.findLastIndex(Boolean) + 1 : header.length;
  return stringify([header.slice(0, width), ...rows].map(asCells));
}
