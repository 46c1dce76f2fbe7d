// Each player's statistics, and over several nights a chart of their average.
import { range } from '../../lists.js';
import type { Board } from '../../scoreboard/index.js';
import { byNight, type Entrant, gamesIn, type Score, scoresOf } from '../../scoreboard/scores.js';
import { inOrderOfTime } from '../../scoreboard/timeline.js';
import { seriesOf } from '../../scoring/frames.js';
import type { Scoring } from '../../scoring/rack.js';
import { averageOf, statisticsOf } from '../../scoring/statistics.js';
import type { Chart } from '../document.js';
import { checkRowsHeld, figure, minorFigure, tableOf, word } from '../table.js';

const MOST_LINES_IN_ONE_PLOT = 4;
/** As many small plots as fit on a page, either way up. */
const MOST_PLOTS_IN_A_CHART = 24;

/** For the order of each night in the file, its order in time. */
type Days = ReadonlyMap<number, number>;

const dayOfNight = ([first]: readonly Score[], days?: Days): number =>
  days?.get(first?.night.order ?? 0) ?? 0;

const finishedByNight = (player: Entrant, days?: Days) =>
  byNight(scoresOf(player))
    .sort((a, b) => dayOfNight(a, days) - dayOfNight(b, days))
    .map((scores) => gamesIn(scores).filter(({ complete }) => complete))
    .filter((games) => games.length > 0);

export const highSeriesOf = (player: Entrant): number | null =>
  finishedByNight(player).reduce<number | null>((high, games) => Math.max(high ?? 0, seriesOf(games)), null);

export function statisticsTable(board: Board, scoring: Scoring, headingOfSum: string, showsNights: boolean) {
  const { players, nights } = board;
  checkRowsHeld(players.length, 'the table of statistics');
  const records = players.map((player) => ({ player, ...statisticsOf(player.games, scoring) }));
  type Record = (typeof records)[number];
  const byBall = (heading: string, key: Exclude<keyof Record, 'player'>, decimals = 0) =>
    minorFigure<Record>(heading, ({ [key]: value, firstBallAverage }) => {
      if (value === null || firstBallAverage === null) return '';
      return decimals > 0 ? { text: value.toFixed(decimals), value } : value;
    });
  return tableOf(records, [
    word('Player', ({ player }) => player.name),
    minorFigure('Games', ({ games }) => games),
    figure(headingOfSum, ({ series }) => series),
    figure('Average', ({ average }) => average),
    figure('High game', ({ highGame }) => highGame),
    byBall('Strikes', 'strikes'),
    byBall('Strike %', 'strikePercent', 1),
    byBall('Spares', 'spares'),
    byBall('Spare %', 'sparePercent', 1),
    byBall('Opens', 'opens'),
    byBall('Clean games', 'cleanGames'),
    byBall('Fouls', 'fouls'),
    byBall('First ball', 'firstBallAverage', 2),
    showsNights && nights.length > 1 && figure('High series', ({ player }) => highSeriesOf(player)),
  ]);
}

function averagesSoFar(player: Entrant, days: Days): number[] {
  let pins = 0;
  let games = 0;
  const averages: number[] = [];
  for (const night of finishedByNight(player, days)) {
    pins += seriesOf(night);
    games += night.length;
    averages.push(averageOf(pins, games) ?? 0);
  }
  return averages;
}

export function averageCharts({ players, nights, hasSquads }: Board): Chart[] {
  if (hasSquads) return [];
  const inOrder = inOrderOfTime(nights.map(({ date = '' }) => date));
  const days = new Map(inOrder.map((place, day) => [nights[place]?.order ?? 0, day]));
  const all = players
    .map((player) => ({ label: player.name, values: averagesSoFar(player, days) }))
    .filter(({ values }) => values.length > 1);
  return range(Math.ceil(all.length / MOST_PLOTS_IN_A_CHART)).map((part) => {
    const lines = all.slice(part * MOST_PLOTS_IN_A_CHART, (part + 1) * MOST_PLOTS_IN_A_CHART);
    const values = [...new Set(lines.flatMap((line) => line.values))];
    return {
      kind: 'chart',
      caption: 'Average so far, after each night bowled',
      stepName: 'Night',
      steps: range(Math.max(...lines.map((line) => line.values.length))).map((index) => index + 1),
      lines,
      apart: all.length > MOST_LINES_IN_ONE_PLOT,
      bottom: Math.min(...values),
      top: Math.max(...values),
    };
  });
}
