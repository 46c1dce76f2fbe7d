// One ball a line: the main layout.
import { type Fault, isFault } from '../errors.js';
import { type Ball, bowl, isOver, startOf } from '../scoring/rack.js';
import { count, quote } from '../text.js';
import { BallLog, NOBODY } from './ball-log.js';
import { Diagnosis } from './diagnosis.js';
import type { Entry } from './entries.js';
import { readPinfall } from './fields.js';
import { Figures } from './figures.js';
import { addGame, BowledGame, type Player } from './players.js';
import { isFiller, type LineReader, type Reading, reject, warnOfFiller } from './reading.js';
import { findStrays } from './strays.js';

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
  let balls: Ball[] = [];
  let position = start;
  let line = 0;
  let finished: BowledGame | undefined;
  for (let entry = log.firstOf(player.id); entry; entry = log.after(entry)) {
    const ball = log.ballAt(entry);
    const step = ball === undefined ? undefined : bowl(position, ball);
    if (!step) return 'broken';
    if (balls.push(step.ball) === 1) line = log.lineAt(entry);
    position = step.to;
    if (isOver(position)) {
      // The copy drops the array's spare room.
      addGame(player, (finished = new BowledGame(balls.slice(), scoring, true, file, line)));
      [balls, position] = [[], start];
    }
  }
  if (balls[0] === undefined) return 'whole';
  if (balls.length === 1 && isFiller(balls[0], finished)) return 'filler';
  if (!partial) return 'unfinished';
  addGame(player, new BowledGame(balls, scoring, false, file, line));
  return 'whole';
}

export function ballReader(reading: Reading, players: readonly Player[], mostLines: number): LineReader {
  const log = new BallLog(mostLines);
  const figures = new Figures(reading);
  return {
    read(player, entry, line) {
      const ball = ballOf(entry);
      if (isFault(ball)) reject(reading, ball, line, player);
      log.add(player.id, isFault(ball) ? undefined : ball, line);
      figures.note(player, entry, line);
    },
    lose: (line) => log.add(NOBODY, undefined, line),
    finish() {
      const troubled = new Map<Player, Ending>();
      for (const player of players) {
        const ending = addGames(reading, log, player);
        if (ending !== 'whole') troubled.set(player, ending);
      }
      const owners = findStrays(reading, log, players, troubled);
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
