// A game that either team has finished is fixed, and an average belongs to a name.
import { bowler, leagueOf, team, teamOfOne, week } from '../support/league.js';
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
    expect(pointsOf(bowled(page, OWLS, 5))).toEqual([4, 0]);
  });

  test('does so too while an absentee catches up, and no team has finished', () => {
    const first = bowled(bowled(start.leave('Fay'), { Eve: 9 }), OWLS, 5);
    const page = first.rejoin('Fay').catchUp('Fay').move('Fay', -1);
    expect(pointsOf(bowled(bowled(page, { Fay: 9 }), OWLS, 5))).toEqual([4, 0]);
  });

  test('brings the new first bowler up, until the team has a ball in that game', () => {
    const second = bowled(bowled(start, BEARS), OWLS, 5).nextGame('Bears');
    expect([second.up(), second.move('Fay', -1).up()]).toEqual(['Eve', 'Fay']);
    expect(bowled(second, BEARS, 1).bringUp('Eve').move('Fay', -1).up()).toBe('Eve');
  });
});
