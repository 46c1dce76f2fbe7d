// Within a night, games are read in the order of their numbers, so that sorting a sheet changes nothing.
import { groupBy } from '../../numbers.js';
import { inOrderOfNumbers, numbersStartAgain } from '../../scoring/game-numbers.js';
import type { ResultRecord } from '../players.js';
import { nightKey } from './facts.js';

/** A night whose numbers begin above this is part of a count that runs on. */
const HIGHEST_FIRST_GAME = 10;

const numberOf = ({ number }: ResultRecord) => number;

/** Numbers that run on count the rows or the season's games. Those that start again give no order. */
type Numbering = 'give the order' | 'run on' | 'start again';

function numberingOf(night: readonly ResultRecord[], players: readonly ResultRecord[][]): Numbering {
  const countRows =
    players.length > 1 && night.length > players.length && !numbersStartAgain(night, numberOf);
  if (countRows || night.every(({ number = 0 }) => number > HIGHEST_FIRST_GAME)) return 'run on';
  return players.some((own) => numbersStartAgain(own, numberOf)) ? 'start again' : 'give the order';
}

/** The numbered records of each player's night, with what the night's numbers do. */
export function numberedNights(
  records: readonly ResultRecord[],
): { own: ResultRecord[]; numbers: Numbering }[] {
  const numbered = records.filter(({ number, player }) => number && player);
  return [...groupBy(numbered, ({ facts }) => nightKey(facts)).values()].flatMap((night) => {
    const players = [...groupBy(night, ({ player }) => player).values()];
    const numbers = numberingOf(night, players);
    return players.map((own) => ({ own, numbers }));
  });
}

/** Each record with the number of its game. Those of a player's night trade places among themselves. */
export function* inGameOrder(
  records: readonly ResultRecord[],
): Generator<{ record: ResultRecord; number?: number }> {
  const replacements = new Map<ResultRecord, ResultRecord | undefined>();
  const runOn = new Set<ResultRecord>();
  for (const { own, numbers } of numberedNights(records)) {
    const sorted = numbers === 'give the order' ? inOrderOfNumbers(own, numberOf) : own;
    own.forEach((record, at) => sorted?.[at] !== record && replacements.set(record, sorted?.[at]));
    if (numbers === 'run on') own.forEach((record) => runOn.add(record));
  }
  for (const inFile of records) {
    const record = replacements.get(inFile) ?? inFile;
    // In the CSV that tenpin writes of game totals, only the number shows that a game was not bowled.
    yield { record, number: runOn.has(record) && record.hasResults ? undefined : record.number };
  }
}
