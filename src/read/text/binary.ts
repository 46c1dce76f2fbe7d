import { fileTypeFromBuffer } from 'file-type/core';
import type { Fault } from '../../errors.js';

const SAVE_AGAIN = 'Open it in a spreadsheet, and save it as .xlsx or CSV.';

const SPREADSHEETS: Partial<Record<string, string>> = {
  cfb: 'an Excel 97 workbook (.xls), or one locked with a password',
  ods: 'an OpenDocument spreadsheet (.ods)',
  numbers: 'a Numbers spreadsheet',
};

/** What a file that could not be read really is, if its bytes say. */
export async function otherKindOfFile(bytes: Uint8Array): Promise<Fault | undefined> {
  const { ext: kind } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (kind === undefined || /^(?:zip|xl[st][xm]|mp[123])$/.test(kind)) return undefined;
  const spreadsheet = SPREADSHEETS[kind];
  return {
    code: 'not-results',
    message: `this is ${spreadsheet ?? `a file of the kind ${kind.toUpperCase()}`}, which tenpin does not read`,
    hint: spreadsheet ? SAVE_AGAIN : 'Give the results as text, CSV or .xlsx.',
  };
}
