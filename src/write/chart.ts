// Lays a chart out as paths and labels, for HTML and PDF to draw. Units are points.
import { range } from '../numbers.js';
import type { Chart } from '../report/document.js';
import { shorten } from '../text.js';

export const CHART_WIDTH = 520;
export const CHART_FONT = 9;
const PLOT = { left: 28, right: 345, top: 8, bottom: 172 };
const KEY_LEFT = PLOT.right + 26;
const LABEL_GAP = 12;
const PANELS_ACROSS = 4;
const PANEL_HEIGHT = 61;

interface ChartPath {
  readonly path: string;
  readonly stroke: string;
  readonly width: number;
  readonly dash?: readonly number[];
  readonly fill?: string;
}

interface ChartLabel {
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

interface Drawing {
  readonly paths: ChartPath[];
  readonly labels: ChartLabel[];
}

/** Wide characters, as in Japanese, take about twice the room. */
const fitLabel = (label: string, length: number): string =>
  shorten(label, /[\u1100-\uffff]/.test(label) ? length / 2 : length);

/** Draws the scales of a plot, with at most this many parts to each. */
function axes(drawing: Drawing, chart: Chart, area: typeof PLOT, parts: { x: number; y: number }) {
  const steps = Math.max(1, (chart.lines[0]?.values.length ?? 0) - 1);
  const [xTick, yTick] = [tickSize(steps, parts.x), tickSize(Math.max(1, chart.top), parts.y)];
  const top = Math.ceil(Math.max(1, chart.top) / yTick) * yTick;
  const xOf = (step: number) => area.left + ((area.right - area.left) * step) / steps;
  const yOf = (value: number) => area.bottom - ((area.bottom - area.top) * value) / top;
  for (const value of range(top / yTick + 1).map((tick) => tick * yTick)) {
    drawing.paths.push({
      path: `M${point(area.left, yOf(value))}H${area.right}`,
      stroke: value ? '#bbb' : '#000',
      width: 0.5,
    });
    drawing.labels.push({ text: String(value), x: area.left - 4, y: yOf(value), align: 'right' });
  }
  const ticks = range(steps + 1).filter((step) => step > 0 && step % xTick === 0);
  for (const step of ticks)
    drawing.labels.push({ text: String(step), x: xOf(step), y: area.bottom + 8, align: 'center' });
  return {
    ticks,
    yOf,
    pointsOf: (values: readonly number[]) => values.map((value, step) => point(xOf(step), yOf(value))),
  };
}

function drawTogether(drawing: Drawing, chart: Chart): number {
  const { ticks, yOf, pointsOf } = axes(drawing, chart, PLOT, { x: 12, y: 6 });
  drawing.labels.push({
    text: chart.stepName,
    x: (PLOT.left + PLOT.right) / 2,
    y: PLOT.bottom + 20,
    align: 'center',
  });
  const lines = chart.lines.toSorted((a, b) => (b.values.at(-1) ?? 0) - (a.values.at(-1) ?? 0));
  const keyHeights = spread(lines.map(({ values }) => yOf(values.at(-1) ?? 0)));
  for (const [index, { label, values }] of lines.entries()) {
    const [points, y] = [pointsOf(values), keyHeights[index] ?? 0];
    const key = point(KEY_LEFT, y);
    // The second time round, each marker has another dash and the other fill.
    const style = index + Math.floor(index / MARKERS.length);
    const marked = [...ticks.map((step) => points[step]), key].map(
      (at) => `M${at}${MARKERS[index % MARKERS.length]}`,
    );
    drawing.paths.push(
      { path: `M${points.at(-1)}L${key}`, stroke: '#999', width: 0.4 },
      { path: `M${points.join('L')}`, stroke: '#000', width: 1.1, dash: DASHES[style % DASHES.length] },
      { path: marked.join(''), stroke: '#000', width: 0.8, fill: style % 2 === 1 ? '#fff' : '#000' },
    );
    drawing.labels.push({ text: fitLabel(label, 24), x: KEY_LEFT + 7, y, align: 'left' });
  }
  return PLOT.bottom + 26;
}

function drawApart(drawing: Drawing, chart: Chart): number {
  const width = CHART_WIDTH / PANELS_ACROSS;
  for (const [index, { label, values }] of chart.lines.entries()) {
    const [x, y] = [(index % PANELS_ACROSS) * width, Math.floor(index / PANELS_ACROSS) * PANEL_HEIGHT];
    const area = { left: x + 22, right: x + width - 8, top: y + 13, bottom: y + PANEL_HEIGHT - 16 };
    const { pointsOf } = axes(drawing, chart, area, { x: 4, y: 3 });
    drawing.paths.push({ path: `M${pointsOf(values).join('L')}`, stroke: '#000', width: 1.3 });
    drawing.labels.push({ text: fitLabel(label, 18), x: area.left, y: y + 6, align: 'left' });
  }
  return Math.ceil(chart.lines.length / PANELS_ACROSS) * PANEL_HEIGHT;
}

export function layOutChart(chart: Chart): Drawing & { readonly height: number } {
  const drawing: Drawing = { paths: [], labels: [] };
  const height = (chart.apart ? drawApart : drawTogether)(drawing, chart);
  return { ...drawing, height };
}
