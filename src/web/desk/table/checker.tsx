// Shows how tables were read, and lets a person put that right: the problems, each file, and the tools for a line.
import { useEffect, useState } from 'preact/hooks';
import type { TableCommand } from '../../../app/editor/apply.js';
import type { Entry } from '../../../app/editor/entries.js';
import type { PageProblem } from '../../../app/editor/page-problems.js';
import { AS_ASKED, type TableView } from '../../../app/editor/table-view.js';
import { LINES_SAMPLED } from '../../../app/editor/terms.js';
import { digestOfFiles, type TableWork } from '../../../app/editor/work.js';
import type { JobState } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { asChoices, askUser, type Choices, Field } from '../parts/fields.js';
import { Problems } from '../parts/problems.js';
import { attempt, screen } from '../state/screen.js';
import { type Cursor, Grid } from './grid.js';
import { remember } from './recall.js';

type Run = (command: TableCommand | Entry) => Promise<unknown>;

const WHOSE_GAMES = 'Whose games';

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
  readonly run: Run;
}

function LineTools({ table, cursor, run }: FileProps) {
  const { name: file, rows, columns, headerLine } = table;
  const chosen = rows.find(({ row }) => row === cursor?.row);
  if (!chosen)
    return (
      <p class="line-tools hint">Click a cell to correct it, or to leave out, put in or take out a line.</p>
    );
  const { row, line, cells, leftOutAs } = chosen;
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
        run({
          kind: 'putInLine',
          file,
          row,
          isAbove: answers.where === 'above',
          cells: columns.map((_, at) => answers[at] ?? ''),
        }),
    });
  return (
    <p class="line-tools buttons" role="group" aria-label={`Line ${line}`}>
      <b>Line {line}</b>
      {leftOutAs === AS_ASKED ? (
        <Button does={() => run({ kind: 'leaveOut', file, row, isLeftOut: false })}>Read it after all</Button>
      ) : (
        <Button does={() => run({ kind: 'leaveOut', file, row, isLeftOut: true })}>Leave out</Button>
      )}
      <Button does={askForLine}>Put in a line</Button>
      <Button does={() => run({ kind: 'takeOutLine', file, row })}>Take out</Button>
      {line !== headerLine && line <= LINES_SAMPLED && (
        <Button does={() => run({ kind: 'header', file, row })}>This is the header</Button>
      )}
    </p>
  );
}

function FileCard(props: FileProps) {
  const { work, table, problems, run } = props;
  const { name: file, sheets, rows, unshown } = table;
  const { encoding = '' } = work.settings.ofFiles[file] ?? {};
  const needsEncoding =
    encoding !== '' || problems.some((problem) => problem.file === file && problem.code === 'bad-encoding');
  return (
    <section class="card file" aria-label={file}>
      <div class="card-head">
        <h3>{file}</h3>
        {sheets.length > 1 && (
          <Field
            label="Worksheet"
            choices={asChoices(sheets)}
            value={table.sheet}
            onAnswer={(sheet) => attempt(() => run({ kind: 'worksheet', file, sheet }))}
          />
        )}
        {needsEncoding && (
          <Field
            label="Encoding"
            choices={ENCODINGS}
            value={encoding}
            onAnswer={(chosen) =>
              attempt(() => run({ kind: 'fileEncoding', file, encoding: chosen || undefined }))
            }
          />
        )}
        {work.files.size > 1 && (
          <Button look="quiet" label={`Remove ${file}`} does={() => run({ kind: 'removeTable', file })}>
            Remove
          </Button>
        )}
      </div>
      {rows.length > 0 && (
        <>
          <Grid
            {...props}
            onCell={({ row, column }, text) => run({ kind: 'cell', file, row, column, text })}
            onMeaning={({ name = '' }, meaning) =>
              run({ kind: 'columnMeaning', file, column: name, meaning })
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
  readonly run: Run;
}

export function Checker({ work, job: { input = work, output, failure, isStale }, run }: CheckerProps) {
  const [cursor, setCursor] = useState<Cursor & { file?: string }>();
  const { tables = [], problems = [], unlisted = 0 } = output ?? {};
  const { options, isRecalled } = work.settings;
  useEffect(() => {
    if (!isStale && !failure) for (const table of tables) remember(work, table);
  }, [output]);

  const { revealed } = screen;
  useEffect(() => {
    if (!revealed?.cell || isStale) return;
    screen.revealed = undefined;
    setCursor({ ...revealed.cell, file: revealed.file, wantsFocus: true });
  }, [revealed, isStale]);

  const rowOn = (line: number, file?: string) =>
    tables.find(({ name }) => name === file)?.rows.find((row) => row.line === line)?.row ?? 0;
  const placeOf = ({ file, line, column = 0 }: PageProblem) =>
    line !== undefined && (
      <Button look="quiet" does={() => setCursor({ file, row: rowOn(line, file), column, wantsFocus: true })}>
        {tables.length > 1 ? `${file}, line` : 'Line'} {line}
      </Button>
    );
  const asksForName = options.player !== undefined || problems.some(({ asksForPlayer }) => asksForPlayer);
  return (
    <>
      {isRecalled && (
        <p class="note">
          These headings are read as you chose last time.{' '}
          <Button look="quiet" does={() => run({ kind: 'forgetHeadings' })}>
            Forget that
          </Button>
        </p>
      )}
      <div class="problem-list" aria-live="polite">
        {failure && <p class="note error">{failure}</p>}
        <Problems
          problems={problems}
          isStale={isStale}
          placeOf={placeOf}
          onFix={(fix, { file }) =>
            run({ kind: 'fixTable', ...fix, file, madeOn: digestOfFiles(input.files) })
          }
        />
        {unlisted > 0 && <p class="hint">There are {unlisted} more problems.</p>}
      </div>
      {asksForName && (
        <Field
          name="player"
          label={WHOSE_GAMES}
          value={options.player}
          onAnswer={(name) =>
            attempt(() =>
              run({
                kind: 'sheetOptions',
                name: 'player',
                label: WHOSE_GAMES,
                options: { player: name.trim() ? name : undefined },
              }),
            )
          }
        />
      )}
      {!output && !failure && <p class="hint">Reading…</p>}
      {tables.map((table) => (
        <FileCard
          key={table.name}
          {...{ work, table, problems, run }}
          cursor={cursor?.file === table.name ? cursor : undefined}
          onCursor={(place) => setCursor({ ...place, file: table.name })}
        />
      ))}
    </>
  );
}
