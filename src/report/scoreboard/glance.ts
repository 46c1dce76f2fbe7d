// A night at a glance: every match with its totals and its winners, and under that the high games and series.
import { groupsOf, sum } from '../../lists.js';
import { headingOfLanes, lanesInCell } from '../../read/lanes.js';
import type { Board } from '../../scoreboard/index.js';
import { type Score, seriesIn, wasBowled } from '../../scoreboard/scores.js';
import type { LaneGroup, NightTeam, TeamNight } from '../../scoreboard/teams.js';
import { listOf } from '../../text.js';
import { type Block, type Cell, type Note, notes, type Table, withMark } from '../document.js';
import { markOfGame, markOfSeries } from '../honours.js';
import { figure, group, minorFigure, minorWord, rowName, tableOf, word } from '../table.js';
import { deciderOf, openPartOf, opponentIn, tiesIn, totalCell } from './results.js';

/** More are left to each match's own table. */
const MOST_GAMES_SHOWN = 6;
const MOST_GAMES_ON_A_PHONE = 3;
const MOST_TEAMS_IN_ONE_COLUMN_ON_A_WALL = 8;
const PLACES_AMONG_HIGHS = 3;
const MOST_NAMES_IN_A_TIE = 2;

export const anchorOf = ({ night, groups }: TeamNight, laneGroup: LaneGroup): string =>
  `match-${(night?.order ?? 0) + 1}-${groups.indexOf(laneGroup) + 1}`;

export function matchesTable(night: TeamNight, board: Board, wall = false): Table {
  const decider = deciderOf(board);
  const rows = night.groups.flatMap((meeting) => meeting.teams.map((team) => ({ meeting, team })));
  type Row = (typeof rows)[number];
  const numbers = [...new Set(rows.flatMap(({ team }) => [...team.games.keys()]))].sort((a, b) => a - b);
  const cell =
    (totalOf: (team: NightTeam) => NightTeam['series'] | undefined, figureShown = decider) =>
    ({ meeting, team }: Row): Cell => {
      const ours = totalOf(team);
      const opponent = opponentIn(meeting, team);
      return ours ? totalCell(ours, opponent && totalOf(opponent), figureShown, decider) : '';
    };
  const inHalves = wall && rows.length > MOST_TEAMS_IN_ONE_COLUMN_ON_A_WALL;
  const gameFigure = numbers.length > MOST_GAMES_ON_A_PHONE ? minorFigure : figure;
  const isFirst = ({ meeting, team }: Row) => meeting.teams[0] === team;
  const table = tableOf<Row>(
    rows,
    [
      !inHalves &&
        night.groups.length > 1 &&
        minorWord(headingOfLanes(night.groups), (row) =>
          isFirst(row) ? lanesInCell(row.meeting.lanes) : '',
        ),
      rowName('Team', ({ meeting, team }) =>
        night.teams.length > 2 ? { text: team.name, link: `#${anchorOf(night, meeting)}` } : team.name,
      ),
      ...(numbers.length > MOST_GAMES_SHOWN ? [] : numbers).map((number) =>
        gameFigure(
          inHalves ? `${number}` : `Game ${number}`,
          cell(({ games }) => games.get(number)),
        ),
      ),
      numbers.length > 1 &&
        figure(
          'Series',
          cell(({ series }) => series),
        ),
      board.hasHandicaps &&
        !inHalves &&
        minorFigure(
          'Scratch',
          cell(({ series }) => series, 'scratch'),
        ),
    ],
    isFirst,
  );
  return { ...table, halves: inHalves, airy: true };
}

interface Best {
  readonly player: string;
  readonly team?: string;
  readonly pins: number;
  readonly games: number;
}

/** Each bowler's best, where all its games are finished and have the figure. */
function bestsIn(parts: readonly (readonly Score[])[], withHandicap: boolean): Best[] {
  const isWhole = ({ game, handicap }: Score) => game?.complete && (!withHandicap || handicap !== undefined);
  const all = parts
    .filter((scores) => scores.length > 0 && scores.every(isWhole))
    .map((scores) => ({
      player: scores[0]?.player ?? '',
      team: scores[0]?.team,
      games: scores.length,
      pins: sum(scores.map(({ pins = 0, handicap = 0 }) => pins + (withHandicap ? handicap : 0))),
    }));
  return groupsOf(
    all.sort((a, b) => b.pins - a.pins),
    ({ player }) => player,
  ).map(([best]) => best);
}

/** Those who are level share a row, and take up as many places. */
function topOf(bests: readonly Best[], places: number): Best[][] {
  const least = bests[places - 1]?.pins ?? 0;
  return groupsOf(
    bests.filter(({ pins }) => pins >= least),
    ({ pins }) => pins,
  );
}

/** On a wall there is room only for the best of each. */
export function highsTables(night: TeamNight, wall: boolean): Table[] {
  const scores = [...night.teams.flatMap((team) => team.scores), ...night.withoutTeam].filter(wasBowled);
  const series = seriesIn(scores).filter(({ length }) => length > 1);
  const games = scores.map((score) => [score]);
  const hasHandicaps = scores.some(({ handicap }) => handicap !== undefined);
  const categories = [
    { name: 'High game', parts: games, withHandicap: false },
    { name: 'High series', parts: series, withHandicap: false },
    { name: 'Game with handicap', parts: hasHandicaps ? games : [], withHandicap: true },
    { name: 'Series with handicap', parts: hasHandicaps ? series : [], withHandicap: true },
  ];
  const rows = categories.flatMap(({ name, parts, withHandicap }) =>
    topOf(bestsIn(parts, withHandicap), wall ? 1 : PLACES_AMONG_HIGHS).map((level) => ({
      name,
      level,
      withHandicap,
    })),
  );
  const pinsCell = ({ level: [best], withHandicap }: (typeof rows)[number]) =>
    best &&
    withMark(
      best.pins,
      withHandicap ? undefined : best.games > 1 ? markOfSeries(best.games, best.pins) : markOfGame(best.pins),
    );
  const parts = wall ? [rows] : groupsOf(rows, ({ withHandicap }) => withHandicap);
  const listed = (names: readonly string[]) => listOf([...new Set(names)], MOST_NAMES_IN_A_TIE);
  return parts
    .filter(({ length }) => length > 0)
    .map((own) => {
      const table = tableOf(own, [
        (wall ? word : group)('High', ({ name }) => name),
        word('Bowler', ({ level }) => listed(level.map(({ player }) => player))),
        !wall && word('Team', ({ level }) => listed(level.flatMap(({ team }) => team ?? []))),
        figure('Pins', pinsCell),
      ]);
      return { ...table, halves: true, airy: true };
    });
}

export const hasMatches = ({ groups }: TeamNight): boolean => groups.some(({ isMatch }) => isMatch);

export function keyToMatches(night: TeamNight, board: Board): Note[] {
  const matches = night.groups.filter(({ isMatch }) => isMatch);
  const key = [
    `The totals are ${board.hasHandicaps ? 'with handicap' : 'scratch'}.`,
    matches.length > 0 && 'The winning ones are marked.',
    ...matches.map(({ teams }) => tiesIn(teams, deciderOf(board))),
    ...matches.map(({ teams }) => openPartOf(teams, deciderOf(board))),
  ];
  return notes(key.filter(Boolean).join(' '));
}

export function glanceAt(night: TeamNight, board: Board, wall = false): Block[] {
  const highs = night.teams.length > 2 ? highsTables(night, wall) : [];
  return [matchesTable(night, board, wall), ...keyToMatches(night, board), ...highs];
}
