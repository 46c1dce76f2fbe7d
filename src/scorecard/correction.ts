// Changes to balls that are entered already: a split is circled, or a frame is corrected from one ball to its end.
import {
  type Ball,
  clearsRack,
  PINS,
  play,
  type Position,
  positionAfter,
  possibleSteps,
  type Scoring,
  startOf,
  type Step,
} from '../scoring/rack.js';
import { withStatedScoreFollowing } from './figures.js';
import { ballsOf, deliveriesOf, progress } from './night.js';
import type { Delivery, FrameAddress, Night } from './schemas.js';
import { turnOf, withTurnPassed } from './turns.js';

const FEWEST_PINS_IN_A_SPLIT = 2;

const canLeaveSplit = ({ from, pins }: Step): boolean =>
  from.newRack && pins > 0 && PINS - pins >= FEWEST_PINS_IN_A_SPLIT;

/** Which of a frame's balls opened the rack of the last one, if it can have left a split. */
function splitBallOf(steps: readonly Step[]): number | undefined {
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

export interface Correction extends FrameAddress {
  /** The frame as it now stands, which may lack a ball. */
  readonly balls: readonly Ball[];
  /** Which of the frame's balls are circled. A circle waits here while its ball is entered again. */
  readonly splits: readonly number[];
  /** The ball that the keypad sets. */
  readonly index: number;
}

export function startCorrection(night: Night, { player, game, frame }: FrameAddress): Correction {
  const deliveries = deliveriesOf(night, player, game, frame);
  const splits = deliveries.flatMap(({ split }, index) => (split ? index : []));
  return { player, game, frame, balls: ballsOf(deliveries), splits, index: 0 };
}

export const stepsIn = ({ frame, balls }: Correction, scoring: Scoring): Step[] =>
  play(startOf(scoring, frame), balls);

export const positionIn = ({ frame, balls, index }: Correction, scoring: Scoring): Position =>
  positionAfter(startOf(scoring, frame), balls.slice(0, index));

const isWhole = (correction: Correction, scoring: Scoring): boolean =>
  stepsIn(correction, scoring).some(({ endsFrame }) => endsFrame);

/** A later ball stays for as long as it can keep its mark: a spare is still a spare. */
export function setBall(correction: Correction, step: Step): Correction {
  const { index } = correction;
  const balls = [...correction.balls.slice(0, index), step.ball];
  let last = step;
  for (const { mark, ball, from } of stepsIn(correction, step.from.scoring).slice(index + 1)) {
    const choices = last.endsFrame
      ? []
      : possibleSteps(last.to).filter((each) => each.mark === mark && each.from.newRack === from.newRack);
    const same = choices.find((each) => each.ball === ball) ?? (clearsRack(mark) ? choices[0] : undefined);
    if (!same) break;
    balls.push(same.ball);
    last = same;
  }
  return { ...correction, balls, index: index + 1 };
}

/** The ball that opened the rack being corrected, if it can have left a split. */
export const splitBallIn = (correction: Correction, scoring: Scoring): number | undefined =>
  splitBallOf(stepsIn(correction, scoring).slice(0, correction.index + 1));

export function toggleSplitIn(correction: Correction, scoring: Scoring): Correction {
  const { splits } = correction;
  const at = splitBallIn(correction, scoring);
  if (at === undefined) return correction;
  const toggled = splits.includes(at) ? splits.filter((each) => each !== at) : [...splits, at];
  return { ...correction, splits: toggled };
}

/** The night with the frame replaced. Nothing while a frame that was whole lacks a ball. */
export function corrected(night: Night, correction: Correction): Night | undefined {
  const { player, game, frame, splits } = correction;
  const wasWhole = isWhole(startCorrection(night, correction), night.scoring);
  if (wasWhole && !isWhole(correction, night.scoring)) return undefined;
  const fresh = stepsIn(correction, night.scoring).map((step, index): Delivery => {
    const split = (splits.includes(index) && canLeaveSplit(step)) || undefined;
    return { player, game, frame, ball: step.ball, split };
  });
  const old = deliveriesOf(night, player, game, frame);
  const place = night.balls.findIndex((each) => old.includes(each));
  const balls = night.balls.filter((each) => !old.includes(each)).toSpliced(place, 0, ...fresh);
  const next = withStatedScoreFollowing(night, { ...night, balls }, player, game);
  // To finish the frame that is being bowled is to bowl its last ball.
  const turn = turnOf(night);
  const endsTheTurn =
    turn?.player === player && progress(turn) === progress(correction) && isWhole(correction, night.scoring);
  return endsTheTurn ? withTurnPassed(next, correction) : next;
}
