// The schedule of a new league: its weeks and dates, the centre's grid, and the standings of a season under way.
import {
  type Answers,
  CARRIED_KEYS,
  CARRIED_WORDS,
  carriedAnswer,
} from '../../../app/editor/rule-answers.js';
import { nightsFrom } from '../../../app/editor/start-form.js';
import { dayInWords, weekInWords } from '../../../app/editor/words.js';
import type { League } from '../../../league/model.js';
import { Button, FileButton } from '../parts/controls.js';
import { Field, Fields, type FieldSpec } from '../parts/fields.js';
import { askForCells } from '../parts/incoming.js';
import { keepAnswer } from './rule-fields.js';
import { GRID_FIELD } from './schedule-dialogs.js';
import { receiveInto } from './start-incoming.js';

const MOST_HOLIDAY_WEEKS = 100;
const HOLIDAYS = 'No bowling on';

const SCHEDULE_FIELDS: FieldSpec[] = [
  { name: 'weeks', label: 'Weeks in the season', kind: 'figure', hint: 'Without any playoffs' },
  { name: 'start', label: 'Date of the first night', kind: 'date', hint: 'That of week 1' },
  { name: 'firstLane', label: 'First lane', kind: 'figure' },
  { name: 'position', label: 'Position rounds', hint: 'In weeks such as 14, 28' },
  { name: 'segments', label: 'Segments', kind: 'figure', hint: '2 for halves, 4 for quarters' },
  {
    name: 'restarts',
    label: 'Points start again',
    hint: 'In these weeks',
    when: ({ segments }) => Number(segments) > 1,
  },
];

const FIRST_WEEK_FIELD: FieldSpec = {
  name: 'firstWeek',
  label: 'First week to score here',
  kind: 'figure',
  example: '1',
};

function Holidays({ answers: { start: first, skip = '', weeks } }: { readonly answers: Answers }) {
  if (!first || Number.isNaN(Date.parse(first))) return null;
  const skipped = skip.split(' ').filter(Boolean);
  const nights = nightsFrom(first, Math.min(Number(weeks) || 0, MOST_HOLIDAY_WEEKS) + skipped.length);
  const choices = nights
    .slice(1)
    .flatMap((date) => (skipped.includes(date) ? [] : [[date, dayInWords(date)] as const]));
  return (
    <div class="buttons holidays">
      <Field
        name="skip"
        label={HOLIDAYS}
        choices={[['', 'Choose a holiday'], ...choices]}
        value=""
        onAnswer={(date) => keepAnswer('skip', [...skipped, date].sort().join(' '), HOLIDAYS)}
      />
      {skipped.map((date) => (
        <Button
          label={`Bowl on ${dayInWords(date)} after all`}
          does={() => keepAnswer('skip', skipped.filter((other) => other !== date).join(' '), HOLIDAYS)}
        >
          {dayInWords(date)} ×
        </Button>
      ))}
    </div>
  );
}

function StandingsSoFar({ league, answers }: { readonly league: League; readonly answers: Answers }) {
  return (
    <table class="so-far">
      <thead>
        <tr>
          <th scope="col">Team</th>
          {CARRIED_KEYS.map((key) => (
            <th scope="col">{CARRIED_WORDS[key]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {league.teams.map(({ name }) => (
          <tr>
            <th scope="row">{name}</th>
            {CARRIED_KEYS.map((key) => (
              <td>
                <input
                  class="figure"
                  aria-label={`${CARRIED_WORDS[key]}, ${name}`}
                  inputMode="decimal"
                  value={answers[carriedAnswer(key, name)] ?? ''}
                  onInput={(event) =>
                    keepAnswer(
                      carriedAnswer(key, name),
                      event.currentTarget.value,
                      `${CARRIED_WORDS[key]}, ${name}`,
                    )
                  }
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ScheduleProps {
  readonly answers: Answers;
  readonly league?: League;
}

function UnderWay({ answers, league }: ScheduleProps) {
  const receive = (files: File[]) => receiveInto('standings', files);
  return (
    <details data-takes="standings">
      <summary>The season is already under way</summary>
      <Fields fields={[FIRST_WEEK_FIELD]} answers={answers} onAnswer={keepAnswer} />
      {league && Number(answers.firstWeek) > 1 && (
        <div class="stack">
          <p class="hint">
            Type or paste the standings as they are before that week.{' '}
            {league.segments.length > 1 &&
              'Give the points of the latest segment, and the pins of the whole season. '}
            For the bowlers' averages so far, give the roster columns headed Pins and Games, or type those
            after the entering average, as in "Ann 150 3672 24". A bowler's pins are scratch.
          </p>
          <div class="scrolls">
            <StandingsSoFar league={league} answers={answers} />
          </div>
          <p class="buttons">
            <FileButton onFiles={receive}>Standings from a file</FileButton>
            <Button does={() => askForCells(receive)}>Paste standings</Button>
          </p>
        </div>
      )}
    </details>
  );
}

function datesInWords({ weeks }: League): string | undefined {
  const [first] = weeks;
  const last = weeks.at(-1);
  return (
    first?.date && last && `From ${weekInWords(first)} to ${weekInWords(last)}.`.replaceAll('Week', 'week')
  );
}

export function NewSchedule({ answers, league }: ScheduleProps) {
  const dates = league && datesInWords(league);
  return (
    <>
      <Fields fields={SCHEDULE_FIELDS} answers={answers} onAnswer={keepAnswer} />
      <Holidays answers={answers} />
      <details data-takes="grid">
        <summary>The centre has given us a schedule</summary>
        <div class="stack">
          <Fields fields={[GRID_FIELD]} answers={answers} onAnswer={keepAnswer} />
          <p class="buttons">
            <FileButton onFiles={(files) => receiveInto('grid', files)}>Schedule from a file</FileButton>
          </p>
        </div>
      </details>
      <UnderWay answers={answers} league={league} />
      {dates && <p class="note">{dates}</p>}
    </>
  );
}
