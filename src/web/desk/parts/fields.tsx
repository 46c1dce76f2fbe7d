// The fields of the desk's forms, each described as data, and a dialog that asks for some of them.
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { LANDMARK } from '../../../app/editor/landmarks.js';
import type { Question as ToAgreeTo } from '../../../app/editor/transaction.js';
import type { Answers } from '../../../app/editor/rule-answers.js';
import { Dialog } from '../../parts/dialog.js';
import { messageOf } from '../jobs.js';
import { closeDialog, screen, showDialog } from '../state/screen.js';

export type Choices = readonly (readonly [value: string, label: string])[];

export interface FieldSpec {
  readonly name: string;
  readonly label: string;
  /** By default a line of text, or a menu if there are choices. A tick's answer is "true" or "false". */
  readonly kind?: 'figure' | 'long' | 'date' | 'tick' | 'lines';
  readonly choices?: Choices;
  readonly hint?: string;
  readonly example?: string;
  readonly required?: boolean;
  /** It is asked only with these answers. */
  readonly when?: (answers: Answers) => boolean;
}

export const asChoices = (labels: readonly (string | number)[]): Choices =>
  labels.map((label) => [String(label), String(label)]);

interface FieldProps extends Omit<FieldSpec, 'name'> {
  readonly name?: string;
  readonly value?: string;
  readonly onAnswer: (answer: string) => void;
}

export function Field({
  name,
  label,
  kind,
  choices,
  hint,
  example,
  required,
  value = '',
  onAnswer,
}: FieldProps) {
  const id = useId();
  const shared = { id, required, 'aria-describedby': hint && `${id}-hint` };
  const typed = {
    ...shared,
    value,
    placeholder: example,
    onInput: (event: { currentTarget: { value: string } }) => onAnswer(event.currentTarget.value),
  };

  function control() {
    if (kind === 'tick')
      return (
        <input
          {...shared}
          type="checkbox"
          checked={value === 'true'}
          onChange={(event) => onAnswer(String(event.currentTarget.checked))}
        />
      );
    if (kind === 'lines') return <textarea {...typed} rows={7} spellcheck={false} wrap="off" />;
    if (kind === 'date') return <input {...typed} type="date" />;
    if (!choices)
      return <input {...typed} inputMode={kind === 'figure' ? 'decimal' : undefined} autocomplete="off" />;
    return (
      <select {...shared} value={value} onChange={(event) => onAnswer(event.currentTarget.value)}>
        {choices.map(([choice, words]) => (
          <option value={choice}>{words}</option>
        ))}
      </select>
    );
  }

  return (
    <div class={`field ${kind ?? ''}`} data-landmark={name && LANDMARK.field(name)}>
      <label for={id}>{label}</label>
      {control()}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** `label` is the words beside the field. */
export type OnAnswer = (name: string, answer: string, label: string) => void;

interface FieldsProps {
  readonly fields: readonly FieldSpec[];
  readonly answers: Answers;
  readonly onAnswer: OnAnswer;
}

export function Fields({ fields, answers, onAnswer }: FieldsProps) {
  const asked = fields.filter(({ when }) => when?.(answers) ?? true);
  return (
    <div class="fields">
      {asked.map((field) => (
        <Field
          {...field}
          key={field.name}
          value={answers[field.name]}
          onAnswer={(answer) => onAnswer(field.name, answer, field.label)}
        />
      ))}
    </div>
  );
}

interface Question {
  readonly title: string;
  readonly intro?: ComponentChildren;
  readonly fields?: readonly FieldSpec[];
  readonly answers?: Answers;
  /** The words on the button that does it. */
  readonly action: string;
  /** If it fails, the dialog stays and says why. */
  readonly onAnswers: (answers: Answers) => unknown;
  /** However it ends, though another dialog may have taken its place. */
  readonly onEnd?: () => void;
}

function QuestionDialog({ title, intro, fields = [], answers: given, action, onAnswers, onEnd }: Question) {
  const firstChoices = Object.fromEntries(fields.map(({ name, choices }) => [name, choices?.[0]?.[0] ?? '']));
  const [answers, setAnswers] = useState<Answers>({ ...firstChoices, ...given });
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => onEnd, []);

  async function submit() {
    const { dialog } = screen;
    if (isBusy) return;
    setBusy(true);
    try {
      await onAnswers(
        Object.fromEntries(
          Object.entries(answers).map(([name, answer]) => [name, answer.replace(/^ +| +$/g, '')]),
        ),
      );
      if (screen.dialog === dialog) closeDialog();
    } catch (error) {
      setFailure(messageOf(error));
      setBusy(false);
    }
  }

  return (
    <Dialog title={title} onSubmit={() => void submit()} onClose={closeDialog}>
      {typeof intro === 'string' ? <p>{intro}</p> : intro}
      <Fields
        fields={fields}
        answers={answers}
        onAnswer={(name, answer) => setAnswers((old) => ({ ...old, [name]: answer }))}
      />
      {failure && (
        <p role="alert" class="note error">
          {failure}
        </p>
      )}
      <p class="buttons">
        <button class="main" aria-busy={isBusy}>
          {action}
        </button>
        <button type="button" onClick={closeDialog}>
          Cancel
        </button>
      </p>
    </Dialog>
  );
}

let asked = 0;

export const askUser = (question: Question): void =>
  showDialog(<QuestionDialog key={++asked} {...question} />);

export const agrees = (question: Pick<Question, 'title' | 'intro' | 'action'>): Promise<boolean> =>
  new Promise((resolve) =>
    askUser({ ...question, onAnswers: () => resolve(true), onEnd: () => resolve(false) }),
  );

export const Lines = ({ lines }: Pick<ToAgreeTo, 'lines'>) => (
  <div class="moves">
    {lines.map((line) => (
      <div>{line}</div>
    ))}
  </div>
);

export const agreesTo = ({ lines, ...question }: ToAgreeTo): Promise<boolean> =>
  agrees({ ...question, intro: <Lines lines={lines} /> });
