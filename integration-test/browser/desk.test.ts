// The desk, from a table of scores to a sheet.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pdfPages, SAMPLE } from '../../test/support/files.js';
import { printedText } from '../../test/support/printed.js';
import { workbookOf } from '../../test/support/workbook.js';
import { readResults, render } from '../../src/index.js';
import { scratch, tenpin } from '../command.js';
import {
  answer,
  answerDialog,
  bodyOf,
  button,
  click,
  correct,
  download,
  field,
  FILE,
  fileOf,
  hand,
  open,
  overflow,
  page,
  pageText,
  problems,
  reload,
  settled,
  sheetMarkup,
  sheetText,
  startDesk,
  violations,
} from './secretary.js';

const TOTALS = 'Player,Game 1,Game 2\nAda,150,160\nBo,170,180\n';
const CLUB = 'fixtures/desk/verein.csv';

const chooseColumns = (meanings) =>
  answer(
    Object.fromEntries(Object.entries(meanings).map(([column, meaning]) => [`Column ${column}`, meaning])),
  );

async function explainClubTable() {
  await open(CLUB);
  await chooseColumns({
    '1, Spieler': 'Player',
    '2, Spiel 1': 'Game 1',
    '3, Spiel 2': 'Game 2',
    '4, Spiel 3': 'Game 3',
    '5, Vorgabe': 'Handicap for the series',
  });
  for (const line of [8, 9]) {
    await field(`Line ${line}, Spieler`).focus();
    await click('Leave out');
  }
  await answer({ Ranking: 'With handicap' });
}

describe.each([true, false])('where the File System Access API is there: %s', (hasAccess) => {
  beforeEach(() => startDesk({ hasAccess }));

  test('each way in', async () => {
    await open('fixtures/sample.tsv');
    expect(await sheetText()).toContain('Jeff wins with 167');
    await hand('drop', { files: { 'night.csv': TOTALS } });
    expect(await sheetText()).toContain('Bo 170 180 350');
    await open(fileOf('late.csv', 'Player,Game 3\nAda,250\nBo,100\n'), 'Add a file');
    expect(await sheetText()).toContain('Ada 150 160 250 560');
    await hand('paste', { texts: { 'text/plain': 'Player\tScore\r\nCy\t201\r\nDi\t99\r\n' } });
    expect(await sheetText()).toContain('Cy 201');
    const html =
      '<table><tr><th colspan=2>Open<tr><th>Player<th>Score<tr><td>Ed<br>Novak<td>188<tr><td>Flo<td>120</table>';
    await hand('paste', {
      texts: { 'text/plain': 'Open\nPlayer\tScore\nEd\nNovak\t188', 'text/html': html },
    });
    expect(await sheetText()).toContain('Ed Novak 188');
    await click(/first screen/);
    await click('Paste cells');
    await answerDialog({ Cells: TOTALS }, 'Read them');
    expect(await sheetText()).toContain('Bo 170 180 350');
    for (const [example, words] of [
      ['The sample', 'Jeff wins'],
      ['A league night', 'at a glance'],
      ['A tournament', 'Handicap'],
    ]) {
      await click(/first screen/);
      await click(example, page.locator('.drop'));
      expect({ sheet: await sheetText(), problems: await problems() }).toEqual({
        sheet: expect.stringContaining(words),
        problems: [],
      });
    }
  });

  test('each way out', async () => {
    await click('The sample');
    await answer({ Title: 'Łódź 保齡球', Paper: 'A4', Statistics: true });
    const ofCommand = tenpin(
      ['fixtures/sample.tsv', '-f', 'pdf', '--title', 'Łódź 保齡球', '--paper', 'a4', '--stats'],
      { encoding: 'buffer', input: undefined },
    ).stdout;
    expect(await pdfPages((await download('PDF')).bytes)).toEqual(await pdfPages(ofCommand));
    expect(await printedText((await download('Spreadsheet')).bytes, 'xlsx')).toContain('Jeff');
    const { bytes: picture } = await download('Picture');
    expect({ kind: picture.toString('latin1', 1, 4), width: picture.readUInt32BE(16) }).toEqual({
      kind: 'PNG',
      width: 1290,
    });
    expect(picture.length).toBeGreaterThan(40_000);
    expect((await download('Scorecard')).bytes.toString()).toBe(tenpin(['scorecard']).stdout);
    await click('Blank score sheets');
    expect((await pdfPages((await download('Download')).bytes))[0]).toContain('Score sheet');

    await page.evaluate(() => {
      const noteIt = ({ target }) =>
        (target.contentWindow.print = () => (window.printed = target.contentDocument.body.textContent));
      document.addEventListener('load', noteIt, true);
    });
    await click('Print');
    expect(await page.evaluate(() => window.printed)).toContain('Jeff wins with 167');
  });

  test('a cell is corrected, a fix is a button, and Undo and a reload lose nothing', async () => {
    await open(fileOf('night.csv', TOTALS));
    await correct('Line 3, Game 1', '710');
    expect({
      sheets: await page.getByTitle('The sheet').count(),
      isMarked: await field('Line 3, Game 1').getAttribute('aria-invalid'),
      cannotPrint: await button('PDF').isDisabled(),
    }).toEqual({ sheets: 0, isMarked: 'true', cannotPrint: true });
    await correct('Line 3, Game 1', '110');
    await reload();
    expect(await sheetText()).toContain('Bo 110 180 290');
    await click('Undo');
    expect(await field('Line 3, Game 1').inputValue()).not.toBe('110');

    await open(fileOf('western.csv', Buffer.from('Player,Score\nJürgen,200\nBo,100\n', 'latin1')));
    await click('Read it as Western European');
    expect(await sheetText()).toContain('Jürgen 200');
  });
});

