// One team's part of a match's form: a box for each score, and the totals that follow.
import type { PageProblem } from '../../../app/page-problems.js';
import {
  type FormRow,
  type FormTotals,
  playedOf,
  type TeamForm,
  withScores,
} from '../../../app/week-form.js';
import type { Team } from '../../../league/model.js';
import { range, sum } from '../../../lists.js';
import { hasWon } from '../../../match/index.js';
import { openLeague, setInLeague } from './changes.js';
import { changeForm, keyOfTeam, type MatchForm } from './forms.js';

const NIGHT_LONG_MARK = /^[av]$/i;

/** The problem's row and game, if it is about a score that this form has. */
export function scoreOf({ file, line, column }: PageProblem, { context }: MatchForm, team: Team) {
  const row =
    context?.match.path === file
      ? context?.file.rows.find((each) => each.line === line && each.team === team)
      : undefined;
  return row && { name: row.name, game: context?.file.header.results.indexOf(column ?? -1) ?? -1 };
}

/** Enter and Tab go on to the next score, and the arrows go up and down a game. */
export function moveOnKey(event: KeyboardEvent): void {
  const { target, key, shiftKey } = event;
  if (!(target instanceof HTMLInputElement) || !target.dataset.game) return;
  const isVertical = key === 'ArrowUp' || key === 'ArrowDown';
  if (!isVertical && key !== 'Enter' && key !== 'Tab') return;
  // Tab leaves a match by its buttons, so that a keyboard can reach them.
  const scope = key === 'Tab' ? target.closest('section') : document;
  const alike = target.matches('.check') ? 'input.check' : 'input[data-score]:not([readonly]), input:focus';
  const wanted = isVertical ? `input[data-game="${target.dataset.game}"]` : alike;
  const boxes = [...(scope?.querySelectorAll<HTMLInputElement>(wanted) ?? [])];
  const next = boxes[boxes.indexOf(target) + (shiftKey || key === 'ArrowUp' ? -1 : 1)];
  if (!next && key === 'Tab') return;
  event.preventDefault();
  (
    next ??
    (key === 'Enter' && !shiftKey ? document.getElementById('finish')?.querySelector('button') : undefined)
  )?.focus();
  next?.select();
}

/** The totals from the paper that differ from those of the scores. */
export function failedChecks(
  form: MatchForm,
  totals: FormTotals,
  checks: Readonly<Record<string, string>> = {},
) {
  return totals.sides.flatMap(({ team, scratch, totals: withHandicap }) =>
    totals.isWhole.flatMap((isWhole, game) => {
      const typed = checks[`${keyOfTeam(form.view, team)} ${game}`];
      const [own, total] = [scratch, withHandicap].map((figures) => figures[game] ?? sum(figures));
      if (!typed || !isWhole || [own, total].includes(Number(typed))) return [];
      const what = game < scratch.length ? `game ${game + 1}` : 'series';
      return {
        team,
        game,
        message: `${team.name}, ${what}: the paper has ${typed}, but the scores make ${own}${own === total ? '' : `, or ${total} with handicap`}.`,
      };
    }),
  );
}

interface TeamProps {
  readonly form: MatchForm;
  readonly own: TeamForm;
  readonly totals: FormTotals;
  readonly problems: readonly PageProblem[];
  readonly checks?: Readonly<Record<string, string>>;
}

