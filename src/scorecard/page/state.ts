// What the page holds, and the one way in which it changes.
import type { Correction } from '../correction.js';
import { EMPTY_NIGHT } from '../night.js';
import type { FrameAddress, Night } from '../schemas.js';
import { type Turn, turnOf } from '../turns.js';
import { type Card, record } from '../undo.js';
import { load, save } from './saving.js';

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

/** `news` is for a screen reader. */
export function show(next: State, news = ''): void {
  if (next.card !== state.card) save(next.card);
  state = next;
  listener(news);
}

export const change = (next: Night, news?: string): void => show({ card: record(state.card, next) }, news);

// Another tab keeps the same night.
addEventListener('storage', () => {
  state = { card: load() ?? state.card };
  listener('');
});

export const today = (): string => new Date().toLocaleDateString('sv');