describe('on any browser', () => {
  beforeEach(() => startDesk());

  test("a German club's table comes to the right winner, and next month's is read the same way", async () => {
    await explainClubTable();
    // Dörte has 568 + 35, and Jürgen 584 + 10. With a handicap for each game, Uwe would win.
    expect(await sheetText()).toMatch(/1 Dörte Weiß 35 190 182 196 568 603/);
    expect(await pageText()).toMatch(/Left out: a title.*Left out: as you asked/);
    const { name, bytes } = await download('Download corrected table');
    const { stdout, stderr } = tenpin([
      join(scratch({ [name]: bytes }), name),
      '--rank-by',
      'handicap',
      '-f',
      'html',
    ]);
    expect({ stderr, sheet: await bodyOf(stdout) }).toEqual({ stderr: '', sheet: await sheetMarkup() });

    await open(
      fileOf(
        'januar.csv',
        'Spieler;Spiel 1;Spiel 2;Spiel 3;Vorgabe;Verein\nUwe;150;150;150;70;Lindau\nÄnne;170;170;170;20;Ulmenhof\n',
      ),
    );
    await answer({ Ranking: 'With handicap' });
    expect({ page: await pageText(), sheet: await sheetText() }).toEqual({
      page: expect.stringContaining('as you chose last time'),
      sheet: expect.stringContaining('1 Änne 20 170 170 170 510 530'),
    });
    await click('Forget that');
    expect(await problems()).toHaveLength(1);
  });

  test('a dropped ball is put in, and a doubled one taken out', async () => {
    const lines = SAMPLE.split('\n');
    await open(fileOf('dropped.tsv', lines.toSpliced(4, 1).join('\n')));
    await field('Line 4, Player').focus();
    await click('Put in a line');
    await answerDialog({ Pinfall: '3' }, 'Put it in');
    expect(await sheetText()).toContain('Jeff wins with 167');
    await open(fileOf('doubled.tsv', lines.toSpliced(4, 0, lines[3]).join('\n')));
    await field('Line 5, Player').focus();
    await click('Take out');
    expect(await sheetText()).toContain('Jeff wins with 167');
  });

  test('a worksheet is chosen, and a cell of a workbook corrected', async () => {
    await open('fixtures/files/a-sheet-a-month.xlsx');
    const before = await sheetText();
    await field('Worksheet').selectOption({ index: 1 });
    await settled();
    expect(await sheetText()).not.toBe(before);
    await open(
      fileOf(
        'night.xlsx',
        await workbookOf([
          ['Player', 'Score'],
          ['Ada', 150],
          ['Bo', 140],
        ]),
      ),
    );
    await correct('Line 3, Score', '240');
    expect(await sheetText()).toContain('Bo 240');
  });

  test('names stay text, and a file of another kind stops nothing', async () => {
    await open(fileOf('<b>.csv', 'Player,Score\n<img src=x>,200\nBo,100\n'));
    expect({ images: await page.locator('img').count(), sheet: await sheetText() }).toEqual({
      images: 0,
      sheet: expect.stringContaining('<img src=x> 200'),
    });
    await open('docs/pictures/night.png');
    expect(await problems()).toEqual([expect.stringMatching(/PNG, which tenpin does not read/)]);
    expect(await button('Undo').isDisabled()).toBe(true);
    await click(/first screen/);
    await click('<b>.csv');
    expect(await sheetText()).toContain('Bo 100');
    expect(readFileSync(FILE, 'utf8')).toContain("default-src 'none'");
  });

  test("every case has the command's sheet and problems, in words that name no flag", async () => {
    const paths = ['fixtures/files', 'fixtures/scoreboards'].flatMap((folder) =>
      readdirSync(folder).map((name) => [folder, name]),
    );
    for (const [folder, name] of paths) {
      const content = readFileSync(join(folder, name));
      const board = await readResults({ name, content }).catch((error) => error);
      await open(join(folder, name));
      const html = (await page.getByTitle('The sheet').count()) > 0 ? await sheetMarkup() : undefined;
      expect({ name, html, problems: (await problems()).length }).toEqual({
        name,
        html: board.problems ? undefined : await bodyOf(await render(board, 'html')),
        problems: (board.problems ?? board.warnings).length,
      });
      expect((await page.locator('.problem-list').textContent()) + name).not.toMatch(/ --[a-z]|terminal/);
    }
  }, 300_000);

  test('the far end of a long table is reached from its problem, and corrected', async () => {
    const rows = Array.from(
      { length: 3000 },
      (_, at) => `Bowler ${at},${at === 2900 ? 999 : 100 + (at % 100)}`,
    );
    await open(fileOf('long.csv', `Player,Score\n${rows.join('\n')}\n`));
    await click('Line 2902');
    await page.keyboard.type('299\n');
    await settled();
    await answer({ Ranking: 'By series' });
    expect(await sheetText()).toContain('1 Bowler 2900 299');
  });
});

