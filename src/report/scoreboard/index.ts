// Players and their games to a scoreboard.
import { scoringRemark } from '../../read/scoring-system.js';
import { type Board, boardOf, hasHandicaps, type Results } from '../../scoreboard/index.js';
import type { ContestOptions } from '../../scoreboard/options.js';
import { type Entrant, nightName } from '../../scoreboard/scores.js';
import { BETWEEN_TITLE_LINES } from '../../scoreboard/title.js';
import type { Scoring } from '../../scoring/rack.js';
import { statisticsOf } from '../../scoring/statistics.js';
import { LazyList, type Report, type Section } from '../document.js';
import { gridOf, SCORING_NOTES } from '../grid.js';
import { plainGames, playerData, teamData } from './data.js';
import { sectionsForPeople } from './for-people.js';
import { sumHeading } from './leaderboards.js';
import type { GridOptions } from './player-sheet.js';
import { spreadsheetGrids } from './spreadsheet.js';
import { averageCharts, highSeriesOf, statisticsTable } from './statistics.js';

/** Who or what reads a format. Classic has only the grids, and data has no sections at all. */
export type Audience = 'people' | 'spreadsheet' | 'classic' | 'data';

interface ScoreboardOptions extends ContestOptions, Pick<GridOptions, 'onGame'> {
  readonly audience: Audience;
  /** In place of what the files call themselves. */
  readonly title?: string;
  readonly stats?: boolean;
  readonly wall?: boolean;
}

function gameSections(
  { entrants, scoring, title: titleInFile }: Results,
  board: Board,
  options: ScoreboardOptions,
): Section[] {
  const { audience, onGame, title } = options;
  const { players, everyone, rankBy } = board;
  if (audience === 'people') return sectionsForPeople(board, { ...options, scoring }, hasHandicaps(entrants));
  if (audience !== 'spreadsheet')
    return [{ name: 'Games', blocks: new LazyList(players, (player) => gridOf(player, scoring, onGame)) }];
  const rows = rankBy ? [...players, ...everyone.filter(({ games }) => games.length === 0)] : everyone;
  return [
    {
      name: 'Games',
      blocks: spreadsheetGrids(rows, titleInFile && (title ?? titleInFile), { ...board, scoring, onGame }),
    },
  ];
}

function statisticsSection(board: Board, scoring: Scoring, audience: Audience): Section {
  const { players, nights } = board;
  const headingOfSum = audience === 'people' ? sumHeading(board) : 'Series';
  const table = statisticsTable(players, scoring, nights.length > 1 && audience !== 'classic', headingOfSum);
  const blocks = [table, ...(audience === 'people' ? averageCharts(board) : [])];
  return { name: 'Statistics', heading: 'Statistics', blocks };
}

function dataOf(board: Board, scoring: Scoring, { stats, onGame }: ScoreboardOptions): object {
  const statistics = (player: Entrant) => ({
    ...statisticsOf(player.games, scoring),
    highSeries: board.nights.length > 1 ? highSeriesOf(player) : undefined,
  });
  return {
    version: 1,
    players: new LazyList(board.players, (player) => ({
      ...playerData(player, board),
      stats: stats ? statistics(player) : undefined,
      games: plainGames(player.games, onGame),
    })),
    teams: board.hasTeams ? board.teams.map((team) => teamData(team, board)) : undefined,
  };
}

export function scoreboardReport(results: Results, options: ScoreboardOptions): Report {
  const { scoring } = results;
  const { audience, stats, wall } = options;
  const board = boardOf(results.entrants, options);
  const [titleInFile, ...furtherLines] = results.title?.split(BETWEEN_TITLE_LINES) ?? [];
  const [onlyNight] = board.nights.length === 1 ? board.nights.map(nightName) : [];
  return {
    title: options.title ?? titleInFile,
    heading: [...furtherLines, onlyNight ?? ''].filter(Boolean),
    subtitle: SCORING_NOTES[scoring],
    remark: scoringRemark(scoring),
    wall,
    fit:
      !board.hasTeams && board.players.some(({ games: [first] }) => first?.frames.length)
        ? 'one page'
        : undefined,
    sections: [
      ...gameSections(results, board, options),
      ...(stats && audience !== 'data' ? [statisticsSection(board, scoring, audience)] : []),
    ],
    data: dataOf(board, scoring, options),
  };
}
