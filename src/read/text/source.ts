// A file's bytes to its text, or to the text of one worksheet.
import { type Fault, isFault } from '../../errors.js';
import { listOf, quote, shellWord } from '../../text.js';
import { nameKey } from '../names.js';
import { decode } from './decode.js';
import type { Worksheet } from './workbook.js';

export interface Source {
  /** Names the file in messages. */
  readonly name: string;
  /** Text, or the bytes of a text file or an .xlsx workbook. */
  readonly content: string | Uint8Array;
}

export interface TextOptions {
  /** For bytes with no byte-order mark. */
  readonly encoding?: string;
  /** A worksheet's name, or its place among the visible ones. */
  readonly sheet?: string | number;
}

export interface SourceText {
  readonly text: string;
  readonly sheet?: string;
  /** The visible worksheets that were passed over without being asked to. */
  readonly otherSheets: readonly Worksheet[];
}

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

const isWorkbook = (content: Source['content']): content is Uint8Array =>
  typeof content !== 'string' && ZIP_SIGNATURE.every((byte, at) => content[at] === byte);

export const sheetChoices = (sheets: readonly { readonly name: string }[]): string =>
  listOf(
    sheets.map(({ name }) => `--sheet ${shellWord(name)}`),
    6,
  );

async function sheetOf(bytes: Uint8Array, wanted?: string): Promise<SourceText | Fault> {
  const sheets = (await import('./workbook.js')).worksheetsOf(bytes);
  if (isFault(sheets)) return sheets;
  const visible = sheets.filter(({ hidden }) => !hidden);
  const chosen =
    wanted === undefined
      ? (visible.find(({ text }) => text(0) !== '') ?? visible[0])
      : (sheets.find(({ name }) => nameKey(name) === nameKey(wanted)) ?? visible[Number(wanted) - 1]);
  if (!chosen) {
    const message = `the workbook has no ${wanted === undefined ? 'visible sheet' : `sheet ${quote(wanted)}`}`;
    return { code: 'bad-workbook', message, hint: `Give one of ${sheetChoices(sheets)}.` };
  }
  const text = chosen.text();
  const otherSheets = wanted === undefined ? visible.slice(visible.indexOf(chosen) + 1) : [];
  return isFault(text) ? text : { text, sheet: chosen.name, otherSheets };
}

function plainText(content: Source['content'], encoding?: string): SourceText | Fault {
  const text = decode(content, encoding);
  return isFault(text) ? text : { text, otherSheets: [] };
}

export async function textOf(
  { content }: Source,
  { encoding, sheet }: TextOptions,
): Promise<SourceText | Fault> {
  const read = isWorkbook(content) ? await sheetOf(content, sheet?.toString()) : plainText(content, encoding);
  if (!isFault(read) || read.code === 'too-large' || typeof content === 'string') return read;
  return (await (await import('./binary.js')).otherKindOfFile(content)) ?? read;
}
