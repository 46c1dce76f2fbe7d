// Only for speed. Nearly every line of a huge file is a name and a pinfall that the schema has passed
// before, and is logged where it stands, with no cells made. Any other line is left to the parser.
// Without this file and its one call, every result is the same.
import { isFault } from '../../errors.js';
import { afterLineEnd } from '../../lines.js';
import { type Ball, BALLS } from '../../scoring/rack.js';
import type { BallLog } from '../ball-log.js';
import type { Layout } from '../layout/layout.js';
import type { Player } from '../players.js';
import { parsePinfall } from '../schemas.js';
import type { Shortcut } from '../text/rows.js';

const QUOTE = '"'.charCodeAt(0);
const HASH = '#'.charCodeAt(0);

/** A spelling of one or two characters as a number, so that no string need be cut. */
const codeOf = (text: string, start: number, end: number): number =>
  text.charCodeAt(start) + (end - start === 2 ? (text.charCodeAt(start + 1) + 1) * 2 ** 16 : 0);

/** The schema's verdict on the usual spelling of each ball. */
const PINFALLS = new Map<number, Ball>(
  BALLS.map(String).flatMap((cell) => {
    const ball = parsePinfall(cell);
    return isFault(ball) ? [] : [[codeOf(cell, 0, cell.length), ball] as const];
  }),
);

/** A name that holds a quote, a # or the separator reads differently when it stands bare, so it never matches. */
function standsAt({ name }: Player, text: string, start: number, separator: number): boolean {
  for (let at = name.length - 1; at >= 0; at--) {
    const code = name.charCodeAt(at);
    if (code !== text.charCodeAt(start + at) || code === separator || code === QUOTE || code === HASH)
      return false;
  }
  return text.charCodeAt(start + name.length) === separator;
}

export function ballShortcut(
  text: string,
  layout: Layout,
  players: readonly Player[],
  log: BallLog,
): Shortcut | undefined {
  if (layout.header) return undefined;
  const separator = layout.separator.charCodeAt(0);
  /** By id: who bowled after this player last time. */
  const followers: (Player | undefined)[] = [];
  let last: Player | undefined;

  /** Mostly the same player bowls again, or the usual one follows. */
  function expectedAt(start: number): Player | undefined {
    if (last?.id !== log.lastPlayer) {
      const current = players[log.lastPlayer];
      if (last) followers[last.id] = current;
      last = current;
    }
    if (!last) return undefined;
    if (standsAt(last, text, start, separator)) return last;
    const follower = followers[last.id];
    return follower && standsAt(follower, text, start, separator) ? follower : undefined;
  }

  return (start, line) => {
    const player = expectedAt(start);
    if (!player) return 0;
    const from = start + player.name.length + 1;
    const end = afterLineEnd(text, from + 1) ? from + 1 : from + 2;
    const next = afterLineEnd(text, end);
    const ball = next ? PINFALLS.get(codeOf(text, from, end)) : undefined;
    if (ball === undefined) return 0;
    log.add(player.id, ball, line);
    last = player;
    return next;
  };
}
