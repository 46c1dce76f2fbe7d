// A week's file states its lineups, and the league knows a week that has gaps.
import { bowler, leagueOf, load, report, team, week } from '../support/league.js';

const FILE = 'weeks/week-01.csv';
const HEADER = 'Team,Lineup place,Player,Game 1,Game 2,Series';
const BLUES = ['Blues,1,Cy,140,140', 'Blues,2,Di,150,150'];

function league({ reds = [bowler('Ann', 150), bowler('Al', 160)], first = {}, ...keys } = {}) {
  const teams = [team('Reds', reds), team('Blues', [bowler('Cy', 140), bowler('Di', 150)])];
  const substitutes = [bowler('Sue', 130), bowler('Ivy', 120)];
  return leagueOf(teams, [{ ...week([1, 2]), ...first }], {
    lineup: 2,
    games: 2,
    points: { game: 0, series: 0, bowlerGame: 1 },
    substitutes,
    ...keys,
  });
}

const fileOf = (...rows) => ({ [FILE]: [HEADER, ...rows, ...BLUES].join('\n') });
const messagesOf = async (...given) => (await load(...given)).problems.map(({ message }) => message);

/** The Reds, place by place: each name with its pins. */
async function redsOf(...given) {
  expect(await messagesOf(...given)).toEqual([]);
  const { data } = await report('recap', ...given);
  return data.matches[0].teams[0].bowlers.map(
    ({ name, games }) => `${name ?? 'Vacancy'} ${games.map((game) => game?.pins ?? '-').join(' ')}`,
  );
}

