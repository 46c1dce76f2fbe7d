// A table at the desk: how it is shown, and each command on it.
import fc from 'fast-check';
import { correctedTable } from '../../src/app/editor/corrected.js';
import { openForWeek } from '../../src/app/editor/opening.js';
import { rememberedAfter } from '../../src/app/editor/recall.js';
import { blankSheets, correctTables, sheetOfTables } from '../../src/app/editor/table-outputs.js';
import { cellsOfFile } from '../../src/app/editor/table-view.js';
import { contentsOf, SHELL } from '../support/folder.js';
import { pdfPages, SAMPLE, sheetOf } from '../support/files.js';
import {
  adding,
  button,
  cell,
  commandOf,
  deskWith,
  file,
  meaning,
  onRows,
  rowsOf,
  tableOf,
  viewOf,
} from '../support/table.js';

const NIGHT = 'Player,Score\nAda,150\nBo,160\nCy,170\n';
const CLUB = 'Club;Night\nWer;S1\nAda;150\nBo;170\nMittel;160\n';
const WORKBOOK = contentsOf('fixtures/files')['a-sheet-a-month.xlsx'];

const readingOf = ({ work }, name = file) => work.settings.ofFiles[name];

async function explainedClub() {
  const desk = await deskWith(CLUB);
  await desk.run(
    { kind: 'header', file, row: 2 },
    meaning(0, 'Player'),
    meaning(1, 'Game 1'),
    onRows('leaveOut', 5),
  );
  return desk;
}

describe('a command names a row, and not a line', () => {
  test('so a cell below a line that was just taken out is still that cell', async () => {
    const desk = await deskWith(NIGHT);
    const { step } = await desk.run(onRows('takeOutLines', 2), cell(3, '161'));
    expect(desk.text(file)).toBe('Player,Score\nBo,161\nCy,170\n');
    expect(step).toEqual({
      label: 'the cell in line 2, column 2',
      shownAt: { file, cell: { row: 3, column: 1 } },
      isTyped: true,
    });
    expect(await desk.refusalOf(cell(2, '1'))).toBe('That line has been taken out.');
  });

  test('whatever is done, in any order, from a view that is out of date', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(4), fc.nat(20)), { maxLength: 12 }), async (steps) => {
        const desk = await deskWith('Player,Score\n"Ada\nLee",150\n\nBo,150\n"Cy\nDe\nLa",150\nDi,150\n');
        const shown = async () =>
          (await tableOf(desk)).rows.slice(1).map(({ row, cells }) => ({ row, cells }));
        const model = await shown();
        for (const [number, [kind, pick]] of steps.entries()) {
          if (model.length < 2) break;
          const at = pick % model.length;
          const { row } = model[at];
          const cells = [`New ${number}`, '100'];
          if (kind === 0) await desk.run(onRows('takeOutLines', model.splice(at, 1)[0].row));
          else if (kind > 2)
            await desk.run(cell(row, (model[at].cells = model[at].cells.with(1, `20${kind}`))[1]));
          else {
            await desk.run({ kind: 'putInLine', file, row, isAbove: kind === 1, cells });
            model.splice(at + kind - 1, 0, { cells, row: (await shown())[at + kind - 1].row });
          }
          expect(await shown()).toEqual(model);
        }
      }),
      { seed: 42, numRuns: 60 },
    ));

  test('and one whose putting in was undone is no more', async () => {
    const desk = await deskWith(NIGHT);
    await desk.run({ kind: 'putInLine', file, row: 2, isAbove: true, cells: ['Di', '1'] });
    const { row } = (await tableOf(desk)).rows[1];
    desk.walk('Undo');
    expect(await desk.refusalOf(cell(row, '2'))).toBe('That line has been taken out.');
  });

  test('and the header and what is left out stay with their rows', async () => {
    const desk = await explainedClub();
    await desk.run(
      onRows('takeOutLines', 1),
      { kind: 'putInLine', file, row: 3, isAbove: false, cells: ['Cy', '99'] },
      onRows('leaveOut', 3),
    );
    expect(await rowsOf(desk)).toEqual([
      'Wer S1',
      'Ada 150 (as you asked)',
      'Cy 99',
      'Bo 170',
      'Mittel 160 (as you asked)',
    ]);
    await desk.run(onRows('readAfterAll', 5));
    expect(await viewOf(desk)).toMatchObject({
      found: { players: 3, games: 3 },
      tables: [{ headerLine: 1 }],
    });
  });
});

