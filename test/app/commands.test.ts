// What holds of every command on a league: its guards, its questions, and the step that it makes.
import { zipSync } from 'fflate';
import { apply } from '../../src/app/editor/apply.js';
import { knownWeek, weekIn } from '../../src/app/editor/known-weeks.js';
import { leagueIn } from '../../src/app/editor/open-week.js';
import { NO_LEAGUE_YET } from '../../src/app/editor/start-form.js';
import { digestOfFiles } from '../../src/app/editor/work.js';
import { askedIn, Desk, deskOfFour, nightOf } from '../support/desk.js';
import { contentsOf, Folder } from '../support/folder.js';
import { totals } from '../support/league.js';
import { smallLeague, WeekAtDesk } from '../support/week.js';
import { workbookOf } from '../support/workbook.js';

const REDS = { week: 1, team: 'Reds' };
const score = (text, more?) => ({ kind: 'score', ...REDS, place: 0, game: 0, text, ...more });
const deskOf = (keys?) => new Desk(smallLeague(keys).work);
const lineupOf = (desk, week = 1, team = 'Reds') => new WeekAtDesk(desk.folder, week).lineup(team);
const messagesOf = async (desk) => (await desk.view()).problems.map(({ message }) => message);
const night = (first) =>
  totals(...['Ann', 'Al', 'Bob', 'Bea'].map((name, at) => `${name},${first + at},160,170`));
const TWO_WEEKS = { 'weeks/week-01.csv': night(150), 'weeks/week-02.csv': night(180) };

test.each([
  [score('170', { game: 1 }), "Ann's game 2 in week 1", 'Week 1 box-1-0-1'],
  [
    { kind: 'paperTotal', ...REDS, game: 2, text: '300' },
    "Reds' game 3 on the paper in week 1",
    'Week 1 box-1-paper-2',
  ],
  [
    { kind: 'paperTotal', ...REDS, game: 3, text: '900' },
    "Reds' series on the paper in week 1",
    'Week 1 box-1-paper-3',
  ],
  [
    { kind: 'substitute', ...REDS, place: 0, game: 0, bowler: 'Sue' },
    'putting Sue in for Reds in week 1',
    'Week 1 match-1',
  ],
  [{ kind: 'absence', ...REDS, bowler: 'Al', game: 0 }, "Al's absence in week 1", 'Week 1 match-1'],
  [
    { kind: 'absence', ...REDS, bowler: 'Al', game: 0, allowed: 99 },
    "Al's injury in week 1",
    'Week 1 match-1',
  ],
  [
    { kind: 'postpone', week: 3, team: 'Blues' },
    'the postponement of Reds v Blues in week 3',
    'Week 3 match-2',
  ],
  [{ kind: 'renameBowler', bowler: 'Bob', name: 'Rob' }, 'renaming Bob to Rob', 'Teams team-2'],
  [{ kind: 'renameTeam', team: 'Blues', name: 'Navy' }, 'renaming Blues to Navy', 'Teams team-2'],
  [{ kind: 'addBowler', name: 'Zed' }, 'adding Zed', 'Teams team-0'],
  [{ kind: 'addBowler', name: 'Zed', team: 'Blues' }, 'adding Zed', 'Teams team-2'],
  [{ kind: 'bowlerLeaves', bowler: 'Al', from: 1 }, 'taking Al out', 'Teams team-1'],
  [{ kind: 'changeWeek', week: 2, keys: { games: 4 } }, 'the change to week 2', 'Schedule 2 week-2'],
  [{ kind: 'noBowling', date: '2026-10-01' }, 'no bowling on Thu 1 Oct 2026', 'Schedule week-4'],
  [{ kind: 'bowlAfterAll', date: '2026-09-03' }, 'bowling after all on Thu 3 Sept 2026', 'Schedule week-1'],
  [{ kind: 'datesAndSegments', restarts: '3' }, 'the dates and segments', 'Schedule week-3'],
  [{ kind: 'addWeek', after: 2, pairs: '1-2' }, 'adding a week after week 2', 'Schedule week-3'],
  [
    { kind: 'addRollOff', of: 'Season', after: 4, teams: ['Reds', 'Blues'] },
    'adding a roll-off after week 4',
    'Schedule week-5',
  ],
  [{ kind: 'changeRules', from: 2, answers: { game: '2' } }, 'the change of rules from week 2', 'Rules'],
  [
    { kind: 'answer', name: 'max', label: 'At most', text: '6' },
    'the answer to "At most"',
    'Rules field-max',
  ],
])('%j is the step %j', async (command, label, where) => {
  const { step } = await deskOf().run(command);
  const { tab, week, landmark } = step.shownAt;
  expect([step.label.replace('Sep ', 'Sept '), [tab, week, landmark].filter(Boolean).join(' ')]).toEqual([
    label,
    where,
  ]);
});

