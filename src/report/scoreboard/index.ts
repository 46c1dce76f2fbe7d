// Players and their games to a scoreboard.
import type { ListedPlayer } from '../../listing/model.js';
import type { ContestOptions } from '../../listing/options.js';
import { scoringRemark } from '../../read/stated-scoring.js';
import { BETWEEN_TITLE_LINES } from '../../listing/title.js';
import { statisticsOf } from '../../scoring/statistics.js';
import { LazyList, type Report, type Section } from '../document.js';
import { gridOf, SCORING_NOTES } from '../grid.js';
import { factsOfListing, nightName } from './appearances.js';
import { type Contest, contestOf } from './contest.js';
import { plainGames, playerData, teamData } from './data.js';
import { sectionsForPeople } from './for-people.js';
import type { GridOptions } from './grids.js';
import { spreadsheetGrids } from './spreadsheet.js';
import { averageCharts, highSeriesOf, statisticsTable } from './statistics.js';

/** Who or what reads a format. Classic has only the grids, and data has no sections at all. */
export type Audience = 'people' | 'spreadsheet' | 'classic' | 'data';

interface ScoreboardOptions extends ContestOptions, GridOptions {
  readonly audience: Audience;
  readonly title?: string;
  /** What the files call themselves. `title` comes first. */
  readonly titleInFile?: string;
  readonly stats?: boolean;
  readonly wall?: boolean;
}

function gameSections(
  listed: readonly ListedPlayer[],
  contest: Contest,
  options: ScoreboardOptions,
): Section[] {
  const { audience, scoring, onGame, title, titleInFile } = options;
  const { players, everyone, rankBy } = contest;
  if (audience === 'people') return sectionsForPeople(contest, options, factsOfListing(listed).hasHandicaps);
  if (audience !== 'spreadsheet')
    return [{ name: 'Games', blocks: new LazyList(players, (player) => gridOf(player, scoring, onGame)) }];
  const rows = rankBy ? [...players, ...everyone.filter(({ games }) => games.length === 0)] : everyone;
  return [
    {
      name: 'Games',
      blocks: spreadsheetGrids(rows, titleInFile && (title ?? titleInFile), { ...contest, scoring, onGame }),
    },
  ];
}

function statisticsSection({ players, nights }: Contest, { audience, scoring }: ScoreboardOptions): Section {
  const table = statisticsTable(players, scoring, nights.length > 1 && audience !== 'classic');
  const blocks = [table, ...(audience === 'people' ? averageCharts(players) : [])];
  return { name: 'Statistics', heading: 'Statistics', blocks };
}

function dataOf(contest: Contest, { stats, scoring, onGame }: ScoreboardOptions): object {
  const statistics = (player: ListedPlayer) => ({
    ...statisticsOf(player.games, scoring),
    highSeries: contest.nights.length > 1 ? highSeriesOf(player) : undefined,
  });
  return {
    version: 1,
    players: new LazyList(contest.players, (player) => ({
      ...playerData(player, contest),
      stats: stats ? statistics(player) : undefined,
      games: plainGames(player.games, onGame),
    })),
    teams: contest.hasTeams ? contest.teams.map((team) => teamData(team, contest)) : undefined,
  };
}

export function scoreboardReport(listed: readonly ListedPlayer[], options: ScoreboardOptions): Report {
  const { scoring, audience, stats, wall } = options;
  const contest = contestOf(listed, options);
  const [titleInFile, ...furtherLines] = options.titleInFile?.split(BETWEEN_TITLE_LINES) ?? [];
  const [onlyNight] = contest.nights.length === 1 ? contest.nights.map(nightName) : [];
  return {
    title: options.title ?? titleInFile,
    heading: [...furtherLines, onlyNight ?? ''].filter(Boolean),
    subtitle: SCORING_NOTES[scoring],
    remark: scoringRemark(scoring),
    wall,
    sections: [
      ...gameSections(listed, contest, options),
      ...(stats && audience !== 'data' ? [statisticsSection(contest, options)] : []),
    ],
    data: dataOf(contest, options),
  };
}
