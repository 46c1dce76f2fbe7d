// A frame is corrected ball by ball, from the chosen one to its end.
import {
  clearsRack,
  play,
  type Position,
  positionAfter,
  possibleSteps,
  type Scoring,
  startOf,
  type Step,
} from '../scoring/rack.js';
import {
  ballsOf,
  type Delivery,
  deliveriesOf,
  type FrameAddress,
  type MarkedBall,
  type Night,
} from './night.js';

export interface Correction extends FrameAddress {
  /** The frame as it now stands, which may lack a ball. */
  readonly balls: readonly MarkedBall[];
  /** The ball that the keypad sets. */
  readonly index: number;
}

export function startCorrection(night: Night, { player, game, frame }: FrameAddress): Correction {
  const balls = deliveriesOf(night, player, game, frame).map(({ ball, split }) => ({ ball, split }));
  return { player, game, frame, balls, index: 0 };
}

export const positionIn = ({ frame, balls, index }: Correction, scoring: Scoring): Position =>
  positionAfter(startOf(scoring, frame), ballsOf(balls.slice(0, index)));

export const isWhole = ({ frame, balls }: Pick<Correction, 'frame' | 'balls'>, scoring: Scoring): boolean =>
  positionAfter(startOf(scoring, frame), ballsOf(balls)).frame > frame;

/** A later ball stays for as long as it can keep its mark: a spare is still a spare. */
export function setBall(correction: Correction, step: Step): Correction {
  const { frame, balls: old, index } = correction;
  const oldSteps = play(startOf(step.from.scoring, frame), ballsOf(old));
  const balls = [
    ...old.slice(0, index),
    { ball: step.ball, split: old[index]?.ball === step.ball ? old[index].split : undefined },
  ];
  let last = step;
  for (const { mark, ball, from } of oldSteps.slice(index + 1)) {
    const choices = last.endsFrame
      ? []
      : possibleSteps(last.to).filter((each) => each.mark === mark && each.from.newRack === from.newRack);
    const same = choices.find((each) => each.ball === ball) ?? (clearsRack(mark) ? choices[0] : undefined);
    if (!same) break;
    balls.push({ ball: same.ball, split: old[balls.length]?.split });
    last = same;
  }
  return { ...correction, balls, index: index + 1 };
}

/** The night with the frame replaced; nothing while a frame that was whole lacks a ball. */
export function corrected(night: Night, correction: Correction): Night | undefined {
  const { player, game, frame, balls } = correction;
  const old = deliveriesOf(night, player, game, frame);
  if (!isWhole(correction, night.scoring) && isWhole({ frame, balls: old }, night.scoring)) return undefined;
  const fresh = balls.map((ball): Delivery => ({ player, game, frame, ...ball }));
  const others = night.balls.filter((each) => !old.includes(each));
  return {
    ...night,
    balls: others.toSpliced(
      night.balls.findIndex((each) => old.includes(each)),
      0,
      ...fresh,
    ),
  };
}
