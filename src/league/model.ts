// A league as its files state it, with defaults filled in and names resolved.
import type { Rules } from '../match/rules.js';
import type { Origin } from '../read/players.js';
import type { KeyPath } from '../suggestions.js';
import type { Scoring } from '../scoring/rack.js';

export const MOST_GAMES = 10;
export const MOST_IN_A_LINEUP = 10;

/** The rules that hold for the whole season. */
export interface SeasonRules {
  /** On a night whose week does not say otherwise. */
  readonly games: number;
  readonly lineup: number;
  readonly scoring: Scoring;
  readonly enteringAverageGames: number;
  readonly maxDrop?: number;
  /** A final average of fewer games is not the next season's entering one. */
  readonly carryOverGames: number;
  readonly standings: { readonly by: 'points' | 'percentage'; readonly ties: 'handicap' | 'scratch' };
  readonly awards: { readonly minGames: number; readonly substitutes: boolean; readonly onePrize: boolean };
}

/** Pins over games. */
export interface Tally {
  readonly pins: number;
  readonly games: number;
}

export interface Bowler {
  readonly name: string;
  /** Names that old files and the schedule may still use. */
  readonly formerly: readonly string[];
  readonly origin: Origin;
  /** Where the league's files state it. */
  readonly surname?: string;
  readonly id?: string;
  readonly group?: string;
  readonly enteringAverage?: number;
  readonly carried: Tally & { readonly highGame?: number; readonly highSeries?: number };
}

export interface Team {
  readonly name: string;
  readonly formerly: readonly string[];
  readonly number: number;
  /** The one that its name or the roster gives it. It counts only in a league that has "numbers". */
  readonly ownNumber?: number;
  readonly division?: string;
  readonly origin: Origin;
  /** Its first week. */
  readonly joined: number;
  /** Its last week. */
  readonly left: number;
  readonly carried: Readonly<Record<'won' | 'lost' | 'pins' | 'scratchPins', number>>;
}

/** This bowler was on this team, or with none among the substitutes, from this week to that. */
export interface Membership {
  readonly bowler: Bowler;
  readonly team?: Team;
  readonly from: number;
  readonly to: number;
  /** Where they are listed so, and the keys that stand there. */
  readonly origin: Origin;
  readonly stated: { readonly joined?: number; readonly left?: number };
}

/** Where something stands in the league file. */
export interface Entry {
  readonly line: number;
  readonly keyPath?: KeyPath;
}

/** A file as the league file names it. */
export interface NamedFile extends Entry {
  readonly path: string;
}

/** These teams were to meet in this week. One alone has a bye. */
export interface Match extends Entry {
  readonly week: number;
  readonly lanes?: string;
  readonly teams: readonly Team[];
  readonly forfeit?: Team;
  /** Overrides the points of each team. */
  readonly points?: readonly number[];
  readonly note?: string;
  /** In a playoff: its winner takes this place in the final order, and its loser the next. */
  readonly decides?: number;
  /** In a playoff: its winner goes on to the final, and its loser to the match for third place. */
  readonly semiFinal?: boolean;
  readonly postponed?: boolean;
  /** The day, where it is not its week's. */
  readonly bowled?: string;
  /** Where its scores are not in its week's files. */
  readonly results: readonly NamedFile[];
}

export const DRAWS = ['standings', 'winners', 'semi-finals'] as const;
export type Draw = (typeof DRAWS)[number];

export interface Week extends Entry {
  readonly number: number;
  readonly date?: string;
  readonly games: number;
  /** Those that may change from one week to the next. */
  readonly rules: Rules;
  /** The least average of each bowler who has been re-rated, in this week or before. */
  readonly rerated: ReadonlyMap<Bowler, number>;
  readonly note?: string;
  /** The standings decide who meets whom. */
  readonly position: boolean;
  /** The segment, or the whole season, whose first place it decides. Its games count for averages only. */
  readonly rollOff?: Segment;
  /** The name of this round of the playoffs, which is bowled for places. Its games count as a roll-off's do. */
  readonly playoff?: string;
  /** Where a playoff's teams are to come from, once the weeks before it are bowled. */
  readonly draw?: Draw;
  /** The teams that are not drawn bowl too, for nothing. */
  readonly othersBowl?: boolean;
  /** What looks like a slip, and the secretary has checked: these facts, or all of the week. */
  readonly confirmed: readonly string[] | true;
  readonly results: readonly NamedFile[];
  readonly prebowled: readonly NamedFile[];
  readonly matches: readonly Match[];
  readonly absent: readonly (Entry & { readonly bowler: Bowler })[];
  readonly substitutes: readonly (Entry & { readonly bowler: Bowler; readonly team: Team })[];
}

