// Changes to the rules.
import { bowlerCalled, type Change, weekOf } from './draft.js';
import type { Keys } from './listing.js';

/** Any keys at the top of the league file. A rule that is set there scores the whole season again. */
export const setKeys =
  (keys: Keys): Change =>
  ({ file }) =>
    file.setAll([], keys);

/** With no average, the re-rating of that week is taken back. */
export const rerate =
  (name: string, week: number, average: number | undefined): Change =>
  ({ league, file }) =>
    file.set([...(weekOf(league, week).keyPath ?? []), 'rerated', bowlerCalled(league, name).name], average);
