// A week's form in a browser: the keys, the cursor, the questions, and scores that come in.
import { pdfPages } from '../../test/support/files.js';
import { workbookOf } from '../../test/support/workbook.js';
import writeWorkbook from 'write-excel-file/universal';
import { packed, saved, SEASON, sheetOfSaved, startLeague, type, unzipped } from './league-desk.js';
import {
  answer,
  answerDialog,
  button,
  click,
  correct,
  download,
  field,
  fileOf,
  open,
  overflow,
  page,
  pageText,
  problems,
  region,
  settled,
  sheetText,
  startDesk,
  textOf,
  violations,
} from './secretary.js';

const REDS_WIN = '170 171 172 180 181 182 140 141 142 150 151 152';
const GAMES = [1, 2, 3];
const scoresOf = (name) => Promise.all(GAMES.map((game) => field(`${name}, game ${game}`).inputValue()));
const cursor = () => page.evaluate(() => document.activeElement.ariaLabel);
const rowsOf = (text) => text.split(' | ').map((row) => row.split(','));

beforeEach(() => startDesk());

test('a substitute and a wrong total from the paper are there when the file is opened elsewhere', async () => {
  await startLeague();
  await click('Substitute');
  await answerDialog({ 'From game': '2', 'Who bowls': 'Sue' }, 'Put them in');
  await type('Al', '180');
  await type('Ann', '170');
  await correct('Reds, game 1 on the paper', '325');
  const before = await textOf(region('Reds v Blues'));
  const files = await saved();
  await page.context().close();

  await startDesk();
  await open(packed(files));
  expect(await textOf(region('Reds v Blues'))).toBe(before);
  expect(before).toMatch(/Ann .*Sue sub .*Al .*the paper has 325, but the scores make 350/);
  expect(await field('Reds, game 1 on the paper').inputValue()).toBe('325');
  expect(await field('Reds, game 1 on the paper').getAttribute('class')).toContain('warning');
  expect(await violations()).toEqual([]);
});

test('a league that names each file takes quick typing, and Undo takes the name back with the file', async () => {
  await open('fixtures/league', "A league's folder");
  const before = await saved();
  await field('Maeve Doyle, game 1').focus();
  await page.keyboard.type('170\n171\n172\n', { delay: 120 });
  await settled();
  expect(await scoresOf('Maeve Doyle')).toEqual(['170', '171', '172']);
  expect(Object.keys(await saved()).filter((path) => !(path in before))).toEqual(['week-05.csv']);
  for (let steps = 0; steps < GAMES.length; steps++) await click('Undo');
  expect(await saved()).toEqual(before);
  await type('Maeve Doyle', '160');
  expect((await saved())['league.yaml']).toContain('results: week-05.csv');
});

test('the cursor goes past an absence, and to a new substitute', async () => {
  await startLeague();
  await type('Ann', 'a 180 181 182');
  expect([await scoresOf('Ann'), await scoresOf('Al')]).toEqual([
    ['A', 'A', 'A'],
    ['180', '181', '182'],
  ]);
  await field('Ann, game 2').focus();
  await page.keyboard.type('171\n');
  expect(await cursor()).toBe('Ann, game 3');
  await click('Substitute');
  await answerDialog({ 'In the place of': 'Bea (Blues)', 'From game': '2', Name: 'Zed' }, 'Put them in');
  expect(await cursor()).toBe('Zed, game 2');
});

test('17.5 gets a red box, and a message at its match', async () => {
  await startLeague();
  await type('Ann', '17.5');
  expect(await field('Ann, game 1').inputValue()).toBe('17.5');
  expect(await field('Ann, game 1').getAttribute('aria-invalid')).toBe('true');
  expect(await textOf(region('Reds v Blues'))).toContain('"17.5" is not a game score');
});

test('a score is not doubted while it is being typed, and "It is right" is for that score alone', async () => {
  await startLeague();
  await field('Ann, game 1').focus();
  await page.keyboard.type('17');
  await settled();
  expect(await problems()).toEqual([]);
  await page.keyboard.press('Enter');
  await click('It is right');
  await type('Al', '18');
  expect(await problems()).toEqual(['Al has a game of 18, on an average of 160.']);
  await type('Ann', '16');
  expect(await problems()).toHaveLength(2);
});

test('the site is under Sheets before the first night, and while it is as it was published', async () => {
  await startLeague();
  await click('Sheets');
  expect(unzipped((await download('Site as a zip')).bytes)['week-01.html']).toContain(
    'Keep score: Reds v Blues',
  );
  await click('Week');
  await type('Ann', REDS_WIN);
  await click('Finish week 1');
  await click('Week');
  await answer({ Show: '1' });
  await correct('Bob, game 2', '155');
  expect(await pageText()).toContain('Published, and changed since');
  await click('Sheets');
  expect(await pageText()).not.toContain('Site as a zip');
  expect(await pageText()).toContain('Figures have changed since they were published.');
  await click('Week');
  await answer({ Show: '2' });
  await click('Finish week 1 again');
  await click('Publish');
  await click('Sheets');
  expect(await pageText()).toContain('Site as a zip');
  expect(await pageText()).not.toContain('Figures have changed');
  expect(await sheetText()).toContain('Corrected: Week 1, Bob: 140 141 142 is now 140 155 142.');
});

