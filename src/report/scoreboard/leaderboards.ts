// The places, with which a ranked sheet opens: who is first, how they are ranked, and where the cut falls.
import type { Board } from '../../scoreboard/index.js';
import type { Ranking } from '../../scoreboard/options.js';
import { bestOf } from '../../scoreboard/places.js';
import { allOf, count, listOf, namesIn } from '../../text.js';
import {
  type Block,
  type Cell,
  links,
  type Note,
  notes,
  type Section,
  strongNotes,
  type Table,
  textOf,
} from '../document.js';
import { figure, MOST_ROWS_HELD, tableOf, word } from '../table.js';
import {
  hasUnfinishedGame,
  INCOMPLETE,
  type Standing,
  type Standings,
  standingsOfPlayers,
  standingsOfTeams,
  sumHeading,
} from './standings.js';
import { type TotalsRow, totalsTable } from './totals-table.js';

const MOST_GAMES_BESIDE_PLACES = 6;
const MOST_NAMES_IN_A_TIE = 4;

export const INCOMPLETE_NOTE = `A figure that ends in ${INCOMPLETE} is incomplete: a score is missing, or a game is unfinished.`;

const namesInTie = (level: readonly Standing[]): string =>
  level.length > MOST_NAMES_IN_A_TIE
    ? listOf(namesIn(level), MOST_NAMES_IN_A_TIE - 1)
    : allOf(namesIn(level));

const firstIn = (standings: readonly Standing[]): Standing[] => standings.filter(({ place }) => place === 1);

export const rankedCell = ({ series, withHandicap, average }: TotalsRow, by: Ranking = 'series'): Cell =>
  ({ series, handicap: withHandicap, average })[by] ?? '';

function figureOf([standing]: readonly Standing[], { rankBy }: Board): string {
  const [row] = standing?.rowsWith(false) ?? [];
  return row ? textOf(rankedCell(row, rankBy)) : '';
}

export function headingOfRanking(board: Board): string {
  return { series: sumHeading(board), handicap: 'With hdcp', average: 'Average' }[board.rankBy ?? 'series'];
}

export function withRankedColumnStrong(table: Table, board: Board): Table {
  const heading = board.rankBy && headingOfRanking(board);
  const columns = table.columns.map((column) =>
    column.heading === heading ? { ...column, strong: true } : column,
  );
  return { ...table, columns };
}

/** Nothing where there is nobody to beat. */
export function headlineOf({ all }: Standings, board: Board): Block[] {
  const first = firstIn(all);
  if (first.length === 0 || all.length < 2) return [];
  const isOpen = board.toCome.length > 0 || board.players.some(hasUnfinishedGame);
  const [alone, level] = isOpen ? ['In the lead', 'Tied for the lead'] : ['First place', 'Tied for first'];
  const text = `${first.length > 1 ? level : alone}: ${namesInTie(first)}, with ${figureOf(first, board)}`;
  return [{ kind: 'headline', text }];
}

/** A long division would keep the next one's winner off the first page. */
function firstPlacesTable({ all, divisions }: Standings, board: Board): Table {
  const rows = [...divisions, { name: 'All divisions', standings: all }].map(({ name, standings }) => ({
    name,
    first: firstIn(standings),
  }));
  const table = tableOf(rows, [
    word('Division', ({ name }) => name),
    word(board.toCome.length > 0 ? 'In the lead' : 'First place', ({ first }) => namesInTie(first)),
    figure(headingOfRanking(board), ({ first }) => figureOf(first, board)),
  ]);
  return {
    ...table,
    airy: true,
    rows: table.rows.map((row, at) => ({ ...row, strong: at < divisions.length })),
  };
}

export function notFinalNotes({ toCome, rankBy }: Board): Note[] {
  const squads = toCome.filter(Boolean);
  const who = squads.length > 0 ? `${allOf(squads)} ${squads.length > 1 ? 'have' : 'has'}` : 'there are';
  return strongNotes(rankBy && toCome.length > 0 && `The places are not final: ${who} games to come.`);
}

export function rankingNote(board: Board): string | false {
  const { rankBy, best, hasHandicaps } = board;
  const pins = sumHeading(board).toLowerCase();
  const by = { series: `scratch ${pins}`, handicap: `${pins} with handicap`, average: 'scratch average' };
  const sentences = [
    rankBy && (hasHandicaps || rankBy !== 'series') && `Ranked by ${by[rankBy]}.`,
    best && (best === 1 ? 'Only the best game counts.' : `Only the best ${best} games count.`),
  ].filter(Boolean);
  return sentences.length > 0 && sentences.join(' ');
}

export function unequalGamesNote({ rankBy, teams, players, toCome }: Board): string | false {
  const gamesOf = { teams: teams.map(bestOf), players: players.map(bestOf) };
  const unequal = Object.entries(gamesOf).flatMap(([who, all]) =>
    all.some(({ games }) => games.length !== all[0]?.games.length) ? who : [],
  );
  const isUnfair = rankBy !== undefined && rankBy !== 'average' && unequal.length > 0 && toCome.length === 0;
  return isUnfair && `The ${unequal.join(' and the ')} have not all bowled the same number of games.`;
}

