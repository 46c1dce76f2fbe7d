// A player's grids, with what the file says beside the name.
import type { Scoring } from '../../scoring/rack.js';
import { type Grid, textOf } from '../document.js';
import { gridOf } from '../grid.js';
import type { Appearance, ListingFacts } from './appearances.js';
import { totalsRowOf } from './totals-table.js';

export interface GridOptions {
  readonly scoring: Scoring;
  /** Told as each game is drawn. */
  readonly onGame?: () => void;
}

export interface SheetOptions extends ListingFacts, GridOptions {
  /** The games are drawn as grids, and not as a table of totals. */
  readonly hasFrames: boolean;
}

/** `where` names the night or the lanes, if no heading does. */
export function gridOfAppearance(
  appearance: Appearance,
  { scoring, onGame }: GridOptions,
  where?: string,
): Grid {
  const { name, handicap, average } = appearance;
  const scores = appearance.scores.filter(({ game }) => game);
  const games = scores.flatMap(({ game, number }) =>
    game ? { score: game.score, complete: game.complete, frames: game.frames, number } : [],
  );
  const grid = gridOf({ name, games }, scoring, onGame);
  const { withHandicap } = totalsRowOf({ ...appearance, scores });
  const facts = [
    where,
    average !== undefined && `Avg ${average}`,
    handicap !== undefined && `Hdcp ${handicap}`,
    grid.note,
    withHandicap !== undefined && `With hdcp ${textOf(withHandicap)}`,
  ];
  return { ...grid, note: facts.filter(Boolean).join(' · ') };
}
