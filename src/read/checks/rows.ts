// Suspicions about whose a row is: it was left out and might be a bowler's, or was read and might not be.
import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';
import { couldBeScore } from '../notation.js';
import type { LeftOut, ResultRecord } from '../players.js';
import type { ReadFile, Reading } from '../reading.js';
import { fitsHeader } from '../table/layout.js';
import { areHeadings, type FileTable } from '../table/records.js';
import { couldBeGame, type SampledRow } from '../table/shapes.js';
import { rowsThatAddUp } from '../table/sum-rows.js';

const OTHERWISE: Partial<Record<LeftOut, string>> = {
  'a row of sums': ' If it is a bowler, give the name in full, and put the row above the others.',
  "a team's name": ' If it is a bowler, add the game.',
  'a header': ' The rows below it are read by the first header.',
};

const skipped = (what: string, otherwise = ''): Fault => ({
  code: 'skipped-line',
  message: `skipped this line as ${what}`,
  hint: `Start it with "# " if that is right.${otherwise}`,
});

export function* leftOutRows({ file, records }: FileTable): Generator<Fault> {
  for (const { line, leftOutAs, name } of records) {
    // A name that holds a game has a message of its own.
    if (leftOutAs && OTHERWISE[leftOutAs] && !couldBeGame(name))
      yield { ...skipped(leftOutAs, OTHERWISE[leftOutAs]), file, line };
  }
}

/** Above a header, a title is doubtful if it fits the columns, as when a sheet was sorted with its header. */
export function doubtfulTitles({ name, layout }: ReadFile): Fault[] {
  const { header, titles = [], separator } = layout ?? {};
  const isDoubtful = (title: SampledRow) =>
    !header ||
    title.shape?.separator === separator ||
    (fitsHeader(title, header) && (header.kind !== 'game' || couldBeGame(title.text)));
  return titles
    .filter((title) => title.text !== header?.row.text && isDoubtful(title))
    .map(({ line }) => ({ ...skipped('a title'), file: name, line }));
}

/** Some of these are also people's names, and are doubted only beside figures that are no games. */
const LABEL_OR_NAME = /^(?:won|win|low|high|lane|rank|place|bonus):?$/i;
const LABEL =
  /^(?:(?:games?|points?|pts|match(?:es)?) )?(?:won|lost|wins|losses|tied|w\/l|results?|pts|opponents?|diff(?:erence)?|margin|high game|low game|strikes|spares):?$/i;

const readAsBowler = ({ file, line, name }: ResultRecord, doubt: string, ifBowler: string): Fault => ({
  code: 'doubtful-entry',
  file,
  line,
  cause: doubt,
  message: `${quote(name)} is read as a bowler, but ${doubt}`,
  hint: `If it is no bowler, start the line with "# ". If it is one, ${ifBowler}.`,
});

export const rowThatAddsUp = ({ header, records }: FileTable, { options }: Reading): Fault[] =>
  rowsThatAddUp(records, header, options).map((record) =>
    readAsBowler(record, 'the row adds up those above it', 'put the row above the others'),
  );

export const headerInMidFile = ({ header, records }: FileTable): Fault[] =>
  records
    .filter(({ player, scores }) => player && header.kind === 'totals' && areHeadings(scores, header))
    .map((record) =>
      readAsBowler(record, 'the row looks like a second header', 'head the columns Game 1, Game 2 and so on'),
    );

export function* labelForName({ header, records }: FileTable, { options }: Reading): Generator<Fault> {
  for (const record of header.kind === 'totals' || header.kind === 'score' ? records : []) {
    const { name, player, hasResults, scores } = record;
    const couldBeName = LABEL_OR_NAME.test(name);
    if (!player || !hasResults || !(couldBeName || LABEL.test(name)) || options.isOnRoster?.(name)) continue;
    if (!couldBeName || !scores.some(couldBeScore))
      yield readAsBowler(record, 'that looks like a label', 'give the name in full');
  }
}
