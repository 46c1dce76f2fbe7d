// The sheet that people read: leaderboards, then the games, then what explains them.
import { sum } from '../../numbers.js';
import type { Board } from '../../scoreboard/index.js';
import type { ContestOptions } from '../../scoreboard/options.js';
import { type Entrant, type Score, scoresOf } from '../../scoreboard/scores.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import { listOf } from '../../text.js';
import { notes, type Section } from '../document.js';
import { MOST_ROWS_HELD } from '../limits.js';
import { keyTo } from '../scores.js';
import { hasUnfinishedGame, INCOMPLETE, leaderboards } from './leaderboards.js';
import { type GridOptions, oneNight, severalNights } from './player-sheet.js';
import { HIGHER, teamSections } from './team-sheet.js';
import { GAMES_IN_A_WRAPPED_ROW } from './totals-table.js';

/** So many totals are better drawn as grids too, which need not stand in memory. */
function needsGrids({ players, nights }: Board): boolean {
  const rows = players.map(({ games }) =>
    nights.length > 1 ? games.length : games.length / GAMES_IN_A_WRAPPED_ROW,
  );
  const areTooMany = sum(rows) > MOST_ROWS_HELD / 2;
  return (
    areTooMany ||
    players.some(({ games }) => games.some(({ complete, frames }) => !complete || frames.length > 0))
  );
}

const hasOnlyFirstGames = ({ games, scores }: Entrant): boolean =>
  (scores?.map(({ number }) => number) ?? gameNumbers(games)).every((number) => number === 1);

function teamRemarks({
  teamNights,
  everyone,
  teams,
  hasHandicaps,
  rankBy,
}: Board): (string | false | undefined)[] {
  const hasPair = teamNights.some(({ groups }) => groups.some(({ isMatch }) => isMatch));
  return [
    hasPair &&
      `${HIGHER} marks the higher total of two teams${hasHandicaps ? ', scratch and with handicap' : ''}.`,
    keyTo(everyone.flatMap(({ scores = [] }) => scores.filter(({ pins }) => pins !== undefined))),
    (teams.some(({ incomplete }) => incomplete) || (rankBy && everyone.some(hasUnfinishedGame))) &&
      `A figure that ends in ${INCOMPLETE} is incomplete: a score is missing, or a game is unfinished.`,
  ];
}

function handicapRemarks(
  { everyone, teamNights, hasHandicaps }: Board,
  { handicap, basis }: ContestOptions,
  fileHasHandicaps: boolean,
) {
  // Those in a match are named beside it.
  const matches = teamNights.flatMap(({ groups }) => groups.filter(({ isMatch }) => isMatch));
  const inMatch = new Set(matches.flatMap(({ teams }) => teams.flatMap(({ scores }) => scores)));
  const lacksHandicap = (score: Score) =>
    score.pins !== undefined && score.handicap === undefined && !inMatch.has(score);
  const lacking = hasHandicaps ? everyone.filter((player) => scoresOf(player).some(lacksHandicap)) : [];
  const figure = handicap === undefined ? 'handicap' : 'average';
  return [
    handicap !== undefined &&
      `Handicap is ${handicap}% of ${basis} less the average, for each game.${fileHasHandicaps ? " The file's own handicaps are not used." : ''}`,
    lacking.length > 0 &&
      `No ${figure} is given for ${listOf(lacking.map(({ name }) => name))}, so their totals with handicap are left empty.`,
  ];
}

export function sectionsForPeople(
  board: Board,
  options: ContestOptions & GridOptions,
  fileHasHandicaps: boolean,
): Section[] {
  const { nights, hasTeams } = board;
  const sheet = {
    ...board,
    scoring: options.scoring,
    onGame: options.onGame,
    hasFrames: needsGrids(board),
    unnumbered: board.everyone.every(hasOnlyFirstGames),
  };
  const isOneTable = !sheet.hasFrames && !hasTeams && nights.length <= 1;
  const remarks = notes(...teamRemarks(board), ...handicapRemarks(board, options, fileHasHandicaps));
  const games: Section[] = hasTeams
    ? teamSections(sheet)
    : [
        {
          name: 'Games',
          blocks: nights.length > 1 ? severalNights(sheet) : oneNight(sheet),
        },
      ];
  // The remarks join a last section that stays whole, so that they do not get a page to themselves.
  const last = games.at(-1);
  const closed = last?.whole
    ? games.with(-1, { ...last, blocks: [...last.blocks, ...remarks] })
    : [...games, ...(remarks.length > 0 ? [{ name: 'Remarks', blocks: remarks }] : [])];
  return [...leaderboards(board, isOneTable), ...closed];
}
