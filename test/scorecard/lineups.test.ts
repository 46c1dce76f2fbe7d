// A game that either team has finished is fixed, and an average belongs to a name.
import { bowler, leagueOf, standings, team, teamOfOne, week } from '../support/league.js';
import { Scorecard } from '../support/scorecard.js';

// At all of 200, the handicaps are Eve 70, Fay 10, Ann 30, Cat 50, Ivy 60 and Hal 20.
const LEAGUE = leagueOf(
  [
    team('Bears', [bowler('Eve', 130), bowler('Fay', 190)]),
    team('Owls', [bowler('Ann', 170), bowler('Cat', 150)]),
    team('Hares', [bowler('Hal', 180)]),
    teamOfOne('Gil'),
  ],
  [week([1, 2], [3, 4])],
  {
    lineup: 2,
    games: 2,
    substitutes: [bowler('Ivy', 140)],
    handicap: { basis: 200, percent: 100 },
    points: { game: 2, series: 1, bowlerGame: 1 },
  },
);

let start;
beforeAll(async () => (start = await Scorecard.ofLeague(LEAGUE)));

/** Each of these bowls so many frames, each with these pins and a miss. */
const bowled = (page, pinsOf, frames = 10) =>
  Object.entries(pinsOf).reduce(
    (now, [name, pins]) => now.bowl(Array(frames).fill([pins, 0]).flat(), name),
    page,
  );

const pointsOf = (page) => page.match().table.map(([, , points]) => points);

describe('a new order', () => {
  // Eve's 160 beats Ann's 120, and Fay's 100 beats Cat's 90. Paired the other way, Fay would lose to Ann.
  const BEARS = { Eve: 9, Fay: 9 };
  const OWLS = { Ann: 9, Cat: 4 };

  test('gives other opponents while nobody has finished a game', () => {
    const page = bowled(bowled(start, BEARS, 9), OWLS, 9).move('Cat', -1);
    expect(pointsOf(bowled(bowled(page, BEARS, 1), OWLS, 1))).toEqual([3, 1]);
  });

  test('of the slower team changes only the order of bowling, once the other has finished', () => {
    const page = bowled(bowled(start, BEARS), OWLS, 5).move('Cat', -1);
    expect(page.order()).toEqual(['Eve', 'Fay', 'Cat', 'Ann']);
    expect(page.match().remarks).toEqual([expect.stringContaining('still meets the same opponent')]);
    expect(pointsOf(bowled(page, OWLS, 5))).toEqual([4, 0]);
  });

  test('does so too while an absentee catches up, and no team has finished', () => {
    const first = bowled(bowled(start.leave('Fay'), { Eve: 9 }), OWLS, 5);
    const page = first.rejoin('Fay').catchUp('Fay').move('Fay', -1);
    expect(pointsOf(bowled(bowled(page, { Fay: 9 }), OWLS, 5))).toEqual([4, 0]);
  });

  test('does so too once a team has finished with no whole game', () => {
    const hurt = bowled(start.leave('Fay'), { Eve: 9 }, 3).leave('Eve');
    expect(hurt.move('Cat', -1).places('Owls')).toEqual(hurt.places('Owls'));
  });

  test('brings the new first bowler up, until the team has a ball in that game', () => {
    const second = bowled(bowled(start, BEARS), OWLS, 5).nextGame('Bears');
    expect([second.up(), second.move('Fay', -1).up()]).toEqual(['Eve', 'Fay']);
    expect(bowled(second, BEARS, 1).bringUp('Eve').move('Fay', -1).up()).toBe('Eve');
  });
});

const totalsOf = (page) => page.match().table.map(([, totals]) => totals);

/** Everybody bowls 90 in each game that is left. */
function bowledOut(page) {
  if (page.isMatchOver()) return page;
  return bowledOut(page.up() ? page.bowl([9, 0]) : page.nextGame());
}

/** The totals and points that the league gives the download. */
async function inLeague(page, league = LEAGUE) {
  const files = {
    [`weeks/${page.downloadName()}`]: page.download(),
    'weeks/week-01.csv': 'Player,Game 1,Game 2\nGil,150,150\nHal,A,A\n',
  };
  const { matches, ...errors } = await standings(league, files);
  return matches?.[0].teams.map(({ team, games, points }) => [team, games, points]) ?? errors;
}

