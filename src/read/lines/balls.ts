// One ball a line: the main layout.
import { type Fault, isFault } from '../../errors.js';
import { type Ball, bowl, type FrameBalls, FRAMES, isOver, startOf } from '../../scoring/rack.js';
import { count, quote } from '../../text.js';
import { BallLog, NOBODY } from './ball-log.js';
import { Diagnosis } from '../diagnose/diagnosis.js';
import type { Entry } from '../layout/result-line.js';
import { familiarPinfall, readPinfall } from '../schemas.js';
import { Figures } from './sums.js';
import type { Layout } from '../layout/decide.js';
import { addGame, BowledGame, type Player, type Players } from '../players.js';
import { isFiller, type LineReader, type Reading, reject, warnOfFiller } from './reader.js';
import { afterLineEnd } from '../text/rows.js';
import { findStrays } from '../diagnose/strays.js';

function ballOf({ values }: Entry): Ball | Fault {
  if (values.length > 1) {
    const message = `${count(values.length, 'value')} follow the name, from ${quote(values[0] ?? '')} on`;
    return { code: 'bad-line', message, hint: 'This file has one ball a line: a name, then one pinfall.' };
  }
  if (values[0]) return readPinfall(values[0]);
  return { code: 'bad-pinfall', message: 'the pinfall is missing', hint: 'Write 0 to 10, or F for a foul.' };
}

/** How a player's balls end: as whole games, with a filler, in mid-game, or at a ball that cannot be. */
type Ending = 'whole' | 'filler' | 'unfinished' | 'broken';

function addGames({ file, scoring, partial }: Reading, log: BallLog, player: Player): Ending {
  const start = startOf(scoring);
  let frames: FrameBalls[] = [];
  let position = start;
  let line = 0;
  let finished: BowledGame | undefined;
  for (let entry = log.firstOf(player.id); entry; entry = log.after(entry)) {
    const ball = log.ballAt(entry);
    const step = ball === undefined ? undefined : bowl(position, ball);
    if (!step) return 'broken';
    if (position === start) {
      frames = new Array<FrameBalls>(FRAMES);
      line = log.lineAt(entry);
    }
    frames[position.frame - 1] = step.frame;
    position = isOver(step.to) ? start : step.to;
    if (position === start) addGame(player, (finished = new BowledGame(frames, scoring, true, file, line)));
  }
  if (position === start) return 'whole';
  const [onlyBall] = position.frame === 1 ? position.balls : [];
  if (onlyBall !== undefined && isFiller(onlyBall, finished)) return 'filler';
  if (!partial) return 'unfinished';
  addGame(player, new BowledGame(frames.filter(Boolean), scoring, false, file, line));
  return 'whole';
}

const SHORTEST_LINE = 2;

/**
 * Nearly every line is a name and a pinfall that the schemas have passed before. Taking such a line
 * where it stands, with no cells made, is much quicker. Any other line is left alone.
 */
function familiarLines(text: string, separator: number, players: Players, log: BallLog) {
  return (start: number, line: number): number => {
    const player = players.expectedAt(text, start, separator);
    if (!player) return 0;
    const from = start + player.name.length + 1;
    const end = afterLineEnd(text, from + 1) ? from + 1 : from + 2;
    const next = afterLineEnd(text, end);
    const ball = next ? familiarPinfall(text, from, end) : undefined;
    if (ball === undefined) return 0;
    log.add(player.id, ball, line);
    return next;
  };
}

export function ballReader(reading: Reading, layout: Layout, text: string, players: Players): LineReader {
  const log = new BallLog(Math.ceil(text.length / SHORTEST_LINE));
  const figures = new Figures(reading);
  return {
    read(player, entry, line) {
      const ball = ballOf(entry);
      if (isFault(ball)) reject(reading, ball, line, player);
      log.add(player.id, isFault(ball) ? undefined : ball, line);
      figures.note(player, entry, line);
    },
    familiarLine: layout.header
      ? undefined
      : familiarLines(text, layout.separator.charCodeAt(0), players, log),
    lose: (line) => log.add(NOBODY, undefined, line),
    finish() {
      const troubled = new Map<Player, Ending>();
      for (const player of players.all) {
        const ending = addGames(reading, log, player);
        if (ending !== 'whole') troubled.set(player, ending);
      }
      const owners = findStrays(reading, log, players.all, troubled);
      if (owners.size > 0) log.reassign(owners);
      const diagnosis = new Diagnosis(reading, log);
      for (const [player, ending] of troubled) {
        if (ending !== 'filler') diagnosis.report(player);
        else if (!diagnosis.reportSlipBehindFiller(player)) {
          warnOfFiller(reading, log.lineAt(log.entriesOf(player.id).at(-1) ?? 0), player);
        }
      }
      figures.check();
    },
  };
}
