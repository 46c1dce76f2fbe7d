// A player's games as a grid of frames, and empty grids for a pen.
import { range } from '../lists.js';
import { scoringRemark } from '../read/scoring-system.js';
import { type Frame, type ScoredGame, type ScoredPlayer, seriesOf } from '../scoring/frames.js';
import { gameNumbers } from '../scoring/game-numbers.js';
import { ballsIn, type Scoring, STRIKE } from '../scoring/rack.js';
import {
  FRAME_HEADINGS,
  type Grid,
  type GridFrame,
  type GridRow,
  LazyList,
  type Report,
} from './document.js';
import { markOfGame, markOfSeries } from './honours.js';

export const SCORING_NOTES: Record<Scoring, string | undefined> = {
  traditional: undefined,
  'current-frame': 'Current-frame scoring',
  'no-tap': 'Nine-pin no-tap',
};

/** It stands in the corner box. */
const LONE_STRIKE = ['', STRIKE];

function boxesOf(marks: readonly string[], boxCount: number): readonly string[] {
  if (marks.length === boxCount) return marks;
  return boxCount === 2 && marks[0] === STRIKE ? LONE_STRIKE : range(boxCount).map((box) => marks[box] ?? '');
}

const gridFrame = (frame: Frame | undefined, boxCount: number): GridFrame => ({
  boxes: boxesOf(frame?.marks ?? [], boxCount),
  circled: frame?.splits,
  total: frame?.total ?? '',
});

function gridRow(game: ScoredGame, number: number, scoring: Scoring): GridRow {
  const { frames, complete } = game;
  if (complete && frames.length === 0)
    return { game: number, frames: [], total: game.score, mark: markOfGame(game.score) };
  const cells = FRAME_HEADINGS.map((_, index) => gridFrame(frames[index], ballsIn(index + 1, scoring)));
  const total = complete ? (frames.at(-1)?.total ?? '') : '';
  return { game: number, frames: cells, total, mark: total === '' ? undefined : markOfGame(total) };
}

export function seriesNote(games: readonly ScoredGame[]): string {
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
  const isSeries = games.length > 1 && games.every(({ complete }) => complete);
  const markOfNote = isSeries ? markOfSeries(games.length, seriesOf(games)) : undefined;
  return { kind: 'grid', name, note: seriesNote(games), markOfNote, rows };
}

/** Empty sheets for a pen. An empty name leaves a line to write on. */
export function blankReport(
  names: string[],
  gameCount: number,
  scoring: Scoring,
  title = 'Score sheet',
): Report {
  const games = range(gameCount).map(() => ({ score: 0, complete: false, frames: [] }));

  const note = gameCount > 1 ? 'Series __________' : '';
  const blocks = names.map((name) => ({ ...gridOf({ name, games }, scoring), note }));
  const toFillIn = 'Date ______________   Lanes ________';
  const subtitle = [SCORING_NOTES[scoring], toFillIn].filter(Boolean).join('   ');
  return { title, subtitle, remark: scoringRemark(scoring), sections: [{ name: 'Games', blocks }], data: {} };
}
