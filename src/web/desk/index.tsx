// The desk: its bar, and the screen for whatever is open.
import { render } from 'preact';
import { EMBLEM } from '../../write/look.js';
import { Extras, Home } from './home.js';
import { startWorker } from './jobs.js';
import { hasUnsavedChanges, SaveButton } from './league/save.js';
import { LeagueScreen } from './league/screen.js';
import { StartScreen } from './league/start.js';
import { open } from './open.js';
import { Button, FileButton } from './parts/controls.js';
import { listenForIncoming } from './parts/incoming.js';
import { desk, inTurn, restore, show, undo } from './state/desk.js';
import { drawWith, say, screen } from './state/screen.js';
import type { Copy } from './state/storage.js';
import { isOf } from '../../app/editor/work.js';
import { TableScreen } from './table/screen.js';

function Bar({ copy }: { readonly copy?: Copy }) {
  return (
    <header class="bar">
      <Button look="quiet" label="tenpin desk, first screen" does={() => show(undefined)}>
        <svg viewBox="0 0 4 3.6" aria-hidden>
          {EMBLEM.map(({ x, y }) => (
            <circle cx={x} cy={y} r={0.38} />
          ))}
        </svg>
        tenpin desk
      </Button>
      {copy && <h1>{copy.title}</h1>}
      <div class="buttons">
        <Extras />
        {copy && <FileButton onFiles={open}>Open</FileButton>}
        {copy && (
          <Button disabled={copy.past.length === 0} does={() => inTurn(undo)}>
            Undo
          </Button>
        )}
        {copy && isOf('league', copy.work) && <SaveButton copy={copy} />}
      </div>
    </header>
  );
}

function Screen({ copy: { id, work } }: { readonly copy: Copy }) {
  if (isOf('table', work)) return <TableScreen work={work} />;
  if (isOf('league', work)) return <LeagueScreen id={id} work={work} />;
  return isOf('start', work) ? <StartScreen work={work} /> : null;
}

function Page() {
  const { copy, isStorageRefused } = desk;
  const { notice, progress, dialog } = screen;
  return (
    <>
      <Bar copy={copy} />
      {isStorageRefused && (
        <p role="alert" class="note warning banner">
          This browser refuses to store your work, so it is lost when the page is closed. Save or download it
          first.
        </p>
      )}
      {copy ? <Screen key={desk.timesShown} copy={copy} /> : <Home />}
      <aside class="toasts" aria-label="Messages">
        <div role="status">
          {progress && (
            <p class="note">
              <progress aria-label="Progress" /> {progress}
            </p>
          )}
        </div>
        {notice && (
          <p role="alert" class={notice.isFailure ? 'note error' : 'note'}>
            {notice.text}{' '}
            <Button look="quiet" does={() => say(undefined)}>
              Close
            </Button>
          </p>
        )}
      </aside>
      {dialog}
    </>
  );
}

/** In a box of text, the browser's own Undo is the one that is meant. A score's box has none. */
function undoOnKey(event: KeyboardEvent): void {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
  const isInText =
    event.target instanceof Element && event.target.matches('textarea, input:not([data-score])');
  if (!isUndo || isInText || screen.dialog) return;
  event.preventDefault();
  void inTurn(undo);
}

const root = document.getElementById('desk');
// Not at once, since a change may come while the page is being drawn.
let isDue = false;
drawWith(() => {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    if (root) render(<Page />, root);
  });
});
listenForIncoming(open);
addEventListener('keydown', undoOnKey);
addEventListener('beforeunload', (event) => {
  if (desk.isStorageRefused && desk.kept.some(hasUnsavedChanges)) event.preventDefault();
});
void restore().then(() => setTimeout(startWorker));
