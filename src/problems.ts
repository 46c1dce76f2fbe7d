// Where every fault is reported, and how it becomes a message.
import { type Code, type Fault, headline, type Problem, type Severity, severityOf } from './errors.js';
import { groupBy, sum } from './lists.js';
import { asFlags, isSetting, type Setting, type Suggestion, type Wording } from './suggestions.js';
import { count, linesOf, printable, shorten } from './text.js';

const MOST_SHOWN = 50;
/** A few like errors are each a slip to mend. More have one cause, as do any like warnings. */
export const MOST_ERRORS_SHOWN_APART = 3;
const MOST_PLACES_LISTED = 8;
const MOST_MENDED_AT_ONCE = 20_000;
const LONGEST_EXCERPT = 100;

/** The faults that have one cause. */
interface Cause {
  readonly key: string;
  /** The first few, in the order of the input. */
  readonly faults: Fault[];
  /** The later ones that have a fix, so that one button can mend them all. */
  readonly mendable: Fault[];
  count: number;
}

/** One message, and what is behind it. */
export interface Message {
  /** With its suggestions in words. */
  readonly problem: Problem;
  /** Those that have its cause, if they are among the first few or have a fix. Each is with its place and its suggestions as data. */
  readonly faults: readonly Fault[];
  readonly count: number;
}

/** All that a run has found, as plain data. */
export interface Findings {
  /** The errors, then the warnings. */
  readonly messages: readonly Message[];
  readonly errors: number;
  readonly warnings: number;
  /** How many of those no message speaks of. */
  readonly unlisted: number;
}

function hintOf({ hint, suggestions }: Fault): string | undefined {
  const byHand = suggestions?.flatMap((each) => (each.does === 'edit' && each.byHand) || []);
  return byHand?.length ? [hint, ...byHand].join(' ') : hint;
}

/** A broken rule in a frame is a slip of its own, however many others read alike. */
function causeOf(fault: Fault): string {
  const { code, message, cause, file, line, frame } = fault;
  return frame === undefined
    ? `${code} ${cause ?? message + hintOf(fault)}`
    : `${code} ${file}:${line} ${frame}`;
}

/** Collects what a run finds: the first 50 causes in the order of the input, and a count of all faults. */
export class Problems {
  readonly counts = { error: 0, warning: 0 };
  readonly #causes = { error: [] as Cause[], warning: [] as Cause[] };
  readonly #causesByKey = new Map<string, Cause>();
  readonly #files: (string | undefined)[] = [];
  readonly #texts = new Map<string | undefined, string>();
  readonly #countsByFile = new Map<string | undefined, Record<Severity, number>>();
  readonly #strict: boolean;

  /** When `strict`, a warning counts as an error. `wording` says how an option is set in this front end. */
  constructor(
    strict = false,
    public wording: Wording = asFlags,
  ) {
    this.#strict = strict;
  }

  /** Takes a file's text, to quote its lines from. */
  open(file: string, text: string): void {
    this.#texts.set(file, text);
    this.#files.push(file);
  }