test.each([
  { kind: 'enteringAverage', bowler: 'Ann', average: 150 },
  { kind: 'bowlerLeaves', bowler: 'Ann' },
  { kind: 'changeWeek', week: 1, pairs: '1-2', date: '2026-09-10', keys: {} },
  { kind: 'forfeit', ...REDS },
  { kind: 'takeBackRules', week: 2 },
  score('150'),
])('%j changes nothing, and is no step', async (command) => {
  const desk = deskOf({ files: TWO_WEEKS });
  const before = desk.work;
  expect((await desk.run(command)).work).toBe(before);
  expect(desk.history.past).toEqual([]);
});

describe('a command is refused if it adds an error', () => {
  test.each([
    ['a whole week', { files: TWO_WEEKS }, []],
    ['a half-typed week', {}, [score('170')]],
  ])('with %s, in which the bowler to remove has bowled', async (_, keys, commands) => {
    const desk = deskOf(keys);
    await desk.run(...commands);
    expect(await desk.refusalOf({ kind: 'removeBowler', bowler: 'Ann' })).toMatch(
      /^Ann has scores in week 1.*"They leave"/,
    );
    await desk.run({ kind: 'removeBowler', bowler: 'Ivy' });
  });

  test('but a bowler who has only gaps in a half-typed week may go', async () => {
    const desk = deskOf();
    await desk.run(score('170'), { kind: 'removeBowler', bowler: 'Bob' });
    expect(await lineupOf(desk, 1, 'Blues')).toEqual(['Bea _ _ _', 'Vacancy V V V']);
  });

  test('though a box that holds no score would hide it', async () => {
    const desk = deskOf();
    await desk.run(score('170'), score('17x', { place: 1 }));
    expect(await desk.refusalOf({ kind: 'removeBowler', bowler: 'Ann' })).toContain('"Ann" is on no roster');
    await desk.run({ kind: 'renameBowler', bowler: 'Ann', name: 'Anna' });
  });

  test('though it would show only once the week has begun', async () => {
    const desk = deskOf();
    await desk.run({ kind: 'preBowl', week: 3, team: 'Reds', bowler: 'Ann', scores: [150, 151, 152] });
    expect(await desk.refusalOf({ kind: 'removeBowler', bowler: 'Ann' })).toContain('"Ann" is on no roster');
  });

  test('as for a pre-bowled game that cannot be', async () => {
    expect(
      await deskOf().refusalOf({ kind: 'preBowl', ...REDS, bowler: 'Ann', scores: [150, 999, 152] }),
    ).toMatch(/^Nothing is changed.*999/);
  });

  test('and names the new error before an old one of its kind', async () => {
    const desk = deskOf({ files: { 'weeks/week-01.csv': totals('Zed,150,,') } });
    await desk.run({ kind: 'preBowl', week: 3, team: 'Reds', bowler: 'Ann', scores: [150, 151, 152] });
    const { problems } = await desk.attempt({ kind: 'removeBowler', bowler: 'Ann' });
    expect(problems.map(({ name }) => name)).toEqual(['Ann', 'Zed']);
  });

  test('or leaves a league that cannot be read, whatever errors that hides', async () => {
    const desk = deskOf();
    await desk.run(score('17x'));
    expect(await desk.refusalOf({ kind: 'renameBowler', bowler: 'Ann', name: 'Bob' })).toMatch(
      /^Nothing is changed/,
    );
  });

  test('or opens a gap in a week that it does not name', async () => {
    const desk = deskOf({ files: TWO_WEEKS });
    expect(await desk.refusalOf({ kind: 'changeRules', answers: { games: '4' } })).toBe(
      "Nothing is changed, since week 1 would then lack scores (Reds: Ann's game 4 and Al's game 4).",
    );
    await desk.run(
      { kind: 'changeWeek', week: 1, keys: { games: 4 } },
      { kind: 'addRollOff', of: 'Season', after: 2, teams: ['Reds', 'Blues'] },
    );
  });

  test('but not for a gap that only has a new number', async () => {
    const desk = deskOfFour({ bowled: 3, files: { 'weeks/week-02.csv': nightOf(2, ['Al']) } });
    await desk.run({ kind: 'addWeek', after: 1, pairs: 'position', date: '2026-09-12' });
    expect((await desk.view()).unfinished).toMatchObject([{ week: 3 }]);
  });

  test('but not for what comes to light as an error is mended', async () => {
    const desk = deskOf({ files: { 'weeks/week-01.csv': night(150).replace('Ann', 'Zed') } });
    await desk.run({ kind: 'addBowler', name: 'Zed' });
    expect(await messagesOf(desk)).toEqual([expect.stringContaining('Zed')]);
    await desk.run({ kind: 'bowledFor', ...REDS, bowler: 'Zed' });
    expect([await messagesOf(desk), (await desk.view()).counted]).toEqual([[], [1]]);
  });

  test('as for a team that has a match, unless it only takes the byes', async () => {
    const desk = deskOf({ weeks: { 4: { matches: [{ teams: [1] }, { teams: [2] }] } } });
    expect(await desk.refusalOf({ kind: 'removeTeam', team: 'Blues' })).toMatch(
      /^Blues has a match in week 1.*"It drops out"/,
    );
    await desk.run(
      { kind: 'addTeam', name: 'Greens', from: 2, bowlers: [{ name: 'Gil' }] },
      { kind: 'removeTeam', team: 'Greens' },
    );
  });

  test.each([
    { kind: 'renameBowler', bowler: 'Ann' },
    { kind: 'renameTeam', team: 'Reds' },
  ])('as for %j with no name', async (command) => {
    expect(await deskOf().refusalOf({ ...command, name: '' })).toBe('A name cannot be empty.');
  });

  test('or is meant for another kind of work', async () => {
    expect(await apply(NO_LEAGUE_YET, score('1'))).toEqual({
      reason: 'That was meant for something that is no longer open.',
      problems: [],
    });
  });

  test('and a fault of the program is no refusal', async () => {
    await expect(deskOf().attempt({ kind: 'addScores', ...REDS })).rejects.toThrow(TypeError);
  });
});

