// Suspicions about a header: its results could be something else, or its games skip a number.
import type { Fault } from '../../errors.js';
import { PINS } from '../../scoring/rack.js';
import { quote } from '../../text.js';
import { couldBeScore } from '../notation.js';
import type { ResultRecord } from '../players.js';
import type { Reading } from '../reading.js';
import { numberedNights } from '../table/game-order.js';
import { readAs } from '../table/headings.js';
import type { FileTable } from '../table/records.js';

export function* doubtfulHeader({ file, header, records }: FileTable): Generator<Fault> {
  const { kind, columns, places } = header;
  const results = header.results.flatMap((at) => columns[at] ?? []);
  const [first] = results;
  if (!first || kind === 'game' || kind === 'ball' || results.some(({ stated, plain }) => stated || plain))
    return;
  const heading = quote(first.heading);
  const confirm = readAs(
    first,
    kind === 'score' ? 'Score' : `Game ${first.number}`,
    "If it holds a game's score",
  );
  const ask = { code: 'bad-header', file, line: header.row.line, remedies: [confirm] } as const;
  const figuresIn = ({ scores }: ResultRecord) => scores.map(parseFloat).filter(isFinite);
  const scored = records.find((record) => figuresIn(record).length > 0);
  const isTotal = /tot/i.test(first.heading) && !first.scratch;
  const hasScoresUnderGame = (places.number ?? []).length > 1 && couldBeScore(String(scored?.number));

  if (places.frameNumber)
    yield {
      ...ask,
      message: `the rows seem to be frames, so ${heading} may be no game`,
      hint: 'Write a ball or a game on each row.',
    };
  else if (scored && records.every((record) => figuresIn(record).every((figure) => figure <= PINS))) {
    const balls = kind === 'score' ? [readAs(first, 'Pinfall', 'If it holds single balls')] : [];
    yield {
      ...ask,
      message: `${heading} holds nothing over ${PINS}, so it may be no game`,
      remedies: [...balls, confirm],
    };
  } else if (isTotal && places.handicap)
    yield {
      ...ask,
      message: `${heading} may include the handicap`,
      hint: 'Add a column headed Scratch, without it.',
    };
  else if (isTotal && hasScoresUnderGame) {
    const message = `${heading} is read as one game, but the columns headed Game seem to hold the scores`;
    yield { ...ask, code: 'unread-score', message, hint: 'Head them Game 1, Game 2 and so on.' };
  }
}

/** The first whose number is not the next after the one before. */
const firstAfterGap = <Item extends { readonly number?: number }>(
  sorted: readonly Item[],
): Item | undefined => sorted.find(({ number = 0 }, at) => number - (sorted[at - 1]?.number ?? number) > 1);

export function* gapInHeadings({
  file,
  header: { kind, columns, results, row },
}: FileTable): Generator<Fault> {
  const after = kind === 'totals' ? firstAfterGap(results.flatMap((at) => columns[at] ?? [])) : undefined;
  const hint = 'Correct the headings. If that game was not bowled, give it an empty column.';
  if (after)
    yield {
      code: 'game-gap',
      file,
      line: row.line,
      message: `no column is headed Game ${after.number - 1}`,
      hint,
    };
}

export function* gapInGames({ file, header, records }: FileTable, { isWhole }: Reading): Generator<Fault> {
  if (header.kind !== 'game' && header.kind !== 'score') return;
  for (const { own } of numberedNights(records).filter(({ numbers }) => numbers === 'give the order')) {
    const after = firstAfterGap(own.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0)));
    // The CSV that tenpin writes of game totals has no frames, and no row for a game not bowled.
    if (!after?.player || !after.hasResults || !isWhole(after.player)) continue;
    const { line, number = 0, player } = after;
    if (player.marked?.some((score) => score.line === line)) continue;
    const hint = 'Correct the number, or add the game. If it was not bowled, give it a row with no score.';
    yield {
      code: 'game-gap',
      file,
      line,
      player: player.name,
      message: `there is a game ${number}, but no game ${number - 1}`,
      hint,
    };
  }
}
