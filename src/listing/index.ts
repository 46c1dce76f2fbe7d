// What was read to the players of a scoreboard. Each score gets its night, and its number within that night.
import { groupBy } from '../numbers.js';
import { nameKey } from '../read/names.js';
import type { Reading } from '../read/reading.js';
import { nightKey } from '../read/table/facts.js';
import { splitWhereNumbersStartAgain } from '../scoring/game-numbers.js';
import type { ListedPlayer, RowFacts } from './model.js';
import { type SeatedScore, seatedScoresIn } from './seats.js';

const keyOf = ({ night }: SeatedScore): string => nightKey(night);

/**
 * The nights in the file's order. Where a file goes player by player, as tenpin's own do, a night that
 * the players above missed stands before the next one that they bowled too.
 */
function nightsInOrder(scores: readonly SeatedScore[]): string[] {
  const byPlayer = [...groupBy(scores, ({ player }) => player).values()];
  const goesByPlayer = byPlayer.flat().every((score, index) => score === scores[index]);
  let nights: string[] = [];
  for (const own of goesByPlayer ? byPlayer : [scores]) {
    const known = new Set(nights);
    const missedBefore = new Map<string, string[]>();
    const missed: string[] = [];
    for (const key of new Set(own.map(keyOf))) {
      if (known.has(key)) missedBefore.set(key, missed.splice(0));
      else missed.push(key);
    }
    nights = [...nights.flatMap((key) => [...(missedBefore.get(key) ?? []), key]), ...missed];
  }
  return nights;
}

const isVacancy = ({ score }: SeatedScore): boolean => 'kind' in score && score.kind === 'vacancy';

const highest = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);

/** Where a bowler's numbers start again, the games run on. A team's second vacancy has the same games as its first. */
function numbersWithin(night: readonly SeatedScore[], isOnlyNight: boolean): Map<SeatedScore, number> {
  const bowlers = groupBy(night, ({ player, team = '' }) => `${player.id} ${nameKey(team)}`);
  const numbered = [...bowlers.values()].flatMap((own) =>
    splitWhereNumbersStartAgain(own, ({ number }) => number).flatMap((part, round) =>
      part.map((score, index) => ({
        score,
        round: isVacancy(score) ? 0 : round,
        number: score.number ?? index + 1,
      })),
    ),
  );
  // A log may count its games through the year.
  const lowest = numbered.reduce((least, { number }) => Math.min(least, number), Infinity);
  const skipped = isOnlyNight && lowest > 0 ? 0 : lowest - 1;
  const inRound = highest(numbered.map(({ number }) => number)) - skipped;
  return new Map(numbered.map(({ score, round, number }) => [score, round * inRound + number - skipped]));
}

/** Lanes, a handicap or an average may stand on just one of a bowler's rows of a night. */
function factsOfNight(scores: readonly SeatedScore[], order: number, isOnlyNight: boolean) {
  const night = { order, ...scores[0]?.night };
  const numbers = numbersWithin(scores, isOnlyNight);
  return [...groupBy(scores, ({ player }) => player).values()].flatMap((own) => {
    const [lanes, handicap, average] = (['lanes', 'handicap', 'average'] as const).map((fact) =>
      own.find((each) => each[fact] !== undefined),
    );
    return own.map((each) => {
      const row: RowFacts = {
        file: each.file,
        line: each.line,
        night,
        game: numbers.get(each) ?? 1,
        team: each.team,
        lanes: each.lanes ?? lanes?.lanes,
        handicap: each.handicap ?? handicap?.handicap,
        average: each.average ?? average?.average,
      };
      return [each.score, row] as const;
    });
  });
}

export function listedPlayers({ players, files }: Reading): readonly ListedPlayer[] {
  if (!files.some(({ records }) => records?.some(({ facts }) => facts)))
    return players.map(({ name, games }) => ({ name, games }));
  const byName = new Map(files.map((file) => [file.name, file]));
  const scores = [...byName.values()].flatMap((file) => seatedScoresIn(file, players));
  const nights = groupBy(scores, keyOf);
  const rows = new Map(
    nightsInOrder(scores).flatMap((key, order) =>
      factsOfNight(nights.get(key) ?? [], order, nights.size === 1),
    ),
  );
  return players.map(({ name, games, marked = [] }) => ({
    name,
    // A copy would lose the frames, which a game works out on demand.
    games: games.map((game) => Object.assign(game, { row: rows.get(game) })),
    marked: marked.flatMap((score) => {
      const row = rows.get(score);
      return row?.team ? { kind: score.kind, pins: score.pins, row } : [];
    }),
  }));
}
