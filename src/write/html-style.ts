// The styles that a sheet in HTML holds.
import { CHART_FONT } from './chart.js';
import { COLORS } from './look.js';
import dark from './styles/dark.css';
import grid from './styles/grid.css';
import picture from './styles/picture.css';
import sheet from './styles/sheet.css';
import wall from './styles/wall.css';

/** What a PDF has too. */
const VARIABLES = Object.entries({ ...COLORS, 'chart-font': `${CHART_FONT}px` }).map(
  ([name, value]) => `--${name}: ${value};`,
);

export const styleOf = (isPicture = false): string =>
  [`\n:root { ${VARIABLES.join(' ')} }\n`, sheet, grid, wall, isPicture ? picture : dark].join('');
