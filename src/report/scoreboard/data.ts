// A scoreboard for programs.
import type { Board, Placed } from '../../scoreboard/index.js';
import {
  byNight,
  type Entrant,
  gamesIn,
  handicapSeriesOf,
  lastTeamOf,
  scoresOf,
  wasBowled,
} from '../../scoreboard/scores.js';
import type { TeamSeries } from '../../scoreboard/teams.js';
import { type ScoredGame, seriesOf } from '../../scoring/frames.js';
import { gameNumbers } from '../../scoring/game-numbers.js';
import { LazyList } from '../document.js';

export interface PlayerFigures {
  readonly name: string;
  readonly place?: number | null;
  readonly team?: string | null;
  readonly series: number;
  readonly handicapSeries?: number | null;
  readonly nights?: readonly { readonly night: string; readonly series: number }[];
}

export type TeamFigures = Placed<Omit<TeamSeries, 'handicapSeries' | 'incomplete'>> & {
  readonly handicapSeries?: number | null;
  readonly incomplete?: true;
};

/** The games as plain data, with a number only where it is not the game's place. */
export function plainGames(
  games: readonly ScoredGame[],
  onGame?: () => void,
): LazyList<ScoredGame, ScoredGame> {
  const numbers = gameNumbers(games);
  return new LazyList(games, ({ score, complete, frames }, index) => {
    onGame?.();
    return numbers[index] === index + 1
      ? { score, complete, frames }
      : { score, complete, frames, number: numbers[index] };
  });
}

const nightsData = (player: Entrant) =>
  byNight(scoresOf(player).filter(wasBowled)).map((scores) => {
    const { season, week, date } = scores[0]?.night ?? {};
    return { night: date ?? [season, week].filter(Boolean).join(' '), series: seriesOf(gamesIn(scores)) };
  });

/** A field is there only if the files have its column. */
export const playerData = (
  player: Placed<Entrant>,
  { hasTeams, hasHandicaps, nights }: Board,
): PlayerFigures => ({
  name: player.name,
  ...(player.place !== undefined && { place: player.place }),
  ...(hasTeams && { team: lastTeamOf(player) ?? null }),
  series: seriesOf(player.games),
  ...(hasHandicaps && { handicapSeries: handicapSeriesOf(player) }),
  ...(nights.length > 1 && { nights: nightsData(player) }),
});

export const teamData = (
  { handicapSeries, incomplete, ...team }: Placed<TeamSeries>,
  { hasHandicaps }: Board,
): TeamFigures => ({
  ...team,
  ...(hasHandicaps && { handicapSeries }),
  ...(incomplete && { incomplete }),
});
