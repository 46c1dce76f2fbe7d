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
  expect((await sheetOfRows(TWO_PAIRS)).match(/^Lanes \d.*/gm)).toEqual(['Lanes 3-4', 'Lanes 11-12']);
});

test('the leaderboard marks each figure of a team that lacks a score, and of no other', async () => {
  const sheet = await sheetOfRows(TWO_PAIRS, { ...PINS_UNDER_200, rankBy: 'average' });
  expect(sheet).toContain('3 Cats 130 131 261 321 130.50\n 4 Reds 100+ 0+ 100+ 150+ 50.00+\n');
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

describe('a result is stated only when it is whole', () => {
  const match = (...rows) => ['Team,Player,Hdcp,G1,G2', 'Reds,Al,0,150,150', 'Reds,Bo,0,150,150', ...rows];
  const flat = async (rows, options?) => (await sheetOfRows(rows, options)).replace(/\s+/g, ' ');

  test.each([
    [
      ['Blues,Cy,0,200,', 'Blues,Di,0,200,'],
      'With handicap: Blues won game 1. Game 2 and the series are open: for Blues there are no scores in game 2.',
    ],
    [
      ['Blues,Cy,0,100,100', 'Blues,Di,0,100,'],
      'Reds won game 1. Game 2 and the series are open: for Blues there is 1 score against 2 in game 2.',
    ],
    [['Blues,Cy,0,100,100', 'Blues,Di,0,A,A'], 'No result: no score stands in for Di.'],
  ])('%j', async (rows, result) => expect(await flat(match(...rows))).toContain(result));

  test('with a handicap missing, nothing has a star', async () => {
    const sheet = await flat(match('Blues,Cy,90,100,100', 'Blues,Di,,100,100'));
    expect(sheet).toContain('No result: there is no handicap for Di.');
    expect(sheet).not.toMatch(/◄|No handicap is given/);
  });

  test('a game in which all were absent has no total', async () => {
    expect(await flat(['Team,Player,G1,G2', 'Reds,Al,150,150', 'Blues,Bo,A,140'])).toContain(
      'Bo A 140 140 Total 140 140+',
    );
  });

  test('two teams with no lanes are not paired while there are others', async () => {
    const sheet = await flat([
      'Lanes,Team,Player,G1',
      '1-2,A,Al,150',
      '1-2,B,Bo,160',
      '-,C,Cy,170',
      '-,D,Di,180',
    ]);
    expect(sheet.match(/Result: \w|Who met whom is not known/g)).toEqual([
      'Result: B',
      'Who met whom is not known',
    ]);
  });

  test('a leaderboard marks an unfinished game, and says that the games differ in number', async () => {
    const sheet = await flat([`Al\t${JEFF}`, 'Al\tX X X X', `Bo\t${JOHN}`], { rank: true, partial: true });
    expect(sheet).toContain('The players have not all bowled the same number of games.');
    expect(sheet).toContain('1 Al 2 227+ 2 Bo 1 151+ ');
  });
});
