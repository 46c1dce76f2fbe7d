// A file with neither header nor names: one bowler's balls or games, a line each.
import type { Fault } from '../../errors.js';
import { linesOf } from '../../lines.js';
import { FRAMES } from '../../scoring/rack.js';
import { isMarks, wordsOf } from '../notation.js';
import { joinCells } from '../text/cells.js';
import { isBlank, isRemark } from '../text/rows.js';
import { type SampledLine, sampleOf } from './shapes.js';

const onlyResults = (sample: readonly SampledLine[]): boolean =>
  sample.length > 0 && sample.every(({ text }) => wordsOf(text).every(isMarks));

/** A bowler may be called X or 12, so it takes a lone ball, or a first frame such as 7/, to tell. */
export function namelessFault(sample: readonly SampledLine[]): Fault | undefined {
  const lines = sample.map(({ text }) => wordsOf(text));
  const plainly =
    lines.every((words) => words.length === 1 || words.length === FRAMES) ||
    lines.some(([first = '']) => /^\d[/-]$/.test(first));
  if (!onlyResults(sample) || !plainly) return undefined;
  const hint = "If the results are all one bowler's, add --player NAME.";
  return { code: 'bad-name', line: sample[0]?.line, message: 'the lines of this file have no names', hint };
}

/** The text with the player's name before each result, if it has only results. */
export function withNames(text: string, player: string | undefined): string {
  if (player === undefined || !onlyResults(sampleOf(text))) return text;
  const named = (line: string) =>
    isBlank(line) || isRemark(line) ? line : joinCells([player, wordsOf(line).join(' ')]);
  return Array.from(linesOf(text), ({ content }) => named(content)).join('\n');
}