describe('a fix', () => {
  test('that takes out several lines leaves each other row its name', async () => {
    const desk = await deskWith(`${NIGHT}Di,180\n`);
    const edits = [2, 4].map((line) => ({ set: 'line', file, line, to: 'nothing' }));
    await desk.run(commandOf({ label: '', edits }, desk), cell(5, '181'));
    expect(desk.text(file)).toBe('Player,Score\nBo,160\nDi,181\n');
  });

  test('fits only the table that it was made on, and Undo goes to its line', async () => {
    const desk = await deskWith(SAMPLE.replace('Jeff\t7\n', 'Jeff\t7\nJeff\t7\n'));
    const fix = await button(desk);
    await desk.run(onRows('takeOutLines', 1));
    expect(await desk.refusalOf(fix)).toContain('a moment ago');
    desk.walk('Undo');
    expect((await desk.run(fix)).step.shownAt).toEqual({ file, cell: { row: fix.edits[0].line, column: 0 } });
    expect(desk.text(file)).toBe(SAMPLE);
  });

  test('of a cell shows at that cell, and keeps the encoding and what is left out', async () => {
    const desk = await deskWith(Buffer.from('Player,Game 1,Game 2\nJürgen,150,0\nBo,1,2\n', 'latin1'));
    await desk.run(await button(desk), onRows('leaveOut', 3));
    expect((await desk.run(await button(desk))).step.shownAt.cell).toEqual({ row: 2, column: 2 });
    expect(readingOf(desk)).toMatchObject({ encoding: 'windows-1252', leaveOut: [3] });
  });

  test('gives an encoding or a worksheet to its own file', async () => {
    const desk = await deskWith(Buffer.from(NIGHT.replace('Ada', 'Jürgen'), 'latin1'));
    expect((await tableOf(desk)).rows).toEqual([]);
    await desk.run(await button(desk));
    expect((await rowsOf(desk))[1]).toBe('Jürgen 150');
    await desk.run({ kind: 'fileEncoding', file, encoding: 'windows-1251' });
    expect((await rowsOf(desk))[1]).toBe('Jьrgen 150');

    const book = await deskWith(WORKBOOK);
    const { sheets } = await tableOf(book);
    await book.run(
      onRows('leaveOut', 2),
      commandOf({ label: '', edits: [{ set: 'options', file, options: { sheet: sheets[1] } }] }, book),
    );
    expect([readingOf(book).sheet, readingOf(book).leaveOut]).toEqual([sheets[1], undefined]);
    await book.run({ kind: 'worksheet', file, sheet: sheets[0] });
    expect(readingOf(book).leaveOut).toEqual([2]);
    expect((await tableOf(book)).sheet).toBe(sheets[0]);
  });
});

test('a file is added under a name of its own, and removed with all that was said of it', async () => {
  const desk = await deskWith(NIGHT);
  await desk.run(onRows('takeOutLines', 2), adding(file, NIGHT), { kind: 'header', file: 'a-2.csv', row: 1 });
  await desk.run({ kind: 'removeTable', file });
  expect({ names: [...desk.work.files.keys()], ...desk.work.settings }).toMatchObject({
    names: ['a-2.csv'],
    ofFiles: { 'a-2.csv': { headerRow: 1 } },
  });
  expect(readingOf(desk)).toBeUndefined();
  expect(await desk.refusalOf(cell(2, '1'))).toBe('A.csv is no longer open.');
});

