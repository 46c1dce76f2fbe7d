// Rows to their players' games: as marks, as one score, or as a score for each game.
import { type Fault, isFault } from '../../errors.js';
import { groupBy, groupsOf } from '../../lists.js';
import { inOrderOfNumbers, numbersStartAgain } from '../../scoring/game-numbers.js';
import type { Layout } from '../layout/index.js';
import { nameAndValuesIn, type NamedValues } from '../layout/shapes.js';
import { ballTooMany, FILLER_DROPPED, readMarks } from '../marks.js';
import { nameKey } from '../names.js';
import type { OpenFile } from '../open-file.js';
import { addGame, type BowledGame, type Player, type ResultRecord } from '../players.js';
import { parseScoreCell, spreadsheetSlip } from '../schemas.js';
import type { Row } from '../text/rows.js';
import type { TableRow } from './columns.js';
import { areSameFacts, nightKey } from './facts.js';
import { readHandicapRows } from './handicap-rows.js';
import { type Header, scoreColumnsOf } from './header.js';
import { leaveOutSumRows } from './sum-rows.js';

/** A night whose numbers begin above this is part of a count that runs on. */
const HIGHEST_FIRST_GAME = 10;

const numberOf = ({ number }: ResultRecord) => number;

/** Numbers that run on count the rows or the season's games. Those that start again give no order. */
type Numbering = 'give the order' | 'run on' | 'start again';

function numberingOf(night: readonly ResultRecord[], players: readonly ResultRecord[][]): Numbering {
  const countRows =
    players.length > 1 && night.length > players.length && !numbersStartAgain(night, numberOf);
  if (countRows || night.every(({ number = 0 }) => number > HIGHEST_FIRST_GAME)) return 'run on';
  return players.some((own) => numbersStartAgain(own, numberOf)) ? 'start again' : 'give the order';
}

/** The numbered records of each player's night, with what the night's numbers do. */
export function numberedNights(records: readonly ResultRecord[]) {
  const numbered = records.filter(({ number, player }) => number && player);
  return groupsOf(numbered, ({ facts }) => nightKey(facts)).flatMap((night) => {
    const players = groupsOf(night, ({ player }) => player);
    const numbers = numberingOf(night, players);
    return players.map((own) => ({ own, numbers }));
  });
}

/** The game of each unnumbered row that follows an empty one. An empty row is a game only if somebody has bowled that one. */
function placesAfterEmptyRows(records: readonly ResultRecord[]): Map<ResultRecord, number> {
  const places = new Map<ResultRecord, number>();
  if (records.every(({ player, hasResults }) => hasResults || !player)) return places;
  const ofPlayers = records.filter(({ player }) => player);
  for (const night of groupsOf(ofPlayers, ({ facts }) => nightKey(facts))) {
    if (night.some(({ number }) => number)) continue;
    const players = groupsOf(night, ({ player, facts }) => `${player?.id} ${nameKey(facts?.team ?? '')}`);
    const bowled = new Set(
      players.flatMap((own) => own.flatMap(({ hasResults }, at) => (hasResults ? at : []))),
    );
    for (const own of players) {
      const games = own.filter((_, at) => bowled.has(at));
      if (games.some(({ hasResults }) => !hasResults))
        games.forEach((record, at) => places.set(record, at + 1));
    }
  }
  return places;
}

/** Each record with its game's number. A player's night is put in order, so that sorting a sheet changes nothing. */
function* inGameOrder(records: ResultRecord[]): Generator<{ record: ResultRecord; number?: number }> {
  const replacements = new Map<ResultRecord, ResultRecord | undefined>();
  const runOn = new Set<ResultRecord>();
  for (const { own, numbers } of numberedNights(records)) {
    const sorted = numbers === 'give the order' ? inOrderOfNumbers(own, numberOf) : own;
    for (const [at, record] of own.entries()) {
      if (sorted?.[at] !== record) replacements.set(record, sorted?.[at]);
      if (numbers === 'run on') runOn.add(record);
    }
  }
  for (const inFile of records) {
    const record = replacements.get(inFile) ?? inFile;
    // In the CSV that tenpin writes of game totals, only the number shows that a game was not bowled.
    yield { record, number: runOn.has(record) && record.hasResults ? undefined : record.number };
  }
}

type Understand = (row: Row) => TableRow | Fault;

const NO_GAME: Fault = {
  code: 'bad-line',
  message: 'this line holds no game',
  topic: 'noGame',
  hint: 'Add the game, or delete the line.',
};

/** Reads one game's marks or pin counts after another. */
function marksReader({ header, separator }: Pick<Layout, 'header' | 'separator'>, file: OpenFile) {
  const { scoring, partial } = file;
  const options = { scoring, partial, cellPerFrame: header?.frames !== undefined };
  /** A column for the tenth's third ball must hold something, so a filler there is no news. */
  const fillsEveryCell = header?.columns.some(({ ball }) => ball !== undefined);
  /** A ball after the game's end is a filler only if its player bowls no more. */
  const fillerLines = new Map<Player, number>();

  /** What is to blame for marks that were refused, if not the marks themselves. */
  function explained(fault: Fault, values: readonly string[], player: Player): Fault {
    const slip = values.map(spreadsheetSlip).find(Boolean);
    if (slip) return { code: 'bad-mark', ...slip };
    // Between spaces, the 1 of "Bowler 1" cannot be told from a ball.
    const [first, ...rest] = values;
    if (separator !== ' ' || isFault(readMarks(rest, { scoring }, player))) return fault;
    const hint = `If the name is "${player.name} ${first}", put it in quotes, or put a tab after it.`;
    return { ...fault, topic: 'nameEndsInNumber', hint: [fault.hint, hint].filter(Boolean).join('\n') };
  }

  function read(values: readonly string[], player: Player, line: number): BowledGame | undefined {
    if (fillerLines.has(player)) file.report(ballTooMany(scoring), fillerLines.get(player), player);
    fillerLines.delete(player);
    const marked = readMarks(values, options, { file: file.name, line });
    if (isFault(marked)) return void file.report(explained(marked, values, player), line, player);
    if (marked.hasFiller && !fillsEveryCell) fillerLines.set(player, line);
    return marked.game;
  }

  const end = () => fillerLines.forEach((line, player) => file.report(FILLER_DROPPED, line, player));
  return { read, end };
}

