import { type Frame, type ScoredGame, type ScoredPlayer, seriesOf } from '../scoring/frames.js';
import { ballsIn, FRAMES, type Scoring, STRIKE } from '../scoring/rack.js';
import { type Grid, type GridFrame, type GridRow, LazyList } from './document.js';

function gridFrame(frame: Frame | undefined, boxCount: number): GridFrame {
  const [first = '', second = '', third = ''] = frame?.marks ?? [];
  const total = String(frame?.total ?? '');
  if (boxCount === 3) return { boxes: [first, second, third], circled: frame?.splits, total };
  // A strike stands in the corner box.
  return { boxes: first === STRIKE ? ['', first] : [first, second], circled: frame?.splits, total };
}

/** The number of each game: its place in the series, unless a file of totals shows that one was skipped. */
export function gameNumbers(games: readonly ScoredGame[]): number[] {
  const stated = games.map(({ number }, index) => number ?? index + 1);
  return stated.every((number, index) => number > (stated[index - 1] ?? 0))
    ? stated
    : games.map((_, index) => index + 1);
}

function gridRow(game: ScoredGame, number: number, scoring: Scoring): GridRow {
  const { frames, complete } = game;
  if (complete && frames.length === 0) return { game: number, frames: [], total: game.score };
  const cells: GridFrame[] = [];
  for (let frame = 1; frame <= FRAMES; frame++)
    cells.push(gridFrame(frames[frame - 1], ballsIn(frame, scoring)));
  return { game: number, frames: cells, total: complete ? (frames.at(-1)?.total ?? '') : '' };
}

function seriesNote(games: readonly ScoredGame[]): string {
  if (games.length < 2 || !games.some((game) => game.complete)) return '';
  return `Series ${seriesOf(games)}${games.every((game) => game.complete) ? '' : ' so far'}`;
}

/** `onGame` is told as each game is drawn. */
export function gridOf({ name, games }: ScoredPlayer, scoring: Scoring, onGame?: () => void): Grid {
  const numbers = gameNumbers(games);
  const rows = new LazyList(games, (game, index) => {
    onGame?.();
    return gridRow(game, numbers[index] ?? 0, scoring);
  });
  return { kind: 'grid', name, note: seriesNote(games), rows };
}
