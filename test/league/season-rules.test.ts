import { textOf } from '../../src/report/document.js';
import { bowler, leagueOf, load, report, standings, team, totals } from '../support/league.js';

const TEAMS = ['Al', 'Bo', 'Cy', 'Di'].map((name, at) => team('ABCD'[at], [bowler(name, 150)]));
const league = (weeks, more?) => leagueOf(TEAMS, weeks, more);
const AB_CD = {
  matches: [
    { lanes: '3-4', teams: [1, 2] },
    { lanes: '5-6', teams: [3, 4] },
  ],
};
const night = (...firsts) =>
  totals(...firsts.map((pins, at) => `${['Al', 'Bo', 'Cy', 'Di'][at]},${pins},${pins + 1},${pins + 2}`));
const WEEK_1 = { 'weeks/week-01.csv': night(150, 140, 130, 160) };
const notesOf = ({ sections }) =>
  sections.flatMap(({ blocks }) => blocks.flatMap(({ text }) => text ?? [])).join(' ');
const messagesOf = async (...args) =>
  (await load(...args)).problems.map(({ message, hint }) => `${message} ${hint}`);

test('a tie for first is called one at the end, whatever the pins', async () => {
  expect(notesOf(await report('standings', league([AB_CD]), WEEK_1))).toContain(
    'a tie for first between D and A',
  );
  expect((await standings(league([AB_CD, AB_CD]), WEEK_1)).tiedForFirst).toEqual([]);
});

test('the choice of tie-break and of percentage changes the order', async () => {
  const first = async (more) => (await standings(league([AB_CD], more), WEEK_1)).standings[0].team;
  const teams = TEAMS.with(0, { name: 'A', bowlers: [{ name: 'Al', average: 100 }] });
  const handicap = { basis: 200, percent: 100 };
  expect(await first({ teams, handicap })).toBe('A');
  expect(await first({ teams, handicap, standings: { ties: 'scratch' } })).toBe('D');
  const carried = teams.with(1, { ...teams[1], won: 5, lost: 3 });
  expect(await first({ teams: carried })).toBe('B');
  expect(await first({ teams: carried, standings: { by: 'percentage' } })).toBe('D');
});

test('a bye allowance may be a percentage', async () => {
  const file = league([{ matches: [{ teams: [1] }] }], { byeAllowance: '10%' });
  expect(
    (await standings(file, { 'weeks/week-1.csv': totals('Al,135,134,136') })).standings[0],
  ).toMatchObject({ won: 3, unearned: 1 });
});

test('between two empty places, the point goes with the team', async () => {
  const teams = TEAMS.slice(0, 2);
  const file = league([{ matches: [{ teams: [1, 2] }] }], {
    teams,
    lineup: 2,
    points: { bowlerGame: 1, bowlerSeries: 2 },
  });
  // The team's 4, Al's 3 + 2, and the vacancy's 3 + 2.
  expect((await standings(file, { 'weeks/week-01.csv': night(150, 140) })).standings[0]).toMatchObject({
    team: 'A',
    won: 14,
  });
});

describe('a position round', () => {
  const file = league([AB_CD, { position: true }]);
  const form = (...rows) => ({
    ...WEEK_1,
    'weeks/week-02.csv': `Lanes,Team,Player,Game 1,Game 2,Game 3\n${rows.join('\n')}`,
  });

  test('stays within each division', async () => {
    const teams = file.teams.map((team, at) => ({ ...team, division: at < 3 ? 'East' : 'west' }));
    expect(
      (await standings({ ...file, teams }, WEEK_1)).nextMatches.map((match) => match.teams.join()),
    ).toEqual(['A,B', 'C', 'D']);
  });

  test('with no record of its pairs gets the lines to paste', async () => {
    expect(await messagesOf(file, { ...WEEK_1, 'weeks/week-02.csv': night(151, 141, 131, 161) })).toEqual([
      expect.stringContaining(
        'matches:\n  - { lanes: 3-4, teams: [D, A] }\n  - { lanes: 5-6, teams: [B, C] }',
      ),
    ]);
  });

  test.each([
    ['3', '4', '5', '6'],
    ['4-Mar', '4-Mar', '6-May', '6-May'],
  ])('knows its pairs from the lanes %s', async (...lanes) => {
    const rows = ['A,Al', 'C,Cy', 'B,Bo', 'D,Di'].map((row, at) => `${lanes[at]},${row},${150 + at},150,150`);
    const { matches } = await standings(file, form(...rows));
    expect(matches.map(({ lanes, teams }) => [lanes, ...teams.map(({ team }) => team)].join())).toEqual([
      '3-4,A,C',
      '5-6,B,D',
    ]);
  });

  test('warns of a form whose pairs a correction has outdated', async () => {
    expect(await messagesOf(file, form('3-4,A,Al', '3-4,D,Di', '5-6,B,Bo', '5-6,C,Cy'))).toEqual([]);
    expect(await messagesOf(file, form('3-4,A,Al', '3-4,B,Bo', '5-6,D,Di', '5-6,C,Cy'))).toEqual([
      expect.stringContaining('other pairs'),
    ]);
  });
});

