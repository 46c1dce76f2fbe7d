// The night and all that led to it, so that Undo can take back anything.
import type { Delivery, FrameAddress, Night, SetUp } from './schemas.js';

/** The night before a change. Most changes add a ball, so it holds only those balls that differ. */
interface Before {
  /** Left out where nothing but balls and the turn changed. */
  readonly rest?: SetUp;
  readonly up?: string;
  /** How many balls at the start are the same. */
  readonly same: number;
  readonly balls: readonly Delivery[];
}

export interface Card {
  readonly night: Night;
  readonly past: readonly Before[];
}

/** Keeps what is saved well within a browser's storage. */
const MOST_STEPS = 1000;
const MOST_BALLS_REMEMBERED = 20_000;

const alike = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

export function record(card: Card, next: Night): Card {
  const { balls, up, ...rest } = card.night;
  const { balls: nextBalls, up: nextUp, ...nextRest } = next;
  const differs = balls.findIndex((each, index) => !alike(each, nextBalls[index]));
  const same = differs < 0 ? balls.length : differs;
  if (same === nextBalls.length && differs < 0 && up === nextUp && alike(rest, nextRest)) return card;
  const latest = { rest: alike(rest, nextRest) ? undefined : rest, up, same, balls: balls.slice(same) };
  const past = [...card.past, latest].slice(-MOST_STEPS);
  let remembered = 0;
  const tooOld = past.findLastIndex((before) => (remembered += before.balls.length) > MOST_BALLS_REMEMBERED);
  return { night: next, past: past.slice(Math.min(tooOld + 1, past.length - 1)) };
}

/** Where nothing is remembered, it takes back the last ball, whose player is then up. */
export function undo({ night, past }: Card): Card {
  const lastBall: Before = { up: night.players[night.balls.at(-1)?.player ?? -1]?.name, same: -1, balls: [] };
  const { rest = night, up, same, balls } = past.at(-1) ?? lastBall;
  return {
    night: { ...rest, up, balls: [...night.balls.slice(0, same), ...balls] },
    past: past.slice(0, -1),
  };
}

export const canUndo = ({ night, past }: Card): boolean => past.length > 0 || night.balls.length > 0;

/** A frame in which two nights of the same players differ. */
export function frameChanged(one: Night, other: Night): FrameAddress | undefined {
  const namesIn = ({ players }: Night) => players.map(({ name }) => name);
  if (!alike(namesIn(one), namesIn(other))) return undefined;
  const [longer, shorter] = one.balls.length >= other.balls.length ? [one, other] : [other, one];
  return longer.balls.find((each, index) => !alike(each, shorter.balls[index]));
}
