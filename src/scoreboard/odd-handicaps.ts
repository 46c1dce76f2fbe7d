// A handicap that is more likely a slip. It is judged for one game, once it is settled how the file's handicaps count.
import type { Fault } from '../errors.js';
import { groupsOf } from '../lists.js';
import { unlessConfirmed } from '../read/checks/confirmed.js';
import type { Facts } from '../read/players.js';
import type { Reading } from '../read/reading.js';
import { readAs } from '../read/table/headings.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import { entrantsOf } from './from-files.js';

/** No basis is over a perfect game. */
const isOdd = ({ handicap = 0, average = 0 }: Pick<Facts, 'handicap' | 'average'> = {}): boolean =>
  handicap + average > PERFECT_GAME;

export function* oddHandicaps(reading: Reading): Generator<Fault> {
  const suspects = reading.files.filter(({ records }) => records?.some(({ facts }) => isOdd(facts)));
  const scores = suspects.length > 0 ? entrantsOf(reading).flatMap((entrant) => entrant.scores ?? []) : [];
  for (const { name: file, options, layout } of suspects) {
    const handicapped = scores.filter((score) => score.file === file && score.handicap);
    const bowlers = groupsOf(
      handicapped,
      ({ player, night, handicap, seriesHandicap = handicap }) =>
        `${player}\t${night.order} ${seriesHandicap}`,
    );
    const odd = bowlers.flatMap((own) => own.find(isOdd) ?? []);
    const at = layout?.header?.places.handicap?.[0];
    const column = layout?.header?.columns[at ?? -1];
    const mayBeForTheSeries = column && !column.span && odd.length > 1 && odd.length >= bowlers.length / 2;
    for (const { player, line, average, handicap, seriesHandicap: stated = handicap } of odd)
      yield* unlessConfirmed(options, `${player} has a handicap of ${stated}`, {
        code: 'doubtful-entry',
        ...{ file, line, player, column: at },
        cause: mayBeForTheSeries ? 'large handicaps' : undefined,
        message: `a handicap of ${handicap} for each game is too large${average ? ` for an average of ${average}` : ''}`,
        hint: 'Correct it.',
        suggestions: mayBeForTheSeries
          ? [readAs(column, 'Handicap for the series', 'If they are for the whole series')]
          : [],
      });
  }
}
