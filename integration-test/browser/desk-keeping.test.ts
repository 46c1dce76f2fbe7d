// The file is the truth, so the page is exact about it, and loses nobody's work.
import { resolve } from 'node:path';
import { packed, REDS_WIN, SEASON, startLeague, type, unzipped } from './league-desk.js';
import {
  answer,
  answerDialog,
  button,
  click,
  context,
  correct,
  download,
  field,
  fileOf,
  hand,
  newTab,
  open,
  page,
  pageText,
  plain,
  region,
  reload,
  settled,
  sheetText,
  startDesk,
  textOf,
  useTab,
} from './secretary.js';

const LAST_SEASON = { ...SEASON, 'league.yaml': SEASON['league.yaml'].replaceAll('2026-', '2020-') };
const TOTALS = 'Player\tScore\nAda\t150\nBo\t160\n';

const dialogText = () => textOf(page.getByRole('dialog'));

async function listed() {
  await click(/first screen/);
  return (await region('Go on with').getByRole('listitem').allInnerTexts()).map(plain);
}

const asksOnLeaving = () =>
  page.evaluate(() => {
    const event = new Event('beforeunload', { cancelable: true });
    const said = [];
    Object.defineProperty(event, 'returnValue', { set: (value) => said.push(value) });
    dispatchEvent(event);
    return event.defaultPrevented && said[0] === true;
  });

describe('where the browser saves in place', () => {
  const onDisk = async () => Object.fromEntries(await page.evaluate(() => [...window.disk]));
  const namesOnDisk = () => page.evaluate(() => [...window.disk.keys()]);
  const pick = (folder) => page.evaluate((name) => (window.folderToPick = name), folder);
  const put = (path) => page.evaluate((at) => window.disk.set(at, [1]), path);

  beforeEach(() => startDesk({ hasAccess: true }));

  test('Save asks once, and never goes to the file of another season', async () => {
    await open(packed(SEASON), "Open a league's file");
    await click('Save');
    await answer({ Show: '3' });
    await correct('Ann, game 2', '201');
    await click('Save');
    expect([await pageText(), await asksOnLeaving()]).toEqual([
      expect.stringContaining('Your file is up to date'),
      false,
    ]);
    const before = await onDisk();
    expect(unzipped(before['Monday Pairs.tenpin'])['weeks/week-03.csv']).toContain('150,201');

    await open(packed(LAST_SEASON));
    expect(await dialogText()).toMatch(/The file: up to week 3 \(.* 2020\).*The copy is newer/);
    await answerDialog({ 'Go on with': 'The file, in place of the copy' }, 'Go on');
    await click('Save');
    expect(await onDisk()).toEqual({ ...before, '2 Monday Pairs.tenpin': expect.anything() });
  });

  test('the site replaces only its own files, and takes its old pages away', async () => {
    await startLeague();
    await type('Ann', REDS_WIN);
    await click('Finish week 1');
    await pick('Documents');
    await click('Site into a folder');
    expect([await namesOnDisk(), await pageText()]).toEqual([
      [],
      expect.stringContaining('refuses Documents, Desktop and Downloads'),
    ]);

    await pick('Bowling');
    await put('Bowling/My League site/index.html');
    await click('Site into a folder');
    expect([await onDisk(), await pageText()]).toEqual([
      { 'Bowling/My League site/index.html': [1] },
      expect.stringContaining('Will not replace index.html'),
    ]);

    await pick('Site');
    await click('Site into a folder');
    await put('Site/logo.png');
    await click('Teams');
    await correct('Name of Ann', 'Anna');
    await click('Week');
    await click('Finish week 1');
    await click('Site into a folder');
    const names = (await namesOnDisk()).map((name) => name.replace(/-[\da-f]{8}/, ''));
    expect(
      ['Site/logo.png', 'Site/bowler-anna.html', 'Site/bowler-ann.html'].map((name) => names.includes(name)),
    ).toEqual([true, true, false]);

    await open(packed(SEASON));
    await answer({ Show: '3' });
    await click('Finish week 3');
    await click('Site into a folder');
    expect(await dialogText()).toContain('that of another league, "My League"');
  });
});

