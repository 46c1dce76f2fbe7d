// Files add up to one series, so a bowler keeps their team in a file of the same night that names none.
import { groupBy } from '../lists.js';
import { nameKey } from './names.js';
import type { ResultRecord } from './players.js';
import type { ReadFile } from './reading.js';
import { nightKey } from './table/facts.js';

const hasTeam = ({ facts }: ResultRecord): boolean => Boolean(facts?.team);

const nightOfBowler = ({ player, facts }: ResultRecord): string => `${player?.id} ${nightKey(facts)}`;

/** One who bowls for two teams that night gets neither. */
export function shareTeams(files: readonly ReadFile[]): void {
  const tables = files.map(({ records = [] }) => records);
  const withoutTeams = tables.filter((records) => !records.some(hasTeam));
  if (withoutTeams.length === tables.length || withoutTeams.length === 0) return;
  const stated = groupBy(tables.flat().filter(hasTeam), nightOfBowler);
  for (const record of withoutTeams.flat().filter(({ player }) => player)) {
    const [team, ...others] =
      stated.get(nightOfBowler(record))?.flatMap(({ facts }) => facts?.team ?? []) ?? [];
    if (team && others.every((other) => nameKey(other) === nameKey(team)))
      record.facts = { ...record.facts, team };
  }
}
