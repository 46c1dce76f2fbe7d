// A night of two matches with known totals, laid out by two or three of the habits that can crown the wrong team.
import { readResults } from '../../src/index.js';
import { randomNumbers } from '../../src/scoring/random.js';
import { problemsOf, sheetOf } from '../support/files.js';
import { workbookOf } from '../support/workbook.js';
import { casesOf } from '../support/naive.js';

const TEAMS = ['Reds', 'Pin Pals', 'Owls', 'T.J.'];
const GAMES = [0, 1, 2];
const sum = (figures) => figures.reduce((a, b) => a + b, 0);

const HABITS = [
  'a handicap for the series',
  'a total in another language',
  'a handicap in another language',
  "tonight's average beside the entering one",
  'book averages',
  'team numbers beside names',
  'a time for each bowler',
  'teams in blocks',
  'the header again',
  'team totals',
  'a score a row',
  'opponents that change',
  'a substitute',
  'a score missing on each side',
  'a row of highs',
  'a workbook',
];

function nightOf(random, has) {
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const size = between(2, 5);
  const teams = TEAMS.map((name, at) => ({
    name,
    bowlers: Array.from({ length: size }, (_, place) => ({
      name: `${'Al Bo Cy Di'.split(' ')[at]} ${'Ash Birch Cole Dale Elm'.split(' ')[place]}`,
      handicap: between(1, 70),
      // None is so far below its average that it would be doubted.
      games: GAMES.map(() => between(110, 260)),
    })),
  }));
  if (has('a substitute')) {
    const [regular] = teams[3].bowlers;
    teams[3].bowlers.push({ ...regular, name: 'Sue', games: [undefined, ...regular.games.slice(1)] });
    regular.games = [regular.games[0], undefined, undefined];
  }
  if (has('a score missing on each side'))
    for (const { bowlers } of teams.slice(0, 2)) bowlers[0].games[1] = undefined;
  return teams;
}

const bowled = ({ games }) => games.filter(Boolean);
const totalIn = ({ bowlers }, game) =>
  sum(bowlers.map(({ games, handicap }) => (games[game] ? games[game] + handicap : 0)));

/** The second and the third team change places for the last game. */
const pairOf = (team, game, has) =>
  (has('opponents that change') && game === 2 ? team % 2 : team >> 1) ? '3-4' : '1-2';

function rowsOfBowler(bowler, team, has) {
  const { name, handicap, games } = bowler;
  const series = sum(bowled(bowler));
  const ofSeries = handicap * bowled(bowler).length;
  const hasTotal = [
    'a handicap for the series',
    'a total in another language',
    'a handicap in another language',
  ].some(has);
  const row = (game, results, isLast) => ({
    Date: has('a time for each bowler') ? `10.09.2026 19.${10 + (handicap % 50)}` : '10.09.2026',
    ...(!has('teams in blocks') && { Lanes: pairOf(team, game, has), Team: TEAMS[team] }),
    ...(has('team numbers beside names') && !has('teams in blocks') && { 'Team #': team + 1 }),
    Player: name,
    ...(has("tonight's average beside the entering one") && {
      Avg: Math.floor(series / bowled(bowler).length),
    }),
    'Entering avg': has('book averages') ? `bk${220 - handicap}` : 220 - handicap,
    [has('a handicap in another language') ? 'Vorgabe' : 'Hdcp']: has('a handicap for the series')
      ? ofSeries
      : handicap,
    ...results,
    Series: isLast ? series : '',
    ...(hasTotal && {
      [has('a total in another language') ? 'Gesamt' : 'Total w/ Hdcp']: isLast ? series + ofSeries : '',
    }),
  });
  if (!has('a score a row'))
    return [row(0, Object.fromEntries(GAMES.map((at) => [`Game ${at + 1}`, games[at] ?? ''])), true)];
  return GAMES.map((at) =>
    row(at, { Game: at + 1, Score: games[at] ?? '' }, at === games.findLastIndex(Boolean)),
  );
}

