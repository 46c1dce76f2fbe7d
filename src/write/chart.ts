// Lays a chart out as paths and labels, for HTML and PDF to draw. Units are points.
import stringWidth from 'string-width';
import { range, sum } from '../lists.js';
import type { Bars, Chart } from '../report/document.js';
import { shorten, wrap } from '../text.js';
import { COLORS } from './look.js';

export const CHART_FONT = 9;
/** For a page, and for a phone, where fewer units across make the same labels larger. */
export const CHART_WIDTHS = { wide: 520, narrow: 250 };
const CHART_HEIGHT = 198;
const MARGIN = { left: 28, top: 8, bottom: 26 };
const LEAST_PLOT_HEIGHT = 60;
const LABEL_GAP = 12;
const LETTER_WIDTH = 5.8;
const LINE_HEIGHT = 10;
/** The most letters on one line of a name. */
const LETTERS = { wide: 24, narrow: 13, panel: 20 };
/** The height is that of a plot whose name takes one line. */
const PANEL = { width: 125, height: 61 };

type Area = Readonly<Record<'left' | 'right' | 'top' | 'bottom', number>>;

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

const heightOfName = (lines: readonly string[]): number => LABEL_GAP + (lines.length - 1) * LINE_HEIGHT;

/** Where each name begins: as near to its wanted height as keeps the names apart and in the plot. They are given from the top down. */
function spread(names: readonly { wanted: number; lines: readonly string[] }[], bottom: number): number[] {
  const heights = names.map(({ lines }) => heightOfName(lines));
  let firstFree = -Infinity;
  const tops: number[] = [];
  for (const [index, { wanted }] of names.entries()) {
    const lowest = bottom + LABEL_GAP - sum(heights.slice(index));
    const y = Math.min(Math.max(wanted, firstFree), lowest);
    firstFree = y + (heights[index] ?? 0);
    tops.push(y);
  }
  return tops;
}

interface Drawing {
  readonly paths: ChartPath[];
  readonly labels: ChartLabel[];
}

const linesOfName = (name: string, letters: number): string[] =>
  wrap(name, (line) => stringWidth(line) <= letters);

function drawName(drawing: Drawing, lines: readonly string[], x: number, y: number): void {
  lines.forEach((text, index) => drawing.labels.push({ text, x, y: y + index * LINE_HEIGHT, align: 'left' }));
}

/** Draws the scales of a plot, with at most this many parts to each. */
function axes(drawing: Drawing, chart: Chart, area: Area, parts: { x: number; y: number }) {
  const first = chart.steps[0] ?? 0;
  const last = chart.steps.at(-1) ?? 0;
  const span = Math.max(1, last - first);
  const rise = Math.max(1, chart.top - chart.bottom);
  const xTick = tickSize(span, parts.x);
  const yTick = tickSize(rise, parts.y);
  const bottom = Math.floor(chart.bottom / yTick) * yTick;
  const top = Math.ceil((chart.bottom + rise) / yTick) * yTick;
  const xOf = (step: number) => area.left + ((area.right - area.left) * (step - first)) / span;
  const yOf = (value: number) => area.bottom - ((area.bottom - area.top) * (value - bottom)) / (top - bottom);
  for (const value of range((top - bottom) / yTick + 1).map((tick) => bottom + tick * yTick)) {
    const stroke = value > bottom ? '#bbb' : '#000';
    drawing.paths.push({ path: `M${point(area.left, yOf(value))}H${area.right}`, stroke, width: 0.5 });
    drawing.labels.push({ text: String(value), x: area.left - 4, y: yOf(value), align: 'right' });
  }
  const isTick = (step: number) => step > 0 && step >= first && step % xTick === 0;
  for (const step of range(last + 1).filter(isTick))
    drawing.labels.push({ text: String(step), x: xOf(step), y: area.bottom + 8, align: 'center' });
  return {
    ticks: chart.steps.flatMap((step, index) => (isTick(step) ? index : [])),
    yOf,
    pointsOf: (values: readonly number[]) =>
      values.map((value, index) => point(xOf(chart.steps[index] ?? 0), yOf(value))),
  };
}

/** The least height at which the names at the lines' ends stand apart. */
export function leastHeightOf(chart: Chart | Bars, letters = LETTERS.wide): number {
  const lines = chart.kind === 'chart' ? chart.lines : [];
  const names = sum(lines.map(({ label }) => heightOfName(linesOfName(label, letters))));
  return MARGIN.top + MARGIN.bottom + Math.max(LEAST_PLOT_HEIGHT, names);
}

