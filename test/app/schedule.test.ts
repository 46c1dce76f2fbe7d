// A change to the schedule changes what it names, and keeps all else.
import { askedIn, deskOfFour, nightOf } from '../support/desk.js';

const weeksOf = async (desk) => (await desk.view()).league.weeks;
const datesOf = async (desk) => (await weeksOf(desk)).map(({ date }) => date?.slice(5)).join(' ');
const messagesOf = async (desk) => (await desk.view()).problems.map(({ message }) => message);
const pathsOf = ({ work }) => [...work.files.keys()].filter((path) => path.endsWith('.csv')).sort();

const matchesOf = async (desk, week) =>
  (await weeksOf(desk))[week - 1].matches.map(({ lanes, teams, forfeit, points, postponed }) =>
    [
      lanes,
      ...teams.map(({ name }) => name),
      forfeit && `forfeit ${forfeit.name}`,
      points?.join('-'),
      postponed && 'postponed',
    ]
      .filter(Boolean)
      .join(' '),
  );

const pointsOf = async (desk) =>
  Object.fromEntries((await desk.folder.json('standings')).standings.map(({ team, won }) => [team, won]));

describe("a week's matches", () => {
  async function withRulings() {
    const desk = deskOfFour();
    await desk.run(
      { kind: 'forfeit', week: 1, team: 'Als', by: 'Dis' },
      { kind: 'postpone', week: 1, team: 'Als' },
      { kind: 'ruling', week: 1, team: 'Cys', points: [2, 0], note: 'Protest' },
    );
    return desk;
  }

  test('keep their forfeits, rulings and postponements on other lanes, and on other sides', async () => {
    const desk = await withRulings();
    expect(askedIn(await desk.run({ kind: 'changeWeek', week: 1, pairs: '3-2 1-4' }))).toEqual([]);
    expect(await matchesOf(desk, 1)).toEqual(['1-2 Cys Bos 2-0', '3-4 Als Dis forfeit Dis postponed']);
    await desk.run({ kind: 'useSchedule', from: 1, grid: '2-3 4-1' });
    expect(await matchesOf(desk, 1)).toEqual(['1-2 Bos Cys 0-2', '3-4 Dis Als forfeit Dis postponed']);
  });

  test('ask before a pair is broken up that has any of those', async () => {
    expect(
      askedIn(await (await withRulings()).run({ kind: 'changeWeek', week: 1, pairs: '1-2 3-4' })),
    ).toEqual([
      'This breaks up a pair\nAls v Dis in week 1 loses the forfeit of Dis and the postponement.\nCys v Bos in week 1 loses the ruling.',
    ]);
    expect(askedIn(await deskOfFour().run({ kind: 'changeWeek', week: 1, pairs: '1-2 3-4' }))).toEqual([]);
  });

  test('ask before scores count against others, and the rows move to their lanes', async () => {
    const desk = deskOfFour({ bowled: 1 });
    const [asked] = askedIn(await desk.run({ kind: 'changeWeek', week: 1, pairs: '1-2 3-4' }));
    expect(asked).toContain('Als v Dis in week 1 has scores, which will count against other opponents.');
    expect(desk.text('weeks/week-01.csv')).toBe(
      'Lanes,Player,Game 1\n1-2,Al,150\n1-2,Bo,160\n3-4,Cy,170\n3-4,Di,180\n',
    );
    expect(await pointsOf(desk)).toEqual({ Als: 0, Bos: 2, Cys: 0, Dis: 2 });
  });

  test('leave the rows of a pair that stays on its lanes alone', async () => {
    const desk = deskOfFour({ bowled: 1 });
    await desk.run({ kind: 'changeWeek', week: 1, pairs: '4-1 3-2' });
    expect(desk.text('weeks/week-01.csv')).toBe(nightOf(1));
  });

  test('keep the scores of a make-up whose pair is broken up', async () => {
    const matches = [{ teams: [1, 4], bowled: '2026-09-12', results: 'late.csv' }, { teams: [3, 2] }];
    const files = { 'late.csv': nightOf(1, ['Al', 'Di']), 'weeks/week-01.csv': nightOf(30, ['Bo', 'Cy']) };
    const desk = deskOfFour({ weeks: { 1: { matches } }, files });
    const [asked] = askedIn(await desk.run({ kind: 'changeWeek', week: 1, pairs: '1-2 3-4' }));
    expect(asked).toContain('Als v Dis in week 1 loses the day of the make-up.');
    expect(await pointsOf(desk)).toEqual({ Als: 0, Bos: 2, Cys: 2, Dis: 0 });
  });

  test('keep a stopped match stopped when its teams change sides', async () => {
    const desk = deskOfFour();
    await desk.run(
      { kind: 'score', week: 1, team: 'Als', place: 0, game: 0, text: '150' },
      { kind: 'postpone', week: 1, team: 'Als', scores: 'wait' },
      { kind: 'changeWeek', week: 1, pairs: '4-1 3-2' },
    );
    expect(await messagesOf(desk)).toEqual([]);
  });

  test("stay on the week's own lanes", async () => {
    const desk = deskOfFour({
      weeks: {
        2: {
          matches: [
            { lanes: '7-8', teams: [1, 2] },
            { lanes: '11-12', teams: [3, 4] },
          ],
        },
      },
    });
    await desk.run({ kind: 'changeWeek', week: 2, pairs: '3-4 1-2' });
    expect(await matchesOf(desk, 2)).toEqual(['7-8 Cys Dis', '11-12 Als Bos']);
  });

  test('name the teams that would have none', async () => {
    const desk = deskOfFour({
      names: ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'],
      weeks: { 4: { position: true, matches: undefined } },
    });
    const words = (week) =>
      `Eds (5) and Flos (6) would have no match in week ${week}. Give each an opponent, or a bye, as in 5-bye.`;
    expect(await desk.refusalOf({ kind: 'changeWeek', week: 4, pairs: '1-2 3-4' })).toBe(words(4));
    expect(await desk.refusalOf({ kind: 'addWeek', after: 4, pairs: '1-2 3-4' })).toBe(words(5));
    expect(await desk.refusalOf({ kind: 'useSchedule', from: 5, grid: '1-2 3-4' })).toBe(words(5));
    await desk.run({ kind: 'changeWeek', week: 4, pairs: '1-2 3-4 5-bye 6-bye' });
    expect((await weeksOf(desk))[3]).toMatchObject({ position: false, matches: { length: 4 } });
  });

  test.each(['', '1-2 3-4\n1-3 2-4'])('are not given by %j', async (pairs) => {
    expect(await deskOfFour().refusalOf({ kind: 'changeWeek', week: 1, pairs })).toMatch(
      /^Give the matches as pairs/,
    );
  });
});

