// A report as one HTML page.
import { sum } from '../lists.js';
import {
  type Bars,
  type Block,
  type Cell,
  type Chart,
  type Column,
  isStruck,
  type Links,
  type Mark,
  type Note,
  type Report,
  type Section,
  type Table,
  textOf,
} from '../report/document.js';
import { KEY_TO_MARKS } from '../report/honours.js';
import { CHART_WIDTHS, layOutChart } from './chart.js';
import { asShownToPeople, groupsAsTables, halvesOf } from './columns.js';
import { BASIC_FACES, EXTENDED_FACES, fontStyle, NEEDS_EXTENDED_FACES } from './html-fonts.js';
import { gridMarkup, marked } from './html-grid.js';
import { styleOf } from './html-style.js';
import { COLORS, EMBLEM } from './look.js';
import { html, Markup } from './markup.js';
import { ROWS_KEPT_TOGETHER, UNTITLED, type WriteOptions } from './writer.js';

/** A longer word may have to break for its table to fit a phone. */
const LONGEST_WHOLE_WORD = 11;
/** A table with more may be wider than a phone, and so scrolls in a box of its own. */
const MOST_COLUMNS_ON_A_PHONE = 6;

const classOf = (...names: (string | false | undefined)[]): Markup | false =>
  names.some(Boolean) && html` class="${names.filter(Boolean).join(' ')}"`;

function content(cell: Cell | undefined, inSite: boolean): Markup {
  const { link, mark } = typeof cell === 'object' ? cell : {};
  const shown = isStruck(cell) ? html`<s>${textOf(cell)}</s>` : marked(textOf(cell), mark);
  return link && (inSite || link.startsWith('#')) ? html`<a href="${link}">${shown}</a>` : shown;
}

/** A heading may wrap between its words, but not within a range such as 11-12. */
const headingMarkup = (heading: string): Markup[] =>
  heading
    .split(/(\d+-\d+)/)
    .map((part, at) => (at % 2 === 1 ? html`<span class="whole">${part}</span>` : html`${part}`));

/** The class that says where words may break: anywhere, nowhere, or as usual at their spaces. */
function breakingOf(text: string): 'long' | 'whole' | undefined {
  const words = text.split(' ');
  if (words.some((word) => word.length > LONGEST_WHOLE_WORD)) return 'long';
  return words.length === 1 ? 'whole' : undefined;
}

function cellMarkup(
  cell: Cell | undefined,
  { holds, minor, strong, namesRows }: Column,
  inSite: boolean,
): Markup {
  const isWords = holds !== 'figures';
  const classes = classOf(
    isWords && 'words',
    minor && 'minor',
    strong && 'strong',
    isWords && breakingOf(textOf(cell)),
    namesRows && 'names',
  );
  const shown = isWords ? html`<bdi>${content(cell, inSite)}</bdi>` : content(cell, inSite);
  return html`<td${classes}>${shown}</td>`;
}

function withNamingColumn(columns: readonly Column[]): readonly Column[] {
  if (columns.some(({ namesRows }) => namesRows)) return columns;
  const firstWords = columns.findIndex(({ holds, minor }) => holds === 'words' && !minor);
  return columns.map((column, at) => ({ ...column, namesRows: at === Math.max(0, firstWords) }));
}

