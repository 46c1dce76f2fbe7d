// Sorts a week's scores into each team's lineup.
import { isFault } from '../../errors.js';
import { groupBy, groupsOf, range } from '../../lists.js';
import { isVacancyName } from '../../match/places.js';
import { Problems } from '../../problems.js';
import { isGame, type MarkedScore, type Origin, playedBy } from '../../read/players.js';
import { namesIn } from '../../text.js';
import { badLineup, IN_TEXT } from '../faults.js';
import { Directory } from '../file/directory.js';
import { type Bowler, covers, inLeagueFile, type League, type Team, type Week } from '../model.js';
import {
  type BowlerNight,
  type BowlerScores,
  bowlerScoresOf,
  isPlayed,
  placeGames,
  refuse,
  type WeekInHand,
  type WeekResults,
} from './bowler-nights.js';
import { withGaps } from './gaps.js';
import { type ListedRow, listedRowsIn, type PaperTotals, paperTotalsIn } from './listed-rows.js';
import {
  nameOfNight,
  statesPlaces,
  takePlacesByOrder,
  takeStatedPlaces,
  type TeamEntries,
  withPlacesApart,
} from './places.js';
import { lanesInForm, type TeamLanes } from './position.js';
import { absentAllNight, enteredIn, hasGaps, placesFilled, wholeByOrder } from './whole-lineup.js';

