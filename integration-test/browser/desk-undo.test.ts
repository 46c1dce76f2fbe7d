// Each change at the desk is one step, which Undo and Redo name and show.
import { REDS_WIN, saved, startLeague, type } from './league-desk.js';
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
  pageText,
  problems,
  region,
  reload,
  settled,
  sheetText,
  startDesk,
  textOf,
} from './secretary.js';

beforeEach(() => startDesk());

const notice = () => page.getByRole('complementary', { name: 'Messages' }).getByRole('alert').allInnerTexts();

async function press(keys) {
  await page.keyboard.press(keys);
  await settled();
}

test('Ctrl+Z goes back into the week before, shows each step there, and can be redone', async () => {
  await startLeague();
  await type('Ann', REDS_WIN);
  await answer({ Show: '2' });
  await type('Ann', '190 191');
  expect(await button('Undo').getAttribute('title')).toBe("Undo Ann's game 2 in week 2");
  for (let step = 0; step < 5; step++) await press('Control+z');
  await page.waitForFunction(() => document.activeElement.ariaLabel === 'Bea, game 1');
  expect([await notice(), await field('Show').inputValue(), await field('Bea, game 1').inputValue()]).toEqual(
    [[expect.stringContaining("Undone: Bea's game 1 in week 1.")], '1', ''],
  );

  await reload();
  expect(await button('Redo').getAttribute('title')).toBe("Redo Bea's game 1 in week 1");
  for (let step = 0; step < 4; step++) await press('Control+Shift+Z');
  await click('Redo');
  expect([
    await field('Show').inputValue(),
    await field('Ann, game 2').inputValue(),
    await button('Redo').isDisabled(),
  ]).toEqual(['2', '191', true]);
  expect((await saved())['weeks/week-01.csv']).toContain('Bea,150,151,152');
});

test('Undo goes to the tab of its step, and a change that changes nothing says nothing', async () => {
  await startLeague();
  await click('Teams');
  await correct('Name of Ann', '# 1 Ann');
  await click('Rules');
  await answer({ 'Absent: the average less': '' });
  expect(await button('Change the rules').isDisabled()).toBe(true);
  await click('Undo');
  await click('Schedule');
  await click('Change week 2');
  await answerDialog({}, 'Change it');
  expect([await notice(), await button('Undo').getAttribute('title')]).toEqual([
    [],
    'Undo renaming Ann to # 1 Ann',
  ]);
  await click('Undo');
  expect(await field('Name of Ann').inputValue()).toBe('Ann');
});

test('the schedule asks before a pair is broken up, and moves the later weeks only if told to', async () => {
  await startLeague({ 'Teams and bowlers': 'Reds: Ann 150\nBlues: Bob 150\nGreens: Gil 150\nGolds: Di 150' });
  await click('Postpone', region(/^Reds v/));
  await click('Schedule');
  await click('Change week 1');
  await answer({ Matches: '1-2' }, page.getByRole('dialog'));
  await click('Change it');
  expect(await textOf(page.getByRole('dialog').getByRole('alert'))).toContain(
    'Greens (3) and Golds (4) would have no match',
  );
  await answerDialog({ Matches: '1-2 3-4' }, 'Change it');
  expect(await textOf(page.getByRole('dialog'))).toContain('loses the postponement');
  await click('Cancel');
  expect(await pageText()).toContain('(postponed)');

  await click('Change week 2');
  await answerDialog({ Date: '2026-09-15' }, 'Change it');
  await click('Change week 3');
  await answerDialog({ Date: '2026-09-25', 'Move the later weeks too': true }, 'Change it');
  await click('Take out a week');
  await answerDialog({ Week: '2', 'The later weeks': 'Keep their dates' }, 'Take it out');
  expect((await pageText()).match(/Week \d \w+ \d+/g)).toEqual([
    'Week 1 Thu 10',
    'Week 2 Fri 25',
    'Week 3 Fri 2',
  ]);
});

test('a roll-off that is put in before a bowled week has its own scores, and no night of no bowling', async () => {
  await startLeague({ Segments: '2', 'Weeks in the season': '2' });
  await type('Ann', REDS_WIN);
  await answer({ Show: '2' });
  await type('Ann', REDS_WIN.replace('170', '199'));
  await click('Schedule');
  await click('Add a roll-off');
  await answerDialog({ After: '1' }, 'Add it');
  expect([await problems(), await button(/^No bowling/).count()]).toEqual([
    expect.arrayContaining([expect.stringContaining('Week 2 has no results')]),
    0,
  ]);
  await click('Week 2');
  await type('Ann', REDS_WIN.replace('170', '155'));
  expect(await pageText()).not.toContain('has no results');
  await answer({ Show: '3' });
  expect(await field('Ann, game 1').inputValue()).toBe('199');
});

test('in a long table, a cell that is corrected just after a line is taken out is that cell', async () => {
  const rows = Array.from({ length: 20_000 }, (_, at) => `Bowler ${at},${100 + (at % 100)}`);
  await open(fileOf('long.csv', `Player,Score\n${rows.join('\n')}\n`));
  await field('Line 3, Player').focus();
  const cell = await field('Line 9, Score').elementHandle();
  await button('Take out').click();
  expect(await cell.inputValue()).toBe('107');
  await cell.fill('288');
  await page.keyboard.press('Enter');
  await page.waitForFunction(
    () => document.querySelector('[aria-label="Line 3, Player"]').value === 'Bowler 2',
  );
  await settled();
  await page.getByTitle('The sheet').contentFrame().getByText('288').first().waitFor({ timeout: 30_000 });
  expect(await sheetText()).toMatch(/Bowler 6 106 .*Bowler 7 288 .*Bowler 8 108 /);

  await press('Control+z');
  await page.waitForFunction(() => document.activeElement.value === '107', undefined, { timeout: 30_000 });
  expect(await notice()).toEqual([expect.stringContaining('Undone: the cell in line 8, column 2.')]);
});
