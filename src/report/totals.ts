// A night of bare game totals, as one table.
import { range } from '../numbers.js';
import { type ScoredGame, type ScoredPlayer, seriesOf } from '../scoring/frames.js';
import type { Table } from './document.js';
import { gameNumbers } from '../scoring/game-numbers.js';
import { checkRowsHeld, MOST_ROWS_HELD } from './limits.js';
import { figure, minorFigure, tableOf, word } from './table.js';

export type RankedPlayer = ScoredPlayer & { readonly place?: number };

const MOST_GAMES_ON_A_PHONE = 3;
const MOST_GAMES_IN_A_FORM = 6;
const MOST_PLAYERS_IN_A_FORM = 26;
const MOST_GAMES_IN_A_ROW = 12;
const GAMES_IN_A_WRAPPED_ROW = 10;

/** A player's games run on over as many rows as they need. */
export function totalsTable(players: readonly RankedPlayer[]): Table | undefined {
  const onlyTotals = (game: ScoredGame) => game.complete && game.frames.length === 0;
  if (!players.every(({ games }) => games.every(onlyTotals))) return undefined;
  const numbers = [...new Set(players.flatMap(({ games }) => gameNumbers(games)))].sort((a, b) => a - b);
  const wraps = numbers.length > MOST_GAMES_IN_A_ROW;
  const width = wraps ? GAMES_IN_A_WRAPPED_ROW : numbers.length;
  // So many games are better drawn as grids, which need not stand in memory.
  if (wraps && players.length * Math.ceil(numbers.length / width) > MOST_ROWS_HELD) return undefined;
  const columnOf = new Map(numbers.map((number, index) => [number, index]));
  const rows = players.flatMap((player) => {
    const scores: number[] = [];
    gameNumbers(player.games).forEach(
      (number, at) => (scores[columnOf.get(number) ?? 0] = player.games[at]?.score ?? 0),
    );
    return range(Math.ceil(scores.length / width)).map((part) => ({ player, from: part * width, scores }));
  });
  checkRowsHeld(rows.length, 'the table of totals');
  type Row = (typeof rows)[number];
  const roomy = numbers.length <= MOST_GAMES_IN_A_FORM;
  const table = tableOf<Row>(
    rows,
    [
      players[0]?.place !== undefined &&
        figure('Place', ({ player, from }) => (from === 0 ? player.place : '')),
      word('Player', ({ player, from }) => (from === 0 ? player.name : '')),
      wraps &&
        minorFigure(
          'Games',
          ({ from, scores }) => `${numbers[from]}-${numbers[Math.min(scores.length, from + width) - 1]}`,
        ),
      ...numbers
        .slice(0, width)
        .map((number, at) =>
          (width > MOST_GAMES_ON_A_PHONE ? minorFigure : figure)<Row>(
            roomy ? `Game ${number}` : String(wraps ? at + 1 : number),
            ({ from, scores }) => scores[from + at],
          ),
        ),
      figure('Series', ({ player, from }) => (from === 0 ? seriesOf(player.games) : '')),
    ],
    wraps ? ({ from }) => from === 0 : undefined,
  );
  return { ...table, form: roomy && players.length <= MOST_PLAYERS_IN_A_FORM };
}
