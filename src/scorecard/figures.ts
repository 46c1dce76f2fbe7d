// What the page knows of a bowler in a match: their average, their handicap, and the scores that stand in for games.
import { absentScoreOf, bowlerHandicapIn } from '../match/rules.js';
import type { GivenScore } from '../read/players.js';
import { handicapOf, shareOf } from '../scoring/handicap.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import { FRAMES } from '../scoring/rack.js';
import { isAbsent, isLeftUnfinished } from './lineups.js';
import { gameOf, listingOf, pinsSoFar, withPlayer } from './night.js';
import type { Night } from './schemas.js';

export const knownAverage = (night: Night, player: number): number | undefined =>
  listingOf(night, player)?.average ?? night.players[player]?.average;

/** The league has no average for them, so they bowl on that of the night. */
export const isNewcomer = (night: Night, player: number): boolean =>
  night.match?.rules !== undefined &&
  knownAverage(night, player) === undefined &&
  (listingOf(night, player) !== undefined || night.match.others !== undefined);

/** Nothing where it is not known, or only teams have one. */
export function knownHandicap(night: Night, player: number): number | undefined {
  const rules = night.match?.rules;
  if (!rules) return night.players[player]?.handicap;
  const average = knownAverage(night, player);
  const rule = bowlerHandicapIn(rules);
  return rule && average !== undefined ? handicapOf(average, rule) : undefined;
}

export function knownAbsentScore(night: Night, player: number): number | undefined {
  const rules = night.match?.rules;
  const average = knownAverage(night, player);
  if (!rules) return night.players[player]?.absentScore;
  return average === undefined ? undefined : absentScoreOf(average, rules);
}

/** For a game left unfinished: the pins so far, and a tenth of the absent score for each frame not begun. */
export function proposalFor(night: Night, player: number, game: number) {
  const bowled = pinsSoFar(night, player, game);
  const framesLeft = FRAMES - gameOf(night, player, game).frames.length;
  const absentScore = knownAbsentScore(night, player);
  return { bowled, framesLeft, absentScore, pins: bowled + shareOf(absentScore ?? 0, framesLeft, FRAMES) };
}

/** What counts for the team in place of a game. A league works an absent score out itself, so that has no pins. */
export function markedScoreOf(night: Night, player: number, game: number): GivenScore | undefined {
  const { absentScore, unfinished = [] } = night.players[player] ?? {};
  if (isAbsent(night, player, game)) return { kind: 'absent', pins: absentScore };
  if (!night.match || !isLeftUnfinished(night, player, game)) return undefined;
  const stated = unfinished.find((each) => each.game === game);
  return { kind: 'injured', pins: (stated ?? proposalFor(night, player, game)).pins };
}

/** A score that was given for an unfinished game gains or loses what its balls do. */
export function withStatedScoreFollowing(before: Night, after: Night, player: number, game: number): Night {
  if (!after.players[player]?.unfinished) return after;
  const gain = pinsSoFar(after, player, game) - pinsSoFar(before, player, game);
  const following = (pins: number) => Math.min(PERFECT_GAME, Math.max(0, pins + gain));
  return withPlayer(after, player, ({ unfinished }) => ({
    unfinished: unfinished?.map((each) => (each.game === game ? { game, pins: following(each.pins) } : each)),
  }));
}
