// One game, written as marks ("X 7/ 9-") or as pin counts ("10,7,3,9,0").
import { type Fault, isFault } from '../../errors.js';
import {
  type Ball,
  bowl,
  FRAMES,
  inMidFrame,
  isOver,
  MISS,
  PINS,
  type Position,
  refusal,
  type Scoring,
  SPARE,
  startOf,
  STRIKE,
} from '../../scoring/rack.js';
import { quote } from '../../text.js';
import { readPinfall } from '../schemas.js';
import { unquote } from '../text/rows.js';

interface MarkedGame {
  readonly balls: Ball[];
  readonly splits: number[];
  readonly position: Position;
  /** One ball more than the game holds, at the very end. It may be a filler. */
  readonly extraBall?: Ball;
}

interface Token {
  readonly symbol: string;
  readonly split: 'before' | 'after' | undefined;
}

const TOKEN = /\((\d)\)|(S?)(10|[\dXF/-])((?<=\d)S)?/gy;
const MOST_WORDS_OF_MARKS = 12;
const LONGEST_WORD = 64;
const NOTATION = 'Write X for a strike, / for a spare, - for a miss, F for a foul, or the pins knocked down.';

export const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

/** A word's balls, or nothing if it holds anything else. Word processors turn a hyphen into a dash. */
function tokenize(word: string): Token[] | undefined {
  const plain = word.toUpperCase().replace(/[\u2010-\u2013\u2212]/g, MISS);
  const matches = [...plain.matchAll(TOKEN)];
  if (matches.map(([text]) => text).join('') !== plain) return undefined;
  return matches.map(([, circled, before, symbol = '', after]) => ({
    symbol: circled ?? symbol,
    split: circled || before ? 'before' : after ? 'after' : undefined,
  }));
}

/** A file of games is the same few hundred words again and again. */
const knownWords = new Map<string, readonly Token[] | undefined>();

function tokensOf(word: string): readonly Token[] | undefined {
  if (knownWords.size > 2000) knownWords.clear();
  if (!knownWords.has(word)) knownWords.set(word, word.length > LONGEST_WORD ? undefined : tokenize(word));
  return knownWords.get(word);
}

export const isMarks = (word: string): boolean => word !== '' && tokensOf(word) !== undefined;

/** Whether a word starts like a name, and is not marks. */
export const isNameWord = (word: string): boolean =>
  /^[^\d/(-]*\p{L}/u.test(word) && !wordsOf(unquote(word)).every(isMarks);

function ballOf(symbol: string, { frame, newRack, standing }: Position): Ball | Fault {
  if (symbol !== STRIKE && symbol !== SPARE) return readPinfall(symbol === MISS ? '0' : symbol);
  if (newRack === (symbol === STRIKE)) return standing;
  const [message, hint] = newRack
    ? ['/ stands on the first ball of a rack', 'A spare follows a first ball. A strike is X.']
    : ['X stands on the second ball of a rack', 'Clearing the rack with the second ball is a spare, /.'];
  return { code: 'misplaced-mark', frame, message, hint };
}

const misfit = (frame: number, message: string): Fault => ({
  code: 'misplaced-mark',
  frame: Math.min(frame, FRAMES),
  message,
  hint: 'Write the balls of a frame together, as in X 7/ 9- 81.',
});

export const ballTooMany = (over: Position): Fault => ({
  ...refusal(over, 0),
  hint: 'Look for a doubled ball or frame. A total after the game needs a header.',
});

/** Whether the line packs balls into words, or a fault if one of its words cannot be read. */
function packing(words: readonly string[]): boolean | Fault {
  const stray = words.find((word) => !isMarks(word));
  if (stray) return { code: 'bad-mark', message: `${quote(stray)} is not a mark`, hint: NOTATION };
  const packed = words.find((word) => (tokensOf(word)?.length ?? 0) > 1);
  if (!packed) return false;
  if (words.length > MOST_WORDS_OF_MARKS && words.every((word) => /^(?:-?\d+|F)$/i.test(word))) {
    const pinCounts = words.filter((word) => word.length === 1).length > words.length / 2;
    const fault = readPinfall(packed);
    if (pinCounts && isFault(fault)) return fault;
  }
  if (!words.some((word) => word.includes(String(PINS)))) return true;
  return {
    code: 'bad-mark',
    message: `10 could be ten pins, or 1 and a miss, since ${quote(packed)} holds more than one ball`,
    hint: 'Write X for ten pins and 1- for one pin and a miss, or write every ball apart.',
  };
}

/** With `cellPerFrame`, each cell must hold just its own frame. An unfinished game is no fault here. */
export function readMarks(
  cells: readonly string[],
  scoring: Scoring,
  cellPerFrame = false,
): MarkedGame | Fault {
  const words: { text: string; column: number }[] = [];
  cells.forEach((cell, index) => wordsOf(cell).forEach((text) => words.push({ text, column: index + 1 })));
  const packed = packing(words.map((word) => word.text));
  if (isFault(packed)) return packed;
  const balls: Ball[] = [];
  const splits: number[] = [];
  let position = startOf(scoring);
  for (const [place, { text, column }] of words.entries()) {
    const lastWord = place === words.length - 1;
    const start = position;
    if (cellPerFrame && Math.min(start.frame, FRAMES) !== column) {
      return misfit(
        Math.min(start.frame, column),
        `its cell has a ball too ${start.frame < column ? 'few' : 'many'}`,
      );
    }
    const tokens = tokensOf(text) ?? [];
    // X81 in the ninth frame would finish the game, but it is written as a tenth.
    if (lastWord && place > 0 && start.frame === FRAMES - 1 && tokens.length === 3) {
      return misfit(
        start.frame,
        `${quote(text)} is written as a tenth frame, so a frame before it is missing`,
      );
    }
    for (const [index, { symbol, split }] of tokens.entries()) {
      const lastToken = index === tokens.length - 1;
      if (isOver(position)) {
        const extraBall = ballOf(symbol, startOf(scoring));
        if (!lastWord || !lastToken || isFault(extraBall)) return ballTooMany(position);
        return { balls, splits, position, extraBall };
      }
      const ball = ballOf(symbol, position);
      if (isFault(ball)) return ball;
      const step = bowl(position, ball);
      if (!step) return refusal(position, ball);
      // In 81S72 the S belongs to the 7: it is a first ball that leaves a split.
      if (split) splits.push(balls.length + (split === 'after' && !position.newRack && !lastToken ? 1 : 0));
      balls.push(ball);
      position = step.to;
    }
    if (cellPerFrame && position.frame + Number(inMidFrame(position)) > column + 1) {
      return misfit(column, 'its cell has a ball too many');
    }
    // A word may stop in mid-frame only in the tenth, or where an unfinished game stops.
    const mayStop = cellPerFrame || start.frame === FRAMES || lastWord;
    if (packed && inMidFrame(position) && !mayStop) {
      return misfit(start.frame, `${quote(text)} has a ball too ${tokens.length === 1 ? 'few' : 'many'}`);
    }
  }
  return { balls, splits, position };
}