describe('a match that is put off', () => {
  const putOff = (more) => ({ date: '2026-09-10', matches: [{ teams: [1, 2] }, { teams: [3, 4], ...more }] });
  const files = { 'weeks/week-01.csv': night(150, 140), early: totals('Cy,150,150,150') };

  test.each(['standings', 'recap', 'averages'])(
    'is outstanding on the %s, even with a game pre-bowled',
    async (sheet) => {
      const file = league([{ ...putOff({ postponed: true }), prebowled: 'early' }]);
      expect(notesOf(await report(sheet, file, files))).toContain('outstanding');
    },
  );

  test('needs its date once it has scores', async () => {
    expect(await messagesOf(league([putOff({ postponed: true })]), WEEK_1)).toEqual([
      expect.stringContaining('bowled: DATE'),
    ]);
  });

  test('cannot be placed beside a week with no date', async () => {
    const all = { ...WEEK_1, 'weeks/week-02.csv': night(151, 141, 131, 161) };
    expect(await messagesOf(league([putOff({ bowled: '2026-09-20' }), AB_CD]), all)).toEqual([
      expect.stringContaining('week 2 has no date'),
    ]);
  });

  test('bowled early moves the averages, but gives no points before its week', async () => {
    const weeks = [
      { ...AB_CD, date: '2026-09-03' },
      { ...AB_CD, date: '2026-09-10' },
      { date: '2026-09-17', matches: [{ teams: [1], bowled: '2026-09-05', results: 'early' }] },
    ];
    const data = await standings(league(weeks), { ...WEEK_1, early: totals('Al,201,201,201') });
    expect(data.week).toBe(1);
    expect(data.standings[1].won).toBe(4);
    expect(data.bowlers[0].games).toBe(3);
    expect(data.bowlers[0].nextAverage).toBe(176);
  });
});

test('a vacancy can be given a row', async () => {
  const files = { 'weeks/week-01.csv': 'Team,Player,G1,G2,G3\nA,Al,150,150,150\nB,Vacancy,v140,V,V\n' };
  const { sections } = await report(
    'recap',
    league([{ matches: [{ teams: [1, 2] }] }], { legalLineup: 0 }),
    files,
  );
  expect(sections[0].blocks[1].rows[0].cells.map(textOf)).toEqual([
    'Vacancy',
    '140',
    'v140',
    'v120',
    'v120',
    'v380',
  ]);
});

test('columns and other headings go through the league file', async () => {
  const files = { 'weeks/week-01.csv': night(150, 140, 130, 160).replace('Player', 'Namn') };
  expect(await messagesOf(league([AB_CD]), files)).toEqual([
    expect.stringContaining('columns: { HEADING: Player }'),
  ]);
  expect((await standings(league([AB_CD], { columns: { Namn: 'Player' } }), files)).week).toBe(1);
});

test('scores in the folder under another name do not go unseen', async () => {
  expect(await messagesOf(league([AB_CD]), { 'weeks/wk1.csv': night(150, 140, 130, 160) })).toEqual([
    expect.stringContaining('wk1.csv'),
  ]);
});

test('a night that is barely begun gets one message', async () => {
  expect(await messagesOf(league([AB_CD]), { 'weeks/week-01.csv': night(150) })).toEqual([
    expect.stringContaining('only 1 of its 4 teams'),
  ]);
});

