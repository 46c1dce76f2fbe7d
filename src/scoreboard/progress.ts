// How far an event has come: how many games an entry should have, and which squads have some still to bowl.
import { groupsOf } from '../lists.js';
import { nameKey } from '../read/names.js';
import type { ResultRecord } from '../read/players.js';
import type { Reading } from '../read/reading.js';
import { nightKey } from '../read/table/facts.js';
import { nightName } from './scores.js';

/** What only a table's empty cells show. */
export interface Planned {
  /** The games that it has columns for. */
  readonly games: number;
  /** For each bowler or team that is listed with no score, its squad. That is empty where there are none. */
  readonly waiting: readonly string[];
}

/** What one entry has bowled, whether it counts or not. */
export interface Bowled {
  readonly squad: string;
  readonly games: number;
  readonly isInAGame: boolean;
}

export const most = (figures: readonly number[]): number => figures.reduce((a, b) => Math.max(a, b), 0);

const hasAScore = ({ hasResults, scores }: ResultRecord): boolean => hasResults || scores.some(Boolean);

const entryKey = ({ facts, player }: ResultRecord): string =>
  `${nightKey(facts)} ${facts?.team ? nameKey(facts.team) : player?.id}`;

/** Nothing if the scores alone show as much. */
export function plannedIn({ files }: Reading): Planned | undefined {
  const rows = files.flatMap(({ records = [] }) => records.filter(({ player }) => player));
  if (rows.every((row) => hasAScore(row) && row.scores.every(Boolean))) return undefined;
  const entries = groupsOf(rows, entryKey);
  const withColumns = new Set(
    files.flatMap(({ name, layout }) => (layout?.header?.kind === 'totals' ? name : [])),
  );
  const columnsIn = (entry: readonly ResultRecord[], isCounted: (cell: string) => boolean) =>
    new Set(
      entry
        .filter(({ file }) => withColumns.has(file))
        .flatMap(({ file, scores }) =>
          scores.flatMap((cell, at) => (isCounted(cell) ? `${at} ${file}` : [])),
        ),
    ).size;
  const games = most(entries.map((entry) => columnsIn(entry, () => true)));
  const filled = most(entries.map((entry) => columnsIn(entry, Boolean)));
  const waiting = entries
    .filter((entry) => !entry.some(hasAScore))
    .map(([{ facts }]) => (facts?.squad ? nightName(facts) : ''));
  return games > filled || waiting.length > 0 ? { games, waiting } : undefined;
}

/** Those in which a game is going on, or most entries lack one. A few who lack one have more often withdrawn. */
export function squadsWithGamesToCome(bowled: readonly Bowled[], planned?: Planned): string[] {
  const waiting = planned?.waiting.map((squad) => ({ squad, games: 0, isInAGame: false })) ?? [];
  const due = most([planned?.games ?? 0, ...bowled.map(({ games }) => games)]);
  return groupsOf([...bowled, ...waiting], ({ squad }) => nameKey(squad))
    .filter(
      (own) =>
        own.some(({ isInAGame }) => isInAGame) ||
        own.filter(({ games }) => games < due).length > own.length / 2,
    )
    .map(([{ squad }]) => squad);
}
