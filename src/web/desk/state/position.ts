// Which tab and week of a league are shown, and going to where a step shows.
import * as z from 'zod/mini';
import { TABS, type Where } from '../../../app/editor/history.js';
import { parseJson } from '../../../text.js';
import { redraw, screen } from './screen.js';
import { ifAllowed } from './storage.js';

const positionSchema = z.object({ tab: z.enum([...TABS, 'Finish']), week: z.optional(z.number()) });

export type Position = z.infer<typeof positionSchema>;
export type Tab = Position['tab'];

const positions = new Map<string, Position>();

const keyOf = (id: string) => `tenpin-desk-place-${id}`;

/** It is kept for a reload. A new tab opens on the week that is due. */
export const positionIn = (id: string): Position =>
  positions.get(id) ??
  parseJson(positionSchema, ifAllowed(() => sessionStorage.getItem(keyOf(id))) ?? '') ?? { tab: 'Week' };

export function moveTo(id: string, position: Position): void {
  positions.set(id, position);
  ifAllowed(() => sessionStorage.setItem(keyOf(id), JSON.stringify(position)));
  redraw();
}

const nextFrame = () => new Promise(requestAnimationFrame);

const FLASH = {
  outline: ['3px solid var(--accent)', '3px solid transparent'],
  outlineOffset: ['1px', '1px'],
};
const MILLISECONDS_OF_A_FLASH = 1600;

/** Once the screen has caught up. */
async function pointAt(where: Where, takesFocus: boolean): Promise<void> {
  await nextFrame();
  do await nextFrame();
  while (
    screen.revealed === where &&
    document.querySelector('main[aria-busy="true"], main [aria-busy="true"]')
  );
  const part = document.querySelector<HTMLElement>(`[data-landmark~="${where.landmark}"]`);
  if (screen.revealed !== where || !part) return;
  part.closest('details')?.setAttribute('open', '');
  part.scrollIntoView({ block: 'nearest' });
  part.animate(FLASH, MILLISECONDS_OF_A_FLASH);
  if (takesFocus && part.matches('[data-score]')) part.focus({ preventScroll: true });
}

/** A file and a cell are for the screen that has them to go to. */
export function reveal(id: string, where: Where, takesFocus = false): void {
  const { tab, week = positionIn(id).week, landmark } = where;
  screen.revealed = { ...where };
  if (tab) moveTo(id, { tab, week });
  if (landmark) void pointAt(screen.revealed, takesFocus);
}
