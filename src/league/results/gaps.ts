// Whose each game is that has no score yet. An empty row is no claim to a place: it follows the roster.
import { range } from '../../lists.js';
import type { MarkedScore, Origin } from '../../read/players.js';
import { type Bowler, covers, inLeagueFile, type League, rosterOf, type Team, type Week } from '../model.js';
import { type BowlerNight, type BowlerScores, type Gap, isGap, type WeekInHand } from './bowler-nights.js';
import { isAllDashes, type ListedRow } from './listed-rows.js';
import type { TakenPlaces, TeamEntries } from './places.js';
import { matchOrWeekOf, openPlaces, vacancyOf } from './whole-lineup.js';

/** Its roster, and then the substitutes that the week names for it. */
export function expectedBowlers(league: League, week: Week, team: Team): Bowler[] {
  const standIns = week.substitutes.flatMap((each) => (each.team === team ? each.bowler : []));
  return [...new Set([...rosterOf(league, team, week.number), ...standIns])];
}

interface TeamInHand extends WeekInHand, TeamEntries {
  readonly expected: readonly Bowler[];
  /** Where a gap stands that has no cell. */
  readonly entry: Origin;
}

/** For each game of a place, whose it is. */
type Holders = (BowlerScores | undefined)[];

const rowsOf = ({ rows }: TeamInHand, bowler: Bowler | undefined): ListedRow[] =>
  rows.filter((row) => bowler && row.bowler === bowler);

/** Their rows state several places, and the dashes leave each game to just one of those. */
function changesPlace(inHand: TeamInHand, bowler: Bowler | undefined): boolean {
  const stating = rowsOf(inHand, bowler).filter((row) => row.place !== undefined && !isAllDashes(row));
  const claimsOn = (game: number) => stating.filter(({ cells }) => !cells[game]?.isDash).length;
  return stating.length > 1 && range(inHand.week.games).every((game) => claimsOn(game) <= 1);
}

/** Those that speak of this place. */
const rowsAbout = (inHand: TeamInHand, bowler: Bowler | undefined, place: number): ListedRow[] =>
  rowsOf(inHand, bowler).filter((row) => row.place === place || !changesPlace(inHand, bowler));

const rowsIn = ({ rows }: TeamInHand, place: number): ListedRow[] =>
  rows.filter((row) => row.place === place);

function withNoScores(inHand: TeamInHand, bowler: Bowler): BowlerScores {
  const { team, homes, entry } = inHand;
  const { file, line } = rowsOf(inHand, bowler)[0] ?? {};
  const origin = file && line ? { file, line } : entry;
  return { bowler, team, substitute: homes.get(bowler) !== team, games: [], origin };
}

/** That of one of the team's own does. Anybody else's does only beside a dash, which says whom they stand in for. */
function holdsItsPlace(inHand: TeamInHand, bowler: Bowler, row: ListedRow): boolean {
  const { league, week, expected } = inHand;
  if (expected.includes(bowler) || row.cells.some(({ text }) => text)) return true;
  const isInLeague = league.memberships.some((each) => each.bowler === bowler && covers(each, week.number));
  return (
    isInLeague && rowsIn(inHand, row.place ?? -1).some(({ cells }) => cells.some(({ isDash }) => isDash))
  );
}

/** Those with no score whose row holds this place. Of a bowler's rows, the last that states one counts. */
function listedIn(inHand: TeamInHand, scored: readonly BowlerScores[], place: number): BowlerScores[] {
  return rowsIn(inHand, place).flatMap((row) => {
    const { bowler } = row;
    const withScores = changesPlace(inHand, bowler) ? scored : inHand.scores;
    if (!bowler || withScores.some((night) => night.bowler === bowler)) return [];
    const counts = rowsAbout(inHand, bowler, place).findLast((each) => each.place !== undefined) === row;
    return counts && holdsItsPlace(inHand, bowler, row) ? withNoScores(inHand, bowler) : [];
  });
}

/** A game with no score is that of whoever had the last one, or else of who is listed, or else of who has the next. */
function nearestTo(game: number, nights: readonly BowlerScores[]): BowlerScores | undefined {
  const withScoreIn = (other: number) => nights.find(({ games }) => games[other]);
  return (
    range(game).map(withScoreIn).findLast(Boolean) ??
    nights.find(({ games }) => games.length === 0) ??
    nights[0]
  );
}

function holdersOf(inHand: TeamInHand, scored: readonly BowlerScores[], place: number): Holders {
  const nights = [...scored, ...listedIn(inHand, scored, place)];
  return range(inHand.week.games).map((game) => {
    const cellsOf = ({ bowler }: BowlerScores) =>
      rowsAbout(inHand, bowler, place).flatMap(({ cells }) => cells[game] ?? []);
    // A vacancy has no score to wait for.
    const open = nights.filter((night) => night.bowler && !cellsOf(night).some(({ isDash }) => isDash));
    return (
      nights.find(({ games }) => games[game]) ??
      open.find((night) => cellsOf(night).some(({ text }) => text)) ??
      nearestTo(game, open)
    );
  });
}