describe('headings', () => {
  const memoryOf = async (desk, before = []) => rememberedAfter(before, desk.work, await tableOf(desk));

  test('that needed help are read the same way next time, until they are forgotten', async () => {
    const memory = await memoryOf(await explainedClub());
    const next = await deskWith('Club;June\nMore;\nWER;S1\nDi;200\n', memory);
    expect([readingOf(next).isRecalled, await rowsOf(next)]).toEqual([
      true,
      ['Club June (a title)', 'More  (a title)', 'WER S1', 'Di 200'],
    ]);
    expect(await memoryOf(next, memory)).toEqual(memory);
    await next.run({ kind: 'forgetHeadings', file });
    expect(readingOf(next)).toEqual(readingOf(await deskWith('Club;June\nMore;\nWER;S1\nDi;200\n')));
  });

  test('that need none are not said to be recalled, and others are kept', async () => {
    const other = { headings: 'wer\ts1', columns: { Wer: 'Player' } };
    const desk = await deskWith(NIGHT);
    const memory = await memoryOf(desk, [{ headings: 'player\tscore', columns: { Score: 'Game 2' } }, other]);
    expect(memory).toEqual([{ headings: 'player\tscore' }, other]);
    expect(await memoryOf(await deskWith(SAMPLE), [other])).toEqual([other]);
    expect((await deskWith(NIGHT, memory)).work).toEqual(desk.work);
  });

  test('are recalled in their encoding, and only in that', async () => {
    const content = Buffer.from('Größe;S1\nAda;150\n', 'latin1');
    const known = { headings: 'größe\ts1', columns: { Größe: 'Player', S1: 'Score' } };
    const western = { ...known, encoding: 'windows-1252' };
    expect(readingOf(await deskWith(content, [western]))).toMatchObject({
      encoding: 'windows-1252',
      headerRow: 1,
    });
    expect(readingOf(await deskWith(content, [known, { ...western, headings: 'x' }]))).toBeUndefined();
  });

  test("of the league give way to a person's", async () => {
    const work = await openForWeek({
      sources: [{ name: file, content: 'Wer;S1;S2\nAda;150;160\n' }],
      remembered: [{ headings: 'wer\ts1\ts2', columns: { 'column 1': 'Player', 'column 2': 'Game 1' } }],
      scoring: 'traditional',
      columns: { S1: 'Game 3', S2: 'Game 2', Nr: 'Id' },
    });
    expect((await tableOf({ work })).meanings).toEqual(['Player', 'Game 1', 'Game 2']);
  });
});

test("a workbook for a week opens on that week's worksheet, or else on the league's", async () => {
  const { sheets } = await cellsOfFile({ name: file, content: WORKBOOK });
  const chosen = { sources: [{ name: file, content: WORKBOOK }], remembered: [], week: { number: 99 } };
  expect((await openForWeek({ ...chosen, scoring: 'no-tap', sheet: sheets[1] })).settings).toMatchObject({
    options: { scoring: 'no-tap' },
    ofFiles: { [file]: { sheet: sheets[1] } },
  });
  const work = await openForWeek({ ...chosen, scoring: 'traditional' });
  expect([work.settings.options, (await tableOf({ work })).sheet]).toEqual([{}, sheets[0]]);
});

describe('the view', () => {
  test.each([
    [SAMPLE, ['Player', 'Pinfall']],
    ['Ada,X,X,X,X,X,X,X,X,X,XXX\n', ['Player', ...Array(10).fill('Marks')]],
    ['Player,Game 1,Mood\nAda,150,fine,late\n', ['Player', 'Game 1', '', '']],
    ['Wer,Game 1\nAda,150\n', ['', 'Game 1']],
  ])('of %j says what each column is', async (content, meanings) => {
    expect((await cellsOfFile({ name: file, content })).meanings).toEqual(meanings);
  });

  test('calls what stands above a header that is refused a title', async () => {
    expect(await rowsOf(await deskWith('Our night\nGame 1,Game 2\n150,160\n'))).toEqual([
      'Our night (a title)',
      'Game 1 Game 2',
      '150 160',
    ]);
  });

  test("says which lines are teams' names", async () => {
    const desk = await deskWith('Player,Game 1\nReds\nAda,150\nAl,151\n\nBlues\nBo,160\nBea,161\n');
    expect((await rowsOf(desk))[1]).toBe("Reds (a team's name or lanes)");
  });

  test.each(['Ada,150,160\nBo,170,180\n', '{"Ada": 150}\n'])('of %j has no header', async (content) => {
    expect((await tableOf(await deskWith(content))).headerLine).toBeUndefined();
  });

  test('says why each line is left out', async () => {
    const desk = await deskWith(
      'Our night\nPlayer,Game 1,Game 2\n# Checked\n"Ada\n# Lee",150,151\nBo,160,161\nTotal,310,312\n',
    );
    expect((await tableOf(desk)).rows.map(({ line, leftOutAs }) => `${line} ${leftOutAs}`)).toEqual([
      '1 a title',
      '2 undefined',
      '3 a remark',
      '4 undefined',
      '6 undefined',
      '7 a total that adds up',
    ]);
  });

  test('has the first 50,000 lines, any later one with a problem, and the start of the sheet', async () => {
    const lines = Array.from({ length: 50_002 }, (_, at) => `B${at},${100 + (at % 100)}\n`).join('');
    const { rows, unshown } = await tableOf(await deskWith(`Player,Score\n${lines}Last,999\n`));
    expect([rows.length, rows.at(-1).line, unshown]).toEqual([50_001, 50_004, 3]);
    const previewOf = async (content) => (await viewOf(await deskWith(content))).preview;
    expect([
      await previewOf(NIGHT),
      await previewOf(`Player,Score\n${lines.slice(0, lines.indexOf('B20000'))}`),
    ]).toMatchObject([{ isCut: false }, { isCut: true }]);
  });

  test('tells how to name a player with the control that does it', async () => {
    const { problems } = await viewOf(await deskWith('Game 1,Game 2\n150,160\n'));
    expect(problems[0].advice).toContain('give the name under "Whose games".');
    expect(problems[0].advice).not.toContain('--');
  });
});