/** On a phone, the minor columns wait behind a checkbox, which needs no script. */
function* tableMarkup(table: Table, inSite: boolean): Generator<Markup> {
  const { caption, columns: all, rows, form, compact } = table;
  const skipped = all[0]?.holds === 'group' ? 1 : 0;
  const columns = withNamingColumn(all.slice(skipped));
  const major = columns.filter(({ minor }) => !minor).length;
  const body = html`<tbody${rows.some((row) => row.opensGroup) && html` class="group"`}>`;
  const more =
    major < columns.length &&
    html`<label class="more"><input type="checkbox"> Show all ${columns.length} columns</label>`;
  const headings = columns.map(
    ({ heading, holds, minor, namesRows }) =>
      html`<th class="${holds}${minor && ' minor'}${namesRows && ' names'}">${headingMarkup(heading)}</th>`,
  );
  const isShort = rows.length <= ROWS_KEPT_TOGETHER.table;
  yield html`<div class="table${isShort && ' short'}${major <= MOST_COLUMNS_ON_A_PHONE && ' fits'}">${caption && html`<h3>${caption}</h3>`}${more}
<div class="wide" tabindex="0"><table class="list${form && ' form'}${compact && ' compact'}"><thead><tr>${headings}</tr></thead>${body}\n`;
  for (const [index, row] of rows.entries()) {
    const { cells, strong, minor, subordinate, opensGroup, lineAbove, anchor } = row;
    if (lineAbove) yield html`<tr class="line"><td colspan="${columns.length}">${lineAbove}</td></tr>\n`;
    if (opensGroup && index > 0) yield html`</tbody>${body}`;
    if (opensGroup && skipped)
      yield html`<tr><th class="words long" scope="rowgroup" colspan="${columns.length}"><bdi>${content(cells[0], inSite)}</bdi></th></tr>\n`;
    const shown = columns.map((column, at) => cellMarkup(cells[at + skipped], column, inSite));
    yield html`<tr${classOf(strong && 'strong', minor && 'minor', subordinate && 'subordinate')}${anchor && html` id="${anchor}"`}>${shown}</tr>\n`;
  }
  yield html`</tbody></table></div></div>\n`;
}

/** On a screen, only a short table is worth cutting in two. */
const partsOf = (table: Table): Table[] =>
  table.halves && table.airy ? (groupsAsTables(table) ?? halvesOf(table)) : [table];

/** Its parts stand side by side where there is room. */
function* tablesMarkup(table: Table, inSite: boolean): Generator<Markup> {
  const parts = partsOf(table);
  if (parts.length > 1) yield html`<div class="pair">`;
  for (const part of parts) yield* tableMarkup(part, inSite);
  if (parts.length > 1) yield html`</div>\n`;
}

const EMBLEM_MARKUP = html`<svg class="emblem" aria-hidden="true" viewBox="0 0 4 3.6">${EMBLEM.map(({ x, y }) => html`<circle cx="${x}" cy="${y.toFixed(2)}" r=".39"/>`)}</svg>`;

const ANCHORS = { left: 'start', center: 'middle', right: 'end' };
/** A dark screen has other colours. */
const colorOf = (color: string): string => {
  const [name] = Object.entries(COLORS).find(([, each]) => each === color) ?? [];
  return name ? `var(--${name})` : color;
};

