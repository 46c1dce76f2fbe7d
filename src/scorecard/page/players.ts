// The list of players, and what can be done to each.
import { isFault } from '../../errors.js';
import { parseName } from '../../read/schemas.js';
import { html } from '../../write/markup.js';
import { addPlayer, catchUp, leave, moveUp, rejoin, removePlayer, rename } from '../actions.js';
import { teamsOf } from '../invitation.js';
import { hasBowled, hasPlayer, MOST_PLAYERS, type Night } from '../night.js';
import { gameIsOver } from '../turns.js';
import { element, fill, onPress, part } from './dom.js';
import { change, night, today } from './state.js';

export function drawPlayers(night: Night): void {
  const items = night.players.map(({ name, team, missed, away }, player) => {
    const action = (id: string, label: string, shown = label, enabled = true) =>
      html`<button data-action="${id}" data-player="${player}" aria-label="${label} ${name}"${!enabled && ' disabled'}>${shown}</button>`;
    const lastMissed = missed.at(-1);
    const waits = lastMissed === night.game && gameIsOver(night) && `starts with game ${night.game + 2}`;
    const remarks = [team, away ? 'has left' : waits].filter(Boolean).join(' · ');
    return html`<li><p><bdi>${name}</bdi> <small>${remarks}</small></p>${[
      action('up', 'Move up', '↑', player > 0),
      action('down', 'Move down', '↓', player < night.players.length - 1),
      action('rename', 'Rename'),
      away
        ? action('rejoin', 'Rejoin')
        : (hasBowled(night, player) || night.match) &&
          action('leave', hasBowled(night, player) ? 'Leave' : 'Absent'),
      !hasBowled(night, player) && action('remove', 'Remove'),
      !away && lastMissed !== undefined && action('catchUp', `Catch up game ${lastMissed + 1}`),
    ]}</li>`;
  });
  fill(part('players'), html`${items}`);
  const select = element('team', HTMLSelectElement);
  const [teams, chosen] = [teamsOf(night), select.value];
  fill(
    select,
    html`${teams.map((team) => html`<option value="${team}"${team === chosen && ' selected'}>${team}</option>`)}`,
  );
  part('team-field').hidden = teams.length === 0;
}

function objectionTo(name: string, others: Night): string | undefined {
  const checked = parseName(name);
  if (isFault(checked)) return `Cannot use this name: ${checked.message}.`;
  if (others.players.length >= MOST_PLAYERS) return 'The lane is full.';
  return hasPlayer(others, name) ? `There is already a player called ${name}.` : undefined;
}

/** Asks again, with the reason, until the name will do. */
function askName(now: Night, player: number): Night {
  let name = now.players[player]?.name;
  for (let question = 'Name'; (name = prompt(question, name)?.trim());) {
    const objection = objectionTo(name, removePlayer(now, player));
    if (!objection) return rename(now, player, name);
    question = `${objection} Name`;
  }
  return now;
}

const ACTIONS: Partial<Record<string, (night: Night, player: number) => Night>> = {
  up: moveUp,
  down: (night, player) => moveUp(night, player + 1),
  rename: askName,
  remove: removePlayer,
  leave,
  rejoin,
  catchUp,
};

export function wirePlayers(): void {
  onPress('players', ({ action = '', player }) =>
    change(ACTIONS[action]?.(night(), Number(player)) ?? night()),
  );
  part('add').onsubmit = (event) => {
    event.preventDefault();
    const input = element('name', HTMLInputElement);
    const name = input.value.trim();
    const objection = objectionTo(name, night());
    part('name-message').textContent = objection ?? '';
    if (objection) return part('name-message').scrollIntoView({ block: 'nearest' });
    input.value = '';
    const dated = night().players.length === 0 ? { ...night(), date: night().date ?? today() } : night();
    change(addPlayer(dated, name, element('team', HTMLSelectElement).value || undefined), `Added ${name}.`);
  };
}