/** Weeks whose points make standings of their own. */
export interface Segment {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

export const WHOLE_SEASON: Segment = { name: 'Season', from: 1, to: Infinity };

export interface League extends SeasonRules {
  /** As the season begins. Ask a week for those in force. */
  readonly firstRules: Rules;
  readonly file: string;
  readonly name: string;
  readonly heading: readonly string[];
  readonly roster?: NamedFile;
  readonly resultsFolder?: NamedFile;
  /** The kind of file that is written for typing a week's scores into. */
  readonly entry: 'csv' | 'xlsx';
  /** For its sheets, unless another is asked for. */
  readonly paper?: 'letter' | 'a4';
  /** For reading its tables. */
  readonly columns: Readonly<Record<string, string>>;
  readonly sheet?: string;
  readonly firstWeek: number;
  /** The dates with no bowling. */
  readonly skip: readonly string[];
  readonly segments: readonly Segment[];
  readonly teams: readonly Team[];
  /** Each team is one bowler, and has their name. */
  readonly singles: boolean;
  readonly bowlers: readonly Bowler[];
  /** In the order of the rosters. */
  readonly memberships: readonly Membership[];
  readonly weeks: readonly Week[];
}

export const covers = ({ from, to }: Pick<Segment, 'from' | 'to'>, week: number): boolean =>
  from <= week && week <= to;

/** With no team, the league's substitutes. */
export const rosterOf = ({ memberships }: League, team: Team | undefined, week: number): Bowler[] =>
  memberships.filter((each) => each.team === team && covers(each, week)).map(({ bowler }) => bowler);

export const weekNumbered = ({ weeks, firstWeek }: League, number: number): Week | undefined =>
  weeks[number - firstWeek];

export const isInLeague = (team: Team, week: number): boolean => team.joined <= week && week <= team.left;

export const hasPlay = (week: Week): boolean =>
  week.position || week.playoff !== undefined || week.matches.length > 0;

/** A roll-off or a playoff: it has only the teams that it names, and its games count only for averages. */
export const isForPlaces = ({ rollOff, playoff }: Pick<Week, 'rollOff' | 'playoff'>): boolean =>
  Boolean(rollOff ?? playoff);

export const hasPointsAtStake = (week: Week): boolean => hasPlay(week) && !isForPlaces(week);

export const hasPlayoffs = ({ weeks }: League): boolean => weeks.some(({ playoff }) => playoff);

/** A playoff whose teams are not yet known. */
export const isUndrawn = ({ playoff, matches }: Week): boolean =>
  playoff !== undefined && matches.length === 0;

export const hasAStake = ({ decides, semiFinal }: Pick<Match, 'decides' | 'semiFinal'>): boolean =>
  Boolean(decides ?? semiFinal);

export const isRuledOn = (match: Match): boolean => Boolean(match.points ?? match.forfeit);

/** Postponed, or given result files of its own. */
export const isSetApart = ({ postponed, results }: Match): boolean =>
  postponed === true || results.length > 0;

export const isWhollyPostponed = ({ matches }: Week): boolean =>
  matches.length > 0 && matches.every(({ postponed }) => postponed);

export const inLeagueFile = ({ file }: League, { line, keyPath }: Entry): Origin => ({ file, line, keyPath });

export const entryAt = ({ line, keyPath }: Entry): Entry => ({ line, keyPath });

/** The lowest lane in the schedule. */
export function firstLaneOf({ weeks }: League): number {
  const lanes = weeks
    .flatMap(({ matches }) => matches.map((match) => parseInt(match.lanes ?? '')))
    .filter(isFinite);
  return lanes.length > 0 ? lanes.reduce((a, b) => Math.min(a, b)) : 1;
}

export const weekFileName = (week: number): string => `week-${String(week).padStart(2, '0')}`;

export const alphabet = new Intl.Collator('en', { numeric: true });

/** Orders equals by name, so that the order of the league file decides nothing. */
export const byName = (a: { readonly name: string }, b: { readonly name: string }): number =>
  alphabet.compare(a.name, b.name);
