import fc from 'fast-check';
import { roundRobin } from '../../src/league/init/round-robin.js';
import { bowler, leagueOf, standings, team, totals } from '../support/league.js';
import { casesOf, seeded } from '../support/naive.js';

// Five teams of two. E has one bowler, and so a vacancy. Scores are few and low, so that ties are
// common and an absent score (290) or a vacancy's (299) would top any high.
const ROSTERS = { A: ['A1', 'A2'], B: ['B1', 'B2'], C: ['C1', 'C2'], D: ['D1', 'D2'], E: ['E1'] };
const TEAMS = Object.keys(ROSTERS);
const NAMES = Object.values(ROSTERS).flat();
const series = fc.array(fc.constantFrom(10, 11, 12, 'A'), { minLength: 3, maxLength: 3 });
const night = fc.record({
  order: fc.shuffledSubarray(TEAMS, { minLength: 5 }),
  scores: fc.array(series, { minLength: 9, maxLength: 9 }),
  ruling: fc.constantFrom('none', 'none', 'forfeit', 'override'),
});
const season = fc.array(night, { minLength: 1, maxLength: 4 });

function play(nights, arrange = (list) => list) {
  const files = Object.fromEntries(
    nights.map(({ scores }, week) => [
      week,
      totals(...arrange(NAMES.map((name, at) => `${name},${scores[at]}`))),
    ]),
  );
  const weeks = nights.map(({ order, ruling }, week) => {
    const rulings = {
      none: {},
      forfeit: { forfeit: order[0] },
      override: { points: arrange([3, 0.5]), note: 'Ruled' },
    };
    const matches = [
      { teams: arrange(order.slice(0, 2)), ...rulings[ruling] },
      { teams: arrange(order.slice(2, 4)) },
      { teams: [order[4]] },
    ];
    return { results: week, matches: arrange(matches) };
  });
  const teams = arrange(TEAMS).map((name) =>
    team(
      name,
      arrange(ROSTERS[name]).map((each) => bowler(each, 300)),
    ),
  );
  const rules = {
    lineup: 2,
    vacancyScore: 299,
    enteringAverageGames: 100,
    handicap: { basis: 300, percent: 90 },
  };
  return standings(leagueOf(teams, weeks, rules), files);
}

const holds = (check) => fc.assert(fc.asyncProperty(season, check), seeded(casesOf(60)));

test("each team's points add up in each match", () =>
  holds(async (nights) => {
    const data = await play(nights);
    expect(data.standings.length).toBe(5);
    expect(data.matches.length).toBe(3);
    for (const { won, lost, unearned } of data.standings)
      expect(won + lost + unearned).toBe(4 * nights.length);
    for (const { teams, note } of data.matches) {
      for (const { points, lost, unearned } of teams) expect(points + lost + unearned).toBe(4);
      if (teams.length === 2 && !note && !teams.some((team) => team.forfeit))
        expect(teams[0].points).toBe(teams[1].lost);
    }
  }));

test('absent and vacancy scores enter no average and no high', () =>
  holds(async (nights) => {
    const { bowlers, highs } = await play(nights);
    for (const [at, name] of NAMES.entries()) {
      const bowled = nights.flatMap(({ scores }) => scores[at]).filter((score) => score !== 'A');
      expect(bowlers[at]).toMatchObject({
        name,
        games: bowled.length,
        pins: bowled.reduce((a, b) => a + b, 0),
      });
    }
    const series = nights.flatMap(({ scores }) => scores);
    const best = (figures) => (figures.length > 0 ? Math.max(...figures) : undefined);
    const [game, fullNight] = highs.map((high) => high.season[0]?.pins);
    expect(game).toBe(best(series.flat().filter((score) => score !== 'A')));
    expect(fullNight).toBe(
      best(series.filter((games) => !games.includes('A')).map(([a, b, c]) => a + b + c)),
    );
    const teamGames = nights.flatMap(({ scores, order, ruling }) =>
      [0, 1, 2, 3]
        .filter((team) => ruling !== 'forfeit' || TEAMS[team] !== order[0])
        .flatMap((team) => scores[2 * team].map((first, at) => first + scores[2 * team + 1][at])),
    );
    expect(highs.find((high) => high.of === 'team').season[0]?.pins).toBe(
      best(teamGames.filter(Number.isInteger)),
    );
  }));

test('the order of teams, matches and result lines changes no figure', () =>
  holds(async (nights) => {
    const sorted = (list, key) => list.toSorted((a, b) => a[key].localeCompare(b[key]));
    const figures = ({ standings, highs, bowlers, matches }) => {
      const sides = matches.flatMap(({ teams }) =>
        teams.map(({ team, games, points }) => ({ team, games, points })),
      );
      return [
        standings.map((standing) => ({ ...standing, number: 0 })),
        highs,
        sorted(bowlers, 'name'),
        sorted(sides, 'team'),
      ];
    };
    expect(figures(await play(nights, (list) => list.toReversed()))).toEqual(figures(await play(nights)));
  }));

describe.each([2, 3, 4, 5, 6, 7, 8, 12, 13, 40])('a round-robin of %i teams', (teams) => {
  const rounds = teams % 2 === 0 ? teams - 1 : teams;
  const weeks = roundRobin(teams, 2 * rounds);
  const everyTeam = [...Array(teams).keys()];

  test('has each team once a week, and each meeting and bye once a round', () => {
    for (const week of weeks) expect(week.flat().sort((a, b) => a - b)).toEqual(everyTeam);
    for (const round of [weeks.slice(0, rounds), weeks.slice(rounds)]) {
      expect(new Set(round.flat().map((pairing) => String(pairing.toSorted()))).size).toBe(
        round.flat().length,
      );
    }
  });

  test("keeps a team on last week's pair only where it must", () => {
    const stays = weeks
      .slice(1)
      .map(
        (week, before) =>
          week.flatMap((pairing, pair) => pairing.filter((team) => weeks[before][pair].includes(team)))
            .length,
      );
    // With two pairs, each new match takes a team from both.
    expect(Math.max(...stays)).toBe({ 2: 2, 3: 1, 4: 2 }[teams] ?? 0);
  });

  test('moves each team over the lanes', () => {
    const share = weeks.length / Math.ceil(teams / 2);
    for (const team of everyTeam) {
      const pairs = weeks.map((week) => week.findIndex((pairing) => pairing.includes(team)));
      for (const pair of weeks[0].keys())
        expect(Math.abs(pairs.filter((each) => each === pair).length - share)).toBeLessThanOrEqual(2.5);
      const lanes = weeks
        .flat()
        .flatMap((pairing) =>
          pairing.length === 2 && pairing.includes(team) ? [pairing[0] === team ? 1 : -1] : [],
        );
      expect(lanes.reduce((a, b) => a + b)).toBe(0);
    }
  });
});
