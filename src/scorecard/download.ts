// A night as a result file: a row for each player and game, and remarks for what only the scorecard needs.
import { weekFileName } from '../league/model.js';
import { groupsOf, range } from '../lists.js';
import { type PlaceRow, rowsOfPlaces } from '../match/places.js';
import { gameAsTyped, scoreText } from '../read/notation.js';
import { scoringLine } from '../read/scoring-system.js';
import { LINEUP_PLACE } from '../read/table/headings.js';
import { joinCells } from '../read/text/rows.js';
import { asCell } from '../text.js';
import { knownAverage, knownHandicap, markedScoreOf } from './figures.js';
import { gameOf, playerNamed } from './night.js';
import type { Delivery, KeptCells, Lineup, Night, NightPlayer } from './schemas.js';

export const REMARKS = {
  night: '# scorecard: ',
  player: '# scorecard player: ',
  others: '# scorecard others: ',
};

/** All of a large league would make a line longer than a result file may have. */
const OTHERS_IN_A_LINE = 40;

const BEFORE_THE_NAME = ['Season', 'Week', 'Date', 'Lanes', 'Team'] as const;
const HEADINGS = [
  ...BEFORE_THE_NAME,
  'Player',
  'Avg',
  'Hdcp',
  'Game',
  'Marks',
  'Total',
  LINEUP_PLACE,
] as const;
type RowCells = Partial<Record<(typeof HEADINGS)[number], string>>;

/** A game that the opened file did not have goes on from its last. A new player has the night of the others. */
function keptCells({ players }: Night, player: number, game: number): KeptCells {
  const cellsOf = ({ cells }: NightPlayer) => cells?.[game] ?? cells?.at(-1);
  const { Season, Week, Date } = players.map(cellsOf).find(Boolean) ?? {};
  return (players[player] && cellsOf(players[player])) ?? { Season, Week, Date };
}

/** What each row of a match says. */
const cellsOfMatch = ({ date, match }: Night, team = ''): RowCells => ({
  ...(date && { Date: date }),
  ...(match && { Lanes: match.lanes, Team: team }),
});

function cellsOfGame(night: Night, player: number, game: number): RowCells {
  const { name, listedAs = name, team } = night.players[player] ?? {};
  const { frames, complete, score } = gameOf(night, player, game);
  const marked = markedScoreOf(night, player, game);
  const bowled = { Marks: gameAsTyped(frames), Total: complete ? String(score) : '' };
  return {
    ...keptCells(night, player, game),
    ...cellsOfMatch(night, team),
    ...(night.match && {
      Avg: knownAverage(night, player)?.toString(),
      Hdcp: knownHandicap(night, player)?.toString(),
    }),
    Player: listedAs,
    Game: String(game + 1),
    ...(marked ? { Marks: '', Total: scoreText(marked) } : bowled),
  };
}

/** A league works a vacancy's score out itself. One that counts for nothing needs no row. */
function rowsOfVacancy(night: Night, team: string | undefined, { name, roles }: PlaceRow): RowCells[] {
  const { rules, vacancyScore } = night.match ?? {};
  if (!rules && !vacancyScore) return [];
  const Total = scoreText({ kind: 'vacancy', pins: rules ? undefined : vacancyScore });
  return roles.flatMap((role, game) =>
    role ? { ...cellsOfMatch(night, team), Player: name, Game: String(game + 1), Marks: '', Total } : [],
  );
}

/** Of a team, place by place. In a match each row states its place, since a league pairs opponents by those. */
function rowsOf(night: Night, { team, places, order }: Lineup): RowCells[] {
  const games = night.game + 1;
  const inOrder = team === undefined ? order.flatMap((place) => places.slice(place, place + 1)) : places;
  const placeRows = rowsOfPlaces(team ?? '', inOrder, games);
  function rowsOfBowler(row: PlaceRow): RowCells[] {
    const player = playerNamed(night, row.name);
    const countsForNobody = night.match?.rules !== undefined && night.players[player]?.team === undefined;
    // A bowler has one row a game. Where they have no place in it, that stands with their first.
    const own = placeRows.filter(({ name }) => name === row.name);
    const standsHere = (game: number) => (own.find(({ roles }) => roles[game]) ?? own[0]) === row;
    return countsForNobody
      ? []
      : range(games)
          .filter(standsHere)
          .map((game) => cellsOfGame(night, player, game));
  }
  return placeRows.flatMap((row) => {
    const rows = row.isVacancy ? rowsOfVacancy(night, team, row) : rowsOfBowler(row);
    const place = night.match && team !== undefined ? String(row.place + 1) : undefined;
    return rows.map((cells) => ({ ...cells, [LINEUP_PLACE]: place }));
  });
}

export function toResultFile(night: Night): string {
  const { scoring, date, match, players, lineups, game, up } = night;
  // An empty Team cell under another would be read as that team.
  const withNoTeamFirst = lineups.toSorted(
    (a, b) => Number(a.team !== undefined) - Number(b.team !== undefined),
  );
  const rows = withNoTeamFirst.flatMap((lineup) => rowsOf(night, lineup));
  const headings = HEADINGS.filter((heading) => rows.some((row) => row[heading] !== undefined));
  const hasRow = (ball: Delivery) =>
    rows.some(
      ({ Player = '', Game, Marks }) =>
        Marks && Game === String(ball.game + 1) && playerNamed(night, Player) === ball.player,
    );
  const games = groupsOf(night.balls, (ball) => `${ball.player} ${ball.game}`);
  const ballsWithNoRow = games.filter(([first]) => !hasRow(first)).flat();
  const remarkOn = (each: NightPlayer, player: number) => {
    const balls = ballsWithNoRow.filter((ball) => ball.player === player);
    return REMARKS.player + JSON.stringify({ ...each, balls: balls.length > 0 ? balls : undefined });
  };
  const others = match?.others ?? [];
  const inLines = groupsOf(others, (other) => Math.floor(others.indexOf(other) / OTHERS_IN_A_LINE));
  const lines = [
    scoringLine(scoring),
    ...[headings, ...rows.map((row) => headings.map((heading) => asCell(row[heading] ?? '', '\t')))].map(
      joinCells,
    ),
    REMARKS.night +
      JSON.stringify({ date, match: match && { ...match, others: match.others && [] }, game, lineups, up }),
    ...players.map(remarkOn),
    ...inLines.map((some) => REMARKS.others + JSON.stringify(some)),
  ];
  return `${lines.join('\n')}\n`;
}

/** A league reads the files of its results folder by the start of their names. */
export function fileNameOf({ match, date }: Night): string {
  if (match?.week === undefined) return `bowling${date ? `-${date}` : ''}.tsv`;
  const which = match.lanes ? `lanes-${match.lanes}` : (match.teams[0]?.name ?? '');
  return `${weekFileName(match.week)}-${which.replace(/[^\p{L}\d]+/gu, '-')}.tsv`;
}
