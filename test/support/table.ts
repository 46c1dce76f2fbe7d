// Tables on the desk, without its page.
import { openTables } from '../../src/app/editor/opening.js';
import { sheetOfTables, viewTables } from '../../src/app/editor/table-outputs.js';
import { digestOfContents } from '../../src/app/editor/work.js';
import { Desk } from './desk.js';
import { SHELL } from './folder.js';

/** The first table's name. */
export const file = 'a.csv';

export const deskWith = async (content, remembered = [], options?) =>
  new Desk(await openTables({ sources: [{ name: file, content }], remembered, options }));

export const viewOf = ({ work }) => viewTables(work, SHELL);
export const tableOf = async (desk) => (await viewOf(desk)).tables[0];
export const messagesOf = async (desk) => (await viewOf(desk)).problems.map(({ message }) => message);

export const rowsOf = async (desk) =>
  (await tableOf(desk)).rows.map(({ cells, leftOutAs }) =>
    [...cells, ...(leftOutAs ? [`(${leftOutAs})`] : [])].join(' '),
  );

/** The sheet as a terminal has it, with single spaces. */
export const printed = async ({ work }) =>
  Buffer.from(await sheetOfTables({ work, format: 'table' }, SHELL))
    .toString()
    .replace(/ +/g, ' ');

/** Each player's scores. */
export async function scoresOn({ work }) {
  const { players } = JSON.parse(
    Buffer.from(await sheetOfTables({ work, format: 'json' }, SHELL)).toString(),
  );
  return Object.fromEntries(players.map(({ name, games }) => [name, games.map(({ score }) => score)]));
}

export const cell = (row, text, column = 1) => ({ kind: 'cell', file, row, column, text });
export const meaning = (column, means, of = file) => ({
  kind: 'columnMeaning',
  file: of,
  column,
  meaning: means,
});
export const onRows = (kind, first, last = first, columns?) => ({ kind, file, rows: [first, last], columns });
export const adding = (name, content, remembered = []) => ({
  kind: 'addTables',
  sources: [{ name, content }],
  remembered,
});

export const commandOf = (fix, { work }) => ({ kind: 'fixTable', ...fix, madeOn: digestOfContents(work) });

/** The command of the first button, or of the first whose words begin so. */
export async function button(desk, words = '') {
  const fixes = (await viewOf(desk)).problems.flatMap((problem) => problem.fixes);
  const fix = fixes.find(({ label }) => label.startsWith(words));
  if (!fix) throw new Error(`no "${words}" among: ${fixes.map(({ label }) => label).join('; ')}`);
  return commandOf(fix, desk);
}
