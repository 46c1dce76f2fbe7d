// What people do at a lane, and what their fingers do.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { JEFF, SAMPLE } from '../../test/support/files.js';
import { scratch, tenpin } from '../command.js';
import {
  add,
  ADDRESS,
  answerWith,
  browser,
  downloaded,
  frameTotals,
  marks,
  page,
  paste,
  press,
  questions,
  showPlayers,
  startAfresh,
  stored,
  tap,
  tapFrame,
  textsOf,
  totals,
  type,
  up,
} from './scorer.js';

const STRIKES = 'X'.repeat(12);
const gameNumbers = () => textsOf('#sheet tbody th');
const names = () => textsOf('#players bdi');
const choose = (scoring) => page.getByLabel('Scoring', { exact: true }).selectOption(scoring);
const night = async () => ({ ...JSON.parse(await stored()), past: [] });

describe('the score does not change on the way', () => {
  test.each([
    // 28, 19 and 9, six open frames of 9, and 9 9 9 in the tenth.
    ['no-tap', `9 9 81 ${'81 '.repeat(6)} 999`, 28 + 19 + 9 + 54 + 30],
    ['current-frame', `X 7/ ${'81 '.repeat(8)}`, 30 + 17 + 72],
  ])('%s', async (scoring, keys, score) => {
    await choose(scoring);
    await add('Al');
    await type(keys);
    const file = await downloaded();
    expect(JSON.parse(tenpin(['-f', 'json'], { input: file }).stdout).players[0].series).toBe(score);
    await startAfresh();
    await paste(file);
    expect(await totals()).toEqual([String(score)]);
  });

  test('one who sat out game 1 and one who has not bowled come back, with a split', async () => {
    await add('Al', 'Bo');
    await press('Skip');
    await press('This game');
    await type(STRIKES);
    await press('Next game');
    await tap('8');
    await press('Split');
    await showPlayers();
    await add('Cy');
    const file = await downloaded();
    await startAfresh();
    await paste(file);
    expect([await names(), await gameNumbers(), await textsOf('i.split'), await up()]).toEqual([
      ['Al', 'Bo', 'Cy'],
      ['2', '1', '2', '2'],
      ['8'],
      'Al',
    ]);
  });

  test("a doubled line gets the command's message, and an unfinished night opens", async () => {
    const doubled = SAMPLE.replace('Jeff\t10\n', '$&$&');
    await paste(doubled);
    expect([await textsOf('#messages'), await names()]).toEqual([
      [tenpin(['pasted'], { cwd: scratch({ pasted: doubled }) }).stderr],
      [],
    ]);
    await press('Close');
    await paste(SAMPLE.replace(/John\t0\n$/, ''));
    expect([await totals(), await up()]).toEqual([['167', ''], 'John']);
  });

  test('a lineup with no ball yet is not replaced unasked', async () => {
    await add('Al');
    answerWith(false);
    await press('Open');
    await page.getByLabel('Or paste').fill(SAMPLE);
    await Promise.all([page.waitForEvent('dialog'), press('Read pasted lines')]);
    expect([await names(), questions]).toEqual([['Al'], [expect.stringContaining('Replace')]]);
  });
});

describe('people come and go', () => {
  test('a bowler is skipped for a turn, and then leaves in frame 5', async () => {
    await add('Al', 'Bo');
    await type('XX XX XX XX');
    await press('Skip');
    await press('This turn');
    await tap('X');
    expect(await up()).toBe('Al');
    await press('Skip');
    await press('For good');
    await type('XXXXXXX');
    await press('Next game');
    expect([await totals(), await textsOf('.unfinished'), await up()]).toEqual([
      ['', '300', ''],
      ['Game 1 unfinished'],
      'Bo',
    ]);
  });

  test('players are put in order after they have begun', async () => {
    await add('Al', 'Bo');
    await tap('X 72');
    await showPlayers();
    await press('Move up Bo');
    expect([await names(), await marks(), await up()]).toEqual([['Bo', 'Al'], '72 X', 'Bo']);
  });

  test('one who comes after game 1 starts with game 2, or catches up', async () => {
    await add('Al');
    await type(STRIKES);
    await showPlayers();
    await add('Bo', 'Cy');
    await press('Catch up game 1 Cy');
    await type(STRIKES);
    await press('Next game');
    expect(await gameNumbers()).toEqual(['1', '2', '2', '1', '2']);
  });

  test('a new night keeps the players, has its date, and asks first', async () => {
    await add('Al', 'Bo');
    await page.getByLabel('Date').fill('2020-01-02');
    await tap('X');
    answerWith(false);
    await press('New night');
    expect([await marks(), await textsOf('#subtitle')]).toEqual(['X', ['2020-01-02']]);
    answerWith(true);
    await press('New night');
    expect([await names(), await marks(), await textsOf('#subtitle')]).toEqual([
      ['Al', 'Bo'],
      '',
      [new Date().toLocaleDateString('sv')],
    ]);
    await press('Undo');
    expect(await marks()).toBe('X');
  });
});

