// Sorts a week's scores into each team's lineup.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, groupsOf, range } from '../../lists.js';
import { isGame, type MarkedScore, type Origin, playedBy } from '../../read/players.js';
import { badLineup } from '../faults.js';
import { Directory } from '../file/directory.js';
import { type Bowler, covers, inLeagueFile, type League, type Team, type Week } from '../model.js';
import {
  type BowlerNight,
  bowlerNightsOf,
  placeGames,
  type WeekInHand,
  type WeekResults,
} from './bowler-nights.js';
import { lanesInForm, type TeamLanes } from './position.js';
import { absentAllNight } from './whole-lineup.js';

export interface WeekLineups {
  /** Each team's bowlers, in the order of the results. */
  readonly lineups: ReadonlyMap<Team, readonly BowlerNight[]>;
  /** The lanes that the rows give each team, with scores or without. */
  readonly lanes: readonly TeamLanes[];
  /** The teams that have bowled, other than ahead of time. */
  readonly scored: ReadonlySet<Team>;
  /** A mistake about these has been reported, so their lineups are not judged. */
  readonly mistaken: ReadonlySet<Team>;
}

/** The row of each bowler who is listed with no score. */
type EmptyRows = ReadonlyMap<Bowler | undefined, Origin>;

const lineupMistake = ({ week }: WeekInHand, team: Team | undefined, fault: Omit<Fault, 'code'>): Fault =>
  badLineup(fault, `${team ? `${team.name}, week` : 'week'} ${week.number}: ${fault.message}`, fault.hint);

/** Joins what several files have of one bowler, and gives each score its game. */
function lineupOf(inHand: WeekInHand, team: Team, parts: readonly BowlerNight[]): BowlerNight[] {
  return groupsOf(parts, (part) => part.bowler ?? part).flatMap((own) => {
    const [first] = own;
    const played = own.flatMap(({ games }) => games.flatMap((each) => each ?? []));
    const games = placeGames(first?.bowler?.name ?? 'the vacancy', played, inHand.week.games);
    if (isFault(games)) inHand.mistake(lineupMistake(inHand, team, games), team);
    return first && !isFault(games)
      ? [{ ...first, games, lanes: own.find(({ lanes }) => lanes)?.lanes }]
      : [];
  });
}

/** Adds those whom the week lists as absent. */
function addAbsentees(inHand: WeekInHand, lineups: Map<Team, BowlerNight[]>): void {
  const { league, week, homes } = inHand;
  for (const { bowler, line } of week.absent) {
    const [team, origin] = [homes.get(bowler), inLeagueFile(league, line)];
    const lineup = (team && lineups.get(team)) ?? [];
    const listed = lineup.find((each) => each.bowler === bowler);
    const games = range(week.games).map((): MarkedScore => ({ kind: 'absent', ...origin }));
    const refuse = (message: string, hint: string) =>
      inHand.mistake(lineupMistake(inHand, team, { ...origin, message, hint }), team);
    if (!team) refuse(`${bowler.name} is on no team this week`, 'Take the name out of "absent".');
    else if (!listed) lineups.set(team, [...lineup, { bowler, team, substitute: false, games, origin }]);
    else if (!absentAllNight(listed))
      refuse(
        `${bowler.name} is listed as absent, but has scores`,
        'Take the name out of "absent". For one game missed, put A in its cell of a totals file.',
      );
  }
}

/**
 * Where a team's own rows in one file fill the lineup, each row is a place. An absentee whom the week lists
 * keeps their empty row, and the substitutes who start the night take the others.
 */
