// The sheets of an .xlsx workbook. A sheet is read only when its text is asked for.
import { type Fault, isFault } from '../../errors.js';
import { tooLarge } from '../limits.js';
import { Archive, readXml } from './archive.js';
import type { SheetContents } from './rows.js';
import { isOn, readWorksheet, type Shared, textCollector } from './worksheet.js';

export interface Tab {
  readonly name: string;
  readonly hidden: boolean;
  /** In the archive. */
  readonly path: string;
}

export interface Workbook {
  readonly tabs: readonly Tab[];
  readonly open: (tabs: readonly Tab[]) => Promise<Worksheet[] | Fault>;
}

export interface Worksheet {
  readonly name: string;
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

interface Part {
  readonly id?: string;
  readonly kind?: string;
  readonly path: string;
}

/** The files that this one refers to. */
async function partsOf(archive: Archive, path: string): Promise<Part[]> {
  const parts: Part[] = [];
  const listPath = path.replace(/[^/]*$/, '_rels/$&.rels');
  await archive.unpack([listPath]);
  readXml(archive, listPath, {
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

function tabsIn(archive: Archive, book: string, parts: readonly Part[]) {
  const partsById = new Map(parts.map((part) => [part.id, part]));
  const byPath = new Map<string, Tab>();
  let countsFrom1904 = false;
  readXml(archive, book, {
    open(element, attribute) {
      if (element === 'workbookPr') countsFrom1904 ||= isOn(attribute('date1904'));
      const { path } = (element === 'sheet' && partsById.get(attribute(':id'))) || {};
      if (path === undefined) return;
      if (byPath.has(path)) throw new RangeError(`two sheets are ${path}`);
      byPath.set(path, {
        name: attribute('name') ?? '',
        hidden: /hidden/i.test(attribute('state') ?? ''),
        path,
      });
    },
  });
  return { tabs: [...byPath.values()], countsFrom1904 };
}

async function sharedIn(archive: Archive, parts: readonly Part[]) {
  const strings = parts.find(({ kind }) => kind === 'sharedStrings')?.path;
  const styles = parts.find(({ kind }) => kind === 'styles')?.path;
  await archive.unpack([strings, styles].filter((path) => path !== undefined));
  return {
    // A workbook with no shared text may list the file all the same.
    strings: strings && archive.has(strings) ? sharedStrings(archive, strings) : [],
    formats: styles ? numberFormats(archive, styles) : [],
  };
}

/** The packages throw at whatever they cannot read. */
const faultOf = (archive: Archive): Fault =>
  archive.isPastLimit ? tooLarge('the unpacked workbook') : UNREADABLE;

function worksheetAt({ name, path }: Tab, archive: Archive, shared: Shared): Worksheet {
  function read(mostRows?: number): SheetContents | Fault {
    try {
      return readWorksheet(archive, path, shared, mostRows);
    } catch {
      return faultOf(archive);
    }
  }
  function isEmpty(): boolean {
    const contents = read(0);
    return !isFault(contents) && contents.text === '';
  }
  return { name, isEmpty, read };
}

async function workbookIn(archive: Archive): Promise<Workbook> {
  const book = (await partsOf(archive, '')).find(({ kind }) => kind === 'officeDocument')?.path ?? '';
  const parts = await partsOf(archive, book);
  await archive.unpack([book]);
  const { tabs, countsFrom1904 } = tabsIn(archive, book, parts);
  async function open(chosen: readonly Tab[]): Promise<Worksheet[]> {
    const shared = { ...(await sharedIn(archive, parts)), countsFrom1904 };
    await archive.unpack(chosen.map(({ path }) => path));
    return chosen.map((tab) => worksheetAt(tab, archive, shared));
  }
  return { tabs, open: (chosen) => open(chosen).catch(() => faultOf(archive)) };
}

export async function workbookOf(bytes: Uint8Array): Promise<Workbook | Fault> {
  const archive = await Archive.open(bytes).catch(() => undefined);
  return archive ? workbookIn(archive).catch(() => faultOf(archive)) : UNREADABLE;
}
