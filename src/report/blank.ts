import { range } from '../numbers.js';
import { scoringRemark } from '../read/scoring-system.js';
import type { Scoring } from '../scoring/rack.js';
import type { Report } from './document.js';
import { gridOf, SCORING_NOTES } from './grid.js';

/** Empty sheets for a pen. An empty name leaves a line to write on. */
export function blankReport(
  names: readonly string[],
  gameCount: number,
  options: { scoring: Scoring; title?: string },
): Report {
  const games = range(gameCount).map(() => ({ score: 0, complete: false, frames: [] }));
  const { title = 'Score sheet', scoring } = options;
  const note = gameCount > 1 ? 'Series __________' : '';
  const blocks = names.map((name) => ({ ...gridOf({ name, games }, scoring), note }));
  const subtitle = [SCORING_NOTES[scoring], 'Date ______________   Lanes ________']
    .filter(Boolean)
    .join('   ');
  return { title, subtitle, remark: scoringRemark(scoring), sections: [{ name: 'Games', blocks }], data: {} };
}
