import { Folder } from '../support/folder.js';
import { caseWith, leagueOf, report, sheetText, standings, team, week } from '../support/league.js';

const ROLL_OFF = 'weeks/week-03.csv';
const orderOf = (table) => table.map(({ place, team }) => `${place} ${team}`);

test('the sheet names the champion, and a roll-off makes no high', async () => {
  expect(await sheetText('standings', ...caseWith('roll-off'))).toContain(
    'Champion (by a roll-off): Reds. Also first in: First half. Second half: first place to Blues.',
  );
  expect(await standings(...caseWith('roll-off'))).toMatchObject({
    tiedForFirst: [],
    bowlers: [{ highGame: 180 }, { highGame: 210 }],
  });
});

test('one that ends level decides nothing', async () => {
  const [league, files] = caseWith('roll-off');
  expect(await standings(league, { ...files, [ROLL_OFF]: 'Player,Game 1\nAda,190\nCy,190' })).toMatchObject({
    champion: null,
    tiedForFirst: ['Blues', 'Reds'],
  });
});

test('one for a segment decides only that, and a team that has won every segment is the champion', async () => {
  const data = await standings(...caseWith('roll-off', 'rollOff: season', 'rollOff: second half'));
  expect(orderOf(data.segments[1].standings)).toEqual(['1 Reds', '2 Blues']);
  expect(orderOf(data.standings)).toEqual(['1 Blues', '2 Reds']);
  expect(data.champion).toBe('Reds');
});

test('with two winners of halves and no roll-off, there is no champion', async () => {
  const [league, files] = caseWith('roll-off', 'rollOff: season, matches: [{ teams: [Reds, Blues] }]');
  delete files[ROLL_OFF];
  expect((await standings(league, files)).champion).toBe(null);
});

test('one for a segment that does not exist is an error at its line', async () => {
  expect(await standings(...caseWith('roll-off', 'rollOff: season', 'rollOff: Third half'))).toMatchObject([
    { line: 13, hint: 'Write one of: First half, Second half, Season.' },
  ]);
});

test("one on another day leaves the league's night as it is", async () => {
  const league = caseWith('snow-week', '] }] }\n  - { ', '] }] }\n  - { rollOff: season, date: 2026-12-12, ');
  expect((await report('schedule', ...league)).data.weeks.map(({ date }) => date)).toEqual([
    '2026-12-10',
    '2026-12-12',
    '2026-12-31',
  ]);
});

describe('with four teams, all level', () => {
  const after = (divisions, ...rollOff) =>
    standings(
      leagueOf(
        [...'ABCD'].map((name, at) => team(name, [`${name}l`], { division: divisions[at] })),
        [
          { results: 'night', ...week(['A', 'C'], ['B', 'D']) },
          { results: 'rollOff', rollOff: 'season', ...week(...rollOff.map((teams) => [...teams])) },
        ],
        { games: 1 },
      ),
      {
        night: 'Player,G1\nAl,150\nBl,150\nCl,150\nDl,150',
        rollOff: 'Player,G1\nAl,140\nBl,160\nCl,190\nDl,200',
      },
    );

  test('the most pins win', async () => {
    expect((await after('', 'AB', 'CD')).champion).toBe('D');
  });

  test('each division has its own', async () => {
    const data = await after('EEWW', 'AB', 'CD');
    expect(data.standings.map(({ divisionPlace }) => divisionPlace)).toEqual([2, 1, 2, 1]);
    expect(data.champion).toBe(null);
  });
});

describe('publish asks for a roll-off between the winners of the halves', () => {
  const saidWith = async (lastWeek) => {
    const [league, files] = caseWith(
      'roll-off',
      '{ rollOff: season, matches: [{ teams: [Reds, Blues] }] }',
      lastWeek,
    );
    delete files[ROLL_OFF];
    return (await new Folder({ ...files, 'league.yaml': league }).publish()).said;
  };

  test('once all is bowled', async () => expect(await saidWith('{}')).toContain('There is no champion yet'));

  test.each([
    ['it is listed', '{ rollOff: season, matches: [{ teams: [Reds, Blues] }] }'],
    ['a match is put off', '{ matches: [{ teams: [Reds, Blues], postponed: true }] }'],
  ])('but not while %s', async (_, lastWeek) =>
    expect(await saidWith(lastWeek)).not.toContain('no champion'),
  );
});
