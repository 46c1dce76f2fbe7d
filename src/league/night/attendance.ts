// Sorts a week's scores by team and bowler.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, range } from '../../numbers.js';
import type { MarkedScore, Origin, Player, Seat } from '../../read/players.js';
import { quote } from '../../text.js';
import { Directory } from '../file/directory.js';
import {
  type Bowler,
  covers,
  inLeagueFile,
  type League,
  type Match,
  type Team,
  type Week,
} from '../model.js';
import { absentAllNight, type Attendance, gap, isGame, type Lineups, type Played } from './lineup.js';

/** The players of files that were read together: a week's own, its pre-bowled games, or one match's. */
export interface Batch {
  readonly players: readonly Player[];
  readonly match?: Match;
  readonly prebowled?: boolean;
}

/** One game or marked score, and whom it counts for. A vacancy may have no bowler. */
interface Claim {
  readonly bowler?: Bowler;
  readonly team: Team;
  readonly played: Played;
  readonly seat?: Seat;
  /** Where its row stands in the files, which is its place in the lineup. */
  readonly order: number;
}

export interface SortedNight {
  readonly lineups: Lineups;
  /** The teams that have bowled, other than ahead of time. */
  readonly scored: ReadonlySet<Team>;
  /** A mistake about these has been reported, so their lineups are not judged. With `undefined`, none is. */
  readonly doubtful: ReadonlySet<Team | undefined>;
}

const LINES_IN_A_FILE = 2 ** 26;

/** Numbered games take their place, and the others fill up in order. */
function placeGames(name: string, all: readonly Played[], gamesANight: number): Attendance['games'] | Fault {
  const places: (Played | undefined)[] = range(gamesANight).map(() => undefined);
  // Numbers that run on through the season only give the order.
  const runOn =
    all.length === gamesANight &&
    all.some(({ number = 0 }) => number > gamesANight) &&
    new Set(all.map(({ number }) => number)).size === all.length;
  for (const played of all.toSorted(
    (a, b) => Number(!a.number) - Number(!b.number) || (runOn ? (a.number ?? 0) - (b.number ?? 0) : 0),
  )) {
    const { number = 1 } = runOn ? {} : played;
    const free = places.indexOf(undefined, Math.max(0, number - 1));
    if (free < 0)
      return gap(
        played,
        `${name} has a game too many: a night has ${gamesANight}`,
        'Delete the extra game, or correct its name.',
      );
    const rival = places[number - 1];
    // Each of several files may call its own game the first.
    if (!runOn && played.number && rival?.number === number && rival.file === played.file)
      return gap(
        played,
        `${name} has two scores for game ${number}`,
        `Delete this one or that on line ${rival.line}, or correct its game or name.`,
      );
    places[free] = played;
  }
  return places;
}

