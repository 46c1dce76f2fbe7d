// The jobs for tables of scores.
import { correctedTable } from '../../../app/editor/corrected.js';
import { sourcesAfter } from '../../../app/editor/fixes.js';
import { type Shell, written } from '../../../app/outcome.js';
import { pageProblemsOf } from '../../../app/editor/page-problems.js';
import { gamesOf, score, scoreboard, type ScoreboardRequest, type ScoreRequest } from '../../../app/score.js';
import { tableViewOf } from '../../../app/editor/table-view.js';
import { UsageError } from '../../../errors.js';
import { range } from '../../../lists.js';
import { readOptionsSchema, wrongIn } from '../../../read/options.js';
import type { Source } from '../../../read/text/source.js';
import { type Edit, optionsAfter } from '../../../remedies.js';
import { blankReport } from '../../../report/grid.js';
import { contestSchema } from '../../../scoreboard/options.js';
import type { FormatName } from '../../../write/formats.js';
import { type Chunks, joinBytes } from '../../../write/writer.js';

export interface Tables {
  readonly sources: readonly Source[];
  readonly options: ScoreRequest & Omit<ScoreboardRequest, 'format'>;
}

/** A longer sheet would keep the page busy after each change. */
const LONGEST_PREVIEW = 600_000;

function previewOf(chunks: Chunks) {
  let html = '';
  for (const chunk of chunks) {
    if (html.length > LONGEST_PREVIEW) return { html, isCut: true };
    html += String(chunk);
  }
  return { html, isCut: false };
}

function scored({ sources, options }: Tables, shell: Shell) {
  const wrong = wrongIn(readOptionsSchema, options) ?? wrongIn(contestSchema, options);
  if (wrong) throw new UsageError(wrong);
  return score(sources, options, shell.onProgress);
}

export async function viewTables(tables: Tables, shell: Shell) {
  const { sources, options } = tables;
  const { findings, reading, results } = await scored(tables, shell);
  const problems = pageProblemsOf(findings, 'scoring');
  const troubled = new Set(problems.map(({ line }) => line));
  const readFileOf = (source: Source) => reading.files.find(({ name }) => name === source.name);
  return {
    problems,
    unlisted: findings.unlisted,
    tables: await Promise.all(
      sources.map((source) => tableViewOf(source, options, readFileOf(source), troubled)),
    ),
    found: results && { players: results.entrants.length, games: gamesOf(results.entrants) },
    preview: results && previewOf(await scoreboard(results, { ...options, format: 'html' }, shell)),
  };
}

/** The cells alone, of a file that is not scored. */
export const cellsOfFile = (source: Source) => tableViewOf(source, {}, undefined, new Set());

export async function sheetOfTables(request: Tables & { readonly format: FormatName }, shell: Shell) {
  const { results } = await scored(request, shell);
  if (!results) throw new UsageError('there is no sheet until the errors are put right');
  return joinBytes(await scoreboard(results, { ...request.options, format: request.format }, shell));
}

export const editTables = async ({
  sources,
  options,
  edits,
}: Tables & { readonly edits: readonly Edit[] }): Promise<Tables> => ({
  sources: await sourcesAfter(edits, sources, options),
  options: optionsAfter(edits, options),
});

export const correctTables = ({ sources, options }: Tables) =>
  Promise.all(
    sources.map(async (source) => ({ name: source.name, content: await correctedTable(source, options) })),
  );

interface BlankRequest extends Pick<Tables['options'], 'paper' | 'scoring'> {
  readonly players: number;
  readonly games: number;
}

export async function blankSheets(
  { players, games, paper, scoring = 'traditional' }: BlankRequest,
  shell: Shell,
) {
  const report = blankReport(
    range(players).map(() => ''),
    games,
    scoring,
  );
  return joinBytes(await written(report, { format: 'pdf', paper }, shell));
}
