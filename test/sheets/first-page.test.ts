// What is pinned up: the first page of the standings, and the key to a page's marks.
import { readResults, render } from '../../src/index.js';
import { pdfPages } from '../support/files.js';
import { Folder } from '../support/folder.js';
import { bowler, leagueOf, team, totals, week } from '../support/league.js';
import { printedText } from '../support/printed.js';

async function standingsOf(teamCount, size, paper) {
  const teams = Array.from({ length: teamCount }, (_, own) =>
    team(
      `Team ${own + 1}`,
      Array.from({ length: size }, (_, at) => bowler(`Bowler ${own + 1}${'ABCDE'[at]}`, 170)),
    ),
  );
  const pairs = teams.flatMap((_, at) => (at % 2 ? [[at, at + 1]] : []));
  const league = leagueOf(teams, [week(...pairs), week(...pairs)], { handicap: { basis: 220, percent: 90 } });
  const rows = teams
    .flatMap(({ bowlers }) => bowlers)
    .map(({ name }, at) => `${name},${150 + at},${210 - at},171`);
  const folder = new Folder({ 'league.yaml': JSON.stringify(league), 'weeks/week-01.csv': totals(...rows) });
  return pdfPages(await (await folder.publish({ paper })).site('standings.pdf'));
}

test.each([
  [4, 'letter'],
  [5, 'letter'],
  [5, 'a4'],
])(
  'eight teams of %i have the standings, next week and every average on page 1 of %s',
  async (size, paper) => {
    const [first, ...others] = await standingsOf(8, size, paper);
    expect(first).toMatch(new RegExp(`Standings[^]*Next: Week 2[^]*Bowler 8${'ABCDE'[size - 1]}`));
    expect(others).toEqual([expect.stringMatching(/Matches of week 1[^]*High games/)]);
  },
);

test('a league whose averages cannot fit there has its matches and highs on page 1', async () => {
  expect((await standingsOf(12, 5, 'letter'))[0]).toMatch(/Matches of week 1[^]*Next: Week 2[^]*High games/);
});

const HIGH = 'a game of 200 or more, or 600 or more in 3 games';
const PERFECT = 'a perfect game';

describe.each(['pdf', 'html'])('the key in %s', (format) => {
  test.each([
    ['Player,Score\nAl,199', []],
    ['Player,Score\nAl,200', [HIGH]],
    ['Al\tX X X X X X X X X XXX', [PERFECT]],
    ['Al\tX X X X X X X X X XX9\nBo\tX X X X X X X X X XXX', [HIGH, PERFECT]],
  ])('of %j explains just the marks that are there', async (text, meanings) => {
    const sheet = await printedText(await render(await readResults(text), format), format);
    expect([HIGH, PERFECT].filter((meaning) => sheet.includes(meaning))).toEqual(meanings);
  });
});

test('a page of a PDF that has no mark has no key', async () => {
  expect((await standingsOf(8, 4, 'letter')).map((page) => page.includes(HIGH))).toEqual([true, false]);
});
