// The lines of a file with no header: a name, then everything else.
import { type Fault, isFault } from '../../errors.js';
import type { OpenFile } from '../open-file.js';
import type { Player } from '../players.js';
import { parseName } from '../schemas.js';
import { SEPARATORS } from '../text/cells.js';
import type { SplitLine } from '../text/lines.js';
import type { ResultLine } from './games.js';
import { type NamedValues, nameAndValues, type Shape, spacedBall } from './shapes.js';

export function headlessLine({ cells }: SplitLine, shape: Shape): NamedValues | Fault {
  if (isFault(cells)) return cells;
  const spaced = shape.separator === '\t' && shape.kind === 'ball' && spacedBall(cells);
  if (spaced || cells.length > 1) return spaced || nameAndValues(cells, shape);
  const separator = SEPARATORS[shape.separator];
  const hint = `Each line of this file is a name, a ${separator}, then a ${shape.kind === 'ball' ? 'pinfall' : 'game'}. Start a remark with "# ".`;
  return { code: 'bad-line', message: `this line has no ${separator} in it`, hint };
}

/** The player of this name; nothing if the name is refused. */
export function enterPlayer(
  name: string,
  line: number,
  { name: file, register, problems }: OpenFile,
): Player | undefined {
  const valid = parseName(name);
  if (!isFault(valid)) return register.enter(valid, file, line);
  problems.report({ ...valid, file, line });
  return undefined;
}

export function* readWithoutHeader(
  lines: Iterable<SplitLine>,
  file: OpenFile,
  shape: Shape,
): Generator<ResultLine> {
  for (const split of lines) {
    const { line } = split;
    const named = headlessLine(split, shape);
    if (isFault(named)) file.problems.report({ ...named, file: file.name, line });
    else {
      const player = enterPlayer(named.name, line, file);
      if (player) yield { line, player, values: named.values };
    }
    file.register.keep(1);
    if (file.register.overflows) return;
  }
}