describe('a new name', () => {
  test("that is a substitute's takes the balls from the game that is chosen, on their own average", async () => {
    const second = bowled(bowled(start, { Eve: 9, Fay: 9, Ann: 9, Cat: 9 }).nextGame(), { Cat: 8 }, 3);
    expect(totalsOf(second.handOver('Cat', 'Hal', 1))[1]).toEqual([180 + 30 + 20, 24 + 30 + 20]);
    const page = second.handOver('Cat', 'Hal', 2);
    expect(totalsOf(page)[1]).toEqual([180 + 30 + 50, 24 + 30 + 20]);
    expect([page.marks('Hal', 2), page.marks('Cat', 2)]).toEqual(['8- 8- 8-', '']);
    expect(await inLeague(bowledOut(page))).toEqual(bowledOut(page).match().table);
  });

  test('of one who is up, or hurt, leaves the turn and the score that was given', () => {
    expect(start.bringUp('Cat').handOver('Cat', 'Hal').up()).toBe('Hal');
    const hurt = bowled(start, { Cat: 8 }, 3).leave('Cat').stateScore('Cat', 1, 111);
    expect(hurt.handOver('Cat', 'Hal').markedScore('Hal')).toEqual({ kind: 'injured', pins: 111 });
  });

  test('takes no game that was bowled ahead', async () => {
    const league = { ...LEAGUE, weeks: [{ ...LEAGUE.weeks[0], prebowled: 'ahead.csv' }] };
    const page = await Scorecard.ofLeague(league, { 'ahead.csv': 'Player,G1,G2\nCat,200,\n' });
    expect(page.handOver('Cat', 'Hal').places('Owls')[1]).toEqual([{ bowls: 'Cat' }, { bowls: 'Hal' }]);
  });

  test('that is a spelling keeps the average, and the league knows the download', async () => {
    const page = bowledOut(start.rename('Cat', 'Kat'));
    expect(totalsOf(page)[1]).toEqual([260, 260]);
    expect(await inLeague(page)).toEqual(page.match().table);
    expect((await Scorecard.open(page.download())).page.names()).toContain('Kat');
  });

  test("that puts a typing slip right gives the league's average", () => {
    expect(totalsOf(start.substitute('Cat', 'Hall').rename('Hall', 'Hal'))[1]).toEqual([30 + 20]);
  });
});

describe("a substitute's first game", () => {
  const inFrame = (frame) => bowled(start.leave('Fay'), { Eve: 9 }, frame - 1);

  test.each([
    [10, undefined, 'absent'],
    [10, 1, undefined],
    [2, undefined, undefined],
    [2, 2, 'absent'],
  ])('in frame %i, with %s chosen, leaves the regular %s in game 1', (frame, from, kind) => {
    expect(inFrame(frame).substitute('Fay', 'Ivy', from).markedScore('Fay')?.kind).toBe(kind);
  });

  test('may be arranged ahead, and the regular bowls until then', async () => {
    const page = bowledOut(bowled(start, { Fay: 5 }, 4).substitute('Fay', 'Ivy', 2));
    expect(totalsOf(page)[0]).toEqual([90 + 74 + 70 + 10, 180 + 70 + 60]);
    expect(await inLeague(page)).toEqual(page.match().table);
  });
});

describe('a substitute who is free again', () => {
  const second = () =>
    bowled(start.substitute('Eve', 'Ivy'), { Ivy: 9, Fay: 9, Ann: 9, Cat: 9 })
      .nextGame()
      .substitute('Ivy', 'Eve');

  test('takes the place of another who leaves, and the league gives the same points', async () => {
    const page = bowledOut(second().substitute('Fay', 'Ivy'));
    // Ivy's 150 beats Ann's 120, and then Cat's 140. Only Fay's 100 loses, and the Bears' 250 to 260.
    const table = [
      ['Bears', [250, 310], 1 + 4 + 1],
      ['Owls', [260, 260], 3],
    ];
    expect(page.match().table).toEqual(table);
    expect(await inLeague(page)).toEqual(table);
  });

  test('bowls in the turn of the place that she has in that game', () => {
    const arranged = start.substitute('Eve', 'Ivy').substitute('Ivy', 'Eve', 2).substitute('Fay', 'Ivy', 2);
    const page = bowled(arranged, { Ivy: 9, Fay: 9, Ann: 9, Cat: 9 }).nextGame();
    expect([page.up(), page.bowl([10]).up()]).toEqual(['Eve', 'Ivy']);
  });

  test('is in no two places at once, and on no two teams', () => {
    const first = start.substitute('Eve', 'Ivy');
    expect(first.substitute('Fay', 'Ivy').night()).toEqual(first.night());
    expect(second().substitute('Cat', 'Ivy').night()).toEqual(second().night());
  });
});

