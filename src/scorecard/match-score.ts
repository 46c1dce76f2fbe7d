// The score of a match so far, by the same code that scores it for a league.
import { scoreLineups, type TeamScore } from '../match/index.js';
import { type LineupScore, lineupScoreOf, placesInLineup } from '../match/lineup.js';
import { bowlerHandicapIn, type Rules, USUAL_RULES } from '../match/rules.js';
import { range, sum } from '../numbers.js';
import type { ShownScore } from '../report/scores.js';
import { averageOf } from '../scoring/statistics.js';
import { knownAbsentScore, knownAverage, knownHandicap, listingOf, markedScoreOf } from './figures.js';
import { isAbsent, lineupsOf, wrongSizeOf } from './lineups.js';
import { hasBowled, misses, pinsSoFar } from './night.js';
import type { Night, NightMatch } from './schemas.js';
import { matchIsOver, queueOf } from './turns.js';

export interface MatchScore {
  /** With the games begun so far, and only the points that are decided. */
  readonly sides: readonly (TeamScore<number> & { readonly team: string })[];
  /** How many games everybody has finished. */
  readonly gamesOver: number;
  /** The players for whom a figure is missing. The totals go without it. */
  readonly unknown: readonly number[];
  /** No point is given while a figure is missing, or a lineup is of the wrong size. */
  readonly isCertain: boolean;
}

function playedInGame(night: Night, player: number, game: number): ShownScore | undefined {
  const marked = markedScoreOf(night, player, game);
  if (marked || (misses(night, player, game) && !hasBowled(night, player, game))) return marked;
  return { kind: 'bowled', pins: pinsSoFar(night, player, game) };
}

function lacksAFigure(night: Night, { rules, week, teams }: NightMatch, player: number): boolean {
  const games = range(night.game + 1);
  if (!games.some((game) => playedInGame(night, player, game))) return false;
  const lacksAbsentScore =
    games.some((game) => isAbsent(night, player, game)) && knownAbsentScore(night, player) === undefined;
  if (!rules) {
    const mayHaveHandicaps =
      week !== undefined || night.players.some(({ handicap }) => handicap !== undefined);
    return lacksAbsentScore || (mayHaveHandicaps && knownHandicap(night, player) === undefined);
  }
  const needsAverage = rules.handicap !== undefined || teams.length === 1 || lacksAbsentScore;
  // A newcomer's average is that of the whole night.
  const isSettledNewcomer = listingOf(night, player) !== undefined && matchIsOver(night);
  return needsAverage && knownAverage(night, player) === undefined && !isSettledNewcomer;
}

/** A team's handicap needs the average of every bowler. */
function rulesToUse({ rules = USUAL_RULES }: NightMatch, unknown: readonly number[]): Rules {
  return unknown.length > 0 && !bowlerHandicapIn(rules) ? { ...rules, handicap: undefined } : rules;
}

/** A newcomer bowls on the average of the night's own games, or with none on the vacancy score. */
function averageOfNight(
  night: Night,
  player: number,
  played: readonly (ShownScore | undefined)[],
  rules: Rules,
): number {
  const bowled = played.flatMap((score) => (score?.kind === 'bowled' ? (score.pins ?? 0) : []));
  return Math.max(
    averageOf(sum(bowled), bowled.length) ?? rules.vacancyScore,
    listingOf(night, player)?.leastAverage ?? 0,
  );
}

/** With no league's rules, or no average, it has the figures that the scorer gave, and nothing for those that nobody gave. */
function scoresOfPlayer(
  night: Night,
  player: number,
  rules: Rules,
  goesByRules: boolean,
): (LineupScore | undefined)[] {
  const played = range(night.game + 1).map((game) => playedInGame(night, player, game));
  const average = knownAverage(night, player) ?? averageOfNight(night, player, played, rules);
  return played.map((shown) => {
    const score = shown && lineupScoreOf(shown, average, rules);
    if (!score || goesByRules) return score;
    const pins = score.kind === 'absent' ? (knownAbsentScore(night, player) ?? 0) : score.pins;
    return { ...score, pins, handicap: knownHandicap(night, player) ?? 0 };
  });
}

function sidesOf(night: Night, match: NightMatch, unknown: readonly number[]): MatchScore['sides'] {
  const terms = { games: night.game + 1, places: match.lineup ?? 0, rules: rulesToUse(match, unknown) };
  const vacant = { scores: range(terms.games).map(() => lineupScoreOf({ kind: 'vacancy' }, 0, terms.rules)) };
  const lineups = match.teams.map(({ openPlaces = 0 }, index) => {
    const bowlers = (lineupsOf(night)[index]?.places.flat() ?? [])
      .map((bowler) => ({
        bowler,
        scores: scoresOfPlayer(
          night,
          bowler,
          terms.rules,
          match.rules !== undefined && !unknown.includes(bowler),
        ),
      }))
      .filter(({ scores }) => scores.some(Boolean));
    const vacancies = Math.min(openPlaces, terms.places - bowlers.filter(({ scores }) => scores[0]).length);
    const rows = [...bowlers, ...range(vacancies).map(() => vacant)];
    const places = placesInLineup(rows.map(({ scores }) => scores));
    return { rows: rows.map((row, at) => ({ ...row, place: places[at] ?? at })) };
  });
  return scoreLineups<number>(terms, lineups).map((score, at) => ({
    ...score,
    team: match.teams[at]?.name ?? '',
  }));
}

/** Nothing for a night that is no match. */
export function matchScoreOf(night: Night): MatchScore | undefined {
  const { match } = night;
  if (!match || match.teams.length === 0) return undefined;
  const unknown = range(night.players.length).filter((player) => lacksAFigure(night, match, player));
  const isCertain =
    unknown.length === 0 &&
    lineupsOf(night).every((lineup) => wrongSizeOf(night, lineup) === undefined) &&
    night.players.length > 0;
  const gamesOver = Math.min(night.game + 1, ...queueOf(night).map(({ game }) => game));
  // The series is numbered as the game after the last.
  const isDecided = (game = 0) => isCertain && (game < gamesOver || matchIsOver(night));
  const sides = sidesOf(night, match, unknown).map((side) => ({
    ...side,
    points: side.points.filter(({ game }) => isDecided(game)),
  }));
  return { sides, gamesOver, unknown, isCertain };
}
