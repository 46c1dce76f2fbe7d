import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFault } from '../../errors.js';
import { locate } from '../../league/files.js';
import type { LoadedHistory } from '../../league/load.js';
import { weekFileName } from '../../league/model.js';
import { type Season, seasonAfter } from '../../league/season.js';
import { entryReport } from '../../report/league/entry.js';
import { menuOf, pagesOf, SCORECARD_PAGE } from '../../report/league/site.js';
import { printable } from '../../text.js';
import { FORMATS } from '../../write/formats.js';
import type { WriteOptions } from '../../write/writer.js';
import { type FolderFile, replaceFolder } from '../folder.js';
import { isFile, writeOutput } from '../output.js';
import { scorecardPage } from '../scorecard.js';
import { type SheetArguments, warner } from '../sheet.js';
import { EXIT, fileError, sayProblems, showProgress, UsageError } from '../terminal.js';
import { type LeagueArguments, loadLeague } from './disk.js';

async function* siteFiles(
  history: LoadedHistory,
  season: Season,
  options: WriteOptions,
): AsyncGenerator<FolderFile> {
  const menu = menuOf(season);
  for (const { file, format, report } of pagesOf(history, season)) {
    showProgress(() => `Writing ${file}`);
    const { write } = await FORMATS[format].load();
    yield { name: file, chunks: await write(report, { ...options, menu }) };
  }
  yield { name: SCORECARD_PAGE, chunks: [scorecardPage()] };
}

/** Gives what to tell the secretary. */
async function writeEntryFile(
  history: LoadedHistory,
  season: Season,
  options: WriteOptions,
): Promise<string> {
  const { league, next } = season;
  if (!next) return 'There is no week left to bowl.';
  if (!league.resultsFolder) return `For an entry file each week, add "results: weeks" to ${league.file}.`;
  const path = locate(league.file, join(league.resultsFolder.path, `${weekFileName(next.number)}.csv`));
  if (history.hasFiles(next) || existsSync(path)) return `The file for week ${next.number} is there already.`;
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
  await writeOutput(path, await (await FORMATS.csv.load()).write(entryReport(season, next), options));
  return `Type the scores of week ${next.number} into ${path}.`;
}

export async function publish(
  operands: readonly string[],
  args: LeagueArguments & SheetArguments,
): Promise<number> {
  const { output: folder, paper = 'letter' } = args;
  if (!isFile(folder)) throw new UsageError('name a folder for the site, as in: -o site');
  const { history, problems } = await loadLeague('publish', operands, args);
  sayProblems(problems);
  if (isFault(history)) return EXIT.badInput;
  const season = seasonAfter(history);
  const options = { paper, warn: warner(args) };
  let toDo = '';
  await replaceFolder(folder, siteFiles(history, season, options), async () => {
    toDo = await writeEntryFile(history, season, options);
  });
  const stage = season.week ? `after week ${season.number}` : `before week ${season.league.firstWeek}`;
  await writeOutput(
    undefined,
    [`Published the league ${stage}: open ${join(folder, 'index.html')}.`, toDo].map(
      (line) => `${printable(line)}\n`,
    ),
  );
  return EXIT.done;
}
