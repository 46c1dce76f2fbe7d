// Shows how tables were read, and lets a person put that right: the problems, and each file with its reading.
import { useEffect, useState } from 'preact/hooks';
import { OF_A_TABLE } from '../../../app/editor/controls.js';
import type { PageProblem } from '../../../app/editor/page-problems.js';
import { readingOf, withNothingShared } from '../../../app/editor/tables.js';
import { SEPARATORS_IN_ORDER } from '../../../app/editor/terms.js';
import { digestOfContents, type TableWork } from '../../../app/editor/work.js';
import type { JobState } from '../jobs.js';
import { Button } from '../parts/controls.js';
import { asChoices, type Choices, Field } from '../parts/fields.js';
import { Problems } from '../parts/problems.js';
import { attempt, screen } from '../state/screen.js';
import { Grid } from './grid.js';
import { remember } from './recall.js';
import type { Cursor } from './selection.js';
import { askForColumn, type Run, Tools, type ToolsProps } from './tools.js';

const SPLIT_AT: Choices = [
  ['\t', 'Tabs'],
  [';', 'Semicolons'],
  [',', 'Commas'],
  [' ', 'Spaces'],
];

const OF_THE_LAYOUT: readonly PageProblem['code'][] = ['bad-header', 'bad-line', 'unclear-layout'];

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

interface FileProps extends ToolsProps {
  readonly work: TableWork;
  readonly problems: readonly PageProblem[];
}

/** Each is asked only of a file that may need it. */
function ReadingFields({ work, table, problems, run }: FileProps) {
  const { name: file, sheets } = table;
  const { encoding, player } = readingOf(withNothingShared(work), file);
  const own = problems.filter((problem) => problem.file === file);
  const [hadPlayer, setHadPlayer] = useState(false);
  const mayBeSplitWrongly = table.separator && own.some(({ code }) => OF_THE_LAYOUT.includes(code));
  function splitAt(chosen: string) {
    const separator = SEPARATORS_IN_ORDER.find((each) => each === chosen);
    return separator && run({ kind: 'separator', file, separator });
  }
  function namePlayer(name: string) {
    // The box stays while its name is retyped.
    setHadPlayer(true);
    return run({ kind: 'whoseGames', file, name });
  }
  return (
    <>
      {sheets.length > 1 && (
        <Field
          label="Worksheet"
          choices={asChoices(sheets)}
          value={table.sheet}
          onAnswer={(sheet) => attempt(() => run({ kind: 'worksheet', file, sheet }))}
        />
      )}
      {(encoding !== undefined || own.some(({ code }) => code === 'bad-encoding')) && (
        <Field
          label={OF_A_TABLE.encoding}
          choices={ENCODINGS}
          value={encoding}
          onAnswer={(chosen) =>
            attempt(() => run({ kind: 'fileEncoding', file, encoding: chosen || undefined }))
          }
        />
      )}
      {mayBeSplitWrongly && (
        <Field
          label="Split at"
          choices={SPLIT_AT}
          value={table.separator}
          onAnswer={(chosen) => attempt(() => splitAt(chosen))}
        />
      )}
      {(player !== undefined || hadPlayer || own.some(({ asksForPlayer }) => asksForPlayer)) && (
        <Field
          label={OF_A_TABLE.whoseGames}
          value={player}
          onAnswer={(name) => attempt(() => namePlayer(name))}
        />
      )}
    </>
  );
}

function FileCard(props: FileProps) {
  const { work, table, run } = props;
  const { name: file, rows, unshown, gaps } = table;
  return (
    <section class="card file" aria-label={file}>
      <div class="card-head">
        <h3>{file}</h3>
        <ReadingFields {...props} />
        {rows.length > 0 && (
          <Button look="quiet" does={() => askForColumn(props)}>
            {OF_A_TABLE.addColumn}
          </Button>
        )}
        {work.files.size > 1 && (
          <Button
            look="quiet"
            label={`${OF_A_TABLE.remove} ${file}`}
            does={() => run({ kind: 'removeTable', file })}
          >
            {OF_A_TABLE.remove}
          </Button>
        )}
      </div>
      {readingOf(work, file).isRecalled && (
        <p class="note">
          These headings are read as you chose last time.{' '}
          <Button look="quiet" does={() => run({ kind: 'forgetHeadings', file })}>
            Forget that
          </Button>
        </p>
      )}
      {gaps.length > 0 && (
        <p class="hint">Each ? keeps a match open. Type its score, or one such as a140 for an absence.</p>
      )}
      {rows.length > 0 && (
        <>
          <Grid
            {...props}
            onCell={(cell, text) => run({ kind: 'cell', file, ...cell, text })}
            onCells={(from, cells) => run({ kind: 'fillCells', file, ...from, cells })}
            onMeaning={(column, meaning) => run({ kind: 'columnMeaning', file, column, meaning })}
          />
          <Tools {...props} />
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
  return (
    <>
      <div class="problem-list" aria-live="polite">
        {failure && <p class="note error">{failure}</p>}
        <Problems
          problems={problems}
          isStale={isStale}
          placeOf={placeOf}
          onFix={(fix) => run({ kind: 'fixTable', ...fix, madeOn: digestOfContents(input) })}
        />
        {unlisted > 0 && <p class="hint">There are {unlisted} more problems.</p>}
      </div>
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
