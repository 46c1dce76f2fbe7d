// Only for speed: `readBallLines` again, for thousands or millions of lines. It gives the same result, but asks
// zod only about a name or a pinfall that it has not passed before. docs/measurements.md has the gain.
import { afterLineEnd, lineAt } from '../lines.js';
import type { Ball } from '../scoring/rack.js';
import { bowlGames, isPlainBallFile, logBall } from './ball-lines.js';
import { BallLog } from './ball-log.js';
import { LINES_BETWEEN_PROGRESS, MEBIBYTE } from './limits.js';
import type { OpenFile } from './open-file.js';
import type { Player } from './players.js';
import type { Contents } from './reading.js';

/** Each week's file of a large league is longer than this. */
export const HUGE_FILE_LENGTH = MEBIBYTE / 16;

/** A name as written, and who bowled after that player last time. */
interface Spelling {
  readonly name: string;
  readonly player: Player;
  follower?: Spelling;
}

/** Nothing unless the file is plain ball lines, with tabs, semicolons or commas. */
export function readHugeBallFile(text: string, file: OpenFile): Contents | undefined {
  const separator = (['\t', ';', ','] as const).find((each) => text.includes(each)) ?? '\t';
  const tabbed = separator === '\t' ? text : text.replaceAll(separator, '\t');
  if (!isPlainBallFile(tabbed)) return undefined;
  return { layout: { separator, kind: 'ball', titles: [], top: 0 }, log: readLines(tabbed, file) };
}

function readLines(text: string, file: OpenFile): BallLog {
  const log = new BallLog(text);
  const spellings = new Map<string, Spelling>();
  const balls = new Map<string, Ball | undefined>();
  let last: Spelling | undefined;

  /** Mostly the same player bowls again, or the usual one follows. That spares a look-up. */
  function spellingOf(name: string): Spelling | undefined {
    if (last?.name === name) return last;
    return last?.follower?.name === name ? last.follower : spellings.get(name);
  }

  for (let start = 0, line = 1; start < text.length && !file.register.overflows; line++) {
    if (line % LINES_BETWEEN_PROGRESS === 0) file.progress(line);
    if (text[start] === '#' || afterLineEnd(text, start)) {
      start = lineAt(text, start).next;
      continue;
    }
    const tab = text.indexOf('\t', start);
    const name = text.slice(start, tab);
    const { content: pinfall, next } = lineAt(text, tab + 1);
    start = next;
    const ball = balls.get(pinfall);
    let spelling = spellingOf(name);
    if (spelling && ball !== undefined) log.add(spelling.player.id, ball, line);
    else {
      const player = logBall(file, log, { player: name.trim(), pinfall }, line);
      if (!player) continue;
      balls.set(pinfall, log.ballAt(log.length));
      spellings.set(name, (spelling ??= { name, player, follower: undefined }));
    }
    if (last && last !== spelling) last.follower = spelling;
    last = spelling;
  }
  if (!file.register.overflows) bowlGames(file, log);
  return log;
}
