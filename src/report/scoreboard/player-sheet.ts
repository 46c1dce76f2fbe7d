// The games of players who have no teams.
import type { ListedPlayer } from '../../listing/model.js';
import type { Ranking } from '../../listing/options.js';
import { seriesOf } from '../../scoring/frames.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import { type Block, LazyList } from '../document.js';
import { gridOf } from '../grid.js';
import { type Appearance, appearancesOf, handicapSeriesOf, nightName } from './appearances.js';
import { gridOfAppearance, type SheetOptions } from './grids.js';
import { averageCell, figuresOfPlayer, type Placed } from './ranking.js';
import { totalsRowOf, totalsTable } from './totals-table.js';

type PlacedPlayer = Placed<ListedPlayer>;

const placedName = ({ name, place }: PlacedPlayer): string => (place ? `${place}. ${name}` : name);

/** With one night, the games are numbered as in every other format. */
function onlyAppearanceOf({ name, games }: PlacedPlayer): Appearance {
  const numbers = gameNumbers(games);
  const scores = games.map((game, index) => ({
    kind: 'bowled' as const,
    pins: game.score,
    number: numbers[index] ?? 0,
    game,
    handicap: game.row?.handicap,
  }));
  return { night: { order: 0 }, ...games[0]?.row, name, scores };
}

export function oneNight(
  players: readonly PlacedPlayer[],
  by: Ranking | undefined,
  options: SheetOptions,
): Iterable<Block> {
  if (options.hasFrames)
    return new LazyList(players, (player) => {
      const [named, row] = [{ ...player, name: placedName(player) }, player.games[0]?.row];
      if (!row) return gridOf(named, options.scoring, options.onGame);
      return gridOfAppearance(onlyAppearanceOf(named), options, row.lanes && `Lanes ${row.lanes}`);
    });
  const rows = players.map((player) => ({
    ...totalsRowOf(onlyAppearanceOf(player)),
    place: player.place,
    lanes: player.games[0]?.row?.lanes,
    average: by === 'average' ? averageCell(figuresOfPlayer(player).average) : undefined,
  }));
  return [totalsTable(rows, { label: 'Player' })];
}

export function severalNights(players: readonly PlacedPlayer[], options: SheetOptions): Iterable<Block> {
  if (options.hasFrames) {
    const appearances = players.flatMap((player) => appearancesOf({ ...player, name: placedName(player) }));
    return new LazyList(appearances, (each) => gridOfAppearance(each, options, nightName(each.night)));
  }
  const rows = players.flatMap((player) => {
    const nights = appearancesOf(player).map((each) => ({
      ...totalsRowOf(each),
      label: nightName(each.night),
    }));
    const all = {
      label: 'All nights',
      games: new Map(),
      series: seriesOf(player.games),
      withHandicap: handicapSeriesOf(player) ?? undefined,
      strong: true,
    };
    return [...nights, all].map((row) => ({ ...row, group: placedName(player) }));
  });
  return [{ ...totalsTable(rows, { group: 'Player', label: 'Night' }), form: false }];
}