function laidOut(teams, has) {
  const rows = teams.map(({ bowlers }, at) => bowlers.flatMap((bowler) => rowsOfBowler(bowler, at, has)));
  const header = Object.keys(rows[0][0]);
  const labelled = (label, figureOf) =>
    header.map((heading) =>
      heading === 'Player' ? label : /Game \d/.test(heading) ? figureOf(heading.at(-1) - 1) : '',
    );
  const table = has('teams in blocks') && has('the header again') ? [] : [header];
  for (const [at, { name, bowlers }] of teams.entries()) {
    if (has('teams in blocks')) table.push([], ...(at % 2 ? [] : [[`Lanes ${pairOf(at, 0, has)}`]]), [name]);
    if (has('the header again') && (at > 0 || has('teams in blocks'))) table.push(header);
    table.push(...rows[at].map(Object.values));
    if (has('team totals'))
      table.push(labelled('Total', (game) => sum(bowlers.map(({ games }) => games[game] ?? 0))));
  }
  const everyone = teams.flatMap(({ bowlers }) => bowlers);
  if (has('a row of highs'))
    table.push(labelled('Bestwert', (game) => Math.max(...everyone.map(({ games }) => games[game] ?? 0))));
  return has('a workbook') ? workbookOf(table) : table.map((row) => row.join(';')).join('\n');
}

/** Each game that a team has won, as "Reds 2". */
function winsIn(teams, has) {
  const isWhole = (team, game) => !(has('a score missing on each side') && team < 2 && game === 1);
  return GAMES.flatMap((game) =>
    teams.flatMap((team, at) => {
      const opponent = teams.findIndex(
        (_, other) => other !== at && pairOf(other, game, has) === pairOf(at, game, has),
      );
      return isWhole(at, game) && totalIn(team, game) > totalIn(teams[opponent], game)
        ? `${team.name} ${game + 1}`
        : [];
    }),
  ).sort();
}

const winsOn = (sheet) =>
  [...sheet.replace(/\s+/g, ' ').matchAll(/[:;] ([^:;]+) won ((?:game \d|, | and |the series)+)/g)]
    .flatMap(([, team, games]) => (games.match(/\d/g) ?? []).map((game) => `${team} ${game}`))
    .sort();

function habitsOf(random) {
  const chosen = new Set(Array.from({ length: 3 }, () => HABITS[Math.floor(random() * HABITS.length)]));
  // Lanes for each game take a row for each, which leaves no room for a row of each game's figures.
  if (chosen.has('opponents that change')) chosen.add('a score a row').delete('teams in blocks');
  if (chosen.has('a score a row'))
    for (const habit of ['team totals', 'a row of highs']) chosen.delete(habit);
  return chosen;
}

test('four nights in five come out right, and the others get a message', async () => {
  const NIGHTS = casesOf(150, 'NIGHTS');
  const random = randomNumbers(32);
  let right = 0;
  for (let night = 0; night < NIGHTS; night++) {
    const habits = habitsOf(random);
    const has = (habit) => habits.has(habit);
    const teams = nightOf(random, has);
    const file = await laidOut(teams, has);
    if ((await problemsOf(file)).length > 0) continue;
    const board = await readResults(file);
    expect({
      habits,
      players: board.players.length,
      totals: board.teams?.map(({ name, handicapSeries }) => [name, handicapSeries]),
      wins: winsOn(await sheetOf(file)),
    }).toEqual({
      habits,
      players: sum(teams.map(({ bowlers }) => bowlers.length)),
      totals: teams.map((team) => [team.name, sum(GAMES.map((game) => totalIn(team, game)))]),
      wins: winsIn(teams, has),
    });
    right++;
  }
  expect(right).toBeGreaterThanOrEqual(0.8 * NIGHTS);
});
