// The standings of a season that is under way, from a table that another program or a web page gives.
import { UsageError } from '../../errors.js';
import type { Team } from '../../league/model.js';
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
  if (figures < 1 || figures > MOST_UNHEADED)
    throw new UsageError('give the standings with their headings, such as Team, Won, Lost and Pins');
  return new Map(CARRIED_KEYS.slice(0, figures).map((key, at) => [key, nameAt + 1 + at]));
}

/** As the answers of the form. Each team must have its row. */
export function standingsIn(rows: readonly Cells[], teams: readonly Team[]): Answers {
  const placeOf = (team: Team, cells: Cells) => cells.map(nameKey).lastIndexOf(nameKey(team.name));
  const own = teams.map((team) => ({ team, cells: rows.find((cells) => placeOf(team, cells) >= 0) }));
  const missing = own.flatMap(({ team, cells }) => (cells ? [] : team));
  const [first] = own;
  if (missing.length > 0 || !first?.cells)
    throw new UsageError(
      `these standings have no row for ${allOf(namesIn(missing))}. Each team needs one, with its name in a cell of its own, as the roster spells it`,
    );
  const headed = rows.map(columnsUnder).find((columns) => columns.has('won'));
  const columns =
    headed ??
    columnsAfter(
      placeOf(first.team, first.cells),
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
