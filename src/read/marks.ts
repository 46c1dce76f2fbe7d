// One game, written as marks ("X 7/ 9-") or as pin counts ("10,7,3,9,0").
import { type Fault, isFault } from '../errors.js';
import {
  type Ball,
  bowl,
  clearsRack,
  type FrameBalls,
  FRAMES,
  inMidFrame,
  isOver,
  PINS,
  pinsOf,
  type Position,
  refusal,
  type Scoring,
  SPARE,
  startOf,
  STRIKE,
  unfinished,
} from '../scoring/rack.js';
import { quote } from '../text.js';
import { type Mark, marksOf, wordsOf } from './notation.js';
import { BowledGame, type Origin } from './players.js';
import { parsePinfall } from './schemas.js';

interface MarksOptions {
  readonly scoring: Scoring;
  readonly partial?: boolean;
  /** Each cell must hold just its own frame. */
  readonly cellPerFrame?: boolean;
}

interface Word {
  readonly text: string;
  readonly marks: readonly Mark[];
  /** Which cell it stands in, from 1. */
  readonly column: number;
}

/** A game so far. */
interface Progress {
  readonly frames: FrameBalls[];
  position: Position;
  ballCount: number;
  splits?: number[];
  hasFiller: boolean;
}

const MOST_WORDS_OF_MARKS = 12;
const NOTATION = 'Write X for a strike, / for a spare, - for a miss, F for a foul, or the pins knocked down.';

/** Some programs pad a game that ends in an open tenth with one more 0 or F. */
export const isFiller = (ball: Ball, tenth: FrameBalls | undefined): boolean =>
  pinsOf(ball) === 0 && tenth !== undefined && !tenth.marks.some(clearsRack);

export const FILLER_DROPPED: Fault = {
  code: 'filler-ball',
  message: 'dropped a filler ball after an open tenth frame',
  hint: 'An open tenth has two balls. Delete the third to be rid of this warning.',
};

/** What to do about an unfinished game. */
export const TO_FINISH = {
  hint: 'Add the missing balls.',
  suggestions: [{ does: 'allowUnfinished', when: 'To score games in progress' }],
} as const;

const misfit = (frame: number, message: string): Fault => ({
  code: 'misplaced-mark',
  frame: Math.min(frame, FRAMES),
  message,
  hint: 'Write the balls of a frame together, as in X 7/ 9- 81.',
});

export const ballTooMany = (scoring: Scoring): Fault => ({
  ...refusal(startOf(scoring, FRAMES + 1), 0),
  hint: 'Look for a doubled ball or frame. A total after the game needs a header.',
});

function ballOf({ symbol }: Mark, { frame, newRack, standing }: Position): Ball | Fault {
  if (symbol !== STRIKE && symbol !== SPARE) return symbol;
  if (newRack === (symbol === STRIKE)) return standing;
  const [message, hint] = newRack
    ? ['/ stands on the first ball of a rack', 'A spare follows a first ball. A strike is X.']
    : ['X stands on the second ball of a rack', 'Clearing the rack with the second ball is a spare, /.'];
  return { code: 'misplaced-mark', frame, message, hint };
}

/** Whether the line packs several balls into a word. */
function isPacked(words: readonly Word[]): boolean | Fault {
  const stray = words.find(({ marks }) => marks.length === 0);
  if (stray) return { code: 'bad-mark', message: `${quote(stray.text)} is not a mark`, hint: NOTATION };
  const packed = words.find(({ marks }) => marks.length > 1);
  if (!packed) return false;
  if (words.length > MOST_WORDS_OF_MARKS && words.every(({ text }) => /^(?:-?\d+|F)$/i.test(text))) {
    const mostlyPinCounts = words.filter(({ text }) => text.length === 1).length > words.length / 2;
    const pinfall = parsePinfall(packed.text);
    if (mostlyPinCounts && isFault(pinfall)) return pinfall;
  }
  if (!words.some(({ marks }) => marks.some(({ symbol }) => symbol === PINS))) return true;
  return {
    code: 'bad-mark',
    message: `10 could be ten pins, or 1 and a miss, since ${quote(packed.text)} holds more than one ball`,
    hint: 'Write X for ten pins and 1- for one pin and a miss, or write every ball apart.',
  };
}

