// What a league that is being set up takes from files.
import type { Fix } from '../../../suggestions.js';
import { quote } from '../../../text.js';
import type { Step } from '../history.js';
import { LANDMARK } from '../landmarks.js';
import { headingsSetBy } from '../start-form.js';
import type { Transaction } from '../transaction.js';
import type { LeagueWork, StartWork } from '../work.js';

type OnStart = Transaction<StartWork>;

const AT_THE_ROSTER = { landmark: LANDMARK.field('roster') };

/** It becomes the text in the box, where it can be corrected. */
export function rosterFromFile(on: OnStart, { name, text }: { name: string; text: string }): Step {
  on.set({ answers: { ...on.work.settings.answers, roster: text }, file: undefined });
  return { label: `the roster from ${name}`, shownAt: AT_THE_ROSTER };
}

export function lastSeason(on: OnStart, { work: { files, settings } }: { work: LeagueWork }): Step {
  on.work = { ...on.work, files };
  on.set({ file: settings.file });
  return { label: "last season's league", shownAt: AT_THE_ROSTER };
}

export function fixHeadings(on: OnStart, fix: Fix): Step {
  on.set({ columns: { ...on.work.settings.columns, ...headingsSetBy(fix) } });
  return { label: quote(fix.label), shownAt: AT_THE_ROSTER };
}
