// What the pages of a league's site print, and where they lead.
import { DUEL, night, TWO_WEEKS } from '../support/duel.js';
import { caseWith, leagueIn, sheetText, week } from '../support/league.js';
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
  expect(sheet.includes('Final Table')).toBe(true);
  expect(sheet.includes('Monday Pairs')).toBe(false);
});

test("an earlier week's page is that week's recap", async () => {
  const page = await (await siteOf(DUEL, TWO_WEEKS)).text('week-01');
  expect(page).toMatch(/Recap: Week 1\n[^]*^Al \| 150 \| 200/m);
});

test('a high that is shared leads to the page of neither bowler', async () => {
  const { markup } = await siteOf(DUEL, TWO_WEEKS);
  expect(markup('index')).toMatch(/<a href="bowler-bo[^>]*>200 Bo<\/a>/);
  expect(markup('index')).toMatch(/<bdi>200 Al(?:,| and) Bo<\/bdi>/);
});

test('weeks whose matches are not known say why', async () => {
  const league = { ...DUEL, weeks: [week([1, 2]), week(), { position: true }] };
  const { text } = await siteOf(league, {});
  expect(await text('week-02')).toContain('No matches.');
  expect(await text('week-03')).toContain('The standings will decide who meets whom.');
  expect(await text('team-als')).toMatch(/^3 \| Position round/m);
  expect(await sheetText('schedule', league)).toContain('1 1 v 2 2 No matches 3 Position round');
});

test("in a singles league, a bowler's page and their matches lead to each other", async () => {
  const { markup, text } = await siteOf(...caseWith('singles'));
  expect(markup('bowler-ada')).toMatch(/href="team-ada[^>]*>Matches</);
  expect(markup('team-ada')).toMatch(/href="bowler-ada[^>]*>Games and averages</);
  expect(await text('bowler-ada')).not.toMatch(/Team|Substitute/);
});

test("a match's link offers only the substitutes who are in the league that week", async () => {
  const substitutes = [{ name: 'Gone', left: 1 }, { name: 'Here' }, { name: 'Soon', joined: 3 }];
  const { markup } = await siteOf({ ...DUEL, substitutes }, night(1, 200, 100));
  const [link] = /scorecard\.html#[^"]*/.exec(markup('week-02'));
  expect(link.split('others')[0].match(/Gone|Here|Soon/g)).toEqual(['Here']);
});

test('a page has the key to a marked score if it shows one, and only then', async () => {
  const { pages } = await siteOf(
    { ...DUEL, legalLineup: 0 },
    { ...night(1, 200, 100), ...night(2, 200, 'A') },
  );
  const having = (text) =>
    [...pages].flatMap(([file, markup]) => (markup.includes(text) ? file.replace(/-[\da-f]{8}/, '') : []));
  expect(having('>a140<')).toEqual(['index.html', 'week-02.html', 'team-bos.html', 'bowler-bo.html']);
  expect(having('marks an absent bowler')).toEqual(having('>a140<'));
});
