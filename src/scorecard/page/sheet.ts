// Draws the night: the sheet, the players and the keypad.
import { range } from '../../numbers.js';
import { gridOf } from '../../report/grid.js';
import { SCORING_NOTES } from '../../report/scoreboard.js';
import { Game } from '../../scoring/game.js';
import {
  type Ball,
  MISS,
  play,
  type Position,
  positionAfter,
  possibleSteps,
  SPARE,
  startOf,
  type Step,
  STRIKE,
} from '../../scoring/rack.js';
import { count } from '../../text.js';
import { gridMarkup } from '../../write/html-grid.js';
import { html } from '../../write/markup.js';
import { button, element, fill, part } from './dom.js';
import { ballsOf, canStartNextGame, hasBowled, type Night, type FrameAddress, turnOf } from '../night.js';

/** A frame being corrected. The night changes only once the frame is whole again. */
export interface Correction extends FrameAddress {
  readonly balls: readonly Ball[];
  /** The ball that the keypad sets. */
  readonly index: number;
}

const SPOKEN: Record<string, string> = { [STRIKE]: 'strike', [SPARE]: 'spare', [MISS]: 'miss', F: 'foul' };
export const spoken = (mark: string): string => SPOKEN[mark] ?? mark;

export function gameOf(night: Night, player: number, number: number): Game {
  const game = new Game({ scoring: night.scoring });
  for (const ball of ballsOf(night, player, number)) game.roll(ball);
  return game;
}

/** The keys that are possible now, and the ball that each gives. */
export function keysOf(night: Night, correction?: Correction): Map<string, Step> {
  const position: Position | undefined = correction
    ? positionAfter(startOf(night.scoring, correction.frame), correction.balls.slice(0, correction.index))
    : turnOf(night)?.position;
  const keyOf = ({ ball, mark, from }: Step) => (ball === from.standing ? mark : String(ball));
  return new Map((position ? possibleSteps(position) : []).map((step) => [keyOf(step), step]));
}

const gamesShown = (night: Night, player: number): number[] =>
  range(night.game + 1).filter(
    (game) =>
      ballsOf(night, player, game).length > 0 || (game === night.game && !night.players[player]?.sittingOut),
  );

function drawSheet(night: Night, active: FrameAddress | undefined): void {
  const sheets = night.players.flatMap(({ name }, player) => {
    const numbers = gamesShown(night, player);
    const games = numbers.map((number) => gameOf(night, player, number));
    const latest = games.at(-1);
    if (!latest) return [];
    const scored = games.map((game) => ({
      score: game.runningTotal(),
      complete: game.isOver(),
      frames: game.frames(),
    }));
    const outlook =
      !latest.isOver() &&
      html`<p class="outlook">Total <b>${latest.runningTotal()}</b> · best possible <b>${latest.maxScore()}</b></p>`;
    const markup = html`<div class="player">${[...gridMarkup(gridOf({ name, games: scored }, night.scoring))]}${outlook}</div>`;
    return [{ name, player, numbers, scored, markup }];
  });
  fill(part('sheet'), html`${sheets.map(({ markup }) => markup)}`);

  // The grid is the printed sheet's. Buttons are laid over the frames that can be corrected.
  const bodies = part('sheet').querySelectorAll('tbody');
  for (const [index, { name, player, numbers, scored }] of sheets.entries()) {
    for (const [row, game] of numbers.entries()) {
      const cellOf = (frame: number) => bodies[index]?.rows[row]?.cells[frame];
      for (const [at, { marks }] of scored[row]?.frames.entries() ?? []) {
        const label = `Correct ${name}, game ${row + 1}, frame ${at + 1}: ${marks.map(spoken).join(', ')}`;
        const overlay = html`<button data-player="${player}" data-game="${game}" data-frame="${at + 1}" aria-label="${label}"></button>`;
        cellOf(at + 1)?.insertAdjacentHTML('beforeend', overlay.text);
      }
      if (active?.player === player && active.game === game) cellOf(active.frame)?.classList.add('active');
    }
  }
}

function drawPlayers(night: Night): void {
  const items = night.players.map(({ name, sittingOut }, player) => {
    const action = (id: string, label: string) =>
      html`<button data-action="${id}" data-player="${player}" aria-label="${label} ${name}">${label}</button>`;
    const mayRest = hasBowled(night, player) && ballsOf(night, player, night.game).length === 0;
    return html`<li><bdi>${name}</bdi>${action('rename', 'Rename')}${(mayRest || sittingOut) && action('rest', sittingOut ? 'Rejoin' : 'Sit out')}${!hasBowled(night, player) && action('remove', 'Remove')}</li>`;
  });
  fill(part('players'), html`${items}`);
  Object.assign(element('scoring', HTMLSelectElement), {
    value: night.scoring,
    disabled: night.balls.length > 0,
  });
  part('subtitle').textContent = SCORING_NOTES[night.scoring] ?? '';
}

function prompt(night: Night, correction?: Correction): [who: string, what: string] {
  const turn = turnOf(night);
  const name = night.players[(correction ?? turn)?.player ?? -1]?.name ?? '';
  if (correction) return [name, `Correct frame ${correction.frame}, ball ${correction.index + 1}`];
  if (turn) return [name, `Frame ${turn.position.frame} · ${count(turn.position.standing, 'pin')} up`];
  return [canStartNextGame(night) ? `Game ${night.game + 1} is over` : 'Add a player', ''];
}

function drawKeypad(night: Night, correction?: Correction): void {
  [part('who').textContent, part('what').textContent] = prompt(night, correction);
  const keys = keysOf(night, correction);
  for (const key of part('keys').querySelectorAll('button')) key.disabled = !keys.has(key.dataset.key ?? '');
  const steps = correction ? play(startOf(night.scoring, correction.frame), correction.balls) : [];
  const choices = steps.map(
    ({ mark }, index) =>
      html`<button data-index="${index}" aria-pressed="${String(index === correction?.index)}">Ball ${index + 1}: ${mark}</button>`,
  );
  fill(part('choices'), html`${choices}`);
  part('pad').classList.toggle('correcting', correction !== undefined);
  part('pad').classList.toggle('idle', keys.size === 0);
  button('cancel').hidden = !correction;
  button('undo').hidden = correction !== undefined;
  button('undo').disabled = night.balls.length === 0;
  button('next').hidden = correction !== undefined || !canStartNextGame(night);
  button('download').disabled = night.balls.length === 0;
}

export function draw(night: Night, correction?: Correction): void {
  const turn = turnOf(night);
  drawSheet(
    night,
    correction ?? (turn && { player: turn.player, game: night.game, frame: turn.position.frame }),
  );
  drawPlayers(night);
  drawKeypad(night, correction);
  part('welcome').hidden = night.players.length > 0;
}