describe('a command asks', () => {
  test('about the published figures that it moves, and no others', async () => {
    const desk = deskOf({ files: TWO_WEEKS });
    await desk.run({ kind: 'publish', week: 2 });
    expect(askedIn(await desk.run(score('200')))).toEqual([]);
    const [asked] = askedIn(await desk.run({ kind: 'enteringAverage', bowler: 'Bob', average: 100 }));
    expect(asked.split('\n').slice(0, -1)).toEqual([
      'This moves figures that are published',
      'What was published before has changed:',
      "  Bob's entering average: 150 is now 100",
    ]);
    for (const command of [
      { kind: 'renameBowler', bowler: 'Bob', name: 'Rob' },
      { kind: 'addWeek', after: 1, pairs: '1-2', date: '2026-09-12' },
      { kind: 'takeOutWeek', week: 2 },
    ])
      expect(askedIn(await desk.run(command))).toEqual([]);
    await desk.run(score('150'));
    expect(askedIn(await desk.run({ kind: 'enteringAverage', bowler: 'Rob', average: 150 }))).toEqual([]);
  });

  test('nothing about a week that is not published', async () => {
    const desk = deskOf({ files: TWO_WEEKS });
    await desk.run({ kind: 'publish', week: 1 }, score('200'));
    expect(askedIn(await desk.run({ kind: 'forfeit', week: 2, team: 'Reds', by: 'Reds' }))).toEqual([]);
  });

  test.each([
    [{ kind: 'vacate', place: 0, game: 1 }, '160 and 170', ['Ann 150 - -', 'Vacancy - V V']],
    [{ kind: 'absence', bowler: 'Ann', game: 1, isForOneGame: true }, '160', ['Ann 150 A 170']],
    [{ kind: 'absence', bowler: 'Ann', game: 1, allowed: 99 }, '160 and 170', ['Ann 150 i99 A']],
  ])('before %j takes scores out', async (command, scores, lineup) => {
    const desk = deskOf({ files: { 'weeks/week-01.csv': night(150) } });
    expect(askedIn(await desk.run({ ...REDS, ...command }))).toEqual([
      `Those games have scores\nThis takes out what was typed there: ${scores}.`,
    ]);
    expect((await lineupOf(desk)).slice(0, -1)).toEqual(lineup);
    expect(askedIn(await deskOf().run({ ...REDS, ...command }))).toEqual([]);
  });
});

