// Gives the next round of the playoffs its matches, for as long as it has no scores.
import { setWeek } from '../../league/edit/calendar.js';
import { drawOf, isDrawnAs, isNoDraw } from '../../league/tables/draw.js';
import { change, type OnLeague } from './change.js';
import { loadOnce } from './loaded.js';
import { folderOf } from './work.js';

/** A round that a correction has left with no draw loses the matches that it had. */
export async function drawNextRound(on: OnLeague): Promise<void> {
  const loaded = await loadOnce(folderOf(on.work));
  if (!loaded.history || loaded.history.waiting) return;
  const { history, season } = loaded;
  const { next } = season;
  const drawn = next && drawOf(history, next);
  if (!next || !drawn) return;
  const matches = isNoDraw(drawn) ? undefined : drawn;
  if (!isDrawnAs(next, matches ?? [])) await change(on, setWeek(next.number, { matches }));
}
