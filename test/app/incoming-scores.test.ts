// Scores that come in become the week's, and can be changed wherever they came from.
import { readdirSync } from 'node:fs';
import { leagueFilesAfter } from '../../src/app/editor/fixes.js';
import { AS_SUBSTITUTE, LEFT_OUT, sheetOfWeek } from '../../src/app/editor/incoming-rows.js';
import { contentsOf, Folder } from '../support/folder.js';
import { bowler, leagueOf, team, week } from '../support/league.js';
import { Scorecard } from '../support/scorecard.js';
import { smallLeague, WeekAtDesk } from '../support/week.js';
import { workbookOf } from '../support/workbook.js';

const deskOf = (keys?, number?) => new WeekAtDesk(smallLeague(keys), number);
const csv = (...rows) => `${rows.join('\n')}\n`;
const NIGHT = ['Ann,170,171,172', 'Al,180,181,182', 'Bob,140,141,142', 'Bea,150,151,152'];
const TOTALS = csv('Player,G1,G2,G3', ...NIGHT);
const workbook = (text) =>
  workbookOf(
    text
      .trim()
      .split('\n')
      .map((row) => row.split(',')),
  );

const BOWLER_POINTS = { points: { game: 1, series: 1, bowlerGame: 1 } };

const NINES = '9- 9- 9- 9- 9- 9- 9- 9- 9- 9-';
const JEFF = 'X 7/ 9- X -8 (8)/ F6 X X X81';
const FRAMES = csv(
  'Player\tMarks',
  ...['Ann', 'Al'].flatMap((name) => [JEFF, NINES, JEFF].map((marks) => `${name}\t${marks}`)),
);
const framesOf = async (desk) =>
  (await desk.team('Reds')).nights.map(({ boxes }) =>
    boxes.map((box) => Number(box?.hasFrames ?? 0)).join(''),
  );

describe("a season's table", () => {
  const rowsOf = (cell, more) => NIGHT.map((row) => `${cell},${row.replace(/,1/g, `,${more}`)}`);

  test.each([
    ['Week', ['2', '3', '4']],
    ['Week', ['Wk 2', 'Wk 3', 'Wk 4']],
    ['Date', ['17/9/2026', '24/9/2026', '1/10/2026']],
  ])('gives week 3 the rows whose %s is its own: %j', async (heading, [before, own, after]) => {
    const desk = deskOf({ firstWeek: 1 }, 3);
    const table = csv(
      `${heading},Player,G1,G2,G3`,
      ...rowsOf(before, 2),
      `${before},Zed,1,2,3`,
      ...rowsOf(own, 1),
      ...rowsOf(after, 2),
    );
    expect(await desk.add({ 'season.csv': table })).toMatchObject({
      nights: [
        { night: 'week 2', isTaken: false },
        { night: 'week 3', isTaken: true, lines: [7, 8, 9, 10] },
        { night: 'week 4', isTaken: false },
      ],
      strangers: [],
      added: 12,
    });
    expect(await desk.lineup()).toEqual(['Ann 170 171 172', 'Al 180 181 182']);
    expect((await desk.view()).problems.filter((problem) => problem.week === 3)).toEqual([]);
    expect(desk.folder.text('set-aside/week-03 season.csv')).toBe(table);
  });

  test("adds nothing of another week's, unless it is told to", async () => {
    const desk = deskOf();
    const tables = { 'night.csv': csv('Week,Player,G1,G2,G3', ...rowsOf(2, 1)) };
    expect((await desk.review(tables)).changed).toBe(undefined);
    await desk.add(tables, { takesAll: true });
    expect(await desk.messages()).toEqual([]);
  });

  test('gets no message in a position round whose number its rows have', async () => {
    const rows = NIGHT.map((row) => `1,1-2,${row}`);
    const files = { 'weeks/week-01.csv': csv('Week,Lanes,Player,G1,G2,G3', ...rows) };
    expect(
      await deskOf({ weeks: { 1: { matches: undefined, position: true } }, files }).folder.problems(),
    ).toBe('');
  });

  test.each([
    [['Roster', 'Week 13', 'Week 3'], 'Week 3'],
    [['1', '2', '03'], '03'],
    [['Wk3 (24 Sep)', 'Wk30'], 'Wk3 (24 Sep)'],
    [['3 Sep', '17 Sep', '24 Sep'], '24 Sep'],
    [['Sheet1', 'Sheet3'], undefined],
  ])('with the worksheets %j opens on %s', (names, name) => {
    expect(sheetOfWeek(names, { number: 3, date: '2026-09-24' })).toBe(name);
  });
});