describe('stated places', () => {
  test('decide the order, whatever that of the rows', async () => {
    expect(
      await redsOf(league(), fileOf('Reds,2,Ann,170,171', 'Reds,1,Sue,-,120', 'Reds,1,Al,180,-')),
    ).toEqual(['Al 180 -', 'Sue - 120', 'Ann 170 171']);
  });

  test('leave a row with no place the one of an empty row', async () => {
    expect(await redsOf(league(), fileOf('Reds,1,Ann,,', 'Reds,2,Al,180,181', 'Reds,,Sue,120,121'))).toEqual([
      'Sue 120 121',
      'Al 180 181',
    ]);
  });

  test('let a row with no place take over in mid-night', async () => {
    const files = fileOf('Reds,1,Ann,170,171', 'Reds,2,Al,180,', 'Reds,,Sue,,121');
    expect(await redsOf(league(), files)).toEqual(['Ann 170 171', 'Al 180 -', 'Sue - 121']);
  });

  test('leave a short roster its vacancy when a name is typed over', async () => {
    const files = fileOf('Reds,1,Sue,120,121');
    expect(await redsOf(league({ reds: [bowler('Ann', 150)] }), files)).toEqual([
      'Sue 120 121',
      'Vacancy 120 120',
    ]);
  });

  test('win over the week\'s "absent"', async () => {
    const absent = league({ first: { absent: ['Ann'] } });
    expect(await redsOf(absent, fileOf('Reds,1,Ivy,120,121', 'Reds,2,Al,180,181'))).toEqual([
      'Ivy 120 121',
      'Al 180 181',
    ]);
    expect(await redsOf(absent, fileOf('Reds,1,Ann,170,171', 'Reds,2,Al,180,181'))).toEqual([
      'Ann 170 171',
      'Al 180 181',
    ]);
  });

  test('leave an absentee her empty row, and give a substitute another', async () => {
    const files = fileOf('Reds,1,Ann,,', 'Reds,2,Al,,', 'Reds,,Sue,120,121');
    const absent = league({ first: { absent: ['Ann'] } });
    expect(await redsOf(absent, files)).toEqual(['Ann 140 140', 'Sue 120 121']);
  });

  test('leave her that row too where another row has games in its place', async () => {
    const reds = [bowler('Ann', 150), bowler('Al', 160), bowler('Abe', 170)];
    const files = fileOf('Reds,1,Ann,,', 'Reds,2,Al,,', 'Reds,3,Abe,190,191', 'Reds,,Sue,120,121');
    const absent = league({ reds, lineup: 3, first: { absent: ['Ann'] }, legalLineup: 0 });
    const { data } = await report('recap', absent, files);
    expect(data.matches[0].teams[0].bowlers.map(({ name }) => name)).toEqual(['Ann', 'Sue', 'Abe']);
  });

  test('win over the week\'s "substitutes"', async () => {
    const named = league({ first: { substitutes: { Sue: 'Blues', Ivy: 'Reds' } } });
    expect(await redsOf(named, fileOf('Reds,1,Sue,120,121', 'Reds,2,Al,180,181'))).toEqual([
      'Sue 120 121',
      'Al 180 181',
    ]);
  });

  test("in a phone's download win over those of a form with only an absence in it", async () => {
    const files = {
      ...fileOf('Reds,1,Ann,A,A', 'Reds,2,Al,,'),
      'weeks/week-01-phone.csv': `${HEADER}\nReds,1,Al,180,181`,
    };
    expect(await redsOf(league(), files)).toEqual(['Al 180 181', 'Ann 140 140']);
  });

  test('on empty rows do not reorder games that come with none', async () => {
    const files = {
      ...fileOf('Reds,1,Ann,,', 'Reds,2,Al,,'),
      'weeks/week-01-lane.csv': 'Player,G1,G2\nAl,180,181\nAnn,170,171',
    };
    expect(await redsOf(league(), files)).toEqual(['Al 180 181', 'Ann 170 171']);
  });

  test('keep a place for one who has pre-bowled', async () => {
    const files = {
      ...fileOf('Reds,2,Ann,,', 'Reds,1,Al,180,181'),
      'early.csv': `${HEADER}\nReds,1,Ann,170,171`,
    };
    expect(await redsOf(league({ first: { prebowled: 'early.csv' } }), files)).toEqual([
      'Al 180 181',
      'Ann 170 171',
    ]);
  });

  test.each([
    [['Reds,1,Ann,170,171', 'Reds,1,Al,180,181'], 'Reds, week 1: Ann and Al both have place 1 in game 1'],
    [
      ['Reds,1,Ann,A,A', 'Reds,1,Sue,120,121', 'Reds,2,Al,,'],
      'Reds, week 1: Ann and Sue both have place 1 in game 1',
    ],
    [['Reds,1,Ann,170,171', 'Reds,3,Al,180,181'], 'Reds, week 1: Al has place 3, but a lineup has 2'],
    [['Reds,first,Ann,170,171', 'Reds,2,Al,180,181'], '"first" is not a place in a lineup'],
    [
      ['Reds,1,Ann,170,171', 'Reds,2,Al,180,181', 'Reds,,Sue,120,121'],
      'Reds, week 1: 3 bowlers for a lineup of 2: Ann, Al, Sue',
    ],
  ])('%j are refused', async (rows, message) => {
    expect((await load(league(), fileOf(...rows))).problems).toMatchObject([{ severity: 'error', message }]);
  });
});

describe('a substitute who is free again takes another place', () => {
  const files = fileOf('Reds,1,Sue,145,-', 'Reds,1,Ann,-,130', 'Reds,2,Al,180,-', 'Reds,2,Sue,-,147');
  const redsIn = async (keys?) => (await report('recap', league(keys), files)).data.matches[0].teams[0];

  test('and has one night, in which she meets each opponent in turn', async () => {
    expect(await redsOf(league(), files)).toEqual(['Sue 145 147', 'Ann - 130', 'Al 180 -']);
    // Her 145 beats Cy's 140, and her 147 loses to Di's 150.
    expect((await redsIn()).bowlers.map(({ points }) => points)).toEqual([1, 0, 1]);
  });

  test('and an average in the file is doubted only if it would give other points in those places', async () => {
    const withAverages = (average) => ({
      [FILE]: `Avg,${files[FILE].replace(/\n(?=(.*))/g, (_, row) => `\n${row.includes('Sue') ? average : ''},`)}`,
    });
    const withHandicap = league({ handicap: { basis: 200, percent: 100 } });
    // On her own 130 she has 215 and 217, against 200 and 200.
    expect(await messagesOf(withHandicap, withAverages(131))).toEqual([]);
    expect(await messagesOf(withHandicap, withAverages(146))).toEqual([
      expect.stringContaining('would be 2-2, and they are 3-1'),
    ]);
  });

  test('and as a newcomer bowls on the average of both games', async () => {
    const { bowlers } = await redsIn({
      substitutes: [bowler('Sue')],
      handicap: { basis: 200, percent: 100 },
    });
    expect(bowlers[0]).toMatchObject({ name: 'Sue', average: 146, handicap: 54 });
  });
});

