// Rules that change in mid-season, floors under an average, and handicaps for teams.
import { DUEL, TWO_WEEKS } from '../support/duel.js';
import { caseWith, leagueOf, sheetText, standings, teamOfOne, week } from '../support/league.js';

test.each([
  ['rule-changes', 'recap', 2, 'From week 2, handicap is 80% of (220 less the average).'],
  ['rule-changes', 'standings', 1, 'From week 2, handicap is 80% of (220'],
  ['pin-drop', 'recap', 2, 'Cy 190 18'],
  ['pin-drop', 'recap', 2, 'Cy bowls on 190, the entering average less 10.'],
  ['pin-drop', 'standings', 1, 'Nobody bowls on less than their entering average less 10.'],
  ['rerated', 'recap', 2, 'Ada is re-rated at 175.'],
  ['rerated', 'standings', 1, 'Ada at 175'],
  [
    'handicap-by-team',
    'recap',
    1,
    'Ada 160 150 150 Bo 140 150 150 Team scratch 300 300 300 Team handicap 85 85 Total 385',
  ],
  ['handicap-by-team', 'recap', 1, "A team's handicap is 85% of (400 less the sum of its averages)."],
  ['handicap-by-difference', 'recap', 1, 'Team scratch 310 307 307 Team handicap 0 0'],
  ['vacancy-handicap', 'recap', 1, 'Bo 135 45 v135 v135'],
  ['vacancy-handicap', 'recap', 1, "a vacancy's score (with a handicap of 45)"],
  ['newcomer-hurt', 'recap', 1, 'Ed 120 90 i45 a110 a110'],
  ['newcomer-hurt', 'recap', 1, 'Ed has no average yet, so the vacancy score of 120 stands in.'],
])('in %s, the %s of week %i says "%s"', async (name, sheet, week, words) => {
  expect(await sheetText(sheet, ...caseWith(name), { week })).toContain(words);
});

test('the recap of a week before a change does not speak of it', async () => {
  expect(await sheetText('recap', ...caseWith('rule-changes'), { week: 1 })).not.toContain('From week');
});

test('a lane sheet has the handicap by difference, and no handicap for a bowler', async () => {
  const [league] = caseWith('handicap-by-difference');
  expect(await sheetText('recap', league)).toMatch(
    /Bowler Average If absent Game 1 Series Ada 160 .* Team handicap 8 8 .* Team handicap 0 0 /,
  );
});

test('a second change keeps the first, and points are replaced whole', async () => {
  const [league, files] = caseWith(
    'rule-changes',
    'weeks:\n  - { ',
    'points: { game: 3, series: 5 }\nweeks:\n  - { rules: { points: { game: 2 } }, ',
  );
  expect((await standings(league, files)).standings).toMatchObject([
    { team: 'Reds', won: 3, pins: 420 },
    { won: 3 },
  ]);
});

test('a floor leaves a higher average alone', async () => {
  const { bowlers } = await standings(...caseWith('rerated', 'Ada: 175', 'Ada: 155'));
  expect(bowlers[0]).toMatchObject({ name: 'Ada', nextAverage: 160 });
});

test('a substitute keeps the order of the file where the roster is longer than the lineup', async () => {
  const [league, files] = caseWith('substitute-takes-the-place', '{ name: Cy,', 'Flo, { name: Cy,');
  const night = files['weeks/week-01.csv'].replace('Blues,Cy', 'Blues,Flo,\nBlues,Cy');
  // Di beats Ada, Sue beats Bo, and the Blues win the game.
  expect((await standings(league, { 'weeks/week-01.csv': night })).standings[0]).toMatchObject({
    team: 'Blues',
    won: 3,
  });
});

test.each([
  ['rule-changes', 'rules: { handicap', 'rules: { lineup: 2, handicap', 12, 'unknown key "lineup"'],
  ['rule-changes', 'rules: { handicap', 'rules: { legalLineup: 2, handicap', 12, 'more than the lineup'],
  ['rerated', 'Ada: 175', 'Adda: 175', 12, 'no bowler is called "Adda"'],
  ['rerated', 'Ada: 175', 'Ada: 375', 12, '"375"'],
  ['handicap-by-team', 'by: team, ', '', 6, 'by: team'],
  ['handicap-by-team', 'by: team', 'by: difference', 6, 'no basis'],
  ['handicap-by-team', 'basis: 400, ', '', 6, 'needs a basis'],
  ['pin-drop', 'maxDrop: 10', 'maxDrop: ten', 7, 'maxDrop cannot be'],
])('%s with %j as %j is an error at line %i', async (name, from, to, line, words) => {
  const [error, ...others] = await standings(...caseWith(name, from, to));
  expect(error.line).toEqual(line);
  expect(`${error.message} ${error.hint ?? ''}`).toEqual(expect.stringContaining(words));
  expect(others).toEqual([]);
});

test('a changed handicap is given with its limit', async () => {
  const rules = { handicap: { basis: 220, percent: 80, max: 40 } };
  const league = { ...DUEL, weeks: [week([1, 2]), { ...week([1, 2]), rules }] };
  expect(await sheetText('recap', league, TWO_WEEKS)).toContain(
    'From week 2, handicap is 80% of (220 less the average), and at most 40.',
  );
});

describe('a lineup that needs one of its own bowlers', () => {
  const nights = { 'weeks/week-01.csv': 'Team,Player,Game 1\nAls,Sue,200\nBos,Bo,150\n' };
  const leagueWith = (keys, rules?) =>
    leagueOf([teamOfOne('Al'), teamOfOne('Bo')], [{ ...week([1, 2]), rules }], {
      games: 1,
      substitutes: ['Sue'],
      ...keys,
    });
  const winnerOf = async (league) => (await standings(league, nights)).standings[0].team;

  test('forfeits with only a substitute, from the week in which that is the rule', async () => {
    const leagues = [
      leagueWith({}),
      leagueWith({}, { legalRegulars: 1 }),
      leagueWith({ legalRegulars: 1 }, { legalRegulars: 0 }),
    ];
    expect(await Promise.all(leagues.map(winnerOf))).toEqual(['Als', 'Bos', 'Als']);
  });

  test('cannot need more than it has places', async () => {
    expect(await standings(leagueWith({ legalRegulars: 2 }), nights)).toMatchObject([
      { message: expect.stringContaining('legalRegulars') },
    ]);
  });
});

test("a vacancy's handicap that goes back to the usual is said in words", async () => {
  const weeks = [{ ...week([1, 2]), rules: { vacancyHandicap: 'usual' } }];
  const league = leagueOf([teamOfOne('Al'), teamOfOne('Bo')], [week([1, 2]), ...weeks], {
    vacancyHandicap: 40,
  });
  expect(await sheetText('recap', league, {}, { week: 2 })).toContain(
    'a vacancy has the handicap of its score',
  );
});
