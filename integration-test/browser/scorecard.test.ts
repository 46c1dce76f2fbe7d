import { readFileSync, statSync } from 'node:fs';
import { pdfPages, SAMPLE, SAMPLE_CLASSIC } from '../../test/support/files.js';
import { scratch, tenpin } from '../command.js';
import {
  add,
  answerWith,
  downloaded,
  FILE,
  frameTotals,
  KEY,
  offered,
  page,
  press,
  questions,
  reloadWith,
  stored,
  tap,
  tapFrame,
  showPlayers,
  textsOf,
  totals,
} from './scorer.js';

const SAMPLE_KEYS = 'X 3/ 7/ 63 90 X X 81 08 X 8/ X F6 90 X 7/ X 44 X81 X90';
const NINE_MISSED_FRAMES = '0'.repeat(18);

// It is about 115 kB when a host compresses it. The bound is to catch a reader or a writer that it does not need.
test('is one small file', () => {
  expect(statSync(FILE).size).toBeLessThan(335_000);
});

test('ends in a comment with the notices of the packages that it holds', async () => {
  const comment = await page.evaluate('document.lastChild.data');
  expect(comment).toContain(readFileSync('node_modules/zod/LICENSE', 'utf8').trim());
  expect(comment).not.toContain('yargs');
});

test('the sample, tapped in, scores 167 and 151 and downloads as its scoreboard', async () => {
  await add('Jeff', 'John');
  await tap(SAMPLE_KEYS);
  expect(await totals()).toEqual(['167', '151']);
  expect(await page.getByRole('status').textContent()).toBe('John: miss. Final score 151. Game 1 is over');
  expect(tenpin([], { input: await downloaded() }).stdout).toBe(SAMPLE_CLASSIC);
  expect(await page.evaluate(() => document.querySelector('main').scrollWidth)).toBeLessThanOrEqual(360);
});

test.each([
  ['X7', '/0123F', '/', 'X7/', '20'],
  ['XX', '0123456789FX', 'X', 'XXX', '30'],
  ['7/', '0123456789FX', '7', '7/7', '17'],
  ['X0', '/0123456789F', 'F', 'X-F', '10'],
  ['72', '', '', '72', '9'],
])('after %s in the tenth, the keypad offers "%s"', async (balls, keys, last, marks, total) => {
  await add('Al');
  await page.locator('#pad').focus();
  await page.keyboard.type(NINE_MISSED_FRAMES + balls.toLowerCase());
  expect(await offered()).toBe(keys);
  await tap(last);
  expect((await textsOf('.balls')).at(-1)).toEqual(marks);
  expect(await totals()).toEqual([total]);
  expect(await offered()).toBe('');
});

test('the keyboard takes only possible balls, and a waiting frame stays blank', async () => {
  await add('Al');
  await page.locator('#pad').focus();
  await page.keyboard.type('/79x2X-');
  expect(await frameTotals()).toEqual([9]);
  // 9, then a strike and a spare, then strikes: 9 + 20 + 20 + 7 × 30.
  expect(await textsOf('.outlook')).toEqual(['Total 9 · best possible 259']);
  await page.keyboard.press('Backspace');
  expect((await textsOf('.balls')).join('')).toBe('72X');
});

test('a reload in mid-game loses nothing, and undo goes back to the first ball', async () => {
  await add('Jeff', 'John');
  await tap('X 3/ 7/ 63 9');
  await page.reload();
  expect(await frameTotals()).toEqual([20, 39, 16, 25]);
  expect(await textsOf('#who')).toEqual(['Jeff']);
  expect(await offered()).toBe('/01F');
  for (let ball = 0; ball < 8; ball++) await press('Undo');
  expect((await textsOf('.balls')).join('')).toBe('');
  expect(await textsOf('#who')).toEqual(['Jeff']);
  await tap(SAMPLE_KEYS);
  expect(await totals()).toEqual(['167', '151']);
});

test('corrections in frame 3, and a second game', async () => {
  await add('Jeff', 'John');
  await tap(SAMPLE_KEYS);
  await tapFrame('Jeff', 3);
  await press('Ball 2: -');
  await tap('/');
  // 9/ before a strike is 20, not 9.
  expect(await totals()).toEqual(['178', '151']);
  await tapFrame('John', 3);
  await tap('7');
  expect(await totals()).toEqual(['178', '151']);
  await tap('2');
  // 7 2 is 9, where the strike was 19.
  expect(await totals()).toEqual(['178', '141']);
  expect(questions).toEqual([]);
  await press('Next game');
  await tap(SAMPLE_KEYS);
  expect(await totals()).toEqual(['178', '167', '141', '151']);
  const { players } = JSON.parse(tenpin(['-f', 'json'], { input: await downloaded() }).stdout);
  expect(players.map(({ series }) => series)).toEqual([345, 292]);
});

