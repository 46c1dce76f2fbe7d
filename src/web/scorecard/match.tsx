// The score of a match, and what stands in the way of its points.
import { range, sum } from '../../lists.js';
import { hasWon } from '../../match/index.js';
import { placeAt, unplacedPlayers } from '../../scorecard/lineups.js';
import type { MatchScore } from '../../scorecard/match-score.js';
import { pointsWon, remarksOnMatch } from '../../scorecard/match-words.js';
import { nameAt } from '../../scorecard/night.js';
import { placeUnplaced, seatsOpenTo } from '../../scorecard/places.js';
import type { Night } from '../../scorecard/schemas.js';
import { pointsText } from '../../text.js';
import { change } from './state.js';
import { placeInWords } from './substitutes.js';

function WhosePlace({ night, player }: { night: Night; player: number }) {
  const question = `Whose place did ${nameAt(night, player)} take?`;
  return (
    <p role="group" aria-label={question}>
      {night.players[player]?.team} has a bowler too many. {question}
      <br />
      {seatsOpenTo(night, player).map((seat) => (
        <button key={seat.place} onClick={() => change(placeUnplaced(night, player, seat))}>
          {placeInWords(placeAt(night, seat))}
        </button>
      ))}
      <button onClick={() => change(placeUnplaced(night, player, undefined))}>
        Nobody's: the games do not count
      </button>
    </p>
  );
}

export function Match({ night, score }: { night: Night; score: MatchScore }) {
  const headings = ['Team', ...range(night.game + 1).map((game) => `Game ${game + 1}`), 'Series', 'Points'];
  return (
    <section id="match" aria-label="Match">
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {score.sides.map((side) => (
            <tr key={side.team}>
              <th scope="row">
                <bdi>{side.team}</bdi>
              </th>
              {[...side.totals, sum(side.totals)].map((total, game) => (
                <td key={game} class={hasWon(side, game) ? 'won' : undefined}>
                  {total}
                </td>
              ))}
              <td>
                {side.points.length > 0 || score.isCertain.every(Boolean) ? pointsText(pointsWon(side)) : '?'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {unplacedPlayers(night).map((player) => (
        <WhosePlace key={player} night={night} player={player} />
      ))}
      {remarksOnMatch(night, score).map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
    </section>
  );
}
