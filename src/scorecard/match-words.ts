// The score of a match in words: who leads, and what the page cannot know.
import { sum } from '../lists.js';
import { totalOutcome } from '../match/index.js';
import { hasBowlerPoints, USUAL_RULES } from '../match/rules.js';
import { unearnedInWords } from '../match/words.js';
import { FRAMES } from '../scoring/rack.js';
import { countOfPoints, listOf, pointsText, shorten } from '../text.js';
import { isNewcomer } from './figures.js';
import { lacksAbsentScore, type MatchScore, type SideScore } from './match-score.js';
import { nameAt } from './night.js';
import type { Night } from './schemas.js';
import { matchIsOver, queueOfTeam } from './turns.js';

/** Keeps the lead to a line or two of the keypad. */
const LONGEST_NAME_IN_LEAD = 16;

export const pointsWon = ({ points }: SideScore): number => totalOutcome(points).won;

function margin(sides: readonly SideScore[], figureOf: (side: SideScore) => number, verb: string): string {
  const [first, second] = sides.toSorted((a, b) => figureOf(b) - figureOf(a));
  const by = first && second ? figureOf(first) - figureOf(second) : 0;
  return by === 0 ? 'level' : `${shorten(first?.team ?? '', LONGEST_NAME_IN_LEAD)} ${verb} by ${by}`;
}

const FINISHED = FRAMES + 1;

/** The frame that a team has still to finish in this game. */
const frameOf = (night: Night, { team }: SideScore, game: number): number =>
  Math.min(FINISHED, ...queueOfTeam(night, team).flatMap((turn) => (turn.game === game ? turn.frame : [])));

/** Where one team is frames ahead, a lead means nothing. */
function whereEachIs(night: Night, sides: readonly SideScore[], game: number): string | undefined {
  const frames = sides.map((side) => frameOf(night, side, game));
  if (Math.max(...frames) - Math.min(...frames) <= 1) return undefined;
  const places = sides.map(({ team, totals, game: inHand }, at) => {
    const withNoBallLeft = inHand > game ? 'finished' : 'with nobody to bowl';
    const frame = frames[at] ?? 0;
    return `${shorten(team, LONGEST_NAME_IN_LEAD)} ${totals[game]}, ${frame === FINISHED ? withNoBallLeft : `in frame ${frame}`}`;
  });
  return `Game ${game + 1}: ${places.join('; ')}.`;
}

export function leadInWords(night: Night, score: MatchScore): string {
  const { sides } = score;
  const game = Math.min(night.game, ...sides.map((side) => side.game));
  const isCertain = score.isCertain.slice(0, game + 1).every(Boolean);
  const caution = isCertain ? '' : ' (Not certain.)';
  const [alone, opponents] = sides;
  if (matchIsOver(night) && isCertain) {
    const points = sides.map((side) => `${side.team} ${pointsText(pointsWon(side))}`).join(', ');
    return `Points: ${points}.`;
  }
  if (!opponents)
    return `Game ${game + 1}: ${alone?.scratch[game]} scratch, against a target of ${alone?.targets?.[game] ?? 0}.${caution}`;
  const apart = whereEachIs(night, sides, game);
  if (apart) return apart + caution;
  const verb = isCertain && sides.every((side) => game < side.game) ? 'won' : 'ahead';
  const inGame = `Game ${game + 1}: ${margin(sides, ({ totals }) => totals[game] ?? 0, verb)}.`;
  const inSeries = ` Series: ${margin(sides, ({ totals }) => sum(totals.slice(0, game + 1)), 'ahead')}.`;
  return inGame + (game > 0 ? inSeries : '') + caution;
}

function missingFigure(night: Night, player: number): string {
  const name = night.players[player]?.name;
  if (!night.match?.rules)
    return `The totals lack ${lacksAbsentScore(night, player) ? 'an absent score' : 'a handicap'} for ${name}. Enter it under Players.`;
  return isNewcomer(night, player)
    ? `${name} is new, and bowls on tonight's average. The totals lack what depends on it until the match is over.`
    : `This page does not know the average of ${name}, so the totals lack what depends on it. Enter it under Players.`;
}

const forfeitRemarks = ({ sides }: MatchScore): string[] =>
  sides.flatMap(({ team, forfeited }) => {
    const games = forfeited.flatMap((isLost, game) => (isLost ? `game ${game + 1}` : []));
    return games.length > 0 ? `${team} has too few bowlers, and forfeits ${listOf(games)}.` : [];
  });

function newcomersRemarks(night: Night, { sides }: MatchScore): string[] {
  if (!matchIsOver(night) || !night.match?.rules?.handicap) return [];
  const remarks = sides.flatMap(({ rows }) =>
    rows.flatMap(({ bowler, scores }) => {
      const game = scores.find((score) => score?.kind === 'bowled');
      if (bowler === undefined || !game || !isNewcomer(night, bowler)) return [];
      return `${nameAt(night, bowler)} is new, and has bowled on tonight's average of ${game.average}.`;
    }),
  );
  return [...new Set(remarks)];
}

function unearnedRemarks({ match }: Night, { sides }: MatchScore): string[] {
  return sides.flatMap(({ team, points }) => {
    const { unearned } = totalOutcome(points);
    return unearned > 0
      ? `${team} did not earn ${countOfPoints(unearned)}. ${unearnedInWords(match?.rules ?? USUAL_RULES)}`
      : [];
  });
}

function orderRemarks({ match, lineups }: Night): string[] {
  const hasNewOrder = lineups.some(({ team, order }) => team && order.some((place, at) => place !== at));
  return hasNewOrder && hasBowlerPoints(match?.rules ?? USUAL_RULES)
    ? [
        "The order of bowling has changed. For bowlers' points, each still meets the same opponent as in game 1.",
      ]
    : [];
}

export const remarksOnMatch = (night: Night, score: MatchScore): string[] => [
  ...score.unknown.map((player) => missingFigure(night, player)),
  ...newcomersRemarks(night, score),
  ...forfeitRemarks(score),
  ...unearnedRemarks(night, score),
  ...orderRemarks(night),
];