describe('a date', () => {
  const OWN_DATES = {
    start: undefined,
    weeks: Object.fromEntries(
      ['09-10', '09-17', '09-24', '10-01'].map((day, at) => [at + 1, { date: `2026-${day}` }]),
    ),
  };

  describe.each([{}, OWN_DATES])('with %j', (keys) => {
    test.each([
      [{ week: 2, date: '2026-09-15' }, '09-10 09-15 09-24 10-01'],
      [{ week: 1, date: '2026-09-08' }, '09-08 09-17 09-24 10-01'],
      [{ week: 2, date: '2026-09-15', movesLaterWeeks: true }, '09-10 09-15 09-22 09-29'],
    ])('moves by %j', async (change, dates) => {
      const desk = deskOfFour(keys);
      await desk.run({ kind: 'changeWeek', ...change });
      expect(await datesOf(desk)).toBe(dates);
    });

    test.each(['09-10', '09-15', '09-24'])(
      'is as it was after no bowling on %s, and bowling after all',
      async (day) => {
        const desk = deskOfFour(keys);
        await desk.run(
          { kind: 'changeWeek', week: 2, date: '2026-09-15' },
          { kind: 'noBowling', date: `2026-${day}` },
        );
        expect(await datesOf(desk)).toBe('09-10 09-15 09-24 10-01 10-08'.replace(`${day} `, ''));
        expect(await messagesOf(desk)).toEqual([]);
        await desk.run({ kind: 'bowlAfterAll', date: `2026-${day}` });
        expect(await datesOf(desk)).toBe('09-10 09-15 09-24 10-01');
      },
    );
  });

  test('that is emptied is a week after the one before', async () => {
    const desk = deskOfFour();
    await desk.run(
      { kind: 'changeWeek', week: 2, date: '2026-09-15' },
      { kind: 'changeWeek', week: 2, date: '' },
    );
    expect(await datesOf(desk)).toBe('09-10 09-17 09-24 10-01');
  });

  test('for the first week moves them all, and the holidays stay', async () => {
    const desk = deskOfFour({ skip: ['2026-09-24'] });
    await desk.run({ kind: 'datesAndSegments', start: '2026-09-17' });
    expect(await datesOf(desk)).toBe('09-17 10-01 10-08 10-15');
    expect(desk.text()).not.toContain('date:');
  });

  test('is given to a league that had none, and taken away again', async () => {
    const desk = deskOfFour({ start: undefined });
    expect(await desk.refusalOf({ kind: 'noBowling', date: '2026-09-10' })).toContain('no dates yet');
    await desk.run({ kind: 'datesAndSegments', start: '2026-09-17', restarts: '3' });
    expect(await datesOf(desk)).toBe('09-17 09-24 10-01 10-08');
    await desk.run({ kind: 'datesAndSegments', start: '' });
    expect((await desk.view()).league).toMatchObject({
      segments: [{ name: 'First half', to: 2 }, { name: 'Second half' }],
    });
    expect((await datesOf(desk)).trim()).toBe('');
  });

  test('of a roll-off moves with the week before it', async () => {
    const desk = deskOfFour();
    await desk.run(
      { kind: 'addRollOff', of: 'Season', after: 2, date: '2026-09-19', teams: ['Als', 'Bos'] },
      { kind: 'noBowling', date: '2026-09-17' },
    );
    expect(await datesOf(desk)).toBe('09-10 09-24 09-26 10-01 10-08');
  });

  test('that was skipped by mistake moves no week when it goes', async () => {
    const desk = deskOfFour({ skip: ['2026-09-16'] });
    await desk.run({ kind: 'bowlAfterAll', date: '2026-09-16' });
    expect(await datesOf(desk)).toBe('09-10 09-17 09-24 10-01');
  });
});