describe('the gaps of a week that is to count are named', () => {
  const AL = 'Reds,2,Al,180,181';
  const JOINER = [bowler('Ann', 150, { left: 1 }), bowler('Al', 160), bowler('Amy', 140, { joined: 2 })];

  test.each([
    [['Reds,1,Ann,170,', 'Reds,2,Al,,181'], "Ann's game 2 and Al's game 1"],
    [['Reds,1,Ann,170,-', 'Reds,1,Sue,-,', AL], "Sue's game 2"],
    [['Reds,1,Ann,-,-', 'Reds,1,Sue,,', AL], "Sue's games"],
    [['Reds,1,Sue,,', AL], "Ann's games"],
    [['Reds,1,Ann,-,-', AL], "Ann's games"],
    [['Reds,1,Ann,170,-', AL], "Ann's game 2"],
    [[AL], "Ann's games"],
    [['Reds,,Ann,170,', 'Reds,,Al,,181'], "Ann's game 2 and Al's game 1"],
    [['Reds,,Ann,170,', 'Reds,,Sue,,121', 'Reds,,Al,,'], "Al's games"],
    [['Reds,,Al,180,', 'Reds,,Sue,,121'], "Ann's games"],
    [['Reds,1,Ann,,', 'Reds,1,Al,,', 'Reds,1,Sue,120,121'], "Ann's games"],
  ])('%j lacks %s', async (rows, words) => {
    expect(await messagesOf(league(), fileOf(...rows))).toEqual([
      `Reds, week 1: there is no score for ${words}`,
    ]);
  });

  test.each([['Reds,1,Ann,,'], ['Reds,,Ann,,']])('the empty row %s follows the roster', async (row) => {
    const second = league({ reds: JOINER, firstWeek: 2 });
    const files = { 'weeks/week-02.csv': fileOf(row, AL)[FILE] };
    expect(await messagesOf(second, files)).toEqual(["Reds, week 2: there is no score for Amy's games"]);
  });
});

describe('the totals from the paper', () => {
  const withPaper = (cells, al = '180,181') => [
    league({ handicap: { basis: 200, percent: 100 } }),
    fileOf('Reds,1,Ann,170,171', `Reds,2,Al,${al}`, `Reds,,Total on the paper,${cells}`),
  ];

  // Ann's handicap is 50, and Al's 40.
  test.each(['350,352,702', '440,442,882', '350,,', ',,'])('may be %s', async (cells) => {
    expect(await messagesOf(...withPaper(cells))).toEqual([]);
  });

  test.each([
    ['350,325,', 'game 2: the paper has 325, but the scores make 352, or 442 with handicap'],
    [',,703', 'series: the paper has 703, but the scores make 702, or 882 with handicap'],
    ['35o,,', 'game 1: the paper has "35o", but the scores make 350, or 440 with handicap'],
  ])('get a warning for %s', async (cells, words) => {
    expect((await load(...withPaper(cells))).problems).toMatchObject([
      { severity: 'warning', line: 4, message: `Reds, week 1, ${words}` },
    ]);
  });

  test('are checked game by game, as each is whole', async () => {
    expect(await messagesOf(...withPaper('351,1,1', '180,'))).toEqual([
      "Reds, week 1: there is no score for Al's game 2",
      expect.stringContaining('game 1: the paper has 351'),
    ]);
  });

  test('need a team', async () => {
    const files = fileOf('Reds,1,Ann,170,171', 'Reds,2,Al,180,181', ',,Total on the paper,350');
    expect(await messagesOf(league(), files)).toEqual([expect.stringContaining('names no team')]);
  });
});
