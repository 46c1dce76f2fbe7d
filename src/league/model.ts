// A league as its file states it, with defaults filled in and names resolved.
import type { Scoring } from '../scoring/rack.js';

export interface Rules {
  readonly games: number;
  readonly lineup: number;
  readonly scoring: Scoring;
  readonly handicap?: {
    readonly basis: number;
    readonly percent: number;
    readonly max?: number;
    readonly negative?: boolean;
  };
  readonly enteringAverageGames: number;
  readonly absentPenalty: number;
  readonly vacancyScore: number;
  readonly points: { readonly game: number; readonly series: number };
}

/** Pins over games. */
export interface Tally {
  readonly pins: number;
  readonly games: number;
}

export interface Bowler {
  readonly name: string;
  readonly enteringAverage?: number;
  readonly carried: Tally;
  /** The first and the last week on the roster. */
  readonly joined: number;
  readonly left: number;
}

export interface Team {
  readonly name: string;
  readonly carried: { readonly won: number; readonly lost: number; readonly pins: number };
  readonly bowlers: readonly Bowler[];
}

export interface Match {
  readonly line: number;
  readonly lanes?: string;
  readonly teams: readonly Team[];
  readonly forfeit?: Team;
  /** Overrides the points of each team. */
  readonly points?: readonly number[];
  readonly note?: string;
}

export interface Week {
  readonly number: number;
  readonly line: number;
  readonly date?: string;
  /** None until the week is bowled. */
  readonly results: readonly { readonly path: string; readonly line: number }[];
  readonly matches: readonly Match[];
  readonly absent: readonly { readonly bowler: Bowler; readonly line: number }[];
  readonly substitutes: readonly { readonly bowler: Bowler; readonly team: Team; readonly line: number }[];
}

export interface League extends Rules {
  readonly file: string;
  readonly name: string;
  readonly teams: readonly Team[];
  readonly substitutes: readonly Bowler[];
  readonly weeks: readonly Week[];
}

export const rosterOf = (team: Team, week: number): Bowler[] =>
  team.bowlers.filter(({ joined, left }) => joined <= week && week <= left);

export const everyBowler = (league: Pick<League, 'teams' | 'substitutes'>): Bowler[] => [
  ...league.teams.flatMap((team) => team.bowlers),
  ...league.substitutes,
];

export const isBowled = (week: Week): boolean => week.results.length > 0;

/** What one team can win in a match. */
export const pointsAtStake = ({ games, points }: Rules): number => games * points.game + points.series;

const alphabet = new Intl.Collator('en', { numeric: true });

/** Orders equals by name, so that the order of the league file decides nothing. */
export const byName = (a: { readonly name: string }, b: { readonly name: string }): number =>
  alphabet.compare(a.name, b.name);
