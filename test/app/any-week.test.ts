// A week is filled in any order. After every step its files alone give the form of a plain model, and at the end its totals.
import fc from 'fast-check';
import { stringify } from 'yaml';
import { Folder } from '../support/folder.js';
import { bowler, leagueOf, team, week } from '../support/league.js';
import { WeekAtDesk } from '../support/week.js';
import { casesOf } from '../support/naive.js';

const RUNS = casesOf(40, 'WEEK_RUNS');

const NAMES = [
  'Ann',
  'Total',
  'Summer Avg',
  'Smith, J.',
  '"Ace" O\'Neil',
  '=1+1',
  '-x',
  'Agent 99',
  '300',
  'Vacancy',
  'Zoë;山田',
  'Player',
  'A',
  'Total on the paper',
];
const TEAMS = ['Reds', 'Summer Breeze', 'Grand Total', '2', '@home', 'Pins, Inc.', 'Team 300', 'Handicap'];
const TEXTS = [
  '170',
  '95',
  '300',
  '0',
  '201',
  'a',
  'A',
  'a150',
  'i99',
  '17.5',
  '301',
  '-',
  '=1',
  'x"y',
  '1,5',
  '',
];
const NINES = '9- 9- 9- 9- 9- 9- 9- 9- 9- 9-';
const SUBSTITUTES = 3;
const AVERAGE = 150;
const ABSENT_SCORE = 140;
const VACANCY_SCORE = 120;

const anyOf = (values) => fc.constantFrom(...values);
const range = (length) => Array.from({ length }, (_, at) => at);
const spot = { side: fc.nat(1), place: fc.nat(5), game: fc.nat(5) };

const steps = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: fc.record({ kind: anyOf(['score']), ...spot, text: anyOf(TEXTS) }) },
    { weight: 4, arbitrary: fc.record({ kind: anyOf(['holder']), ...spot, who: fc.nat(NAMES.length) }) },
    fc.record({ kind: anyOf(['swap', 'frames', 'rename']), ...spot }),
    fc.record({ kind: anyOf(['paper']), ...spot, text: anyOf(['350', '1', '35o', '']) }),
  ),
  { minLength: 5, maxLength: 25 },
);

const leagues = fc.record({
  names: fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
  teams: fc.shuffledSubarray(TEAMS, { minLength: 2, maxLength: 2 }),
  rosters: fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 })),
  lineup: fc.integer({ min: 1, max: 3 }),
  games: fc.integer({ min: 1, max: 3 }),
  layout: anyOf(['folder', 'named', 'csv form', 'xlsx form']),
  hasBowlerPoints: fc.boolean(),
});

const isScore = (text) => /^(?:A|[ai]?(?:\d\d?|[12]\d\d|300))$/.test(text);
const pinsOf = (text) =>
  text === 'V' ? VACANCY_SCORE : text === 'A' ? ABSENT_SCORE : Number(text.replace(/^[ai]/, ''));

/** For each team, place and game: whose it is, and its text. */
class Model {
  constructor({ names, teams, rosters, lineup, games }) {
    this.names = names.slice(0, rosters[0] + rosters[1] + SUBSTITUTES);
    this.teams = teams.map((name, side) => {
      const roster = names.slice(side * rosters[0], side * rosters[0] + rosters[side]);
      const places = range(lineup).map((place) =>
        range(games).map(() => ({ name: roster[place], text: roster[place] ? '' : 'V' })),
      );
      return { name, roster, places, paper: range(games + 1).map(() => '') };
    });
  }

  get form() {
    return this.teams.map(({ name, places, paper }) => ({ name, places, paper }));
  }

  score(own, place, game, typed) {
    const slots = own.places[place];
    const { name } = slots[game];
    const text = typed === 'a' ? 'A' : typed;
    for (const [at, slot] of slots.entries()) {
      const isFilled = text === 'A' && at > game && slot.name === name && slot.text === '';
      if ((at === game || isFilled) && slot.text !== text) slots[at] = { name, text };
    }
  }

  holder(own, place, first, name) {
    own.places[place] = own.places[place].map((slot, game) => {
      if (game < first || slot.name === name) return slot;
      if (name === undefined) return { name, text: 'V' };
      return /^(?:A|V|a\d+)$/.test(slot.text) ? { name, text: '' } : { ...slot, name };
    });
  }
}

function formAsModel({ matches: [{ teams }] }) {
  return teams.map(({ name, nights, totals }) => {
    const places = [];
    for (const night of nights)
      for (const [game, box] of night.boxes.entries())
        if (box)
          (places[night.place] ??= [])[game] = {
            name: night.name,
            text: box.text,
            ...(box.hasFrames && { hasFrames: true }),
          };
    return { name, places, paper: totals.map(({ onPaper }) => onPaper) };
  });
}

