// The look of a sheet in HTML: light or dark on a screen, and always dark on white in print.
import { CHART_FONT } from './chart.js';
import { FONT_FAMILY } from './html-fonts.js';
import { GRID_STYLE } from './html-grid.js';
import { COLORS } from './look.js';

const VARIABLES = Object.entries(COLORS).map(([name, color]) => `--${name}: ${color};`);

export const SHEET_STYLE = `
:root { ${VARIABLES.join(' ')} --link: #0b4fa8; }
body { font: 16px/1.3 ${FONT_FAMILY}; color: var(--ink); background: var(--paper);
  max-width: 900px; margin: 0 auto; padding: 16px 12px; print-color-adjust: exact; overflow-wrap: anywhere; }
a { color: var(--link); }
header { position: relative; border-bottom: 3px solid var(--accent); margin-bottom: 12px; padding: 0 0 4px 40px; }
h1, h2, h3 { color: var(--accent); }
h1 { font-size: 28px; margin: 0; }
header p { margin: 2px 0 0; white-space: pre-wrap; }
h2 { font-size: 19px; margin: 20px 0 6px; break-after: avoid; }
h3 { font-size: 16px; margin: 10px 0 4px; break-after: avoid; }
.banner { padding: 3px 6px; background: var(--shade); border-left: 5px solid; }
.links { display: flex; flex-wrap: wrap; gap: 6px; margin: 0 0 8px; padding: 0; list-style: none; }
.links a { display: block; padding: 11px 8px; font-size: 14px; border: 1px solid var(--faint); border-radius: 6px; text-decoration: none; }
.table { margin-bottom: 12px; }
.more { display: none; }
.wide { overflow-x: auto; background: linear-gradient(to left, var(--paper) 50%, transparent) right / 48px 100% no-repeat local,
  linear-gradient(to left, #8888, transparent) right / 16px 100% no-repeat; }
.list { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
.list.compact { width: auto; min-width: min(100%, 24em); }
.again { display: none; margin: 0; border-bottom: 1px solid; }
.short, .list tr, .list tbody.group, figure, .signatures { break-inside: avoid; }
.list th, .list td { padding: 3px 5px; text-align: right; border-bottom: 1px solid var(--faint); }
.list td { white-space: nowrap; }
.list thead th { background: var(--shade); border-bottom-color: var(--ink); font-size: .88em; vertical-align: bottom; }
.list tbody th { padding-top: 8px; }
.list .words { text-align: left; white-space: normal; }
.list .whole { white-space: nowrap; }
.form td { height: 1.4em; }
.list .long { overflow-wrap: anywhere; min-width: 6.5em; }
.list tbody tr:last-child td { border-bottom-color: var(--ink); }
.list th.figures:has(+ .words) { width: 1%; }
.list .strong, .note.strong { font-weight: bold; }
.list s, .list .subordinate { color: var(--grey); }
.list .subordinate :is(td, mark) { font-weight: normal; background: none; box-shadow: none; }
.list tr:has(+ .subordinate, + .line) td { border-bottom-color: transparent; }
.list .subordinate, .list .line { break-before: avoid; }
.list .line { break-after: avoid; }
.list .line td { height: auto; padding-block: 1px; text-align: center; white-space: normal; font-size: .85em; font-weight: bold; background: var(--accent); color: var(--paper); }
.form th, .form td { border: 1px solid var(--ink); }
.form th:not(.words) { width: 9.5%; }
figure { margin: 0 0 8px; }
svg { width: 100%; overflow: visible; font-size: ${CHART_FONT}px; fill: var(--ink); }
svg.emblem { display: block; position: absolute; left: 0; top: 4px; width: 31px; fill: var(--accent); }
svg.narrow, .signatures { display: none; }
mark { margin: 0 -.24em; padding: .04em .24em; border-radius: .25em; font-weight: bold; }
.won { background: var(--accent); color: var(--paper); }
mark.high { background: var(--gold); color: inherit; box-shadow: inset 0 0 0 1px; }
mark.highest, .headline.highest { background: var(--ink); color: var(--gold); }
.name mark { margin: 0; }
.headline { display: flex; flex-wrap: wrap; gap: 0 1em; justify-content: space-between; align-items: baseline; margin: 0 0 12px;
  padding: .35em .6em; font-size: 1.2em; break-after: avoid; }
.headline b { font-size: 1.25em; min-width: 0; }
.pair { display: flex; flex-wrap: wrap; gap: 0 16px; }
.pair > * { flex: 1 1 290px; min-width: 0; }
.facts { display: grid; grid-template-columns: repeat(auto-fill, minmax(96px, 1fr)); gap: 6px; margin: 0 0 12px; }
.facts div { display: flex; flex-direction: column; justify-content: space-between; padding: 5px 8px; background: var(--shade); border-radius: 6px; }
.facts dt { font-size: 12px; }
.facts dd { margin: 0; font-size: 22px; font-weight: bold; }
.note { margin: 0 0 8px; break-before: avoid; }
.note:has(~ .table):not(.table ~ *) { break-after: avoid; }
.signatures { break-before: avoid; gap: 40px; margin: 48px 0 16px; font-size: 12px; }
.signatures span { flex: 1; min-width: 0; border-top: 1px solid; padding-top: 3px; }
@media screen {
  .print-only { display: none; }
  .wide { max-height: 85vh; overflow: auto; }
  .list thead th { position: sticky; top: 0; z-index: 2; }
  .list .names { position: sticky; left: 0; z-index: 1; }
  .list thead .names { z-index: 3; }
  .list td.names { background: var(--paper); }
  .list tbody th bdi { position: sticky; left: 3px; display: inline-block; max-width: 85vw; }
  .list td:not(.words) a { display: inline-block; box-sizing: border-box; min-width: 44px; line-height: 42px; margin: -4px 0; text-align: center;
    border: 1px solid var(--faint); border-radius: 6px; }
  tr:target td, tr:target td.names { background: var(--shade); }
  tr[id] { scroll-margin-top: 48px; } }
@media screen and (min-width: 900px) { .wide { max-height: none; overflow: visible; background: none; } }
@media screen and (max-width: 720px) {
  h1 { font-size: 24px; }
  header p { display: inline-block; margin-right: 1em; font-size: 14px; }
  h2 { margin-top: 14px; }
  .fits:not(:has(:checked)) .wide { max-height: none; overflow: visible; background: none; }
  .list th, .list td { padding: 6px 4px; }
  .more { display: block; width: fit-content; margin-left: auto; padding: 8px 0; font-size: 14px; }
  .table:has(.more :not(:checked)) .minor { display: none; }
  .table:has(:checked) td.words { min-width: 10em; }
  .table:has(:checked) :is(th, td) { padding-inline: 5px; }
  svg { display: none; } svg.narrow { display: block; max-width: 420px; } }
@media screen and (max-width: 400px) { .list { font-size: 14.5px; } .list th, .list td { padding: 6px 3px; } }
@media print { body { max-width: none; padding: 0 1px; font-size: 13.5px; } .page, .fills + * { break-before: page; } .fills { break-inside: auto; } .fills .list td { padding-block: 1px; } .again { display: block; }
  .wide { overflow: visible; background: none; } .signatures { display: flex; } nav, .links, .screen-only { display: none; }
  a { color: inherit; text-decoration: none; } h2 { font-size: 17px; margin: 10px 0 3px; } .table { margin-bottom: 8px; }
  .list th, .list td, .list tbody th { padding: 0 4px; } .form td { height: 27px; font-size: 15px; }
  .short .form:has(tr:nth-child(8)) td { height: 21px; font-size: 13px; } }
${GRID_STYLE}
.wall { max-width: none; }
.wall .grid { font-size: max(12px, 3.5cqw); }
.wall h1 { font-size: max(25px, 3.6vw); }
.wall :is(h2, h3, .list, .form td) { font-size: max(15px, 2.8cqw); }
@media print { .wall .grid { font-size: 2.9cqw; } .wall .fills .list { font-size: min(2.8cqw, 60vh / var(--lines)); } }`;

export const DARK_STYLE = `
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --ink: #ececec; --paper: #16181c; --shade: #30343b; --faint: #4d525b; --grey: #a4a9b1; --accent: #a9c8ec; --tint: #3b516b; --gold: #5c4a00; --link: #9cc4ff; } }`;

/** A picture is light wherever it was made, and is as tall as what it holds. */
export const PICTURE_STYLE = `
html { background: var(--paper); overflow: hidden; }
.table .wide { max-height: none; overflow: visible; background: none; }
a { color: inherit; text-decoration: none; }
.list { font-size: 15px; }
.list th, .list td { padding-block: 4px; }
.list .words { overflow-wrap: anywhere; }
.note { font-size: 14px; }`;
