// The checks that a league adds to those on any result file.
import type { Fault } from '../../errors.js';
import { groupsOf } from '../../lists.js';
import { type Checks, CHECKS, copiedFiles, ROW_CHECKS } from '../../read/checks/index.js';
import { nameKey } from '../../read/names.js';
import { couldBeScore, wordsOf } from '../../read/notation.js';
import type { ResultRecord } from '../../read/players.js';
import type { Reading } from '../../read/reading.js';
import { type FileColumn, isUnread, readAs } from '../../read/table/headings.js';
import type { RowCheck } from '../../read/table/records.js';
import { quote } from '../../text.js';
import { badLineup, doubt } from '../faults.js';
import { Directory } from '../file/directory.js';
import type { Bowler, League } from '../model.js';

/** Each of several files may hold some of a bowler's games, but together no more than the night has. */
function sameBowlersTwice(
  { players, files }: Reading,
  league: League,
  bowlers: Directory<Bowler>,
  gamesANight: number,
): Fault[] | undefined {
  if (files.length < 2) return undefined;
  const teams = new Directory('team', league.teams);
  for (const player of players.filter(({ games }) => games.length > 0)) {
    const own = league.memberships.filter(({ bowler }) => bowler === bowlers.named(player.name));
    // An empty Team cell and one with the bowler's own team say the same.
    const otherTeamIn = (cell = '') =>
      own.some(({ team }) => team && team === teams.named(cell)) ? '' : nameKey(cell);
    for (const scores of groupsOf(player.games, ({ record }) => otherTeamIn(record?.facts?.team))) {
      const again = scores.find(({ file }) => file !== scores[0]?.file);
      if (!again || scores.length <= gamesANight) continue;
      const message = `this file and ${scores[0]?.file} both have scores for the same bowlers, such as ${player.name}`;
      return [
        badLineup(again, message, 'Keep the right one, and move the other away.', {
          topic: 'twoFilesOfScores',
        }),
      ];
    }
  }
  return undefined;
}

/** A spreadsheet that expects semicolons shows the form in one column, and saves what is typed beside it. */
const scoresBesideTheForm: RowCheck = () => {
  let isReported = false;
  const isStrayScore = (cell: string) => cell.includes(';') && wordsOf(cell).some(couldBeScore);
  return ({ cells, record }, report) => {
    if (isReported || record.hasResults || !cells.some(isStrayScore)) return;
    isReported = true;
    report({
      code: 'unread-score',
      message:
        'this form has been filled in, but no score in it is read: a spreadsheet has opened it as one column',
      topic: 'leagueText',
      hint: 'Move it away, and set "entry: xlsx" in the league file. Then publish, and type the scores into the workbook.',
    });
  };
};

/** A place decides who meets whom, so one that cannot be read is an error. */
const unreadPlaces: RowCheck =
  () =>
  ({ doubts }, report) => {
    for (const each of doubts) if (each.about === 'lineupPlace') report({ ...each, severity: 'error' });
  };

/** A cell that is not read, on a row that has results. */
interface UnreadCell {
  readonly record: ResultRecord;
  readonly column: FileColumn;
  readonly at: number;
  readonly cell: string;
}

const wordsIn = (text: string): string => ` ${(nameKey(text).match(/[\p{L}\p{M}\d]+/gu) ?? []).join(' ')} `;

/** The cell holds the whole name, or is a part of it such as the first name. */
const speaksOf = (cell: string, { name }: Bowler): boolean =>
  wordsIn(cell).includes(wordsIn(name)) || (/\p{L}{2}/u.test(cell) && wordsIn(name).includes(wordsIn(cell)));

/** A member who is named beside a regular's games, and has none of their own, has probably bowled those. */
function* membersBesideGames(
  cells: readonly UnreadCell[],
  { players }: Reading,
  league: League,
  bowlers: Directory<Bowler>,
): Generator<Fault> {
  const present = new Set(
    players.flatMap(({ name, games }) => (games.length > 0 ? bowlers.named(name) : [])),
  );
  const away = league.bowlers.filter((bowler) => !present.has(bowler));
  const regulars = new Set(league.memberships.flatMap(({ bowler, team }) => (team ? bowler : [])));
  for (const { record, column, at, cell } of cells) {
    const own = bowlers.named(record.name);
    if (!own || !regulars.has(own) || !present.has(own) || speaksOf(cell, own)) continue;
    const other = away.find((bowler) => speaksOf(cell, bowler));
    if (!other) continue;
    const message = `${column.heading ? quote(column.heading) : column.name} names ${other.name}, but is not read, so the games beside it count for ${own.name}`;
    const hint = `If ${other.name} bowled them, put that name in place of ${own.name}, with the team in a Team column. If not, empty the cell.`;
    yield {
      ...doubt({ ...record, column: at }, message, hint),
      topic: 'wrongBowler',
      suggestions: [readAs(column, 'ignore', 'To leave the column out')],
    };
  }
}

/** For one reading of a night's files. */
export function checksOfNight(league: League, bowlers: Directory<Bowler>, gamesANight: number): Checks {
  const unreadCells: UnreadCell[] = [];
  const keepUnreadCells: RowCheck =
    ({ columns }) =>
    ({ cells, record }) => {
      if (!record.hasResults || record.leftOutAs) return;
      for (const [at, column] of columns.entries()) {
        const cell = cells[at] ?? '';
        if (isUnread(column.role) && /\p{L}/u.test(cell)) unreadCells.push({ record, column, at, cell });
      }
    };
  return {
    ofRows: [...ROW_CHECKS, scoresBesideTheForm, unreadPlaces, keepUnreadCells],
    ofReading: [
      ...CHECKS.filter((check) => check !== copiedFiles),
      (reading) => sameBowlersTwice(reading, league, bowlers, gamesANight) ?? copiedFiles(reading),
      (reading) => membersBesideGames(unreadCells, reading, league, bowlers),
    ],
  };
}
