// Says why the balls of some players make no games, with one message for each mistake.
import type { Fault } from '../../errors.js';
import { settingCells, settingLine } from '../../suggestions.js';
import { type Ball, bowl, FRAMES, refusal, startOf, unfinished } from '../../scoring/rack.js';
import { type BallLog, NOBODY } from '../ball-log.js';
import { wholeNameColumnOf } from '../cells.js';
import { FILLER_DROPPED, TO_FINISH } from '../marks.js';
import type { OpenFile } from '../open-file.js';
import type { Player } from '../players.js';
import { findStrays, misnamedBall } from './stray-names.js';
import { type Balls, type Cursor, firstDeadEnd, framesBegun, frameStart, type Slip, Turns } from './turns.js';

/** A player's balls end with a filler, or in mid-game, or hold one that cannot be. */
export type Trouble = 'filler' | 'unfinished' | 'broken';

export function reportTrouble(file: OpenFile, log: BallLog, troubled: ReadonlyMap<Player, Trouble>): void {
  const misnamed = misnamedBall(file, log, [...troubled.keys()]);
  if (misnamed) return file.report(misnamed);
  const { name, partial, register } = file;
  const everyone = [...new Set([...troubled.keys(), ...register.players])];
  const suspects = partial ? everyone : [...troubled.keys()];
  const owners = new Map<number, number>();
  for (const { stray, regular, fault } of findStrays(name, log, suspects, everyone)) {
    // In a night that is still going on, a stray who explains no trouble may have come late.
    if (partial && !troubled.has(regular)) continue;
    const column = wholeNameColumnOf(file.layout);
    const cells = log.entriesOf(stray.id).map((entry) => ({ file: name, line: log.lineAt(entry), column }));
    file.report({ ...fault, suggestions: settingCells(`Write ${regular.name}`, cells, regular.name) });
    owners.set(stray.id, troubled.has(regular) ? regular.id : NOBODY);
  }
  if (owners.size > 0) log.reassign(owners);

  const diagnosis = new Diagnosis(file, log);
  for (const [player, trouble] of troubled) {
    if (trouble !== 'filler') diagnosis.report(player);
    else if (!diagnosis.reportSlipBehindFiller(player)) {
      const line = log.lineAt(log.lastOf(player.id));
      file.report(
        { ...FILLER_DROPPED, suggestions: [settingLine('Take it out', { file: name, line }, 'nothing')] },
        line,
        player,
      );
    }
  }
}

/** Past this many unreadable lines, too little is known of a player's games to judge them. */
const MOST_UNREADABLE = 10;
/** How many balls before and after a dead end are weighed. */
const REACH = 100;
const MOST_SLIPS_TRIED = 8;

const SLIPS: Record<Slip['kind'], (frame: number) => string> = {
  short: (frame) => `the turn ends in the middle of frame ${frame}. Is a ball missing there?`,
  long: (frame) => `the turn has a ball more than frame ${frame} holds. Is that line doubled?`,
  skipped: (frame) => `the turn for frame ${frame} is skipped. Is a strike missing there?`,
};

/** Whether a game has got no further than this one ball. */
const isOneBallIn = ({ position }: Cursor, ball: Ball): boolean =>
  position === bowl(startOf(position.scoring), ball)?.to;

/** The balls end in mid-game. A single one after a whole game is a ball too many. */
function faultAtEnd(end: Cursor, balls: Balls, needsAdvice: boolean): Fault {
  const { game, position } = end;
  const isExtraBall = game > 1 && isOneBallIn(end, balls.at(-1) ?? 0);
  if (!isExtraBall) return { ...unfinished(position), game, ...(needsAdvice && TO_FINISH) };
  const advice = needsAdvice && {
    ...TO_FINISH,
    topic: 'ballTooMany' as const,
    hint: 'Delete it, or look for a doubled line.',
  };
  return { ...refusal(startOf(position.scoring, FRAMES + 1), 0), game: game - 1, ...advice };
}

/** A player whose balls make no games. */
interface Suspect {
  readonly player: Player;
  readonly entries: readonly number[];
  readonly balls: Balls;
  readonly turns: Turns;
}

class Diagnosis {
  /** For each entry of the log, the frame that it begins. */
  #begun?: Uint8Array;
  /** The entries whose name could not be read. */
  #lost?: readonly number[];
  readonly #start: Cursor;

  constructor(
    private readonly file: OpenFile,
    private readonly log: BallLog,
  ) {
    this.#start = { index: 0, game: 1, position: startOf(file.scoring) };
  }

  report(player: Player): void {
    const suspect = this.#suspect(player);
    const { balls } = suspect;
    const unreadable = balls.filter((ball) => ball === undefined).length;
    if (unreadable > MOST_UNREADABLE) return;
    let deadEnd: Cursor | undefined;
    for (let from = this.#start; (deadEnd = firstDeadEnd(balls, from, this.file.partial));) {
      const atEnd = deadEnd.index >= balls.length;
      // After an earlier mistake, a last 0 may well be a filler.
      const afterMistake = from !== this.#start || unreadable > 0;
      if (atEnd && afterMistake && (isOneBallIn(deadEnd, 0) || isOneBallIn(deadEnd, 'F'))) return;
      const slip = this.#findSlip(suspect, from, deadEnd);
      this.#reportDeadEnd(suspect, deadEnd, slip);
      if (atEnd && !slip) return;
      from = slip?.resume ?? this.#resume(suspect, deadEnd);
    }
  }

