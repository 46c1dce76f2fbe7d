// Where a person is in a table, and the block of cells that they have selected from there.
import type { Block } from '../../../app/editor/table-edits.js';
import type { RowView, TableView } from '../../../app/editor/table-view.js';

export interface CellAt {
  /** It stays with its row when the lines above it change. */
  readonly row: number;
  readonly column: number;
}

export interface Cursor extends CellAt {
  /** It was moved by a key or a button, so its cell is to get the focus. */
  readonly wantsFocus?: boolean;
  /** The block's other corner. */
  readonly to?: CellAt;
  /** It was begun at a line's number. */
  readonly isOfLines?: boolean;
}

export interface Selection {
  readonly block: Block;
  /** From the top down. */
  readonly rows: readonly RowView[];
  readonly hasColumn: (column: number) => boolean;
  readonly isOneCell: boolean;
}

/** Nothing if a corner's line has been taken out. */
export function selectionIn(
  { name: file, rows }: TableView,
  cursor: Cursor | undefined,
): Selection | undefined {
  if (!cursor) return undefined;
  const { to = cursor, isOfLines } = cursor;
  const places = [cursor, to].map((corner) => rows.findIndex(({ row }) => row === corner.row));
  if (places.includes(-1)) return undefined;
  const left = Math.min(cursor.column, to.column);
  const right = Math.max(cursor.column, to.column);
  return {
    block: { file, rows: [cursor.row, to.row], columns: isOfLines ? undefined : [left, right] },
    rows: rows.slice(Math.min(...places), Math.max(...places) + 1),
    hasColumn: (column) => Boolean(isOfLines) || (column >= left && column <= right),
    isOneCell: !isOfLines && cursor.row === to.row && left === right,
  };
}

/** A cell or a line's number, by the element under the pointer. */
export function cellUnder(element: EventTarget | null): CellAt | undefined {
  const place =
    element instanceof Element ? element.closest<HTMLElement>('[data-place]')?.dataset.place : undefined;
  const [row, column = 0] = place?.split(' ').map(Number) ?? [];
  return row === undefined ? undefined : { row, column };
}

/** Until the button is let go. A box of text keeps the pointer's events to itself in some browsers, so the page is asked. */
export function followDrag(within: Element, onCell: (cell: CellAt) => void): void {
  const dragging = new AbortController();
  const { signal } = dragging;
  function onMove({ clientX, clientY }: MouseEvent) {
    const element = document.elementFromPoint(clientX, clientY);
    const cell = within.contains(element) ? cellUnder(element) : undefined;
    if (cell) onCell(cell);
  }
  addEventListener('mousemove', onMove, { signal });
  for (const end of ['mouseup', 'dragend']) addEventListener(end, () => dragging.abort(), { signal });
}
