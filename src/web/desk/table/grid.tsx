// A table as it came, with a menu over each column and a box for each cell. Only the rows in sight are drawn.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PageProblem } from '../../../app/editor/page-problems.js';
import type { RowView, TableView } from '../../../app/editor/table-view.js';
import { range } from '../../../lists.js';
import { screen } from '../state/screen.js';
import { Cell, type CellEvents, type Mark } from './cell.js';
import { ColumnMenu, meaningsFor } from './column-menu.js';
import { type CellAt, cellUnder, type Cursor, followDrag, selectionIn } from './selection.js';

interface GridProps extends Omit<CellEvents, 'onFocus'> {
  readonly table: TableView;
  readonly problems: readonly PageProblem[];
  readonly cursor?: Cursor;
  readonly onCursor: (cursor: Cursor) => void;
  readonly onMeaning: (column: number, meaning: string) => unknown;
}

/** As the style sets it. */
const ROW_HEIGHT = 32;
const ROWS_DRAWN = 70;
const ROWS_ABOVE = 20;
const NARROWEST_COLUMN = 5;
const WIDEST_COLUMN = 22;

const GAP: Mark = { look: 'gap', words: 'This game has no score, so its match has no result yet' };

/** The rows and columns that a key moves by. Left and right leave a cell only from its edge, or to go on selecting. */
function moveOf(
  { key, target }: KeyboardEvent,
  isSelecting: boolean,
): [down: number, across: number] | undefined {
  if (!(target instanceof HTMLInputElement)) return undefined;
  if (key === 'ArrowLeft') return isSelecting || target.selectionStart === 0 ? [0, -1] : undefined;
  if (key === 'ArrowRight')
    return isSelecting || target.selectionEnd === target.value.length ? [0, 1] : undefined;
  const down = { Enter: 1, ArrowDown: 1, ArrowUp: -1, PageDown: ROWS_ABOVE, PageUp: -ROWS_ABOVE }[key];
  return down === undefined ? undefined : [down, 0];
}

const within = (value: number, length: number) => Math.max(0, Math.min(length - 1, value));

const keyOf = (line?: number, column?: number): string => `${line} ${column}`;

/** By `keyOf`. One with no column is of the whole line. Errors come first, and so win. */
function marksIn({ name, gaps }: TableView, problems: readonly PageProblem[]): Map<string, Mark> {
  const ofProblems = problems.flatMap((problem) =>
    [problem, ...problem.others]
      .filter(({ file }) => file === name)
      .map(
        ({ line, column }) =>
          [keyOf(line, column), { look: problem.severity, words: problem.message }] as const,
      ),
  );
  return new Map([
    ...gaps.map(({ line, column }) => [keyOf(line, column), GAP] as const),
    ...ofProblems.reverse(),
  ]);
}

/** A title or a note, which may be as wide as the table. */
const isOneCell = ({ cells, leftOutAs }: RowView): boolean =>
  leftOutAs !== undefined && !cells.slice(1).some(Boolean);

/** As the style takes it. */
function widthOf({ rows, meanings, nameColumn }: TableView, at: number): string {
  const lengths = rows.slice(0, ROWS_DRAWN).map((row) => (isOneCell(row) ? 0 : (row.cells[at]?.length ?? 0)));
  const longest = Math.max(NARROWEST_COLUMN, (meanings[at] || 'Not read').length + 1, ...lengths);
  const width = `${Math.min(WIDEST_COLUMN, longest) + 3}ch`;
  // The names stay in view, and must leave room for the scores on a phone.
  return at === nameColumn ? `min(${width}, 32vw)` : width;
}

