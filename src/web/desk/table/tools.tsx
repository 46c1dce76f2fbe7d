// What can be done with the lines or the block that a person has selected.
import type { TableCommand } from '../../../app/editor/apply.js';
import { OF_A_TABLE } from '../../../app/editor/controls.js';
import type { Entry } from '../../../app/editor/entries.js';
import { AS_ASKED, type RowView, type TableView } from '../../../app/editor/table-view.js';
import { spanInWords } from '../../../app/editor/words.js';
import { capitalised } from '../../../text.js';
import { Button } from '../parts/controls.js';
import { asChoices, askUser } from '../parts/fields.js';
import { meaningsFor } from './column-menu.js';
import { type Cursor, type Selection, selectionIn } from './selection.js';

export type Run = (command: TableCommand | Entry) => Promise<unknown>;

export interface ToolsProps {
  readonly table: TableView;
  readonly cursor?: Cursor;
  readonly onCursor: (cursor: Cursor) => void;
  readonly run: Run;
}

function askForLine({ table, run }: ToolsProps, { row, line, cells }: RowView): void {
  const { name: file, rows, meanings, headerLine, nameColumn = 0 } = table;
  const headings = rows.find((each) => each.line === headerLine)?.cells;
  const columns = meanings.map((meaning, at) => ({
    name: String(at),
    label: headings?.[at] || meaning || `Column ${at + 1}`,
  }));
  // A ball is most often the same bowler's, and any other line somebody else's.
  const isOfBalls = meanings.includes('Pinfall');
  askUser({
    title: OF_A_TABLE.putInLine,
    fields: [
      {
        name: 'where',
        label: 'Where',
        choices: [
          ['below', `Below line ${line}`],
          ['above', `Above line ${line}`],
        ],
      },
      ...columns.filter((_, at) => meanings[at] !== 'ignore'),
    ],
    answers: isOfBalls ? { [nameColumn]: cells[nameColumn] ?? '' } : {},
    action: 'Put it in',
    onAnswers: (answers) =>
      run({
        kind: 'putInLine',
        file,
        row,
        isAbove: answers.where === 'above',
        cells: meanings.map((_, at) => answers[at] ?? ''),
      }),
  });
}

export function askForColumn({ table, run, onCursor }: ToolsProps): void {
  const { name: file, rows, meanings, headerLine = 0 } = table;
  const column = meanings.length;
  const choices = Object.values(meaningsFor(column + 1))
    .flat()
    .filter((each) => !meanings.includes(each));
  const first = rows.find(({ line, leftOutAs }) => line > headerLine && !leftOutAs);
  askUser({
    title: OF_A_TABLE.addColumn,
    intro:
      'To say who met whom, add Match. Then give the two teams of a match the same number, each beside its first bowler.',
    fields: [{ name: 'meaning', label: 'It is for', choices: asChoices(choices) }],
    answers: choices.includes('Match') ? { meaning: 'Match' } : {},
    action: 'Add it',
    async onAnswers({ meaning = '' }) {
      await run({ kind: 'addColumn', file, column, meaning });
      if (first) onCursor({ row: first.row, column, wantsFocus: true });
    },
  });
}

const linesOf = ({ rows }: Selection): string =>
  capitalised(spanInWords('line', rows[0]?.line ?? 0, rows.at(-1)?.line ?? 0));

export function Tools(props: ToolsProps) {
  const { table, cursor, run } = props;
  const selection = selectionIn(table, cursor);
  const { block, rows = [], isOneCell = true } = selection ?? {};
  const [first, second] = rows;
  const only = second ? undefined : first;
  const isLeftOut = first && rows.every(({ leftOutAs }) => leftOutAs === AS_ASKED);
  const columns = isOneCell ? undefined : block?.columns;
  const onBlock = (
    label: string,
    kind: 'leaveOut' | 'readAfterAll' | 'keepOnly' | 'markAbsent' | 'takeOutLines',
    isOffered = true,
  ) => (
    <Button disabled={!block || !isOffered} does={() => block && run({ kind, ...block })}>
      {label}
    </Button>
  );
  return (
    <div class="line-tools" role="group" aria-label={selection ? linesOf(selection) : 'Lines'}>
      <p class="hint">
        {selection && <b>{linesOf(selection)}. </b>}
        {isOneCell
          ? 'Type in a cell to correct it. Drag, or click with Shift, to select several.'
          : 'Escape ends the selection.'}
      </p>
      <p class="buttons">
        {isLeftOut ? onBlock('Read it after all', 'readAfterAll') : onBlock(OF_A_TABLE.leaveOut, 'leaveOut')}
        {block && columns && (
          <Button does={() => run({ kind: 'leaveOutColumns', ...block, columns })}>
            Leave out {spanInWords('column', columns[0] + 1, columns[1] + 1)}
          </Button>
        )}
        {onBlock(OF_A_TABLE.keepOnly, 'keepOnly', second !== undefined)}
        {onBlock('Mark as absent', 'markAbsent')}
        <Button disabled={!only} does={() => only && askForLine(props, only)}>
          {OF_A_TABLE.putInLine}
        </Button>
        {onBlock(OF_A_TABLE.takeOut, 'takeOutLines')}
        <Button
          disabled={!only || only.line === table.headerLine}
          does={() => only && run({ kind: 'header', file: table.name, row: only.row })}
        >
          {OF_A_TABLE.isHeader}
        </Button>
      </p>
    </div>
  );
}
