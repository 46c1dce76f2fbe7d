// Teams, their lanes and their handicaps on a scoreboard.
import { JEFF, JOHN, sheetOf } from '../support/files.js';

const sheetOfRows = (rows, options?) => sheetOf(rows.join('\n'), options);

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
  expect((await sheetOfRows(TWO_PAIRS)).match(/^Lanes .*/gm)).toEqual(['Lanes 3-4', 'Lanes 11-12']);
});

test('the leaderboard marks each figure of a team that lacks a score, and of no other', async () => {
  const sheet = await sheetOfRows(TWO_PAIRS, { ...PINS_UNDER_200, rankBy: 'average' });
  expect(sheet).toContain('3 Cats 2 261 321 130.50\n 4 Reds 2 100+ 150+ 50.00+\n');
  expect(sheet).toContain('3 Bo Blues 2 241 321 120.50\n 4 Al Reds 1 100 150 100.00\n');
});

test('a vacancy has the handicap that its score would have as an average', async () => {
  expect(await sheetOfRows(TWO_PAIRS, PINS_UNDER_200)).toContain('Vacancy 80 v120 v120 v240 v400');
});

test('a player with no team has a grid after the teams', async () => {
  const night = ['Team,Player,Marks', `,Cy,${JEFF}`, `Reds,Al,${JOHN}`, `Blues,Bo,${JOHN}`];
  expect(await sheetOfRows(night)).toMatch(/│ Bo [^]*With no team[^]*│ Cy [^]* 167 │/);
});

test('the remark on a missing handicap names the figure that it would come from', async () => {
  const night = (column) => [`Player,${column},Game 1`, 'Al,80,100', 'Bo,,120'];
  expect(await sheetOfRows(night('Hdcp'))).toContain('No handicap is given for Bo');
  expect(await sheetOfRows(night('Avg'), PINS_UNDER_200)).toContain('No average is given for Bo');
});
