import { bowler, leagueOf, team, week } from '../support/league.js';
import { Scorecard } from '../support/scorecard.js';

const at150 = (name) => bowler(name, 150);
const matchOf = (owls = ['Al'], keys = {}) =>
  Scorecard.ofLeague(
    leagueOf([team('Owls', owls.map(at150)), team('Foxes', [at150('Bo')])], [{ ...week([1, 2]), ...keys }], {
      lineup: 1,
      substitutes: [at150('Sue')],
    }),
  );

/** Everybody bowls strikes to the end of the game. */
const finished = (page) => (page.up() ? finished(page.bowl([10])) : page);

/** Each bowler's Total cells in the download. */
function totalsIn(page) {
  const rows = page
    .download()
    .match(/^(?:Owls|Foxes).*/gm)
    .map((row) => row.split('\t'));
  return rows.reduce((all, cells) => ({ ...all, [cells[1]]: [...(all[cells[1]] ?? []), cells.at(-2)] }), {});
}

test('an absence is that of whoever last had the place', async () => {
  const second = finished((await matchOf()).leave('Al'))
    .nextGame()
    .substitute('Al', 'Sue');
  const third = finished(second).leave('Sue').nextGame();
  expect(totalsIn(third)).toMatchObject({ Al: ['A', '', ''], Sue: ['', '300', 'A'] });
});

test('a bowler who was replaced can take the place back', async () => {
  const second = finished(await matchOf())
    .nextGame()
    .substitute('Al', 'Sue');
  const third = finished(second).nextGame().substitute('Sue', 'Al');
  expect(totalsIn(finished(third))).toMatchObject({ Al: ['300', '', '300'], Sue: ['', '300', ''] });
});

test('a game that is left counts its pins, and a tenth of the absent score for each frame not begun', async () => {
  const hurt = (await matchOf()).bowl([10, 10, 7], 'Al').leave('Al');
  // 27, 17 and 7, and seven tenths of 140.
  expect(totalsIn(hurt).Al).toEqual(['i149']);
  const { page } = await Scorecard.open(hurt.download().replace('i149', 'i160'));
  expect(totalsIn(page).Al).toEqual(['i160']);
});

test('a roster with more bowlers than places starts with the others on the bench, and first the absent', async () => {
  const page = await matchOf(['Al', 'Cy']);
  expect(page.bench('Owls')).toEqual(['Cy']);
  expect(totalsIn(finished(page))).toEqual({ Al: ['300'], Bo: ['300'] });
  expect(page.substitute('Al', 'Cy').bench('Owls')).toEqual(['Al']);
  expect((await matchOf(['Al', 'Cy'], { absent: ['Al'] })).bench('Owls')).toEqual(['Al']);
});

test('a team that has finished is said to have, while the other is two frames behind or more', async () => {
  const page = (await matchOf()).bowl(Array(12).fill(10), 'Al');
  expect(page.bowl(Array(16).fill(0), 'Bo').lead()).toBe('Game 1: Owls 300, finished; Foxes 0, in frame 9.');
  expect(page.bowl(Array(18).fill(0), 'Bo').lead()).toBe('Game 1: Owls ahead by 300.');
});

test('one whom the week lists as absent is absent from the start', async () => {
  expect(totalsIn(await matchOf(['Al'], { absent: ['Al'] })).Al).toEqual(['A']);
});

test.each([
  [0, /Owls/],
  [1, /Foxes/],
])(
  'with %i of its own bowlers needed, a substitute alone leads to the points of %s',
  async (legalRegulars, leader) => {
    const page = (await matchOf(['Al'], { rules: { legalRegulars } })).substitute('Al', 'Sue');
    const bowledOut = (now) => (now.up() ? bowledOut(now.bowl(now.up() === 'Sue' ? [10] : [9, 0])) : now);
    expect(bowledOut(page).lead()).toMatch(leader);
  },
);
