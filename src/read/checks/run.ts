// Suspicions about a run as a whole: its files, its names, and options that the files do not bear out.
import { type Fault, isFault } from '../../errors.js';
import { Problems } from '../../problems.js';
import { count, quote } from '../../text.js';
import { findStrays } from '../diagnose/stray-names.js';
import { nameKey, plainForm } from '../names.js';
import { OpenFile, Register, type Respelling } from '../open-file.js';
import type { Player } from '../players.js';
import type { ReadFile, Reading } from '../reading.js';
import { spreadsheetSlip } from '../schemas.js';
import { readSheet } from '../sheet.js';
import { namesColumn } from '../table/headings.js';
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

export function* secondSpelling({ name, player, file, line }: Respelling): Generator<Fault> {
  const message = `${quote(name)} is read as ${quote(player.name)}`;
  const hint = 'If they are two bowlers, give them different names.';
  if (plainForm(player.name) !== plainForm(name)) yield { code: 'name-case', file, line, message, hint };
}

export function* errorValueForName({ name, games, marked = [] }: Player): Generator<Fault> {
  const slip = spreadsheetSlip(name);
  if (slip)
    for (const { file, line } of [...games, ...marked].filter(
      (each, at, all) => each.line !== all[at - 1]?.line,
    ))
      yield { code: 'bad-name', file, line, ...slip };
}

/** In a night that is still going on, a mistyped name looks just like a late arrival. */
export function* lateOrMistyped({ name, log }: ReadFile, { players, isWhole }: Reading): Generator<Fault> {
  const whole = players.filter(isWhole);
  for (const { fault } of log ? findStrays(name, log, whole, whole) : [])
    yield { ...fault, severity: 'warning' };
}

/** An option that changed nothing was probably mistyped. */
function unused(message: string, { files, players, options, isWhole }: Reading): Fault[] {
  const wasAllRead = players.length > 0 && players.every(isWhole);
  const hint = 'Correct the option, or leave it out.';
  return wasAllRead && !options.mayBeBlank
    ? [{ code: 'unused-option', file: files[0]?.name, message, hint }]
    : [];
}

export function unusedColumn(name: string, reading: Reading): Fault[] {
  const isFound = reading.files.some(({ layout }) =>
    layout?.header?.columns.some(({ heading }, at) => namesColumn(name, heading, at)),
  );
  return isFound ? [] : unused(`no column is headed ${quote(name)}`, reading);
}

export function unusedPlayer(player: string, reading: Reading): Fault[] {
  const isFound = reading.players.some(({ name }) => nameKey(name) === nameKey(player));
  return isFound ? [] : unused(`the file names its own players, so ${quote(player)} is not used`, reading);
}

export function* gameCount(wanted: number, { players, isWhole }: Reading): Generator<Fault> {
  for (const player of players.filter(isWhole)) {
    const { games, name } = player;
    if (games.length === wanted) continue;
    const { file, line } = games[wanted] ?? games.at(-1) ?? player;
    const message = `${count(games.length, 'game')}, but every player must have ${wanted}`;
    const hint = 'Look for a missing or doubled game, or for a name spelt in two ways.';
    yield { code: 'game-count', file, line, player: name, message, hint };
  }
}