describe('where it only downloads', () => {
  beforeEach(() => startDesk());

  test('the page says what it knows, and warns on leaving and on removing', async () => {
    await startLeague();
    expect(await asksOnLeaving()).toBe(true);
    await download('Save');
    await settled();
    expect(await textOf(page.getByRole('banner'))).toMatch(/Downloaded My League\.tenpin, today at \d+:\d\d/);
    expect(await asksOnLeaving()).toBe(false);
    await click(/first screen/);
    await click('Remove My League');
    expect(await dialogText()).toContain('Check first that you have that file');
    await click('Cancel');
    await click('My League');
    await type('Ann', '170');
    await click(/first screen/);
    expect([await pageText(), await asksOnLeaving()]).toEqual([
      expect.stringContaining('not saved to a file'),
      true,
    ]);
  });

  test('the file that was opened is not called up to date once a later one was downloaded', async () => {
    await open(packed(SEASON));
    await answer({ Show: '3' });
    await correct('Ann, game 2', '201');
    await download('Save');
    await click('Undo');
    expect(await textOf(page.getByRole('banner'))).toContain('Not saved to your file');
  });

  test('A4 is still A4 once the file is opened elsewhere', async () => {
    await startLeague();
    await click('Sheets');
    await answer({ Paper: 'A4' });
    const { name, bytes } = await download('Save');
    await click(/first screen/);
    await click('Remove My League');
    await click('Remove it');
    await open(fileOf(name, bytes), "Open a league's file");
    await click('Sheets');
    expect(await field('Paper').inputValue()).toBe('a4');
  });

  test('two copies of a league say how far each has come, and which is newer', async () => {
    await open(packed(SEASON));
    await type((await page.locator('[data-score]').first().getAttribute('aria-label')).split(',')[0], '170');
    await open(packed(SEASON));
    expect(await dialogText()).toMatch(
      /The file: up to week 3.*The copy in this browser: part of week 4.*may be in no file. The copy is newer/,
    );
    await answerDialog({}, 'Go on');
    expect(await listed()).toEqual([
      expect.stringMatching(/^Monday Pairs Older League, up to week 3 \(.*2026\), changed today at/),
      expect.stringMatching(/^Monday Pairs Newer League, part of week 4 .*not saved to a file/),
    ]);
  });

  test('examples take no place, and only tables that are just as their files have them make room', async () => {
    await hand('paste', { texts: { 'text/plain': TOTALS } });
    await open(fileOf('corrected.tsv', TOTALS));
    await correct('Line 2, Score', '151');
    for (const number of [1, 2, 3, 4, 5, 6]) await open(fileOf(`${number}.tsv`, TOTALS));
    for (const example of ['The sample', 'A league night', 'A tournament', 'The sample', 'A league night']) {
      await click(/first screen/);
      await click(example);
    }
    await reload();
    expect(await pageText()).toContain('A league night');
    expect((await listed()).map((row) => row.split('.')[0])).toEqual([
      '6',
      '5',
      '4',
      '3',
      '2',
      'corrected',
      'Pasted cells',
    ]);
    await click('Remove corrected.tsv');
    expect(await dialogText()).toContain('will be lost');
  });

  test('with storage full, a reload lists every league, with what was typed', async () => {
    await open(packed(SEASON));
    await click(/first screen/);
    await startLeague();
    await page.waitForTimeout(500);
    function fillUp() {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    }
    await context.addInitScript(fillUp);
    await page.evaluate(fillUp);
    await type('Ann', '170');
    await reload();
    expect([await field('Ann, game 1').inputValue(), await pageText()]).toEqual([
      '170',
      expect.stringContaining('refuses to store'),
    ]);
    expect((await listed()).map((row) => row.split(' League,')[0])).toEqual(['My League', 'Monday Pairs']);
  });

  test('a folder that is dropped on a page from disk opens, or points to the button that can', async () => {
    const session = await context.newCDPSession(page);
    const data = { items: [], files: [resolve('fixtures/season')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
    await page
      .getByRole('alert')
      .filter({ hasText: `press "A league's folder"` })
      .or(button('Finish week 4'))
      .waitFor();
  });

  test("a file chooser's cancelling leaves its dialog open", async () => {
    await click('Paste cells');
    await field('Cells').evaluate((within) => within.dispatchEvent(new Event('cancel', { bubbles: true })));
    expect(await page.getByRole('dialog').count()).toBe(1);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });
});

test('an example that another tab has changed unseen makes no room', async () => {
  await startDesk({ first: () => (BroadcastChannel.prototype.postMessage = () => undefined) });
  await click('The sample');
  const first = page;
  await newTab();
  const second = page;
  await useTab(first).bringToFront();
  await answer({ Title: 'Ours' });
  await page.waitForTimeout(1000);
  await useTab(second).bringToFront();
  await click('A tournament');
  await reload();
  expect(await listed()).toEqual([expect.stringMatching(/^The sample/)]);
});

test('the page works where it may not speak to other tabs, and asks for lasting storage at the first change', async () => {
  function first() {
    window.BroadcastChannel = function () {
      throw new DOMException('', 'SecurityError');
    };
    window.timesAskedToLast = 0;
    StorageManager.prototype.persist = async () => ++window.timesAskedToLast > 0;
  }
  await startDesk({ first });
  const timesAsked = () => page.evaluate(() => window.timesAskedToLast);
  expect(await timesAsked()).toBe(0);
  await startLeague();
  expect([await timesAsked(), await pageText()]).toEqual([1, expect.not.stringContaining('refuses')]);
});

test('until a change has been made, the page says that it is busy and warns on leaving', async () => {
  function withHeldCommands() {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      const post = () => postMessage.call(this, question);
      if (question.name === 'apply') window.letItGo = post;
      else post();
    };
  }
  await startDesk({ first: withHeldCommands });
  await open(fileOf('night.csv', 'Player,Score\nAda,150\nBo,140\n'));
  const isBusy = () => field('Messages').getAttribute('aria-busy');
  await field('Line 3, Score').fill('240');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.letItGo);
  expect([await isBusy(), await asksOnLeaving()]).toEqual(['true', true]);
  await page.evaluate(() => window.letItGo());
  await settled();
  expect([await isBusy(), await asksOnLeaving()]).toEqual(['false', false]);
  expect(await sheetText()).toContain('Bo 240');
});
