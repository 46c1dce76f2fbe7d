// What a table would do to a week: which of its rows count, who its unknown names are, and which scores it would replace.
import { AS_SUBSTITUTE, LEFT_OUT, type RowsOfNight } from '../../../app/editor/incoming-rows.js';
import type { Choices, TableReview } from '../../../app/editor/incoming-scores.js';
import type { Difference } from '../../../league/edit/merge.js';
import { byName } from '../../../app/editor/terms.js';
import type { League } from '../../../league/model.js';
import { groupsOf } from '../../../lists.js';
import { allOf, count, listOf, namesIn } from '../../../text.js';
import { Button } from '../parts/controls.js';
import { asChoices, Field } from '../parts/fields.js';
import { Problems } from '../parts/problems.js';

interface ReviewProps {
  readonly review: TableReview;
  readonly league: League;
  readonly week: number;
  /** The teams that have a match. */
  readonly teams: readonly string[];
  readonly choices: Choices;
  readonly onChoices: (choices: Choices) => void;
}

const MOST_LISTED = 6;

/** "lines 2–5, 9". */
function linesInWords(nights: readonly RowsOfNight[]): string {
  const lines = nights.flatMap((night) => night.lines).sort((a, b) => a - b);
  const runs = groupsOf(lines.entries(), ([at, line]) => line - at).map((run) =>
    run.length > 1 ? `${run[0][1]}–${run.at(-1)?.[1]}` : String(run[0][1]),
  );
  return `${lines.length > 1 ? 'lines' : 'line'} ${listOf(runs, MOST_LISTED)}`;
}

function Rows({ review: { nights, idleTeams }, week, choices, onChoices }: ReviewProps) {
  const taken = nights.filter(({ isTaken }) => isTaken);
  const others = nights.filter(({ isTaken }) => !isTaken);
  const [only] = nights.length === 1 ? nights : [];
  const isAllOfAnother = only !== undefined && only.night !== '' && only.night !== `week ${week}`;
  return (
    <>
      <p>
        {taken.length > 0
          ? `Taken for week ${week}: the scores in ${linesInWords(taken)}.`
          : `No row is of week ${week}.`}{' '}
        {others.length > 0 &&
          `Left out: ${linesInWords(others)}, of ${listOf(
            others.map(({ night }) => night),
            MOST_LISTED,
          )}.`}
      </p>
      {isAllOfAnother && (
        <Field
          kind="tick"
          label={`The table says ${only.night}, but these are the scores of week ${week}`}
          value={String(choices.takesAll ?? false)}
          onAnswer={(answer) => onChoices({ takesAll: answer === 'true' })}
        />
      )}
      {idleTeams.length > 0 && (
        <p class="note warning">
          Week {week} has no match for {allOf(idleTeams)}, so those rows are left out.
        </p>
      )}
    </>
  );
}

const TO_LEAVE_OUT = [LEFT_OUT, 'Leave these scores out'] as const;

function Names({ review: { strangers, teamless }, league, teams, choices, onChoices }: ReviewProps) {
  if (strangers.length + teamless.length === 0) return null;
  const bowlers = asChoices(namesIn(league.bowlers.toSorted(byName)));
  const teamField = (name: string) => (
    <Field
      key={`team ${name}`}
      label={`${name} bowled for`}
      choices={[['', 'Choose a team'], ...asChoices(teams), TO_LEAVE_OUT]}
      value={choices.teams?.get(name)}
      onAnswer={(team) => onChoices({ teams: new Map(choices.teams).set(name, team) })}
    />
  );
  return (
    <div class="note warning">
      <b>
        {strangers.length > 0
          ? 'The league does not know these names.'
          : 'The table does not say for whom these substitutes bowled.'}
      </b>
      <div class="fields">
        {strangers.flatMap(({ name, choice }) => [
          <Field
            key={name}
            label={`${name} is`}
            choices={[[AS_SUBSTITUTE, 'A new substitute'], TO_LEAVE_OUT, ...bowlers]}
            value={choice}
            onAnswer={(bowler) => onChoices({ names: new Map(choices.names).set(name, bowler) })}
          />,
          teamless.includes(name) && teamField(name),
        ])}
        {teamless.filter((name) => !namesIn(strangers).includes(name)).map(teamField)}
      </div>
    </div>
  );
}

function Differences({ review: { differences }, choices: { kept }, onChoices }: ReviewProps) {
  if (differences.length === 0) return null;
  const keep = (keys: readonly string[], isKept: boolean) =>
    onChoices({ kept: new Map([...(kept ?? []), ...keys.map((key) => [key, isKept] as const)]) });
  const all = differences.map(({ key }) => key);
  const choiceOf = ({ key, isKept: atFirst }: Difference, words: string, isKept: boolean) => (
    <td>
      <label>
        <input
          type="radio"
          name={key}
          checked={(kept?.get(key) ?? atFirst) === isKept}
          onChange={() => keep([key], isKept)}
        />{' '}
        {words}
      </label>
    </td>
  );
  return (
    <div class="note warning">
      <b>These differ from what the week has. Choose the right one of each.</b>
      <table class="differences" aria-label="Scores that differ">
        <thead>
          <tr>
            <td />
            <th scope="col">The week has</th>
            <th scope="col">The table has</th>
          </tr>
        </thead>
        <tbody>
          {differences.map((each) => (
            <tr key={each.key}>
              <th scope="row">{each.about}</th>
              {choiceOf(each, each.now, true)}
              {choiceOf(each, each.incoming, false)}
            </tr>
          ))}
        </tbody>
      </table>
      {differences.length > 1 && (
        <p class="buttons">
          <Button does={() => keep(all, true)}>Keep all of the week's</Button>
          <Button does={() => keep(all, false)}>Take all of the table's</Button>
        </p>
      )}
    </div>
  );
}

function countsInWords({ added, same, differences }: TableReview): string {
  if (added + differences.length === 0) return same > 0 ? 'The week has all these scores already' : '';
  const counts = [
    added > 0 && count(added, 'new score'),
    differences.length > 0 && count(differences.length, 'difference'),
    same > 0 && `${same} already there`,
  ];
  return counts.filter(Boolean).join(', ');
}

export function IncomingReview(props: ReviewProps) {
  const { name, errors } = props.review;
  return (
    <section class="card review" aria-label={`What ${name} adds`}>
      <div class="card-head">
        <h3>{name}</h3>
        <b class="result">{countsInWords(props.review)}</b>
      </div>
      <Rows {...props} />
      <Names {...props} />
      <Problems problems={errors} />
      <Differences {...props} />
    </section>
  );
}
