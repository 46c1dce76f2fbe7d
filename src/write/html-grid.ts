// The score grid in HTML. The scorecard draws the same one, and shares styles/grid.css.
import {
  FRAME_HEADINGS,
  type Grid,
  type GridFrame,
  type GridRow,
  LOOK_OF_BOX,
  type Mark,
} from '../report/document.js';
import { html, type Markup } from './markup.js';
import { ROWS_KEPT_TOGETHER } from './writer.js';

export const marked = (text: string, mark: Mark | undefined): Markup =>
  mark ? html`<mark class="${mark}" title="${mark}">${text}</mark>` : html`${text}`;

const frameCell = ({ boxes, circled, total }: GridFrame): Markup =>
  html`<td><span class="balls">${boxes.map(
    (mark, index) =>
      html`<i${circled?.includes(index) ? html` class="split" title="split"` : LOOK_OF_BOX[mark] && html` class="${LOOK_OF_BOX[mark]}"`}>${mark}</i>`,
  )}</span><b>${total}</b></td>`;

function gameRow({ game, frames, total, mark }: GridRow, isNumbered: boolean): Markup {
  const cells =
    frames.length > 0
      ? frames.map(frameCell)
      : html`<td class="bare" colspan="${FRAME_HEADINGS.length}">Total only</td>`;
  return html`<tr>${isNumbered && html`<th scope="row">${game}</th>`}${cells}<td class="total${mark && ` ${mark}`}">${total}</td></tr>\n`;
}

export function* gridMarkup({ name, note, markOfNote, rows, unnumbered }: Grid): Generator<Markup> {
  const isNumbered = !unnumbered;
  yield html`<table class="grid${rows.length <= ROWS_KEPT_TOGETHER.grid && ' short'}">
<colgroup>${isNumbered && html`<col class="game">`}<col span="${FRAME_HEADINGS.length - 1}"><col class="last"><col class="total"></colgroup>
<thead><tr><th class="name" colspan="${FRAME_HEADINGS.length + 1 + Number(isNumbered)}"><div><bdi>${name}</bdi><span>${marked(note, markOfNote)}</span></div></th></tr>
<tr class="numbers">${isNumbered && html`<td></td>`}${[...FRAME_HEADINGS, 'Total'].map((heading) => html`<th>${heading}</th>`)}</tr></thead>
<tbody>\n`;
  for (const row of rows) yield gameRow(row, isNumbered);
  yield html`</tbody></table>\n`;
}
