// The rules of the rack: what stands, what is a strike, when a frame and a game end.
import type { Fault } from '../errors.js';

export const SCORING_SYSTEMS = ['traditional', 'current-frame', 'no-tap'] as const;
export type Scoring = (typeof SCORING_SYSTEMS)[number];

export const SCORING_NAMES: Record<Scoring, string> = {
  traditional: 'Traditional',
  'current-frame': 'Current frame',
  'no-tap': 'Nine-pin no-tap',
};

/** The pins knocked down, 0 to 10, or a foul. */
export type Ball = number | 'F';

export const PINS = 10;
export const FRAMES = 10;
export const BALLS: readonly Ball[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 'F'];
export const STRIKE = 'X';
export const SPARE = '/';
export const MISS = '-';

/** The balls of a frame so far. Every game shares these, so they are frozen. */
export interface FrameBalls {
  readonly balls: readonly Ball[];
  readonly marks: readonly string[];
  /** The pins that count: none for a foul, ten for a no-tap nine. */
  readonly pins: readonly number[];
  /** The mark that cleared the first rack, if one has. */
  readonly cleared?: typeof STRIKE | typeof SPARE;
}

/** Where a game stands before a ball. The same frame and balls give the same object. */
export interface Position extends FrameBalls {
  readonly scoring: Scoring;
  /** 1 to 10, and 11 once the game is over. */
  readonly frame: number;
  readonly standing: number;
  /** No ball has been bowled at these pins. Ten can also stand after a miss. */
  readonly newRack: boolean;
  /** Remembers each step worked out from here, by the ball's index in BALLS. */
  readonly steps: (Step | undefined)[];
}

/** What one ball did. */
export interface Step {
  readonly ball: Ball;
  readonly mark: string;
  readonly pins: number;
  /** Its frame, with this ball in it. */
  readonly frame: FrameBalls;
  readonly endsFrame: boolean;
  readonly from: Position;
  readonly to: Position;
}

const starts: Partial<Record<Scoring, Position[]>> = {};

function positionAt(scoring: Scoring, frame: number, soFar: FrameBalls, standing: number): Position {
  const { balls, marks, pins, cleared } = soFar;
  const newRack = balls.length === 0 || clearsRack(marks.at(-1));
  const steps = BALLS.map(() => undefined);
  return { scoring, frame, balls, marks, pins, cleared, standing, newRack, steps };
}

const NO_BALLS: FrameBalls = { balls: [], marks: [], pins: [] };

export const startOf = (scoring: Scoring, frame = 1): Position =>
  ((starts[scoring] ??= [])[frame] ??= positionAt(scoring, frame, NO_BALLS, frame > FRAMES ? 0 : PINS));

export const inMidFrame = (position: Position): boolean => position.balls.length > 0;

export const isOver = (position: Position): boolean => position.frame > FRAMES;

export const pinsOf = (ball: Ball): number => (ball === 'F' ? 0 : ball);

export const indexOfBall = (ball: Ball): number => (ball === 'F' ? PINS + 1 : ball);

export const clearsRack = (mark: string | undefined): boolean => mark === STRIKE || mark === SPARE;

const hasBonusBalls = (frame: number, scoring: Scoring): boolean =>
  frame === FRAMES && scoring !== 'current-frame';

/** The most balls that a frame can hold. */
export const ballsIn = (frame: number, scoring: Scoring): number => (hasBonusBalls(frame, scoring) ? 3 : 2);

function workOut(from: Position, ball: Ball): Step {
  const { scoring, standing, newRack } = from;
  const pins = scoring === 'no-tap' && newRack && ball === PINS - 1 ? PINS : pinsOf(ball);
  const cleared = pins === standing ? (newRack ? STRIKE : SPARE) : undefined;
  const mark = cleared ?? (ball === 0 ? MISS : String(ball));
  const frame: FrameBalls = {
    balls: Object.freeze([...from.balls, ball]),
    marks: Object.freeze([...from.marks, mark]),
    pins: [...from.pins, pins],
    cleared: from.cleared ?? cleared,
  };
  const rackDone = cleared !== undefined || !newRack;
  const leftPinsStanding = rackDone && !cleared;
  const endsFrame = hasBonusBalls(from.frame, scoring)
    ? leftPinsStanding || frame.balls.length === ballsIn(from.frame, scoring)
    : rackDone;
  const to = endsFrame
    ? startOf(scoring, from.frame + 1)
    : positionAt(scoring, from.frame, frame, cleared ? PINS : standing - pins);
  return { ball, mark, pins, frame, endsFrame, from, to };
}

/** The step that this ball makes, or nothing if the ball is impossible here. */
export function bowl(from: Position, ball: Ball): Step | undefined {
  if (isOver(from) || pinsOf(ball) > from.standing) return undefined;
  return (from.steps[indexOfBall(ball)] ??= workOut(from, ball));
}

export const possibleSteps = (from: Position): Step[] => BALLS.flatMap((ball) => bowl(from, ball) ?? []);

/** The steps of these balls, up to the first impossible one. */
export function play(from: Position, balls: readonly Ball[]): Step[] {
  const steps: Step[] = [];
  let position = from;
  for (const ball of balls) {
    const step = bowl(position, ball);
    if (!step) break;
    steps.push(step);
    position = step.to;
  }
  return steps;
}

export const positionAfter = (from: Position, balls: readonly Ball[]): Position =>
  play(from, balls).at(-1)?.to ?? from;

/** Why `bowl` refused this ball. `previousLine` is where the rack's first ball was read. */
export function refusal(from: Position, ball: Ball, previousLine?: number): Fault {
  if (isOver(from)) return { code: 'extra-ball', message: 'a ball too many: the game was already over' };
  const down = PINS - from.standing;
  return {
    code: 'too-many-pins',
    frame: from.frame,
    message: `${down} then ${ball} makes ${down + pinsOf(ball)} pins, but a rack has ${PINS}`,
    hint: `After the ${down}${previousLine ? ` on line ${previousLine}` : ''}, this ball can be 0 to ${from.standing} or F.`,
  };
}

export const unfinished = ({ frame, balls }: Position): Fault => ({
  code: 'unfinished-game',
  frame,
  message: `the game is unfinished: this frame ${balls.length === 0 ? 'has not been bowled' : 'lacks a ball'}`,
});
