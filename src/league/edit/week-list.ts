// Putting a week into the list, or taking one out.
import type { Week } from '../model.js';
import type { NewMatch } from './calendar.js';
import { type Change, type Draft, weekOf } from './draft.js';
import type { Keys } from './listing.js';

/** Whatever counts by week numbers stays with its week. */
function raiseWeekNumbers({ league, file, listing }: Draft, from: number): void {
  for (const [index, segment] of league.segments.entries())
    if (segment.from > from) file.set(['segments', index, 'from'], segment.from + 1);
  const raised = (stay: { joined?: number; left?: number }): Keys =>
    Object.fromEntries(
      Object.entries({ joined: stay.joined, left: stay.left }).flatMap(([key, week = 0]) =>
        week >= from && week > 1 && isFinite(week) ? [[key, week + 1]] : [],
      ),
    );
  for (const team of league.teams) listing.setTeam(team, raised(team));
  for (const place of league.memberships) listing.setBowler(place, raised(place.stated));
  file.renumberWeekComments(league.firstWeek);
}

export interface RollOff {
  /** A segment's name, or "season". */
  readonly of: string;
  /** It is listed after this week. */
  readonly after: Week['number'];
  readonly date?: string;
  readonly matches: readonly NewMatch[];
}

export const addRollOff =
  ({ of, after, date, matches }: RollOff): Change =>
  (draft) => {
    const { league, file } = draft;
    file.insert(['weeks'], { rollOff: of, date, matches }, league.weeks.indexOf(weekOf(league, after)) + 1);
    raiseWeekNumbers(draft, after + 1);
  };

/** The list of weeks is then that of a season that is under way. */
export const beginWithWeek =
  (firstWeek: number): Change =>
  ({ file }) => {
    file.set(['firstWeek'], firstWeek);
    file.renumberWeekComments(firstWeek);
  };

export const removeLastWeek =
  (): Change =>
  ({ league, file }) =>
    file.set(['weeks', league.weeks.length - 1], undefined);
