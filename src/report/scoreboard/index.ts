// Players and their games to a scoreboard. People get leaderboards, then the games, then what explains them.
import { sum } from '../../lists.js';
import { scoringRemark } from '../../read/scoring-system.js';
import { type Board, boardOf, type Results } from '../../scoreboard/index.js';
import type { ContestOptions } from '../../scoreboard/options.js';
import {
  type Entrant,
  hasHandicap,
  hasHandicaps,
  isGiven,
  nightName,
  type Score,
  scoresOf,
} from '../../scoreboard/scores.js';
import { BETWEEN_TITLE_LINES } from '../../scoreboard/title.js';
import { PERFECT_GAME, type ScoredGame } from '../../scoring/frames.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import type { Scoring } from '../../scoring/rack.js';
import { statisticsOf } from '../../scoring/statistics.js';
import { listOf, namesIn } from '../../text.js';
import { type Block, type Headline, LazyList, notes, type Report, type Section } from '../document.js';
import { gridOf, SCORING_NOTES } from '../grid.js';
import { markOfGame } from '../honours.js';
import { keyTo } from '../scores.js';
import { MOST_ROWS_HELD } from '../table.js';
import { plainGames, playerData, spreadsheetGrids, teamData } from './data.js';
import { INCOMPLETE_NOTE, leaderboards } from './leaderboards.js';
import { type GridOptions, gridsOfOneNight, severalNights } from './player-sheet.js';
import { countsOf, leadByFrame, winnerOf } from './race.js';
import { sumHeading } from './standings.js';
import { averageCharts, highSeriesOf, statisticsTable } from './statistics.js';
import { glanceSections, teamSections } from './team-sheet.js';
import { GAMES_IN_A_WRAPPED_ROW } from './totals-table.js';

/** So many totals are better drawn as grids too, which need not stand in memory. */
function needsGrids({ players, nights }: Board): boolean {
  const gamesInARow = nights.length > 1 ? 1 : GAMES_IN_A_WRAPPED_ROW;
  const areTooMany = sum(players.map(({ games }) => games.length)) / gamesInARow > MOST_ROWS_HELD / 2;
  const hasFrames = ({ complete, frames }: ScoredGame) => !complete || frames.length > 0;
  return areTooMany || players.some(({ games }) => games.some(hasFrames));
}

const hasOnlyFirstGames = ({ games, scores }: Entrant): boolean =>
  (scores?.map(({ number }) => number) ?? gameNumbers(games)).every((number) => number === 1);

function teamRemarks({ everyone, teams, rankBy }: Board) {
  return [
    keyTo(
      everyone.flatMap(({ scores = [] }) => scores.filter(isGiven).filter(({ pins }) => pins !== undefined)),
    ),
    // A ranked sheet says so above its places.
    !rankBy && teams.some(({ incomplete }) => incomplete) && INCOMPLETE_NOTE,
  ];
}

function handicapRemarks(board: Board, { handicap, basis }: ContestOptions, fileHasHandicaps: boolean) {
  const { everyone, teamNights, hasHandicaps } = board;
  // Those in a match are named beside it.
  const matches = teamNights.flatMap(({ groups }) => groups.filter(({ isMatch }) => isMatch));
  const inMatch = new Set(matches.flatMap(({ teams }) => teams.flatMap(({ scores }) => scores)));
  const lacksHandicap = (score: Score) =>
    score.pins !== undefined && !hasHandicap(score) && !inMatch.has(score);
  const lacking = hasHandicaps ? everyone.filter((player) => scoresOf(player).some(lacksHandicap)) : [];
  const figure = handicap === undefined ? 'handicap' : 'average';
  return [
    handicap !== undefined &&
      `Handicap is ${handicap}% of (${basis} less the average), for each game.${fileHasHandicaps ? " The file's own handicaps are not used." : ''}`,
    lacking.length > 0 &&
      `No ${figure} is given for ${listOf(namesIn(lacking))}, so their totals with handicap are left empty.`,
  ];
}

const MOST_NAMES_IN_A_HEADLINE = 3;
const MOST_GAMES_ON_A_WALL_WITH_A_HEADLINE = 4;

export function perfectGames({ players }: Board): Headline[] {
  const isPerfect = ({ complete, score }: ScoredGame) => complete && markOfGame(score) === 'highest';
  const names = namesIn(players.filter(({ games }) => games.some(isPerfect)));
  const text = `${listOf(names, MOST_NAMES_IN_A_HEADLINE)} bowled ${PERFECT_GAME}`;
  return names.length > 0 ? [{ kind: 'headline', text, mark: 'highest' }] : [];
}

