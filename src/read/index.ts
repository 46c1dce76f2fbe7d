// Result files to players and their games. `readFile` has the steps in order.
import { type Fault, isFault } from '../errors.js';
import type { Problems } from '../problems.js';
import { checkScoring } from '../scoring/game.js';
import type { Scoring } from '../scoring/rack.js';
import { checkGameCount } from './game-count.js';
import { decideLayout } from './layout/decide.js';
import { isRowOfTotals, repeatsHeader, resultLineOf } from './layout/result-line.js';
import { MAX_INPUT_BYTES, TOO_MANY, tooLarge } from './limits.js';
import { ballReader } from './lines/balls.js';
import { gameReader } from './lines/games.js';
import { totalsReader } from './lines/totals.js';
import { type OpenFile, reject, warn } from './open-file.js';
import type { Player } from './players.js';
import { Register } from './register.js';
import { rowsOf } from './text/rows.js';
import { type Source, textOf } from './text/source.js';

export interface ReadOptions {
  readonly scoring?: Scoring;
  /** Unfinished games are fine. */
  readonly partial?: boolean;
  /** Every player must have exactly this many games. */
  readonly games?: number;
  /** For bytes with no byte-order mark. */
  readonly encoding?: string;
}

const READERS = { ball: ballReader, game: gameReader, totals: totalsReader };

const EMPTY: Fault = {
  code: 'empty-file',
  message: 'the file holds no results',
  hint: 'Check that it is the right file, and that it was saved.',
};

const skipped = (what: string): Fault => ({
  code: 'skipped-line',
  message: `skipped this line as ${what}`,
  hint: 'Start it with "# " if that is right.',
});

/** Faults on its lines go to the file's problems. One that ends the reading is returned. */
async function readFile(source: Source, file: OpenFile, encoding?: string): Promise<Fault | undefined> {
  // 1. Bytes become text.
  const text = await textOf(source, encoding);
  if (isFault(text)) return text;
  file.problems.open(file.name, text);

  // 2. The first lines show the separator and the layout.
  const layout = decideLayout(text, file.partial);
  if (isFault(layout)) return layout;
  for (const line of layout.doubtfulTitles) warn(file, skipped('a title'), line);

  // 3. Each row is a name and its results, which the layout's reader validates.
  const reader = READERS[layout.kind](file, layout, text);
  let empty = true;
  for (const { cells, line } of rowsOf(text, layout.separator, file.progress, reader.shortcut)) {
    if (line <= layout.top || (!isFault(cells) && repeatsHeader(cells, layout))) continue;
    empty = false;
    const result = isFault(cells) ? cells : resultLineOf(cells, layout);
    if (isFault(result)) {
      reject(file, result, line);
      reader.lose?.(line);
    } else if (isRowOfTotals(result, layout)) warn(file, skipped('a row of totals'), line);
    else reader.read(result, line);
    if (file.register.overflows) return TOO_MANY;
  }

  // 4. The rules make games of the balls, or say why they cannot.
  reader.finish?.();
  return empty ? EMPTY : undefined;
}

/** The players in order of first appearance, or the first error. `problems` gets every error and warning. */
export async function readPlayers(
  sources: readonly Source[],
  options: ReadOptions,
  problems: Problems,
  onProgress?: (file: string, line: number) => void,
): Promise<Player[] | Fault> {
  const register = new Register(problems);
  const run = {
    scoring: checkScoring(options.scoring),
    partial: options.partial ?? false,
    register,
    problems,
  };
  let size = 0;
  for (const source of sources) {
    const { name } = source;
    const file = { ...run, name, progress: (line: number) => onProgress?.(name, line) };
    size += source.content.length;
    const fault =
      size > MAX_INPUT_BYTES ? tooLarge('the input') : await readFile(source, file, options.encoding);
    if (fault) problems.error({ file: name, ...fault });
    if (size > MAX_INPUT_BYTES || register.overflows) return problems.unlessFailed([]);
  }
  const anyGame = register.players.some((player) => player.games.length > 0);
  if (!anyGame && problems.counts.error === 0) problems.error({ file: sources[0]?.name, ...EMPTY });
  if (options.games !== undefined) checkGameCount(register, options.games, problems);
  return problems.unlessFailed(register.players);
}
