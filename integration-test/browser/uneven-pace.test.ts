// The match Bears v Owls of fixtures/season, in which the teams bowl at their own pace.
// Eve has a handicap of 49, Fay 0, Ann 16 and Cat 34. Fay's absent score is 180.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratch, tenpin } from '../command.js';
import {
  addTo,
  bowl,
  table,
  under,
  answerWith,
  click,
  downloaded,
  marks,
  names,
  page,
  paste,
  press,
  questions,
  reloadWith,
  showPlayers,
  stored,
  tapFrame,
  tapTwice,
  textsOf,
  type,
  up,
} from './scorer.js';

let cwd;
const run = (line) => tenpin(`league ${line}`.split(' '), { cwd });
const edit = (name, change) => writeFileSync(join(cwd, name), change(readFileSync(join(cwd, name), 'utf8')));

async function follow() {
  expect(run('publish league.yaml -o site').status).toBe(0);
  await page.goto(pathToFileURL(join(cwd, 'site/index.html')).href);
  await page.getByRole('link', { name: /Bears v Owls/ }).click();
  await page.getByRole('link', { name: 'Keep score: Bears v Owls' }).click();
  await page.locator('#pad').waitFor();
}

beforeEach(async () => {
  cwd = scratch();
  cpSync('fixtures/season', cwd, { recursive: true });
  await follow();
});

const points = async () => (await table()).map((row) => Number(row.split(' ').at(-1)));

async function published() {
  writeFileSync(join(cwd, 'weeks/week-04-lanes-5-6.tsv'), await downloaded());
  writeFileSync(join(cwd, 'weeks/week-04.csv'), 'Lanes,Player,G1,G2\n7-8,Dan,150,150\n7-8,Bob,150,150\n');
  const { stdout, stderr } = run('recap league.yaml --week 4 -f json');
  return { stderr, points: stdout && JSON.parse(stdout).matches[0].teams.map((team) => team.points) };
}

test('a substitute starts after the game that the team has finished', async () => {
  await under('Absent Fay');
  await bowl({ Eve: '80' });
  await bowl({ Ann: '90', Cat: '90' }, 4);
  expect(await textsOf('#lead')).toEqual(['Game 1: Bears 309, finished; Owls 122, in frame 5.']);
  await under('Rejoin Fay');
  expect((await table())[0]).toBe('Bears 309 309 0');
  await press('Undo');
  await under('Substitute Fay');
  expect(await textsOf('dialog h2')).toEqual(['Who bowls for Fay, from game 2?']);
  await press('Ivy');
  expect((await table())[0]).toBe('Bears 309 309 0');
  expect(questions).toEqual([]);
});

test('one who rejoins in time bowls, though the other team is a game ahead', async () => {
  await under('Absent Fay');
  await bowl({ Ann: '90', Cat: '90' });
  await press(/Start game 2/);
  await under('Rejoin Fay');
  await bowl({ Fay: 'X' }, 1);
  expect(await textsOf('.team span')).toEqual(['Bears 59', 'Owls 50']);
  expect(await textsOf('.team small')).toEqual(['Eve game 1', 'Ann game 2']);
});

test("a change of order leaves a finished game's points, and the league agrees", async () => {
  const frames = { Eve: '90', Fay: '50', Ann: '90', Cat: '90' };
  await bowl(frames);
  await press('Next game');
  await under('Move up Fay');
  expect(await points()).toEqual([1, 3]);
  expect(await up()).toBe('Fay');
  expect(questions).toEqual([]);
  await bowl(frames);
  expect(await points()).toEqual([2, 7]);
  expect(await published()).toEqual({ stderr: '', points: [2, 7] });
});

describe('a bowler who is added gets the points that Substitute gives', () => {
  const FRAMES = { Eve: '80', Fay: '50', Ivy: '90', Ann: '70', Cat: '90' };

  /** Everybody bowls on to the end of the game. */
  async function finishGame() {
    for (let name; (name = await up()) in FRAMES;) await type(FRAMES[name]);
  }

  async function finishMatch() {
    await finishGame();
    if (await page.locator('#next').count()) await press('Next game');
    await finishGame();
    const shown = await table();
    expect(await published()).toEqual({ stderr: '', points: await points() });
    return shown;
  }

  // Ivy's handicap is 40, and Eve's absent score 113. The Owls make 210 a game, in which Ann has 86 and Cat 124.
  // Ivy's 130 beats Ann. Opposite an absentee, neither Owl bowls well enough to earn the point.
  test.each([
    [
      'for one of two absentees',
      () => under('Absent Eve', 'Absent Fay'),
      ['Bears 310 310 620 7', 'Owls 210 210 420 0'],
    ],
    [
      'after a game that was absent',
      async () => [await under('Absent Eve'), await finishGame()],
      ['Bears 212 180 392 3', 'Owls 210 210 420 5'],
    ],
    // Eve has 16 pins, and eight tenths of 113.
    [
      'for one who is hurt in frame 3',
      async () => [await bowl({ Eve: '80' }, 2), await under('Hurt Eve')],
      ['Bears 205 180 385 2', 'Owls 210 210 420 7'],
    ],
    ["in the absentee's own place", () => under('Absent Eve'), ['Bears 180 180 360 2', 'Owls 210 210 420 7']],
  ])('%s', async (_, before, expected) => {
    await before();
    await addTo('Bears', 'Ivy');
    const added = await downloaded();
    await press('Undo');
    await under('Substitute Eve', 'Ivy');
    expect(await downloaded()).toBe(added);
    expect(await finishMatch()).toEqual(expected);
  });
});

