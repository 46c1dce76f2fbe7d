// The rules, changed for the whole season or from a given week.
import { answersOf, differencesIn, rulesDiffer } from '../../../app/editor/rule-answers.js';
import { weekNumbered } from '../../../app/editor/terms.js';
import { Button } from '../parts/controls.js';
import { Field, Fields } from '../parts/fields.js';
import { run } from '../state/commands.js';
import { say } from '../state/screen.js';
import type { LeagueProps } from './props.js';
import { keepAnswer, NAME_FIELDS, RuleFields } from './rule-fields.js';
import { weekChoices } from './words.js';

const FROM = 'These rules hold';

export function Rules({ work, league, view }: LeagueProps) {
  const { from = '', ...typed } = work.settings.answers ?? {};
  const week = weekNumbered(league, Number(from));
  const inForce = answersOf(league, week?.rules ?? league.firstRules);
  const answers = { ...inForce, ...typed };
  const isChanged = rulesDiffer(
    inForce,
    { ...inForce, ...differencesIn(typed, inForce) },
    week !== undefined,
  );
  const weeksWithRules = league.weeks.filter(({ rules }, at) =>
    rulesDiffer(
      answersOf(league, league.weeks[at - 1]?.rules ?? league.firstRules),
      answersOf(league, rules),
      true,
    ),
  );

  async function changeRules() {
    if (await run({ kind: 'changeRules', from: week?.number, answers: typed }))
      say(`The rules are changed ${week ? `from week ${week.number}` : 'from the start of the season'}.`);
  }

  return (
    <div class="narrow">
      <div class="pane-head">
        <h2>Rules</h2>
        <Field
          name="from"
          label={FROM}
          choices={[['', 'For the whole season'], ...weekChoices(league, 'From ').slice(1)]}
          value={from}
          onAnswer={(answer) => keepAnswer('from', answer, FROM)}
        />
      </div>
      {view.bowled.length > 0 && (
        <p class="hint">
          {week
            ? 'The weeks before keep their points.'
            : 'A change for the whole season scores the earlier weeks again. After a vote, choose the week from which it holds.'}
        </p>
      )}
      {weeksWithRules.map(({ number }) => (
        <p class="note">
          Some rules change with week {number}.{' '}
          <Button look="quiet" does={() => keepAnswer('from', String(number), FROM)}>
            Show them
          </Button>
          <Button look="quiet" does={() => run({ kind: 'takeBackRules', week: number })}>
            Take that back
          </Button>
        </p>
      ))}
      <div class="card">
        {!week && <Fields fields={NAME_FIELDS} answers={answers} onAnswer={keepAnswer} />}
        <RuleFields answers={answers} onAnswer={keepAnswer} isFromAWeek={week !== undefined} />
      </div>
      <div class="foot">
        {isChanged && <span>These changes do not hold yet.</span>}
        <Button look="main" disabled={!isChanged} does={changeRules}>
          Change the rules
        </Button>
      </div>
    </div>
  );
}
