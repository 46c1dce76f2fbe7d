// What a change would do to the games that a team has finished. The page asks before it makes one that does anything.
import { range } from '../lists.js';
import { totalOutcome } from '../match/index.js';
import { pointsText } from '../text.js';
import { matchScoreOf, type SideScore } from './match-score.js';
import { nameAt } from './night.js';
import type { Night } from './schemas.js';
import { matchIsOver } from './turns.js';

function pointsIn({ points }: SideScore, game: number): string | undefined {
  const own = points.filter((each) => each.game === game);
  return own.length > 0 ? pointsText(totalOutcome(own).won) : undefined;
}

/** What counts in each place. `counts` leaves the name out, so that a new spelling is no change. */
function scoresIn(night: Night, { rows }: SideScore, game: number) {
  return rows.flatMap(({ bowler, scores }) => {
    const score = scores[game];
    if (!score) return [];
    const name = nameAt(night, bowler ?? -1);
    const words = {
      vacancy: 'a vacancy',
      absent: `the absence of ${name}`,
      bowled: `${name}'s game`,
      injured: `${name}'s unfinished game`,
    };
    return {
      counts:
        score.kind === 'bowled' || score.kind === 'injured' ? `${score.kind} ${score.pins}` : score.kind,
      words: words[score.kind],
    };
  });
}

export function changesToFinishedGames(before: Night, after: Night): string[] {
  const old = matchScoreOf(before);
  const now = matchScoreOf(after);
  if (!old || !now) return [];

  function changeTo(side: SideScore, next: SideScore, game: number): string | undefined {
    const what = game > before.game ? 'the series' : `game ${game + 1}`;
    const from = side.totals[game];
    const to = next.totals[game];
    if (from !== undefined && from !== to)
      return `The total of ${side.team} in ${what} would go from ${from} to ${to}.`;
    const had = pointsIn(side, game);
    const has = pointsIn(next, game);
    if (had !== undefined && had !== has)
      return `The points of ${side.team} for ${what} would go from ${had} to ${has ?? 'undecided'}.`;
    // While a figure is missing, the totals may not show that a place has changed hands.
    const scoresNow = scoresIn(after, next, game);
    const scores = scoresIn(before, side, game);
    const at = scores.findIndex(({ counts }, place) => counts !== scoresNow[place]?.counts);
    if (at < 0) return undefined;
    return `In ${what}, ${side.team} would have ${scoresNow[at]?.words ?? 'nothing'} in place of ${scores[at]?.words}.`;
  }

  return old.sides.flatMap((side, at) => {
    const next = now.sides[at];
    return range(side.game + Number(matchIsOver(before))).flatMap(
      (game) => (next && changeTo(side, next, game)) ?? [],
    );
  });
}
