// What a spreadsheet leaves in a cell in place of what was typed.
import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';

/** Stands for a formula that was saved without its result. */
export const NO_VALUE = '#NO-VALUE!';

const ERROR_VALUE = /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/;
const DATE = /^(?:\d\d?:\d\d(?::\d\d)?|\d\d?-\p{L}{3}|\d{1,4}([/.-])\d\d?\1\d\d(?:\d\d)?)$/u;

export const isFormulaFailure = (cell: string): boolean => cell === NO_VALUE || ERROR_VALUE.test(cell);

/** Why this cell, which was refused, holds no name or result; nothing if the spreadsheet is not to blame. */
export function spreadsheetSlip(cell: string): Pick<Fault, 'message' | 'hint'> | undefined {
  if (cell === NO_VALUE) {
    const hint = 'Open the workbook in a spreadsheet and save it again, or type the value in.';
    return { message: 'a cell holds a formula with no stored value', hint };
  }
  if (ERROR_VALUE.test(cell))
    return { message: `a cell holds the error ${cell}`, hint: 'Mend its formula, or type the value in.' };
  if (!DATE.test(cell)) return undefined;
  return {
    message: `the spreadsheet has turned a cell into a date, ${quote(cell)}`,
    hint: "Type it again with an apostrophe first, as in '7/3, or format the cells as text.",
  };
}
