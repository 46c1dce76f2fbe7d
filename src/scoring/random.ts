import { type Ball, bowl, FRAMES, PINS, type Position, type Scoring, startOf } from './rack.js';

/** Numbers from 0 up to 1, the same for the same seed: a counter through an integer hash. */
export function randomNumbers(seed: number): () => number {
  const mix = (value: number) => Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  let state = mix(mix(seed));
  return () => (mix(mix(mix((state = (state + 0x9e3779b9) | 0)))) >>> 0) / 2 ** 32;
}

/** `skill` runs from 0, a beginner who averages about 115, to 1, a good league bowler at about 200. */
function randomBall({ newRack, standing }: Position, skill: number, random: () => number): Ball {
  if (random() < 0.004) return 'F';
  const chanceToClear = newRack ? 0.08 + 0.42 * skill : (0.5 + 0.45 * skill) * 0.75 ** (standing - 1);
  if (random() < chanceToClear) return standing;
  let left = 1;
  while (left < PINS && random() < (newRack ? 0.66 - 0.2 * skill : 0.4)) left++;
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
