// What the page shows beside the work itself: a notice, a dialog, and how far a long job has come.
import type { VNode } from 'preact';
import type { Where } from '../../../app/editor/history.js';

interface Screen {
  notice?: { readonly text: string; readonly isFailure: boolean };
  dialog?: VNode;
  progress?: string;
  /** How many files are being opened, and changes made, that do not show yet. */
  underWay: number;
  /** Where the step shows that was last undone or redone. */
  revealed?: Where;
}

export const screen: Screen = { underWay: 0 };

let draw = (): void => undefined;

export function drawWith(drawPage: () => void): void {
  draw = drawPage;
}

export const redraw = (): void => draw();

export function say(text: string | undefined, isFailure = false): void {
  screen.notice = text === undefined ? undefined : { text, isFailure };
  draw();
}

export function showDialog(dialog: VNode): void {
  screen.dialog = dialog;
  draw();
}

export function closeDialog(): void {
  screen.dialog = undefined;
  draw();
}

export function showProgress(progress: string | undefined): void {
  if (progress === screen.progress) return;
  screen.progress = progress;
  draw();
}

export function sayWhyNot(error: unknown): void {
  const isCancelled = error instanceof DOMException && error.name === 'AbortError';
  if (!isCancelled) say(error instanceof Error ? error.message : String(error), true);
}

/** Does what the user has asked for, and says why if it cannot be done. */
export function attempt(action: () => unknown): void {
  if (screen.notice) say(undefined);
  (async () => await action())().catch(sayWhyNot);
}

export async function whileBusy<Value>(action: () => Value): Promise<Awaited<Value>> {
  screen.underWay++;
  draw();
  try {
    return await action();
  } finally {
    screen.underWay--;
    draw();
  }
}

export const attemptToOpen = (open: () => unknown): void => attempt(() => whileBusy(open));
