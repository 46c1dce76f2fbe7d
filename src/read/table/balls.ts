// A ball a line, under a header or with another separator than a tab. The balls are read as in ball-lines.ts.
import { type Fault, isFault } from '../../errors.js';
import { count, quote } from '../../text.js';
import { bowlGames, logBall } from '../ball-lines.js';
import { BallLog, NOBODY } from '../ball-log.js';
import type { OpenFile } from '../open-file.js';
import type { RunOptions } from '../options.js';
import type { Player, Seat } from '../players.js';
import type { SplitLine } from '../text/lines.js';
import { repeatsHeader, rowOf } from './headed.js';
import type { Header } from './header.js';
import { headlessLine, enterPlayer } from './headless.js';
import type { Layout } from './layout.js';
import { isSameSeat } from './seat.js';
import { resultsIn, type FileRow } from './row.js';
import type { NamedValues } from './shapes.js';

const TOTAL_LABEL = /^(?:team |grand )?totals?$/i;

const tooManyValues = (values: readonly string[]): Fault => ({
  code: 'bad-line',
  message: `${count(values.length, 'value')} follow the name, from ${quote(values[0] ?? '')} on`,
  hint: 'This file has one ball a line: a name, then one pinfall.',
});

export function readBalls(
  text: string,
  lines: Iterable<SplitLine>,
  file: OpenFile,
  layout: Layout,
  options: RunOptions,
) {
  const { header } = layout;
  const { register, problems } = file;
  const log = new BallLog(text);
  const rows: FileRow[] = [];
  const seats = new Map<Player, Seat | undefined>();
  let above: FileRow | undefined;

  function read(named: NamedValues | Fault, line: number) {
    if (!isFault(named) && named.values.length <= 1)
      return logBall(file, log, { player: named.name, pinfall: named.values[0] ?? '' }, line);
    const player = isFault(named) ? undefined : enterPlayer(named.name, line, file);
    const fault = isFault(named) ? named : player && tooManyValues(named.values);
    if (fault) problems.report({ ...fault, file: file.name, line, player: player?.name });
    log.add(player?.id ?? NOBODY, undefined, line);
    return player;
  }

  function readRow({ row, cells }: { row: FileRow; cells: readonly string[] }, header: Header): void {
    above = row;
    if (TOTAL_LABEL.test(row.name) && !options.isOnRoster?.(row.name)) row.leftOutAs = 'a row of sums';
    if (!row.leftOutAs) row.player = read({ name: row.name, values: resultsIn(cells, header) }, row.line);
    const changesSeat = row.player && !isSameSeat(seats.get(row.player), row.seat);
    if (row.player && changesSeat) seats.set(row.player, row.seat);
    if (row.player && (row.seat?.team ?? row.seat?.lanes)) row.player.seat ??= row.seat;
    if (row.leftOutAs || changesSeat || header.sums.length > 0) rows.push(row);
    register.keep(Number(changesSeat ?? 0) + row.sums.filter(Boolean).length);
  }

  for (const split of lines) {
    if (register.overflows) return { log, rows };
    if (!header) read(headlessLine(split, layout), split.line);
    else if (!repeatsHeader(split, header)) {
      const found = rowOf(split, header, above, options);
      if (isFault(found)) read(found, split.line);
      else readRow(found, header);
    }
  }
  bowlGames(file, log);
  return { log, rows };
}
