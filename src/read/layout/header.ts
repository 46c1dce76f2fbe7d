import type { Fault } from '../../errors.js';
import { range } from '../../numbers.js';
import { FRAMES } from '../../scoring/rack.js';
import { quote } from '../../text.js';
import { plainForm } from '../names.js';
import { isNameWord } from '../notation.js';
import { type Separator, unquote } from '../text/cells.js';
import type { Column, Header, Role } from './layout.js';

const HEADINGS: readonly (readonly [Role, RegExp])[] = [
  ['name', /^(?:player|name|bowler|(?:player|bowler) ?name)$/],
  ['pinfall', /^(?:pinfalls?|pins)$/],
  ['marks', /^marks$/],
  ['frame', /^(?:frame ?)?(\d\d?)$/],
  ['game', /^game ?(\d\d?)$/],
  ['number', /^game$/],
  ['total', /^total$/],
  ['series', /^series$/],
];

export const HEADER_HINT =
  'Head the columns Player, and then Pinfall, or Frame 1 to Frame 10, or Game 1 and so on.';

function columnOf(heading: string): Column {
  const plain = plainForm(heading).toLowerCase().replace(/[_-]/g, ' ');
  for (const [role, pattern] of HEADINGS) {
    const match = pattern.exec(plain);
    if (match) return { heading, role, number: Number(match[1] ?? 0) };
  }
  return { heading, number: 0 };
}

/** A line's cells as headings: between spaces, "Game 1" is one heading. */
export function headingsOf(cells: readonly string[], separator: Separator): readonly string[] {
  if (separator !== ' ') return cells;
  return (cells.join(' ').match(/"[^"]*"|(?:game|frame) \d+|\S+/gi) ?? []).map(unquote);
}

/** Whether a line that makes no header was still meant as one. */
export function resemblesHeader(cells: readonly string[]): boolean {
  const headings = cells.filter((cell) => /\p{L}/u.test(cell) && columnOf(cell).role).length;
  return (
    headings > 1 ||
    (headings === 1 && cells.length > 1 && cells.every((cell) => cell === '' || isNameWord(cell)))
  );
}

/** The header that these cells make, if they make one. */
export function readHeader(cells: readonly string[]): Header | Fault | undefined {
  const columns: Column[] = [];
  for (const cell of cells.slice(0, cells.findLastIndex(Boolean) + 1)) {
    // A frame's heading may be merged over the cells of its balls.
    const previous = columns.at(-1);
    columns.push(cell === '' && previous?.role === 'frame' ? previous : columnOf(cell));
  }
  const withRole = (role: Role) => columns.filter((column) => column.role === role);
  const frames = withRole('frame');
  const allFrames = range(FRAMES).every((index) => frames.some(({ number }) => number === index + 1));
  const role = allFrames
    ? 'frame'
    : (['marks', 'game', 'pinfall'] as const).find((each) => withRole(each).length);
  if (!role || withRole('name').length === 0) return undefined;

  const unique = [...withRole('name'), ...(role === 'frame' ? [] : withRole(role))];
  for (const column of unique) {
    const first = unique.find((other) => other.role === column.role && other.number === column.number);
    if (first && first !== column) {
      const message = `the columns ${quote(first.heading)} and ${quote(column.heading)} mean the same`;
      return { code: 'bad-header', message, hint: 'Rename the one that is not to be read.' };
    }
  }
  const numberAt = (index: number) => columns[index]?.number ?? 0;
  return {
    kind: role === 'pinfall' ? 'ball' : role === 'game' ? 'totals' : 'game',
    columns,
    results: range(columns.length)
      .filter((index) => columns[index]?.role === role)
      .sort((a, b) => numberAt(a) - numberAt(b)),
    // Columns numbered past 10 are balls, not frames.
    cellPerFrame: role === 'frame' && frames.every(({ number }) => number >= 1 && number <= FRAMES),
  };
}