describe('a lineup', () => {
  test('takes a new substitute with their average, and a known one as they are', async () => {
    const desk = deskOf();
    await desk.run(
      ...['Zed', 'Sue'].map((bowler, place) => ({
        kind: 'substitute',
        ...REDS,
        place,
        game: 0,
        bowler,
        average: 111,
      })),
    );
    const { nights } = await new WeekAtDesk(desk.folder).team('Reds');
    expect(nights.map(({ name, average }) => `${name} ${average}`)).toEqual(['Zed 111', 'Sue 140']);
  });

  test('keeps its order, whoever pre-bowls first', async () => {
    const desk = deskOf();
    await desk.run(
      ...['Al', 'Ann'].map((bowler) => ({ kind: 'preBowl', ...REDS, bowler, scores: [150, 151, 152] })),
    );
    expect([await lineupOf(desk), (await desk.view()).bowled]).toEqual([
      ['Ann 150 151 152', 'Al 150 151 152'],
      [],
    ]);
  });

  test('takes no pre-bowl or absence of one who has scores or no place', async () => {
    const desk = deskOf();
    await desk.run(score('170'));
    expect(await desk.refusalOf({ kind: 'preBowl', ...REDS, bowler: 'Ann', scores: [1, 2, 3] })).toContain(
      'Ann has scores in this week already',
    );
    expect(await desk.refusalOf({ kind: 'absence', ...REDS, bowler: 'Sue', game: 0 })).toBe(
      'Sue has no place on Reds in week 1.',
    );
  });

  test("loses a file's scores with that file, and takes no table that is not settled", async () => {
    const desk = deskOf();
    await desk.run(
      { kind: 'preBowl', ...REDS, bowler: 'Ann', scores: [150, 151, 152] },
      { kind: 'takeOutFile', week: 1, path: 'prebowled/week-01.csv' },
    );
    expect(await lineupOf(desk)).toEqual(['Ann _ _ _', 'Al _ _ _']);
    const sources = [{ name: 'a.csv', content: totals('Zed,150,150,150') }];
    expect(await desk.refusalOf({ kind: 'addScores', week: 1, sources, options: {} })).toContain(
      'cannot be added',
    );
  });

  test.each([
    [{ kind: 'forfeit', by: 'Reds', takesScoresOut: true }, undefined],
    [{ kind: 'forfeit', by: 'Reds' }, '170'],
    [{ kind: 'postpone', scores: 'out' }, undefined],
    [{ kind: 'postpone', scores: 'wait' }, '170'],
  ])('after %j has the score %s', async (command, kept) => {
    const desk = deskOf();
    await desk.run(score('170'), { ...REDS, ...command });
    expect(/170/.exec(desk.text('weeks/week-01.csv'))?.[0]).toBe(kept);
  });

  test('is foreseen after a typed score, and read when that is asked for', async () => {
    const desk = deskOf();
    await desk.run(score('170'));
    expect([knownWeek(desk.work, REDS).isForeseen, knownWeek(desk.work, { week: 2 })]).toEqual([
      true,
      undefined,
    ]);
    const read = await weekIn(desk.work, REDS);
    await desk.run(score('170'));
    expect(knownWeek(desk.work, REDS)).toMatchObject({ isForeseen: false });
    expect(await weekIn(desk.work, REDS)).toBe(read);
    await desk.run({ kind: 'paperTotal', ...REDS, game: 0, text: '300' });
    expect(knownWeek(desk.work, REDS)).toMatchObject({ isForeseen: false });
  });
});

