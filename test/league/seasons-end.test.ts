// Playoffs, the final order, and the papers of a season's end.
import { honourScoresIn } from '../../src/league/tables/honour-scores.js';
import { seasonAfter } from '../../src/league/season.js';
import { partsOfName } from '../../src/league/surnames.js';
import {
  bowler,
  caseWith,
  leagueOf,
  load,
  report,
  sheetText,
  standings,
  team,
  teamOfOne,
  totals,
  week,
} from '../support/league.js';

describe('in the playoffs', () => {
  const playoffs = (from?, to?) => caseWith('playoffs', from, to);

  test('the points stay as they were, and the final order is there only at the end', async () => {
    const [early, late] = await Promise.all([2, 3].map((number) => standings(...playoffs(), number)));
    expect(late.standings.map(({ team, won }) => `${team} ${won}`)).toEqual([
      'Reds 2',
      'Owls 2',
      'Blues 0',
      'Cats 0',
    ]);
    expect([early.finalOrder, late.finalOrder]).toEqual([null, ['Cats', 'Owls', 'Reds', 'Blues']]);
  });

  test('the teams that no match places follow by the season', async () => {
    const { finalOrder } = await standings(...playoffs('[Reds, Blues], decides: 3', '[Blues, Reds]'));
    expect(finalOrder).toEqual(['Cats', 'Owls', 'Reds', 'Blues']);
    expect((await standings(...playoffs('[Cats, Owls], decides: 1', '[Cats, Owls]'))).finalOrder).toEqual([
      'Owls',
      'Cats',
      'Reds',
      'Blues',
    ]);
  });

  test.each([
    ['180,180,100', '170,170,200', ['Als', 'Bos']],
    // Each has 2 of the 4 points.
    ['180,180,100', '170,170,200', ['Bos', 'Als'], { game: 1, series: 1 }],
  ])(
    '%s against %s goes by points and then by pins: %j',
    async (al, bo, order, points = { game: 1, series: 0 }) => {
      const league = leagueOf(
        [teamOfOne('Al'), teamOfOne('Bo')],
        [week([1, 2]), { playoff: 'Final', matches: [{ teams: [1, 2], decides: 1 }] }],
        { points },
      );
      const files = {
        'weeks/week-01.csv': totals('Al,150,151,152', 'Bo,160,161,162'),
        'weeks/week-02.csv': totals(`Al,${al}`, `Bo,${bo}`),
      };
      expect((await standings(league, files)).finalOrder).toEqual(order);
    },
  );

  test.each([
    ['decides: 3', 'decides: 2', 'place'],
    ['decides: 3', 'decides: 4', 'place'],
    [
      '{ teams: [Reds, Blues] }, { teams: [Owls',
      '{ teams: [Reds, Blues], decides: 1 }, { teams: [Owls',
      'playoff',
    ],
    ['playoff: Finals', 'playoff: Finals\n    rollOff: Season', 'playoff'],
  ])('"%s" as "%s" is refused', async (from, to, word) => {
    expect(await standings(...playoffs(from, to))).toMatchObject([
      { message: expect.stringContaining(word) },
    ]);
  });

  test('no sheet names a champion until there is one', async () => {
    for (const sheet of ['standings', 'final', 'recap'])
      expect(await sheetText(sheet, ...playoffs(), { week: 2 })).not.toMatch(
        /Champion:|first place to|final order/i,
      );
  });

  test.each(['standings', 'final'])(
    'the %s give the final order, and say why it is not that of the points',
    async (sheet) => {
      const text = await sheetText(sheet, ...playoffs());
      expect(text).toMatch(
        /Champion: Cats .* 1 Cats Beat Owls, week 3 0 2 2 Owls Lost to Cats, week 3 2 0 3 Reds Beat Blues/,
      );
      expect(text).toContain(
        "This order differs from that of the season's points, since the playoffs decide their places.",
      );
    },
  );

  test("the games count for averages but win no award, and a bowler's record marks them", async () => {
    expect(await sheetText('final', ...playoffs())).not.toContain('250');
    expect(await sheetText('bowler', ...playoffs(), { name: 'Ada' })).toMatch(/For places.* 250 .*Finals/);
    const { bowlers } = (await report('association', ...playoffs())).data;
    expect(bowlers[0]).toMatchObject({ name: 'Ada', games: 3 });
  });
});

describe('the papers', () => {
  const ROSTER =
    'Team,First name,Last name,ID\nReds,Ann,Van Dyke,11-22\nReds,Mary Jo,Abel,\nBlues,Bo,de la Cruz,33-44\nBlues,Cy,Young,\n';
  const league = leagueOf(undefined, [week([1, 2])], { lineup: 2, roster: 'roster.csv' });
  const files = {
    'roster.csv': ROSTER,
    'weeks/week-01.csv': totals(
      'Ann Van Dyke,150,151,151',
      'Mary Jo Abel,100,110,120',
      'Bo de la Cruz,200,200,202',
      'Cy Young,90,91,92',
    ),
  };

  test("list the association's averages by the surnames that the roster states", async () => {
    expect(await sheetText('association', league, files)).toMatch(
      /Final averages.* Abel Mary Jo 3 330 110 de la Cruz Bo 33-44 3 602 200 Van Dyke Ann 11-22 3 452 150 Young Cy 3 273 91 /,
    );
  });

  test('say so while the averages are not final', async () => {
    const longer = { ...league, weeks: [week([1, 2]), week([2, 1])] };
    expect(await sheetText('association', longer, files)).toContain('these averages are not final');
  });

  test("have every bowler's record, a page each", async () => {
    const { sections, data } = await report('records', league, files);
    expect([sections.filter(({ newPage }) => newPage).length, data.bowlers.length]).toEqual([4, 4]);
    expect(await sheetText('records', league, files)).toMatch(
      /Mary Jo Abel.* 100 110 120 .*Cy Young.* 90 91 92 /,
    );
  });
});

test.each([
  [{ name: 'Ann Lee' }, 'Lee', 'Ann'],
  [{ name: 'Van Dyke, Ann' }, 'Van Dyke', 'Ann'],
  [{ name: 'Al Roe Jr.' }, 'Roe', 'Al Jr.'],
  [{ name: 'Nguyen Van An', surname: 'Nguyen' }, 'Nguyen', 'Van An'],
  [{ name: 'Cy' }, 'Cy', ''],
])('%j has the surname %s', (who, surname, given) => {
  expect(partsOfName(who)).toEqual({ surname, given });
});

test.each([
  ['300,250,250', ['Al bowled 300 in game 1 and a series of 800 in week 1. Report it to your association.']],
  ['299,250,250', []],
  ['150,300,A', [expect.stringContaining('300 in game 2 in week 1')]],
])('the night %s has the honour scores %j', async (games, expected) => {
  const league = leagueOf([team('Als', [bowler('Al', 230)]), teamOfOne('Bo')], [week([1, 2])]);
  const { history } = await load(league, { 'weeks/week-01.csv': totals(`Al,${games}`, 'Bo,150,151,152') });
  expect(honourScoresIn(seasonAfter(history), 1)).toEqual(expected);
});
