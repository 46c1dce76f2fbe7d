// Result files to their scores, and those to a sheet.
import type { Fault } from '../errors.js';
import { sum } from '../lists.js';
import { type Findings, Problems } from '../problems.js';
import { explain } from '../read/explain.js';
import { readAll } from '../read/index.js';
import type { ReadOptions, RunOptions } from '../read/options.js';
import type { Reading } from '../read/reading.js';
import type { Source } from '../read/text/source.js';
import { scoreboardReport } from '../report/scoreboard/index.js';
import { checksFor, type Results, resultsOf } from '../scoreboard/index.js';
import type { ContestOptions } from '../scoreboard/options.js';
import type { ScoredPlayer } from '../scoring/frames.js';
import { FORMATS, suitFormat } from '../write/formats.js';
import type { Chunks } from '../write/writer.js';
import { type SheetRequest, type Shell, written } from './outcome.js';

export interface ScoreRequest extends ReadOptions, ContestOptions {
  /** A warning counts as an error. */
  readonly strict?: boolean;
  /** What the shell has itself found wrong with the request. */
  readonly noticed?: readonly Fault[];
}

export interface Scored {
  readonly findings: Findings;
  /** How the files were read, as far as they could be. */
  readonly reading: Reading;
  /** None if there is an error. */
  readonly results?: Results;
}

async function read(sources: readonly Source[], request: ScoreRequest, onProgress: Shell['onProgress']) {
  const problems = new Problems(request.strict);
  for (const fault of request.noticed ?? []) problems.report(fault);
  const onLine: RunOptions['onProgress'] = (file, line) =>
    onProgress?.(() => `Reading ${file}, line ${line}`);
  const reading = await readAll(
    sources,
    { ...request, checks: checksFor(request), onProgress: onLine },
    problems,
  );
  return { reading, problems };
}

export async function score(
  sources: readonly Source[],
  request: ScoreRequest,
  onProgress?: Shell['onProgress'],
): Promise<Scored> {
  const { reading, problems } = await read(sources, request, onProgress);
  const results = resultsOf(reading, request, problems);
  return { findings: problems.findings(), reading, results };
}

export const gamesOf = (players: readonly ScoredPlayer[]): number =>
  sum(players.map(({ games }) => games.length));

/** Only the problems, and if asked how each file was read. */
export async function check(
  sources: readonly Source[],
  request: ScoreRequest & { readonly explain?: boolean },
  onProgress?: Shell['onProgress'],
) {
  const { reading, problems } = await read(sources, request, onProgress);
  const { files, players } = reading;
  const explained = request.explain
    ? files.map((file) => ({ file: file.name, notes: explain(file, reading) }))
    : undefined;
  return { findings: problems.findings(), players: players.length, games: gamesOf(players), explained };
}

export interface ScoreboardRequest extends SheetRequest, ContestOptions {
  readonly stats?: boolean;
  readonly wall?: boolean;
}

const GAMES_THAT_TAKE_LONG = 10_000;
const GAMES_BETWEEN_PROGRESS = 64;

function progressOf({ entrants }: Results, { format }: SheetRequest, { onProgress }: Shell): () => void {
  const games = gamesOf(entrants);
  // A workbook is packed in one long step after its last game, in which nothing can be shown.
  const isSurelyLong = games > GAMES_THAT_TAKE_LONG && FORMATS[format].output === 'bytes';
  let drawn = 0;
  const describe = () =>
    `Writing ${format}: game ${((drawn - 1) % games) + 1} of ${games}${drawn > games ? ', second pass' : ''}`;
  return () => {
    drawn++;
    if (drawn % GAMES_BETWEEN_PROGRESS === 0) onProgress?.(describe, isSurelyLong);
  };
}

export function scoreboard(results: Results, request: ScoreboardRequest, shell: Shell): Promise<Chunks> {
  const suited = suitFormat(request.format, request.stats, shell.warn);
  const report = scoreboardReport(results, {
    ...request,
    ...suited,
    onGame: progressOf(results, request, shell),
  });
  return written(report, request, shell);
}
