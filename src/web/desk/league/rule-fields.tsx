// A league's rules in a bowler's words, for a new league and for changing them.
import { OF_THE_RULES } from '../../../app/editor/controls.js';
import { type Answers, handicapExample, RULE_GROUPS, USUAL_BASIS } from '../../../app/editor/rule-answers.js';
import { Fields, type FieldSpec, type OnAnswer } from '../parts/fields.js';
import { run } from '../state/commands.js';
import { sayWhyNot } from '../state/screen.js';

export const NAME_FIELDS: readonly FieldSpec[] = [
  { name: 'name', label: OF_THE_RULES.name, kind: 'long' },
  { name: 'heading', label: OF_THE_RULES.heading, kind: 'long', example: 'Elm Bowl; Thursdays at 6:30' },
];

interface RuleFieldsProps {
  readonly answers: Answers;
  readonly onAnswer: OnAnswer;
  readonly isFromAWeek?: boolean;
  /** Those that few leagues change are folded away. */
  readonly isBrief?: boolean;
}

export function RuleFields({ answers, onAnswer, isFromAWeek, isBrief }: RuleFieldsProps) {
  /** A team's basis is that of a whole lineup. */
  function answerAndRebase(name: string, answer: string, label: string) {
    const changesWhoseBasis = name === 'handicapBy' && [answer, answers.handicapBy].includes('team');
    if (changesWhoseBasis)
      onAnswer(
        'basis',
        String(USUAL_BASIS * (answer === 'team' ? Number(answers.lineup) : 1)),
        OF_THE_RULES.basis,
      );
    onAnswer(name, answer, label);
  }
  return RULE_GROUPS.filter(({ isWeekly }) => isWeekly || !isFromAWeek).map((group) => {
    const fields = <Fields fields={group.boxes} answers={answers} onAnswer={answerAndRebase} />;
    if (isBrief && group.isRarelyChanged)
      return (
        <details key={group.title}>
          <summary>{group.title}</summary>
          {fields}
        </details>
      );
    return (
      <fieldset key={group.title}>
        <legend>{group.title}</legend>
        {fields}
        {group.name === 'handicap' && (
          <p class="note">{handicapExample(answers) ?? 'Give a percentage and a basis.'}</p>
        )}
      </fieldset>
    );
  });
}

/** Keeps what is typed into the open form, key by key. */
export const keepAnswer: OnAnswer = (name, text, label) =>
  void run({ kind: 'answer', name, text, label }).catch(sayWhyNot);
