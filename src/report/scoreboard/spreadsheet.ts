// A row a game, with all that tenpin needs to read the sheet back.
import type { Board } from '../../scoreboard/index.js';
import type { Entrant, ScoreFacts } from '../../scoreboard/scores.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import { type Grid, type GridRow, LazyList, textOf } from '../document.js';
import { gridOf } from '../grid.js';
import { scoreCell } from '../scores.js';
import type { GridOptions } from './player-sheet.js';

type FurtherCell = (row: ScoreFacts) => string | number | undefined;

const FURTHER_COLUMNS: Record<string, FurtherCell> = {
  Season: ({ night }) => night.season,
  Week: ({ night }) => night.week,
  Date: ({ night }) => night.date,
  Lanes: ({ lanes }) => lanes,
  Team: ({ team }) => team,
  Avg: ({ average }) => average,
  Hdcp: ({ handicap }) => handicap,
};

/** The Game column counts a player's own games through the file. */
function isNumberedByNight({ games, scores }: Entrant): boolean {
  const numbers = gameNumbers(games);
  return numbers.every((number, index) => scores?.[index]?.number === number);
}

/** Each player's games keep their order, with their marked scores after them. */
export function spreadsheetGrids(
  players: readonly Entrant[],
  title: string | undefined,
  { scoring, onGame, hasTeams, nights }: Board & GridOptions,
): Iterable<Grid> {
  const allRows = players.flatMap(({ scores = [] }) => scores);
  const facts = Object.entries(FURTHER_COLUMNS).filter(([, fact]) =>
    allRows.some((row) => fact(row) !== undefined),
  );
  if ((hasTeams || nights.length > 1) && !players.every(isNumberedByNight))
    facts.push(['Game of night', ({ number }) => number]);
  const furtherColumns = [...facts.map(([heading]) => heading), ...(title ? ['Sheet title'] : [])];

  return new LazyList(players, (player, index) => {
    const grid = gridOf(player, scoring, onGame);
    if (furtherColumns.length === 0) return grid;
    const isNumbered = isNumberedByNight(player);
    const rows: (GridRow & { row?: ScoreFacts })[] = [
      ...Array.from(grid.rows, (each, at) => ({ ...each, row: player.scores?.[at] })),
      ...(player.scores ?? []).slice(player.games.length).map((mark) => ({
        game: isNumbered ? mark.number : ('' as const),
        frames: [],
        total: textOf(scoreCell(mark)),
        row: mark,
      })),
    ];
    const cellsOf = (row: ScoreFacts | undefined, isFirst: boolean) => [
      ...facts.map(([, fact]) => (row && fact(row)) ?? ''),
      ...(title ? [isFirst ? title : ''] : []),
    ];
    return {
      ...grid,
      furtherColumns,
      rows: rows.map((each, at) => ({ ...each, further: cellsOf(each.row, index + at === 0) })),
    };
  });
}
