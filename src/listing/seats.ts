// The scores of a file, each with its row's team, lanes, handicap and average.
import { groupBy, sum } from '../numbers.js';
import type { MarkedScore, Player, RecordedGame } from '../read/players.js';
import type { ReadFile } from '../read/reading.js';
import type { ListedNight, RowFacts } from './model.js';

export interface SeatedScore extends Omit<RowFacts, 'night' | 'game'> {
  readonly player: Player;
  readonly score: RecordedGame | MarkedScore;
  readonly night: Omit<ListedNight, 'order'>;
  /** As its row or its column says. */
  readonly number?: number;
}

const pinsOf = (score: SeatedScore['score']): number => ('score' in score ? score.score : (score.pins ?? 0));

/** Whether one of the row's sums is its pins and so many times its handicap. */
function addsHandicap(scores: readonly SeatedScore['score'][], times: number): boolean {
  const { facts, sums = [] } = scores[0]?.record ?? {};
  return Boolean(facts?.handicap) && sums.includes(sum(scores.map(pinsOf)) + times * (facts?.handicap ?? 0));
}

/** A handicap for the series is shared out, and the first games get the odd pins. */
const shareOfSeries = (handicap: number, games: number, index: number): number =>
  Math.ceil((handicap - index) / games);

/** The scores of one file, in the order of its lines. */
export function seatedScoresIn({ name: file }: ReadFile, players: readonly Player[]): SeatedScore[] {
  const rows = players.flatMap((player) => {
    const scores = [...player.games, ...(player.marked ?? [])].filter((score) => score.file === file);
    return Array.from(
      groupBy(scores, ({ line }) => line),
      ([line, scores]) => ({ player, line, scores }),
    );
  });
  const countsOnce = rows.some(({ scores }) => scores.filter(pinsOf).length > 1 && addsHandicap(scores, 1));
  return rows
    .sort((a, b) => a.line - b.line)
    .flatMap(({ player, line, scores }) =>
      scores.map((score, index) => {
        const isForSeries = countsOnce && !addsHandicap(scores, scores.filter(pinsOf).length);
        const { season, week, date, team, lanes, handicap, average, gameOfNight } = score.record?.facts ?? {};
        return {
          player,
          score,
          file,
          line,
          team,
          lanes,
          average,
          night: { season, week, date },
          handicap: handicap && isForSeries ? shareOfSeries(handicap, scores.length, index) : handicap,
          number: gameOfNight ?? score.number,
        };
      }),
    );
}
