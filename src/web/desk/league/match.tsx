// One match of a week: its teams' forms, its problems, and what can happen to it.
import { useMemo } from 'preact/hooks';
import type { ChangeCall } from '../../../app/change.js';
import type { PageProblem } from '../../../app/page-problems.js';
import { totalsOf } from '../../../app/week-form.js';
import { namesIn } from '../../../text.js';
import { today } from '../../parts/files.js';
import { Button } from '../parts/controls.js';
import { asChoices, askUser } from '../parts/fields.js';
import { changeFolder } from './changes.js';
import type { MatchForm } from './forms.js';
import { askForAbsence, askForOrder, askForPreBowl, askForSubstitute } from './lineup-dialogs.js';
import { LeagueProblems } from './problems.js';
import { failedChecks, TeamTable } from './team-form.js';
import { dayInWords, matchInWords, numberIn } from './words.js';

const whichMatch = ({ match: { match } }: MatchForm) => ({
  week: match.week,
  team: match.teams[0]?.name ?? '',
});

/** The rest of the week may be still to type, so what it lacks stops no change. */
function changeMatch({ view }: MatchForm, call: ChangeCall) {
  const pairings = view.matches.map(({ match }) => ({ lanes: match.lanes, teams: namesIn(match.teams) }));
  return changeFolder({ calls: [['statePairings', view.week.number, pairings], call], awaitsScores: true });
}

function askForMakeUp(form: MatchForm): void {
  askUser({
    title: `The make-up of ${matchInWords(form.match.match)}`,
    intro: 'It is scored on the averages of the day on which it was bowled.',
    fields: [{ name: 'date', label: 'Bowled on', kind: 'date', required: true }],
    answers: { date: form.match.match.bowled ?? today() },
    action: 'Type its scores',
    onAnswers: ({ date = '' }) => changeMatch(form, ['makeUp', whichMatch(form), date]),
  });
}

function askForForfeit(form: MatchForm): void {
  const { teams, forfeit } = form.match.match;
  askUser({
    title: 'A forfeit',
    intro: 'The other team must still earn its points, as in a bye.',
    fields: [
      { name: 'team', label: 'Who forfeits', choices: [...asChoices(namesIn(teams)), ['', 'Nobody']] },
    ],
    answers: forfeit && { team: forfeit.name },
    action: 'Record it',
    onAnswers: ({ team }) => changeMatch(form, ['forfeit', whichMatch(form), team || undefined]),
  });
}

function askForRuling(form: MatchForm): void {
  const { teams, points = [], note = '' } = form.match.match;
  askUser({
    title: "The league's ruling",
    intro: 'These points count, whatever was bowled. Leave them empty to take a ruling back.',
    fields: [
      ...teams.map(({ name }, at) => ({
        name: String(at),
        label: `Points for ${name}`,
        kind: 'figure' as const,
      })),
      { name: 'note', label: 'Reason', hint: 'A ruling needs one. It is printed on the sheets' },
    ],
    answers: { ...Object.fromEntries(points.map((each, at) => [at, String(each)])), note },
    action: 'Record it',
    onAnswers(answers) {
      const given = teams.map((_, at) => numberIn(answers[at]));
      const ruled = given.every((each) => each === undefined) ? undefined : given.map((each) => each ?? 0);
      return changeMatch(form, ['ruleOn', whichMatch(form), ruled, answers.note || undefined]);
    },
  });
}

function factsOf({ match: { match } }: MatchForm): string[] {
  const { postponed, bowled, forfeit, points, note } = match;
  const facts = [
    postponed && 'Postponed',
    bowled && `Bowled on ${dayInWords(bowled)}`,
    forfeit && `Forfeited by ${forfeit.name}`,
    points && `Ruled ${points.join(' to ')}`,
    note,
  ];
  return facts.filter((fact) => typeof fact === 'string');
}

interface MatchProps {
  readonly form: MatchForm;
  readonly problems: readonly PageProblem[];
  readonly checks?: Readonly<Record<string, string>>;
}

/** A large league has twenty of these, and a key changes one. */
export function MatchCard(props: MatchProps) {
  const { form, problems, checks } = props;
  const typed = JSON.stringify([
    form.teams.map(({ rows, isBeyondTheForm }) => [rows, isBeyondTheForm]),
    problems,
  ]);
  return useMemo(() => <DrawnMatch {...props} />, [form.view, checks, typed]);
}

function DrawnMatch({ form, problems, checks }: MatchProps) {
  const { context, teams, league, view } = form;
  const { match, path } = form.match;
  const totals = context && teams.length > 0 ? totalsOf(teams, context) : undefined;
  const isEditable = teams.length > 0 && !teams.some(({ isBeyondTheForm }) => isBeyondTheForm);
  return (
    <section class="card match" aria-label={matchInWords(match)}>
      <div class="card-head">
        <h3>
          {match.lanes && <small>Lanes {match.lanes}</small>} {matchInWords(match)}
        </h3>
        {factsOf(form).map((fact) => (
          <span class="tag">{fact}</span>
        ))}
        {totals?.isWhole.at(-1) && (
          <b class="result">{totals.sides.map(({ team, won }) => `${team.name} ${won}`).join(', ')}</b>
        )}
      </div>
      {!isEditable && !match.postponed && (
        <p class="note">
          The form cannot show all that {path} says of this match, and so leaves it alone. Correct it under
          Files.
        </p>
      )}
      <div class="teams">
        {totals &&
          teams.map((own) => (
            <TeamTable key={own.team.number} {...{ form, own, totals, problems, checks }} />
          ))}
      </div>
      {totals &&
        failedChecks(form, totals, checks).map(({ message }) => <p class="note warning">{message}</p>)}
      <LeagueProblems problems={problems} league={league} week={view.week.number} />
      <p class="buttons">
        {isEditable && (
          <>
            <Button does={() => askForSubstitute(form)}>Substitute</Button>
            <Button look="quiet" does={() => askForAbsence(form)}>
              Absent or hurt
            </Button>
            <Button look="quiet" does={() => askForPreBowl(form)}>
              Pre-bowl
            </Button>
            {league.lineup > 1 && (
              <Button look="quiet" does={() => askForOrder(form)}>
                Order
              </Button>
            )}
          </>
        )}
        {(match.postponed ?? match.bowled) && (
          <Button look={match.postponed ? undefined : 'quiet'} does={() => askForMakeUp(form)}>
            Make-up
          </Button>
        )}
        {!match.postponed && (
          <Button look="quiet" does={() => changeMatch(form, ['postpone', whichMatch(form)])}>
            Postpone
          </Button>
        )}
        {(match.postponed ?? match.bowled) && (
          <Button
            look="quiet"
            does={() =>
              changeMatch(form, ['setMatch', whichMatch(form), { postponed: undefined, bowled: undefined }])
            }
          >
            Bowled on its own night
          </Button>
        )}
        <Button look="quiet" does={() => askForForfeit(form)}>
          Forfeit
        </Button>
        <Button look="quiet" does={() => askForRuling(form)}>
          Ruling
        </Button>
      </p>
    </section>
  );
}
