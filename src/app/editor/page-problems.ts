// Problems as a page shows them: with their places and fixes, in words that name no flag and no key.
import { type Code, type Fault, headline, type Severity } from '../../errors.js';
import type { Findings } from '../../problems.js';
import { type Fix, type Suggestion } from '../../suggestions.js';
import { allOf, asSentence, capitalised } from '../../text.js';
import { buttonsFor, type Job } from './buttons.js';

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
function byHand(suggestion: Suggestion): string[] {
  if (suggestion.does === 'namePlayer') return [`${suggestion.when}, give the name under "Whose games".`];
  if (suggestion.does !== 'chooseColumns') return [];
  return [`${suggestion.when}, choose ${allOf(Object.values(suggestion.columns))} in the menu above it.`];
}

export function pageProblemsOf({ messages }: Findings, job: Job): PageProblem[] {
  return messages.flatMap(({ problem, faults: [fault, ...others], count }) => {
    if (!fault) return [];
    const { code, file, line, column, keyPath, name, meant, hint = '', suggestions = [] } = fault;
    const adviceOnText = without(OF_THE_COMMAND, hint.replace(LIST_OF_COLUMNS, ''));
    const advice =
      job === 'league'
        ? without(OF_THE_LEAGUE_FILE, adviceOnText.replace(HOW_TO_CONFIRM, ''))
        : [adviceOnText, ...suggestions.flatMap(byHand)].filter(Boolean).join('\n');
    return {
      ...{ code, file, line, column, keyPath, name, meant, count, advice, adviceOnText },
      severity: problem.severity,
      message: capitalised(headline(fault)),
      fixes: buttonsFor([fault, ...others], job),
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
