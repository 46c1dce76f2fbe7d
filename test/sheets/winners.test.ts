// Who has won a segment, a division or the season.
import { DUEL, night, TWO_WEEKS } from '../support/duel.js';
import { leagueOf, teamOfOne, week } from '../support/league.js';
import { siteOf } from '../support/site.js';

const LEAGUE = leagueOf(
  ['Al', 'Bo', 'Cy', 'Di'].map((name, at) => teamOfOne(name, 171, { division: at < 2 ? 'East' : 'West' })),
  [week([1, 2], [3, 4]), week([1, 2], [3, 4])],
  {
    games: 1,
    legalLineup: 0,
    segments: [
      { name: 'First half', from: 1 },
      { name: 'Second half', from: 2 },
    ],
  },
);

// Al wins both weeks. Cy wins the first, and Di the second.
const FILES = {
  'weeks/week-01.csv': 'Player,Game 1\nAl,200\nBo,100\nCy,150\nDi,140\n',
  'weeks/week-02.csv': 'Player,Game 1\nAl,200\nBo,A\nCy,150\nDi,160\n',
};

test('the awards name the winner of each segment and division', async () => {
  const awards = await (await siteOf(LEAGUE, FILES)).text('awards');
  expect(awards.match(/^(?:Champion|Season|Top of|\w+ half|There is no).*/gm)).toEqual([
    'First half, East; Second half, East | Als',
    'First half, West | Cys',
    'Second half, West | Dis',
    "Top of the season's standings, East | Als",
    "Top of the season's standings, West | A tie for first between Cys and Dis",
    'There is no champion yet. A roll-off or a playoff can decide that.',
  ]);
});

test('the awards name the champion of a roll-off, and nobody in mid-season', async () => {
  const league = { ...LEAGUE, weeks: [...LEAGUE.weeks, { rollOff: 'season', ...week([1, 4]) }] };
  const files = { ...FILES, 'weeks/week-03.csv': 'Player,Game 1\nAl,150\nDi,160\n' };
  expect(await (await siteOf(league, files)).text('awards')).toContain('Champion; Second half, West | Dis');
  expect(await (await siteOf(league, {})).text('awards')).not.toContain('Winners');
});

test('the winners say which first place a roll-off decided', async () => {
  const league = { ...DUEL, weeks: [week([1, 2]), week([1, 2]), { ...week([1, 2]), rollOff: 'season' }] };
  const { text } = await siteOf(league, { ...TWO_WEEKS, ...night(3, 150, 160) });
  expect(await text('awards')).toContain('Champion (by a roll-off) | Bos');
});
