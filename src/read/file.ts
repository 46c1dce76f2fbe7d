// One result file to its players' games. `readFile` has the steps in order.
import { type Fault, isFault } from '../errors.js';
import { quote } from '../text.js';
import { accountant, skipped } from './account/index.js';
import { explainLayout } from './explain.js';
import { decideLayout } from './layout/decide.js';
import type { Layout, LayoutOptions } from './layout/layout.js';
import { withNames } from './layout/nameless.js';
import { repeatsHeader, resultLineOf } from './layout/result-line.js';
import { sampleOf } from './layout/shapes.js';
import { TOO_MANY } from './limits.js';
import { ballReader } from './lines/balls.js';
import { gameReader } from './lines/games.js';
import { totalsReader } from './lines/totals.js';
import { type OpenFile, reject, warn } from './open-file.js';
import { rowsOf } from './text/rows.js';
import { sheetChoices, type SourceText } from './text/source.js';

const READERS = { ball: ballReader, game: gameReader, score: gameReader, totals: totalsReader };

export const EMPTY: Fault = {
  code: 'empty-file',
  message: 'the file holds no results',
  hint: 'Check that it is the right file, and that it was saved.',
};

function holdsResults(text: string | Fault, options: LayoutOptions): boolean {
  if (isFault(text)) return false;
  const layout = decideLayout(text, options);
  if (isFault(layout)) return false;
  return sampleOf(text).some(
    ({ line, text, shape }) => line > layout.top && (layout.header ? /\d/.test(text) : shape),
  );
}

function reportOtherSheets(
  { sheet = '', otherSheets }: SourceText,
  file: OpenFile,
  options: LayoutOptions,
): void {
  const others = otherSheets.filter(({ text }) => holdsResults(text(20), options));
  if (others.length === 0) return;
  file.problems.report({
    code: 'other-sheet',
    file: file.name,
    message: `only the sheet ${quote(sheet)} is read, but another holds results too`,
    hint: `Say which is meant: ${sheetChoices([{ name: sheet }, ...others])}.`,
  });
}

/** A first sheet that cannot be read may be the wrong one. */
function withSheetHint(fault: Fault, { sheet = '', otherSheets }: SourceText): Fault {
  if (otherSheets.length === 0) return fault;
  const hint = `This is the sheet ${quote(sheet)}. If the results are on another, add ${sheetChoices(otherSheets)}.`;
  return { ...fault, hint: `${hint}\n${fault.hint}` };
}

/** Faults on its lines go to the file's problems. One that ends the reading is returned. */
export function readFile(source: SourceText, file: OpenFile, options: LayoutOptions): Layout | Fault {
  // 1. The first lines show the separator and the layout.
  const text = withNames(source.text, options.player);
  const layout = decideLayout(text, options);
  if (isFault(layout)) return withSheetHint(layout, source);
  file.notes?.push(...explainLayout(layout, source.sheet));
  for (const line of layout.doubtfulTitles) warn(file, skipped('a title'), line);
  reportOtherSheets(source, file, options);

  // 2. Each row is a name and its results. It is accounted for, and then the layout's reader validates it.
  const reader = READERS[layout.kind](file, layout, text);
  const isToBeRead = accountant(file, layout);
  let empty = true;
  for (const { cells, text: written, line } of rowsOf(
    text,
    layout.separator,
    file.progress,
    reader.shortcut,
  )) {
    if (line <= layout.top || (!isFault(cells) && repeatsHeader(cells, layout))) continue;
    empty = false;
    const result = isFault(cells) ? cells : resultLineOf(cells, layout);
    if (isFault(result)) {
      reject(file, result, line);
      reader.lose?.(line);
    } else if (!isFault(cells) && isToBeRead(result, { cells, text: written, line }))
      reader.read(result, line);
    if (file.register.overflows) return TOO_MANY;
  }

  // 3. The rules make games of the balls, or say why they cannot.
  reader.finish?.();
  return empty ? withSheetHint(EMPTY, source) : layout;
}
