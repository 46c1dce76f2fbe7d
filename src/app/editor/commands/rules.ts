// The rules, changed for the whole season or from a given week.
import { type Change, weekOf } from '../../../league/edit/draft.js';
import { setKeys } from '../../../league/edit/rules.js';
import { isKeys } from '../../../league/edit/tree.js';
import { type League, type Week, weekNumbered } from '../../../league/model.js';
import { WEEKLY_RULES } from '../../../league/rules/index.js';
import type { Paper } from '../../../write/writer.js';
import { change, leagueOf, type OnLeague } from '../change.js';
import type { Step } from '../history.js';
import {
  type Answers,
  answersOf,
  changedKeys,
  differencesIn,
  seasonKeysOf,
  weeklyKeysOf,
} from '../rule-answers.js';

const inPlaceOfNothing = (key: string) => WEEKLY_RULES.find((rule) => rule.key === key)?.inPlaceOfNothing;

const answersBefore = (league: League, { number }: Week): Answers =>
  answersOf(league, weekNumbered(league, number - 1)?.rules ?? league.firstRules);

/** Each of these weeks states the rules in which it is to differ from the one before. No other rule is touched. */
const statingRules =
  (first: Answers, wanted: ReadonlyMap<number, Answers>): Change =>
  ({ league, file }) => {
    const concerned = [...wanted].flatMap(([week, answers]) =>
      Object.keys(changedKeys(weeklyKeysOf, answersOf(league, weekOf(league, week).rules), answers)),
    );
    let before = first;
    for (const [week, answers] of wanted) {
      const path = [...(weekOf(league, week).keyPath ?? []), 'rules'];
      const own = changedKeys(weeklyKeysOf, before, answers);
      for (const key of new Set(concerned))
        file.set([...path, key], key in own ? (own[key] ?? inPlaceOfNothing(key)) : undefined);
      const stated = file.at(...path);
      if (isKeys(stated) && stated.size === 0) file.set(path, undefined);
      before = answers;
    }
  };

/** For each week from `first` on. Each of the `changed` answers holds until a later week has changed that rule already. */
function answersFrom(league: League, first: number, inForce: Answers, changed: Answers) {
  const wanted = new Map<number, Answers>();
  const stoppedAt: number[] = [];
  let holding = Object.entries(changed);
  for (const { number, rules } of league.weeks.filter((week) => week.number >= first)) {
    const answers = answersOf(league, rules);
    if (holding.some(([name]) => answers[name] !== inForce[name])) stoppedAt.push(number);
    holding = holding.filter(([name]) => answers[name] === inForce[name]);
    wanted.set(number, { ...answers, ...Object.fromEntries(holding) });
  }
  return { wanted, stoppedAt };
}

/** With no week, from the start of the season. */
export async function changeRules(
  on: OnLeague,
  { from, answers }: { from?: number; answers: Answers },
): Promise<Step> {
  const league = await leagueOf(on);
  const first = from === undefined ? undefined : weekOf(league, from);
  const inForce = answersOf(league, first?.rules ?? league.firstRules);
  const changed = differencesIn(answers, inForce);
  const now = { ...inForce, ...changed };
  const { wanted, stoppedAt } = answersFrom(league, from ?? league.firstWeek, inForce, changed);
  const lines = stoppedAt.map(
    (week) =>
      `One of these rules was changed from week ${week}, and that change stays. To end it, press "Take that back" beside week ${week}.`,
  );
  on.ask({ title: 'A later week has its own rule', lines, action: 'Change the weeks before it' });

  const ofSeason = first
    ? {}
    : { ...changedKeys(seasonKeysOf, inForce, now), ...changedKeys(weeklyKeysOf, inForce, now) };
  await change(on, (draft) => {
    setKeys(ofSeason)(draft);
    statingRules(first ? answersBefore(league, first) : now, wanted)(draft);
  });
  if (on.work !== on.before) on.set({ answers: { from: String(from ?? '') } });
  const since = first
    ? `from week ${from}`
    : stoppedAt.length > 0
      ? 'from the start'
      : 'for the whole season';
  return { label: `the change of rules ${since}`, shownAt: { tab: 'Rules' } };
}

export async function takeBackRules(on: OnLeague, { week }: { week: number }): Promise<Step> {
  const league = await leagueOf(on);
  const first = weekOf(league, week);
  const before = answersBefore(league, first);
  const stated = answersOf(league, first.rules);
  await change(
    on,
    statingRules(before, answersFrom(league, week, stated, differencesIn(before, stated)).wanted),
  );
  return { label: `taking back the rules of week ${week}`, shownAt: { tab: 'Rules' } };
}

export async function paperSize(on: OnLeague, { paper }: { paper: Paper }): Promise<Step> {
  await change(on, setKeys({ paper }));
  return { label: 'the size of the paper', shownAt: { tab: 'Sheets' } };
}
