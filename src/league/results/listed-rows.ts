// What a week's rows say beside their scores: who is listed in which place, and the totals from the paper.
import { range } from '../../lists.js';
import type { Origin, ResultRecord } from '../../read/players.js';
import { textIn } from '../../read/table/columns.js';
import type { Header } from '../../read/table/header.js';
import type { Bowler, Team } from '../model.js';
import { teamOf, type WeekInHand, type WeekResults } from './bowler-nights.js';

export interface ListedCell {
  readonly text: string;
  /** None in a file that has no column for each game. */
  readonly column?: number;
  /** It says that the game is somebody else's. */
  readonly isDash?: boolean;
}

/** A row of one of a team's bowlers or vacancies, with scores or without. */
export interface ListedRow extends Origin {
  readonly team: Team;
  /** None for a vacancy, or for a name that the league does not know. */
  readonly bowler?: Bowler;
  /** From 0, where the row states one. */
  readonly place?: number;
  /** One for each game of the night. */
  readonly cells: readonly ListedCell[];
}

/** A team's totals as they were added up by hand. */
export interface PaperTotals extends Origin {
  /** None if its row names none. */
  readonly team?: Team;
  /** One for each game of the night, and one for the series. */
  readonly cells: readonly ListedCell[];
}

export const isAllDashes = ({ cells }: ListedRow): boolean => cells.every(({ isDash }) => isDash);

function cellsOf({ scores, dashes }: ResultRecord, header: Header, games: number): ListedCell[] {
  const { kind, results, columns } = header;
  return range(games).map((game) => {
    const at = kind === 'totals' ? results.findIndex((column) => columns[column]?.number === game + 1) : -1;
    return { text: textIn(scores[at], header), column: results[at], isDash: dashes?.[at] };
  });
}

function* recordsIn(all: readonly WeekResults[]) {
  for (const results of all)
    for (const { layout, records = [] } of results.files)
      for (const record of records) if (layout?.header) yield { record, header: layout.header, results };
}

export function listedRowsIn(inHand: WeekInHand, all: readonly WeekResults[]): ListedRow[] {
  return [...recordsIn(all)].flatMap(({ record, header, results }) => {
    const { name, player, facts = {}, file, line } = record;
    const isMarked = player?.marked?.some((score) => score.record === record) ?? false;
    const team = player && teamOf(inHand, { name, facts, isMarked }, results);
    if (!team) return [];
    // The place that a bowler had on the day of a pre-bowl says nothing of the night.
    const place = facts.lineupPlace && !results.prebowled ? facts.lineupPlace - 1 : undefined;
    const cells = cellsOf(record, header, inHand.week.games);
    return { file, line, team, place, cells, bowler: inHand.bowlers.named(name) };
  });
}

export function paperTotalsIn({ week, teams }: WeekInHand, all: readonly WeekResults[]): PaperTotals[] {
  return [...recordsIn(all)].flatMap(({ record, header }) => {
    const { file, line, facts, scores, leftOutAs } = record;
    if (leftOutAs !== 'a total from the paper') return [];
    const series = { text: textIn(scores.at(-1), header), column: header.sums[0] };
    const cells = [...cellsOf(record, header, week.games), series];
    return { file, line, cells, team: teams.find(facts?.team ?? '') };
  });
}
