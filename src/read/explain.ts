// What `check --explain` says of a file.
import { sum } from '../numbers.js';
import { count, quote } from '../text.js';
import type { ReadFile, Reading } from './reading.js';
import type { LayoutKind } from './table/header.js';
import { byPlace, describeColumn } from './table/headings.js';
import type { Layout } from './table/layout.js';
import { SEPARATORS } from './text/rows.js';

const KINDS: Record<LayoutKind, string> = {
  ball: 'one ball a line',
  game: 'one game a line',
  score: 'one score a line',
  totals: 'game totals, a column a game',
};

function explainLayout({ separator, kind, header, top }: Layout, sheet?: string): string[] {
  const columns = header?.columns.map((column, at) => {
    const unused = /Name$/.test(column.role) && !header.names.includes(at);
    const meaning = unused ? 'left out: another column has the whole name' : describeColumn(column);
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

export function explain(
  { name, sheet, layout, records = [] }: ReadFile,
  { players, scoring }: Reading,
): string[] {
  const countIn = (scores: readonly { file: string }[] = []) =>
    scores.filter(({ file }) => file === name).length;
  const games = players.map((player) => countIn(player.games));
  const marked = sum(players.map((player) => countIn(player.marked)));
  const found = `found: ${count(games.filter(Boolean).length, 'player')}, ${count(sum(games), 'game')}`;
  return [
    `scoring: ${scoring}`,
    ...(layout ? explainLayout(layout, sheet) : []),
    ...records.flatMap(({ line, leftOutAs }) =>
      leftOutAs && leftOutAs !== 'the header again' ? `line ${line} is left out: it is ${leftOutAs}` : [],
    ),
    marked > 0 ? `${found}, and ${count(marked, 'marked score')} for a team only` : found,
  ];
}
