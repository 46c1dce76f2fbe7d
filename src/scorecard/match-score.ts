// The score of a match so far, by the same code that scores it for a league.
import { range } from '../lists.js';
import { scoreLineups, type TeamScore } from '../match/index.js';
import { averageOfNight, type LineupRow, type LineupScore, lineupScoreOf } from '../match/lineup.js';
import { holderIn, type PlaceRow, roleOf, rowsOfPlaces } from '../match/places.js';
import { bowlerHandicapIn, hasBowlerPoints, type Rules, USUAL_RULES } from '../match/rules.js';
import type { GivenScore } from '../read/players.js';
import { isNewcomer, knownAbsentScore, knownAverage, knownHandicap, markedScoreOf } from './figures.js';
import { isAbsent, roleIn, teamLineupsOf, teamOf, unplacedPlayers } from './lineups.js';
import { listingOf, pinsSoFar, playerNamed, prebowledScore } from './night.js';
import type { Night, NightMatch } from './schemas.js';
import { gameInHand, matchIsOver, queueOf } from './turns.js';

export interface SideScore extends TeamScore<number> {
  readonly team: string;
  readonly rows: readonly LineupRow<number>[];
  /** The first game that it has not finished. */
  readonly game: number;
}

export interface MatchScore {
  /** With the games begun so far, and only the points that are decided. */
  readonly sides: readonly SideScore[];
  /** The players for whom a figure is missing. The totals go without it. */
  readonly unknown: readonly number[];
  /** For each game. It gives no point while a figure of it is missing, or a bowler has no place. */
  readonly isCertain: readonly boolean[];
}

const countsIn = (night: Night, player: number, game: number): boolean =>
  teamOf(night, player) !== undefined && roleIn(night, player, game) !== undefined;

function playedInGame(night: Night, player: number, game: number): GivenScore | undefined {
  if (!countsIn(night, player, game)) return undefined;
  const pins = prebowledScore(night, player, game) ?? pinsSoFar(night, player, game);
  return markedScoreOf(night, player, game) ?? { kind: 'bowled', pins };
}

export const lacksAbsentScore = (night: Night, player: number): boolean =>
  range(night.game + 1).some((game) => isAbsent(night, player, game)) &&
  knownAbsentScore(night, player) === undefined;

/** Only those whom the league's link lists on the team are its own. */
function isSubstitute(night: Night, player: number): boolean {
  const { team, substitute = false } = listingOf(night, player) ?? {};
  return substitute || team !== teamOf(night, player);
}

function lacksAFigure(night: Night, player: number, game: number): boolean {
  const { rules, week, teams = [] } = night.match ?? {};
  if (!countsIn(night, player, game)) return false;
  const needsAbsentScore = isAbsent(night, player, game) && knownAbsentScore(night, player) === undefined;
  if (!rules) {
    const mayHaveHandicaps =
      week !== undefined || night.players.some(({ handicap }) => handicap !== undefined);
    return needsAbsentScore || (mayHaveHandicaps && knownHandicap(night, player) === undefined);
  }
  // With nobody opposite, a point is earned against the averages.
  const isSomebodyMissing = teamLineupsOf(night).some(({ places }) =>
    places.some((place) => roleOf(holderIn(place, game)) !== 'bowls'),
  );
  const lacksRegulars =
    Boolean(rules.legalRegulars) &&
    range(night.players.length).some((each) => countsIn(night, each, game) && isSubstitute(night, each));
  const mayBeUnopposed =
    teams.length === 1 ||
    lacksRegulars ||
    (isSomebodyMissing && (hasBowlerPoints(rules) || Boolean(rules.legalLineup || rules.legalRegulars)));
  const needsAverage = rules.handicap !== undefined || mayBeUnopposed || needsAbsentScore;
  // A newcomer's average is that of the whole night.
  const isSettledNewcomer = isNewcomer(night, player) && matchIsOver(night);
  return needsAverage && knownAverage(night, player) === undefined && !isSettledNewcomer;
}

