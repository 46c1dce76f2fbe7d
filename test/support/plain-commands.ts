// Each kind of command on a league, with what it means for the plain league of plain-league.ts.
// One is made from `pick`, which chooses at random, and from what the desk shows. It gives nothing where a page offers none.
import { digestOfFiles } from '../../src/app/editor/work.js';
import {
  cellsOf,
  daysAfter,
  GAMES,
  isGame,
  isInLeague,
  keyOf,
  PLACES,
  range,
  renumber,
} from './plain-league.js';

const NAMES = [
  '# 1 Ann',
  'Total',
  'Smith, J.',
  '"Ace" O\'Neil',
  '=1+1',
  'Zoë 山田',
  'No',
  'a: b',
  'Week 3',
  '-x',
];
const RULES = {
  percent: ['share', 80, 90, 100],
  basis: ['basis', 200, 210, 220],
  penalty: ['absentPenalty', 5, 10, 20],
  game: ['game', 1, 2],
};
const MOST_WEEKS = 7;

const freshName = ({ pick, league }) => `${pick(NAMES)} ${++league.namesMade}`;
const scoreOf = ({ pick }) => String(120 + pick(range(90)));
const anyWeek = ({ pick, league }) => 1 + pick(range(league.weeks.length));
const present = (list) => range(list.length).filter((at) => !list[at].isGone);
const anyBowler = ({ pick, league }) => pick(present(league.bowlers));
const anyTeam = ({ pick, league }) => pick(present(league.teams));
const lanesOf = (at) => `${2 * at + 1}-${2 * at + 2}`;

/** A command on the match that is shown, which first states the pairs of a position round. */
const onMatch = (make) => (now) => {
  const { league, week, shown } = now;
  const made = shown.match && make(now);
  const effect = () => {
    statePairs(now);
    made.effect(week.matches.find(({ teams }) => teams.includes(shown.team)));
  };
  return (
    made && { command: { ...shown.which, team: league.teams[shown.team].name, ...made.command }, effect }
  );
};

/** A command on the team that is shown, while it has a form. */
const onTeam = (make) => (now) => {
  const { league, week, shown, pick } = now;
  if (!shown.form) return undefined;
  const place = pick(range(PLACES));
  const game = pick(range(GAMES));
  const nightAt = (at) => shown.form.nights.find((night) => night.place === place && night.boxes[at]);
  const holderAt = (at) => league.bowlers.findIndex(({ name }) => name === nightAt(at)?.name);
  const set = (at, text, bowler = holderAt(at), into = place) => {
    if (text) week.cells[keyOf(shown.team, into, at)] = { bowler, text };
    else delete week.cells[keyOf(shown.team, into, at)];
  };
  const made = make({
    ...now,
    place,
    game,
    night: nightAt(game),
    holderAt,
    set,
    textAt: (at) => nightAt(at).boxes[at].text,
  });
  const effect = () => {
    made.effect();
    if (made.mayPair !== false && cellsOf(week, shown.team).some(([, { text }]) => isGame(text)))
      statePairs(now);
  };
  return (
    made && { command: { ...shown.which, team: league.teams[shown.team].name, ...made.command }, effect }
  );
};

function statePairs({ league, week, shown }) {
  const numberOf = (name) => league.teams.findIndex((team) => team.name === name);
  if (week.matches.length === 0)
    week.matches = shown.which.pairs.map(({ lanes, teams }) => ({ lanes, teams: teams.map(numberOf) }));
}

/** The teams of that week in any order, as a centre writes them. */
function anyPairs({ league, pick }, isIn) {
  const waiting = present(league.teams).filter(isIn);
  const order = range(waiting.length).map(() => waiting.splice(pick(range(waiting.length)), 1)[0]);
  const pairs = range(Math.ceil(order.length / 2)).map((at) => order.slice(2 * at, 2 * at + 2));
  const text = pairs.map(([one, other]) => `${one + 1}-${other === undefined ? 'bye' : other + 1}`).join(' ');
  return { pairs, text };
}

