// Players and teams in order, and the leaderboards that show it.
import type { ListedPlayer } from '../../listing/model.js';
import type { Ranking } from '../../listing/options.js';
import { seriesOf } from '../../scoring/frames.js';
import { ranked } from '../../scoring/places.js';
import { type Cell, type Table, textOf } from '../document.js';
import { figure, minorFigure, minorWord, tableOf, word } from '../table.js';
import { handicapSeriesOf } from './appearances.js';
import type { TeamSeries } from './teams.js';

/** One who lacks the figure that is ranked has no place, and comes last. */
export type Placed<Item> = Item & { readonly place?: number | null };

export const RANKING_NOTES: Record<Ranking, string> = {
  series: 'Ranked by scratch series.',
  handicap: 'Ranked by series with handicap.',
  average: 'Ranked by scratch average.',
};

/** Ends a total that lacks a score. */
export const INCOMPLETE = '+';

type Figures = Record<Ranking, number | null>;

export function figuresOfPlayer(player: ListedPlayer): Figures {
  const finished = player.games.filter(({ complete }) => complete);
  return {
    series: seriesOf(player.games),
    handicap: handicapSeriesOf(player),
    average: finished.length > 0 ? seriesOf(finished) / finished.length : null,
  };
}

export const figuresOfTeam = ({ series, handicapSeries, games }: TeamSeries): Figures => ({
  series,
  handicap: handicapSeries,
  average: series / games.length,
});

export function inOrder<Item extends object>(
  items: readonly Item[],
  figuresOf: (item: Item) => Figures,
  by: Ranking | undefined,
): readonly Placed<Item>[] {
  if (!by) return items;
  const entries = items.map((item) => ({ item, figure: figuresOf(item)[by] }));
  return ranked(entries, (a, b) => (b.figure ?? -Number.MAX_VALUE) - (a.figure ?? -Number.MAX_VALUE)).map(
    ({ item, figure, place }) => ({
      ...item,
      place: figure === null ? null : place,
    }),
  );
}

/** The fraction is shown, since it tells places apart. */
export const averageCell = (average: number | null): Cell =>
  average === null ? '' : { text: average.toFixed(2), value: average };

export function playersLeaderboard(players: readonly Placed<ListedPlayer>[], by: Ranking | undefined): Table {
  return tableOf(
    players.map((player) => ({ ...player, ...figuresOfPlayer(player) })),
    [
      figure('Place', ({ place }) => place),
      word('Player', ({ name }) => name),
      minorWord('Team', ({ games }) => games.at(-1)?.row?.team),
      players.some(({ games }) => games.length > 1) && minorFigure('Games', ({ games }) => games.length),
      figure('Series', ({ series }) => series),
      figure('With handicap', ({ handicap }) => handicap),
      by === 'average' && figure('Average', ({ average }) => averageCell(average)),
    ],
  );
}

export function teamsLeaderboard(teams: readonly Placed<TeamSeries>[], by: Ranking | undefined): Table {
  const shown = (cell: Cell | null, { incomplete }: TeamSeries) =>
    incomplete && cell !== null ? textOf(cell) + INCOMPLETE : cell;
  return tableOf(teams, [
    figure('Place', ({ place }) => place),
    word('Team', ({ name }) => name),
    minorFigure('Games', ({ games }) => games.length),
    figure('Series', (team) => shown(team.series, team)),
    figure('With handicap', (team) => shown(team.handicapSeries, team)),
    by === 'average' && figure('Average', (team) => shown(averageCell(figuresOfTeam(team).average), team)),
  ]);
}
