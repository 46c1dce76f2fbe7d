// The season of fixtures/season, worked out from the rules. A match is worth 2 + 2 + 1, and 4 between bowlers.
//
// Handicaps on entering: Ann 20, Bob 40, Cat 30, Dan 10, Eve 50, Fay 0, Gil 60, Hal 20, Ivy 40.
// Week 1. Owls 390 350, Foxes 366 356 with Dan absent at 166: 3-2. Ann takes 1½ from Cat, and Bob earns 2
//   against the empty place, needing 130. Bears 380 380, Hares 360 350, and every bowler's game: 9-0.
// Week 2. Owls and Bears both 370 370. Ann, pre-bowled, takes 2 from Eve, and the substitute Ivy 2 from Bob.
// Week 3. Ann has 16 now, and Bob 43. The Hares forfeit game 1, in which the Owls earn nothing: 280 of 310, Ann
//   150 of 165, Cat 130 of 145. Then 406-370: 5 won, 4 unearned. Foxes 363 383, Bears 370 390, Dan 2, Fay 2: 2-7.
// Week 2 made up after that, so Cat has 33, and is still a Fox. Foxes 363 383, Hares 365 375: 3-2, and 2-2.
import { printed } from '../support/sheets.js';

const json = async (sheet, more = '') =>
  JSON.parse(await printed(`league ${sheet} fixtures/season/league.yaml ${more} --strict -f json`));
const pick = (list, ...keys) => list.map((item) => keys.map((key) => item[key]).join(' '));

test('the season, its halves and the position round to come', async () => {
  const data = await json('standings');
  expect(pick(data.standings, 'team', 'won', 'lost', 'unearned', 'percentage', 'pins')).toEqual([
    'Bears 20.5 6.5 0 75.9 2260',
    'Owls 16 7 4 59.3 2212',
    'Foxes 9.5 17.5 0 35.2 2214',
    'Hares 4 23 0 14.8 1820',
  ]);
  expect(data.segments.map(({ standings }) => pick(standings, 'team', 'won'))).toEqual([
    ['Bears 13.5', 'Owls 11', 'Foxes 7.5', 'Hares 4'],
    ['Bears 7', 'Owls 5', 'Foxes 2', 'Hares 0'],
  ]);
  expect(pick(data.nextMatches, 'lanes', 'teams')).toEqual(['5-6 Bears,Owls', '7-8 Foxes']);
  expect(pick(data.bowlers, 'name', 'team', 'games', 'pins', 'points')).toEqual([
    'Ann Owls 6 1050 4.5',
    'Cat Owls 6 890 2.5',
    'Dan Foxes 4 740 3',
    'Bob Foxes 6 810 2',
    'Eve Bears 6 760 2',
    'Fay Bears 4 800 4',
    'Gil Hares 5 580 1',
    'Hal Hares 5 840 1',
    'Ivy  2 320 2',
  ]);
});

test('the match that was made up is in its own week, on the averages of its day', async () => {
  const [{ teams }] = (await json('recap', '--week 2')).matches;
  expect(pick(teams, 'team', 'games', 'points')).toEqual(['Foxes 363,383 5', 'Hares 365,375 4']);
});

test('the awards take five games after three weeks of four', async () => {
  const { awards } = await json('averages');
  const won = (name) =>
    pick(
      awards.filter(({ award }) => award === name),
      'group',
      'place',
      'names',
      'figure',
    );
  expect(won('highAverage')).toEqual([
    'women 1 Ann 175',
    'women 2 Cat 148',
    'women 3 Eve 126',
    'men 1 Hal 168',
    'men 2 Bob 135',
    'men 3 Gil 116',
  ]);
  expect(won('mostImproved')).toEqual(['women 1 Ann 5', 'women 2 Eve 1', 'men 1 Gil 6']);
  expect(won('highGameHandicap').slice(0, 1)).toEqual(['women 1 Ann 216']);
});
