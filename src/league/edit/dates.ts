// Changes to the dates of the weeks.
import { UsageError } from '../../errors.js';
import { daysAfter, DAYS_IN_A_WEEK } from '../file/dates.js';
import type { Change } from './draft.js';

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
