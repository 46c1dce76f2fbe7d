// The score of a match so far. The night is put into the league's terms, and the league's own code scores it.
import { USUAL_RULES } from '../league/file/rules.js';
import { type Outing, outingsOf, vacancy, withVacancies } from '../league/match/outing.js';
import type { Side } from '../league/match/points.js';
import { scoreSides } from '../league/match/sides.js';
import { type Bowler, bowlerHandicapIn, type Rules, type Team, type Week } from '../league/model.js';
import { range } from '../numbers.js';
import type { Played } from '../read/players.js';
import { knownAbsentScore, knownAverage, knownHandicap, listingOf, markedScoreOf } from './figures.js';
import { isAbsent, lineupsOf, wrongSizeOf } from './lineups.js';
import { gameOf, hasBowled, misses, type Night, type NightMatch, pinsSoFar } from './night.js';
import { matchIsOver, queueOf } from './turns.js';

export interface MatchScore {
  /** With the games begun so far, and only the points that are decided. */
  readonly sides: readonly Pick<Side, 'team' | 'scratch' | 'totals' | 'targets' | 'forfeited' | 'points'>[];
  /** How many games everybody has finished. */
  readonly gamesOver: number;
  /** The players for whom a figure is missing. The totals go without it. */
  readonly unknown: readonly number[];
  /** No point is given while a figure is missing, or a lineup is of the wrong size. */
  readonly isCertain: boolean;
}

/** A league notes where each thing stands in its files. */
const NO_FILE = { file: '', line: 0 };

const leagueTeam = (name: string): Team => ({
  name,
  formerly: [],
  number: 0,
  origin: NO_FILE,
  joined: 1,
  left: Infinity,
  carried: { won: 0, lost: 0, pins: 0, scratchPins: 0 },
});

const leagueWeek = (games: number, rules: Rules, rerated: Week['rerated']): Week => ({
  number: 1,
  line: 0,
  games,
  rules,
  rerated,
  position: false,
  confirmed: false,
  results: [],
  prebowled: [],
  matches: [],
  absent: [],
  substitutes: [],
});

function playedInGame(night: Night, player: number, game: number): Played | undefined {
  const marked = markedScoreOf(night, player, game);
  if (marked) return { ...marked, ...NO_FILE };
  if (misses(night, player, game) && !hasBowled(night, player, game)) return undefined;
  return { ...gameOf(night, player, game), score: pinsSoFar(night, player, game), ...NO_FILE };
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

/** With the figures that the scorer gave, and nothing for those that nobody gave. */
function withOwnFigures(outing: Outing, night: Night, player: number): Outing {
  const handicap = knownHandicap(night, player) ?? 0;
  const absentScore = knownAbsentScore(night, player) ?? 0;
  const scores = outing.scores.map(
    (score) => score && { ...score, handicap, pins: score.kind === 'absent' ? absentScore : score.pins },
  );
  return { ...outing, scores };
}

/** A team's handicap needs the average of every bowler. */
function rulesToUse({ rules = USUAL_RULES }: NightMatch, unknown: readonly number[]): Rules {
  return unknown.length > 0 && !bowlerHandicapIn(rules) ? { ...rules, handicap: undefined } : rules;
}

function sidesOf(night: Night, match: NightMatch, unknown: readonly number[]): Side[] {
  const bowlers = night.players.map(({ name }): Bowler => ({
    name,
    formerly: [],
    carried: { pins: 0, games: 0 },
  }));
  const rerated = new Map(
    bowlers.map((bowler, player) => [bowler, listingOf(night, player)?.leastAverage ?? 0]),
  );
  const week = leagueWeek(night.game + 1, rulesToUse(match, unknown), rerated);
  const averageOf = (bowler: Bowler) => knownAverage(night, bowlers.indexOf(bowler)) ?? null;
  const size = match.lineup ?? 0;

  const lineups = match.teams.map(({ name, openPlaces = 0 }, index) => {
    const team = leagueTeam(name);
    const attendances = (lineupsOf(night)[index]?.places.flat() ?? [])
      .map((player) => {
        const games = range(week.games).map((game) => playedInGame(night, player, game));
        return { bowler: bowlers[player], team, substitute: false, games, origin: NO_FILE };
      })
      .filter(({ games }) => games.some(Boolean));
    const whole = withVacancies(attendances, vacancy(team, week, NO_FILE), openPlaces, size);
    const outings = outingsOf(week, whole, averageOf, {}).map((outing) => {
      const player = bowlers.findIndex((bowler) => bowler === outing.bowler);
      return !match.rules || unknown.includes(player) ? withOwnFigures(outing, night, player) : outing;
    });
    return { team, outings, fielded: true };
  });
  const teams = lineups.map(({ team }) => team);
  return scoreSides({ week: week.number, line: 0, teams, results: [] }, week, lineups, size);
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
