// Result files to players and their games: pick a reader for each file, read it, and run the checks.
import { isFault } from '../errors.js';
import type { Problems } from '../problems.js';
import { checkScoring } from '../scoring/game.js';
import type { Scoring } from '../scoring/rack.js';
import { namesIn } from '../text.js';
import { columnOf } from './cells.js';
import { type Checks, DEFAULT_CHECKS } from './checks/index.js';
import type { Layout } from './layout/index.js';
import { EMPTY, MAX_INPUT_BYTES, TOO_MANY, tooLarge } from './limits.js';
import { OpenFile, Register } from './open-file.js';
import { readOptionsSchema, type RunOptions, wrongIn } from './options.js';
import type { ReadFile, Reading } from './reading.js';
import { agreedScoring, suggestOtherScoring } from './scoring-system.js';
import { splitDaysIntoSessions } from './sessions.js';
import { shareTeams } from './shared-teams.js';
import { readSheet } from './sheet.js';
import { makeEachFileASquad } from './squads.js';
import { type Sheet, sheetOf, type Source, withOtherSheets } from './text/source.js';

interface CheckedOptions extends RunOptions {
  /** In place of the usual ones. */
  readonly checks?: Checks;
}

async function sheetsOf(sources: readonly Source[], options: RunOptions, problems: Problems) {
  const sheets: Sheet[] = [];
  let size = 0;
  for (const source of sources) {
    size += source.content.length;
    const read = size > MAX_INPUT_BYTES ? tooLarge('the input') : await sheetOf(source, options);
    problems.open(source.name, isFault(read) ? '' : read.text);
    if (isFault(read)) problems.report({ ...read, file: source.name });
    else sheets.push(read);
    if (size > MAX_INPUT_BYTES) return [];
  }
  return sheets;
}

function readFiles(sheets: readonly Sheet[], scoring: Scoring, options: CheckedOptions, problems: Problems) {
  const { ofRows } = options.checks ?? DEFAULT_CHECKS;
  const register = new Register();
  const files: ReadFile[] = [];
  for (const source of sheets) {
    const { name } = source;
    const file = new OpenFile(name, scoring, { ...options, ...source.options }, register, problems);
    const contents = readSheet(source, file, ofRows);
    file.close();
    if (register.overflows) {
      problems.report({ ...TOO_MANY, file: name });
      return { players: [], respellings: [], files: [] };
    }
    files.push(isFault(contents) ? source : { ...source, ...contents });
    if (isFault(contents) && !(options.mayBeBlank && contents === EMPTY))
      problems.report({ ...withOtherSheets(contents, source), file: name });
  }
  const records = files.flatMap((file) => file.records ?? []);
  if (options.squadPerFile) makeEachFileASquad(files, register.players);
  splitDaysIntoSessions(register.players, records);
  // In a league, a bowler with no team has the roster's.
  if (!options.isOnRoster) shareTeams(files);
  return { players: register.players, respellings: register.respellings, files };
}

function readAndCheck(
  sheets: Sheet[],
  scoring: Scoring,
  options: CheckedOptions,
  problems: Problems,
): Reading {
  const errorsBefore = problems.counts.error;
  const read = readFiles(sheets, scoring, options, problems);
  // An error that names no player, or that is too far down the list to be kept, may be anybody's.
  const blamed = problems.errorsIn(namesIn(sheets)).flatMap(({ player }) => player ?? []);
  const allAreNamed = blamed.length === problems.counts.error - errorsBefore;
  const isWhole: Reading['isWhole'] = ({ name }) => allAreNamed && !blamed.includes(name);
  const reading = { ...read, scoring, options, isWhole };
  const layouts = new Map<string | undefined, Layout | undefined>(
    read.files.map(({ name, layout }) => [name, layout]),
  );
  for (const check of (options.checks ?? DEFAULT_CHECKS).ofReading) {
    for (const fault of check(reading)) {
      const layout = layouts.get(fault.file);
      problems.report({ ...fault, column: layout && columnOf(fault, layout) });
    }
  }
  return reading;
}

function refuseUnknownLayouts({ files }: Reading, problems: Problems): void {
  for (const file of files) {
    if (!file.doubtAboutLayout) continue;
    problems.takeBack(file.name);
    problems.report({ ...withOtherSheets(file.doubtAboutLayout, file), file: file.name });
  }
}

/** Whatever could be read. `problems` gets every error and warning. */
export async function readAll(sources: readonly Source[], options: CheckedOptions, problems: Problems) {
  const wrong = wrongIn(readOptionsSchema, options);
  if (wrong) throw new RangeError(wrong);
  const asked = options.scoring === undefined ? undefined : checkScoring(options.scoring);
  const errorsBefore = problems.counts.error;

  const sheets = await sheetsOf(sources, options, problems);
  const scoring = agreedScoring(sheets, asked, problems) ?? options.usualScoring ?? 'traditional';
  if (isFault(scoring)) {
    problems.report(scoring);
    return readAndCheck([], 'traditional', {}, problems);
  }
  const reading = readAndCheck(sheets, scoring, options, problems);
  if (problems.counts.error > errorsBefore) {
    const readAs = (other: Scoring, trial: Problems) => readAndCheck(sheets, other, options, trial);
    if (!suggestOtherScoring(reading, problems, readAs)) refuseUnknownLayouts(reading, problems);
  } else if (!options.mayBeBlank && reading.players.every(({ games }) => games.length === 0))
    problems.report({ ...EMPTY, file: sheets[0]?.name });
  return reading;
}
