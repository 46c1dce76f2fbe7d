// A qualifying day at the desk, on a laptop, on a phone and through the browser's own printing.
import { FIELDS, lastLineOf, LEADS_ON } from '../../test/support/fields.js';
import { pdfPages } from '../../test/support/files.js';
import { tenpin } from '../command.js';
import {
  answer,
  button,
  click,
  context,
  download,
  field,
  fileOf,
  open,
  overflow,
  page,
  pageText,
  region,
  sheetText,
  startDesk,
  violations,
} from './secretary.js';

const FOUR = 'Player,Game 1,Game 2\nAda,200,100\nBo,180,180\nCy,190,120\nDi,150,150\n';

test('the example shows the boxes in use', async () => {
  await startDesk();
  await click('A tournament');
  expect([await field('Count the best').inputValue(), await field('Cut after place').inputValue()]).toEqual([
    '3',
    '4',
  ]);
  // 181 + 169 + 188, and three times 90% of 70.
  expect(await sheetText()).toMatch(/First place: Ada Berg, with 727.*The cut: 4 places 5 Bo Lind/);
  expect(await violations()).toEqual([]);
});

test('a cut ranks the sheet, a slip in its box is named, and no ranking takes it away', async () => {
  await startDesk();
  await open(fileOf('open.csv', FOUR));
  await answer({ 'Cut after place': '2', 'Count the best': '1' });
  expect(await field('Ranking').inputValue()).toBe('series');
  expect(await sheetText()).toContain('2 Cy 190 120 190 The cut: 2 places 3 Bo 180 180 180 10');
  await answer({ 'Cut after place': 'top' });
  expect(await pageText()).toContain('"Cut after place" must be a number of places');
  await answer({ Ranking: 'None', 'Count the best': '' });
  expect(await field('Cut after place').inputValue()).toBe('');
  expect(await sheetText()).toContain('Ada 200 100 300 Bo');
});

test('files become squads, and add up again', async () => {
  await startDesk();
  await open([
    fileOf('early.csv', FOUR),
    fileOf('late.csv', 'Player,Game 1,Game 2\nAda,170,170\nEd,99,99\n'),
  ]);
  await click('Read each file as a squad');
  expect(await sheetText()).toContain('Ada late 170 170 340 other entry early 200 100 300');
  await answer({ 'Files are squads': false });
  expect(await sheetText()).toContain('Ada 200 100 170 170 640');
});

test('on a phone, Print and the sheet come before the table, and its messages are not lost', async () => {
  await startDesk({ viewport: { width: 390, height: 844 } });
  await open(fileOf('open.csv', `${FOUR}Ada,170,170\n`));
  const topOf = async (locator) => (await locator.boundingBox()).y;
  expect(await topOf(button('Print'))).toBeLessThan(400);
  expect(await topOf(page.getByTitle('The sheet'))).toBeLessThan(await topOf(region('Your table')));
  await click('Go to the table');
  expect(await topOf(region('Your table'))).toBeLessThan(400);
  expect(await overflow()).toBe(0);
});

test('the picture of 200 bowlers is as tall as a chat can show, and a log has none', async () => {
  await startDesk();
  await open(fileOf('open.csv', FIELDS['200 bowlers'].text));
  const { bytes } = await download('Picture');
  expect(bytes.readUInt32BE(20) / bytes.readUInt32BE(16)).toBeGreaterThan(1.3);
  expect(bytes.readUInt32BE(20) / bytes.readUInt32BE(16)).toBeLessThan(2.6);
  await open(fileOf('log.csv', 'Player,Score\nAda,150\nAda,160\n'));
  expect(await button('Picture').count()).toBe(0);
});

test('printed by the browser, page 1 has the winner, and no page ends in a heading', async () => {
  await startDesk();
  const tab = await context.newPage();
  for (const [name, { text, winner }] of Object.entries(FIELDS)) {
    await tab.setContent(tenpin(['-f', 'html', '--cut', '5'], { input: text }).stdout);
    const pages = await pdfPages(await tab.pdf({ preferCSSPageSize: true }));
    const endings = pages.map(lastLineOf).filter((line) => LEADS_ON.test(line));
    expect([name, pages[0].includes(winner), endings]).toEqual([name, true, []]);
  }
});
