// The layout of a file that has a header.
import { type Fault, isFault } from '../../errors.js';
import { isMarks, wordsOf } from '../notation.js';
import { cellsIfAny, type Separator } from '../text/cells.js';
import { doubtAbout } from './doubts.js';
import { readHeader } from './header.js';
import { headingsOf } from './headings.js';
import type { Header, Layout, LayoutOptions } from './layout.js';
import { cellsUnder, headedLine } from './result-line.js';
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
  return words.length > 0 && words.every((word) => /^(?:[AVI]?\d{1,3}|[AVF])$/i.test(word));
}

const isWholeGame = ({ text, shape }: SampledLine): boolean =>
  shape?.kind === 'game' && readAs(text, shape).values.join('').length >= FEWEST_BALLS_IN_A_GAME;

function headerOn(
  { text }: SampledLine,
  options: LayoutOptions,
): { header: Header | Fault; separator: Separator } | undefined {
  for (const separator of SEPARATORS_IN_ORDER) {
    const fits = separator === ' ' ? !/[,;]/.test(text) : text.includes(separator) || !/[,;\t]/.test(text);
    if (!fits) continue;
    const header = readHeader(headingsOf(cellsIfAny(text, separator), separator), options);
    if (header) return { header, separator };
  }
  return undefined;
}

/** Bare numbers head games only if scores follow: "Player 1 2" may as well be a ball. */
function readsAsResult(header: Header | Fault, below: readonly SampledLine[]): boolean {
  if (isFault(header) || header.kind !== 'totals') return false;
  const bare = header.results.every((at) => /^\d+$/.test(header.columns[at]?.heading ?? ''));
  return bare && !below.some(({ text }) => /\b[12]\d\d\b/.test(text));
}

/** Nothing if no header stands above the results. */
export function headedLayout(
  sample: readonly SampledLine[],
  options: LayoutOptions,
): Layout | Fault | undefined {
  let results = 0;
  for (const [index, sampled] of sample.entries()) {
    const { line, text, shape } = sampled;
    const below = sample.slice(index + 1);
    const found = headerOn(sampled, options);
    // Of two lines of headings, the upper one spans groups of the lower.
    const spansNext =
      found && below[0] && below[0].shape?.kind !== 'ball' && !options.player && headerOn(below[0], options);
    if (found && !spansNext && !readsAsResult(found.header, below)) {
      const { header, separator } = found;
      if (isFault(header)) return { ...header, line };
      const rows = below.map((each) => cellsUnder(cellsIfAny(each.text, separator), separator, header));
      const doubt = doubtAbout(
        header,
        rows.flatMap((cells) => (isFault(cells) ? [] : [cells])),
      );
      if (doubt) return { ...doubt, line };
      const doubtfulTitles = sample
        .slice(0, index)
        .filter((title) => title.shape?.separator === separator || fitsHeader(title.text, separator, header))
        .map((title) => title.line);
      return { separator, kind: header.kind, header, headerText: text, top: line, doubtfulTitles };
    }
    // Once results have begun, a header further down must not turn them into titles.
    if (isWholeGame(sampled) || (shape && ++results >= MOST_TITLES)) break;
  }
  return undefined;
}
