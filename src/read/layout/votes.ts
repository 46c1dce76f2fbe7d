// With no header, each of the first lines votes for its own shape.
import { nameKey } from '../names.js';
import { isMarks, wordsOf } from '../notation.js';
import type { Shape } from './layout.js';
import { FEWEST_WORDS_IN_A_GAME, MOST_TITLES, readAs, sameShape, type SampledLine } from './shapes.js';

export interface Candidate {
  readonly shape: Shape;
  /** The first line of this shape. */
  readonly line: number;
  /** What would be titles in a file of this shape. */
  readonly titles: readonly SampledLine[];
  votes: number;
}

/** The lines above the first blank line, if none of them looks like a result, good or bad. */
function titlesOf(sample: readonly SampledLine[], shape: Shape, partial: boolean): readonly SampledLine[] {
  const end = sample.findIndex(({ afterBlank }, index) => index > 0 && afterBlank);
  if (end < 0 || end > MOST_TITLES) return [];
  const names = sample.map(({ text }) => nameKey(readAs(text, shape).name));
  const looksLikeResult = (sampled: SampledLine, index: number): boolean => {
    if (names.lastIndexOf(names[index] ?? '') > index) return true;
    const words = readAs(sampled.text, shape).values.flatMap(wordsOf);
    if (shape.kind === 'game')
      return sampled.shape?.kind === 'game' || words.filter(isMarks).length >= FEWEST_WORDS_IN_A_GAME;
    // Between spaces, "Week 3" has the shape of a ball; but nobody finishes a game in one.
    if (shape.separator === ' ') return partial && sameShape(sampled.shape, shape);
    return words.length === 1 && words.join('').length <= 3;
  };
  const titles = sample.slice(0, end);
  return titles.some(looksLikeResult) ? [] : titles;
}

/** Each shape that some line has, by most votes. */
export function countVotes(sample: readonly SampledLine[], partial: boolean): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { line, shape } of sample) {
    const candidate = candidates.find((each) => sameShape(shape, each.shape));
    if (candidate) candidate.votes++;
    else if (shape) candidates.push({ shape, line, votes: 1, titles: titlesOf(sample, shape, partial) });
  }
  // A title that happens to read as a result, such as "Week 3", has no vote.
  const isTitle = (line: number) =>
    candidates.some((other) => other.line > line && other.titles.some((title) => title.line === line));
  return candidates.filter(({ line }) => !isTitle(line)).sort((a, b) => b.votes - a.votes);
}