test('a Team cell that a transfer has outdated gets a warning', async () => {
  const rosterOf = (name, old, fresh) => ({
    name,
    bowlers: [
      { name: old, left: 1 },
      { name: fresh, joined: 2 },
    ],
  });
  const file = league([{ matches: [{ teams: [1, 2] }] }], {
    firstWeek: 2,
    teams: [rosterOf('A', 'Al', 'Bo'), rosterOf('B', 'Bo', 'Al')],
  });
  const files = { 'weeks/week-02.csv': 'Team,Player,G1,G2,G3\nA,Al,150,150,150\nB,Bo,140,140,140' };
  expect(await messagesOf(file, files)).toEqual([
    expect.stringContaining('Al is on B'),
    expect.stringContaining('Bo is on A'),
  ]);
});

test.each([
  [49, 1],
  [70, 1],
  [71, 0],
])('a game of %i on an average of 150 gets %i warnings', async (score, warnings) => {
  expect(
    await messagesOf(league([AB_CD]), { 'weeks/week-01.csv': night(score, 140, 130, 160) }),
  ).toHaveLength(warnings);
});

test('a week that is confirmed gets no warning', async () => {
  const files = { ...WEEK_1, 'weeks/week-02.csv': WEEK_1['weeks/week-01.csv'] };
  expect(await messagesOf(league([AB_CD, AB_CD]), files)).toHaveLength(1);
  expect(await messagesOf(league([AB_CD, { ...AB_CD, confirmed: true }]), files)).toEqual([]);
});

describe('a roster', () => {
  const file =
    'NAME: Test\nLineup: 1\nroster: roster\nweeks: [{ results: w, matches: [{ teams: [1, REDS] }] }]\n';
  const ROSTER = 'Team,Player,Average,Phone\nBlues,Bo,140,555 0100\nReds,Al,150,\n,Eve,100,\n';
  const w = night(150, 140);

  test.each([
    ROSTER.replaceAll(',', ';').replaceAll('\n', '\r\n'),
    `Our league\n\n${ROSTER.replaceAll(',', '\t').replace('Team', 'TEAM').replace('Average', 'avg')}\t\t\n`,
    'Team,First name,Surname,Entering average\nBlues,,,\nblues,Bo,,140.0\nReds,Al,,150\nSubs,Eve,,100\n',
  ])('saved as %j gives the same figures', async (roster) => {
    const expected = await standings(file, { roster: ROSTER, w });
    expect(expected.bowlers.map(({ name, team, nextAverage }) => [name, team, nextAverage].join())).toEqual([
      'Bo,Blues,141',
      'Al,Reds,151',
      'Eve,,100',
    ]);
    expect(await standings(file, { roster, w })).toEqual(expected);
  });

  test.each([
    ['Average', 'Avrage', 1, 'is not read'],
    ['150', '15o', 3, '"Average" cannot be "15o"'],
    ['Eve', 'al', 4, 'two bowlers'],
    ['Reds,Al,150,', 'Reds,Al,150,\nReds;Jo;120;', 4, 'all one cell'],
    [',Eve,100,', 'Updated in May', 4, 'no bowlers'],
    ['Team', 'Club', 1, 'no Team column'],
  ])('with %s as %s gets a message at its line', async (from, to, line, message) => {
    expect((await load(file, { roster: ROSTER.replace(from, to), w })).problems).toMatchObject([
      { file: 'roster', line, message: expect.stringContaining(message) },
    ]);
  });
});

