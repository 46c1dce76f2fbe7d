// A league that is joined in mid-season has only the earlier figures that were carried over. No sheet may pass off the rest as the season's.
import type { League, Team } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { allOf } from '../../text.js';
import { type Note, notes } from '../document.js';

export const hasCarriedHighs = ({ bowlers }: League): boolean =>
  bowlers.some(({ carried }) => carried.highGame ?? carried.highSeries);

/** The heading of a column of the teams' pins. */
export function headingOfPins(
  heading: string,
  kind: keyof Team['carried'],
  { firstWeek, teams }: League,
): string {
  const isWhole = firstWeek === 1 || teams.some(({ carried }) => carried[kind] > 0);
  return isWhole ? heading : `${heading} since week ${firstWeek}`;
}

/** `shown` are the kinds of the bowlers' figures that the sheet has. */
export function sinceJoiningNotes(
  { league, week }: Season,
  shown: readonly ('games' | 'highs')[] = ['games', 'highs'],
): Note[] {
  if (league.firstWeek === 1 || !week) return [];
  const lacking = [
    shown.includes('games') &&
      !league.bowlers.some(({ carried }) => carried.games > 0) &&
      "the bowlers' games, pins and averages",
    shown.includes('highs') && `the highs${hasCarriedHighs(league) ? ' that were not carried over' : ''}`,
  ].filter((words) => words !== false);
  return notes(
    lacking.length > 0 && `Only the weeks from ${league.firstWeek} on count in ${allOf(lacking)}.`,
  );
}
