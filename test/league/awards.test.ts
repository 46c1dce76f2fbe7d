import { caseWith, leagueOf, report, sheetText, team, week } from '../support/league.js';

test('the sheet prints the fraction that tells averages apart, and JSON keeps whole pins', async () => {
  // 572 / 3 is 190.666.
  const text = await sheetText('averages', ...caseWith('award-by-a-fraction'));
  expect(text).toContain('High average 190.66 Cy 190.00 Ada Most improved +10.66 Cy +10.00 Ada');
  expect((await report('averages', ...caseWith('award-by-a-fraction'))).data.awards[0].figure).toBe(190);
});

test('with one prize each, the firsts go before any second, and a tie fills two places', async () => {
  const scores = { A: '250,250', B: '280,100', C: '200,200', D: '280,110', E: '190,190', F: '150,150' };
  const teams = [team('Reds', ['Al', 'Bl', 'Cl']), team('Blues', ['Dl', 'El', 'Fl'])];
  const league = leagueOf(teams, [{ ...week([1, 2]), results: 'w' }], {
    games: 2,
    awards: { onePrize: true },
  });
  const w = `Player,G1,G2\n${Object.entries(scores)
    .map(([name, games]) => `${name}l,${games}\n`)
    .join('')}`;
  const { awards } = (await report('averages', league, { w })).data;
  expect(awards.slice(3).map(({ award, place, names }) => `${award} ${place} ${names}`)).toEqual([
    'highGame 1 Bl,Dl',
    'highGame 3 Fl',
    'highSeries 1 Al',
    'highSeries 2 Cl',
    'highSeries 3 El',
  ]);
});

test('the weekly sheet has the highs of each group', async () => {
  expect(await sheetText('standings', ...caseWith('highs-by-group'))).toContain(
    'Women: scratch game 170 Ada Women: scratch series 480 Ada Men: scratch game 220 Cy Men: scratch series 630 Cy Team scratch game',
  );
});
