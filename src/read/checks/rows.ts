// Suspicions about whose a row is: it was left out and might be a bowler's, or was read and might not be.
import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';
import { fitsHeader } from '../layout/index.js';
import { couldBeGame, type SampledRow } from '../layout/shapes.js';
import { couldBeScore } from '../notation.js';
import type { LeftOut, ResultRecord } from '../players.js';
import type { ReadFile, Reading } from '../reading.js';
import { readAs } from '../table/headings.js';
import { areHeadings, type FileTable } from '../table/records.js';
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
    .filter(
      (title) => title.text !== header?.row.text && !/^[\s,;"]*# /.test(title.text) && isDoubtful(title),
    )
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

/** A lone cell above a repeated header is the title of a block, as the file's own title is of the first. */
export function* titleOfBlock({ name: file, layout, records = [] }: ReadFile): Generator<Fault> {
  const { titles = [], header } = layout ?? {};
  for (const [index, { name, line, player, hasResults }] of records.entries()) {
    const isAboveHeader = records[index + 1]?.leftOutAs === 'the header again';
    if (!isAboveHeader || !player || hasResults || header?.places.team) continue;
    if (titles.some(({ text }) => text.includes(name))) continue;
    yield {
      code: 'skipped-line',
      file,
      line,
      cause: 'titles of blocks',
      message: `${quote(name)} stands above a header like the name of a team, but is not read as one`,
      hint: 'Put all the rows under one header, with a Team column. If it is no team, start the line with "# ".',
    };
  }
}

/** Nobody bowls 0, but many a sheet has it for a game that was not bowled. */
export function* zeroGames({ file, header, records }: FileTable): Generator<Fault> {
  const places = header.kind === 'game' ? (header.places.total ?? []) : header.results;
  const isUnconfirmedZero = (cell: string, at: number) =>
    /^0+(?:[.,]0+)?$/.test(cell) && !header.columns[places[at] ?? -1]?.stated;
  for (const { scores, line, player } of records) {
    const column = header.columns[places[scores.findIndex(isUnconfirmedZero)] ?? -1];
    if (!column || !player || LABEL.test(player.name) || LABEL_OR_NAME.test(player.name)) continue;
    const meaning = { totals: `Game ${column.number}`, score: 'Score', game: 'Total', ball: 'Total' }[
      header.kind
    ];
    yield {
      code: 'doubtful-entry',
      file,
      line,
      player: player.name,
      cause: `zeros under ${column.name}`,
      message: '0 is counted as a game that was bowled',
      hint: 'If it was not, empty the cell.',
      remedies: [readAs(column, meaning, 'If it was')],
    };
  }
}
