// A player's scores, night by night.
import { groupBy, sum } from '../../numbers.js';
import { type ListedPlayer, type ListedNight, type RowFacts, rowsOf } from '../../listing/model.js';
import { nameKey } from '../../read/names.js';
import type { ScoredGame } from '../../scoring/frames.js';
import { splitWhereNumbersStartAgain } from '../../scoring/game-numbers.js';
import { handicapOf, type HandicapRule } from '../../scoring/handicap.js';
import type { ShownScore } from '../scores.js';

export interface NightScore extends ShownScore {
  /** Which game of the night. */
  readonly number: number;
  /** None for a marked score. */
  readonly game?: ScoredGame;
  readonly handicap?: number;
}

/** One player's scores for one team on one night. */
export interface Appearance extends Omit<RowFacts, 'game'> {
  readonly name: string;
  readonly scores: readonly NightScore[];
}

/** What the rows of a sheet's files say, beyond names and scores. */
export interface ListingFacts {
  readonly nights: readonly ListedNight[];
  readonly hasTeams: boolean;
  readonly hasHandicaps: boolean;
}

const ONLY_NIGHT: ListedNight = { order: 0 };

export function factsOfListing(players: readonly ListedPlayer[]): ListingFacts {
  const rows = players.flatMap(rowsOf);
  return {
    nights: [...new Map(rows.map(({ night }) => [night.order, night])).values()].sort(
      (a, b) => a.order - b.order,
    ),
    hasTeams: rows.some(({ team }) => team),
    hasHandicaps: rows.some(({ handicap }) => handicap !== undefined),
  };
}

/** The rule replaces any handicap that the file states. A vacancy's score stands in for its average, as in a league. */
export function withHandicaps(player: ListedPlayer, rule: HandicapRule): ListedPlayer {
  const worked = (row: RowFacts, average = row.average) => ({
    ...row,
    handicap: average === undefined ? undefined : handicapOf(average, rule),
  });
  return {
    name: player.name,
    games: player.games.map(({ score, complete, frames, number, row }) => ({
      score,
      complete,
      frames,
      number,
      row: row && worked(row),
    })),
    marked: player.marked?.map((mark) => ({
      ...mark,
      row: worked(mark.row, mark.row.average ?? (mark.kind === 'vacancy' ? mark.pins : undefined)),
    })),
  };
}

export function appearancesOf({ name, games, marked = [] }: ListedPlayer): Appearance[] {
  const bowled = games.map((game, index) => ({
    kind: 'bowled' as const,
    pins: game.score,
    game,
    row: game.row ?? { night: ONLY_NIGHT, game: index + 1 },
  }));
  const scores = [...bowled, ...marked].map(({ row, ...score }) => ({
    ...score,
    row,
    number: row.game,
    handicap: row.handicap,
  }));
  return [...groupBy(scores, ({ row }) => `${row.night.order} ${nameKey(row.team ?? '')}`).values()]
    .flatMap((own) => splitWhereNumbersStartAgain(own, ({ number }) => number))
    .flatMap((own) =>
      own[0] ? { ...own[0].row, name, scores: own.toSorted((a, b) => a.number - b.number) } : [],
    )
    .sort((a, b) => a.night.order - b.night.order);
}

/** Null unless every game has a handicap. */
export function handicapSeriesOf({ games }: ListedPlayer): number | null {
  const totals = games.flatMap(({ score, row }) => (row?.handicap === undefined ? [] : score + row.handicap));
  return totals.length === games.length ? sum(totals) : null;
}

/** The nights on which the player bowled. */
export const gamesByNight = ({ games }: ListedPlayer): { night: ListedNight; games: ScoredGame[] }[] =>
  [...groupBy(games, ({ row }) => row?.night.order ?? 0).values()]
    .map((own) => ({ night: own[0]?.row?.night ?? ONLY_NIGHT, games: own }))
    .sort((a, b) => a.night.order - b.night.order);

/** For people: "Week 3, 2026-09-24". */
export const nightName = ({ season, week, date }: ListedNight): string =>
  [season, week?.replace(/^(?=\d+$)/, 'Week '), date].filter(Boolean).join(', ');
