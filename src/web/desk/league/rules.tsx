// The rules, changed for the whole season or from a given week.
import type { ChangeCall } from '../../../app/editor/change.js';
import { answersOf, changedKeys, seasonKeysOf, weeklyKeysOf } from '../../../app/editor/rule-answers.js';
import { weekNumbered } from '../../../league/model.js';
import { Button } from '../parts/controls.js';
import { Field, Fields } from '../parts/fields.js';
import { say } from '../state/screen.js';
import { withSettings } from '../../../app/editor/work.js';
import { changeFolder, changeLeague, type LeagueProps, openLeague, setInLeague } from './changes.js';
import { NAME_FIELDS, RuleFields } from './rule-fields.js';
import { weekChoices } from './words.js';

/** A week cannot take a handicap away, but it can make it nothing. */
const NO_HANDICAP = { basis: 0, percent: 0 };

export function Rules({ work, league, view }: LeagueProps) {
  const { from = '', ...typed } = work.settings.answers ?? {};
  const week = weekNumbered(league, Number(from));
  const inForce = answersOf(league, week?.rules ?? league.firstRules);
  const answers = { ...inForce, ...typed };
  const keys = {
    ...(week ? {} : changedKeys(seasonKeysOf, inForce, answers)),
    ...changedKeys(weeklyKeysOf, inForce, answers),
  };
  const onAnswer = (name: string, answer: string) =>
    setInLeague({ answers: { ...openLeague().settings.answers, [name]: answer } }, `rule ${name}`);
  const weeksWithRules = league.weeks.filter(
    ({ rules }, at) =>
      JSON.stringify(rules) !== JSON.stringify(league.weeks[at - 1]?.rules ?? league.firstRules),
  );

  async function changeRules() {
    const call: ChangeCall = week
      ? [
          'setRulesFrom',
          week.number,
          'handicap' in keys ? { ...keys, handicap: keys.handicap ?? NO_HANDICAP } : keys,
        ]
      : ['setKeys', keys];
    if (await changeFolder({ calls: [call] }, (now) => withSettings(now, { answers: { from } })))
      say(`The rules are changed ${week ? `from week ${week.number}` : 'for the whole season'}.`);
  }

  return (
    <div class="narrow">
      <div class="pane-head">
        <h2>Rules</h2>
        <Field
          label="These rules hold"
          choices={[['', 'For the whole season'], ...weekChoices(league, 'From ').slice(1)]}
          value={from}
          onAnswer={(answer) => onAnswer('from', answer)}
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
          <Button look="quiet" does={() => onAnswer('from', String(number))}>
            Show them
          </Button>
          <Button look="quiet" does={() => changeLeague(['setWeek', number, { rules: undefined }])}>
            Take that back
          </Button>
        </p>
      ))}
      <div class="card">
        {!week && <Fields fields={NAME_FIELDS} answers={answers} onAnswer={onAnswer} />}
        <RuleFields answers={answers} onAnswer={onAnswer} isFromAWeek={week !== undefined} />
      </div>
      <div class="foot">
        {Object.keys(keys).length > 0 && <span>These changes do not hold yet.</span>}
        <Button look="main" disabled={Object.keys(keys).length === 0} does={changeRules}>
          Change the rules
        </Button>
      </div>
    </div>
  );
}
