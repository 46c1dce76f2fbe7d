// The balls of a night under another scoring system, which may want more of them or fewer.
import { groupsOf, range } from '../lists.js';
import { bowl, play, type Scoring, startOf } from '../scoring/rack.js';
import { withStatedScoreFollowing } from './figures.js';
import { ballsOf, gameOf } from './night.js';
import type { Delivery, Night } from './schemas.js';
import { withTurnKept } from './turns.js';

/** Goes rack by rack. A second ball is dropped where the first is now a strike, and is a miss where it no longer is. */
function refit(deliveries: readonly Delivery[], from: Scoring, to: Scoring): Map<Delivery, Delivery[]> {
  const steps = play(startOf(from), ballsOf(deliveries));
  let position = startOf(to);
  const fitted = new Map<Delivery, Delivery[]>();
  for (const [index, delivery] of deliveries.entries()) {
    const opensRack = steps[index]?.from.newRack;
    const miss = { ...delivery, frame: position.frame, ball: 0, split: undefined };
    const kept: Delivery[] = [];
    const inMidRack = !position.newRack;
    const lacksSecondBall = opensRack && inMidRack;
    fitted.set(delivery, kept);
    if (!opensRack && !inMidRack) continue;
    const toBowl = lacksSecondBall ? [miss, delivery] : [delivery];
    for (const each of toBowl) {
      const step = each.frame === position.frame ? bowl(position, each.ball) : undefined;
      if (step) kept.push(each);
      position = step?.to ?? position;
    }
  }
  return fitted;
}

export function rescored(night: Night, scoring: Scoring): { night: Night; dropped: number; added: number } {
  const games = groupsOf(night.balls, ({ player, game }) => `${player} ${game}`);
  const fitted = new Map(games.flatMap((deliveries) => [...refit(deliveries, night.scoring, scoring)]));
  const balls = night.balls.flatMap((delivery) => fitted.get(delivery) ?? []);
  const dropped = night.balls.filter((delivery) => !fitted.get(delivery)?.includes(delivery)).length;
  let next: Night = { ...night, scoring, balls };
  for (const [{ player, game }] of games) next = withStatedScoreFollowing(night, next, player, game);
  return { night: withTurnKept(night, next), dropped, added: balls.length - night.balls.length + dropped };
}

/** Each finished game whose score differs afterwards. One that is no longer finished has no score then. */
export function changedScores(before: Night, after: Night) {
  return before.players.flatMap(({ name }, player) =>
    range(before.game + 1).flatMap((game) => {
      const old = gameOf(before, player, game);
      const now = gameOf(after, player, game);
      const score = now.complete ? now.score : undefined;
      return old.complete && old.score !== score ? { name, game, from: old.score, to: score } : [];
    }),
  );
}