test('a correction that makes a later ball impossible waits for that ball, or is cancelled', async () => {
  await add('Al');
  await tap('45 22');
  await tapFrame('Al', 1);
  await tap('8');
  expect(await page.locator('#done').isDisabled()).toBe(true);
  expect(await frameTotals()).toEqual([9, 13]);
  await tap('0');
  await tapFrame('Al', 1);
  await press('Next frame');
  await tap('7');
  expect(await frameTotals()).toEqual([8, 17]);
  await press('Cancel');
  expect(await frameTotals()).toEqual([8, 12]);
});

test('scores no-tap', async () => {
  await page.getByLabel('Scoring', { exact: true }).selectOption('no-tap');
  await add('Al');
  await tap('9'.repeat(12));
  expect(await totals()).toEqual(['300']);
});

test('names stay text, and are checked', async () => {
  await add('<img src=x>', '<IMG SRC=X>');
  expect(await textsOf('.name bdi')).toEqual(['<img src=x>']);
  expect(await page.locator('img').count()).toBe(0);
  expect(await textsOf('#name-message')).toEqual([expect.stringContaining('already a player')]);
  answerWith('"Ace"');
  await press('Rename <img src=x>');
  await tap('7');
  expect(tenpin(['--partial'], { input: await downloaded() }).stdout).toContain('\n"Ace"\n');
});

test("opens a file, and refuses a pasted one with the command's message", async () => {
  const bad = SAMPLE.replace('Jeff\t2', 'Jeff\t6');
  await press('Open');
  await page.getByLabel('Or paste').fill(bad);
  await press('Read pasted lines');
  expect(await page.locator('#messages').textContent()).toBe(
    tenpin(['pasted'], { cwd: scratch({ pasted: bad }) }).stderr,
  );
  await page.getByLabel('Choose a file').setInputFiles({
    name: 'night.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(SAMPLE.replace(/(.+)\t/g, '"$1",')),
  });
  await page.locator('#opener').waitFor({ state: 'hidden' });
  expect(await totals()).toEqual(['167', '151']);
});

test('clearing asks first, and printing shows no control', async () => {
  await reloadWith(readFileSync('fixtures/release-1/scorecard.json', 'utf8'));
  answerWith(false);
  await showPlayers();
  await press('Clear');
  const [printed] = await pdfPages(await page.pdf());
  expect(printed).toMatch(/Jeff[^]*167/);
  expect(printed).not.toMatch(/Undo|Download|Players|possible/);
  answerWith(true);
  await press('Clear');
  expect(questions.length).toBe(2);
  expect(await totals()).toEqual([]);
});

test.each(['{"version":1,', '{"version":6}'])(
  'keeps working beside stored %s, and leaves it alone',
  async (saved) => {
    await reloadWith(saved);
    await add('Al');
    await tap('72');
    expect(await frameTotals()).toEqual([9]);
    expect(await stored()).toEqual(saved);
    expect(await page.locator('#storage').isVisible()).toBe(true);
    await press('Delete it');
    expect(JSON.parse(await stored()).balls.length).toBe(2);
    expect(await page.locator('#storage').isVisible()).toBe(false);
  },
);

test.each(['getItem', 'setItem'])('says so when %s is refused, and keeps working', async (method) => {
  await page.addInitScript(`Storage.prototype.${method} = () => { throw new DOMException('no'); }`);
  await reloadWith(
    readFileSync('fixtures/release-1/scorecard.json', 'utf8')
      .replace(/"balls":[^]*\]/, '"balls":[]')
      .replace('"game":1', '"game":0'),
  );
  const before = await page.evaluate((key) => localStorage[key], KEY);
  await add('Al');
  await tap('72');
  expect(await frameTotals()).toEqual([9]);
  expect(await textsOf('#storage-message')).toEqual([expect.stringContaining('nothing is being saved')]);
  expect(await page.evaluate((key) => localStorage[key], KEY)).toBe(before);
});
