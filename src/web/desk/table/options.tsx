// A sheet's options, in a bowler's words.
import { useState } from 'preact/hooks';
import { OF_A_TABLE, OF_THE_RULES } from '../../../app/editor/controls.js';
import type { Answers } from '../../../app/editor/rule-answers.js';
import { RANKINGS, SCORING_NAMES, SCORING_SYSTEMS } from '../../../app/editor/terms.js';
import type { TableOptions, TableWork } from '../../../app/editor/work.js';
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
  { name: 'best', label: OF_A_TABLE.best, kind: 'figure', example: 'All games' },
  { name: 'cut', label: OF_A_TABLE.cut, kind: 'figure', example: 'No cut' },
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
    name: 'squadPerFile',
    label: 'Files are squads',
    kind: 'tick',
    when: ({ files, squadPerFile }) => Number(files) > 1 || squadPerFile === 'true',
  },
  {
    name: 'partial',
    label: 'Show unfinished games',
    kind: 'tick',
    when: ({ partial }) => partial === 'true',
  },
];

const USUAL_HANDICAP = { handicap: 90, basis: 220 };

const FIGURES = ['handicap', 'basis', 'best', 'cut'] as const;

const isFigure = (name: string): name is (typeof FIGURES)[number] => FIGURES.some((each) => each === name);

/** It fits no rule, so the desk says what the box takes. */
const NO_FIGURE = -1;

function figureIn(answer: string): number {
  const [, figure] = /^ *(\d+(?:[.,]\d*)?) *%? *$/.exec(answer) ?? [];
  return figure === undefined ? NO_FIGURE : Number(figure.replace(',', '.'));
}

function optionsFor(name: string, answer: string): TableOptions {
  const among = <Value extends string>(values: readonly Value[]) => values.find((value) => value === answer);
  if (name === 'title') return { title: answer || undefined };
  // There is no cut without places.
  if (name === 'rankBy') return answer ? { rankBy: among(RANKINGS) } : { rankBy: undefined, cut: undefined };
  if ((name === 'best' || name === 'cut') && answer.trim() === '') return { [name]: undefined };
  if (name === 'scoring') return { scoring: among(SCORING_SYSTEMS) };
  if (name === 'paper') return { paper: paperOf(answer) };
  if (isFigure(name)) return { [name]: figureIn(answer) };
  if (name !== 'handicapFrom') return { [name]: answer === 'true' };
  return answer === 'averages' ? USUAL_HANDICAP : { handicap: undefined, basis: undefined };
}

interface OptionsProps {
  readonly work: TableWork;
  /** The one that the sheet has, which a cut may have brought. */
  readonly rankBy?: string;
}

export function SheetOptions({ work: { files, settings }, rankBy }: OptionsProps) {
  const { options } = settings;
  const stated = Object.entries(options).flatMap(([name, value]) =>
    value !== undefined && typeof value !== 'object' ? [[name, String(value)] as const] : [],
  );
  const handicapFrom = options.handicap === undefined ? '' : 'averages';
  // "87." is on its way to 87.5, and must stay as it is typed.
  const [typed, setTyped] = useState<Answers>({});
  const asTyped = Object.entries(typed).filter(
    ([name, text]) => isFigure(name) && figureIn(text) === options[name],
  );
  const answers = {
    paper: 'letter',
    ...Object.fromEntries([...stated, ...asTyped]),
    handicapFrom,
    rankBy: options.rankBy ?? (options.cut === undefined ? undefined : rankBy) ?? '',
    files: String(files.size),
  };
  function onAnswer(name: string, answer: string, label: string) {
    setTyped((old) => ({ ...old, [name]: answer }));
    run({ kind: 'sheetOptions', name, label, options: optionsFor(name, answer) }).catch(sayWhyNot);
  }
  return <Fields fields={FIELDS} answers={answers} onAnswer={onAnswer} />;
}