/** Sorts one week after another. A name on no roster is reported once, however often it bowls. */
export function nightSorter(league: League, report: (fault: Fault) => void) {
  const bowlers = new Directory('bowler', league.bowlers);
  const teams = new Directory('team', league.teams);

  function reportStranger({ name, file, line }: Player): void {
    const miss = bowlers.miss(name);
    const where = league.roster
      ? `a row to ${league.roster.path}, with no team for a substitute`
      : `the bowler to a team in ${league.file}, or to its "substitutes"`;
    const hint = miss?.guess ? `${miss.guess} If not, add ${where}.` : `Add ${where}.`;
    if (miss) report({ code: 'unknown-bowler', file, line, message: `${quote(name)} is on no roster`, hint });
  }

  return (week: Week, batches: readonly Batch[]): SortedNight => {
    const homes = new Map(
      league.memberships
        .filter((each) => each.team && covers(each, week.number))
        .map(({ bowler, team }) => [bowler, team]),
    );
    const standIns = new Map(week.substitutes.map(({ bowler, team }) => [bowler, team]));
    const doubtful = new Set<Team | undefined>();
    function refuse(team: Team | undefined, origin: Partial<Origin>, message: string, hint = ''): void {
      doubtful.add(team);
      report(gap(origin, `${team ? `${team.name}, week` : 'week'} ${week.number}: ${message}`, hint));
    }

    function teamOf(
      bowler: Bowler | undefined,
      played: Played,
      { team: cell = '' }: Seat = {},
      match?: Match,
    ): Team | undefined {
      const standIn = bowler && standIns.get(bowler);
      const ownFile = week.matches.find(
        ({ teams, results }) => standIn && teams.includes(standIn) && results.length > 0,
      );
      const named = teams.named(cell);
      if (standIn && ownFile === match && (isGame(played) || !named)) return standIn;
      // A number in a Team cell may be the bowling centre's, so it is the last resort.
      return named ?? (bowler && homes.get(bowler)) ?? standIn ?? teams.find(cell);
    }

    const fileNames = [
      ...new Set(
        batches.flatMap(({ players }) =>
          players.flatMap((player) => [player, ...player.games]).map(({ file }) => file),
        ),
      ),
    ];
    const orderOf = ({ file, line }: Origin) => fileNames.indexOf(file) * LINES_IN_A_FILE + line;
    const emptyRows = new Map(
      (batches[0]?.players ?? [])
        .filter(({ games, marked }) => games.length === 0 && !marked)
        .map((row) => [bowlers.named(row.name), row]),
    );

    function claimsOf(player: Player, match?: Match): Claim[] {
      const all: Played[] = [...player.games, ...(player.marked ?? [])];
      const bowler = bowlers.named(player.name);
      if (!bowler && all.some((played) => isGame(played) || played.kind !== 'vacancy')) {
        reportStranger(player);
        doubtful.add(undefined);
        return [];
      }
      const claims = all.map((played) => {
        const seat = played.seat ?? player.seat;
        // One who has pre-bowled keeps the place of their empty row.
        const row = (bowler && !match && emptyRows.get(bowler)) || played;
        return { bowler, team: teamOf(bowler, played, seat, match), played, seat, order: orderOf(row) };
      });
      const lost = claims.find(({ team }) => !team);
      if (lost) {
        const hint = `For a substitute, name the team in a Team column, or add "substitutes: { ${player.name}: TEAM }" to the week.`;
        refuse(undefined, lost.played, `${player.name} is on no team this week`, hint);
      }
      return claims.flatMap(({ team, ...claim }) => (team ? [{ ...claim, team }] : []));
    }

    function attendanceOf(team: Team, claims: readonly Claim[]): Attendance[] {
      const [first] = claims;
      if (!first) return [];
      const { bowler, played: origin } = first;
      const games = placeGames(
        bowler?.name ?? 'the vacancy',
        claims.map(({ played }) => played),
        week.games,
      );
      if (isFault(games)) refuse(team, games, games.message, games.hint);
      const lanes = claims.find(({ seat }) => seat?.lanes)?.seat?.lanes;
      return isFault(games)
        ? []
        : [{ bowler, substitute: bowler !== undefined && homes.get(bowler) !== team, games, origin, lanes }];
    }

    const byBatch = batches.map(({ players, match }) => players.flatMap((player) => claimsOf(player, match)));
    const claims = byBatch.flat();
    const onTheDay = byBatch.filter((_, index) => !batches[index]?.prebowled).flat();
    const scored = new Set(onTheDay.flatMap(({ team, played }) => (isGame(played) ? [team] : [])));
    const lineups = new Map<Team, Attendance[]>();
    for (const [team, ofTeam] of groupBy(
      claims.sort((a, b) => a.order - b.order),
      (claim) => claim.team,
    )) {
      const byBowler = groupBy(ofTeam, ({ bowler, order }) => bowler ?? order);
      lineups.set(
        team,
        [...byBowler.values()].flatMap((own) => attendanceOf(team, own)),
      );
    }

    for (const { bowler, line } of week.absent) {
      const [team, origin] = [homes.get(bowler), inLeagueFile(league, line)];
      const lineup = (team && lineups.get(team)) ?? [];
      const listed = lineup.find((each) => each.bowler === bowler);
      const absence: MarkedScore = { kind: 'absent', ...origin };
      if (!team)
        refuse(team, origin, `${bowler.name} is on no team this week`, 'Take the name out of "absent".');
      else if (!listed)
        lineups.set(team, [
          ...lineup,
          { bowler, substitute: false, games: range(week.games).map(() => absence), origin },
        ]);
      else if (!absentAllNight(listed))
        refuse(
          team,
          origin,
          `${bowler.name} is listed as absent, but has scores`,
          'Take the name out of "absent". For one game missed, put A in its cell of a totals file.',
        );
    }
    for (const { bowler, team, line } of doubtful.has(undefined) ? [] : week.substitutes) {
      if (scored.has(team) && !claims.some((claim) => claim.bowler === bowler && claim.team === team))
        refuse(
          team,
          inLeagueFile(league, line),
          `the substitute ${bowler.name} has no scores`,
          'Add the scores, or take the name out of the week\'s "substitutes".',
        );
    }
    return { lineups, scored, doubtful };
  };
}
