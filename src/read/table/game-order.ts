// Within a night, games are read in the order of their numbers, so that sorting a sheet changes nothing.
import { groupBy } from '../../numbers.js';
import { inOrderOfNumbers, numbersStartAgain } from '../../scoring/game-numbers.js';
import { nightKey } from '../players.js';
import type { FileRow } from './row.js';

/** A night whose numbers begin above this is part of a count that runs on. */
const HIGHEST_FIRST_GAME = 10;

const numberOf = ({ number }: FileRow) => number;

export interface NumberedNight {
  /** The rows of each player. */
  readonly players: readonly FileRow[][];
  /** Numbers that run on count the rows or the season's games. Those that start again give no order. */
  readonly numbers: 'give the order' | 'run on' | 'start again';
}

export function numberedNights(rows: readonly FileRow[]): NumberedNight[] {
  const numbered = rows.filter(({ number, player }) => number && player);
  return [...groupBy(numbered, ({ seat }) => nightKey(seat)).values()].map((night) => {
    const players = [...groupBy(night, ({ player }) => player).values()];
    const countRows =
      players.length > 1 && night.length > players.length && !numbersStartAgain(night, numberOf);
    if (countRows || night.every(({ number = 0 }) => number > HIGHEST_FIRST_GAME))
      return { players, numbers: 'run on' };
    return {
      players,
      numbers: players.some((own) => numbersStartAgain(own, numberOf)) ? 'start again' : 'give the order',
    };
  });
}

/** The rows of a player's night trade places among themselves. */
export function inGameOrder(rows: readonly FileRow[], nights: readonly NumberedNight[]): FileRow[] {
  const replacements = new Map<FileRow, FileRow | undefined>();
  for (const own of nights.flatMap(({ players, numbers }) => (numbers === 'give the order' ? players : []))) {
    const sorted = inOrderOfNumbers(own, numberOf);
    own.forEach((row, at) => sorted?.[at] !== row && replacements.set(row, sorted?.[at]));
  }
  return rows.map((row) => replacements.get(row) ?? row);
}
