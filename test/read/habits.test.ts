// A league night with known totals, laid out by a random mix of people's habits.
import fc from 'fast-check';
import { readResults } from '../../src/index.js';
import { problemsOf, sheetOf } from '../support/files.js';
import { workbookOf } from '../support/workbook.js';
import { casesOf } from '../support/naive.js';

const TEAMS = ['Reds', 'T.J.', '3', 'Pin Pals'];
const DAY = '2026-09-10';
const COLUMNS = ['Date', 'Lanes', 'Team', 'Player', 'Hdcp', 'Game 1', 'Game 2'];

const bowler = fc.record({
  handicap: fc.integer({ min: 0, max: 90 }),
  games: fc.array(fc.noBias(fc.integer({ min: 160, max: 290 })), { minLength: 2, maxLength: 2 }),
});
const night = fc
  .integer({ min: 2, max: 4 })
  .chain((size) =>
    fc.array(fc.array(bowler, { minLength: size, maxLength: size }), { minLength: 4, maxLength: 4 }),
  );
const sharing = fc.constantFrom('on every row', 'once', 'merged', 'ditto');
const habits = fc.record({
  kind: fc.constantFrom(',', ';', '\t', 'xlsx'),
  sharing: fc.tuple(sharing, sharing, sharing),
  laneOfEachTeam: fc.boolean(),
  lanesAsDates: fc.boolean(),
  otherDateFormat: fc.constantFrom(DAY, '10 Sep 2026', 'Thursday, September 10th, 2026', `${DAY} 19:30`),
  handicapHeading: fc.constantFrom(
    'Hdcp',
    'H/C',
    'Hdcp/Game',
    'Handicap per game',
    'HCP (90% of 220)',
    '80% Hdcp',
  ),
  decimals: fc.constantFrom('', ',0', '.00'),
  teamTotals: fc.constantFrom('none', 'scratch', 'with handicap'),
  blankRowBetweenTeams: fc.boolean(),
  headerAgain: fc.boolean(),
  notes: fc.boolean(),
  unusedGame: fc.boolean(),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 }),
});

const sum = (figures) => figures.reduce((a, b) => a + b);
const totalOf = (team, game, withHandicap) =>
  sum(team.map(({ games, handicap }) => games[game] + (withHandicap ? handicap : 0)));

const cleanRows = (teams) =>
  teams.map((team, at) =>
    team.map(({ handicap, games }, place) => [
      DAY,
      at < 2 ? '1-2' : '3-4',
      TEAMS[at],
      `Bowler ${'ABCD'[at]}${'abcd'[place]}`,
      handicap,
      ...games,
    ]),
  );

