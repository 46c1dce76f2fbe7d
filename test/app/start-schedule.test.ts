// The schedule of a new league: its form, the centre's grid, and a season that is under way.
import { viewStart } from '../../src/app/editor/jobs.js';
import { digestOfFiles } from '../../src/app/editor/work.js';
import { askedIn, deskOfFour, formWith, leagueFrom } from '../support/desk.js';
import { sheetText } from '../support/league.js';

const FOUR = { roster: 'Reds: Ann 150\nBlues: Bob 150\nGreens: Gil 150\nGolds: Hal 150', weeks: '4' };
const leagueWith = async (answers) => leagueFrom(await formWith({ ...FOUR, ...answers }));
const viewOf = async (answers) => viewStart((await formWith({ ...FOUR, ...answers })).work);

/** "1-2 3-4" for each week. */
const pairsIn = ({ weeks }) =>
  weeks.map(({ position, matches }) =>
    position ? 'position' : matches.map(({ teams }) => teams.map(({ number }) => number).join('-')).join(' '),
  );
const datesIn = ({ weeks }) => weeks.map(({ date }) => date?.slice(5)).join(' ');

const PAIRS = ['1-2 3-4', '4-1 2-3', '3-1 4-2', '2-1 4-3'];
const gridWith = (...fronts) => PAIRS.map((pairs, at) => `${fronts[at]}${pairs}`).join('\n');

