// Every sheet of the league, for any week.
import { useMemo, useState } from 'preact/hooks';
import type { Answers } from '../../../app/editor/rule-answers.js';
import { byName } from '../../../app/editor/terms.js';
import { asText, folderOf } from '../../../app/editor/work.js';
import type { SheetName } from '../../../report/league/index.js';
import { namesIn } from '../../../text.js';
import { ask, useJob } from '../jobs.js';
import { asChoices, Fields, type FieldSpec } from '../parts/fields.js';
import { fileNameOf, Outputs, PAPER_FIELD, paperOf } from '../parts/outputs.js';
import { SheetFrame } from '../parts/sheet.js';
import { run } from '../state/commands.js';
import { attempt } from '../state/screen.js';
import { ToFinishAgain } from './problems.js';
import type { LeagueProps } from './props.js';
import { PAPERS } from './seasons-end.js';
import { SiteCard } from './site.js';
import { weekChoices } from './words.js';

/** A recap of a week that is not yet bowled is its lane sheets. */
const KINDS: {
  readonly label: string;
  readonly sheet: SheetName;
  readonly isAhead?: boolean;
  readonly hasPicture?: boolean;
}[] = [
  { label: 'Standings', sheet: 'standings', hasPicture: true },
  { label: 'Lane sheets', sheet: 'recap', isAhead: true },
  { label: 'Recaps', sheet: 'recap', hasPicture: true },
  { label: 'Averages', sheet: 'averages' },
  { label: 'Schedule', sheet: 'schedule' },
  { label: "A bowler's record", sheet: 'bowler' },
  ...PAPERS,
];

export function Sheets(props: LeagueProps) {
  const { work, league, view } = props;
  const [chosen, setChosen] = useState<Answers>({
    kind: view.counted.length > 0 ? 'Standings' : 'Lane sheets',
  });
  const {
    label = '',
    sheet = 'standings',
    isAhead = false,
    hasPicture = false,
  } = KINDS.find((kind) => kind.label === chosen.kind) ?? {};
  const weeks = weekChoices(league).filter(([number]) => view.counted.includes(Number(number)) !== isAhead);
  const [week] = weeks.find(([number]) => number === chosen.week) ?? weeks.at(isAhead ? 0 : -1) ?? [];
  const bowlers = namesIn(league.bowlers.toSorted(byName));
  const bowler = chosen.bowler ?? bowlers[0];
  const fields: FieldSpec[] = [
    { name: 'kind', label: 'Sheet', choices: asChoices(KINDS.map((kind) => kind.label)) },
    { name: 'bowler', label: 'Bowler', choices: asChoices(bowlers), when: () => sheet === 'bowler' },
    {
      name: 'week',
      label: sheet === 'recap' ? 'Of' : 'After',
      kind: 'long',
      choices: weeks,
      when: () => weeks.length > 0,
    },
    PAPER_FIELD,
  ];
  const lastCounted = view.counted.at(-1) ?? league.firstWeek - 1;
  const request = useMemo(
    () => ({
      ...folderOf(work),
      sheet,
      bowler,
      week: week ? Number(week) : undefined,
      // A week that is half typed keeps its lane sheets.
      after: isAhead || !week ? lastCounted : undefined,
      format: 'html' as const,
    }),
    [work, sheet, bowler, week, isAhead, lastCounted],
  );
  const { output, failure, isStale } = useJob('sheetOfLeague', request);
  const answers = { ...chosen, week: week ?? '', bowler: bowler ?? '', paper: paperOf(league.paper) };
  const onAnswer = (name: string, answer: string) =>
    name === 'paper'
      ? attempt(() => run({ kind: 'paperSize', paper: paperOf(answer) }))
      : setChosen({ ...chosen, [name]: answer });
  // Anything that moves a published figure must go by Finish, which says what moves.
  const isAsPublished =
    view.moves.length === 0 && (view.published.includes(lastCounted) || view.bowled.length === 0);
  return (
    <div class="pane narrow" aria-busy={isStale}>
      <div class="pane-head">
        <h2>Sheets</h2>
        <Outputs
          name={[league.name, week && `week ${week}`, label.toLowerCase()].filter(Boolean).join(', ')}
          sheetIn={(format) => ask('sheetOfLeague', { ...request, format })}
          picture={hasPicture && week ? () => ask('sheetOfLeague', { ...request, picture: true }) : undefined}
          disabled={failure !== undefined}
        />
      </div>
      <div class="options">
        <Fields fields={fields} answers={answers} onAnswer={onAnswer} />
      </div>
      <ToFinishAgain {...props} />
      {output && !failure ? (
        <SheetFrame key={`${label} ${week}`} html={asText(output)} />
      ) : (
        <p class="sheet empty">{failure ?? 'Reading…'}</p>
      )}
      {isAsPublished ? (
        <SiteCard name={`${fileNameOf(league.name)} site`} week={view.counted.at(-1)} />
      ) : (
        <p class="hint">The web site is here once the latest scores are finished, under Week.</p>
      )}
    </div>
  );
}
