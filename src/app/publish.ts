// A league's files to its site, its sheets and next week's form.
import { join } from 'pathe';
import { isFault } from '../errors.js';
import type { Files } from '../league/files.js';
import type { League } from '../league/model.js';
import { correctionsAfter } from '../league/published/corrections.js';
import { anotherLeague, lossesOf } from '../league/published/losses.js';
import { movesOf } from '../league/published/moves.js';
import { NOTHING_PUBLISHED, recordsToCompare } from '../league/published/record.js';
import { drawNeeded, rollOffsNeeded, staleWeekComment } from '../league/published/to-do.js';
import { isOver, type Season, seasonAfter } from '../league/season.js';
import { honourScoresIn } from '../league/tables/honour-scores.js';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import { decode } from '../read/text/source.js';
import { pageOf } from '../report/league/pages.js';
import { SCORECARD_PAGE, WORKER_FILE } from '../report/league/programs.js';
import { menuOf, type Page, pagesOf } from '../report/league/site.js';
import { shellWord } from '../text.js';
import { FORMATS } from '../write/formats.js';
import { BASIC_FACES, EXTENDED_FACES, fontFileOf } from '../write/html-fonts.js';
import type { Paper } from '../write/writer.js';
import { type NewForm, planEntry, withoutUntouchedForms } from './entry-form.js';
import { type LeagueRequest, load } from './league.js';
import { lastToPublish, type Memory, MEMORY_FILE, memoryText, readMemory } from './memory.js';
import type { Outcome, OutputFile, Shell } from './outcome.js';

export interface PublishRequest extends LeagueRequest {
  /** The site's folder. */
  readonly site: string;
  readonly paper?: Paper;
  /** No later week is read, unless it was published before. */
  readonly week?: number;
  /** The published weeks that may be lost. */
  readonly takeBack?: readonly number[];
  /** All that was published may be. */
  readonly afresh?: boolean;
  /** The programs that a site holds, as the build made them. */
  readonly scorecard: { readonly page: string | Uint8Array; readonly worker: string | Uint8Array };
}

export interface Publication {
  /** Each by its name in the site's folder. */
  readonly siteFiles: Iterable<OutputFile>;
  readonly form?: NewForm;
  /** What is published, and what has moved. */
  readonly notices: readonly string[];
  /** What the secretary is to do next. */
  readonly toDo: readonly string[];
}

function* siteFilesOf(
  pages: Iterable<Page>,
  season: Season,
  memory: Memory,
  request: PublishRequest,
  shell: Shell,
): Generator<OutputFile> {
  const { paper = season.league.paper ?? 'letter', scorecard } = request;
  const options = { ...shell, paper, menu: menuOf(season) };
  for (const { file, format, report } of pages) {
    shell.onProgress?.(() => `Writing ${file}`);
    yield { path: file, content: async () => (await FORMATS[format].load()).write(report, options) };
  }
  const asItIs = (path: string, content: string | Uint8Array) => ({
    path,
    content: () => Promise.resolve([content]),
  });
  for (const face of [...BASIC_FACES, ...EXTENDED_FACES])
    yield asItIs(fontFileOf(face), shell.readFont(face));
  yield asItIs(SCORECARD_PAGE, scorecard.page);
  yield asItIs(WORKER_FILE, scorecard.worker);
  yield asItIs(MEMORY_FILE, memoryText(memory));
}

/** An older record of a site before week 1 names no team, but its pages do. */
function hasOtherTeamsPages(names: readonly string[], { teams }: League): boolean {
  const pages = names.filter((name) => /^team-.*[\da-f]{8}\.html$/.test(name));
  const own = teams.flatMap((team) => [team.name, ...team.formerly].map((name) => pageOf({ ...team, name })));
  return pages.length > 0 && !pages.some((page) => own.includes(page));
}

/** The site has no member numbers, and so cannot hold the association's sheet. */
function papersToPrint(season: Season): string[] {
  if (!isOver(season)) return [];
  return [
    "The season is over. The site has its papers: final.pdf for the wall, and records.pdf with every bowler's record.",
    `For the association, run: tenpin league association ${shellWord(season.league.file)} -o association.pdf`,
  ];
}

function toDoIn(season: Season, files: Files, encoding?: string): string[] {
  const text = decode(files.read(season.league.file, MAX_INPUT_BYTES), encoding);
  return [
    ...rollOffsNeeded(season),
    ...drawNeeded(season),
    ...papersToPrint(season),
    ...staleWeekComment(season.league, isFault(text) ? '' : text),
  ];
}

export async function publish(
  request: PublishRequest,
  files: Files,
  shell: Shell,
): Promise<Outcome<Publication>> {
  const { site, takeBack = [], afresh, encoding } = request;
  const last = readMemory(site, files);
  const published = afresh ? NOTHING_PUBLISHED : last;
  const mayBeGone = published.points.map(({ week }) => week);
  const week = request.week && lastToPublish(request.week, published);
  const { history, problems } = await load(
    { ...request, week, mayBeGone },
    withoutUntouchedForms(files, last),
    shell.onProgress,
  );
  if (!history) return { findings: problems.findings() };

  const season = seasonAfter(history, week);
  const { league } = season;
  const records = recordsToCompare(published, season);
  const namesNoTeam = !afresh && !published.league && published.points.length === 0;
  if (namesNoTeam && hasOtherTeamsPages(files.list(site), league)) problems.report(anotherLeague(league));
  for (const loss of lossesOf(records, season, takeBack)) problems.report(loss);
  const findings = problems.findings();
  if (findings.errors > 0) return { findings };

  const entry = await planEntry(history, season, last, files, shell);
  const { lines, corrected } = correctionsAfter(
    season.number,
    records,
    afresh ? undefined : last.corrected,
    league,
  );
  const memory: Memory = { version: 1, ...records.now, corrected, ...entry.toRemember };
  const stage = season.week ? `after week ${season.number}` : `before week ${league.firstWeek}`;
  return {
    findings,
    siteFiles: siteFilesOf(pagesOf(history, season, lines), season, memory, request, shell),
    form: entry.form,
    notices: [
      `Published the league ${stage}: open ${join(site, 'index.html')}.`,
      ...movesOf(records),
      ...honourScoresIn(season, request.week ?? season.number),
    ],
    toDo: [...toDoIn(season, files, encoding), entry.notice],
  };
}
