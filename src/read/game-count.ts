import type { Problems } from '../problems.js';
import { count } from '../text.js';
import type { Register } from './register.js';

export function checkGameCount({ players, doubtful }: Register, wanted: number, problems: Problems): void {
  // An error that belongs to no player may hide anybody's game.
  if (problems.shown().some(({ severity, player }) => severity === 'error' && !player)) return;
  for (const player of players) {
    const { games, name } = player;
    if (doubtful.has(player) || games.length === wanted) continue;
    const { file, line } = games[wanted] ?? games.at(-1) ?? player;
    const message = `${count(games.length, 'game')}, but every player must have ${wanted}`;
    const hint = 'Look for a missing or doubled game, or for a name spelt in two ways.';
    problems.report({ code: 'game-count', file, line, player: name, message, hint });
  }
}
