// What `check --explain` says of a file.
import { range, sum } from '../lists.js';
import { count, linesOf, quote } from '../text.js';
import type { Layout } from './layout/index.js';
import type { ResultRecord } from './players.js';
import type { ReadFile, Reading } from './reading.js';
import { headerLineOf, LAYOUTS } from './table/header.js';
import { byPlace, describeColumn } from './table/headings.js';
import { REMARK, SEPARATORS } from './text/rows.js';

function explainLayout(
  { separator, kind, header, top }: Layout,
  { sheet, blocks, writtenOnce = [] }: ReadFile,
) {
  const columns = header?.columns.map((column, at) => {
    const unused = /Name$/.test(column.role) && !header.names.includes(at);
    const meaning = unused ? 'left out: another column has the whole name' : describeColumn(column);
    const isWrittenOnce = writtenOnce.some((role) => role === column.role);
    const goesDown = isWrittenOnce ? '; an empty cell means the one above' : '';
    return `${byPlace(at)}${column.heading && `, ${quote(column.heading)}`}: ${meaning}${goesDown}`;
  });
  const isHeaded = header && headerLineOf(header);
  const titles = range(isHeaded ? top - 1 : top)
    .map((at) => at + 1)
    .filter((line) => !blocks?.captions.has(line));
  return [
    sheet === undefined ? `separator: ${SEPARATORS[separator]}` : `sheet: ${quote(sheet)}`,
    `layout: ${LAYOUTS[kind]}, ${isHeaded ? `under the header on line ${top}` : 'with no header'}`,
    ...(columns ?? ['the name comes first, then the results']),
    ...(header?.player ? [`every game is ${header.player}'s`] : []),
    ...aboutLines(titles, 'left out: titles and remarks'),
  ];
}

/** "line 3 is ...", or "lines 3 to 5, 9 are ...". */
function aboutLines(lines: readonly number[], what: string): string[] {
  const starts = lines.flatMap((line, at) => (lines[at - 1] === line - 1 ? [] : at));
  const runs = starts.map((start, run) => {
    const first = lines[start];
    const last = lines[(starts[run + 1] ?? lines.length) - 1];
    return first === last ? `${first}` : `${first} to ${last}`;
  });
  if (lines.length === 0) return [];
  return [lines.length === 1 ? `line ${lines[0]} is ${what}` : `lines ${runs.join(', ')} are ${what}`];
}

/** The lines that are not simply read. */
function explainLines({
  text,
  rows,
  sheet,
  leftOut = new Set(),
  layout,
  blocks,
  records = [],
}: ReadFile): string[] {
  const numbersOf = (items: Iterable<{ line: number }>) => Array.from(items, ({ line }) => line);
  const remarks: number[] = [];
  for (const { content, line } of linesOf(text))
    if (REMARK.test(content) && line > (layout?.top ?? 0)) remarks.push(line);
  const hidden = sheet === undefined ? [] : [...rows()].filter(({ isHidden }) => isHidden);
  const isScoreless = ({ player, hasResults, scores }: ResultRecord) =>
    player && !hasResults && !scores.some(Boolean);
  const aboutBlocks = blocks?.teams.map(
    ({ line, team, lanes }) =>
      `line ${line} begins the team ${quote(team)}${lanes ? `, on lanes ${lanes}` : ''}`,
  );
  return [
    ...(aboutBlocks ?? []),
    ...records.flatMap(({ line, leftOutAs: what, isHandicapOf: team = '' }) => {
      if (what === "a team's handicap") return `line ${line} is the handicap of ${quote(team)}`;
      return what && what !== 'the head of a block' ? `line ${line} is left out: it is ${what}` : [];
    }),
    ...aboutLines(
      [...leftOut].sort((a, b) => a - b),
      'left out, as asked',
    ),
    ...aboutLines(remarks, 'left out: "# " starts a remark'),
    ...aboutLines(numbersOf(hidden), 'hidden in the workbook, but read like any other'),
    ...aboutLines(numbersOf(records.filter(isScoreless)), 'read as a name with no result'),
  ];
}

export function explain(read: ReadFile, { players, scoring }: Reading): string[] {
  const { name, layout } = read;
  const countIn = (scores: readonly { file: string }[] = []) =>
    scores.filter(({ file }) => file === name).length;
  const games = players.map((player) => countIn(player.games));
  const marked = sum(players.map((player) => countIn(player.marked)));
  const found = `found: ${count(games.filter(Boolean).length, 'player')}, ${count(sum(games), 'game')}`;
  return [
    `scoring: ${scoring}`,
    ...(layout ? explainLayout(layout, read) : []),
    ...explainLines(read),
    marked > 0 ? `${found}, and ${count(marked, 'marked score')} for a team only` : found,
  ];
}
