// Random commands go through `apply`. After each, the league's files say just what a plain model does, and give its points.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { weekIn } from '../../src/app/editor/known-weeks.js';
import { loadOnce } from '../../src/app/editor/loaded.js';
import { openPacked, zip } from '../../src/app/editor/opening.js';
import { weekFormOf } from '../../src/app/editor/week-form.js';
import { folderOf } from '../../src/app/editor/work.js';
import { isPrebowled, textOf } from '../../src/league/edit/lineup.js';
import { entryOf } from '../../src/league/edit/week-files.js';
import { Desk } from '../support/desk.js';
import { Folder } from '../support/folder.js';
import { PLAIN_COMMANDS } from '../support/plain-commands.js';
import {
  cellsOf,
  daysAfter,
  GAMES,
  isGame,
  isInLeague,
  keyOf,
  PLACES,
  pointsIn,
  range,
} from '../support/plain-league.js';
import { casesOf } from '../support/naive.js';

const STEPS = casesOf(700, 'SEASON_STEPS');
/** A quick run has shorter seasons, and so still one in each layout. */
const STEPS_A_SEASON = Math.min(100, STEPS / 7);
const START = '2026-09-10';
const LAYOUTS = ['plain', 'roster', 'named files', 'own dates', 'Windows', 'csv form', 'xlsx form'];

const KINDS = [
  ...Object.keys(PLAIN_COMMANDS),
  ...Array(22).fill('addScores'),
  ...Array(8).fill('score'),
  ...['Undo', 'Undo', 'Redo', 'save', 'changeWeek', 'changeWeek', 'publish'],
];

const ROUNDS = [
  [
    [0, 1],
    [2, 3],
  ],
  [
    [0, 2],
    [3, 1],
  ],
  [
    [3, 0],
    [1, 2],
  ],
  [],
];

function plainLeague() {
  const rules = { percent: 90, basis: 220, penalty: 10, game: 1 };
  const teams = ['Reds', 'Blues', 'Greens', 'Golds'].map((name) => ({ name }));
  const bowlers = 'Ann Al Bob Bea Gil Gus Dot Don Sue'.split(' ').map((name, at) => ({
    name,
    average: 140 + 5 * at,
    stays: [{ team: teams[Math.floor(at / PLACES)] && Math.floor(at / PLACES) }],
  }));
  const weeks = ROUNDS.map((pairs, at) => ({
    ...{
      rules,
      cells: {},
      paper: {},
      rerated: {},
      date: daysAfter(START, 7 * at),
      position: pairs.length === 0,
    },
    matches: pairs.map((pair, lane) => ({ lanes: `${2 * lane + 1}-${2 * lane + 2}`, teams: pair })),
  }));
  return { rules, teams, bowlers, weeks, skip: [], namesMade: 0 };
}

async function deskWith({ teams, bowlers, weeks }, layout) {
  const listed = (team) =>
    bowlers.filter(({ stays }) => stays[0].team === team).map(({ name, average }) => ({ name, average }));
  const members = {
    teams: teams.map(({ name }, at) => ({ name, bowlers: listed(at) })),
    substitutes: listed(),
  };
  const rows = bowlers.map(
    ({ name, average, stays }) => `${name},${teams[stays[0].team]?.name ?? ''},${average}\n`,
  );
  const league = {
    ...{ name: 'Ours', lineup: PLACES, games: GAMES, handicap: { basis: 220, percent: 90 } },
    start: layout === 'own dates' ? undefined : START,
    results: layout === 'named files' ? undefined : 'weeks',
    entry: layout === 'xlsx form' ? 'xlsx' : undefined,
    ...(layout === 'roster' ? { roster: 'roster.csv' } : members),
    weeks: weeks.map(({ date, position, matches }) => ({
      date: layout === 'own dates' ? date : undefined,
      ...(position
        ? { position }
        : { matches: matches.map((match) => ({ ...match, teams: match.teams.map((team) => team + 1) })) }),
    })),
  };
  const text = stringify(league, { collectionStyle: layout === 'named files' ? 'flow' : 'any' });
  const folder = new Folder({
    'league.yaml': layout === 'Windows' ? `\ufeff${text.replaceAll('\n', '\r\n')}` : text,
  });
  if (layout === 'roster') folder.write('roster.csv', `Player,Team,Average\n${rows.join('')}`);
  if (layout.endsWith('form')) await folder.publish();
  return new Desk(folder.work);
}

const asJson = (value) => JSON.parse(JSON.stringify(value));
const byName = (a, b) => (a.name < b.name ? -1 : 1);
const staysInWords = (stays) =>
  stays.map(({ team, joined, left }) => `${team} ${joined ?? 1} ${left}`).sort();
