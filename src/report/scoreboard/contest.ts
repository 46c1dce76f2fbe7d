// The players and teams of a scoreboard, with their handicaps and in their order.
import type { ListedPlayer } from '../../listing/model.js';
import { type ContestOptions, handicapRuleOf, type Ranking } from '../../listing/options.js';
import {
  type Appearance,
  appearancesOf,
  type ListingFacts,
  factsOfListing,
  withHandicaps,
} from './appearances.js';
import { figuresOfPlayer, figuresOfTeam, inOrder, type Placed } from './ranking.js';
import { type TeamSeries, teamSeriesOf } from './teams.js';

export interface Contest extends ListingFacts {
  readonly rankBy?: Ranking;
  /** Those who bowled. */
  readonly players: readonly Placed<ListedPlayer>[];
  /** In the file's order, and with those who have only marked scores. */
  readonly everyone: readonly ListedPlayer[];
  /** None unless there are teams. */
  readonly appearances: readonly Appearance[];
  readonly teams: readonly Placed<TeamSeries>[];
}

export function contestOf(listed: readonly ListedPlayer[], options: ContestOptions): Contest {
  const rule = handicapRuleOf(options);
  const rankBy = options.rankBy ?? (options.rank ? 'series' : undefined);
  const scored = listed.filter(({ games, marked }) => games.length > 0 || marked?.length);
  const everyone = rule ? scored.map((player) => withHandicaps(player, rule)) : scored;
  const contents = factsOfListing(everyone);
  const appearances = contents.hasTeams ? everyone.flatMap(appearancesOf) : [];
  return {
    ...contents,
    rankBy,
    everyone,
    appearances,
    players: inOrder(
      everyone.filter(({ games }) => games.length > 0),
      figuresOfPlayer,
      rankBy,
    ),
    teams: inOrder(teamSeriesOf(appearances), figuresOfTeam, rankBy),
  };
}
