// A command while it is being carried out, and what comes of it.
import { UsageError } from '../../errors.js';
import type { Renumbering } from '../../league/edit/week-list.js';
import type { Content } from '../../league/files.js';
import { asSentence, capitalised } from '../../text.js';
import type { Step } from './history.js';
import { inFewWords, type PageProblem } from './page-problems.js';
import {
  digestOfContents,
  isOf,
  sharingWith,
  withFiles,
  withSettings,
  type Work,
  type WorkOf,
} from './work.js';

/** What a person must agree to first, since the command does not name it. */
export interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  /** The words on the button that agrees. */
  readonly action: string;
}

export interface Applied {
  /** The very same work as before if nothing has changed. */
  readonly work: Work;
  readonly step: Step;
  readonly questions: readonly Question[];
  /** If later weeks have got new numbers. */
  readonly renumbering?: Renumbering;
  /** After publishing: the files that the site has. */
  readonly siteNames?: readonly string[];
}

export interface Refused {
  /** In whole sentences. */
  readonly reason: string;
  readonly problems: readonly PageProblem[];
}

export const isRefused = (outcome: Applied | Refused): outcome is Refused => 'reason' in outcome;

/** Ends a command that would leave these errors. Any other UsageError ends one too. */
export class WouldAddErrors extends UsageError {
  constructor(readonly problems: readonly PageProblem[]) {
    super(`nothing is changed, since the league would then have an error. ${inFewWords(problems)}`);
  }
}

export class Transaction<Some extends Work> {
  readonly questions: Question[] = [];
  renumbering?: Renumbering;
  work: Some;

  constructor(readonly before: Some) {
    this.work = before;
  }

  put(changed: Iterable<readonly [string, Content | undefined]>): void {
    this.work = withFiles(this.work, changed);
  }

  set(settings: Partial<Some['settings']>): void {
    this.work = withSettings(this.work, settings);
  }

  /** With no lines, there is nothing to ask. */
  ask(question: Question): void {
    if (question.lines.length > 0) this.questions.push(question);
  }

  /** For edits that name lines, and so fit only the files that they were made on. */
  checkIsStill(digest: string): void {
    if (digestOfContents(this.work) !== digest)
      throw new UsageError(
        'that was meant for the files as they were a moment ago. Look at the message again',
      );
  }
}

/** A command may have waited in the queue while Undo took the desk back to another kind of work. */
export function workOfKind<Kind extends Work['settings']['kind']>(kind: Kind, work: Work): WorkOf<Kind> {
  if (isOf(kind, work)) return work;
  throw new UsageError('that was meant for something that is no longer open');
}

/** The commands of a module: each function there is one, and its name is the command's kind. */
export type CommandIn<Module> = {
  [Kind in keyof Module]: Module[Kind] extends (transaction: never, given: infer Given) => unknown
    ? { readonly kind: Kind } & Given
    : never;
}[keyof Module];

export const isIn = <Module extends object, Command extends { readonly kind: string }>(
  module: Module,
  command: Command,
): command is Extract<Command, { readonly kind: keyof Module }> => Object.hasOwn(module, command.kind);

type Handler<Some extends Work> = (transaction: Transaction<Some>, given: unknown) => Step | Promise<Step>;

export async function carriedOut<Module, Some extends Work>(
  module: Module,
  command: CommandIn<Module>,
  before: Some,
): Promise<Applied> {
  const transaction = new Transaction(before);
  const step = await (module[command.kind] as Handler<Some>)(transaction, command);
  const { work, questions, renumbering } = transaction;
  return { work: sharingWith(before, work) === before ? before : work, step, questions, renumbering };
}

export async function unlessRefused(attempt: () => Promise<Applied>): Promise<Applied | Refused> {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return {
      reason: asSentence(capitalised(error.message)),
      problems: error instanceof WouldAddErrors ? error.problems : [],
    };
  }
}
