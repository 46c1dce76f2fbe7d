// Files and cells that are dropped on the page or pasted into it.
import { useEffect, useRef } from 'preact/hooks';
import { range } from '../../../lists.js';
import { attemptToOpen, screen } from '../state/screen.js';
import { askUser } from './fields.js';

/** `at` is the part of the page on which they were dropped or pasted. */
export type Receiver = (files: File[], at?: Element) => unknown;

export const PASTED = 'Pasted cells.tsv';
const WIDEST_SPAN = 100;
const FOLDER_REFUSED = `This browser cannot read a folder that is dropped here. On the first screen, press "A league's folder" and choose it.`;

/** A cell that is merged over others stands in the first of them, as in a spreadsheet. */
function rowsOfTable({ rows }: HTMLTableElement): string[][] {
  const grid = Array.from(rows, (): string[] => []);
  for (const [line, row] of [...rows].entries()) {
    let column = 0;
    for (const cell of row.cells) {
      while (grid[line]?.[column] !== undefined) column++;
      for (const gap of cell.querySelectorAll('br, p, div')) gap.before(' ');
      const text = cell.textContent.replace(/\s+/g, ' ').trim();
      for (const [down, cells] of grid.slice(line, line + Math.max(1, cell.rowSpan)).entries())
        for (const across of range(Math.min(cell.colSpan, WIDEST_SPAN)))
          cells[column + across] = down + across === 0 ? text : '';
    }
  }
  return grid;
}

const quoted = (cell = ''): string => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell);

export const withTabs = (rows: readonly (readonly string[])[]): string =>
  rows.map((cells) => `${Array.from(cells, quoted).join('\t')}\n`).join('');

/** A web page's plain text breaks a row wherever a cell has two lines, so its table is taken where it has one. */
function tableIn(data: DataTransfer): string[][] | undefined {
  const page = new DOMParser().parseFromString(data.getData('text/html'), 'text/html');
  const tables = [...page.querySelectorAll('table')].filter((table) => !table.querySelector('table'));
  return tables.length > 0 ? tables.flatMap(rowsOfTable) : undefined;
}

function cellsIn(data: DataTransfer): string {
  const rows = tableIn(data);
  return rows ? withTabs(rows) : data.getData('text/plain');
}

/** For pasting into a table's cells. A spreadsheet ends its last row too. */
export function rowsPasted(data: DataTransfer): string[][] {
  const lines = data
    .getData('text/plain')
    .replace(/(?:\r\n?|\n)$/, '')
    .split(/\r\n?|\n/);
  const rows = tableIn(data) ?? lines.map((line) => line.split('\t'));
  return rows.map((cells) => Array.from(cells, (cell = '') => cell.trim()));
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [Object.defineProperty(file, 'webkitRelativePath', { value: entry.fullPath.slice(1) })];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    for (const each of entries) files.push(...(await filesUnder(each)));
  }
}

async function filesIn(data: DataTransfer): Promise<File[]> {
  const folder = Array.from(data.items, (item) => item.webkitGetAsEntry()).find(
    (entry) => entry?.isDirectory,
  );
  // Chrome cannot read a dropped folder on a page that was opened from disk.
  if (folder) return filesUnder(folder).catch(() => Promise.reject(new Error(FOLDER_REFUSED)));
  // A spreadsheet puts a picture of the cells beside their text.
  const files = [...data.files].filter(
    ({ type }) => !type.startsWith('image/') || !data.types.includes('text/plain'),
  );
  const text = files.length > 0 ? '' : cellsIn(data);
  return text.trim() ? [new File([text], PASTED)] : files;
}

/** The last is the screen in front. */
const receivers: { current: Receiver }[] = [];

export function useIncoming(receive: Receiver): void {
  const latest = useRef(receive);
  latest.current = receive;
  useEffect(() => {
    receivers.push(latest);
    return () => void receivers.splice(receivers.indexOf(latest), 1);
  }, []);
}

/** `otherwise` gets what no screen asks for. */
export function listenForIncoming(otherwise: Receiver): void {
  function receive(event: Event, data: DataTransfer | null) {
    if (!data) return;
    event.preventDefault();
    if (screen.dialog) return;
    const at = event.target instanceof Element ? event.target : undefined;
    attemptToOpen(async () => {
      const files = await filesIn(data);
      if (files.length > 0) await (receivers.at(-1)?.current ?? otherwise)(files, at);
    });
  }
  const isField = ({ target }: Event) =>
    target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!isField(event) || event.dataTransfer?.files.length) receive(event, event.dataTransfer);
  });
  addEventListener('paste', (event) => {
    // A box for one cell cannot be meant to take a table.
    const isTable =
      event.target instanceof HTMLInputElement &&
      /\n./.test(event.clipboardData?.getData('text/plain') ?? '');
    if (!screen.dialog && (isTable || !isField(event))) receive(event, event.clipboardData);
  });
}

/** For a tablet, which pastes only into a box. */
export function askForCells(receive: Receiver): void {
  askUser({
    title: 'Paste cells',
    intro: 'Copy the cells in a spreadsheet or on a web page, with their headings, and paste them here.',
    fields: [{ name: 'cells', label: 'Cells', kind: 'lines', required: true }],
    action: 'Read them',
    onAnswers: ({ cells = '' }) => receive([new File([cells], PASTED)]),
  });
}
