import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { type Fault, isFault } from '../../errors.js';
import { MAX_INPUT_BYTES, tooLarge } from '../limits.js';
import { joinCells } from './cells.js';

const MAX_CELLS = 16_000_000;
const SLICE_BYTES = 4096;

/** Counts the bytes as they unpack: the sizes that an archive declares may be false. */
function unpack(bytes: Uint8Array): Map<string, string> | Fault {
  const parts = new Map<string, string>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    const decoder = new TextDecoder();
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (!/\.xml(\.rels)?$/.test(file.name)) return;
      parts.set(file.name, (parts.get(file.name) ?? '') + decoder.decode(chunk, { stream: !last }));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (unpacked > MAX_INPUT_BYTES) return tooLarge('the unpacked workbook');
  }
  return parts;
}

/** The library fills in every empty cell up to the furthest one, so a far cell can exhaust memory. */
function cellsSpanned(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters = '', row] of xml.matchAll(/\sr\s?=\s?["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * Math.max(columns, 10);
}

function cellText(value: unknown): string {
  // A spreadsheet turns 7/3 into a date. The word keeps its digits from being read as balls.
  if (value instanceof Date) return `date ${value.toJSON()?.slice(0, 10)}`;
  if (typeof value === 'string') return value.replace(/[\t\r\n]+/g, ' ');
  return value === null ? '' : JSON.stringify(value);
}

/** The first sheet as tab-separated text, a line a row. */
export async function workbookText(bytes: Uint8Array): Promise<string | Fault> {
  try {
    const parts = unpack(bytes);
    if (isFault(parts)) return parts;
    const checked: Record<string, Uint8Array> = {};
    for (const [name, xml] of parts) {
      if (cellsSpanned(xml) > MAX_CELLS) {
        const hint = 'Delete the cells far below and to the right of the results.';
        return { code: 'too-large', message: 'a sheet spans more than the limit of 16 million cells', hint };
      }
      // The library reads #REF! and its like as empty, which would pass for a game not bowled.
      checked[name] = strToU8(xml.replaceAll(' t="e"', ' t="str"'));
    }
    const lines: string[] = [];
    let length = 0;
    for (const row of await readSheet(zipSync(checked, { level: 0 }))) {
      const line = joinCells(row.map(cellText));
      // Many cells can share one long string, which the archive holds only once.
      if ((length += line.length) > MAX_INPUT_BYTES) return tooLarge('the unpacked workbook');
      lines.push(line);
    }
    return lines.join('\n');
  } catch {
    return {
      code: 'bad-workbook',
      message: 'this is not a readable .xlsx workbook',
      hint: 'Open it in a spreadsheet, and save it again as .xlsx or CSV.',
    };
  }
}
