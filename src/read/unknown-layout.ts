// A file in a layout that tenpin does not read gets one message, and not a false one for each line.
import { breaksRule, type Fault, severityOf } from '../errors.js';
import { groupsOf } from '../lists.js';
import { MOST_ERRORS_SHOWN_APART } from '../problems.js';
import type { Layout } from './layout/index.js';
import { unknownLayout } from './layout/refusals.js';
import { sameShape, type SampledRow, splitAs } from './layout/shapes.js';
import { headerLineOf, LAYOUTS } from './table/header.js';

/** Figures that are no balls pass for a frame or two. A line that gets further was read, and then broke a rule. */
const FRAMES_BY_CHANCE = 3;
const SHARE_OF_ONE_SLIP = 3 / 4;
const FEWEST_LINES_OF_A_PLAYER = 4;

const isUnread = (fault: Fault): boolean =>
  severityOf(fault) === 'error' && !(breaksRule(fault) && (fault.frame ?? 0) > FRAMES_BY_CHANCE);

/** With no header to show the layout, most lines must have its shape, or the same few names. */
function bearOut(rows: readonly SampledRow[], layout: Layout): boolean {
  const names = new Set(rows.map((row) => splitAs(row, layout).name));
  const fitting = rows.filter(({ shape }) => sameShape(shape, layout));
  return fitting.length > rows.length / 2 || names.size <= rows.length / FEWEST_LINES_OF_A_PLAYER;
}

/** `faults` are those of the file's first rows, which `sample` has. */
export function faultOfLayout(
  sample: readonly SampledRow[],
  layout: Layout,
  faults: readonly Fault[],
): Fault | undefined {
  const rows = sample.filter(({ line }) => line > layout.top);
  const firstOfEachLine = groupsOf(faults.filter(isUnread), ({ line }) => line).flatMap(
    ([first]) => first ?? [],
  );
  const unread = firstOfEachLine.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (unread.length <= MOST_ERRORS_SHOWN_APART || unread.length < rows.length / 2) return undefined;
  const failAlike = groupsOf(unread, ({ code }) => code).some(
    ({ length }) => length >= SHARE_OF_ONE_SLIP * unread.length,
  );
  if (failAlike && (layout.header || bearOut(rows, layout))) return undefined;
  const under =
    layout.header && headerLineOf(layout.header)
      ? `under the header on line ${layout.top}`
      : 'with no header';
  const seen = `tenpin took it for ${LAYOUTS[layout.kind]}, ${under}, and could not read ${unread.length} of its first ${rows.length} rows.`;
  const message = 'most lines of this file, like this one, are no results';
  return { ...unknownLayout(message, seen), code: 'bad-line', line: unread[0]?.line };
}
