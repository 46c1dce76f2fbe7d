// Suspicions about columns: one that is read could be something else, or one that is not holds a score.
import type { Fault } from '../../errors.js';
import { sum } from '../../lists.js';
import { PINS } from '../../scoring/rack.js';
import { quote } from '../../text.js';
import { couldBeGame } from '../layout/shapes.js';
import { couldBeScore, HIGHEST_USUAL_HANDICAP } from '../notation.js';
import type { ResultRecord } from '../players.js';
import type { Reading } from '../reading.js';
import { isBowled } from '../schemas.js';
import type { Doubt } from '../table/columns.js';
import { isMeanOf } from '../table/figures.js';
import { numberedNights } from '../table/games.js';
import { type Header, headerLineOf } from '../table/header.js';
import {
  columnsOf,
  type FileColumn,
  HANDICAP_WORD,
  isCertain,
  isUnread,
  keyOf,
  readAs,
} from '../table/headings.js';
import { type FileTable, keepsToHeadings, type RowCheck } from '../table/records.js';

export function* doubtfulHeader({ header, records }: FileTable): Generator<Fault> {
  const { kind, columns, places } = header;
  const results = header.results.flatMap((at) => columns[at] ?? []);
  const [first] = results;
  if (!first || kind === 'game' || kind === 'ball' || results.some(isCertain)) return;
  const heading = quote(first.heading);
  const meaning = kind === 'score' ? 'Score' : `Game ${first.number}`;
  const confirm = readAs(first, meaning, "If it holds a game's score");
  const ask = { code: 'bad-header', line: header.row.line, suggestions: [confirm] } as const;
  const figuresIn = ({ scores }: ResultRecord) => scores.map(parseFloat).filter(isFinite);
  const scored = records.find((record) => figuresIn(record).length > 0);
  const isTotal = /tot/i.test(first.heading) && !first.scratch;
  const hasScoresUnderGame = (places.number ?? []).length > 1 && couldBeScore(String(scored?.number));

  if (places.frameNumber) {
    const message = `the rows seem to be frames, so ${heading} may be no game`;
    yield { ...ask, message, hint: 'Write a ball or a game on each row.' };
  } else if (scored && records.every((record) => figuresIn(record).every((figure) => figure <= PINS))) {
    const message = `${heading} holds nothing over ${PINS}, so it may be no game`;
    const balls = kind === 'score' ? [readAs(first, 'Pinfall', 'If it holds single balls')] : [];
    yield { ...ask, message, suggestions: [...balls, confirm] };
  } else if (isTotal && places.handicap) {
    const message = `${heading} may include the handicap`;
    yield { ...ask, message, topic: 'totalWithHandicap', hint: 'Add a column headed Scratch, without it.' };
  } else if (isTotal && hasScoresUnderGame) {
    const message = `${heading} is read as one game, but the columns headed Game seem to hold the scores`;
    yield {
      ...ask,
      code: 'unread-score',
      message,
      topic: 'columnsOfScores',
      hint: 'Head them Game 1, Game 2 and so on.',
    };
  }
}

/** The first whose number is not the next after the one before. */
const firstAfterGap = <Item extends { readonly number?: number }>(sorted: readonly Item[]) =>
  sorted.find(({ number = 0 }, at) => number - (sorted[at - 1]?.number ?? number) > 1);

export function gapInHeadings({ header }: FileTable): Fault[] {
  const { kind, columns, results } = header;
  const after = kind === 'totals' ? firstAfterGap(results.flatMap((at) => columns[at] ?? [])) : undefined;
  if (!after) return [];
  const hint = 'Correct the headings. If that game was not bowled, give it an empty column.';
  return [
    {
      code: 'game-gap',
      line: headerLineOf(header),
      topic: 'missingGameColumn',
      message: `no column is headed Game ${after.number - 1}`,
      hint,
    },
  ];
}