  /** The one way to report a fault. Gives it back, for a step that ends with it. */
  report(fault: Fault): Fault {
    const ofFile = this.#countsByFile.get(fault.file) ?? { error: 0, warning: 0 };
    this.#countsByFile.set(fault.file, ofFile);
    for (const counts of [this.counts, ofFile]) counts[this.#severityOf(fault)]++;
    if (!this.#files.includes(fault.file)) this.#files.push(fault.file);
    this.#keep(fault);
    return fault;
  }

  /** The faults behind the messages, errors first. */
  faults(): Fault[] {
    return [...this.#causes.error, ...this.#causes.warning].flatMap((cause) => cause.faults);
  }

  /** For a step that reads on past its faults: its value, or the first error if there has been one. */
  unlessFailed<Value>(value: Value): Value | Fault {
    const [first] = this.counts.error > 0 ? this.faults() : [];
    return first ? this.#toProblem(first) : value;
  }

  errorsIn(files: readonly string[]): Fault[] {
    return this.#causes.error.flatMap(({ faults }) => faults.filter(({ file = '' }) => files.includes(file)));
  }

  /** Makes one message of the `count` errors that a file has with this code. */
  sumUp(file: string, code: Code, count: number): void {
    const causes = this.#causes.error;
    const isOwn = ({ faults: [fault] }: Cause) => fault?.file === file && fault.code === code && !fault.frame;
    const [first, ...others] = causes.filter(isOwn);
    if (!first) return;
    for (const other of others) {
      first.faults.push(...other.faults);
      keepIfMendable(first, other.mendable);
      causes.splice(causes.indexOf(other), 1);
      this.#causesByKey.delete(other.key);
    }
    keepIfMendable(first, first.faults.sort((a, b) => this.#compare(a, b)).splice(1 + MOST_PLACES_LISTED));
    first.count = count;
  }

  /** Forgets all that was reported of a file. */
  takeBack(file: string): void {
    for (const severity of ['error', 'warning'] as const) {
      this.counts[severity] -= this.#countsByFile.get(file)?.[severity] ?? 0;
      const causes = this.#causes[severity].splice(0);
      for (const { key } of causes) this.#causesByKey.delete(key);
      const others = causes.flatMap(faultsOf).filter((fault) => fault.file !== file);
      for (const fault of others) this.#keep(fault);
    }
    this.#countsByFile.delete(file);
  }

  addSuggestion(fault: Fault, suggestion: Suggestion): void {
    const faults = this.#causesByKey.get(causeOf(fault))?.faults ?? [];
    faults[faults.indexOf(fault)] = { ...fault, suggestions: [suggestion, ...(fault.suggestions ?? [])] };
  }

  /** The errors, then the warnings, each in the order of the input. */
  shown(): Problem[] {
    return this.findings().messages.map(({ problem }) => problem);
  }

  findings(): Findings {
    const said = this.#messages();
    const problems = withExcerpts(
      said.map(({ fault, repeats }) => this.#toProblem(fault, repeats)),
      this.#texts,
    );
    const covered = sum(said.map(({ repeats }) => repeats?.count ?? 1));
    const { error: errors, warning: warnings } = this.counts;
    const messages = said.flatMap(({ fault, repeats }, at) => {
      const problem = problems[at];
      return problem
        ? { problem, faults: repeats ? faultsOf(repeats) : [fault], count: repeats?.count ?? 1 }
        : [];
    });
    return { messages, errors, warnings, unlisted: errors + warnings - covered };
  }

  toString(): string {
    return inWords(this.findings());
  }

  #severityOf(fault: Fault): Severity {
    return this.#strict ? 'error' : severityOf(fault);
  }

  #keep(fault: Fault): void {
    const causes = this.#causes[severityOf(fault)];
    const key = causeOf(fault);
    const cause = this.#causesByKey.get(key) ?? { key, faults: [], mendable: [], count: 0 };
    cause.count++;
    insertInOrder(cause.faults, fault, (other) => this.#compare(other, fault));
    keepIfMendable(cause, cause.faults.splice(1 + MOST_PLACES_LISTED));
    if (cause.count > 1) return;
    insertInOrder(causes, cause, (other) => this.#compare(other.faults[0] ?? fault, fault));
    this.#causesByKey.set(key, cause);
    for (const dropped of causes.splice(MOST_SHOWN)) this.#causesByKey.delete(dropped.key);
  }

  #messages(): { fault: Fault; repeats?: Cause }[] {
    const messagesOf = (causes: readonly Cause[], mostApart: number) =>
      causes
        .flatMap((cause) =>
          cause.count > mostApart
            ? cause.faults.slice(0, 1).map((fault) => ({ fault, repeats: cause }))
            : cause.faults.map((fault) => ({ fault })),
        )
        .sort((a, b) => this.#compare(a.fault, b.fault));
    const { error, warning } = this.#causes;
    return [...messagesOf(error, MOST_ERRORS_SHOWN_APART), ...messagesOf(warning, 1)].slice(0, MOST_SHOWN);
  }

  #toProblem(fault: Fault, repeats?: Cause): Problem {
    const { code, file, line, player, game, frame, message } = fault;
    const settings = fault.suggestions?.filter(isSetting).map((setting) => {
      const how = this.wording(forAllOf(repeats?.faults ?? [fault], setting));
      return how && `${setting.when}, ${how}`;
    });
    const advice = [repeats && otherPlaces(repeats), hintOf(fault), ...(settings ?? [])];
    const hint = advice.filter(Boolean).join('\n') || undefined;
    return { code, file, line, player, game, frame, message, hint, severity: this.#severityOf(fault) };
  }

  #compare(a: Fault, b: Fault): number {
    return this.#files.indexOf(a.file) - this.#files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0);
  }
}

/** Each fault has its own fact to confirm, and their one message gives them all. */
function forAllOf(faults: readonly Fault[], setting: Setting): Setting {
  const factsIn = ({ suggestions = [] }: Fault) =>
    suggestions.flatMap((each) => (each.does === 'confirm' ? each.facts : []));
  return setting.does === 'confirm' ? { ...setting, facts: faults.flatMap(factsIn) } : setting;
}

const faultsOf = ({ faults, mendable }: Cause): Fault[] => [...faults, ...mendable];

function keepIfMendable({ mendable }: Cause, faults: readonly Fault[]): void {
  for (const fault of faults)
    if (
      mendable.length < MOST_MENDED_AT_ONCE &&
      fault.suggestions?.some(({ does }) => does === 'edit' || does === 'confirm')
    )
      mendable.push(fault);
}

/** Faults mostly come in order, so the search starts at the end. */
function insertInOrder<Item>(sorted: Item[], item: Item, compareToItem: (other: Item) => number): void {
  sorted.splice(sorted.findLastIndex((other) => compareToItem(other) <= 0) + 1, 0, item);
}

function otherPlaces({ faults: [first, ...others], count: all }: Cause): string {
  const places = others.map(({ file, line }) =>
    file === first?.file && line ? `line ${line}` : [file, line].filter(Boolean).join(':'),
  );
  const andMore = all - 1 > others.length ? ' and others' : '';
  return `The same goes for ${all - 1} more: ${[...new Set(places)].join(', ')}${andMore}.`;
}

/** One pass over each file's text serves all of its problems. */
function withExcerpts(problems: Problem[], texts: ReadonlyMap<string | undefined, string>): Problem[] {
  const excerpts = new Map<Problem, string>();
  for (const [file, ofFile] of groupBy(problems, (problem) => problem.file)) {
    const waiting = groupBy(ofFile, ({ line }) => line);
    waiting.delete(undefined);
    for (const { content, line } of linesOf(texts.get(file) ?? '')) {
      if (waiting.size === 0) break;
      for (const problem of waiting.get(line) ?? []) excerpts.set(problem, content);
      waiting.delete(line);
    }
  }
  return problems.map((problem) => {
    const content = excerpts.get(problem);
    return content ? { ...problem, excerpt: printable(shorten(content, LONGEST_EXCERPT)) } : problem;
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

/** The messages as the command prints them. */
export const inWords = ({ messages, unlisted }: Findings): string =>
  messages.map(({ problem }) => describe(problem)).join('') +
  (unlisted > 0 ? `... and ${count(unlisted, 'more problem')}\n` : '');

export const joinFindings = (all: readonly Findings[]): Findings => ({
  messages: all.flatMap(({ messages }) => messages),
  errors: sum(all.map(({ errors }) => errors)),
  warnings: sum(all.map(({ warnings }) => warnings)),
  unlisted: sum(all.map(({ unlisted }) => unlisted)),
});
