// A league of doubles as plain data, scored straight from the rules in docs/league-reference.md.
// Nothing in it goes by a name or a number that can change: teams and bowlers are their places in its lists.

export const PLACES = 2;
export const GAMES = 2;
const ENTERING_GAMES = 3;
const ALLOWANCE = 10;
const VACANCY = 120;

export const range = (length) => Array.from({ length }, (_, at) => at);
const sum = (figures) => figures.reduce((total, each) => total + each, 0);

export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

export const keyOf = (team, place, game) => `${team} ${place} ${game}`;
export const cellsOf = (week, team) => Object.entries(week.cells).filter(([key]) => parseInt(key) === team);

export const isGame = (text) => /^\d+$/.test(text);

export function isInLeague({ teams }, team, number) {
  const { joined = 1, left = Infinity } = teams[team];
  return joined <= number && number <= left;
}

/** Later weeks get other numbers, and who joins or leaves stays with them. */
export function renumber(league, isLater, by) {
  for (const each of [...league.teams, ...league.bowlers.flatMap(({ stays }) => stays)]) {
    if (each.joined > 1 && isLater(each.joined, 'joined')) each.joined += by;
    if (isLater(each.left, 'left')) each.left += by;
  }
}

/** Make-ups fall between the weeks, by their dates. */
function inOrderBowled(league, counts) {
  const all = league.weeks.flatMap((week, at) =>
    week.matches.flatMap((match) => {
      const before = league.weeks.findLastIndex(({ date }) => date <= match.bowled);
      const isOwnNight = !match.bowled || match.bowled === week.date;
      const isBetween = !isOwnNight && league.weeks[before]?.date !== match.bowled;
      const day = `${200 + (isOwnNight ? at : before)} ${isBetween ? match.bowled : ''}`;
      return counts(at + 1, match) ? { week, number: at + 1, match, day } : [];
    }),
  );
  const days = [...new Set(all.map(({ day }) => day))].sort();
  return days.map((day) => all.filter((each) => each.day === day));
}

const isBowled = ({ cells }) =>
  Object.values(cells).some(({ text, isPrebowled }) => isGame(text) && !isPrebowled);

function sideOf({ week, number }, team, averageOf) {
  const { percent, basis, penalty } = week.rules;
  return range(GAMES).map((game) => {
    const turns = range(PLACES).map((place) => {
      const { bowler, text = 'V' } = week.cells[keyOf(team, place, game)] ?? {};
      const average = text === 'V' ? VACANCY : averageOf(bowler, number);
      const pins = text === 'V' ? VACANCY : text === 'A' ? average - penalty : Number(text.replace(/^i/, ''));
      return { pins, average, handicap: Math.max(0, Math.floor((percent * (basis - average)) / 100)) };
    });
    const scratch = sum(turns.map(({ pins }) => pins));
    const total = scratch + sum(turns.map(({ handicap }) => handicap));
    return { scratch, total, toBeat: sum(turns.map(({ average }) => average - ALLOWANCE)) };
  });
}

function pointsOf(league, bowled, averageOf) {
  const { week, number, match } = bowled;
  const teams = match.teams.filter((team) => isInLeague(league, team, number));
  if (match.points) return teams.map((team) => [team, match.points[match.teams.indexOf(team)]]);
  const hasBowled = (team) =>
    team !== match.forfeit && isBowled(week) && cellsOf(week, team).some(([, { text }]) => text !== 'V');
  const withSeries = (games) => [
    ...games,
    Object.fromEntries(Object.keys(games[0]).map((key) => [key, sum(games.map((game) => game[key]))])),
  ];
  const isContested = teams.length === 2 && !teams.includes(match.forfeit);
  return teams.map((team, side) => {
    if (!isContested && teams.includes(match.forfeit) && !hasBowled(team)) return [team, 0];
    const theirs = isContested && withSeries(sideOf(bowled, teams[1 - side], averageOf));
    const shares = withSeries(sideOf(bowled, team, averageOf)).map(({ scratch, total, toBeat }, at) =>
      theirs ? (Math.sign(total - theirs[at].total) + 1) / 2 : Number(scratch >= toBeat),
    );
    return [team, week.rules.game * sum(shares.slice(0, GAMES)) + shares[GAMES]];
  });
}

/** By a week's number and a team, as in "3 0". `counts` says which matches are whole. */
export function pointsIn(league, counts) {
  const games = league.bowlers.map(() => []);
  const points = {};
  function averageOf(bowler, number) {
    const own = games[bowler];
    const average =
      own.length < ENTERING_GAMES ? league.bowlers[bowler].average : Math.floor(sum(own) / own.length);
    const rerated = league.weeks.slice(0, number).findLast((week) => week.rerated[bowler])?.rerated[bowler];
    return Math.max(average, rerated ?? 0);
  }
  for (const day of inOrderBowled(league, counts)) {
    for (const each of day)
      for (const [team, won] of pointsOf(league, each, averageOf)) points[`${each.number} ${team}`] = won;
    // Pre-bowled games count for nothing until their night is bowled.
    for (const { week, match } of day.filter(({ week }) => isBowled(week)))
      for (const [, { bowler, text }] of match.teams.flatMap((team) => cellsOf(week, team)))
        if (isGame(text)) games[bowler].push(Number(text));
  }
  return points;
}
