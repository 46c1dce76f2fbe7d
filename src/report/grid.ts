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

function gridRow(game: ScoredGame, index: number, scoring: Scoring): GridRow {
  const { frames, complete } = game;
  if (complete && frames.length === 0) return { game: index + 1, frames: [], total: game.score };
  const cells: GridFrame[] = [];
  for (let frame = 1; frame <= FRAMES; frame++)
    cells.push(gridFrame(frames[frame - 1], ballsIn(frame, scoring)));
  return { game: index + 1, frames: cells, total: complete ? (frames.at(-1)?.total ?? '') : '' };
}

function seriesNote(games: readonly ScoredGame[]): string {
  if (games.length < 2 || !games.some((game) => game.complete)) return '';
  return `Series ${seriesOf(games)}${games.every((game) => game.complete) ? '' : ' so far'}`;
}

/** `onGame` is told as each game is drawn. */
export function gridOf({ name, games }: ScoredPlayer, scoring: Scoring, onGame?: () => void): Grid {
  const rows = new LazyList(games, (game, index) => {
    onGame?.();
    return gridRow(game, index, scoring);
  });
  return { kind: 'grid', name, note: seriesNote(games), rows };
}
