// What each key of the pad and of the keyboard does, in play and in a correction.
import { bringUp, leave, nextGame, roll, sitOut, skipTurn } from '../../scorecard/actions.js';
import {
  corrected,
  type Correction,
  latestSplitBall,
  positionIn,
  setBall,
  splitBallIn,
  startCorrection,
  toggleSplit,
  toggleSplitIn,
} from '../../scorecard/correction.js';
import { followsTheRules } from '../../scorecard/invariants.js';
import { gameOf, nameAt } from '../../scorecard/night.js';
import type { FrameAddress, Night } from '../../scorecard/schemas.js';
import { turnFor, turnOf } from '../../scorecard/turns.js';
import { canUndo, frameChanged, undo } from '../../scorecard/undo.js';
import { MISS, possibleSteps, SPARE, type Step, STRIKE } from '../../scoring/rack.js';
import { withUnfinishedScored } from './questions.js';
import { change, currentCard, currentView, night, setCard, setView, show } from './state.js';

const SPOKEN: Record<string, string> = { [STRIKE]: 'strike', [SPARE]: 'spare', [MISS]: 'miss', F: 'foul' };

function standing(next: Night, { player, game }: FrameAddress): string {
  const { complete, score } = gameOf(next, player, game);
  return `${complete ? 'Final score' : 'Total'} ${score}.`;
}

/** The keys that are possible now, and the ball that each gives. A spare has its mark and its number. */
export function possibleKeys(): Map<string, Step> {
  const { correction } = currentView();
  const position = correction ? positionIn(correction, night().scoring) : turnOf(night())?.position;
  const keysFor = ({ ball, mark, from }: Step) => [String(ball), ...(ball === from.standing ? [mark] : [])];
  return new Map(
    (position ? possibleSteps(position) : []).flatMap((step) => keysFor(step).map((key) => [key, step])),
  );
}

/** Whether the Split key's ball is circled: in the rack being corrected, or else in the last one bowled. Nothing if it cannot be. */
export function isCircled(): boolean | undefined {
  const { correction } = currentView();
  const at = correction ? splitBallIn(correction, night().scoring) : latestSplitBall(night());
  if (at === undefined) return undefined;
  return correction ? correction.splits.includes(at) : night().balls[at]?.split === true;
}

export const correct = (address: FrameAddress): void =>
  show(night(), '', { correction: startCorrection(night(), address) });

export function endCorrection(): void {
  const { correction } = currentView();
  if (correction) show(night(), `Corrected. ${standing(night(), correction)}`, { changed: correction });
}

/** A frame that was still being bowled is corrected once each ball that it had is entered again. */
function correctBall(wrong: Correction, step: Step): void {
  const correction = setBall(wrong, step);
  const wasTheLastBall = correction.index >= wrong.balls.length;
  setView({ correction });
  if (step.endsFrame || (wasTheLastBall && corrected(currentCard().night, correction))) endCorrection();
}

export const cancel = (): void => setView({ correction: undefined, skipping: false });

export const choose = (player: number): void => show(bringUp(night(), player));

export function press(key: string): void {
  const { correction } = currentView();
  const step = possibleKeys().get(key);
  const up = turnOf(night());
  if (step && correction) correctBall(correction, step);
  else if (step && up) {
    const next = roll(night(), step.ball);
    const news = `${nameAt(next, up.player)}: ${SPOKEN[step.mark] ?? step.mark}. ${standing(next, up)}`;
    show(next, news, { showsPlayers: false });
  }
}

export function markSplit(): void {
  const { correction } = currentView();
  if (correction) setView({ correction: toggleSplitIn(correction, night().scoring) });
  else show(toggleSplit(night()));
}

const SKIPS = { turn: skipTurn, game: sitOut, night: leave };

export const skip = (how: keyof typeof SKIPS, player: number): void =>
  change(withUnfinishedScored(night(), SKIPS[how](night(), player)), 'Skipped.');

/** A frame that is still to bowl brings its player up. One that is bowled, or that is being bowled by whoever is up, is corrected. */
export function tapGame(player: number, game: number, tapped: number | undefined): void {
  const begun = gameOf(night(), player, game).frames.length;
  const own = turnFor(night(), player);
  const frame = tapped ?? begun;
  const isOpen = own?.game === game && frame >= own.frame && turnOf(night())?.player !== player;
  const isStillToCome = frame > begun && own?.game === game;
  if (begun === 0 || isOpen || isStillToCome) choose(player);
  else correct({ player, game, frame: Math.min(frame, begun) });
}

export const startNextGame = (team?: string): void =>
  change(nextGame(night(), team), `Game ${night().game + 2}.`);

export function takeBack(): void {
  if (!canUndo(currentCard())) return;
  const earlier = undo(currentCard());
  // What was stored of the past may be damaged, and must not spoil the night.
  const card = followsTheRules(earlier.night) ? earlier : { night: night(), past: [] };
  setCard(card, { changed: frameChanged(night(), card.night), news: 'Undone.' });
}

export function onKeyDown(event: KeyboardEvent): void {
  const { target, key } = event;
  const isTyping = target instanceof Element && target.matches('input, textarea, #add select, dialog *');
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (!/^(?:[\dxfs/-]|Backspace|Escape)$/i.test(key)) return;
  event.preventDefault();
  if (/^s$/i.test(key)) markSplit();
  else if (key.length === 1) press(key.replace('-', '0').toUpperCase());
  else if (currentView().correction ?? key === 'Escape') cancel();
  else takeBack();
}
