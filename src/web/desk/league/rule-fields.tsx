// A league's rules in a bowler's words, for a new league and for changing them.
import { OF_THE_RULES } from '../../../app/editor/controls.js';
import { type Answers, handicapExample, USUAL_BASIS } from '../../../app/editor/rule-answers.js';
import { SCORING_NAMES } from '../../parts/words.js';
import { Fields, type FieldSpec, type OnAnswer } from '../parts/fields.js';
import { run } from '../state/commands.js';
import { sayWhyNot } from '../state/screen.js';

const figure = (name: string, label: string, more?: Partial<FieldSpec>): FieldSpec => ({
  name,
  label,
  kind: 'figure',
  ...more,
});
const hasHandicap = ({ handicapBy }: Answers) => handicapBy !== 'none';
const PINS_OR_SHARE = { hint: 'Pins, or a share such as 10%', kind: undefined };

interface Group {
  readonly title: string;
  /** It cannot change from a given week. */
  readonly isForTheSeason?: boolean;
  readonly isRarelyChanged?: boolean;
  readonly fields: readonly FieldSpec[];
}

const HANDICAP: Group = {
  title: 'Handicap',
  fields: [
    {
      name: 'handicapBy',
      label: OF_THE_RULES.by,
      choices: [
        ['bowler', 'Each bowler'],
        ['team', 'Each team'],
        ['difference', 'The weaker team'],
        ['none', 'Nobody: scratch'],
      ],
    },
    { name: 'share', label: OF_THE_RULES.percent, hint: 'Or a fraction, such as 2/3', when: hasHandicap },
    figure('basis', OF_THE_RULES.basis, {
      when: ({ handicapBy }) => handicapBy === 'bowler' || handicapBy === 'team',
    }),
    figure('max', OF_THE_RULES.max, { hint: 'Empty for no limit', when: hasHandicap }),
    { name: 'negative', label: 'It may be below zero', kind: 'tick', when: hasHandicap },
  ],
};

const GROUPS: readonly Group[] = [
  {
    title: 'A night',
    isForTheSeason: true,
    fields: [
      figure('games', OF_THE_RULES.games),
      figure('lineup', OF_THE_RULES.lineup),
      { name: 'scoring', label: 'Scoring system', choices: Object.entries(SCORING_NAMES) },
    ],
  },
  HANDICAP,
  {
    title: 'Points',
    fields: [
      figure('game', OF_THE_RULES.game),
      figure('series', OF_THE_RULES.series),
      figure('bowlerGame', OF_THE_RULES.bowlerGame),
      figure('bowlerSeries', OF_THE_RULES.bowlerSeries),
    ],
  },
  {
    title: 'Absences, vacancies and byes',
    isRarelyChanged: true,
    fields: [
      figure('absentPenalty', OF_THE_RULES.absentPenalty, PINS_OR_SHARE),
      figure('legalLineup', OF_THE_RULES.legalLineup),
      figure('vacancyScore', OF_THE_RULES.vacancyScore),
      figure('vacancyHandicap', OF_THE_RULES.vacancyHandicap, { hint: 'Empty to work it out' }),
      figure('byeAllowance', OF_THE_RULES.byeAllowance, PINS_OR_SHARE),
    ],
  },
  {
    title: 'Averages, standings and awards',
    isForTheSeason: true,
    isRarelyChanged: true,
    fields: [
      figure('enteringAverageGames', OF_THE_RULES.enteringAverageGames, { hint: 'Games' }),
      figure('maxDrop', OF_THE_RULES.maxDrop, { hint: 'Empty for no limit' }),
      {
        name: 'rankBy',
        label: 'Teams are ranked by',
        choices: [
          ['points', 'Points won'],
          ['percentage', 'Percentage won'],
        ],
      },
      {
        name: 'ties',
        label: 'Ties go by',
        choices: [
          ['handicap', 'Pins with handicap'],
          ['scratch', 'Scratch pins'],
        ],
      },
      figure('minGames', OF_THE_RULES.minGames),
      { name: 'substitutes', label: 'Substitutes may win awards', kind: 'tick' },
      { name: 'onePrize', label: 'One prize for each bowler', kind: 'tick' },
    ],
  },
];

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
  return GROUPS.filter(({ isForTheSeason }) => !(isFromAWeek && isForTheSeason)).map((group) => {
    const fields = <Fields fields={group.fields} answers={answers} onAnswer={answerAndRebase} />;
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
        {group === HANDICAP && (
          <p class="note">{handicapExample(answers) ?? 'Give a percentage and a basis.'}</p>
        )}
      </fieldset>
    );
  });
}

/** Keeps what is typed into the open form, key by key. */
export const keepAnswer: OnAnswer = (name, text, label) =>
  void run({ kind: 'answer', name, text, label }).catch(sayWhyNot);
