// Draws each player's games. The grid is the printed sheet's, with a button laid over each name and each game.
import { range } from '../../lists.js';
import { gridOf, seriesNote } from '../../report/grid.js';
import { scoreText } from '../../read/notation.js';
import { Game } from '../../scoring/game.js';
import { gridMarkup } from '../../write/html-grid.js';
import { html, type Markup } from '../../write/markup.js';
import { knownAbsentScore, knownHandicap, markedScoreOf } from '../figures.js';
import { lineupsOf } from '../lineups.js';
import {
  ballsOf,
  deliveriesOf,
  gameOf,
  hasBowled,
  isLeftUnfinished,
  pinsSoFar,
  prebowledScore,
} from '../night.js';
import type { FrameAddress, Night } from '../schemas.js';
import { isToBowl, type Turn, turnFor } from '../turns.js';
import { fill, part } from './dom.js';

/** A team's total counts the pins that wait for a bonus too, so in a match each bowler's does. */
function outlookOf(night: Night, { player, game: number }: Turn): Markup {
  const game = new Game({ scoring: night.scoring });
  for (const ball of ballsOf(deliveriesOf(night, player, number))) game.roll(ball);
  const total = night.match
    ? html`Pins so far <b>${pinsSoFar(night, player, number)}</b>`
    : html`Total <b>${game.runningTotal()}</b>`;
  return html`<p class="outlook">${total} · best possible <b>${game.maxScore()}</b></p>`;
}

function remarkOnGame(night: Night, player: number, game: number): Markup | undefined {
  const marked = markedScoreOf(night, player, game);
  const prebowled = prebowledScore(night, player, game);
  if (prebowled !== undefined)
    return html`<p class="absent">Game ${game + 1}: bowled ahead, ${prebowled}</p>`;
  if (marked?.kind === 'absent') {
    const pins = knownAbsentScore(night, player);
    return html`<p class="absent">Game ${game + 1}: absent${pins !== undefined && `, counts as ${scoreText({ ...marked, pins })}`}</p>`;
  }
  if (!isLeftUnfinished(night, player, game)) return undefined;
  const label = `Change the score of ${night.players[player]?.name}, game ${game + 1}`;
  const counts =
    marked &&
    html`, counts as ${scoreText(marked)} <button data-tap="score" data-player="${player}" data-game="${game}" aria-label="${label}">Change</button>`;
  return html`<p class="unfinished">Game ${game + 1} unfinished${counts}</p>`;
}

const gamesShown = (night: Night, player: number): number[] =>
  range(night.game + 1).filter((game) => hasBowled(night, player, game) || isToBowl(night, player, game));

function playerMarkup(night: Night, player: number): Markup | undefined {
  const name = night.players[player]?.name ?? '';
  const games = gamesShown(night, player).map((game) => gameOf(night, player, game));
  const remarks = range(night.game + 1).flatMap((game) => remarkOnGame(night, player, game) ?? []);
  if (games.length === 0 && remarks.length === 0) return undefined;
  const grid = gridOf({ name, games }, night.scoring);
  const handicap = knownHandicap(night, player);
  // In a match, a game that was left counts only for the team.
  const ownGames = games.filter(
    ({ number = 1 }) => !night.match || !isLeftUnfinished(night, player, number - 1),
  );
  const facts = [handicap !== undefined && `Handicap ${handicap}`, seriesNote(ownGames)];
  const note = facts.filter(Boolean).join(' · ');
  const turn = turnFor(night, player);
  return html`<div class="player" id="player-${player}">${[...gridMarkup({ ...grid, note })]}${remarks}${turn && outlookOf(night, turn)}</div>`;
}

const rowElement = (night: Night, player: number, game: number) =>
  part('sheet').querySelectorAll<HTMLTableRowElement>(`#player-${player} tbody tr`)[
    gamesShown(night, player).indexOf(game)
  ];

export const cellOf = (night: Night, { player, game, frame }: FrameAddress): HTMLElement | undefined =>
  rowElement(night, player, game)?.cells[frame];

function layButtons(night: Night, player: number): void {
  const name = night.players[player]?.name;
  const lay = (cell: Element | null | undefined, tap: string, label: string, game?: number) =>
    cell?.insertAdjacentHTML(
      'beforeend',
      html`<button data-tap="${tap}" data-player="${player}" data-game="${game}" aria-label="${label}"></button>`
        .text,
    );
  const turn = turnFor(night, player);
  if (turn) lay(part('sheet').querySelector(`#player-${player} .name`), 'name', `${name} bowls next`);
  for (const game of gamesShown(night, player)) {
    const label = hasBowled(night, player, game)
      ? `Correct ${name}, game ${game + 1}`
      : `${name} bowls game ${game + 1}`;
    lay(rowElement(night, player, game)?.cells[0], 'game', label, game);
  }
  rowElement(night, player, turn?.game ?? night.game)?.classList.add('current');
}

export function drawSheet(night: Night, active: FrameAddress | undefined): void {
  const teams = lineupsOf(night).map(({ team, places }) => {
    const players = places.flat().map((player) => playerMarkup(night, player));
    return html`${team && html`<h2>${team}</h2>`}${players}`;
  });
  fill(part('sheet'), html`${teams}`);
  for (const player of range(night.players.length)) layButtons(night, player);
  if (active) cellOf(night, active)?.classList.add('active');
}

/** A frame may be narrower than a thumb, so the whole game is the button. Nothing if a key pressed it. */
export function frameTapped({ target, clientX, clientY, detail }: MouseEvent): number | undefined {
  if (detail === 0 || !(target instanceof Element)) return undefined;
  const frames = [...(target.closest('tr')?.querySelectorAll('td:not(.total)') ?? [])];
  const beginsBeforeTheTap = ({ left, top }: DOMRect) => left <= clientX && top <= clientY;
  const tapped = frames.findLastIndex((cell) => beginsBeforeTheTap(cell.getBoundingClientRect()));
  return Math.max(0, tapped) + 1;
}
