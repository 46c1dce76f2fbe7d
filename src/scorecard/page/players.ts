// The list of players, and what can be done to each.
import { html, type Markup } from '../../write/markup.js';
import {
  addPlayer,
  catchUp,
  changeSides,
  firstGameOfSubstitute,
  leave,
  move,
  rejoin,
  removePlayer,
} from '../actions.js';
import { knownAverage, knownHandicap } from '../figures.js';
import { isPlaceFree, isReplaced, lineupsOf, type TeamLineup } from '../lineups.js';
import { hasBowled, listingOf, teamsOf } from '../night.js';
import type { Night, NightPlayer } from '../schemas.js';
import { gameInHand, isInMidGame } from '../turns.js';
import { element, fill, input, onPress, part } from './dom.js';
import { offerSubstitutes } from './match-dialogs.js';
import { askFigure, askName, objectionToPins, objectionToPlayer, withUnfinishedScored } from './questions.js';
import { change, night, today } from './state.js';

const leaveNow = (night: Night, player: number): Night =>
  withUnfinishedScored(night, leave(night, player), player);

const ACTIONS: Partial<Record<string, (night: Night, player: number) => Night>> = {
  up: (night, player) => move(night, player, -1),
  down: (night, player) => move(night, player, 1),
  rename: askName,
  remove: removePlayer,
  leave: leaveNow,
  rejoin,
  catchUp,
  changeSides,
  average: askFigure('average'),
  handicap: askFigure('handicap'),
  absentScore: askFigure('absentScore'),
};

function whyAway(night: Night, player: number): string {
  if (isReplaced(night, player)) return 'replaced';
  return !night.match && hasBowled(night, player) ? 'has left' : 'absent';
}

function remarksOn(night: Night, player: number, { team, cells, missed, away }: NightPlayer): string {
  const average = knownAverage(night, player);
  const handicap = knownHandicap(night, player);
  const waits = missed.at(-1) === night.game && gameInHand(night, team) > night.game;
  const remarks = [
    !night.match && (team ?? cells?.at(-1)?.Team),
    average !== undefined && `average ${average}`,
    handicap !== undefined && `handicap ${handicap}`,
    listingOf(night, player)?.prebowled && 'has bowled ahead',
    away ? whyAway(night, player) : waits && `starts with game ${night.game + 2}`,
  ];
  return remarks.filter(Boolean).join(' · ');
}

/** The button for a player who bowls no more tonight. */
export function leavingLabel(night: Night, player: number): string {
  if (!night.match) return 'Leave';
  return isInMidGame(night, player) ? 'Hurt' : 'Absent';
}

function playerItem(night: Night, { places }: TeamLineup, player: number, entry: NightPlayer): Markup {
  const { match } = night;
  const action = (id: string, label: string, shown = label, enabled = true) =>
    html`<button data-action="${id}" data-player="${player}" aria-label="${label} ${entry.name}"${!enabled && ' disabled'}>${shown}</button>`;
  const { away, missed } = entry;
  const lastMissed = missed.at(-1);
  const hasPlace = !isReplaced(night, player);
  const canCatchUp = !away && lastMissed !== undefined && isPlaceFree(night, player, lastMissed);
  const inMatch = match && [
    hasPlace && firstGameOfSubstitute(night, player) !== undefined && action('substitute', 'Substitute'),
    match.rules && listingOf(night, player)?.average === undefined && action('average', 'Average'),
    !match.rules && action('handicap', 'Handicap'),
    !match.rules && missed.length > 0 && hasPlace && action('absentScore', 'Absent score'),
    match.week === undefined && action('changeSides', 'Other team'),
  ];
  return html`<li><p><bdi>${entry.name}</bdi> <small>${remarksOn(night, player, entry)}</small></p>${[
    action('up', 'Move up', '↑', !places[0]?.includes(player)),
    action('down', 'Move down', '↓', !places.at(-1)?.includes(player)),
    away && hasPlace && action('rejoin', 'Rejoin'),
    !away &&
      (match !== undefined || hasBowled(night, player)) &&
      action('leave', leavingLabel(night, player)),
    inMatch,
    action('rename', 'Rename'),
    !hasBowled(night, player) && action('remove', 'Remove'),
    canCatchUp && action('catchUp', `Catch up game ${lastMissed + 1}`),
  ]}</li>`;
}

export function drawPlayers(night: Night): void {
  const lists = lineupsOf(night).map((lineup) => {
    const items = lineup.places.flat().map((player) => {
      const entry = night.players[player];
      return entry && playerItem(night, lineup, player, entry);
    });
    return html`${lineup.team && html`<h2>${lineup.team}</h2>`}<ul>${items}</ul>`;
  });
  fill(part('players'), html`${lists}`);
  const select = element('team', HTMLSelectElement);
  const teams = teamsOf(night);
  const chosen = select.value;
  const option = (team: string) =>
    html`<option value="${team}"${team === chosen && ' selected'}>${team}</option>`;
  fill(select, html`${teams.map(option)}`);
  part('team-field').hidden = teams.length === 0;
  part('handicap-field').hidden = !night.match || night.match.rules !== undefined;
  part('set-up').hidden = night.match?.week !== undefined;
  part('set-up').textContent = night.match ? 'Change the match' : 'Set up a match';
}

function addFromForm(): void {
  const nameInput = input('name');
  const handicapInput = input('handicap');
  const name = nameInput.value.trim();
  const handicap = handicapInput.value.trim();
  const objection = objectionToPlayer(name, night()) ?? (handicap && objectionToPins(handicap));
  part('name-message').textContent = objection ?? '';
  if (objection) return part('name-message').scrollIntoView({ block: 'nearest' });
  nameInput.value = handicapInput.value = '';
  const dated = night().players.length === 0 ? { ...night(), date: night().date ?? today() } : night();
  const team = element('team', HTMLSelectElement).value || undefined;
  change(addPlayer(dated, name, team, handicap ? parseInt(handicap) : undefined), `Added ${name}.`);
}

export function wirePlayers(): void {
  onPress('players', ({ action = '', player }) => {
    if (action === 'substitute') offerSubstitutes(Number(player));
    else change(ACTIONS[action]?.(night(), Number(player)) ?? night());
  });
  part('add').onsubmit = (event) => {
    event.preventDefault();
    addFromForm();
  };
}
