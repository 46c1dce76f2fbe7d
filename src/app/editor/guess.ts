// The reader's guess at a table, which fills in its reading once. No later choice can then split it in another way.
import { isFault } from '../../errors.js';
import { partingOf } from '../../read/cells.js';
import { findLayout, type Layout, meaningsWithNoHeader } from '../../read/layout/index.js';
import { couldBeHeadings, sampleOf } from '../../read/layout/shapes.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { NO_HEADER } from '../../read/options.js';
import { headedColumns, headerLineOf } from '../../read/table/header.js';
import { byPlace, type FileColumn, meaningInWords } from '../../read/table/headings.js';
import { type Sheet, sheetOf } from '../../read/text/source.js';
import { withCorrections } from './corrections.js';
import {
  readingOf,
  sourcesOf,
  type TableSource,
  withMeanings,
  withNothingShared,
  withReading,
} from './tables.js';
import type { TableWork } from './work.js';

export interface Guess {
  readonly layout?: Layout;
  /** As an option has it; nothing if it is not known whether there is one. */
  readonly headerRow?: number;
  /** What each column is taken for, as an option would state it. Empty for one that is not read. */
  readonly meanings: readonly string[];
}

const isHandicap = ({ role }: FileColumn): boolean => role === 'handicap' || role === 'teamHandicap';

export function guessAt(sheet: Sheet): Guess {
  const { options } = sheet;
  const sample = sampleOf(sheet);
  const found = findLayout(sheet, sample);
  const inWords = (columns: readonly FileColumn[]) =>
    columns.map((column) =>
      meaningInWords({ ...column, span: (isHandicap(column) && options.handicapFor) || column.span }),
    );
  if (isFault(found)) {
    const cellsOn = (line?: number) => {
      const row = sample.find((each) => each.line === line);
      return row ? partingOf(sheet).cellsIn(row) : [];
    };
    // A line with a score in it must not be settled as the header, or its bowler would be lost in silence.
    const isAtHeader = found.code === 'bad-header' && couldBeHeadings(cellsOn(found.line));
    const headerRow = options.headerRow ?? (isAtHeader ? found.line : undefined);
    return { headerRow, meanings: inWords(headedColumns(cellsOn(headerRow), options)) };
  }
  const { header } = found;
  if (header)
    return { layout: found, headerRow: headerLineOf(header) ?? NO_HEADER, meanings: inWords(header.columns) };
  const meanings = meaningsWithNoHeader(found, sample);
  return { layout: found, headerRow: meanings.length > 0 ? NO_HEADER : undefined, meanings };
}

/** Nothing if it cannot be read at all. */
export async function sheetIfAny(source: TableSource): Promise<Sheet | undefined> {
  const sheet =
    source.content.length <= MAX_INPUT_BYTES ? await sheetOf(await withCorrections(source), {}) : undefined;
  return isFault(sheet) ? undefined : sheet;
}

async function withReadingSettled(work: TableWork, source: TableSource): Promise<TableWork> {
  const { name } = source;
  const { separator, headerRow, handicapFor } = readingOf(work, name);
  const isSettled = separator !== undefined && headerRow !== undefined && !handicapFor;
  const sheet = isSettled ? undefined : await sheetIfAny(source);
  const guess = sheet && guessAt(sheet);
  if (!sheet || guess?.headerRow === undefined) return work;
  const settled = withReading(work, name, {
    separator: partingOf(sheet).separator,
    headerRow: guess.headerRow,
    handicapFor: undefined,
  });
  if (!handicapFor) return settled;
  // Release 1.2.0 had a box for this beside the menu, and the box won.
  const ofHandicaps = (guess.layout?.header?.columns ?? []).flatMap((column, at) =>
    isHandicap(column) ? [[byPlace(at), guess.meanings[at] ?? ''] as const] : [],
  );
  return withMeanings(settled, name, Object.fromEntries(ofHandicaps));
}

/** What the reader cannot tell yet stays open, and is guessed again after the next change. */
export async function withReadingsSettled(work: TableWork): Promise<TableWork> {
  let settled = withNothingShared(work);
  for (const source of sourcesOf(settled)) settled = await withReadingSettled(settled, source);
  return settled;
}
