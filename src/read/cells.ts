// Which cell a fault is about, where it does not say so itself.
import type { Code, Fault } from '../errors.js';
import type { Layout } from './layout/index.js';

const ABOUT_THE_NAME: readonly Code[] = [
  'bad-name',
  'name-case',
  'stray-name',
  'unknown-bowler',
  'two-teams',
  'game-count',
];

const ABOUT_A_RESULT: readonly Code[] = [
  'bad-pinfall',
  'bad-mark',
  'too-many-pins',
  'misplaced-mark',
  'extra-ball',
  'unfinished-game',
  'filler-ball',
];

/** With no header, the name comes first, and then the results. */
export const nameColumnOf = ({ header }: Layout): number | undefined => (header ? header.names[0] : 0);

/** Where one cell holds the whole name, and so can be given another. */
export const wholeNameColumnOf = (layout: Layout | undefined): number | undefined =>
  layout && layout.separator !== ' ' && (layout.header?.names.length ?? 1) === 1
    ? nameColumnOf(layout)
    : undefined;

/** Nothing if it is about the whole row. */
export function columnOf({ column, code, frame = 1 }: Fault, layout: Layout): number | undefined {
  const { header } = layout;
  if (column !== undefined) return column;
  if (ABOUT_THE_NAME.includes(code)) return nameColumnOf(layout);
  if (!ABOUT_A_RESULT.includes(code)) return undefined;
  return header ? (header.frames?.[frame - 1]?.[0] ?? header.results[0]) : 1;
}