export function TeamTable({ form, own, totals, problems, checks = {} }: TeamProps) {
  const { team, rows, isBeyondTheForm } = own;
  const { view, match } = form;
  const games = range(view.week.games);
  const side = totals.sides.find((each) => each.team === team);
  const failed = failedChecks(form, totals, checks);
  const hasScores = (game: number) =>
    rows.some(
      ({ cells, isVacancy }) =>
        !isVacancy && (game < games.length ? cells[game]?.text : cells.some((cell) => cell?.text)),
    );
  const figuresOf = (figures: readonly number[] = []) => [
    ...games.map((game) => (hasScores(game) ? figures[game] : undefined)),
    hasScores(games.length) ? sum(figures.filter((_, game) => hasScores(game))) : undefined,
  ];

  function type(row: FormRow, game: number, box: HTMLInputElement) {
    const text = box.value.replace(/[^\p{L}\d]/gu, '').replace(NIGHT_LONG_MARK, (mark) => mark.toUpperCase());
    const later = NIGHT_LONG_MARK.test(text)
      ? row.cells.slice(game + 1).map((cell) => cell?.text || text)
      : [];
    changeForm(
      form,
      team,
      (now) => withScores(now, row.name, game, [text, ...later]),
      `${keyOfTeam(view, team)} ${row.name} ${game}`,
    );
  }

  function ScoreBox(row: FormRow, game: number) {
    const cell = row.cells[game];
    if (!cell) return <td class="none">–</td>;
    const name = row.isVacancy ? `Vacancy ${row.place + 1} of ${team.name}` : row.name;
    const problem = problems.find((each) => {
      const score = scoreOf(each, form, team);
      return score?.name === row.name && score.game === game;
    });
    const isUnreadable = cell.text !== '' && !playedOf(cell);
    return (
      <td>
        <input
          aria-label={`${name}, game ${game + 1}`}
          aria-invalid={isUnreadable}
          class={isUnreadable ? 'error' : problem?.severity}
          title={cell.from ? `From ${cell.from}` : problem?.message}
          data-score
          data-game={game + 1}
          inputMode="numeric"
          autocomplete="off"
          readOnly={isBeyondTheForm || row.isVacancy || cell.from !== undefined}
          value={cell.text}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(row, game, event.currentTarget)}
        />
      </td>
    );
  }

  function BowlerRow(row: FormRow) {
    const night = row.isVacancy ? undefined : side?.lineup.find(({ bowler }) => bowler?.name === row.name);
    const pins = row.cells.flatMap((cell, game) => (playedOf(cell) ? (night?.scores[game]?.pins ?? []) : []));
    const hasAverage = typeof match.averages.get(row.name) === 'number' || pins.length > 0;
    return (
      <tr key={`${row.place} ${row.name}`}>
        <th scope="row">{row.isVacancy ? <i>Vacancy</i> : row.name}</th>
        <td class="minor">{hasAverage && night?.average}</td>
        <td class="minor">{hasAverage && night?.handicap}</td>
        {games.map((game) => ScoreBox(row, game))}
        <td>{pins.length > 0 && sum(pins)}</td>
      </tr>
    );
  }

  function CheckBox(game: number) {
    const key = `${keyOfTeam(view, team)} ${game}`;
    return (
      <td>
        <input
          aria-label={`${team.name}, ${game < games.length ? `game ${game + 1}` : 'series'} on the paper`}
          class={failed.some((each) => each.team === team && each.game === game) ? 'check warning' : 'check'}
          data-game={game + 1}
          inputMode="numeric"
          value={checks[key] ?? ''}
          onInput={(event) =>
            setInLeague(
              { checks: { ...openLeague().settings.checks, [key]: event.currentTarget.value.trim() } },
              `check ${key}`,
            )
          }
        />
      </td>
    );
  }

  const won = (game: number) =>
    sum(side?.points.flatMap((each) => (each.game === game ? each.won : [])) ?? []);
  return (
    <table class="scores" aria-label={team.name}>
      <thead>
        <tr>
          <th scope="col">{team.name}</th>
          <th scope="col" class="minor">
            Avg
          </th>
          <th scope="col" class="minor">
            Hdcp
          </th>
          {games.map((game) => (
            <th scope="col">{game + 1}</th>
          ))}
          <th scope="col">Series</th>
        </tr>
      </thead>
      <tbody>{rows.map(BowlerRow)}</tbody>
      <tfoot>
        {Object.entries({ Scratch: side?.scratch, Handicap: side?.handicap }).map(([label, figures]) => (
          <tr>
            <th scope="row" colSpan={3}>
              {label}
            </th>
            {figuresOf(figures).map((figure) => (
              <td>{figure}</td>
            ))}
          </tr>
        ))}
        <tr class="total">
          <th scope="row" colSpan={3}>
            Total
          </th>
          {figuresOf(side?.totals).map((figure, game) => (
            <td>{side && totals.isWhole[game] && hasWon(side, game) ? <mark>{figure}</mark> : figure}</td>
          ))}
        </tr>
        <tr>
          <th scope="row" colSpan={3}>
            Points
          </th>
          {totals.isWhole.map((isWhole, game) => (
            <td>{isWhole && !match.match.points && won(game)}</td>
          ))}
        </tr>
        <tr>
          <th scope="row" colSpan={3} class="hint">
            Total on the paper
          </th>
          {totals.isWhole.map((_, game) => CheckBox(game))}
        </tr>
      </tfoot>
    </table>
  );
}