function inPlacesOfRows(
  { league, homes }: WeekInHand,
  team: Team,
  lineup: BowlerNight[],
  emptyRows: EmptyRows,
): BowlerNight[] {
  const rowOf = ({ bowler, origin }: BowlerNight) => emptyRows.get(bowler) ?? origin;
  const own = lineup.filter(({ bowler, substitute }) => bowler && !substitute);
  const unused = [...emptyRows].flatMap(([bowler, row]) =>
    bowler && homes.get(bowler) === team && !own.some((each) => each.bowler === bowler) ? row : [],
  );
  const rows = [...own.map(rowOf), ...unused];
  if (rows.length !== league.lineup || rows.some(({ file }) => file !== rows[0]?.file)) return lineup;
  unused.sort((a, b) => a.line - b.line);
  const placed = lineup.map((each) => {
    const row = each.substitute && each.games[0] ? (unused.shift() ?? each.origin) : rowOf(each);
    return { each, line: row.file === rows[0]?.file ? row.line : Number.MAX_SAFE_INTEGER };
  });
  return placed.sort((a, b) => a.line - b.line).map(({ each }) => each);
}

function checkSubstitutes(inHand: WeekInHand, { lineups, scored, mistaken }: WeekLineups): void {
  const hint = 'Add the scores, or take the name out of the week\'s "substitutes".';
  for (const { bowler, team, line } of inHand.week.substitutes) {
    if (!scored.has(team) || mistaken.has(team) || lineups.get(team)?.some((each) => each.bowler === bowler))
      continue;
    const message = `the substitute ${bowler.name} has no scores`;
    inHand.mistake(
      lineupMistake(inHand, team, { ...inLeagueFile(inHand.league, line), message, hint }),
      team,
    );
  }
}

function lineupsOfWeek(
  inHand: WeekInHand,
  all: readonly WeekResults[],
  mistaken: ReadonlySet<Team>,
): WeekLineups {
  const players = all.flatMap((results) => results.players);
  const files = [
    ...new Set(players.flatMap((player) => [player, ...playedBy(player)]).map(({ file }) => file)),
  ];
  const inOrder = (a: Origin, b: Origin) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line;
  const emptyRows = new Map(
    players
      .filter((player) => playedBy(player).length === 0)
      .reverse()
      .map((player) => [inHand.bowlers.named(player.name), player]),
  );
  // One who has pre-bowled keeps the place of their empty row.
  const rowOf = ({ bowler, prebowled, origin }: BowlerNight) =>
    (prebowled ? emptyRows.get(bowler) : undefined) ?? origin;
  const parts = all
    .flatMap((results) =>
      results.players.flatMap((player) => bowlerNightsOf(inHand, player, results, inOrder)),
    )
    .sort((a, b) => inOrder(rowOf(a), rowOf(b)));
  const scored = new Set(
    parts.flatMap(({ team, games, prebowled }) => (games.some(isGame) && !prebowled ? team : [])),
  );
  const lineups = new Map(
    Array.from(
      groupBy(parts, ({ team }) => team),
      ([team, own]) => [team, lineupOf(inHand, team, own)],
    ),
  );
  addAbsentees(inHand, lineups);
  for (const [team, lineup] of lineups) lineups.set(team, inPlacesOfRows(inHand, team, lineup, emptyRows));
  const withScores = [...lineups.values()].flat();
  const notYetTyped = lanesInForm(players, inHand.teams, (name) =>
    inHand.homes.get(inHand.bowlers.named(name)),
  );
  const night = {
    lineups,
    scored,
    mistaken,
    lanes: [
      ...withScores,
      ...notYetTyped.filter(({ team }) => !withScores.some((each) => each.team === team && each.lanes)),
    ],
  };
  checkSubstitutes(inHand, night);
  return night;
}

/** Makes the lineups of one week after another. A name on no roster is reported once, however often it bowls. */
export function lineupMaker(league: League, report: (fault: Fault) => void) {
  const bowlers = new Directory('bowler', league.bowlers);
  const teams = new Directory('team', league.teams);
  return (week: Week, results: readonly WeekResults[]): WeekLineups => {
    const mistaken = new Set<Team>();
    const members = league.memberships.filter((each) => each.team && covers(each, week.number));
    const homes = new Map(members.map(({ bowler, team }) => [bowler, team]));
    const mistake: WeekInHand['mistake'] = (fault, team) => {
      for (const each of team ? [team] : league.teams) mistaken.add(each);
      if (fault) report(fault);
    };
    return lineupsOfWeek({ league, week, bowlers, teams, homes, mistake }, results, mistaken);
  };
}
