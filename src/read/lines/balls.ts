// One ball a line: the main layout.
import { type Fault, isFault } from '../../errors.js';
import { bowl, type FrameBalls, FRAMES, isOver, startOf } from '../../scoring/rack.js';
import { count, quote } from '../../text.js';
import { BallLog, NOBODY } from '../ball-log.js';
import { Diagnosis } from '../diagnose/diagnosis.js';
import { findStrays } from '../diagnose/strays.js';
import type { Layout } from '../layout/layout.js';
import type { ResultLine } from '../layout/result-line.js';
import { type OpenFile, reject, warn } from '../open-file.js';
import { addGame, BowledGame, type Player } from '../players.js';
import { parseBallLine } from '../schemas.js';
import { spreadsheetSlip } from '../text/spreadsheet.js';
import { ballShortcut } from './ball-shortcut.js';
import { FILLER_DROPPED, isFiller } from './filler.js';
import type { LineReader } from './reader.js';
import { seatOf } from './score-cell.js';
import { hasSums, Sums } from './sums.js';

const SHORTEST_LINE = 2;

export function ballReader(file: OpenFile, layout: Layout, text: string): LineReader {
  const { register } = file;
  const log = new BallLog(Math.ceil(text.length / SHORTEST_LINE));
  const sums = hasSums(layout) ? new Sums(file) : undefined;
  const lose = (line: number) => log.add(NOBODY, undefined, line);

  function read(result: ResultLine, line: number): void {
    const ballLine = parseBallLine({ player: result.name, pinfall: result.values.join(' ') });
    if (isFault(ballLine)) return refuse(ballLine, result, line);
    const player = register.enter(ballLine.player, file.name, line);
    log.add(player.id, ballLine.pinfall, line);
    sums?.note(player, result, line);
    if (result.facts) player.seat ??= seatOf(result);
  }

  /** The log keeps a place for a refused line, so that the lines around it get no message of their own. */
  function refuse(fault: Fault, { name, values }: ResultLine, line: number): void {
    if (fault.code !== 'bad-name') {
      const player = register.enter(name, file.name, line);
      reject(
        file,
        values.length > 1 ? tooManyValues(values) : { ...fault, ...spreadsheetSlip(values[0] ?? '') },
        line,
        player,
      );
      log.add(player.id, undefined, line);
    } else if (register.refuse(name, fault, file.name, line)) lose(line);
  }

  function finish(): void {
    const troubled = new Map<Player, Ending>();
    for (const player of register.players) {
      const ending = addGames(file, log, player);
      if (ending !== 'whole') troubled.set(player, ending);
    }
    reportTrouble(file, log, troubled);
    sums?.check();
  }

  return { read, lose, finish, shortcut: ballShortcut(text, layout, register.players, log) };
}

const tooManyValues = (values: readonly string[]): Fault => ({
  code: 'bad-line',
  message: `${count(values.length, 'value')} follow the name, from ${quote(values[0] ?? '')} on`,
  hint: 'This file has one ball a line: a name, then one pinfall.',
});

/** How a player's balls end: as whole games, with a filler, in mid-game, or at a ball that cannot be. */
type Ending = 'whole' | 'filler' | 'unfinished' | 'broken';

/** Bowls a player's balls by the rules. When a game is over, the next ball starts another. */
function addGames({ name, scoring, partial }: OpenFile, log: BallLog, player: Player): Ending {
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
  if (position === start) return 'whole';
  const [onlyBall] = position.frame === 1 ? position.balls : [];
  if (onlyBall !== undefined && isFiller(onlyBall, lastTenth)) return 'filler';
  if (!partial) return 'unfinished';
  addGame(player, new BowledGame(frames.filter(Boolean), scoring, false, name, firstLine));
  return 'whole';
}

function reportTrouble(file: OpenFile, log: BallLog, troubled: ReadonlyMap<Player, Ending>): void {
  const owners = findStrays(file, log, troubled);
  if (owners.size > 0) log.reassign(owners);
  const diagnosis = new Diagnosis(file, log);
  for (const [player, ending] of troubled) {
    if (ending !== 'filler') diagnosis.report(player);
    else if (!diagnosis.reportSlipBehindFiller(player))
      warn(file, FILLER_DROPPED, log.lineAt(log.lastOf(player.id)), player);
  }
}
