// What the rules leave out, and might have been a bowler's, is never left out in silence.
import type { Fault } from '../../errors.js';
import type { ReadFile } from '../reading.js';
import { fitsHeader } from '../table/layout.js';
import type { FileRow, FileTable } from '../table/row.js';
import { couldBeGame, type SampledLine } from '../table/shapes.js';
import { lumpIn } from './slid-cells.js';

const OTHERWISE: Record<Exclude<FileRow['leftOutAs'], 'empty' | undefined>, string> = {
  'a row of sums': ' If it is a bowler, give the name in full, and put the row above the others.',
  "a team's name": ' If it is a bowler, add the game.',
  'a header': ' The rows below it are read by the first header.',
};

const skipped = (file: string, line: number, what: string, otherwise = ''): Fault => ({
  code: 'skipped-line',
  file,
  line,
  message: `skipped this line as ${what}`,
  hint: `Start it with "# " if that is right.${otherwise}`,
});

export function* leftOutRows({ file, header, rows }: FileTable): Generator<Fault> {
  for (const row of rows) {
    const { line, leftOutAs } = row;
    if (!leftOutAs || leftOutAs === 'empty' || lumpIn(row, header) !== undefined) continue;
    yield skipped(file, line, leftOutAs, OTHERWISE[leftOutAs]);
  }
}

/** Above a header, a title is doubtful if it fits the columns, as when a sheet was sorted with its header. */
export function doubtfulTitles({ name, layout }: ReadFile): Fault[] {
  const { header, titles = [], separator } = layout ?? {};
  const isDoubtful = ({ text, shape }: SampledLine) =>
    !header ||
    shape?.separator === separator ||
    (fitsHeader(text, header) && (header.kind !== 'game' || couldBeGame(text)));
  return titles
    .filter((title) => title.text !== header?.text && isDoubtful(title))
    .map(({ line }) => skipped(name, line, 'a title'));
}
