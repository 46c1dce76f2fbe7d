// A row a game, with all that tenpin needs to read the sheet back.
import { type ListedPlayer, type RowFacts, rowsOf } from '../../listing/model.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import { type Grid, type GridRow, LazyList, textOf } from '../document.js';
import { gridOf } from '../grid.js';
import { scoreCell } from '../scores.js';
import type { ListingFacts } from './appearances.js';
import type { GridOptions } from './grids.js';

type FurtherCell = (row: RowFacts) => string | number | undefined;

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
function isNumberedByNight({ games }: ListedPlayer): boolean {
  const numbers = gameNumbers(games);
  return games.every(({ row }, index) => row?.game === numbers[index]);
}

/** Each player's games keep their order, with their marked scores after them. */
export function spreadsheetGrids(
  players: readonly ListedPlayer[],
  title: string | undefined,
  { scoring, onGame, hasTeams, nights }: ListingFacts & GridOptions,
): Iterable<Grid> {
  const allRows = players.flatMap(rowsOf);
  const facts = Object.entries(FURTHER_COLUMNS).filter(([, fact]) =>
    allRows.some((row) => fact(row) !== undefined),
  );
  if ((hasTeams || nights.length > 1) && !players.every(isNumberedByNight))
    facts.push(['Game of night', ({ game }) => game]);
  const furtherColumns = [...facts.map(([heading]) => heading), ...(title ? ['Sheet title'] : [])];

  return new LazyList(players, (player, index) => {
    const grid = gridOf(player, scoring, onGame);
    if (furtherColumns.length === 0) return grid;
    const isNumbered = isNumberedByNight(player);
    const rows: (GridRow & { row?: RowFacts })[] = [
      ...Array.from(grid.rows, (each, at) => ({ ...each, row: player.games[at]?.row })),
      ...(player.marked ?? []).map((mark) => ({
        game: isNumbered ? mark.row.game : ('' as const),
        frames: [],
        total: textOf(scoreCell(mark)),
        row: mark.row,
      })),
    ];
    const cellsOf = (row: RowFacts | undefined, isFirst: boolean) => [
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