describe('what leaves the desk', () => {
  test('is a sheet with the options that were typed, and none while there is an error', async () => {
    const desk = await deskWith(NIGHT);
    const { step } = await desk.run({
      kind: 'sheetOptions',
      name: 'title',
      label: 'Title',
      options: { title: 'Our night' },
    });
    expect(step).toMatchObject({ label: 'the answer to "Title"', shownAt: { landmark: 'field-title' } });
    const sheet = () => sheetOfTables({ work: desk.work, format: 'html' }, SHELL);
    expect(Buffer.from(await sheet()).toString()).toContain('Our night');
    await desk.run(cell(2, '999'));
    await expect(sheet()).rejects.toThrow('until the errors are put right');
    await desk.run({ kind: 'sheetOptions', name: '', label: '', options: { handicap: 900, basis: 220 } });
    await expect(viewOf(desk)).rejects.toThrow('"Percent" must be');
  });

  test('is a corrected table that needs no help', async () => {
    const [{ content }] = await correctTables((await explainedClub()).work);
    expect(await sheetOf(content)).toMatch(/Ada 150 150\nBo 170 170\s*$/);
  });

  test.each([
    ['Game 1,Game 2\n150,160\n', { player: 'Ada' }, 'Game 1,Game 2,Player\n150,160,Ada\n'],
    ['X X X X X X X X X XXX\n', { player: 'Ada' }, 'Ada\tX X X X X X X X X XXX\n'],
    [NIGHT, { scoring: 'no-tap' }, `# scoring: no-tap\n${NIGHT}`],
    [NIGHT, { player: 'Zed' }, NIGHT],
    [
      'Wer,Score\nAda,150\n',
      { scoring: 'no-tap', columns: { Wer: 'Player' } },
      '# scoring: no-tap\nPlayer,Score\nAda,150\n',
    ],
    [`# scoring: no-tap\n${NIGHT}`, { scoring: 'no-tap' }, `# scoring: no-tap\n${NIGHT}`],
    [`Our night\n${NIGHT}`, { scoring: 'no-tap', headerRow: 2 }, `# scoring: no-tap\nOur night\n${NIGHT}`],
    [`Name,Score\nZed,99\n${NIGHT}`, { headerRow: 3 }, `# Name,Score\n# Zed,99\n${NIGHT}`],
    [
      'Team,Player,Team hdcp,Game 1\nReds,Ada,20,150\n',
      { handicapFor: 'series' },
      expect.stringMatching(/^Team,Player,.*series,Game 1\n/),
    ],
  ])('is %j with %j written into it', async (content, options, corrected) => {
    expect(await correctedTable({ name: file, content }, options)).toEqual(corrected);
  });

  test('is a blank sheet', async () => {
    expect((await pdfPages(await blankSheets({ players: 2, games: 1 }, SHELL)))[0]).toContain('Score sheet');
  });
});
