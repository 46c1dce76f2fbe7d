// Which game of the night each of a bowler's scores is.
import type { Fault } from '../../errors.js';
import { range } from '../../numbers.js';
import { isGame, type Played } from '../../read/players.js';
import { inOrderOfNumbers } from '../../scoring/game-numbers.js';
import { badLineup } from '../faults.js';
import type { BowlerNight } from './bowler-nights.js';

/** Numbers that run on through the season only give the order. */
function runOn(all: readonly Played[], gamesANight: number): boolean {
  return all.length === gamesANight && all.some(({ number = 0 }) => number > gamesANight);
}

function gameTooMany(name: string, extra: Played, all: readonly Played[], gamesANight: number): Fault {
  const where = ({ file, line }: Played) => `${file}:${line}`;
  const absence = all.find((played) => !isGame(played) && played.kind === 'absent');
  const game = all.find((played) => isGame(played) && played.file !== absence?.file);
  if (absence && game)
    return badLineup(
      absence,
      `${name} is marked absent here, but has bowled in ${where(game)}`,
      'If those games count, empty the cells that mark the absence.',
    );
  const other = all.find(({ file }) => file !== extra.file);
  const others = other ? `, with those in ${where(other)}` : '';
  return badLineup(
    extra,
    `${name} has a game too many${others}: a night has ${gamesANight}`,
    'Delete the extra game, or correct its name.',
  );
}

/** Numbered games take their place, and the others fill up in order. */
export function placeGames(
  name: string,
  all: readonly Played[],
  gamesANight: number,
): BowlerNight['games'] | Fault {
  const inOrder = runOn(all, gamesANight) && inOrderOfNumbers(all, ({ number = 0 }) => number);
  if (inOrder) return inOrder;
  const places: (Played | undefined)[] = range(gamesANight).map(() => undefined);
  const numberedFirst = all.toSorted((a, b) => Number(!a.number) - Number(!b.number));
  for (const played of numberedFirst) {
    const { number = 1 } = played;
    const free = places.indexOf(undefined, Math.max(0, number - 1));
    if (free < 0) return gameTooMany(name, played, all, gamesANight);
    const rival = places[number - 1];
    // Each of several files may call its own game the first.
    if (played.number && rival?.number === number && rival.file === played.file) {
      const hint = `Delete this one or that on line ${rival.line}, or correct its game or name.`;
      return badLineup(played, `${name} has two scores for game ${number}`, hint);
    }
    places[free] = played;
  }
  return places;
}
