// A header whose results could be something else is asked about.
import type { Fault } from '../../errors.js';
import { PINS } from '../../scoring/rack.js';
import { quote } from '../../text.js';
import { couldBeScore } from '../notation.js';
import { readAs } from '../table/headings.js';
import { cellsIn, resultsIn, type FileRow, type FileTable } from '../table/row.js';

export function* doubtfulHeader({ file, line, header, rows }: FileTable): Generator<Fault> {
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
  const ask = { code: 'bad-header', file, line, remedies: [confirm] } as const;
  const figuresIn = (row: FileRow) =>
    resultsIn(cellsIn(row, header), header).map(parseFloat).filter(isFinite);
  const scored = rows.find((row) => figuresIn(row).length > 0);
  const isTotal = /tot/i.test(first.heading) && !first.scratch;
  const gameColumns = (places.number ?? []).filter(
    (at) => scored && couldBeScore(cellsIn(scored, header)[at] ?? ''),
  );

  if (places.frameNumber)
    yield {
      ...ask,
      message: `the rows seem to be frames, so ${heading} may be no game`,
      hint: 'Write a ball or a game on each row.',
    };
  else if (scored && rows.every((row) => figuresIn(row).every((figure) => figure <= PINS))) {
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
  else if (isTotal && gameColumns.length > 1) {
    const message = `${heading} is read as one game, but the columns headed Game seem to hold the scores`;
    yield { ...ask, code: 'unread-score', message, hint: 'Head them Game 1, Game 2 and so on.' };
  }
}
