// Problems, each with its place and the buttons that mend it.
import type { ComponentChildren } from 'preact';
import type { PageProblem } from '../../../app/editor/page-problems.js';
import type { Fix } from '../../../suggestions.js';
import { asSentence } from '../../../text.js';
import { Button } from './controls.js';

interface ProblemsProps<Problem> {
  readonly problems: readonly Problem[];
  /** They are of the files as those were a moment ago, so a fix might miss its line. */
  readonly isStale?: boolean;
  readonly onFix?: (fix: Fix, problem: Problem) => unknown;
  /** Words or a button that lead to it. */
  readonly placeOf?: (problem: Problem) => ComponentChildren;
  readonly moreButtons?: (problem: Problem) => ComponentChildren;
}

export function Problems<Problem extends PageProblem>({
  problems,
  isStale,
  onFix,
  placeOf,
  moreButtons,
}: ProblemsProps<Problem>) {
  if (problems.length === 0) return null;
  return (
    <ul class="problems" aria-label="Problems">
      {problems.map((problem) => (
        <li class={`note ${problem.severity}`}>
          <p>
            <span class="kind">{problem.severity === 'error' ? 'Error' : 'Check'}</span> {placeOf?.(problem)}{' '}
            <b>{asSentence(problem.message)}</b>
            {problem.count > 1 && ` The same goes for ${problem.count - 1} more.`}
          </p>
          {problem.advice && <p class="advice">{problem.advice}</p>}
          <p class="buttons">
            {onFix &&
              problem.fixes.map((fix) => (
                <Button disabled={isStale} does={() => onFix(fix, problem)}>
                  {fix.label}
                </Button>
              ))}
            {moreButtons?.(problem)}
          </p>
        </li>
      ))}
    </ul>
  );
}
