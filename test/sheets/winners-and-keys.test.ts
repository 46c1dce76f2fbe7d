import { week } from '../support/league.js';
import { siteOf } from '../support/site.js';

const LEAGUE = {
  name: 'Halves',
  lineup: 1,
  games: 1,
  legalLineup: 0,
  results: 'weeks',
  segments: [
    { name: 'First half', from: 1 },
    { name: 'Second half', from: 2 },
  ],
  teams: ['Al', 'Bo', 'Cy', 'Di'].map((name, at) => ({
    name: `${name}s`,
    division: at < 2 ? 'East' : 'West',
    bowlers: [{ name, average: 171 }],
  })),
  weeks: [week([1, 2], [3, 4]), week([1, 2], [3, 4])],
};

// Al wins both weeks. Cy wins the first, and Di the second.
const FILES = {
  'weeks/week-01.csv': 'Player,Game 1\nAl,200\nBo,100\nCy,150\nDi,140\n',
  'weeks/week-02.csv': 'Player,Game 1\nAl,200\nBo,A\nCy,150\nDi,160\n',
};

test('the awards name the winner of each segment and division', async () => {
  const awards = await (await siteOf(LEAGUE, FILES)).text('awards');
  expect(awards.match(/^(?:Champion|Season|\w+ half|No one).*/gm)).toEqual([
    'Season, East | Als',
    'Season, West | A tie: Cys, Dis',
    'First half, East | Als',
    'First half, West | Cys',
    'Second half, East | Als',
    'Second half, West | Dis',
    'No one team is champion unless a roll-off decides it.',
  ]);
});

test('the awards name the champion of a roll-off, and nobody in mid-season', async () => {
  const league = { ...LEAGUE, weeks: [...LEAGUE.weeks, { rollOff: 'season', ...week([1, 4]) }] };
  const files = { ...FILES, 'weeks/week-03.csv': 'Player,Game 1\nAl,150\nDi,160\n' };
  expect(await (await siteOf(league, files)).text('awards')).toContain('Champion | Dis');
  expect(await (await siteOf(league, {})).text('awards')).not.toContain('Winners');
});

test('a page has the key to a marked score if it shows one, and only then', async () => {
  const { pages } = await siteOf(LEAGUE, FILES);
  const having = (text) =>
    [...pages].flatMap(([file, markup]) => (markup.includes(text) ? file.replace(/-[\da-f]{8}/, '') : []));
  expect(having('>a161<')).toEqual(['index.html', 'week-02.html', 'team-bos.html', 'bowler-bo.html']);
  expect(having('marks an absent bowler')).toEqual(having('>a161<'));
});
