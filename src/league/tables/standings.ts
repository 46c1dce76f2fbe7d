// The teams in order, over the season or one segment of it.
import { type Outcome, totalOutcome } from '../../match/points.js';
import { groupBy, range, sum } from '../../numbers.js';
import { ranked } from '../../scoring/statistics.js';
import type { Side } from '../match-result.js';
import { byName, covers, type League, type Segment, type Team, WHOLE_SEASON } from '../model.js';
import type { Season } from '../season.js';
import { rollOffsFor } from './roll-offs.js';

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

const shareWon = ({ won, lost, unearned }: Outcome): number => won / (won + lost + unearned) || 0;

export const leadOf = ({ standings }: League, a: Outcome, b: Outcome): number =>
  standings.by === 'points' ? a.won - b.won : shareWon(a) - shareWon(b);

/** Points start again with each segment, and pins run on. */
function recordOf(
  team: Team,
  played: readonly { week: number; side: Side }[],
  season: Season,
  segment: Segment,
): TeamRecord {
  const carries = covers(segment, Math.max(1, season.league.firstWeek - 1));
  const carried = carries ? { ...team.carried, unearned: 0 } : totalOutcome([]);
  const within = played.filter(({ week }) => covers(segment, week));
  const total = totalOutcome([carried, ...within.map(({ side }) => side)]);
  const pinsOf = (figures: (side: Side) => readonly number[]) =>
    sum(played.filter(({ week }) => week <= segment.to).flatMap(({ side }) => figures(side)));
  let won = carried.won;
  return {
    team,
    ...total,
    percentage:
      total.won + total.lost + total.unearned === 0 ? null : Math.round(1000 * shareWon(total)) / 10,
    pins: team.carried.pins + pinsOf(({ totals }) => totals),
    scratchPins: team.carried.scratchPins + pinsOf(({ scratch }) => scratch),
    wonByWeek: range(Math.min(season.number, segment.to) + 1).map(
      (number) => (won += within.find(({ week }) => week === number)?.side.won ?? 0),
    ),
  };
}

export function standingsOf(season: Season, segment = WHOLE_SEASON): Standing[] {
  const { league, contested } = season;
  const played = groupBy(
    contested.flatMap(({ match, sides }) => sides.map((side) => ({ week: match.week, side }))),
    ({ side }) => side.team,
  );
  const tieBreak = league.standings.ties === 'scratch' ? 'scratchPins' : 'pins';
  const behind = (a: TeamRecord, b: TeamRecord) => leadOf(league, b, a) || b[tieBreak] - a[tieBreak];
  const rollOffs = rollOffsFor(season, segment);
  /** The winner of a roll-off comes first, whatever the points and pins say. */
  const behindIn = (division: string | undefined) => {
    const winner = rollOffs.find((each) => each.division === division)?.winner;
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
