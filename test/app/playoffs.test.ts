// Playoffs at the desk: one dialog adds them, and each round is drawn when the one before is finished.
import { digestOfFiles } from '../../src/app/editor/work.js';
import { askedIn, Desk, deskOfFour, formWith } from '../support/desk.js';
import { contentsOf, Folder } from '../support/folder.js';

const add = (more?) => ({
  kind: 'addPlayoffs',
  hasSemiFinals: false,
  from: 'standings',
  othersBowl: false,
  ...more,
});

/** The Dis win every match, and then come the Cys, the Bos and the Als. */
const afterFourWeeks = (keys?) => deskOfFour({ bowled: 4, ...keys });

async function matchesIn(desk, week) {
  const { matches } = (await desk.view()).league.weeks[week - 1];
  return matches.map(({ teams, decides, semiFinal }) =>
    `${teams.map(({ name }) => name).join(' v ')} ${decides ?? (semiFinal ? 'semi' : '')}`.trim(),
  );
}

const bowl = (desk, week, scores) =>
  desk.run(
    ...Object.entries(scores).map(([team, pins]) => ({
      kind: 'score',
      week,
      team,
      place: 0,
      game: 0,
      text: String(pins),
    })),
    { kind: 'publish', week },
  );

const orderAt = async (desk) => (await desk.folder.json('standings')).finalOrder;

// By points the Dis have 8, the Bos and the Cys 4 each, and the Als none. The Cys have more pins than the Bos.
test('semi-finals are first against fourth, and their winners meet in the final', async () => {
  const desk = afterFourWeeks();
  await desk.run(add({ hasSemiFinals: true }));
  expect([await matchesIn(desk, 5), await matchesIn(desk, 6)]).toEqual([
    ['Dis v Als semi', 'Cys v Bos semi'],
    [],
  ]);
  await bowl(desk, 5, { Dis: 150, Als: 160, Cys: 170, Bos: 140 });
  expect(await matchesIn(desk, 6)).toEqual(['Als v Cys 1', 'Dis v Bos 3']);
  expect([await orderAt(desk), (await desk.view()).champion]).toEqual([null, undefined]);
  const { siteNames } = await bowl(desk, 6, { Als: 151, Cys: 150, Dis: 140, Bos: 250 });
  expect(await orderAt(desk)).toEqual(['Als', 'Cys', 'Bos', 'Dis']);
  expect(await desk.view()).toMatchObject({ champion: 'Als', isOver: true, problems: [], rollOffs: [] });
  expect(siteNames).toEqual(expect.arrayContaining(['final.pdf', 'records.pdf']));
  expect((await desk.view()).league.weeks.slice(4).map(({ date }) => date)).toEqual([
    '2026-10-08',
    '2026-10-15',
  ]);
});

test('a final that is added early is drawn once the last week is finished, and the others bowl for nothing', async () => {
  const desk = deskOfFour({ bowled: 3 });
  await desk.run(add({ othersBowl: true }));
  expect(await matchesIn(desk, 5)).toEqual([]);
  await bowl(desk, 4, { Als: 150, Bos: 191, Cys: 160, Dis: 170 });
  expect(await matchesIn(desk, 5)).toEqual(['Dis v Bos 1', 'Cys v Als']);
  await bowl(desk, 5, { Dis: 150, Bos: 160, Cys: 140, Als: 290 });
  expect(await orderAt(desk)).toEqual(['Bos', 'Dis', 'Cys', 'Als']);
});

test('the winners of the segments go through before a team with more points', async () => {
  const desk = deskOfFour({
    bowled: 3,
    segments: [
      { name: 'Early', from: 1 },
      { name: 'Late', from: 4 },
    ],
  });
  await desk.run(add({ from: 'winners' }), {
    kind: 'ruling',
    week: 4,
    team: 'Bos',
    points: [1, 1],
    note: 'Agreed',
  });
  await bowl(desk, 4, { Als: 200, Dis: 150 });
  expect(await matchesIn(desk, 5)).toEqual(['Dis v Als 1']);
});

test('the winner of a half that was scored elsewhere is not guessed', async () => {
  const desk = await formWith({
    roster: 'Als: Al\nBos: Bo\nCys: Cy\nDis: Di',
    games: '1',
    weeks: '4',
    firstWeek: '4',
    segments: '2',
  });
  await desk.run({ kind: 'startLeague' }, add({ from: 'winners' }));
  await bowl(desk, 4, { Als: 150, Bos: 160, Cys: 170, Dis: 180 });
  expect((await desk.view()).whyUndrawn).toContain('the winner of First half is not known here');
});

const HALVES = [
  { name: 'Early', from: 1 },
  { name: 'Late', from: 4 },
];

test.each([
  // Both then have 4 points and 673 pins.
  ['Bos and Cys are level on points and pins', {}, [], { Als: 150, Bos: 190, Cys: 160, Dis: 170 }],
  [
    'a postponed match is still to be made up',
    {},
    [{ kind: 'postpone', week: 4, team: 'Bos' }],
    { Als: 150, Dis: 170 },
  ],
  [
    'Late ends level between Dis and Cys',
    { segments: HALVES },
    [],
    { Als: 150, Bos: 150, Cys: 160, Dis: 170 },
  ],
])('there is no draw since %s', async (why, keys, commands, scores) => {
  const desk = deskOfFour({ bowled: 3, ...keys });
  await desk.run(add({ from: keys.segments ? 'winners' : 'standings' }), ...commands);
  await bowl(desk, 4, scores);
  expect([(await desk.view()).whyUndrawn, await matchesIn(desk, 5)]).toEqual([
    expect.stringContaining(why),
    [],
  ]);
});

