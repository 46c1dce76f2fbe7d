// The tables beside the sheet that they make.
import { extname } from 'pathe';
import { stemOf } from '../../../paths.js';
import { useMemo } from 'preact/hooks';
import { count } from '../../../text.js';
import type { FormatName } from '../../../write/formats.js';
import { download } from '../../parts/download.js';
import { ask, useJob } from '../jobs.js';
import { Button, FileButton } from '../parts/controls.js';
import { Outputs } from '../parts/outputs.js';
import { SheetFrame } from '../parts/sheet.js';
import { change, desk, inTurn } from '../state/desk.js';
import { attempt } from '../state/screen.js';
import { isOf } from '../../../app/editor/work.js';
import { Checker } from './checker.js';
import { SheetOptions } from './options.js';
import { recalled } from './recall.js';
import { type ChangeTables, tablesOf, type TableWork, withFilesAdded, withOptions } from './tables.js';

function openTables(): TableWork {
  const work = desk.copy?.work;
  if (!isOf('table', work)) throw new Error('The table is no longer open.');
  return work;
}

const changeTables: ChangeTables = (step, name) =>
  inTurn(async () => {
    const before = openTables();
    const after = await step(before);
    if (desk.copy?.work === before) change(after, name);
  });

async function sheetIn(format: FormatName, isPicture?: boolean): Promise<Uint8Array> {
  const work = await inTurn(openTables);
  return ask('sheetOfTables', { ...tablesOf(isPicture ? withOptions(work, { wall: false }) : work), format });
}

async function downloadCorrected(): Promise<void> {
  for (const { name, content } of await ask('correctTables', tablesOf(await inTurn(openTables))))
    download(`${stemOf(name)}-corrected${extname(name)}`, content);
}

export function TableScreen({ work }: { readonly work: TableWork }) {
  const job = useJob(
    'viewTables',
    useMemo(() => tablesOf(work), [work]),
  );
  const { preview, found } = (!job.failure && job.output) || {};
  const { options } = work.settings;
  const [firstName = ''] = work.files.keys();
  return (
    <main class="two-panes" aria-busy={job.isStale}>
      <section class="pane" aria-label="Your table">
        <div class="pane-head">
          <h2>
            Your table{' '}
            {found && (
              <small>
                {count(found.players, 'player')}, {count(found.games, 'game')}
              </small>
            )}
          </h2>
          <p class="buttons">
            <FileButton
              onFiles={(files) => changeTables(async (now) => recalled(await withFilesAdded(now, files)))}
            >
              Add a file
            </FileButton>
            <Button disabled={!preview} does={downloadCorrected}>
              Download corrected table
            </Button>
          </p>
        </div>
        <Checker work={work} job={job} change={changeTables} />
      </section>
      <section class="pane" aria-label="Its sheet">
        <div class="pane-head">
          <h2>Its sheet</h2>
          <Outputs
            name={options.title ?? `${stemOf(firstName)} sheet`}
            sheetIn={sheetIn}
            disabled={!preview && !job.isStale}
          />
        </div>
        <div class="options">
          <SheetOptions
            options={options}
            onOptions={(changed, name) =>
              attempt(() => changeTables((now) => withOptions(now, changed), name))
            }
          />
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
