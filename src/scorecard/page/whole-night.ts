// What replaces or rescores the whole night. None of it loses anything unasked, and Undo takes it back.
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import type { Source } from '../../read/text/source.js';
import { SCORING_SYSTEMS } from '../../scoring/rack.js';
import { count, listOf } from '../../text.js';
import { newNight } from '../actions.js';
import { fileNameOf, toResultFile } from '../download.js';
import { compareWithLink, invitedNight, isAsLinked } from '../invitation.js';
import { EMPTY_NIGHT, teamsOf } from '../night.js';
import { fromResultFile } from '../open.js';
import { changedScores, rescored } from '../rescore.js';
import type { Night } from '../schemas.js';
import { record } from '../undo.js';
import { button, download, element, input, onOneTap, part } from './dom.js';
import { change, current, night, show, today } from './state.js';

const opener = element('opener', HTMLDialogElement);

/** Tells whether it did. */
function replaceWith(next: Night, question: string | false, news: string): boolean {
  const loss = night().balls.length > 0 ? ' To keep its games, cancel and download them first.' : '';
  const holdsSomething = night().players.length > 0 || night().match !== undefined;
  if (question && holdsSomething && !confirm(question + loss)) return false;
  element('setup', HTMLDetailsElement).open = next.balls.length === 0 && !next.match;
  show({ card: record(current().card, next) }, news);
  return true;
}

async function open(source: Source): Promise<void> {
  const { night: opened, messages, doubtful = false } = await fromResultFile(source, night().scoring);
  const take = () =>
    opened !== undefined && replaceWith(opened, 'Replace the night on this page with the file?', 'Opened.');
  part('messages').textContent = messages;
  button('anyway').hidden = !doubtful;
  button('anyway').onclick = () => take() && opener.close();
  if (!doubtful && take()) {
    if (messages === '') opener.close();
    else part('messages').append('The file is open.');
  }
  part('messages').scrollIntoView({ block: 'nearest' });
}

function changeScoring(): void {
  const scoring = SCORING_SYSTEMS[element('scoring', HTMLSelectElement).selectedIndex] ?? night().scoring;
  const { night: next, dropped, added } = rescored(night(), scoring);
  const scores = changedScores(night(), next).map(
    ({ name, game, from, to }) => `${name}'s ${from} in game ${game + 1} would be ${to ?? 'unfinished'}`,
  );
  const effects = [
    scores.length > 0 && `${listOf(scores)}.`,
    dropped > 0 && `${count(dropped, 'ball')} would not have been bowled, and will be removed.`,
    added > 0 &&
      `${count(added, 'frame')} would need a second ball. A miss is put there, for you to correct.`,
  ].filter((effect) => effect !== false);
  change(next, '', effects);
}

function acceptInvitation(): void {
  const invited = invitedNight(location.hash);
  const isLink = /^#(?:\{|%7B)/i.test(location.hash);
  if (!isLink) return;
  // A reload must not ask again.
  history.replaceState(null, '', location.pathname + location.search);
  if (!invited) return alert("This link is cut short or damaged. Open the match from the league's site.");
  const link = compareWithLink(night(), invited);
  if (link === 'same') return;
  if (link === 'republished' && !isAsLinked(night())) {
    const question =
      'The league has published this match with other details. Take them? Your lineup and balls stay.';
    if (confirm(question)) change({ ...night(), match: invited.match }, 'The match is up to date.');
    return;
  }
  const question = !isAsLinked(night()) && 'Replace the night on this page with this match?';
  replaceWith({ ...invited, date: invited.date ?? today() }, question, 'The match is ready.');
}

function newNightQuestion(ending: Night): string | false {
  const match = teamsOf(ending).join(' v ');
  if (ending.match)
    return `A new night keeps the players, but drops the match ${match}, with its teams and handicaps. Go on?`;
  return ending.balls.length > 0 && 'End this night, and start a new one with the same players?';
}

export function wireWholeNight(): void {
  part('scoring').onchange = changeScoring;
  part('date').onchange = () => {
    const { value } = input('date');
    change({ ...night(), date: /^\d{4}-/.test(value) ? value : undefined });
  };
  button('print').onclick = () => print();
  button('download').onclick = button('finish').onclick = onOneTap(() =>
    download(fileNameOf(night()), toResultFile(night())),
  );
  button('new').onclick = () =>
    replaceWith(newNight(night(), today()), newNightQuestion(night()), 'New night.');
  button('clear').onclick = () =>
    replaceWith(EMPTY_NIGHT, 'Clear every player and game from this page?', 'Cleared.');
  button('open').onclick = () => {
    part('messages').textContent = '';
    button('anyway').hidden = true;
    opener.showModal();
  };
  button('read').onclick = () =>
    open({ name: 'pasted', content: element('pasted', HTMLTextAreaElement).value });
  part('file').onchange = async () => {
    for (const file of input('file').files ?? []) {
      const bytes = await file.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer();
      await open({ name: file.name, content: new Uint8Array(bytes) });
    }
    input('file').value = '';
  };
  addEventListener('hashchange', acceptInvitation);
  acceptInvitation();
}
