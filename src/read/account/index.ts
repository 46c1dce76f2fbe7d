// Every score is accounted for. Each row passes through here on its way to its reader: what could be a score
// is read, or checked, or left out for a reason that can be stated. Otherwise it gets a message.
import type { Fault } from '../../errors.js';
import type { Header, Layout } from '../layout/layout.js';
import type { ResultLine } from '../layout/result-line.js';
import { type OpenFile, reject, warn } from '../open-file.js';
import { spreadsheetSlip } from '../text/spreadsheet.js';
import { repeatFinder } from './repeats.js';
import { hiddenResults, slidCells, type WrittenRow } from './strays.js';
import { summaryFinder } from './summaries.js';
import { unknownColumnFinder } from './unknown-columns.js';

/** Tells whether a row goes on to be read. */
export type Accountant = (result: ResultLine, row: WrittenRow) => boolean;

export const skipped = (what: string, otherwise = ''): Fault => ({
  code: 'skipped-line',
  message: `skipped this line as ${what}`,
  hint: `Start it with "# " if that is right.${otherwise}`,
});

function underHeader(file: OpenFile, layout: Layout, header: Header): Accountant {
  const summaryIn = summaryFinder(header);
  const unknownColumnsIn = unknownColumnFinder(header);
  const repeatIn = repeatFinder(header);
  return (result, row) => {
    const { name, values, facts } = result;
    const leaveOut = (reason: string) => {
      file.notes?.push(`line ${row.line} is left out: ${reason}`);
      return false;
    };
    const summary = summaryIn(result);
    if (summary) {
      warn(file, skipped(summary, name && ' If it is a bowler, give the name in full.'), row.line);
      return leaveOut(summary);
    }
    const hidden = hiddenResults(result, row, layout);
    if (hidden) {
      reject(file, hidden, row.line);
      return false;
    }
    const unknown = unknownColumnsIn(result);
    const strays = unknown.length > 0 ? unknown : [slidCells(result, row, layout, header) ?? []].flat();
    for (const fault of [...strays, ...repeatIn(result, row.line)]) warn(file, fault, row.line);

    const holdsNothing =
      !values.some(Boolean) && !facts?.sums.some(({ cell }) => /[1-9]/.test(cell.replace('#DIV/0', '')));
    if (!holdsNothing || header.kind === 'ball') return true;
    if (name === '' || header.player) return leaveOut('it holds no results');
    if (header.kind === 'game' && !facts?.number && !facts?.sums.length) {
      warn(file, skipped("a team's name", ' If it is a bowler, add the game.'), row.line);
      return leaveOut("a team's name");
    }
    return true;
  };
}

export function accountant(file: OpenFile, layout: Layout): Accountant {
  const check = layout.header && underHeader(file, layout, layout.header);
  return (result, row) => {
    const slip = result.name.startsWith('#') && result.values.some(Boolean) && spreadsheetSlip(result.name);
    if (slip) reject(file, { code: 'bad-name', ...slip }, row.line);
    return !slip && (check?.(result, row) ?? true);
  };
}