export function Grid({ table, problems, cursor, onCursor, onMeaning, onCell, onCells }: GridProps) {
  const { name, rows, meanings, headerLine, nameColumn } = table;
  const scroller = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const first = Math.max(0, Math.min(topRow - ROWS_ABOVE, rows.length - ROWS_DRAWN));
  const drawn = rows.slice(first, first + ROWS_DRAWN);
  const placeOf = (cell?: CellAt) => rows.findIndex(({ row }) => row === cell?.row);
  const tabStop =
    cursor && drawn.some(({ row }) => row === cursor.row) ? cursor : { row: drawn[0]?.row, column: 0 };
  const marks = useMemo(() => marksIn(table, problems), [table, problems]);
  const headings = rows.find(({ line }) => line === headerLine)?.cells;
  const selection = selectionIn(table, cursor);
  const selected = new Set(selection?.rows);
  const boxAt = ({ row, column }: CellAt) =>
    scroller.current?.querySelector<HTMLInputElement>(`[data-cell="${row} ${column}"]`);

  // A column that was just added is not there at once, and its dialog holds the focus until it closes.
  const canBeReached = cursor !== undefined && cursor.column < meanings.length && !screen.dialog;
  useLayoutEffect(() => {
    if (!canBeReached || !cursor.wantsFocus || placeOf(cursor) < 0 || !scroller.current) return;
    const box = boxAt(cursor) ?? boxAt({ ...cursor, column: 0 });
    box?.focus();
    box?.select();
    if (box) return;
    scroller.current.scrollTop = (placeOf(cursor) - 4) * ROW_HEIGHT;
    setTopRow(placeOf(cursor));
  }, [cursor, topRow, canBeReached]);

  function onKey(event: KeyboardEvent) {
    if (!cursor) return;
    if (event.key === 'Escape') return onCursor({ row: cursor.row, column: cursor.column });
    const selects = event.shiftKey && event.key !== 'Enter';
    const from = (selects && cursor.to) || cursor;
    const [down, across = 0] = moveOf(event, selects && cursor.to !== undefined) ?? [];
    const row = rows[within(placeOf(from) + (down ?? 0), rows.length)];
    if (down === undefined || !row) return;
    if (event.key !== 'Enter') event.preventDefault();
    const to = { row: row.row, column: within(from.column + across, meanings.length) };
    onCursor(selects ? { ...cursor, wantsFocus: false, to } : { ...to, wantsFocus: true });
    if (selects) boxAt(to)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function onPress(event: MouseEvent) {
    const cell = cellUnder(event.target);
    if (!cell || event.button !== 0 || !scroller.current) return;
    const isOfLines = event.target instanceof HTMLElement && event.target.matches('th');
    const goesOn = event.shiftKey && cursor !== undefined;
    const start: Cursor = goesOn
      ? { ...cursor, wantsFocus: false, isOfLines: isOfLines || cursor.isOfLines }
      : { ...cell, isOfLines };
    if (goesOn || isOfLines) event.preventDefault();
    if (isOfLines && !goesOn) boxAt(cell)?.focus({ preventScroll: true });
    let last = cell;
    onCursor({ ...start, to: goesOn ? cell : undefined });
    followDrag(scroller.current, (to) => {
      if (to.row !== last.row || to.column !== last.column) onCursor({ ...start, to: (last = to) });
    });
  }

  function Row(view: RowView, index: number) {
    const { row, line, cells, leftOutAs } = view;
    const isChosen = selected.has(view);
    const looks = [
      leftOutAs && 'left-out',
      line === headerLine && 'header',
      isChosen && 'chosen',
      marks.get(keyOf(line))?.look,
    ];
    const shown = isOneCell(view) ? [0] : range(meanings.length);
    const looksOf = (column: number) => [
      meanings[column] === 'ignore' && 'left-out',
      column === nameColumn && !isOneCell(view) && 'name',
      isChosen && !selection?.isOneCell && (isOneCell(view) || selection?.hasColumn(column)) && 'selected',
    ];
    return (
      <tr key={row} class={looks.filter(Boolean).join(' ')} aria-rowindex={first + index + 2}>
        <th scope="row" data-place={row}>
          {line}
        </th>
        {shown.map((column) => (
          <td
            key={column}
            colSpan={isOneCell(view) ? meanings.length : 1}
            class={looksOf(column).filter(Boolean).join(' ')}
            data-place={`${row} ${column}`}
          >
            <Cell
              {...{ onCell, onCells }}
              onFocus={onFocus}
              cell={{ row, column }}
              label={`Line ${line}, ${headings?.[column] || meanings[column] || `column ${column + 1}`}`}
              text={cells[column] ?? ''}
              mark={marks.get(keyOf(line, column))}
              isTabStop={row === tabStop.row && column === within(tabStop.column, shown.length)}
            />
          </td>
        ))}
        <td class="reason">{leftOutAs && <span>Left out: {leftOutAs}</span>}</td>
      </tr>
    );
  }

  /** The focus comes back to a block's first cell when the window does. */
  function onFocus(cell: CellAt) {
    const staysInBlock = cursor?.to && cursor.row === cell.row && cursor.column === cell.column;
    if (!staysInBlock) onCursor(cell);
  }

  const gap = (count: number) =>
    count > 0 && <tr aria-hidden style={{ height: `${count * ROW_HEIGHT}px` }} />;
  const choices = meaningsFor(meanings.length);
  return (
    <div
      class="cells"
      ref={scroller}
      style={{ '--name-width': nameColumn === undefined ? '0px' : widthOf(table, nameColumn) }}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <table
        aria-label={`The table in ${name}`}
        aria-rowcount={rows.length + 1}
        onKeyDown={onKey}
        onMouseDown={onPress}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col">Line</th>
            {meanings.map((meaning, at) => (
              <td class={at === nameColumn ? 'name' : undefined} style={{ minWidth: widthOf(table, at) }}>
                <ColumnMenu
                  {...{ meaning, choices }}
                  label={[`Column ${at + 1}`, headings?.[at]].filter(Boolean).join(', ')}
                  onMeaning={(chosen) => onMeaning(at, chosen)}
                />
              </td>
            ))}
            <td class="reason" />
          </tr>
        </thead>
        <tbody>
          {gap(first)}
          {drawn.map(Row)}
          {gap(rows.length - first - drawn.length)}
        </tbody>
      </table>
    </div>
  );
}
