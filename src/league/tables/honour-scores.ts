// The scores that a bowling association wants to hear of: a 300 game, and 800 in three games.
import { sum } from '../../lists.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { allOf } from '../../text.js';
import { nightsIn } from '../match-result.js';
import type { Season } from '../season.js';

const HONOUR_SERIES = { games: 3, pins: 800 };

/** A sentence for each bowler. On a longer night, the series is its first three games. */
export function honourScoresIn({ league, results }: Season, week: number): string[] {
  // Nine pins that count as a strike make no such score.
  if (league.scoring === 'no-tap') return [];
  return nightsIn(results.filter(({ match }) => match.week === week)).flatMap(({ bowler, games }) => {
    const perfect = games.flatMap((game, at) =>
      game?.score === PERFECT_GAME ? `${PERFECT_GAME} in game ${at + 1}` : [],
    );
    const series = sum(games.slice(0, HONOUR_SERIES.games).map((game) => game?.score ?? 0));
    const scores = [...perfect, ...(series >= HONOUR_SERIES.pins ? [`a series of ${series}`] : [])];
    return bowler && scores.length > 0
      ? `${bowler.name} bowled ${allOf(scores)} in week ${week}. Report it to your association.`
      : [];
  });
}
