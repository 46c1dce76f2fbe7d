// Starts the scorecard, and draws it again after each change.
import { SCORING_NOTES } from '../../report/grid.js';
import { GRID_STYLE } from '../../write/html-grid.js';
import { matchScoreOf } from '../match-score.js';
import type { FrameAddress, Night } from '../schemas.js';
import { keepAwake, offerRescue, prepareForNoSignal } from './browser.js';
import { button, element, ignoreStrayTaps, input, part } from './dom.js';
import { wireKeys } from './keys.js';
import { wireMatchDialogs } from './match-dialogs.js';
import { drawMatch, drawPad } from './pad.js';
import { drawPlayers, wirePlayers } from './players.js';
import { cellOf, drawSheet } from './sheet.js';
import { current, night, onChange, turn } from './state.js';
import { wireWholeNight } from './whole-night.js';

const setup = element('setup', HTMLDetailsElement);

function drawHeader({ scoring, date = '', match, players }: Night): void {
  element('scoring', HTMLSelectElement).value = scoring;
  // Setting it while a year is being typed would start that again.
  if (document.activeElement !== part('date')) input('date').value = date;
  const facts = [
    match?.week && `Week ${match.week}`,
    match?.lanes && `Lanes ${match.lanes}`,
    date,
    SCORING_NOTES[scoring],
  ];
  part('subtitle').textContent = facts.filter(Boolean).join(' · ');
  button('download').disabled = players.length === 0;
  button('new').disabled = button('clear').disabled = players.length === 0 && !match;
  part('welcome').hidden = players.length > 0;
}

/** With the player's name if there is room for both. */
function bringIntoView(frame: FrameAddress): void {
  const cell = cellOf(night(), frame);
  for (const each of [cell?.closest('.player'), cell]) each?.scrollIntoView({ block: 'nearest' });
}

function redraw(news = ''): void {
  const focused = document.activeElement;
  const { correction, changed } = current();
  const active = correction ?? turn();
  const score = matchScoreOf(night());
  drawHeader(night());
  drawPlayers(night());
  drawMatch(night(), score);
  drawSheet(night(), active);
  drawPad(current(), score);
  keepAwake(turn() !== undefined && night().balls.length > 0);
  part('news').textContent = `${news} ${part('who').textContent} ${part('what').textContent}`.trim();
  // The control that had the focus may be gone or disabled now.
  if (focused !== document.body && (!focused?.isConnected || focused.matches(':disabled, [hidden]')))
    part('pad').focus({ preventScroll: true });
  const toSee = changed ?? (setup.open && !correction ? undefined : active);
  if (toSee) bringIntoView(toSee);
  else if (!active && !setup.open && score) part('match').scrollIntoView({ block: 'nearest' });
}

document.head.prepend(Object.assign(document.createElement('style'), { textContent: GRID_STYLE }));
part('no-script').remove();
part('main').hidden = part('pad').hidden = false;
offerRescue(() => current().card);
onChange(redraw);
setup.open = night().balls.length === 0 && !night().match;
redraw();
ignoreStrayTaps();
wireKeys();
wireMatchDialogs();
wirePlayers();
wireWholeNight();
prepareForNoSignal();
