// The empty cells of a table for lack of which a match has no result.
import type { ReadFile } from '../../read/reading.js';
import { teamOnNightKey } from '../../read/table/facts.js';
import type { Board } from '../../scoreboard/index.js';
import type { TableView } from './table-view.js';

/** The numbers of the games in which a team is short, by its night and its name. */
function shortGamesIn({ teamNights }: Board): Map<string, number[]> {
  const short = new Map<string, number[]>();
  for (const { night, groups } of teamNights) {
    for (const { name, games } of groups.flatMap(({ isMatch, teams }) => (isMatch ? teams : []))) {
      const key = teamOnNightKey(night, name);
      const numbers = [...games].flatMap(([number, { isShort }]) => (isShort ? number : []));
      short.set(key, [...(short.get(key) ?? []), ...numbers]);
    }
  }
  return short;
}

export function gapsIn({ layout, records = [] }: ReadFile, board: Board): TableView['gaps'] {
  const { header } = layout ?? {};
  if (header?.kind !== 'totals' && header?.kind !== 'score') return [];
  const short = shortGamesIn(board);
  return records.flatMap(({ line, player, facts, scores, number }) => {
    const games = (player && short.get(teamOnNightKey(facts))) || [];
    return header.results.flatMap((column, at) => {
      const game = header.kind === 'totals' ? header.columns[column]?.number : number;
      const isShort = game === undefined ? games.length > 0 : games.includes(game);
      return isShort && scores[at] === '' ? { line, column } : [];
    });
  });
}
