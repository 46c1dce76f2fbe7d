// Scores under a heading that is not known, or under none.
import type { Fault } from '../../errors.js';
import { sum } from '../../numbers.js';
import { quote } from '../../text.js';
import { columnOption, columnsFor } from '../layout/header.js';
import { byPlace } from '../layout/headings.js';
import type { Header } from '../layout/layout.js';
import type { ResultLine } from '../layout/result-line.js';
import { couldBeGame } from '../layout/shapes.js';
import { couldBeScore } from '../notation.js';

/** Unknown columns that touch the results, or that are headed as a game or not at all. */
function suspectColumns({ columns, names, results }: Header): number[] {
  const unknown = columnsFor(columns, 'unknown');
  const touches = (at: number, step: number): boolean =>
    results.includes(at + step) || (unknown.includes(at + step) && touches(at + step, step));
  return unknown.filter((at) => {
    const heading = columns[at]?.heading ?? '';
    return heading === ''
      ? at > (names[0] ?? 0)
      : /game|gm|score|^g?\d/i.test(heading) || touches(at, 1) || touches(at, -1);
  });
}

/** Whether a figure is the sum of the row's games, or one of them with handicap. An average is too like a game. */
const followsFrom = (figure: number, games: readonly number[], handicap: number): boolean =>
  figure === sum(games) || (handicap !== 0 && games.includes(figure - handicap));

function unknownColumn({ columns, kind, results }: Header, at: number, cell: string): Fault {
  const heading = columns[at]?.heading;
  const taken = results.map((place) => columns[place]?.number);
  const free = taken.findIndex((number, index) => number !== index + 1);
  const asGame = columnOption(columns, at, `Game ${(free < 0 ? taken.length : free) + 1}`);
  const cause = heading ? `the heading ${quote(heading)} is not known` : `${byPlace(at)} has no heading`;
  const toRead = kind === 'totals' ? `add ${asGame}` : 'give it a row of its own';
  const hints = [
    `If it is a game, ${toRead}. If not, add ${columnOption(columns, at, 'ignore')}.`,
    ...(heading ? [] : ['If the headings are not above their scores, take out the extra separator.']),
  ];
  return {
    code: 'unread-score',
    message: `${quote(cell)} is not read, since ${cause}`,
    hint: hints.join('\n'),
  };
}

/** A column is reported once, at its first score. */
export function unknownColumnFinder(header: Header): (result: ResultLine) => Fault[] {
  const suspects = new Set(header.kind === 'ball' ? [] : suspectColumns(header));
  return ({ values, facts }) =>
    [...suspects].flatMap((at) => {
      const cell = facts?.cells[at] ?? '';
      const isScore =
        couldBeScore(cell) &&
        !followsFrom(Number(cell), values.filter(Boolean).map(Number), facts?.handicap ?? 0);
      const stray = header.kind === 'game' ? couldBeGame(cell) : isScore;
      return stray && suspects.delete(at) ? [unknownColumn(header, at, cell)] : [];
    });
}
