// Starting a league: its bowlers, its rules and its schedule. What the answers would make is worked out as they are typed.
import { headingsSetBy, nightsFrom, NO_LEAGUE_YET, USUAL_ANSWERS } from '../../../app/editor/start-form.js';
import { type Answers, CARRIED_KEYS, carriedAnswer } from '../../../app/editor/rule-answers.js';
import { dayInWords } from '../../../app/editor/words.js';
import type { StartWork } from '../../../app/editor/work.js';
import type { League } from '../../../league/model.js';
import { count } from '../../../text.js';
import { bytesOf } from '../../parts/files.js';
import { ask, useJob } from '../jobs.js';
import { isLeague, leagueIn } from '../open.js';
import { Button, FileButton } from '../parts/controls.js';
import { agrees, Field, Fields, type FieldSpec } from '../parts/fields.js';
import { useIncoming, withTabs } from '../parts/incoming.js';
import { Problems } from '../parts/problems.js';
import { run } from '../state/commands.js';
import { begin, desk } from '../state/desk.js';
import { moveTo } from '../state/position.js';
import { say } from '../state/screen.js';
import { keepAnswer, NAME_FIELDS, RuleFields } from './rule-fields.js';
import { GRID_FIELD } from './schedule-dialogs.js';

const MOST_HOLIDAY_WEEKS = 100;
const HOLIDAYS = 'No bowling on';
const FIRST_WEEK = 'First week to score here';
const CARRIED_WORDS = { won: 'Points won', lost: 'Points lost', pins: 'Total pins' };

const ROSTER_HINT =
  'Type a team to a line, as in "Owls: Flo 135, Gus". Or paste a table, and make its headings Team, Player and Average.';

const ROSTER_FIELD: FieldSpec = {
  name: 'roster',
  label: 'Teams and bowlers',
  kind: 'lines',
  example: 'Pin Pals: Ada 160, Bo 145\nOwls: Flo 135, Gus\nSubstitutes: Di 150',
  hint: ROSTER_HINT,
};

const SCHEDULE_FIELDS: FieldSpec[] = [
  { name: 'weeks', label: 'Weeks in the season', kind: 'figure' },
  { name: 'start', label: 'Date of the first night', kind: 'date' },
  { name: 'firstLane', label: 'First lane', kind: 'figure', example: '1' },
  { name: 'position', label: 'Position rounds in weeks', example: '14, 28' },
  { name: 'halves', label: 'The season has two halves', kind: 'tick' },
];

export const beginLeague = (): void => begin(NO_LEAGUE_YET, { title: 'A new league', isFrom: 'desk' });

async function rowsIn(file: File) {
  const source = { name: file.name, content: await bytesOf(file) };
  const { rows } = await ask('cellsOfFile', source);
  if (rows.length > 0) return rows;
  const western = await ask('cellsOfFile', { ...source, options: { encoding: 'windows-1252' } });
  if (western.rows.length === 0)
    throw new Error(
      `There is no table in ${file.name}. Open it in a spreadsheet, copy its cells, and paste them here.`,
    );
  const isWanted = await agrees({
    title: 'Is it from western Europe or the Americas?',
    intro: `${file.name} does not say how its letters are written. Check the names afterwards.`,
    action: 'Read it so',
  });
  return isWanted ? western.rows : [];
}

async function receive(files: File[]): Promise<unknown> {
  if (isLeague(files)) return run({ kind: 'lastSeason', work: (await leagueIn(files)).work });
  const [file] = files;
  const rows = file ? await rowsIn(file) : [];
  const text = withTabs(rows.map(({ cells }) => cells));
  return file && rows.length > 0 && run({ kind: 'rosterFromFile', name: file.name, text });
}

async function start(): Promise<void> {
  if (desk.copy) moveTo(desk.copy.id, { tab: 'Sheets' });
  await run({ kind: 'startLeague' });
  say('The league is ready, and these are its first lane sheets. Save it to a file.');
  scrollTo(0, 0);
}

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
    <table>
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

export function StartScreen({ work }: { readonly work: StartWork }) {
  const { file, answers: given } = work.settings;
  const hasBowlers = file !== undefined || Boolean(given.roster?.trim());
  const job = useJob('viewStart', hasBowlers ? work : undefined);
  const { league, usual = USUAL_ANSWERS, problems = [] } = (hasBowlers && job.output) || {};
  const answers = { ...usual, ...given };
  useIncoming(receive);
  return (
    <main class="league narrow">
      <section class="card">
        <h2>1. Who bowls</h2>
        <Fields fields={NAME_FIELDS} answers={answers} onAnswer={keepAnswer} />
        {file ? (
          <p class="note">
            The teams and the rules are last season's, and its final averages are the entering ones.
          </p>
        ) : (
          <Fields fields={[ROSTER_FIELD]} answers={answers} onAnswer={keepAnswer} />
        )}
        <p class="buttons">
          <FileButton onFiles={receive}>Roster from a file</FileButton>
          <FileButton onFiles={receive}>From last season's league</FileButton>
        </p>
        {league && (
          <p class="note">
            {count(league.teams.length, 'team')} and {count(league.bowlers.length, 'bowler')}:{' '}
            {league.teams.map(({ number, name }) => `${number}\u00a0${name}`).join(' · ')}
          </p>
        )}
        {!league && !job.failure && (
          <Problems
            problems={problems.map((problem) => ({
              ...problem,
              advice: problem.advice || ROSTER_HINT,
              fixes: problem.fixes.filter((fix) => Object.keys(headingsSetBy(fix)).length > 0),
            }))}
            onFix={(fix) => run({ kind: 'fixHeadings', ...fix })}
          />
        )}
      </section>
      <section class="card">
        <h2>2. The rules</h2>
        <RuleFields answers={answers} onAnswer={keepAnswer} isBrief />
      </section>
      <section class="card">
        <h2>3. The schedule</h2>
        <Fields fields={SCHEDULE_FIELDS} answers={answers} onAnswer={keepAnswer} />
        <Holidays answers={answers} />
        <details>
          <summary>The centre has given us a schedule</summary>
          <Fields fields={[GRID_FIELD]} answers={answers} onAnswer={keepAnswer} />
        </details>
        <details>
          <summary>The season is already under way</summary>
          <Field
            name="firstWeek"
            label={FIRST_WEEK}
            kind="figure"
            example="1"
            hint="Give its date as that of the first night. For the bowlers' averages so far, give the roster columns headed Pins and Games."
            value={given.firstWeek}
            onAnswer={(week) => keepAnswer('firstWeek', week, FIRST_WEEK)}
          />
          {league && Number(given.firstWeek) > 1 && <StandingsSoFar league={league} answers={answers} />}
        </details>
      </section>
      {league && <Problems problems={problems} />}
      <div class="foot">
        {hasBowlers && job.failure && <span class="note error">{job.failure}</span>}
        <Button look="main" does={start}>
          Start the league
        </Button>
      </div>
    </main>
  );
}