const safari = (version) =>
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Safari/605.1.15`;

test.each([
  [safari('17.6'), true],
  [safari('18.1.1').replace(' Safari', ' Mobile/15E148 Safari'), true],
  [safari('18.2'), false],
  [safari('26.0'), false],
  [safari('4.0 Chrome/130.0.0.0 Mobile'), false],
])('%s is pointed to the PDF: %s', async (userAgent, isPointed) => {
  await startDesk({ userAgent });
  await click('The sample');
  expect((await pageText()).includes('Press PDF, and print that')).toBe(isPointed);
});

test('where storage is refused, the page says so and goes on', async () => {
  function refuse() {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      });
  }
  await startDesk({ first: refuse });
  await click('The sample');
  expect({ page: await pageText(), sheet: await sheetText() }).toEqual({
    page: expect.stringContaining('refuses to store'),
    sheet: expect.stringContaining('Jeff wins'),
  });
});

test.each([
  ['light', 1366],
  ['dark', 360],
])('the screens pass axe and fit, %s and %i wide', async (colorScheme, width) => {
  await startDesk({ colorScheme, viewport: { width, height: 768 } });
  const look = async (screen) =>
    expect({ screen, violations: await violations(), overflow: await overflow() }).toEqual({
      screen,
      violations: [],
      overflow: 0,
    });
  await look('first');
  await open(CLUB);
  await look('a table with an error');
  await click(/first screen/);
  await click('Start a league');
  await look('start');
  await click(/first screen/);
  await open('fixtures/season', "A league's folder");
  await answer({ Show: '3' });
  for (const tab of ['Teams', 'Schedule', 'Rules', 'Sheets', 'Files', 'Week', 'Finish week 3']) {
    await click(tab);
    await look(tab);
  }
});
