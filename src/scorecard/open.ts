// A night as a result file, and back.
import { isFault } from '../errors.js';
import { Problems } from '../problems.js';
import { readPlayers } from '../read/index.js';
import type { Source } from '../read/text/source.js';
import type { Scoring } from '../scoring/rack.js';
import { ballLine } from '../write/result-file.js';
import { type Delivery, MOST_GAMES, MOST_PLAYERS, type Night } from './night.js';

const inTurns = (balls: readonly Delivery[]): Delivery[] =>
  balls.toSorted((a, b) => a.game - b.game || a.frame - b.frame || a.player - b.player);

export const toResultFile = ({ players, balls }: Night): string =>
  inTurns(balls)
    .map(({ player, ball }) => ballLine(players[player]?.name ?? '', ball))
    .join('');

/** The messages are the command's. There is no night if the file is refused. */
export async function fromResultFile(
  source: Source,
  scoring: Scoring,
): Promise<{ night?: Night; messages: string }> {
  const refuse = (reason: string) => ({ messages: `${source.name}: error: ${reason}\n` });
  const problems = new Problems();
  const results = await readPlayers([source], { scoring, partial: true }, problems);
  if (isFault(results)) return { messages: problems.toString() };
  const { players } = results;
  if (players.length > MOST_PLAYERS || players.some(({ games }) => games.length > MOST_GAMES)) {
    return refuse(`this page holds at most ${MOST_PLAYERS} players with ${MOST_GAMES} games each.`);
  }
  if (players.some(({ games }) => games.length === 0 || games.some(({ frames }) => frames.length === 0))) {
    return refuse('this page needs every ball, and the file gives game totals.');
  }
  if (players.some(({ games }) => games.slice(0, -1).some(({ complete }) => !complete))) {
    return refuse("only a player's last game can be unfinished on this page.");
  }

  const current = Math.max(...players.map(({ games }) => games.length)) - 1;
  const balls = players.flatMap(({ games }, player) =>
    games.flatMap(({ frames, complete }, index) =>
      frames.flatMap((frame, at) =>
        frame.balls.map((ball) => ({ player, game: complete ? index : current, frame: at + 1, ball })),
      ),
    ),
  );
  // While a game is under way, whoever has not begun it is still to bowl.
  const underWay = players.some(({ games }) => games.at(-1)?.complete === false);
  const lineup = players.map(({ name, games }) => ({
    name,
    sittingOut: !underWay && games.length <= current,
  }));
  const night = { scoring, players: lineup, game: current, balls: inTurns(balls) };
  return { night, messages: problems.toString() };
}
