// A match that is put off, on each page and sheet. Handicaps are the pins under 200.
import { leagueOf, sheetText, teamOfOne } from '../support/league.js';
import { siteOf } from '../support/site.js';
import { printed } from '../support/sheets.js';
import { scratch } from '../../integration-test/command.js';

const RULES = {
  games: 1,
  enteringAverageGames: 1,
  handicap: { basis: 200, percent: 100 },
  start: '2026-09-03',
};
const onTwoPairs = (first, second) => ({
  matches: [
    { lanes: '1-2', ...first },
    { lanes: '3-4', ...second },
  ],
});
const leagueWith = (first, third = {}) =>
  leagueOf(
    ['Al', 'Bo', 'Cy', 'Di'].map((name) => teamOfOne(name, 100)),
    [
      onTwoPairs({ teams: ['Als', 'Bos'], ...first }, { teams: ['Cys', 'Dis'] }),
      onTwoPairs({ teams: ['Als', 'Cys'] }, { teams: ['Bos', 'Dis'] }),
      onTwoPairs({ teams: ['Bos', 'Cys'] }, { teams: ['Als', 'Dis'], ...third }),
    ],
    RULES,
  );

const FILES = {
  'weeks/week-01.csv': 'Player,Game 1\nCy,110\nDi,120\n',
  'weeks/week-02.csv': 'Player,Game 1\nAl,150\nBo,130\nCy,115\nDi,125\n',
};
const POSTPONED = { postponed: true };

test('a match that is postponed, even ahead of time, is marked wherever it is listed', async () => {
  const { text } = await siteOf(leagueWith(POSTPONED, POSTPONED), FILES);
  expect((await text('team-als')).match(/\w+ \(postponed\)/g)).toEqual([
    'Bos (postponed)',
    'Dis (postponed)',
  ]);
  expect(await text('week-03')).toMatch(/Bos v Cys\n[^]*Als v Dis \(postponed\)/);
  expect(await text('index')).toContain('Postponed | Als | Dis');
  expect(await sheetText('schedule', leagueWith(POSTPONED, POSTPONED), FILES)).toMatch(
    /1 v 2\* 3 v 4 .* 2 v 3 1 v 4\*/,
  );
});

test('the general note stands on one page of the site', async () => {
  const { pages } = await siteOf(leagueWith(POSTPONED), FILES);
  expect([...pages].flatMap(([file, markup]) => (markup.includes('(week 1)') ? file : []))).toEqual([
    'index.html',
  ]);
});

test("a make-up's lane sheet has the handicaps that will count on the day", async () => {
  const cwd = scratch({ ...FILES, 'league.yaml': JSON.stringify(leagueWith(POSTPONED)) });
  const sheet = await printed(`league recap ${cwd}/league.yaml --week 1 -f html`);
  expect(sheet).toMatch(
    /^Al \| 150 \| 50 \| 140 ?$[^]*^Bo \| 130 \| 70 \| 120 ?$[^]*^Cy \| 100 \| 100 \| 110/m,
  );
  expect(await (await siteOf(leagueWith(POSTPONED), FILES)).text('week-01')).toMatch(
    /^Al \| 150 \| 50 \| 140 ?$/m,
  );
});

test("a bowler's page has the day of a make-up, and the averages in the order bowled", async () => {
  const league = leagueWith({ bowled: '2026-09-13', results: 'make-up.csv' });
  const { text } = await siteOf(league, { ...FILES, 'make-up.csv': 'Player,Game 1\nAl,190\nBo,100\n' });
  expect((await text('bowler-al')).match(/^\d \| 2026.*/gm)).toEqual([
    '2 | 2026-09-10 | Als | 150 | 150 | 100 | 100 | 150',
    '1 | 2026-09-13 | Als | 190 | 190 | 150 | 50 | 170',
  ]);
});

test('a make-up says on its recap when it was bowled', async () => {
  const league = leagueWith({ bowled: '2026-09-13', results: 'make-up.csv' });
  const files = { ...FILES, 'make-up.csv': 'Player,Game 1\nAl,190\nBo,100\n' };
  expect(await sheetText('recap', league, files, { week: 1 })).toContain('Bowled on 2026-09-13.');
});

test('a postponed match has no link to the scorecard', async () => {
  const { markup } = await siteOf(leagueWith({}, POSTPONED), {
    ...FILES,
    'weeks/week-01.csv': FILES['weeks/week-02.csv'],
  });
  const links = [...markup('week-03').matchAll(/href="scorecard\.html#[^>]*>([^<]*)/g)];
  expect(links.map(([, text]) => text)).toEqual(['Keep score: Bos v Cys']);
});

test('the averages are not called final while a match is outstanding', async () => {
  const files = { ...FILES, 'weeks/week-03.csv': FILES['weeks/week-02.csv'] };
  const sheet = await sheetText('averages', leagueWith(POSTPONED), files);
  expect(sheet).toMatch(/Averages: Week 3.*Awards so far.*still outstanding: Als v Bos/);
});
