// What each key of the pad and of the keyboard does.
import type { Step } from '../../scoring/rack.js';
import { leave, nextGame, roll, sitOut, skipTurn } from '../actions.js';
import {
  corrected,
  type Correction,
  isWhole,
  setBall,
  startCorrection,
  toggleSplitIn,
} from '../correction.js';
import { type FrameAddress, gameOf, type Night } from '../night.js';
import { turnOf } from '../turns.js';
import { toggleSplit } from '../splits.js';
import { followsTheRules } from '../storage.js';
import { record, undo } from '../undo.js';
import { button, element, onPress } from './dom.js';
import { keysOf, spoken } from './pad.js';
import { frameTapped } from './sheet.js';
import { change, current, night, show } from './state.js';

function standing(next: Night, { player, game }: FrameAddress): string {
  const { complete, score } = gameOf(next, player, game);
  return `${complete ? 'Final score' : 'Total'} ${score}.`;
}

function correct(address: FrameAddress): void {
  const { card } = current();
  show({ card, uncorrected: card, correction: startCorrection(card.night, address) });
}

/** The sheet follows a correction whenever its frame is whole. `correction` is nothing once it is done. */
function amend(next: Night | undefined, correction: Correction | undefined, news?: string): void {
  const { card, uncorrected = card } = current();
  show({ card: next ? record(uncorrected, next) : card, correction, uncorrected }, news);
}

function correctBall(wrong: Correction, step: Step): void {
  const correction = setBall(wrong, step);
  const next = corrected(night(), correction);
  const stillBowling = next && !isWhole(correction, next.scoring) && correction.index >= wrong.balls.length;
  amend(
    next,
    step.endsFrame || stillBowling ? undefined : correction,
    next && `Corrected. ${standing(next, wrong)}`,
  );
}

function press(key: string): void {
  const { correction } = current();
  const [step, turn] = [keysOf(current()).get(key), turnOf(night())];
  if (!step) return;
  element('setup', HTMLDetailsElement).open = false;
  if (correction) return correctBall(correction, step);
  const next = roll(night(), step.ball);
  if (turn) change(next, `${next.players[turn.player]?.name}: ${spoken(step.mark)}. ${standing(next, turn)}`);
}

function markSplit(): void {
  const { correction } = current();
  if (!correction) return change(toggleSplit(night()));
  const toggled = toggleSplitIn(correction, night().scoring);
  amend(corrected(night(), toggled), toggled);
}

function skip(how: string): void {
  const player = turnOf(night())?.player ?? -1;
  change(how === 'turn' ? skipTurn(night()) : (how === 'game' ? sitOut : leave)(night(), player), 'Skipped.');
}

function cancel(): void {
  const { card, correction, uncorrected } = current();
  show({ card: (correction && uncorrected) ?? card });
}

export function wireKeys(): void {
  onPress('keys', ({ key }) => (key ? press(key) : markSplit()));
  onPress('choices', ({ index, frame, skip: how }) => {
    const { correction } = current();
    if (how) skip(how);
    else if (correction && frame) correct({ ...correction, frame: Number(frame) });
    else if (correction) amend(undefined, { ...correction, index: Number(index) });
  });
  onPress('sheet', (data, event) => {
    const [player, game] = [Number(data.player), Number(data.game)];
    correct({ player, game, frame: frameTapped(event, gameOf(night(), player, game).frames.length) });
  });
  button('undo').onclick = () => {
    const card = undo(current().card);
    // What was stored of the past may be damaged, and must not spoil the night.
    show({ card: followsTheRules(card.night) ? card : { night: night(), past: [] } }, 'Undone.');
  };
  button('cancel').onclick = cancel;
  button('done').onclick = () => show({ card: current().card });
  button('skip').onclick = () => show({ card: current().card, skipping: !current().skipping });
  button('next').onclick = () => change(nextGame(night()), `Game ${night().game + 2}.`);

  document.addEventListener('keydown', (event) => {
    const typing =
      event.target instanceof Element && event.target.matches('input, textarea, select, dialog *');
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (!/^(?:[\dxfs/-]|Backspace|Escape)$/i.test(event.key)) return;
    event.preventDefault();
    if (/^s$/i.test(event.key)) button('split').click();
    else if (event.key.length === 1) press(event.key.replace('-', '0').toUpperCase());
    else if (current().correction ?? event.key === 'Escape') cancel();
    else button('undo').click();
  });
}
