// A league's files to its problems, or to one of its sheets.
import { isFault, UsageError } from '../errors.js';
import type { Files } from '../league/files.js';
import { type LoadedHistory, loadHistory, type LoadOptions } from '../league/load.js';
import { Problems } from '../problems.js';
import { PICTURES, type SheetName, SHEETS } from '../report/league/index.js';
import { correctionsIn, type Memory } from './memory.js';
import { type Content, type Outcome, type SheetRequest, type Shell, written } from './outcome.js';

export interface LeagueRequest extends Pick<LoadOptions, 'scoring' | 'encoding'> {
  /** The league file. */
  readonly file: string;
  /** A warning counts as an error. */
  readonly strict?: boolean;
}

type MoreOptions = Pick<LoadOptions, 'week' | 'forMakeUps' | 'lanesOf' | 'countsUpTo' | 'mayBeGone'>;

/** For work that has faults of its own to add. */
export async function load(
  request: LeagueRequest & MoreOptions,
  files: Files,
  onProgress?: Shell['onProgress'],
) {
  const problems = new Problems(request.strict);
  const onWeek = (week: number) => onProgress?.(() => `Reading week ${week}`);
  const history = await loadHistory(request.file, { ...request, files, onWeek }, problems);
  return { problems, history: isFault(history) ? undefined : history };
}

export async function checkLeague(
  request: LeagueRequest,
  files: Files,
  onProgress?: Shell['onProgress'],
): Promise<Outcome<{ history: LoadedHistory }>> {
  const { problems, history } = await load(request, files, onProgress);
  return { findings: problems.findings(), history };
}

export interface LeagueSheetRequest extends LeagueRequest, SheetRequest {
  readonly sheet: SheetName;
  readonly week?: number;
  /** For the lane sheets of a week that may be half typed: the season is read only up to this one. */
  readonly after?: number;
  readonly bowler?: string;
  /** For a group chat, where the sheet has one. */
  readonly picture?: boolean;
  /** What the league's site remembers. The standings then say what was corrected, as the site's do. */
  readonly memory?: Memory;
}

interface LeagueSheet {
  /** It is refused if the league has no such week or bowler. */
  readonly content: Content;
  /** The files that it must not be written over. */
  readonly inputs: readonly string[];
}

/** These count no score, so a week with gaps does not stop them. */
const WITHOUT_SCORES: readonly SheetName[] = ['schedule', 'entry'];

function whatIsNeeded({ sheet, week, after }: LeagueSheetRequest): MoreOptions {
  if (after !== undefined) return { week: after, lanesOf: week };
  // A recap gives a postponed match the averages on which it will be made up.
  return {
    week,
    lanesOf: week,
    forMakeUps: sheet === 'recap',
    countsUpTo: WITHOUT_SCORES.includes(sheet) ? 0 : undefined,
  };
}

export async function leagueSheet(
  request: LeagueSheetRequest,
  files: Files,
  shell: Shell,
): Promise<Outcome<LeagueSheet>> {
  const { sheet, week, bowler, title, memory } = request;
  const { problems, history } = await load({ ...request, ...whatIsNeeded(request) }, files, shell.onProgress);
  const findings = problems.findings();
  if (!history) return { findings };
  const content: Content = async () => {
    const report = (request.picture ? PICTURES : SHEETS)[sheet]?.(history, {
      week,
      name: bowler,
      correctionsOf: memory && ((season) => correctionsIn(memory, season)),
    });
    if (!report) throw new UsageError('this sheet has no picture');
    if (isFault(report)) throw new UsageError(report.message);
    const paper = request.paper ?? history.league.paper;
    return written({ ...report, title: title ?? report.title }, { ...request, paper }, shell);
  };
  return { findings, content, inputs: history.paths };
}
