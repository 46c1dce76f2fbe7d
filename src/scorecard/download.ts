// A night as a result file: a row for each player and game, and remarks for what only the scorecard needs.
import { weekFileName } from '../league/model.js';
import { range } from '../numbers.js';
import { scoringLine } from '../read/stated-scoring.js';
import { joinCells } from '../read/text/cells.js';
import type { Frame } from '../scoring/frames.js';
import { PINS, STRIKE } from '../scoring/rack.js';
import { deliveriesOf, gameOf, type Night } from './night.js';

export const REMARKS = { night: '# scorecard: ', player: '# scorecard player: ' };

/** A no-tap nine stays a nine, so that it can be scored either way. */
const marksOf = ({ balls, marks, splits }: Frame): string =>
  marks
    .map((mark, at) =>
      splits?.includes(at) ? `(${mark})` : mark === STRIKE && balls[at] !== PINS ? balls[at] : mark,
    )
    .join('');

/** In a league, a game missed is an absence unless the lineup is full without it. */
function isAbsent(night: Night, player: number, game: number): boolean {
  const { players, match } = night;
  const mates = range(players.length).filter((each) => players[each]?.team === players[player]?.team);
  const out = mates.filter(
    (each) => players[each]?.missed.includes(game) && deliveriesOf(night, each, game).length === 0,
  );
  const empty = (match?.lineup ?? 0) - (mates.length - out.length);
  return out.slice(0, Math.max(0, empty)).includes(player);
}

export function toResultFile(night: Night): string {
  const { scoring, date, match, players, game: latest } = night;
  const rows = players.flatMap(({ name, team }, player) =>
    range(latest + 1).map((game) => {
      const { frames, complete, score } = gameOf(night, player, game);
      return {
        ...(date && { Date: date }),
        ...(match && { Lanes: match.lanes ?? '', Team: team ?? '' }),
        Player: name,
        Game: String(game + 1),
        Marks: frames.map(marksOf).join(' '),
        Total: complete ? String(score) : isAbsent(night, player, game) ? 'A' : '',
      };
    }),
  );
  const lines = [
    scoringLine(scoring),
    ...[Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values<string>(row))].map(joinCells),
    REMARKS.night + JSON.stringify({ date, match, game: latest }),
    ...players.map((player) => REMARKS.player + JSON.stringify(player)),
  ];
  return `${lines.join('\n')}\n`;
}

/** A league reads the files of its results folder by the start of their names. */
export function fileNameOf({ match, date, players }: Night): string {
  if (!match) return `bowling${date ? `-${date}` : ''}.tsv`;
  const which = match.lanes ? `lanes-${match.lanes}` : (players[0]?.team ?? '');
  return `${weekFileName(match.week)}-${which.replace(/[^\p{L}\d]+/gu, '-')}.tsv`;
}
