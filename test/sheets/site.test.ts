// What the pages of a league's site print, and where they lead.
import { leagueIn } from '../support/league.js';
import { printed } from '../support/sheets.js';
import { siteOf } from '../support/site.js';

// Golds won 4, Reds 3, Blues 1 and Greens 0. Reds and Blues are the East.
const DIVISIONS = leagueIn('fixtures/leagues/divisions');
const SEASON = leagueIn('fixtures/season');

test("a team's page has its place in its division, and what it won and lost", async () => {
  const { text } = await siteOf(...DIVISIONS);
  expect(await text('team-reds')).toContain('place 1 in East, won 3, lost 1');
  expect(await text('team-blues')).toContain('place 2 in East, won 1, lost 3');
});

test("a division's table has the places within the division", async () => {
  const standings = await (await siteOf(...DIVISIONS)).text('index');
  expect(standings).toMatch(/East\n1 \| Reds .*\n2 \| Blues .*\nWest\n1 \| Golds .*\n2 \| Greens /);
});

// The figures are worked out in test/league/second-fixture.test.ts.
test.each(['team-owls', 'team-hares', 'bowler-ann', 'week-04'])(
  'the page %s keeps its text',
  async (page) => {
    expect(await (await siteOf(...SEASON)).text(page)).toMatchSnapshot();
  },
);

test("a team's page links to its bowlers, weeks and opponents", async () => {
  const links = (await siteOf(...SEASON)).markup('team-owls').match(/(?<=<main[^]*href=")[^"]*">[^<]*/g);
  expect(links.map((link) => link.replace(/(-[\da-f]{8})?\.html">/, ' '))).toEqual([
    ...['bowler-ann Ann', 'bowler-cat Cat'],
    ...['week-01 1', 'team-foxes Foxes', 'week-02 2', 'team-bears Bears'],
    ...['week-03 3', 'team-hares Hares', 'week-04 4', 'team-bears Bears'],
  ]);
});

test('every link of the site leads to one of its pages', async () => {
  const { pages } = await siteOf(...SEASON);
  const targets = new Set([...pages.values()].join('').match(/(?<=<a href=")[^"#]+\.html/g));
  expect([...targets].filter((target) => !pages.has(target))).toEqual(['scorecard.html']);
});

test.each(['html', 'table', 'pdf'])('a league sheet as %s takes its title from --title', async (format) => {
  const sheet = await printed(
    `league standings fixtures/season/league.yaml --title "Final Table" -f ${format}`,
  );
  expect([sheet.includes('Final Table'), sheet.includes('Monday Pairs')]).toEqual([true, false]);
});