function plotMarkup(chart: Chart | Bars, size: keyof typeof CHART_WIDTHS): Markup {
  const { paths, labels, height } = layOutChart(chart, CHART_WIDTHS[size]);
  return html`<svg class="${size === 'narrow' && size}" role="img" aria-label="${chart.caption}" viewBox="0 0 ${CHART_WIDTHS[size]} ${height}">${paths.map(
    ({ path, stroke, width, dash, fill = 'none' }) =>
      html`<path d="${path}" style="stroke:${colorOf(stroke)};fill:${colorOf(fill)}" stroke-width="${width}" stroke-dasharray="${dash?.join() ?? 'none'}"/>`,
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
      return tablesMarkup(asShownToPeople(block), inSite);
    case 'headline':
      return [
        html`<p class="headline ${block.mark ?? 'won'}"><b><bdi>${block.text}</bdi></b> ${block.aside}</p>\n`,
      ];
    case 'bars':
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

const LINES_BESIDE_ROWS = 2;

/** Roughly, so that the style can choose a size at which a section fits its page. */
function linesIn(blocks: Iterable<Block>): number {
  const rowsOf = (table: Table) => Math.max(...partsOf(table).map(({ rows }) => rows.length));
  const linesOf = (block: Block) => (block.kind === 'table' ? rowsOf(block) : 0) + LINES_BESIDE_ROWS;
  return sum(Array.from(blocks, linesOf));
}

/** Each group's name has a line of its own. */
function linesOnFirstPage(sections: readonly Section[]): number {
  const blocks = sections.flatMap(({ onFirstPage, blocks }) => (onFirstPage ? [...blocks] : []));
  const grouped = blocks.flatMap((block) =>
    block.kind === 'table' && block.columns[0]?.holds === 'group' ? block.rows : [],
  );
  return (
    linesIn(blocks.filter(({ kind }) => kind !== 'links')) +
    grouped.filter(({ opensGroup }) => opensGroup).length
  );
}

function* pageOf(report: Report, { paper, menu }: WriteOptions, fonts: string): Generator<string> {
  const { title = UNTITLED, subtitle, heading = [], wall, picture, sections } = report;
  yield html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}${menu && subtitle && ` · ${subtitle}`}</title><link rel="icon" href="data:,"><style>${new Markup(fonts + styleOf(picture))}
@page { size: ${paper}${wall && ' landscape'}; margin: .5in .5in .6in;
  @bottom-right { content: 'Page ' counter(page) ' of ' counter(pages); font: 8pt sans-serif; } }
</style></head><body${wall && html` class="wall"`}>
<header>${EMBLEM_MARKUP}<h1>${title}</h1>${[...heading, subtitle].map((line) => line && html`<p>${line}</p>`)}</header>
${menu && html`<nav>${linksMarkup(menu)}</nav>`}<main class="grids">\n`.text;
  const firstOnPaper = sections.findIndex(({ only }) => only !== 'screen');
  for (const [
    index,
    { heading, anchor, only, newPage, whole, fillsAPage, onFirstPage, blocks },
  ] of sections.entries()) {
    const startsAPage = newPage === true && index > firstOnPaper;
    const isAlone = !fillsAPage && newPage && whole;
    const classes = classOf(
      startsAPage && 'page',
      whole && 'short',
      fillsAPage && 'fills',
      isAlone && 'alone',
      onFirstPage && 'first',
      only && `${only}-only`,
    );
    const toFit = onFirstPage ? linesOnFirstPage(sections) : (isAlone || fillsAPage) && linesIn(blocks);
    const lines = toFit && html` style="--lines: ${toFit}"`;
    yield html`<section${classes}${lines}${anchor && html` id="${anchor}"`}>`.text;
    // Pages that are handed out apart each say where they belong.
    if (startsAPage) yield html`<p class="again"><b>${title}</b> ${subtitle}</p>`.text;
    yield html`${heading && html`<h2>${heading}</h2>`}\n`.text;
    for (const block of blocks) for (const { text } of blockMarkup(block, menu !== undefined)) yield text;
    yield '</section>\n';
  }
}

/** A user's quotes are escaped, so only a class can end in these. */
const showsMark = (text: string, mark: Mark): boolean =>
  text.includes(`<mark class="${mark}"`) || text.includes(`class="total ${mark}"`);

function keyMarkup(shown: ReadonlySet<Mark>): string {
  const entries = KEY_TO_MARKS.filter(({ mark }) => shown.has(mark)).map(
    ({ mark, sample, meaning }) => html`<span>${marked(sample, mark)} ${meaning}</span> `,
  );
  return entries.length > 0 ? html`<p class="key">${entries}</p>\n`.text : '';
}

export function* write(report: Report, options: WriteOptions): Generator<string> {
  const { menu, readFont } = options;
  let needsMoreFaces = false;
  const marks = new Set<Mark>();
  const fonts = menu ? fontStyle([...BASIC_FACES, ...EXTENDED_FACES]) : fontStyle(BASIC_FACES, readFont);
  for (const text of pageOf(report, options, fonts)) {
    needsMoreFaces ||= !menu && NEEDS_EXTENDED_FACES.test(text);
    for (const { mark } of KEY_TO_MARKS) if (!marks.has(mark) && showsMark(text, mark)) marks.add(mark);
    yield text;
  }
  yield keyMarkup(marks);
  yield `</main>${needsMoreFaces ? `<style>${fontStyle(EXTENDED_FACES, readFont)}</style>` : ''}</body></html>\n`;
}
