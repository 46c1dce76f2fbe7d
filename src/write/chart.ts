// Lays a chart out as paths and labels, for HTML and PDF to draw. Units are points.
import type { Chart } from '../report/document.js';
import { range, shorten } from '../text.js';

export const CHART_WIDTH = 520;
export const CHART_HEIGHT = 200;
export const CHART_FONT = 9;
const PLOT = { left: 28, right: 345, top: 8, bottom: 172 };
const KEY_LEFT = PLOT.right + 26;
const LABEL_GAP = 12;

export interface ChartPath {
  readonly path: string;
  readonly stroke: string;
  readonly width: number;
  readonly dash?: readonly number[];
  readonly fill?: string;
}

export interface ChartLabel {
  readonly text: string;
  readonly x: number;
  /** The middle of the line of text. */
  readonly y: number;
  readonly align: 'left' | 'center' | 'right';
}

// With no colour to go by, each line has its own dash, marker and name at its end.
const DASHES = [undefined, [5, 2.5], [1.2, 2], [7, 2, 1.5, 2]];
const MARKERS = [
  'm-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0 -5.2 0z',
  'm-2.3 -2.3h4.6v4.6h-4.6z',
  'm0 -3l3 5.2h-6z',
  'm0 -3.2l3.2 3.2l-3.2 3.2l-3.2 -3.2z',
];

const point = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** The smallest of 1, 2, 5, 10, 20 and so on that cuts the span into at most `most` parts. */
function tickSize(span: number, most: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(span / most)));
  return power * ([1, 2, 5].find((factor) => span / (factor * power) <= most) ?? 10);
}

/** Moves heights, given from the top down, as little as keeps their labels apart and in the plot. */
function spread(heights: readonly number[]): number[] {
  let previous = -Infinity;
  return heights
    .map((height) => (previous = Math.max(height, previous + LABEL_GAP)))
    .map((height, index) => Math.min(height, PLOT.bottom - (heights.length - 1 - index) * LABEL_GAP));
}

export function layOutChart(chart: Chart): { paths: ChartPath[]; labels: ChartLabel[] } {
  const steps = Math.max(1, (chart.lines[0]?.values.length ?? 0) - 1);
  const [xTick, yTick] = [tickSize(steps, 12), tickSize(Math.max(1, chart.top), 6)];
  const top = Math.ceil(Math.max(1, chart.top) / yTick) * yTick;
  const xOf = (step: number) => PLOT.left + ((PLOT.right - PLOT.left) * step) / steps;
  const yOf = (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / top;
  const paths: ChartPath[] = [];
  const labels: ChartLabel[] = [
    { text: chart.stepName, x: xOf(steps / 2), y: PLOT.bottom + 22, align: 'center' },
  ];

  for (const value of range(top / yTick + 1).map((tick) => tick * yTick)) {
    paths.push({
      path: `M${point(PLOT.left, yOf(value))}H${PLOT.right}`,
      stroke: value ? '#ccc' : '#000',
      width: 0.5,
    });
    labels.push({ text: String(value), x: PLOT.left - 6, y: yOf(value), align: 'right' });
  }
  const ticks = range(steps + 1).filter((step) => step > 0 && step % xTick === 0);
  for (const step of ticks)
    labels.push({ text: String(step), x: xOf(step), y: PLOT.bottom + 10, align: 'center' });

  const lines = chart.lines.toSorted((a, b) => (b.values.at(-1) ?? 0) - (a.values.at(-1) ?? 0));
  const keyHeights = spread(lines.map(({ values }) => yOf(values.at(-1) ?? 0)));
  for (const [index, { label, values }] of lines.entries()) {
    const points = values.map((value, step) => point(xOf(step), yOf(value)));
    const key = point(KEY_LEFT, keyHeights[index] ?? 0);
    const marker = MARKERS[index % MARKERS.length];
    const marked = [...ticks.map((step) => points[step]), key].map((at) => `M${at}${marker}`);
    const hollow = index % 2 !== Math.floor(index / MARKERS.length) % 2;
    paths.push(
      { path: `M${points.at(-1)}L${key}`, stroke: '#999', width: 0.4 },
      {
        path: `M${points.join('L')}`,
        stroke: '#000',
        width: 1.1,
        dash: DASHES[(index + Math.floor(index / DASHES.length)) % DASHES.length],
      },
      { path: marked.join(''), stroke: '#000', width: 0.8, fill: hollow ? '#fff' : '#000' },
    );
    const text = shorten(label, /[\u1100-\uffff]/.test(label) ? 14 : 24);
    labels.push({ text, x: KEY_LEFT + 7, y: keyHeights[index] ?? 0, align: 'left' });
  }
  return { paths, labels };
}