/** Adds a word's balls to the game. Only the line's very last ball can be a filler. */
function bowlWord(game: Progress, { marks }: Word, lastWord: boolean): Fault | undefined {
  let marksLeft = marks.length;
  for (const mark of marks) {
    const { position } = game;
    const lastMark = --marksLeft === 0;
    if (isOver(position)) {
      const extra = ballOf(mark, startOf(position.scoring));
      game.hasFiller = lastWord && lastMark && !isFault(extra) && isFiller(extra, game.frames.at(-1));
      return game.hasFiller ? undefined : ballTooMany(position.scoring);
    }
    const ball = ballOf(mark, position);
    if (isFault(ball)) return ball;
    const step = bowl(position, ball);
    if (!step) return refusal(position, ball);
    if (mark.split) {
      // In 81S72 the S belongs to the 7: it is a first ball that leaves a split.
      const belongsToNext = mark.split === 'after' && !position.newRack && !lastMark;
      game.splits = (game.splits ?? []).concat(game.ballCount + Number(belongsToNext));
    }
    game.frames[position.frame - 1] = step.frame;
    game.ballCount++;
    game.position = step.to;
  }
  return undefined;
}

/** A word must begin in the frame that its cell, or its length, says. */
function wrongStart({ text, marks, column }: Word, frame: number, endsLine: boolean, cellPerFrame: boolean) {
  if (cellPerFrame && Math.min(frame, FRAMES) !== column)
    return misfit(Math.min(frame, column), `its cell has a ball too ${frame < column ? 'few' : 'many'}`);
  // X81 in the ninth frame would finish the game, but it is written as a tenth.
  if (endsLine && frame === FRAMES - 1 && marks.length === 3)
    return misfit(frame, `${quote(text)} is written as a tenth frame, so a frame before it is missing`);
  return undefined;
}

function cellOverflows({ column }: Word, end: Position): Fault | undefined {
  const framesBegun = end.frame - 1 + Number(inMidFrame(end));
  return framesBegun > column ? misfit(column, 'its cell has a ball too many') : undefined;
}

/** Among packed words, only the tenth's may stop in mid-frame. */
function stopsInMidFrame({ text, marks }: Word, start: Position, end: Position): Fault | undefined {
  if (!inMidFrame(end) || start.frame === FRAMES) return undefined;
  return misfit(start.frame, `${quote(text)} has a ball too ${marks.length === 1 ? 'few' : 'many'}`);
}

/** A game, and whether a filler ball after it was dropped. */
type MarkedGame = Readonly<{ game: BowledGame; hasFiller: boolean }>;

export function readMarks(
  cells: readonly string[],
  options: MarksOptions,
  { file, line }: Origin,
): MarkedGame | Fault {
  const { scoring, partial, cellPerFrame = false } = options;
  const words: Word[] = [];
  cells.forEach((cell, index) => {
    for (const text of wordsOf(cell)) words.push({ text, marks: marksOf(text), column: index + 1 });
  });
  const packed = isPacked(words);
  if (isFault(packed)) return packed;

  const frames = new Array<FrameBalls>(FRAMES);
  const game: Progress = { frames, position: startOf(scoring), ballCount: 0, hasFiller: false };
  for (const word of words) {
    const start = game.position;
    const lastWord = word === words.at(-1);
    let fault = wrongStart(word, start.frame, lastWord, cellPerFrame) ?? bowlWord(game, word, lastWord);
    if (cellPerFrame) fault ??= cellOverflows(word, game.position);
    else if (packed && !lastWord) fault ??= stopsInMidFrame(word, start, game.position);
    if (fault) return fault;
  }
  const complete = isOver(game.position);
  if (!complete && !partial) return { ...unfinished(game.position), ...TO_FINISH };
  const begun = complete ? frames : frames.filter(Boolean);
  const { splits, hasFiller } = game;
  return { game: new BowledGame(begun, scoring, complete, file, line, splits), hasFiller };
}
