// A night as a result file: a row for each player and game, and remarks for what only the scorecard needs.
import { weekFileName } from '../league/model.js';
import { range } from '../lists.js';
import { scoreText } from '../read/notation.js';
import { scoringLine } from '../read/scoring-system.js';
import { joinCells } from '../read/text/rows.js';
import type { Frame } from '../scoring/frames.js';
import { PINS, STRIKE } from '../scoring/rack.js';
import { knownAverage, knownHandicap, markedScoreOf } from './figures.js';
import { countsIn, inOrderOfPoints, lineupsOf } from './lineups.js';
import { gameOf, isLeftUnfinished } from './night.js';
import type { KeptCells, Night, NightPlayer } from './schemas.js';

export const REMARKS = { night: '# scorecard: ', player: '# scorecard player: ' };

/** A no-tap nine stays a nine, so that it can be scored either way. */
const frameAsTyped = ({ balls, marks, splits }: Frame): string =>
  marks
    .map((mark, at) =>
      splits?.includes(at) ? `(${mark})` : mark === STRIKE && balls[at] !== PINS ? balls[at] : mark,
    )
    .join('');

const BEFORE_THE_NAME = ['Season', 'Week', 'Date', 'Lanes', 'Team'] as const;
const HEADINGS = [...BEFORE_THE_NAME, 'Player', 'Avg', 'Hdcp', 'Game', 'Marks', 'Total'] as const;
type RowCells = Partial<Record<(typeof HEADINGS)[number], string>>;

/** A game that the opened file did not have goes on from its last. A new player has the night of the others. */
function keptCells({ players }: Night, player: number, game: number): KeptCells {
  const cellsOf = ({ cells }: NightPlayer) => cells?.[game] ?? cells?.at(-1);
  const { Season, Week, Date } = players.map(cellsOf).find(Boolean) ?? {};
  return (players[player] && cellsOf(players[player])) ?? { Season, Week, Date };
}

function cellsOfGame(night: Night, player: number, game: number): RowCells {
  const { date, match } = night;
  const { name, team = '' } = night.players[player] ?? {};
  const { frames, complete, score } = gameOf(night, player, game);
  const marked = markedScoreOf(night, player, game);
  const bowled = { Marks: frames.map(frameAsTyped).join(' '), Total: complete ? String(score) : '' };
  return {
    ...keptCells(night, player, game),
    ...(date && { Date: date }),
    ...(match && {
      Lanes: match.lanes,
      Team: team,
      Avg: knownAverage(night, player)?.toString(),
      Hdcp: knownHandicap(night, player)?.toString(),
    }),
    Player: name,
    Game: String(game + 1),
    ...(marked ? { Marks: '', Total: scoreText(marked) } : bowled),
  };
}

/** A league pairs opponents by the order of the rows, so those who count for nothing have none. */
function playersWithRows(night: Night): number[] {
  if (!night.match?.rules) return range(night.players.length);
  const counts = (player: number) => range(night.game + 1).some((game) => countsIn(night, player, game));
  return lineupsOf(night).flatMap((lineup) => inOrderOfPoints(night, lineup).filter(counts));
}

export function toResultFile(night: Night): string {
  const { scoring, date, match, players, game: latest } = night;
  const rows = playersWithRows(night).flatMap((player) =>
    range(latest + 1).map((game) => cellsOfGame(night, player, game)),
  );
  const headings = HEADINGS.filter((heading) => rows.some((row) => row[heading] !== undefined));
  // A marked score stands in the row of these.
  const ballsWithNoRow = night.balls.filter(
    ({ player, game }) => match && isLeftUnfinished(night, player, game),
  );
  const remarkOn = (each: NightPlayer, player: number) => {
    const balls = ballsWithNoRow.filter((ball) => ball.player === player);
    return REMARKS.player + JSON.stringify({ ...each, balls: balls.length > 0 ? balls : undefined });
  };
  const lines = [
    scoringLine(scoring),
    ...[headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ''))].map(joinCells),
    REMARKS.night + JSON.stringify({ date, match, game: latest }),
    ...players.map(remarkOn),
  ];
  return `${lines.join('\n')}\n`;
}

/** A league reads the files of its results folder by the start of their names. */
export function fileNameOf({ match, date }: Night): string {
  if (match?.week === undefined) return `bowling${date ? `-${date}` : ''}.tsv`;
  const which = match.lanes ? `lanes-${match.lanes}` : (match.teams[0]?.name ?? '');
  return `${weekFileName(match.week)}-${which.replace(/[^\p{L}\d]+/gu, '-')}.tsv`;
}
