// The standings of a season that is under way, from a table that another program or a web page gives.
import { UsageError } from '../../errors.js';
import type { Team } from '../../league/model.js';
import { range } from '../../lists.js';
import { nameKey } from '../../read/names.js';
import { HANDICAP_WORD, keyOf } from '../../read/table/headings.js';
import { allOf, namesIn } from '../../text.js';
import { type Answers, CARRIED_KEYS, carriedAnswer, valueOf } from './rule-answers.js';

type Cells = readonly string[];
type Key = (typeof CARRIED_KEYS)[number];

/** The surest spelling of each comes first. */
const HEADINGS: Record<Key, readonly RegExp[]> = {
  won: [/^(?:points|pts)?(?:won|wins|w)$/, /^(?:points|pts)$/],
  lost: [/^(?:points|pts)?(?:lost|losses|l)$/],
  pins: [
    new RegExp(`^(?=.*(?:pin|total))(?=.*(?:${HANDICAP_WORD.source}))`, 'u'),
    /^(?:total)?(?:pins|pinfall)$|^total$/,
  ],
  scratchPins: [/^(?:total)?(?:scr(?:atch)?(?:pins|pinfall|total)|pinsscr(?:atch)?)$/],
};

/** With no headings, only the figures that the form itself has can be told: won, lost, and perhaps the pins. */
const MOST_UNHEADED = 3;

const WITH_HEADINGS = 'give the standings with their headings, such as Team, Won, Lost and Pins';

const rowOf = ({ name }: Team, rows: readonly Cells[], nameAt: number): Cells | undefined =>
  rows.find((cells) => nameKey(cells[nameAt] ?? '') === nameKey(name));

function columnsUnder(headings: Cells): Map<Key, number> {
  const keys = headings.map(keyOf);
  const found = CARRIED_KEYS.flatMap((key) => {
    const at = HEADINGS[key]
      .map((spelling) => keys.findIndex((each) => spelling.test(each)))
      .find((each) => each >= 0);
    return at === undefined ? [] : [[key, at] as const];
  });
  return new Map(found);
}

function columnsAfter(nameAt: number, rows: readonly Cells[]): Map<Key, number> {
  const figures = Math.max(...rows.map((cells) => cells.findLastIndex(Boolean))) - nameAt;
  if (figures < 1 || figures > MOST_UNHEADED) throw new UsageError(WITH_HEADINGS);
  return new Map(CARRIED_KEYS.slice(0, figures).map((key, at) => [key, nameAt + 1 + at]));
}

/** The column that has the most of the teams' names. Teams may be called 1, 2 and 3, as places are, so a heading comes first. */
function columnOfNames(rows: readonly Cells[], teams: readonly Team[]): number {
  const found = range(Math.max(0, ...rows.map(({ length }) => length))).map(
    (at) => teams.filter((team) => rowOf(team, rows, at)).length,
  );
  const likeliest = range(found.length).filter((at) => found[at] === Math.max(...found));
  const headed = likeliest.filter((at) =>
    rows.some((cells) => /^team(?:name)?$/.test(keyOf(cells[at] ?? ''))),
  );
  const [column = 0, another] = headed.length > 0 ? headed : likeliest;
  if (another !== undefined && found[column] === teams.length) throw new UsageError(WITH_HEADINGS);
  return column;
}

/** As the answers of the form. Each team must have its row. */
export function standingsIn(rows: readonly Cells[], teams: readonly Team[]): Answers {
  const nameAt = columnOfNames(rows, teams);
  const own = teams.map((team) => ({ team, cells: rowOf(team, rows, nameAt) }));
  const missing = own.flatMap(({ team, cells }) => (cells ? [] : team));
  if (missing.length > 0)
    throw new UsageError(
      `these standings have no row for ${allOf(namesIn(missing))}. Each team needs one, with its name in a cell of its own, as the roster spells it`,
    );
  const headed = rows.map(columnsUnder).find((columns) => columns.has('won'));
  const columns =
    headed ??
    columnsAfter(
      nameAt,
      own.map(({ cells = [] }) => cells),
    );
  const answers = own.flatMap(({ team, cells = [] }) =>
    Array.from(columns, ([key, at]) => {
      const figure = valueOf(cells[at]);
      return [
        carriedAnswer(key, team.name),
        typeof figure === 'number' ? String(figure) : (cells[at] ?? ''),
      ] as const;
    }),
  );
  return Object.fromEntries(answers);
}
