// Shows how tables were read, and lets a person put that right: the problems, each file, and the tools for a line.
import { useEffect, useState } from 'preact/hooks';
import type { PageProblem } from '../../../app/editor/page-problems.js';
import { AS_ASKED, type TableView } from '../../../app/editor/table-view.js';
import { LINES_SAMPLED } from '../../../read/limits.js';
import type { Edit, LineEdit } from '../../../remedies.js';
import type { JobState } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { asChoices, askUser, type Choices, Field } from '../parts/fields.js';
import { Problems } from '../parts/problems.js';
import { attempt } from '../state/screen.js';
import { withFiles, withSettings } from '../../../app/editor/work.js';
import { type Cursor, Grid } from './grid.js';
import { remember, withNothingRecalled } from './recall.js';
import {
  type ChangeTables,
  ofAnotherSheet,
  type TableWork,
  withEdits,
  withOptions,
  withOptionsOfFile,
} from './tables.js';

const ENCODINGS: Choices = [
  ['', 'Unicode'],
  ['windows-1252', 'Western European'],
  ['macintosh', 'Western European, old Mac'],
  ['windows-1250', 'Central European'],
  ['windows-1257', 'Baltic'],
  ['windows-1251', 'Cyrillic'],
  ['windows-1253', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1255', 'Hebrew'],
  ['windows-1256', 'Arabic'],
  ['shift_jis', 'Japanese'],
  ['euc-kr', 'Korean'],
  ['gbk', 'Chinese, simplified'],
  ['big5', 'Chinese, traditional'],
  ['utf-16le', 'Unicode, 16 bits'],
];

interface FileProps {
  readonly work: TableWork;
  readonly table: TableView;
  readonly problems: readonly PageProblem[];
  readonly cursor?: Cursor;
  readonly onCursor: (cursor: Cursor) => void;
  readonly change: ChangeTables;
}

function LineTools({ work, table, cursor, change }: FileProps) {
  const { name: file, rows, columns, headerLine } = table;
  const row = rows.find(({ line }) => line === cursor?.line);
  if (!row)
    return (
      <p class="line-tools hint">Click a cell to correct it, or to leave out, put in or take out a line.</p>
    );
  const { line, cells, leftOutAs } = row;
  const { leaveOut = [] } = work.settings.ofFiles[file] ?? {};
  const setLeftOut = (lines: number[]) => change((now) => withOptionsOfFile(now, file, { leaveOut: lines }));
  const setLine = (at: number, to: LineEdit['to']) =>
    change((now) => withEdits(now, [{ set: 'line', file, line: at, to }]));
  const headings = rows.find((each) => each.line === headerLine)?.cells;
  const askForLine = () =>
    askUser({
      title: 'Put in a line',
      fields: [
        {
          name: 'where',
          label: 'Where',
          choices: [
            ['below', `Below line ${line}`],
            ['above', `Above line ${line}`],
          ],
        },
        ...columns.map(({ meaning }, at) => ({
          name: String(at),
          label: headings?.[at] || meaning || `Column ${at + 1}`,
        })),
      ],
      answers: { 0: cells[0] ?? '' },
      action: 'Put it in',
      onAnswers: (answers) =>
        setLine(answers.where === 'above' ? line : line + 1, {
          above: columns.map((_, at) => answers[at] ?? ''),
        }),
    });
  return (
    <p class="line-tools buttons" role="group" aria-label={`Line ${line}`}>
      <b>Line {line}</b>
      {leftOutAs === AS_ASKED ? (
        <Button does={() => setLeftOut(leaveOut.filter((other) => other !== line))}>Read it after all</Button>
      ) : (
        <Button does={() => setLeftOut([...leaveOut, line])}>Leave out</Button>
      )}
      <Button does={askForLine}>Put in a line</Button>
      <Button does={() => setLine(line, 'nothing')}>Take out</Button>
      {line !== headerLine && line <= LINES_SAMPLED && (
        <Button does={() => change((now) => withOptionsOfFile(now, file, { headerRow: line }))}>
          This is the header
        </Button>
      )}
    </p>
  );
}

function FileCard(props: FileProps) {
  const { work, table, problems, change } = props;
  const { name: file, sheets, rows, unshown } = table;
  const { encoding = '' } = work.settings.ofFiles[file] ?? {};
  const needsEncoding =
    encoding !== '' || problems.some((problem) => problem.file === file && problem.code === 'bad-encoding');
  const setOwn = (options: Parameters<typeof withOptionsOfFile>[2]) =>
    attempt(() => change((now) => withOptionsOfFile(now, file, options)));
  const setCell = ({ line, column }: Cursor, value: string) =>
    change(
      (now) => withEdits(now, [{ set: 'cell', file, line, column, value } satisfies Edit]),
      `${file} ${line} ${column}`,
    );
  const takeAway = (now: TableWork) =>
    withSettings(withFiles(now, [[file, undefined]]), {
      ofFiles: Object.fromEntries(Object.entries(now.settings.ofFiles).filter(([name]) => name !== file)),
    });
  return (
    <section class="card file" aria-label={file}>
      <div class="card-head">
        <h3>{file}</h3>
        {sheets.length > 1 && (
          <Field
            label="Worksheet"
            choices={asChoices(sheets)}
            value={table.sheet}
            onAnswer={(sheet) => setOwn(ofAnotherSheet(sheet))}
          />
        )}
        {needsEncoding && (
          <Field
            label="Encoding"
            choices={ENCODINGS}
            value={encoding}
            onAnswer={(chosen) => setOwn({ encoding: chosen || undefined })}
          />
        )}
        {work.files.size > 1 && (
          <Button look="quiet" label={`Remove ${file}`} does={() => change(takeAway)}>
            Remove
          </Button>
        )}
      </div>
      {rows.length > 0 && (
        <>
          <Grid
            {...props}
            onCell={setCell}
            onMeaning={({ name = '' }, meaning) =>
              change((now) =>
                withOptions(now, { columns: { ...now.settings.options.columns, [name]: meaning } }),
              )
            }
          />
          <LineTools {...props} />
        </>
      )}
      {unshown > 0 && (
        <p class="hint">{unshown} more lines are read, and are shown only where they have a problem.</p>
      )}
    </section>
  );
}

interface CheckerProps {
  readonly work: TableWork;
  readonly job: JobState<'viewTables'>;
  readonly change: ChangeTables;
}

export function Checker({ work, job: { output, failure, isStale }, change }: CheckerProps) {
  const [cursor, setCursor] = useState<Cursor & { file?: string }>();
  const { tables = [], problems = [], unlisted = 0 } = output ?? {};
  const { options, isRecalled } = work.settings;
  useEffect(() => {
    if (!isStale && !failure) for (const table of tables) remember(work, table);
  }, [output]);

  const placeOf = ({ file, line, column = 0 }: PageProblem) =>
    line !== undefined && (
      <Button look="quiet" does={() => setCursor({ file, line, column, wantsFocus: true })}>
        {tables.length > 1 ? `${file}, line` : 'Line'} {line}
      </Button>
    );
  const asksForName =
    options.player !== undefined || problems.some(({ advice }) => advice.includes('"Whose games"'));
  return (
    <>
      {isRecalled && (
        <p class="note">
          These headings are read as you chose last time.{' '}
          <Button look="quiet" does={() => change(withNothingRecalled)}>
            Forget that
          </Button>
        </p>
      )}
      <div class="problem-list" aria-live="polite">
        {failure && <p class="note error">{failure}</p>}
        <Problems
          problems={problems}
          placeOf={placeOf}
          onFix={({ edits }, { file }) => isStale || change((now) => withEdits(now, edits, file))}
        />
        {unlisted > 0 && <p class="hint">There are {unlisted} more problems.</p>}
      </div>
      {asksForName && (
        <Field
          label="Whose games"
          value={options.player}
          onAnswer={(name) =>
            attempt(() =>
              change((now) => withOptions(now, { player: name.trim() ? name : undefined }), 'player'),
            )
          }
        />
      )}
      {!output && !failure && <p class="hint">Reading…</p>}
      {tables.map((table) => (
        <FileCard
          key={table.name}
          {...{ work, table, problems, change }}
          cursor={cursor?.file === table.name ? cursor : undefined}
          onCursor={(place) => setCursor({ ...place, file: table.name })}
        />
      ))}
    </>
  );
}
