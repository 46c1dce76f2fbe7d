// The saved form of a night. Every later release must open version 1.
import * as z from 'zod/mini';
import { nameSchema } from '../read/schemas.js';
import { BALLS, bowl, isOver, type Position, SCORING_SYSTEMS, startOf } from '../scoring/rack.js';
import { MOST_GAMES, MOST_PLAYERS, type Night } from './night.js';

export const STORAGE_KEY = 'tenpin-scorecard';

const gameNumber = z.int().check(z.gte(0), z.lt(MOST_GAMES));

const savedSchema = z.strictObject({
  version: z.literal(1),
  scoring: z.enum(SCORING_SYSTEMS),
  players: z
    .array(z.strictObject({ name: nameSchema, sittingOut: z.boolean() }))
    .check(z.maxLength(MOST_PLAYERS)),
  game: gameNumber,
  balls: z.array(
    z.strictObject({ player: z.int(), game: gameNumber, frame: z.int(), ball: z.literal(BALLS) }),
  ),
});

function followsTheRules({ scoring, players, game: current, balls }: Night): boolean {
  const games = new Map<string, { game: number; position: Position }>();
  for (const { player, game, frame, ball } of balls) {
    const step = bowl(games.get(`${player} ${game}`)?.position ?? startOf(scoring), ball);
    if (step?.from.frame !== frame || !players[player] || game > current) return false;
    games.set(`${player} ${game}`, { game, position: step.to });
  }
  return [...games.values()].every(({ game, position }) => game === current || isOver(position));
}

export const toSaved = (night: Night): string => JSON.stringify({ ...night, version: 1 });

/** Nothing if the text is damaged, or from a later version. */
export function fromSaved(text: string): Night | undefined {
  try {
    const { scoring, players, game, balls } = savedSchema.parse(JSON.parse(text));
    const night = { scoring, players, game, balls };
    return followsTheRules(night) ? night : undefined;
  } catch {
    return undefined;
  }
}
