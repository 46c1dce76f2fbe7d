import { dirname, isAbsolute, join } from 'node:path';
import { type Fault, isFault } from '../errors.js';
import { MAX_LEAGUE_BYTES, readLeague } from '../league/file/index.js';
import { isBowled, type League, type Week } from '../league/model.js';
import { playSeason, type Season } from '../league/season.js';
import { MAX_INPUT_BYTES } from '../read/limits.js';
import type { Player } from '../read/players.js';
import { Problems } from '../problems.js';
import { readPlayers } from '../read/index.js';
import type { ReadOptions } from '../read/options.js';
import { recapReport } from '../report/league/recap.js';
import { standingsReport } from '../report/league/standings.js';
import { count } from '../text.js';
import { readBytes } from './input.js';
import { identityOf, refuseToOverwrite } from './output.js';
import { chooseFormat, LEAGUE_FORMATS, type SheetArguments, writeSheet } from './sheet.js';
import { EXIT, sayProblems, showProgress, UsageError } from './terminal.js';

type SheetName = 'recap' | 'standings';

interface LeagueArguments extends SheetArguments, Pick<ReadOptions, 'scoring' | 'encoding'> {
  readonly week?: number;
  readonly title?: string;
}

const locate = ({ file }: League, path: string): string =>
  isAbsolute(path) ? path : join(dirname(file), path);

function checkWeeks(league: League, bowled: readonly Week[], problems: Problems): void {
  const { file } = league;
  const firstUse = new Map<string, number>();
  for (const { number, results } of bowled) {
    for (const { path, line } of results) {
      const identity = identityOf(locate(league, path));
      const earlier = firstUse.get(identity);
      if (earlier)
        problems.error({
          code: 'bad-league-file',
          file,
          line,
          message: `${path} is already the results of week ${earlier}`,
          hint: `Name the file of week ${number}.`,
        });
      else firstUse.set(identity, number);
    }
  }
  const past = league.weeks.slice(0, bowled.at(-1)?.number ?? 0);
  for (const { number, line } of past.filter((week) => !isBowled(week) && week.matches.length > 0)) {
    const hint = 'Add its "results". If it was cancelled, delete its matches.';
    problems.warning({
      code: 'skipped-week',
      file,
      line,
      message: `week ${number} has no results, and counts for nothing here`,
      hint,
    });
  }
}

/** Reads no file of a later week, so nothing bowled later can change a sheet. */
async function readSeason(
  league: League,
  upTo: number,
  problems: Problems,
  encoding?: string,
): Promise<Season | Fault> {
  const bowled = league.weeks.slice(0, upTo).filter(isBowled);
  checkWeeks(league, bowled, problems);
  const results = new Map<Week, readonly Player[]>();
  for (const week of bowled) {
    showProgress(() => `Reading week ${week.number} of ${upTo}`);
    const sources = week.results.map(({ path, line }) => {
      const name = locate(league, path);
      return { name, content: readBytes(name, MAX_INPUT_BYTES, `${name} (${league.file}:${line})`) };
    });
    const players = await readPlayers(sources, { scoring: league.scoring, encoding }, problems);
    if (!isFault(players)) results.set(week, players.players);
  }
  const read = problems.unlessFailed(results);
  return isFault(read) ? read : playSeason(league, read, problems);
}

function chooseWeek(sheet: SheetName, { weeks, file }: League, wanted: number | undefined): Week | undefined {
  const week = wanted
    ? weeks[wanted - 1]
    : (weeks.findLast(isBowled) ?? (sheet === 'recap' ? weeks[0] : undefined));
  if (!week && (wanted || sheet === 'recap'))
    throw new UsageError(`there is no week ${wanted ?? 1}: ${file} has ${count(weeks.length, 'week')}`);
  if (week && sheet === 'standings' && !isBowled(week))
    throw new UsageError(`week ${week.number} has no results yet; add them to ${file}, or leave --week out`);
  if (week && sheet === 'recap' && week.matches.length === 0 && !isBowled(week))
    throw new UsageError(`week ${week.number} has no matches`);
  return week;
}

export async function printLeagueSheet(
  sheet: SheetName,
  files: readonly string[],
  args: LeagueArguments,
): Promise<number> {
  const [file] = files;
  if (!file || files.length > 1)
    throw new UsageError(`name one league file, as in: tenpin league ${sheet} league.yaml`);
  const format = chooseFormat(args, LEAGUE_FORMATS);
  const problems = new Problems(args.strict);
  const stated = readLeague(
    { name: file, content: readBytes(file, MAX_LEAGUE_BYTES) },
    problems,
    args.encoding,
  );
  if (isFault(stated)) {
    sayProblems(problems);
    return EXIT.badInput;
  }
  const league = { ...stated, scoring: args.scoring ?? stated.scoring };
  const resultFiles = league.weeks.flatMap((week) => week.results.map(({ path }) => locate(league, path)));
  refuseToOverwrite(args.output, [file, ...resultFiles]);
  const week = chooseWeek(sheet, league, args.week);
  const season = await readSeason(league, week?.number ?? 0, problems, args.encoding);
  sayProblems(problems);
  if (isFault(season)) return EXIT.badInput;
  const report =
    sheet === 'recap' && week ? recapReport(season, week, args.title) : standingsReport(season, args.title);
  return writeSheet(report, format, args);
}