export interface WeekLineups {
  /** Each team's nights, with a score or a gap for each game of each place. Those with scores come first, in the order of the results. */
  readonly lineups: ReadonlyMap<Team, readonly BowlerNight[]>;
  /** The teams whose rows state their places. */
  readonly stated: ReadonlySet<Team>;
  readonly rows: readonly ListedRow[];
  readonly paperTotals: readonly PaperTotals[];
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

/** Joins what several files have of one bowler, and gives each score its game. Of scores that clash, the first row's stand. */
function joined(inHand: WeekInHand, team: Team, parts: readonly BowlerScores[]): BowlerScores[] {
  return groupsOf(parts, (part) => part.bowler ?? part).flatMap((own) => {
    const [first] = own;
    const played = own.flatMap(({ games }) => games.filter(isPlayed));
    const inGames = (some: typeof played) => placeGames(nameOfNight(first), some, inHand.week.games);
    const all = inGames(played);
    if (isFault(all)) refuse(inHand, team, all);
    const isOnFirstRow = ({ file, line }: Origin) => file === first.origin.file && line === first.origin.line;
    const games = isFault(all) ? inGames(played.filter(isOnFirstRow).slice(0, inHand.week.games)) : all;
    const lanes = own.find((part) => part.lanes)?.lanes;
    return isFault(games) ? [] : { ...first, games, lanes };
  });
}

const TO_UNLIST = 'Take the name out of "absent".';

/** With those whom the week lists as absent. */
function withAbsentees(inHand: WeekInHand, { team, scores }: TeamEntries): BowlerScores[] {
  const { league, week, homes } = inHand;
  const all = [...scores];
  for (const { bowler, ...entry } of week.absent.filter((each) => homes.get(each.bowler) === team)) {
    const origin = inLeagueFile(league, entry);
    const listed = all.find((each) => each.bowler === bowler);
    const games = range(week.games).map((): MarkedScore => ({ kind: 'absent', ...origin }));
    const hint = `${TO_UNLIST} For one game missed, put A in its cell of a totals file.`;
    if (!listed) all.push({ bowler, team, substitute: false, games, origin });
    else if (!absentAllNight(listed))
      refuse(
        inHand,
        team,
        badLineup(origin, `${bowler.name} is listed as absent, but has scores`, hint, {
          topic: 'listedAsAbsent',
        }),
      );
  }
  return all;
}

function checkAbsentees(inHand: WeekInHand): void {
  const { league, week, homes } = inHand;
  for (const { bowler, ...entry } of week.absent.filter((each) => !homes.has(each.bowler))) {
    const message = `${bowler.name} is on no team this week`;
    refuse(
      inHand,
      undefined,
      badLineup(inLeagueFile(league, entry), message, TO_UNLIST, { topic: 'listedAsAbsent' }),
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

/** Stated places win over the week's "substitutes", and a team with gaps may yet get their scores. */
function checkSubstitutes(inHand: WeekInHand, { lineups, stated, scored, mistaken }: WeekLineups): void {
  const hint = 'Add the scores, or take the name out of the week\'s "substitutes".';
  for (const { bowler, team, ...entry } of inHand.week.substitutes) {
    const lineup = lineups.get(team) ?? [];
    const isJudged = scored.has(team) && !stated.has(team) && !mistaken.has(team) && !hasGaps(lineup);
    if (!isJudged || lineup.some((each) => each.bowler === bowler)) continue;
    const origin = inLeagueFile(inHand.league, entry);
    refuse(inHand, team, badLineup(origin, `the substitute ${bowler.name} has no scores`, hint, IN_TEXT));
  }
}

/** A regular under the wrong team makes one lineup too long and another too short. That is one mistake. */
function checkTeamCells(inHand: WeekInHand, { lineups, mistaken }: WeekLineups): void {
  const { league, week, homes } = inHand;
  for (const [team, nights] of lineups) {
    const lineup = enteredIn(nights);
    const isTooLong = range(week.games).some((game) => placesFilled(lineup, game) > league.lineup);
    if (!isTooLong || mistaken.has(team)) continue;
    for (const { bowler, origin } of lineup) {
      const home = homes.get(bowler);
      const atHome = enteredIn((home && lineups.get(home)) ?? []);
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
          { topic: 'wrongBowler' },
        ),
      );
      inHand.mistake(undefined, home);
    }
  }
}

/**
 * The desk of release 1.2.0 wrote a row for each place, and so a vacancy of its own is the one that a short roster leaves.
 * An empty row beside it is still to be typed.
 */
function hasEmptyRowBesideVacancy({ homes }: WeekInHand, { team, scores, rows }: TeamEntries): boolean {
  const vacancy = scores
    .flatMap(({ bowler, games }) => (bowler ? [] : games.filter(isPlayed)))
    .find(({ record }) => isVacancyName(record?.name ?? ''));
  const isEmpty = ({ bowler }: ListedRow) =>
    homes.get(bowler) === team && !scores.some((night) => night.bowler === bowler);
  return rows.some((row) => row.file === vacancy?.file && isEmpty(row));
}

/** For rows that state no places. */
function lineupByOrder(inHand: WeekInHand, given: TeamEntries, emptyRows: EmptyRows): BowlerNight[] {
  const { team } = given;
  const scores = inPlacesOfRows(inHand, team, withAbsentees(inHand, given), emptyRows);
  const whole = wholeByOrder(inHand.league, inHand.week, team, scores);
  if (whole && !hasEmptyRowBesideVacancy(inHand, { ...given, scores })) return whole;
  const { rows, taken } = takePlacesByOrder(inHand, { ...given, scores });
  return withGaps(inHand, { team, scores, rows }, taken);
}

function lineupsOfWeek(inHand: WeekInHand, all: readonly WeekResults[], mistaken: Set<Team>): WeekLineups {
  const { league, week, bowlers, teams, homes, inOrder } = inHand;
  const players = all.flatMap((results) => results.players);
  const scoreless = players.filter((player) => playedBy(player).length === 0);
  // Of two empty rows, the first counts.
  const emptyRows = new Map(scoreless.reverse().map((player) => [bowlers.named(player.name), player]));
  // One who has pre-bowled keeps the place of their empty row.
  const rowOf = ({ bowler, prebowled, origin }: BowlerScores) =>
    (prebowled && emptyRows.get(bowler)) || origin;
  const parts = all
    .flatMap((results) => results.players.flatMap((player) => bowlerScoresOf(inHand, player, results)))
    .sort((a, b) => inOrder(rowOf(a), rowOf(b)));
  const partsByTeam = groupBy(parts, ({ team }) => team);
  const rows = listedRowsIn(inHand, all);
  const rowsByTeam = groupBy(rows, ({ team }) => team);

  const lineups = new Map<Team, BowlerNight[]>();
  const stated = new Set<Team>();
  const withAbsences = week.absent.flatMap(({ bowler }) => homes.get(bowler) ?? []);
  for (const team of new Set([...partsByTeam.keys(), ...withAbsences, ...league.teams])) {
    const scores = withPlacesApart(inHand, joined(inHand, team, partsByTeam.get(team) ?? []));
    const entries = { team, scores, rows: rowsByTeam.get(team) ?? [] };
    if (statesPlaces(inHand, entries)) stated.add(team);
    const lineup = stated.has(team)
      ? withGaps(inHand, entries, takeStatedPlaces(inHand, entries))
      : lineupByOrder(inHand, entries, emptyRows);
    lineups.set(team, lineup);
  }

  const withScores = [...lineups.values()].flatMap(enteredIn);
  const haveLanes = new Set(withScores.flatMap(({ team, lanes }) => (lanes ? team : [])));
  const inForm = lanesInForm(players, teams, (name) => homes.get(bowlers.named(name)));
  const lanes = [...withScores, ...inForm.filter(({ team }) => !haveLanes.has(team))];
  const bowledTonight = parts.filter(({ games, prebowled }) => games.some(isGame) && !prebowled);
  const scored = new Set(bowledTonight.map(({ team }) => team));
  const made = { lineups, stated, rows, paperTotals: paperTotalsIn(inHand, all), lanes, scored, mistaken };
  checkAbsentees(inHand);
  checkSubstitutes(inHand, made);
  checkTeamCells(inHand, made);
  return made;
}

/** Makes the lineups of one week after another. A name on no roster is reported once, however often it bowls. */
export function lineupMaker(league: League, problems: Problems, otherNames?: ReadonlyMap<string, Bowler>) {
  const bowlers = new Directory('bowler', league.bowlers, otherNames);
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
    const namesOfFiles = (some: readonly WeekResults[]) => some.flatMap(({ files }) => namesIn(files));
    const files = [...new Set([...rows.map(({ file }) => file), ...namesOfFiles(results)])];
    const ofTheNight = namesOfFiles(results.filter(({ prebowled }) => !prebowled));
    const isOfTheNight = ({ file }: Origin) => ofTheNight.includes(file);
    const inOrder = (a: Origin, b: Origin) =>
      files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line;
    const inHand = { league, week, bowlers, teams, homes, inOrder, isOfTheNight, mistake };
    return lineupsOfWeek(inHand, results, mistaken);
  };
}
