// The desk: its bar, and the screen for whatever is open.
import { render } from 'preact';
import { OF_A_TABLE } from '../../app/editor/controls.js';
import { type Direction, stepTo } from '../../app/editor/history.js';
import { EMBLEM } from '../../app/editor/terms.js';
import { isOf } from '../../app/editor/work.js';
import { Extras, Home } from './home.js';
import { startWorker } from './jobs.js';
import { wouldLoseOnLeaving } from './kept.js';
import { SaveButton } from './league/save.js';
import { LeagueScreen } from './league/screen.js';
import { StartScreen } from './league/start.js';
import { open } from './open.js';
import { Button, FileButton } from './parts/controls.js';
import { listenForIncoming } from './parts/incoming.js';
import { walk } from './state/commands.js';
import { desk, restore, show } from './state/desk.js';
import { drawWith, say, screen } from './state/screen.js';
import type { Copy } from './state/storage.js';
import { TableScreen } from './table/screen.js';

function WalkButton({ direction, copy }: { readonly direction: Direction; readonly copy: Copy }) {
  const step = stepTo(direction, copy);
  return (
    <Button disabled={!step} title={step && `${direction} ${step.label}`} does={() => walk(direction)}>
      {direction}
    </Button>
  );
}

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
        {copy && <FileButton onFiles={open}>{OF_A_TABLE.open}</FileButton>}
        {copy && isOf('league', copy.work) && <SaveButton copy={copy} />}
        {copy && <WalkButton direction="Undo" copy={copy} />}
        {copy && <WalkButton direction="Redo" copy={copy} />}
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
      {copy ? <Screen key={desk.sitting} copy={copy} /> : <Home />}
      <aside class="toasts" aria-label="Messages" aria-busy={screen.underWay > 0}>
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

function directionOf({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): Direction | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'Redo' : 'Undo';
  return ctrlKey && key === 'y' ? 'Redo' : undefined;
}

/** In any other box of text, the browser's own Undo is the one that is meant. */
const WITH_THE_DESKS_UNDO = '[data-score], .two-panes [data-cell]';

function walkOnKey(event: KeyboardEvent): void {
  const { target } = event;
  const direction = directionOf(event);
  const isInText =
    target instanceof Element && target.matches('textarea, input') && !target.matches(WITH_THE_DESKS_UNDO);
  if (!direction || isInText || screen.dialog) return;
  event.preventDefault();
  // A cell hands in what has been typed when it is left.
  if (target instanceof HTMLElement && target.matches('[data-cell]')) target.blur();
  void walk(direction, true);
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
addEventListener('keydown', walkOnKey);
addEventListener('beforeunload', (event) => {
  if (!wouldLoseOnLeaving()) return;
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
});
void restore().then(() => setTimeout(startWorker));
