// A header whose results could be something else is asked about, never guessed at.
import type { Fault } from '../../errors.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { PINS } from '../../scoring/rack.js';
import { quote } from '../../text.js';
import { columnOption, columnsFor } from './header.js';
import type { Header } from './layout.js';

const ask = (message: string, hint: string): Fault => ({ code: 'bad-header', message, hint });

/** `rows` has the cells of the first lines under the header. */
export function doubtAbout(
  { kind, columns, results }: Header,
  rows: readonly (readonly string[])[],
): Fault | undefined {
  const [at = 0] = results;
  const heading = quote(columns[at]?.heading ?? '');
  const as = (meaning: string) => columnOption(columns, at, meaning);
  const certainties = results.map((place) => columns[place]?.certainty);
  const figures = rows
    .flatMap((cells) => results.map((place) => parseFloat(cells[place] ?? '')))
    .filter(isFinite);
  const mostlyOver = (limit: number) =>
    figures.filter((figure) => figure > limit).length > figures.length / 2;

  if (kind === 'game' || certainties.includes('stated')) return undefined;
  if (kind === 'ball') {
    if (!mostlyOver(3 * PINS)) return undefined;
    const instead =
      columnsFor(columns, 'total').length > 0
        ? `If the scores are in another column, add ${as('ignore')}.\n`
        : '';
    return ask(
      `${heading} is for single balls, but holds larger figures`,
      `${instead}If each is a game's score, add ${as('Score')}.`,
    );
  }
  if (certainties.includes('firm')) return undefined;

  const confirm = `If it holds a game's score, add ${as(kind === 'score' ? 'Score' : `Game ${columns[at]?.number}`)}.`;
  if (columnsFor(columns, 'frameNumber').length > 0)
    return ask(
      `the rows seem to be frames, so ${heading} may be no game`,
      `Write a ball or a game on each row.\n${confirm}`,
    );
  if (figures.length > 0 && figures.every((figure) => figure <= PINS)) {
    const balls = kind === 'score' ? `If it holds single balls, add ${as('Pinfall')}.\n` : '';
    return ask(`${heading} holds nothing over ${PINS}, so it may be no game`, balls + confirm);
  }
  if (kind !== 'score') return undefined;
  if (mostlyOver(PERFECT_GAME))
    return ask(
      `${heading} holds sums, and no column is headed as a game`,
      'Name the column of each game, as in --column "HEADING=Game 1".',
    );
  if (/tot/i.test(heading) && columnsFor(columns, 'handicap').length > 0)
    return ask(`${heading} may include the handicap`, `Add a column headed Score, without it.\n${confirm}`);
  return undefined;
}
