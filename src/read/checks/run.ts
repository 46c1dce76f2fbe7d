// Suspicions about a run as a whole: its files, its names, and options that the files do not bear out.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, sum } from '../../lists.js';
import { Problems } from '../../problems.js';
import { settingCells } from '../../suggestions.js';
import { count, quote } from '../../text.js';
import type { Topic } from '../../topics.js';
import { wholeNameColumnOf } from '../cells.js';
import { findStrays } from '../diagnose/stray-names.js';
import { sampleOf } from '../layout/shapes.js';
import { nameKey, plainForm } from '../names.js';
import { OpenFile, Register } from '../open-file.js';
import { playedBy } from '../players.js';
import type { ReadFile, Reading } from '../reading.js';
import { spreadsheetSlip } from '../schemas.js';
import { readSheet } from '../sheet.js';
import { namesColumn } from '../table/headings.js';
import { cellsIfAny } from '../text/rows.js';
import { MOST_SHEETS_LISTED, toReadSheets } from '../text/source.js';
import type { Worksheet } from '../text/workbook.js';

const ROWS_TRIED = 2000;

/** A week with a mistyped score is still a week. */
const FEWEST_GAMES_TO_AN_ERROR = 5;

/** Whether asking for this sheet would give games, and hardly an error. */
function holdsResults(sheet: Worksheet, { scoring, options }: Reading): boolean {
  const contents = sheet.read(ROWS_TRIED);
  if (isFault(contents)) return false;
  const register = new Register();
  const problems = new Problems();
  const partial = options.partial || contents.text.split('\n').length > ROWS_TRIED;
  const ofSheet = { ...options, partial, headerRow: undefined };
  const file = new OpenFile(sheet.name, scoring, ofSheet, register, problems);
  readSheet({ ...contents, name: sheet.name, options: ofSheet, otherSheets: [] }, file, []);
  const games = sum(register.players.map((player) => player.games.length));
  return games > 0 && games >= FEWEST_GAMES_TO_AN_ERROR * problems.counts.error;
}

export function otherSheets({ sheet = '', otherSheets, layout }: ReadFile, reading: Reading): Fault[] {
  if (!layout) return [];
  const choices = [{ name: sheet }];
  for (const other of otherSheets)
    if (choices.length < MOST_SHEETS_LISTED && holdsResults(other, reading)) choices.push(other);
  const message = `only the sheet ${quote(sheet)} is read, but another holds results too`;
  return choices.length > 1 ? [{ code: 'other-sheet', message, suggestions: toReadSheets(choices) }] : [];
}

export function copiedFile(file: ReadFile, { files }: Reading): Fault[] {
  const original = files.find(({ text }) => text === file.text);
  if (!original || original === file || file.text.trim() === '') return [];
  const what = original.name === file.name ? 'is given twice' : `is the same as ${original.name}`;
  const hint =
    'Give it once. If the same games were bowled twice, add a line such as "# second night" to a copy.';
  return [
    {
      code: 'repeated-results',
      topic: 'fileTwice',
      message: `this file ${what}, and both are counted`,
      hint,
    },
  ];
}

export function* secondSpellings({ respellings, files }: Reading): Generator<Fault> {
  const hint = 'If they are two bowlers, give them different names.';
  for (const { name, player, file, line } of respellings) {
    const message = `${quote(name)} is read as ${quote(player.name)}`;
    if (plainForm(player.name) === plainForm(name)) continue;
    const column = wholeNameColumnOf(files.find((each) => each.name === file)?.layout);
    const suggestions = settingCells(`Write ${player.name}`, [{ file, line, column }], player.name);
    yield { code: 'name-case', file, line, message, hint, suggestions };
  }
}

/** One file may have "Lee, Pat" where another has "Pat Lee". */
export function* surnamesFirst({ players, files }: Reading): Generator<Fault> {
  const withCommas = players.filter(({ name }) => name.includes(','));
  const byKey = new Map(withCommas.length > 0 ? players.map((player) => [nameKey(player.name), player]) : []);
  for (const player of withCommas) {
    const other = byKey.get(nameKey(player.name.split(/ *, */).reverse().join(' ')));
    if (!other) continue;
    const cells = playedBy(player).map(({ file, line }) => {
      return { file, line, column: wholeNameColumnOf(files.find(({ name }) => name === file)?.layout) };
    });
    yield {
      code: 'doubtful-entry',
      file: player.file,
      line: player.line,
      cause: 'surnames first',
      message: `${quote(player.name)} and ${quote(other.name)} are read as two bowlers`,
      hint: 'If they are one, write the name in one way. If they are two, add an initial to one of them.',
      suggestions: settingCells('Put the first name first', cells, other.name),
    };
  }
}

export function* errorValuesForNames({ players }: Reading): Generator<Fault> {
  for (const player of players.filter(({ name }) => name.startsWith('#'))) {
    const slip = spreadsheetSlip(player.name);
    const rows = playedBy(player).filter(({ line }, at, all) => line !== all[at - 1]?.line);
    if (slip) for (const { file, line } of rows) yield { code: 'bad-name', file, line, ...slip };
  }
}

/** In a night that is still going on, a mistyped name looks just like a late arrival. */
export function lateOrMistyped({ name, log }: ReadFile, { players, options, isWhole }: Reading): Fault[] {
  if (!log || !options.partial) return [];
  const whole = players.filter(isWhole);
  return findStrays(name, log, whole, whole).map(({ fault }) => ({ ...fault, severity: 'warning' }));
}

/** A place past the last heading is a column only if some row reaches it. */
function hasColumn(file: ReadFile, name: string): boolean {
  const { columns = [], width = 0, separator = '\t' } = file.layout?.header ?? {};
  const isThere = (at: number) =>
    at < width ||
    columns[at]?.role === 'ignored' ||
    sampleOf(file).some((row) => cellsIfAny(row, separator)[at]);
  return columns.some(({ heading }, at) => namesColumn(name, heading, at) && isThere(at));
}

const unused = (file: ReadFile, topic: Topic, message: string): Fault => ({
  code: 'unused-option',
  file: file.name,
  topic,
  message,
  hint: 'Correct the option, or leave it out.',
});

/** An option that changed nothing in any of its files was probably mistyped. */
export function* unusedOptions({ files, players, options, isWhole }: Reading): Generator<Fault> {
  if (options.mayBeBlank || players.length === 0 || !players.every(isWhole)) return;
  const named = files.flatMap((file) =>
    Object.keys(file.options.columns ?? {}).map((name) => ({ file, name })),
  );
  for (const [name, own] of groupBy(named, (each) => each.name))
    if (!own.some(({ file }) => hasColumn(file, name)))
      yield unused(own[0].file, 'unusedColumn', `no column is headed ${quote(name)}`);
  for (const [player, [file]] of groupBy(files, (each) => each.options.player))
    if (player !== undefined && !players.some(({ name }) => nameKey(name) === nameKey(player)))
      yield unused(file, 'unusedPlayer', `the file names its own players, so ${quote(player)} is not used`);
}

export function* gameCounts({ players, options: { games: wanted }, isWhole }: Reading): Generator<Fault> {
  const hint = 'Look for a missing or doubled game, or for a name spelt in two ways.';
  for (const player of players) {
    const { games, name } = player;
    if (wanted === undefined || games.length === wanted || !isWhole(player)) continue;
    const { file, line } = games[wanted] ?? games.at(-1) ?? player;
    const message = `${count(games.length, 'game')}, but every player must have ${wanted}`;
    yield { code: 'game-count', file, line, player: name, message, hint };
  }
}
