// Suspicions about whose a row is: it might be a bowler's, or nobody's, or not the same bowler's as another.
import type { Fault } from '../../errors.js';
import { groupsOf } from '../../lists.js';
import { leavingOut, takingOut } from '../../suggestions.js';
import { quote } from '../../text.js';
import { fitsHeader } from '../layout/index.js';
import { couldBeGame, type SampledRow } from '../layout/shapes.js';
import { nameKey } from '../names.js';
import { couldBeScore } from '../notation.js';
import type { ReadOptions } from '../options.js';
import type { LeftOut, Origin, ResultRecord } from '../players.js';
import type { ReadFile, Reading } from '../reading.js';
import { isBowled } from '../schemas.js';
import { derivedRows } from '../table/derived-rows.js';
import { areSameFacts, nightKey } from '../table/facts.js';
import type { Header } from '../table/header.js';
import { readAs } from '../table/headings.js';
import { areHeadings, type FileTable, type RowCheck } from '../table/records.js';
import { rowsThatAddUp } from '../table/sum-rows.js';
import { unlessConfirmed } from './confirmed.js';

const OTHERWISE: Partial<Record<LeftOut, string>> = {
  'a row of sums': ' If it is a bowler, give the name in full, and put the row above the others.',
  'a row of highs, lows or means': ' If it is a bowler, put the row among the others.',
  "a team's name": ' If it is a bowler, add the game.',
  'a header': ' The rows below it are read by the first header.',
};

const skipped = (row: Origin, what: string, otherwise = ''): Fault => ({
  code: 'skipped-line',
  line: row.line,
  suggestions: [leavingOut(row)],
  message: `skipped this line as ${what}`,
  topic: what === 'a row of sums' ? 'skippedSums' : 'skippedLine',
  hint: `Start it with "# " if that is right.${otherwise}`,
});

export function* leftOutRows({ records }: FileTable): Generator<Fault> {
  for (const record of records) {
    const { leftOutAs, name } = record;
    // A name that holds a game has a message of its own.
    if (leftOutAs && OTHERWISE[leftOutAs] && !couldBeGame(name))
      yield skipped(record, leftOutAs, OTHERWISE[leftOutAs]);
  }
}

