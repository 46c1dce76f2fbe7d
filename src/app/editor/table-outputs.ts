// What is shown of tables, and the sheets and files that they give.
import { UsageError } from '../../errors.js';
import { range } from '../../lists.js';
import { readOptionsSchema, wrongIn } from '../../read/options.js';
import { blankReport } from '../../report/grid.js';
import { hasPicture, pictureReport } from '../../report/scoreboard/picture.js';
import { boardOf } from '../../scoreboard/index.js';
import { contestSchema, isPercent, PERCENTS, rankingOf } from '../../scoreboard/options.js';
import { lastTeamOf } from '../../scoreboard/scores.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import type { FormatName } from '../../write/formats.js';
import { type Chunks, joinBytes } from '../../write/writer.js';
import { type Shell, written } from '../outcome.js';
import { gamesOf, score, scoreboard } from '../score.js';
import { OF_A_TABLE, OF_THE_RULES } from './controls.js';
import { correctedTable } from './corrected.js';
import { withCorrections } from './corrections.js';
import { gapsIn } from './gaps.js';
import { pageProblemsOf } from './page-problems.js';
import { tableViewOf } from './table-view.js';
import { sourcesOf, withNothingShared } from './tables.js';
import type { TableOptions, TableWork } from './work.js';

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

async function scored(work: TableWork, shell: Shell) {
  const { options } = work.settings;
  const { handicap = 0, basis = 0, best, cut } = options;
  if (!isPercent(handicap)) throw new UsageError(`"${OF_THE_RULES.percent}" must be ${PERCENTS}`);
  if (wrongIn(contestSchema, { handicap, basis }))
    throw new UsageError(`"${OF_THE_RULES.basis}" must be a whole number from 0 to ${PERFECT_GAME}`);
  if (wrongIn(contestSchema, { best }))
    throw new UsageError(
      `"${OF_A_TABLE.best}" must be a number of games, such as 3. To count them all, empty it`,
    );
  if (wrongIn(contestSchema, { cut }))
    throw new UsageError(`"${OF_A_TABLE.cut}" must be a number of places, such as 8. For no cut, empty it`);
  const ofFiles = Object.values(work.settings.ofFiles).map((reading) => wrongIn(readOptionsSchema, reading));
  const wrong = ofFiles.find(Boolean);
  if (wrong) throw new UsageError(wrong);
  return score(await Promise.all(sourcesOf(work).map(withCorrections)), options, shell.onProgress);
}

export async function viewTables(work: TableWork, shell: Shell) {
  const { options } = work.settings;
  const { findings, reading, results } = await scored(work, shell);
  // A league names the headings of all its tables, and a column that is added is empty at first.
  const messages = findings.messages.filter(({ faults }) => faults[0]?.topic !== 'unusedColumn');
  const problems = pageProblemsOf({ ...findings, messages }, 'table');
  const hasTeams = results?.entrants.some(lastTeamOf);
  const board = results && hasTeams ? boardOf(results, {}) : undefined;
  const troubled = new Set(problems.map(({ line }) => line));
  const views = sourcesOf(withNothingShared(work)).map(async (source) => {
    const read = reading.files.find(({ name }) => name === source.name);
    return { ...(await tableViewOf(source, read, troubled)), gaps: read && board ? gapsIn(read, board) : [] };
  });
  return {
    problems,
    unlisted: findings.unlisted,
    tables: await Promise.all(views),
    found: results && { players: results.entrants.length, games: gamesOf(results.entrants) },
    rankBy: results && rankingOf(results.entrants, options),
    hasPicture: results !== undefined && hasPicture(results),
    preview: results && previewOf(await scoreboard(results, { ...options, format: 'html' }, shell)),
  };
}

async function resultsIn(work: TableWork, shell: Shell) {
  const { results } = await scored(work, shell);
  if (!results) throw new UsageError('there is no sheet until the errors are put right');
  return results;
}

export async function sheetOfTables({ work, format }: { work: TableWork; format: FormatName }, shell: Shell) {
  return joinBytes(
    await scoreboard(await resultsIn(work, shell), { ...work.settings.options, format }, shell),
  );
}

/** As a page, of which the desk takes the picture. */
export async function pictureOfTables(work: TableWork, shell: Shell) {
  const report = pictureReport(await resultsIn(work, shell), work.settings.options);
  return joinBytes(await written(report, { format: 'html' }, shell));
}

export const correctTables = (work: TableWork) =>
  Promise.all(
    sourcesOf(work).map(async (source) => ({
      name: source.name,
      // The copy of a workbook has only this one.
      sheet: source.options?.sheet,
      content: await correctedTable(source, work.settings.options),
    })),
  );

interface BlankRequest extends Pick<TableOptions, 'paper' | 'scoring'> {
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
