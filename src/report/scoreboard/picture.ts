// A scoreboard for a group chat: who won, at the width of a phone.
import { sum } from '../../lists.js';
import { lanesInWords } from '../../read/lanes.js';
import { type Board, boardOf, type Results } from '../../scoreboard/index.js';
import type { ContestOptions } from '../../scoreboard/options.js';
import { type Entrant, nightName } from '../../scoreboard/scores.js';
import type { TeamNight } from '../../scoreboard/teams.js';
import { count } from '../../text.js';
import { type Block, notes, type Report, type Section } from '../document.js';
import { gridOf } from '../grid.js';
import { figure, tableOf, withoutMinorColumns, word } from '../table.js';
import { hasMatches, highsTables, keyToMatches, matchesTable } from './glance.js';
import { mastheadOf, perfectGames } from './index.js';
import {
  cutNote,
  headingOfRanking,
  headlineOf,
  INCOMPLETE_NOTE,
  lineOfCut,
  notFinalNotes,
  rankedCell,
  rankingNote,
  unequalGamesNote,
  withRankedColumnStrong,
} from './leaderboards.js';
import { winnerOf } from './race.js';
import { type Standing, standingsOfPlayers, standingsOfTeams } from './standings.js';

/** A chat shrinks a much taller picture until it cannot be read. */
const MOST_PLACES = 18;
const FEWEST_PLACES_OF_A_DIVISION = 3;
/** Those that are shown on each side of a line that falls too far down. */
const BESIDE_THE_LINE = 2;
/** The line that counts fewer would save no room. */
const FEWEST_LEFT_OUT = 3;
const MOST_TEAMS_WITH_HIGHS = 12;
const MOST_GRIDS = 4;

function matchesOf(night: TeamNight, board: Board): Section {
  const table = matchesTable(night, board);
  const hasLanes = night.groups.length > 1;
  const columns = table.columns.map((column, at) =>
    hasLanes && at === 0 ? { ...column, minor: false } : column,
  );
  const highs = night.teams.length > MOST_TEAMS_WITH_HIGHS ? [] : highsTables(night, true);
  const heading = [
    board.nights.length > 1 && night.night && nightName(night.night),
    !hasLanes && night.groups[0]?.lanes && lanesInWords(night.groups[0].lanes),
  ];
  return {
    name: 'Matches',
    heading: heading.filter(Boolean).join(' · '),
    blocks: [
      withoutMinorColumns({ ...table, columns }),
      ...keyToMatches(night, board),
      ...highs.map((each) => ({ ...each, halves: false })),
    ],
  };
}

/** All who are through, or else the leaders, and then those on both sides of the line. */
function shownOf(standings: readonly Standing[], room: number): Standing[] {
  const firstOut = standings.findIndex(({ madeCut }) => madeCut === false);
  const isFarDown = firstOut > 2 * room;
  const leaders = isFarDown ? room : Math.max(room, firstOut + BESIDE_THE_LINE);
  const isAtTheLine = (at: number) =>
    isFarDown && at >= firstOut - BESIDE_THE_LINE && at < firstOut + BESIDE_THE_LINE;
  const shown = standings.filter((_, at) => at < leaders || isAtTheLine(at));
  return standings.length - shown.length < FEWEST_LEFT_OUT ? [...standings] : shown;
}

function placesOf(standings: readonly Standing[], who: string, room: number, board: Board): Block[] {
  const shown = shownOf(standings, room);
  const firstOut = standings.find(({ madeCut }) => madeCut === false);
  const rows = shown.flatMap((standing) => standing.rowsWith(false).slice(0, 1));
  const table = tableOf(rows, [
    figure('Place', ({ place }) => place),
    word(who, ({ label }) => label),
    board.rankBy === 'handicap' && figure('Scratch', ({ series }) => series),
    figure(headingOfRanking(board), (row) => rankedCell(row, board.rankBy)),
    figure('Pins short', ({ short }) => short),
  ]);
  const gap = (skipped: number) => ({ cells: ['', `and ${skipped} more`], subordinate: true });
  const withGaps = table.rows.flatMap((row, at) => {
    const [standing, next] = shown.slice(at);
    const skipped =
      (next ? standings.indexOf(next) : standings.length) -
      standings.findIndex((each) => each === standing) -
      1;
    const lineAbove = standing === firstOut ? lineOfCut(standings, board) : undefined;
    return [{ ...row, lineAbove }, ...(skipped > 0 ? [gap(skipped)] : [])];
  });
  return [withRankedColumnStrong({ ...table, rows: withGaps }, board), ...notes(cutNote(standings, board))];
}

