import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Fault } from '../../errors.js';
import { linesOf } from '../../lines.js';

/** A byte-order mark decides the encoding where there is one. */
export function decode(content: string | Uint8Array, encoding = 'utf-8'): string | Fault {
  if (typeof content === 'string') return content.replace(/^\ufeff/, '');
  const text = legacyHookDecode(content, encoding);
  const invalidAt = text.slice(0, 2).includes('\0') ? 0 : text.indexOf('\ufffd');
  if (invalidAt < 0) return text;
  let line = 0;
  for (const each of linesOf(text.slice(0, invalidAt + 1))) line = each.line;
  return {
    code: 'bad-encoding',
    line,
    message: `this is not valid ${encoding} text`,
    hint: 'Save the file as UTF-8 text or as .xlsx.',
    remedies: [
      { when: "If it is Excel's plain CSV from western Europe or the Americas", encoding: 'windows-1252' },
    ],
  };
}
