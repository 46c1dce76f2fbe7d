// The kinds of fault that a league has, how its files report them, and how a remedy is worded for it.
import type { Code, Fault } from '../errors.js';
import { Problems } from '../problems.js';
import { isByPlace } from '../read/table/headings.js';
import { asFlags, type Wording } from '../remedies.js';
import { inYaml, mapInYaml } from './yaml-text.js';

interface Place {
  readonly file?: string;
  readonly line?: number;
}

const faultOf =
  (code: Code) =>
  ({ file, line }: Place, message: string, hint?: string): Fault => ({ code, file, line, message, hint });

/** The league file or the roster says what cannot be. */
export const badLeagueFile = faultOf('bad-league-file');
/** A week's results make no lineup. */
export const badLineup = faultOf('bad-lineup');
/** It is possible, but more often a slip. */
export const doubt = faultOf('doubtful-entry');

export const TO_CONFIRM = 'add "confirmed: true" to the week';

export const contextOf = (problems: Problems) => ({
  refuse: (...fault: Parameters<typeof badLeagueFile>): void => void problems.report(badLeagueFile(...fault)),
  doubt: (...fault: Parameters<typeof doubt>): void => void problems.report(doubt(...fault)),
  report: (fault: Fault): void => void problems.report(fault),
  hasErrors: (): boolean => problems.counts.error > 0,
});

export type Context = ReturnType<typeof contextOf>;

/** `stated` has the columns that the league file names already. The line that replaces its own keeps them. */
export const asLeagueKeys =
  (stated: Readonly<Record<string, string>> = {}): Wording =>
  ({ columns, sheet, scoring, encoding, partial }) => {
    const setting = (line: string) => `set this in the league file: ${line}`;
    // A place would mean another column in the file of another week.
    if (columns)
      return Object.keys(columns).some(isByPlace)
        ? undefined
        : setting(`columns: ${mapInYaml({ ...stated, ...columns })}`);
    if (sheet !== undefined) return setting(`sheet: ${inYaml(sheet)}`);
    if (scoring) return setting(`scoring: ${scoring}`);
    if (partial) return 'give each as a marked score, such as i173.';
    return encoding && asFlags({ encoding });
  };