describe('fingers slip', () => {
  beforeEach(() => add('Al', 'Bo'));

  test('both balls of a frame are corrected, and one Undo takes that back', async () => {
    await tap('72 X');
    await tapFrame('Al', 1);
    await tap('6 3');
    expect(await marks()).toBe('63 X');
    await press('Undo');
    expect(await marks()).toBe('72 X');
  });

  test('a spare stays one when its first ball changes', async () => {
    await tap('7/ X');
    await tapFrame('Al', 1);
    await tap('6');
    await press('Done');
    expect(await marks()).toBe('6/ X');
  });

  test('3 after 7 is a spare', async () => {
    await type('73');
    await tap('73');
    expect(await marks()).toBe('7/ 7/');
  });

  test('Undo over Next game gives the night as it was', async () => {
    await type(STRIKES + STRIKES);
    await showPlayers();
    await press('Leave Bo');
    const before = await night();
    await press('Next game');
    await press('Undo');
    expect(await night()).toEqual(before);
  });

  test('a second tap on Next game bowls nothing, and two quick strikes count', async () => {
    await type(STRIKES + STRIKES);
    await page.locator('#next').dblclick();
    expect([(await night()).balls.length, (await night()).game]).toEqual([24, 1]);
    await page.locator('[data-key="X"]').dblclick();
    expect((await night()).balls).toHaveLength(26);
  });

  test('the scoring system is in sight, and can change in frame 2', async () => {
    await tap('9/ 81 7');
    await choose('no-tap');
    await tap('2');
    expect([questions, await marks(), await frameTotals()]).toEqual([
      [expect.stringContaining('1 ball')],
      'X 72 81',
      [19, 28, 9],
    ]);
  });

  test('every target is big enough for a thumb', async () => {
    await tap('X');
    await tapFrame('Al', 1);
    await showPlayers();
    const sizes = await page
      .locator('button:visible, input:visible, select:visible, summary')
      .evaluateAll((all) => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight)));
    expect([sizes.length > 30, sizes.filter((size) => size < 44)]).toEqual([true, []]);
  });
});

test('the screen stays awake during a game, and no longer', async () => {
  await page.addInitScript(
    'locks = 0; navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- })',
  );
  await page.reload();
  await add('Al');
  await tap('X X');
  expect(await page.evaluate('locks')).toBe(1);
  await type(STRIKES);
  expect(await page.evaluate('locks')).toBe(0);
});

test('with scripts off, the page says what to do', async () => {
  const still = await browser.newPage({ javaScriptEnabled: false });
  await still.goto(ADDRESS);
  expect([
    await still.getByText('iPhone').isVisible(),
    await still.locator('button:visible').count(),
  ]).toEqual([true, 0]);
});

test("the site's link opens a match, whose download goes into the results folder as it is", async () => {
  const cwd = scratch({
    'roster.csv': 'Team,Player,Average\nOwls,Al,150\nOwls,Bo,140\nFoxes,Cy,160\nFoxes,Di,130\n,Eve,120\n',
  });
  tenpin('league init . --roster roster.csv --weeks 2'.split(' '), { cwd });
  tenpin('league publish league.yaml -o site'.split(' '), { cwd });
  async function follow() {
    await page.goto(pathToFileURL(join(cwd, 'site/index.html')).href);
    await page.getByRole('link', { name: /^Lanes 1-2/ }).click();
    await page.locator('#pad').waitFor();
  }
  await page.goto(pathToFileURL(join(cwd, 'site/scorecard.html')).href);
  await add('Zed');
  answerWith(false);
  await follow();
  expect(await names()).toEqual(['Zed']);
  answerWith(true);
  await follow();
  await showPlayers();
  await press('Absent Bo');
  await press('Remove Di');
  await page.getByLabel('Team').selectOption('Foxes');
  await add('Eve');
  for (const game of [1, 2, 3]) {
    if (game > 1) await press('Next game');
    await type(
      JEFF.split(' ')
        .map((frame) => frame.repeat(3))
        .join(''),
    );
    await follow();
  }
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  cpSync(await download.path(), join(cwd, 'weeks', download.suggestedFilename()));
  const { matches } = JSON.parse(
    tenpin('league standings league.yaml -f json --strict'.split(' '), { cwd }).stdout,
  );
  expect(Object.fromEntries(matches[0].teams.map(({ team, scratch }) => [team, scratch[2]]))).toEqual({
    Owls: 167 + 130,
    Foxes: 2 * 167,
  });
  expect([questions.length, readFileSync(join(cwd, 'weeks/week-01.csv'), 'utf8')]).toEqual([
    2,
    expect.stringContaining('Al,,,'),
  ]);
});
