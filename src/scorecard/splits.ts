// Which balls may be circled as a split.
import { PINS, play, startOf, type Step } from '../scoring/rack.js';
import { ballsOf, deliveriesOf } from './night.js';
import type { Night } from './schemas.js';

const FEWEST_PINS_IN_A_SPLIT = 2;

export const canLeaveSplit = ({ from, pins }: Step): boolean =>
  from.newRack && pins > 0 && PINS - pins >= FEWEST_PINS_IN_A_SPLIT;

/** Which of a frame's balls opened the rack of the last one, if it can have left a split. */
export function splitBallOf(steps: readonly Step[]): number | undefined {
  const opener = steps.findLast(({ from }) => from.newRack);
  return opener && canLeaveSplit(opener) ? steps.indexOf(opener) : undefined;
}

/** The same for the ball entered last, as a place among the night's balls. */
export function latestSplitBall(night: Night): number | undefined {
  const last = night.balls.at(-1);
  if (!last) return undefined;
  const inFrame = deliveriesOf(night, last.player, last.game, last.frame);
  const opener = inFrame[splitBallOf(play(startOf(night.scoring, last.frame), ballsOf(inFrame))) ?? -1];
  return opener && night.balls.indexOf(opener);
}

export function toggleSplit(night: Night): Night {
  const at = latestSplitBall(night);
  const balls = night.balls.map((each, index) =>
    index === at ? { ...each, split: each.split ? undefined : (true as const) } : each,
  );
  return { ...night, balls };
}
