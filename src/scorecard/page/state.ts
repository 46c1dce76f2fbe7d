// What the page holds, and the one way in which it changes.
import { corrected, type Correction } from '../correction.js';
import { changesToFinishedGames } from '../match-words.js';
import { EMPTY_NIGHT, progress } from '../night.js';
import type { FrameAddress, Night } from '../schemas.js';
import { type Turn, turnOf } from '../turns.js';
import { type Card, record } from '../undo.js';
import { load, save } from './browser.js';

export interface State {
  readonly card: Card;
  readonly correction?: Correction;
  /** The card before the correction began. However many balls it sets, it is one step from there. */
  readonly uncorrected?: Card;
  /** The ways to skip whoever is up are on offer. */
  readonly skipping?: boolean;
  /** The player whom the scorer has tapped, and who bowls the next ball. */
  readonly chosen?: number;
  /** The frame that an Undo or a correction has just changed. */
  readonly changed?: FrameAddress;
}

let state: State = { card: load() ?? { night: EMPTY_NIGHT, past: [] } };
let listener: (news: string) => void = () => undefined;

export const current = (): State => state;
export const night = (): Night => state.card.night;
export const turn = (): Turn | undefined => turnOf(night(), state.chosen);

export function onChange(draw: typeof listener): void {
  listener = draw;
}

/** Whether the next state would lose a correction whose frame cannot stand yet. */
function dropsCorrection(next: State): boolean {
  const { correction } = state;
  if (!correction || corrected(night(), correction)) return false;
  return next.correction?.player !== correction.player || progress(next.correction) !== progress(correction);
}

/** `news` is for a screen reader. */
export function showUnasked(next: State, news = ''): void {
  if (next.card !== state.card) save(next.card);
  state = next;
  listener(news);
}

export function show(next: State, news = ''): void {
  const isCalledOff =
    dropsCorrection(next) &&
    !confirm('The frame that you are correcting still lacks a ball. Drop that correction?');
  showUnasked(isCalledOff ? state : next, isCalledOff ? '' : news);
}

/** Asks first if it has `effects`, or changes a game that a team has finished. `chosen` is then up. */
export function change(next: Night, news?: string, effects: readonly string[] = [], chosen?: number): void {
  const all = [...effects, ...changesToFinishedGames(night(), next)];
  if (all.length > 0 && !confirm(`${all.join(' ')} Go on?`)) showUnasked(state);
  else show({ card: record(state.card, next), chosen }, news);
}

// Another tab keeps the same night.
addEventListener('storage', () => {
  state = { card: load() ?? state.card };
  listener('');
});

export const today = (): string => new Date().toLocaleDateString('sv');
