// A scoreboard for programs: as JSON, or as a row a game that tenpin can read back.
import { groupsOf, withoutUndefined } from '../../lists.js';
import { scoreText } from '../../read/notation.js';
import type { Board } from '../../scoreboard/index.js';
import { bestOf, type Placed } from '../../scoreboard/places.js';
import {
  byNight,
  type Entrant,
  gamesIn,
  handicapSeriesOf,
  isGiven,
  lastTeamOf,
  type NightLabel,
  nightName,
  type Score,
  type ScoreFacts,
  scoresOf,
  wasBowled,
} from '../../scoreboard/scores.js';
import { scoresOfTeam, type TeamSeries } from '../../scoreboard/teams.js';
import { type ScoredGame, seriesOf } from '../../scoring/frames.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import { type Grid, type GridRow, LazyList } from '../document.js';
import { gridOf } from '../grid.js';
import type { GridOptions } from './player-sheet.js';

interface EntryFigures {
  readonly squad: string | null;
  /** Those that count. */
  readonly games: readonly number[];
  readonly dropped: readonly number[];
  readonly series: number;
  readonly handicapSeries?: number | null;
}

interface Figures {
  readonly name: string;
  readonly place?: number | null;
  readonly division?: string | null;
  readonly divisionPlace?: number | null;
  readonly series: number;
  readonly handicapSeries?: number | null;
  readonly madeCut?: boolean;
  readonly pinsShort?: number;
  readonly entries?: readonly EntryFigures[];
}

export interface PlayerFigures extends Figures {
  readonly team?: string | null;
  readonly nights?: readonly { readonly night: string; readonly series: number }[];
}

export interface TeamFigures extends Figures {
  readonly games: readonly number[];
  readonly incomplete?: true;
}

/** The games as plain data, with a number only where it is not the game's place. */
export function plainGames(games: readonly ScoredGame[], onGame?: () => void): Iterable<ScoredGame> {
  const numbers = gameNumbers(games);
  return new LazyList(games, ({ score, complete, frames }, index) => {
    onGame?.();
    const number = numbers[index];
    return number === index + 1 ? { score, complete, frames } : { score, complete, frames, number };
  });
}

/** The squads of one day are one night here. */
const dayOf = (night: NightLabel): string => nightName({ ...night, squad: undefined });

const hasSeveralNights = ({ nights, hasSquads }: Board): boolean =>
  (hasSquads ? new Set(nights.map(dayOf)).size : nights.length) > 1;

function nightsData(player: Entrant, { hasSquads }: Board) {
  const inOrder = byNight(scoresOf(player).filter(wasBowled)).flat();
  return groupsOf(inOrder, ({ night }) => (hasSquads ? dayOf(night) : night.order)).map((scores) => {
    const { season, week, date } = scores[0].night;
    return { night: date ?? [season, week].filter(Boolean).join(' '), series: seriesOf(gamesIn(scores)) };
  });
}

const divisionData = ({ inDivision }: Placed<object>, { rankBy }: Board) => ({
  division: inDivision?.name ?? null,
  ...(rankBy && { divisionPlace: inDivision?.place ?? null }),
});

const cutData = ({ madeCut, short }: Placed<object>) => withoutUndefined({ madeCut, pinsShort: short });

const squadOf = ([first]: readonly Score[]): string | null => first?.night.squad ?? null;

const entryData = (entry: Entrant, board: Board): EntryFigures => ({
  squad: squadOf(scoresOf(entry)),
  games: entry.games.map(({ score }) => score),
  dropped: scoresOf(entry).flatMap(({ dropped, pins = 0 }) => (dropped ? pins : [])),
  series: seriesOf(entry.games),
  ...(board.hasHandicaps && { handicapSeries: handicapSeriesOf(entry) }),
});

/** A field is there only if the files have its column, or its option is given. */
export function playerData(player: Placed<Entrant>, board: Board): PlayerFigures {
  const best = bestOf(player);
  return {
    name: player.name,
    ...(player.place !== undefined && { place: player.place }),
    ...(board.divisions.length > 0 && divisionData(player, board)),
    ...(board.hasTeams && { team: lastTeamOf(best) ?? null }),
    series: seriesOf(best.games),
    ...(board.hasHandicaps && { handicapSeries: handicapSeriesOf(best) }),
    ...(board.cut && cutData(player)),
    ...(player.entries && { entries: player.entries.map((entry) => entryData(entry, board)) }),
    ...(hasSeveralNights(board) && { nights: nightsData(player, board) }),
  };
}

function teamEntryData(entry: TeamSeries, board: Board): EntryFigures {
  const { games, series, handicapSeries, nights } = entry;
  const totals = nights.flatMap((night) => [...night.games.values()]);
  const dropped = totals.flatMap((total) => (total.dropped && total.scores.length > 0 ? total.scratch : []));
  return {
    squad: squadOf(scoresOfTeam(entry)),
    games,
    dropped,
    series,
    ...(board.hasHandicaps && { handicapSeries }),
  };
}

export function teamData(team: Placed<TeamSeries>, board: Board): TeamFigures {
  const { games, series, handicapSeries, incomplete } = bestOf(team);
  return {
    name: team.name,
    games,
    series,
    ...(team.place !== undefined && { place: team.place }),
    ...(board.isEvent && board.teamDivisions.length > 0 && divisionData(team, board)),
    ...(board.hasHandicaps && { handicapSeries }),
    ...(incomplete && { incomplete }),
    ...cutData(team),
    ...(team.entries && { entries: team.entries.map((entry) => teamEntryData(entry, board)) }),
  };
}

type FurtherCell = (row: ScoreFacts) => string | number | undefined;

const FURTHER_COLUMNS: Record<string, FurtherCell> = {
  Season: ({ night }) => night.season,
  Week: ({ night }) => night.week,
  Date: ({ night }) => night.date,
  Squad: ({ night }) => night.squad,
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
