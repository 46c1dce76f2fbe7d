// Text: made safe to show, put into sentences, and cut into lines.
import type * as z from 'zod/mini';

/** Characters that a terminal obeys, or that reorder the text around them. */
// eslint-disable-next-line no-control-regex
export const CONTROL = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/;

const CONTROL_BUT_TAB = new RegExp(`(?!\\t)${CONTROL.source}`, 'g');

/** Spells out control characters, so that the text is safe to show. */
export const printable = (text: string): string =>
  text.replace(CONTROL_BUT_TAB, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;

export const quote = (text: string): string => `"${printable(shorten(text, 40))}"`;

export const capitalised = (words: string): string => words.replace(/^./u, (letter) => letter.toUpperCase());

/** "highGame" as "high game". */
export const keyInWords = (key: string): string =>
  key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** The first few, for a message. */
export function listOf(items: readonly string[], most = 12, separator = ', '): string {
  const more = items.length > most ? ` and ${items.length - most} more` : '';
  return items.slice(0, most).join(separator) + more;
}

/** "A, B and C". */
export const allOf = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join();

export const asSentence = (message: string): string => (/[.?!]$/.test(message) ? message : `${message}.`);

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "3rd". */
export const ordinal = (number: number): string =>
  `${number}${ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(number)] ?? 'th'}`;

export const possessive = (name: string): string => (name.endsWith('s') ? `${name}'` : `${name}'s`);

export const namesIn = (items: readonly { readonly name: string }[]): string[] =>
  items.map(({ name }) => name);

/** A line that begins with "# " is a remark, and a spreadsheet runs a cell of CSV that begins as a formula does. */
const needsApostrophe = (text: string, separator: string): boolean =>
  /^'*#(?: |scoring:)/.test(text) || (/[,;]/.test(separator) && /^'*[=+@-]/.test(text));

/** With an apostrophe before it, where it would be taken for something else than text. */
export const asCell = (text: string, separator = ','): string =>
  needsApostrophe(text, separator) ? `'${text}` : text;

export const textOfCell = (cell: string, separator: string): string =>
  cell.startsWith("'") && needsApostrophe(cell, separator) ? cell.slice(1) : cell;

/** As one word of a command line. */
export function shellWord(text: string): string {
  if (/^[\p{L}\d=_.-]+$/u.test(text)) return text;
  const isSpecialInDoubleQuotes = /["$`\\!]/.test(text);
  return isSpecialInDoubleQuotes ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}

/** "20,000", "20.000" or "20 000" as its digits. Any other text stays as it is. */
export const withoutThousandsMarks = (figure: string): string =>
  /^[1-9]\d{0,2}(?:[,.'\s]\d{3})+$/.test(figure) ? figure.replace(/\D/g, '') : figure;

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

/** As in 2½. */
export function pointsText(points: number): string {
  const fraction = FRACTIONS[points % 1];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

export const countOfPoints = (points: number): string =>
  `${pointsText(points)} point${points > 0 && points <= 1 ? '' : 's'}`;

/** Breaks text into lines that fit: between words where it can, else after a hyphen, else between characters. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  if (fits(text)) return [text];
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(/(?<= )/)) {
    const parts = fits(word.trimEnd()) ? [word] : word.split(/(?<=-)/);
    const pieces = parts.flatMap((part) =>
      fits(part.trimEnd()) ? part : (part.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []),
    );
    for (const piece of pieces) {
      if (line !== '' && !fits((line + piece).trimEnd())) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
  }
  return [...lines, line];
}

// Lines may end in LF, CRLF or CR. They are cut one at a time, since a file can have millions.
const LF = 10;
const CR = 13;

/** The kind that a text uses, for lines that are added to it. */
export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

/** Where the next line begins, if a line ends at this offset; else 0. */
export function afterLineEnd(text: string, at: number): number {
  const code = at < text.length ? text.charCodeAt(at) : LF;
  if (code === CR) return text.charCodeAt(at + 1) === LF ? at + 2 : at + 1;
  return code === LF ? at + 1 : 0;
}

/** The line that begins at `start`, and where the next one does. */
export function lineAt(text: string, start: number): { content: string; next: number } {
  let end = start;
  while (end < text.length && text.charCodeAt(end) !== LF && text.charCodeAt(end) !== CR) end++;
  return { content: text.slice(start, end), next: afterLineEnd(text, end) };
}

export function* linesOf(text: string): Generator<{ content: string; line: number }, undefined> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const { content, next } = lineAt(text, start);
    yield { content, line };
    start = next;
  }
}

/** Nothing if the text is no JSON of this shape. */
export function parseJson<Value>(schema: z.ZodMiniType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