function newcomersAverage(
  night: Night,
  player: number,
  played: (GivenScore | undefined)[],
  rules: Rules,
): number {
  const bowled = played.flatMap((score) => (score?.kind === 'bowled' ? (score.pins ?? 0) : []));
  const own = averageOfNight(bowled) ?? rules.vacancyScore;
  return Math.max(own, listingOf(night, player)?.leastAverage ?? 0);
}

/** With no league's rules, or no average, it has the figures that the scorer gave, and nothing for those that nobody gave. */
function scoresOfPlayer(night: Night, match: NightMatch, player: number): (LineupScore | undefined)[] {
  const { rules = USUAL_RULES } = match;
  const played = range(night.game + 1).map((game) => playedInGame(night, player, game));
  const average = knownAverage(night, player) ?? newcomersAverage(night, player, played, rules);
  return played.map((shown, game) => {
    const score = shown && lineupScoreOf(shown, average, rules);
    if (!score || (match.rules && !lacksAFigure(night, player, game))) return score;
    const pins = score.kind === 'absent' ? (knownAbsentScore(night, player) ?? 0) : score.pins;
    return { ...score, pins, handicap: knownHandicap(night, player) ?? 0 };
  });
}

function vacancyScoreIn({ rules, vacancyScore = 0 }: NightMatch): LineupScore {
  return lineupScoreOf({ kind: 'vacancy' }, 0, rules ?? { ...USUAL_RULES, vacancyScore });
}

function rowToScore(
  night: Night,
  match: NightMatch,
  { name, isVacancy, place, roles }: PlaceRow,
): LineupRow<number> {
  if (isVacancy) return { place, scores: roles.map((role) => role && vacancyScoreIn(match)) };
  const bowler = playerNamed(night, name);
  return {
    bowler,
    place,
    substitute: isSubstitute(night, bowler),
    scores: scoresOfPlayer(night, match, bowler).map((score, game) => roles[game] && score),
  };
}

/** Nothing for a night that is no match. */
export function matchScoreOf(night: Night): MatchScore | undefined {
  const { match } = night;
  if (!match || match.teams.length === 0) return undefined;
  const { rules = USUAL_RULES, lineup: places = 0, teams } = match;
  const games = range(night.game + 1);
  const unknownIn = games.map((game) =>
    range(night.players.length).filter((player) => lacksAFigure(night, player, game)),
  );
  const isWhole = night.players.length > 0 && unplacedPlayers(night).length === 0;
  const isCertain = games.map((game) => isWhole && !unknownIn[game]?.length);
  const gamesOver = Math.min(games.length, ...queueOf(night).map(({ game }) => game));
  // The series is numbered as the game after the last.
  const isDecided = (game = 0) =>
    game < games.length
      ? game < gamesOver && isCertain[game]
      : matchIsOver(night) && isCertain.every(Boolean);
  // A team's handicap needs the average of every bowler.
  const lacksTeamHandicap = (game: number) =>
    !bowlerHandicapIn(rules) && match.rules && unknownIn[game]?.length;

  const toScore = teamLineupsOf(night).map(({ team = '', places: own }) => ({
    rows: rowsOfPlaces(team, own, games.length).map((row) => rowToScore(night, match, row)),
  }));
  const sides = scoreLineups({ games: games.length, places, rules }, toScore).map((score, at) => ({
    ...score,
    team: teams[at]?.name ?? '',
    rows: toScore[at]?.rows ?? [],
    game: gameInHand(night, teams[at]?.name),
    totals: games.map((game) => (lacksTeamHandicap(game) ? score.scratch : score.totals)[game] ?? 0),
    points: score.points.filter(({ game }) => isDecided(game)),
  }));
  return { sides, unknown: [...new Set(unknownIn.flat())], isCertain };
}
