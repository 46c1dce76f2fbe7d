// The page and the league score a match apart: one from the link and the balls, the other from its files and the download.
import fc from 'fast-check';
import { leave, move, nextGame, rejoin, sitOut } from '../../src/scorecard/actions.js';
import { fileNameOf, toResultFile } from '../../src/scorecard/download.js';
import { substitute } from '../../src/scorecard/match-actions.js';
import { matchScoreOf } from '../../src/scorecard/match-score.js';
import { pointsWon } from '../../src/scorecard/match-words.js';
import { hasPlayer } from '../../src/scorecard/night.js';
import { fromResultFile } from '../../src/scorecard/open.js';
import { canStartNextGame, matchIsOver } from '../../src/scorecard/turns.js';
import { standings } from '../support/league.js';
import { linkedNight } from '../support/match.js';
import { seeded } from '../support/naive.js';
import { ball, inOrder, pick } from '../support/night.js';

const SUBSTITUTES = [{ name: 'Sue', average: 133 }, { name: 'Sam' }, { name: 'Sid', average: 201 }];

const roster = (names) =>
  fc
    .array(fc.option(fc.integer({ min: 90, max: 230 }), { nil: undefined }), { minLength: 2, maxLength: 3 })
    .map((averages) => averages.map((average, at) => ({ name: names[at], average })));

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
  .map(({ owls, foxes, match, ...rules }) => ({
    name: 'Any',
    lineup: 3,
    results: 'weeks',
    ...rules,
    teams: [
      { name: 'Owls', bowlers: owls },
      { name: 'Foxes', bowlers: foxes },
    ],
    substitutes: SUBSTITUTES,
    weeks: [
      {
        date: '2026-09-10',
        rerated: { Sam: 150, Al: 170 },
        matches: [{ lanes: '1-2', teams: ['Owls', 'Foxes'], ...match }],
      },
    ],
  }));

function standIn(night, player, number) {
  const { name } = pick(SUBSTITUTES, number);
  return hasPlayer(night, name) ? night : substitute(night, player, name);
}

const EVENTS = {
  leave,
  sitOut,
  rejoin,
  standIn,
  another: standIn,
  move: (night, player) => move(night, player, 1),
};

/** Each event is followed by some balls, by whoever happens to be ready. */
const events = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EVENTS)), fc.nat(1000), fc.nat(90)), {
  maxLength: 5,
});

function bowlOn(night, balls, seed) {
  let next = night;
  for (let at = 0; at < balls && !matchIsOver(next); at++) {
    const number = (seed + at) ** 2 % 101;
    next = canStartNextGame(next) ? nextGame(next) : ball(next, number, number % next.players.length);
  }
  return next;
}

test("the page's totals and points are those of the league that reads its download", () =>
  fc.assert(
    fc.asyncProperty(leagues, events, async (league, happenings) => {
      const played = happenings.reduce(
        (night, [name, number, balls]) =>
          bowlOn(EVENTS[name](night, number % night.players.length, number), balls, number),
        await linkedNight(league),
      );
      const night = bowlOn(played, Infinity, 7);
      const download = toResultFile(night);
      // A file with nothing but absences is a form, and not yet a night.
      fc.pre(/\t\d+$/m.test(download));
      const { matches, ...errors } = await standings(league, { [`weeks/${fileNameOf(night)}`]: download });
      expect(matches ? [] : errors).toEqual([]);
      const page = matchScoreOf(night).sides.map((side) => [side.team.name, side.totals, pointsWon(side)]);
      const recap = matches[0].teams.flatMap(({ team, games, points, forfeit }) =>
        forfeit ? [] : [[team, games, points]],
      );
      expect(page).toEqual(recap);
      const opened = await fromResultFile({ name: 'night', content: download }, 'current-frame');
      expect([inOrder(opened.night), opened.messages]).toEqual([inOrder(night), '']);
    }),
    seeded(Number(process.env.FUZZ_RUNS ?? 60)),
  ));
