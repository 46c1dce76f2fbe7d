// The main layout: each player<TAB>pinfall line is split, validated with zod, and bowled by the rules.
// What is wrong is reported as a fault, which the library throws as a BadInputError or a BrokenRuleError.
import { type Fault, isFault } from '../errors.js';
import { type Ball, bowl, type FrameBalls, FRAMES, isOver, startOf } from '../scoring/rack.js';
import { count, quote } from '../text.js';
import { BallLog, NOBODY } from './ball-log.js';
import { reportTrouble, type Trouble } from './diagnose/index.js';
import type { NamedValues } from './layout/shapes.js';
import { isFiller } from './marks.js';
import type { OpenFile } from './open-file.js';
import { addGame, BowledGame, type Player } from './players.js';
import { parsePinfall } from './schemas.js';
import type { Row } from './text/rows.js';

/** A row's name and the values after it, as its layout has them. Nothing if the row is no bowler's. */
type Split = (row: Row) => NamedValues | Fault | undefined;

function ballIn(cells: NamedValues): Ball | Fault {
  const pinfall = cells[1] ?? '';
  if (cells.length <= 2) return parsePinfall(pinfall);
  return {
    code: 'bad-line',
    message: `${count(cells.length - 1, 'value')} follow the name, from ${quote(pinfall)} on`,
    hint: 'This file has one ball a line: a name, then one pinfall.',
  };
}

/** A refused line keeps its place in the log, so that the lines around it get no message of their own. */
export function readBallLines(rows: Iterable<Row>, split: Split, file: OpenFile, log: BallLog): BallLog {
  for (const row of rows) {
    if (!file.goesOnAt(row.line)) break;
    const cells = split(row);
    if (!cells) continue;
    if (isFault(cells)) {
      file.report(cells, row.line);
      log.add(NOBODY, undefined, row.line);
      continue;
    }
    const player = file.playerNamed(cells[0] ?? '', row.line);
    const ball = player && ballIn(cells);
    if (isFault(ball)) file.report(ball, row.line, player);
    log.add(player?.id ?? NOBODY, isFault(ball) ? undefined : ball, row.line);
  }
  if (file.register.overflows) return log;

  const troubled = new Map<Player, Trouble>();
  for (const player of file.register.players) {
    const trouble = bowlGamesOf(player, file, log);
    if (trouble) troubled.set(player, trouble);
  }
  if (troubled.size > 0) reportTrouble(file, log, troubled);
  return log;
}

/** Bowls one player's balls. When a game is over, the next ball starts another. */
function bowlGamesOf(player: Player, file: OpenFile, log: BallLog): Trouble | undefined {
  const { name, scoring, partial } = file;
  const start = startOf(scoring);
  let position = start;
  let frames: FrameBalls[] = [];
  let firstLine = 0;
  let lastTenth: FrameBalls | undefined;
  for (let entry = log.firstOf(player.id); entry; entry = log.after(entry)) {
    const ball = log.ballAt(entry);
    const step = ball === undefined ? undefined : bowl(position, ball);
    if (!step) return 'broken';
    if (position === start) {
      frames = new Array<FrameBalls>(FRAMES);
      firstLine = log.lineAt(entry);
    }
    frames[position.frame - 1] = step.frame;
    position = step.to;
    if (isOver(position)) {
      addGame(player, new BowledGame(frames, scoring, true, name, firstLine));
      lastTenth = step.frame;
      position = start;
    }
  }
  if (position === start) return undefined;
  const [onlyBall] = position.frame === 1 ? position.balls : [];
  if (onlyBall !== undefined && isFiller(onlyBall, lastTenth)) return 'filler';
  if (!partial) return 'unfinished';
  addGame(player, new BowledGame(frames.filter(Boolean), scoring, false, name, firstLine));
  return undefined;
}
