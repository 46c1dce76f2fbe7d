// A large league's sheets, page by page.
import { scratch } from '../../integration-test/command.js';
import { bigLeague } from '../support/big-league.js';
import { printed } from '../support/sheets.js';

const pagesOf = async (sheet, weeks, options = '') =>
  (await printed(`league ${sheet} ${scratch(bigLeague(weeks))}/league.yaml -f pdf ${options}`)).split(
    '- - - - - - - -',
  );

test.each(['letter', 'a4'])(
  'on %s, a lane sheet for rosters of seven is one page with its signatures',
  async (paper) => {
    const pages = await pagesOf('recap', 0, `--paper ${paper}`);
    expect(pages.map((page) => /Lanes \d[^]*Captain/.test(page))).toEqual(Array(6).fill(true));
  },
);

test('the highs are not split between pages', async () => {
  const pages = await pagesOf('standings', 2);
  expect(pages.filter((page) => /scratch game/i.test(page))).toHaveLength(1);
});

test('after the first week, the highs stand once', async () => {
  const sheet = (await pagesOf('standings', 1)).join('');
  expect(sheet.match(/Week 1, and the season$|^Season$|Team scratch game/gm)).toEqual([
    'Week 1, and the season',
    'Team scratch game',
  ]);
});

test('a substitute who has not bowled is left out, and so is a column with nothing in it', async () => {
  const sheet = (await pagesOf('standings', 0)).join('');
  expect(sheet).toContain('Alexandria Ng');
  expect(sheet).not.toMatch(/Sue Never|High|%/);
});

test("a team's name has no gap beside a bowler's name that takes two lines", async () => {
  const longName = 'Alexandria Maria de los Angeles Wolfeschlegelstein';
  const files = Object.entries(bigLeague(2)).map(([file, text]) => [
    file,
    text.replace('Alexandria Wolfeschlegelstein', longName),
  ]);
  const sheet = await printed(`league standings ${scratch(Object.fromEntries(files))}/league.yaml -f pdf`);
  expect(sheet).toMatch(/^Henderson's\nPlumbing(?: and)?\nAlexandria Maria/m);
});
