// Random seasons of five teams and five weeks that use every rule.
import fc from 'fast-check';
import { nextSeason } from '../../src/league/init/next-season.js';
import { leagueTemplate } from '../../src/league/init/template.js';
import { seasonAfter } from '../../src/league/season.js';
import { leagueOf, load, report, standings } from '../support/league.js';
import { casesOf, seeded } from '../support/naive.js';

const TEAMS = ['A', 'B', 'C', 'D', 'E'];
const POSITION_WEEK = 4;
const add = (figures) => figures.reduce((a, b) => a + b, 0);

// A1 and B1 change teams after week 2, and E, which is short of a bowler, leaves after week 3.
const ROSTER = `Team,Player,Average,Joined,Left,Team left,Division
A,A0,150,,,,East\nA,A1,140,,2\nA,B1,,3\nB,B0,160,,,,East\nB,B1,130,,2\nB,A1,,3
C,C0,120,,,,West\nC,C1,170\nD,D0,155,,,,West\nD,D1,135\nE,E0,145,,,3,West\n,Sub,125\n`;
const rosterOf = (team, week) =>
  team === 'E' ? ['E0'] : [`${team}0`, `${(week > 2 && { A: 'B', B: 'A' }[team]) || team}1`];

const cell = fc.oneof(
  { arbitrary: fc.integer({ min: 120, max: 160 }), weight: 4 },
  fc.constantFrom('A', 'a150', 'V', 'i140'),
);
const week = fc.record({
  order: fc.shuffledSubarray(TEAMS, { minLength: 5 }),
  games: fc.constantFrom(3, 3, 2),
  cells: fc.array(cell, { minLength: 30, maxLength: 30 }),
  event: fc.constantFrom('none', 'forfeit', 'points', 'postponed', 'made up', 'prebowled', 'substitute'),
});
const season = fc.record({
  weeks: fc.array(week, { minLength: 5, maxLength: 5 }),
  rules: fc.record({
    legalLineup: fc.constantFrom(0, 1, 2),
    absentPenalty: fc.constantFrom(10, '10%'),
    byeAllowance: fc.constantFrom(10, '5%'),
    handicap: fc.constantFrom({ basis: 200, fraction: '2/3' }, { basis: 220, percent: 90 }),
    points: fc.record({
      game: fc.constantFrom(1, 2),
      series: fc.constant(1),
      bowlerGame: fc.constantFrom(0, 1),
      bowlerSeries: fc.constantFrom(0, 0.5),
    }),
    standings: fc.record({
      by: fc.constantFrom('points', 'percentage'),
      ties: fc.constantFrom('scratch', 'handicap'),
    }),
  }),
});

/** The league, its files, and the games that each bowler really bowled. */
function build({ weeks, rules }) {
  const files = { roster: ROSTER };
  const bowled = {};
  const stated = weeks.map(({ order, games, cells, event: chosen }, index) => {
    const number = index + 1;
    const event = number === POSITION_WEEK ? 'none' : chosen;
    const teams = order.filter((team) => team !== 'E' || number < POSITION_WEEK);
    const head = `Lanes,Team,Player,${['G1', 'G2', 'G3'].slice(0, games)}\n`;
    const left = [...cells];
    teams.forEach((team, at) =>
      rosterOf(team, number).forEach((member, place) => {
        if (at < 2 && event === 'postponed') return;
        const name = event === 'substitute' && at + place === 0 ? 'Sub' : member;
        // Each row has a real score, so that its file holds one.
        const scores = [...left.splice(0, games - 1), 130 + at];
        const apart = event === 'made up' ? at < 2 : event === 'prebowled' && at + place === 0;
        const path = apart ? `apart-${number}` : `weeks/week-0${number}.csv`;
        files[path] = `${files[path] ?? head}${at + 1},${team},${name},${scores}\n`;
        (bowled[name] ??= []).push(...scores.filter(Number.isInteger));
      }),
    );
    const first = {
      forfeit: { forfeit: teams[0] },
      points: { points: [1, 2], note: 'Ruled' },
      postponed: { postponed: true },
      'made up': { bowled: `2026-01-${number + 1}5`.replace(/[3-6]5$/, '31'), results: `apart-${number}` },
    }[event];
    const matches = [
      { teams: teams.slice(0, 2), ...first },
      { teams: teams.slice(2, 4) },
      ...(teams[4] ? [{ teams: [teams[4]] }] : []),
    ];
    const date = `2026-01-${[10, 20, 26, 27, 28][index]}`;
    return number === POSITION_WEEK
      ? { date, games, position: true }
      : { date, games, matches, prebowled: event === 'prebowled' ? `apart-${number}` : undefined };
  });
  const segments = [
    { name: 'First', from: 1 },
    { name: 'Second', from: 3 },
  ];
  return {
    league: leagueOf(undefined, stated, { lineup: 2, ...rules, segments, roster: 'roster' }),
    files,
    bowled,
  };
}

const holds = (check) => fc.assert(fc.asyncProperty(season, check), seeded(casesOf(40)));

test("each match's points are all won, lost or unearned", () =>
  holds(async (drawn) => {
    const { league, files } = build(drawn);
    const {
      history: { results },
      problems,
    } = await load(league, files);
    // These scores lie so close together that they can be a bowler's absent score.
    expect(problems.filter(({ message }) => !message.includes('absent score'))).toEqual([]);
    expect(results.length).toBeGreaterThan(8);
    const { game, series, bowlerGame, bowlerSeries } = drawn.rules.points;
    for (const { week, sides } of results) {
      const atStake = week.games * (game + 2 * bowlerGame) + series + 2 * bowlerSeries;
      for (const { won, lost, unearned } of sides) expect(won + lost + unearned).toBe(atStake);
      expect(add(sides.map(({ won }) => won))).toBeLessThanOrEqual(atStake);
    }
  }));

