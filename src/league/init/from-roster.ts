// What a roster says about the league that it is to start.
import type { Fault } from '../../errors.js';
import { groupsOf } from '../../lists.js';
import { nameKey, nearest } from '../../read/names.js';
import { keyOf } from '../../read/table/headings.js';
import { allOf, namesIn, quote } from '../../text.js';
import { doubt } from '../faults.js';
import { isBye } from '../file/members.js';
import { numbered, ownNumberOf } from '../file/numbers.js';
import type { Roster } from '../file/roster.js';
import { type League, MOST_IN_A_LINEUP } from '../model.js';

const COMMON_HEADINGS = [
  ['Average', /^(?:book|bk|start(?:ing)?|final|last(?:season|year)s?)(?:avg|ave|average)$/],
  ['Group', /^(?:gender|sex|m\/?f)$/],
  ['ID', /^(?:usbc|sanction|card|member(?:ship)?)(?:no|num|number|id)?$/],
] as const;

export const commonMeaningOf = (heading: string): string | undefined =>
  COMMON_HEADINGS.find(([, spelling]) => spelling.test(keyOf(heading)))?.[0];

/** The meanings of headings that many rosters have, such as Gender, where no other column has that meaning. */
export function commonColumns({ header: { columns }, hasKey }: Roster): Record<string, string> {
  const meanings: Record<string, string> = {};
  for (const [meaning] of COMMON_HEADINGS) {
    const column = columns.find(({ heading }) => commonMeaningOf(heading) === meaning);
    if (column && !hasKey(meaning.toLowerCase())) meanings[column.heading] = meaning;
  }
  return meanings;
}

/** A spreadsheet that saves with semicolons would show a CSV form in one column. */
export const entryFor = ({ isWorkbook, header }: Roster): League['entry'] =>
  isWorkbook || header.separator === ';' ? 'xlsx' : 'csv';

export const teamsIn = ({ data: { teams = [] } }: Roster) => teams.filter(({ name }) => !isBye(name));

/** The roster lists their bowlers. */
export const numberedTeamsIn = (roster: Roster) =>
  numbered(
    teamsIn(roster).map(({ name }) => ({ name, bowlers: [] })),
    ({ name }) => ownNumberOf(name, roster.numbers),
  );

/** As many bowlers as most teams start with. */
export function lineupIn(roster: Roster): number | undefined {
  const sizes = teamsIn(roster).map(
    ({ bowlers = [], joined: from = 1 }) => bowlers.filter(({ joined = 1 }) => joined <= from).length,
  );
  const [[usual = 0] = []] = groupsOf(sizes, Number).sort(
    (a, b) => b.length - a.length || (b[0] ?? 0) - (a[0] ?? 0),
  );
  return Math.min(MOST_IN_A_LINEUP, usual) || undefined;
}

const withoutNumbering = (name: string): string => nameKey(name).replace(/\d+|\b(?:[a-z]|[ivx]+)$/g, '');

function* nearlyTheSameName({ data: { teams = [] }, at, singles }: Roster): Generator<Fault> {
  if (singles) return;
  for (const [index, { name }] of teams.entries()) {
    // A slip seldom hits the first letter, and Moles are no Foxes.
    const earlier = namesIn(teams.slice(0, index)).filter(
      (other) => nameKey(other)[0] === nameKey(name)[0] && withoutNumbering(other) !== withoutNumbering(name),
    );
    const meant = nearest(name, earlier);
    if (!meant) continue;
    yield doubt(
      at('teams', index).origin,
      `${quote(name)} is read as a team of its own, though its name is nearly ${quote(meant)}`,
      'If they are one team, correct the name, delete the league file, and start it again.',
      { topic: 'rosterText' },
    );
  }
}

function* namedOnlyOnce({ data: { teams = [], substitutes = [] }, at }: Roster): Generator<Fault> {
  const lineOf = (list: string, index: number) => at(list, index).origin.line;
  const [first, second] = teams;
  const hasRowsBetween = substitutes.some(
    (_, index) =>
      lineOf('substitutes', index) > lineOf('teams', 0) && lineOf('substitutes', index) < lineOf('teams', 1),
  );
  if (!first || !second || (first.bowlers?.length ?? 0) > 1 || !hasRowsBetween) return;
  yield doubt(
    at('teams', 0).origin,
    `${quote(first.name)} is named only in its first row, so the bowlers below it are read as substitutes`,
    "Put the team's name in each of its rows, delete the league file, and start it again.",
    { topic: 'rosterText' },
  );
}

function* pinsCarriedOver({ data: { teams = [] }, origin }: Roster): Generator<Fault> {
  if (!teams.some(({ bowlers = [] }) => bowlers.some(({ games }) => games))) return;
  yield doubt(
    origin,
    "the roster's Pins and Games are carried over into this season's averages",
    "That suits a start in mid-season. For a new season, delete those columns, or start it with --from and last season's league file.",
    { topic: 'rosterText' },
  );
}

function* twoNumbers({ data: { teams = [] }, at, numbers }: Roster): Generator<Fault> {
  for (const [index, { name }] of teams.entries()) {
    const own = [...(numbers.get(nameKey(name)) ?? [])];
    if (own.length < 2) continue;
    yield doubt(
      at('teams', index).origin,
      `${quote(name)} has the numbers ${allOf(own.map(String))}, so it gets the lowest that is free`,
      'Give it one number, delete the league file, and start it again.',
      { topic: 'rosterText' },
    );
  }
}

export const doubtsAboutRoster = (roster: Roster, firstWeek = 1): Fault[] =>
  [nearlyTheSameName, namedOnlyOnce, ...(firstWeek === 1 ? [pinsCarriedOver] : []), twoNumbers].flatMap(
    (check) => [...check(roster)],
  );
