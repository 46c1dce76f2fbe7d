// The main layout, whole: split each player<TAB>pinfall line, validate it with zod, and bowl it by the rules.
// What is wrong is reported as a fault, which the library throws as a BadInputError or a BrokenRuleError.
import { isFault } from '../errors.js';
import { linesOf } from '../lines.js';
import { bowl, type FrameBalls, FRAMES, isOver, startOf } from '../scoring/rack.js';
import { BallLog, NOBODY } from './ball-log.js';
import { reportTrouble, type Trouble } from './diagnose/index.js';
import { isFiller } from './filler.js';
import type { OpenFile } from './open-file.js';
import { addGame, BowledGame, type Player } from './players.js';
import { parseBallLine } from './schemas.js';

const A_BALL = /\t(?:\d|10|F)$/im;
/** Any line but a name with a tab and a short cell, a remark, or an empty one. */
const ANOTHER_KIND_OF_LINE = /^(?!(?:[^\s"#][^\t\r\n"]{0,200}\t(?:\d\d?|[a-z])|# .*|)$)/im;

/** Any other file is a table, whose separator and layout must first be found. */
export const isPlainBallFile = (text: string): boolean =>
  A_BALL.test(text) && !ANOTHER_KIND_OF_LINE.test(text);

export function readBallLines(text: string, file: OpenFile): BallLog {
  const log = new BallLog(text);
  for (const { content, line } of linesOf(text)) {
    const [player = '', pinfall = ''] = content.split('\t');
    const isRemarkOrEmpty = content === '' || content.startsWith('#');
    if (!isRemarkOrEmpty) logBall(file, log, { player: player.trim(), pinfall }, line);
  }
  bowlGames(file, log);
  return log;
}

/** A refused line keeps its place in the log, so that the lines around it get no message of their own. */
export function logBall(
  { name: file, register, problems }: OpenFile,
  log: BallLog,
  cells: { readonly player: string; readonly pinfall: string },
  line: number,
): Player | undefined {
  const ballLine = parseBallLine(cells);
  const hasBadName = isFault(ballLine) && ballLine.code === 'bad-name';
  const player = hasBadName ? undefined : register.enter(cells.player, file, line);
  if (isFault(ballLine)) problems.report({ ...ballLine, file, line, player: player?.name });
  log.add(player?.id ?? NOBODY, isFault(ballLine) ? undefined : ballLine.pinfall, line);
  return player;
}

export function bowlGames(file: OpenFile, log: BallLog): void {
  const troubled = new Map<Player, Trouble>();
  for (const player of file.register.players) {
    const trouble = bowlGamesOf(player, file, log);
    if (trouble) troubled.set(player, trouble);
  }
  if (troubled.size > 0) reportTrouble(file, log, troubled);
}

/** Bowls one player's balls. When a game is over, the next ball starts another. */
function bowlGamesOf(
  player: Player,
  { name, scoring, partial }: OpenFile,
  log: BallLog,
): Trouble | undefined {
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
