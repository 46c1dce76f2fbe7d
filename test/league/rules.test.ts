import { averageInForce } from '../../src/league/scored-nights.js';
import { handicapOf } from '../../src/scoring/handicap.js';
import { averageOf } from '../../src/scoring/statistics.js';
import { bowler, leagueOf, standings, team, totals } from '../support/league.js';

test('an average drops the fraction', () => {
  expect(averageOf(1347, 9)).toBe(149);
});

test.each([
  [160, { pins: 0, games: 0 }, 160],
  [160, { pins: 1600, games: 8 }, 160],
  [160, { pins: 1347, games: 9 }, 149],
  [undefined, { pins: 400, games: 3 }, 133],
  [undefined, { pins: 0, games: 0 }, null],
])(
  'entering with %p for 9 games, after %j the average in force is %p',
  (enteringAverage, season, inForce) => {
    expect(averageInForce({ enteringAverage }, season, { enteringAverageGames: 9 })).toBe(inForce);
  },
);

test.each([
  [{ basis: 220, percent: 70 }, [130], [63]],
  // Together 327.
  [{ basis: 230, percent: 90 }, [133, 159, 145, 153, 194], [87, 63, 76, 69, 32]],
  [{ basis: 200, percent: 90 }, [200, 215], [0, 0]],
  [{ basis: 200, percent: 90, negative: true }, [201, 215], [0, -13]],
  [{ basis: 220, percent: 90, max: 60 }, [100, 160], [60, 54]],
  [undefined, [100], [0]],
])('the handicap %j gives averages %j the pins %j', (handicap, averages, pins) => {
  expect(
    averages.map((average) =>
      handicapOf(average, handicap && { ...handicap, share: [handicap.percent, 100] }),
    ),
  ).toEqual(pins);
});

const league = (week, more?) =>
  leagueOf(
    [
      team('Reds', [bowler('Al', 150), bowler('Bea', 160)]),
      team('Blues', [bowler('Cy', 170), bowler('Dot', 180)]),
    ],
    [{ results: 'w', matches: [{ teams: ['Reds', 'Blues'] }], ...week }],
    { handicap: { basis: 200, percent: 100 }, substitutes: [bowler('Eve', 100)], ...more },
  );
const REDS = ['Al,150,140,130', 'Bea,160,150,150'];
const BLUES = ['Cy,170,170,100', 'Dot,180,180,180'];
const records = (data) => data.standings.map(({ team, won, lost, unearned }) => [team, won, lost, unearned]);
const match = (more) => ({ matches: [{ teams: ['Reds', 'Blues'], ...more }] });

// With handicap, the Reds have 400 380 370 = 1150, and the Blues 400 400 330 = 1130.
test.each([
  [
    'a tie splits the point',
    league(),
    [...REDS, ...BLUES],
    [
      ['Reds', 2.5, 1.5, 0],
      ['Blues', 1.5, 2.5, 0],
    ],
  ],
  [
    'points are as the league sets them',
    league({}, { points: { game: 2, series: 3 } }),
    [...REDS, ...BLUES],
    [
      ['Reds', 6, 3, 0],
      ['Blues', 3, 6, 0],
    ],
  ],
  [
    'a scratch league has no handicap',
    league({}, { handicap: undefined }),
    [...REDS, ...BLUES],
    [
      ['Blues', 3.5, 0.5, 0],
      ['Reds', 0.5, 3.5, 0],
    ],
  ],
  [
    'an override decides',
    league(match({ points: [0, 4], note: 'Protest' })),
    [...REDS, ...BLUES],
    [
      ['Blues', 4, 0, 0],
      ['Reds', 0, 4, 0],
    ],
  ],
  [
    'an override needs no scores',
    league(match({ points: [3, 1], note: 'Snow' })),
    REDS,
    [
      ['Reds', 3, 1, 0],
      ['Blues', 1, 3, 0],
    ],
  ],
  // The Reds need 290 a game, and bowl 310 290 280 = 880 against 870.
  [
    'a bye earns points against the averages',
    league({ matches: [{ teams: ['Reds'] }] }),
    REDS,
    [
      ['Reds', 3, 0, 1],
      ['Blues', 0, 0, 0],
    ],
  ],
  [
    'so does a forfeit, which loses all',
    league(match({ forfeit: 'Blues' })),
    REDS,
    [
      ['Reds', 3, 0, 1],
      ['Blues', 0, 4, 0],
    ],
  ],
])('%s', async (_, file, rows, expected) => {
  expect(records(await standings(file, { w: totals(...rows) }))).toEqual(expected);
});