/** A game a line, with no header. */
export function readGameLines(rows: Iterable<Row>, layout: Layout, file: OpenFile): void {
  const marks = marksReader(layout, file);
  for (const row of rows) {
    if (!file.goesOnAt(row.line)) return;
    file.register.keep(1);
    const cells = nameAndValuesIn(row, layout);
    if (isFault(cells)) {
      file.report(cells, row.line);
      continue;
    }
    const [name = '', ...values] = cells;
    const player = file.playerNamed(name, row.line);
    if (!player) continue;
    const hasGame = values.some(Boolean);
    const game = hasGame ? marks.read(values, player, row.line) : file.report(NO_GAME, row.line, player);
    if (game) addGame(player, game);
  }
  marks.end();
}

/** `number` is the row's own, which counts where the headings give the games none. */
function addScores(
  record: ResultRecord,
  player: Player,
  number: number | undefined,
  header: Header,
  file: OpenFile,
) {
  const { line } = record;
  const hasSeveral = header.kind === 'totals';
  for (const [index, cell] of record.scores.entries()) {
    if (cell === '') continue;
    const score = parseScoreCell(cell);
    const column = scoreColumnsOf(header)[index];
    const game = hasSeveral ? header.columns[column ?? -1]?.number : number;
    const origin = { file: file.name, line, column, number: game, record };
    if (isFault(score))
      file.report({ ...score, column, game: record.scores.length > 1 ? game : undefined }, line, player);
    else if (typeof score === 'number') addGame(player, { score, complete: true, frames: [], ...origin });
    else (player.marked ??= []).push({ ...score, ...origin });
  }
}

/** For any kind of row but a ball. Gives all the records, those that are left out too. */
export function readRecords(rows: Iterable<Row>, understand: Understand, header: Header, file: OpenFile) {
  const records: ResultRecord[] = [];
  const marks = marksReader({ header, separator: header.separator }, file);
  const enterPlayer = (record: ResultRecord) => {
    if (!record.leftOutAs) record.player = file.playerNamed(record.name, record.line);
    if (record.player && record.facts?.lanes) record.player.facts ??= record.facts;
  };
  for (const row of rows) {
    if (!file.goesOnAt(row.line)) return [];
    const understood = understand(row);
    if (isFault(understood)) {
      file.report(understood, row.line);
      continue;
    }
    const { record, results } = understood;
    records.push(record);
    file.register.keep(Math.max(1, record.scores.length) + filledSumsOf(record));
    if (header.kind === 'game') enterPlayer(record);
    if (record.player && record.hasResults) record.game = marks.read(results, record.player, row.line);
  }
  if (file.register.overflows) return [];
  marks.end();
  if (header.kind !== 'game') {
    readHandicapRows(records, header, file);
    leaveOutSumRows(records, header, file.options);
    records.forEach(enterPlayer);
  }

  const places = header.kind === 'score' ? placesAfterEmptyRows(records) : undefined;
  for (const { record, number = places?.get(record) } of inGameOrder(records)) {
    const { player, game } = record;
    if (player && game) addGame(player, game.recordedAs(record, number));
    else if (player) addScores(record, player, number, header, file);
  }
  return records;
}

const filledSumsOf = ({ sums }: ResultRecord): number => sums.filter((sum) => sum !== undefined).length;

/** Of a file of balls, only the records that are left out, have a sum or change a player's facts are kept. */
export function ballRecords(understand: Understand, file: OpenFile) {
  const records: ResultRecord[] = [];
  const lastKept = new Map<string, ResultRecord>();

  function split(row: Row): NamedValues | Fault | undefined {
    const understood = understand(row);
    if (isFault(understood)) return understood;
    const { record, results } = understood;
    const changesFacts = !record.leftOutAs && !areSameFacts(lastKept.get(record.name)?.facts, record.facts);
    if (changesFacts) lastKept.set(record.name, record);
    if (record.leftOutAs || changesFacts || record.sums.length > 0) records.push(record);
    file.register.keep(Number(changesFacts) + filledSumsOf(record));
    return record.leftOutAs ? undefined : [record.name, ...results];
  }

  /** Each game gets its player's last record up to its first ball. */
  function linkedToGames(): ResultRecord[] {
    for (const record of records.filter(({ leftOutAs }) => !leftOutAs))
      record.player = file.register.bySpelling.get(record.name);
    for (const [player, own] of groupBy(records, (record) => record.player)) {
      if (!player) continue;
      player.facts ??= own.find(({ facts }) => facts?.team ?? facts?.lanes)?.facts;
      let at = 0;
      for (const game of player.games.filter((each) => each.file === file.name)) {
        while ((own[at + 1]?.line ?? Infinity) <= game.line) at++;
        game.record = own[at];
      }
    }
    return records;
  }
  return { split, linkedToGames };
}
