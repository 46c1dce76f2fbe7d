// Bowlers and teams as the rows of a table of places: each by their best entry, with any others beneath it.
import { type Board, bowledIn, figuresOfPlayer, figuresOfTeam } from '../../scoreboard/index.js';
import { allEntriesOf, type Division, type Figures, type Placed } from '../../scoreboard/places.js';
import { most } from '../../scoreboard/progress.js';
import { type Entrant, lastTeamOf, nightName, type Score, scoresOf } from '../../scoreboard/scores.js';
import { scoresOfTeam, type TeamSeries } from '../../scoreboard/teams.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import { type Cell, struckOut, textOf } from '../document.js';
import { type TotalsRow, totalsRowOf } from './totals-table.js';

/** Ends a total that lacks a score. */
export const INCOMPLETE = '+';

const MOST_GAMES_IN_A_SERIES = 12;

export interface Standing extends Pick<Placed<object>, 'place' | 'madeCut'> {
  readonly name: string;
  /** Of the best entry. */
  readonly isIncomplete: boolean;
  /** The best entry's comes first. */
  readonly rowsWith: (showsGames: boolean) => TotalsRow[];
}

/** The bowlers, or the teams. */
export interface Standings {
  readonly who: 'Player' | 'Team';
  readonly all: readonly Standing[];
  readonly divisions: readonly { readonly name: string; readonly standings: readonly Standing[] }[];
  /** Where the others have one. */
  readonly withoutDivision: readonly Standing[];
  /** That any entry has bowled. */
  readonly mostGames: number;
}

/** What a bowler's entries and a team's differ in. */
interface Kind<Entry> {
  readonly who: Standings['who'];
  readonly figuresOf: (entry: Entry) => Figures;
  readonly gamesBowled: (entry: Entry) => number;
  readonly lacksAScore: (entry: Entry) => boolean;
  /** How many bowl in one of its games. */
  readonly sizeOf: (entry: Entry) => number;
  readonly firstScore: (entry: Entry) => Score | undefined;
  readonly teamOf?: (entry: Entry) => string | undefined;
  readonly withGames: (entry: Entry, board: Board) => Partial<TotalsRow>;
}

export const hasUnfinishedGame = ({ games }: Entrant): boolean => games.some(({ complete }) => !complete);

/** What a player's pins are called: those of many games or nights are no series. */
export function sumHeading({ nights, players, hasSquads }: Board): string {
  const isLong = (player: Placed<Entrant>) =>
    allEntriesOf(player).some(({ games }) => games.length > MOST_GAMES_IN_A_SERIES);
  return (nights.length > 1 && !hasSquads) || players.some(isLong) ? 'Pins' : 'Series';
}

/** With one night, the games are numbered as in every other format. */
export function onlySeriesOf(player: Entrant): Score[] {
  const scores = scoresOf(player).filter(({ game }) => game);
  const numbers = gameNumbers(scores.flatMap(({ game }) => game ?? []));
  return scores.map((score, index) => ({ ...score, number: numbers[index] ?? 0 }));
}

const BOWLERS: Kind<Entrant> = {
  who: 'Player',
  figuresOf: figuresOfPlayer,
  gamesBowled: ({ games, scores }) => scores?.filter(({ game }) => game).length ?? games.length,
  lacksAScore: hasUnfinishedGame,
  sizeOf: () => 1,
  firstScore: ({ scores }) => scores?.[0],
  teamOf: lastTeamOf,
  withGames: (entry, { hasSquads, hasTeams }) => ({
    ...totalsRowOf(hasSquads ? scoresOf(entry) : onlySeriesOf(entry)),
    lanes: hasTeams ? undefined : entry.scores?.[0]?.lanes,
  }),
};

function gamesOfTeam({ nights }: TeamSeries): Pick<TotalsRow, 'games'> {
  const bowled = nights.flatMap(({ games }) => [...games]).filter(([, { scores }]) => scores.length > 0);
  const cells = bowled.map(([number, { scratch, incomplete, dropped }]) => {
    const cell = incomplete ? scratch + INCOMPLETE : scratch;
    return [number, dropped ? struckOut(cell) : cell] as const;
  });
  return { games: new Map(cells) };
}

