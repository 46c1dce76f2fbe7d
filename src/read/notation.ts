// How balls are written in a game: X, 7/, 9-, S8. Knows no rule of the rack.
import { isFault } from '../errors.js';
import { type Frame, PERFECT_GAME } from '../scoring/frames.js';
import { type Ball, MISS, PINS, SPARE, STRIKE } from '../scoring/rack.js';
import { isFullDate } from './dates.js';
import type { GivenScore } from './players.js';
import { parsePinfall } from './schemas.js';
import { unquote } from './text/rows.js';

/** One ball as written. */
export interface Mark {
  readonly symbol: Ball | typeof STRIKE | typeof SPARE;
  /** Where an S or a circle says that a ball left a split. */
  readonly split: 'before' | 'after' | undefined;
}

const MARK = /\((\d)\)|(S?)(10|[\dXF/-])((?<=\d)S)?/gy;
const LONGEST_WORD = 64;
const MOST_WORDS_KNOWN = 2000;

export const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

function symbolOf(text: string): Mark['symbol'] {
  const ball = parsePinfall(text === MISS ? '0' : text);
  if (!isFault(ball)) return ball;
  return text === STRIKE ? STRIKE : SPARE;
}

const CIRCLED = '①②③④⑤⑥⑦⑧⑨';

/** Word processors turn a hyphen into a dash, and X into ×. */
function spellOut(word: string): Mark[] {
  const plain = word
    .toUpperCase()
    .replace(/[\u2010-\u2013\u2212]/g, MISS)
    .replace(/[×✕]/g, STRIKE)
    .replace(/[①-⑨]/g, (digit) => `(${CIRCLED.indexOf(digit) + 1})`);
  const matches = [...plain.matchAll(MARK)];
  if (matches.map(([text]) => text).join('') !== plain) return [];
  return matches.map(([, circled, before, symbol = '', after]) => ({
    symbol: symbolOf(circled ?? symbol),
    split: circled || before ? 'before' : after ? 'after' : undefined,
  }));
}

/** A file of games is the same few hundred words again and again. */
const knownWords = new Map<string, readonly Mark[]>();

/** A word's marks; none if it holds anything else. */
export function marksOf(word: string): readonly Mark[] {
  let marks = knownWords.get(word);
  if (!marks) {
    if (knownWords.size > MOST_WORDS_KNOWN) knownWords.clear();
    marks = word.length > LONGEST_WORD || isFullDate(word) ? [] : spellOut(word);
    knownWords.set(word, marks);
  }
  return marks;
}

export const isMarks = (word: string): boolean => marksOf(word).length > 0;

/** Whether a word starts like a name, and is not marks. */
export const isNameWord = (word: string): boolean =>
  /^[^\d/(-]*\p{L}/u.test(word) && !wordsOf(unquote(word)).every(isMarks);

/** Anything lower is more likely a count of points or strikes. */
export const LOWEST_LIKELY_GAME = 31;

export const HIGHEST_USUAL_HANDICAP = 100;

/** Whether a word or a cell looks like a game's score, perhaps a marked one such as a150. */
export function couldBeScore(word: string): boolean {
  const pins = Number(/^[avi]?(\d{2,3})(?:\.0)?$/i.exec(word)?.[1]);
  return pins >= LOWEST_LIKELY_GAME && pins <= PERFECT_GAME;
}

/** A no-tap nine stays a nine, so that it can be scored either way. */
const frameAsTyped = ({ balls, marks, splits }: Frame): string =>
  marks
    .map((mark, at) =>
      splits?.includes(at) ? `(${mark})` : mark === STRIKE && balls[at] !== PINS ? balls[at] : mark,
    )
    .join('');

/** As a cell under Marks has it. */
export const gameAsTyped = (frames: readonly Frame[]): string => frames.map(frameAsTyped).join(' ');

/** What stands before a score that is no game of the bowler's. */
export const LETTERS = { bowled: '', absent: 'a', vacancy: 'v', injured: 'i' };

/** As a cell has it: 150, a150, or A where there are no pins. */
export const scoreText = ({ kind, pins }: GivenScore): string =>
  pins === undefined ? LETTERS[kind].toUpperCase() : LETTERS[kind] + pins;

/** A game's cell as that of one who was not there. Its pins stay, for the team. What is no score stays as it is. */
export function asAbsence(cell: string, kind: 'absent' | 'vacancy' = 'absent'): string {
  if (!/^(?:\d*|-)$/.test(cell)) return cell;
  return scoreText({ kind, pins: Number(cell) || undefined });
}
