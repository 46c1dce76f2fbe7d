// A table as it came, with a menu over each column and a box for each cell. Only the rows in sight are drawn.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PageProblem } from '../../../app/editor/page-problems.js';
import type { ColumnView, RowView, TableView } from '../../../app/editor/table-view.js';
import { range } from '../../../lists.js';
import { attempt } from '../state/screen.js';

export interface Cursor {
  /** It stays with its row when the lines above it change. */
  readonly row: number;
  readonly column: number;
  /** It was moved by a key or a button, so its cell is to get the focus. */
  readonly wantsFocus?: boolean;
}

interface GridProps {
  readonly table: TableView;
  readonly problems: readonly PageProblem[];
  readonly cursor?: Cursor;
  readonly onCursor: (cursor: Cursor) => void;
  readonly onCell: (cell: Cursor, text: string) => Promise<unknown>;
  readonly onMeaning: (column: ColumnView, meaning: string) => unknown;
}

/** As the style sets it. */
const ROW_HEIGHT = 32;
const ROWS_DRAWN = 70;
const ROWS_ABOVE = 20;
const MILLISECONDS_OF_A_PAUSE = 600;
const NARROWEST_COLUMN = 5;
const WIDEST_COLUMN = 22;

const numbered = (word: string, last: number) => range(last).map((at) => `${word} ${at + 1}`);

const MEANINGS = {
  Who: ['Player', 'First name', 'Last name', 'Team', 'Division'],
  Scores: [...numbered('Game', 12), 'Score', 'Series', 'Total', 'Game number'],
  Handicap: ['Handicap', 'Handicap for each game', 'Handicap for the series', 'Team handicap', 'Average'],
  'Where and when': ['Lanes', 'Lineup place', 'Date', 'Time', 'Week', 'Season'],
  'Ball by ball': ['Pinfall', 'Marks', ...numbered('Frame', 10)],
};

