import { type Fault, headline, type Problem } from './errors.js';
import { linesOf } from './lines.js';
import { count, printable, shorten } from './text.js';

const MOST_SHOWN = 50;

/** Collects what a run finds: the first 50 problems in the order of the input, and a count of all. */
export class Problems {
  readonly counts = { error: 0, warning: 0 };
  readonly #kept = { error: [] as Problem[], warning: [] as Problem[] };
  readonly #files: (string | undefined)[] = [];
  readonly #strict: boolean;
  readonly #texts = new Map<string | undefined, string>();

  /** `reword` suits a remedy to a command that has other options than the usual ones. */
  constructor(
    strict = false,
    private readonly reword?: (hint: string) => string,
  ) {
    this.#strict = strict;
  }

  /** Takes a file's text, to quote its lines from. */
  open(file: string, text: string): void {
    this.#texts.set(file, text);
    this.#files.push(file);
  }

  error(fault: Fault): void {
    this.#add('error', fault);
  }

  warning(fault: Fault): void {
    this.#add(this.#strict ? 'error' : 'warning', fault);
  }

  /** Where there are too many to show, errors take the places before warnings. */
  shown(): Problem[] {
    const problems = [...this.#kept.error, ...this.#kept.warning].slice(0, MOST_SHOWN).sort(this.#inOrder);
    return [...new Set(problems.map(({ file }) => file))].flatMap((file) => {
      const ofFile = problems.filter((problem) => problem.file === file);
      return withExcerpts(ofFile, this.#texts.get(file) ?? '');
    });
  }

  /** Reports errors that end a step, and gives the first. */
  fail(faults: readonly Fault[]): Fault {
    for (const fault of faults) this.error(fault);
    const [first] = this.#kept.error;
    if (!first) throw new RangeError('a failure needs a fault');
    return first;
  }

  /** Adds a line to the remedy of the first error. */
  advise(advice: string): void {
    const [first] = this.#kept.error;
    if (first) this.#kept.error[0] = { ...first, hint: [first.hint, advice].filter(Boolean).join('\n') };
  }

  /** For a step that reads on past its faults: its value, or the first error if there has been one. */
  unlessFailed<Value>(value: Value): Value | Fault {
    return this.#kept.error[0] ?? value;
  }

  /** The messages as the command prints them. */
  toString(): string {
    const shown = this.shown();
    const more = this.counts.error + this.counts.warning - shown.length;
    return shown.map(describe).join('') + (more > 0 ? `... and ${count(more, 'more problem')}\n` : '');
  }

  #add(severity: Problem['severity'], fault: Fault): void {
    this.counts[severity]++;
    const kept = this.#kept[severity];
    if (!this.#files.includes(fault.file)) this.#files.push(fault.file);
    const last = kept[MOST_SHOWN - 1];
    if (last && this.#inOrder(last, fault) <= 0) return;
    const place = kept.findLastIndex((other) => this.#inOrder(other, fault) <= 0) + 1;
    const reworded = this.reword && fault.hint ? { hint: this.reword(fault.hint) } : undefined;
    kept.splice(place, 0, { ...fault, ...reworded, severity });
    kept.length = Math.min(kept.length, MOST_SHOWN);
  }

  readonly #inOrder = (a: Fault, b: Fault): number =>
    this.#files.indexOf(a.file) - this.#files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0);
}

/** The problems come in order, so one pass over the text serves all of them. */
function withExcerpts(problems: readonly Problem[], text: string): Problem[] {
  const lines = linesOf(text);
  let current = { content: '', line: 0 };
  return problems.map((problem) => {
    while (current.line < (problem.line ?? 0))
      current = lines.next().value ?? { content: '', line: Infinity };
    return current.content === ''
      ? problem
      : { ...problem, excerpt: printable(shorten(current.content, 100)) };
  });
}

/** Place and cause, the line itself, then the remedy. */
export function describe(problem: Problem): string {
  const place = [problem.file ?? 'tenpin', problem.line].filter(Boolean).join(':');
  const lines = [
    `${place}: ${problem.severity}: ${headline(problem)}`,
    ...(problem.excerpt ? [`${problem.line} | ${problem.excerpt}`] : []),
    ...(problem.hint?.split('\n') ?? []),
  ];
  return `${lines.map(printable).join('\n  ')}\n`;
}
