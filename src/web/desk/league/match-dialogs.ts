// What can happen to a match: it is postponed, made up, forfeited or ruled on.
import type { ChangeCall } from '../../../app/editor/change.js';
import type { WeekView } from '../../../app/editor/league-view.js';
import type { Answers } from '../../../app/editor/rule-answers.js';
import type { WeekEdit } from '../../../app/editor/week-edits.js';
import type { MatchForm, TeamForm } from '../../../app/editor/week-form.js';
import type { League } from '../../../league/model.js';
import { namesIn } from '../../../text.js';
import { today } from '../../parts/files.js';
import { asChoices, askUser, type FieldSpec } from '../parts/fields.js';
import { changeFolder } from './changes.js';
import { whichWeek } from './forms.js';
import { matchInWords, numberIn } from './words.js';

export interface MatchInWeek {
  readonly form: MatchForm;
  readonly view: WeekView;
  readonly league: League;
}

const whichMatch = ({ form: { match } }: MatchInWeek) => ({
  week: match.week,
  team: match.teams[0]?.name ?? '',
});

/** The match may then be still to type, so what it lacks stops no change. */
function changeMatch({ view }: MatchInWeek, call: ChangeCall, edits: readonly WeekEdit[] = []) {
  const calls: ChangeCall[] = view.pairs ? [['statePairings', view.week.number, view.pairs], call] : [call];
  return changeFolder({ calls, inWeek: { ...whichWeek(view), edits }, awaitsScores: true });
}

const clearing = (teams: readonly TeamForm[]): WeekEdit[] =>
  teams.map(({ name }) => ({ kind: 'clear', team: name }));

const TAKE_OUT = ['out', 'Take them out'] as const;
const DAY_BOWLED: FieldSpec = { name: 'date', label: 'Bowled on', kind: 'date', required: true };

export function postpone(of: MatchInWeek): unknown {
  const { match, teams } = of.form;
  const withScores = teams.filter(({ hasScores }) => hasScores);
  if (withScores.length === 0) return changeMatch(of, ['postpone', whichMatch(of)]);
  const toKeep = teams.some(({ hasGaps }) => hasGaps)
    ? (['wait', 'Keep them until the match is finished'] as const)
    : (['count', 'Keep them: it was bowled on another day'] as const);
  return askUser({
    title: `${matchInWords(match)} has scores`,
    intro: 'A postponed match counts for nothing until it is made up.',
    fields: [
      { name: 'scores', label: 'Its scores', choices: [toKeep, TAKE_OUT] },
      { ...DAY_BOWLED, when: ({ scores }) => scores === 'count' },
    ],
    answers: { date: match.bowled ?? today() },
    action: 'Record it',
    onAnswers({ scores, date = '' }) {
      if (scores === 'count') return changeMatch(of, ['makeUp', whichMatch(of), date]);
      if (scores === 'wait') return changeMatch(of, ['interrupt', whichMatch(of)]);
      return changeMatch(of, ['postpone', whichMatch(of)], clearing(withScores));
    },
  });
}

export function askForMakeUp(of: MatchInWeek): void {
  const { match } = of.form;
  askUser({
    title: `The make-up of ${matchInWords(match)}`,
    intro: 'It is scored on the averages of the day on which it was bowled.',
    fields: [DAY_BOWLED],
    answers: { date: match.bowled ?? today() },
    action: 'Type its scores',
    onAnswers: ({ date = '' }) => changeMatch(of, ['makeUp', whichMatch(of), date]),
  });
}

export const bowlOnItsOwnNight = (of: MatchInWeek) =>
  changeMatch(of, ['setMatch', whichMatch(of), { postponed: undefined, bowled: undefined }]);

export function askForForfeit(of: MatchInWeek): void {
  const { teams, forfeit } = of.form.match;
  const withScores = ({ team }: Answers) =>
    of.form.teams.filter(({ name, hasScores }) => name === team && hasScores);
  askUser({
    title: 'A forfeit',
    intro: 'The other team must still earn its points, as in a bye.',
    fields: [
      { name: 'team', label: 'Who forfeits', choices: [...asChoices(namesIn(teams)), ['', 'Nobody']] },
      {
        name: 'scores',
        label: 'Their scores',
        choices: [TAKE_OUT, ['count', "Keep them for the bowlers' averages"]],
        when: (answers) => withScores(answers).length > 0,
      },
    ],
    answers: forfeit && { team: forfeit.name, scores: 'count' },
    action: 'Record it',
    onAnswers: (answers) =>
      changeMatch(
        of,
        ['forfeit', whichMatch(of), answers.team || undefined],
        answers.scores === 'out' ? clearing(withScores(answers)) : [],
      ),
  });
}

export function askForRuling(of: MatchInWeek): void {
  const { teams, points = [], note = '' } = of.form.match;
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
      return changeMatch(of, ['ruleOn', whichMatch(of), ruled, answers.note || undefined]);
    },
  });
}
