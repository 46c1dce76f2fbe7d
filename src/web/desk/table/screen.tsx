// The tables beside the sheet that they make.
import { extname } from 'pathe';
import { useRef } from 'preact/hooks';
import { isOf, type TableWork } from '../../../app/editor/work.js';
import { stemOf } from '../../../paths.js';
import { count } from '../../../text.js';
import type { FormatName } from '../../../write/formats.js';
import { download } from '../../parts/download.js';
import { ask, useJob } from '../jobs.js';
import { Button, FileButton } from '../parts/controls.js';
import { Outputs } from '../parts/outputs.js';
import { SheetFrame } from '../parts/sheet.js';
import { inTurn, run } from '../state/commands.js';
import { desk } from '../state/desk.js';
import { Checker } from './checker.js';
import { SheetOptions } from './options.js';
import { chosenAsTables } from './recall.js';

/** Once all that was asked for has been done to them. */
async function openTables(): Promise<TableWork> {
  const work = await inTurn(() => desk.copy?.work);
  if (!isOf('table', work)) throw new Error('The table is no longer open.');
  return work;
}

const sheetIn = async (format: FormatName) => ask('sheetOfTables', { work: await openTables(), format });

const picture = async () => ask('pictureOfTables', await openTables());

async function downloadCorrected(): Promise<void> {
  for (const { name, sheet, content } of await ask('correctTables', await openTables()))
    download([stemOf(name), sheet, 'corrected'].filter(Boolean).join('-') + extname(name), content);
}

export function TableScreen({ work }: { readonly work: TableWork }) {
  const job = useJob('viewTables', work);
  const {
    preview,
    hasPicture,
    rankBy,
    found,
    problems = [],
    tables = [],
  } = (!job.failure && job.output) || {};
  const { options } = work.settings;
  const ofScores = found ? [count(found.players, 'player'), count(found.games, 'game')] : [];
  // Their list scrolls, and may show only the first.
  const facts = problems.length > 1 ? [count(problems.length, 'message')] : ofScores;
  const tablePane = useRef<HTMLElement>(null);
  const [firstName = ''] = work.files.keys();
  return (
    <main class="two-panes" aria-busy={job.isStale}>
      <section class="pane" aria-label="Your table" ref={tablePane}>
        <div class="pane-head">
          <h2>
            Your table <small>{facts.join(', ')}</small>
          </h2>
          <p class="buttons">
            <FileButton
              onFiles={async (files) => run({ kind: 'addTables', ...(await chosenAsTables(files)) })}
            >
              Add a file
            </FileButton>
            <Button disabled={!preview} does={downloadCorrected}>
              Download corrected {tables.some(({ sheets }) => sheets.length > 1) ? 'worksheet' : 'table'}
            </Button>
          </p>
        </div>
        <Checker work={work} job={job} run={run} />
      </section>
      <section class="pane its-sheet" aria-label="Its sheet">
        {problems.length > 0 && (
          <p class={`note stacked-only ${preview ? 'warning' : 'error'}`}>
            Your table has {count(problems.length, 'message')}, which may change who wins.{' '}
            <Button does={() => tablePane.current?.scrollIntoView()}>Go to the table</Button>
          </p>
        )}
        <div class="pane-head">
          <h2>Its sheet</h2>
          <Outputs
            name={options.title ?? `${stemOf(firstName)} sheet`}
            sheetIn={sheetIn}
            picture={hasPicture ? picture : undefined}
            disabled={!preview && !job.isStale}
          />
        </div>
        <div class="options">
          <SheetOptions work={work} rankBy={rankBy} />
        </div>
        {preview ? (
          <SheetFrame html={preview.html} />
        ) : (
          <p class="sheet empty">
            {job.isStale && !job.output ? 'Reading…' : 'There is no sheet until the errors are put right.'}
          </p>
        )}
        {preview?.isCut && <p class="hint">This is the start of a long sheet. The buttons give all of it.</p>}
      </section>
    </main>
  );
}