function drawTogether(drawing: Drawing, chart: Chart, width: number, room: number): number {
  const narrow = width < CHART_WIDTHS.wide;
  const longestName = Math.max(...chart.lines.map(({ label }) => stringWidth(label)));
  const letters = Math.min(narrow ? LETTERS.narrow : LETTERS.wide, longestName);
  const height = Math.max(room, leastHeightOf(chart, letters));
  const keyLeft = width - 12 - letters * LETTER_WIDTH;
  const plot = { ...MARGIN, right: keyLeft - (narrow ? 12 : 26), bottom: height - MARGIN.bottom };
  const mostParts = { x: narrow ? 5 : 12, y: Math.floor(height / 30) };
  const { ticks, yOf, pointsOf } = axes(drawing, chart, plot, mostParts);
  const middle = (plot.left + plot.right) / 2;
  drawing.labels.push({ text: chart.stepName, x: middle, y: plot.bottom + 20, align: 'center' });
  const named = chart.lines
    .map(({ label, values, look }, index) => ({
      values,
      look: look ?? index,
      lines: linesOfName(label, letters),
      wanted: yOf(values.at(-1) ?? 0),
    }))
    .sort((a, b) => a.wanted - b.wanted);
  const keyHeights = spread(named, plot.bottom);
  for (const [index, { lines, values, look }] of named.entries()) {
    const points = pointsOf(values);
    const y = keyHeights[index] ?? 0;
    const key = point(keyLeft, y);
    // The second time round, each marker has another dash and the other fill.
    const style = look + Math.floor(look / MARKERS.length);
    const marker = MARKERS[look % MARKERS.length];
    const marked = [...ticks.map((step) => points[step]), key].map((at) => `M${at}${marker}`);
    drawing.paths.push(
      { path: `M${points.at(-1)}L${key}`, stroke: '#999', width: 0.4 },
      { path: `M${points.join('L')}`, stroke: '#000', width: 1.1, dash: DASHES[style % DASHES.length] },
      { path: marked.join(''), stroke: '#000', width: 0.8, fill: style % 2 === 1 ? '#fff' : '#000' },
    );
    drawName(drawing, lines, keyLeft + 7, y);
  }
  return height;
}

function drawApart(drawing: Drawing, chart: Chart, whole: number): number {
  const across = Math.floor(whole / PANEL.width);
  const width = whole / across;
  const names = chart.lines.map(({ label }) => linesOfName(label, LETTERS.panel));
  const further = (Math.max(...names.map(({ length }) => length)) - 1) * LINE_HEIGHT;
  const height = PANEL.height + further;
  for (const [index, { values }] of chart.lines.entries()) {
    const x = (index % across) * width;
    const y = Math.floor(index / across) * height;
    const area = { left: x + 22, right: x + width - 8, top: y + further + 15, bottom: y + height - 16 };
    const { pointsOf } = axes(drawing, chart, area, { x: 4, y: 3 });
    drawing.paths.push({ path: `M${pointsOf(values).join('L')}`, stroke: '#000', width: 1.3 });
    const name = names[index] ?? [];
    drawName(drawing, name, x + 8, area.top + 1 - name.length * LINE_HEIGHT);
  }
  return Math.ceil(chart.lines.length / across) * height;
}

const BAR_FILLS = [COLORS.accent, COLORS.gold, COLORS.tint, COLORS.paper, '#777'];
const ROOM_ABOVE_BARS = 14;
const BAR_SHARE_OF_STEP = 0.74;

/** Above them runs a key, which names each owner beside a sample of their look. */
function drawBars(drawing: Drawing, { bars }: Bars, width: number, room: number): number {
  const owners = [
    ...new Map(bars.flatMap(({ owner }) => (owner ? [[owner.look, owner.name] as const] : []))),
  ];
  const paint = (index: number, path: string) =>
    drawing.paths.push({ path, stroke: COLORS.ink, width: 0.6, fill: BAR_FILLS[index % BAR_FILLS.length] });
  let keyAt = { x: 0, y: 6 };
  for (const [index, [, name]] of owners.entries()) {
    const text = shorten(name, LETTERS.wide);
    const length = 26 + stringWidth(text) * LETTER_WIDTH;
    if (keyAt.x + length > width) keyAt = { x: 0, y: keyAt.y + LABEL_GAP };
    paint(index, `M${point(keyAt.x + 1, keyAt.y - 4)}h8v8h-8z`);
    drawing.labels.push({ text, x: keyAt.x + 13, y: keyAt.y, align: 'left' });
    keyAt = { ...keyAt, x: keyAt.x + length };
  }
  const top = keyAt.y + LABEL_GAP + ROOM_ABOVE_BARS;
  const bottom = room - LABEL_GAP - 2;
  const step = width / bars.length;
  const highest = Math.max(1, ...bars.map(({ value }) => value));
  for (const [at, { step: name, value, owner }] of bars.entries()) {
    const middle = (at + 0.5) * step;
    const barWidth = step * BAR_SHARE_OF_STEP;
    const y = bottom - ((bottom - top) * value) / highest;
    const index = owners.findIndex(([look]) => look === owner?.look);
    if (owner)
      paint(
        index,
        `M${point(middle - barWidth / 2, y)}h${barWidth.toFixed(1)}V${bottom}h-${barWidth.toFixed(1)}z`,
      );
    if (name === undefined) continue;
    // A name that is wider than its step ends with it.
    const isWide = name.length * LETTER_WIDTH > step;
    drawing.labels.push({
      text: name,
      x: isWide ? middle + barWidth / 2 : middle,
      y: bottom + 8,
      align: isWide ? 'right' : 'center',
    });
    drawing.labels.push({ text: String(value), x: middle, y: y - 7, align: 'center' });
  }
  drawing.paths.push({ path: `M0 ${bottom}H${width}`, stroke: COLORS.ink, width: 0.8 });
  return room;
}

export function layOutChart(chart: Chart | Bars, width = CHART_WIDTHS.wide, room = CHART_HEIGHT) {
  const drawing: Drawing = { paths: [], labels: [] };
  const height =
    chart.kind === 'bars'
      ? drawBars(drawing, chart, width, room)
      : (chart.apart ? drawApart : drawTogether)(drawing, chart, width, room);
  return { ...drawing, height };
}
