// Finds a file's layout, and hands its rows to that layout's reader.
import { type Fault, isFault } from '../errors.js';
import { readBallLines } from './ball-lines.js';
import { BallLog } from './ball-log.js';
import { findLayout, type Layout } from './layout/index.js';
import { nameAndValuesIn, sampleOf } from './layout/shapes.js';
import { withNames } from './layout/votes.js';
import { EMPTY } from './limits.js';
import type { OpenFile } from './open-file.js';
import type { Contents } from './reading.js';
import { findBlocks } from './table/blocks.js';
import { ballRecords, readGameLines, readRecords } from './table/games.js';
import { recordReader, rolesWrittenOnceIn, type RowCheck } from './table/records.js';
import type { Row } from './text/rows.js';
import type { Sheet } from './text/source.js';
import { faultOfLayout } from './unknown-layout.js';

/** Faults on its lines are reported. One that ends the reading is returned. */
export function readSheet(source: Sheet, file: OpenFile, checks: RowCheck[]): Contents | Fault {
  const sheet = withNames(source, file.options.player);
  const sample = sampleOf(sheet);
  const layout = findLayout(sheet, sample);
  if (isFault(layout)) return layout;
  const { header, top } = layout;
  const isCoverSheet = sheet.otherSheets.length > 0 && !header && !sample.some(({ shape }) => shape);
  const [firstRow] = sheet.rows(top);
  if (isCoverSheet || !firstRow) return EMPTY;
  file.layout = layout;
  file.lastSampled = sample.at(-1)?.line ?? 0;
  const contents = readRows(sheet, sample, layout, file, checks);
  return { ...contents, doubtAboutLayout: faultOfLayout(sample, layout, file.firstFaults) };
}

function readRows(
  sheet: Sheet,
  sample: readonly Row[],
  layout: Layout,
  file: OpenFile,
  checks: RowCheck[],
): Contents {
  const { kind, header, top } = layout;
  const rows = sheet.rows(top);
  if (!header) {
    const split = (row: Row) => nameAndValuesIn(row, layout);
    if (kind === 'ball') return { layout, log: readBallLines(rows, split, file, new BallLog(sheet.text)) };
    readGameLines(rows, layout, file);
    return { layout };
  }
  const writtenOnce = rolesWrittenOnceIn(sample, header, file.options);
  const blocks = findBlocks(sample, sheet.rows, header, file.options);
  const understand = recordReader({ header, writtenOnce, blocks }, checks, file);
  if (kind === 'ball') {
    const { split, linkedToGames } = ballRecords(understand, file);
    const log = readBallLines(rows, split, file, new BallLog(sheet.text));
    return { layout, writtenOnce, log, records: linkedToGames() };
  }
  const titles = layout.titles.filter(({ line }) => !blocks?.captions.has(line));
  const records = readRecords(rows, understand, header, file);
  return { layout: { ...layout, titles }, writtenOnce, blocks, records };
}
