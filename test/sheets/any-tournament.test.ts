// Places, ties and the cut, against a model that only counts who is ahead.
import fc from 'fast-check';
import { readResults, render } from '../../src/index.js';
import { casesOf, seeded } from '../support/naive.js';

const GAMES = 4;
const TEAM_SIZE = 2;
const total = (figures) => figures.reduce((a, b) => a + b, 0);

/** So few scores and handicaps that ties are common. */
const rowOfScores = fc.record({
  games: fc.array(fc.constantFrom(150, 160, 170, 200), { minLength: GAMES, maxLength: GAMES }),
  handicap: fc.constantFrom(0, 10, 20),
});

const tournament = fc.record({
  hasSquads: fc.boolean(),
  hasTeams: fc.boolean(),
  hasHandicaps: fc.boolean(),
  hasDivisions: fc.boolean(),
  isSortedByName: fc.boolean(),
  rankBy: fc.constantFrom('series', 'handicap', 'average'),
  best: fc.option(fc.integer({ min: 1, max: GAMES + 1 }), { nil: undefined }),
  cut: fc.integer({ min: 1, max: 6 }),
  pairs: fc.array(
    fc.record({
      division: fc.constantFrom('Women', 'Class 10', 'Class 9'),
      entries: fc.uniqueArray(
        fc.record({
          squad: fc.constantFrom('A', 'B', 'C'),
          rows: fc.array(rowOfScores, { minLength: TEAM_SIZE, maxLength: TEAM_SIZE }),
          // Only where there are no teams.
          gamesMissed: fc.constantFrom(0, 0, 0, 1),
        }),
        { selector: ({ squad }) => squad, minLength: 1 },
      ),
    }),
    { minLength: 3, maxLength: 7 },
  ),
});

const rowsOf = ({ pairs, hasSquads, hasTeams, hasHandicaps, hasDivisions }) =>
  pairs.flatMap(({ division, entries }, pair) =>
    entries.slice(0, hasSquads ? undefined : 1).flatMap(({ squad, rows, gamesMissed }) =>
      rows.map(({ games, handicap }, at) => ({
        squad: hasSquads ? squad : '',
        division: hasDivisions ? division : '',
        team: hasTeams ? `Team ${'PQRSTUV'[pair]}` : '',
        name: `${['Ada', 'Bo'][at]} ${'PQRSTUV'[pair]}`,
        handicap: hasHandicaps ? handicap : 0,
        games: hasTeams || pair === 0 ? games : games.slice(0, GAMES - gamesMissed),
      })),
    ),
  );

function textOf(rows, { hasHandicaps, isSortedByName }) {
  const order = isSortedByName ? 'name' : 'squad';
  const lines = rows
    .toSorted((a, b) => a[order].localeCompare(b[order]))
    .map(({ squad, division, team, name, handicap, games }) =>
      [squad, division, team, name, hasHandicaps ? handicap : '', ...games].join(),
    );
  return ['Squad,Division,Team,Player,Hdcp,Game 1,Game 2,Game 3,Game 4', ...lines].join('\n');
}

/** `key` is the column that names who is ranked. */
function modelOf(rows, key, { rankBy, best = GAMES, cut }) {
  const field = [...new Set(rows.map((row) => row[key]))].map((name) => {
    const own = rows.filter((row) => row[key] === name);
    const entries = [...new Set(own.map(({ squad }) => squad))].map((squad) => {
      const members = own.filter((row) => row.squad === squad);
      const games = members[0].games.map((_, game) => total(members.map((row) => row.games[game])));
      const counted = games.sort((a, b) => b - a).slice(0, best);
      const series = total(counted);
      const handicap = series + counted.length * total(members.map((row) => row.handicap));
      return { games: counted.length, series, handicap, average: series / counted.length };
    });
    const figure = Math.max(...entries.map((entry) => entry[rankBy]));
    return { name, division: own[0].division, figure, entries };
  });
  const placeAmong = (some, one) => 1 + some.filter(({ figure }) => figure > one.figure).length;
  return field.map((one) => {
    const rivals = field.filter(({ division }) => division === one.division);
    const line = Math.min(
      ...rivals.filter((each) => placeAmong(rivals, each) <= cut).map(({ figure }) => figure),
    );
    return {
      ...one,
      place: placeAmong(field, one),
      divisionPlace: one.division ? placeAmong(rivals, one) : undefined,
      madeCut: one.figure >= line,
      line,
      isTiedAtTheLine:
        rivals.length > cut &&
        one.figure === line &&
        rivals.filter(({ figure }) => figure === line).length > 1,
    };
  });
}

function expectToMatch(listed, model, { rankBy }) {
  expect(listed.map(({ place }) => place)).toEqual(model.map(({ place }) => place).sort((a, b) => a - b));
  for (const { name, place, divisionPlace, madeCut, line, figure, entries } of model) {
    const found = listed.find((each) => each.name === name);
    expect([name, found.place, found.divisionPlace, found.madeCut]).toEqual([
      name,
      place,
      divisionPlace,
      madeCut,
    ]);
    // Two of one's own entries may be level.
    const possible = entries
      .filter((entry) => entry[rankBy] === figure)
      .map(({ series, handicap, games }) => {
        let short = 0;
        const withPins = () => ({
          series: series + short,
          handicap: handicap + short,
          average: (series + short) / games,
        });
        while (withPins()[rankBy] < line) short++;
        return [series, handicap, short];
      });
    expect(possible).toContainEqual([
      found.series,
      found.handicapSeries ?? found.series,
      found.pinsShort ?? 0,
    ]);
  }
}

const RUNS = casesOf(150, 'TOURNAMENT_RUNS');

test('places, ties and the cut are those of a plain model, also after a trip through CSV', async () => {
  const seen = { ties: 0, reEntries: 0 };
  await fc.assert(
    fc.asyncProperty(tournament, async (given) => {
      const rankBy = given.rankBy === 'handicap' && !given.hasHandicaps ? 'series' : given.rankBy;
      const options = { rankBy, best: given.best, cut: given.cut };
      const rows = rowsOf(given);
      const board = await readResults(textOf(rows, given), options);
      const readBack = await readResults(await render(board, 'csv'), options);
      const players = modelOf(rows, 'name', options);
      const teams = given.hasTeams ? modelOf(rows, 'team', options) : [];
      for (const each of [board, JSON.parse(await render(readBack, 'json'))]) {
        expectToMatch(each.players, players, options);
        expectToMatch(each.teams ?? [], teams, options);
      }
      const isTied = (given.hasTeams ? teams : players).some(({ isTiedAtTheLine }) => isTiedAtTheLine);
      const sheet = (await render(board, 'table')).replace(/\s+/g, ' ');
      expect(sheet.includes('tied at the line')).toBe(isTied);
      seen.ties += Number(isTied);
      seen.reEntries += Number(players.some(({ entries }) => entries.length > 1));
    }),
    seeded(RUNS),
  );
  expect(Math.min(seen.ties, seen.reEntries)).toBeGreaterThan((20 * RUNS) / 150);
});
