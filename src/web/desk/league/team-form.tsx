// One team's part of a match's form: a box for each score, and the totals that follow.
import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useState } from 'preact/hooks';
import { type BoxAddress, LANDMARK } from '../../../app/editor/landmarks.js';
import type { WeekView } from '../../../app/editor/league-view.js';
import type { NightForm, ScoreBox, TeamForm, TotalsForm } from '../../../app/editor/week-form.js';
import type { LeagueProblem } from '../../../app/editor/week-problems.js';
import { pointsText } from '../../../text.js';
import { run } from '../state/commands.js';
import { sayWhyNot } from '../state/screen.js';
import { whichWeek } from './forms.js';

/** More than any score or total takes. */
const LONGEST_TEXT = 12;

export interface TeamProps {
  readonly form: TeamForm;
  readonly view: WeekView;
  readonly problems: readonly LeagueProblem[];
  /** Told of the box that is being typed in, and of none when the cursor has left it. */
  readonly onTyping: (box: string | undefined) => void;
}

interface BoxProps extends Pick<InputHTMLAttributes, 'readOnly' | 'title' | 'aria-invalid'> {
  readonly of: TeamProps;
  readonly at: Omit<BoxAddress, 'team'>;
  readonly label: string;
  readonly text: string;
  readonly looks: readonly (string | false)[];
}

/** It shows what was typed for as long as that is on its way into the files. */
function Box({ of: { form, view, problems, onTyping }, at, label, text, looks, title, ...input }: BoxProps) {
  const [pending, setPending] = useState<{ text: string }>();
  const { place, game } = at;
  const key = LANDMARK.box({ ...at, team: form.number });
  const problem = problems.find(
    ({ team, box }) => team === form.number && box?.place === place && box?.game === game,
  );

  function type(typed: { text: string }) {
    const box = { ...whichWeek(view), team: form.name, game, ...typed };
    setPending(typed);
    onTyping(key);
    run(place === undefined ? { kind: 'paperTotal', ...box } : { kind: 'score', place, ...box })
      .finally(() => setPending((latest) => (latest === typed ? undefined : latest)))
      .catch(sayWhyNot);
  }

  return (
    <input
      {...input}
      aria-label={label}
      class={[...new Set([...looks, problem?.severity])].filter(Boolean).join(' ') || undefined}
      title={problem?.message ?? title}
      data-landmark={key}
      data-score={place !== undefined || undefined}
      data-game={game + 1}
      inputMode="numeric"
      autocomplete="off"
      maxLength={LONGEST_TEXT}
      value={pending?.text ?? text}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => onTyping(undefined)}
      onInput={(event) => type({ text: event.currentTarget.value })}
    />
  );
}

const POINTS_IN_WORDS = { won: 'Won the point', split: 'Split the point' };

const Point = ({ point }: Pick<ScoreBox, 'point'>) =>
  point && (
    <span
      class={`point ${point}`}
      role="img"
      aria-label={POINTS_IN_WORDS[point]}
      title={POINTS_IN_WORDS[point]}
    />
  );

function NightRow({ of, night }: { readonly of: TeamProps; readonly night: NightForm }) {
  const { form } = of;
  const { place, name, boxes } = night;
  const isAbsent = boxes.every((box) => !box || /^a\d*$/i.test(box.text));

  function cellOf(box: ScoreBox | undefined, game: number) {
    if (!box) return <td class="none">–</td>;
    const { text, isGap, isPrebowled, hasFrames } = box;
    const isNoScore = isGap && text !== '';
    const isVacant = name === undefined && !isGap;
    return (
      <td>
        <Box
          {...{ of, text, at: { place, game } }}
          label={`${name ?? `Vacancy ${place + 1} of ${form.name}`}, game ${game + 1}`}
          looks={[isNoScore && 'error', (isVacant || isPrebowled || isAbsent) && 'settled']}
          title={
            isPrebowled ? 'Pre-bowled' : hasFrames ? 'Its frames are kept, until you type over it' : undefined
          }
          aria-invalid={isNoScore}
          readOnly={isVacant || form.unreadFile !== undefined}
        />
        <Point point={box.point} />
      </td>
    );
  }

  return (
    <tr>
      <th scope="row">
        {name ?? <i>Vacancy</i>} {night.isSubstitute && <small>sub</small>}{' '}
        {boxes.some((box) => box?.isPrebowled) && <small>pre-bowled</small>}
      </th>
      <td class="minor">{night.average}</td>
      <td class="minor">{night.handicap}</td>
      {boxes.map(cellOf)}
      <td>
        {night.series}
        <Point point={night.point} />
      </td>
    </tr>
  );
}

const FIGURES = { Scratch: 'scratch', Handicap: 'handicap' } as const;

export function TeamTable(props: TeamProps) {
  const { name, nights, totals, unreadFile } = props.form;
  const games = totals.slice(0, -1).map((_, game) => game + 1);
  const rowOf = (
    label: string,
    cellOf: (figures: TotalsForm, game: number) => ComponentChildren,
    look?: string,
  ) => (
    <tr class={look} key={label}>
      <th scope="row" colSpan={3}>
        {label}
      </th>
      {totals.map((figures, game) => (
        <td>{cellOf(figures, game)}</td>
      ))}
    </tr>
  );
  const paperBox = ({ onPaper }: TotalsForm, game: number) => (
    <Box
      of={props}
      at={{ game }}
      label={`${name}, ${game < games.length ? `game ${game + 1}` : 'series'} on the paper`}
      text={onPaper}
      looks={['check']}
      readOnly={unreadFile !== undefined}
    />
  );
  return (
    <table class="scores" aria-label={name}>
      <thead>
        <tr>
          <th scope="col">{name}</th>
          <th scope="col" class="minor">
            Avg
          </th>
          <th scope="col" class="minor">
            Hdcp
          </th>
          {games.map((game) => (
            <th scope="col">{game}</th>
          ))}
          <th scope="col">Series</th>
        </tr>
      </thead>
      <tbody>
        {nights.map((night) => (
          <NightRow key={`${night.place} ${night.name}`} of={props} night={night} />
        ))}
      </tbody>
      <tfoot>
        {totals.some(({ toBeat }) => toBeat !== undefined) &&
          rowOf('Scratch needed', ({ toBeat }) => toBeat, 'to-beat')}
        {Object.entries(FIGURES).map(([label, figure]) => rowOf(label, (figures) => figures[figure]))}
        {rowOf('Total', ({ total, isWon }) => (isWon ? <mark>{total}</mark> : total), 'total')}
        {rowOf('Points', ({ points }) => points && pointsText(points))}
        {rowOf('Total on the paper', paperBox, 'on-paper')}
      </tfoot>
    </table>
  );
}