test('a full team takes nobody without being told whose place it is', async () => {
  await addTo('Bears', 'Ivy');
  expect(await page.getByRole('alert').textContent()).toContain('Choose whose place Ivy takes');
  expect(await names()).toEqual(['Eve', 'Fay', 'Ann', 'Cat']);
});

test('an older night with a bowler too many keeps her balls, and asks whose place she took', async () => {
  const { scoring, match } = JSON.parse(await stored());
  const players = ['Eve', 'Fay', 'Ivy', 'Ann', 'Cat'].map((name, at) => ({
    name,
    team: at < 3 ? 'Bears' : 'Owls',
    ...(at < 2 && { missed: [0], away: true }),
  }));
  const balls = [{ player: 2, game: 0, frame: 1, ball: 10 }];
  await reloadWith(JSON.stringify({ version: 4, scoring, match, players, balls, past: [] }));
  expect(await marks()).toBe('X');
  await page
    .getByRole('group', { name: 'Whose place did Ivy take?' })
    .getByRole('button', { name: 'Eve' })
    .click();
  expect((await table())[0]).toBe(`Bears ${10 + 40 + 180} 230 0`);
});

test("a newcomer's average goes into the download, and the league says that it has another", async () => {
  edit('roster.csv', (roster) => `${roster},Newt\n`);
  await follow();
  await under('Substitute Fay', 'Newt');
  answerWith('200');
  await under('Average Newt');
  for (const game of [1, 2]) {
    await bowl({ Eve: '90', Newt: '50', Ann: '90', Cat: '90' });
    if (game === 1) await press('Next game');
  }
  expect((await published()).stderr).toContain('Newt has an average of 200 here, but of 50 in the league');
  await press('New night');
  expect(await names()).toEqual(['Eve', 'Fay', 'Ann', 'Cat']);
});

test('a bowler who is renamed keeps her average and handicap', async () => {
  const before = await table();
  answerWith('Eve Berg');
  await under('Rename Eve', 'A new spelling');
  expect(await table()).toEqual(before);
  expect((await textsOf('#players small'))[0]).toBe('average 126 · handicap 49');
});

test("a new name that is another bowler's is asked about, and the league names the same winner", async () => {
  const frames = { Eve: '90', Fay: '90', Ann: '90' };
  await bowl({ Cat: '90' }, 3);
  answerWith('Gil');
  await under('Rename Cat');
  const question = page.getByRole('dialog', { name: 'Is Gil a new spelling of Cat, or a substitute?' });
  expect(await question.getByRole('button', { name: 'A new spelling' }).isDisabled()).toBe(true);
  await press('A substitute, from game 1');
  await bowl(frames);
  await bowl({ Gil: '90' }, 7);
  await press('Next game');
  await bowl({ ...frames, Gil: '90' });
  expect(await published()).toEqual({ stderr: '', points: await points() });
  expect(await downloaded()).not.toMatch(/\tCat\t/);
});

test('one who comes in frame 10 starts with the next game, unless another is chosen', async () => {
  await under('Absent Fay');
  await bowl({ Eve: '80' }, 9);
  await under('Substitute Fay', 'From game 1');
  expect(await textsOf('dialog h2')).toEqual(['Who bowls for Fay, from game 1?']);
  await press('Close');
  await under('Substitute Fay', 'Ivy');
  expect(await textsOf('.absent')).toEqual(['Game 1: absent, counts as a180']);
  expect(await textsOf('#players small')).toContainEqual(expect.stringContaining('starts with game 2'));
});

test('a substitute who is free again is offered, and Remove brings the regular back', async () => {
  await under('Substitute Eve', 'Ivy', 'Substitute Fay');
  expect(await textsOf('dialog button')).not.toContain('Ivy');
  await press('Close');
  await under('Substitute Ivy', 'From game 2', 'Eve', 'Substitute Fay', 'From game 2', 'Ivy');
  expect(await names()).toEqual(['Eve', 'Fay', 'Ivy', 'Ann', 'Cat']);
  await under('Remove Ivy');
  expect(await textsOf('#players small')).toEqual(Array(4).fill(expect.stringMatching(/handicap \d+$/)));
  expect(await textsOf('#players li i')).toEqual([]);
});

