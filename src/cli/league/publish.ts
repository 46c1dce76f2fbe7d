import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFault } from '../../errors.js';
import type { League } from '../../league/model.js';
import { anotherLeague, lossesOf } from '../../league/published/losses.js';
import { movesOf } from '../../league/published/moves.js';
import { NOTHING_PUBLISHED, recordOf, underPresentNames } from '../../league/published/record.js';
import { rollOffsNeeded, staleWeekComment } from '../../league/published/to-do.js';
import { type History, type Season, seasonAfter } from '../../league/season.js';
import { pageOf } from '../../report/league/pages.js';
import { menuOf, pagesOf, SCORECARD_PAGE } from '../../report/league/site.js';
import { WORKER_FILE } from '../../scorecard/worker-file.js';
import { fontFromDisk } from '../../write/fonts.node.js';
import { FORMATS } from '../../write/formats.js';
import type { WriteOptions } from '../../write/writer.js';
import { type FolderFile, namesWritten, replaceFolder } from '../folder.js';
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

interface PublishArguments extends LeagueArguments, SheetArguments {
  readonly 'take-back'?: readonly number[];
  readonly afresh?: boolean;
}

/** An older record of a site before week 1 names no team, but the list of its pages does. */
function hasOtherTeamsPages(folder: string, { teams }: League): boolean {
  const pages = namesWritten(folder).filter((name) => name.startsWith('team-'));
  const own = teams.flatMap((team) => [team.name, ...team.formerly].map((name) => pageOf({ ...team, name })));
  return pages.length > 0 && !pages.some((page) => own.includes(page));
}

export async function publish(operands: string[], args: PublishArguments): Promise<number> {
  const { output: folder, paper = 'letter', 'take-back': takenBack = [], afresh } = args;
  if (!isFile(folder)) throw new UsageError('name a folder for the site, as in: -o site');
  const last = readMemory(folder);
  const published = afresh ? NOTHING_PUBLISHED : last;
  const mayBeGone = published.points.map(({ week }) => week);
  const { history, problems } = await loadLeague(
    'publish',
    operands,
    { ...args, mayBeGone },
    diskWithout(last),
  );
  if (isFault(history)) {
    sayProblems(problems);
    return EXIT.badInput;
  }
  const season = seasonAfter(history);
  const records = { before: underPresentNames(published, season.league), now: recordOf(season) };
  const namesNoTeam = !afresh && !published.league && published.points.length === 0;
  if (namesNoTeam && hasOtherTeamsPages(folder, season.league)) problems.report(anotherLeague(season.league));
  for (const loss of lossesOf(records, season, takenBack)) problems.report(loss);
  sayProblems(problems);
  if (problems.counts.error > 0) return EXIT.badInput;
  const options = { paper, readFont: fontFromDisk, warn: warner(args) };
  const entry = await planEntry(history, season, last, options);
  const memory: Memory = { version: 1, ...records.now, ...entry.forms };
  const edited = await replaceFolder(folder, siteFiles(history, season, memory, options), async () =>
    entry.write?.(),
  );
  const stage = season.week ? `after week ${season.number}` : `before week ${season.league.firstWeek}`;
  const lines = [
    `Published the league ${stage}: open ${join(folder, 'index.html')}.`,
    ...movesOf(records),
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
