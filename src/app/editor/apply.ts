// The one way to change what lies on the desk. A command is plain data, and its function is in commands/.
import type { Shell } from '../outcome.js';
import * as cells from './commands/cells.js';
import * as files from './commands/files.js';
import * as lineups from './commands/lineups.js';
import * as matches from './commands/matches.js';
import * as readings from './commands/readings.js';
import * as rules from './commands/rules.js';
import * as schedule from './commands/schedule.js';
import * as start from './commands/start.js';
import * as teams from './commands/teams.js';
import { applyEntry, type Entry, isEntry } from './entries.js';
import { guard } from './guard.js';
import { withReadingsSettled } from './guess.js';
import { publishWeek, type PublishWeek, startLeague } from './publishing.js';
import {
  type Applied,
  carriedOut,
  type CommandIn,
  isIn,
  type Refused,
  unlessRefused,
  workOfKind,
} from './transaction.js';
import { folderOf, type LeagueWork, type TableWork, type Work } from './work.js';

const OF_A_LEAGUE = { ...files, ...lineups, ...matches, ...rules, ...schedule, ...teams };
const OF_A_TABLE = { ...cells, ...readings };

export type LeagueCommand = CommandIn<typeof OF_A_LEAGUE>;
export type TableCommand = CommandIn<typeof OF_A_TABLE>;

export type Command =
  | Entry
  | LeagueCommand
  | TableCommand
  | CommandIn<typeof start>
  | { readonly kind: 'startLeague' }
  | ({ readonly kind: 'publish' } & PublishWeek);

async function changeLeague(before: LeagueWork, command: LeagueCommand, shell: Shell): Promise<Applied> {
  const applied = await carriedOut(OF_A_LEAGUE, command, before);
  const after = workOfKind('league', applied.work);
  if (after === before) return applied;
  const ofMoves = await guard(folderOf(before), folderOf(after), applied, shell);
  return { ...applied, questions: [...applied.questions, ...ofMoves] };
}

/** A table is not guarded, since the way from a misread table to a right one often leads through other errors. */
async function changeTables(before: TableWork, command: TableCommand): Promise<Applied> {
  // A working copy of release 1.2.0 has no reading settled.
  const settled = await withReadingsSettled(before);
  const applied = await carriedOut(OF_A_TABLE, command, settled);
  const after = workOfKind('table', applied.work);
  return { ...applied, work: after === settled ? before : await withReadingsSettled(after) };
}

export function apply(work: Work, command: Command, shell: Shell): Promise<Applied | Refused> {
  if (isEntry(command)) return applyEntry(work, command);
  return unlessRefused(() => {
    if (isIn(OF_A_TABLE, command)) return changeTables(workOfKind('table', work), command);
    if (isIn(start, command)) return carriedOut(start, command, workOfKind('start', work));
    if (command.kind === 'startLeague') return startLeague(workOfKind('start', work), shell);
    if (command.kind === 'publish') return publishWeek(workOfKind('league', work), command, shell);
    return changeLeague(workOfKind('league', work), command, shell);
  });
}
