// Problems as a page shows them: with their places and their buttons, in words that speak of the page.
import { type Code, type Fault, headline, type Severity } from '../../errors.js';
import type { Findings } from '../../problems.js';
import type { Fix, Suggestion } from '../../suggestions.js';
import { allOf, asSentence, capitalised } from '../../text.js';
import type { TableTopic, Topic } from '../../topics.js';
import { LEAGUE_WORDS, UNDER_FILES, wordsWithFacts } from './advice/league.js';
import { TABLE_WORDS } from './advice/table.js';
import type { Words } from './advice/words.js';
import { buttonsFor, type Job } from './buttons.js';
import { OF_A_TABLE } from './controls.js';

export interface PageProblem extends Pick<Fault, 'file' | 'line' | 'column' | 'keyPath' | 'name' | 'meant'> {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly advice: string;
  /** The words for one who has the file's text before them. */
  readonly onText: Pick<PageProblem, 'message' | 'advice'>;
  readonly fixes: readonly Fix[];
  /** Saying whose games they are would mend it. */
  readonly asksForPlayer: boolean;
  /** Where else it is, as far as that is known, and how often in all. */
  readonly others: readonly Pick<Fault, 'file' | 'line' | 'column'>[];
  readonly count: number;
}

const isOfATable = (topic: Topic): topic is TableTopic =>
  typeof topic === 'string' && Object.hasOwn(TABLE_WORDS, topic);

function wordsFor(fault: Fault): Words {
  const { topic, hint } = fault;
  if (!topic) return { advice: hint };
  if (typeof topic !== 'string') return wordsWithFacts(topic, fault);
  const words = isOfATable(topic) ? TABLE_WORDS[topic] : LEAGUE_WORDS[topic];
  return typeof words === 'function' ? words(fault) : words;
}

/** For a suggestion that no button can carry out. */
function controlFor(suggestion: Suggestion): string[] {
  if (suggestion.does === 'namePlayer')
    return [`${suggestion.when}, give the name under "${OF_A_TABLE.whoseGames}".`];
  if (suggestion.does !== 'chooseColumns') return [];
  const meanings = Object.values(suggestion.columns);
  const menus = meanings.length > 1 ? 'the menus above them' : 'the menu above it';
  return [`${suggestion.when}, choose ${allOf(meanings)} in ${menus}.`];
}

/** A league's screens have none of a table's controls, and a roster has only its box. */
function adviceIn(job: Job, { topic, suggestions = [] }: Fault, advice: string | undefined): string {
  if (job === 'table') return [...suggestions.flatMap(controlFor), advice].filter(Boolean).join('\n');
  if (!topic || !isOfATable(topic)) return advice ?? '';
  return job === 'league' ? UNDER_FILES : '';
}

export function pageProblemsOf({ messages }: Findings, job: Job): PageProblem[] {
  return messages.flatMap(({ problem: { severity }, faults, count }) => {
    const [fault, ...others] = faults;
    if (!fault) return [];
    const { code, file, column, keyPath, name, meant, hint = '', suggestions = [] } = fault;
    const { message = fault.message, advice, replacesHint } = wordsFor(fault);
    return {
      ...{ code, severity, file, column, keyPath, name, meant, count },
      line: fault.suspectLine ?? fault.line,
      message: capitalised(headline({ ...fault, message })),
      advice: adviceIn(job, fault, advice),
      onText: { message: capitalised(headline(fault)), advice: replacesHint ? '' : hint },
      fixes: buttonsFor(faults, job),
      asksForPlayer: suggestions.some(({ does }) => does === 'namePlayer'),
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
