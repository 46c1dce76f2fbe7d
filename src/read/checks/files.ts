// Suspicions about a file as a whole.
import { type Fault, isFault } from '../../errors.js';
import { Problems } from '../../problems.js';
import { quote } from '../../text.js';
import { OpenFile, Register } from '../open-file.js';
import type { ReadFile, Reading } from '../reading.js';
import { readSheet } from '../sheet.js';
import { MOST_SHEETS_LISTED, sheetRemedies } from '../text/source.js';
import type { Worksheet } from '../text/workbook.js';

const ROWS_TRIED = 2000;

/** Whether asking for this sheet would give games, and no error. */
function holdsResults(sheet: Worksheet, { scoring, options }: Reading): boolean {
  const contents = sheet.read(ROWS_TRIED);
  if (isFault(contents)) return false;
  const [register, problems] = [new Register(), new Problems()];
  const partial = options.partial || contents.text.split('\n').length > ROWS_TRIED;
  const file = new OpenFile(sheet.name, scoring, { ...options, partial }, register, problems);
  readSheet({ ...contents, name: sheet.name, otherSheets: [] }, file, []);
  return problems.counts.error === 0 && register.players.some(({ games }) => games.length > 0);
}

export function* otherSheets(
  { name, sheet = '', otherSheets, layout, log }: ReadFile,
  reading: Reading,
): Generator<Fault> {
  const wasRead = Boolean(layout ?? log);
  const choices = [{ name: sheet }];
  for (const other of wasRead ? otherSheets : [])
    if (choices.length < MOST_SHEETS_LISTED && holdsResults(other, reading)) choices.push(other);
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
