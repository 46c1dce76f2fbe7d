// How a remedy is given in a league: as a line of the league file.
import { isByPlace } from '../read/table/headings.js';
import { asFlags, type Wording } from '../remedies.js';
import { inYaml, mapInYaml } from './yaml-text.js';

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