/** A substitute or a vacancy has the place of their row. With no row, that is the place that the roster gives them. */
function isReplaced(inHand: TeamInHand, bowler: Bowler, places: readonly Holders[]): boolean {
  const stated = rowsOf(inHand, bowler).findLast(({ place }) => place !== undefined)?.place;
  const place = stated ?? inHand.expected.indexOf(bowler);
  const holders = places[place] ?? [];
  const isOfHolder = (row: ListedRow) =>
    !isAllDashes(row) && holders.some((night) => night && night.bowler === row.bowler);
  const present = holders.filter((night) => night !== undefined);
  const isStandIns = present.length > 0 && present.every((night) => night.substitute || !night.bowler);
  const isSomebodyElses = stated === undefined && !rowsIn(inHand, place).every(isOfHolder);
  return !isSomebodyElses && isStandIns;
}

/** Those who have no place. One who was replaced comes last, and only if a full roster would otherwise leave a vacancy. */
function waitingFor(inHand: TeamInHand, places: readonly Holders[]): Bowler[] {
  const { league, week, team, expected } = inHand;
  const unplaced = expected.filter((bowler) => !places.flat().some((night) => night?.bowler === bowler));
  const replaced = unplaced.filter((bowler) => isReplaced(inHand, bowler, places));
  const others = unplaced.filter((bowler) => !replaced.includes(bowler));
  const toFill =
    places.filter((holders) => !holders.some(Boolean)).length - openPlaces(league, team, week.number);
  return [...others, ...replaced].slice(0, Math.max(others.length, toFill));
}

/** The games that nobody holds go to those of the roster who have no place yet. With none left, a place is vacant. */
function withRosterIn(inHand: TeamInHand, places: readonly Holders[]): Holders[] {
  const waiting = waitingFor(inHand, places);
  return places.map((holders, place) => {
    const present = holders.filter((night) => night !== undefined);
    if (present.length === holders.length) return holders;
    const listedHere = waiting.findIndex((bowler) =>
      rowsIn(inHand, place).some((row) => row.bowler === bowler),
    );
    const [next] = place < inHand.league.lineup ? waiting.splice(Math.max(0, listedHere), 1) : [];
    const newcomer = next && withNoScores(inHand, next);
    return holders.map((night, game) => night ?? newcomer ?? nearestTo(game, present));
  });
}

function gapOf(inHand: TeamInHand, { bowler, origin }: BowlerScores, place: number, game: number): Gap {
  const rows = rowsAbout(inHand, bowler, place);
  const row = rows.find(({ cells }) => cells[game]?.text) ?? rows.find(inHand.isOfTheNight);
  const { text, column } = row?.cells[game] ?? {};
  if (row) return { kind: 'gap', file: row.file, line: row.line, column, text: text || undefined };
  return { kind: 'gap', ...(inHand.isOfTheNight(origin) ? origin : inHand.entry) };
}

/** The week's "absent" speaks for a bowler who has a place, and of whom the files say nothing else. */
function withAbsenceListed({ league, week }: TeamInHand, night: BowlerNight): BowlerNight {
  const listed = week.absent.find(({ bowler }) => bowler === night.bowler);
  const isBlank = night.games.every((turn) => !turn || (isGap(turn) && !turn.text));
  if (!listed || !isBlank || night.substitute) return night;
  const absence: MarkedScore = { kind: 'absent', ...inLeagueFile(league, listed) };
  return { ...night, games: night.games.map((turn) => turn && absence) };
}

/** Place by place, each with a score or a gap for every game. */
export function withGaps(ofWeek: WeekInHand, entries: TeamEntries, taken: TakenPlaces): BowlerNight[] {
  const { league, week } = ofWeek;
  const { team } = entries;
  const entry = inLeagueFile(league, matchOrWeekOf(week, team));
  const inHand = { ...ofWeek, ...entries, entry, expected: expectedBowlers(league, week, team) };
  const held = taken.map((scored, place) => holdersOf(inHand, scored, place));
  return withRosterIn(inHand, held).flatMap((holders, place) => {
    const nights = [...new Set(holders)].filter((night) => night !== undefined);
    if (nights.length === 0) return vacancyOf(team, place, week, entry);
    return nights.map((night) => {
      const turnIn = (game: number) => night.games[game] ?? gapOf(inHand, night, place, game);
      const games = holders.map((holder, game) => (holder === night ? turnIn(game) : undefined));
      return withAbsenceListed(inHand, { ...night, place, games });
    });
  });
}
