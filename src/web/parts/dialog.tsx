// A modal dialog, which is open for as long as it is drawn, and the fields of a form.
import type { ComponentChildren } from 'preact';
import type { Answers } from '../../league/rules/rule.js';

export function answersIn(form: HTMLFormElement): Answers {
  const typed = [...new FormData(form)].flatMap(([name, value]) =>
    typeof value === 'string' ? [[name, value.trim()] as const] : [],
  );
  return Object.fromEntries(typed);
}

interface DialogProps {
  readonly id?: string;
  readonly title: string;
  readonly children: ComponentChildren;
  readonly onSubmit?: (answers: Answers) => void;
  readonly onClose: () => void;
}

/** The browser gives the focus back only if a dialog is closed before it goes. */
function showUntilRemoved(dialog: HTMLDialogElement | null) {
  dialog?.showModal();
  return () => dialog?.close();
}

export function Dialog({ id, title, children, onSubmit, onClose }: DialogProps) {
  // A file input within it sends the same event when its own chooser is cancelled.
  const cancel = ({ target, currentTarget }: Event) => target === currentTarget && onClose();
  return (
    <dialog id={id} aria-label={title} ref={showUntilRemoved} onCancel={cancel}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.(answersIn(event.currentTarget));
        }}
      >
        <h2>{title}</h2>
        {children}
      </form>
    </dialog>
  );
}