const TEAMS: Kind<TeamSeries> = {
  who: 'Team',
  figuresOf: figuresOfTeam,
  gamesBowled: (entry) => bowledIn(scoresOfTeam(entry)).games,
  lacksAScore: ({ incomplete }) => incomplete,
  sizeOf: ({ nights }) =>
    most(nights.flatMap(({ games }) => Array.from(games.values(), ({ scores }) => scores.length))),
  firstScore: (entry) => scoresOfTeam(entry)[0],
  withGames: gamesOfTeam,
};

/** The fraction is shown, since it tells places apart. */
const averageCell = (average: number | null): Cell =>
  average === null ? '' : { text: average.toFixed(2), value: average };

function standingsOf<Entry extends { readonly name: string; readonly games: readonly unknown[] }>(
  placed: readonly Placed<Entry>[],
  divisions: readonly Division<Entry>[],
  kind: Kind<Entry>,
  board: Board,
): Standings {
  const { rankBy, best = Infinity, planned } = board;
  const mostGames = most(placed.flatMap(allEntriesOf).map(kind.gamesBowled));
  const gamesDue = Math.min(best, Math.max(mostGames, planned?.games ?? 0));
  // An average is fair on any number of games.
  const lacksAGame = (entry: Entry) => rankBy !== 'average' && kind.gamesBowled(entry) < gamesDue;
  const sizes = placed.flatMap(allEntriesOf).map(kind.sizeOf);
  const usualSize = sizes.sort((a, b) => a - b)[Math.floor(sizes.length / 2)] ?? 0;
  const lacksABowler = (entry: Entry) => kind.sizeOf(entry) < usualSize;
  const isIncomplete = (entry: Entry) =>
    rankBy !== undefined && (kind.lacksAScore(entry) || lacksAGame(entry) || lacksABowler(entry));

  function rowOf(entry: Entry, showsGames: boolean): TotalsRow {
    const figures = kind.figuresOf(entry);
    const night = kind.firstScore(entry)?.night;
    const ofGames: Partial<TotalsRow> = showsGames
      ? kind.withGames(entry, board)
      : { gameCount: mostGames > 1 ? entry.games.length : undefined };
    const row: TotalsRow = {
      label: entry.name,
      games: new Map(),
      series: figures.series ?? '',
      withHandicap: figures.handicap ?? '',
      ...ofGames,
    };
    const marked = (cell: Cell) => (isIncomplete(entry) && cell !== '' ? textOf(cell) + INCOMPLETE : cell);
    return {
      ...row,
      team: kind.teamOf?.(entry),
      squad:
        night?.squad &&
        nightName({ ...night, date: hasOneDate ? undefined : night.date }).replace(/^Squad /, ''),
      series: marked(row.series),
      withHandicap: board.hasHandicaps ? marked(row.withHandicap ?? '') : undefined,
      average: rankBy === 'average' ? marked(averageCell(figures.average)) : undefined,
    };
  }
  const hasOneDate = new Set(board.nights.map(({ date }) => date)).size === 1;

  function standingOf(item: Placed<Entry>): Standing {
    const { name, place, madeCut, short, inDivision } = item;
    const [first = item, ...others] = allEntriesOf(item);
    const rowsWith = (showsGames: boolean) => [
      { ...rowOf(first, showsGames), place, short, division: inDivision?.name },
      ...others.map((entry) => ({ ...rowOf(entry, showsGames), label: 'other entry', subordinate: true })),
    ];
    return {
      name,
      place,
      madeCut,
      isIncomplete: isIncomplete(first),
      rowsWith,
    };
  }
  const withoutDivision = divisions.length > 0 ? placed.filter(({ inDivision }) => !inDivision) : [];
  return {
    who: kind.who,
    all: placed.map(standingOf),
    divisions: divisions.map(({ name, placed: own }) => ({ name, standings: own.map(standingOf) })),
    withoutDivision: withoutDivision.map((item) => standingOf({ ...item, place: undefined })),
    mostGames,
  };
}

export const standingsOfPlayers = (board: Board): Standings =>
  standingsOf(board.players, board.divisions, BOWLERS, board);

export const standingsOfTeams = (board: Board): Standings =>
  standingsOf(board.teams, board.teamDivisions, TEAMS, board);
