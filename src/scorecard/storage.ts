// The saved form of a night. Every later release must open versions 1 and 2.
import * as z from 'zod/mini';
import { parseJson } from '../json.js';
import { range } from '../numbers.js';
import { nameSchema } from '../read/schemas.js';
import { BALLS, bowl, isOver, type Position, SCORING_SYSTEMS, startOf } from '../scoring/rack.js';
import { MOST_GAMES, MOST_PLAYERS, type Night } from './night.js';
import type { Card } from './undo.js';

export const STORAGE_KEY = 'tenpin-scorecard';

const gameNumber = z.int().check(z.gte(0), z.lt(MOST_GAMES));
const scoring = z.enum(SCORING_SYSTEMS);
const flag = z.optional(z.literal(true));
const few = <Item>(item: z.ZodMiniType<Item>) => z.array(item).check(z.maxLength(MOST_PLAYERS));

const balls = z.array(
  z.strictObject({ player: z.int(), game: gameNumber, frame: z.int(), ball: z.literal(BALLS), split: flag }),
);

export const playerSchema = z.strictObject({
  name: nameSchema,
  team: z.optional(nameSchema),
  missed: z._default(z.array(gameNumber), []),
  away: flag,
  waitsUntil: z.optional(z.int().check(z.gte(0), z.lte(100 * MOST_GAMES))),
});

/** A night without its balls. */
export const lineupSchema = z.strictObject({
  scoring,
  date: z.optional(z.iso.date()),
  match: z.optional(
    z.strictObject({ week: z.int().check(z.gte(1)), lanes: z.optional(nameSchema), lineup: z.int() }),
  ),
  players: few(playerSchema),
  game: z._default(gameNumber, 0),
});

const version2 = z.extend(lineupSchema, {
  version: z.literal(2),
  balls,
  past: z.array(z.strictObject({ rest: z.optional(lineupSchema), same: z.int().check(z.gte(0)), balls })),
});

const version1 = z.strictObject({
  version: z.literal(1),
  scoring,
  players: few(z.strictObject({ name: nameSchema, sittingOut: z.boolean() })),
  game: gameNumber,
  balls,
});

function migrated({ scoring, players, game: current, balls }: z.output<typeof version1>): Night {
  const missedBy = (player: number, sittingOut: boolean) =>
    range(current + Number(sittingOut)).filter(
      (game) => !balls.some((each) => each.player === player && each.game === game),
    );
  return {
    scoring,
    players: players.map(({ name, sittingOut }, player) => ({
      name,
      missed: missedBy(player, sittingOut),
      away: sittingOut || undefined,
    })),
    game: current,
    balls,
  };
}

/** `tidy` also wants every game but the latest to be over, as version 1 kept them. */
export function followsTheRules({ scoring, players, game: current, balls }: Night, tidy = false): boolean {
  const games = new Map<string, { game: number; position: Position }>();
  for (const { player, game, frame, ball } of balls) {
    const step = bowl(games.get(`${player} ${game}`)?.position ?? startOf(scoring), ball);
    if (step?.from.frame !== frame || !players[player] || game > current) return false;
    games.set(`${player} ${game}`, { game, position: step.to });
  }
  return !tidy || [...games.values()].every(({ game, position }) => game === current || isOver(position));
}

export const toSaved = ({ night, past }: Card): string => JSON.stringify({ version: 2, ...night, past });

/** Nothing if the text is damaged, or from a later version. */
export function fromSaved(text: string): Card | undefined {
  const saved = parseJson(z.union([version2, version1]), text);
  if (!saved) return undefined;
  if (saved.version === 1) {
    const night = migrated(saved);
    return followsTheRules(night, true) ? { night, past: [] } : undefined;
  }
  const { scoring, date, match, players, game, balls, past } = saved;
  const night = { scoring, date, match, players, game, balls };
  return followsTheRules(night) ? { night, past } : undefined;
}
