// Players and teams in the order of their places.
import { figuresOfPlayer, figuresOfTeam, type Placed } from '../../scoreboard/index.js';
import type { Ranking } from '../../scoreboard/options.js';
import { type Entrant, lastTeamOf } from '../../scoreboard/scores.js';
import type { TeamSeries } from '../../scoreboard/teams.js';
import { type Cell, type Table, textOf } from '../document.js';
import { figure, minorFigure, minorWord, tableOf, word } from '../table.js';

export const RANKING_NOTES: Record<Ranking, string> = {
  series: 'Ranked by scratch series.',
  handicap: 'Ranked by series with handicap.',
  average: 'Ranked by scratch average.',
};

/** Ends a total that lacks a score. */
export const INCOMPLETE = '+';

/** The fraction is shown, since it tells places apart. */
export const averageCell = (average: number | null): Cell =>
  average === null ? '' : { text: average.toFixed(2), value: average };

export function playersLeaderboard(players: readonly Placed<Entrant>[], by: Ranking | undefined): Table {
  return tableOf(
    players.map((player) => ({ ...player, ...figuresOfPlayer(player) })),
    [
      figure('Place', ({ place }) => place),
      word('Player', ({ name }) => name),
      minorWord('Team', lastTeamOf),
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
