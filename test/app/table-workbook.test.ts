// A workbook on the desk stays whole, and what is corrected lies over it.
import { correctTables } from '../../src/app/editor/table-outputs.js';
import { digestOfContents } from '../../src/app/editor/work.js';
import { sheetOf } from '../support/files.js';
import {
  cell,
  deskWith,
  file,
  meaning,
  messagesOf,
  onRows,
  printed,
  rowsOf,
  scoresOn,
  tableOf,
  viewOf,
} from '../support/table.js';
import { workbookOfXml } from '../support/workbook.js';

/** A formula is its text or its attributes, and then its stored value. */
function xmlOf(value) {
  if (typeof value === 'string') return `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  if (typeof value === 'number') return `<c><v>${value}</v></c>`;
  const [formula, stored] = value;
  return `<c>${formula.startsWith('<') ? formula : `<f>${formula}</f>`}<v>${stored}</v></c>`;
}

const bookOf = (...sheets) =>
  workbookOfXml(
    sheets.map((rows) => rows.map((cells) => `<row>${cells.map(xmlOf).join('')}</row>`).join('')),
  );

const HEADER = ['Player', 'Game 1', 'Game 2', 'Series'];
const NIGHT = [
  HEADER,
  ['Ada', 150, 160, ['<f t="shared" si="0">SUM(B2:C2)</f>', 310]],
  ['Bo', 170, 18, ['<f t="shared" si="0"/>', 188]],
  ['Total', ['SUM(B2:B3)', 320], ['C2+$C$3', 178], ['SUM(D2:D3)', 498]],
];

test('a sum that was a formula follows a corrected score, and so does the sum of those', async () => {
  const desk = await deskWith(bookOf(NIGHT));
  const before = desk.work;
  await desk.run(cell(3, '180', 2));
  expect((await rowsOf(desk)).slice(1)).toEqual([
    'Ada 150 160 310',
    'Bo 170 180 350',
    'Total 320 340 660 (a total that adds up)',
  ]);
  expect(await messagesOf(desk)).toEqual([]);
  expect(desk.work.files).toBe(before.files);
  expect(digestOfContents(desk.work)).not.toBe(digestOfContents(before));
  expect(await sheetOf((await correctTables(desk.work))[0].content, { strict: true })).toBe(
    await printed(desk),
  );
});

test('formulas that several cells share are told apart', async () => {
  const shared = (id, text = '') => `<f t="shared" si="${id}">${text}</f>`;
  const desk = await deskWith(
    bookOf([
      [...HEADER, 'Gain'],
      ['Ada', 150, 160, [shared(0, 'B2+C2'), 310], [shared(1, 'C2-B2'), 10]],
      ['Bo', 170, 171, [shared(0), 341], [shared(1), 1]],
    ]),
  );
  await desk.run(cell(3, '180', 2));
  expect((await rowsOf(desk)).at(-1)).toBe('Bo 170 180 350 10');
});

test('a sum follows the lines that are put in and taken out', async () => {
  const desk = await deskWith(bookOf(NIGHT));
  await desk.run(
    { kind: 'putInLine', file, row: 2, isAbove: false, cells: ['Cy', '100', '101'] },
    { kind: 'putInLine', file, row: 3, isAbove: true, cells: ['Di', '110', '111'] },
  );
  expect((await rowsOf(desk)).map((row) => row.split(' ', 2).join(' '))).toEqual([
    'Player Game',
    'Ada 150',
    'Cy 100',
    'Di 110',
    'Bo 170',
    'Total 530',
  ]);
  await desk.run(onRows('takeOutLines', 2), cell((await tableOf(desk)).rows[2].row, '105'));
  expect(await scoresOn(desk)).toEqual({ Cy: [105, 101], Di: [110, 111], Bo: [170, 18] });
  expect((await rowsOf(desk)).at(-1)).toMatch(/^Total 385 /);
});

test.each([
  ['was typed', 188],
  ['needs another worksheet', ['S2!B3+C3', 188]],
  ['does not give what is stored', ['B3', 188]],
  ['is not understood', ['NOSUCH(B3:C3)', 188]],
])('a sum that %s stays, and is said to differ', async (_, sum) => {
  const desk = await deskWith(bookOf([HEADER, ['Ada', 150, 160, 310], ['Bo', 170, 18, sum]]));
  await desk.run(cell(3, '180', 2));
  expect(await messagesOf(desk)).toEqual(['Bo: the series says 188, but the scores make 350']);
});

test('a formula that is typed over is a plain figure from then on', async () => {
  const desk = await deskWith(bookOf(NIGHT));
  await desk.run(cell(3, '351', 3), cell(3, '180', 2));
  expect(await messagesOf(desk)).toEqual(['Bo: the series says 351, but the scores make 350']);
});

test('the other worksheets stay, each with its own corrections', async () => {
  const desk = await deskWith(
    bookOf(
      [
        ['Wer', 'Score'],
        ['Ada', 150],
      ],
      [
        ['Player', 'Score'],
        ['Bo', 170],
      ],
    ),
  );
  const choose = (sheet) => ({ kind: 'worksheet', file, sheet });
  await desk.run(meaning(0, 'Player'), cell(2, '151'));
  expect(await tableOf(desk)).toMatchObject({ sheet: 'S1', sheets: ['S1', 'S2'] });
  await desk.run(choose('S2'));
  expect(await scoresOn(desk)).toEqual({ Bo: [170] });
  await desk.run(cell(2, '171'), choose('S1'));
  expect(await scoresOn(desk)).toEqual({ Ada: [151] });
  await desk.run(choose('S2'));
  expect(await scoresOn(desk)).toEqual({ Bo: [171] });
});

test('a worksheet with a mistyped score is offered among the others', async () => {
  const week = (score) => [HEADER.slice(0, 3), ['Ada', 150, 160], ['Bo', 170, 180], ['Cy', 140, score]];
  const [{ fixes }] = (
    await viewOf(
      await deskWith(
        bookOf(week(152), week(1522), [
          ['Player', 'Game 1'],
          ['Fees', 'due'],
        ]),
      ),
    )
  ).problems;
  expect(fixes.map(({ label }) => label)).toEqual(['Read the worksheet "S1"', 'Read the worksheet "S2"']);
});
