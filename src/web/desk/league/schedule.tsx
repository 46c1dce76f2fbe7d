// The schedule: the weeks and their dates, nights with no bowling, the halves, and roll-offs.
import type { ChangeCall } from '../../../app/editor/change.js';
import { weeksInGrid } from '../../../app/editor/schedule-grid.js';
import type { RollOff } from '../../../league/edit/week-list.js';
import { firstLaneOf, type League, type Week } from '../../../league/model.js';
import { lanesOf } from '../../../read/lanes.js';
import { namesIn } from '../../../text.js';
import { Button } from '../parts/controls.js';
import { asChoices, askUser, type FieldSpec } from '../parts/fields.js';
import { say } from '../state/screen.js';
import { changeLeague, type LeagueProps } from './changes.js';
import { dayInWords, matchInWords, numberIn, weekChoices } from './words.js';

export const GRID_FIELD: FieldSpec = {
  name: 'grid',
  label: "The centre's schedule",
  kind: 'lines',
  example: '1-2 3-4 5-6 7-8\n6-8 5-7 2-4 1-3\nposition',
  hint: 'A line for each week, with the pairs of team numbers in the order of the lanes. With an odd number of teams, the number that no team has is the bye.',
};

export function NoBowling({ date }: { readonly date: string }) {
  async function skip() {
    if (await changeLeague(['skipDate', date]))
      say(
        `There is no bowling on ${dayInWords(date)}. That week and all after it have moved on by one night.`,
      );
  }
  return (
    <Button label={`No bowling on ${dayInWords(date)}`} does={skip}>
      No bowling
    </Button>
  );
}

function askForRollOff(league: League, due: Partial<RollOff>): void {
  const teams = asChoices(namesIn(league.teams));
  const [first = '', second = ''] = due.matches?.[0]?.teams ?? namesIn(league.teams);
  const hasManyMatches = (due.matches?.length ?? 0) > 1;
  askUser({
    title: 'A roll-off',
    intro: 'It is a week of its own, so the later weeks go up by one. Its games count only for averages.',
    fields: [
      {
        name: 'of',
        label: 'For first place in',
        choices: asChoices([...namesIn(league.segments), 'Season']),
      },
      { name: 'after', label: 'After', choices: weekChoices(league) },
      { name: 'date', label: 'Bowled on', kind: 'date' },
      { name: 'first', label: 'Team', choices: teams, when: () => !hasManyMatches },
      { name: 'second', label: 'Against', choices: teams, when: () => !hasManyMatches },
    ],
    answers: {
      first,
      second,
      date: due.date ?? '',
      ...(due.of && { of: due.of }),
      ...(due.after && { after: String(due.after) }),
    },
    action: 'Add it',
    onAnswers({ of = '', after, date, first = '', second = '' }) {
      const matches = (hasManyMatches && due.matches) || [
        { lanes: lanesOf(0, firstLaneOf(league)), teams: [first, second] },
      ];
      return changeLeague(['addRollOff', { of, after: Number(after), date: date || undefined, matches }]);
    },
  });
}

export function RollOffsDue({ view, league }: Pick<LeagueProps, 'view' | 'league'>) {
  return view.rollOffs.map((due) => (
    <p class="note warning">
      {due.why} <Button does={() => askForRollOff(league, due)}>Roll it off</Button>
    </p>
  ));
}

const pairsOf = ({ matches, position }: Week): string =>
  matches.map(({ teams: [one, other] }) => `${one?.number}-${other?.number ?? 'bye'}`).join(' ') ||
  (position ? 'position' : '');

const PAIRS_FIELD: FieldSpec = {
  name: 'pairs',
  label: 'Matches',
  example: '1-2 3-4',
  hint: 'Pairs of team numbers in the order of the lanes, or "position" for a position round',
};

const scheduleFrom = (week: number, grid: string, league: League): ChangeCall => [
  'setSchedule',
  week,
  weeksInGrid(grid, league.teams, firstLaneOf(league)),
];

function askAboutWeek(week: Week, league: League): void {
  const before = {
    pairs: pairsOf(week),
    date: week.date ?? '',
    games: String(week.games),
    note: week.note ?? '',
  };
  askUser({
    title: `Week ${week.number}`,
    fields: [
      PAIRS_FIELD,
      { name: 'date', label: 'Date', kind: 'date' },
      { name: 'games', label: 'Games', kind: 'figure' },
      { name: 'note', label: 'Note, for the sheets' },
    ],
    answers: before,
    action: 'Change it',
    onAnswers({ pairs = '', date, games, note }) {
      const keys = {
        ...(date !== before.date && { date: date || undefined }),
        ...(games !== before.games && { games: numberIn(games) }),
        ...(note !== before.note && { note: note || undefined }),
      };
      return changeLeague(
        ['setWeek', week.number, keys],
        ...(pairs === before.pairs ? [] : [scheduleFrom(week.number, pairs, league)]),
      );
    },
  });
}

