// The scores of a file, each with its row's team, lanes, handicap and average.
import { groupBy, sum } from '../numbers.js';
import { nameKey } from '../read/names.js';
import type { MarkedScore, Player, RecordedGame, ResultRecord } from '../read/players.js';
import type { ReadFile } from '../read/reading.js';
import { nightKey } from '../read/table/facts.js';
import { PERFECT_GAME } from '../scoring/frames.js';
import type { ListedNight, RowFacts } from './model.js';

export interface SeatedScore extends Omit<RowFacts, 'night' | 'game'> {
  readonly player: Player;
  readonly score: RecordedGame | MarkedScore;
  readonly night: Omit<ListedNight, 'order'>;
  /** As its row or its column says. */
  readonly number?: number;
}

const pinsOf = (score: SeatedScore['score']): number => ('score' in score ? score.score : (score.pins ?? 0));

/** For one game. Where the row's own sum adds the figure just once, it is the handicap for the series. */
function handicapIn({ facts, sums }: ResultRecord, pins: readonly number[]): number | undefined {
  const stated = facts?.handicap ?? NaN;
  const handicap = sums.includes(sum(pins) + stated) ? stated / pins.length : stated;
  return Number.isInteger(handicap) && handicap <= PERFECT_GAME ? handicap : undefined;
}

/** Where a night names each team on just one player's rows, or on a row of its own, the name goes on down. */
function teamsOf(rows: readonly ResultRecord[]): Map<ResultRecord, string | undefined> {
  const teams = new Map<ResultRecord, string | undefined>();
  for (const night of groupBy(rows, ({ facts }) => nightKey(facts)).values()) {
    const named = night.filter(({ facts, leftOutAs }) => facts?.team && leftOutAs !== 'a row of sums');
    const goesOnDown = [...groupBy(named, ({ facts }) => nameKey(facts?.team ?? '')).values()].every(
      (own) => new Set(own.map(({ player }) => player)).size === 1,
    );
    const lastOf = new Map<Player | undefined, string | undefined>();
    let above: string | undefined;
    for (const row of night) {
      above = row.facts?.team ?? lastOf.get(row.player) ?? (goesOnDown ? above : undefined);
      teams.set(row, above);
      if (row.player) lastOf.set(row.player, above);
    }
  }
  return teams;
}

/** The scores of one file, in the order of its lines. */
export function seatedScoresIn(
  { name: file, records = [] }: ReadFile,
  players: readonly Player[],
): SeatedScore[] {
  const teams = teamsOf(records);
  const seated = players.flatMap((player) => {
    const scores = [...player.games, ...(player.marked ?? [])].filter((score) => score.file === file);
    return [...groupBy(scores, ({ line }) => line)].flatMap(([line, onLine]) => {
      const record = onLine[0]?.record;
      const { season, week, date, lanes, average, gameOfNight } = record?.facts ?? {};
      const team = record && teams.get(record);
      const handicap = record && handicapIn(record, onLine.map(pinsOf));
      const facts = { night: { season, week, date }, team, lanes, handicap, average };
      return onLine.map((score) => ({
        ...facts,
        player,
        score,
        file,
        line,
        number: gameOfNight ?? score.number,
      }));
    });
  });
  return seated.sort((a, b) => a.line - b.line);
}