test("the segments add up to the season, and a bowler's pins are their games on whatever teams", () =>
  holds(async (drawn) => {
    const { league, files, bowled } = build(drawn);
    const data = await standings(league, files);
    expect(data.standings.length).toBe(5);
    expect(data.segments.length).toBe(2);
    expect(data.bowlers.length).toBe(10);
    for (const whole of data.standings) {
      const parts = data.segments.map((segment) => segment.standings.find(({ team }) => team === whole.team));
      for (const key of ['won', 'lost', 'unearned'])
        expect(add(parts.map((part) => part[key]))).toBe(whole[key]);
    }
    for (const { name, games, pins } of data.bowlers)
      expect([games, pins]).toEqual([bowled[name]?.length ?? 0, add(bowled[name] ?? [])]);
  }));

test('a correction changes no pairing that was bowled, and nothing bowled before it', () =>
  holds(async (drawn) => {
    const { league, files } = build(drawn);
    const corrected = {
      ...files,
      'weeks/week-03.csv': files['weeks/week-03.csv'].replace(/13\d\n/g, '299\n'),
    };
    const matchesOf = (all, week) => report('recap', league, all, { week }).then(({ data }) => data.matches);
    const pairs = async (all) =>
      (await matchesOf(all, POSITION_WEEK)).map(({ teams }) => teams.map(({ team }) => team));
    expect(await pairs(corrected)).toEqual(await pairs(files));
    expect(await matchesOf(corrected, 3)).not.toEqual(await matchesOf(files, 3));
    // Only week 2's first match may have been made up after week 3.
    expect(await matchesOf(corrected, 1)).toEqual(await matchesOf(files, 1));
    expect((await matchesOf(corrected, 2)).slice(1)).toEqual((await matchesOf(files, 2)).slice(1));
  }));

const recapsOf = (league, files, weeks) =>
  Promise.all(weeks.map((week) => report('recap', league, files, { week }).then(({ data }) => data)));
const withWeek = (league, index, more) => ({
  ...league,
  weeks: league.weeks.with(index, { ...league.weeks[index], ...more }),
});

test('rules from a week change nothing before it', () =>
  holds(async (drawn) => {
    const { league, files } = build(drawn);
    const changed = withWeek(league, 2, {
      rules: {
        handicap: { by: 'difference', percent: 80 },
        points: { game: 3 },
        absentPenalty: 30,
        vacancyScore: 99,
        legalLineup: 2,
      },
    });
    expect(await recapsOf(changed, files, [1, 2])).toEqual(await recapsOf(league, files, [1, 2]));
    expect(await recapsOf(changed, files, [3])).not.toEqual(await recapsOf(league, files, [3]));
  }));

test('a renaming changes only names', () =>
  holds(async (drawn) => {
    const { league, files } = build(drawn);
    // The new names sort as the old ones do, since that orders those who are level.
    const roster = ROSTER.replace('Division', 'Division,Formerly,Team formerly').replace(
      'C,C0,120,,,,West\nC,',
      'Cubs,C0x,120,,,,West,C0,C\nCubs,',
    );
    const renamed = JSON.stringify(await standings(league, { ...files, roster }));
    expect(renamed).toContain('"Cubs"');
    expect(JSON.parse(renamed.replaceAll('Cubs', 'C').replaceAll('C0x', 'C0'))).toEqual(
      await standings(league, files),
    );
  }));

test("a roll-off changes no team's points or pins", () =>
  holds(async (drawn) => {
    const { league, files } = build(drawn);
    const rollOff = { date: '2026-02-28', rollOff: 'season', matches: [{ teams: ['A', 'C'] }] };
    const scores = 'Player,G1,G2,G3\nA0,250,250,250\nB1,250,250,250\nC0,100,100,100\nC1,100,100,100';
    const after = await standings(
      { ...league, weeks: [...league.weeks, rollOff] },
      { ...files, 'weeks/week-06.csv': scores },
    );
    const recordsIn = (data) =>
      [data, ...data.segments].map((table) =>
        table.standings
          .map(({ team, won, lost, unearned, pins }) => [team, won, lost, unearned, pins])
          .sort(),
      );
    expect(after.champion).toBe('A');
    expect(after.standings[0].team).toBe('A');
    expect(recordsIn(after)).toEqual(recordsIn(await standings(league, files)));
  }));

test('the next season carries no pins, points or highs', () =>
  holds(async (drawn) => {
    const { league, files, bowled } = build(drawn);
    const next = await standings(
      leagueTemplate({
        ...nextSeason(seasonAfter((await load(league, files)).history), { carryOverGames: 1 }),
        roster: undefined,
      }),
    );
    expect(next.standings.map(({ won, lost, pins }) => won + lost + pins)).toEqual([0, 0, 0, 0]);
    for (const { name, games, pins, highGame, nextAverage } of next.bowlers)
      expect([games, pins, highGame, nextAverage]).toEqual([
        0,
        0,
        null,
        bowled[name] ? Math.floor(add(bowled[name]) / bowled[name].length) : 125,
      ]);
  }));
