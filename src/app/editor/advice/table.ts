// What the desk says of a table's faults, where the command's words speak of its text.
import type { TableTopic } from '../../../topics.js';
import { OF_A_TABLE } from '../controls.js';
import type { WordsFor } from './words.js';

const {
  open,
  remove,
  encoding,
  whoseGames,
  leaveOut,
  keepOnly,
  putInLine,
  takeOut,
  isHeader,
  addColumn,
  handicap,
} = OF_A_TABLE;

const IN_ITS_MENU = 'in the menu above it';
const INTO_CELLS = `Type the name and each result into a cell of its own. If the line is no result, press "${leaveOut}".`;

export const TABLE_WORDS: Record<TableTopic, WordsFor> = {
  wrongEncoding: {
    message: 'the letters of this file cannot be read as they are',
    advice: `If it is not from western Europe or the Americas, choose its alphabet under "${encoding}".`,
  },
  notResults: { advice: `Press "${open}", and choose a table with names and scores.`, replacesHint: true },
  unknownLayout: {
    message: 'it is not known what the columns of this table hold',
    advice: `Choose what each holds ${IN_ITS_MENU}. If only a part of the table has the scores, first select that part, and press "${keepOnly}".`,
  },
  mixedLines: {
    message: 'half of the lines are written in one way, and half in another',
    advice: `Select the lines of one kind, and press "${keepOnly}".`,
  },
  needsHeader: { advice: `To say what each column holds, choose that ${IN_ITS_MENU}.` },
  unknownHeadings: ({ line }) => ({
    advice: line
      ? `If line ${line} is not the one with the headings, click that one and press "${isHeader}".`
      : undefined,
  }),
  onlyTeams: {
    advice: `Press "${open}", and choose a table with a row for each bowler. The sheet then adds up the teams.`,
  },
  columnsOfScores: { advice: `For each column that is a game, choose its number ${IN_ITS_MENU}.` },
  gamesDownTheSide: {
    advice: `In a spreadsheet, turn it so that each bowler has a row. Then press "${open}", and choose it again.`,
  },
  totalWithHandicap: { advice: `If another column has the games without it, choose Score ${IN_ITS_MENU}.` },
  missingGameColumn: {
    advice: `Correct the games in the menus above the columns. If that game was not bowled, press "${addColumn}" for it.`,
  },
  unreadColumn: {
    advice: `If it is something else, such as an average or a handicap, choose that ${IN_ITS_MENU}.`,
  },
  averagesOfTonight: {
    advice: `If another column has the entering averages, choose Average ${IN_ITS_MENU}.`,
  },
  noAverages: { advice: `If it has none, press "${addColumn}", and type them in.` },
  noHandicaps: {
    advice: `To work them out from averages, choose that under "${handicap}". To type them in, press "${addColumn}".`,
    replacesHint: true,
  },
  unusedColumn: {},
  unusedPlayer: { advice: `Empty the box "${whoseGames}".` },
  fileTwice: { advice: `Press "${remove}" beside one of them.` },
  openQuote: {
    message: 'a cell of this line begins with a " that nothing ends',
    advice: 'Correct that cell.',
  },
  oneCell: { message: 'this line has only one cell', advice: INTO_CELLS },
  resultsInOneCell: { message: 'the results of this line are all in one cell', advice: INTO_CELLS },
  cellsBeyondHeader: {
    advice: `Choose what that column holds ${IN_ITS_MENU}, or "${leaveOut}". If the cells of this line have slid, correct them.`,
  },
  wordsUnderHeadings: { advice: INTO_CELLS },
  nameEndsInNumber: {
    advice:
      'The first figure may be part of the name. If so, type the whole name into its cell, and take the figure out of the game.',
  },
  slidCells: { advice: 'Check that each figure stands under its own heading, and correct the cells if not.' },
  dateInCell: { advice: 'Type the cell again.' },
  longRemark: { advice: `If it is a remark, press "${leaveOut}". If it is a bowler's, shorten the name.` },
  noGame: { advice: `Type the game in, or press "${takeOut}".` },
  ballMissing: ({ hint }) => ({ advice: `${hint}\nTo add a ball, press "${putInLine}".` }),
  ballTooMany: { advice: `Look for a doubled line, and press "${takeOut}".` },
  ballInDoubt: ({ hint }) => ({
    advice: `${hint}\nIf a ball above it is missing or doubled, press "${putInLine}" or "${takeOut}" there.`,
  }),
  skippedSums: {
    advice:
      "If it is a total, check that it agrees with the scores above it. If it is a bowler's, correct its name.",
  },
  skippedLine: { advice: "If it is a bowler's, correct its name or type its game in." },
  mayBeNoBowler: { advice: 'If it is a bowler, the sheet is right as it is.' },
  titleOfBlock: {
    advice: `If it is one, press "${addColumn}" for the teams, and type each name beside its first bowler.`,
  },
  twoEntries: {
    advice: `If they are two bowlers, give them different names. If one bowler entered twice, choose Squad above the column that has the squads, or press "${addColumn}" for them. If a line is of another night, select it, and press "${leaveOut}".`,
  },
  sumBesideUnread: {
    advice: `If a game's column is not read yet, choose its number ${IN_ITS_MENU}. Otherwise, correct the one that is wrong.`,
  },
  secondTable: { advice: `To print that night instead, select its lines, and press "${keepOnly}".` },
  rowTwice: { advice: `If both were bowled, press "${addColumn}" for a date, and tell them apart there.` },
};
