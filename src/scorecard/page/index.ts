// The scorecard's behaviour: what each button and key does to the night.
import { isFault } from '../../errors.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { parseName } from '../../read/schemas.js';
import type { Source } from '../../read/text/source.js';
import { SCORING_SYSTEMS, type Step } from '../../scoring/rack.js';
import { count } from '../../text.js';
import { GRID_STYLE } from '../../write/html-grid.js';
import { button, download, element, onPress, part } from './dom.js';
import {
  ballsOf,
  ballsThatFit,
  correct,
  EMPTY_NIGHT,
  hasPlayer,
  MOST_PLAYERS,
  type Night,
  removePlayer,
  roll,
  turnOf,
  undo,
} from '../night.js';
import { fromResultFile, toResultFile } from '../open.js';
import { load, offerRescue, save } from './saving.js';
import { type Correction, draw, gameOf, keysOf, spoken } from './sheet.js';

const setup = element('setup', HTMLDetailsElement);
const opener = element('opener', HTMLDialogElement);
let night = load() ?? EMPTY_NIGHT;
let correction: Correction | undefined;

function redraw(news = ''): void {
  const focused = document.activeElement;
  draw(night, correction);
  part('news').textContent = `${news} ${part('who').textContent}. ${part('what').textContent}`.trim();
  // The control that had the focus may be gone or disabled now.
  if (focused !== document.body && (!focused?.isConnected || focused.matches(':disabled, [hidden]')))
    part('pad').focus({ preventScroll: true });
  if (!setup.open)
    document.querySelector('.active')?.closest('.player')?.scrollIntoView({ block: 'nearest' });
}

function change(next: Night, news?: string): void {
  [night, correction] = [next, undefined];
  save(night);
  redraw(news);
}

function standing(next: Night, player: number, number: number): string {
  const game = gameOf(next, player, number);
  return `${game.isOver() ? 'Final score' : 'Total'} ${game.runningTotal()}.`;
}

function correctBall(wrong: Correction, { ball, mark }: Step): void {
  const wanted = wrong.balls.toSpliced(wrong.index, 1, ball);
  const balls = ballsThatFit(night.scoring, wrong.frame, wanted);
  const lost = wanted.slice(balls.length);
  const question = `After ${spoken(mark)}, the ${count(lost.length, 'later ball')} of this frame (${lost.join(', ')}) would be impossible, and will be removed. Go on?`;
  if (lost.length > 0 && !confirm(question)) return;
  const next = correct(night, wrong, balls);
  if (next) return change(next, `Corrected. ${standing(next, wrong.player, wrong.game)}`);
  correction = { ...wrong, balls, index: balls.length };
  redraw();
}

function press(key: string): void {
  const step = keysOf(night, correction).get(key);
  const turn = turnOf(night);
  if (!step) return;
  setup.open = false;
  if (correction) correctBall(correction, step);
  else if (turn) {
    const next = roll(night, step.ball);
    change(
      next,
      `${night.players[turn.player]?.name}: ${spoken(step.mark)}. ${standing(next, turn.player, night.game)}`,
    );
  }
}

function stopCorrecting(): void {
  correction = undefined;
  redraw();
}

/** Shows why a name cannot be used, if it cannot. */
function accepts(name: string, others: Night): boolean {
  const checked = parseName(name);
  const taken = hasPlayer(others, name) ? `there is already a player called ${name}` : '';
  const reason = isFault(checked)
    ? checked.message
    : others.players.length >= MOST_PLAYERS
      ? 'the lane is full'
      : taken;
  part('name-message').textContent = reason && `Cannot use this name: ${reason}.`;
  return reason === '';
}

async function open(source: Source): Promise<void> {
  const { night: opened, messages } = await fromResultFile(source, night.scoring);
  part('messages').textContent = messages;
  if (!opened || (night.balls.length > 0 && !confirm('Replace the night on this page with the file?')))
    return;
  setup.open = false;
  change(opened, 'Opened.');
  if (messages === '') opener.close();
  else part('messages').append('The file is open.');
}

onPress('keys', ({ key = '' }) => press(key));
onPress('choices', ({ index }) => {
  correction &&= { ...correction, index: Number(index) };
  redraw();
});
onPress('sheet', (data) => {
  const [player, game, frame] = [Number(data.player), Number(data.game), Number(data.frame)];
  correction = { player, game, frame, balls: ballsOf(night, player, game, frame), index: 0 };
  redraw();
});
onPress('players', ({ action, player }) => {
  const index = Number(player);
  const { name = '', sittingOut = false } = night.players[index] ?? {};
  const update = (to: Night['players'][number]) =>
    change({ ...night, players: night.players.with(index, to) });
  if (action === 'remove') change(removePlayer(night, index));
  else if (action === 'rest') update({ name, sittingOut: !sittingOut });
  else {
    const renamed = prompt('Name', name)?.trim();
    if (renamed && accepts(renamed, removePlayer(night, index))) update({ name: renamed, sittingOut });
  }
});

part('add').onsubmit = (event) => {
  event.preventDefault();
  const input = element('name', HTMLInputElement);
  const name = input.value.trim();
  if (!accepts(name, night)) return;
  input.value = '';
  change({ ...night, players: [...night.players, { name, sittingOut: false }] }, `Added ${name}.`);
};
part('scoring').onchange = () =>
  change({
    ...night,
    scoring: SCORING_SYSTEMS[element('scoring', HTMLSelectElement).selectedIndex] ?? night.scoring,
  });
button('undo').onclick = () => change(undo(night), 'Undone.');
button('cancel').onclick = stopCorrecting;
button('next').onclick = () => change({ ...night, game: night.game + 1 }, `Game ${night.game + 2}.`);
button('print').onclick = () => print();
button('download').onclick = () =>
  download(`bowling-${new Date().toLocaleDateString('sv')}.tsv`, toResultFile(night));
button('clear').onclick = () => {
  if (!confirm('Clear every player and game from this page?')) return;
  setup.open = true;
  change(EMPTY_NIGHT, 'Cleared.');
};
button('open').onclick = () => {
  part('messages').textContent = '';
  opener.showModal();
};
button('close').onclick = () => opener.close();
button('read').onclick = () =>
  open({ name: 'pasted', content: element('pasted', HTMLTextAreaElement).value });
part('file').onchange = async () => {
  const input = element('file', HTMLInputElement);
  const [file] = input.files ?? [];
  if (file)
    await open({
      name: file.name,
      content: new Uint8Array(await file.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer()),
    });
  input.value = '';
};

document.addEventListener('keydown', (event) => {
  const typing = event.target instanceof Element && event.target.matches('input, textarea, select');
  if (typing || opener.open || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (!/^(?:[\dxf/-]|Backspace|Escape)$/i.test(event.key)) return;
  event.preventDefault();
  if (event.key.length === 1) press(event.key.replace('-', '0').toUpperCase());
  else if (correction) stopCorrecting();
  else if (event.key === 'Backspace') button('undo').click();
});

// Another tab keeps the same night.
addEventListener('storage', () => {
  night = load() ?? night;
  stopCorrecting();
});

document.head.prepend(Object.assign(document.createElement('style'), { textContent: GRID_STYLE }));
offerRescue(() => night);
setup.open = night.balls.length === 0;
redraw();
