// Scores and averages that are more likely a slip than a night's bowling. Each can be confirmed by itself.
import type { Fault } from '../../errors.js';
import { groupsOf, sum } from '../../lists.js';
import { isFarFrom, isLow } from '../../scoring/slips.js';
import { averageOf } from '../../scoring/statistics.js';
import { settingCells } from '../../suggestions.js';
import type { Player, RecordedGame } from '../players.js';
import type { ReadFile, Reading } from '../reading.js';
import { nightKey } from '../table/facts.js';
import { unlessConfirmed } from './confirmed.js';
import { couldBeLabel } from './rows.js';

/** One bowler's games of one night in one file. */
interface Night {
  readonly player: Player;
  readonly games: readonly RecordedGame[];
  readonly average?: number;
}

function* nightsIn(file: ReadFile, { players }: Reading): Generator<Night> {
  for (const player of file.records ? players : []) {
    const own = player.games.filter((game) => game.file === file.name);
    for (const games of couldBeLabel(player.name)
      ? []
      : groupsOf(own, ({ record }) => nightKey(record?.facts)))
      yield { player, games, average: games.map(({ record }) => record?.facts?.average).find(Boolean) };
  }
}

/** Nobody bowls 0, but many a sheet has it for a game that was not bowled. Frames vouch for a game. */
export function* lowGames(file: ReadFile, reading: Reading): Generator<Fault> {
  for (const { player, games, average = 0 } of nightsIn(file, reading)) {
    const lows = games.filter((game) => game.column !== undefined && isLow(game.score, average));
    for (const alike of groupsOf(lows, ({ line, score }) => `${line} ${score}`)) {
      const [{ line, column = 0, score }] = alike;
      const numbers = alike.map((game) => game.number ?? games.indexOf(game) + 1);
      const ofZero = {
        cause: `zeros under ${file.layout?.header?.columns[column]?.name}`,
        message: '0 is counted as a game that was bowled',
        hint: 'If it was not, empty the cell.',
        suggestions: settingCells('It was not bowled', alike, ''),
      };
      const ofLow = {
        message: `a game of ${score} is far below the average of ${average}`,
        hint: 'Look for a digit that is missing.',
      };
      const doubt: Fault = {
        code: 'doubtful-entry',
        line,
        column,
        player: player.name,
        ...(score === 0 ? ofZero : ofLow),
      };
      const fact = `${player.name} bowled ${score} in game ${numbers.join(' and ')}`;
      yield* unlessConfirmed(file.options, fact, doubt, score === 0 ? 'If it was' : undefined);
    }
  }
}

/** It matters only where handicaps are worked out from them. */
export function* oddAverages(file: ReadFile, reading: Reading): Generator<Fault> {
  for (const { player, games, average = 0 } of nightsIn(file, reading)) {
    const scores = games.filter(({ complete }) => complete).map(({ score }) => score);
    if (scores.length === 0 || !isFarFrom(average, scores)) continue;
    yield* unlessConfirmed(file.options, `${player.name} entered on ${average}`, {
      code: 'doubtful-entry',
      line: games.find(({ record }) => record?.facts?.average)?.record?.line,
      column: file.layout?.header?.places.average?.[0],
      player: player.name,
      message: `the average is ${average}, but these games average ${averageOf(sum(scores), scores.length)}`,
      hint: 'Correct the average.',
    });
  }
}