  /** A doubled line pushes the last ball out of the game, where a 0 would pass for a filler. */
  reportSlipBehindFiller(player: Player): boolean {
    const suspect = this.#suspect(player);
    const deadEnd = firstDeadEnd(suspect.balls, this.#start, false);
    const slip = deadEnd && this.#findSlip(suspect, this.#start, deadEnd);
    if (!slip || slip.resume.index >= suspect.balls.length - 1) return false;
    if (firstDeadEnd(suspect.balls, slip.resume, false)) return false;
    this.#reportDeadEnd(suspect, deadEnd, slip);
    return true;
  }

  /** A line whose name could not be read may hold the ball that this player lacks. */
  #suspect(player: Player): Suspect {
    const { log } = this;
    const own = log.entriesOf(player.id);
    const near = (entry: number) => entry > (own[0] ?? Infinity) - REACH && entry < (own.at(-1) ?? 0) + REACH;
    const lost = (this.#lost ??= log.entriesOf(NOBODY, REACH)).filter(near);
    const entries = lost.length > 0 ? [...own, ...lost].sort((a, b) => a - b) : own;
    const balls = entries.map((entry) => (log.playerAt(entry) === NOBODY ? undefined : log.ballAt(entry)));
    const turns = new Turns(log, (this.#begun ??= framesBegun(log, this.file.scoring)), entries, balls);
    return { player, entries, balls, turns };
  }

  #explainsAll({ balls }: Suspect, resume: Cursor, deadEnd: Cursor): boolean {
    return !firstDeadEnd(balls, resume, this.file.partial, deadEnd.index + REACH);
  }

  /** An odd turn is the slip only if the balls after it make sense again. */
  #findSlip(suspect: Suspect, from: Cursor, deadEnd: Cursor): Slip | undefined {
    const { balls, turns } = suspect;
    if (balls.slice(from.index, deadEnd.index).includes(undefined)) return undefined;
    let tried = 0;
    for (const slip of turns.slips(from, deadEnd.index)) {
      const { resume } = slip;
      if (resume.index < deadEnd.index - REACH) continue;
      if (this.#explainsAll(suspect, resume, deadEnd)) return slip;
      // With a second mistake further on, it is enough that the next turns are whole frames again.
      const oneTurnOn = turns.endOfTurn(resume.index);
      const twoTurnsOn = oneTurnOn && turns.endOfTurn(oneTurnOn);
      const nextTurnsAreWhole = twoTurnsOn && turns.slips(resume, twoTurnsOn - 1).next().done;
      if (slip.midFrame && nextTurnsAreWhole) return slip;
      if (++tried === MOST_SLIPS_TRIED) break;
    }
    return undefined;
  }

  /** With no turns to go by: was this ball mistyped, or one before it dropped or doubled? */
  #resume(suspect: Suspect, deadEnd: Cursor): Cursor {
    const { index, position } = deadEnd;
    const mistyped = frameStart(deadEnd, 1, index + 1);
    const opensTheNextFrame = frameStart(deadEnd, 1, index);
    const opensThisFrame = frameStart(deadEnd, 0, index);
    const guesses = [mistyped, opensTheNextFrame, opensThisFrame];
    // A tenth frame has two balls or three, so the next game may begin a ball later or sooner.
    if (position.frame === FRAMES)
      guesses.push(frameStart(deadEnd, 1, index + 2), frameStart(deadEnd, 1, index - 1));
    return guesses.find((guess) => this.#explainsAll(suspect, guess, deadEnd)) ?? mistyped;
  }

  #reportDeadEnd({ player, entries, balls }: Suspect, deadEnd: Cursor, slip: Slip | undefined): void {
    const { index, game, position } = deadEnd;
    const lineOf = (at: number) => this.log.lineAt(entries[at] ?? 0);
    const ball = balls[index];
    const line = lineOf(ball === undefined ? balls.findLastIndex((each) => each !== undefined) : index);
    const fault: Fault =
      ball === undefined
        ? faultAtEnd(deadEnd, balls, !slip)
        : { ...refusal(position, ball, lineOf(index - 1)), game };
    const slipLine = slip && this.log.lineAt(Math.min(slip.entry, this.log.length));
    const cause = slip && `The turns first go wrong at line ${slipLine}: ${SLIPS[slip.kind](slip.frame)}`;
    const hint = [fault.hint, cause].filter(Boolean).join('\n');
    const turnTooLong = slip?.kind === 'long';
    const doubled = { file: this.file.name, line: slipLine ?? line };
    const takingOut = turnTooLong ? [settingLine(`Take line ${doubled.line} out`, doubled, 'nothing')] : [];
    const suggestions = [...takingOut, ...(fault.suggestions ?? [])];
    const topics = {
      ofSlip: turnTooLong ? fault.topic : 'ballMissing',
      withNone: ball === undefined ? fault.topic : 'ballInDoubt',
    } as const;
    const topic = slip ? topics.ofSlip : topics.withNone;
    this.file.report(
      { ...fault, hint, topic, suggestions, suspectLine: slipLine, turnTooLong },
      line,
      player,
    );
  }
}
