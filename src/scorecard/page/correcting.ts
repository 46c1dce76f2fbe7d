// The steps of a correction on the page, from the tap on a frame to Done or Cancel.
import type { Step } from '../../scoring/rack.js';
import { corrected, type Correction, isWhole, setBall, startCorrection } from '../correction.js';
import { gameOf } from '../night.js';
import type { FrameAddress, Night } from '../schemas.js';
import { record } from '../undo.js';
import { current, night, show, showUnasked } from './state.js';

export function standing(next: Night, { player, game }: FrameAddress): string {
  const { complete, score } = gameOf(next, player, game);
  return `${complete ? 'Final score' : 'Total'} ${score}.`;
}

export function correct(address: FrameAddress): void {
  const { card, chosen } = current();
  show({ card, chosen, uncorrected: card, correction: startCorrection(card.night, address) });
}

/** The sheet follows a correction whenever its frame can stand. */
export function amend(correction: Correction): void {
  const { card, uncorrected = card, chosen } = current();
  const next = corrected(night(), correction);
  show({ card: next ? record(uncorrected, next) : card, correction, uncorrected, chosen });
}

/** If the frame now waits for a ball, its player is up. */
export function endCorrection(): void {
  const { card, correction, chosen } = current();
  if (!correction) return;
  const waits = !isWhole(correction, card.night.scoring);
  const news = `Corrected. ${standing(card.night, correction)}`;
  show({ card, chosen: waits ? correction.player : chosen, changed: correction }, news);
}

export function correctBall(wrong: Correction, step: Step): void {
  const correction = setBall(wrong, step);
  const wasTheLastBall = correction.index >= wrong.balls.length;
  const waits = corrected(night(), correction) !== undefined && !isWhole(correction, night().scoring);
  amend(correction);
  if (step.endsFrame || (wasTheLastBall && waits)) endCorrection();
}

export function cancel(): void {
  const { card, correction, uncorrected, chosen } = current();
  showUnasked({ card: (correction && uncorrected) ?? card, chosen });
}
