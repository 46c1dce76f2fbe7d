// A league on the desk: its file, its working copy, and what can happen to it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pdfPages } from '../../test/support/files.js';
import { tenpin } from '../command.js';
import {
  filesIn,
  packed,
  saved,
  savedFolder,
  SEASON,
  sheetOfSaved,
  startLeague,
  type,
  unzipped,
} from './league-desk.js';
import {
  answer,
  answerDialog,
  button,
  click,
  correct,
  download,
  field,
  hand,
  newTab,
  open,
  page,
  pageText,
  problems,
  region,
  reload,
  sheetText,
  startDesk,
  textOf,
  useTab,
} from './secretary.js';

describe('with downloads', () => {
  beforeEach(() => startDesk());

  test.each([
    'season',
    'release-1/league',
    'release-1/rulings',
    'release-2/season',
    'release-3/season',
    'release-4/season',
    'release-5/season',
    'release-6/season',
  ])("%s opens, and is saved byte for byte but for its site's pages", async (name) => {
    await open(`fixtures/${name}`, "A league's folder");
    await page.getByRole('heading', { name: /^Week \d/ }).waitFor();
    expect(await problems()).toEqual([]);
    expect(await saved()).toEqual({ ...filesIn(`fixtures/${name}`), 'site/schedule.html': undefined });
  });

  test("release 5's file opens whole", async () => {
    await open('fixtures/release-5/Thursday.tenpin');
    await page.getByRole('heading', { name: 'Week 3' }).waitFor();
    expect(await saved()).toEqual(unzipped(readFileSync('fixtures/release-5/Thursday.tenpin')));
  });

  /** With one of a later release beside it. */
  async function openWorkingCopyOf(release) {
    await page.evaluate(
      async (text) => {
        const revive = (_, value) =>
          value?.map?.at
            ? new Map(value.map)
            : value?.bytes
              ? Uint8Array.from(atob(value.bytes), (each) => each.charCodeAt(0))
              : value;
        const copy = JSON.parse(text, revive);
        const { target } = await new Promise(
          (resolve) => (indexedDB.open('tenpin-desk').onsuccess = resolve),
        );
        const writing = target.result.transaction('copies', 'readwrite');
        writing.objectStore('copies').put(copy, copy.id);
        writing.objectStore('copies').put({ ...copy, version: 99, id: 'later' }, 'later');
        await new Promise((resolve) => (writing.oncomplete = resolve));
      },
      readFileSync(`fixtures/release-${release}/working-copy.json`, 'utf8'),
    );
    await newTab();
  }

  test("release 6's working copy opens whole, with its steps", async () => {
    await openWorkingCopyOf(6);
    expect(await field('Eve, game 1').inputValue()).toBe('157');
    await click('Undo');
    expect(await saved()).toEqual(unzipped(readFileSync('fixtures/release-6/Thursday.tenpin')));
  });

  test("release 5's working copy opens whole, and one of a later release is left alone", async () => {
    await openWorkingCopyOf(5);
    expect(
      await Promise.all(['Cy, game 1', 'Di, game 2', 'Di, game 3'].map((label) => field(label).inputValue())),
    ).toEqual(['157', '163', '']);
    expect((await saved())['weeks/week-03.csv']).toContain('Di,-,163,,1');
    await click('Undo');
    expect(await field('Di, game 2').inputValue()).toBe('');
    expect(await field('Di, game 1').count()).toBe(0);
    await click(/first screen/);
    expect(await pageText()).toContain('1 piece of work from a newer tenpin');
  });

  test('after an edit, only the lines concerned differ, and Undo takes it back', async () => {
    await open(packed(SEASON));
    await answer({ Show: '3' });
    await correct('Ann, game 2', '201');
    expect(await pageText()).toContain('Not saved to your file');
    expect(await saved()).toEqual({
      ...SEASON,
      'weeks/week-03.csv': SEASON['weeks/week-03.csv'].replace('150,200', '150,201'),
    });
    await click('Undo');
    expect(await saved()).toEqual(SEASON);
  });

  test('a warning stands at its score, a total from the paper is checked, and finishing gives the sheets and the site', async () => {
    await startLeague();
    await type('Ann', '17 171 172 180');
    await click('Finish week 1');
    expect(await textOf(region('Still missing'))).toContain("Reds: Al's games 2 and 3 Blues: all scores");
    await click('Back to the scores');
    await type('Al', '180 181 182 140 141 142 150 151 152');
    expect(await field('Ann, game 1').getAttribute('class')).toBe('warning');
    await click('It is right');
    await correct('Reds, game 2 on the paper', '325');
    expect(await pageText()).toContain('the paper has 325, but the scores make 352, or 469 with handicap');
    await correct('Reds, game 2 on the paper', '469');
    // The handicaps are equal. Reds have 197, 352 and 354, and Blues 290, 292 and 294.
    expect(await pageText()).toContain('Reds 3, Blues 1');
    await click('Finish week 1');
    expect((await pdfPages((await download("Next week's lane sheets")).bytes))[0]).toContain('Week 2');
    expect((await download('Picture of the standings')).name).toMatch(/\.png$/);
    const site = unzipped((await download('Site as a zip')).bytes);
    const cwd = await savedFolder();
    tenpin(['league', 'publish', 'league.yaml', '-o', 'site'], { cwd });
    const pagesOf = (files) =>
      Object.fromEntries(Object.entries(files).filter(([name]) => name.endsWith('.html')));
    expect(pagesOf(site)).toEqual(pagesOf(filesIn(join(cwd, 'site'))));

    await click('Teams');
    await correct('Entering average of Ann', '100');
    expect(await textOf(page.getByRole('dialog'))).toContain('150 is now 100');
    await click('Cancel');
    expect(await field('Entering average of Ann').inputValue()).toBe('150');
  });

  test('dropped scores keep their frames, and unknown names are matched or added', async () => {
    await startLeague({ 'Games a night': '1' });
    const frames =
      'Team,Player,Marks\nReds,Annie B,X X X X X X X X X X9-\nReds,Zed,9- 9- 9- 9- 9- 9- 9- 9- 9- 9-\n';
    await hand('drop', { files: { 'phone.csv': frames } });
    expect(await field('Zed is').inputValue()).toBe('\tnew');
    await answer({ 'Annie B is': 'Ann' });
    await click('Add them to week 1');
    expect(await field('Ann, game 1').inputValue()).toBe('288');
    await type('Bob', '140 150');
    await click('Finish week 1');
    expect(await pageText()).toContain('Week 1 is finished');
    expect(await saved()).toMatchObject({
      'set-aside/week-01 phone.csv': frames,
      'weeks/week-01-frames.csv': expect.stringContaining('Reds,1,Ann,1,X X X X X X X X X X9-'),
    });
  });

  test('a pre-bowl, an injury, a vacancy, a forfeit and a ruling', async () => {
    await startLeague();
    await click('Pre-bowl');
    await answerDialog(
      { Bowler: 'Ann', 'Game 1': '170', 'Game 2': '171', 'Game 3': '172' },
      'Keep the games',
    );
    await click('Substitute');
    await answerDialog(
      { 'In the place of': 'Bea (Blues)', 'Who bowls': 'Nobody: it is a vacancy' },
      'Put them in',
    );
    await type('Al', '180 181 182 140 141 142');
    await click('Absent or hurt');
    await answerDialog(
      { Bowler: 'Al', 'What happened': 'hurt', Game: '2', 'The score that the league allows': '148' },
      'Mark it',
    );
    expect(await textOf(page.getByRole('dialog'))).toContain('what was typed there: 181 and 182');
    await click('Take them out');
    const scratchOf = ({ matches }) =>
      Object.fromEntries(matches[0].teams.map(({ team, scratch }) => [team, scratch]));
    expect(scratchOf(await sheetOfSaved('standings'))).toEqual({
      Reds: [350, 319, 322],
      Blues: [260, 261, 262],
    });

    await answer({ Show: '2' });
    await click('Forfeit');
    await answerDialog({ 'Who forfeits': 'Reds' }, 'Record it');
    await type('Bob', '150 151 152 160 161 162');
    expect(await pageText()).toMatch(/Blues 4/);
    await answer({ Show: '3' });
    await click('Ruling');
    await answerDialog({ 'Points for Reds': '3', 'Points for Blues': '1', Reason: 'Protest' }, 'Record it');
    await click('Finish week 3');
    expect(
      (await sheetOfSaved('standings')).standings.map(({ team, won }) => `${team} ${won}`).sort(),
    ).toEqual(['Blues 5', 'Reds 7']);
  });

  test('bowlers and teams come and go, and a tie is rolled off', async () => {
    await startLeague({ Segments: '2', 'Weeks in the season': '2' });
    await type('Ann', '170 171 172 180 181 182 170 171 172 180 181 182');
    await click('Finish week 1');
    await click('Roll it off');
    await answerDialog({}, 'Add it');
    await click('Teams');
    await click('More about Al');
    await answerDialog({ 'What happens': 'They leave', From: '3' }, 'Change it');
    await click('Add a bowler', region('Reds'));
    await answerDialog({ Name: 'Amy', 'Entering average': '133', From: '3' }, 'Add them');
    await click('More about Bob');
    await answerDialog({ 'What happens': 'They are re-rated', 'New average': '199', From: '2' }, 'Change it');
    await click('Add a team');
    await answerDialog({ Name: 'Greens', From: '3', 'Bowlers, one to a line': 'Gil 120\nGus' }, 'Add it');
    await click('Week');
    await answer({ Show: '2' });
    expect(await pageText()).toMatch(/Week 2 Roll-off.*Bob 199 18/);
    await answer({ Show: '3' });
    expect(await pageText()).toContain('Amy 133 78');
  });

  test("a league starts in mid-season on the centre's schedule, and the next from this one", async () => {
    await click('Start a league');
    await answer({
      'Teams and bowlers': 'Reds: Ann 150\nBlues: Bob 150\nGreens: Gil 150',
      'Weeks in the season': '12',
    });
    for (const more of ['The centre has given us a schedule', 'The season is already under way'])
      await page.getByText(more).click();
    await answer({
      'First week to score here': '11',
      "The centre's schedule": '11: 3-1 2-4\n12: 1-2 4-3',
      'Points won, Blues': '30',
      'Points lost, Blues': '10',
    });
    await click('Start the league');
    expect(await sheetText()).toMatch(/Week 11.*Lanes 1-2: Greens v Reds/);
    expect((await sheetOfSaved('standings')).standings[0]).toMatchObject({ team: 'Blues', won: 30 });

    await click(/first screen/);
    await click('Start a league');
    await open(packed(SEASON), "From last season's league");
    await page.getByText('Averages, standings and awards', { exact: true }).click();
    await answer({ 'Games for an average to carry over': '6' });
    await click('Start the league');
    await click('Teams');
    // Cat has 890 pins in 6 games.
    expect(await field('Entering average of Cat').inputValue()).toBe('148');
  });

  test("two tabs keep each other's scores", async () => {
    await startLeague();
    const first = page;
    await newTab();
    await type('Ann', '170 171 172');
    await useTab(first).bringToFront();
    await page.waitForFunction(() => document.querySelector('[aria-label="Ann, game 3"]').value === '172');
    await type('Al', '180');
    await reload();
    expect(await Promise.all(['Ann', 'Al'].map((name) => field(`${name}, game 1`).inputValue()))).toEqual([
      '170',
      '180',
    ]);
  });

  test('a bad zip gets a message, and a league of a newer release is left as it is', async () => {
    const whole = packed(SEASON);
    const cases = [
      [{ ...whole, buffer: whole.buffer.subarray(0, 500) }, 'is damaged'],
      [packed({ ...SEASON, '../evil.csv': '' }), 'outside its folder'],
      [packed({ ...SEASON, 'big.txt': ' '.repeat(65 * 2 ** 20) }), 'more than the limit'],
    ];
    for (const [file, words] of cases) {
      await open(file);
      await page.getByRole('alert').filter({ hasText: words }).waitFor();
    }
    const newer = { ...SEASON, 'league.yaml': `${SEASON['league.yaml']}brackets: true\n` };
    await open(packed(newer));
    await page.getByText('If a newer tenpin saved it').waitFor();
    expect(await saved()).toEqual(newer);
  });
});

test('a tab that has missed a change keeps its own work apart', async () => {
  await startDesk({ first: () => (BroadcastChannel.prototype.postMessage = () => undefined) });
  await startLeague();
  const first = page;
  await newTab();
  await type('Ann', '170');
  await useTab(first).bringToFront();
  await type('Al', '180');
  await page.getByText('Both versions are kept').waitFor();
  await reload();
  expect(await field('Al, game 1').inputValue()).toBe('180');
  await click(/first screen/);
  await button('My League').last().click();
  expect(await field('Ann, game 1').inputValue()).toBe('170');
});
