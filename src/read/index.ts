// Result files to players and their games: pick a reader for each file, read it, and run the checks.
import { type Fault, isFault } from '../errors.js';
import type { Problems } from '../problems.js';
import { checkScoring } from '../scoring/game.js';
import type { Scoring } from '../scoring/rack.js';
import { isPlainBallFile, readBallLines } from './ball-lines.js';
import { type Check, CHECKS } from './checks/index.js';
import { suggestOtherScoring } from './diagnose/scoring.js';
import { withOtherSheets } from './diagnose/sheets.js';
import { HUGE_FILE_LENGTH, readHugeBallFile } from './huge-files.js';
import { EMPTY, MAX_INPUT_BYTES, TOO_MANY, tooLarge } from './limits.js';
import type { OpenFile } from './open-file.js';
import { type RunOptions, wrongOption } from './options.js';
import type { Contents, ReadFile, Reading } from './reading.js';
import { Register } from './register.js';
import { agreedScoring } from './stated-scoring.js';
import { readTable } from './table/index.js';
import { type Source, type SourceText, sourceTextOf } from './text/source.js';

/** `checks` stands in for the usual list. */
type OptionsWithChecks = RunOptions & { readonly checks?: readonly Check[] };

async function textsOf(sources: readonly Source[], options: OptionsWithChecks, problems: Problems) {
  const texts: SourceText[] = [];
  let size = 0;
  for (const source of sources) {
    size += source.content.length;
    const read = size > MAX_INPUT_BYTES ? tooLarge('the input') : await sourceTextOf(source, options);
    problems.open(source.name, isFault(read) ? '' : read.text);
    if (isFault(read)) problems.report({ ...read, file: source.name });
    else texts.push(read);
    if (size > MAX_INPUT_BYTES) return [];
  }
  return texts;
}

/** Faults on its lines go to the file's problems. One that ends the reading is returned. */
function readFile(source: SourceText, file: OpenFile, options: OptionsWithChecks): Contents | Fault {
  const { text } = source;
  if (options.player !== undefined) return readTable(source, file, options);
  if (text.length > HUGE_FILE_LENGTH) return readHugeBallFile(text, file) ?? readTable(source, file, options);
  return isPlainBallFile(text) ? { log: readBallLines(text, file) } : readTable(source, file, options);
}

function readFiles(
  texts: readonly SourceText[],
  scoring: Scoring,
  options: OptionsWithChecks,
  problems: Problems,
) {
  const { partial = false, onProgress, mayBeBlank } = options;
  const register = new Register();
  const files: ReadFile[] = [];
  for (const source of texts) {
    const { name } = source;
    const progress = (line: number) => onProgress?.(name, line);
    const contents = readFile(source, { name, scoring, partial, register, problems, progress }, options);
    if (register.overflows) {
      problems.report({ ...TOO_MANY, file: name });
      return { players: [], respellings: [], files: [] };
    }
    files.push(isFault(contents) ? source : { ...source, ...contents });
    if (isFault(contents) && !(mayBeBlank && contents === EMPTY))
      problems.report({ ...withOtherSheets(contents, source), file: name });
  }
  return { players: register.players, respellings: [...register.respellings.values()], files };
}

function readAndCheck(
  texts: readonly SourceText[],
  scoring: Scoring,
  options: OptionsWithChecks,
  problems: Problems,
): Reading {
  const errorsBefore = problems.counts.error;
  const read = readFiles(texts, scoring, options, problems);
  // An error that names no player, or that is too far down the list to be kept, may be anybody's.
  const blamed = problems.errorsIn(texts.map(({ name }) => name)).flatMap(({ player }) => player ?? []);
  const allAreNamed = blamed.length === problems.counts.error - errorsBefore;
  const isWhole: Reading['isWhole'] = ({ name }) => allAreNamed && !blamed.includes(name);
  const reading = { ...read, scoring, options, isWhole };
  for (const check of options.checks ?? CHECKS) for (const fault of check(reading)) problems.report(fault);
  return reading;
}

/** Whatever could be read. `problems` gets every error and warning. */
export async function readAll(
  sources: readonly Source[],
  options: OptionsWithChecks,
  problems: Problems,
): Promise<Reading> {
  const wrong = wrongOption(options);
  if (wrong) throw new RangeError(wrong);
  const asked = options.scoring === undefined ? undefined : checkScoring(options.scoring);
  const errorsBefore = problems.counts.error;

  const texts = await textsOf(sources, options, problems);
  const scoring = agreedScoring(texts, asked, problems) ?? options.usualScoring ?? 'traditional';
  if (isFault(scoring)) {
    problems.report(scoring);
    return readAndCheck([], 'traditional', { checks: [] }, problems);
  }
  const reading = readAndCheck(texts, scoring, options, problems);
  if (problems.counts.error > errorsBefore)
    suggestOtherScoring(reading, problems, (other, trial) => readAndCheck(texts, other, options, trial));
  else if (!options.mayBeBlank && reading.players.every(({ games }) => games.length === 0))
    problems.report({ ...EMPTY, file: texts[0]?.name });
  return reading;
}
