import { toError } from '../errors.js';
import { quote } from '../text.js';
import { type Frame, runningTotalOf, scoreBalls } from './frames.js';
import {
  type Ball,
  BALLS,
  bowl,
  isOver,
  type Position,
  refusal,
  type Scoring,
  SCORING_SYSTEMS,
  startOf,
  unfinished,
} from './rack.js';

/** Programs in plain JavaScript can pass anything, and a misspelt system must not score as traditional. */
export function checkScoring(scoring: Scoring = 'traditional'): Scoring {
  if (SCORING_SYSTEMS.includes(scoring)) return scoring;
  throw new RangeError(`scoring must be one of ${SCORING_SYSTEMS.join(', ')}`);
}

/** One bowler's game, ball by ball. */
export class Game {
  readonly #balls: Ball[] = [];
  #position: Position;

  constructor(options: { readonly scoring?: Scoring } = {}) {
    this.#position = startOf(checkScoring(options.scoring));
  }

  /** Bowls 0 to 10 pins, or 'F'. A refused ball throws, and leaves the game as it was. */
  roll(ball: Ball): void {
    if (!BALLS.includes(ball)) {
      const message = `${quote(String(ball))} is not a ball: roll a whole number from 0 to 10, or 'F'`;
      throw toError({ code: 'bad-pinfall', message });
    }
    const step = bowl(this.#position, ball);
    if (!step) throw toError(refusal(this.#position, ball));
    this.#balls.push(ball);
    this.#position = step.to;
  }

  /** The final score. Throws while the game is unfinished. */
  score(): number {
    if (!this.isOver()) throw toError(unfinished(this.#position));
    return this.runningTotal();
  }

  /** The total of the settled frames. */
  runningTotal(): number {
    return runningTotalOf(this.frames());
  }

  /** The score if every remaining ball clears the rack. */
  maxScore(): number {
    const best = [...this.#balls];
    let step = bowl(this.#position, this.#position.standing);
    for (; step; step = bowl(step.to, step.to.standing)) best.push(step.ball);
    return runningTotalOf(scoreBalls(best, this.#position.scoring));
  }

  /** The frames begun so far. */
  frames(): Frame[] {
    return scoreBalls(this.#balls, this.#position.scoring);
  }

  /** The pins that the next ball faces; 0 once the game is over. */
  pinsStanding(): number {
    return this.#position.standing;
  }

  isOver(): boolean {
    return isOver(this.#position);
  }
}
