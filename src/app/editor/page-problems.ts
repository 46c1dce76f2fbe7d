// Problems as a page shows them: with their places and fixes, in words that name no flag and no key.
import { type Code, type Fault, headline, type Severity } from '../../errors.js';
import type { Findings } from '../../problems.js';
import { type Fix, isForTheUserToFillIn, type Remedy } from '../../remedies.js';
import { allOf, asSentence, capitalised } from '../../text.js';
import { fixesOf } from './fixes.js';

export interface PageProblem extends Pick<Fault, 'file' | 'line' | 'column' | 'keyPath' | 'name' | 'meant'> {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  /** For one who works through the page's controls. */
  readonly advice: string;
  /** For one who edits the file's text. */
  readonly adviceOnText: string;
  readonly fixes: readonly Fix[];
  /** Where else it is, as far as that is known, and how often in all. */
  readonly others: readonly Pick<Fault, 'file' | 'line' | 'column'>[];
  readonly count: number;
}

const OF_THE_COMMAND = /(?:^| )--[a-z]|tenpin league/;
const OF_THE_LEAGUE_FILE = /"[a-z]\w+(?::[^"]*)?"|league file|^matches:|\{ lanes|column headed|a row to/;
/** It is a button, and the name in it may hold a full stop. */
const HOW_TO_CONFIRM = / If [^.]*?, add .*"confirmed.*/;
/** The page shows the columns themselves. */
const LIST_OF_COLUMNS = /^The columns and their first values[^]*?(?:\n(?! )|$)/;

const without = (pattern: RegExp, text: string): string =>
  text
    .split('\n')
    .map((line) =>
      line
        .split(/(?<=\.) /)
        .filter((sentence) => !pattern.test(sentence))
        .join(' '),
    )
    .filter(Boolean)
    .join('\n');

/** One that no button can carry out. */
function byHand({ when, columns = {}, player }: Remedy): string {
  if (player) return `${when}, give the name under "Whose games".`;
  return `${when}, choose ${allOf(Object.values(columns))} in the menu above it.`;
}

export function pageProblemsOf({ messages }: Findings, job: 'scoring' | 'league'): PageProblem[] {
  return messages.flatMap(({ problem, faults: [fault, ...others], count }) => {
    if (!fault) return [];
    const { code, file, line, column, keyPath, name, meant, hint = '', remedies = [] } = fault;
    const adviceOnText = without(OF_THE_COMMAND, hint.replace(LIST_OF_COLUMNS, ''));
    const advice =
      job === 'league'
        ? without(OF_THE_LEAGUE_FILE, adviceOnText.replace(HOW_TO_CONFIRM, ''))
        : [adviceOnText, ...remedies.filter(isForTheUserToFillIn).map(byHand)].filter(Boolean).join('\n');
    return {
      ...{ code, file, line, column, keyPath, name, meant, count, advice, adviceOnText },
      severity: problem.severity,
      message: capitalised(headline(fault)),
      fixes: fixesOf(fault, job),
      others: others.map((other) => ({ file: other.file, line: other.line, column: other.column })),
    };
  });
}

export const isError = ({ severity }: PageProblem): boolean => severity === 'error';

export const errorsIn = (problems: readonly PageProblem[]): PageProblem[] => problems.filter(isError);

const MOST_IN_FEW_WORDS = 2;

/** For a dialog, which has room for a few words only. */
export const inFewWords = (problems: readonly PageProblem[]): string =>
  problems
    .slice(0, MOST_IN_FEW_WORDS)
    .map(({ message, advice }) => `${asSentence(message)} ${advice}`.trim())
    .join(' ');
