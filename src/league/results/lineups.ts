// Sorts a week's scores into each team's lineup.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, groupsOf, range } from '../../lists.js';
import { Problems } from '../../problems.js';
import { isGame, type MarkedScore, type Origin, playedBy } from '../../read/players.js';
import { badLineup } from '../faults.js';
import { Directory } from '../file/directory.js';
import { type Bowler, covers, inLeagueFile, type League, type Team, type Week } from '../model.js';
import {
  type BowlerScores,
  bowlerNightsOf,
  placeGames,
  type WeekInHand,
  type WeekResults,
} from './bowler-nights.js';
import { lanesInForm, type TeamLanes } from './position.js';
import { absentAllNight, placesFilled } from './whole-lineup.js';

export interface WeekLineups {
  /** Each team's bowlers, in the order of the results. */
  readonly lineups: ReadonlyMap<Team, readonly BowlerScores[]>;
  /** The lanes that the rows give each team, with scores or without. */
  readonly lanes: readonly TeamLanes[];
  /** The teams that have bowled, other than ahead of time. */
  readonly scored: ReadonlySet<Team>;
  /** A mistake about these has been reported, so their lineups are not judged. */
  readonly mistaken: ReadonlySet<Team>;
}

/** The row of each bowler who is listed with no score. */
type EmptyRows = ReadonlyMap<Bowler | undefined, Origin>;

const AFTER_ALL_ROWS = Number.MAX_SAFE_INTEGER;

/** Reports a mistake in a team's lineup, or with no team in any. */
function refuse({ week, mistake }: WeekInHand, team: Team | undefined, fault: Fault): void {
  const where = team ? `${team.name}, week ${week.number}` : `week ${week.number}`;
  mistake({ ...fault, message: `${where}: ${fault.message}` }, team);
}

/** Joins what several files have of one bowler, and gives each score its game. */
function lineupOf(inHand: WeekInHand, team: Team, parts: readonly BowlerScores[]): BowlerScores[] {
  return groupsOf(parts, (part) => part.bowler ?? part).flatMap((own) => {
    const [first] = own;
    const played = own.flatMap(({ games }) => games.flatMap((each) => each ?? []));
    const games = placeGames(first?.bowler?.name ?? 'the vacancy', played, inHand.week.games);
    if (isFault(games)) refuse(inHand, team, games);
    const lanes = own.find((part) => part.lanes)?.lanes;
    return first && !isFault(games) ? { ...first, games, lanes } : [];
  });
}

/** Adds those whom the week lists as absent. */
function addAbsentees(inHand: WeekInHand, lineups: Map<Team, BowlerScores[]>): void {
  const { league, week, homes } = inHand;
  for (const { bowler, ...entry } of week.absent) {
    const team = homes.get(bowler);
    const origin = inLeagueFile(league, entry);
    const lineup = (team && lineups.get(team)) ?? [];
    const listed = lineup.find((each) => each.bowler === bowler);
    const games = range(week.games).map((): MarkedScore => ({ kind: 'absent', ...origin }));
    const mistake = (message: string, more = '') =>
      refuse(
        inHand,
        team,
        badLineup(origin, `${bowler.name} ${message}`, `Take the name out of "absent".${more}`),
      );
    if (!team) mistake('is on no team this week');
    else if (!listed) lineups.set(team, [...lineup, { bowler, team, substitute: false, games, origin }]);
    else if (!absentAllNight(listed))
      mistake(
        'is listed as absent, but has scores',
        ' For one game missed, put A in its cell of a totals file.',
      );
  }
}

/**
 * Where a team's own rows in one file are as many as its places, each row is a place. A bowler who has no
 * scores in it keeps an empty row, and the substitutes who start the night take the rows that are left.
 */
function inPlacesOfRows(inHand: WeekInHand, team: Team, lineup: BowlerScores[], emptyRows: EmptyRows) {
  const ownRowOf = ({ bowler, origin }: BowlerScores) => emptyRows.get(bowler) ?? origin;
  const regulars = lineup.filter(({ bowler, substitute }) => bowler && !substitute);
  const stayedAway = (bowler: Bowler | undefined) =>
    inHand.homes.get(bowler) === team && !regulars.some((each) => each.bowler === bowler);
  const rowsLeft = [...emptyRows].flatMap(([bowler, row]) => (stayedAway(bowler) ? row : []));
  const rows = [...regulars.map(ownRowOf), ...rowsLeft];
  const isInFile = ({ file }: Origin) => file === rows[0]?.file;
  if (rows.length !== inHand.league.lineup || !rows.every(isInFile)) return lineup;

  const starters = lineup.filter(({ substitute, games }) => substitute && games[0]);
  const toTake = rowsLeft.toSorted((a, b) => a.line - b.line);
  const lineOf = (night: BowlerScores) => {
    const row = starters.includes(night)
      ? (toTake[starters.indexOf(night)] ?? night.origin)
      : ownRowOf(night);
    return isInFile(row) ? row.line : AFTER_ALL_ROWS;
  };
  return lineup.toSorted((a, b) => lineOf(a) - lineOf(b));
}

