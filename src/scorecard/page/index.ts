// Starts the scorecard, and draws it again after each change.
import { SCORING_NOTES } from '../../report/grid.js';
import { GRID_STYLE } from '../../write/html-grid.js';
import { type Night } from '../night.js';
import { turnOf } from '../turns.js';
import { button, element, part } from './dom.js';
import { wireKeys } from './keys.js';
import { drawPad } from './pad.js';
import { drawPlayers, wirePlayers } from './players.js';
import { offerRescue } from './saving.js';
import { drawSheet } from './sheet.js';
import { current, night, onChange } from './state.js';
import { keepAwake } from './wake.js';
import { wireWholeNight } from './whole-night.js';

const setup = element('setup', HTMLDetailsElement);

function drawHeader({ scoring, date = '', match, players }: Night): void {
  element('scoring', HTMLSelectElement).value = scoring;
  // Setting it while a year is being typed would start that again.
  if (document.activeElement !== part('date')) element('date', HTMLInputElement).value = date;
  const facts = [
    match && `Week ${match.week}`,
    match?.lanes && `Lanes ${match.lanes}`,
    date,
    SCORING_NOTES[scoring],
  ];
  part('subtitle').textContent = facts.filter(Boolean).join(' · ');
  button('download').disabled = button('new').disabled = button('clear').disabled = players.length === 0;
  part('welcome').hidden = players.length > 0;
}

function redraw(news = ''): void {
  const focused = document.activeElement;
  const turn = turnOf(night());
  drawHeader(night());
  drawPlayers(night());
  drawSheet(night(), current().correction ?? turn);
  drawPad(current());
  keepAwake(turn !== undefined && night().balls.length > 0);
  part('news').textContent = `${news} ${part('who').textContent} ${part('what').textContent}`.trim();
  // The control that had the focus may be gone or disabled now.
  if (focused !== document.body && (!focused?.isConnected || focused.matches(':disabled, [hidden]')))
    part('pad').focus({ preventScroll: true });
  if (!setup.open)
    document.querySelector('.active')?.closest('.player')?.scrollIntoView({ block: 'nearest' });
}

document.head.prepend(Object.assign(document.createElement('style'), { textContent: GRID_STYLE }));
part('no-script').remove();
part('main').hidden = part('pad').hidden = false;
offerRescue(() => current().card);
onChange(redraw);
setup.open = night().balls.length === 0 && !night().match;
redraw();
wireKeys();
wirePlayers();
wireWholeNight();
