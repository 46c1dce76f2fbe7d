// What people do at a lane, and what their fingers do.
import { JEFF, SAMPLE } from '../../test/support/files.js';
import { scratch, tenpin } from '../command.js';
import {
  add,
  ADDRESS,
  answerWith,
  browser,
  choose,
  isInSight,
  names,
  tapTwice,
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
    expect(await names()).toEqual(['Al', 'Bo', 'Cy']);
    expect(await gameNumbers()).toEqual(['2', '1', '2', '2']);
    expect(await textsOf('i.split')).toEqual(['8']);
    expect(await up()).toBe('Al');
  });

  test("a doubled line gets the command's message, and an unfinished night opens", async () => {
    const doubled = SAMPLE.replace('Jeff\t10\n', '$&$&');
    await paste(doubled);
    expect(await textsOf('#messages')).toEqual([
      tenpin(['pasted'], { cwd: scratch({ pasted: doubled }) }).stderr,
    ]);
    expect(await names()).toEqual([]);
    await press('Close');
    await paste(SAMPLE.replace(/John\t0\n$/, ''));
    expect(await totals()).toEqual(['167', '']);
    expect(await up()).toBe('John');
  });

  test('a file keeps its date, team and lanes', async () => {
    await paste(`Date,Lanes,Team,Player,Marks\n2026-09-10,3-4,Owls,Al,${JEFF}`);
    expect((await downloaded()).split('\n')[2]).toMatch(/^2026-09-10\t3-4\tOwls\tAl\t1\t.*167$/);
  });

  test('a lineup with no ball yet is not replaced unasked', async () => {
    await add('Al');
    answerWith(false);
    await press('Open');
    await page.getByLabel('Or paste').fill(SAMPLE);
    await Promise.all([page.waitForEvent('dialog'), press('Read pasted lines')]);
    expect(await names()).toEqual(['Al']);
    expect(questions).toEqual([expect.stringContaining('Replace')]);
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
    expect(await totals()).toEqual(['', '300', '']);
    expect(await textsOf('.unfinished')).toEqual(['Game 1 unfinished']);
    expect(await up()).toBe('Bo');
  });

  test('players are put in order after they have begun', async () => {
    await add('Al', 'Bo');
    await tap('X 72');
    await showPlayers();
    await press('Move up Bo');
    expect(await names()).toEqual(['Bo', 'Al']);
    expect(await marks()).toBe('72 X');
    expect(await up()).toBe('Al');
    await tap('X X');
    expect(await up()).toBe('Bo');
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
    expect(await marks()).toBe('X');
    expect(await textsOf('#subtitle')).toEqual(['2020-01-02']);
    answerWith(true);
    await press('New night');
    expect(await names()).toEqual(['Al', 'Bo']);
    expect(await marks()).toBe('');
    expect(await textsOf('#subtitle')).toEqual([new Date().toLocaleDateString('sv')]);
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
    expect((await night()).balls.length).toBe(24);
    expect((await night()).game).toBe(1);
    await page.locator('[data-key="X"]').dblclick();
    expect((await night()).balls).toHaveLength(26);
  });

  test('the scoring system is in sight, and can change in frame 2', async () => {
    await tap('9/ 81 7');
    await choose('no-tap');
    await tap('2');
    expect(questions).toEqual([expect.stringContaining('1 ball')]);
    expect(await marks()).toBe('X 72 81');
    expect(await frameTotals()).toEqual([19, 28, 9]);
  });

  test('a tap on an empty frame brings its player up, and overwrites nothing', async () => {
    await tap('7 2');
    await tapFrame('Al', 2);
    await tap('5 3');
    expect(await marks()).toBe('72 53');
    expect(await up()).toBe('Bo');
  });

  test('a strike that was a 7 waits for its second ball', async () => {
    await tap('X');
    await tapFrame('Al', 1);
    await tap('7');
    expect(await textsOf('#what')).toEqual(['Correct frame 1, ball 2']);
    await tap('/');
    expect(await marks()).toBe('7/');
    expect(await up()).toBe('Bo');
  });

  test('a split stays with its ball through a correction', async () => {
    await type('8S1 X');
    await tapFrame('Al', 1);
    await tap('7 2');
    expect(await marks()).toBe('72 X');
    expect(await textsOf('i.split')).toEqual(['7']);
  });

  test.each([
    ['Cancel', () => tapFrame('Al', 1), { balls: 3, players: 4, missed: 0 }],
    ['Done', () => tapFrame('Al', 1), { balls: 3, players: 4, missed: 0 }],
    ['Remove Cy', showPlayers, { balls: 3, players: 3, missed: 0 }],
    ['This game', () => press('Skip'), { balls: 3, players: 4, missed: 1 }],
  ])('a second tap on %s does nothing', async (name, prepare, expected) => {
    await add('Cy', 'Di');
    await type('72 X');
    await prepare();
    await tapTwice(name);
    const { balls, players, lineups } = await night();
    const missed = lineups[0].places.flat().filter(({ absent }) => absent).length;
    expect({ balls: balls.length, players: players.length, missed }).toEqual(expected);
    expect(await textsOf('#pad:not(.correcting) #choices')).toEqual(['']);
  });

  test('a change of system names the finished games that would change, and waits for a yes', async () => {
    await type(`${'9/9/'.repeat(9)} 9/9 9/9`);
    await press('Next game');
    answerWith(false);
    await choose('current-frame');
    expect(questions).toEqual([expect.not.stringContaining('190')]);
    expect(await totals()).toEqual(['190', '', '190', '']);
    await choose('no-tap');
    expect(questions[1]).toContain("Al's 190 in game 1 would be unfinished, Bo's 190");
  });

  test('the keyboard still bowls after a system is chosen', async () => {
    await page.getByLabel('Scoring', { exact: true }).focus();
    await choose('no-tap');
    await page.keyboard.type('9');
    expect(await marks()).toBe('X');
  });

  test('with everybody skipped, there is a way on', async () => {
    const skipBoth = async (how) => {
      for (const choice of ['Skip', how, 'Skip', how]) await press(choice);
    };
    await skipBoth('This game');
    await press('Next game');
    await skipBoth('For good');
    await press('Bring back');
    await press('Rejoin Bo');
    expect(await up()).toBe('Bo');
  });

  test('a frame that Undo changes is brought into view', async () => {
    await add('Cy', 'Di', 'Ed', 'Flo');
    await type('72 X X X X');
    await tapFrame('Al', 1);
    await tap('6 1');
    await page.locator('.active').scrollIntoViewIfNeeded();
    const frame = page.locator('#sheet tbody td').first();
    expect(await isInSight(frame)).toBe(false);
    await press('Undo');
    expect(await frame.textContent()).toBe('729');
    expect(await isInSight(frame)).toBe(true);
  });

  test("the game in hand can be read at arm's length", async () => {
    await type('72');
    const sizeOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
    expect(await sizeOf('.current b')).toBeGreaterThanOrEqual(20);
    expect(await sizeOf('.current i')).toBeGreaterThanOrEqual(17);
  });

  test('every target is big enough for a thumb', async () => {
    await tap('X');
    await tapFrame('Al', 1);
    await showPlayers();
    const sizes = await page
      .locator('button:visible, input:visible, select:visible, summary')
      .evaluateAll((all) => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight)));
    expect(sizes.length > 30).toBe(true);
    expect(sizes.filter((size) => size < 44)).toEqual([]);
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
  expect(await still.getByText('iPhone').isVisible()).toBe(true);
  expect(await still.locator('button:visible').count()).toBe(0);
});
