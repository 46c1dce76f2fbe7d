// What the page holds, and the ways in which it changes. The whole page is drawn again from it each time.
import type { Answers } from '../../league/rules/rule.js';
import { corrected, type Correction } from '../../scorecard/correction.js';
import { changesToFinishedGames } from '../../scorecard/finished-games.js';
import type { Seat } from '../../scorecard/lineups.js';
import { EMPTY_NIGHT } from '../../scorecard/night.js';
import type { FrameAddress, Night } from '../../scorecard/schemas.js';
import type { Spot } from '../../scorecard/substitutes.js';
import { type Card, record } from '../../scorecard/undo.js';
import { load, save } from './browser.js';

export type OpenDialog =
  | { readonly kind: 'match' }
  /** `first` is the game that is chosen for the substitute to start with. */
  | { readonly kind: 'substitute'; readonly seat: Seat; readonly first: number }
  /** The scorer has typed this name over a player's. */
  | { readonly kind: 'rename'; readonly player: number; readonly name: string }
  /** The name that was typed for a substitute is nearly that of `meant`, a bowler of the league. */
  | {
      readonly kind: 'nearName';
      readonly spots: readonly Spot[];
      readonly answers: Answers;
      readonly meant: string;
    }
  /** `doubted` is a night that waits for the scorer to say that its file is right. */
  | { readonly kind: 'open'; readonly messages?: string; readonly doubted?: Night };

/** What is on the screen, beside the night. None of it is saved. */
export interface View {
  /** It changes the night only when it ends, in one step. */
  readonly correction?: Correction;
  /** The ways to skip whoever is up are on offer. */
  readonly skipping?: boolean;
  /** The frame that an Undo or a correction has just changed. */
  readonly changed?: FrameAddress;
  readonly showsPlayers: boolean;
  /** The team that the next player is added to. */
  readonly team?: string;
  readonly dialog?: OpenDialog;
  /** To what was typed into the form in hand. */
  readonly objection?: string;
  /** For a screen reader. */
  readonly news?: string;
}

export const startsWithPlayers = ({ balls, match }: Night): boolean => balls.length === 0 && !match;

let card: Card = load() ?? { night: EMPTY_NIGHT, past: [] };
let view: View = { showsPlayers: startsWithPlayers(card.night) };
let draw = (): void => undefined;

export const currentCard = (): Card => card;
export const currentView = (): View => view;

/** With any correction, as far as its frame can stand. */
export const night = (): Night => (view.correction && corrected(card.night, view.correction)) ?? card.night;

export function onChange(redraw: () => void): void {
  draw = redraw;
  draw();
}

export function setView(changes: Partial<View>): void {
  view = { ...view, changed: undefined, objection: undefined, news: undefined, ...changes };
  draw();
}

export const closeDialog = (): void => setView({ dialog: undefined });

/** For a form that has been sent. */
export const closeUnless = (objection: string | undefined): void =>
  objection ? setView({ objection }) : closeDialog();

export function setCard(next: Card, changes: Partial<View> = {}): void {
  if (next !== card) save(next);
  card = next;
  setView({ correction: undefined, skipping: false, ...changes });
}

/** A correction in hand ends first, as a step of its own. One that cannot stand is dropped only if the scorer agrees. */
export function show(next: Night, news?: string, changes: Partial<View> = {}): void {
  const isUnfinished = view.correction && !corrected(card.night, view.correction);
  const question = 'The frame that you are correcting still lacks a ball. Drop that correction?';
  if (isUnfinished && !confirm(question)) setView({});
  else setCard(record(record(card, night()), next), { news, ...changes });
}

/** Asks first if it has `effects`, or changes a game that a team has finished. */
export function change(next: Night, news?: string, effects: readonly string[] = []): void {
  const all = [...effects, ...changesToFinishedGames(night(), next)];
  if (all.length > 0 && !confirm(`${all.join(' ')} Go on?`)) setView({});
  else show(next, news);
}

// Another tab keeps the same night.
addEventListener('storage', () => {
  card = load() ?? card;
  setView({ correction: undefined, skipping: false, dialog: undefined });
});
