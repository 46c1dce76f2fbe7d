// Draws the score of a match: the table above the sheet, and the teams on the keypad.
import { totalOutcome } from '../../match/index.js';
import { range, sum } from '../../numbers.js';
import { html, type Markup } from '../../write/markup.js';
import type { MatchScore } from '../match-score.js';
import { leadInWords, pointsWon, remarksOnMatch } from '../match-words.js';
import type { Night } from '../schemas.js';
import { canGoAhead, queueOfTeam, type Turn } from '../turns.js';
import { fill, part } from './dom.js';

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
export function teamChoices(night: Night, score: MatchScore, turn: Turn): Markup[] {
  return score.sides.map(({ team: name, totals, game }) => {
    const isUp = night.players[turn.player]?.team === name;
    const next = isUp ? turn : queueOfTeam(night, name)[0];
    const total = html`<span><bdi>${name}</bdi> <b>${totals[Math.min(game, night.game)]}</b></span>`;
    if (canGoAhead(night, name))
      return html`<button class="team" data-ahead="${name}">${total}<small>Start game ${night.game + 2}</small></button>`;
    return html`<button class="team" data-player="${next?.player}" aria-pressed="${String(isUp)}"${!next && ' disabled'}>${total}<small>${next && night.players[next.player]?.name}</small></button>`;
  });
}
