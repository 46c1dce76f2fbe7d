// Gives the next round of the playoffs its matches, for as long as it has no scores.
import { setWeek } from '../../league/edit/calendar.js';
import { hasAStake, isUndrawn } from '../../league/model.js';
import { drawOf, isDrawnAs, isNoDraw } from '../../league/tables/draw.js';
import { allOf } from '../../text.js';
import { change, type OnLeague } from './change.js';
import { loadOnce } from './loaded.js';
import { matchInWords } from './words.js';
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
  if (isDrawnAs(next, matches ?? [])) return;
  const now = matches?.filter(hasAStake).map(({ teams }) => teams.join(' v '));
  const lines = [
    `It had ${allOf(next.matches.filter(hasAStake).map(matchInWords))}.`,
    now ? `It will have ${allOf(now)}, so print its lane sheets again.` : 'Its teams are no longer known.',
  ];
  if (!isUndrawn(next))
    on.ask({ title: `This changes who meets in week ${next.number}`, lines, action: 'Go on' });
  await change(on, setWeek(next.number, { matches }));
}