const rulesIn = ({ handicap, absentPenalty, points }) => ({
  percent: handicap.share[0],
  basis: handicap.basis,
  penalty: absentPenalty.amount,
  game: points.game,
});

/** All that the plain league says, by the names that hold now. */
function factsOfModel(league) {
  const { teams, bowlers, skip, rules, paper, secondHalf } = league;
  const rerated = {};
  const weeks = league.weeks.map((week, at) => {
    for (const [bowler, average] of Object.entries(week.rerated))
      rerated[bowlers[bowler].name] = average ?? rerated[bowlers[bowler].name];
    const isIn = (team) => isInLeague(league, team, at + 1);
    const matches = week.matches.map((match) => ({
      ...match,
      teams: match.teams.filter(isIn),
      points: match.points?.filter((_, side) => isIn(match.teams[side])),
      forfeit: match.forfeit !== undefined && isIn(match.forfeit) ? match.forfeit : undefined,
    }));
    const cells = Object.entries(week.cells).map(([key, { bowler, text }]) => [
      key,
      `${bowlers[bowler].name} ${text}`,
    ]);
    return {
      ...week,
      rerated: { ...rerated },
      matches: matches.filter((match) => match.teams.length > 0),
      cells: Object.fromEntries(cells),
    };
  });
  return {
    ...{ skip, rules, paper, secondHalf, weeks },
    teams: teams.map(({ name, joined = 1, left, pins }) => ({ name, joined, left, pins })),
    bowlers: bowlers
      .filter(({ isGone }) => !isGone)
      .map((each) => ({ ...each, stays: staysInWords(each.stays) }))
      .sort(byName),
  };
}

/** The same, as the desk's files say it. */
async function factsOfFiles({ work }, model) {
  const weeks = [];
  const { league } = await weekIn(work, { week: 1 });
  const teamAt = (team) => team && team.number - 1;
  for (const { number, date, position, rollOff, note, rules, rerated, matches } of league.weeks) {
    const read = await weekIn(work, { week: number });
    const cells = {};
    const paper = {};
    for (const team of read.league.teams) {
      const entry = entryOf(read, team);
      entry.paper.forEach((text, game) => (paper[`${teamAt(team)} ${game}`] = text || undefined));
      for (const { bowler, place, games } of entry.lineup) {
        for (const [game, turn] of games.entries()) {
          const key = keyOf(teamAt(team), place, game);
          if (bowler && textOf(turn)) cells[key] = `${bowler.name} ${textOf(turn)}`;
          // Which file has a score is the desk's own affair, but only the night's are ever cleared.
          if (turn && model.weeks[number - 1]?.cells[key])
            model.weeks[number - 1].cells[key].isPrebowled = isPrebowled(read, turn);
        }
      }
    }
    weeks.push({
      ...{ date, position, note, cells, paper, rollOff: rollOff && true, rules: rulesIn(rules) },
      rerated: Object.fromEntries(Array.from(rerated, ([{ name }, average]) => [name, average])),
      matches: matches.map(({ lanes, teams, forfeit, points, note, postponed, bowled }) => ({
        lanes,
        points,
        note,
        postponed,
        bowled,
        teams: teams.map(teamAt),
        forfeit: teamAt(forfeit),
      })),
    });
  }
  const staysOf = (bowler) =>
    league.memberships
      .filter((each) => each.bowler === bowler)
      .map(({ team, stated }) => ({ ...stated, team: teamAt(team) }));
  return {
    ...{
      skip: league.skip,
      rules: rulesIn(league.firstRules),
      paper: league.paper,
      secondHalf: league.segments[1]?.from,
      weeks,
    },
    teams: league.teams.map(({ name, joined, left, carried }) => ({
      name,
      joined,
      left: isFinite(left) ? left : undefined,
      pins: carried.pins || undefined,
    })),
    bowlers: league.bowlers
      .map((bowler) => ({
        name: bowler.name,
        average: bowler.enteringAverage,
        group: bowler.group,
        stays: staysInWords(staysOf(bowler)),
      }))
      .sort(byName),
  };
}

/** Mostly the week that is due, so that the season moves on. */
async function shownOn(desk, pick) {
  const { due, league } = await desk.view();
  const view = await desk.view(pick([due, due, due, 1 + pick(range(league.weeks.length))]));
  const which = { week: view.week.week.number, pairs: view.week.pairs };
  const { matches } = weekFormOf(await weekIn(desk.work, which), view.week.averages);
  const all = matches.flatMap((match) =>
    match.match.teams.map(({ number }) => ({
      match,
      team: number - 1,
      form: match.teams.find((each) => each.number === number),
    })),
  );
  const withGaps = all.filter(({ form }) => form?.hasGaps);
  return { view, shown: { which, ...pick(pick([withGaps.length > 0 ? withGaps : all, all])) } };
}