describe('scores that are there already', () => {
  test('are not doubled, whether they come again or twice at once', async () => {
    const desk = deskOf();
    await desk.add({ 'phone.tsv': FRAMES, 'phone (1).tsv': FRAMES });
    expect(await desk.review({ 'phone.tsv': FRAMES })).toMatchObject({
      changed: undefined,
      tables: [{ added: 0, same: 6, differences: [] }],
    });
    expect(await desk.lineup()).toEqual(['Ann 167 90 167', 'Al 167 90 167']);
  });

  test('gain their frames', async () => {
    const desk = deskOf();
    await desk.type('Reds', '167 90');
    expect(await desk.add({ 'phone.tsv': FRAMES })).toMatchObject({ added: 4, same: 2, differences: [] });
    expect(await framesOf(desk)).toEqual(['111', '111']);
  });

  test('are shown beside those that differ, and each can be kept', async () => {
    const desk = deskOf();
    await desk.type('Reds', '170 117 127');
    const tables = { 'night.xlsx': await workbook(TOTALS) };
    const [{ differences }] = (await desk.review(tables)).tables;
    expect(differences).toMatchObject([
      { about: 'Reds, game 2', now: 'Ann 117', incoming: 'Ann 171' },
      { about: 'Reds, game 3', now: 'Ann 127', incoming: 'Ann 172' },
    ]);
    await desk.add(tables, { kept: new Map([[differences[1].key, true]]) });
    expect(await desk.scratch()).toEqual({ Reds: [350, 352, 309], Blues: [290, 292, 294] });
  });

  test('are compared place by place where another has bowled', async () => {
    const desk = deskOf();
    await desk.type('Reds', '170');
    const table = csv('Team,Player,G1,G2,G3', 'Reds,Al,180,181,182', 'Reds,Sue,120,121,122');
    expect((await desk.add({ 'night.csv': table })).differences).toMatchObject([
      { now: 'Ann 170', incoming: 'Sue 120' },
    ]);
    expect(await desk.lineup()).toEqual(['Sue 120 121 122', 'Al 180 181 182']);
  });

  test('keep their order or take that which the table states', async () => {
    const table = { 'phone.csv': csv('Team,Lineup place,Player,G1', 'Reds,2,Ann,170', 'Reds,1,Al,180') };
    const desk = deskOf(BOWLER_POINTS);
    await desk.type('Reds', '170');
    const [{ differences }] = (await desk.review(table)).tables;
    expect(differences).toMatchObject([{ about: 'Reds, order', now: 'Ann, Al', incoming: 'Al, Ann' }]);
    const other = new WeekAtDesk(desk.folder.copy());
    await other.add(table, { kept: new Map([[differences[0].key, true]]) });
    await desk.add(table);
    expect([await other.lineup(), await desk.lineup()]).toEqual([
      ['Ann 170 _ _', 'Al 180 _ _'],
      ['Al 180 _ _', 'Ann 170 _ _'],
    ]);
  });

  test('stay in their places where the table has two bowlers share one', async () => {
    const desk = deskOf();
    await desk.type('Reds', '170 . . 180');
    await desk.add({
      'phone.csv': csv('Team,Lineup place,Player,G1,G2', 'Reds,1,Ann,170,-', 'Reds,1,Al,-,181'),
    });
    expect(await desk.lineup()).toEqual(['Ann 170 _ _', 'Al 180 181 _']);
  });

  test('take the order of plain rows only where the week has stated none', async () => {
    const tables = { 'night.csv': csv('Player,G1,G2,G3', NIGHT[1], NIGHT[0], NIGHT[3], NIGHT[2]) };
    const desk = deskOf(BOWLER_POINTS);
    await desk.edit({ kind: 'paper', game: 0, text: '350' });
    expect((await desk.add(tables)).differences).toMatchObject([
      { about: 'Reds, order', isKept: true },
      { about: 'Blues, order', isKept: false },
    ]);
    expect([(await desk.lineup())[0], (await desk.lineup('Blues'))[0]]).toEqual([
      'Ann 170 171 172',
      'Bea 150 151 152',
    ]);
  });

  test('stay where a table has only some games, or only one of the bowlers', async () => {
    const desk = deskOf();
    await desk.type('Reds', '170');
    await desk.add({ 'late.csv': csv('Player,G2,G3', 'Al,181,182') });
    expect(await desk.lineup()).toEqual(['Ann 170 _ _', 'Al _ 181 182']);
  });
});