test.each([
  ['Yes, Trần Thị Hương', 'Trần Thị Hương average 170 · handicap 20'],
  ['No, somebody new', "tran thi huong New: bowls on tonight's average"],
  ['Close', undefined],
])("a member's name without its accents is asked about: %s", async (answer, added) => {
  edit('roster.csv', (roster) => `${roster},Trần Thị Hương,170\n`);
  await follow();
  await addTo('Owls', 'tran thi huong', { inPlaceOf: 'Cat' });
  await page.getByRole('dialog', { name: 'Do you mean Trần Thị Hương?' }).waitFor();
  await press(answer);
  expect((await textsOf('#players p')).find((text) => /^tr/i.test(text))).toBe(added);
});

test('a walk-in is new, and the match ends with its points and no way to leave or rejoin', async () => {
  await under('Absent Fay', 'Substitute Cat');
  await page.getByLabel('Another bowler').fill('Zed');
  await press('Bring in');
  expect(await textsOf('#players small')).toContain("New: bowls on tonight's average");
  for (const game of [1, 2]) {
    await bowl({ Eve: '90', Ann: '90', Zed: '80' });
    if (game === 1) await press('Next game');
  }
  edit('roster.csv', (roster) => `${roster},Zed\n`);
  expect(await published()).toEqual({ stderr: '', points: await points() });
  await showPlayers();
  expect(await page.getByRole('button', { name: /^(?:Absent|Rejoin)/ }).count()).toBe(0);
});

test('a change to a finished game is asked about, and may be called off', async () => {
  await under('Absent Fay');
  await bowl({ Eve: '80' });
  await under('Rejoin Fay');
  answerWith(false);
  await under('Catch up game 1 Fay');
  expect(questions).toEqual(['The total of Bears in game 1 would go from 309 to 129. Go on?']);
  expect((await table())[0]).toBe('Bears 309 309 0');
});

test('a bowler who was brought up is skipped, and her team stays up', async () => {
  await click(/^Owls/);
  await press('Skip');
  await press('This turn');
  expect(await up()).toBe('Cat');
});

test('the same link leaves the balls alone after the date is changed, and a link that is cut short says so', async () => {
  await type('X');
  await showPlayers();
  await page.getByLabel('Date').fill('2026-09-30');
  await follow();
  expect(await marks()).toBe('X');
  expect(questions).toEqual([]);
  await page.evaluate(() => (location.hash = '%7B%22scoring%22'));
  await page.waitForFunction(() => location.hash === '');
  expect(questions).toEqual([expect.stringContaining('cut short')]);
});

test('games that were bowled ahead count on the page, and the league takes the download', async () => {
  writeFileSync(join(cwd, 'ahead.csv'), 'Player,G1,G2\nEve,200,210\n');
  edit('league.yaml', (league) => league.replace('position: true', 'position: true, prebowled: ahead.csv'));
  await follow();
  expect(await up()).toBe('Fay');
  expect(await textsOf('.absent')).toEqual(['Game 1: bowled ahead, 200']);
  for (const game of [1, 2]) {
    await bowl({ Fay: '50', Ann: '90', Cat: '90' });
    if (game === 1) await press('Next game');
  }
  expect(await points()).toEqual([7, 2]);
  expect(await published()).toEqual({ stderr: '', points: [7, 2] });
});

test('a correction that lacks a ball is not dropped unasked', async () => {
  await bowl({ Eve: 'X' }, 2);
  await tapFrame('Eve', 1);
  await type('7');
  answerWith(false);
  await press('Fay bowls next');
  expect(questions).toEqual([expect.stringContaining('still lacks a ball')]);
  expect(await textsOf('#what')).toEqual(['Correct frame 1, ball 2']);
});

test('a bowler who is hurt twice is offered the pins bowled since, and the download survives a spreadsheet', async () => {
  await bowl({ Eve: 'X' }, 1);
  await under('Hurt Eve', 'Rejoin Eve');
  await bowl({ Eve: 'X' }, 6);
  await under('Hurt Eve');
  // Seven strikes are 180 pins, and three frames add three tenths of 113.
  expect(await textsOf('.unfinished')).toEqual([expect.stringContaining('i213')]);
  const saved = (await downloaded()).replace(
    /^# scorecard.*/gm,
    (line) => `"${line.replaceAll('"', '""')}"\t\t`,
  );
  await paste(saved);
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await textsOf('.unfinished')).toEqual([expect.stringContaining('i213')]);
});

test('a double tap downloads once', async () => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await tapTwice('Download');
  await downloaded();
  expect(downloads).toHaveLength(2);
});
