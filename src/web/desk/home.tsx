// The first screen: what the desk is for, the ways in, and what has been worked on here.
import { OF_A_TABLE } from '../../app/editor/controls.js';
import { noTables } from '../../app/editor/tables.js';
import { type TableOptions, withFiles } from '../../app/editor/work.js';
import { range } from '../../lists.js';
import { download } from '../parts/download.js';
import { ask } from './jobs.js';
import { Kept } from './kept.js';
import { beginLeague } from './league/start.js';
import { open } from './open.js';
import { packedFile } from './packed.js';
import { Button, FileButton } from './parts/controls.js';
import { asChoices, askUser } from './parts/fields.js';
import { askForCells } from './parts/incoming.js';
import { downloadPdf, PAPER_FIELD, paperOf } from './parts/outputs.js';
import { begin } from './state/desk.js';

const EXAMPLES: { label: string; file: string; options?: TableOptions }[] = [
  { label: 'The sample', file: 'sample.tsv' },
  { label: 'A league night', file: 'league-night.csv' },
  {
    label: 'A tournament',
    file: 'tournament.csv',
    options: { rankBy: 'handicap', handicap: 90, basis: 220, best: 3, cut: 4 },
  },
];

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
              {OF_A_TABLE.open}
            </FileButton>
            <Button does={() => askForCells(open)}>Paste cells</Button>
          </p>
          <p class="buttons examples">
            <span>Or try:</span>
            {EXAMPLES.map(({ label, file, options }) => (
              <Button
                look="quiet"
                does={() =>
                  begin(withFiles(noTables(options), [[file, packedFile(file)]]), {
                    title: label,
                    isFrom: 'desk',
                  })
                }
              >
                {label}
              </Button>
            ))}
          </p>
        </section>
        <section class="card">
          <h2>A league's season</h2>
          <p>Averages, handicaps, standings and a web site, all in one file that you keep.</p>
          <p class="buttons">
            <Button look="main" does={() => beginLeague()}>
              Start a league
            </Button>
            <FileButton onFiles={open}>Open a league's file</FileButton>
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
