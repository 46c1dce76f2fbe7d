import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFault } from '../../errors.js';
import {
  pointsMovedSince,
  pointsToPublish,
  rollOffsNeeded,
  staleWeekComment,
} from '../../league/publishing.js';
import { type History, type Season, seasonAfter } from '../../league/season.js';
import { menuOf, pagesOf, SCORECARD_PAGE } from '../../report/league/site.js';
import { WORKER_FILE } from '../../scorecard/worker-file.js';
import { FORMATS } from '../../write/formats.js';
import type { WriteOptions } from '../../write/writer.js';
import { type FolderFile, replaceFolder } from '../folder.js';
import { scorecardPage, scorecardWorker } from '../scorecard.js';
import { type SheetArguments, warner } from '../sheet.js';
import { isFile, printLines } from '../streams.js';
import { EXIT, sayProblems, showProgress, UsageError } from '../terminal.js';
import { diskWithout, type Memory, MEMORY_FILE, planEntry, readMemory } from './entry-file.js';
import { type LeagueArguments, loadLeague } from './print.js';

async function* siteFiles(
  history: History,
  season: Season,
  memory: Memory,
  options: WriteOptions,
): AsyncGenerator<FolderFile> {
  const menu = menuOf(season);
  for (const { file, format, report } of pagesOf(history, season)) {
    showProgress(() => `Writing ${file}`);
    const { write } = await FORMATS[format].load();
    yield { name: file, chunks: await write(report, { ...options, menu }) };
  }
  yield { name: SCORECARD_PAGE, chunks: [scorecardPage()] };
  yield { name: WORKER_FILE, chunks: [scorecardWorker()] };
  yield { name: MEMORY_FILE, chunks: [`${JSON.stringify(memory)}\n`] };
}

export async function publish(operands: string[], args: LeagueArguments & SheetArguments): Promise<number> {
  const { output: folder, paper = 'letter' } = args;
  if (!isFile(folder)) throw new UsageError('name a folder for the site, as in: -o site');
  const last = readMemory(folder);
  const { history, problems } = await loadLeague('publish', operands, args, diskWithout(last));
  sayProblems(problems);
  if (isFault(history)) return EXIT.badInput;
  const season = seasonAfter(history);
  const options = { paper, warn: warner(args) };
  const entry = await planEntry(history, season, last, options);
  const memory: Memory = { version: 1, points: pointsToPublish(season), ...entry.forms };
  const edited = await replaceFolder(folder, siteFiles(history, season, memory, options), async () =>
    entry.write?.(),
  );
  const stage = season.week ? `after week ${season.number}` : `before week ${season.league.firstWeek}`;
  const lines = [
    `Published the league ${stage}: open ${join(folder, 'index.html')}.`,
    ...pointsMovedSince(last.points, season),
    ...edited.map(
      (name) => `${join(folder, name)} is outdated, but somebody has edited it, so it is left there.`,
    ),
    ...rollOffsNeeded(season),
    ...staleWeekComment(season.league, String(readFileSync(season.league.file))),
    entry.message,
  ];
  await printLines(lines);
  return EXIT.done;
}
