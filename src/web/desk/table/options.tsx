// A sheet's options, in a bowler's words.
import { useState } from 'preact/hooks';
import { OF_A_TABLE, OF_THE_RULES } from '../../../app/editor/controls.js';
import type { Answers } from '../../../app/editor/rule-answers.js';
import { RANKINGS, SCORING_SYSTEMS } from '../../../app/editor/terms.js';
import type { TableOptions } from '../../../app/editor/work.js';
import { SCORING_NAMES } from '../../parts/words.js';
import { Fields, type FieldSpec } from '../parts/fields.js';
import { PAPER_FIELD, paperOf } from '../parts/outputs.js';
import { run } from '../state/commands.js';
import { sayWhyNot } from '../state/screen.js';

const isWorkedOut = ({ handicapFrom }: Answers) => handicapFrom === 'averages';

const FIELDS: FieldSpec[] = [
  { name: 'title', label: 'Title' },
  {
    name: 'rankBy',
    label: 'Ranking',
    choices: [
      ['', 'None'],
      ['series', 'By series'],
      ['handicap', 'With handicap'],
      ['average', 'By average'],
    ],
  },
  {
    name: 'handicapFrom',
    label: OF_A_TABLE.handicap,
    choices: [
      ['', 'As listed'],
      ['averages', 'From averages'],
    ],
  },
  { name: 'handicap', label: OF_THE_RULES.percent, kind: 'figure', when: isWorkedOut },
  { name: 'basis', label: OF_THE_RULES.basis, kind: 'figure', when: isWorkedOut },
  {
    name: 'scoring',
    label: 'Scoring system',
    choices: [['', 'As listed'], ...Object.entries(SCORING_NAMES)],
  },
  PAPER_FIELD,
  { name: 'stats', label: 'Statistics', kind: 'tick' },
  { name: 'wall', label: 'For the wall', kind: 'tick' },
  {
    name: 'partial',
    label: 'Show unfinished games',
    kind: 'tick',
    when: ({ partial }) => partial === 'true',
  },
];

const USUAL_HANDICAP = { handicap: 90, basis: 220 };

const isFigure = (name: string): name is keyof typeof USUAL_HANDICAP => name in USUAL_HANDICAP;

/** It fits no rule, so the desk says what the box takes. */
const NO_FIGURE = -1;

function figureIn(answer: string): number {
  const [, figure] = /^ *(\d+(?:[.,]\d*)?) *%? *$/.exec(answer) ?? [];
  return figure === undefined ? NO_FIGURE : Number(figure.replace(',', '.'));
}

function optionsFor(name: string, answer: string): TableOptions {
  const among = <Value extends string>(values: readonly Value[]) => values.find((value) => value === answer);
  if (name === 'title') return { title: answer || undefined };
  if (name === 'rankBy') return { rankBy: among(RANKINGS) };
  if (name === 'scoring') return { scoring: among(SCORING_SYSTEMS) };
  if (name === 'paper') return { paper: paperOf(answer) };
  if (isFigure(name)) return { [name]: figureIn(answer) };
  if (name !== 'handicapFrom') return { [name]: answer === 'true' };
  return answer === 'averages' ? USUAL_HANDICAP : { handicap: undefined, basis: undefined };
}

export function SheetOptions({ options }: { readonly options: TableOptions }) {
  const stated = Object.entries(options).flatMap(([name, value]) =>
    value !== undefined && typeof value !== 'object' ? [[name, String(value)] as const] : [],
  );
  const handicapFrom = options.handicap === undefined ? '' : 'averages';
  // "87." is on its way to 87.5, and must stay as it is typed.
  const [typed, setTyped] = useState<Answers>({});
  const asTyped = Object.entries(typed).filter(
    ([name, text]) => isFigure(name) && figureIn(text) === options[name],
  );
  const answers = { paper: 'letter', ...Object.fromEntries([...stated, ...asTyped]), handicapFrom };
  function onAnswer(name: string, answer: string, label: string) {
    setTyped((old) => ({ ...old, [name]: answer }));
    run({ kind: 'sheetOptions', name, label, options: optionsFor(name, answer) }).catch(sayWhyNot);
  }
  return <Fields fields={FIELDS} answers={answers} onAnswer={onAnswer} />;
}
