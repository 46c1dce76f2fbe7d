// The saved form of a night. Every later release must open versions 1 to 6.
import * as z from 'zod/mini';
import { range } from '../lists.js';
import { nameSchema } from '../read/schemas.js';
import { isOver } from '../scoring/rack.js';
import { parseJson } from '../text.js';
import { followsTheRules } from './invariants.js';
import { inPlaces, type LooseNight, looseSetUpSchema, withTurnAfterLastBall } from './loose-nights.js';
import { hasBowled, positionOf } from './night.js';
import {
  deliverySchema,
  few,
  gameNumber,
  type Night,
  scoringSchema,
  setUpSchema,
  upSchema,
} from './schemas.js';
import { type Card, record } from './undo.js';

export const STORAGE_KEY = 'tenpin-scorecard';

const balls = z.array(deliverySchema);
const same = z.int().check(z.gte(0));

/** Version 6 only adds to version 5. */
const versions5And6 = z.extend(setUpSchema, {
  version: z.literal([5, 6]),
  up: upSchema,
  balls,
  past: z.array(z.strictObject({ rest: z.optional(setUpSchema), up: upSchema, same, balls })),
});

/** Versions 3 and 4 only add to version 2. */
const versions2To4 = z.extend(looseSetUpSchema, {
  version: z.literal([2, 3, 4]),
  balls,
  past: z.array(z.strictObject({ rest: z.optional(looseSetUpSchema), same, balls })),
});

const version1 = z.strictObject({
  version: z.literal(1),
  scoring: scoringSchema,
  players: few(z.strictObject({ name: nameSchema, sittingOut: z.boolean() })),
  game: gameNumber,
  balls,
});

const migrated = (loose: LooseNight): Night => withTurnAfterLastBall(inPlaces(loose));

/** Version 1 kept every game but the latest finished. */
function fromVersion1(saved: z.output<typeof version1>): Card | undefined {
  const players = saved.players.map(({ name, sittingOut }, player) => ({
    name,
    missed: range(saved.game + Number(sittingOut)).filter((game) => !hasBowled(saved, player, game)),
    away: sittingOut || undefined,
  }));
  const night = migrated({ ...saved, players });
  const isTidy = night.balls.every(
    ({ player, game }) => game === night.game || isOver(positionOf(night, player, game)),
  );
  return isTidy ? { night, past: [] } : undefined;
}

/** Each night of its past is given places too. */
function fromVersions2To4(saved: z.output<typeof versions2To4>): Card {
  let earliest: LooseNight = saved;
  const later: LooseNight[] = [];
  for (const { rest = earliest, same, balls } of saved.past.toReversed()) {
    later.unshift(earliest);
    earliest = { ...rest, balls: [...earliest.balls.slice(0, same), ...balls] };
  }
  let card: Card = { night: migrated(earliest), past: [] };
  for (const loose of later) card = record(card, migrated(loose));
  return card;
}

function fromVersions5And6(saved: z.output<typeof versions5And6>): Card {
  const { scoring, date, match, game, players, lineups, up, balls, past } = saved;
  return { night: { scoring, date, match, game, players, lineups, up, balls }, past };
}

export const toSaved = ({ night, past }: Card): string => JSON.stringify({ version: 6, ...night, past });

/** Nothing if the text is damaged, or from a later version. */
export function fromSaved(text: string): Card | undefined {
  const saved = parseJson(z.union([versions5And6, versions2To4, version1]), text);
  if (!saved) return undefined;
  const card =
    'lineups' in saved
      ? fromVersions5And6(saved)
      : saved.version === 1
        ? fromVersion1(saved)
        : fromVersions2To4(saved);
  return card && followsTheRules(card.night) ? card : undefined;
}