async function deskFor(model, { lineup, games, layout, hasBowlerPoints }) {
  const listed = (name) => bowler(name, AVERAGE);
  const onRosters = model.teams.flatMap(({ roster }) => roster);
  const teams = model.teams.map(({ name, roster }) => team(name, roster.map(listed)));
  const league = leagueOf(teams, [week(teams.map(({ name }) => name))], {
    ...{ lineup, games, legalLineup: 0 },
    results: layout === 'named' ? undefined : 'weeks',
    entry: layout === 'xlsx form' ? 'xlsx' : 'csv',
    points: { game: 1, series: 1, bowlerGame: Number(hasBowlerPoints) },
    substitutes: model.names.filter((name) => !onRosters.includes(name)).map(listed),
  });
  const folder = new Folder({ 'league.yaml': stringify(league, { aliasDuplicateObjects: false }) });
  if (layout.endsWith('form')) expect((await folder.publish()).problems).toBe('');
  return new WeekAtDesk(folder);
}

async function takeStep(desk, model, step) {
  const own = model.teams[step.side];
  const place = step.place % own.places.length;
  const game = step.game % own.places[0].length;
  const slot = own.places[place][game];
  const at = { team: own.name, place, game };
  if (step.kind === 'score' && slot.name !== undefined) {
    model.score(own, place, game, step.text);
    const edit = { kind: 'score', ...at, text: step.text };
    expect(formAsModel(await desk.foreseen(edit))).toEqual(model.form);
    await desk.edit(edit);
  } else if (step.kind === 'holder') {
    const name = model.names[step.who];
    const others = model.teams.flatMap(({ places }) => places).filter((slots) => slots !== own.places[place]);
    if (name !== undefined && others.flat().some((each) => each.name === name)) return;
    model.holder(own, place, game, name);
    await desk.edit({ kind: 'holder', ...at, bowler: name });
  } else if (step.kind === 'swap') {
    const other = step.game % own.places.length;
    own.places = own.places.with(place, own.places[other]).with(other, own.places[place]);
    await desk.edit({ kind: 'swap', ...at, other });
  } else if (step.kind === 'paper') {
    own.paper[step.game % own.paper.length] = step.text;
    await desk.edit({ kind: 'paper', ...at, game: step.game % own.paper.length, text: step.text });
  } else if (step.kind === 'frames' && slot.name !== undefined) {
    own.places[place][game] = { name: slot.name, text: '90', hasFrames: true };
    const quoted = [own.name, slot.name].map((cell) => `"${cell.replaceAll('"', '""')}"`).join('\t');
    const { changed } = await desk.review({
      'phone.tsv': `Team\tPlayer\tGame\tMarks\n${quoted}\t${game + 1}\t${NINES}\n`,
    });
    desk.keep(changed);
  } else if (step.kind === 'rename') {
    await desk.apply({ kind: 'renameTeam', team: own.name, name: `${own.name}!` });
    own.name += '!';
  }
}

test(
  'a week is filled in any order, and its files say all of it',
  () =>
    fc.assert(
      fc.asyncProperty(leagues, steps, async (league, all) => {
        const model = new Model(league);
        const desk = await deskFor(model, league);
        const slots = () =>
          model.teams.flatMap(({ places }, side) =>
            places.flatMap((games, place) => games.map((slot, game) => ({ ...slot, side, place, game }))),
          );
        for (const step of all) {
          await takeStep(desk, model, step);
          expect(formAsModel(await desk.form())).toEqual(model.form);
          const errors = (await desk.view()).problems.filter(({ severity }) => severity === 'error');
          const hasBadBox = slots().some(({ text }) => !['', 'V'].includes(text) && !isScore(text));
          expect(hasBadBox ? errors.length > 0 : errors).toEqual(hasBadBox || []);
        }

        for (const { name, text, ...where } of slots())
          if (name !== undefined && !isScore(text))
            await takeStep(desk, model, { kind: 'score', ...where, text: '133' });
        // A week with no game has not been bowled.
        if (!slots().some(({ text }) => /^\d/.test(text))) return;
        const scratchOf = (places) =>
          places[0].map((_, game) => places.reduce((pins, games) => pins + pinsOf(games[game].text), 0));
        expect(await desk.scratch()).toEqual(
          Object.fromEntries(model.teams.map(({ name, places }) => [name, scratchOf(places)])),
        );
      }),
      { seed: Number(process.env.WEEK_SEED ?? 41), numRuns: RUNS },
    ),
  RUNS * 2000,
);