test('a team that forfeits the final has lost it, though the other does not bowl', async () => {
  const desk = afterFourWeeks();
  await desk.run(add(), { kind: 'forfeit', week: 5, team: 'Dis', by: 'Dis' });
  expect(await orderAt(desk)).toEqual(['Cys', 'Dis', 'Bos', 'Als']);
});

test('the loser of a final that was rolled off is second, whatever its points', async () => {
  const desk = afterFourWeeks();
  await desk.run(add({ hasSemiFinals: true }));
  await bowl(desk, 5, { Dis: 150, Als: 160, Cys: 170, Bos: 140 });
  await bowl(desk, 6, { Als: 150, Cys: 150, Dis: 140, Bos: 140 });
  await desk.run({ kind: 'addRollOff', of: 'Season', after: 6, teams: ['Als', 'Cys'] });
  await bowl(desk, 7, { Als: 150, Cys: 170 });
  expect(await orderAt(desk)).toEqual(['Cys', 'Als', 'Dis', 'Bos']);
});

test('a correction draws a round anew until it has scores, and is doubted after that', async () => {
  const desk = afterFourWeeks();
  await desk.run(add({ hasSemiFinals: true }));
  await bowl(desk, 5, { Dis: 150, Als: 160, Cys: 170, Bos: 140 });
  expect(askedIn(await bowl(desk, 5, { Dis: 165 }))).toEqual([
    expect.stringMatching(/had Als v Cys and Dis v Bos\.\nIt will have Dis v Cys and Als v Bos, so print/),
  ]);
  expect(await matchesIn(desk, 6)).toEqual(['Dis v Cys 1', 'Als v Bos 3']);
  await bowl(desk, 6, { Als: 151, Cys: 150, Dis: 140, Bos: 250 });
  await bowl(desk, 5, { Dis: 150 });
  expect((await desk.view()).problems).toMatchObject([
    { message: expect.stringContaining('would have Als v Cys and Dis v Bos') },
  ]);
});

test('a level semi-final draws no final, says why, and the secretary may pair it', async () => {
  const desk = afterFourWeeks();
  await desk.run(add({ hasSemiFinals: true }));
  await bowl(desk, 5, { Dis: 150, Als: 150, Cys: 170, Bos: 140 });
  expect((await desk.view()).whyUndrawn).toBe(
    'Week 6 (Finals) cannot be drawn, since Dis and Als ended level on points and pins.',
  );
  await desk.run(
    { kind: 'changeWeek', week: 6, pairs: '4-3' },
    { kind: 'setStakes', week: 6, stakes: [{ decides: 1 }] },
  );
  await bowl(desk, 6, { Dis: 150, Cys: 151 });
  expect(await orderAt(desk)).toEqual(['Cys', 'Dis', 'Bos', 'Als']);
});

test('a level final has no champion until it is rolled off', async () => {
  const desk = afterFourWeeks();
  await desk.run(add());
  await bowl(desk, 5, { Dis: 150, Cys: 150 });
  const { champion, rollOffs } = await desk.view();
  expect([champion, rollOffs]).toMatchObject([
    undefined,
    [{ why: expect.stringContaining('ended the final level') }],
  ]);
  await desk.run({ kind: 'addRollOff', of: 'Season', after: 5, teams: ['Dis', 'Cys'] });
  await bowl(desk, 6, { Dis: 150, Cys: 170 });
  expect(await desk.view()).toMatchObject({ champion: 'Cys', problems: [] });
});

test('playoffs are refused twice over, and where the winners have no room', async () => {
  const desk = afterFourWeeks({ segments: [1, 2, 3].map((from) => ({ name: `Part ${from}`, from })) });
  expect(await desk.refusalOf(add({ from: 'winners' }))).toBe(
    'There may be 3 winners, and a final has room for 2.',
  );
  await desk.run(add());
  expect(await desk.refusalOf(add())).toContain('has its playoffs already');
});

test("a season's roll-off with a team that has no claim is made a playoff by its button", async () => {
  const desk = new Desk(new Folder(contentsOf('fixtures/leagues/season-roll-off-with-others')).work);
  const [{ fixes }] = (await desk.view()).problems;
  await desk.run({
    kind: 'fix',
    ...fixes.find(({ label }) => label.includes('playoff')),
    madeOn: digestOfFiles(desk.work.files),
  });
  const { problems, league, champion } = await desk.view();
  const [final] = league.weeks.at(-1).matches;
  expect([problems, final.decides]).toEqual([[], 1]);
  expect(final.teams.map(({ name }) => name)).toContain(champion);
});

test('any number of segments can be set in a running league', async () => {
  const desk = deskOfFour();
  await desk.run({ kind: 'datesAndSegments', restarts: '2, 3, 4' });
  expect((await desk.view()).league.segments.at(-1)).toMatchObject({ name: 'Fourth quarter', from: 4 });
  expect(await desk.refusalOf({ kind: 'datesAndSegments', restarts: '5' })).toContain('from 2 to 4');
});