export function* gapInGames({ header, records }: FileTable, { isWhole }: Reading): Generator<Fault> {
  if (header.kind !== 'game' && header.kind !== 'score') return;
  for (const { own } of numberedNights(records).filter(({ numbers }) => numbers === 'give the order')) {
    const after = firstAfterGap(own.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0)));
    // The CSV that tenpin writes of game totals has no frames, and no row for a game not bowled.
    if (!after?.player || !after.hasResults || !isWhole(after.player)) continue;
    const { line, number = 0, player } = after;
    if (player.marked?.some((score) => score.line === line)) continue;
    const message = `there is a game ${number}, but no game ${number - 1}`;
    const hint = 'Correct the number, or add the game. If it was not bowled, give it a row with no score.';
    yield { code: 'game-gap', line, player: player.name, message, hint };
  }
}

/** Headings that account for a figure such as 150. They spare a warning, and decide nothing else. */
const EXPLAINS_A_FIGURE =
  /avg|average|^mean|^book|high|^hg$|^hs$|^low|best|^max|^min|points|^pts|hd?cp|handicap|total|^sum|series|^games$|^age$|id$|^no$|number|member|^rank|^place|^pos|^year|^fee|dues|paid|prize|strike|spare|split|^open|foul|percent|%|diff|^over|weight|speed|^pinfall|^lane/;

/** The unknown columns from the results outwards, up to the first known one on each side. */
function besideResults({ columns, results }: Header): Set<number> {
  const beside = new Set<number>();
  const isUnexplained = (column?: FileColumn) =>
    column?.role === 'unknown' && !EXPLAINS_A_FIGURE.test(keyOf(column.heading));
  for (const start of results)
    for (const step of [-1, 1])
      for (let at = start + step; isUnexplained(columns[at]); at += step) beside.add(at);
  return beside;
}

/** Columns beside the results, or headed as a game or not at all, or named for a game that no other column has. */
function suspectColumns(header: Header, gamesRead: ReadonlySet<number>): number[] {
  const beside = besideResults(header);
  return header.columns.flatMap(({ role, heading }, at) => {
    const key = keyOf(heading);
    const [, game] = /(?:game|gm|^g)(\d\d?)/.exec(key) ?? [];
    if (!isUnread(role)) return [];
    if (game !== undefined && !gamesRead.has(Number(game))) return at;
    if (role === 'figure' || EXPLAINS_A_FIGURE.test(key)) return [];
    const isSuspect =
      key === '' ? at > (header.names[0] ?? 0) : beside.has(at) || /game|gm|score|scratch|^\d/.test(key);
    return isSuspect ? at : [];
  });
}

function whyUnread({ heading, name }: FileColumn, asGame: number | undefined): string {
  if (heading === '') return `${name} has no heading`;
  const [headed] = columnsOf([heading]);
  const hasATwin = headed?.role === 'game' && asGame !== undefined;
  return hasATwin
    ? `another column is read as game ${headed.number}`
    : `the heading ${quote(heading)} names no scratch game`;
}

function unreadColumn(column: FileColumn, cell: string, asGame: number | undefined): Fault {
  return {
    code: 'unread-score',
    message: `${quote(cell)} is not read, since ${whyUnread(column, asGame)}`,
    topic: 'unreadColumn',
    hint: `If it is a game, ${asGame ? `head the column Game ${asGame}` : 'give it a row of its own'}.${column.heading ? '' : ' If the headings are not above their scores, take out the extra separator.'}`,
    suggestions: [
      ...(asGame ? [readAs(column, `Game ${asGame}`, 'To read it under the heading that it has')] : []),
      readAs(column, 'ignore', 'If it is no game'),
    ],
  };
}

/** A column is reported once, at its first score. */
export const unreadColumns: RowCheck = (header) => {
  const { kind, columns } = header;
  const numbersTaken = new Set(kind === 'totals' ? header.results.map((at) => columns[at]?.number ?? 0) : []);
  const suspects = new Set(kind === 'ball' ? [] : suspectColumns(header, numbersTaken));
  let freeNumber = 1;
  return ({ cells, results, record }, report) => {
    if (suspects.size === 0 || !keepsToHeadings(record)) return;
    const games = results.filter(Boolean).map(Number);
    const handicap = record.facts?.handicap ?? 0;
    const series = [0, 1, games.length].map((times) => sum(games) + times * handicap);
    const followsFromGames = (figure: number) =>
      series.includes(figure) || (handicap !== 0 && games.includes(figure - handicap));
    for (const at of suspects) {
      const column = columns[at];
      const cell = cells[at] ?? '';
      const isScore =
        kind === 'game' ? couldBeGame(cell) : couldBeScore(cell) && !followsFromGames(Number(cell));
      if (!column || !isScore) continue;
      suspects.delete(at);
      while (numbersTaken.has(freeNumber)) freeNumber++;
      report({ ...unreadColumn(column, cell, kind === 'totals' ? freeNumber++ : undefined), column: at });
    }
  };
};