function laidOut(teams, habit) {
  const isWorkbook = habit.kind === 'xlsx';
  const header = [
    ...COLUMNS.with(4, habit.handicapHeading),
    ...(habit.notes ? ['Notes\nfor Pat'] : []),
    ...(habit.unusedGame ? ['Game 3'] : []),
  ];
  const rows = [header];
  const above = [];
  for (const [at, team] of cleanRows(teams).entries()) {
    if (at === 2 && habit.headerAgain) rows.push(header);
    for (const [place, clean] of team.entries()) {
      const row = [...clean];
      if (habit.laneOfEachTeam) row[1] = String(at + 1);
      else if (habit.lanesAsDates)
        row[1] = isWorkbook ? new Date(at < 2 ? '2026-01-02' : '2026-04-03') : at < 2 ? '2-Jan' : '3-Apr';
      for (const [column, how] of habit.sharing.entries()) {
        const isSame = String(row[column]) === above[column];
        above[column] = String(row[column]);
        if (isSame && how !== 'on every row')
          row[column] = { once: '', ditto: '"', merged: isWorkbook && place > 0 ? { merged: true } : '' }[
            how
          ];
      }
      if (row[0] === DAY) row[0] = isWorkbook ? new Date(DAY) : at === 0 ? DAY : habit.otherDateFormat;
      if (!isWorkbook) row[4] += habit.decimals;
      rows.push([...row, ...(habit.notes ? ['late,\npaid'] : []), ...(habit.unusedGame ? ['-'] : [])]);
    }
    if (habit.teamTotals !== 'none')
      rows.push([
        '',
        '',
        '',
        'Team total',
        '',
        ...[0, 1].map((game) => totalOf(teams[at], game, habit.teamTotals !== 'scratch')),
      ]);
    if (habit.blankRowBetweenTeams) rows.push([]);
  }
  const ordered = rows.map((row) => [...habit.order.map((at) => row[at] ?? ''), ...row.slice(7)]);
  const quoted = (cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return isWorkbook
    ? workbookOf(ordered)
    : ordered.map((row) => row.map(quoted).join(habit.kind)).join('\r\n');
}

test("a night laid out by any habits gives the clean file's sheet, with the right totals", () =>
  fc.assert(
    fc.asyncProperty(night, habits, async (teams, habit) => {
      const file = await laidOut(teams, habit);
      const clean = [COLUMNS, ...cleanRows(teams).flat()].join('\n');
      expect(await problemsOf(file)).toEqual([]);
      expect(await sheetOf(file)).toBe(await sheetOf(clean));
      const totals = teams.map((team) => totalOf(team, 0, true) + totalOf(team, 1, true));
      expect((await readResults(file)).teams.map(({ handicapSeries }) => handicapSeries)).toEqual(totals);
    }),
    { seed: 25, numRuns: casesOf(150) },
  ));

const rowsOf = async (text, options?) =>
  (await readResults(text.replaceAll(' | ', '\n'), options)).players.flatMap(({ name, games }) =>
    games.map(({ score, row }) =>
      [name, score, row?.team, row?.night.date, row?.handicap].filter(Boolean).join(' '),
    ),
  );

test.each([
  [
    'a name written once',
    'Player,Score | Al,150 | ,160 | Bo,170 | ,180',
    ['Al 150', 'Al 160', 'Bo 170', 'Bo 180'],
  ],
  [
    'a name written once for its nights',
    'Player,Date,G1 | Al,1 May,150 | ,8 May,160',
    ['Al 150 1 May', 'Al 160 8 May'],
  ],
  [
    'one bowler with no team',
    'Team,Player,G1 | A,Al,150 | A,Bo,160 | ,Cy,170',
    ['Al 150 A', 'Bo 160 A', 'Cy 170'],
  ],
  [
    'a dash for no team',
    'Team,Player,G1 | A,Al,150 | ,Bo,160 | B,Cy,170 | ,Di,180 | -,Ed,190',
    ['Al 150 A', 'Bo 160 A', 'Cy 170 B', 'Di 180 B', 'Ed 190'],
  ],
  [
    'two ambiguous dates',
    'Date,Player,G1 | 1/2/26,Al,150 | 2/1/26,Al,160 | 01/02/2026,Bo,170',
    ['Al 150 1/2/26', 'Al 160 2/1/26', 'Bo 170 1/2/26'],
  ],
  [
    'a handicap for the series',
    'Player,Hdcp,G1,G2,Total | Al,41,150,160,351 | Bo,20,170,180,',
    ['Al 150 21', 'Al 160 20', 'Bo 170 10', 'Bo 180 10'],
  ],
  [
    'a handicap beside a game missed',
    'Player,Hdcp,G1,G2,Total | Al,40,150,A,190 | Bo,20,170,180,',
    ['Al 150 40', 'Bo 170 20', 'Bo 180 20'],
  ],
])('%s is read', async (_, text, rows) => expect(await rowsOf(text, { strict: true })).toEqual(rows));

test.each([
  ['Player,G1,G2 | Al,150,160 | ,170,180', 'the name is missing'],
  ['Player,Score | Al,100 | ,110 | ,210', 'a row of sums'],
  ['Team,Player,G1 | Reds,Al,150 | ",Bo,160 | ",Cy,170', 'a quote opens'],
  ['Player,G1,Team | Al,150,Reds | Bo,160," | Cy,170,"', 'a quote opens'],
  ['Player,G1 | Al,100 | Bo,120 | Total,221', 'a row of sums'],
  ['Player,Team,G1 | Al,#REF!,150', 'the error #REF!'],
  ['Player,Lanes,G1 | Al,2026-09-03,150', 'turned a cell into a date'],
  ['Player,Game,Score | Al,1,150 | Al,too,160', '"too" is not the number of a game'],
  ['Player,Team hdcp,G1 | Al,40,150', '--column "Team hdcp=Hdcp"'],
  ['Player,G1,G2,Tot | Al,150,160,31O', '"31O" is not a total'],
  [
    'Player,Avg,Score | Al,150,150 | Bo,160,160 | Cy,170,170 | Al,190,180',
    '"Al" is entered here and on line 2',
  ],
  ['171,148 | 160,99', 'above them: Game 1,Game 2'],
  ['Player,Score | Al,150 pins | Bo,160 pins | Cy,170 pins | Di,180 pins', 'The same goes for 3 more'],
  ['Al\t7 | Al\t/', 'For a spare'],
])('%s gets a message', async (text, words) => {
  const [{ message, hint }] = await problemsOf(text.replaceAll(' | ', '\n'), { partial: true });
  expect(`${message} ${hint}`).toContain(words);
});

test.each([
  ['Player,Team hdcp,G1 | Al,40,150', { columns: { 'Team hdcp': 'Hdcp' } }, ['Al 150 40']],
  ['Player,G1,G2 | Al,150,0', { confirmed: ['Al bowled 0 in game 2'] }, ['Al 150', 'Al']],
])('the remedy for %s works', async (text, options, rows) => {
  expect(await rowsOf(text, { ...options, strict: true })).toEqual(rows);
});
