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
  expect(links.map((link) => link.replace(/(-[\da-f]{8})?\.html/, '').replace('">', ' '))).toEqual([
    ...['bowler-ann Ann', 'bowler-cat Cat'],
    ...['week-01#match-1 1', 'team-foxes Foxes', 'week-02#match-1 2', 'team-bears Bears'],
    ...['week-03#match-1 3', 'team-hares Hares', 'week-04#match-3 4', 'team-bears Bears'],
  ]);
});

test.each([[SEASON], [leagueIn('fixtures/league')]])(
  'every link of site %# leads to a page, and to a place on it',
  async (league) => {
    const { pages } = await siteOf(...league);
    const dead = [...pages].flatMap(([from, markup]) =>
      markup.match(/(?<=<a href=")[^"]+/g).filter((link) => {
        const [file, anchor] = link.split('#');
        const target = pages.get(file || from);
        return !/^scorecard|pdf$/.test(file) && !target?.includes(anchor ? `id="${anchor}"` : '');
      }),
    );
    expect(dead).toEqual([]);
  },
);

test('the standings lead to the tables of the first half and of the whole season', async () => {
  const { markup, text } = await siteOf(...SEASON);
  expect(markup('index').match(/(?<=href="#table-\d">)[^<]+/g)).toEqual(['First half', 'Whole season']);
  expect((await text('index')).replace(/[^]*(?=Standings: First half)/, '')).toMatchSnapshot();
});

test("the schedule has each week's matches by name, and leads to the next", async () => {
  const { markup, text } = await siteOf(...SEASON);
  expect(markup('schedule')).toMatch(/href="#week-4"[^]*id="week-4"><h2>Next: Week 4/);
  expect(await text('schedule')).toContain(
    'Week 3, 2026-09-21\nLanes | Team | Opponent\n5-6 | Owls | Hares\n7-8 | Foxes | Bears',
  );
});

test.each(['html', 'table', 'pdf'])('a league sheet as %s takes its title from --title', async (format) => {
  const sheet = await printed(
    `league standings fixtures/season/league.yaml --title "Final Table" -f ${format}`,
  );
  expect([sheet.includes('Final Table'), sheet.includes('Monday Pairs')]).toEqual([true, false]);
});
