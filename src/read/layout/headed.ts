// The layout of a file that has a header.
import { type Fault, isFault } from '../../errors.js';
import { isMarks, wordsOf } from '../notation.js';
import { cellsIfAny, type Separator } from '../text/cells.js';
import { headingsOf, readHeader } from './header.js';
import type { Header, Layout } from './layout.js';
import { headedLine } from './result-line.js';
import {
  FEWEST_BALLS_IN_A_GAME,
  FEWEST_WORDS_IN_A_GAME,
  MOST_TITLES,
  readAs,
  type SampledLine,
  SEPARATORS_IN_ORDER,
} from './shapes.js';

/** Whether a line above a header fits its columns, as when a sheet was sorted together with its header. */
function fitsHeader(text: string, separator: Separator, header: Header): boolean {
  const result = headedLine(cellsIfAny(text, separator), separator, header);
  if (isFault(result) || result.name === '') return false;
  const words = result.values.flatMap(wordsOf);
  if (header.kind === 'game') return words.filter(isMarks).length >= FEWEST_WORDS_IN_A_GAME;
  return words.length > 0 && words.every((word) => /^(?:\d{1,3}|[AF])$/i.test(word));
}

const isWholeGame = ({ text, shape }: SampledLine): boolean =>
  shape?.kind === 'game' && readAs(text, shape).values.join('').length >= FEWEST_BALLS_IN_A_GAME;

/** Nothing if no header stands above the results. */
export function headedLayout(sample: readonly SampledLine[]): Layout | Fault | undefined {
  let results = 0;
  for (const [index, sampled] of sample.entries()) {
    const { line, text, shape } = sampled;
    for (const separator of /player|name|bowler/i.test(text) ? SEPARATORS_IN_ORDER : []) {
      if (separator === ' ' && /[,;]/.test(text)) continue;
      const header = readHeader(headingsOf(cellsIfAny(text, separator), separator));
      if (isFault(header)) return { ...header, line };
      if (!header) continue;
      const doubtfulTitles = sample
        .slice(0, index)
        .filter((title) => title.shape?.separator === separator || fitsHeader(title.text, separator, header))
        .map((title) => title.line);
      return { separator, kind: header.kind, header, top: line, doubtfulTitles };
    }
    // Once results have begun, a header further down must not turn them into titles.
    if (isWholeGame(sampled) || (shape && ++results >= MOST_TITLES)) break;
  }
  return undefined;
}
