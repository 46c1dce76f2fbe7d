// The box of one cell of a table.
import { useEffect, useRef, useState } from 'preact/hooks';
import { rowsPasted } from '../parts/incoming.js';
import { attempt } from '../state/screen.js';
import type { CellAt } from './selection.js';

/** Why a cell is to be looked at. */
export interface Mark {
  readonly look: 'error' | 'warning' | 'gap';
  readonly words: string;
}

export interface CellEvents {
  readonly onFocus: (cell: CellAt) => void;
  readonly onCell: (cell: CellAt, text: string) => Promise<unknown>;
  readonly onCells: (from: CellAt, cells: readonly (readonly string[])[]) => Promise<unknown>;
}

interface CellProps extends CellEvents {
  readonly cell: CellAt;
  readonly label: string;
  readonly text: string;
  readonly mark?: Mark;
  readonly isTabStop: boolean;
}

const MILLISECONDS_OF_A_PAUSE = 600;

/** It shows what is being typed until the table has that too. */
export function Cell({ cell, label, text, mark, isTabStop, onFocus, onCell, onCells }: CellProps) {
  const [typed, setTyped] = useState<string>();
  const pause = useRef<number>(undefined);
  const unsent = useRef<string>(undefined);
  /** What it held before this edit, which may already have been sent in part. */
  const before = useRef<string>(undefined);
  function send() {
    const value = unsent.current;
    clearTimeout(pause.current);
    unsent.current = undefined;
    if (value !== undefined) attempt(() => onCell(cell, value.trim()));
  }
  function type(value: string) {
    before.current ??= text;
    setTyped(value);
    unsent.current = value;
    clearTimeout(pause.current);
    if (value.trim()) pause.current = window.setTimeout(send, MILLISECONDS_OF_A_PAUSE);
  }
  function end() {
    send();
    before.current = undefined;
  }
  function leave() {
    end();
    setTyped(undefined);
  }
  function cancelOnEscape({ key }: KeyboardEvent) {
    if (key !== 'Escape' || before.current === undefined) return;
    type(before.current);
    end();
  }
  function paste(event: ClipboardEvent) {
    const cells = event.clipboardData ? rowsPasted(event.clipboardData) : [];
    if (cells.flat().length < 2) return;
    event.preventDefault();
    // The page would take it for another table.
    event.stopPropagation();
    leave();
    attempt(() => onCells(cell, cells));
  }
  useEffect(() => {
    if (unsent.current === undefined && typed?.trim() !== text) setTyped(undefined);
  }, [text]);
  useEffect(() => send, []);
  return (
    <input
      aria-label={label}
      aria-invalid={mark?.look === 'error'}
      class={mark?.look}
      title={mark?.words}
      placeholder={mark?.look === 'gap' ? '?' : undefined}
      data-cell={`${cell.row} ${cell.column}`}
      tabIndex={isTabStop ? 0 : -1}
      value={typed ?? text}
      spellcheck={false}
      autocomplete="off"
      onFocus={() => onFocus(cell)}
      onInput={(event) => type(event.currentTarget.value)}
      onKeyDown={cancelOnEscape}
      onPaste={paste}
      onChange={end}
      onBlur={leave}
    />
  );
}
