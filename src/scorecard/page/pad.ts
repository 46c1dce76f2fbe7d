// Draws the keypad, with who is up and what can be pressed, and the score of a match.
import { range, sum } from '../../lists.js';
import { totalOutcome } from '../../match/index.js';
import { MISS, possibleSteps, SPARE, type Step, STRIKE } from '../../scoring/rack.js';
import { count } from '../../text.js';
import { html, type Markup } from '../../write/markup.js';
import {
  corrected,
  type Correction,
  latestSplitBall,
  positionIn,
  splitBallIn,
  stepsIn,
} from '../correction.js';
import type { MatchScore } from '../match-score.js';
import { leadInWords, pointsWon, remarksOnMatch } from '../match-words.js';
import { gameOf } from '../night.js';
import type { Night } from '../schemas.js';
import {
  canGoAhead,
  canStartNextGame,
  matchIsOver,
  queueOf,
  queueOfTeam,
  type Turn,
  turnOf,
} from '../turns.js';
import { canUndo } from '../undo.js';
import { button, fill, part } from './dom.js';
import { leavingLabel } from './players.js';
import type { State } from './state.js';

function tableOf(night: Night, { sides, isCertain }: MatchScore): Markup {
  const games = range(night.game + 1);
  const rows = sides.map((side) => {
    const cell = (total: number | undefined, game: number) => {
      const { won, lost } = totalOutcome(
        side.points.filter((each) => each.game === game && each.place === undefined),
      );
      return won > lost ? html`<td class="won">${total}</td>` : html`<td>${total}</td>`;
    };
    return html`<tr><th scope="row"><bdi>${side.team}</bdi></th>${side.totals.map(cell)}${cell(sum(side.totals), games.length)}<td>${side.points.length > 0 || isCertain.every(Boolean) ? pointsWon(side) : '?'}</td></tr>`;
  });
  const headings = ['Team', ...games.map((game) => `Game ${game + 1}`), 'Series', 'Points'];
  return html`<table><thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}

export function drawMatch(night: Night, score: MatchScore | undefined): void {
  const remarks = score && remarksOnMatch(night, score).map((remark) => html`<p>${remark}</p>`);
  fill(part('match'), html`${score && tableOf(night, score)}${remarks}`);
  part('lead').textContent = score ? leadInWords(night, score) : '';
}

/** A button for each team, with its total, that brings its next bowler up. */
function teamChoices(night: Night, score: MatchScore, turn: Turn): Markup[] {
  return score.sides.map(({ team: name, totals, game }) => {
    const isUp = night.players[turn.player]?.team === name;
    const next = isUp ? turn : queueOfTeam(night, name)[0];
    const total = html`<span><bdi>${name}</bdi> <b>${totals[Math.min(game, night.game)]}</b></span>`;
    if (canGoAhead(night, name))
      return html`<button class="team" data-ahead="${name}">${total}<small>Start game ${night.game + 2}</small></button>`;
    return html`<button class="team" data-player="${next?.player}" aria-pressed="${String(isUp)}"${!next && ' disabled'}>${total}<small>${next && night.players[next.player]?.name}</small></button>`;
  });
}

const SPOKEN: Record<string, string> = { [STRIKE]: 'strike', [SPARE]: 'spare', [MISS]: 'miss', F: 'foul' };
export const spoken = (mark: string): string => SPOKEN[mark] ?? mark;

/** The keys that are possible now, and the ball that each gives. A spare has its mark and its number. */
export function keysOf({ card: { night }, correction, chosen }: State): Map<string, Step> {
  const position = correction ? positionIn(correction, night.scoring) : turnOf(night, chosen)?.position;
  const keysFor = ({ ball, mark, from }: Step) => [String(ball), ...(ball === from.standing ? [mark] : [])];
  return new Map(
    (position ? possibleSteps(position) : []).flatMap((step) => keysFor(step).map((key) => [key, step])),
  );
}

/** Whether the Split key's ball is circled: in the rack being corrected, or else in the last one bowled. Nothing if it cannot be. */
function isCircled({ card: { night }, correction }: State): boolean | undefined {
  const at = correction ? splitBallIn(correction, night.scoring) : latestSplitBall(night);
  if (at === undefined) return undefined;
  return correction ? correction.splits.includes(at) : night.balls[at]?.split === true;
}

function prompt({ card: { night }, correction, chosen }: State): [who: string, what: string] {
  const turn = turnOf(night, chosen);
  const name = night.players[(correction ?? turn)?.player ?? -1]?.name ?? '';
  if (correction) return [name, `Correct frame ${correction.frame}, ball ${correction.index + 1}`];
  const game = turn && turn.game < night.game ? `Game ${turn.game + 1}, frame` : 'Frame';
  if (turn) return [name, `${game} ${turn.frame} · ${count(turn.position.standing, 'pin')} up`];
  if (matchIsOver(night)) return ['', 'The match is over'];
  if (canStartNextGame(night)) return [`Game ${night.game + 1}`, 'is over'];
  return night.players.length > 0 ? ['Everybody', 'has left'] : ['Add a player', ''];
}

function correctionChoices(night: Night, correction: Correction): Markup {
  const { player, game, frame, index } = correction;
  const marks = stepsIn(correction, night.scoring).map(({ mark }) => mark);
  const step = (to: number, label: string, sign: string) =>
    html`<button class="step" data-frame="${to}" aria-label="${label} frame"${!gameOf(night, player, game).frames[to - 1] && ' disabled'}>${sign}</button>`;
  const choices = [...marks, ...(index === marks.length ? ['?'] : [])].map(
    (mark, at) =>
      html`<button data-index="${at}" aria-pressed="${String(at === index)}">Ball ${at + 1}: ${mark}</button>`,
  );
  return html`${step(frame - 1, 'Previous', '‹')}${choices}${step(frame + 1, 'Next', '›')}`;
}

function skipChoices(night: Night, { player }: Turn): Markup {
  const forGood = night.match ? leavingLabel(night, player) : 'For good';
  return html`<button data-skip="turn"${queueOf(night).length < 2 && ' disabled'}>This turn</button><button data-skip="game">This game</button><button data-skip="night">${forGood}</button>`;
}

function choicesOf({ card: { night }, correction, skipping, chosen }: State, score?: MatchScore): Markup {
  const turn = turnOf(night, chosen);
  if (correction) return correctionChoices(night, correction);
  if (skipping && turn) return skipChoices(night, turn);
  return html`${score && turn && teamChoices(night, score, turn)}`;
}

export function drawPad(state: State, score: MatchScore | undefined): void {
  const { card, correction, skipping = false } = state;
  const { night } = card;
  [part('who').textContent, part('what').textContent] = prompt(state);
  const keys = keysOf(state);
  for (const key of part('keys').querySelectorAll<HTMLButtonElement>('[data-key]'))
    key.disabled = !keys.has(key.dataset.key ?? '');
  const circled = isCircled(state);
  button('split').disabled = circled === undefined;
  button('split').setAttribute('aria-pressed', String(circled ?? false));
  fill(part('choices'), choicesOf(state, score));
  part('pad').classList.toggle('correcting', correction !== undefined);
  part('pad').classList.toggle('idle', night.players.length === 0);
  button('cancel').hidden = button('done').hidden = !correction;
  button('done').disabled = !correction || !corrected(night, correction);
  button('undo').hidden = correction !== undefined;
  button('undo').disabled = !canUndo(card);
  button('skip').hidden = correction !== undefined || !turnOf(night);
  button('skip').setAttribute('aria-expanded', String(skipping));
  const nobodyIsUp = !correction && night.players.length > 0 && !turnOf(night);
  button('next').hidden = !nobodyIsUp || !canStartNextGame(night);
  button('finish').hidden = !nobodyIsUp || !matchIsOver(night);
  button('bring-back').hidden = !nobodyIsUp || canStartNextGame(night) || matchIsOver(night);
}
