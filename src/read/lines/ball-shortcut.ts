// Only for speed. Nearly every line of a huge file is a name and a pinfall that the schema has passed
// before, and is logged where it stands, with no cells made. Any other line is left to the parser.
// Without this file and its one call, every result is the same.
import { isFault } from '../../errors.js';
import { afterLineEnd } from '../../lines.js';
import { range } from '../../numbers.js';
import type { Ball } from '../../scoring/rack.js';
import type { BallLog } from '../ball-log.js';
import type { Layout } from '../layout/layout.js';
import type { Player } from '../players.js';
import { parsePinfall } from '../schemas.js';
import type { Shortcut } from '../text/rows.js';

const [QUOTE, HASH, ZERO, ONE] = [...'"#01'].map((character) => character.charCodeAt(0));

/** The schema's verdict on each pinfall of one character, by its code, and on the one of two. */
const SHORT_PINFALLS = range(128).map((code) => passed(String.fromCharCode(code)));
const TEN = passed('10');

function passed(cell: string): Ball | undefined {
  const ball = /[\dF]/.test(cell) ? parsePinfall(cell) : undefined;
  return isFault(ball) ? undefined : ball;
}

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
    if (!last || standsAt(last, text, start, separator)) return last;
    const follower = followers[last.id];
    return follower && standsAt(follower, text, start, separator) ? follower : undefined;
  }

  return (cursor, until) => {
    const parsedLast = players[log.lastPlayer];
    if (last && last !== parsedLast) followers[last.id] = parsedLast;
    last = parsedLast;
    for (; cursor.line < until; cursor.line++) {
      const player = expectedAt(cursor.start);
      if (!player) return;
      const from = cursor.start + player.name.length + 1;
      const isTen = text.charCodeAt(from + 1) === ZERO && text.charCodeAt(from) === ONE;
      const ball = isTen ? TEN : SHORT_PINFALLS[text.charCodeAt(from)];
      const next = afterLineEnd(text, from + (isTen ? 2 : 1));
      if (ball === undefined || !next) return;
      log.add(player.id, ball, cursor.line);
      last = player;
      cursor.start = next;
    }
  };
}
