// Result files to players and their games. `readPlayers` has the steps of a run, and file.ts those of a file.
import { breaksRule, type Fault, isFault } from '../errors.js';
import { sum } from '../numbers.js';
import { Problems } from '../problems.js';
import { checkScoring } from '../scoring/game.js';
import { type Scoring, SCORING_SYSTEMS } from '../scoring/rack.js';
import { count } from '../text.js';
import { EMPTY, readFile } from './file.js';
import { checkGameCount } from './game-count.js';
import type { Layout } from './layout/layout.js';
import { MAX_INPUT_BYTES, MEBIBYTE, tooLarge } from './limits.js';
import { type ReadOptions, unusedOptions, wrongOption } from './options.js';
import type { Player } from './players.js';
import { Register } from './register.js';
import { agreedScoring } from './stated-scoring.js';
import { type Source, type SourceText, textOf } from './text/source.js';

export interface Results {
  /** In order of first appearance. */
  readonly players: Player[];
  readonly scoring: Scoring;
}

/** For callers within tenpin. */
interface RunOptions extends ReadOptions {
  /** For files that state no system, where none is asked for. */
  readonly usualScoring?: Scoring;
  /** It may be a form that is not yet filled in, of which the options may say too much. */
  readonly mayBeBlank?: boolean;
  readonly onProgress?: (file: string, line: number) => void;
  /** Told how each file was read. */
  readonly onExplain?: (file: string, notes: readonly string[]) => void;
}

type NamedText = SourceText & { readonly name: string };

async function textsOf(
  sources: readonly Source[],
  options: ReadOptions,
  problems: Problems,
): Promise<NamedText[]> {
  const texts: NamedText[] = [];
  let size = 0;
  for (const source of sources) {
    const { name } = source;
    size += source.content.length;
    const read = size > MAX_INPUT_BYTES ? tooLarge('the input') : await textOf(source, options);
    problems.open(name, isFault(read) ? '' : read.text);
    if (isFault(read)) problems.report({ file: name, ...read });
    else texts.push({ ...read, name });
    if (size > MAX_INPUT_BYTES) return [];
  }
  return texts;
}

function reportCopies(texts: readonly NamedText[], problems: Problems): void {
  for (const [index, { name, text }] of texts.entries()) {
    const original = texts.slice(0, index).find((other) => other.text === text);
    if (!original || text.trim() === '') continue;
    const what = original.name === name ? 'is given twice' : `is the same as ${original.name}`;
    const hint =
      'Give it once. If the same games were bowled twice, add a line such as "# second night" to a copy.';
    problems.report({
      code: 'repeated-results',
      file: name,
      message: `this file ${what}, and both are counted`,
      hint,
    });
  }
}

function readTexts(
  texts: readonly NamedText[],
  scoring: Scoring,
  options: RunOptions,
  problems: Problems,
): Player[] {
  const { partial = false, onProgress, onExplain, mayBeBlank } = options;
  const register = new Register(problems);
  const layouts: Layout[] = [];
  for (const text of texts) {
    const { name } = text;
    const notes = onExplain && [`scoring: ${scoring}`];
    const progress = (line: number) => onProgress?.(name, line);
    const layout = readFile(text, { name, scoring, partial, register, problems, notes, progress }, options);
    if (!isFault(layout)) layouts.push(layout);
    else if (!(mayBeBlank && layout.code === EMPTY.code)) problems.report({ file: name, ...layout });
    if (notes) onExplain(name, [...notes, foundIn(name, register.players)]);
    if (register.overflows) return [];
  }
  const { players } = register;
  const file = texts[0]?.name;
  if (!mayBeBlank && problems.counts.error === 0) {
    if (players.every(({ games }) => games.length === 0)) problems.report({ file, ...EMPTY });
    for (const fault of unusedOptions(options, layouts, players)) problems.report({ file, ...fault });
  }
  if (options.games !== undefined) checkGameCount(register, options.games, problems);
  return players;
}

function foundIn(file: string, players: readonly Player[]): string {
  const games = players.map((player) => player.games.filter((game) => game.file === file).length);
  const marked = sum(
    players.map((player) => player.marked?.filter((score) => score.file === file).length ?? 0),
  );
  const found = `found: ${count(games.filter(Boolean).length, 'player')}, ${count(sum(games), 'game')}`;
  return marked > 0 ? `${found}, and ${count(marked, 'marked score')} for a team only` : found;
}

/** Another system under which refused files would be legal. Large ones are not worth reading again. */
function legalSystem(texts: readonly NamedText[], tried: Scoring, options: RunOptions): Scoring | undefined {
  if (sum(texts.map(({ text }) => text.length)) > MEBIBYTE / 8) return undefined;
  return SCORING_SYSTEMS.filter((scoring) => scoring !== tried).find((scoring) => {
    const problems = new Problems();
    readTexts(texts, scoring, { ...options, onExplain: undefined, onProgress: undefined }, problems);
    return problems.counts.error === 0;
  });
}

/** Whatever could be read. `problems` gets every error and warning. */
export async function readAll(
  sources: readonly Source[],
  options: RunOptions,
  problems: Problems,
): Promise<Results> {
  const wrong = wrongOption(options);
  if (wrong) throw new RangeError(wrong);
  const asked = options.scoring === undefined ? undefined : checkScoring(options.scoring);

  const texts = await textsOf(sources, options, problems);
  reportCopies(texts, problems);
  const scoring = agreedScoring(texts, asked, problems) ?? options.usualScoring ?? 'traditional';
  if (isFault(scoring)) {
    problems.report(scoring);
    return { players: [], scoring: 'traditional' };
  }
  const errorsBefore = problems.counts.error;
  const players = readTexts(texts, scoring, options, problems);

  const errors = errorsBefore === 0 ? problems.shown().filter(({ severity }) => severity === 'error') : [];
  const legal = errors.length > 0 && errors.every(breaksRule) && legalSystem(texts, scoring, options);
  if (legal)
    problems.advise(
      `The file is legal as ${legal}. If it was bowled so, add --scoring ${legal}, or the line "# scoring: ${legal}".`,
    );
  return { players, scoring };
}

/** The results, or the first error. */
export const readPlayers = async (
  sources: readonly Source[],
  options: RunOptions,
  problems: Problems,
): Promise<Results | Fault> => problems.unlessFailed(await readAll(sources, options, problems));
