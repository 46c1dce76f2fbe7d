// What `check --explain` says of a layout.
import { quote } from '../text.js';
import { byPlace, meaningOf } from './layout/headings.js';
import type { Layout, LayoutKind } from './layout/layout.js';
import { SEPARATORS } from './text/cells.js';

const KINDS: Record<LayoutKind, string> = {
  ball: 'one ball a line',
  game: 'one game a line',
  score: 'one score a line',
  totals: 'game totals, a column a game',
};

export function explainLayout({ separator, kind, header, top }: Layout, sheet?: string): string[] {
  const columns = header?.columns.map((column, at) => {
    const unused = /Name$/.test(column.role) && !header.names.includes(at);
    const meaning = unused ? 'left out: another column has the whole name' : meaningOf(column);
    return `${byPlace(at)}${column.heading && `, ${quote(column.heading)}`}: ${meaning}`;
  });
  const titles = header ? top - 1 : top;
  return [
    sheet === undefined ? `separator: ${SEPARATORS[separator]}` : `sheet: ${quote(sheet)}`,
    `layout: ${KINDS[kind]}, ${header ? `under the header on line ${top}` : 'with no header'}`,
    ...(columns ?? ['the name comes first, then the results']),
    ...(header?.player ? [`every game is ${header.player}'s`] : []),
    ...(titles > 0
      ? [`${titles === 1 ? 'line 1 is' : `lines 1 to ${titles} are`} left out: titles and remarks`]
      : []),
  ];
}
