// Balls that break the rules of one scoring system may have been bowled under another.
import { breaksRule } from '../../errors.js';
import { sum } from '../../numbers.js';
import { Problems } from '../../problems.js';
import { type Scoring, SCORING_SYSTEMS } from '../../scoring/rack.js';
import { MEBIBYTE } from '../limits.js';
import type { Reading } from '../reading.js';

/** Longer files are not worth reading again. */
const MOST_CHARACTERS = MEBIBYTE / 8;

export function suggestOtherScoring(
  { files, scoring: tried }: Reading,
  problems: Problems,
  readAs: (scoring: Scoring, problems: Problems) => unknown,
): void {
  const errors = problems.errorsIn(files.map(({ name }) => name));
  const [first] = errors;
  if (!first || !errors.every(breaksRule) || sum(files.map(({ text }) => text.length)) > MOST_CHARACTERS)
    return;
  const scoring = SCORING_SYSTEMS.filter((other) => other !== tried).find((other) => {
    const trial = new Problems();
    readAs(other, trial);
    return trial.counts.error === 0;
  });
  if (scoring)
    problems.addRemedy(first, { when: `The file is legal as ${scoring}. If it was bowled so`, scoring });
}
