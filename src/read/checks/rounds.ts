// A column that is not read may number the games. It matters where the rows' order gives other numbers.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, groupsOf } from '../../lists.js';
import { quote } from '../../text.js';
import { sampleOf } from '../layout/shapes.js';
import type { ResultRecord } from '../players.js';
import type { ReadFile } from '../reading.js';
import { parseGameNumber } from '../schemas.js';
import { cellsUnder } from '../table/columns.js';
import { teamOnNightKey } from '../table/facts.js';
import { isUnread, readAs } from '../table/headings.js';
import { cellsIfAny } from '../text/rows.js';

interface NumberedRow {
  readonly record: ResultRecord;
  readonly round: number;
}

const teamOf = ({ record }: NumberedRow): string => teamOnNightKey(record.facts);

/** Each team has rounds from 1 on, with no gap, and they hold several bowlers, each once. */
function areRounds(rows: readonly NumberedRow[]): boolean {
  return groupsOf(rows, teamOf).every((team) => {
    const rounds = groupBy(team, ({ round }) => round);
    const hasEachOnce = (own: readonly NumberedRow[]) =>
      new Set(own.map(({ record }) => record.player)).size === own.length;
    return [...rounds].every(([round, own]) => round >= 1 && round <= rounds.size && hasEachOnce(own));
  });
}

/** The first whose round is not its place among its bowler's rows. A place in the lineup would be the same on each. */
function firstOutOfOrder(rows: readonly NumberedRow[]): NumberedRow | undefined {
  const bowlers = groupsOf(rows, (row) => `${teamOf(row)}\t${row.record.player?.id}`);
  if (bowlers.every(({ length }) => length === 1)) return undefined;
  const moved = new Set(bowlers.flatMap((own) => own.filter(({ round }, at) => round !== at + 1)));
  return rows.find((row) => moved.has(row));
}

export function* unreadRounds(file: ReadFile): Generator<Fault> {
  const { header } = file.layout ?? {};
  const isARowAGame = header?.kind === 'score' || header?.kind === 'game';
  if (!header || !isARowAGame || (header.places.number ?? header.places.gameOfNight)) return;
  const sample = new Map(
    sampleOf(file).map((row) => [row.line, cellsUnder(cellsIfAny(row, header.separator), header)]),
  );
  const records =
    file.records?.filter(({ line, player, facts }) => sample.has(line) && player && facts?.team) ?? [];
  for (const [at, column] of header.columns.entries()) {
    if (!isUnread(column.role)) continue;
    const rows = records.map((record) => {
      const cells = sample.get(record.line) ?? [];
      const round = isFault(cells) ? cells : parseGameNumber(cells[at] ?? '');
      return { record, round: isFault(round) ? 0 : round };
    });
    const { record, round } = (areRounds(rows) && firstOutOfOrder(rows)) || {};
    if (!record) continue;
    yield {
      code: 'doubtful-entry',
      line: record.line,
      column: at,
      player: record.name,
      message: `${column.heading ? quote(column.heading) : column.name} says ${round}, but is not read, so this score counts in another game`,
      suggestions: [
        readAs(column, 'Game number', 'If it says which game each is'),
        readAs(column, 'ignore', 'If not'),
      ],
    };
  }
}
