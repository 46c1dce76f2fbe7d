// Changes to the rules.
import { bowlerCalled, type Change, weekOf } from './draft.js';
import type { Keys } from './listing.js';

/** Any keys at the top of the league file. A rule that is set there scores the whole season again. */
export const setKeys =
  (keys: Keys): Change =>
  ({ file }) =>
    file.setAll([], keys);

/** The weeks before keep their points. */
export const setRulesFrom =
  (week: number, rules: Keys): Change =>
  ({ league, file }) =>
    file.setAll([...(weekOf(league, week).keyPath ?? []), 'rules'], rules);

/** With no average, the re-rating of that week is taken back. */
export const rerate =
  (name: string, week: number, average: number | undefined): Change =>
  ({ league, file }) =>
    file.set([...(weekOf(league, week).keyPath ?? []), 'rerated', bowlerCalled(league, name).name], average);
