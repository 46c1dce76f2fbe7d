// What replaces or rescores the whole night. None of it loses anything unasked, and Undo takes it back.
import type { Source } from '../../read/text/source.js';
import { newNight } from '../../scorecard/actions.js';
import { fileNameOf, toResultFile } from '../../scorecard/download.js';
import { compareWithLink, invitedNight, isAsLinked } from '../../scorecard/invitation.js';
import { EMPTY_NIGHT, teamsOf } from '../../scorecard/night.js';
import { fromResultFile } from '../../scorecard/open.js';
import { withMatch } from '../../scorecard/places.js';
import { changedScores, rescored } from '../../scorecard/rescore.js';
import type { Night } from '../../scorecard/schemas.js';
import type { Scoring } from '../../scoring/rack.js';
import { count, listOf } from '../../text.js';
import { download } from '../parts/download.js';
import { today } from '../parts/files.js';
import { change, night, setView, show, startsWithPlayers } from './state.js';
import { onOneTap } from './taps.js';

/** Tells whether it did. */
function replaceWith(next: Night, question: string | false, news: string): boolean {
  const loss = night().balls.length > 0 ? ' To keep its games, cancel and download them first.' : '';
  const holdsSomething = night().players.length > 0 || night().match !== undefined;
  if (question && holdsSomething && !confirm(question + loss)) return false;
  show(next, news);
  setView({ showsPlayers: startsWithPlayers(next) });
  return true;
}

export const takeOpened = (opened: Night): boolean =>
  replaceWith(opened, 'Replace the night on this page with the file?', 'Opened.');

export async function open(source: Source): Promise<void> {
  const { night: opened, messages, doubtful } = await fromResultFile(source, night().scoring);
  const isOpen = opened && !doubtful && takeOpened(opened);
  const said = {
    messages: messages + (isOpen ? 'The file is open.' : ''),
    doubted: doubtful ? opened : undefined,
  };
  setView({ dialog: isOpen && messages === '' ? undefined : { kind: 'open', ...said } });
  document.getElementById('messages')?.scrollIntoView({ block: 'nearest' });
}

export function changeScoring(scoring: Scoring): void {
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

export function acceptInvitation(): void {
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
    if (invited.match && confirm(question))
      change(withMatch(night(), invited.match), 'The match is up to date.');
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

export const startNewNight = (): boolean =>
  replaceWith(newNight(night(), today()), newNightQuestion(night()), 'New night.');

export const clear = (): boolean =>
  replaceWith(EMPTY_NIGHT, 'Clear every player and game from this page?', 'Cleared.');

export const downloadNight = onOneTap(() => download(fileNameOf(night()), toResultFile(night())));