test("a table's totals from the paper come in with their own teams", async () => {
  const desk = deskOf();
  const rows = [
    'Reds,Ann,170',
    'Reds,Total on the paper,351',
    'Blues,Bob,140',
    'Blues,Total on the paper,292',
  ];
  await desk.add({ 'night.csv': csv('Team,Player,G1', ...rows) });
  expect((await desk.form()).matches[0].teams.map(({ totals }) => totals[0].onPaper)).toEqual(['351', '292']);
});

test("a night's lines are listed in order, though a bowler has rows far apart", async () => {
  const { tables } = await deskOf().review({
    'night.csv': csv('Player,Game,Score', 'Ann,1,170', 'Al,1,180', 'Ann,2,171'),
  });
  expect(tables[0].nights).toMatchObject([{ lines: [2, 3, 4] }]);
});

describe('names that the league does not know', () => {
  const tables = { 'night.csv': csv('Player,Avg,G1,G2,G3', 'Anne,150,170,171,172', 'Zed,133,180,181,182') };

  test('start on the guess, and a new substitute needs a team', async () => {
    expect(await deskOf().review(tables)).toMatchObject({
      changed: undefined,
      tables: [
        {
          strangers: [
            { name: 'Anne', choice: 'Ann' },
            { name: 'Zed', choice: AS_SUBSTITUTE },
          ],
          teamless: ['Zed'],
        },
      ],
    });
  });

  test('become bowlers of the league', async () => {
    const desk = deskOf();
    await desk.add(tables, { teams: new Map([['Zed', 'Reds']]) });
    expect(await desk.lineup()).toEqual(['Ann 170 171 172', 'Zed 180 181 182']);
    expect((await desk.team('Reds')).nights[1]).toMatchObject({ average: 133, isSubstitute: true });
    expect(await desk.messages()).toEqual([]);
  });

  test.each(['names', 'teams'])('may be left out, by the menu of %s', async (menu) => {
    const desk = deskOf();
    await desk.add(tables, { [menu]: new Map([['Zed', LEFT_OUT]]) });
    expect(await desk.lineup()).toEqual(['Ann 170 171 172', 'Al _ _ _']);
    expect(desk.folder.text()).not.toContain('Zed');
  });

  test('are guessed with the surname first, and each bowler only once', async () => {
    const desk = deskOf({ reds: [bowler('Ann Reed', 150), bowler('Sam Tate', 160)] });
    const { tables } = await desk.review({
      'night.csv': csv('Player,G1', '"Reed, Ann",170', 'Sam Tait,180', 'Sam Tute,190'),
    });
    expect(tables[0].strangers.map(({ choice }) => choice)).toEqual(['Ann Reed', 'Sam Tate', AS_SUBSTITUTE]);
  });

  test("are not those of a vacancy's row, but are those of an absentee's", async () => {
    const { tables } = await deskOf().review({
      'night.csv': csv('Player,G1', 'Ann,170', 'Ghost,V', 'Zed,A'),
    });
    expect(tables[0].strangers.map(({ name }) => name)).toEqual(['Zed']);
  });

  test('are not guessed to be somebody who has a row of their own', async () => {
    const {
      tables: [{ strangers }],
    } = await deskOf().review({ 'night.csv': csv('Player,G1', 'Anne,170', 'Ann,180') });
    expect(strangers).toMatchObject([{ name: 'Anne', choice: AS_SUBSTITUTE }]);
  });
});

test('a table with a game too many is not added, and a team with no match is named', async () => {
  const desk = deskOf({ weeks: { 1: { matches: [{ teams: [1] }] } } });
  expect(await desk.review({ 'night.csv': `${TOTALS}Ann,100,101,102\n` })).toMatchObject({
    changed: undefined,
    tables: [
      {
        idleTeams: ['Blues'],
        errors: [{ message: expect.stringContaining('Ann has a game too many') }],
      },
    ],
  });
});

test("a phone's substitute keeps both her places and her frames, as the scores are added and corrected", async () => {
  const desk = deskOf(BOWLER_POINTS);
  const finished = (page) => (page.up() ? finished(page.bowl([9, 0])) : page);
  const linked = await Scorecard.ofLeague(desk.folder.text('league.yaml'));
  const arranged = linked.substitute('Ann', 'Sue').substitute('Sue', 'Ann', 2).substitute('Al', 'Sue', 3);
  const table = { 'phone.tsv': finished(finished(finished(arranged).nextGame()).nextGame()).download() };
  await desk.add(table);
  expect(await desk.lineup()).toEqual(['Sue 90 - -', 'Ann - 90 90', 'Al 90 90 -', 'Sue - - 90']);
  expect(await desk.review(table)).toMatchObject({ tables: [{ added: 0, same: 12, differences: [] }] });
  await desk.type('Reds', '. . . . . 142');
  expect(await desk.lineup()).toEqual(['Sue 90 - -', 'Ann - 90 90', 'Al 90 90 -', 'Sue - - 142']);
  expect(await framesOf(desk)).toEqual(['100', '011', '110', '000']);
  expect((await desk.scratch()).Reds).toEqual([180, 180, 232]);
});

