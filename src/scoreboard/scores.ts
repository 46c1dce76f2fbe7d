// A scoreboard is its players' scores. Teams, matches, nights and places are questions put to those.
import { groupBy, groupsOf, sum } from '../lists.js';
import { nameKey } from '../read/names.js';
import type { GivenScore, Origin } from '../read/players.js';
import type { ScoredGame, ScoredPlayer } from '../scoring/frames.js';
import { splitWhereNumbersStartAgain } from '../scoring/game-numbers.js';

/** Each part is as it was written. */
export interface NightLabel {
  /** Its place among the nights, from 0. */
  readonly order: number;
  readonly season?: string;
  readonly week?: string;
  readonly date?: string;
  readonly squad?: string;
}

/** When, where and for whom a score was bowled. */
export interface ScoreFacts extends Partial<Origin> {
  readonly night: NightLabel;
  /** Which game of that night, from 1. */
  readonly number: number;
  readonly team?: string;
  readonly division?: string;
  readonly lanes?: string;
  /** For this one game. */
  readonly handicap?: number;
  /** The one for the series, of which that is this game's share. */
  readonly seriesHandicap?: number;
  /** The whole team's for this one game, where its bowlers have none of their own. */
  readonly teamHandicap?: number;
  readonly average?: number;
}

export interface Score extends ScoreFacts {
  readonly player: string;
  /** An empty one only says that the bowler is listed for a team's game. */
  readonly kind: GivenScore['kind'] | 'empty';
  readonly pins?: number;
  /** None for a marked score. */
  readonly game?: ScoredGame;
  /** It is not among the best games, which alone count. */
  readonly dropped?: boolean;
}

export interface Entrant extends ScoredPlayer {
  /** One for each game, and then the marked and the empty ones that count for a team. Only where a file has such facts. */
  readonly scores?: readonly Score[];
}

const ONLY_NIGHT: NightLabel = { order: 0 };

export const scoreOfGame = (player: string, game: ScoredGame, facts: ScoreFacts): Score => ({
  ...facts,
  player,
  kind: 'bowled',
  pins: game.score,
  game,
});

/** Those of a plain file are made on demand, since it may hold a million games. */
export const scoresOf = ({ name, games, scores }: Entrant): readonly Score[] =>
  scores ?? games.map((game, index) => scoreOfGame(name, game, { night: ONLY_NIGHT, number: index + 1 }));

export const wasBowled = ({ game }: Score): boolean => game !== undefined;

export const counts = ({ dropped }: Score): boolean => !dropped;

export const isGiven = (score: Score): score is Score & GivenScore => score.kind !== 'empty';

export const teamKey = ({ team = '' }: Score): string => nameKey(team);

/** Its own, or its team's. */
export const hasHandicap = (score: Score): boolean => (score.handicap ?? score.teamHandicap) !== undefined;

export const hasHandicaps = (entrants: readonly Entrant[]): boolean =>
  entrants.some(({ scores }) => scores?.some(hasHandicap));

export const lastTeamOf = ({ scores }: Entrant): string | undefined => scores?.findLast(wasBowled)?.team;

export const divisionOf = ({ scores }: Entrant): string | undefined =>
  scores?.findLast(({ division }) => division)?.division;

export const byNight = (scores: readonly Score[]): Score[][] =>
  [...groupBy(scores, ({ night }) => night.order)].sort(([a], [b]) => a - b).map(([, own]) => own);

export const gamesIn = (scores: readonly Score[]): ScoredGame[] => scores.flatMap(({ game }) => game ?? []);

/** The scores that make a row on a sheet: one player's for one team on one night, in the order of the games. */
export const seriesIn = (scores: readonly Score[]): Score[][] =>
  byNight(scores).flatMap((night) =>
    groupsOf(night, ({ player, team = '' }) => `${player}\t${nameKey(team)}`)
      .flatMap((own) => splitWhereNumbersStartAgain(own, ({ number }) => number))
      .map((own) => own.toSorted((a, b) => a.number - b.number)),
  );

/** Null unless every game has a handicap. */
export function handicapSeriesOf({ scores = [], games }: Entrant): number | null {
  const totals = scores
    .filter(counts)
    .flatMap(({ game, pins = 0, handicap }) => (game && handicap !== undefined ? pins + handicap : []));
  return totals.length === games.length ? sum(totals) : null;
}

/** "Squad B", unless its name has the word already. */
const squadName = (squad: string): string => (/squad/i.test(squad) ? squad : `Squad ${squad}`);

/** For people: "Week 3, 2026-09-24". */
export const nightName = ({ season, week, date, squad }: Omit<NightLabel, 'order'>): string =>
  [season, week?.replace(/^(?=\d+$)/, 'Week '), date, squad && squadName(squad)].filter(Boolean).join(', ');
