// A player's scores as a grid, and the games of players who have no teams.
import { lanesInWords } from '../../read/lanes.js';
import { type Board, figuresOfPlayer, type Placed } from '../../scoreboard/index.js';
import {
  divisionOf,
  type Entrant,
  handicapSeriesOf,
  nightName,
  type Score,
  scoresOf,
  seriesIn,
  wasBowled,
} from '../../scoreboard/scores.js';
import { numbered, seriesOf } from '../../scoring/frames.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import type { Scoring } from '../../scoring/rack.js';
import { type Block, type Grid, LazyList, textOf } from '../document.js';
import { gridOf } from '../grid.js';
import { averageCell, sumHeading } from './leaderboards.js';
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
  const { label, enteringAverage, handicap, withHandicap } = totalsRowOf(scores);
  const grid = gridOf({ name: label, games }, scoring, onGame);
  const facts = [
    where,
    enteringAverage !== undefined && `Avg ${enteringAverage}`,
    handicap !== undefined && `Hdcp ${handicap}`,
    grid.note,
    withHandicap !== undefined && `With hdcp ${textOf(withHandicap)}`,
  ];
  return { ...grid, unnumbered, note: facts.filter(Boolean).join(' · ') };
}

const placedName = ({ name, place }: Placed<Entrant>): string => (place ? `${place}. ${name}` : name);

/** With one night, the games are numbered as in every other format. */
function onlySeriesOf(player: Entrant): Score[] {
  const numbers = gameNumbers(player.games);
  return scoresOf(player).map((score, index) => ({ ...score, number: numbers[index] ?? 0 }));
}

export function oneNight(options: SheetOptions): Iterable<Block> {
  const { players, rankBy, scoring, onGame } = options;
  const lanesOfPlayer = ({ scores }: Entrant) => scores?.[0]?.lanes;
  if (options.hasFrames)
    return new LazyList(players, (player) => {
      const lanes = lanesOfPlayer(player);
      const grid = player.scores
        ? gridOfSeries(onlySeriesOf(player), options, lanes && lanesInWords(lanes))
        : gridOf(player, scoring, onGame);
      return { ...grid, name: placedName(player), unnumbered: options.unnumbered };
    });
  const rows = players.map((player) => ({
    ...totalsRowOf(onlySeriesOf(player)),
    place: player.place,
    division: divisionOf(player),
    lanes: lanesOfPlayer(player),
    average: rankBy === 'average' ? averageCell(figuresOfPlayer(player).average) : undefined,
  }));
  return [totalsTable(rows, { label: 'Player', sum: sumHeading(options) })];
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
      series: seriesOf(player.games),
      withHandicap: handicapSeriesOf(player) ?? undefined,
      strong: true,
    };
    return [...nights, all].map((row) => ({ ...row, group: placedName(player) }));
  });
  const table = totalsTable(rows, { group: 'Player', label: 'Night', sum: sumHeading(options) });
  return [{ ...table, form: false }];
}
