// Players and teams in the order of their places.
import { type Board, figuresOfPlayer, figuresOfTeam } from '../../scoreboard/index.js';
import type { Ranking } from '../../scoreboard/options.js';
import { type Entrant, lastTeamOf } from '../../scoreboard/scores.js';
import { type Cell, links, type Note, notes, type Section, type Table, textOf } from '../document.js';
import { figure, minorFigure, minorWord, MOST_ROWS_HELD, tableOf, word } from '../table.js';

/** Ends a total that lacks a score. */
export const INCOMPLETE = '+';

/** The fraction is shown, since it tells places apart. */
export const averageCell = (average: number | null): Cell =>
  average === null ? '' : { text: average.toFixed(2), value: average };

const MOST_GAMES_IN_A_SERIES = 12;

/** What a player's pins are called: those of many games or nights are no series. */
export const sumHeading = ({ nights, players }: Board): string =>
  nights.length > 1 || players.some(({ games }) => games.length > MOST_GAMES_IN_A_SERIES) ? 'Pins' : 'Series';

export const hasUnfinishedGame = ({ games }: Entrant): boolean => games.some(({ complete }) => !complete);

const marked = (cell: Cell | null, isIncomplete: boolean): Cell | null =>
  isIncomplete && cell !== null ? textOf(cell) + INCOMPLETE : cell;

const haveUnequalGames = (all: readonly { readonly games: readonly unknown[] }[]): boolean =>
  all.some(({ games }) => games.length !== all[0]?.games.length);

function playersTable(board: Board, players = board.players): Table {
  const { rankBy, inDivision } = board;
  const rows = players.map((player) => ({ ...player, ...figuresOfPlayer(player) }));
  const table = tableOf(rows, [
    figure('Place', ({ place }) => place),
    word('Player', ({ name }) => name),
    players === board.players && minorWord('Division', ({ name }) => inDivision.get(name)?.name),
    minorWord('Team', lastTeamOf),
    players.some(({ games }) => games.length > 1) && minorFigure('Games', ({ games }) => games.length),
    figure(sumHeading(board), (player) => marked(player.series, hasUnfinishedGame(player))),
    figure('With handicap', (player) => marked(player.handicap, hasUnfinishedGame(player))),
    rankBy === 'average' && figure('Average', ({ average }) => averageCell(average)),
  ]);
  return { ...table, compact: true };
}

function teamsTable(board: Board): Table {
  const table = tableOf(board.teams, [
    figure('Place', ({ place }) => place),
    word('Team', ({ name }) => name),
    minorFigure('Games', ({ games }) => games.length),
    figure(sumHeading(board), ({ series, incomplete }) => marked(series, incomplete)),
    figure('With handicap', ({ handicapSeries, incomplete }) => marked(handicapSeries, incomplete)),
    board.rankBy === 'average' &&
      figure('Average', (team) => marked(averageCell(figuresOfTeam(team).average), team.incomplete)),
  ]);
  return { ...table, compact: true };
}

function rankingNotes(board: Board, rankBy: Ranking): Note[] {
  const pins = sumHeading(board).toLowerCase();
  const by = { series: `scratch ${pins}`, handicap: `${pins} with handicap`, average: 'scratch average' };
  const unequal = (['teams', 'players'] as const).filter((who) => haveUnequalGames(board[who]));
  const isUnfair = rankBy !== 'average' && unequal.length > 0;
  return notes(
    (board.hasHandicaps || rankBy !== 'series') && `Ranked by ${by[rankBy]}.`,
    isUnfair && `The ${unequal.join(' and the ')} have not all bowled the same number of games.`,
  );
}

export const divisionLeaderboards = (board: Board): Section[] =>
  (board.rankBy && board.players.length <= MOST_ROWS_HELD ? board.divisions : []).map(
    ({ name, players }) => ({
      name: 'Division',
      heading: `Division: ${name}`,
      blocks: [playersTable(board, players)],
    }),
  );

/** `isOneTable` says that the table of games shows the places itself. */
export function leaderboards(board: Board, isOneTable: boolean): Section[] {
  if (!board.rankBy) return [];
  const name = 'Leaderboard';
  const ranking = rankingNotes(board, board.rankBy);
  if (isOneTable) return ranking.length > 0 ? [{ name, blocks: ranking }] : [];
  const players = board.players.length <= MOST_ROWS_HELD ? [playersTable(board)] : [];
  if (!board.hasTeams) return [{ name, heading: name, blocks: [...ranking, ...players] }];
  const toBowlers = links({ text: 'Go to the bowlers', link: '#bowlers' });
  return [
    { name, heading: 'Leaderboard: teams', blocks: [toBowlers, ...ranking, teamsTable(board)] },
    { name, heading: 'Leaderboard: bowlers', anchor: 'bowlers', blocks: players },
  ];
}
