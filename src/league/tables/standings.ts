// The teams in order, over the season or one segment of it, and who has won.
import { groupBy, groupsOf, range, sum } from '../../lists.js';
import { type Outcome, totalOutcome } from '../../match/index.js';
import { ranked } from '../../scoring/statistics.js';
import { type Side, sidesOf } from '../match-result.js';
import {
  byName,
  covers,
  hasPointsAtStake,
  type League,
  type Match,
  type Segment,
  type Team,
  type Week,
  WHOLE_SEASON,
} from '../model.js';
import type { Season } from '../season.js';

/** Matches between teams of one division decide that division. Any other week decides the league. */
function decidesDivisions({ matches }: Pick<Week, 'matches'>): boolean {
  const divisionsIn = (teams: readonly Team[]) => groupsOf(teams, ({ division }) => division);
  const allHaveRivals = divisionsIn(matches.flatMap(({ teams }) => teams)).every(({ length }) => length > 1);
  return allHaveRivals && matches.every(({ teams }) => divisionsIn(teams).length <= 1);
}

/** None until all are bowled, or if they end level. One match goes by points and then by pins, and several by pins alone. */
export function winnerOf(matches: readonly Match[], { results }: Season): Team | undefined {
  const bowled = results.filter(({ match }) => matches.includes(match));
  const behind = (a: Side, b: Side) =>
    (matches.length === 1 && b.won - a.won) || sum(b.totals) - sum(a.totals);
  const [first, second] = ranked(sidesOf(bowled), behind);
  return bowled.length < matches.length || second?.place === 1 ? undefined : first?.team;
}

/** A roll-off's matches, by the division that they decide. */
export function contestsOf(week: Pick<Week, 'matches'>): Map<string | undefined, Match[]> {
  const isByDivision = decidesDivisions(week);
  return groupBy(week.matches, ({ teams }) => (isByDivision ? teams[0]?.division : undefined));
}

/** The winner of each roll-off, by its division or with none for the whole league. Of several weeks, the last decides. */
function rollOffsFor(season: Season, segment: Segment): Map<string | undefined, Team | undefined> {
  const contests = season.league.weeks.flatMap((week) =>
    week.rollOff === segment ? [...contestsOf(week)] : [],
  );
  return new Map(contests.map(([division, matches]) => [division, winnerOf(matches, season)]));
}

export interface Standing extends Outcome {
  readonly team: Team;
  /** Teams level on points and pins share a place. */
  readonly place: number;
  readonly divisionPlace: number;
  /** Points won, of all that were at stake; null before any were. */
  readonly percentage: number | null;
  readonly pins: number;
  readonly scratchPins: number;
  /** Points won before week 1, and after each week. */
  readonly wonByWeek: readonly number[];
}

type TeamRecord = Omit<Standing, 'place' | 'divisionPlace'>;

type SideOfWeek = Side & { readonly week: number };

const shareWon = ({ won, lost, unearned }: Outcome): number => won / (won + lost + unearned) || 0;

const leadOf = ({ standings }: League, a: Outcome, b: Outcome): number =>
  standings.by === 'points' ? a.won - b.won : shareWon(a) - shareWon(b);

/** Points start again with each segment, and pins run on. */
function recordOf(team: Team, played: readonly SideOfWeek[], season: Season, segment: Segment): TeamRecord {
  const carries = covers(segment, Math.max(1, season.league.firstWeek - 1));
  const carried = carries ? { ...team.carried, unearned: 0 } : totalOutcome([]);
  const within = played.filter(({ week }) => covers(segment, week));
  const total = totalOutcome([carried, ...within]);
  const pinsOf = (kind: 'totals' | 'scratch') =>
    sum(played.flatMap((side) => (side.week <= segment.to ? side[kind] : [])));
  let won = carried.won;
  return {
    team,
    ...total,
    percentage:
      total.won + total.lost + total.unearned === 0 ? null : Math.round(1000 * shareWon(total)) / 10,
    pins: team.carried.pins + pinsOf('totals'),
    scratchPins: team.carried.scratchPins + pinsOf('scratch'),
    wonByWeek: range(Math.min(season.number, segment.to) + 1).map(
      (number) => (won += within.find(({ week }) => week === number)?.won ?? 0),
    ),
  };
}