test('a table gives a second place to one who has a score in her first', async () => {
  const desk = deskOf(BOWLER_POINTS);
  const header = 'Team,Lineup place,Player,G1,G2,G3';
  await desk.add({ 'early.csv': csv(header, 'Reds,1,Sue,140,,', 'Reds,2,Al,160,,') });
  const rows = ['Reds,1,Sue,140,-,-', 'Reds,1,Ann,-,150,151', 'Reds,2,Al,160,161,-', 'Reds,2,Sue,-,-,142'];
  await desk.add({ 'late.csv': csv(header, ...rows) });
  expect(await desk.lineup()).toEqual(['Sue 140 - -', 'Ann - 150 151', 'Al 160 161 -', 'Sue - - 142']);
});

describe('where the week lists Cat as absent, and the phone has put Ivy in', () => {
  const league = leagueOf(
    [team('Owls', [bowler('Cat', 150)]), team('Foxes', [bowler('Bo', 150)])],
    [{ ...week([1, 2]), absent: ['Cat'] }],
    {
      games: 1,
      substitutes: [bowler('Ivy', 130)],
    },
  );
  const finished = (page) => (page.up() ? finished(page.bowl([10])) : page);
  const downloaded = async () =>
    finished((await Scorecard.ofLeague(league)).substitute('Cat', 'Ivy')).download();

  test.each([
    ['in the folder', async (desk) => desk.folder.write('weeks/week-01-phone.tsv', await downloaded())],
    ['added at the desk', async (desk) => desk.add({ 'phone.tsv': await downloaded() })],
  ])("Ivy's games count, with the download %s", async (_, bring) => {
    const desk = new WeekAtDesk(new Folder({ 'league.yaml': JSON.stringify(league) }));
    await desk.folder.publish();
    await bring(desk);
    expect(await desk.folder.publish()).toMatchObject({ isDone: true, problems: '' });
    expect(await desk.scratch()).toEqual({ Owls: [300], Foxes: [300] });
  });
});

