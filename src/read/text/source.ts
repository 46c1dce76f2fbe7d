// A file's bytes to its rows: those of its text, or of one worksheet.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { type Fault, isFault } from '../../errors.js';
import type { Setting } from '../../suggestions.js';
import { linesOf, quote } from '../../text.js';
import { nameKey } from '../names.js';
import type { OptionsOfFile, ReadOptions } from '../options.js';
import { rowsOfText, type SheetContents } from './rows.js';
import type { Worksheet } from './workbook.js';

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
    topic: 'wrongEncoding',
    hint: 'Save the file as UTF-8 text or as .xlsx.',
    suggestions: [
      {
        does: 'decode',
        when: "If it is Excel's plain CSV from western Europe or the Americas",
        encoding: 'windows-1252',
      },
    ],
  };
}

export interface Source {
  /** Names the file in messages. */
  readonly name: string;
  /** Text, or the bytes of a text file or an .xlsx workbook. */
  readonly content: string | Uint8Array;
  /** In place of the run's. */
  readonly options?: OptionsOfFile;
}

const BYTE_ORDER_MARK = '\ufeff';

/** A file keeps its byte-order mark. One in another encoding becomes UTF-8, with the mark that says so. */
export function inPlaceOf(old: Source['content'], text: string, encoding?: string): Source['content'] {
  const oldText = typeof old === 'string' ? old : new TextDecoder('utf-8', { ignoreBOM: true }).decode(old);
  const isPlainUtf8 = oldText === decode(old, encoding) && (!encoding || /^[\0-\x7f]*$/.test(text));
  const marked = isPlainUtf8 ? text : BYTE_ORDER_MARK + text;
  return typeof old === 'string' ? marked : new TextEncoder().encode(marked);
}

/** A text file, or one worksheet. */
export interface Sheet extends SheetContents {
  readonly name: string;
  /** The worksheet's name. */
  readonly sheet?: string;
  /** The run's, and its file's own in place of those. */
  readonly options: ReadOptions;
  /** The lines that the user has left out. */
  readonly leftOut?: ReadonlySet<number>;
  /** The visible worksheets that were passed over without being asked to. */
  readonly otherSheets: readonly Worksheet[];
}

const ZIP_START = [0x50, 0x4b, 3, 4];
const ZIP_END = [0x50, 0x4b, 5, 6];
const ZIP_END_LENGTH = 22;

/** Either end will do, since the other may be damaged. */
export const isWorkbook = (content: Source['content']): content is Uint8Array =>
  typeof content !== 'string' &&
  (ZIP_START.every((byte, at) => content[at] === byte) ||
    ZIP_END.every((byte, at) => content.at(at - ZIP_END_LENGTH) === byte));

export const MOST_SHEETS_LISTED = 6;

export const toReadSheets = (sheets: readonly { readonly name: string }[]): Setting[] =>
  sheets
    .slice(0, MOST_SHEETS_LISTED)
    .map(({ name }) => ({ does: 'readSheet', when: `To read ${quote(name)}`, sheet: name }));

/** What a file that cannot be read really is, if its bytes say. */
const otherKindOfFile = async (bytes: Uint8Array, fault: Fault): Promise<Fault> =>
  (await (await import('./binary.js')).otherKindOfFile(bytes)) ?? fault;

async function worksheetOf(
  bytes: Uint8Array,
  wanted?: string,
): Promise<Omit<Sheet, 'name' | 'options'> | Fault> {
  const workbook = await (await import('./workbook.js')).workbookOf(bytes);
  if (isFault(workbook)) return await otherKindOfFile(bytes, workbook);
  const { tabs } = workbook;
  const visible = tabs.filter(({ hidden }) => !hidden);
  const tabNamed = (text: string) =>
    tabs.find(({ name }) => nameKey(name) === nameKey(text)) ?? visible[Number(text) - 1];
  const candidates = wanted === undefined ? visible : [tabNamed(wanted)].filter((tab) => tab !== undefined);
  const sheets = candidates.length > 0 ? await workbook.open(candidates) : [];
  if (isFault(sheets)) return sheets;
  const chosen = sheets.find(({ isEmpty }) => sheets.length === 1 || !isEmpty()) ?? sheets[0];
  if (!chosen) {
    const message = `the workbook has no ${wanted === undefined ? 'visible sheet' : `sheet ${quote(wanted)}`}`;
    return { code: 'bad-workbook', message, suggestions: toReadSheets(tabs) };
  }
  const contents = chosen.read();
  const otherSheets = sheets.slice(sheets.indexOf(chosen) + 1);
  return isFault(contents) ? contents : { ...contents, sheet: chosen.name, otherSheets };
}

/** A range may reach far past the text's end. */
function linesAmong(listed: NonNullable<ReadOptions['leaveOut']>, text: string): Set<number> {
  const lines = new Set(listed.filter((each) => typeof each === 'number'));
  const ranges = listed.filter((each) => typeof each !== 'number');
  for (const { line } of ranges.length > 0 ? linesOf(text) : [])
    if (ranges.some(([first, last]) => line >= first && line <= last)) lines.add(line);
  return lines;
}

export async function sheetOf(source: Source, ofRun: ReadOptions): Promise<Sheet | Fault> {
  const options = { ...ofRun, ...source.options };
  const { leaveOut = [] } = options;
  const whole = await wholeSheetOf(source, options);
  if (isFault(whole)) return whole;
  if (leaveOut.length === 0) return whole;
  const leftOut = linesAmong(leaveOut, whole.text);
  const { rows: all } = whole;
  function* rows(top?: number) {
    for (const row of all(top)) if (!leftOut.has(row.line)) yield row;
  }
  return { ...whole, leftOut, rows };
}

async function wholeSheetOf({ name, content }: Source, options: ReadOptions): Promise<Sheet | Fault> {
  const { encoding, sheet } = options;
  if (isWorkbook(content)) {
    const worksheet = await worksheetOf(content, sheet?.toString());
    return isFault(worksheet) ? worksheet : { name, options, ...worksheet };
  }
  const text = decode(content, encoding);
  if (isFault(text)) return typeof content === 'string' ? text : otherKindOfFile(content, text);
  return { name, options, text, rows: (top) => rowsOfText(text, top), otherSheets: [] };
}

/** A first sheet that cannot be read may be the wrong one. */
export function withOtherSheets(fault: Fault, { sheet = '', otherSheets }: Sheet): Fault {
  const others = otherSheets.filter(({ isEmpty }) => !isEmpty());
  if (others.length === 0) return fault;
  const message = `on the sheet ${quote(sheet)}, ${fault.message}`;
  return { ...fault, message, suggestions: [...toReadSheets(others), ...(fault.suggestions ?? [])] };
}
