// Result files with more in them than an ordinary night, as they are printed.
import { readResults, render } from '../../src/index.js';
import { JEFF, JOHN, pdfPages } from '../support/files.js';

const sheetOf = async (rows, options?) =>
  (await render(await readResults(rows.join('\n'), options), 'table', options)).replace(/ +/g, ' ');

const TWO_PAIRS = [
  'Lanes,Team,Player,Avg,Game 1,Game 2',
  '11-12,Reds,Al,150,100,A',
  '11-12,Blues,Bo,160,120,121',
  '11-12,Blues,Vacancy,,v120,v120',
  '3-4,Cats,Cy,170,130,131',
  '3-4,Dogs,Di,180,140,141',
];
const PINS_UNDER_200 = { handicap: 100, basis: 200 };

test('pairs of lanes stand in the order of their numbers', async () => {
  expect((await sheetOf(TWO_PAIRS)).match(/^Lanes .*/gm)).toEqual(['Lanes 3-4', 'Lanes 11-12']);
});

test('the leaderboard marks each figure of a team that lacks a score, and of no other', async () => {
  const sheet = await sheetOf(TWO_PAIRS, { ...PINS_UNDER_200, rankBy: 'average' });
  expect(sheet).toContain('3 Cats 2 261 321 130.50\n 4 Reds 2 100+ 150+ 50.00+\n');
  expect(sheet).toContain('3 Bo Blues 2 241 321 120.50\n 4 Al Reds 1 100 150 100.00\n');
});

test('a vacancy has the handicap that its score would have as an average', async () => {
  expect(await sheetOf(TWO_PAIRS, PINS_UNDER_200)).toContain('Vacancy 80 v120 v120 v240 v400');
});

test("a grid of each night has that night's date and handicap", async () => {
  const log = ['Date,Player,Hdcp,Marks', `3 Sep,Al,10,${JEFF}`, `10 Sep,Al,12,${JOHN}`];
  expect((await sheetOf(log)).match(/Al .*\d/g)).toEqual([
    `Al 3 Sep · Hdcp 10 · With hdcp ${167 + 10}`,
    `Al 10 Sep · Hdcp 12 · With hdcp ${151 + 12}`,
  ]);
});

test('a player with no team has a grid after the teams', async () => {
  const night = ['Team,Player,Marks', `,Cy,${JEFF}`, `Reds,Al,${JOHN}`, `Blues,Bo,${JOHN}`];
  expect(await sheetOf(night)).toMatch(/│ Bo [^]*With no team[^]*│ Cy [^]* 167 │/);
});

describe('a night of 400 players, which is written in parts,', () => {
  const names = Array.from({ length: 400 }, (_, number) => `P${number}`);
  const night = () => readResults(names.map((name) => `${name}\t${JEFF}\n`.repeat(3)).join(''));

  test('has every name and game as a table', async () => {
    const sheet = await render(await night(), 'table');
    expect([...new Set(sheet.match(/P\d+/g))]).toEqual(names);
    expect(sheet.match(/148 │ +167 │/g)).toHaveLength(3 * 400);
  });

  test('has every game once as CSV', async () => {
    const sheet = await render(await night(), 'csv');
    expect(sheet.match(/^P\d+/gm)).toEqual(names.flatMap((name) => [name, name, name]));
  });
});

test('a remark too long to stand beside a name is still printed whole', async () => {
  const date = 'Thursday the third of September at the Greater Springfield Lanes on Elm Street';
  const log = ['Date,Player,Hdcp,Marks', `${date},Al,10,${JEFF}`, `10 Sep,Al,12,${JOHN}`];
  const remark = `${date} · Hdcp 10 · With hdcp 177`;
  const runTogether = (text) => text.replace(/[\s│]+/g, ' ');
  expect(runTogether(await sheetOf(log))).toContain(remark);
  const [page] = await pdfPages(await render(await readResults(log.join('\n')), 'pdf'));
  expect(runTogether(page)).toContain(remark);
});

test('the remark on a missing handicap names the figure that it would come from', async () => {
  const night = (column) => [`Player,${column},Game 1`, 'Al,80,100', 'Bo,,120'];
  expect(await sheetOf(night('Hdcp'))).toContain('No handicap is given for Bo');
  expect(await sheetOf(night('Avg'), PINS_UNDER_200)).toContain('No average is given for Bo');
});

test('a page for the wall prints sideways, and no other does', async () => {
  const board = await readResults(`Al\t${JEFF}`);
  expect(await render(board, 'html', { wall: true, paper: 'a4' })).toContain('size: a4 landscape;');
  expect(await render(board, 'html', { paper: 'a4' })).toContain('size: a4;');
});
