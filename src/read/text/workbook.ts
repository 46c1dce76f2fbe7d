// The sheets of an .xlsx workbook. A sheet is read only when its text is asked for.
import { type Fault, isFault } from '../../errors.js';
import { tooLarge } from '../limits.js';
import { type Archive, hasFile, readXml, unpack } from './archive.js';
import type { SheetContents } from './rows.js';
import { isOn, readWorksheet, type Shared, textCollector } from './worksheet.js';

export interface Worksheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly isEmpty: () => boolean;
  /** With `mostRows`, it stops soon after so many that hold anything. */
  readonly read: (mostRows?: number) => SheetContents | Fault;
}

const UNREADABLE: Fault = {
  code: 'bad-workbook',
  message: 'this is not a readable .xlsx workbook',
  hint: 'Open it in a spreadsheet, and save it again as .xlsx or CSV.',
};

/** The date formats that a workbook need not spell out, by number. The others depend on the computer. */
const BUILT_IN_DATES: Partial<Record<string, string>> = { 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy' };
const OTHER_BUILT_IN_DATES = /^(?:1[489]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

/** The files that this one refers to. */
function partsOf(archive: Archive, path: string) {
  const parts: { id?: string; kind?: string; path: string }[] = [];
  readXml(archive, path.replace(/[^/]*$/, '_rels/$&.rels'), {
    open(element, attribute) {
      if (element !== 'Relationship') return;
      const { pathname } = new URL(attribute('Target') ?? '', `file:///${path}`);
      const kind = attribute('Type')?.split('/').at(-1);
      parts.push({ id: attribute('Id'), kind, path: pathname.slice(1) });
    },
  });
  return parts;
}

function sharedStrings(archive: Archive, path: string): string[] {
  const strings: string[] = [];
  const collector = textCollector();
  readXml(archive, path, {
    open: collector.open,
    close: (element, text) =>
      element === 'si' ? strings.push(collector.take()) : collector.close(element, text),
  });
  return strings;
}

/** The number format of each style of cell. */
function numberFormats(archive: Archive, path: string): (string | undefined)[] {
  const spelt = new Map<string | undefined, string | undefined>();
  const formats: (string | undefined)[] = [];
  let inCellStyles = false;
  readXml(archive, path, {
    open(element, attribute) {
      if (element === 'cellXfs') inCellStyles = true;
      const id = attribute('numFmtId') ?? '';
      if (element === 'numFmt') spelt.set(id, attribute('formatCode'));
      if (element !== 'xf' || !inCellStyles) return;
      formats.push(spelt.get(id) ?? (OTHER_BUILT_IN_DATES.test(id) ? 'yyyy-mm-dd' : BUILT_IN_DATES[id]));
    },
    close: (element) => (inCellStyles &&= element !== 'cellXfs'),
  });
  return formats;
}

function sheetsIn(archive: Archive): Worksheet[] {
  const book = partsOf(archive, '').find(({ kind }) => kind === 'officeDocument')?.path ?? '';
  const parts = partsOf(archive, book);
  const strings = parts.find(({ kind }) => kind === 'sharedStrings');
  const styles = parts.find(({ kind }) => kind === 'styles');
  const shared: Shared = {
    // A workbook with no shared text may list the file all the same.
    strings: strings && hasFile(archive, strings.path) ? sharedStrings(archive, strings.path) : [],
    formats: styles ? numberFormats(archive, styles.path) : [],
    countsFrom1904: false,
  };
  const partsById = new Map(parts.map((part) => [part.id, part]));
  const pathsTaken = new Set<string>();
  const sheets: Worksheet[] = [];
  readXml(archive, book, {
    open(element, attribute) {
      if (element === 'workbookPr') shared.countsFrom1904 ||= isOn(attribute('date1904'));
      const part = element === 'sheet' ? partsById.get(attribute(':id')) : undefined;
      if (!part) return;
      if (pathsTaken.has(part.path)) throw new RangeError(`two sheets are ${part.path}`);
      pathsTaken.add(part.path);
      const read = (mostRows?: number) =>
        unlessDamaged(() => readWorksheet(archive, part.path, shared, mostRows), archive);
      sheets.push({
        name: attribute('name') ?? '',
        hidden: /hidden/i.test(attribute('state') ?? ''),
        isEmpty() {
          const contents = read(0);
          return !isFault(contents) && contents.text === '';
        },
        read,
      });
    },
  });
  return sheets;
}

/** The packages throw at whatever they cannot read. */
function unlessDamaged<Value>(read: () => Value, archive: Archive): Value | Fault {
  try {
    return read();
  } catch {
    return archive.isPastLimit ? tooLarge('the unpacked workbook') : UNREADABLE;
  }
}

export async function worksheetsOf(bytes: Uint8Array): Promise<Worksheet[] | Fault> {
  const archive = await unpack(bytes).catch(() => undefined);
  return archive ? unlessDamaged(() => sheetsIn(archive), archive) : UNREADABLE;
}
