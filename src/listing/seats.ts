// Finds the row that each score stands on, and reads that row's team, lanes, handicap and average.
import { groupBy, sum } from '../numbers.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import { printable } from '../text.js';
import { nameKey } from '../read/names.js';
import { type MarkedScore, nightKey, type Player, type RecordedGame } from '../read/players.js';
import type { ReadFile } from '../read/reading.js';
import type { Header } from '../read/table/header.js';
import { type FileRow, textIn } from '../read/table/row.js';
import { asShown } from '../read/text/spreadsheet.js';
import type { ListedNight, RowFacts } from './model.js';

export interface SeatedScore extends Omit<RowFacts, 'night' | 'game'> {
  readonly player: Player;
  readonly score: RecordedGame | MarkedScore;
  readonly night: Omit<ListedNight, 'order'>;
  /** As its row or its column says. */
  readonly number?: number;
}

const pinsOf = (score: SeatedScore['score']): number => ('score' in score ? score.score : (score.pins ?? 0));

/** An average's fraction is dropped. Programs write 0 for a bowler who has none. */
function averageIn(cell = ''): number | undefined {
  const average = Number(/^(\d{1,3})(?:[.,]\d+)?$/.exec(cell)?.[1]);
  return average > 0 && average <= PERFECT_GAME ? average : undefined;
}

/** For one game. Where the row's own sum adds the figure just once, it is the handicap for the series. */
function handicapIn(row: FileRow, pins: readonly number[]): number | undefined {
  const stated = Number(/^([+-]?\d{1,3})(?:[.,]0+)?$/.exec(row.seat?.handicap ?? '')?.[1]);
  const isForSeries = row.sums.some((cell) => Number(cell) === sum(pins) + stated);
  const handicap = isForSeries ? stated / pins.length : stated;
  return Number.isInteger(handicap) && handicap <= PERFECT_GAME ? handicap : undefined;
}

/** Where a night names each team on just one player's rows, or on a row of its own, the name goes on down. */
function teamsOf(rows: readonly FileRow[]): Map<FileRow, string | undefined> {
  const teams = new Map<FileRow, string | undefined>();
  for (const night of groupBy(rows, ({ seat }) => nightKey(seat)).values()) {
    const named = night.filter(({ seat, leftOutAs }) => seat?.team && leftOutAs !== 'a row of sums');
    const goesOnDown = [...groupBy(named, ({ seat }) => nameKey(seat?.team ?? '')).values()].every(
      (own) => new Set(own.map(({ player }) => player)).size === 1,
    );
    const lastOf = new Map<Player | undefined, string | undefined>();
    let above: string | undefined;
    for (const row of night) {
      above = row.seat?.team ?? lastOf.get(row.player) ?? (goesOnDown ? above : undefined);
      teams.set(row, above);
      if (row.player) lastOf.set(row.player, above);
    }
  }
  return teams;
}

function factsOf(row: FileRow, team: string | undefined, pins: readonly number[], header: Header) {
  const shown = (cell: string | undefined) =>
    cell && printable(asShown(textIn(cell, header)).replace(/\s+/g, ' '));
  const { season, week, date, lanes, average } = row.seat ?? {};
  return {
    night: { season: shown(season), week: shown(week), date: shown(date) },
    team: shown(team),
    lanes: shown(lanes),
    handicap: handicapIn(row, pins),
    average: averageIn(average),
  };
}

/** The scores of one file, in the order of its lines. */
export function seatedScoresIn(
  { name: file, layout, rows = [] }: ReadFile,
  players: readonly Player[],
): SeatedScore[] {
  const teams = teamsOf(rows);
  const rowsOfPlayers = groupBy(rows, ({ player }) => player);
  const seated = players.flatMap((player) => {
    const own = rowsOfPlayers.get(player) ?? [];
    const rowAt = new Map(own.map((row) => [row.line, row]));
    const scores = [...player.games, ...(player.marked ?? [])].filter((score) => score.file === file);
    return [...groupBy(scores, ({ line }) => line)].flatMap(([line, onLine]) => {
      // Of a file of balls, only the rows that change something are kept.
      const row = rowAt.get(line) ?? own.findLast((each) => each.line < line);
      const facts =
        row && layout?.header
          ? factsOf(row, teams.get(row), onLine.map(pinsOf), layout.header)
          : { night: {} };
      const stated = Number(row?.seat?.gameOfNight) || undefined;
      return onLine.map((score) => ({ ...facts, player, score, file, line, number: stated ?? score.number }));
    });
  });
  return seated.sort((a, b) => a.line - b.line);
}