test.each([
  ['an absent bowler scores the average less 10', { absent: ['Bea'] }, [REDS[0]], [390, 380, 370]],
  ['for one game, too', {}, [REDS[0], 'Bea,160,A,100'], [400, 380, 320]],
  [
    'a substitute bowls on their own average',
    { substitutes: { Eve: 'Reds' } },
    [REDS[0], 'Eve,110,110,110'],
    [410, 400, 390],
  ],
  [
    'and may take over in mid-night',
    { substitutes: { Eve: 'Reds' } },
    [REDS[0], 'Bea,160,150,', 'Eve,,,110'],
    [400, 380, 390],
  ],
])('%s', async (_, week, rows, games) => {
  expect((await standings(league(week), { w: totals(...rows, ...BLUES) })).matches[0].teams[0].games).toEqual(
    games,
  );
});

test('a short roster has a vacancy, unless a substitute fills it', async () => {
  const more = { lineup: 3, vacancyScore: 130, handicap: { basis: 200, percent: 50 } };
  const { matches } = await standings(league({ substitutes: { Eve: 'Reds' } }, more), {
    w: totals(...REDS, ...BLUES, 'Eve,90,90,90'),
  });
  // Handicaps: the Reds 25 + 20 + 50, and the Blues 15 + 10 + 35.
  expect(matches[0].teams.map(({ games }) => games)).toEqual([
    [495, 475, 465],
    [540, 540, 470],
  ]);
});

test('a game missed can be marked beside ball-by-ball results', async () => {
  const files = {
    a: totals(REDS[0], ...BLUES, 'Bea,A,,'),
    b: `Bea\t${'9- '.repeat(10)}\nBea\t${'X '.repeat(12)}\n`,
  };
  expect((await standings(league({ results: ['b', 'a'] }), files)).matches[0].teams[0].scratch).toEqual([
    300, 230, 430,
  ]);
});

test('carried-over figures count, and pins break a tie on points', async () => {
  const file = league();
  Object.assign(file.teams[1], { won: 1, lost: 3, pins: 21 });
  file.teams[0].bowlers[0] = { name: 'Al', pins: 1347, games: 9 };
  const data = await standings(file, { w: totals('Al,149,140,130', REDS[1], ...BLUES) });
  expect(data.standings).toMatchObject([
    { team: 'Reds', won: 2.5, pins: 1152, place: 1 },
    { team: 'Blues', won: 2.5, lost: 5.5, pins: 1151, place: 2 },
  ]);
  expect(data.bowlers[0]).toMatchObject({
    games: 12,
    pins: 1766,
    average: 147,
    nextAverage: 147,
    nextHandicap: 53,
  });
});

test('an absent score takes the penalty that the league sets', async () => {
  const data = await standings(league({ absent: ['Bea'] }, { absentPenalty: 25 }), {
    w: totals(REDS[0], ...BLUES),
  });
  expect(data.matches[0].teams[0].scratch).toEqual([150 + 135, 140 + 135, 130 + 135]);
});

test('an absent score is never below 0', async () => {
  const data = await standings(league({ absent: ['Bea'] }, { absentPenalty: 200 }), {
    w: totals(REDS[0], ...BLUES),
  });
  expect(data.matches[0].teams[0].scratch).toEqual([150, 140, 130]);
});

test('the points by week stand still over a week that was not bowled', async () => {
  const file = league();
  file.weeks.unshift({});
  expect((await standings(file, { w: totals(...REDS, ...BLUES) })).standings[0].wonByWeek).toEqual([
    0, 0, 2.5,
  ]);
});

test('teams level on points and pins share a place', async () => {
  const data = await standings(league(), { w: totals(...REDS, 'Cy,170,160,150', 'Dot,180,170,170') });
  expect(data.standings).toMatchObject(Array(2).fill({ place: 1, won: 2, pins: 1150 }));
});

