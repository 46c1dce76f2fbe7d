// The page and the league score a match apart: one from the link and the balls, the other from its files and the download.
import fc from 'fast-check';
import { bowler, leagueOf, standings, team, teamOfOne } from '../support/league.js';
import { seeded } from '../support/naive.js';
import { ball, pick } from '../support/night.js';
import { Scorecard } from '../support/scorecard.js';

const SUBSTITUTES = [bowler('Sue', 133), bowler('Sam'), bowler('Sid', 201)];

const roster = (names) =>
  fc
    .array(fc.option(fc.integer({ min: 90, max: 230 }), { nil: undefined }), { minLength: 2, maxLength: 3 })
    .map((averages) => averages.map((average, at) => bowler(names[at], average)));

const leagues = fc
  .record({
    owls: roster(['Al', 'Bo', 'Cy']),
    foxes: roster(['Di', 'Ed', 'Flo']),
    games: fc.integer({ min: 1, max: 3 }),
    scoring: fc.constantFrom('traditional', 'no-tap'),
    handicap: fc.constantFrom(
      undefined,
      { basis: 220, percent: 90 },
      { basis: 200, fraction: '2/3', max: 40, negative: true },
      { by: 'team', basis: 600, percent: 80 },
      { by: 'difference', percent: 75 },
    ),
    absentPenalty: fc.constantFrom(10, '10%'),
    vacancyHandicap: fc.constantFrom(undefined, 50),
    legalLineup: fc.constantFrom(0, 2),
    points: fc.constantFrom(undefined, { game: 2, series: 1, bowlerGame: 1, bowlerSeries: 0.5 }),
    match: fc.constantFrom({}, {}, {}, { forfeit: 'Foxes' }),
  })
  .map(({ owls, foxes, match, ...rules }) => {
    const matches = [
      { lanes: '1-2', teams: ['Owls', 'Foxes'], ...match },
      { lanes: '3-4', teams: ['Hals', 'Ivys'] },
    ];
    const weeks = [{ date: '2026-09-10', rerated: { Sam: 150, Al: 170 }, matches }];
    const keys = { lineup: 3, substitutes: SUBSTITUTES, ...rules };
    return leagueOf(
      [team('Owls', owls), team('Foxes', foxes), teamOfOne('Hal'), teamOfOne('Ivy')],
      weeks,
      keys,
    );
  });

function standIn(page, replaced, number) {
  const { name } = pick(SUBSTITUTES, number);
  return page.names().includes(name) ? page : page.substitute(replaced, name);
}

const EVENTS = {
  leave: (page, name) => page.leave(name),
  sitOut: (page, name) => page.sitOut(name),
  rejoin: (page, name) => page.rejoin(name),
  standIn,
  another: standIn,
  move: (page, name) => page.move(name, 1),
};

/** Each event is followed by some balls, by whoever happens to be ready. */
const events = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EVENTS)), fc.nat(1000), fc.nat(90)), {
  maxLength: 5,
});

function bowlOn(page, balls, seed) {
  let next = page;
  for (let at = 0; at < balls && !next.isMatchOver(); at++) {
    const number = (seed + at) ** 2 % 101;
    next = next.canStartNextGame() ? next.nextGame() : ball(next, number, pick(next.names(), number));
  }
  return next;
}

test("the page's totals and points are those of the league that reads its download", () =>
  fc.assert(
    fc.asyncProperty(leagues, events, async (league, happenings) => {
      const played = happenings.reduce(
        (page, [name, number, balls]) =>
          bowlOn(EVENTS[name](page, pick(page.names(), number), number), balls, number),
        await Scorecard.ofLeague(league),
      );
      const page = bowlOn(played, Infinity, 7);
      const download = page.download();
      // A file with nothing but absences is a form, and not yet a night.
      fc.pre(/\t\d+$/m.test(download));
      const { matches, ...errors } = await standings(league, {
        [`weeks/${page.downloadName()}`]: download,
        'weeks/week-01.csv': 'Player,Score\n' + 'Hal,150\nIvy,160\n'.repeat(league.games),
      });
      expect(matches ? [] : errors).toEqual([]);
      const recap = matches[0].teams.flatMap(({ team, games, points, forfeit }) =>
        forfeit ? [] : [[team, games, points]],
      );
      expect(page.match().table).toEqual(recap);
      const opened = await Scorecard.open(download, 'current-frame');
      expect([opened.page.nightInOrder(), opened.messages]).toEqual([page.nightInOrder(), '']);
    }),
    seeded(Number(process.env.FUZZ_RUNS ?? 60)),
  ));
