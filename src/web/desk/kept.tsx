// The list of what has been worked on in this browser, and what would be lost with each.
import { isNewer, type Version } from '../../app/editor/progress.js';
import { progressInWords } from '../../app/editor/words.js';
import { isOf } from '../../app/editor/work.js';
import { count } from '../../text.js';
import { downloadOf, isBehind, isSaved } from './league/save.js';
import { Button } from './parts/controls.js';
import { agrees } from './parts/fields.js';
import { timeInWords } from './parts/times.js';
import { desk, forget, show } from './state/desk.js';
import { screen } from './state/screen.js';
import type { Copy } from './state/storage.js';

const KINDS = { table: 'Scores', league: 'League', start: 'League, not yet started' };

export const versionInWords = ({ progress, changedAt }: Version): string =>
  [progress && progressInWords(progress), `changed ${timeInWords(changedAt)}`].filter(Boolean).join(', ');

function whatIsLostWith(copy: Copy): string {
  if (!isOf('league', copy.work))
    return copy.isFrom
      ? 'Your own files stay as they are.'
      : 'What you have pasted, typed or corrected in it will be lost.';
  if (isSaved(copy)) return 'Your own files stay as they are.';
  const download = downloadOf(copy);
  return download
    ? `It was downloaded as ${download.name} ${timeInWords(download.at)}. Check first that you have that file, or its changes will be lost.`
    : 'It has changes that are in no file, and those will be lost.';
}

async function askToForget(copy: Copy): Promise<void> {
  const title = `Remove ${copy.title} from this browser?`;
  if (await agrees({ title, intro: whatIsLostWith(copy), action: 'Remove it' })) await forget(copy);
}

/** Only where several copies have one league's name. */
function ageOf(copy: Copy, all: readonly Copy[]): string | undefined {
  const others = all.filter(
    (each) => each !== copy && each.title === copy.title && isOf('league', each.work),
  );
  if (others.length === 0 || !isOf('league', copy.work)) return undefined;
  return others.some((other) => isNewer(other, copy)) ? 'Older' : others.length > 1 ? 'Newest' : 'Newer';
}

function factsOf(copy: Copy): string {
  const isLeague = isOf('league', copy.work);
  const version = versionInWords(isLeague ? copy : { changedAt: copy.changedAt });
  const title = isOf('table', copy.work) && copy.work.settings.options.title;
  return `${title || KINDS[copy.work.settings.kind]}, ${version}${isBehind(copy) ? ', with changes that are not saved to a file' : ''}`;
}

export function Kept() {
  const listed = desk.kept.filter(({ isFrom }) => isFrom !== 'desk');
  if (listed.length + desk.unreadable === 0) return null;
  return (
    <section class="card kept" aria-label="Go on with">
      <h2>Go on with</h2>
      <ul>
        {listed.map((copy) => (
          <li key={copy.id}>
            <Button look="quiet" does={() => show(copy)}>
              {copy.title}
            </Button>
            {ageOf(copy, listed) && <span class="tag">{ageOf(copy, listed)}</span>}
            <span class="hint">{factsOf(copy)}</span>
            <Button look="quiet" label={`Remove ${copy.title}`} does={() => askToForget(copy)}>
              Remove
            </Button>
          </li>
        ))}
      </ul>
      {desk.unreadable > 0 && (
        <p class="note">
          This browser also has {count(desk.unreadable, 'piece')} of work from a newer tenpin, or damaged.
          That is left as it is.
        </p>
      )}
    </section>
  );
}

/** A private window accepts storage, and deletes it on closing. So a league whose file is behind is never safe. */
export function wouldLoseOnLeaving(): boolean {
  const inUse = desk.kept.filter(({ id }) => id === desk.copy?.id || desk.changedHere.has(id));
  const isOnlyHere = (copy: Copy) => !isOf('league', copy.work) && !copy.isFrom;
  return (
    screen.underWay > 0 || inUse.some((copy) => isBehind(copy) || (desk.isStorageRefused && isOnlyHere(copy)))
  );
}