test('a corrected week says what to replace, gives its own recaps, and says so again on Undo', async () => {
  await startLeague();
  await type('Ann', REDS_WIN);
  await click('Finish week 1');
  expect(await pageText()).not.toContain('To replace');
  await click('On to week 2');
  await type('Bob', REDS_WIN);
  await click('Finish week 2');
  await click('Week');
  await answer({ Show: '1' });
  await correct('Bob, game 2', '191');
  await click('Finish week 1');
  await click('Publish');
  expect(await pageText()).toMatch(/To replace[^]*week 3[^]*lane sheets must be printed again/);
  const recapOf = async (week) => (await pdfPages((await download(`Recaps of week ${week}`)).bytes))[0];
  expect(await recapOf(1)).toMatch(/Recap: Week 1[^]*140 191 142/);
  expect(await recapOf(2)).toContain('Recap: Week 2');
  await click('Undo');
  expect(await pageText()).toContain('Undone: finishing week 1. If you have printed its sheets');
});

test('a week is finished and printed while the next is half typed', async () => {
  await startLeague();
  await type('Ann', REDS_WIN);
  await answer({ Show: '2' });
  await type('Ann', '165');
  await answer({ Show: '1' });
  await click('Finish week 1');
  expect((await pdfPages((await download("Next week's lane sheets")).bytes))[0]).toContain('Week 2');
  expect((await download('Site as a zip')).name).toMatch(/zip$/);
  await click('Sheets');
  await answer({ Sheet: 'Lane sheets' });
  expect(await sheetText()).toContain('Lane sheets: Week 2');

  await click('Week');
  await correct('Bob, game 2', '');
  await answer({ Show: '2' });
  await click('Finish week 2');
  expect(await textOf(region('Still missing in week 1'))).toContain("Blues: Bob's game 2");
});

test('postponing or forfeiting a match that has scores asks what becomes of them', async () => {
  await startLeague();
  await type('Ann', '170');
  await click('Postpone');
  await answerDialog({ 'Its scores': 'Keep them until the match is finished' }, 'Record it');
  expect([await scoresOf('Ann'), await problems()]).toEqual([['170', '', ''], []]);
  await click('Bowled on its own night');
  await type('Ann', REDS_WIN);
  await click('Forfeit');
  await answerDialog({ 'Who forfeits': 'Reds', 'Their scores': 'Take them out' }, 'Record it');
  // 150 and 160, each less 10.
  expect(await pageText()).toContain('Scratch needed 290 290 290 870');
  const { bowlers } = await sheetOfSaved('standings');
  expect(
    bowlers
      .filter(({ games }) => games > 0)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Bea', 'Bob']);

  await click('Postpone');
  await answerDialog({ 'Its scores': 'Take them out' }, 'Record it');
  expect((await saved())['weeks/week-01.csv']).not.toContain('140');
});

test("a workbook opens on the week's own sheet, and what differs is chosen side by side", async () => {
  await startLeague();
  await answer({ Show: '2' });
  await type('Ann', '170 117 127');
  const sheets = [
    { sheet: 'Week 1', data: rowsOf('Player,G1,G2,G3 | Ann,101,102,103') },
    { sheet: 'Week 2', data: rowsOf('Player,G1,G2,G3 | Anne,170,171,172 | Sue,120,121,122') },
  ];
  await open(
    fileOf('season.xlsx', await (await writeWorkbook(sheets).toBlob()).arrayBuffer()),
    'Scores from a file',
  );
  expect([await field('Worksheet').inputValue(), await field('Anne is').inputValue()]).toEqual([
    'Week 2',
    'Ann',
  ]);
  expect(await button('Add them to week 2').isEnabled()).toBe(false);
  await answer({ 'Sue bowled for': 'Reds' });
  await page.getByRole('radio', { name: 'Ann 127' }).check();
  await settled();
  expect(await violations()).toEqual([]);
  await page.setViewportSize({ width: 320, height: 600 });
  expect(await overflow()).toBe(0);
  await click('Add them to week 2');
  expect([await scoresOf('Ann'), await scoresOf('Sue')]).toEqual([
    ['170', '171', '127'],
    ['120', '121', '122'],
  ]);
});

test("a workbook in the league's folder is corrected in the form, at the speed of typing", async () => {
  const { 'weeks/week-03.csv': text, ...others } = SEASON;
  const workbook = Buffer.from(
    await workbookOf(rowsOf(text.trim().replaceAll('\n', ' | ').replace('Fay', 'Faye'))),
  ).toString('latin1');
  await open(packed({ ...others, 'weeks/week-03.xlsx': workbook }));
  await click('It is another of our bowlers');
  expect(await field('The same as').inputValue()).toBe('Fay');
  await click('Cancel');
  await click('Write Fay');
  await type('Ann', '201 202');
  expect(await Promise.all([1, 2].map((game) => field(`Ann, game ${game}`).inputValue()))).toEqual([
    '201',
    '202',
  ]);
  expect(await problems()).toEqual([]);
  expect(await saved()).toMatchObject({ 'set-aside/week-03.xlsx': workbook });
});

test("a make-up's file is taken out, and a position round takes its first score", async () => {
  await open(packed(SEASON));
  await type('Eve', '150');
  expect(await problems()).toEqual([]);
  expect(await region('Bears v Owls').count()).toBe(1);
  await click('Undo');
  await answer({ Show: '2' });
  await click('Take out make-up.csv');
  expect((await sheetOfSaved('standings')).outstanding).toHaveLength(1);
});