/** Above a header, a title is doubtful if it fits the columns, as when a sheet was sorted with its header. */
export function doubtfulTitles({ name: file, layout }: ReadFile): Fault[] {
  const { header, titles = [], separator } = layout ?? {};
  const isDoubtful = (title: SampledRow) =>
    !header ||
    title.shape?.separator === separator ||
    (fitsHeader(title, header) && (header.kind !== 'game' || couldBeGame(title.text)));
  const isTitle = ({ text }: SampledRow) => text !== header?.row.text && !/^[\s,;"]*# /.test(text);
  return titles
    .filter((row) => isTitle(row) && isDoubtful(row))
    .map(({ line }) => skipped({ file, line }, 'a title'));
}

/** Some of these are also people's names, and are doubted only beside figures that are no games. */
const LABEL_OR_NAME = /^(?:won|win|low|high|lane|rank|place|bonus):?$/i;
const LABEL =
  /^(?:(?:games?|points?|pts|match(?:es)?) )?(?:won|lost|wins|losses|tied|w\/l|results?|pts|opponents?|diff(?:erence)?|margin|high game|low game|strikes|spares):?$/i;

export const couldBeLabel = (name: string): boolean => LABEL.test(name) || LABEL_OR_NAME.test(name);

const readAsBowler = ({ file, line, name }: ResultRecord, doubt: string, ifBowler: string): Fault => ({
  code: 'doubtful-entry',
  line,
  suggestions: [leavingOut({ file, line })],
  cause: doubt,
  message: `${quote(name)} is read as a bowler, but ${doubt}`,
  topic: 'mayBeNoBowler',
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

/** By its figures if they tell, and else by its name. */
export function* noBowler({ header, records }: FileTable, { options }: Reading): Generator<Fault> {
  if (header.kind !== 'totals' && header.kind !== 'score') return;
  const derived = derivedRows(header.player ? [] : records);
  for (const record of records) {
    const { name, player, hasResults, scores } = record;
    if (!player || !hasResults || options.isOnRoster?.(name)) continue;
    const isLabel = LABEL_OR_NAME.test(name) ? !scores.some(couldBeScore) : LABEL.test(name);
    if (derived.has(record))
      yield readAsBowler(
        record,
        `the row holds each game's ${derived.get(record)}`,
        'put the row among the others',
      );
    else if (isLabel) yield readAsBowler(record, 'that looks like a label', 'give the name in full');
  }
}

/** A lone cell above a repeated header, where the blocks are no teams. */
export function* titleOfBlock({ name: file, layout, records = [] }: ReadFile): Generator<Fault> {
  const { titles = [], header } = layout ?? {};
  if (titles.length === 0) return;
  for (const [index, { name, line, player, hasResults }] of records.entries()) {
    const isAboveHeader = records[index + 1]?.leftOutAs === 'the header again';
    if (!isAboveHeader || !player || hasResults || header?.places.team) continue;
    if (titles.some(({ text }) => text.includes(name))) continue;
    yield {
      code: 'skipped-line',
      line,
      suggestions: [leavingOut({ file, line })],
      cause: 'titles of blocks',
      message: `${quote(name)} stands above a header like the name of a team, but is not read as one`,
      topic: 'titleOfBlock',
      hint: 'Put all the rows under one header, with a Team column. If it is no team, start the line with "# ".',
    };
  }
}

export const repeatedRows: RowCheck = ({ kind }) => {
  const lastRows = new Map<string, { line: number; cells: string }>();
  return ({ cells, results, record: { name, number, file, line, leftOutAs, facts } }, report) => {
    // One game can well come out the same twice running, unless it has the same number.
    const tellsGamesApart = kind === 'totals' || (kind !== 'ball' && number !== undefined);
    if (leftOutAs || !tellsGamesApart || !results.some(Boolean)) return;
    const earlier = lastRows.get(name);
    const own = { line, cells: cells.join('\t') };
    lastRows.set(name, own);
    if (earlier?.cells !== own.cells || results.filter(isBowled).length < (kind === 'totals' ? 2 : 1)) return;
    // In a squad they cannot both count, since an entry is never added to another.
    const severity = facts?.squad ? 'error' : undefined;
    const message = `this line is the same as line ${earlier.line}${severity ? '' : ', and both are counted'}`;
    const hint = 'Delete one. If both were bowled, tell them apart with a Date or Week column.';
    const suggestions = [takingOut({ file, line })];
    report({
      code: 'repeated-results',
      topic: 'rowTwice',
      cause: 'a row twice',
      severity,
      message,
      hint,
      suggestions,
    });
  };
};

const hasBowled = ({ hasResults, scores }: ResultRecord): boolean =>
  hasResults && (scores.length === 0 || scores.some(isBowled));

export function* twoTeams({ header, records }: FileTable): Generator<Fault> {
  const column = header.columns[header.places.team?.[0] ?? -1];
  const lastRecords = new Map<string, ResultRecord>();
  for (const record of records.filter((each) => each.player && each.facts?.team && hasBowled(each))) {
    const key = `${record.player?.id} ${nightKey(record.facts)}`;
    const earlier = lastRecords.get(key);
    lastRecords.set(key, record);
    const before = earlier?.facts?.team;
    const team = record.facts?.team;
    if (!before || !team || nameKey(before) === nameKey(team)) continue;
    yield {
      code: 'two-teams',
      line: record.line,
      cause: 'one name on two teams',
      message: `${quote(record.name)} bowls for ${quote(team)} here and for ${quote(before)} on line ${earlier?.line}, and is read as one player`,
      hint: 'If they are two bowlers, give them different names.',
      suggestions: column && [readAs(column, 'ignore', 'If they are one')],
    };
  }
}

/** The first of a name's rows of a night that repeats a game, or that has another average. */
function secondEntryIn(own: readonly ResultRecord[]): ResultRecord | undefined {
  const average = own.find(({ facts }) => facts?.average)?.facts?.average;
  const games = new Set<string>();
  for (const record of own) {
    const { scores, number, facts } = record;
    const filled = scores.length > 1 ? scores.flatMap((cell, at) => (cell ? at : [])) : [];
    const keys = (filled.length === 0 && number ? [number] : filled).map((game) => `${facts?.team} ${game}`);
    const hasOtherAverage = (facts?.average ?? average) !== average;
    if (hasOtherAverage || keys.some((key) => games.has(key))) return record;
    for (const key of keys) games.add(key);
  }
  return undefined;
}

const isLoneGame = ({ scores, number }: ResultRecord): boolean => scores.length <= 1 && number === undefined;

/** One name's two rows. */
interface Doubled {
  readonly first?: ResultRecord;
  readonly second: ResultRecord;
}

/** Where all the teams' bowlers come again, the lower table is more often another week than further games of a match. */
function secondTable(
  night: readonly ResultRecord[],
  doubled: readonly Doubled[],
  options: ReadOptions,
): Fault[] {
  const seconds = new Set(doubled.map(({ second }) => second));
  const top = night.find((record) => seconds.has(record));
  if (!top?.facts?.team) return [];
  const comeAgain = doubled.every(
    ({ first, second }) => first && first.line < top.line && first.facts?.team === second.facts?.team,
  );
  if (!comeAgain) return [];
  const edits = night.filter(({ line }) => line >= top.line).flatMap((record) => leavingOut(record).edits);
  const doubt: Fault = {
    code: 'repeated-results',
    line: top.line,
    message: 'from here on the same bowlers have scores again, which count as further games of their matches',
    topic: 'secondTable',
    hint: 'If they are of another night, start their lines with "# ", or tell the nights apart with a Date or Week column.',
    suggestions: [{ does: 'edit', label: 'Leave out the lower table', edits }],
  };
  return unlessConfirmed(
    options,
    `${top.name} bowled both rows in one night`,
    doubt,
    'If they are further games',
  );
}

/** An entry is never added to another, and nothing shows whether these are one bowler's or two bowlers'. */
function twiceInASquad({ first, second }: Doubled, { columns, places }: Header): Fault {
  const column = columns[places.squad?.[0] ?? -1];
  return {
    code: 'repeated-results',
    severity: 'error',
    line: second.line,
    cause: 'twice in a squad',
    message: `${quote(second.name)} is entered twice in one squad, here and on line ${first?.line}`,
    hint: 'If they are two bowlers, give them different names. If it is a second entry, give it another squad.',
    suggestions: column && [readAs(column, 'ignore', "To add up all of each bowler's rows")],
  };
}

/** Where most bowlers have one entry in a night, a name with two is probably two people's. */
export function* twoEntries({ header, records, options }: FileTable): Generator<Fault> {
  const bowled = records.filter((record) => record.player && hasBowled(record));
  for (const night of groupsOf(bowled, ({ facts }) => nightKey(facts))) {
    const players = groupsOf(night, ({ player }) => player);
    const haveOneGameEach =
      header.kind !== 'ball' && night.every(isLoneGame) && players.every(({ length }) => length <= 2);
    const doubled = players.flatMap((own) => {
      const first = own[0];
      const second = haveOneGameEach ? own[1] : secondEntryIn(own);
      // That has a message of its own.
      const isRepeatedRow =
        first?.scores.join() === second?.scores.join() && areSameFacts(first?.facts, second?.facts);
      return second && (haveOneGameEach || !isRepeatedRow) ? { first, second } : [];
    });
    if (night[0].facts?.squad && !haveOneGameEach) {
      yield* doubled.map((rows) => twiceInASquad(rows, header));
      continue;
    }
    if (doubled.length >= players.length / 2) {
      if (header.kind === 'totals') yield* secondTable(night, doubled, options);
      continue;
    }
    const remedy = haveOneGameEach
      ? 'number the games in a Game column'
      : 'tell the rows apart with a Squad column, or with a Date or Week column to add them up';
    for (const { first, second } of doubled)
      yield {
        code: 'repeated-results',
        line: second.line,
        cause: 'two entries',
        topic: 'twoEntries',
        message: `${quote(second.name)} is entered here and on line ${first?.line}, and is read as one player with the games of both`,
        hint: `If they are two bowlers, give them different names. If they are one, ${remedy}.`,
      };
  }
}