function ColumnMenu({
  column,
  at,
  onMeaning,
}: { column: ColumnView; at: number } & Pick<GridProps, 'onMeaning'>) {
  const { name, meaning } = column;
  const isListed = meaning === 'ignore' || Object.values(MEANINGS).flat().includes(meaning);
  return (
    <select
      class={meaning && meaning !== 'ignore' ? 'read' : undefined}
      aria-label={name === undefined ? `Column ${at + 1}` : `Column ${at + 1}, ${name}`}
      title={name === undefined ? 'To choose, first say which line is the header' : meaning}
      value={meaning}
      disabled={name === undefined}
      onChange={({ currentTarget: { value } }) => attempt(() => onMeaning(column, value))}
    >
      {!isListed && <option value={meaning}>{meaning || 'Not read'}</option>}
      <option value="ignore">Leave out</option>
      {Object.entries(MEANINGS).map(([group, meanings]) => (
        <optgroup label={group}>
          {meanings.map((each) => (
            <option value={each}>{each}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

interface CellProps extends Pick<GridProps, 'onCell' | 'onCursor'> {
  readonly cell: Cursor;
  readonly label: string;
  readonly text: string;
  readonly problem?: PageProblem;
  readonly isTabStop: boolean;
}

/** It shows what is being typed until the table has that too. */
function Cell({ cell, label, text, problem, isTabStop, onCell, onCursor }: CellProps) {
  const [typed, setTyped] = useState<string>();
  const pause = useRef<number>(undefined);
  const unsent = useRef<string>(undefined);
  function send() {
    const value = unsent.current;
    clearTimeout(pause.current);
    unsent.current = undefined;
    if (value !== undefined) attempt(() => onCell(cell, value.trim()));
  }
  function type(value: string) {
    setTyped(value);
    unsent.current = value;
    clearTimeout(pause.current);
    if (value.trim()) pause.current = window.setTimeout(send, MILLISECONDS_OF_A_PAUSE);
  }
  function leave() {
    send();
    setTyped(undefined);
  }
  useEffect(() => {
    if (unsent.current === undefined && typed?.trim() !== text) setTyped(undefined);
  }, [text]);
  useEffect(() => send, []);
  return (
    <input
      aria-label={label}
      aria-invalid={problem?.severity === 'error'}
      class={problem?.severity}
      title={problem?.message}
      data-cell={`${cell.row} ${cell.column}`}
      tabIndex={isTabStop ? 0 : -1}
      value={typed ?? text}
      spellcheck={false}
      autocomplete="off"
      onFocus={() => onCursor(cell)}
      onInput={(event) => type(event.currentTarget.value)}
      onChange={send}
      onBlur={leave}
    />
  );
}

/** The rows and columns that a key moves by. Left and right leave a cell only from its edge. */
function moveOf({ key, target }: KeyboardEvent): [down: number, across: number] | undefined {
  if (!(target instanceof HTMLInputElement)) return undefined;
  if (key === 'ArrowLeft') return target.selectionStart === 0 ? [0, -1] : undefined;
  if (key === 'ArrowRight') return target.selectionEnd === target.value.length ? [0, 1] : undefined;
  const down = { Enter: 1, ArrowDown: 1, ArrowUp: -1, PageDown: ROWS_ABOVE, PageUp: -ROWS_ABOVE }[key];
  return down === undefined ? undefined : [down, 0];
}

const within = (value: number, length: number) => Math.max(0, Math.min(length - 1, value));

export function Grid({ table, problems, cursor, onCursor, onCell, onMeaning }: GridProps) {
  const { name, rows, columns, headerLine } = table;
  const scroller = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const first = Math.max(0, Math.min(topRow - ROWS_ABOVE, rows.length - ROWS_DRAWN));
  const drawn = rows.slice(first, first + ROWS_DRAWN);
  const cursorRow = rows.findIndex(({ row }) => row === cursor?.row);
  const tabStop =
    cursor && drawn.some(({ row }) => row === cursor.row) ? cursor : { row: drawn[0]?.row, column: 0 };
  const marks = problems.flatMap((problem) =>
    [problem, ...problem.others].flatMap((place) => (place.file === name ? { ...place, problem } : [])),
  );
  const problemAt = (line: number, column?: number) =>
    marks.find((mark) => mark.line === line && mark.column === column)?.problem;
  const headings = rows.find(({ line }) => line === headerLine)?.cells;
  const isOneCell = ({ cells, leftOutAs }: RowView) =>
    leftOutAs !== undefined && !cells.slice(1).some(Boolean);
  const widthOf = (at: number) =>
    Math.min(
      WIDEST_COLUMN,
      Math.max(
        NARROWEST_COLUMN,
        (columns[at]?.meaning || 'Not read').length + 1,
        ...rows.slice(0, ROWS_DRAWN).map((row) => (isOneCell(row) ? 0 : (row.cells[at]?.length ?? 0))),
      ),
    );

  useLayoutEffect(() => {
    if (!cursor?.wantsFocus || cursorRow < 0 || !scroller.current) return;
    const inRow = (column: number) =>
      scroller.current?.querySelector<HTMLInputElement>(`[data-cell="${cursor.row} ${column}"]`);
    const box = inRow(cursor.column) ?? inRow(0);
    box?.focus();
    box?.select();
    if (box) return;
    scroller.current.scrollTop = (cursorRow - 4) * ROW_HEIGHT;
    setTopRow(cursorRow);
  }, [cursor, topRow]);

  function move(event: KeyboardEvent) {
    const [down, across = 0] = moveOf(event) ?? [];
    const row = rows[within(cursorRow + (down ?? 0), rows.length)];
    if (down === undefined || !cursor || !row) return;
    if (event.key !== 'Enter') event.preventDefault();
    onCursor({ row: row.row, column: within(cursor.column + across, columns.length), wantsFocus: true });
  }

  function Row(view: RowView, index: number) {
    const { row, line, cells, leftOutAs } = view;
    const looks = [
      leftOutAs && 'left-out',
      line === headerLine && 'header',
      row === cursor?.row && 'chosen',
      problemAt(line)?.severity,
    ];
    const shown = isOneCell(view) ? [0] : range(columns.length);
    return (
      <tr key={row} class={looks.filter(Boolean).join(' ')} aria-rowindex={first + index + 2}>
        <th scope="row" onClick={() => onCursor({ row, column: 0, wantsFocus: true })}>
          {line}
        </th>
        {shown.map((column) => (
          <td
            key={column}
            colSpan={isOneCell(view) ? columns.length : 1}
            class={columns[column]?.meaning === 'ignore' ? 'left-out' : undefined}
          >
            <Cell
              {...{ onCell, onCursor }}
              cell={{ row, column }}
              label={`Line ${line}, ${headings?.[column] || columns[column]?.meaning || `column ${column + 1}`}`}
              text={cells[column] ?? ''}
              problem={problemAt(line, column)}
              isTabStop={row === tabStop.row && column === within(tabStop.column, shown.length)}
            />
          </td>
        ))}
        <td class="reason">{leftOutAs && <span>Left out: {leftOutAs}</span>}</td>
      </tr>
    );
  }

  const gap = (count: number) =>
    count > 0 && <tr aria-hidden style={{ height: `${count * ROW_HEIGHT}px` }} />;
  return (
    <div
      class="cells"
      ref={scroller}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <table aria-label={`The table in ${name}`} aria-rowcount={rows.length + 1} onKeyDown={move}>
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col">Line</th>
            {columns.map((column, at) => (
              <td style={{ minWidth: `${widthOf(at) + 3}ch` }}>
                <ColumnMenu {...{ column, at, onMeaning }} />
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
