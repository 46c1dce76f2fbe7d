// The one rule for game numbers: they start again where a bowler uses one a second time.

type NumberOf<Game> = (game: Game) => number | undefined;

/** A bowler's games, cut wherever their numbers start again. */
export function splitWhereNumbersStartAgain<Game>(games: readonly Game[], numberOf: NumberOf<Game>) {
  const parts: Game[][] = [];
  const used = new Set<number>();
  for (const game of games) {
    const number = numberOf(game);
    const startsAgain = number !== undefined && used.has(number);
    if (startsAgain) used.clear();
    if (startsAgain || parts.length === 0) parts.push([]);
    if (number !== undefined) used.add(number);
    parts.at(-1)?.push(game);
  }
  return parts;
}

export const numbersStartAgain = <Game>(games: readonly Game[], numberOf: NumberOf<Game>): boolean =>
  splitWhereNumbersStartAgain(games, numberOf).length > 1;

/** Games in the order of their numbers; nothing if those start again, since they then give no order. */
export function inOrderOfNumbers<Game>(games: readonly Game[], numberOf: NumberOf<Game>): Game[] | undefined {
  if (numbersStartAgain(games, numberOf)) return undefined;
  return games.toSorted((a, b) => (numberOf(a) ?? 0) - (numberOf(b) ?? 0));
}

/** The number to print for each game: its own, if those put the games in this very order; else its place. */
export function gameNumbers(games: readonly { readonly number?: number }[]): number[] {
  const places = games.map((_, index) => index + 1);
  if (games.every(({ number }) => number === undefined)) return places;
  const stated = games.map(({ number }, index) => number ?? index + 1);
  const countUp = stated.every((number, index) => number > (stated[index - 1] ?? 0));
  return countUp ? stated : places;
}