function askForGrid({ league, view }: LeagueProps): void {
  askUser({
    title: "The centre's schedule",
    fields: [
      { name: 'week', label: 'From', choices: weekChoices(league) },
      { ...GRID_FIELD, required: true },
    ],
    answers: { week: String(view.due ?? league.firstWeek) },
    action: 'Use it',
    onAnswers: ({ week, grid = '' }) => changeLeague(scheduleFrom(Number(week), grid, league)),
  });
}

function askForWeek(league: League): void {
  askUser({
    title: 'One more week',
    fields: [{ ...PAIRS_FIELD, required: true }],
    answers: { pairs: 'position' },
    action: 'Add it',
    onAnswers: ({ pairs = '' }) =>
      changeLeague(scheduleFrom(league.firstWeek + league.weeks.length, pairs, league)),
  });
}

function askAboutSeason(league: League): void {
  const before = { start: league.weeks[0]?.date ?? '', half: String(league.segments[1]?.from ?? '') };
  askUser({
    title: 'Dates and halves',
    fields: [
      { name: 'start', label: `Date of week ${league.firstWeek}`, kind: 'date' },
      {
        name: 'half',
        label: 'The second half begins with',
        choices: [['', 'No halves'], ...weekChoices(league).slice(1)],
        when: () => league.segments.length <= 2,
      },
    ],
    answers: before,
    action: 'Change it',
    onAnswers({ start, half }) {
      const [first = 'First half', second = 'Second half'] = namesIn(league.segments);
      const segments = half
        ? [
            { name: first, from: 1 },
            { name: second, from: Number(half) },
          ]
        : undefined;
      return changeLeague([
        'setKeys',
        {
          ...(start !== before.start && { start: start || undefined }),
          ...(half !== before.half && { segments }),
        },
      ]);
    },
  });
}

export function Schedule(props: LeagueProps) {
  const { league, view, goTo } = props;
  const skippedBefore = (week: Week, at: number) =>
    league.skip.filter((date) => date < (week.date ?? '') && date > (league.weeks[at - 1]?.date ?? ''));
  const tagsOf = (week: Week) =>
    [
      league.segments.find(({ from }) => from === week.number)?.name,
      week.position && 'Position round',
      week.rollOff && 'Roll-off',
      week.note,
    ].filter(Boolean);
  return (
    <>
      <div class="pane-head">
        <h2>Schedule</h2>
        <p class="buttons">
          <Button does={() => askAboutSeason(league)}>Dates and halves</Button>
          <Button does={() => askForGrid(props)}>Use the centre's schedule</Button>
          <Button does={() => askForRollOff(league, { after: view.bowled.at(-1) })}>Add a roll-off</Button>
        </p>
      </div>
      <RollOffsDue view={view} league={league} />
      <p class="hint">
        The teams' numbers: {league.teams.map(({ number, name }) => `${number}\u00a0${name}`).join(' · ')}
      </p>
      <ol class="card weeks">
        {league.weeks.map((week, at) => (
          <>
            {skippedBefore(week, at).map((date) => (
              <li class="skipped">
                <span />
                <span>{dayInWords(date)}</span>
                <i>No bowling</i>
                <p class="buttons">
                  <Button
                    look="quiet"
                    label={`Bowl on ${dayInWords(date)} after all`}
                    does={() => changeLeague(['bowlOnSkippedDate', date])}
                  >
                    Bowl after all
                  </Button>
                </p>
              </li>
            ))}
            <li class={week.number === view.due ? 'due' : undefined}>
              <Button look="quiet" does={() => goTo('Week', week.number)}>
                Week {week.number}
              </Button>
              <span>{week.date && dayInWords(week.date)}</span>
              <span>
                {tagsOf(week).map((tag) => (
                  <span class="tag">{tag}</span>
                ))}{' '}
                {week.matches
                  .map((match) => matchInWords(match) + (match.postponed ? ' (postponed)' : ''))
                  .join(' · ')}
              </span>
              <p class="buttons">
                {week.date && !week.rollOff && !view.bowled.includes(week.number) && (
                  <NoBowling date={week.date} />
                )}
                <Button
                  look="quiet"
                  label={`Change week ${week.number}`}
                  does={() => askAboutWeek(week, league)}
                >
                  Change
                </Button>
              </p>
            </li>
          </>
        ))}
      </ol>
      <p class="buttons">
        <Button does={() => askForWeek(league)}>Add a week</Button>
        <Button
          disabled={view.bowled.includes(league.weeks.at(-1)?.number ?? 0)}
          does={() => changeLeague(['removeLastWeek'])}
        >
          Take out the last week
        </Button>
      </p>
    </>
  );
}