describe('one whom neither team nor the substitutes have', () => {
  test("bowls on tonight's average if the league does not know them, as it will have it", async () => {
    const page = bowledOut(start.substitute('Cat', 'Zed'));
    expect(totalsOf(page)[1]).toEqual([180 + 30 + 110, 180 + 30 + 110]);
    expect(page.match().remarks).toEqual(["Zed is new, and has bowled on tonight's average of 90."]);
    expect(await inLeague(page, { ...LEAGUE, substitutes: [bowler('Zed')] })).toEqual(page.match().table);
  });

  test("is not taken for new by an older link, which lacks the other teams' members", () => {
    const { past, ...night } = JSON.parse(start.saved());
    const older = Scorecard.reloaded(
      JSON.stringify({ ...night, match: { ...night.match, others: undefined }, past }),
    );
    expect(bowledOut(older.substitute('Cat', 'Hal')).match().remarks).toEqual([
      expect.stringContaining('does not know the average of Hal'),
    ]);
  });

  test('does so in a download too, however large the league', async () => {
    const members = Array.from({ length: 300 }, (_, at) => bowler(`A bowler with a long name ${at}`, 100));
    const large = await Scorecard.ofLeague({ ...LEAGUE, teams: LEAGUE.teams.with(3, team('Gils', members)) });
    const { page, messages } = await Scorecard.open(large.bowl([7]).download());
    expect([messages, totalsOf(page.substitute('Cat', members[299].name))[1]]).toEqual(['', [30 + 100]]);
  });

  test('bowls on their own as a member of another team, however the name is typed', () => {
    const page = start.substitute('Cat', 'hal');
    expect([page.order().at(-1), totalsOf(page)[1]]).toEqual(['Hal', [30 + 20]]);
  });
});

test('a point that nobody gets is explained', () => {
  // Cat's 90 is short of 140.
  expect(bowled(start.leave('Fay'), { Eve: 9, Ann: 9, Cat: 9 }).match().remarks).toEqual([
    "Owls did not earn 1 point. With nobody opposite, a point needs at least one's average less 10, without handicap. Otherwise nobody gets it.",
  ]);
});

describe('removing a substitute', () => {
  test.each([
    ['the regular', (page) => page],
    ['an absentee', (page) => page.leave('Fay')],
    ['a vacancy', (page) => page.remove('Fay')],
    ['an earlier substitute', (page) => page.substitute('Fay', 'Hal', 2)],
  ])('brings back %s', (_, prepare) => {
    const before = prepare(start);
    expect(before.fill('Bears', 2, 'Ivy').remove('Ivy').places('Bears')).toEqual(before.places('Bears'));
  });

  test('brings back the regular after two, whichever goes first, and under a new spelling', () => {
    const page = start.substitute('Fay', 'Ivy').substitute('Ivy', 'Hal').rename('Fay', 'Faye');
    expect(page.remove('Ivy').remove('Hal').places('Bears')[1]).toEqual([{ bowls: 'Faye' }]);
  });

  test('opens no game again that the team has finished without her', () => {
    const page = bowled(start.substitute('Fay', 'Ivy').leave('Ivy'), { Eve: 9 }).remove('Ivy');
    expect(page.places('Bears')[1]).toEqual([{ absent: 'Fay' }, { bowls: 'Fay' }]);
  });

  test('leaves a vacancy where the regular has taken another place', () => {
    const page = start.substitute('Fay', 'Ivy').substitute('Eve', 'Fay').remove('Ivy');
    expect(page.places('Bears')).toEqual([[{ bowls: 'Fay' }], ['vacancy']]);
  });
});
