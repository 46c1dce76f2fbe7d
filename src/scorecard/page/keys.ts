// What each key of the pad and of the keyboard does, in play and in a correction.
import type { Step } from '../../scoring/rack.js';
import { leave, nextGame, roll, sitOut, skipTurn } from '../actions.js';
import {
  corrected,
  type Correction,
  isWhole,
  setBall,
  startCorrection,
  toggleSplit,
  toggleSplitIn,
} from '../correction.js';
import { gameOf } from '../night.js';
import type { FrameAddress, Night } from '../schemas.js';
import { followsTheRules } from '../storage.js';
import { queueOfTeam, turnFor } from '../turns.js';
import { frameChanged, record, undo } from '../undo.js';
import { button, element, onPress } from './dom.js';
import { keysOf, spoken } from './pad.js';
import { askUnfinishedScore, withUnfinishedScored } from './questions.js';
import { frameTapped } from './sheet.js';
import { change, current, night, show, showUnasked, turn } from './state.js';

function standing(next: Night, { player, game }: FrameAddress): string {
  const { complete, score } = gameOf(next, player, game);
  return `${complete ? 'Final score' : 'Total'} ${score}.`;
}

function correct(address: FrameAddress): void {
  const { card, chosen } = current();
  show({ card, chosen, uncorrected: card, correction: startCorrection(card.night, address) });
}

/** The sheet follows a correction whenever its frame can stand. */
function amend(correction: Correction): void {
  const { card, uncorrected = card, chosen } = current();
  const next = corrected(night(), correction);
  show({ card: next ? record(uncorrected, next) : card, correction, uncorrected, chosen });
}

/** If the frame now waits for a ball, its player is up. */
function endCorrection(): void {
  const { card, correction, chosen } = current();
  if (!correction) return;
  const waits = !isWhole(correction, card.night.scoring);
  const news = `Corrected. ${standing(card.night, correction)}`;
  show({ card, chosen: waits ? correction.player : chosen, changed: correction }, news);
}

function correctBall(wrong: Correction, step: Step): void {
  const correction = setBall(wrong, step);
  const wasTheLastBall = correction.index >= wrong.balls.length;
  const waits = corrected(night(), correction) !== undefined && !isWhole(correction, night().scoring);
  amend(correction);
  if (step.endsFrame || (wasTheLastBall && waits)) endCorrection();
}

function cancel(): void {
  const { card, correction, uncorrected, chosen } = current();
  showUnasked({ card: (correction && uncorrected) ?? card, chosen });
}

const setup = element('setup', HTMLDetailsElement);

/** Closes a correction or the ways to skip, and brings this player up. */
const choose = (chosen: number | undefined): void => show({ card: current().card, chosen });

function press(key: string): void {
  const { correction } = current();
  const step = keysOf(current()).get(key);
  const up = turn();
  if (!step) return;
  setup.open = false;
  if (correction) return correctBall(correction, step);
  if (!up) return;
  const next = roll(night(), step.ball, up.player);
  const news = `${next.players[up.player]?.name}: ${spoken(step.mark)}. ${standing(next, up)}`;
  show({ card: record(current().card, next) }, news);
}

function markSplit(): void {
  const { card, correction, chosen } = current();
  if (correction) amend(toggleSplitIn(correction, night().scoring));
  else show({ card: record(card, toggleSplit(night())), chosen });
}

function skip(how: string): void {
  const player = turn()?.player ?? -1;
  const { chosen } = current();
  const next =
    how === 'turn'
      ? skipTurn(night(), chosen)
      : withUnfinishedScored(night(), (how === 'game' ? sitOut : leave)(night(), player), player);
  // A team that the scorer has brought up stays up.
  const team = chosen === undefined ? undefined : night().players[player]?.team;
  change(next, 'Skipped.', [], team ? queueOfTeam(next, team)[0]?.player : undefined);
}

/** A frame that is still to bowl brings its player up. One that is bowled, or that is being bowled by whoever is up, is corrected. */
function tapGame(player: number, game: number, tapped: number | undefined): void {
  const begun = gameOf(night(), player, game).frames.length;
  const own = turnFor(night(), player);
  const frame = tapped ?? begun;
  const isOpen = own?.game === game && frame >= own.frame && turn()?.player !== player;
  const isStillToCome = frame > begun && own?.game === game;
  if (begun === 0 || isOpen || isStillToCome) choose(player);
  else correct({ player, game, frame: Math.min(frame, begun) });
}

function startNextGame(team?: string): void {
  const next = nextGame(night());
  const chosen = team === undefined ? undefined : queueOfTeam(next, team)[0]?.player;
  change(next, `Game ${next.game + 1}.`, [], chosen);
}

/** Whoever bowled the ball that is taken back is up again. */
function takeBack(): void {
  const earlier = undo(current().card);
  // What was stored of the past may be damaged, and must not spoil the night.
  const card = followsTheRules(earlier.night) ? earlier : { night: night(), past: [] };
  const changed = frameChanged(night(), card.night);
  const isOpenAgain = changed && turnFor(card.night, changed.player)?.frame === changed.frame;
  show({ card, changed, chosen: isOpenAgain ? changed.player : undefined }, 'Undone.');
}

export function wireKeys(): void {
  onPress('keys', ({ key }) => (key ? press(key) : markSplit()));
  onPress('choices', ({ index, frame, player, ahead, skip: how }) => {
    const { correction } = current();
    if (how) skip(how);
    else if (player) choose(Number(player));
    else if (ahead) startNextGame(ahead);
    else if (correction && frame) correct({ ...correction, frame: Number(frame) });
    else if (correction) amend({ ...correction, index: Number(index) });
  });
  onPress('sheet', (data, event) => {
    const player = Number(data.player);
    const game = Number(data.game);
    if (data.tap === 'name') choose(player);
    else if (data.tap === 'game') tapGame(player, game, frameTapped(event));
    else change(askUnfinishedScore(night(), player, game) ?? night());
  });
  button('undo').onclick = takeBack;
  button('cancel').onclick = cancel;
  button('done').onclick = endCorrection;
  button('skip').onclick = () => show({ ...current(), changed: undefined, skipping: !current().skipping });
  button('next').onclick = () => startNextGame();
  button('bring-back').onclick = () => {
    setup.open = true;
    setup.scrollIntoView();
  };

  document.addEventListener('keydown', (event) => {
    const typing =
      event.target instanceof Element && event.target.matches('input, textarea, #team, dialog *');
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (!/^(?:[\dxfs/-]|Backspace|Escape)$/i.test(event.key)) return;
    event.preventDefault();
    if (/^s$/i.test(event.key)) button('split').click();
    else if (event.key.length === 1) press(event.key.replace('-', '0').toUpperCase());
    else if (current().correction ?? event.key === 'Escape') cancel();
    else button('undo').click();
  });
}
