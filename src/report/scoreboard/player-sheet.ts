// A player's scores as a grid, and the games of players who have no teams.
import { lanesInWords } from '../../read/lanes.js';
import type { Board } from '../../scoreboard/index.js';
import { bestOf, type Placed } from '../../scoreboard/places.js';
import {
  type Entrant,
  handicapSeriesOf,
  nightName,
  type Score,
  scoresOf,
  seriesIn,
  wasBowled,
} from '../../scoreboard/scores.js';
import { numbered, seriesOf } from '../../scoring/frames.js';
import type { Scoring } from '../../scoring/rack.js';
import { allOf } from '../../text.js';
import { type Block, type Grid, LazyList, textOf } from '../document.js';
import { gridOf } from '../grid.js';
import { onlySeriesOf, sumHeading } from './standings.js';
import { totalsRowOf, totalsTable } from './totals-table.js';

export interface GridOptions {
  readonly scoring: Scoring;
  /** Told as each game is drawn. */
  readonly onGame?: () => void;
}

export interface SheetOptions extends Board, GridOptions {
  /** The games are drawn as grids, and not as a table of totals. */
  readonly hasFrames: boolean;
  readonly unnumbered: boolean;
  readonly wall?: boolean;
}

/** `series` is one player's. `where` names the night or the lanes, if no heading does. */
export function gridOfSeries(series: readonly Score[], options: SheetOptions, where?: string): Grid {
  const { scoring, onGame, unnumbered } = options;
  const scores = series.filter(wasBowled);
  const games = scores.flatMap(({ game, number }) => (game ? numbered(game, number) : []));
  const { label, enteringAverage, handicap, series: pins, withHandicap } = totalsRowOf(scores);
  const dropped = scores.flatMap((score) => (score.dropped ? `game ${score.number}` : []));
  const grid = gridOf({ name: label, games }, scoring, onGame);
  const facts = [
    where,
    enteringAverage !== undefined && `Avg ${enteringAverage}`,
    handicap !== undefined && `Hdcp ${handicap}`,
    dropped.length > 0 ? `Series ${textOf(pins) || 0} without ${allOf(dropped)}` : grid.note,
    withHandicap !== undefined && `With hdcp ${textOf(withHandicap)}`,
  ];
  const markOfNote = dropped.length > 0 ? undefined : grid.markOfNote;
  return { ...grid, unnumbered, markOfNote, note: facts.filter(Boolean).join(' · ') };
}

const placedName = ({ name, place }: Placed<Entrant>): string => (place ? `${place}. ${name}` : name);

export function gridsOfOneNight(options: SheetOptions): Iterable<Block> {
  const { players, scoring, onGame } = options;
  return new LazyList(players, (player) => {
    const lanes = player.scores?.[0]?.lanes;
    const grid = player.scores
      ? gridOfSeries(onlySeriesOf(player), options, lanes && lanesInWords(lanes))
      : gridOf(player, scoring, onGame);
    return { ...grid, name: placedName(player), unnumbered: options.unnumbered };
  });
}

const nightOf = ([first]: readonly Score[]): string => (first ? nightName(first.night) : '');

export function severalNights(options: SheetOptions): Iterable<Block> {
  const { players } = options;
  if (options.hasFrames) {
    const all = players.flatMap((player) => seriesIn(scoresOf(player)).map((series) => ({ player, series })));
    return new LazyList(all, ({ player, series }) => ({
      ...gridOfSeries(series, options, nightOf(series)),
      name: placedName(player),
    }));
  }
  const rows = players.flatMap((player) => {
    const nights = seriesIn(scoresOf(player)).map((own) => ({ ...totalsRowOf(own), label: nightOf(own) }));
    const all = {
      label: 'All nights',
      games: new Map(),
      series: seriesOf(bestOf(player).games),
      withHandicap: handicapSeriesOf(bestOf(player)) ?? undefined,
      strong: true,
    };
    return [...nights, all].map((row) => ({ ...row, group: placedName(player) }));
  });
  const table = totalsTable(rows, { group: 'Player', label: 'Night', sum: sumHeading(options) });
  return [{ ...table, form: false }];
}