describe('over two weeks', () => {
  const files = { ...WEEK_1, 'weeks/week-02.csv': night(131, 161, 151, 141) };
  const segments = [
    { name: 'First', from: 1 },
    { name: 'Second', from: 2 },
  ];

  test('points carried over count in the first segment alone, whose pins stop with it', async () => {
    const teams = TEAMS.with(0, { name: 'A', won: 10, bowlers: ['Al'] });
    const data = await standings(league([AB_CD, AB_CD], { segments, teams }), files);
    expect(data.segments.map((segment) => segment.standings.find(({ team }) => team === 'A'))).toMatchObject([
      { won: 14, pins: 453 },
      { won: 0, pins: 453 + 396 },
    ]);
  });

  test('a position round goes by the current segment', async () => {
    const data = await standings(league([AB_CD, AB_CD, { position: true }], { segments }), files);
    expect(data.nextMatches.map(({ teams }) => teams.join())).toEqual(['B,C', 'D,A']);
  });

  test("a match made up on a league night has that night's averages", async () => {
    const weeks = [
      { date: '2026-09-03', matches: [{ teams: [1, 2] }, { teams: [3, 4], bowled: '2026-09-10' }] },
      { ...AB_CD, date: '2026-09-10' },
    ];
    const { results } = (await load(league(weeks), files)).history;
    const nights = results.flatMap(({ sides }) => sides.flatMap((side) => side.lineup));
    expect(nights.filter(({ bowler }) => bowler.name === 'Cy').map(({ average }) => average)).toEqual([
      150, 150,
    ]);
  });

  test('three games of a four-game night are no series', async () => {
    const longNight = { 'weeks/week-01.csv': 'Player,G1,G2,G3,G4\nAl,200,200,200,A\n' };
    const file = league([{ games: 4, matches: [{ teams: [1] }] }]);
    expect((await standings(file, longNight)).bowlers[0].highSeries).toBeNull();
  });

  test('a bowler cannot be on two rosters in the week of a transfer', async () => {
    const teams = [
      { name: 'A', bowlers: [{ name: 'Al', left: 2 }] },
      { name: 'B', bowlers: [{ name: 'Al', joined: 2 }] },
    ];
    expect(await messagesOf(league([], { teams }))).toEqual([expect.stringContaining('For a transfer')]);
  });

  test('the entry file of a week gone by has its outstanding match alone', async () => {
    const file = league([{ matches: [{ teams: [1, 2] }, { teams: [3, 4], postponed: true }] }, AB_CD]);
    const { data } = await report('entry', file, { 'weeks/week-01.csv': night(150, 140) }, { week: 1 });
    expect(data.rows.map(({ player }) => player)).toEqual(['Cy', 'Di']);
  });
});

describe('in one match', () => {
  const file = (more) => league([{ matches: [{ teams: [1, 2] }] }], { substitutes: ['Eve'], ...more });
  const rows = (...own) => ({
    'weeks/week-01.csv': ['Team,Player,G1,G2,G3', ...own, 'B,Bo,140,140,140'].join('\n'),
  });

  test('a score for the team only is of somebody present', async () => {
    expect((await standings(file({ legalLineup: 1 }), rows('A,Al,150,150,i150'))).standings[0]).toMatchObject(
      { team: 'A', won: 4 },
    );
  });

  test('one who takes over meets the same opponent', async () => {
    const { bowlers } = await standings(
      file({ points: { bowlerGame: 1 } }),
      rows('A,Al,150,150,', 'A,Eve,,,141'),
    );
    expect(bowlers.map(({ points }) => points)).toEqual([2, 0, 0, 0, 1]);
  });

  test('substitutes win awards only where the league says so', async () => {
    const winner = async (substitutes) =>
      (await report('averages', file({ awards: { substitutes } }), rows('A,Eve,200,200,200'))).data.awards[0]
        .names;
    expect(await winner(true)).toEqual(['Eve']);
    expect(await winner(false)).toEqual(['Bo']);
  });

  test('each of several files may call its game the first', async () => {
    const files = Object.fromEntries(
      [1, 2, 3].map((game) => [`weeks/week-01-${game}.csv`, `Player,Game 1\nAl,15${game}\nBo,140`]),
    );
    expect((await standings(file(), files)).matches[0].teams[0].games).toEqual([151, 152, 153]);
  });
});

test("a place that two bowlers share wins its series point for the team, and for neither's record", async () => {
  const files = {
    'weeks/week-01.csv': 'Team,Player,G1,G2,G3\nA,Al,200,,\nA,Ed,,200,200\nB,Bo,150,150,150\n',
  };
  const more = { substitutes: ['Ed'], points: { game: 0, series: 0, bowlerGame: 1, bowlerSeries: 10 } };
  const data = await standings(league([{ matches: [AB_CD.matches[0]] }], more), files);
  const pointsOf = (name) => data.bowlers.find((bowler) => bowler.name === name).points;
  expect(data.standings[0].won).toBe(13);
  expect(pointsOf('Al')).toBe(1);
  expect(pointsOf('Ed')).toBe(2);
});

test('a match that is postponed ahead of its week is not yet outstanding', async () => {
  const [first, second] = AB_CD.matches;
  const data = await standings(league([AB_CD, { matches: [{ ...first, postponed: true }, second] }]), WEEK_1);
  expect(data.outstanding).toEqual([]);
  expect(data.nextMatches.map(({ postponed }) => postponed)).toEqual([true, false]);
});