async function checkAgainst(model, desk) {
  const { problems, history } = await loadOnce(folderOf(desk.work));
  assert.deepEqual(
    problems.filter(({ severity }) => severity === 'error').map(({ message }) => message),
    [],
  );
  assert.deepEqual(asJson(await factsOfFiles(desk, model)), asJson(factsOfModel(model)));
  const won = history.results.flatMap(({ week, sides }) =>
    sides.map(({ team, won }) => [`${week.number} ${team.number - 1}`, won]),
  );
  const points = Object.fromEntries(won);
  // Whether a match with a vacancy or a ruling counts yet is the league's to say. One with all its games does.
  const isWhole = (week, match) => {
    const teams = match.teams.filter((team) => isInLeague(model, team, week));
    const cells = teams.flatMap((team) => cellsOf(model.weeks[week - 1], team));
    const isBowled = ([, { text, isPrebowled }]) => isGame(text) && !isPrebowled;
    return !match.postponed && cells.length === teams.length * PLACES * GAMES && cells.some(isBowled);
  };
  const counts = (week, match) =>
    isWhole(week, match) || match.teams.some((team) => `${week} ${team}` in points);
  assert.deepEqual(points, pointsIn(model, counts));
  return history.results.length;
}

const tally = { steps: 0, matchesScored: 0, inHalfTypedWeeks: 0, done: {}, refused: {} };
const count = (counts, key) => (counts[key] = (counts[key] ?? 0) + 1);

async function runSeason(layout, seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 40 * STEPS_A_SEASON });
  const pick = (items) => items[numbers.pop() % items.length];
  let league = plainLeague();
  let desk = await deskWith(league, layout);
  /** The plain league of each work that the desk has had. */
  const models = new Map([[desk.work.files, asJson(league)]]);
  const log = [];

  async function takeStep(kind) {
    if (kind === 'save') {
      desk = new Desk((await openPacked({ name: 'Ours.tenpin', bytes: zip(desk.work.files) })).work);
    } else if (kind === 'Undo' || kind === 'Redo') {
      desk.walk(kind);
      league = asJson(models.get(desk.work.files));
    } else {
      const { view, shown } = await shownOn(desk, pick);
      const made = PLAIN_COMMANDS[kind]({
        league,
        week: league.weeks[shown.which.week - 1],
        view,
        shown,
        desk,
        pick,
      });
      if (!made) return false;
      const { reason, questions } = await desk.attempt({ kind, ...made.command });
      log.push(
        JSON.stringify({ ...made.command, text: kind === 'fileText' ? '' : made.command.text, reason }),
      );
      count(reason ? tally.refused : tally.done, kind);
      if (view.unfinished.length > 0) tally.inHalfTypedWeeks++;
      assert.equal(made.isSure && reason ? reason : undefined, undefined);
      if (!reason) made.effect();
      const wasAsked = questions?.some(({ title }) => title.includes('published'));
      const isTyped = kind === 'score' || kind === 'paperTotal';
      if (!isTyped && !wasAsked && view.moves.length === 0) assert.deepEqual((await desk.view()).moves, []);
      assert.ok(!(wasAsked && kind.startsWith('rename')));
    }
    return true;
  }

  for (let steps = 0; steps < STEPS_A_SEASON;) {
    const kind = pick(KINDS);
    log.push(kind);
    try {
      if (!(await takeStep(kind))) continue;
      tally.matchesScored += await checkAgainst(league, desk);
    } catch (error) {
      throw new Error(`${layout}, seed ${seed}\n${log.slice(-8).join('\n')}\n${error.stack}`);
    }
    models.set(desk.work.files, asJson(league));
    steps++;
    tally.steps++;
  }
}

const FIRST_SEED = Number(process.env.SEASON_SEED ?? 0);
const SEASONS = range(STEPS / STEPS_A_SEASON).map((at) => [
  LAYOUTS[(FIRST_SEED + at) % LAYOUTS.length],
  FIRST_SEED + at,
]);

test.each(SEASONS)('a season of random commands, in the layout %s, with the seed %d', runSeason);

test('the seasons had matches to score, and weeks that were half typed', () => {
  if (process.env.SEASON_STEPS) console.log(JSON.stringify(tally));
  // A longer season has more matches to score at each step.
  expect(tally.matchesScored).toBeGreaterThan((STEPS * STEPS_A_SEASON) / 100);
  expect(tally.inHalfTypedWeeks).toBeGreaterThan(STEPS / 4);
});
