// The two forms of a match: setting one up by hand, and choosing a substitute.
import { nameKey } from '../../read/names.js';
import { namesIn } from '../../text.js';
import { html } from '../../write/markup.js';
import { firstGameOfSubstitute, setUpMatch, substitute } from '../actions.js';
import { placeWith } from '../lineups.js';
import { hasPlayer, playerNamed, teamsOf } from '../night.js';
import { MOST_GAMES } from '../schemas.js';
import { button, element, fill, input, onPress, part } from './dom.js';
import { objectionToName, objectionToPlayer, withUnfinishedScored } from './questions.js';
import { change, night, today } from './state.js';

const USUAL_GAMES = 3;

const matchDialog = element('match-dialog', HTMLDialogElement);
const substituteDialog = element('substitute-dialog', HTMLDialogElement);

function offerSetUp(): void {
  [input('first-team').value = '', input('second-team').value = ''] = teamsOf(night());
  const begun = night().game + 1;
  const games = night().match?.games ?? Math.max(USUAL_GAMES, begun);
  Object.assign(input('games'), { value: games, min: begun, max: MOST_GAMES });
  part('match-message').textContent = '';
  matchDialog.showModal();
}

/** Gives the objection, if there is one. */
function setUp(): string | undefined {
  const first = input('first-team').value.trim();
  const second = input('second-team').value.trim();
  const alike = nameKey(first) === nameKey(second) ? 'Give the teams different names.' : undefined;
  const objection = objectionToName(first) ?? objectionToName(second) ?? alike;
  if (objection) return objection;
  matchDialog.close();
  const dated = { ...night(), date: night().date ?? today() };
  change(setUpMatch(dated, [first, second], input('games').valueAsNumber), 'The match is set up.');
  return undefined;
}

/** The player whose substitute is being chosen. */
let replaced = 0;

export function offerSubstitutes(player: number): void {
  replaced = player;
  const { players, match } = night();
  const hadThePlace = placeWith(night(), player).flatMap((mate) =>
    mate === player ? [] : (players[mate] ?? []),
  );
  const free = match?.bowlers?.filter(({ name }) => !hasPlayer(night(), name)) ?? [];
  const game = (firstGameOfSubstitute(night(), player) ?? 0) + 1;
  part('substitute-title').textContent = `Who bowls for ${players[player]?.name}, from game ${game}?`;
  const choice = (name: string) => html`<button type="button" data-name="${name}">${name}</button>`;
  fill(part('candidates'), html`${namesIn([...hadThePlace, ...free]).map(choice)}`);
  input('substitute').value = part('substitute-message').textContent = '';
  substituteDialog.showModal();
}

function bringIn(name: string): string | undefined {
  const known = playerNamed(night(), name);
  const returns = known !== replaced && placeWith(night(), replaced).includes(known);
  const objection = returns ? undefined : objectionToPlayer(name, night());
  if (objection) return objection;
  substituteDialog.close();
  change(withUnfinishedScored(night(), substitute(night(), replaced, name), replaced), `${name} bowls.`);
  return undefined;
}

function onSubmit(dialog: HTMLDialogElement, messageId: string, act: () => string | undefined): void {
  dialog.onsubmit = (event) => {
    event.preventDefault();
    part(messageId).textContent = act() ?? '';
  };
}

export function wireMatchDialogs(): void {
  button('set-up').onclick = offerSetUp;
  onSubmit(matchDialog, 'match-message', setUp);
  onSubmit(substituteDialog, 'substitute-message', () => bringIn(input('substitute').value.trim()));
  onPress('candidates', ({ name = '' }) => bringIn(name));
  for (const closer of document.querySelectorAll<HTMLElement>('.close'))
    closer.onclick = () => closer.closest('dialog')?.close();
}
