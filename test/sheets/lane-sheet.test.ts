// A lane sheet has all that it takes to total a match by hand.
import { bowler, leagueOf, sheetText, team, totals, week } from '../support/league.js';
import { Scorecard } from '../support/scorecard.js';

const TEAMS = [
  team('Reds', [bowler('Ann', 150), bowler('Al', 160)]),
  team('Blues', [bowler('Bob', 170), bowler('Bea', 180)]),
];
const HANDICAP = { basis: 220, percent: 90 };

const sheetOf = (keys?, first?, files?) =>
  sheetText('recap', leagueOf(TEAMS, [{ ...week([1, 2]), ...first }], keys), files, { week: 1 });

test('pre-bowled games stand in their boxes, with an absent score only while a game is still to bowl', async () => {
  const files = { 'ahead.csv': totals('Ann,171,205,188', 'Bob,,199,') };
  const sheet = await sheetOf({}, { prebowled: 'ahead.csv' }, files);
  expect(sheet).toContain('Ann 150 171 205 188 564 Al 160 150 ');
  expect(sheet).toContain('Bob 170 160 199 Bea');
  expect(sheet).toContain('Bob has pre-bowled 199 in game 2.');
});

test("a make-up's sheet has them too", async () => {
  const teams = [...TEAMS, team('Cys', [bowler('Cy', 150), bowler('Di', 150)])];
  const first = { prebowled: 'ahead.csv', matches: [{ teams: [1, 2], postponed: true }, { teams: [3] }] };
  const files = {
    'ahead.csv': totals('Ann,171,205,188'),
    'weeks/week-01.csv': totals('Cy,151,152,153', 'Di,154,155,156'),
  };
  expect(await sheetText('recap', leagueOf(teams, [first]), files, { week: 1 })).toContain(
    'Ann 150 171 205 188 564',
  );
});

test.each([
  [{}, 'The higher total wins 1 point for each game and 1 point for the series. A tie splits a point.'],
  [
    { points: { game: 2.5, series: 0, bowlerGame: 0.5 }, handicap: HANDICAP },
    "with handicap wins 2½ points for each game. Bowlers meet place by place, as they start the night, and the higher score with handicap wins ½ point for each game. Against an absentee or a vacancy, a point needs at least one's average less 10, without handicap. Otherwise nobody gets it. If neither side has a bowler there, it goes with the team's point. A tie",
  ],
  [{ points: { bowlerSeries: 1 } }, "For the series, an absent score or a substitute's game is added"],
  [{ points: { bowlerGame: 1 }, byeAllowance: '5%' }, "at least one's average less 5%"],
  [{ vacancyScore: 130 }, 'A vacancy scores 130 a game.'],
  // 90% of 100.
  [{ handicap: HANDICAP }, 'A vacancy scores 120 a game, with a handicap of 90.'],
  [{ handicap: HANDICAP, vacancyHandicap: 40 }, 'with a handicap of 40.'],
  [
    { handicap: HANDICAP },
    'Handicap is 90% of (220 less the average), with any fraction dropped. So an average of 150 gets 63.',
  ],
  [{ handicap: HANDICAP }, "A newcomer's handicap for every game comes from tonight's own average"],
])('with %j it says: %s', async (keys, words) => {
  expect(await sheetOf(keys)).toContain(words);
});

test.each([
  ['Al,A,160,170', { bowlerGame: 1 }, true],
  ['Al,150,160,170', { bowlerGame: 1 }, true],
  ['Al,A,160,170', {}, false],
])("the recap with %s and points %j explains bowlers' points: %s", async (row, points, isExplained) => {
  const scores = totals('Ann,151,152,153', row, 'Bob,171,172,173', 'Bea,181,182,183');
  const sheet = await sheetOf({ points }, {}, { 'weeks/week-01.csv': scores });
  expect(sheet.includes('Bowlers meet place by place')).toBe(isExplained);
});

test('a recap explains no places where the league has ruled on the points', async () => {
  const files = {
    'weeks/week-01.csv': totals('Ann,151,152,153', 'Al,A,160,170', 'Bob,171,172,173', 'Bea,181,182,183'),
  };
  const matches = [{ teams: [1, 2], points: [10, 0], note: 'A protest' }];
  const sheet = await sheetOf({ points: { bowlerGame: 1 } }, { matches }, files);
  expect([sheet.includes('A protest'), sheet.includes('Bowlers meet place by place')]).toEqual([true, false]);
});

test("the scorecard starts with the sheet's lineup, where the week's file has a substitute and another order", async () => {
  const league = leagueOf(TEAMS, [{ ...week([1, 2]), absent: ['Al'] }], {
    substitutes: [bowler('Sue', 140)],
  });
  const rows = ['Team,Lineup place,Player,G1,G2,G3', 'Reds,1,Al,,,', 'Reds,2,Ann,-,-,-', 'Reds,2,Sue,,,'];
  const page = await Scorecard.ofLeague(league, { 'weeks/week-01.csv': rows.join('\n') });
  expect([page.order(), page.bench('Reds')]).toEqual([['Al', 'Sue', 'Bob', 'Bea'], ['Ann']]);
});
