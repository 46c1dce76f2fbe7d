// The file that a fix leaves.
import { editedTable } from '../../src/app/editor/fixes.js';
import { sheetOf } from '../support/files.js';
import { workbookOf } from '../support/workbook.js';

const cell = (line, column, value) => ({ set: 'cell', file: 'in', line, column, value });
const edited = (content, ...edits) => editedTable({ name: 'in', content }, edits, {});

test.each([
  [
    '\ufeffPlayer;G1\r\n "Ann" ; 150\r\nBo;15\r\n',
    [cell(3, 1, '151')],
    '\ufeffPlayer;G1\r\n "Ann" ; 150\r\nBo;151\r\n',
  ],
  ['Player,G1\nAnn,150\nBo,151', [cell(3, 0, 'Lee, Bo')], 'Player,G1\nAnn,150\n"Lee, Bo",151'],
  ['Mary Ann 7\nMary Ann 5\n', [cell(2, 1, '3')], 'Mary Ann 7\n"Mary Ann" 3\n'],
  [
    'Al\t7\nAl\t2',
    [{ set: 'line', file: 'in', line: 3, to: { above: ['Al', '10'] } }],
    'Al\t7\nAl\t2\nAl\t10\n',
  ],
  [
    'Player,G1\n"Ann\nLee",150\nBo,151\n',
    [{ set: 'line', file: 'in', line: 2, to: 'nothing' }],
    'Player,G1\nBo,151\n',
  ],
])('an edit of %j changes only its own line', async (before, edits, after) => {
  expect(await edited(before, ...edits)).toBe(after);
});

test('an edited copy of a workbook keeps a handicap that is merged over a team', async () => {
  const rows = [
    ['Team', 'Player', 'Hdcp', 'Game 1'],
    ['Reds', 'Ann', 50, 150],
    ['Reds', 'Al', { merged: true }, 15],
  ];
  const content = await edited(await workbookOf(rows), cell(3, 3, '151'));
  expect(await sheetOf(content)).toMatch(/\b351\b/);
});
