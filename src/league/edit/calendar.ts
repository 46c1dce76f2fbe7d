// Changes to the weeks, their dates and their matches.
import { UsageError } from '../../errors.js';
import { factInWords, isConfirmed } from '../confirmations.js';
import { daysAfter, DAYS_IN_A_WEEK } from '../file/dates.js';
import { type Week, weekNumbered } from '../model.js';
import { interruptionOf } from '../results/index.js';
import { type Change, type Draft, matchOf, weekOf, type WhichMatch } from './draft.js';
import type { Keys } from './listing.js';
import { asList } from './tree.js';

export const setWeek =
  (week: number, keys: Keys): Change =>
  ({ league, file }) =>
    file.setAll(weekOf(league, week).keyPath ?? [], keys);

export const setMatch =
  (match: WhichMatch, keys: Keys): Change =>
  ({ league, file }) =>
    file.setAll(matchOf(league, match).keyPath ?? [], keys);

/** The week of that date and all after it move on by one night. */
export const skipDate =
  (date: string): Change =>
  ({ league, file }) => {
    const nights = league.weeks.filter(({ rollOff }) => !rollOff);
    const start = nights[0]?.date;
    if (start === undefined)
      throw new UsageError('the league has no dates yet. Give it the date of its first week');
    if (!file.at('start')) file.set(['start'], start);
    const skip = [...new Set([...league.skip, date])];
    if (skip.length > league.skip.length)
      file.insert(['skip'], date, league.skip.filter((other) => other < date).length);
    const nightAfter = (night: string): string => {
      const next = daysAfter(night, DAYS_IN_A_WEEK);
      return skip.includes(next) ? nightAfter(next) : next;
    };
    for (const [index, { date: own = '', keyPath = [] }] of nights.entries()) {
      const statesItsDate = Boolean(file.at(...keyPath, 'date'));
      if (statesItsDate && own >= date)
        file.set([...keyPath, 'date'], nights[index + 1]?.date ?? nightAfter(own));
    }
  };

export const bowlOnSkippedDate =
  (date: string): Change =>
  ({ league, file }) =>
    file.set(
      ['skip'],
      league.skip.filter((other) => other !== date),
    );

export const postpone = (match: WhichMatch): Change =>
  setMatch(match, { postponed: true, bowled: undefined });

/** Its scores so far wait for the make-up. */
export const interrupt =
  (which: WhichMatch): Change =>
  (draft) => {
    const week = weekOf(draft.league, which.week);
    const fact = interruptionOf(matchOf(draft.league, which));
    if (week.confirmed !== true && !isConfirmed(week, fact))
      setWeek(which.week, { confirmed: [...week.confirmed, factInWords(fact)] })(draft);
    postpone(which)(draft);
  };

export const makeUp = (match: WhichMatch, date: string): Change =>
  setMatch(match, { bowled: date, postponed: undefined });

/** With no team, the forfeit is taken back. */
export const forfeit = (match: WhichMatch, team?: string): Change => setMatch(match, { forfeit: team });

/** The points are in the order of the match's teams. With none, the ruling is taken back. */
export const ruleOn = (match: WhichMatch, points?: readonly number[], note?: string): Change =>
  setMatch(match, { points, note });

/** `path` is that of the file with the games. */
export const preBowl =
  (week: number, path: string): Change =>
  ({ league, file }) => {
    const list = [...(weekOf(league, week).keyPath ?? []), 'prebowled'];
    if (asList(file.at(...list)).length > 0) file.insert(list, path);
    else file.set(list, path);
  };

export type NewMatch = { readonly lanes?: string; readonly teams: readonly string[] };

/** A position round lists no matches, and one must be listed before anything can be said of it. */
export const statePairings =
  (week: number, matches: readonly NewMatch[]): Change =>
  (draft) => {
    if (weekOf(draft.league, week).matches.length === 0) setWeek(week, { matches })(draft);
  };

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

/** Those weeks from `first` on get these matches. More weeks are added, and a position round that gets none stays one. */
export const setSchedule =
  (first: number, weeks: readonly (readonly NewMatch[])[]): Change =>
  ({ league, file }) => {
    for (const [index, matches] of weeks.entries()) {
      const path = weekNumbered(league, first + index)?.keyPath;
      const keys =
        matches.length > 0 ? { matches, position: undefined } : { position: true, matches: undefined };
      if (path) file.setAll(path, keys);
      else file.insert(['weeks'], keys);
    }
  };

export const removeLastWeek =
  (): Change =>
  ({ league, file }) =>
    file.set(['weeks', league.weeks.length - 1], undefined);

/** For a file that does not say whom they bowled for. */
export const substituteFor =
  (week: number, bowler: string, team: string): Change =>
  ({ league, file }) =>
    file.set([...(weekOf(league, week).keyPath ?? []), 'substitutes', bowler], team);
