// Whom each score of a week counts for.
import type { Fault } from '../../errors.js';
import { type Origin, placeOf, type Player } from '../../read/players.js';
import { quote } from '../../text.js';
import type { Directory } from '../file/directory.js';
import type { Bowler, League, Match, Team, Week } from '../model.js';
import { isGame, type Played } from './lineup.js';

/** The players of files that were read together: a week's own, its pre-bowled games, or one match's. */
export interface Batch {
  readonly players: readonly Player[];
  readonly match?: Match;
  readonly prebowled?: boolean;
}

/** One game or marked score, and whom it counts for. A vacancy may have no bowler. */
export interface Claim {
  readonly bowler?: Bowler;
  readonly team: Team;
  readonly played: Played;
  readonly lanes?: string;
  readonly prebowled?: boolean;
  /** The row that gives its place in the lineup. */
  readonly row: Origin;
}

/** What sorting one week needs. */
export interface Sorting {
  readonly league: League;
  readonly week: Week;
  readonly bowlers: Directory<Bowler>;
  readonly teams: Directory<Team>;
  /** Each bowler's own team this week. */
  readonly homes: ReadonlyMap<Bowler, Team | undefined>;
  /** Takes a mistake about a team, or about one that is not known. */
  readonly report: (fault: Fault, team?: Team) => void;
  readonly stranger: (fault: Fault | undefined) => void;
}

function strangerFault({ league, bowlers }: Sorting, { name, file, line }: Player): Fault | undefined {
  const miss = bowlers.miss(name);
  const where = league.roster
    ? `a row to ${league.roster.path}, with no team for a substitute`
    : `the bowler to a team in ${league.file}, or to its "substitutes"`;
  const hint = miss?.guess ? `${miss.guess} If not, add ${where}.` : `Add ${where}.`;
  return miss && { code: 'unknown-bowler', file, line, message: `${quote(name)} is on no roster`, hint };
}

/** The week's "substitutes" come first, then the Team cell, then the roster. */
function teamOf(
  { week, teams, homes }: Sorting,
  bowler: Bowler | undefined,
  played: Played,
  cell: string,
  { match }: Batch,
): Team | undefined {
  const standIn = week.substitutes.find((each) => each.bowler === bowler)?.team;
  const keptApart = week.matches.find(
    (each) => standIn && each.teams.includes(standIn) && each.results.length > 0,
  );
  const named = teams.named(cell);
  if (standIn && keptApart === match && (isGame(played) || !named)) return standIn;
  // A number in a Team cell may be the bowling centre's, so it is the last resort.
  return named ?? (bowler && homes.get(bowler)) ?? standIn ?? teams.find(cell);
}

const playedBy = ({ games, marked = [] }: Player): Played[] => [...games, ...marked];

function claimsOfPlayer(
  sorting: Sorting,
  player: Player,
  batch: Batch,
  emptyRows: readonly Player[],
): Claim[] {
  const bowler = sorting.bowlers.named(player.name);
  if (!bowler && playedBy(player).some((played) => isGame(played) || played.kind !== 'vacancy')) {
    sorting.stranger(strangerFault(sorting, player));
    return [];
  }
  // One who has pre-bowled keeps the place of their empty row.
  const emptyRow = batch.prebowled
    ? emptyRows.find(({ name }) => sorting.bowlers.named(name) === bowler)
    : undefined;
  const claims = playedBy(player).map((played) => {
    const { team: cell = '', lanes } = played.seat ?? player.seat ?? {};
    return {
      bowler,
      team: teamOf(sorting, bowler, played, cell, batch),
      played,
      lanes,
      prebowled: batch.prebowled,
      row: emptyRow ?? played,
    };
  });
  const lost = claims.find(({ team }) => !team);
  const hint = `For a substitute, name the team in a Team column, or add "substitutes: { ${player.name}: TEAM }" to the week.`;
  if (lost)
    sorting.report({
      code: 'bad-lineup',
      ...placeOf(lost.played),
      message: `${player.name} is on no team this week`,
      hint,
    });
  return claims.flatMap(({ team, ...claim }) => (team ? [{ ...claim, team }] : []));
}

/** In the order of their rows. */
export function claimsOf(sorting: Sorting, batches: readonly Batch[]): Claim[] {
  const players = batches.flatMap((batch) => batch.players);
  const emptyRows = players.filter((player) => playedBy(player).length === 0);
  const files = [
    ...new Set(players.flatMap((player) => [player, ...playedBy(player)]).map(({ file }) => file)),
  ];
  return batches
    .flatMap((batch) => batch.players.flatMap((player) => claimsOfPlayer(sorting, player, batch, emptyRows)))
    .sort(({ row: a }, { row: b }) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line);
}