describe("a league's files", () => {
  const firstFix = async (desk) => {
    const [{ fixes, week }] = (await desk.view()).problems;
    return { kind: 'fix', ...fixes[0], week, madeOn: digestOfFiles(desk.work.files) };
  };

  test('take a fix only while they are those that it was made on', async () => {
    const desk = deskOf({ files: { 'weeks/week-01.csv': night(150).replace('150', '15') } });
    const fix = await firstFix(desk);
    await desk.run({ kind: 'addRollOff', of: 'Season', after: 4, teams: ['Reds', 'Blues'] });
    expect(await desk.refusalOf(fix)).toContain('as they were a moment ago');
    desk.walk('Undo');
    expect((await desk.run(fix)).step.label).toBe('"It is right" in week 1');
    expect(await messagesOf(desk)).toEqual([]);
  });

  test('add each confirmed score to those before it', async () => {
    const desk = deskOf({
      files: { 'weeks/week-01.csv': night(150).replace('150', '15').replace('152', '16') },
    });
    await desk.run(await firstFix(desk));
    await desk.run(await firstFix(desk));
    expect(await messagesOf(desk)).toEqual([]);
  });

  test('are read in the encoding that a fix names', async () => {
    const desk = deskOf({
      reds: [{ name: 'Ann' }, { name: 'Al' }],
      files: { 'weeks/week-01.csv': Buffer.from(`# Jürgen\n${night(150)}`, 'latin1') },
    });
    await desk.run(await firstFix(desk));
    expect([desk.work.settings.encoding, await messagesOf(desk)]).toEqual(['windows-1252', []]);
  });

  test('keep a workbook aside that a fix changes, but never change a roster that is one', async () => {
    const rows = night(150)
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    const roster = await workbookOf([
      ['Team', 'Player'],
      ...['Ann', 'Al', 'Bob', 'Bea'].map((name, at) => [at < 2 ? 'Reds' : 'Blues', name]),
    ]);
    const files = { 'weeks/week-01.xlsx': await workbookOf(rows), 'roster.xlsx': roster };
    const desk = deskOf({ teams: undefined, substitutes: undefined, roster: 'roster.xlsx', files });
    const fix = (file, value) => ({
      kind: 'fix',
      label: 'Mend',
      edits: [{ set: 'cell', file, line: 2, column: 1, value }],
      madeOn: digestOfFiles(desk.work.files),
    });
    expect(await desk.refusalOf(fix('roster.xlsx', 'Anna'))).toContain('is a workbook');
    expect((await desk.run(fix('weeks/week-01.xlsx', '199'))).step.label).toBe('"Mend"');
    expect([(await lineupOf(desk))[0], desk.work.files.has('set-aside/week-01.xlsx')]).toEqual([
      'Ann 199 160 170',
      true,
    ]);
  });

  test.each([
    [1, undefined],
    [2, expect.stringContaining('is a workbook')],
  ])(
    'change a workbook of which worksheet %i is read only if that keeps its number',
    async (sheet, reason) => {
      const rows = [
        ['Player', 'Game 1'],
        ['Ann', 150],
      ];
      const desk = deskOf({ sheet, files: { 'weeks/week-01.xlsx': await workbookOf(rows) } });
      const edits = [{ set: 'cell', file: 'weeks/week-01.xlsx', line: 2, column: 1, value: '199' }];
      const outcome = await desk.attempt({
        kind: 'fix',
        label: '',
        edits,
        madeOn: digestOfFiles(desk.work.files),
      });
      expect(outcome.reason).toEqual(reason);
    },
  );

  test('get a list in place of their own from a fix that sets its key', async () => {
    const desk = deskOf({ skip: ['2026-09-17'] });
    const edits = [{ set: 'key', keyPath: ['skip'], value: ['2026-09-24'] }];
    await desk.run({ kind: 'fix', label: '', edits, madeOn: digestOfFiles(desk.work.files) });
    expect((await desk.view()).league.skip).toEqual(['2026-09-24']);
  });

  test('are read anew in another encoding', async () => {
    const { files } = deskOf({ reds: [{ name: 'Jürgen' }] }).work;
    const latin = new Map([
      ['league.yaml', Buffer.from(Buffer.from(files.get('league.yaml')).toString(), 'latin1')],
    ]);
    const nameIn = async (encoding) =>
      (await leagueIn({ file: 'league.yaml', encoding }, latin)).bowlers[0].name;
    expect([await nameIn('windows-1252'), await nameIn('windows-1251')]).toEqual(['Jürgen', 'Jьrgen']);
  });

  test('take in a roster that lay outside them', async () => {
    const desk = deskOf({ teams: undefined, substitutes: undefined, roster: '../roster.csv' });
    expect(await desk.view()).toMatchObject({
      league: undefined,
      problems: [{ message: expect.stringContaining('roster.csv') }],
    });
    await desk.run({
      kind: 'takeRosterIn',
      name: 'roster.csv',
      bytes: Buffer.from('Team,Player\nReds,Ann\nBlues,Bob\n'),
    });
    expect((await desk.view()).league.bowlers).toHaveLength(2);
  });

  test('keep what is typed into them, errors too, with their own line ends', async () => {
    const desk = deskOf({
      files: { 'notes.txt': 'a\r\nb', 'a.zip': zipSync({}), 'old.txt': Buffer.from([0xfc]) },
    });
    await desk.run(
      { kind: 'fileText', file: 'notes.txt', text: 'a\nc' },
      { kind: 'fileText', file: 'league.yaml', text: 'name: [' },
    );
    expect([desk.text('notes.txt'), desk.text()]).toEqual(['a\r\nc', 'name: [']);
    for (const file of ['a.zip', 'old.txt', 'gone.txt'])
      expect(await desk.refusalOf({ kind: 'fileText', file, text: '' })).toBe(
        `The league has no text called ${file}.`,
      );
    expect(await desk.refusalOf({ kind: 'paperSize', paper: 'a4' })).toMatch(/^Nothing is changed/);
  });
});