function sectionsForPeople(
  { entrants, scoring }: Results,
  board: Board,
  options: ScoreboardOptions,
): Section[] {
  const { nights, hasTeams } = board;
  const unnumbered = board.everyone.every(hasOnlyFirstGames);
  const sheet = {
    ...board,
    scoring,
    onGame: options.onGame,
    hasFrames: needsGrids(board),
    unnumbered,
    wall: options.wall,
  };
  const isOneTable = !sheet.hasFrames && !hasTeams && (nights.length <= 1 || board.hasSquads);
  const remarks = notes(
    ...teamRemarks(board),
    ...handicapRemarks(board, options, hasHandicaps(entrants)),
    board.onlyListed.length > 0 && `Listed with no game: ${listOf(namesIn(board.onlyListed))}.`,
  );
  const isOneNight = nights.length <= 1;
  const withoutTeams = isOneNight ? gridsOfOneNight : severalNights;
  const ofTeams = board.teamNights.flatMap((night) => [
    ...glanceSections(night, sheet),
    ...teamSections(night, sheet),
  ]);
  const games: Section[] =
    hasTeams || isOneTable ? ofTeams : [{ name: 'Games', blocks: withoutTeams(sheet) }];
  // The remarks join a last section that stays whole, so that they do not get a page to themselves.
  const last = games.at(-1);
  const closed = last?.whole
    ? games.with(-1, { ...last, blocks: [...last.blocks, ...remarks] })
    : [...games, ...(remarks.length > 0 ? [{ name: 'Remarks', blocks: remarks }] : [])];
  const isAmongFriends = isOneNight && !hasTeams && sheet.hasFrames;
  const ornaments = (name: string, blocks: Block[]): Section[] =>
    isAmongFriends && blocks.length > 0 ? [{ name, ornamental: true, blocks }] : [];
  const isWallFull =
    options.wall &&
    sum(board.players.map(({ games }) => games.length)) > MOST_GAMES_ON_A_WALL_WITH_A_HEADLINE;
  const counts = options.stats || options.wall ? [] : countsOf(board, scoring);
  const [opening, ...rest] = [
    ...ornaments('Winner', board.rankBy || isWallFull ? [] : winnerOf(board)),
    ...leaderboards(board, isOneTable),
    ...closed,
    ...ornaments('The lead', options.wall ? [] : [...counts, ...leadByFrame(board)]),
  ];
  const perfect = perfectGames(board);
  if (!opening || perfect.length === 0) return opening ? [opening, ...rest] : [];
  // A section that fills a page takes the news in, so that it has no page to itself.
  if (opening.fillsAPage) return [{ ...opening, blocks: [...perfect, ...opening.blocks] }, ...rest];
  return [{ name: 'Perfect games', ornamental: true, blocks: perfect }, opening, ...rest];
}

/** Who or what reads a format. Classic has only the grids, and data has no sections at all. */
export type Audience = 'people' | 'spreadsheet' | 'classic' | 'data';

interface ScoreboardOptions extends ContestOptions, Pick<GridOptions, 'onGame'> {
  readonly audience: Audience;
  /** In place of what the files call themselves. */
  readonly title?: string;
  readonly stats?: boolean;
  readonly wall?: boolean;
}

function gameSections(results: Results, board: Board, options: ScoreboardOptions): Section[] {
  const { audience, onGame } = options;
  const { players, everyone, rankBy } = board;
  const { scoring } = results;
  if (audience === 'people') return sectionsForPeople(results, board, options);
  if (audience !== 'spreadsheet')
    return [{ name: 'Games', blocks: new LazyList(players, (player) => gridOf(player, scoring, onGame)) }];
  const rows = rankBy ? [...players, ...everyone.filter(({ games }) => games.length === 0)] : everyone;
  const title = results.title && (options.title ?? results.title);
  return [{ name: 'Games', blocks: spreadsheetGrids(rows, title, { ...board, scoring, onGame }) }];
}

function statisticsSection(board: Board, scoring: Scoring, audience: Audience): Section {
  // These are of every game that was bowled, whether or not it counts.
  const isOfAllGames = board.hasSquads || board.best !== undefined;
  const headingOfSum = isOfAllGames ? 'Pins' : audience === 'people' ? sumHeading(board) : 'Series';
  const table = statisticsTable(board, scoring, headingOfSum, audience !== 'classic');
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
    final: board.isEvent && board.rankBy ? board.toCome.length === 0 : undefined,
    players: new LazyList(board.players, (player) => ({
      ...playerData(player, board),
      stats: stats ? statistics(player) : undefined,
      games: plainGames(player.games, onGame),
    })),
    teams: board.hasTeams ? board.teams.map((team) => teamData(team, board)) : undefined,
  };
}

export function mastheadOf({ title, scoring }: Results, { nights }: Board, given?: string) {
  const [titleInFile, ...furtherLines] = title?.split(BETWEEN_TITLE_LINES) ?? [];
  // The squads of one day have its date in common.
  const [day, another] = new Set(
    nights.map((night) => nightName(nights.length > 1 ? { ...night, squad: undefined } : night)),
  );
  return {
    title: given ?? titleInFile,
    heading: [...furtherLines, (another === undefined && day) || ''].filter(Boolean),
    subtitle: SCORING_NOTES[scoring],
  };
}

export function scoreboardReport(results: Results, options: ScoreboardOptions): Report {
  const { scoring } = results;
  const { audience, stats, wall } = options;
  const board = boardOf(results, options);
  const hasFrames = board.players.some(({ games: [first] }) => first?.frames.length);
  return {
    ...mastheadOf(results, board, options.title),
    remark: scoringRemark(scoring),
    wall,
    fit: hasFrames && !board.hasTeams ? 'one page' : undefined,
    sections: [
      ...gameSections(results, board, options),
      ...(stats && audience !== 'data' ? [statisticsSection(board, scoring, audience)] : []),
    ],
    data: dataOf(board, scoring, options),
  };
}
