// What the standings and a bowler's sheet say of the season so far.
import { DUEL, night, TWO_WEEKS } from '../support/duel.js';
import { bowler, report, sheetText, team, teamOfOne } from '../support/league.js';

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
