// Buttons, and a box whose text is changed in place.
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { attempt, attemptToOpen } from '../state/screen.js';

interface ButtonProps {
  readonly children: ComponentChildren;
  /** While it is under way, a second click does nothing. */
  readonly does: () => unknown;
  readonly look?: 'main' | 'quiet' | 'card';
  /** Where its words alone do not say what it is about. */
  readonly label?: string;
  /** Shown when the pointer rests on it, and read out after its name. */
  readonly title?: string;
  readonly disabled?: boolean;
}

export function Button({ children, does, look, label, title, disabled }: ButtonProps) {
  const [isBusy, setBusy] = useState(false);
  async function act() {
    const doing = does();
    if (!(doing instanceof Promise)) return;
    setBusy(true);
    await doing.finally(() => setBusy(false));
  }
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      title={title}
      aria-busy={isBusy}
      disabled={disabled}
      onClick={() => isBusy || attempt(act)}
    >
      {children}
    </button>
  );
}

interface FileButtonProps extends Omit<ButtonProps, 'does'> {
  readonly onFiles: (files: File[]) => unknown;
  readonly wantsFolder?: boolean;
}

export function FileButton({ onFiles, wantsFolder, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  function choose() {
    if (!input.current) return;
    input.current.webkitdirectory = wantsFolder ?? false;
    input.current.click();
  }
  function take(chooser: HTMLInputElement) {
    const files = [...(chooser.files ?? [])];
    // The same file may be chosen again.
    chooser.value = '';
    if (files.length > 0) attemptToOpen(() => onFiles(files));
  }
  return (
    <>
      <Button {...button} does={choose} />
      <input ref={input} type="file" multiple hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

interface BoxProps {
  readonly label: string;
  readonly value: string;
  readonly isFigure?: boolean;
  /** When it is left, or on Enter. If that fails, it shows the old text again. */
  readonly onChange: (text: string) => Promise<unknown>;
}

export function Box({ label, value, isFigure, onChange }: BoxProps) {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const commit = async (text: string) => {
    const isDone =
      text.trim() !== value &&
      (await onChange(text.trim()).catch((error: unknown) => {
        setTyped(undefined);
        throw error;
      }));
    if (!isDone) setTyped(undefined);
  };
  if (typed && typed.over !== value) setTyped(undefined);
  return (
    <input
      class={isFigure ? 'box figure' : 'box'}
      aria-label={label}
      value={typed?.text ?? value}
      inputMode={isFigure ? 'numeric' : undefined}
      onInput={(event) => setTyped({ text: event.currentTarget.value, over: value })}
      onChange={({ currentTarget: { value: text } }) => attempt(() => commit(text))}
    />
  );
}
