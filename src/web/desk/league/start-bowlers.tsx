// Who bowls in a new league: the roster as it was given and as it is read, or last season's bowlers.
import type { GivenRoster } from '../../../app/editor/given-roster.js';
import type { NewLeagueView } from '../../../app/editor/new-league.js';
import type { PageProblem } from '../../../app/editor/page-problems.js';
import type { Answers } from '../../../app/editor/rule-answers.js';
import { headingsSetBy } from '../../../app/editor/start-form.js';
import { areTeamsTyped, doubtAboutCommas } from '../../../app/editor/typed-roster.js';
import { count } from '../../../text.js';
import { FileButton } from '../parts/controls.js';
import { Fields, type FieldSpec, Lines } from '../parts/fields.js';
import { Problems } from '../parts/problems.js';
import { run } from '../state/commands.js';
import { ColumnMenu } from '../table/column-menu.js';
import { keepAnswer } from './rule-fields.js';
import { receiveInto } from './start-incoming.js';

const ROSTER_FIELD: FieldSpec = {
  name: 'roster',
  label: 'Teams and bowlers',
  kind: 'lines',
  example: 'Pin Pals: Ada 160, Bo 145\nOwls: Flo 135, Gus\nSubstitutes: Di 150',
  hint: 'Type a team to a line, as in "Owls: Flo 135, Gus". Or paste a table here.',
};

export const COMMAS_FIELD: FieldSpec = {
  name: 'commas',
  label: 'A name such as "Smith, Ann" is',
  kind: 'long',
  choices: [
    ['', 'Choose…'],
    ['one', 'One bowler, with the surname first'],
    ['two', 'Two bowlers'],
  ],
  hint: 'If you have both kinds, put semicolons between the bowlers',
};

const TICKS: FieldSpec[] = [
  { name: 'hasNoHeadings', label: 'The first row is a bowler, and not headings', kind: 'tick' },
  { name: 'isNamedOnce', label: 'Each team is named only in its first row', kind: 'tick' },
];

const MEANINGS = {
  Who: ['Player', 'First name', 'Last name', 'Team', 'Team number', 'Division', 'Group', 'Member number'],
  'Entering average': ['Average'],
  'A season that is under way': ['Pins', 'Games', 'High game', 'High series'],
};

/** The roster's own file has its headings on line 1. */
const rowOf = ({ line }: PageProblem): number | undefined => (line && line > 1 ? line - 1 : undefined);

function AsRead({
  roster,
  problems,
}: {
  readonly roster: GivenRoster;
  readonly problems: readonly PageProblem[];
}) {
  const { headings, meanings, rows, isTable } = roster;
  const isRead = (column: number) => !['', 'ignore'].includes(meanings[column] ?? '');
  return (
    <div class="cells as-read" role="region" aria-label="The roster as it is read" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Row</th>
            {meanings.map((meaning, column) => (
              <td>
                {isTable ? (
                  <ColumnMenu
                    label={[`Column ${column + 1}`, headings?.[column]].filter(Boolean).join(', ')}
                    meaning={meaning}
                    choices={MEANINGS}
                    onMeaning={(chosen) => run({ kind: 'rosterColumn', column, meaning: chosen })}
                  />
                ) : (
                  <b>{meaning}</b>
                )}
                {headings && <b>{headings[column] || '\u00a0'}</b>}
              </td>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, at) => (
            <tr class={problems.find((problem) => rowOf(problem) === at + 1)?.severity}>
              <th scope="row">{at + 1}</th>
              {cells.map((cell, column) => (
                <td class={isRead(column) ? undefined : 'left-out'}>
                  {cell || (meanings[column] === 'Team' && <i>Substitute</i>)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function adviceFor({ code, advice }: PageProblem): string {
  if (code === 'bad-header') return 'Choose Player in the menu above the bowlers, and Team above the teams.';
  return advice.replace('head it so', 'choose that in the menu above it') || 'Correct it in the box above.';
}

function FromRoster({ answers, view }: BowlersProps) {
  const { roster, ofBowlers = [] } = view ?? {};
  const doubt = areTeamsTyped(answers.roster ?? '') ? doubtAboutCommas(answers.roster ?? '') : undefined;
  const commas = answers.commas || (doubt?.mustBeAsked ? '' : 'two');
  const fields = [
    ROSTER_FIELD,
    ...(doubt ? [{ ...COMMAS_FIELD, label: `"${doubt.example}" is` }] : []),
    ...TICKS.filter(({ name }) => roster && name in roster.ticks),
  ];
  const problems = ofBowlers.map((problem) => ({
    ...problem,
    advice: adviceFor(problem),
    fixes: problem.fixes.filter((fix) => Object.keys(headingsSetBy(fix)).length > 0),
  }));
  return (
    <>
      <Fields fields={fields} answers={{ ...roster?.ticks, ...answers, commas }} onAnswer={keepAnswer} />
      <Problems
        problems={problems}
        placeOf={(problem) => rowOf(problem) && `Row ${rowOf(problem)}:`}
        onFix={(fix) => run({ kind: 'fixHeadings', ...fix })}
      />
      {roster && roster.titles.length > 0 && (
        <p class="hint">Left out, as a title: {roster.titles.join(' · ')}</p>
      )}
      {roster && <AsRead roster={roster} problems={ofBowlers} />}
    </>
  );
}

function FromLastSeason({ answers, view }: BowlersProps) {
  const { ofBowlers = [], notCarried = [] } = view ?? {};
  return (
    <>
      <p class="note">
        The teams, the rules, and the weeks and lanes are last season's. The matches are new, and any playoffs
        are added once it has started. A final average of {answers.carryOverGames} games or more is the
        entering one. To change that, see "Averages, standings and awards" below.
      </p>
      <Problems problems={ofBowlers} />
      {notCarried.length > 0 && (
        <section class="note warning" aria-label="Averages that do not carry over">
          <b>These averages do not carry over.</b> Once the league has started, you can type others under
          "Teams".
          <Lines lines={notCarried} />
        </section>
      )}
    </>
  );
}

interface BowlersProps {
  readonly answers: Answers;
  readonly view?: NewLeagueView;
}

export function Bowlers({ hasLastSeason, ...props }: BowlersProps & { readonly hasLastSeason: boolean }) {
  const league = props.view?.league;
  const receive = (files: File[]) => receiveInto('roster', files);
  return (
    <div class="stack" data-takes="roster">
      {hasLastSeason ? <FromLastSeason {...props} /> : <FromRoster {...props} />}
      {league && (
        <p class="note">
          {count(league.teams.length, 'team')} and {count(league.bowlers.length, 'bowler')}:{' '}
          {league.teams.map(({ number, name }) => `${number}\u00a0${name}`).join(' · ')}
        </p>
      )}
      <p class="buttons">
        <FileButton onFiles={receive}>Roster from a file</FileButton>
        <FileButton onFiles={receive}>From last season's league</FileButton>
      </p>
    </div>
  );
}
