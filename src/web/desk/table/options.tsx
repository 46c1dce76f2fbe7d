// A sheet's options, in a bowler's words.
import type { Answers } from '../../../app/editor/rule-answers.js';
import { HANDICAP_SPANS, RANKINGS, SCORING_SYSTEMS } from '../../../app/editor/terms.js';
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
    label: 'Handicap',
    choices: [
      ['', 'As listed'],
      ['game', 'For each game'],
      ['series', 'For the series'],
      ['averages', 'From averages'],
    ],
  },
  { name: 'handicap', label: 'Percent', kind: 'figure', when: isWorkedOut },
  { name: 'basis', label: 'Of basis', kind: 'figure', when: isWorkedOut },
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

function optionsFor(name: string, answer: string): TableOptions {
  const among = <Value extends string>(values: readonly Value[]) => values.find((value) => value === answer);
  if (name === 'title') return { title: answer || undefined };
  if (name === 'rankBy') return { rankBy: among(RANKINGS) };
  if (name === 'scoring') return { scoring: among(SCORING_SYSTEMS) };
  if (name === 'paper') return { paper: paperOf(answer) };
  if (name === 'handicap' || name === 'basis') return { [name]: Number(answer.replace(/\D/g, '')) };
  if (name !== 'handicapFrom') return { [name]: answer === 'true' };
  return {
    handicapFor: among(HANDICAP_SPANS),
    ...(answer === 'averages' ? USUAL_HANDICAP : { handicap: undefined, basis: undefined }),
  };
}

export function SheetOptions({ options }: { readonly options: TableOptions }) {
  const stated = Object.entries(options).flatMap(([name, value]) =>
    value && typeof value !== 'object' ? [[name, String(value)] as const] : [],
  );
  const handicapFrom = options.handicap === undefined ? (options.handicapFor ?? '') : 'averages';
  const answers = { paper: 'letter', ...Object.fromEntries(stated), handicapFrom };
  return (
    <Fields
      fields={FIELDS}
      answers={answers}
      onAnswer={(name, answer, label) =>
        void run({ kind: 'sheetOptions', name, label, options: optionsFor(name, answer) }).catch(sayWhyNot)
      }
    />
  );
}
