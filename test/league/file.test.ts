import { standings, totals } from '../support/league.js';

const LEAGUE = `name: 2026
lineup: 1
handicap: { basis: 200, percent: 90% }
teams:
  - name: 300
    bowlers: [007]
  - name: No
    bowlers: [null]
substitutes: [__proto__]
weeks:
  - date: 2026-09-10
    results: w
    substitutes: { __proto__: 300 }
    matches:
      - { lanes: 1-2, teams: [300, no] }
  - date: "2026-09-17"
    results:
`;
const FILES = { w: totals('__proto__,100,100,100', 'null,90,90,90') };

test.each(['\n', '\r\n', '\r'])('names and dates mean what was typed, with %j line ends', async (end) => {
  expect(await standings(LEAGUE.replaceAll('\n', end).replace(': ', ':\u00a0'), FILES)).toMatchObject({
    league: '2026',
    date: '2026-09-10',
    standings: [
      { team: '300', won: 4 },
      { team: 'No', won: 0 },
    ],
    bowlers: [{ name: '007', games: 0 }, { name: 'null' }, { name: '__proto__', games: 3 }],
  });
});

test.each([
  ['lineup: 1', 'linup: 1', 2, 'unknown key "linup"', 'Did you mean lineup?'],
  ['lineup: 1', 'lineup: four', 2, 'lineup cannot be "four"', 'a whole number from 1 to 10'],
  ['lineup: 1\n', '', 1, 'lineup is missing', 'Add "lineup:"'],
  ['lineup: 1', 'lineup: 1\nlineup: 2', 3, 'given twice', 'Delete this or the one on line 2'],
  ['90%', '0.9', 3, 'percent cannot be "0.9"', 'a whole number'],
  ['[007]', '[{ name: Smith, Jo }]', 6, 'unknown key "Jo"', 'The keys here are name, formerly'],
  ['[007]', '[{ name: Al, pins: 900 }]', 6, 'Al needs both pins and games', undefined],
  ['[007]', '[007, NULL]', 8, 'two bowlers called "null"', 'a name of its own'],
  ['name: No', 'name: Team #1', 7, 'cuts "Team #1" short', 'quotes'],
  ['    bowlers: [null]', '\tbowlers: [null]', 8, 'not valid YAML', 'Indent with spaces'],
  ['2026-09-10', '10/09/2026', 11, 'date cannot be', 'year-month-day'],
  ['2026-09-10', '2026-02-30', 11, 'date cannot be', 'year-month-day'],
  ['{ __proto__: 300 }', '[Al]', 13, 'substitutes is not written in the right form', '{ Di: Pin Pals }'],
  ['{ __proto__: 300 }', '\n      __proto__: 30', 14, 'no team is called "30"', 'Did you mean 300?'],
  ['[300, no]', '[300, No, 300]', 15, 'teams is not written in the right form', 'two teams, or one'],
])('%j written as %j is a problem at line %i', async (from, to, line, message, hint) => {
  expect(await standings(LEAGUE.replace(from, to), FILES)).toMatchObject([
    {
      code: 'bad-league-file',
      line,
      message: expect.stringContaining(message),
      hint: hint && expect.stringContaining(hint),
    },
  ]);
});
