// The less obvious rules of a match's points, in the same words on paper, on the phone and at the desk.
import { deductionText, type Rules } from './rules.js';

const earningInWords = (when: string, { byeAllowance }: Rules): string =>
  `${when}, a point needs at least one's average less ${deductionText(byeAllowance)}, without handicap. Otherwise nobody gets it.`;

/** For a team's point and a bowler's alike. */
export const unearnedInWords = (rules: Rules): string => earningInWords('With nobody opposite', rules);

/** For bowlers' points, where somebody is absent or replaced, or a place is vacant. */
export function emptyPlacesInWords(rules: Rules): string {
  const ofSeries = "For the series, an absent score or a substitute's game is added to the bowler's own.";
  return [
    earningInWords('Against an absentee or a vacancy', rules),
    "If neither side has a bowler there, it goes with the team's point.",
    ...(rules.points.bowlerSeries > 0 ? [ofSeries] : []),
  ].join(' ');
}
