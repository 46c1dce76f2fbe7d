import { type Block, type Chart, type Report, type Table, textOf } from '../report/document.js';
import { CHART_FONT, CHART_WIDTH, layOutChart } from './chart.js';
import { GRID_STYLE, gridMarkup } from './html-grid.js';
import { html, Markup } from './markup.js';
import { ROWS_KEPT_TOGETHER, UNTITLED, type WriteOptions } from './writer.js';

const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

const STYLE = new Markup(`
body { font: 14px/1.3 system-ui, 'Segoe UI', Helvetica, Arial, sans-serif; color: #000; background: #fff;
  max-width: 860px; margin: 0 auto; padding: 20px 12px; print-color-adjust: exact; overflow-wrap: break-word; }
header { border-bottom: 2px solid; margin-bottom: 12px; padding-bottom: 4px; }
h1 { font-size: 25px; margin: 0; }
header p { margin: 2px 0 0; white-space: pre-wrap; }
h2 { font-size: 18px; margin: 18px 0 6px; break-after: avoid; }
h3 { font-size: 15px; margin: 10px 0 4px; break-after: avoid; }
.wide { overflow-x: auto; }
.list { width: 100%; border-collapse: collapse; margin-bottom: 12px; font-variant-numeric: tabular-nums; }
.list.dense { font-size: 12px; }
.dense th.figures { width: 1%; }
.again { display: none; margin: 0; border-bottom: 1px solid; }
.short, .list tr, .list tbody.group, figure, .signatures { break-inside: avoid; }
.list th, .list td { padding: 1px 5px; text-align: right; border-bottom: 1px solid #ccc; }
.list td { white-space: nowrap; }
.list th { background: #e8e8e8; border-bottom-color: #000; font-size: .88em; }
.list .words { text-align: left; white-space: normal; }
.list td.long { overflow-wrap: anywhere; min-width: 7em; }
.list tbody tr:last-child td { border-bottom-color: #000; }
.list th.figures:has(+ .words) { width: 1%; }
.list .strong { font-weight: bold; }
.form th, .form td { border: 1px solid #000; }
.form td { height: 25px; font-size: 15px; }
.form th:not(.words) { width: 9.5%; }
figure { margin: 0 0 8px; }
svg { width: 100%; overflow: visible; font-size: ${CHART_FONT}px; }
.note { font-size: 12px; margin: 0 0 8px; break-before: avoid; }
.signatures { display: flex; gap: 40px; margin: 48px 0 16px; font-size: 12px; }
.signatures span { flex: 1; min-width: 0; border-top: 1px solid; padding-top: 3px; }
@media print { body { max-width: none; padding: 0 1px; } .page { break-before: page; } .again { display: block; }
  .wide { overflow: visible; } }
${GRID_STYLE}`);

function* tableMarkup({ caption, columns, rows, form }: Table): Generator<Markup> {
  const holds = (index: number) => columns[index]?.holds;
  const grouped = rows.some((row) => row.opensGroup);
  const body = html`<tbody${grouped && html` class="group"`}>`;
  yield html`<div class="wide${rows.length <= ROWS_KEPT_TOGETHER.table && ' short'}">${caption && html`<h3>${caption}</h3>`}
<table class="list${form && ' form'}${columns.length > 10 && ' dense'}"><thead><tr>${columns.map(
    ({ heading }, index) => html`<th class="${holds(index)}">${heading}</th>`,
  )}</tr></thead>${body}\n`;
  for (const [index, { cells, strong, opensGroup }] of rows.entries()) {
    const cellMarkup = cells
      .map(textOf)
      .map((text, at) =>
        holds(at) === 'words'
          ? html`<td class="words${text.length > 20 && ' long'}"><bdi>${text}</bdi></td>`
          : html`<td>${text}</td>`,
      );
    yield html`${opensGroup && index > 0 && html`</tbody>${body}`}<tr${strong && html` class="strong"`}>${cellMarkup}</tr>\n`;
  }
  yield html`</tbody></table></div>\n`;
}

function chartMarkup(chart: Chart): Markup {
  const { paths, labels, height } = layOutChart(chart);
  return html`<figure><h3>${chart.caption}</h3>
<svg role="img" aria-label="${chart.caption}" viewBox="0 0 ${CHART_WIDTH} ${height}">${paths.map(
    ({ path, stroke, width, dash, fill }) =>
      html`<path d="${path}" stroke="${stroke}" stroke-width="${width}" stroke-dasharray="${dash?.join() ?? 'none'}" fill="${fill ?? 'none'}"/>`,
  )}${labels.map(
    ({ text, x, y, align }) =>
      html`<text x="${x}" y="${y}" dy=".35em" text-anchor="${ANCHORS[align]}">${text}</text>`,
  )}</svg></figure>\n`;
}

function blockMarkup(block: Block): Iterable<Markup> {
  switch (block.kind) {
    case 'grid':
      return gridMarkup(block);
    case 'table':
      return tableMarkup(block);
    case 'chart':
      return [chartMarkup(block)];
    case 'note':
      return [html`<p class="note">${block.text}</p>\n`];
    case 'signatures':
      return [html`<p class="signatures">${block.labels.map((label) => html`<span>${label}</span>`)}</p>\n`];
  }
}

export function* write(
  { title = UNTITLED, subtitle, sections }: Report,
  { paper }: WriteOptions,
): Generator<string> {
  yield html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}
@page { size: ${paper}; margin: .5in .5in .6in;
  @bottom-right { content: 'Page ' counter(page) ' of ' counter(pages); font: 8pt sans-serif; } }
</style></head><body>
<header><h1>${title}</h1>${subtitle && html`<p>${subtitle}</p>`}</header>
<main class="grids">\n`.text;
  for (const [index, { heading, newPage, blocks }] of sections.entries()) {
    // Pages that are handed out apart each say where they belong.
    const again = html`<section class="page"><p class="again"><b>${title}</b> ${subtitle}</p>`;
    yield html`${newPage && index > 0 ? again : html`<section>`}${heading && html`<h2>${heading}</h2>`}\n`
      .text;
    for (const block of blocks) for (const { text } of blockMarkup(block)) yield text;
    yield '</section>\n';
  }
  yield '</main></body></html>\n';
}
