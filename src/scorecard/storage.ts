// The saved form of a night. Every later release must open versions 1 to 4.
import * as z from 'zod/mini';
import { range } from '../lists.js';
import { nameSchema } from '../read/schemas.js';
import { bowl, isOver, type Position, startOf } from '../scoring/rack.js';
import { parseJson } from '../text.js';
import {
  deliverySchema,
  few,
  gameNumber,
  lineupSchema,
  type Night,
  scoringSchema,
  withTeams,
} from './schemas.js';
import type { Card } from './undo.js';

export const STORAGE_KEY = 'tenpin-scorecard';

const balls = z.array(deliverySchema);

/** Versions 3 and 4 only add to version 2. */
const laterVersions = z.extend(lineupSchema, {
  version: z.literal([2, 3, 4]),
  balls,
  past: z.array(z.strictObject({ rest: z.optional(lineupSchema), same: z.int().check(z.gte(0)), balls })),
});

const version1 = z.strictObject({
  version: z.literal(1),
  scoring: scoringSchema,
  players: few(z.strictObject({ name: nameSchema, sittingOut: z.boolean() })),
  game: gameNumber,
  balls,
});

function migrated({ scoring, players, game: current, balls }: z.output<typeof version1>): Night {
  const missedBy = (player: number, sittingOut: boolean) =>
    range(current + Number(sittingOut)).filter(
      (game) => !balls.some((each) => each.player === player && each.game === game),
    );
  const now = players.map(({ name, sittingOut }, player) => ({
    name,
    missed: missedBy(player, sittingOut),
    away: sittingOut || undefined,
  }));
  return { scoring, players: now, game: current, balls };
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

export const toSaved = ({ night, past }: Card): string => JSON.stringify({ version: 4, ...night, past });

/** Nothing if the text is damaged, or from a later version. */
export function fromSaved(text: string): Card | undefined {
  const saved = parseJson(z.union([laterVersions, version1]), text);
  if (!saved) return undefined;
  if (saved.version === 1) {
    const night = migrated(saved);
    return followsTheRules(night, true) ? { night, past: [] } : undefined;
  }
  const { scoring, date, match, players, game, balls } = saved;
  const night = withTeams({ scoring, date, match, players, game, balls });
  const past = saved.past.map((before) => ({ ...before, rest: before.rest && withTeams(before.rest) }));
  return followsTheRules(night) ? { night, past } : undefined;
}
