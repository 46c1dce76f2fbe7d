// Reads any file but a plain one of ball lines: finds its layout, and hands its lines to that layout's reader.
import { type Fault, isFault } from '../../errors.js';
import { EMPTY } from '../limits.js';
import type { OpenFile } from '../open-file.js';
import type { RunOptions } from '../options.js';
import type { Contents } from '../reading.js';
import { splitLines } from '../text/lines.js';
import type { SourceText } from '../text/source.js';
import { readBalls } from './balls.js';
import { readGames, readScores } from './games.js';
import { readUnderHeader } from './headed.js';
import { readWithoutHeader } from './headless.js';
import { findLayout } from './layout.js';
import { sampleOf } from './shapes.js';
import { withNames } from './votes.js';

export function readTable(source: SourceText, file: OpenFile, options: RunOptions): Contents | Fault {
  const text = withNames(source.text, options.player);
  const layout = findLayout(text, options);
  if (isFault(layout)) return layout;
  const { kind, header, separator, top } = layout;
  const lines = () => splitLines(text, separator, top, file.progress);
  const isCoverSheet = source.otherSheets.length > 0 && !header && !sampleOf(text).some(({ shape }) => shape);
  if (isCoverSheet || lines().next().done) return EMPTY;
  if (kind === 'ball') return { layout, ...readBalls(text, lines(), file, layout, options) };
  const read = kind === 'game' ? readGames : readScores;
  if (header)
    return {
      layout,
      rows: readUnderHeader(lines(), file, header, options, (results) => read(results, file, layout)),
    };
  read(readWithoutHeader(lines(), file, layout), file, layout);
  return { layout };
}
