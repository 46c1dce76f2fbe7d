// Which scoring system holds: the one that a line "# scoring: no-tap" states, or one that would make a file legal.
import { breaksRule, type Fault } from '../errors.js';
import { sum } from '../lists.js';
import { Problems } from '../problems.js';
import { type Scoring, SCORING_SYSTEMS } from '../scoring/rack.js';
import { linesOf, namesIn, quote } from '../text.js';
import { MEBIBYTE } from './limits.js';
import type { Reading } from './reading.js';
import type { Sheet } from './text/source.js';

/** A spreadsheet may have put quotes around it, and empty cells after it. */
const STATEMENT = /^\s*"?# *scoring *:[\s,;"]*([^,;"\t]*)/i;

export const scoringLine = (scoring: string): string => `# scoring: ${scoring}`;

/** Traditional scoring goes without saying. */
export const scoringRemark = (scoring: Scoring): string | undefined =>
  scoring === 'traditional' ? undefined : scoringLine(scoring);

const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

interface Statement {
  readonly file: string;
  readonly line: number;
  readonly scoring: Scoring;
}

function* statementsIn(file: string, text: string, problems: Problems): Generator<Statement> {
  if (!text.includes('#')) return;
  for (const { content, line } of linesOf(text)) {
    const said = STATEMENT.exec(content)?.[1]?.trim();
    if (said === undefined) continue;
    const scoring = SCORING_SYSTEMS.find((system) => letters(system) === letters(said));
    if (scoring) yield { file, line, scoring };
    else if (said.split(' ').length < 3 || /tap|frame/i.test(said)) {
      const message = `skipped this line as a remark, since ${quote(said)} is no scoring system`;
      const hint = `Write one of ${SCORING_SYSTEMS.join(', ')}, or reword the remark.`;
      problems.report({ code: 'skipped-line', file, line, message, hint });
    }
  }
}

const contradiction = ({ file, line, scoring }: Statement, other: string): Fault => ({
  code: 'scoring-conflict',
  file,
  line,
  message: `this file is scored as ${scoring}, but ${other}`,
});

/** The one system of a run; nothing if neither the caller nor a file names one. */
export function agreedScoring(
  files: readonly Sheet[],
  asked: Scoring | undefined,
  problems: Problems,
): Scoring | Fault | undefined {
  const statements = files.flatMap(({ name, text }) => [...statementsIn(name, text, problems)]);
  const [first] = statements;
  const scoring = asked ?? first?.scoring;
  const odd = statements.find((statement) => statement.scoring !== scoring);
  if (odd && asked) {
    const suggestions = [{ does: 'scoreAs', when: 'If the line is right', scoring: odd.scoring }] as const;
    return { ...contradiction(odd, `${asked} is asked for`), hint: 'Correct this line.', suggestions };
  }
  const hint = 'Score them one by one.';
  if (odd) return { ...contradiction(odd, `line ${first?.line} of ${first?.file} says ${scoring}`), hint };
  const silent = files.find(({ name }) => !statements.some(({ file }) => file === name));
  if (asked || !first || !silent || scoring === 'traditional') return scoring;
  const suggestions = [
    { does: 'scoreAs', when: `If that is ${first.scoring} too`, scoring: first.scoring },
  ] as const;
  return { ...contradiction(first, `${silent.name} does not say so`), suggestions };
}

/** Longer files are not worth reading again. */
const MOST_CHARACTERS = MEBIBYTE / 8;

/** Balls that break the rules of one scoring system may have been bowled under another. Tells whether they were. */
export function suggestOtherScoring(
  { files, scoring: tried }: Reading,
  problems: Problems,
  readAs: (scoring: Scoring, problems: Problems) => unknown,
): boolean {
  const errors = problems.errorsIn(namesIn(files));
  const [first] = errors;
  if (!first || !errors.every(breaksRule) || sum(files.map(({ text }) => text.length)) > MOST_CHARACTERS)
    return false;
  const scoring = SCORING_SYSTEMS.filter((other) => other !== tried).find((other) => {
    const trial = new Problems();
    readAs(other, trial);
    return trial.counts.error === 0;
  });
  if (scoring)
    problems.addSuggestion(first, {
      does: 'scoreAs',
      when: `The file is legal as ${scoring}. If it was bowled so`,
      scoring,
    });
  return scoring !== undefined;
}
