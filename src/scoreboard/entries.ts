// What places in a contest is an entry: a bowler's or a team's games of one squad, or else all of them.
import { groupsOf, sum } from '../lists.js';
import type { Ranking } from './options.js';
import {
  counts,
  divisionOf,
  type Entrant,
  gamesIn,
  type Score,
  scoresOf,
  teamKey,
  wasBowled,
} from './scores.js';

export interface EntryRules {
  readonly hasSquads: boolean;
  readonly best?: number;
  readonly rankBy?: Ranking;
}

const entryKey = (score: Score, { hasSquads }: EntryRules): string =>
  hasSquads ? `${score.night.order} ${teamKey(score)}` : '';

/** A game is one bowler's score, or all of a team's. Of two that are level, the one with more pins or the earlier counts. */
function droppedAmong(
  games: readonly (readonly Score[])[],
  { best = Infinity, rankBy }: EntryRules,
): Score[] {
  const pinsIn = (game: readonly Score[]) => sum(game.map(({ pins = 0 }) => pins));
  const handicapIn = (game: readonly Score[]) => {
    const given = game.filter(({ pins }) => pins !== undefined);
    return sum(given.map(({ handicap = 0 }) => handicap)) + (given[0]?.teamHandicap ?? 0);
  };
  const worthOf = (game: readonly Score[]) => pinsIn(game) + (rankBy === 'handicap' ? handicapIn(game) : 0);
  return games
    .toSorted((a, b) => worthOf(b) - worthOf(a) || pinsIn(b) - pinsIn(a))
    .slice(best)
    .flat();
}

export function withBestGames(player: Entrant, rules: EntryRules): Entrant {
  const scores = scoresOf(player);
  const entries = groupsOf(scores.filter(wasBowled), (score) => entryKey(score, rules));
  const gamesOf = (entry: readonly Score[]) => entry.map((score) => [score]);
  const dropped = new Set(entries.flatMap((entry) => droppedAmong(gamesOf(entry), rules)));
  return { ...player, scores: scores.map((score) => ({ ...score, dropped: dropped.has(score) })) };
}

/** For a team its own best games count, whichever are its bowlers' best. */
export function withTeamsBestGames(scores: readonly Score[], rules: EntryRules): Score[] {
  const inOrder = scores.toSorted((a, b) => a.night.order - b.night.order || a.number - b.number);
  const entries = groupsOf(inOrder, (score) => `${teamKey(score)} ${entryKey(score, rules)}`);
  const gamesOf = (entry: readonly Score[]) =>
    groupsOf(entry, ({ night, number }) => `${night.order} ${number}`);
  const dropped = new Set(entries.flatMap((entry) => droppedAmong(gamesOf(entry), rules)));
  return scores.map((score) => (score.team ? { ...score, dropped: dropped.has(score) } : score));
}

/** Each has only the games that count, and the scores of all. One that names no division is in the bowler's. */
export function entriesOf(player: Entrant, rules: EntryRules): Entrant[] {
  const entries = groupsOf(scoresOf(player).filter(wasBowled), (score) => entryKey(score, rules));
  return entries.map((own) => {
    const division = own.findLast((score) => score.division)?.division ?? divisionOf(player);
    return {
      name: player.name,
      games: gamesIn(own.filter(counts)),
      scores: own.map((score) => ({ ...score, division })),
    };
  });
}
