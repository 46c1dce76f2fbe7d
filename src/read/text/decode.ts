import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Fault } from '../../errors.js';
import { lineReader } from './rows.js';

export const MEBIBYTE = 2 ** 20;
export const MAX_INPUT_BYTES = 64 * MEBIBYTE;

export const tooLarge = (what: string, limit = MAX_INPUT_BYTES): Fault => ({
  code: 'too-large',
  message: `${what} is larger than the limit of ${limit / MEBIBYTE} MiB`,
  hint: 'Check that this is the right file.',
});

/** A byte-order mark decides the encoding where there is one. */
export function decode(content: string | Uint8Array, encoding = 'utf-8'): string | Fault {
  if (typeof content === 'string') return content.replace(/^\ufeff/, '');
  const text = legacyHookDecode(content, encoding);
  const invalidAt = text.slice(0, 2).includes('\0') ? 0 : text.indexOf('\ufffd');
  if (invalidAt < 0) return text;
  const nextLine = lineReader(text.slice(0, invalidAt + 1));
  let line = 0;
  while (nextLine() !== undefined) line++;
  return {
    code: 'bad-encoding',
    line,
    message: `this is not valid ${encoding} text`,
    hint: "Save the file as UTF-8 text or as .xlsx, or name its encoding: --encoding windows-1252 suits Excel's plain CSV.",
  };
}