function leaderboardsOf(board: Board): Section[] {
  const standings = board.hasTeams ? standingsOfTeams(board) : standingsOfPlayers(board);
  const { who, all, divisions, withoutDivision } = standings;
  const parts = divisions.length > 0 ? divisions : [{ name: undefined, standings: all }];
  const room = Math.max(
    FEWEST_PLACES_OF_A_DIVISION,
    Math.floor(MOST_PLACES / parts.length) - (parts.length - 1),
  );
  const isIncomplete = parts.some((part) => shownOf(part.standings, room).some((each) => each.isIncomplete));
  const remarks = [
    rankingNote(board),
    !board.isEvent && !board.hasTeams && unequalGamesNote(board),
    isIncomplete && INCOMPLETE_NOTE,
    withoutDivision.length > 0 && `${count(withoutDivision.length, who.toLowerCase())} with no division.`,
  ];
  return [
    {
      name: 'Winner',
      blocks: [...(divisions.length > 0 ? [] : headlineOf(standings, board)), ...notFinalNotes(board)],
    },
    ...parts.map(({ name, standings: own }) => ({
      name: 'Leaderboard',
      heading: name,
      blocks: placesOf(own, who, room, board),
    })),
    { name: 'Remarks', blocks: notes(remarks.filter(Boolean).join(' ')) },
  ];
}

/** A few friends' games fit whole. */
const fitAsGrids = (players: readonly Entrant[]): boolean =>
  sum(players.map(({ games }) => games.length)) <= MOST_GRIDS &&
  players.every(({ games }) => games.every(({ frames }) => frames.length > 0));

function gridsOf({ players, hasTeams, isEvent }: Board, { scoring }: Results): Section[] {
  if (hasTeams || isEvent || !fitAsGrids(players)) return [];
  const unnumbered = players.every(({ games }) => games.length === 1);
  return [{ name: 'Games', blocks: players.map((player) => ({ ...gridOf(player, scoring), unnumbered })) }];
}

function sectionsOf(results: Results, options: ContestOptions, board: Board): Section[] {
  const lastNight = board.teamNights.at(-1);
  if (!board.rankBy && !board.isEvent && lastNight && hasMatches(lastNight))
    return [matchesOf(lastNight, board)];
  const grids = gridsOf(board, results);
  const winner = board.rankBy ? [] : winnerOf(board);
  if (grids.length > 0 && winner.length > 0) return [{ name: 'Winner', blocks: winner }, ...grids];
  if (grids.length > 0 && board.players.length === 1) return grids;
  // With no ranking chosen, it goes by what would decide a match.
  const ranked = board.rankBy
    ? board
    : boardOf(results, { ...options, rankBy: board.hasHandicaps ? 'handicap' : 'series' });
  return [...leaderboardsOf(ranked), ...grids];
}

/** One bowler's log has no winner, and so no picture. */
export function hasPicture({ entrants }: Results): boolean {
  const bowlers = entrants.filter(({ games }) => games.length > 0);
  return bowlers.length > 1 || fitAsGrids(bowlers);
}

export function pictureReport(
  results: Results,
  options: ContestOptions & { readonly title?: string },
): Report {
  const board = boardOf(results, options);
  const sections = [
    { name: 'Perfect games', blocks: perfectGames(board) },
    ...sectionsOf(results, options, board),
  ];
  return { ...mastheadOf(results, board, options.title), picture: true, sections, data: {} };
}