describe("a file in the week's folder that cannot be rewritten", () => {
  const PATH = 'weeks/week-01.xlsx';
  const withWorkbook = async (text = TOTALS, keys?) =>
    deskOf({ files: { [PATH]: await workbook(text) }, ...keys });

  test.each([
    [{ kind: 'score', place: 0, game: 1, text: '201' }, ['Ann 170 201 172', 'Al 180 181 182']],
    [
      { kind: 'holder', place: 0, game: 2, bowler: 'Sue' },
      ['Ann 170 171 -', 'Sue - - 172', 'Al 180 181 182'],
    ],
    [{ kind: 'scores', bowler: 'Al', game: 1, texts: ['A', 'A'] }, ['Ann 170 171 172', 'Al 180 A A']],
    [{ kind: 'swap', place: 0, other: 1 }, ['Al 180 181 182', 'Ann 170 171 172']],
  ])('is copied in and set aside, whole, for %j', async (edit, lineup) => {
    const desk = await withWorkbook();
    const bytes = desk.folder.bytes(PATH);
    await desk.edit(edit);
    expect([await desk.lineup(), await desk.lineup('Blues')]).toEqual([
      lineup,
      ['Bob 140 141 142', 'Bea 150 151 152'],
    ]);
    expect(desk.folder.names('weeks')).toEqual(['week-01.csv']);
    expect(desk.folder.bytes('set-aside/week-01.xlsx')).toEqual(bytes);
    expect(await desk.folder.problems()).toBe('');
  });

  test('stays while only other teams change', async () => {
    const desk = await withWorkbook(csv('Player,G1,G2,G3', ...NIGHT.slice(0, 2)));
    await desk.type('Blues', '140');
    expect(desk.folder.names('weeks')).toEqual(['week-01.csv', 'week-01.xlsx']);
  });

  test('is renamed in the league file too', async () => {
    const desk = await withWorkbook(TOTALS, { weeks: { 1: { results: PATH } } });
    await desk.type('Reds', '201');
    expect(desk.folder.text()).toContain('results: weeks/week-01.csv\n');
    expect(await desk.folder.problems()).toBe('');
  });

  test('brings its errors with it: an unknown name, a cell that is no score, a second row and a wrong Series', async () => {
    const rows = [
      'Ann,170,171,172,513',
      'Zed,180,181,182,',
      'Bob,140,141,142,432',
      'Bea,150,1510,152,',
      'Ann,100,101,102,',
    ];
    const desk = await withWorkbook(csv('Player,G1,G2,G3,Series', ...rows));
    await desk.type('Reds', '175');
    expect(await desk.messages()).toEqual([
      expect.stringContaining('the series says 432'),
      expect.stringContaining('"1510" is not a game score'),
    ]);
    await desk.type('Blues', '149 . . . 151');
    expect(await desk.messages()).toEqual([
      expect.stringContaining('Ann has a game too many'),
      '"Zed" is on no roster',
    ]);
  });

  test('shows a misspelt name in its place, where a substitute can take its scores', async () => {
    const desk = await withWorkbook(
      csv('Team,Player,G1,G2,G3', 'Reds,Anne,170,171,172', 'Reds,Al,180,181,182'),
    );
    expect((await desk.view()).problems).toMatchObject([{ name: 'Anne', meant: 'Ann', team: 1 }]);
    await desk.edit({ kind: 'holder', place: 0, game: 0, bowler: 'Ann' });
    expect([await desk.lineup(), await desk.messages()]).toEqual([['Ann 170 171 172', 'Al 180 181 182'], []]);
  });

  test('takes the fix for a misspelt name, and is kept as it was', async () => {
    const desk = await withWorkbook(TOTALS.replace('Ann', 'Anne'));
    const bytes = desk.folder.bytes(PATH);
    const [
      {
        fixes: [{ edits }],
      },
    ] = (await desk.view()).problems;
    desk.keep(
      await leagueFilesAfter(
        edits,
        { file: 'league.yaml' },
        (path) => desk.folder.bytes(path),
        {},
        () => 'set-aside/kept.xlsx',
      ),
    );
    expect(await desk.folder.problems()).toBe('');
    expect(desk.folder.bytes('set-aside/kept.xlsx')).toEqual(bytes);
  });

  test('is not copied while an error hides some of its games', async () => {
    const desk = deskOf({ files: { 'weeks/week-01.tsv': FRAMES.replace(NINES, '99') } });
    await expect(desk.type('Reds', '170')).rejects.toThrow('weeks/week-01.tsv has an error');
  });
});

test('frames are kept until their game is typed over, and go with their place', async () => {
  const desk = deskOf({ files: { 'weeks/week-01.tsv': FRAMES } });
  await desk.type('Reds', '. 95');
  await desk.edit({ kind: 'holder', place: 1, game: 2, bowler: 'Sue' }, { kind: 'swap', place: 0, other: 1 });
  expect(await desk.lineup()).toEqual(['Al 167 90 -', 'Sue - - 167', 'Ann 167 95 167']);
  expect(await framesOf(desk)).toEqual(['110', '001', '101']);
  expect(desk.folder.text('weeks/week-01-frames.csv')).toContain(`Reds,1,Sue,3,${JEFF}`);
  expect(await desk.messages()).toEqual([]);
  await desk.edit({ kind: 'clear' });
  expect(desk.folder.names('weeks')).toEqual(['week-01.csv']);
  expect(desk.folder.names('set-aside')).toEqual(['week-01.tsv']);
});

const LEAGUES = [
  ...[
    'league',
    'season',
    'release-1/rulings',
    'release-2/season',
    'release-3/season',
    'release-4/season',
    'release-5/season',
    'release-6/season',
  ],
  ...readdirSync('fixtures/leagues', { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? `leagues/${each.name}` : [],
  ),
];

test('stating every lineup of every league moves no figure', async () => {
  let compared = 0;
  for (const name of LEAGUES) {
    const folder = new Folder(contentsOf(`fixtures/${name}`));
    if ((await folder.problems()).includes('error')) continue;
    const before = await folder.json('standings');
    const desk = new WeekAtDesk(folder);
    for (desk.number of (await desk.view()).bowled) {
      const teams = (await desk.form()).matches.flatMap((match) => match.teams);
      await desk.edit(...teams.map((each) => ({ kind: 'swap', team: each.name, place: 0, other: 0 })));
    }
    const inAnyOrder = (json) => ({
      ...json,
      matches: json.matches
        .flatMap(({ teams }) => teams)
        .map((each) => ({ ...each, bowlers: new Set(each.bowlers) })),
    });
    expect({ name, ...inAnyOrder(await folder.json('standings')) }).toEqual({ name, ...inAnyOrder(before) });
    compared++;
  }
  expect(compared).toBeGreaterThan(50);
});