test('a league is started in one step, with its records, and Undo leads back to its form', async () => {
  const answers = {
    weeks: '5',
    segments: '2',
    start: '2026-09-10',
    skip: '2026-10-08',
    position: '5',
    firstLane: '7',
  };
  const desk = await formWith({ ...FOUR, ...answers, share: '2/3', basis: '200', game: '2' });
  const { weeks, segments } = await leagueFrom(desk);
  expect([weeks.at(-1), weeks[0].matches[0].lanes, segments[1].from]).toMatchObject([
    { date: '2026-10-15', position: true },
    '7-8',
    4,
  ]);
  expect(desk.text()).toMatch(
    /^handicap: \{ basis: 200, fraction: 2\/3 \}[^]*^points: \{ game: 2, series: 1/m,
  );
  expect(desk.text()).not.toMatch(/^firstWeek/m);
  expect([desk.work.files.has('site/tenpin-published.json'), desk.work.settings.origin.length]).toEqual([
    true,
    64,
  ]);
  expect([desk.walk('Undo').label, desk.work.settings.answers.roster]).toEqual([
    'starting the league',
    FOUR.roster,
  ]);
});

test.each([
  [{ weeks: '32', segments: '4' }, 'First quarter 1, Second quarter 9, Third quarter 17, Fourth quarter 25'],
  [{ weeks: '30', segments: '3', restarts: '21 and 9' }, 'First third 1, Second third 9, Last third 21'],
  [{ weeks: '5', segments: '5' }, 'Part 1 1, Part 2 2, Part 3 3, Part 4 4, Part 5 5'],
  // As a form of release 1.2.0 has it.
  [{ halves: 'true' }, 'First half 1, Second half 3'],
])('%j gives the segments %s', async (answers, expected) => {
  const { segments } = await leagueWith(answers);
  expect(segments.map(({ name, from }) => `${name} ${from}`).join(', ')).toBe(expected);
});

test.each([
  [{ weeks: 'many' }, 'The number of weeks must be a number from 1 to 200'],
  [{ weeks: '201' }, 'from 1 to 200'],
  [{ basis: 'x' }, '"x"'],
  [{ start: '2026-09-10', skip: '2026-09-11' }, "not one of the league's nights"],
  [{ position: '9' }, 'from 2 to 4'],
  [{ segments: '3', restarts: '3' }, 'the points start again in 2 weeks, and not in 1'],
  [{ grid: '1-2 3-4' }, 'a line for each of weeks 1 to 4, and it has 1'],
  [{ grid: gridWith('1 ', '2 ', '3 ', '5 ') }, 'a line for each of weeks 1 to 4'],
  [{ grid: gridWith('1 ', '2 ', '2 ', '4 ') }, 'has week 2 twice'],
  [{ grid: gridWith('1 ', '2 ', '', '4 ') }, 'each week its number, or none'],
  [{ grid: gridWith('', '', 'Banquet ', '') }, 'Cannot read "Banquet 3-1 4-2"'],
  [{ grid: gridWith('Opening night ', '', '', '') }, 'Cannot read "Opening night'],
  [{ weeks: '1', grid: '1-3 2-3' }, 'Team 3 stands twice'],
  [{ weeks: '1', grid: '1-2 3-4\n9/24 1 2 3 4' }, 'Cannot read'],
  [{ weeks: '1', grid: '1-5 2-3' }, 'No team has the number 5'],
  [{ grid: PAIRS.with(2, '3-1').join('\n') }, 'Blues (2) and Golds (4) would have no match in week 3'],
  [{ grid: gridWith('9/10 ', '9/17 ', '9/24 ', '10/1 ') }, 'have no year'],
  [
    { start: '2026-09-03', grid: gridWith('9/10 ', '9/17 ', '9/24 ', '10/1 ') },
    'first night is given as Thu 3 Sep',
  ],
  [{ grid: gridWith('9/10/26 ', '9/24/26 ', '9/17/26 ', '10/1/26 ') }, 'do not follow one another'],
  [{ firstLane: '3', grid: `Lanes 5-6 7-8\n${PAIRS.join('\n')}` }, 'begins with lane 5'],
  [{ grid: `Lanes 1-2 7-8\n${PAIRS.join('\n')}` }, 'must follow one another'],
])('%j is refused: %s', async (answers, words) => {
  expect(await (await formWith({ ...FOUR, ...answers })).refusalOf({ kind: 'startLeague' })).toContain(words);
});

test('a schedule that is refused leaves the teams in view, with their numbers', async () => {
  const { league, refusal, files } = await viewOf({ grid: '1-2' });
  expect([league.teams.length, refusal, files]).toEqual([
    4,
    expect.stringContaining('needs a line'),
    undefined,
  ]);
});

describe("the centre's schedule", () => {
  test.each([
    ['bare', PAIRS.join('\n')],
    ['with week numbers', gridWith('Week 1: ', 'Wk 2 ', '3. ', '4\t').replaceAll('-', ' v ')],
    [
      'with a title and headings',
      `Monday Mixed 2026-27\nWeek\tLanes 1-2\tLanes 3-4\n${gridWith('1\t', '2\t', '3\t', '4\t')}`,
    ],
    [
      'with a holiday and playoffs',
      `${gridWith('1 ', '2 ', 'Nov 27   THANKSGIVING\n3 ', '4 ')}\n5,12/22/2026,Semi-finals`,
    ],
    ['under bare lanes', `\t1-2\t3-4\n${gridWith('1\t', '2\t', '3\t', '4\t')}`],
  ])('is read %s', async (_, grid) => {
    expect(pairsIn(await leagueWith({ grid }))).toEqual(PAIRS);
  });

  test.each([
    [['1 11/12/2026 ', '2 11/19/2026 ', '11/26/2026 No bowling\n3 12/3/2026 ', '4 12/10/2026 '], {}],
    [['1\t12/11/2026\t', '2\t19/11/2026\t', '3\t3/12/2026\t', '4\t10/12/2026\t'], {}],
    [['2026-11-12 ', '2026-11-19 ', '2026-12-03 ', '2026-12-10 '], {}],
    [['Nov 12 ', 'Nov 19 ', 'Dec 3 ', 'Dec 10 '], { start: '2026-11-12' }],
    [['1, 12 Nov, ', '2, 19 Nov, ', '3, 3 Dec, ', '4, 10 Dec, '], { start: '2026-11-12' }],
  ])('gives its dates, its holiday and its lanes, with %j', async (fronts, answers) => {
    const league = await leagueWith({ ...answers, grid: `Wk Date 11-12 13-14\n${gridWith(...fronts)}` });
    expect([pairsIn(league), datesIn(league), league.skip, league.weeks[3].matches[1].lanes]).toEqual([
      PAIRS,
      '11-12 11-19 12-03 12-10',
      ['2026-11-26'],
      '13-14',
    ]);
  });

  test.each([
    [['3/1/2027 ', '3/8/2027 '], '03-01 03-08'],
    [['1/3/2027 ', '8/3/2027 '], '03-01 03-08'],
  ])(
    'with %j, which can be read in two ways, has its nights a week apart',
    async ([first, second], dates) => {
      expect(datesIn(await leagueWith({ weeks: '2', grid: `${first}1-2 3-4\n${second}1-3 2-4` }))).toBe(
        dates,
      );
    },
  );

  test('runs into the new year, and may move one night to another day', async () => {
    const league = await leagueWith({
      start: '2026-12-17',
      grid: gridWith('12/17 ', '12/22 ', '1/7 ', '1/14 '),
    });
    expect(league.weeks.map(({ date }) => date)).toEqual([
      '2026-12-17',
      '2026-12-22',
      '2027-01-07',
      '2027-01-14',
    ]);
  });

  test("has a bye where an odd league's spare number stands", async () => {
    const league = await leagueWith({
      roster: 'Reds: Ann\nBlues: Bob\nGreens: Gil',
      weeks: '2',
      grid: '3-1 2-4\nposition',
    });
    expect(pairsIn(league)).toEqual(['3-1 2', 'position']);
  });

  test.each([
    ['a line for every week', PAIRS.join('\n')],
    ['no line for that week', PAIRS.toSpliced(2, 1).join('\n')],
    ['no line with that number', `1 ${PAIRS[0]}\n2 ${PAIRS[1]}\n4 ${PAIRS[3]}`],
  ])('and a position round both hold, with %s', async (_, grid) => {
    expect(pairsIn(await leagueWith({ grid, position: '3' }))).toEqual(PAIRS.with(2, 'position'));
  });

  test.each([
    ['numbered', gridWith('1 ', '2 ', '3 ', '4 ')],
    ['not numbered', PAIRS.join('\n')],
    ['left out', PAIRS.slice(2).join('\n')],
  ])('may have its past weeks %s', async (_, grid) => {
    expect(pairsIn(await leagueWith({ grid, firstWeek: '3' }))).toEqual(PAIRS.slice(2));
  });

  test("leaves a running league's position rounds as they are", async () => {
    const desk = deskOfFour({ weeks: { 3: { position: true, matches: undefined } } });
    await desk.run({ kind: 'useSchedule', from: 1, grid: PAIRS.join('\n') });
    expect(pairsIn((await desk.view()).league)).toEqual(PAIRS.with(2, 'position'));
  });

  test('passes over the past weeks of a running league, and says where its dates and lanes differ', async () => {
    const desk = deskOfFour();
    const grid = `Lanes 5-6 7-8\n${gridWith('1 9/10 ', '2 9/17 ', '3 9/24 ', '4 10/8 ')}`;
    const asked = askedIn(await desk.run({ kind: 'useSchedule', from: 3, grid }));
    expect(pairsIn((await desk.view()).league)).toEqual(['1-4 3-2', '1-2 3-4', ...PAIRS.slice(2)]);
    expect(asked).toEqual([
      expect.stringMatching(/from 1 on\.\nWeek 4 stays on Thu 1 Oct 2026, where the schedule has 10\/8\.$/),
    ]);
    expect(await desk.refusalOf({ kind: 'useSchedule', from: 2, grid: `3 ${PAIRS[2]}` })).toContain(
      'no line for week 2',
    );
  });
});

describe('a league that joins in week 9', () => {
  const NINTH = { weeks: '12', firstWeek: '9', lineup: '4' };
  const doubtsWith = async (answers) =>
    (await viewOf({ ...NINTH, ...answers })).problems.map(({ message }) => message);

  test("has that week's own date, after the holidays before it", async () => {
    const league = await leagueWith({
      ...NINTH,
      start: '2026-09-10',
      skip: '2026-10-08 2026-11-26',
      position: '6, 12',
    });
    expect([league.firstWeek, datesIn(league), league.skip, pairsIn(league).at(-1)]).toEqual([
      9,
      '11-12 11-19 12-03 12-10',
      ['2026-11-26'],
      'position',
    ]);
  });

  test.each([
    ['20,000', 20_000],
    ['20.000', 20_000],
    ['19 876', 19_876],
  ])('reads %s as %i pins', async (typed, pins) => {
    const { teams } = await leagueWith({
      ...NINTH,
      'pins of Blues': typed,
      'won of Blues': '20½',
      'lost of Blues': '11,5',
    });
    expect(teams[1].carried).toEqual({ won: 20.5, lost: 11.5, pins, scratchPins: 0 });
  });

  // Eight nights of 4 points are 32, and they have 8 × 3 × 4 = 96 games.
  test.each([
    [{ 'won of Blues': '20', 'lost of Blues': '12', 'pins of Blues': '28800' }, []],
    [
      { 'won of Blues': '205' },
      ['Blues has 205 points won and lost, but the 8 weeks before week 9 had only 32'],
    ],
    [{ 'won of Blues': '205', bowlerGame: '2' }, []],
    [
      { 'pins of Blues': '2400' },
      ['Blues has 2400 pins from the 8 weeks before week 9, which is 25 for each game of a bowler'],
    ],
    [{ 'scratchPins of Blues': '200,000' }, [expect.stringContaining('2083 for each game')]],
  ])('with %j has the doubts %j', async (answers, doubts) => {
    expect(await doubtsWith(answers)).toEqual(doubts);
  });

  test('can confirm such a figure', async () => {
    const desk = await formWith({ ...FOUR, ...NINTH, 'won of Blues': '205' });
    await leagueFrom(desk);
    const [{ fixes }] = (await desk.view()).problems;
    await desk.run({ kind: 'fix', ...fixes[0], madeOn: digestOfFiles(desk.work.files) });
    expect((await desk.view()).problems).toEqual([]);
  });

  const TEAMS = ['Reds', 'Blues', 'Greens', 'Golds'];
  const rowsWith = (cellsOf) => TEAMS.toReversed().map(cellsOf);

  test.each([
    [
      [
        ['Standings'],
        ['Place', 'Team Name', '% Won', 'Points Won', 'Points Lost', 'Scratch Pins', 'Pins+HDCP'],
      ],
      (team, at) => [
        `${at + 1}`,
        team.toUpperCase(),
        '50',
        `${20 - at}½`,
        `${11 + at}.5`,
        '15,000',
        `19,00${at}`,
      ],
      15_000,
    ],
    [[], (team, at) => [team, `${20 - at}.5`, `${11 + at}.5`, `1900${at}`], 0],
  ])('takes pasted standings under %j, and keeps its roster', async (headings, cellsOf, scratchPins) => {
    const form = await formWith({ ...FOUR, ...NINTH });
    await form.run({ kind: 'standingsFromFile', name: 'Pasted', rows: [...headings, ...rowsWith(cellsOf)] });
    const { teams } = await leagueFrom(form);
    expect(teams[1]).toMatchObject({
      name: 'Blues',
      carried: { won: 18.5, lost: 13.5, pins: 19_002, scratchPins },
    });
  });

  test.each([
    [rowsWith((team) => [team.replace('Golds', 'Gold'), '1', '2']), 'no row for Golds'],
    [rowsWith((team) => [team, '1', '2', '3', '4']), 'with their headings'],
  ])('refuses the standings %j', async (rows, words) => {
    const form = await formWith({ ...FOUR, ...NINTH });
    expect(await form.refusalOf({ kind: 'standingsFromFile', name: 'Pasted', rows })).toContain(words);
  });

  test('does not take a place or points for the name of a team that is called by its number', async () => {
    const form = await formWith({ ...NINTH, roster: '1: Ann\n2: Bob' });
    const rows = [
      ['1', '2', '30', '2'],
      ['2', '1', '2', '30'],
    ];
    expect(await form.refusalOf({ kind: 'standingsFromFile', name: 'Pasted', rows })).toContain(
      'with their headings',
    );
    await form.run({
      kind: 'standingsFromFile',
      name: 'Pasted',
      rows: [['Place', 'Team', 'Won', 'Lost'], ...rows],
    });
    expect((await leagueFrom(form)).teams.map(({ name, carried }) => `${name} ${carried.won}`)).toEqual([
      '1 2',
      '2 30',
    ]);
  });

  test("gives no night's pins or highs as the season's", async () => {
    const desk = await formWith({ ...FOUR, ...NINTH, lineup: '1', games: '1' });
    await leagueFrom(desk);
    await desk.run(
      ...TEAMS.map((team) => ({ kind: 'score', week: 9, team, place: 0, game: 0, text: '160' })),
    );
    const files = Object.fromEntries(
      [...desk.work.files].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]),
    );
    const text = await sheetText('standings', files['league.yaml'], files);
    expect(text).toMatch(/pins pins since since week 9 week 9/);
    expect(text).toContain(
      "Only the weeks from 9 on count in the bowlers' games, pins and averages and the highs.",
    );
  });
});
