// What can happen to a match: it is postponed, made up, forfeited or ruled on.
import * as calendar from '../../../league/edit/calendar.js';
import { type Change, matchOf } from '../../../league/edit/draft.js';
import { namesIn } from '../../../text.js';
import { change, leagueOf, type OnLeague } from '../change.js';
import type { Step } from '../history.js';
import { editWeek, stepInMatch, type WhichTeam } from '../in-week.js';

/** Gives the names of its teams. */
async function changeMatch(on: OnLeague, which: WhichTeam, ofMatch: Change): Promise<string[]> {
  if (which.pairs) await change(on, calendar.statePairings(which.week, which.pairs));
  const { teams } = matchOf(await leagueOf(on), which);
  await change(on, ofMatch);
  return namesIn(teams);
}

/** Any scores that it has wait for the make-up, or are taken out. */
export async function postpone(on: OnLeague, given: WhichTeam & { scores?: 'wait' | 'out' }): Promise<Step> {
  const teams = await changeMatch(
    on,
    given,
    (given.scores === 'wait' ? calendar.interrupt : calendar.postpone)(given),
  );
  if (given.scores === 'out') for (const team of teams) await editWeek(on, given, { kind: 'clear', team });
  return stepInMatch(on, given, `the postponement of ${teams.join(' v ')}`);
}

/** With no date, it is bowled on its own night after all. */
export async function makeUp(on: OnLeague, given: WhichTeam & { date?: string }): Promise<Step> {
  const teams = await changeMatch(on, given, calendar.makeUp(given, given.date));
  return stepInMatch(on, given, `the day of ${teams.join(' v ')}`);
}

/** With nobody to forfeit it `by`, the forfeit is taken back. */
export async function forfeit(
  on: OnLeague,
  given: WhichTeam & { by?: string; takesScoresOut?: boolean },
): Promise<Step> {
  const { by, takesScoresOut } = given;
  const teams = await changeMatch(on, given, calendar.forfeit(given, by));
  if (by && takesScoresOut) await editWeek(on, given, { kind: 'clear', team: by });
  return stepInMatch(on, given, `${by ? 'the' : 'taking back the'} forfeit of ${teams.join(' v ')}`);
}

/** The points are in the order of the match's teams. With none, the ruling is taken back. */
export async function ruling(
  on: OnLeague,
  given: WhichTeam & { points?: readonly number[]; note?: string },
): Promise<Step> {
  const teams = await changeMatch(on, given, calendar.ruleOn(given, given.points, given.note));
  return stepInMatch(on, given, `${given.points ? 'the' : 'taking back the'} ruling on ${teams.join(' v ')}`);
}