export function standingsOf(season: Season, segment = WHOLE_SEASON): Standing[] {
  const { league, contested } = season;
  const sides = contested.flatMap(({ match, sides }) => sides.map((side) => ({ ...side, week: match.week })));
  const played = groupBy(sides, ({ team }) => team);
  const tieBreak = league.standings.ties === 'scratch' ? 'scratchPins' : 'pins';
  const behind = (a: TeamRecord, b: TeamRecord) => leadOf(league, b, a) || b[tieBreak] - a[tieBreak];
  const rollOffs = rollOffsFor(season, segment);
  /** The winner of a roll-off comes first, whatever the points and pins say. */
  const behindIn = (division: string | undefined) => {
    const winner = rollOffs.get(division);
    return (a: TeamRecord, b: TeamRecord) =>
      Number(b.team === winner) - Number(a.team === winner) || behind(a, b);
  };
  const records = league.teams
    .filter(({ joined }) => joined <= (season.next?.number ?? Math.max(season.number, league.firstWeek)))
    .toSorted(byName)
    .map((team) => recordOf(team, played.get(team) ?? [], season, segment));
  const inDivisions = [...groupBy(records, ({ team }) => team.division)].flatMap(([division, members]) =>
    ranked(members, behindIn(division)),
  );
  const divisionPlaces = new Map(inDivisions.map(({ team, place }) => [team, place]));
  return ranked(records, behindIn(undefined)).map((record) => ({
    ...record,
    divisionPlace: divisionPlaces.get(record.team) ?? record.place,
  }));
}

/** A roll-off that stands at its start belongs to the segment before. */
export const firstWeekOf = ({ weeks }: League, segment: Segment): number =>
  weeks.find(({ number, rollOff }) => covers(segment, number) && !rollOff)?.number ?? segment.from;

/** Those that have begun, or before the season the first. */
export const segmentsBegun = ({ league, number }: Season): Segment[] =>
  league.segments.filter(
    (segment) => segment.from <= league.firstWeek || firstWeekOf(league, segment) <= number,
  );

export const currentSegment = (season: Season): Segment => segmentsBegun(season).at(-1) ?? WHOLE_SEASON;

/** The one that a week's sheet is about. */
export const segmentShown = (season: Season): Segment =>
  segmentsBegun(season).find((segment) => segment === season.week?.rollOff) ?? currentSegment(season);

interface FirstPlace {
  readonly division?: string;
  /** Several are a tie, whatever their pins. */
  readonly teams: readonly Team[];
  readonly byRollOff: boolean;
}

export function segmentIsOver({ league, number, outstanding }: Season, segment: Segment): boolean {
  const weeks = league.weeks.filter((week) => covers(segment, week.number) && hasPointsAtStake(week));
  const isOutstanding = outstanding.some((match) => weeks.some((week) => week.number === match.week));
  return weeks.length > 0 && weeks.every((week) => week.number <= number) && !isOutstanding;
}

/** Those level at the top by their points, whatever a roll-off says. */
export const leadersOf = (league: League, standings: readonly Standing[]): Team[] =>
  standings
    .filter((each) => standings.every((other) => leadOf(league, each, other) >= 0))
    .map(({ team }) => team);

function firstPlace(season: Season, segment: Segment, standings: Standing[], division?: string): FirstPlace {
  const winner = rollOffsFor(season, segment).get(division);
  if (winner) return { division, teams: [winner], byRollOff: true };
  return { division, teams: leadersOf(season.league, standings), byRollOff: false };
}

/** In each division, once the segment is over. */
export function winnersOf(season: Season, segment: Segment): FirstPlace[] {
  const standings = segmentIsOver(season, segment) ? standingsOf(season, segment) : [];
  const divisions = groupBy(standings, ({ team }) => team.division);
  return [...new Set(season.league.teams.map(({ division }) => division))].flatMap((division) => {
    const own = divisions.get(division);
    return own ? firstPlace(season, segment, own, division) : [];
  });
}

/** Those that each have a winner. */
export const partsOf = ({ segments }: League): readonly Segment[] =>
  segments.length > 0 ? segments : [WHOLE_SEASON];

/** Of each part that is over, in each division. */
export const firstPlacesOf = (season: Season) =>
  partsOf(season.league).flatMap((segment) =>
    winnersOf(season, segment).map(({ teams }) => ({ segment, teams })),
  );

/** The one team that has won the season, or every segment of it. */
export function winnerOfEveryPart(season: Season): Team | undefined {
  const parts = partsOf(season.league);
  if (!parts.every((segment) => segmentIsOver(season, segment))) return undefined;
  const [winner, rival] = new Set(
    parts.flatMap((segment) => firstPlace(season, segment, standingsOf(season, segment)).teams),
  );
  return rival ? undefined : winner;
}
