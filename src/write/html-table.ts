import { type Cell, type Column, type Table, textOf } from '../report/document.js';
import { html, type Markup } from './markup.js';
import { ROWS_KEPT_TOGETHER } from './writer.js';

/** A longer word may have to break for its table to fit a phone. */
const LONGEST_WHOLE_WORD = 11;

function content(cell: Cell | undefined, inSite: boolean): Markup {
  const link = inSite && typeof cell === 'object' ? cell.link : undefined;
  return link ? html`<a href="${link}">${textOf(cell)}</a>` : html`${textOf(cell)}`;
}

/** A heading may wrap between its words, but not within a range such as 11-12. */
const headingMarkup = (heading: string): Markup[] =>
  heading
    .split(/(\d+-\d+)/)
    .map((part, at) => (at % 2 === 1 ? html`<span class="whole">${part}</span>` : html`${part}`));

function cellMarkup(cell: Cell | undefined, { holds, minor }: Column, inSite: boolean): Markup {
  if (holds === 'figures') return html`<td${minor && html` class="minor"`}>${content(cell, inSite)}</td>`;
  const long = textOf(cell)
    .split(' ')
    .some((word) => word.length > LONGEST_WHOLE_WORD);
  return html`<td class="words${minor && ' minor'}${long ? ' long' : !textOf(cell).includes(' ') && ' whole'}"><bdi>${content(cell, inSite)}</bdi></td>`;
}

/** On a phone, the minor columns wait behind a checkbox, which needs no script. */
export function* tableMarkup(
  { caption, columns: all, rows, form }: Table,
  inSite: boolean,
): Generator<Markup> {
  const skipped = all[0]?.holds === 'group' ? 1 : 0;
  const columns = all.slice(skipped);
  const body = html`<tbody${rows.some((row) => row.opensGroup) && html` class="group"`}>`;
  const more =
    columns.some(({ minor }) => minor) &&
    html`<label class="more"><input type="checkbox"> Show all ${columns.length} columns</label>`;
  yield html`<div class="table${rows.length <= ROWS_KEPT_TOGETHER.table && ' short'}">${caption && html`<h3>${caption}</h3>`}${more}
<div class="wide" tabindex="0"><table class="list${form && ' form'}"><thead><tr>${columns.map(
    ({ heading, holds, minor }) =>
      html`<th class="${holds}${minor && ' minor'}">${headingMarkup(heading)}</th>`,
  )}</tr></thead>${body}\n`;
  for (const [index, { cells, strong, opensGroup }] of rows.entries()) {
    if (opensGroup && index > 0) yield html`</tbody>${body}`;
    if (opensGroup && skipped)
      yield html`<tr><th class="words long" scope="rowgroup" colspan="${columns.length}"><bdi>${content(cells[0], inSite)}</bdi></th></tr>\n`;
    yield html`<tr${strong && html` class="strong"`}>${columns.map((column, at) => cellMarkup(cells[at + skipped], column, inSite))}</tr>\n`;
  }
  yield html`</tbody></table></div></div>\n`;
}
