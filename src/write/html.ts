import type { Block, Chart, Links, Note, Report } from '../report/document.js';
import { CHART_WIDTHS, layOutChart } from './chart.js';
import { asShownToPeople } from './columns.js';
import { gridMarkup } from './html-grid.js';
import { SHEET_STYLE } from './html-style.js';
import { tableMarkup } from './html-table.js';
import { html, Markup } from './markup.js';
import { UNTITLED, type WriteOptions } from './writer.js';

const ANCHORS = { left: 'start', center: 'middle', right: 'end' };
const COLORS: Partial<Record<string, string>> = {
  '#000': 'var(--ink)',
  '#fff': 'var(--paper)',
  '#bbb': 'var(--faint)',
};

function plotMarkup(chart: Chart, size: keyof typeof CHART_WIDTHS): Markup {
  const { paths, labels, height } = layOutChart(chart, CHART_WIDTHS[size]);
  return html`<svg class="${size === 'narrow' && size}" role="img" aria-label="${chart.caption}" viewBox="0 0 ${CHART_WIDTHS[size]} ${height}">${paths.map(
    ({ path, stroke, width, dash, fill = 'none' }) =>
      html`<path d="${path}" style="stroke:${COLORS[stroke] ?? stroke};fill:${COLORS[fill] ?? fill}" stroke-width="${width}" stroke-dasharray="${dash?.join() ?? 'none'}"/>`,
  )}${labels.map(({ text, x, y, align }) => html`<text x="${x}" y="${y}" dy=".35em" text-anchor="${ANCHORS[align]}">${text}</text>`)}</svg>`;
}

const linksMarkup = ({ links }: Links): Markup =>
  html`<ul class="links">${links.map(({ text, link }) => html`<li><a href="${link}">${text}</a></li>`)}</ul>\n`;

function noteMarkup({ text, strong, facts }: Note): Markup {
  if (!facts) return html`<p class="note${strong && ' strong'}">${text}</p>\n`;
  return html`<dl class="facts">${facts.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>\n`;
}

function blockMarkup(block: Block, inSite: boolean): Iterable<Markup> {
  switch (block.kind) {
    case 'grid':
      return gridMarkup(block);
    case 'table':
      return tableMarkup(asShownToPeople(block), inSite);
    case 'chart':
      return [
        html`<figure><h3>${block.caption}</h3>\n${plotMarkup(block, 'wide')}${plotMarkup(block, 'narrow')}</figure>\n`,
      ];
    case 'note':
      return [noteMarkup(block)];
    case 'banner':
      return [html`<h3 class="banner">${block.text}</h3>\n`];
    case 'links':
      return block.links.some(({ link }) => inSite || link.startsWith('#')) ? [linksMarkup(block)] : [];
    case 'signatures':
      return [html`<p class="signatures">${block.labels.map((label) => html`<span>${label}</span>`)}</p>\n`];
  }
}

export function* write(
  { title = UNTITLED, subtitle, heading = [], wall, sections }: Report,
  { paper, menu }: WriteOptions,
): Generator<string> {
  yield html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}${menu && subtitle && ` · ${subtitle}`}</title><link rel="icon" href="data:,"><style>${new Markup(SHEET_STYLE)}
@page { size: ${paper}${wall && ' landscape'}; margin: .5in .5in .6in;
  @bottom-right { content: 'Page ' counter(page) ' of ' counter(pages); font: 8pt sans-serif; } }
</style></head><body${wall && html` class="wall"`}>
<header><h1>${title}</h1>${[...heading, subtitle].map((line) => line && html`<p>${line}</p>`)}</header>
${menu && html`<nav>${linksMarkup(menu)}</nav>`}<main class="grids">\n`.text;
  const firstOnPaper = sections.findIndex(({ only }) => only !== 'screen');
  for (const [index, { heading, anchor, only, newPage, whole, blocks }] of sections.entries()) {
    const startsAPage = newPage === true && index > firstOnPaper;
    const classes = [startsAPage && 'page', whole && 'short', only && `${only}-only`]
      .filter(Boolean)
      .join(' ');
    yield html`<section${classes && html` class="${classes}"`}${anchor && html` id="${anchor}"`}>`.text;
    // Pages that are handed out apart each say where they belong.
    if (startsAPage) yield html`<p class="again"><b>${title}</b> ${subtitle}</p>`.text;
    yield html`${heading && html`<h2>${heading}</h2>`}\n`.text;
    for (const block of blocks) for (const { text } of blockMarkup(block, menu !== undefined)) yield text;
    yield '</section>\n';
  }
  yield '</main></body></html>\n';
}
