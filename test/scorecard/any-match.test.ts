// The page and the league score a match apart: one from the link and the balls, the other from its files and the download.
import fc from 'fast-check';
import { bowler, leagueOf, standings, team, teamOfOne } from '../support/league.js';
import { casesOf, seeded } from '../support/naive.js';
import { ball, gamesOf, pick } from '../support/night.js';
import { Scorecard } from '../support/scorecard.js';

const SUBSTITUTES = [bowler('Sue', 133), bowler('Sam'), bowler('Sid', 201)];
const OF_ANOTHER_TEAM = 'Hank';
/** The league learns of her only from the download. */
const WALK_IN = 'Wanda';

const roster = (names) =>
  fc
    .array(fc.option(fc.integer({ min: 90, max: 230 }), { nil: undefined }), { minLength: 2, maxLength: 4 })
    .map((averages) => averages.map((average, at) => bowler(names[at], average)));

const leagues = fc
  .record({
    owls: roster(['Al', 'Bo', 'Cy', 'Cal']),
    foxes: roster(['Di', 'Ed', 'Flo', 'Fay']),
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
    legalRegulars: fc.constantFrom(undefined, undefined, 2),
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
    const hals = team('Hals', [bowler('Hal', 150), bowler(OF_ANOTHER_TEAM, 175)]);
    return leagueOf([team('Owls', owls), team('Foxes', foxes), hals, teamOfOne('Ivy')], weeks, keys);
  });

/** Somebody new, or any of the team, who may be free again. */
function somebodyFor(page, team, number) {
  const own = page.names().filter((name) => page.teamOf(name) === team);
  const others = [...SUBSTITUTES.map(({ name }) => name), OF_ANOTHER_TEAM, WALK_IN];
  return pick(number % 2 ? own : others, number >> 2);
}

/** From the game that the page proposes, or from any other. */
function fill(page, name, number) {
  const team = page.teamOf(name);
  const handicap = page.night().match.rules ? undefined : number % 30 || undefined;
  return page.fill(
    team,
    (number % 3) + 1,
    somebodyFor(page, team, number),
    handicap,
    number % 5 || undefined,
  );
}

/** The one who has the first place gives it up after this game, and takes the second. */
function moveOn(page, name, number) {
  const team = page.teamOf(name);
  const { bowls } = page.places(team)[0].at(-1);
  const from = page.gamesBegun() + 1;
  if (!bowls) return page;
  const freed = page.fill(team, 1, somebodyFor(page, team, 2 * number), undefined, from);
  return freed.fill(team, 2, bowls, undefined, from);
}

const framesOf = (page) =>
  page
    .names()
    .flatMap((name) =>
      gamesOf(page).flatMap((game) =>
        page.frames(name, game).map(({ balls }, at) => ({ name, game, frame: at + 1, balls })),
      ),
    );

function correct(page, _, number) {
  const { name, game, frame } = pick(framesOf(page), number) ?? {};
  const choose = ({ entered, keys, canStand }) => (entered > 0 && canStand ? undefined : pick(keys, number));
  return name ? page.correct(name, game, frame, choose) : page;
}

const isOfLeague = (page) => page.night().match.rules !== undefined;

/** All that the page offers in a match, but balls and Next game. */
const ACTIONS = {
  leave: (page, name) => page.leave(name),
  sitOut: (page) => (page.up() ? page.sitOut(page.up()) : page),
  rejoin: (page, name) => page.rejoin(name),
  catchUp: (page, name) => page.catchUp(name),
  fill,
  fillAnother: fill,
  moveOn,
  move: (page, name, number) => page.move(name, number % 2 ? 1 : -1),
  skip: (page) => page.skipTurn(),
  bringUp: (page, name) => page.bringUp(name),
  remove: (page, name) =>
    page.order().length < 4 || framesOf(page).some((each) => each.name === name) ? page : page.remove(name),
  moveAnother: (page, name) => page.move(name, -1),
  // A walk-in's new spelling would be another stranger to the league.
  rename: (page, name) => (name === WALK_IN ? page : page.rename(name, `${name} B`)),
  handOver: (page, name, number) =>
    page.handOver(name, somebodyFor(page, page.teamOf(name), number), (number % 3) + 1),
  figures: (page, name, number) =>
    isOfLeague(page) ? page : page.setFigures(name, { handicap: number % 40, absentScore: 130 }),
  changeSides: (page, name) => (isOfLeague(page) ? page : page.changeSides(name)),
  stateScore: (page, name, number) =>
    page.markedScore(name)?.kind === 'injured' ? page.stateScore(name, 1, number % 200) : page,
  correct,
  correctAnother: correct,
};

/** Each action is followed by some balls, by whoever happens to be ready. */
const happenings = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(1000), fc.nat(60)), {
  minLength: 3,
  maxLength: 10,
});

/** One team often bowls on alone, and goes ahead into the next game. */
function bowlOn(page, balls, seed) {
  let next = page;
  const team = pick(page.teams(), seed);
  for (let at = 0; at < balls && !next.isMatchOver(); at++) {
    const eager =
      seed % 4 > 0 && next.order().find((name) => next.teamOf(name) === team && next.canBowl(name));
    if (next.canStartNextGame()) next = next.nextGame();
    else if (seed % 3 === 0 && next.canGoAhead(team)) next = next.nextGame(team);
    else next = ball(next, (seed + at) ** 2 % 101, eager || undefined);
  }
  return next;
}

