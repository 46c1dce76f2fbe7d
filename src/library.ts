// Reading and rendering for programs: plain data in and out.
import { isFault, type Problem, toError } from './errors.js';
import { Problems } from './problems.js';
import { readAll } from './read/index.js';
import type { ReadOptions } from './read/options.js';
import type { Source } from './read/text/source.js';
import { plainGames, scoreboardReport } from './report/scoreboard.js';
import { type ScoredPlayer, seriesOf } from './scoring/frames.js';
import type { Scoring } from './scoring/rack.js';
import { type BytesFormatName, FORMAT_NAMES, type FormatName, FORMATS, suitFormat } from './write/formats.js';
import { type Paper, PAPERS } from './write/writer.js';

export interface Scoreboard {
  readonly scoring: Scoring;
  readonly players: readonly (ScoredPlayer & { readonly series: number })[];
  readonly warnings: readonly Problem[];
}

interface RenderOptions {
  readonly title?: string;
  readonly stats?: boolean;
  readonly rank?: boolean;
  readonly paper?: Paper;
  /** Told of what a format cannot show, such as a character that no font has. */
  readonly onWarning?: (message: string) => void;
}

type Content = string | ArrayBufferLike | ArrayBufferView;

interface NamedContent {
  /** Names the file in messages. */
  readonly name: string;
  readonly content: Content;
}

function contentOf(content: Content): Source['content'] {
  if (typeof content === 'string') return content;
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  // Programs in plain JavaScript can pass anything.
  if (typeof content?.byteLength === 'number') return new Uint8Array(content);
  throw new TypeError('results must be text, bytes, { name, content }, or a list of { name, content }');
}

function sourcesOf(input: Content | NamedContent | Iterable<NamedContent>): Source[] {
  if (typeof input !== 'object' || input === null || 'byteLength' in input)
    return [{ name: 'input', content: contentOf(input) }];
  const files = Symbol.iterator in input ? [...input] : [input];
  return files.map(({ name, content }) => ({ name, content: contentOf(content) }));
}

/** Reads one result file, or several that add up to one series. Rejects with the first error, which lists all. */
export async function readResults(
  input: Content | NamedContent | readonly NamedContent[],
  options: ReadOptions & { readonly strict?: boolean } = {},
): Promise<Scoreboard> {
  const problems = new Problems(options.strict);
  const results = problems.unlessFailed(await readAll(sourcesOf(input), options, problems));
  if (isFault(results)) throw toError(results, problems.shown());
  return {
    scoring: results.scoring,
    players: results.players
      .filter(({ games }) => games.length > 0)
      .map(({ name, games }) => ({ name, series: seriesOf(games), games: [...plainGames(games)] })),
    warnings: problems.shown(),
  };
}

/** Gives bytes for PDF and XLSX, and text for the other formats. */
export function render(
  board: Scoreboard,
  format: BytesFormatName,
  options?: RenderOptions,
): Promise<Uint8Array>;
export function render(
  board: Scoreboard,
  format: Exclude<FormatName, BytesFormatName>,
  options?: RenderOptions,
): Promise<string>;
export function render(
  board: Scoreboard,
  format: FormatName,
  options?: RenderOptions,
): Promise<string | Uint8Array>;
export async function render(
  board: Scoreboard,
  format: FormatName,
  options: RenderOptions = {},
): Promise<string | Uint8Array> {
  const {
    title,
    stats,
    paper = 'letter',
    onWarning: warn = (message) =>
      typeof process === 'object' ? process.emitWarning(message) : console.warn(message),
  } = options;
  if (!FORMAT_NAMES.includes(format))
    throw new RangeError(`format must be one of ${FORMAT_NAMES.join(', ')}`);
  if (!PAPERS.includes(paper)) throw new RangeError(`paper must be one of ${PAPERS.join(', ')}`);
  const { load, output } = FORMATS[format];
  const report = scoreboardReport(board.players, {
    scoring: board.scoring,
    title,
    rank: options.rank,
    ...suitFormat(format, stats, warn),
  });
  const chunks = [...(await (await load()).write(report, { paper, warn }))];
  return output === 'text'
    ? chunks.join('')
    : Buffer.concat(chunks.filter((chunk) => typeof chunk !== 'string'));
}