test('a bowler is on the roster from the week joined to the week left', async () => {
  const file = league();
  file.teams[0].bowlers = [
    bowler('Al', 150),
    bowler('Bea', 160, { left: 1 }),
    bowler('Fay', 140, { joined: 3 }),
  ];
  file.weeks = [1, 2, 3].map((results) => ({ ...file.weeks[0], results }));
  const files = {
    1: totals(...REDS, ...BLUES),
    2: totals('Al,151,141,131', 'Cy,171,171,101', 'Dot,181,181,181'),
    3: totals('Al,152,142,132', 'Fay,140,140,140', 'Cy,172,172,102', 'Dot,182,182,182'),
  };
  const lineups = [1, 2, 3].map(async (weeks) => {
    const { matches } = await standings({ ...file, weeks: file.weeks.slice(0, weeks) }, files);
    return matches[0].teams[0].bowlers.map(({ name }) => name);
  });
  expect(await Promise.all(lineups)).toEqual([
    ['Al', 'Bea'],
    ['Al', null],
    ['Al', 'Fay'],
  ]);
});

test('part of a night is no series', async () => {
  const data = await standings(league(), { w: totals(REDS[0], 'Bea,290,A,290', ...BLUES) });
  expect(data.bowlers[1]).toMatchObject({ name: 'Bea', highGame: 290, highSeries: null });
  expect(data.highs[1].season[0]).toEqual({ pins: 540, names: ['Dot'] });
});

describe('one message names each mistake and its remedy', () => {
  const newcomer = league({ absent: ['Bea'] });
  newcomer.teams[0].bowlers[1] = 'Bea';
  test.each([
    [
      'a lineup too long',
      league({ substitutes: { Eve: 'Reds' } }),
      [...REDS, 'Eve,1,2,3'],
      /Reds.*3 bowlers for a lineup of 2/,
      /Take out/,
    ],
    ['a lineup too short', league(), [REDS[0]], /Reds.*no score for Bea's games/, /"absent"/],
    ['a team with no scores', league(), [], /Reds.*no score for Al's games and Bea's games/, /"forfeit"/],
    [
      'a bowler on no roster',
      league(),
      [REDS[0], 'Bae,1,2,3'],
      /"Bae" is on no roster/,
      /Did you mean Bea\?/,
    ],
    ['a game too many', league(), [...REDS, 'Bea,1,,'], /Reds.*Bea has a game too many/, /Delete/],
    ['a game too few', league(), [REDS[0], 'Bea,1,,3'], /Reds.*no score for Bea's game 2$/, /put A/],
    [
      'a game too few beside a vacancy',
      league({ substitutes: { Eve: 'Reds' } }, { lineup: 3 }),
      [REDS[0], 'Bea,1,2,', 'Eve,1,2,3'],
      /no score for Bea's game 3$/,
      /put A/,
    ],
    [
      'a team in two matches',
      league({ matches: [{ teams: ['Reds', 'Blues'] }, { teams: ['Reds'] }] }),
      REDS,
      /Reds is in two matches/,
      /Correct/,
    ],
    [
      'scores of a team in no match',
      league({ matches: [{ teams: ['Blues'] }] }),
      REDS,
      /Reds.*in no match/,
      /Add its match/,
    ],
    [
      'a substitute for no team',
      league(),
      [REDS[0], 'Eve,1,2,3'],
      /Eve is on no team/,
      /substitutes: \{ Eve: TEAM \}/,
    ],
    [
      'a substitute with no scores',
      league({ substitutes: { Eve: 'Reds' } }),
      [REDS[0]],
      /Eve has no scores/,
      /Add the scores/,
    ],
    [
      'an absent bowler with scores',
      league({ absent: ['Bea'] }),
      REDS,
      /Bea is listed as absent, but has scores/,
      /Take the name out/,
    ],
    [
      'an override with no note',
      league(match({ points: [4, 0] })),
      REDS,
      /Reds and Blues.*no reason/,
      /note/,
    ],
    [
      'an override of too many points',
      league(match({ points: [4, 4], note: 'x' })),
      REDS,
      /do not fit/,
      /at most 4/,
    ],
  ])('%s', async (_, file, rows, message, hint) => {
    expect(await standings(file, { w: totals(...rows, ...BLUES) })).toMatchObject([
      { message: expect.stringMatching(message), hint: expect.stringMatching(hint) },
    ]);
  });
});
