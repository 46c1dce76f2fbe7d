import { type Ball, bowl, FRAMES, PINS, type Position, type Scoring, startOf } from './rack.js';

/** Numbers from 0 up to 1, the same for the same seed: a counter through an integer hash. */
export function randomNumbers(seed: number): () => number {
  const mix = (value: number) => Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  let state = mix(mix(seed));
  return () => (mix(mix(mix((state = (state + 0x9e3779b9) | 0)))) >>> 0) / 2 ** 32;
}

/** Each chance for a beginner, who averages about 115, and for a good league bowler at about 200. */
const CHANCES = {
  strike: [0.08, 0.5],
  singlePinSpare: [0.5, 0.95],
  anotherPinLeftByFirstBall: [0.66, 0.46],
} as const;
const CHANCE_OF_FOUL = 0.004;
const CHANCE_OF_ANOTHER_PIN_LEFT_BY_SECOND_BALL = 0.4;
/** What each further pin standing does to the chance of a spare. */
const SPARE_FACTOR_PER_PIN = 0.75;

/** `skill` runs from 0 for the beginner to 1 for the good bowler. */
function randomBall({ newRack, standing }: Position, skill: number, random: () => number): Ball {
  const chanceOf = ([beginner, good]: readonly [number, number]) => beginner + (good - beginner) * skill;
  if (random() < CHANCE_OF_FOUL) return 'F';
  const chanceOfSpare = chanceOf(CHANCES.singlePinSpare) * SPARE_FACTOR_PER_PIN ** (standing - 1);
  if (random() < (newRack ? chanceOf(CHANCES.strike) : chanceOfSpare)) return standing;
  const chanceOfAnother = newRack
    ? chanceOf(CHANCES.anotherPinLeftByFirstBall)
    : CHANCE_OF_ANOTHER_PIN_LEFT_BY_SECOND_BALL;
  let left = 1;
  while (left < PINS && random() < chanceOfAnother) left++;
  return Math.max(0, standing - left);
}

/** Legal balls in the order bowled, for players who take turns a frame at a time. */
export function* randomNight(
  night: { readonly players: number; readonly games: number; readonly scoring: Scoring },
  random: () => number,
): Generator<{ player: number; ball: Ball }> {
  const skills = Array.from({ length: night.players }, random);
  for (let turn = 0; turn < night.games * FRAMES; turn++) {
    const start = startOf(night.scoring, (turn % FRAMES) + 1);
    for (const [player, skill] of skills.entries()) {
      for (let position: Position | undefined = start; position?.frame === start.frame;) {
        const ball = randomBall(position, skill, random);
        yield { player, ball };
        position = bowl(position, ball)?.to;
      }
    }
  }
}
