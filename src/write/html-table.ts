import { type Cell, type Column, type Table, textOf } from '../report/document.js';
import { html, type Markup } from './markup.js';
import { ROWS_KEPT_TOGETHER } from './writer.js';

/** A longer word may have to break for its table to fit a phone. */
const LONGEST_WHOLE_WORD = 11;
/** A table with more may be wider than a phone, and so scrolls in a box of its own. */
const MOST_COLUMNS_ON_A_PHONE = 6;

function content(cell: Cell | undefined, inSite: boolean): Markup {
  const link = inSite && typeof cell === 'object' ? cell.link : undefined;
  return link ? html`<a href="${link}">${textOf(cell)}</a>` : html`${textOf(cell)}`;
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

function cellMarkup(cell: Cell | undefined, { holds, minor, namesRows }: Column, inSite: boolean): Markup {
  const isWords = holds !== 'figures';
  const classes = [
    isWords && 'words',
    minor && 'minor',
    isWords && breakingOf(textOf(cell)),
    namesRows && 'names',
  ]
    .filter(Boolean)
    .join(' ');
  const shown = isWords ? html`<bdi>${content(cell, inSite)}</bdi>` : content(cell, inSite);
  return html`<td${classes && html` class="${classes}"`}>${shown}</td>`;
}

function withNamingColumn(columns: readonly Column[]): readonly Column[] {
  if (columns.some(({ namesRows }) => namesRows)) return columns;
  const firstWords = columns.findIndex(({ holds, minor }) => holds === 'words' && !minor);
  return columns.map((column, at) => ({ ...column, namesRows: at === Math.max(0, firstWords) }));
}

/** On a phone, the minor columns wait behind a checkbox, which needs no script. */
export function* tableMarkup(
  { caption, columns: all, rows, form, compact }: Table,
  inSite: boolean,
): Generator<Markup> {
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
  for (const [index, { cells, strong, minor, opensGroup, anchor }] of rows.entries()) {
    if (opensGroup && index > 0) yield html`</tbody>${body}`;
    if (opensGroup && skipped)
      yield html`<tr><th class="words long" scope="rowgroup" colspan="${columns.length}"><bdi>${content(cells[0], inSite)}</bdi></th></tr>\n`;
    const shown = columns.map((column, at) => cellMarkup(cells[at + skipped], column, inSite));
    const classes = [strong && 'strong', minor && 'minor'].filter(Boolean).join(' ');
    yield html`<tr${classes && html` class="${classes}"`}${anchor && html` id="${anchor}"`}>${shown}</tr>\n`;
  }
  yield html`</tbody></table></div></div>\n`;
}
