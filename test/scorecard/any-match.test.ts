// The page and the league score a match apart: one from the link and the balls, the other from its files and the download.
import fc from 'fast-check';
import { bowler, leagueOf, load, standings, team, teamOfOne } from '../support/league.js';
import { seeded } from '../support/naive.js';
import { ball, gamesOf, pick } from '../support/night.js';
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

const ifFree = (act) => (page, name, number) => {
  const other = pick([...SUBSTITUTES, { name: 'Stranger' }], number).name;
  return page.names().includes(other) ? page : act(page, name, other);
};

/** What happens on an ordinary night. */
const EVERYDAY = {
  leave: (page, name) => page.leave(name),
  sitOut: (page, name) => page.sitOut(name),
  rejoin: (page, name) => page.rejoin(name),
  standIn,
  another: standIn,
  move: (page, name) => page.move(name, 1),
  skip: (page, name) => page.skipTurn(name),
};

const EVENTS = {
  ...EVERYDAY,
  add: ifFree((page, name, other) => page.add(other, page.teamOf(name))),
  replace: ifFree((page, name, other) => page.leave(name).add(other, page.teamOf(name))),
  rename: ifFree((page, name, other) => page.rename(name, other)),
  remove: (page, name) =>
    page.names().length < 3 || gamesOf(page).some((game) => page.balls(name, game).length)
      ? page
      : page.remove(name),
  catchUp: (page, name) => page.catchUp(name),
  average: (page, name, number) => page.setAverage(name, 100 + (number % 100)),
  stateScore: (page, name, number) => page.stateScore(name, 1, number % 200),
  correct: (page, name) =>
    (page.frames(name).length > 1 &&
      page.correct(name, 1, 1, ({ entered }) => (entered < 2 ? 4 : undefined))) ||
    page,
  undo: (page) => page.undo(),
};

/** Each event is followed by some balls, by whoever happens to be ready. */
const eventsOf = (kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(kinds)), fc.nat(1000), fc.nat(90)), { maxLength: 6 });

/** One team often bowls on alone, and goes ahead into the next game. */
function bowlOn(page, balls, seed, onStep = () => undefined) {
  let next = page;
  for (let at = 0; at < balls && !next.isMatchOver(); at++) {
    const number = (seed + at) ** 2 % 101;
    const eager = next
      .names()
      .find((name) => next.teamOf(name) === pick(next.teams(), seed) && next.keys(name).length > 0);
    const startsGame = next.canStartNextGame() || (seed % 3 === 0 && next.teams().some(next.canGoAhead));
    const after = startsGame
      ? next.nextGame()
      : ball(next, number, seed % 4 > 0 ? eager : pick(next.names(), number));
    onStep(next, after, startsGame ? 'nextGame' : 'ball');
    next = after;
  }
  return next;
}

async function playedMatch(league, happenings, onStep = () => undefined) {
  let page = await Scorecard.ofLeague(league);
  for (const [kind, number, balls] of happenings) {
    const name = pick(page.names(), number);
    const after = EVENTS[kind](page, name, number);
    onStep(page, after, kind, page.teamOf(name));
    page = bowlOn(after, balls, number, onStep);
  }
  return bowlOn(page, Infinity, 7, onStep);
}

const filesWith = (page, { games }) => ({
  [`weeks/${page.downloadName()}`]: page.download(),
  'weeks/week-01.csv': 'Player,Score\n' + 'Hal,150\nIvy,160\n'.repeat(games),
});

const RUNS = Number(process.env.FUZZ_RUNS ?? 40);

test('a finished game changes only by a correction, by Undo, or after a question that says how', () =>
  fc.assert(
    fc.asyncProperty(leagues, eventsOf(EVENTS), async (league, happenings) => {
      await playedMatch(league, happenings, (before, after, kind, ownTeam) => {
        if (kind === 'correct' || kind === 'undo') return;
        const now = after.match().table;
        for (const { team, game, total, won } of before.finishedGames()) {
          const next = after.finishedGames().find((each) => each.team === team && each.game === game);
          const totalNow = now.find(([name]) => name === team)[1][game];
          if (totalNow === total && (won === undefined || next?.won === won)) continue;
          // A ball is never asked about, and a team's everyday changes need no question about its own games.
          expect(
            kind === 'ball' || (kind in EVERYDAY && team === ownTeam)
              ? `${kind} changed it`
              : before.questionBefore(after),
          ).toContain(
            `${team} ${totalNow === total ? 'for' : 'in'} game ${game + 1} would go from ${totalNow === total ? won : total}`,
          );
        }
      });
    }),
    seeded(RUNS),
  ));

test('the league gives each team and bowler the points that the page showed, or says why not', () =>
  fc.assert(
    fc.asyncProperty(leagues, eventsOf(EVENTS), async (league, happenings) => {
      const page = await playedMatch(league, happenings);
      const { problems } = await load(league, filesWith(page, league));
      const reasons = problems.filter(
        ({ severity, message }) => severity === 'error' || /file's figures/.test(message),
      );
      if (reasons.length > 0 || !page.bowlersPoints()) return;
      const teams = (await standings(league, filesWith(page, league))).matches[0].teams.filter(
        ({ forfeit }) => !forfeit,
      );
      const bowlers = teams.flatMap((each) => each.bowlers).filter(({ points }) => points > 0);
      expect(page.match().table.map(([team, , points]) => [team, points])).toEqual(
        teams.map(({ team, points }) => [team, points]),
      );
      expect(page.bowlersPoints()).toEqual(
        Object.fromEntries(bowlers.map(({ name, points }) => [name, points])),
      );
    }),
    seeded(RUNS),
  ));

test("after an ordinary night the league has no objection, and has the page's totals", () =>
  fc.assert(
    fc.asyncProperty(leagues, eventsOf(EVERYDAY), async (league, happenings) => {
      const page = await playedMatch(league, happenings);
      const download = page.download();
      // A file with nothing but absences is a form, and not yet a night.
      fc.pre(/\t\d+$/m.test(download));
      const { matches, ...errors } = await standings(league, filesWith(page, league));
      expect(matches ? [] : errors).toEqual([]);
      const recap = matches[0].teams.flatMap(({ team, games, points, forfeit }) =>
        forfeit ? [] : [[team, games, points]],
      );
      expect(page.match().table).toEqual(recap);
      const opened = await Scorecard.open(download, 'current-frame');
      expect(opened.page.nightInOrder()).toEqual(page.nightInOrder());
      expect(opened.messages).toBe('');
    }),
    seeded(RUNS),
  ));