const doubtsThat =
  (matter: (doubt: Doubt) => boolean): RowCheck =>
  () =>
  ({ record, doubts }, report) => {
    if (record.hasResults || record.leftOutAs === 'empty') doubts.filter(matter).forEach(report);
  };

/** No result depends on an average, unless handicaps are to be worked out. */
export const unreadCells = doubtsThat(({ about }) => about !== 'average');
export const unreadAverages = doubtsThat(({ about }) => about === 'average');

/** A handicap is worked out from the average that a bowler came with. */
export function averagesOfTonight({ header, records }: FileTable): Fault[] {
  const column = header.columns[header.places.average?.[0] ?? -1];
  const rows = records.flatMap(({ scores, facts, player }) => {
    const games = scores.filter(isBowled).map(Number);
    return player && facts?.average && games.length > 1 ? { games, average: facts.average } : [];
  });
  const areOfTonight = rows.length > 1 && rows.every(({ games, average }) => isMeanOf(games, average));
  if (!column || column.stated || !areOfTonight) return [];
  const message = `handicaps are worked out from ${quote(column.heading)}, but that is the mean of each row's own games`;
  const hint = 'Add a column headed Entering avg.';
  const suggestions = [readAs(column, 'Avg', "If they are to go by tonight's")];
  return [
    { code: 'doubtful-entry', topic: 'averagesOfTonight', line: header.row.line, message, hint, suggestions },
  ];
}

/** With no handicap read, a column that speaks of one may hold it. One that adds it to the pins holds more. */
export const unreadHandicap: RowCheck = ({ columns, places }) => {
  const speaksOfHandicap = ({ role, heading }: FileColumn) =>
    role === 'teamHandicap' || (isUnread(role) && HANDICAP_WORD.test(keyOf(heading)));
  const suspects = new Set(places.handicap ? [] : columns.filter(speaksOfHandicap));
  return ({ cells, record: { scores, hasResults, leftOutAs, facts } }, report) => {
    if (!hasResults || leftOutAs || (places.teamHandicap && facts?.team)) return;
    for (const column of suspects) {
      const cell = cells[columns.indexOf(column)] ?? '';
      const pins = scores.map(Number).filter((score) => score > 0);
      const scratch = /total|series/i.test(column.heading) ? sum(pins) : Math.min(...pins);
      if (!(parseFloat(cell) < (pins.length > 0 ? scratch : HIGHEST_USUAL_HANDICAP))) continue;
      suspects.delete(column);
      report({
        code: 'doubtful-entry',
        column: columns.indexOf(column),
        message: `${quote(cell)} is not read, since the heading ${quote(column.heading)} is not known as the handicap`,
        suggestions: [
          readAs(column, 'Hdcp', 'If it is the handicap for each game'),
          readAs(column, 'ignore', 'If not'),
        ],
      });
    }
  };
};

/** An empty column past the names and the results often begins another table, such as the standings. */
export function* teamBeside({ header }: FileTable): Generator<Fault> {
  const { columns, names, results, places } = header;
  const own = [...names, ...results];
  const isBlank = ({ heading, role }: FileColumn) => heading === '' && role === 'unknown';
  for (const at of headerLineOf(header) ? (places.team ?? []) : []) {
    const column = columns[at];
    const between = [columns.slice(Math.max(...own) + 1, at), columns.slice(at + 1, Math.min(...own))].flat();
    const hasCompany = [columns[at - 1], columns[at + 1]].some(
      (next) => next?.heading && isUnread(next.role),
    );
    if (!column || column.stated || !between.some(isBlank) || !hasCompany) continue;
    yield {
      code: 'doubtful-entry',
      line: header.row.line,
      column: at,
      message: `${quote(column.heading)} is read as each bowler's team, but it stands apart from their scores`,
      suggestions: [
        readAs(column, 'ignore', 'If it is of another table'),
        readAs(column, 'Team', 'If it is theirs'),
      ],
    };
  }
}
