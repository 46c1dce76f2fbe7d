import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';
import { type Sheet, sheetRemedies } from '../text/source.js';

/** A first sheet that cannot be read may be the wrong one. */
export function withOtherSheets(fault: Fault, { sheet = '', otherSheets }: Sheet): Fault {
  const others = otherSheets.filter(({ isEmpty }) => !isEmpty());
  if (others.length === 0) return fault;
  const message = `on the sheet ${quote(sheet)}, ${fault.message}`;
  return { ...fault, message, remedies: [...sheetRemedies(others), ...(fault.remedies ?? [])] };
}
