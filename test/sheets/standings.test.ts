// What the standings and a bowler's sheet say of the season so far.
import { DUEL, night, TWO_WEEKS } from '../support/duel.js';
import { bowler, leagueOf, report, sheetText, team, teamOfOne, week } from '../support/league.js';

test("a bowler's chart has the season's average and the night's, each under its own name", async () => {
  const { sections } = await report('bowler', DUEL, TWO_WEEKS, { name: 'Al' });
  expect(sections[0].blocks.find(({ kind }) => kind === 'chart').lines).toEqual([
    { label: 'Season', values: [200, 150] },
    { label: 'That night', values: [200, 100] },
  ]);
});

test('bowlers in no group have highs of their own', async () => {
  const league = { ...DUEL, teams: [team('Als', [bowler('Al', 150, { group: 'men' })]), teamOfOne('Bo')] };
  expect(await sheetText('standings', league, night(1, 200, 100))).toMatch(
    /Men: scratch game 200 Al .*Others: scratch game 100 Bo/,
  );
});

test('a team is marked as left only once its last week is bowled', async () => {
  const league = { ...DUEL, teams: [teamOfOne('Al'), teamOfOne('Bo', 150, { left: 2 })] };
  expect(await sheetText('standings', league, night(1, 200, 100))).not.toContain('Bos (left)');
  expect(await sheetText('standings', league, TWO_WEEKS)).toContain('Bos (left)');
});

test.each([
  ['150', false],
  ['A', true],
  ['i150', true],
])("with a score of %s, the highs say which teams' games are left out: %s", async (score, isSaid) => {
  const pair = (name) => team(`${name}s`, [bowler(name, 150), bowler(`${name} Jr`, 150)]);
  const league = leagueOf([pair('Al'), pair('Bo')], [week([1, 2])], { games: 1 });
  const files = { 'weeks/week-01.csv': `Player,Game 1\nAl,${score}\nAl Jr,161\nBo,162\nBo Jr,163` };
  expect((await sheetText('standings', league, files)).includes('every place was bowled')).toBe(isSaid);
});

// A bye is earned with 140, which is the average less 10.
test.each([
  [140, false],
  [139, true],
])('after a bye of %i, the standings explain "Not earned": %s', async (pins, isSaid) => {
  const league = leagueOf([teamOfOne('Al'), teamOfOne('Bo')], [week([1], [2])], { games: 1 });
  const files = { 'weeks/week-01.csv': `Player,Game 1\nAl,${pins}\nBo,162` };
  expect((await sheetText('standings', league, files)).includes('Nobody gets them')).toBe(isSaid);
});

test("a singles league has no team's highs, and no note on them", async () => {
  const files = {
    'roster.csv': 'Player,Average\nAl,150\nBo,150',
    'weeks/week-01.csv': 'Player,Game 1\nAl,A\nBo,162',
  };
  const league = {
    name: 'Singles',
    lineup: 1,
    games: 1,
    roster: 'roster.csv',
    results: 'weeks',
    weeks: [week([1, 2])],
  };
  const sheet = await sheetText('standings', league, files);
  expect([sheet.includes('Scratch game 162 Bo'), sheet.includes('A team has highs')]).toEqual([true, false]);
});
