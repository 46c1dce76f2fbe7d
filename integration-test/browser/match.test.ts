// A league match, from the site's link to the recap of its download.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { scratch, tenpin } from '../command.js';
import {
  add,
  ADDRESS,
  answerWith,
  click,
  downloaded,
  isInSight,
  marks,
  names,
  page,
  press,
  questions,
  addTo,
  setUpMatch,
  table,
  under,
  tapFrame,
  textsOf,
  type,
  up,
} from './scorer.js';

// Handicaps are 90% of 220: Al 63, Bo 72, Cy 54, Di 81 and Eve 90.
const LEAGUE = `name: Thursday
lineup: 2
games: 2
handicap: { basis: 220, percent: 90 }
results: weeks
teams:
  - { name: Owls, bowlers: [{ name: Al, average: 150 }, { name: Bo, average: 140 }] }
  - { name: Foxes, bowlers: [{ name: Cy, average: 160 }, { name: Di, average: 130 }] }
substitutes: [{ name: Eve, average: 120 }, Newt]
weeks:
  - { date: 2026-09-10, matches: [{ lanes: 1-2, teams: [Owls, Foxes] }] }
`;

let cwd;

function publish(league = LEAGUE) {
  writeFileSync(join(cwd, 'league.yaml'), league);
  expect(tenpin('league publish league.yaml -o site'.split(' '), { cwd })).toMatchObject({ status: 0 });
}

async function follow() {
  await page.goto(pathToFileURL(join(cwd, 'site/index.html')).href);
  await page.getByRole('link', { name: /^Lanes 1-2/ }).click();
  await page
    .getByRole('link', { name: /^Keep score/ })
    .first()
    .click();
  await page.locator('#pad').waitFor();
}

/** Each team's totals and points, as the league reads them from the download. */
async function recap() {
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download results')]);
  cpSync(await download.path(), join(cwd, 'weeks', download.suggestedFilename()));
  const { stdout, stderr } = tenpin('league standings league.yaml -f json --strict'.split(' '), { cwd });
  expect(stderr).toBe('');
  return JSON.parse(stdout).matches[0].teams;
}

const lead = () => page.locator('#lead').textContent();
const rowsOf = (teams) =>
  teams.map(({ team, games, series, points }) => [team, ...games, series, points].join(' '));

