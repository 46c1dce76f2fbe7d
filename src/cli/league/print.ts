import { isFault } from '../../errors.js';
import { count } from '../../text.js';
import { problemsJson } from '../check.js';
import { refuseToOverwrite, writeOutput } from '../output.js';
import { chooseFormat, type SheetArguments, writeSheet } from '../sheet.js';
import { EXIT, sayProblems, UsageError } from '../terminal.js';
import { type LeagueArguments, loadLeague } from './disk.js';
import { LEAGUE_FORMATS, type SheetCommand } from './sheets.js';

export async function printSheet(
  command: string,
  row: SheetCommand,
  operands: readonly string[],
  args: LeagueArguments & SheetArguments & { readonly title?: string },
): Promise<number> {
  const name = operands.slice(1).join(' ');
  if (row.ofBowler && !name)
    throw new UsageError(
      `name a league file and a bowler, as in: tenpin league ${command} league.yaml "Ada Okafor"`,
    );
  const format = chooseFormat(args, LEAGUE_FORMATS, row.format);
  const { history, problems } = await loadLeague(command, row.ofBowler ? operands.slice(0, 1) : operands, {
    ...args,
    forMakeUps: row.forMakeUps,
  });
  sayProblems(problems);
  if (isFault(history)) return EXIT.badInput;
  refuseToOverwrite(args.output, history.paths);
  const report = (await row.load()).sheet(history, { week: args.week, name });
  if (isFault(report)) throw new UsageError(report.message);
  return writeSheet({ ...report, title: args.title ?? report.title }, format, args);
}

export async function checkLeague(
  operands: readonly string[],
  args: LeagueArguments & { readonly format?: string },
): Promise<number> {
  const { history, problems } = await loadLeague('check', operands, args);
  if (args.format) await writeOutput(undefined, [problemsJson(problems)]);
  else sayProblems(problems);
  if (isFault(history)) return EXIT.badInput;
  if (!args.format && process.stdout.isTTY)
    await writeOutput(undefined, [
      `No errors: ${count(history.league.teams.length, 'team')}, ${count(history.weeks.length, 'week')} bowled.\n`,
    ]);
  return EXIT.done;
}
