// What a league that is being set up takes from files, and how its roster is read.
import { UsageError } from '../../../errors.js';
import { byPlace } from '../../../read/table/headings.js';
import type { Fix } from '../../../suggestions.js';
import { quote } from '../../../text.js';
import type { Step } from '../history.js';
import { LANDMARK } from '../landmarks.js';
import { newLeague } from '../new-league.js';
import type { Answers } from '../rule-answers.js';
import { standingsIn } from '../standings-so-far.js';
import { afterSeason, headingsSetBy } from '../start-form.js';
import type { Transaction } from '../transaction.js';
import type { LeagueWork, StartWork } from '../work.js';

type OnStart = Transaction<StartWork>;

const AT_THE_ROSTER = { landmark: LANDMARK.field('roster') };

/** What was said of one roster does not hold for the next. */
const OF_A_ROSTER = ['commas', 'hasNoHeadings', 'isNamedOnce'];

const without = (answers: Answers, names: readonly string[]): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([name]) => !names.includes(name)));

/** It becomes the text in the box, where it can be corrected. */
export function rosterFromFile(on: OnStart, { name, text }: { name: string; text: string }): Step {
  const answers = { ...without(on.work.settings.answers, OF_A_ROSTER), roster: text };
  on.set({ answers, columns: undefined, file: undefined });
  return { label: `the roster from ${name}`, shownAt: AT_THE_ROSTER };
}

export function scheduleFromFile(on: OnStart, { name, text }: { name: string; text: string }): Step {
  on.set({ answers: { ...on.work.settings.answers, grid: text } });
  return { label: `the centre's schedule from ${name}`, shownAt: { landmark: LANDMARK.field('grid') } };
}

export async function standingsFromFile(
  on: OnStart,
  { name, rows }: { name: string; rows: readonly (readonly string[])[] },
): Promise<Step> {
  const { league } = await newLeague(on.work);
  if (!league) throw new UsageError('give the teams and bowlers first');
  on.set({ answers: { ...on.work.settings.answers, ...standingsIn(rows, league.teams) } });
  return { label: `the standings from ${name}`, shownAt: { landmark: LANDMARK.field('firstWeek') } };
}

/** Whatever has been answered stays, and the rest is last season's. */
export function lastSeason(on: OnStart, { work }: { work: LeagueWork }): Step {
  on.work = afterSeason(work, on.work.settings.answers);
  return { label: "last season's league", shownAt: AT_THE_ROSTER };
}

/** A column that had this meaning before is no longer read so. */
export function rosterColumn(on: OnStart, { column, meaning }: { column: number; meaning: string }): Step {
  const others = Object.entries(on.work.settings.columns ?? {}).filter(
    ([name, chosen]) => name !== byPlace(column) && (chosen !== meaning || meaning === 'ignore'),
  );
  on.set({ columns: Object.fromEntries([...others, [byPlace(column), meaning]]) });
  return { label: `the meaning of the roster's ${byPlace(column)}`, shownAt: AT_THE_ROSTER };
}

export function fixHeadings(on: OnStart, fix: Fix): Step {
  on.set({ columns: { ...on.work.settings.columns, ...headingsSetBy(fix) } });
  return { label: quote(fix.label), shownAt: AT_THE_ROSTER };
}
