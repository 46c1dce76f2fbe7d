// The score grid in HTML, shared by the HTML format and the scorecard.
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

/** Sizes are in em, so that a grid scales with the width of its container. The page sets the colours. */
export const GRID_STYLE = `
.grids { container-type: inline-size; }
.grid { width: 100%; table-layout: fixed; border-collapse: collapse; margin-bottom: .7em;
  font-size: clamp(12px, 2.5cqw, 22px); font-variant-numeric: tabular-nums; line-height: 1.2; }
.grid.short, .grid tr { break-inside: avoid; }
.grid col.game { width: 1.3em; }
.grid col.last { width: 12.3%; }
.grid col.total { width: 11%; }
.grid .name { padding: 0 0 .15em; text-align: left; }
.grid .name div { display: flex; flex-wrap: wrap; gap: 0 1em; align-items: baseline; justify-content: space-between; }
.grid .name bdi { min-width: 0; font-size: max(1em, 15px); overflow-wrap: anywhere; }
.grid .name bdi:empty { width: 55%; height: 1.3em; border-bottom: 1px solid; margin-bottom: .2em; }
.grid .name span { font-size: max(.85em, 12px); font-weight: normal; }
.grid .numbers > * { border: 1px solid; background: var(--shade); font-size: max(.58em, 9px); padding: .15em 0; }
.grid td, .grid tbody th { border: 1px solid; padding: 0; text-align: center; position: relative; }
.grid tbody th { font-size: max(.58em, 9px); font-weight: normal; }
.grid .balls { display: flex; justify-content: flex-end; height: 1.3em; }
.grid i { flex: 0 1 1.4em; min-width: 0; font-style: normal; font-size: .85em; line-height: 1.5; position: relative; }
.grid i + i { border: solid; border-width: 0 0 1px 1px; }
.grid td:has(i + i + i) i { flex-grow: 1; border-bottom: 1px solid; }
.grid i.split::after { content: ''; position: absolute; left: 50%; top: 50%; width: 1.05em; height: 1.05em;
  transform: translate(-50%, -50%); border: 1px solid; border-radius: 50%; }
.grid i.solid { background: var(--accent); color: var(--paper); border-color: var(--ink); font-weight: bold; }
.grid i.tinted { background: var(--tint); font-weight: bold; }
.grid td.high { background: var(--gold); outline: 2px solid; outline-offset: -2px; }
.grid td.highest { background: var(--ink); color: var(--gold); border-color: var(--ink); }
.grid b { display: block; height: 1.4em; line-height: 1.4; font-weight: normal; }
.grid td.total { font-weight: bold; font-size: 1.15em; white-space: nowrap; }
.grid td.bare { font-size: .6em; height: 2.6em; }
`;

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
