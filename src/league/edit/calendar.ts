// Changes to what a week says, and to its matches.
import { factInWords, isConfirmed } from '../confirmations.js';
import { interruptionOf } from '../results/index.js';
import { type Change, matchOf, weekOf, type WhichMatch } from './draft.js';
import type { Keys } from './listing.js';
import { asList } from './tree.js';

export const setWeek =
  (week: number, keys: Keys): Change =>
  ({ league, file }) =>
    file.setAll(weekOf(league, week).keyPath ?? [], keys);

const setMatch =
  (match: WhichMatch, keys: Keys): Change =>
  ({ league, file }) =>
    file.setAll(matchOf(league, match).keyPath ?? [], keys);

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

export const makeUp = (match: WhichMatch, date: string | undefined): Change =>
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

/** For a file that does not say whom they bowled for. */
export const substituteFor =
  (week: number, bowler: string, team: string): Change =>
  ({ league, file }) =>
    file.set([...(weekOf(league, week).keyPath ?? []), 'substitutes', bowler], team);
