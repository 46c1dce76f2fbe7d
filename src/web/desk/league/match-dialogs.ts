// What can happen to a match: it is postponed, made up, forfeited or ruled on.
import type { WeekView } from '../../../app/editor/league-view.js';
import type { Answers } from '../../../app/editor/rule-answers.js';
import type { MatchForm } from '../../../app/editor/week-form.js';
import { matchInWords } from '../../../app/editor/words.js';
import type { League } from '../../../league/model.js';
import { namesIn } from '../../../text.js';
import { today } from '../../parts/files.js';
import { asChoices, askUser, type FieldSpec } from '../parts/fields.js';
import { run } from '../state/commands.js';
import { whichWeek } from './forms.js';
import { figureTyped } from './words.js';

export interface MatchInWeek {
  readonly form: MatchForm;
  readonly view: WeekView;
  readonly league: League;
}

const whichMatch = ({ form, view }: MatchInWeek) => ({
  ...whichWeek(view),
  team: form.match.teams[0]?.name ?? '',
});

const TAKE_OUT = ['out', 'Take them out'] as const;
const DAY_BOWLED: FieldSpec = { name: 'date', label: 'Bowled on', kind: 'date', required: true };

export function postpone(of: MatchInWeek): unknown {
  const { match, teams } = of.form;
  if (!teams.some(({ hasScores }) => hasScores)) return run({ kind: 'postpone', ...whichMatch(of) });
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
      if (scores === 'count') return run({ kind: 'makeUp', ...whichMatch(of), date });
      return run({ kind: 'postpone', ...whichMatch(of), scores: scores === 'wait' ? 'wait' : 'out' });
    },
  });
}

export function askForMakeUp(of: MatchInWeek): void {
  const { match } = of.form;
  askUser({
    title: `The make-up of ${matchInWords(match)}`,
    intro: "It is scored under its own week's rules, on the averages of the day on which it was bowled.",
    fields: [DAY_BOWLED],
    answers: { date: match.bowled ?? today() },
    action: 'Type its scores',
    onAnswers: ({ date = '' }) => run({ kind: 'makeUp', ...whichMatch(of), date }),
  });
}

export const bowlOnItsOwnNight = (of: MatchInWeek) => run({ kind: 'makeUp', ...whichMatch(of) });

export function askForForfeit(of: MatchInWeek): void {
  const { teams, forfeit } = of.form.match;
  const hasScores = ({ team }: Answers) => of.form.teams.some((each) => each.name === team && each.hasScores);
  askUser({
    title: 'A forfeit',
    intro:
      'The other team must still earn its points, as in a bye. Only Undo brings back scores that are taken out.',
    fields: [
      { name: 'team', label: 'Who forfeits', choices: [...asChoices(namesIn(teams)), ['', 'Nobody']] },
      {
        name: 'scores',
        label: 'Their scores',
        choices: [TAKE_OUT, ['count', "Keep them for the bowlers' averages"]],
        when: hasScores,
      },
    ],
    answers: forfeit && { team: forfeit.name, scores: 'count' },
    action: 'Record it',
    onAnswers: (answers) =>
      run({
        kind: 'forfeit',
        ...whichMatch(of),
        by: answers.team || undefined,
        takesScoresOut: hasScores(answers) && answers.scores === 'out',
      }),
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
      const given = teams.map((_, at) => figureTyped(answers[at]));
      const ruled = given.every((each) => each === undefined) ? undefined : given.map((each) => each ?? 0);
      return run({ kind: 'ruling', ...whichMatch(of), points: ruled, note: answers.note || undefined });
    },
  });
}