function checkSubstitutes(inHand: WeekInHand, { lineups, scored, mistaken }: WeekLineups): void {
  const hint = 'Add the scores, or take the name out of the week\'s "substitutes".';
  for (const { bowler, team, ...entry } of inHand.week.substitutes) {
    const hasScores = lineups.get(team)?.some((each) => each.bowler === bowler);
    if (hasScores || !scored.has(team) || mistaken.has(team)) continue;
    const origin = inLeagueFile(inHand.league, entry);
    refuse(inHand, team, badLineup(origin, `the substitute ${bowler.name} has no scores`, hint));
  }
}

/** A regular under the wrong team makes one lineup too long and another too short. That is one mistake. */
function checkTeamCells(inHand: WeekInHand, { lineups, mistaken }: WeekLineups): void {
  const { league, week, homes } = inHand;
  for (const [team, lineup] of lineups) {
    const isTooLong = range(week.games).some((game) => placesFilled(lineup, game) > league.lineup);
    if (!isTooLong || mistaken.has(team)) continue;
    for (const { bowler, origin } of lineup) {
      const home = homes.get(bowler);
      const atHome = (home && lineups.get(home)) ?? [];
      const isMissedAtHome =
        placesFilled(atHome, 0) < league.lineup && !atHome.some((each) => each.bowler === bowler);
      if (!home || !isMissedAtHome) continue;
      const message = `${bowler?.name} is a bowler too many here, and is missing on ${home.name}`;
      refuse(
        inHand,
        team,
        badLineup(
          origin,
          message,
          `Write ${home.name} as their team, or take out the one whom they replaced.`,
        ),
      );
      inHand.mistake(undefined, home);
    }
  }
}

function lineupsOfWeek(inHand: WeekInHand, all: readonly WeekResults[], mistaken: Set<Team>): WeekLineups {
  const { bowlers, teams, homes, inOrder } = inHand;
  const players = all.flatMap((results) => results.players);
  const scoreless = players.filter((player) => playedBy(player).length === 0);
  // Of two empty rows, the first counts.
  const emptyRows = new Map(scoreless.reverse().map((player) => [bowlers.named(player.name), player]));
  // One who has pre-bowled keeps the place of their empty row.
  const rowOf = ({ bowler, prebowled, origin }: BowlerScores) =>
    (prebowled && emptyRows.get(bowler)) || origin;
  const parts = all
    .flatMap((results) => results.players.flatMap((player) => bowlerNightsOf(inHand, player, results)))
    .sort((a, b) => inOrder(rowOf(a), rowOf(b)));
  const bowledTonight = parts.filter(({ games, prebowled }) => games.some(isGame) && !prebowled);
  const lineups: Map<Team, BowlerScores[]> = groupBy(parts, ({ team }) => team);
  for (const [team, own] of lineups) lineups.set(team, lineupOf(inHand, team, own));
  addAbsentees(inHand, lineups);
  for (const [team, lineup] of lineups) lineups.set(team, inPlacesOfRows(inHand, team, lineup, emptyRows));

  const withScores = [...lineups.values()].flat();
  const inForm = lanesInForm(players, teams, (name) => homes.get(bowlers.named(name)));
  const notYetTyped = inForm.filter(
    ({ team }) => !withScores.some((each) => each.team === team && each.lanes),
  );
  const scored = new Set(bowledTonight.map(({ team }) => team));
  const made = { lineups, scored, mistaken, lanes: [...withScores, ...notYetTyped] };
  checkSubstitutes(inHand, made);
  checkTeamCells(inHand, made);
  return made;
}

/** Makes the lineups of one week after another. A name on no roster is reported once, however often it bowls. */
export function lineupMaker(league: League, problems: Problems) {
  const bowlers = new Directory('bowler', league.bowlers);
  const teams = new Directory('team', league.teams);
  return (week: Week, results: readonly WeekResults[]): WeekLineups => {
    const mistaken = new Set<Team>();
    const members = league.memberships.filter((each) => each.team && covers(each, week.number));
    const homes = new Map(members.map(({ bowler, team }) => [bowler, team]));
    const mistake: WeekInHand['mistake'] = (fault, team) => {
      for (const each of team ? [team] : league.teams) mistaken.add(each);
      if (fault) problems.report(fault);
    };
    const rows = results.flatMap(({ players }) => players.flatMap((player) => [player, ...playedBy(player)]));
    const files = [...new Set(rows.map(({ file }) => file))];
    const inOrder = (a: Origin, b: Origin) =>
      files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line;
    return lineupsOfWeek({ league, week, bowlers, teams, homes, inOrder, mistake }, results, mistaken);
  };
}
