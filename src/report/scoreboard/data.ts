// A scoreboard for programs: as JSON, or as a row a game that tenpin can read back.
import { scoreText } from '../../read/notation.js';
import type { Board, Placed } from '../../scoreboard/index.js';
import {
  byNight,
  type Entrant,
  gamesIn,
  handicapSeriesOf,
  isGiven,
  lastTeamOf,
  type ScoreFacts,
  scoresOf,
  wasBowled,
} from '../../scoreboard/scores.js';
import type { TeamSeries } from '../../scoreboard/teams.js';
import { type ScoredGame, seriesOf } from '../../scoring/frames.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import { type Grid, type GridRow, LazyList } from '../document.js';
import { gridOf } from '../grid.js';
import type { GridOptions } from './player-sheet.js';

export interface PlayerFigures {
  readonly name: string;
  readonly place?: number | null;
  readonly division?: string | null;
  readonly divisionPlace?: number | null;
  readonly team?: string | null;
  readonly series: number;
  readonly handicapSeries?: number | null;
  readonly nights?: readonly { readonly night: string; readonly series: number }[];
}

export type TeamFigures = Placed<Omit<TeamSeries, 'handicapSeries' | 'incomplete'>> & {
  readonly handicapSeries?: number | null;
  readonly incomplete?: true;
};

/** The games as plain data, with a number only where it is not the game's place. */
export function plainGames(games: readonly ScoredGame[], onGame?: () => void): Iterable<ScoredGame> {
  const numbers = gameNumbers(games);
  return new LazyList(games, ({ score, complete, frames }, index) => {
    onGame?.();
    const number = numbers[index];
    return number === index + 1 ? { score, complete, frames } : { score, complete, frames, number };
  });
}

const nightsData = (player: Entrant) =>
  byNight(scoresOf(player).filter(wasBowled)).map((scores) => {
    const { season, week, date } = scores[0]?.night ?? {};
    return { night: date ?? [season, week].filter(Boolean).join(' '), series: seriesOf(gamesIn(scores)) };
  });

function divisionData({ name }: Entrant, { inDivision, rankBy }: Board) {
  const division = inDivision.get(name);
  return { division: division?.name ?? null, ...(rankBy && { divisionPlace: division?.place ?? null }) };
}

/** A field is there only if the files have its column. */
export const playerData = (player: Placed<Entrant>, board: Board): PlayerFigures => ({
  name: player.name,
  ...(player.place !== undefined && { place: player.place }),
  ...(board.divisions.length > 0 && divisionData(player, board)),
  ...(board.hasTeams && { team: lastTeamOf(player) ?? null }),
  series: seriesOf(player.games),
  ...(board.hasHandicaps && { handicapSeries: handicapSeriesOf(player) }),
  ...(board.nights.length > 1 && { nights: nightsData(player) }),
});

export function teamData(
  { handicapSeries, incomplete, ...team }: Placed<TeamSeries>,
  board: Board,
): TeamFigures {
  return { ...team, ...(board.hasHandicaps && { handicapSeries }), ...(incomplete && { incomplete }) };
}

type FurtherCell = (row: ScoreFacts) => string | number | undefined;

const FURTHER_COLUMNS: Record<string, FurtherCell> = {
  Season: ({ night }) => night.season,
  Week: ({ night }) => night.week,
  Date: ({ night }) => night.date,
  Division: ({ division }) => division,
  Lanes: ({ lanes }) => lanes,
  Team: ({ team }) => team,
  Avg: ({ average }) => average,
  Hdcp: ({ handicap }) => handicap,
  'Team hdcp': ({ teamHandicap }) => teamHandicap,
};

/** The Game column counts a player's own games through the file. */
function isNumberedByNight({ games, scores }: Entrant): boolean {
  const numbers = gameNumbers(games);
  return numbers.every((number, index) => scores?.[index]?.number === number);
}

/** Each player's games keep their order, with their marked and empty scores after them. */
export function spreadsheetGrids(
  players: readonly Entrant[],
  title: string | undefined,
  { scoring, onGame, hasTeams, nights }: Board & GridOptions,
): Iterable<Grid> {
  const allRows = players.flatMap(({ scores = [] }) => scores);
  const isStated = (fact: FurtherCell) => allRows.some((row) => fact(row) !== undefined);
  const facts = Object.entries(FURTHER_COLUMNS).filter(([, fact]) => isStated(fact));
  if ((hasTeams || nights.length > 1) && !players.every(isNumberedByNight))
    facts.push(['Game of night', ({ number }) => number]);
  const furtherColumns = [...facts.map(([heading]) => heading), ...(title ? ['Sheet title'] : [])];

  return new LazyList(players, (player, index) => {
    const grid = gridOf(player, scoring, onGame);
    if (furtherColumns.length === 0) return grid;
    const isNumbered = isNumberedByNight(player);
    const scores = player.scores ?? [];
    const marked = scores.slice(player.games.length).map((mark): GridRow => ({
      game: isNumbered ? mark.number : '',
      frames: [],
      total: isGiven(mark) ? scoreText(mark) : '',
    }));
    const cellsOf = (at: number) => [
      ...facts.map(([, fact]) => (scores[at] && fact(scores[at])) ?? ''),
      ...(title ? [index + at === 0 ? title : ''] : []),
    ];
    const rows = [...grid.rows, ...marked].map((row, at) => ({ ...row, further: cellsOf(at) }));
    return { ...grid, furtherColumns, rows };
  });
}
