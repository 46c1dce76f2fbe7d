// The score of a match in words: who leads, and what the page cannot know.
import { totalOutcome } from '../match/points.js';
import { sum } from '../numbers.js';
import { count, listOf, shorten } from '../text.js';
import { knownAbsentScore, listingOf } from './figures.js';
import { isAbsent, lineupsOf, wrongSizeOf } from './lineups.js';
import type { MatchScore } from './match-score.js';
import type { Night } from './schemas.js';
import { matchIsOver } from './turns.js';

type ScoredSide = MatchScore['sides'][number];

/** Keeps the lead to a line or two of the keypad. */
const LONGEST_NAME_IN_LEAD = 16;

export const pointsWon = ({ points }: ScoredSide): number => totalOutcome(points).won;

/** The earliest game that somebody is still bowling, or else the latest. */
export const gameInHand = (night: Night, { gamesOver }: MatchScore): number =>
  Math.min(gamesOver, night.game);

function margin(sides: readonly ScoredSide[], figureOf: (side: ScoredSide) => number, verb: string): string {
  const [first, second] = sides.toSorted((a, b) => figureOf(b) - figureOf(a));
  const by = first && second ? figureOf(first) - figureOf(second) : 0;
  return by === 0 ? 'level' : `${shorten(first?.team ?? '', LONGEST_NAME_IN_LEAD)} ${verb} by ${by}`;
}

export function leadInWords(night: Night, score: MatchScore): string {
  const { sides, gamesOver, isCertain } = score;
  const game = gameInHand(night, score);
  const caution = isCertain ? '' : ' (Not certain.)';
  const [alone, opponents] = sides;
  if (matchIsOver(night) && isCertain) {
    const points = sides.map((side) => `${side.team} ${pointsWon(side)}`).join(', ');
    return `Points: ${points}.`;
  }
  if (!opponents)
    return `Game ${game + 1}: ${alone?.scratch[game]} scratch, against a target of ${alone?.targets?.[game] ?? 0}.${caution}`;
  const verb = game < gamesOver && isCertain ? 'won' : 'ahead';
  const inGame = `Game ${game + 1}: ${margin(sides, ({ totals }) => totals[game] ?? 0, verb)}.`;
  const inSeries = ` Series: ${margin(sides, ({ totals }) => sum(totals.slice(0, game + 1)), 'ahead')}.`;
  return inGame + (game > 0 ? inSeries : '') + caution;
}

function missingFigure(night: Night, player: number): string {
  const name = night.players[player]?.name;
  if (!night.match?.rules) {
    const lacksAbsentScore =
      isAbsent(night, player, night.game) && knownAbsentScore(night, player) === undefined;
    return `The totals lack ${lacksAbsentScore ? 'an absent score' : 'a handicap'} for ${name}. Enter it under Players.`;
  }
  return listingOf(night, player)
    ? `${name} is new, and bowls on tonight's average. The totals lack what depends on it until the match is over.`
    : `This page does not know the average of ${name}, so the totals lack what depends on it. Enter it under Players.`;
}

function lineupRemarks(night: Night): string[] {
  const places = night.match?.lineup ?? 0;
  return lineupsOf(night).flatMap((lineup) => {
    const size = wrongSizeOf(night, lineup);
    if (size === undefined) return [];
    const remedy =
      size > places ? 'remove those who do not count tonight' : 'add the others, and mark any who are absent';
    return `${lineup.team ?? 'The match'} has ${count(size, 'bowler')} for ${count(places, 'place')}. Under Players, ${remedy}.`;
  });
}

const forfeitRemarks = ({ sides }: MatchScore): string[] =>
  sides.flatMap(({ team, forfeited }) => {
    const games = forfeited.flatMap((isLost, game) => (isLost ? `game ${game + 1}` : []));
    return games.length > 0 ? `${team} has too few bowlers, and forfeits ${listOf(games)}.` : [];
  });

export const remarksOnMatch = (night: Night, score: MatchScore): string[] => [
  ...lineupRemarks(night),
  ...score.unknown.map((player) => missingFigure(night, player)),
  ...forfeitRemarks(score),
];
