// Game numbers that skip one.
import type { Fault } from '../../errors.js';
import type { Reading } from '../reading.js';
import { numberedNights } from '../table/game-order.js';
import type { FileTable } from '../table/row.js';

/** The first whose number is not the next after the one before. */
const firstAfterGap = <Item extends { readonly number?: number }>(
  sorted: readonly Item[],
): Item | undefined => sorted.find(({ number = 0 }, at) => number - (sorted[at - 1]?.number ?? number) > 1);

export function* gapInHeadings({
  file,
  line,
  header: { kind, columns, results },
}: FileTable): Generator<Fault> {
  const after = kind === 'totals' ? firstAfterGap(results.flatMap((at) => columns[at] ?? [])) : undefined;
  const hint = 'Correct the headings. If that game was not bowled, give it an empty column.';
  if (after)
    yield { code: 'game-gap', file, line, message: `no column is headed Game ${after.number - 1}`, hint };
}

export function* gapInGames({ file, header, rows }: FileTable, { isWhole }: Reading): Generator<Fault> {
  if (header.kind !== 'game' && header.kind !== 'score') return;
  for (const own of numberedNights(rows).flatMap(({ players, numbers }) =>
    numbers === 'give the order' ? players : [],
  )) {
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