describe('the list of weeks', () => {
  const ROLL_OFF = { kind: 'addRollOff', of: 'Season', after: 1, teams: ['Als', 'Bos'] };
  const NAMED = {
    results: undefined,
    weeks: Object.fromEntries([1, 2, 3].map((week) => [week, { results: `weeks/week-0${week}.csv` }])),
  };

  describe.each([{}, NAMED])('with %j', (keys) => {
    test.each([ROLL_OFF, { kind: 'addWeek', after: 1, pairs: '1-2 3-4', date: '2026-09-10' }])(
      'keeps files, records and scores with their weeks after $kind',
      async (command) => {
        const desk = deskOfFour({ bowled: 3, ...keys });
        await desk.run({ kind: 'publish', week: 3 });
        const points = await pointsOf(desk);
        expect(askedIn(await desk.run(command)).join()).not.toContain('published');
        expect(pathsOf(desk)).toEqual(['weeks/week-01.csv', 'weeks/week-03.csv', 'weeks/week-04.csv']);
        expect(desk.text('weeks/week-03.csv')).toBe(nightOf(2));
        expect(await desk.view()).toMatchObject({ bowled: [1, 3, 4], published: [1, 3, 4], moves: [] });
        expect(await datesOf(desk)).toBe('09-10 09-10 09-17 09-24 10-01');
        expect(await pointsOf(desk)).toEqual(points);
        expect(await desk.folder.publish()).toMatchObject({
          isDone: true,
          said: expect.not.stringContaining('changed'),
        });

        expect(askedIn(await desk.run({ kind: 'takeOutWeek', week: 2 }))).toEqual([]);
        expect(await desk.view()).toMatchObject({
          bowled: [1, 2, 3],
          published: [1, 2, 3],
          moves: [],
          problems: [],
        });
        expect(desk.text('weeks/week-02.csv')).toBe(nightOf(2));
      },
    );

    test('asks before a week goes that has scores, and sets its files aside', async () => {
      const desk = deskOfFour({ bowled: 3, ...keys });
      await desk.run({ kind: 'publish', week: 3 });
      expect(askedIn(await desk.run({ kind: 'takeOutWeek', week: 2 }))).toEqual([
        'Week 2 is not empty\nIts scores and its points no longer count.',
      ]);
      expect([desk.text('set-aside/week-02.csv'), desk.text('weeks/week-02.csv')]).toEqual([
        nightOf(2),
        nightOf(3),
      ]);
      expect(await desk.view()).toMatchObject({ bowled: [1, 2], published: [1, 2], problems: [] });
      expect(await datesOf(desk)).toBe('09-10 09-24 10-01');
    });
  });

  test('takes no week between bowled ones unless it has a date', async () => {
    expect(
      await deskOfFour({ bowled: 2 }).refusalOf({ kind: 'addWeek', after: 1, pairs: 'position' }),
    ).toContain('a date of its own');
    await deskOfFour({ bowled: 2, start: undefined }).run({ kind: 'addWeek', after: 1, pairs: 'position' });
  });

  test.each([
    [
      'Season',
      3,
      [
        'This roll-off comes early\nSeason goes on until week 4. The winner of this roll-off takes its first place, whatever the points say.',
      ],
    ],
    ['Season', 4, []],
    ['A', 1, [expect.stringContaining('A goes on until week 2')]],
    ['A', 2, []],
  ])('asks before a roll-off of %s after week %d, if that is early', async (of, after, asked) => {
    const desk = deskOfFour({
      segments: [
        { name: 'A', from: 1 },
        { name: 'B', from: 3 },
      ],
    });
    expect(askedIn(await desk.run({ ...ROLL_OFF, of, after }))).toEqual(asked);
  });

  test('keeps a form and a correction with their weeks', async () => {
    const desk = deskOfFour();
    const { folder } = desk;
    for (const week of [1, 2]) folder.write(`weeks/week-0${week}.csv`, nightOf(week));
    await folder.publish();
    folder.edit('weeks/week-01.csv', '150', '151');
    folder.edit('weeks/week-02.csv', '151', '152');
    await folder.publish();
    const memory = () => JSON.parse(folder.text('site/tenpin-published.json'));
    await folder.apply(ROLL_OFF);
    expect(memory()).toMatchObject({
      entry: { name: 'week-04.csv' },
      corrected: { week: 3, stood: { points: [{ week: 1 }, { week: 3 }] } },
    });
    expect(memory().league.schedule.map(({ week }) => week)).toEqual([1, 3, 4, 5]);
    await folder.apply({ kind: 'takeOutWeek', week: 4 });
    await folder.apply({ kind: 'takeOutWeek', week: 1 });
    expect(memory().entry).toBe(undefined);
    expect(memory().corrected).toMatchObject({ week: 2, stood: { points: [{ week: 2 }] } });
  });

  test('keeps a pre-bowl with its week, and asks before it goes', async () => {
    const desk = deskOfFour();
    await desk.run({ kind: 'preBowl', week: 2, team: 'Als', bowler: 'Al', scores: [199] }, ROLL_OFF);
    expect(desk.text()).toContain('prebowled: prebowled/week-03.csv');
    expect(desk.text('prebowled/week-03.csv')).toBe('Team,Player,Game 1\nAls,Al,199\n');
    expect(askedIn(await desk.run({ kind: 'takeOutWeek', week: 3 }))[0]).toContain(
      'Its pre-bowled games no longer count.',
    );
  });

  test.each([
    [{ kind: 'addWeek', after: 2, pairs: 'position' }, '09-10 09-17 09-24 10-01 10-08'],
    [{ kind: 'addWeek', after: 4, pairs: 'position' }, '09-10 09-17 09-24 10-01 10-08'],
    [{ kind: 'addWeek', after: 2, pairs: 'position', date: '2026-09-20' }, '09-10 09-17 09-20 09-24 10-01'],
    [{ ...ROLL_OFF, after: 2, date: '2026-09-24' }, '09-10 09-17 09-24 10-01 10-08'],
    [{ kind: 'takeOutWeek', week: 1 }, '09-17 09-24 10-01'],
  ])('has the right dates after %j', async (command, dates) => {
    const desk = deskOfFour({ bowled: command.after === 2 ? 2 : 0 });
    await desk.run(command);
    expect(await datesOf(desk)).toBe(dates);
  });

  test('hands the rules of a week that goes on to the next, and drops its comment', async () => {
    const { folder } = deskOfFour({ weeks: { 2: { rules: { vacancyScore: 99 }, rerated: { Al: 180 } } } });
    let number = 0;
    folder.edit('league.yaml', /^ {2}- matches/gm, (start) => `  # Week ${++number}\n${start}`);
    await folder.apply({ kind: 'takeOutWeek', week: 2 });
    expect(folder.text()).toMatch(
      /# Week 1\n[^#]*# Week 2\n[^#]*vacancyScore: 99[^#]*Al: 180[^#]*# Week 3\n[^#]*$/,
    );
  });
});