function expectWholeTeams(page) {
  for (const team of page.teams()) expect(page.places(team)).toHaveLength(3);
  expect(Scorecard.reloaded(page.saved())?.night()).toEqual(page.night());
}

function expectNoFinishedGameMovedUnasked(before, after) {
  const now = after.finishedGames();
  for (const { team, game, total, kinds, won } of before.finishedGames()) {
    const next = now.find((each) => each.team === team && each.game === game);
    const hasMoved =
      next && (next.total !== total || next.kinds !== kinds || (won !== undefined && next.won !== won));
    const isOpenAgain = !next && won !== undefined;
    if (hasMoved || isOpenAgain)
      expect(before.questionBefore(after)).toMatch(
        new RegExp(`${team} (in|for) game ${game + 1}|game ${game + 1}, ${team}`),
      );
  }
}

/** Once either team has finished a game, a new order leaves each place opposite the same one. */
function expectSameOpponents(before, after) {
  if (before.finishedGames().length > 0)
    for (const team of before.teams()) expect(after.places(team)).toEqual(before.places(team));
}

function expectOneFrameChanged(before, after) {
  const [old, now] = [before, after].map((page) => framesOf(page).map((frame) => JSON.stringify(frame)));
  expect(now).toHaveLength(old.length);
  expect(now.filter((frame, at) => frame !== old[at]).length).toBeLessThanOrEqual(1);
  if (!before.isInMidFrame()) expect(after.up()).toBe(before.up());
}

const MOVE_THE_TURN = ['skip', 'bringUp', 'sitOut', 'rename', 'handOver', 'move', 'moveAnother'];

function played(start, actions) {
  let page = start;
  for (const [kind, number, balls] of actions) {
    const after = ACTIONS[kind](page, pick(page.names(), number), number);
    expectWholeTeams(after);
    if (after.saved() !== page.saved() && kind !== 'moveOn')
      expect(after.undo().night()).toEqual(page.night());
    if (kind === 'move' || kind === 'moveAnother') expectSameOpponents(page, after);
    if (ACTIONS[kind] === correct) expectOneFrameChanged(page, after);
    else expectNoFinishedGameMovedUnasked(page, after);
    const staysUp =
      page.night().up &&
      !MOVE_THE_TURN.includes(kind) &&
      ACTIONS[kind] !== correct &&
      after.gameOf(page.up()) === page.gameOf(page.up());
    if (staysUp) expect(after.up()).toBe(page.up());
    page = bowlOn(after, balls, number);
  }
  return bowlOn(page, Infinity, 8);
}

async function expectToOpenAgain(page) {
  const opened = await Scorecard.open(page.download(), 'current-frame');
  expect(opened.messages).toBe('');
  expect(opened.page.nightInOrder()).toEqual(page.nightInOrder());
}

/** The form for the week is there too, with empty rows for the teams of this match. */
const filesWith = (page, { games, teams }) => ({
  [`weeks/${page.downloadName()}`]: page.download(),
  'weeks/week-01.csv': [
    `Team,Player${',Game 1,Game 2,Game 3'.slice(0, 7 * games)}`,
    ...teams.slice(0, 2).flatMap((own) => own.bowlers.map(({ name }) => `${own.name},${name}`)),
    `Hals,Hal${',150'.repeat(games)}`,
    `Hals,${OF_ANOTHER_TEAM}${',A'.repeat(games)}`,
    `Ivys,Ivy${',160'.repeat(games)}`,
  ].join('\n'),
});

const RUNS = casesOf(60);

test("a league's match keeps its places and its finished games, and the league gives it the page's points", () =>
  fc.assert(
    fc.asyncProperty(leagues, happenings, async (league, actions) => {
      const page = played(await Scorecard.ofLeague(league), actions);
      // A file with nothing but absences is a form, and not yet a night.
      fc.pre(/\t\d+$/m.test(page.download()));
      const { matches, ...errors } = await standings(
        { ...league, substitutes: [...SUBSTITUTES, bowler(WALK_IN)] },
        filesWith(page, league),
      );
      expect(matches ? [] : errors).toEqual([]);
      const teams = matches[0].teams.filter(({ forfeit }) => !forfeit);
      expect(page.match().table).toEqual(teams.map(({ team, games, points }) => [team, games, points]));
      const bowlers = teams.flatMap((each) => each.bowlers).filter(({ points }) => points > 0);
      expect(page.bowlersPoints()).toEqual(
        Object.fromEntries(bowlers.map(({ name, points }) => [name, points])),
      );
      await expectToOpenAgain(page);
    }),
    seeded(RUNS),
  ));

test('so does a match that is set up by hand, while figures are missing', () =>
  fc.assert(
    fc.asyncProperty(happenings, async (actions) => {
      const start = Scorecard.of(['Al', 'Bo', 'Cy', 'Di', 'Ed'], { date: '2026-09-10' }).setUpMatch(
        ['Owls', 'Foxes'],
        2,
        3,
        100,
      );
      await expectToOpenAgain(played(start, actions));
    }),
    seeded(Math.ceil(RUNS / 2)),
  ));