function openingNotes(board: Board): Note[] {
  const { players, teams, best, hasTeams } = board;
  const hasReEntry = [...players, ...teams].some(({ entries = [] }) => entries.length > 1);
  const sentences = [
    rankingNote(board),
    best && hasTeams && "For a team, those are the team's best.",
    hasReEntry && 'Only the best entry counts, and the others are shown under it.',
    unequalGamesNote(board),
  ];
  return [...notFinalNotes(board), ...notes(sentences.filter(Boolean).join(' '))];
}

export function lineOfCut(standings: readonly Standing[], { cut = 0, toCome }: Board): string {
  const hasTies = standings.filter(({ madeCut }) => madeCut).length > cut;
  return `The cut${toCome.length > 0 ? ' so far' : ''}: ${count(cut, 'place')}${hasTies ? ', and ties' : ''}`;
}

/** Who is tied at the line, or that there is no line. */
export function cutNote(standings: readonly Standing[], { cut }: Board): string | false {
  const through = standings.filter(({ madeCut }) => madeCut);
  if (!cut || through.length === 0) return false;
  if (through.length === standings.length && through.length <= cut)
    return `The cut is at ${count(cut, 'place')}, so everybody is in.`;
  const level = through.filter(({ place }) => place === through.at(-1)?.place);
  const further = through.length > cut ? `, so ${through.length} are in` : '';
  return level.length > 1 && `${namesInTie(level)} are tied at the line${further}.`;
}

interface Look {
  readonly showsGames: boolean;
  /** It has the line, and the pins that each is short. */
  readonly showsCut: boolean;
}

function placesTable(standings: readonly Standing[], who: string, look: Look, board: Board): Block[] {
  const { showsGames, showsCut } = look;
  const firstOut = showsCut ? standings.find(({ madeCut }) => madeCut === false) : undefined;
  const rows = standings.flatMap((standing) =>
    standing.rowsWith(showsGames).map((row, at) => ({
      ...row,
      short: showsCut ? row.short : undefined,
      lineAbove: standing === firstOut && at === 0 ? lineOfCut(standings, board) : undefined,
    })),
  );
  const table = withRankedColumnStrong(totalsTable(rows, { label: who, sum: sumHeading(board) }), board);
  const isForAPen =
    table.form && showsGames && !board.hasTeams && !board.isEvent && board.divisions.length === 0;
  return [
    ...notes(showsCut && cutNote(standings, board)),
    { ...table, form: isForAPen, airy: !isForAPen && table.form, compact: !showsGames },
  ];
}

/** Where there are divisions, those have the games and the cut, and the whole field follows them. */
function tablesOf(standings: Standings, heading: string, showsGames: boolean, board: Board): Section[] {
  const { who, all, divisions, withoutDivision } = standings;
  // In a team event, it is the teams that go through.
  const showsCut = who === 'Team' || !board.hasTeams;
  const section = (title: string | undefined, own: readonly Standing[], look: Look): Section => ({
    name: 'Leaderboard',
    heading: [heading, title].filter(Boolean).join(', '),
    blocks: placesTable(own, who, look, board),
  });
  if (!board.rankBy || divisions.length === 0) return [section(undefined, all, { showsGames, showsCut })];
  const named = (name: string) => (/^div/i.test(name) ? name : `Division: ${name}`);
  return [
    ...divisions.map(({ name, standings: own }) => section(named(name), own, { showsGames, showsCut })),
    ...(withoutDivision.length > 0
      ? [section('With no division', withoutDivision, { showsGames, showsCut: false })]
      : []),
    section('All divisions', all, { showsGames: false, showsCut: false }),
  ];
}

/** `isAll` says that the sheet has no other table of games, so that these show every game, ranked or not. */
export function leaderboards(board: Board, isAll: boolean): Section[] {
  const { rankBy, hasTeams, hasSquads, isEvent, nights } = board;
  const name = 'Leaderboard';
  const opening = openingNotes(board);
  if ((!rankBy && !isAll) || (!isAll && board.players.length > MOST_ROWS_HELD))
    return opening.length > 0 ? [{ name, blocks: opening }] : [];
  const bowlers = standingsOfPlayers(board);
  const teams = hasTeams ? standingsOfTeams(board) : undefined;
  const gamesFit = ({ mostGames }: Standings) =>
    (hasSquads || nights.length <= 1) && mostGames > 1 && mostGames <= MOST_GAMES_BESIDE_PLACES;
  const ofTeams = teams ? tablesOf(teams, 'Leaderboard: teams', gamesFit(teams), board) : [];
  const headingOfBowlers = isAll ? '' : teams ? 'Leaderboard: bowlers' : name;
  const ofBowlers = tablesOf(bowlers, headingOfBowlers, isAll || (isEvent && gamesFit(bowlers)), board);

  const leading = teams ?? bowlers;
  const isDivided = rankBy !== undefined && leading.divisions.length > 0;
  const winners = isDivided ? [firstPlacesTable(leading, board)] : headlineOf(leading, board);
  const toBowlers = teams ? [links({ text: 'Go to the bowlers', link: '#bowlers' })] : [];
  const isIncomplete = [...bowlers.all, ...(teams?.all ?? [])].some((standing) => standing.isIncomplete);
  const preface = [...opening, ...notes(isIncomplete && INCOMPLETE_NOTE), ...toBowlers];
  return [
    { name: 'Winner', ornamental: !isDivided, blocks: winners },
    { name, blocks: preface },
    ...ofTeams,
    ...ofBowlers.map((section, at) => (teams && at === 0 ? { ...section, anchor: 'bowlers' } : section)),
  ].filter(({ blocks }) => [...blocks].length > 0);
}
