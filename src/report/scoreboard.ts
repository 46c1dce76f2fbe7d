import { range } from '../numbers.js';
import { scoringRemark } from '../read/stated-scoring.js';
import { type ScoredGame, type ScoredPlayer, seriesOf } from '../scoring/frames.js';
import { gameNumbers } from '../scoring/game-numbers.js';
import { ranked } from '../scoring/places.js';
import type { Scoring } from '../scoring/rack.js';
import { statisticsOf } from '../scoring/statistics.js';
import { figures, LazyList, type Report, type Section, words } from './document.js';
import { gridOf } from './grid.js';
import { checkRowsHeld } from './limits.js';
import { type RankedPlayer, totalsTable } from './totals.js';

interface ScoreboardOptions {
  readonly scoring: Scoring;
  readonly title?: string;
  readonly stats?: boolean;
  readonly rank?: boolean;
  /** The sheet is for people, so a night of bare totals is a table and not rows of empty frames. */
  readonly forPeople?: boolean;
  /** Only the report's data will be written. */
  readonly dataOnly?: boolean;
  readonly onGame?: () => void;
}

export const SCORING_NOTES: Record<Scoring, string | undefined> = {
  traditional: undefined,
  'current-frame': 'Current-frame scoring',
  'no-tap': 'Nine-pin no-tap',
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

const bySeries = (players: readonly ScoredPlayer[]): RankedPlayer[] =>
  ranked(
    players.map(({ name, games }) => ({ name, games, series: seriesOf(games) })),
    (a, b) => b.series - a.series,
  );

function statisticsSection(players: readonly ScoredPlayer[], scoring: Scoring): Section {
  checkRowsHeld(players.length, 'the table of statistics');
  const fixed = (value: number | null, decimals: number) =>
    value === null ? '' : { text: value.toFixed(decimals), value };
  const rows = players.map(({ name, games }) => {
    const stats = statisticsOf(games, scoring);
    const byBall = [
      ...[stats.strikes, fixed(stats.strikePercent, 1), stats.spares, fixed(stats.sparePercent, 1)],
      ...[stats.opens, stats.cleanGames, stats.fouls, fixed(stats.firstBallAverage, 2)],
    ];
    const known = stats.firstBallAverage === null ? byBall.map(() => '') : byBall;
    return { cells: [name, stats.games, stats.series, stats.average ?? '', stats.highGame ?? '', ...known] };
  });
  const minor = (...headings: string[]) => figures(...headings).map((column) => ({ ...column, minor: true }));
  const columns = [
    ...words('Player'),
    ...minor('Games'),
    ...figures('Series', 'Average', 'High game'),
    ...minor('Strikes', 'Strike %', 'Spares', 'Spare %', 'Opens', 'Clean games', 'Fouls', 'First ball'),
  ];
  return { name: 'Statistics', heading: 'Statistics', blocks: [{ kind: 'table', columns, rows }] };
}

export function scoreboardReport(everyone: readonly ScoredPlayer[], options: ScoreboardOptions): Report {
  const { scoring, title, stats, rank, forPeople, dataOnly, onGame } = options;
  const bowled = everyone.filter((player) => player.games.length > 0);
  const players: readonly RankedPlayer[] = rank ? bySeries(bowled) : bowled;
  // A place stays out of the name where the sheet may be read back.
  const named = (player: RankedPlayer) =>
    rank && forPeople ? { ...player, name: `${player.place}. ${player.name}` } : player;
  const totals = forPeople ? totalsTable(players) : undefined;
  const blocks = totals
    ? [totals]
    : new LazyList(players, (player) => gridOf(named(player), scoring, onGame));
  const playerData = ({ name, games, place }: RankedPlayer) => ({
    name,
    place,
    series: seriesOf(games),
    stats: stats ? statisticsOf(games, scoring) : undefined,
    games: plainGames(games, onGame),
  });
  return {
    title,
    subtitle: SCORING_NOTES[scoring],
    remark: scoringRemark(scoring),
    sections: [
      { name: 'Games', blocks },
      ...(stats && !dataOnly ? [statisticsSection(players, scoring)] : []),
    ],
    data: { version: 1, players: new LazyList(players, playerData) },
  };
}

/** Empty sheets for a pen. An empty name leaves a line to write on. */
export function blankReport(names: readonly string[], gameCount: number, options: ScoreboardOptions): Report {
  const games = range(gameCount).map(() => ({ score: 0, complete: false, frames: [] }));
  const { title = 'Score sheet', scoring } = options;
  const note = gameCount > 1 ? 'Series __________' : '';
  const blocks = names.map((name) => ({ ...gridOf({ name, games }, scoring), note }));
  const subtitle = [SCORING_NOTES[scoring], 'Date ______________   Lanes ________']
    .filter(Boolean)
    .join('   ');
  return { title, subtitle, remark: scoringRemark(scoring), sections: [{ name: 'Games', blocks }], data: {} };
}
