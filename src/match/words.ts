// The less obvious rules of a match's points, in the same words on paper, on the phone and at the desk.
import { deductionText, type Rules } from './rules.js';

export const earningInWords = ({ byeAllowance }: Rules): string =>
  `With nobody opposite, a point needs at least one's average less ${deductionText(byeAllowance)}, without handicap. Otherwise nobody gets it.`;

/** For bowlers' points, where somebody is absent or replaced, or a place is vacant. */
export function emptyPlacesInWords(rules: Rules): string {
  const ofSeries = " A place's series adds up all its games, an absentee's or a substitute's too.";
  return `${earningInWords(rules)} With both places empty, it goes with the team's point.${rules.points.bowlerSeries > 0 ? ofSeries : ''}`;
}
