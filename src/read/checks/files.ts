// Suspicions about a file as a whole.
import { type Fault, isFault } from '../../errors.js';
import { quote } from '../../text.js';
import type { ReadOptions } from '../options.js';
import type { ReadFile, Reading } from '../reading.js';
import { findLayout } from '../table/layout.js';
import { sampleOf } from '../table/shapes.js';
import { MOST_SHEETS_LISTED, sheetRemedies } from '../text/source.js';
import type { Worksheet } from '../text/workbook.js';

const ROWS_LOOKED_AT = 20;

function holdsResults(sheet: Worksheet, options: ReadOptions): boolean {
  const contents = sheet.read(ROWS_LOOKED_AT);
  if (isFault(contents)) return false;
  const sample = sampleOf(contents);
  const layout = findLayout(contents.text, sample, options);
  return (
    !isFault(layout) &&
    sample.some(({ line, text, shape }) => line > layout.top && (layout.header ? /\d/.test(text) : shape))
  );
}

export function* otherSheets(
  { name, sheet = '', otherSheets, layout, log }: ReadFile,
  { options }: Reading,
): Generator<Fault> {
  const wasRead = Boolean(layout ?? log);
  const choices = [{ name: sheet }];
  for (const other of wasRead ? otherSheets : [])
    if (choices.length < MOST_SHEETS_LISTED && holdsResults(other, options)) choices.push(other);
  const message = `only the sheet ${quote(sheet)} is read, but another holds results too`;
  if (choices.length > 1)
    yield { code: 'other-sheet', file: name, message, remedies: sheetRemedies(choices) };
}

export function* copiedFile(file: ReadFile, { files }: Reading): Generator<Fault> {
  const original = files.find(({ text }) => text === file.text);
  if (!original || original === file || file.text.trim() === '') return;
  const what = original.name === file.name ? 'is given twice' : `is the same as ${original.name}`;
  const hint =
    'Give it once. If the same games were bowled twice, add a line such as "# second night" to a copy.';
  yield {
    code: 'repeated-results',
    file: file.name,
    message: `this file ${what}, and both are counted`,
    hint,
  };
}