function pairAnew(league, number, pairs) {
  const week = league.weeks[number - 1];
  const inWeek = ({ teams }) => teams.filter((team) => isInLeague(league, team, number));
  const old = week.matches.filter((match) => inWeek(match).length > 0);
  if (old.length === 0) week.position = false;
  week.matches = pairs.map((teams, at) => {
    const lanes = old.length === pairs.length ? old[at].lanes : lanesOf(at);
    const kept = old.find((match) => String(inWeek(match).sort()) === String(teams.toSorted()));
    if (!kept) return { lanes, teams };
    return inWeek(kept)[0] === teams[0]
      ? { ...kept, lanes }
      : { ...kept, lanes, teams, points: kept.points?.toReversed() };
  });
}

const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / 86_400_000;

/** The weeks that have a night of their own. */
function nightsOf({ weeks }) {
  const nights = [];
  for (const week of weeks) {
    const days = daysBetween(nights.at(-1)?.date, week.date);
    if (days !== 0 && (!week.rollOff || days % 7 === 0)) nights.push(week);
  }
  return nights;
}

/** Any other keeps its distance from the week before it. */
function moveNights(league, dates) {
  const nights = nightsOf(league);
  let days = 0;
  for (const week of league.weeks) {
    if (nights.includes(week)) days = daysBetween(week.date, dates[nights.indexOf(week)]);
    week.date = daysAfter(week.date, days);
  }
}

function nightAfter({ skip }, date) {
  let next = daysAfter(date, 7);
  while (skip.includes(next)) next = daysAfter(next, 7);
  return next;
}

const inOrder = (dates) => [...new Set(dates)].sort();

function moveOnFrom(league, first) {
  const dates = nightsOf(league).map(({ date }) => date);
  const next = (date) => inOrder(dates)[inOrder(dates).indexOf(date) + 1] ?? nightAfter(league, date);
  moveNights(
    league,
    dates.map((date) => (date < first ? date : next(date))),
  );
}

function insertWeek(league, after, week) {
  const { rules } = league.weeks[after - 1];
  renumber(league, (number) => number > after, 1);
  league.weeks.splice(after, 0, { rules, cells: {}, paper: {}, rerated: {}, position: false, ...week });
}

const hasRollOff = ({ weeks }) => weeks.some(({ rollOff }) => rollOff);

