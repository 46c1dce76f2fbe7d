import { joinCells } from '../read/text/rows.js';
import type { Ball } from '../scoring/rack.js';

/** A line of the main layout, player<TAB>pinfall. */
export const ballLine = (name: string, ball: Ball): string => `${joinCells([name, String(ball)])}\n`;
