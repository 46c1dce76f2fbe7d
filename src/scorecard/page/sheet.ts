// Draws each player's games. The grid is the printed sheet's, with a button laid over each game.
import { range } from '../../numbers.js';
import { gridOf } from '../../report/grid.js';
import { Game } from '../../scoring/game.js';
import { gridMarkup } from '../../write/html-grid.js';
import { html } from '../../write/markup.js';
import { ballsOf, deliveriesOf, type FrameAddress, gameOf, type Night } from '../night.js';
import { queueOf } from '../turns.js';
import { fill, part } from './dom.js';

function outlookOf(night: Night, player: number, number: number) {
  const game = new Game({ scoring: night.scoring });
  for (const ball of ballsOf(deliveriesOf(night, player, number))) game.roll(ball);
  return html`<p class="outlook">Total <b>${game.runningTotal()}</b> · best possible <b>${game.maxScore()}</b></p>`;
}

export function drawSheet(night: Night, active: FrameAddress | undefined): void {
  const queue = queueOf(night);
  const sheets = night.players.flatMap(({ name, missed }, player) => {
    const all = range(night.game + 1).map((game) => ({ game, scored: gameOf(night, player, game) }));
    const games = all.filter(({ game, scored }) => scored.frames.length > 0 || !missed.includes(game));
    const turn = queue.find((each) => each.player === player);
    const left = games.filter(({ game }) => missed.includes(game)).map(({ game }) => game + 1);
    const grid = gridMarkup(gridOf({ name, games: games.map(({ scored }) => scored) }, night.scoring));
    const unfinished = left.length > 0 && html`<p class="unfinished">Game ${left.join(', ')} unfinished</p>`;
    const markup = html`<div class="player">${[...grid]}${unfinished}${turn && outlookOf(night, player, turn.game)}</div>`;
    return games.length > 0 ? [{ name, player, games, markup }] : [];
  });
  fill(part('sheet'), html`${sheets.map(({ markup }) => markup)}`);

  const bodies = part('sheet').querySelectorAll('tbody');
  for (const [index, { name, player, games }] of sheets.entries()) {
    for (const [row, { game, scored }] of games.entries()) {
      const cells = bodies[index]?.rows[row]?.cells;
      const overlay = html`<button data-player="${player}" data-game="${game}" aria-label="Correct ${name}, game ${game + 1}"></button>`;
      if (scored.frames.length > 0) cells?.[0]?.insertAdjacentHTML('beforeend', overlay.text);
      if (active?.player === player && active.game === game) cells?.[active.frame]?.classList.add('active');
    }
  }
}

/** A frame is narrower than a thumb, so the whole game is the button, and the frame is the one under the tap. */
export function frameTapped({ target, clientX, detail }: MouseEvent, framesBegun: number): number {
  const cells = target instanceof Element ? [...(target.closest('tr')?.cells ?? [])] : [];
  const under = cells.findLastIndex((cell) => cell.getBoundingClientRect().left <= clientX);
  const byKeyboard = detail === 0;
  return byKeyboard ? framesBegun : Math.min(framesBegun, Math.max(1, under));
}
