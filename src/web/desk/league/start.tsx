// Starting a league: its bowlers, its rules and its schedule. What the answers would make is worked out as they are typed.
import { useMemo } from 'preact/hooks';
import { type Answers, answersOf, CARRIED_KEYS, carriedAnswer } from '../../../app/editor/rule-answers.js';
import { daysAfter, DAYS_IN_A_WEEK } from '../../../league/file/dates.js';
import { LEAGUE_FILE, usualSettings } from '../../../league/init/template.js';
import type { League } from '../../../league/model.js';
import { range } from '../../../lists.js';
import type { Fix } from '../../../remedies.js';
import { count } from '../../../text.js';
import { bytesOf } from '../../parts/files.js';
import { ask, useJob } from '../jobs.js';
import { isLeague, leagueIn } from '../open.js';
import { Button, FileButton } from '../parts/controls.js';
import { agrees, Field, Fields, type FieldSpec } from '../parts/fields.js';
import { useIncoming, withTabs } from '../parts/incoming.js';
import { inFewWords, Problems } from '../parts/problems.js';
import { begin, change, desk } from '../state/desk.js';
import { say } from '../state/screen.js';
import { isOf, withFiles, withSettings, type WorkOf } from '../../../app/editor/work.js';
import { folderOf, type LeagueWork } from './changes.js';
import { NAME_FIELDS, RuleFields } from './rule-fields.js';
import { GRID_FIELD } from './schedule.js';
import { keepPlace } from './screen.js';
import { dayInWords } from './words.js';

type StartWork = WorkOf<'start'>;

const USUAL_WEEKS = 28;
const USUAL = usualSettings(4, USUAL_WEEKS);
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

export const beginLeague = (): void =>
  begin(
    { files: new Map(), settings: { kind: 'start', answers: { weeks: String(USUAL_WEEKS) } } },
    'A new league',
  );

function openStart(): StartWork {
  const work = desk.copy?.work;
  if (!isOf('start', work)) throw new Error('The new league is no longer open.');
  return work;
}

const withAnswers = (work: StartWork, answers: Answers) =>
  withSettings(work, { answers: { ...work.settings.answers, ...answers } });
const onAnswer = (name: string, answer: string) => change(withAnswers(openStart(), { [name]: answer }), name);

const requestOf = ({ files, settings: { answers, columns, file } }: StartWork) => ({
  answers,
  columns,
  lastSeason: file === undefined ? undefined : { file, files },
});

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

/** A roster becomes the text in the box, where it can be corrected. */
async function receive(files: File[]): Promise<void> {
  if (isLeague(files)) {
    const last = await leagueIn(files);
    return change(withSettings({ ...openStart(), files: last.files }, { file: last.settings.file }));
  }
  const rows = files[0] ? await rowsIn(files[0]) : [];
  if (rows.length > 0)
    change(
      withSettings(withAnswers(openStart(), { roster: withTabs(rows.map(({ cells }) => cells)) }), {
        file: undefined,
      }),
    );
}

function takeHeading({ edits }: Fix): void {
  const columns = edits.flatMap((edit) =>
    edit.set === 'key' && typeof edit.value === 'string'
      ? [[String(edit.keyPath[1]), edit.value] as const]
      : [],
  );
  change(
    withSettings(openStart(), {
      columns: { ...openStart().settings.columns, ...Object.fromEntries(columns) },
    }),
  );
}

const isAboutHeadings = ({ edits }: Fix) =>
  edits.every((edit) => edit.set === 'key' && edit.keyPath[0] === 'columns');

async function start(): Promise<void> {
  const work = openStart();
  if (!work.settings.answers.roster?.trim() && !work.settings.file)
    throw new Error('Give the teams and bowlers first.');
  const { files, problems } = await ask('startLeague', requestOf(work));
  if (!files) throw new Error(inFewWords(problems));
  const league = withFiles<LeagueWork>(
    { files: new Map(), settings: { kind: 'league', file: LEAGUE_FILE } },
    files,
  );
  const { changed = [] } = await ask('publishRecords', folderOf(league));
  if (desk.copy?.work !== work) return;
  keepPlace(desk.copy.id, { tab: 'Sheets' });
  change(withFiles(league, changed));
  say('The league is ready, and these are its first lane sheets. Save it to a file.');
  scrollTo(0, 0);
}

function Holidays({ answers: { start: first, skip = '', weeks } }: { readonly answers: Answers }) {
  if (!first || Number.isNaN(Date.parse(first))) return null;
  const skipped = skip.split(' ').filter(Boolean);
  const nights = range(Math.min(Number(weeks) || 0, 100) + skipped.length).map((night) =>
    daysAfter(first, night * DAYS_IN_A_WEEK),
  );
  const choices = nights
    .slice(1)
    .flatMap((date) => (skipped.includes(date) ? [] : [[date, dayInWords(date)] as const]));
  return (
    <div class="buttons holidays">
      <Field
        label="No bowling on"
        choices={[['', 'Choose a holiday'], ...choices]}
        value=""
        onAnswer={(date) => onAnswer('skip', [...skipped, date].sort().join(' '))}
      />
      {skipped.map((date) => (
        <Button
          label={`Bowl on ${dayInWords(date)} after all`}
          does={() => onAnswer('skip', skipped.filter((other) => other !== date).join(' '))}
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
                  onInput={(event) => onAnswer(carriedAnswer(key, name), event.currentTarget.value)}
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
  const job = useJob(
    'startLeague',
    useMemo(() => (hasBowlers ? requestOf(work) : undefined), [work]),
  );
  const { league, usual = answersOf(USUAL, USUAL), problems = [] } = (hasBowlers && job.output) || {};
  const answers = { ...usual, ...given };
  useIncoming(receive);
  return (
    <main class="league narrow">
      <section class="card">
        <h2>1. Who bowls</h2>
        <Fields fields={NAME_FIELDS} answers={answers} onAnswer={onAnswer} />
        {file ? (
          <p class="note">
            The teams and the rules are last season's, and its final averages are the entering ones.
          </p>
        ) : (
          <Fields fields={[ROSTER_FIELD]} answers={answers} onAnswer={onAnswer} />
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
              fixes: problem.fixes.filter(isAboutHeadings),
            }))}
            onFix={takeHeading}
          />
        )}
      </section>
      <section class="card">
        <h2>2. The rules</h2>
        <RuleFields answers={answers} onAnswer={onAnswer} isBrief />
      </section>
      <section class="card">
        <h2>3. The schedule</h2>
        <Fields fields={SCHEDULE_FIELDS} answers={answers} onAnswer={onAnswer} />
        <Holidays answers={answers} />
        <details>
          <summary>The centre has given us a schedule</summary>
          <Fields fields={[GRID_FIELD]} answers={answers} onAnswer={onAnswer} />
        </details>
        <details>
          <summary>The season is already under way</summary>
          <Field
            label="First week to score here"
            kind="figure"
            example="1"
            hint="Give its date as that of the first night. For the bowlers' averages so far, give the roster columns headed Pins and Games."
            value={given.firstWeek}
            onAnswer={(week) => onAnswer('firstWeek', week)}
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
