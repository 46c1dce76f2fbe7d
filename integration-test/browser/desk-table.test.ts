// Pointing at a table on the desk, with the mouse and the keys.
import { OF_A_LEAGUE, OF_A_TABLE, OF_THE_RULES } from '../../src/app/editor/controls.js';
import { SAMPLE } from '../../test/support/files.js';
import {
  answer,
  answerDialog,
  button,
  click,
  correct,
  field,
  fileOf,
  open,
  page,
  problems,
  settled,
  sheetText,
  startDesk,
  violations,
} from './secretary.js';

const NIGHT =
  'Team,Player,Game 1,Game 2\nReds,Ada,150,160\nBlues,Bo,170,180\nGolds,Cy,200,201\nGreys,Di,120,121\n';

const openText = (text, name = 'night.csv') => open(fileOf(name, text));
const focused = () => page.evaluate(() => document.activeElement.getAttribute('aria-label'));

async function drag(from, to) {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await page.mouse.up();
  await settled();
}

async function press(...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled();
  }
}

describe('on a laptop', () => {
  beforeEach(() => startDesk());

  test('a block is dragged over and kept, and its columns are named', async () => {
    await openText(
      'Liga\nEquipo\tPuntos\t\tJugador\tLínea 1\nRojos\t12\t\tAna Ruiz\t150\nAzules\t9\t\tLuis Gil\t170\nOros\t3\nTotal\t24\n',
    );
    await drag(field('Line 2, Jugador'), field('Line 4, Línea 1'));
    expect(await violations()).toEqual([]);
    await click('Keep only this');
    await answer({ 'Column 4, Jugador': 'Player', 'Column 5, Línea 1': 'Game 1' });
    expect([await problems(), await sheetText()]).toEqual([
      [],
      expect.stringMatching(/Ana Ruiz 150 150 Luis Gil 170 170$/),
    ]);
  });

  test('lines are selected with Shift, by their numbers or by keys, and Escape ends that', async () => {
    await openText(NIGHT);
    await page.getByRole('rowheader', { name: '2', exact: true }).click();
    await page.getByRole('rowheader', { name: '3', exact: true }).click({ modifiers: ['Shift'] });
    await click('Leave out');
    expect(await sheetText()).not.toMatch(/Ada|Bo/);
    await click('Read it after all');
    await field('Line 4, Game 1').click();
    await press('Shift+ArrowDown', 'Shift+ArrowRight');
    await click('Mark as absent');
    expect(await sheetText()).toMatch(/Bo 170 180.*Cy a200 a201.*Di a120 a121/);
    await field('Line 2, Game 1').click();
    await press('Shift+ArrowDown', 'Escape');
    expect(await page.getByRole('group', { name: 'Line 2', exact: true }).count()).toBe(1);
  });

  test('a column of matches is added and typed, and pairs the teams', async () => {
    await openText(NIGHT);
    await click('Add a column');
    await answerDialog({}, 'Add it');
    expect(await focused()).toBe('Line 2, Match');
    for (const match of '1212') await press(match, 'Enter');
    expect(await sheetText()).toMatch(/Match 1 .*Golds won game 1.*Match 2 .*Blues won game 1/);
  });

  test('cells that are pasted into a cell fill cells, and are one step', async () => {
    await openText(NIGHT);
    await field('Line 3, Game 1').evaluate((box) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '101\t102\r\n103\t104\r\n');
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    });
    await settled();
    expect(await sheetText()).toMatch(/Ada 150 160.*Bo 101 102.*Cy 103 104.*Di 120 121/);
    await click('Undo');
    expect(await sheetText()).toMatch(/Bo 170 180.*Cy 200 201/);
  });

  test('Escape cancels an edit, even one that the sheet already shows', async () => {
    await openText(NIGHT);
    await field('Line 2, Game 1').fill('199');
    await press('Escape');
    expect(await field('Line 2, Game 1').inputValue()).toBe('150');
    expect(await button('Undo').isDisabled()).toBe(true);
    await field('Line 2, Game 1').fill('198');
    await page.getByTitle('The sheet').contentFrame().getByText('358').first().waitFor();
    await press('Escape', 'Tab');
    expect(await sheetText()).toContain('Ada 150 160');
  });

  test('a gap that leaves a match open is marked until it is typed', async () => {
    await openText('Team,Player,Game 1,Game 2\nReds,Ada,150,\nBlues,Bo,170,180\n');
    expect(await field('Line 2, Game 2').getAttribute('title')).toContain('its match has no result');
    await correct('Line 2, Game 2', '181');
    expect(await field('Line 2, Game 2').getAttribute('title')).toBeFalsy();
  });

  test("a dropped ball's link leads to the ball before it", async () => {
    await openText(SAMPLE.split('\n').toSpliced(4, 1).join('\n'));
    await click(/^Line \d+$/, page.getByRole('list', { name: 'Problems' }));
    expect(await focused()).toBe('Line 4, Pinfall');
  });

  test('the Percent box takes 87.5 key by key', async () => {
    await openText('Player,Avg,Game 1\nAda,140,150\nBo,180,170\n');
    await answer({ Handicap: 'From averages' });
    await field('Percent').selectText();
    await press(...'87.5');
    // 87.5% of 80 is 70.
    expect([await field('Percent').inputValue(), await sheetText()]).toEqual([
      '87.5',
      expect.stringContaining('Ada 140 70 150'),
    ]);
  });

  test('each control that advice can name is on the page', async () => {
    const unseen = new Set([OF_A_TABLE, OF_A_LEAGUE, OF_THE_RULES].flatMap(Object.values));
    async function look() {
      const words = await page
        .locator('button, label, label > *, legend, summary')
        .evaluateAll((all) => all.map(({ firstChild }) => firstChild?.textContent.trim()));
      for (const word of words) unseen.delete(word);
    }
    await look();
    await openText('Game 1,Game 2\n150,160\n');
    await open(fileOf('western.csv', Buffer.from('Player,Score\nJürgen,200\n', 'latin1')), 'Add a file');
    await look();
    await click(/first screen/);
    await open('fixtures/season', "A league's folder");
    for (const week of ['2', '3', '4']) {
      await answer({ Show: week });
      await look();
    }
    for (const tab of ['Teams', 'Schedule', 'Rules']) {
      await click(tab);
      await look();
    }
    expect([...unseen]).toEqual([]);
  });
});

test('on a phone, the names stay in view while the scores scroll', async () => {
  await startDesk({ viewport: { width: 360, height: 740 } });
  const games = [1, 2, 3, 4, 5, 6, 7, 8];
  await openText(
    `Lanes,Player,${games.map((game) => `Game ${game}`)}\n1-2,Ada,${games.map((game) => 150 + game)}\n`,
  );
  await field('Line 2, Game 8').click();
  const isOnTop = (box) => {
    const { x, y, height } = box.getBoundingClientRect();
    return document.elementFromPoint(x + 5, y + height / 2) === box;
  };
  const shown = (column) => field(`Line 2, ${column}`).evaluate(isOnTop);
  expect([await shown('Player'), await shown('Game 1'), await shown('Game 8')]).toEqual([true, false, true]);
});
