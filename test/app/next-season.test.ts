// What a season hands on to the next.
import { stringify } from 'yaml';
import { viewStart } from '../../src/app/editor/jobs.js';
import { afterSeason } from '../../src/app/editor/start-form.js';
import { init } from '../../src/app/init.js';
import { Desk, deskOfFour, formWith, leagueFrom } from '../support/desk.js';
import { Folder } from '../support/folder.js';
import { bowler, leagueOf, team, week } from '../support/league.js';

/** Each has bowled 170 in every game. */
const after = (name, games, average?) => bowler(name, average, { games, pins: 170 * games });

function lastSeason(keys?) {
  const teams = [
    team('Reds', [after('Ann', 51, 135), after('Al', 21, 135)]),
    team('Blues', [after('Bob', 20, 135), after('Bea', 1)]),
  ];
  const league = leagueOf(teams, [{ matches: [{ teams: [1, 2], points: [2, 2], note: 'Agreed' }] }], {
    awards: { minGames: 56 },
    ...keys,
  });
  return new Folder({ 'league.yaml': stringify(league) });
}

const averagesIn = ({ bowlers }) => bowlers.map(({ enteringAverage }) => enteringAverage);
const nextForm = (folder, answers = {}) => formWith(answers, afterSeason(folder.work));

test.each([
  [{}, {}, [170, 170, 135, undefined]],
  [{ carryOverGames: 22 }, {}, [170, 135, 135, undefined]],
  [{}, { carryOverGames: '1' }, [170, 170, 170, 170]],
])(
  'with %j and the answers %j, the entering averages are %j, whatever an award needs',
  async (keys, answers, averages) => {
    expect(averagesIn(await leagueFrom(await nextForm(lastSeason(keys), answers)))).toEqual(averages);
  },
);

test('the command and the desk list whoever does not carry over', async () => {
  const lines = [
    'Bob has 20 games, and keeps the entering average of 135.',
    'Bea has 1 game, and starts with no average.',
  ];
  const { notices } = await init({ folder: 'next', from: 'league.yaml' }, lastSeason().files);
  expect(notices.slice(1).map((line) => line.trim())).toEqual([
    'A final average of fewer than 21 games does not carry over:',
    ...lines,
  ]);
  expect((await viewStart((await nextForm(lastSeason())).work)).notCarried).toEqual(lines);
});

test.each([
  [{ name: 'Mixed 2026-27' }, 'Mixed 2027-28'],
  [{ name: '2026/2027 Mixed' }, '2027/2028 Mixed'],
  [{ name: 'Mixed 26-27' }, 'Mixed 27-28'],
  [{ name: 'Mixed', start: '2026-09-10' }, 'Mixed 2027'],
  [{ name: 'Over 50' }, 'Over 50, season 2'],
  [{ name: 'Mixed, season 2' }, 'Mixed, season 3'],
])('after %j comes %s', async (keys, name) => {
  expect((await leagueFrom(await nextForm(lastSeason(keys)))).name).toBe(name);
});

test("last season's own name is refused", async () => {
  const form = await nextForm(lastSeason(), { name: 'test ' });
  expect(await form.refusalOf({ kind: 'startLeague' })).toContain('a name of its own');
});

describe('its schedule', () => {
  function shaped() {
    const onLanes = { matches: [{ lanes: '9-10', teams: [1, 2] }] };
    const weeks = [
      onLanes,
      onLanes,
      { position: true },
      onLanes,
      onLanes,
      { position: true },
      { playoff: 'Final', ...week([1, 2]) },
    ];
    const segments = [
      { name: 'Autumn', from: 1 },
      { name: 'Winter', from: 3 },
      { name: 'Spring', from: 6 },
    ];
    return lastSeason({ weeks, segments });
  }

  test("is last season's without its playoffs, and the form shows that", async () => {
    const form = await nextForm(shaped());
    expect((await viewStart(form.work)).usual).toMatchObject({
      weeks: '6',
      firstLane: '9',
      position: '3, 6',
      segments: '3',
      restarts: '3, 6',
    });
    const { weeks, segments } = await leagueFrom(form);
    expect([
      weeks.map(({ position }) => Number(position)).join(''),
      weeks[0].matches[0].lanes,
      segments[2],
    ]).toMatchObject(['001001', '9-10', { name: 'Spring', from: 6 }]);
  });

  test('loses its segments and position rounds if their boxes are emptied', async () => {
    const { weeks, segments } = await leagueFrom(await nextForm(shaped(), { segments: '', position: '' }));
    expect([weeks.some(({ position }) => position), segments]).toEqual([false, []]);
  });
});

test.each([
  ['a roster', async () => await formWith({ roster: 'Team,First,Last\nReds,Ann,Van Dyke\nBlues,Bo,Lind' })],
  [
    'the league file',
    () =>
      nextForm(
        lastSeason({
          teams: [team('Reds', [{ name: 'Ann Van Dyke', surname: 'Van Dyke' }]), team('Blues', ['Bo Lind'])],
          lineup: 1,
        }),
      ),
  ],
])('a surname that %s states is handed on', async (_, formOf) => {
  const desk = await formOf();
  await leagueFrom(desk);
  const { bowlers } = await leagueFrom(await formWith({}, afterSeason(desk.work)));
  expect(bowlers[0]).toMatchObject({ name: 'Ann Van Dyke', surname: 'Van Dyke' });
});

test("a form that has been begun takes last season's league, and Undo gives it back", async () => {
  const form = await formWith({ weeks: '6', carryOverGames: '4' });
  await form.run({ kind: 'lastSeason', work: deskOfFour({ bowled: 4 }).work });
  const { league } = await viewStart(form.work);
  expect([averagesIn(league), league.weeks.length]).toEqual([[151, 161, 171, 181], 6]);
  form.walk('Undo');
  expect(form.work.settings.file).toBeUndefined();
});

test.each([
  ['Anne Van Dyke', 'Van Dyke'],
  ['Ann Lee', undefined],
])('a bowler who is renamed to %s has the stated surname %s', async (name, surname) => {
  const teams = [team('Reds', [{ name: 'Ann Van Dyke', surname: 'Van Dyke' }]), team('Blues', ['Bo Lind'])];
  const desk = new Desk(lastSeason({ teams, lineup: 1 }).work);
  await desk.run({ kind: 'renameBowler', bowler: 'Ann Van Dyke', name });
  expect((await desk.view()).league.bowlers[0].surname).toBe(surname);
});