test('a vacancy asks about the scores of its own place', async () => {
  const desk = deskOf({ files: { 'weeks/week-01.csv': night(150) } });
  expect(askedIn(await desk.run({ kind: 'vacate', ...REDS, place: 1, game: 0 }))).toEqual([
    expect.stringContaining('there: 151, 160 and 170.'),
  ]);
});

test.each([
  [{ team: 'Reds', from: 1 }, false],
  [{ team: 'Reds', from: 2 }, true],
  [{ from: 2 }, false],
])('a bowler who is added with %j has a first week in the file: %s', async (given, isStated) => {
  const desk = deskOf();
  await desk.run({ kind: 'addBowler', name: 'Zed', ...given });
  expect(desk.text().includes('joined')).toBe(isStated);
});

test('a team that drops out from week 3 has left with week 2, and may stay after all', async () => {
  const desk = deskOfFour();
  const leftAfter = async (from) => {
    await desk.run({ kind: 'teamLeaves', team: 'Als', from });
    return /left: (\d)/.exec(desk.text())?.[1];
  };
  expect([await leftAfter(3), await leftAfter(undefined)]).toEqual(['2', undefined]);
});

test('no bowling on a date shows at the week that takes the next night', async () => {
  const desk = deskOfFour();
  const { step: skipped } = await desk.run({ kind: 'noBowling', date: '2026-09-17' });
  const { step: back } = await desk.run({ kind: 'bowlAfterAll', date: '2026-09-17' });
  expect([skipped, back].map(({ shownAt }) => shownAt.landmark)).toEqual(['week-2', 'week-2']);
});

test('taking a forfeit or a ruling back is named as that', async () => {
  const desk = deskOfFour();
  const labels = [];
  for (const command of [
    { kind: 'forfeit', by: 'Dis' },
    { kind: 'forfeit' },
    { kind: 'ruling', points: [1, 1], note: 'Agreed' },
    { kind: 'ruling' },
  ])
    labels.push((await desk.run({ week: 1, team: 'Als', ...command })).step.label);
  expect(labels).toEqual([
    'the forfeit of Als v Dis in week 1',
    'taking back the forfeit of Als v Dis in week 1',
    'the ruling on Als v Dis in week 1',
    'taking back the ruling on Als v Dis in week 1',
  ]);
});

test.each([
  ['bears', 'There is already a team called "bears". Give each a name of its own.'],
  ['BYE', 'A team cannot be called "BYE", since that means a week with no opponent.'],
])('calling a team %s is refused for that very reason', async (name, reason) => {
  const desk = new Desk(new Folder(contentsOf('fixtures/season')).work);
  expect(await desk.refusalOf({ kind: 'renameTeam', team: 'Owls', name })).toBe(reason);
  expect(await desk.refusalOf({ kind: 'addTeam', name, from: 4, bowlers: [] })).toBe(reason);
  await desk.run({ kind: 'renameTeam', team: 'Owls', name: 'OWLS' });
});

test("two teams of one name in a league's file are its only error", async () => {
  const { folder } = deskOfFour({
    weeks: { 2: { matches: [{ teams: ['Als', 'Bos'] }, { teams: [3, 4] }] } },
  });
  folder.edit('league.yaml', /Als/g, 'Bos');
  const { problems } = await new Desk(folder.work).view();
  expect(problems.map(({ message }) => message)).toEqual(['There are two teams called "Bos"']);
});
