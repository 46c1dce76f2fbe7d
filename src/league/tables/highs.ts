import { sum } from '../../numbers.js';
import { bowledPins, type Side } from '../match/index.js';
import { byName, type Rules } from '../model.js';

const PLACES = 3;

/** A score, and all who have it as their best. */
export interface High {
  readonly pins: number;
  readonly names: readonly string[];
}

export interface Category {
  readonly of: 'bowler' | 'team';
  readonly span: 'game' | 'series';
  readonly withHandicap: boolean;
}

export const categoriesOf = ({ handicap }: Rules): Category[] =>
  (['bowler', 'team'] as const).flatMap((of) =>
    (handicap ? [false, true] : [false]).flatMap((withHandicap) =>
      (['game', 'series'] as const).map((span) => ({ of, span, withHandicap })),
    ),
  );

/** Each one's games of a night. A team's game counts only if every score in it was really bowled. */
function nightsOf(
  { team, lines, scratch, totals }: Side,
  { of, withHandicap }: Category,
): { name: string; games: number[] }[] {
  if (of === 'team') {
    const allBowled = (_: number, game: number) =>
      lines.every(({ scores }) => (scores[game]?.kind ?? 'bowled') === 'bowled');
    return [{ name: team.name, games: (withHandicap ? totals : scratch).filter(allBowled) }];
  }
  return lines.flatMap((line) => {
    const games = bowledPins(line).map((pins) => pins + (withHandicap ? (line.handicap ?? 0) : 0));
    return line.bowler ? [{ name: line.bowler.name, games }] : [];
  });
}

/** The best of each bowler or team, by name. Only a full night is a series. */
export function bestsOf(sides: readonly Side[], category: Category, rules: Rules): Map<string, number> {
  const bests = new Map<string, number>();
  for (const { name, games } of sides.flatMap((side) => nightsOf(side, category))) {
    const figures = category.span === 'game' ? games : games.length === rules.games ? [sum(games)] : [];
    for (const pins of figures) bests.set(name, Math.max(pins, bests.get(name) ?? pins));
  }
  return bests;
}

export function highsOf(sides: readonly Side[], category: Category, rules: Rules): High[] {
  const bests = [...bestsOf(sides, category, rules)]
    .map(([name, pins]) => ({ name, pins }))
    .sort((a, b) => b.pins - a.pins || byName(a, b));
  const scores = new Set(bests.slice(0, PLACES).map(({ pins }) => pins));
  return [...scores].map((pins) => ({
    pins,
    names: bests.filter((best) => best.pins === pins).map(({ name }) => name),
  }));
}
