// What can change in the schedule: a week, the dates and the segments, and the list of weeks itself.
import type { Answers } from '../../../app/editor/rule-answers.js';
import { weekInWords } from '../../../app/editor/words.js';
import type { RollOff } from '../../../league/edit/week-list.js';
import type { League, Week } from '../../../league/model.js';
import { namesIn } from '../../../text.js';
import { asChoices, askUser, type Choices, type FieldSpec } from '../parts/fields.js';
import { run } from '../state/commands.js';
import type { LeagueProps } from './props.js';
import { figureTyped, weekChoices } from './words.js';

export const GRID_FIELD: FieldSpec = {
  name: 'grid',
  label: "The centre's schedule",
  kind: 'lines',
  example: '1-2 3-4 5-6 7-8\n6-8 5-7 2-4 1-3\nposition',
  hint: 'A line for each week, with the pairs of team numbers in the order of the lanes. It may have headings, week numbers and dates. With an odd number of teams, the number that no team has is the bye.',
};

const pairsOf = ({ matches, position }: Week): string =>
  matches.map(({ teams: [one, other] }) => `${one?.number}-${other?.number ?? 'bye'}`).join(' ') ||
  (position ? 'position' : '');

const PAIRS_FIELD: FieldSpec = {
  name: 'pairs',
  label: 'Matches',
  example: '1-2 3-4',
  hint: 'Pairs of team numbers in the order of the lanes, or "position" for a position round',
};

const everyWeek = ({ weeks }: League): Choices =>
  weeks.map((week) => [String(week.number), weekInWords(week)]);

const lastWeekOf = ({ weeks }: League): string => String(weeks.at(-1)?.number);

/** Nothing for an answer that is as it was. */
const changedIn = (before: Answers, now: Answers) => (name: string) =>
  now[name] === before[name] ? undefined : now[name];

export function askAboutWeek(week: Week, league: League): void {
  const before = {
    pairs: pairsOf(week),
    date: week.date ?? '',
    games: String(week.games),
    note: week.note ?? '',
  };
  const couldMoveMore = !week.rollOff && week !== league.weeks.at(-1);
  askUser({
    title: `Week ${week.number}`,
    fields: [
      PAIRS_FIELD,
      { name: 'date', label: 'Date', kind: 'date' },
      {
        name: 'later',
        label: 'Move the later weeks too',
        kind: 'tick',
        when: ({ date }) => couldMoveMore && Boolean(date) && date !== before.date,
      },
      { name: 'games', label: 'Games', kind: 'figure' },
      { name: 'note', label: 'Note, for the sheets' },
    ],
    answers: before,
    action: 'Change it',
    onAnswers(answers) {
      const [pairs, date, games, note] = ['pairs', 'date', 'games', 'note'].map(changedIn(before, answers));
      const keys = {
        ...(games !== undefined && { games: figureTyped(games) }),
        ...(note !== undefined && { note: note || undefined }),
      };
      return run({
        kind: 'changeWeek',
        week: week.number,
        pairs,
        date,
        movesLaterWeeks: answers.later === 'true',
        keys,
      });
    },
  });
}

export function askForGrid({ league, view }: LeagueProps): void {
  askUser({
    title: "The centre's schedule",
    fields: [
      { name: 'week', label: 'From', choices: weekChoices(league) },
      { ...GRID_FIELD, required: true },
    ],
    answers: { week: String(view.due ?? league.firstWeek) },
    action: 'Use it',
    onAnswers: ({ week, grid = '' }) => run({ kind: 'useSchedule', from: Number(week), grid }),
  });
}

export function askAboutSeason(league: League): void {
  const restarts = league.segments.slice(1).map(({ from }) => from);
  const before = { start: league.weeks[0]?.date ?? '', restarts: restarts.join(', ') };
  askUser({
    title: 'Dates and segments',
    fields: [
      {
        name: 'start',
        label: `Date of week ${league.firstWeek}`,
        kind: 'date',
        hint: 'The later weeks move with it',
      },
      {
        name: 'restarts',
        label: 'The points start again in weeks',
        hint: 'One week for halves, three for quarters, and so on. Empty for a season in one piece',
      },
    ],
    answers: before,
    action: 'Change it',
    onAnswers(answers) {
      const [start, restarts] = ['start', 'restarts'].map(changedIn(before, answers));
      return run({ kind: 'datesAndSegments', start, restarts });
    },
  });
}

export function askForRollOff(league: League, due: Partial<RollOff>): void {
  const choices = asChoices(namesIn(league.teams));
  const named = due.matches?.flatMap(({ teams }) => teams) ?? [];
  const [first = '', second = ''] = named.length > 0 ? named : namesIn(league.teams);
  const isOfTwo = named.length <= 2;
  askUser({
    title: 'A roll-off',
    intro:
      'It is a week of its own, so the later weeks go up by one, with their scores. Its winner takes first place, and its games count only for averages.',
    fields: [
      {
        name: 'of',
        label: 'For first place in',
        choices: asChoices([...namesIn(league.segments), 'Season']),
      },
      { name: 'after', label: 'After', choices: weekChoices(league) },
      { name: 'date', label: 'Bowled on', kind: 'date', hint: 'Empty for the same night' },
      { name: 'first', label: 'Team', choices, when: () => isOfTwo },
      { name: 'second', label: 'Against', choices, when: () => isOfTwo },
    ],
    answers: {
      first,
      second,
      date: due.date ?? '',
      ...(due.of && { of: due.of }),
      after: String(due.after ?? lastWeekOf(league)),
    },
    action: 'Add it',
    onAnswers: ({ of = '', after, date, first = '', second = '' }) =>
      run({
        kind: 'addRollOff',
        of,
        after: Number(after),
        date: date || undefined,
        teams: isOfTwo ? [first, second] : named,
      }),
  });
}

export function askForWeek(league: League): void {
  askUser({
    title: 'One more week',
    intro: 'Any later weeks go up by one, with their scores.',
    fields: [
      { name: 'after', label: 'After', choices: everyWeek(league) },
      { ...PAIRS_FIELD, required: true },
      {
        name: 'date',
        label: 'Date',
        kind: 'date',
        hint: 'Empty to take the next night, and move the later weeks on',
      },
    ],
    answers: { after: lastWeekOf(league), pairs: 'position' },
    action: 'Add it',
    onAnswers: ({ after, pairs = '', date }) =>
      run({ kind: 'addWeek', after: Number(after), pairs, date: date || undefined }),
  });
}

export function askToTakeOutWeek(league: League): void {
  askUser({
    title: 'One week fewer',
    intro: 'Any later weeks go down by one, and keep their matches and their scores.',
    fields: [
      { name: 'week', label: 'Week', choices: everyWeek(league) },
      {
        name: 'later',
        label: 'The later weeks',
        // A cancelled week leaves the dates as they are, and one that was put in by mistake does not.
        required: true,
        choices: [
          ['', 'Choose…'],
          ['same', 'Keep their dates'],
          ['earlier', 'Are each bowled a night earlier'],
        ],
        when: ({ week }) => league.weeks.some(({ number, date }) => number > Number(week) && date),
      },
    ],
    answers: { week: lastWeekOf(league) },
    action: 'Take it out',
    onAnswers: ({ week, later }) =>
      run({ kind: 'takeOutWeek', week: Number(week), movesLaterWeeks: later === 'earlier' }),
  });
}
