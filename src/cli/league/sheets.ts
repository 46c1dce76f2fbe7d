// The command for each of the league's sheets.
import type { SheetName } from '../../report/league/index.js';
import { FORMAT_NAMES, type FormatName } from '../../write/formats.js';

interface SheetCommand {
  readonly summary: string;
  /** What --week means, if not the season as it then stood. */
  readonly week?: string;
  /** Whether it takes a bowler's name after the file. */
  readonly ofBowler?: boolean;
  /** Where no option or extension says. */
  readonly format?: FormatName;
}

export const LEAGUE_FORMATS = FORMAT_NAMES.filter((format) => format !== 'classic');

const LAST_BOWLED = 'By default the last week bowled';

export const SHEET_COMMANDS: Record<SheetName, SheetCommand> = {
  standings: { summary: 'Print the standings, averages and highs', week: LAST_BOWLED },
  recap: {
    summary: 'Print a page for each match of a week',
    week: `${LAST_BOWLED}. A match still to be bowled gets a sheet for the lanes`,
  },
  averages: { summary: 'Print the final averages and the awards', week: LAST_BOWLED },
  final: { summary: 'Print the final order, the champion and the awards', week: LAST_BOWLED },
  association: { summary: 'Print the final averages by surname, to be signed', week: LAST_BOWLED },
  records: { summary: "Print every bowler's season", week: LAST_BOWLED },
  schedule: { summary: "Print the season's dates, lanes and team numbers" },
  bowler: { summary: "Print one bowler's season", ofBowler: true },
  entry: {
    summary: "Write the file to type a night's scores into",
    week: 'By default the next week',
    format: 'csv',
  },
};
