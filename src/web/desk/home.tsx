// The first screen: what the desk is for, the ways in, and what has been worked on here.
import { range } from '../../lists.js';
import { count } from '../../text.js';
import { download } from '../parts/download.js';
import { ask } from './jobs.js';
import { hasUnsavedChanges } from './league/save.js';
import { beginLeague } from './league/start.js';
import { open } from './open.js';
import { packedFile } from './packed.js';
import { Button, FileButton } from './parts/controls.js';
import { agrees, asChoices, askUser } from './parts/fields.js';
import { askForCells } from './parts/incoming.js';
import { downloadPdf, PAPER_FIELD, paperOf } from './parts/outputs.js';
import { begin, desk, forget, show } from './state/desk.js';
import type { Copy } from './state/storage.js';
import { isOf, withFiles } from '../../app/editor/work.js';
import { noTables, type TableOptions } from './table/tables.js';

const EXAMPLES: { label: string; file: string; options?: TableOptions }[] = [
  { label: 'The sample', file: 'sample.tsv' },
  { label: 'A league night', file: 'league-night.csv' },
  {
    label: 'A tournament',
    file: 'tournament.csv',
    options: { rankBy: 'handicap', handicap: 90, basis: 220 },
  },
];

const KINDS = { table: 'Scores', league: 'League', start: 'League, not yet started' };

const upTo = (most: number) => asChoices(range(most).map((at) => at + 1));

function askForBlankSheets(): void {
  askUser({
    title: 'Blank score sheets',
    fields: [
      { name: 'players', label: 'Players', choices: upTo(40) },
      { name: 'games', label: 'Games each', choices: upTo(10) },
      PAPER_FIELD,
    ],
    answers: { players: '4', games: '3' },
    action: 'Download',
    onAnswers: ({ players, games, paper }) =>
      downloadBlankSheets({ players: Number(players), games: Number(games), paper: paperOf(paper) }),
  });
}

async function downloadBlankSheets(request: Parameters<typeof ask<'blankSheets'>>[1]): Promise<void> {
  downloadPdf('Blank score sheets', await ask('blankSheets', request));
}

export function Extras() {
  return (
    <>
      <Button look="quiet" does={askForBlankSheets}>
        Blank score sheets
      </Button>
      <Button look="quiet" does={() => download('scorecard.html', packedFile('scorecard.html'), 'text/html')}>
        Scorecard
      </Button>
    </>
  );
}

async function askToForget(copy: Copy): Promise<void> {
  const intro = hasUnsavedChanges(copy)
    ? 'It has changes that are in no file, and those will be lost.'
    : 'Your own files stay as they are.';
  if (await agrees({ title: `Remove ${copy.title} from this browser?`, intro, action: 'Remove it' }))
    await forget(copy);
}

function Kept() {
  if (desk.kept.length + desk.unreadable === 0) return null;
  return (
    <section class="card kept">
      <h2>Go on with</h2>
      <ul>
        {desk.kept.map((copy) => (
          <li key={copy.id}>
            <Button look="quiet" does={() => show(copy)}>
              {copy.title}
            </Button>
            <span class="hint">
              {KINDS[copy.work.settings.kind]},{' '}
              {new Date(copy.changedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
              {isOf('league', copy.work) && hasUnsavedChanges(copy) && ', not saved to a file'}
            </span>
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

export function Home() {
  return (
    <main class="home">
      <h1>From bowling scores to a sheet for the wall</h1>
      <p class="lead">
        The desk checks every game, shows you what is wrong, and prints the scoreboard. It can run a league's
        whole season too. Nothing leaves this computer.
      </p>
      <div class="ways">
        <section class="card drop">
          <h2>A night's scores</h2>
          <p>
            Drop a file on this page, or paste cells from a spreadsheet or a web page. Excel, CSV and text
            files all work.
          </p>
          <p class="buttons">
            <FileButton look="main" onFiles={open}>
              Open
            </FileButton>
            <Button does={() => askForCells(open)}>Paste cells</Button>
          </p>
          <p class="buttons examples">
            <span>Or try:</span>
            {EXAMPLES.map(({ label, file, options }) => (
              <Button
                look="quiet"
                does={() => begin(withFiles(noTables(options), [[file, packedFile(file)]]), label)}
              >
                {label}
              </Button>
            ))}
          </p>
        </section>
        <section class="card">
          <h2>A league's season</h2>
          <p>
            Averages, handicaps, standings and a web site, all in one file that you keep. If you have that
            file, drop it here or open it.
          </p>
          <p class="buttons">
            <Button look="main" does={() => beginLeague()}>
              Start a league
            </Button>
            <FileButton wantsFolder onFiles={open}>
              A league's folder
            </FileButton>
          </p>
        </section>
      </div>
      <Kept />
    </main>
  );
}
