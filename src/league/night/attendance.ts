// Sorts a week's scores into each team's lineup.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, range } from '../../numbers.js';
import type { MarkedScore } from '../../read/players.js';
import { Directory } from '../file/directory.js';
import { covers, inLeagueFile, type League, type Team, type Week } from '../model.js';
import { type Batch, type Claim, claimsOf, type Sorting } from './claims.js';
import { absentAllNight, type Attendance, isGame, type Lineups } from './lineup.js';
import { placeGames } from './place-games.js';

export interface SortedNight {
  readonly lineups: Lineups;
  /** The teams that have bowled, other than ahead of time. */
  readonly scored: ReadonlySet<Team>;
  /** A mistake about these has been reported, so their lineups are not judged. With `undefined`, none is. */
  readonly doubtful: ReadonlySet<Team | undefined>;
}

function lineupOf({ week, homes, report }: Sorting, team: Team, claims: readonly Claim[]): Attendance[] {
  const byBowler = groupBy(claims, ({ bowler, row }) => bowler ?? `a vacancy at ${row.file}:${row.line}`);
  return [...byBowler.values()].flatMap((own) => {
    const [first] = own;
    const games = placeGames(
      first?.bowler?.name ?? 'the vacancy',
      own.map(({ played }) => played),
      week.games,
    );
    if (isFault(games)) report(games, team);
    if (!first || isFault(games)) return [];
    const { bowler, played: origin } = first;
    const lanes = own.find((claim) => claim.lanes)?.lanes;
    return [{ bowler, substitute: bowler !== undefined && homes.get(bowler) !== team, games, origin, lanes }];
  });
}

/** Adds those whom the week lists as absent. */
function addAbsentees({ league, week, homes, report }: Sorting, lineups: Map<Team, Attendance[]>): void {
  for (const { bowler, line } of week.absent) {
    const [team, origin] = [homes.get(bowler), inLeagueFile(league, line)];
    const lineup = (team && lineups.get(team)) ?? [];
    const listed = lineup.find((each) => each.bowler === bowler);
    const games = range(week.games).map((): MarkedScore => ({ kind: 'absent', ...origin }));
    const hint = 'Take the name out of "absent". For one game missed, put A in its cell of a totals file.';
    if (!team)
      report(
        {
          code: 'bad-lineup',
          ...origin,
          message: `${bowler.name} is on no team this week`,
          hint: 'Take the name out of "absent".',
        },
        team,
      );
    else if (!listed) lineups.set(team, [...lineup, { bowler, substitute: false, games, origin }]);
    else if (!absentAllNight(listed))
      report(
        {
          code: 'bad-lineup',
          ...origin,
          message: `${bowler.name} is listed as absent, but has scores`,
          hint,
        },
        team,
      );
  }
}

function checkSubstitutes(
  { league, week, report }: Sorting,
  claims: readonly Claim[],
  scored: ReadonlySet<Team>,
): void {
  const hint = 'Add the scores, or take the name out of the week\'s "substitutes".';
  for (const { bowler, team, line } of week.substitutes) {
    if (scored.has(team) && !claims.some((claim) => claim.bowler === bowler && claim.team === team))
      report(
        {
          code: 'bad-lineup',
          ...inLeagueFile(league, line),
          message: `the substitute ${bowler.name} has no scores`,
          hint,
        },
        team,
      );
  }
}

/** Sorts one week after another. A name on no roster is reported once, however often it bowls. */
export function nightSorter(league: League, report: (fault: Fault) => void) {
  const bowlers = new Directory('bowler', league.bowlers);
  const teams = new Directory('team', league.teams);
  return (week: Week, batches: readonly Batch[]): SortedNight => {
    const doubtful = new Set<Team | undefined>();
    const members = league.memberships.filter((each) => each.team && covers(each, week.number));
    const sorting: Sorting = {
      league,
      week,
      bowlers,
      teams,
      homes: new Map(members.map(({ bowler, team }) => [bowler, team])),
      report(fault, team) {
        doubtful.add(team);
        const where = `${team ? `${team.name}, week` : 'week'} ${week.number}`;
        report({ ...fault, message: `${where}: ${fault.message}` });
      },
      stranger(fault) {
        doubtful.add(undefined);
        if (fault) report(fault);
      },
    };
    const claims = claimsOf(sorting, batches);
    const scored = new Set(
      claims.flatMap(({ team, played, prebowled }) => (isGame(played) && !prebowled ? [team] : [])),
    );
    const byTeam = [...groupBy(claims, ({ team }) => team)];
    const lineups = new Map(byTeam.map(([team, own]) => [team, lineupOf(sorting, team, own)]));
    addAbsentees(sorting, lineups);
    if (!doubtful.has(undefined)) checkSubstitutes(sorting, claims, scored);
    return { lineups, scored, doubtful };
  };
}