test('no bowling moves each week to the next night of the calendar, though two weeks have changed places', async () => {
  const desk = deskOfFour({
    weeks: { 2: { date: '2026-09-24' }, 3: { date: '2026-09-17' }, 4: { date: '2026-10-01' } },
  });
  await desk.run({ kind: 'noBowling', date: '2026-09-17' });
  expect(await datesOf(desk)).toBe('09-10 10-01 09-24 10-08');
  await desk.run({ kind: 'bowlAfterAll', date: '2026-09-17' });
  expect(await datesOf(desk)).toBe('09-10 09-24 09-17 10-01');
});

test('a week that was put in, and is taken out with the later ones moved up, leaves the season as it was', async () => {
  const desk = deskOfFour({ skip: ['2026-09-24'], weeks: { 4: { date: '2026-10-13' } } });
  await desk.run({ kind: 'addWeek', after: 1, pairs: '1-2 3-4' });
  expect(await datesOf(desk)).toBe('09-10 09-17 10-01 10-13 10-20');
  await desk.run({ kind: 'takeOutWeek', week: 2, movesLaterWeeks: true });
  expect(await datesOf(desk)).toBe('09-10 09-17 10-01 10-13');
});

test('a week that shares its night leaves none for the later ones to move up to', async () => {
  const desk = deskOfFour({ weeks: { 2: { date: '2026-09-10' } } });
  await desk.run({ kind: 'takeOutWeek', week: 2, movesLaterWeeks: true });
  expect(await datesOf(desk)).toBe('09-10 09-17 09-24');
});
