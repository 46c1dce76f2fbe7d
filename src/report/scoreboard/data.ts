// A scoreboard for programs: as JSON, or as a row a game that tenpin can read back.
import type { Board, Placed } from '../../scoreboard/index.js';
import {
  byNight,
  type Entrant,
  gamesIn,
  handicapSeriesOf,
  lastTeamOf,
  type ScoreFacts,
  scoresOf,
  wasBowled,
} from '../../scoreboard/scores.js';
import type { TeamSeries } from '../../scoreboard/teams.js';
import { type ScoredGame, seriesOf } from '../../scoring/frames.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import { type Grid, type GridRow, LazyList, textOf } from '../document.js';
import { gridOf } from '../grid.js';
import { scoreCell } from '../scores.js';
import type { GridOptions } from './player-sheet.js';

export interface PlayerFigures {
  readonly name: string;
  readonly place?: number | null;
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
export function plainGames(
  games: readonly ScoredGame[],
  onGame?: () => void,
): LazyList<ScoredGame, ScoredGame> {
  const numbers = gameNumbers(games);
  return new LazyList(games, ({ score, complete, frames }, index) => {
    onGame?.();
    return numbers[index] === index + 1
      ? { score, complete, frames }
      : { score, complete, frames, number: numbers[index] };
  });
}

const nightsData = (player: Entrant) =>
  byNight(scoresOf(player).filter(wasBowled)).map((scores) => {
    const { season, week, date } = scores[0]?.night ?? {};
    return { night: date ?? [season, week].filter(Boolean).join(' '), series: seriesOf(gamesIn(scores)) };
  });

/** A field is there only if the files have its column. */
export const playerData = (
  player: Placed<Entrant>,
  { hasTeams, hasHandicaps, nights }: Board,
): PlayerFigures => ({
  name: player.name,
  ...(player.place !== undefined && { place: player.place }),
  ...(hasTeams && { team: lastTeamOf(player) ?? null }),
  series: seriesOf(player.games),
  ...(hasHandicaps && { handicapSeries: handicapSeriesOf(player) }),
  ...(nights.length > 1 && { nights: nightsData(player) }),
});

export const teamData = (
  { handicapSeries, incomplete, ...team }: Placed<TeamSeries>,
  { hasHandicaps }: Board,
): TeamFigures => ({
  ...team,
  ...(hasHandicaps && { handicapSeries }),
  ...(incomplete && { incomplete }),
});

type FurtherCell = (row: ScoreFacts) => string | number | undefined;

const FURTHER_COLUMNS: Record<string, FurtherCell> = {
  Season: ({ night }) => night.season,
  Week: ({ night }) => night.week,
  Date: ({ night }) => night.date,
  Lanes: ({ lanes }) => lanes,
  Team: ({ team }) => team,
  Avg: ({ average }) => average,
  Hdcp: ({ handicap }) => handicap,
};

/** The Game column counts a player's own games through the file. */
function isNumberedByNight({ games, scores }: Entrant): boolean {
  const numbers = gameNumbers(games);
  return numbers.every((number, index) => scores?.[index]?.number === number);
}

/** Each player's games keep their order, with their marked scores after them. */
export function spreadsheetGrids(
  players: readonly Entrant[],
  title: string | undefined,
  { scoring, onGame, hasTeams, nights }: Board & GridOptions,
): Iterable<Grid> {
  const allRows = players.flatMap(({ scores = [] }) => scores);
  const facts = Object.entries(FURTHER_COLUMNS).filter(([, fact]) =>
    allRows.some((row) => fact(row) !== undefined),
  );
  if ((hasTeams || nights.length > 1) && !players.every(isNumberedByNight))
    facts.push(['Game of night', ({ number }) => number]);
  const furtherColumns = [...facts.map(([heading]) => heading), ...(title ? ['Sheet title'] : [])];

  return new LazyList(players, (player, index) => {
    const grid = gridOf(player, scoring, onGame);
    if (furtherColumns.length === 0) return grid;
    const isNumbered = isNumberedByNight(player);
    const rows: (GridRow & { row?: ScoreFacts })[] = [
      ...Array.from(grid.rows, (each, at) => ({ ...each, row: player.scores?.[at] })),
      ...(player.scores ?? []).slice(player.games.length).map((mark) => ({
        game: isNumbered ? mark.number : ('' as const),
        frames: [],
        total: textOf(scoreCell(mark)),
        row: mark,
      })),
    ];
    const cellsOf = (row: ScoreFacts | undefined, isFirst: boolean) => [
      ...facts.map(([, fact]) => (row && fact(row)) ?? ''),
      ...(title ? [isFirst ? title : ''] : []),
    ];
    return {
      ...grid,
      furtherColumns,
      rows: rows.map((each, at) => ({ ...each, further: cellsOf(each.row, index + at === 0) })),
    };
  });
}
