// What can be asked of a night at the lane.
import { nameKey } from '../read/names.js';
import { runningTotalOf, scoreBalls, type ScoredGame, withSplits } from '../scoring/frames.js';
import { type Ball, FRAMES, isOver, play, type Position, positionAfter, startOf } from '../scoring/rack.js';
import type { Delivery, FrameAddress, ListedBowler, Night, NightPlayer } from './schemas.js';

export const EMPTY_NIGHT: Night = { scoring: 'traditional', players: [], lineups: [], game: 0, balls: [] };

export const deliveriesOf = ({ balls }: Night, player: number, game: number, frame?: number): Delivery[] =>
  balls.filter(
    (each) => each.player === player && each.game === game && each.frame === (frame ?? each.frame),
  );

export const ballsOf = (deliveries: readonly Delivery[]): Ball[] => deliveries.map(({ ball }) => ball);

export const positionOf = (night: Night, player: number, game: number): Position =>
  positionAfter(startOf(night.scoring), ballsOf(deliveriesOf(night, player, game)));

export function gameOf(night: Night, player: number, game: number): ScoredGame {
  const deliveries = deliveriesOf(night, player, game);
  const splits = deliveries.flatMap(({ split }, index) => (split ? index : []));
  const frames = withSplits(scoreBalls(ballsOf(deliveries), night.scoring), splits);
  const complete = isOver(positionOf(night, player, game));
  return { score: runningTotalOf(frames), complete, frames, number: game + 1 };
}

/** What a game is sure of: its score if every ball to come were a miss. */
export function pinsSoFar(night: Night, player: number, game: number): number {
  const bowled = ballsOf(deliveriesOf(night, player, game));
  const steps = play(startOf(night.scoring), [...bowled, ...Array<Ball>(2 * FRAMES).fill(0)]);
  const balls = steps.map(({ ball }) => ball);
  return runningTotalOf(scoreBalls(balls, night.scoring));
}

/** In this game, or with none given in any. */
export const hasBowled = ({ balls }: Pick<Night, 'balls'>, player: number, game?: number): boolean =>
  balls.some((each) => each.player === player && each.game === (game ?? each.game));

export function listingNamed({ match }: Night, name: string): ListedBowler | undefined {
  const hasThatName = (listed: ListedBowler) => nameKey(listed.name) === nameKey(name);
  return match?.bowlers?.find(hasThatName) ?? match?.others?.find(hasThatName);
}

/** As the league knows them. */
export const leagueNameOf = ({ name, listedAs }: NightPlayer): string => listedAs ?? name;

export function listingOf(night: Night, player: number): ListedBowler | undefined {
  const own = night.players[player];
  return own && listingNamed(night, leagueNameOf(own));
}

export const prebowledScore = (night: Night, player: number, game: number): number | undefined =>
  hasBowled(night, player, game) ? undefined : (listingOf(night, player)?.prebowled?.[game] ?? undefined);

/** In the page's spelling, or in the league's. */
export const playerNamed = ({ players }: Night, name: string): number =>
  players.findIndex((each) => [each.name, leagueNameOf(each)].some((own) => nameKey(own) === nameKey(name)));

export const nameAt = ({ players }: Night, player: number): string => players[player]?.name ?? '';

export const hasPlayer = (night: Night, name: string): boolean => playerNamed(night, name) >= 0;

export const teamsOf = ({ match }: Night): string[] => match?.teams.map(({ name }) => name) ?? [];

export function withPlayer(night: Night, player: number, change: (old: NightPlayer) => Partial<NightPlayer>) {
  const players = night.players.map((old, index) => (index === player ? { ...old, ...change(old) } : old));
  return { ...night, players };
}

export const progress = ({ game, frame }: Pick<FrameAddress, 'game' | 'frame'>): number =>
  game * FRAMES + frame;