export const PLAIN_COMMANDS = {
  score: onTeam((now) => {
    const { place, game, night, set, holderAt, textAt } = now;
    const text = now.pick([scoreOf(now), scoreOf(now), '', 'A']);
    const effect = () => {
      const later = range(GAMES).filter(
        (at) => at > game && text === 'A' && holderAt(at) === holderAt(game) && !textAt(at),
      );
      for (const at of [game, ...later]) set(at, text);
    };
    // What is typed is kept with its error, as for a substitute who has bowled for the other side too.
    const isOnTwoTeams = Object.entries(now.week.cells).some(
      ([key, { bowler }]) => bowler === holderAt(game) && parseInt(key) !== now.shown.team,
    );
    return night.name && !isOnTwoTeams && { command: { place, game, text }, effect };
  }),
  addScores: onTeam((now) => {
    const { league, shown, set } = now;
    const { nights } = shown.form;
    if (nights.some(({ name, boxes }) => !name || !boxes.every(Boolean))) return undefined;
    const rows = nights.map((night) => ({ ...night, scores: range(GAMES).map(() => scoreOf(now)) }));
    const quoted = (name) => `"${name.replace(/^# /, "'# ").replaceAll('"', '""')}"`;
    const lines = rows.map(({ name, scores }) =>
      [quoted(shown.form.name), quoted(name), ...scores].join('\t'),
    );
    const sources = [
      { name: 'night.tsv', content: ['Team\tPlayer\tGame 1\tGame 2', ...lines, ''].join('\n') },
    ];
    const effect = () => {
      for (const { name, place, scores } of rows)
        scores.forEach((text, game) =>
          set(
            game,
            text,
            league.bowlers.findIndex((each) => each.name === name),
            place,
          ),
        );
    };
    return { command: { sources, options: {} }, effect };
  }),
  paperTotal: onTeam(({ week, shown, game, pick }) => {
    const text = pick(['350', '']);
    return {
      command: { game, text },
      effect: () => (week.paper[`${shown.team} ${game}`] = text || undefined),
    };
  }),
  substitute: onTeam((now) => {
    const { league, place, game, set, holderAt, textAt, pick } = now;
    const known = pick([anyBowler(now), anyBowler(now), undefined]);
    const bowler = known ?? league.bowlers.length;
    const name = league.bowlers[known]?.name ?? freshName(now);
    const effect = () => {
      if (known === undefined) league.bowlers.push({ name, average: 133, stays: [{}] });
      for (const at of range(GAMES).filter((each) => each >= game && holderAt(each) !== bowler))
        set(at, /^[AV]$/.test(textAt(at)) ? '' : textAt(at), bowler);
    };
    return { command: { place, game, bowler: name, average: 133 }, effect };
  }),
  vacate: onTeam(({ shown, place, game, set }) => {
    // The plain league cannot tell a team of vacancies from one that did not come.
    const keepsABowler = shown.form.nights.some((night) => night.name && night.place !== place);
    const effect = () => range(GAMES).forEach((at) => at >= game && set(at, ''));
    return keepsABowler && { command: { place, game }, effect };
  }),
  swapPlaces: onTeam(({ week, shown }) => ({
    command: { place: 0, other: 1 },
    effect() {
      const own = cellsOf(week, shown.team);
      for (const [key] of own) delete week.cells[key];
      for (const [key, cell] of own) week.cells[key.replace(/ (\d) /, (_, place) => ` ${1 - place} `)] = cell;
    },
  })),
  absence: onTeam(({ game, night, set, pick }) => {
    const isForOneGame = pick([true, false]);
    const allowed = pick([undefined, 99]);
    const games = range(GAMES).filter((at) => night.boxes[at] && (isForOneGame ? at === game : at >= game));
    const effect = () => games.forEach((at) => set(at, at === game && allowed ? 'i99' : 'A'));
    return night.name && { command: { bowler: night.name, game, isForOneGame, allowed }, effect };
  }),
  preBowl: onTeam((now) => {
    const { night, set } = now;
    const scores = range(GAMES).map(() => Number(scoreOf(now)));
    const effect = () => scores.forEach((score, game) => set(game, String(score)));
    return (
      night.name &&
      night.boxes.every(Boolean) && { command: { bowler: night.name, scores }, effect, mayPair: false }
    );
  }),

  postpone: onMatch(({ week, shown, pick }) => {
    const { teams } = shown.match;
    const scores = teams.some(({ hasScores }) => hasScores)
      ? pick(['out', teams.some(({ hasGaps }) => hasGaps) ? 'wait' : 'out'])
      : undefined;
    const effect = (match) => {
      Object.assign(match, { postponed: true, bowled: undefined });
      if (scores === 'out') match.teams.forEach((team) => clearTyped(week, team));
    };
    return { command: { scores }, effect };
  }),
  makeUp: onMatch(({ week, pick }) => {
    const date = pick([undefined, daysAfter(week.date, 3), daysAfter(week.date, 10)]);
    return {
      command: { date },
      effect: (match) => Object.assign(match, { postponed: undefined, bowled: date }),
    };
  }),
  forfeit: onMatch(({ league, week, shown, pick }) => {
    const by = pick([undefined, shown.team]);
    const takesScoresOut = pick([true, false]);
    const effect = (match) => {
      match.forfeit = by;
      if (by !== undefined && takesScoresOut) clearTyped(week, by);
    };
    return { command: { by: league.teams[by]?.name, takesScoresOut }, effect };
  }),
  ruling: onMatch(({ shown, pick }) => {
    const points = pick([undefined, [2, 1].slice(0, shown.match.match.teams.length)]);
    const note = points && 'Protest';
    return { command: { points, note }, effect: (match) => Object.assign(match, { points, note }) };
  }),

  renameBowler(now) {
    const bowler = now.league.bowlers[anyBowler(now)];
    const name = freshName(now);
    return { command: { bowler: bowler.name, name }, effect: () => (bowler.name = name), isSure: true };
  },
  renameTeam(now) {
    const team = now.league.teams[anyTeam(now)];
    const name = freshName(now);
    return { command: { team: team.name, name }, effect: () => (team.name = name), isSure: true };
  },
  alsoKnownAs: (now) => ({
    command: { bowler: now.league.bowlers[anyBowler(now)].name, name: freshName(now) },
    effect() {},
    isSure: true,
  }),
  enteringAverage(now) {
    const bowler = now.league.bowlers[anyBowler(now)];
    const average = Number(scoreOf(now));
    return {
      command: { bowler: bowler.name, average },
      effect: () => (bowler.average = average),
      isSure: true,
    };
  },
  bowlerDetails(now) {
    const bowler = now.league.bowlers[anyBowler(now)];
    const group = now.pick(['women', undefined]);
    return {
      command: { bowler: bowler.name, details: { group } },
      effect: () => (bowler.group = group),
      isSure: true,
    };
  },
  teamDetails(now) {
    const team = now.league.teams[anyTeam(now)];
    const pins = now.pick([5000, undefined]);
    return {
      command: { team: team.name, details: { pins } },
      effect: () => (team.pins = pins),
      isSure: true,
    };
  },
  rerate(now) {
    const bowler = anyBowler(now);
    const from = anyWeek(now);
    const average = now.pick([undefined, 190, 170]);
    const command = { bowler: now.league.bowlers[bowler].name, from, average };
    return { command, effect: () => (now.league.weeks[from - 1].rerated[bowler] = average) };
  },
  addBowler(now) {
    const { league, pick } = now;
    const team = pick([undefined, anyTeam(now)]);
    const from = anyWeek(now);
    const name = freshName(now);
    const stay = { team, joined: team !== undefined && from > 1 ? from : undefined };
    const command = { name, average: 144, team: league.teams[team]?.name, from };
    return { command, effect: () => league.bowlers.push({ name, average: 144, stays: [stay] }) };
  },
  bowlerLeaves(now) {
    const { name, stays } = now.league.bowlers[anyBowler(now)];
    const from = now.pick([undefined, anyWeek(now) + 1]);
    return (
      stays.length === 1 && {
        command: { bowler: name, from },
        effect: () => (stays[0].left = from && from - 1),
      }
    );
  },
  transfer(now) {
    const { league } = now;
    const { name, stays } = league.bowlers[anyBowler(now)];
    const to = anyTeam(now);
    const from = anyWeek(now) + 1;
    const effect = () => {
      stays[0].left = from - 1;
      stays.push({ team: to, joined: from });
    };
    const [{ team, joined, left }] = stays;
    const isPlain = stays.length === 1 && team !== undefined && team !== to && !joined && !left;
    return (
      isPlain &&
      isInLeague(league, team, from) && { command: { bowler: name, to: league.teams[to].name, from }, effect }
    );
  },
  removeBowler(now) {
    const bowler = now.league.bowlers[anyBowler(now)];
    return { command: { bowler: bowler.name }, effect: () => (bowler.isGone = true) };
  },
  teamLeaves(now) {
    const team = now.league.teams[0];
    const from = now.pick([undefined, undefined, anyWeek(now) + 1]);
    return { command: { team: team.name, from }, effect: () => (team.left = from && from - 1) };
  },
  addTeam(now) {
    const { league } = now;
    const name = freshName(now);
    const bowlers = range(PLACES).map(() => ({ name: freshName(now), average: 155 }));
    const effect = () => {
      const team = league.teams.push({ name, joined: 1 }) - 1;
      league.bowlers.push(...bowlers.map((bowler) => ({ ...bowler, stays: [{ team }] })));
    };
    return league.teams.length < 5 && { command: { name, from: 1, bowlers }, effect };
  },
  removeTeam({ league }) {
    const team = league.teams.length - 1;
    const own = league.bowlers.filter(({ stays }) => stays.some((stay) => stay.team === team));
    const effect = () => {
      league.teams.pop();
      for (const bowler of own) bowler.isGone = true;
    };
    return (
      own.every(({ stays }) => stays.length === 1) && { command: { team: league.teams[team].name }, effect }
    );
  },

  changeWeek(now) {
    const { league, pick } = now;
    const number = anyWeek(now);
    const week = league.weeks[number - 1];
    const { pairs, text } = anyPairs(now, (team) => isInLeague(league, team, number));
    const date = daysAfter(week.date, new Date(week.date).getUTCDay() === 4 ? -2 : 2);
    const note = pick(['Bring a dish', undefined]);
    return pick([
      !week.rollOff && {
        command: { week: number, pairs: text },
        effect: () => pairAnew(league, number, pairs),
      },
      !hasRollOff(league) && { command: { week: number, date }, effect: () => (week.date = date) },
      { command: { week: number, keys: { note } }, effect: () => (week.note = note), isSure: true },
    ]);
  },
  useSchedule(now) {
    const { league } = now;
    const from = league.weeks.length - 1;
    const weeks = [from, from + 1].map((number) => anyPairs(now, (team) => isInLeague(league, team, number)));
    const isLeftAlone = ({ position, matches }) => position && matches.length === 0;
    const effect = () =>
      weeks.forEach(
        ({ pairs }, at) => isLeftAlone(league.weeks[from + at - 1]) || pairAnew(league, from + at, pairs),
      );
    return (
      from > 0 &&
      !hasRollOff(league) && { command: { from, grid: weeks.map(({ text }) => text).join('\n') }, effect }
    );
  },
  noBowling({ league, pick }) {
    const { date } = pick(nightsOf(league));
    const effect = () => {
      league.skip = [...league.skip, date].sort();
      moveOnFrom(league, date);
    };
    return !league.skip.includes(date) && { command: { date }, effect };
  },
  bowlAfterAll({ league, pick }) {
    const date = pick(league.skip);
    const nights = nightsOf(league).map((week) => week.date);
    const dates = inOrder(nights);
    const first = dates.findIndex((night) => night > date);
    const effect = () => {
      league.skip = league.skip.filter((other) => other !== date);
      const earlier = dates.toSpliced(first, 0, date);
      moveNights(
        league,
        nights.map((night) => earlier[dates.indexOf(night)]),
      );
    };
    return first > 0 && daysAfter(dates[first - 1], 7) < dates[first] && { command: { date }, effect };
  },
  datesAndSegments(now) {
    const { league } = now;
    const secondHalf = now.pick([0, anyWeek(now) + 1]);
    return {
      command: { restarts: String(secondHalf || '') },
      effect: () => (league.secondHalf = secondHalf || undefined),
    };
  },
  addRollOff(now) {
    const { league } = now;
    const after = anyWeek(now);
    const date = now.pick([undefined, daysAfter(league.weeks[after - 1].date, 1)]);
    const effect = () => {
      if (league.secondHalf > after + 1) league.secondHalf++;
      insertWeek(league, after, {
        rollOff: true,
        date: date ?? league.weeks[after - 1].date,
        matches: [{ lanes: '1-2', teams: [1, 2] }],
      });
    };
    const command = { of: 'Season', after, date, teams: [1, 2].map((team) => league.teams[team].name) };
    return league.weeks.length < MOST_WEEKS && !hasRollOff(league) && { command, effect };
  },
  addWeek(now) {
    const { league, view } = now;
    const after = anyWeek(now);
    const { pairs, text } = anyPairs(now, (team) => isInLeague(league, team, after + 1));
    const position = now.pick([true, false]);
    const isFree = view.bowled.every((number) => number <= after);
    const given = isFree ? undefined : league.weeks[after - 1].date;
    const effect = () => {
      const next = league.weeks[after]?.date ?? nightAfter(league, league.weeks[after - 1].date);
      const date = given ?? next;
      if (isFree) moveOnFrom(league, next);
      if (league.secondHalf > after) league.secondHalf++;
      insertWeek(league, after, {
        date,
        position,
        matches: position ? [] : pairs.map((teams, at) => ({ lanes: lanesOf(at), teams })),
      });
    };
    const isApart = league.weeks[after]?.date !== league.weeks[after - 1].date;
    return (
      league.weeks.length < MOST_WEEKS &&
      !hasRollOff(league) &&
      isApart && { command: { after, date: given, pairs: position ? 'position' : text }, effect }
    );
  },
  takeOutWeek(now) {
    const { league } = now;
    const number = anyWeek(now);
    const effect = () => {
      const [{ rerated }] = league.weeks.splice(number - 1, 1);
      const next = league.weeks[number - 1];
      if (next) for (const [bowler, average] of Object.entries(rerated)) next.rerated[bowler] ??= average;
      if (league.secondHalf > number) league.secondHalf--;
      renumber(league, (week, key) => week >= (key === 'left' ? number : number + 1), -1);
    };
    return (
      league.weeks.length > 3 &&
      !(number === 1 && league.weeks[1].rollOff) && { command: { week: number }, effect }
    );
  },

  changeRules(now) {
    const { league, pick } = now;
    const from = pick([undefined, anyWeek(now)]);
    const rule = pick(Object.keys(RULES));
    const [answer, ...values] = RULES[rule];
    const value = pick(values);
    const effect = () => {
      const all = from ? league.weeks.slice(from - 1) : [league, ...league.weeks];
      const old = all[0].rules[rule];
      for (let at = 0; all[at]?.rules[rule] === old; at++)
        all[at].rules = { ...all[at].rules, [rule]: value };
    };
    return {
      command: { from, answers: { [answer]: rule === 'penalty' && value === 10 ? '' : String(value) } },
      effect,
    };
  },
  takeBackRules(now) {
    const { league } = now;
    const number = anyWeek(now);
    const effect = () => {
      const before = (league.weeks[number - 2] ?? league).rules;
      for (const [rule, value] of Object.entries(league.weeks[number - 1].rules))
        for (let at = number - 1; league.weeks[at]?.rules[rule] === value && before[rule] !== value; at++)
          league.weeks[at].rules = { ...league.weeks[at].rules, [rule]: before[rule] };
    };
    return { command: { week: number }, effect };
  },
  paperSize({ league, pick }) {
    const paper = pick(['a4', 'letter']);
    return { command: { paper }, effect: () => (league.paper = paper), isSure: true };
  },
  answer: () => ({ command: { name: 'max', label: 'At most', text: '60' }, effect() {}, isSure: true }),
  fileText({ desk }) {
    const text = `${desk
      .text()
      .replace(/^\ufeff/, '')
      .replaceAll('\r\n', '\n')}\n# Checked\n`;
    return { command: { file: 'league.yaml', text }, effect() {}, isSure: true };
  },
  fix({ desk, view }) {
    const confirms = ({ edits }) => edits.every(({ set }) => set === 'item');
    const fix = view.problems.flatMap(({ fixes }) => fixes).find(confirms);
    return fix && { command: { ...fix, madeOn: digestOfFiles(desk.work.files) }, effect() {} };
  },
  publish: ({ view }) => view.counted.length > 0 && { command: { week: view.counted.at(-1) }, effect() {} },
};

/** Pre-bowled games stay. */
function clearTyped(week, team) {
  for (const [key, cell] of cellsOf(week, team)) if (!cell.isPrebowled) delete week.cells[key];
  for (const game of range(GAMES)) week.paper[`${team} ${game}`] = undefined;
}