describe("from a league's site", () => {
  beforeEach(async () => {
    cwd = scratch();
    publish();
    await follow();
  });

  test('a tap on a name, an open frame or a team brings a bowler up, and each team keeps its order', async () => {
    await click('Cy bowls next');
    await type('7');
    await tapFrame('Al', 1);
    await type('X');
    expect(await up()).toBe('Cy');
    await type('2');
    expect(await up()).toBe('Di');
    await click(/^Owls/);
    await type('81');
    expect(await marks()).toBe('X 81 72');
    expect(await up()).toBe('Di');
    await press('Undo');
    expect(await up()).toBe('Bo');
  });

  test('the page shows who leads, ends after the last game, and agrees with the recap', async () => {
    await type('X 72 81 90');
    expect(await textsOf('#sheet h2')).toEqual(['Owls', 'Foxes']);
    expect(await table()).toEqual(['Owls 154 154 0', 'Foxes 153 153 0']);
    expect(await lead()).toBe('Game 1: Owls ahead by 1.');
    // Al's strike takes 9 more.
    await type('90'.repeat(4 * 9));
    expect(await table()).toEqual(['Owls 325 325 1', 'Foxes 315 315 0']);
    expect(await lead()).toBe('Game 1: Owls won by 10.');
    await press('Next game');
    await type('80 80 90 90'.repeat(10));
    const expected = ['Owls 325 295 620 1', 'Foxes 315 315 630 2'];
    expect(await table()).toEqual(expected);
    expect(await textsOf('.won')).toEqual(['325', '315', '630']);
    expect(await lead()).toBe('Points: Owls 1, Foxes 2.');
    expect(await page.locator('#next').isVisible()).toBe(false);
    expect(rowsOf(await recap())).toEqual(expected);
    const sheet = tenpin(['weeks/week-01-lanes-1-2.tsv', '-f', 'table'], { cwd }).stdout;
    expect(sheet).toMatch(/Lanes 1-2[^]*Owls[^]*Total +\W?325[^]*Foxes/);
  });

  test('a team that has finished starts the next game without waiting', async () => {
    for (let frame = 0; frame < 10; frame++) {
      await press('Al bowls next');
      await type('90 90');
    }
    await press(/Start game 2/);
    await type('X');
    expect(await up()).toBe('Bo');
    expect(await table()).toEqual(['Owls 315 145 460 0', 'Foxes 135 135 270 0']);
  });

  test('a bowler who is hurt in frame 6 gets a marked score, which can be changed', async () => {
    await type('90'.repeat(4 * 5));
    await press('Skip');
    await press('Hurt');
    // 45 pins, and a tenth of 140 for each of five frames.
    expect(await textsOf('.unfinished')).toEqual([expect.stringContaining('counts as i115')]);
    answerWith('148');
    await press('Change the score of Al, game 1');
    await type('90'.repeat(3 * 5));
    await under('Substitute Al', 'Eve', 'Next game');
    await type('90'.repeat(4 * 10));
    const teams = await recap();
    expect(teams[0].bowlers.map(({ name, games }) => [name, ...games])).toEqual([
      ['Al', { pins: 148, kind: 'injured' }, null],
      ['Bo', { pins: 90, kind: 'bowled' }, { pins: 90, kind: 'bowled' }],
      ['Eve', null, { pins: 90, kind: 'bowled' }],
    ]);
    expect(await table()).toEqual(rowsOf(teams));
  });

  test('the absence goes to the absentee, and the substitute takes the place of the other', async () => {
    await under('Absent Bo', 'Substitute Al', 'Eve');
    expect(await names()).toEqual(['Eve', 'Bo', 'Al', 'Cy', 'Di']);
    expect(await textsOf('#players small')).toEqual(
      expect.arrayContaining(['average 140 · handicap 72 · absent']),
    );
    expect((await downloaded()).match(/^.*\tA\t.*$/gm)).toEqual([
      '2026-09-10\t1-2\tOwls\tBo\t140\t72\t1\t\tA\t2',
    ]);
    expect(await table()).toEqual(['Owls 292 292 0', 'Foxes 135 135 0']);
  });

  test("the page says that it cannot know a newcomer's handicap, until the night gives it", async () => {
    await under('Substitute Al', 'Newt');
    await type('90'.repeat(4 * 10));
    expect(await table()).toEqual(['Owls 252 252 ?', 'Foxes 315 315 ?']);
    expect(await textsOf('#match p')).toEqual([expect.stringContaining('Newt is new')]);
    await press('Next game');
    await type('90'.repeat(4 * 10));
    // 90% of 220 less 90 is 117.
    expect(await table()).toEqual(['Owls 369 369 738 3', 'Foxes 315 315 630 0']);
  });

  test('a team stays when its bowlers go, and New night says what it drops', async () => {
    await under('Remove Al', 'Remove Bo');
    expect(await textsOf('#team option')).toEqual(['Owls', 'Foxes']);
    expect(await textsOf('#players li i')).toEqual(['Vacancy', 'Vacancy']);
    answerWith(false);
    await press('New night');
    expect(questions).toEqual([expect.stringContaining('drops the match Owls v Foxes')]);
    expect(await textsOf('#sheet h2')).toEqual(['Owls', 'Foxes']);
  });

  test('the same link goes on with the match, and a new one replaces a lineup that nobody has touched', async () => {
    publish(`${LEAGUE.replace('Bo', 'Bea')}scoring: no-tap\n`);
    await follow();
    await under('Substitute Al', 'Eve');
    await type('9');
    await follow();
    expect(await names()).toEqual(['Eve', 'Bea', 'Al', 'Cy', 'Di']);
    expect(await marks()).toBe('X');
    expect(questions).toEqual([]);
  });

  test('a match that is published anew is asked about, and keeps its lineup and balls', async () => {
    await under('Substitute Al', 'Eve');
    await type('72');
    publish(LEAGUE.replace('Bo', 'Bea'));
    await follow();
    expect(await names()).toEqual(['Eve', 'Bo', 'Al', 'Cy', 'Di']);
    expect(await marks()).toBe('72');
    expect(questions).toEqual([expect.stringContaining('other details')]);
  });

  test('on its side, a phone shows the ways to skip and every key', async () => {
    await page.setViewportSize({ width: 700, height: 320 });
    await click('Skip');
    for (const selector of ['#choices button:last-child', '[data-key="X"]', '#who'])
      expect([selector, await isInSight(page.locator(selector))]).toEqual([selector, true]);
  });

  test.each(['light', 'dark'])(
    'with a long name, in %s, it fits a phone and axe finds nothing serious',
    async (colorScheme) => {
      publish(LEAGUE.replaceAll('Foxes', 'Split Ends of Hendersons Plumbing and Heating'));
      await follow();
      await page.emulateMedia({ colorScheme });
      await type('X 72 8');
      await under('Absent Di');
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate('axe.run()');
      expect(violations.filter(({ impact }) => /serious|critical/.test(impact)).map(({ id }) => id)).toEqual(
        [],
      );
      const overflows = await page
        .locator('html, main, #pad, #match')
        .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
      expect(overflows).toBe(0);
    },
  );
});

test('a link of release 2 opens its match, after asking, and the page says what it lacks', async () => {
  await add('Zed');
  await page.goto(ADDRESS + readFileSync('fixtures/release-2/scorecard-link.txt', 'utf8').trim());
  await page.locator('#match table').waitFor();
  expect(await names()).toEqual(['Al', 'Bo', 'Cy', 'Di']);
  expect(questions.length).toBe(1);
  expect((await textsOf('#match p'))[0]).toBe('The totals lack a handicap for Al. Enter it under Players.');
});

test('a match is set up by hand, with a handicap for each bowler', async () => {
  await setUpMatch(['Owls', 'Foxes'], 2, 1);
  await addTo('Owls', 'Al', { handicap: '20' });
  await addTo('Foxes', 'Bo', { handicap: '5' });
  await addTo('Foxes', 'Cy', { handicap: '7' });
  answerWith('100');
  await under('Other team Cy', 'Absent Cy', 'Absent score Cy');
  await type('90 X'.repeat(10) + 'XX');
  expect(await table()).toEqual(['Owls 217 217 0', 'Foxes 305 305 2']);
  expect(tenpin(['-f', 'table'], { input: await downloaded() }).stdout).toMatch(
    /Total +217[^]*Total +\W?305/,
  );
});
