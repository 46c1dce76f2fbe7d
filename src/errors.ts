import type { KeyPath, Suggestion } from './suggestions.js';
import type { Topic } from './topics.js';

const BAD_INPUT = [
  'empty-file',
  'too-large',
  'bad-encoding',
  'bad-workbook',
  'not-results',
  'scoring-conflict',
  'bad-header',
  'unclear-layout',
  'bad-line',
  'bad-name',
  'bad-pinfall',
  'bad-mark',
  'bad-total',
  'bad-league-file',
  'unknown-bowler',
  'published-before',
] as const;

const BROKEN_RULE = [
  'too-many-pins',
  'misplaced-mark',
  'extra-ball',
  'unfinished-game',
  'stray-name',
  'wrong-total',
  'game-count',
  'bad-lineup',
] as const;

const WARNING = [
  'filler-ball',
  'name-case',
  'skipped-line',
  'skipped-week',
  'unread-score',
  'game-gap',
  'two-teams',
  'repeated-results',
  'other-sheet',
  'unused-option',
  'doubtful-entry',
  'unlisted-file',
] as const;

export const CODES = [...BAD_INPUT, ...BROKEN_RULE, ...WARNING];
export type Code = (typeof CODES)[number];

interface Location {
  readonly file?: string;
  readonly line?: number;
  readonly player?: string;
  readonly game?: number;
  readonly frame?: number;
}

export type Severity = 'error' | 'warning';

/** What is wrong and where, as plain data: a million bad lines must not cost a million stack traces. */
export interface Fault extends Location {
  readonly code: Code;
  readonly message: string;
  /** What to change in the file. */
  readonly hint?: string;
  readonly topic?: Topic;
  readonly suggestions?: readonly Suggestion[];
  /** The cell's, from 0, where the code does not tell it. */
  readonly column?: number;
  /** The line that is probably wrong, where that is not the one on which it shows. */
  readonly suspectLine?: number;
  /** In a league file. */
  readonly keyPath?: KeyPath;
  /** The name that it is about, where that is no player's yet. */
  readonly name?: string;
  /** The known name that is most like it. */
  readonly meant?: string;
  /** A turn has a ball more than its frame holds, as when a line is doubled. */
  readonly turnTooLong?: boolean;
  /** Only where it is not the usual one for the code. */
  readonly severity?: Severity;
  /** Faults with one cause make one message. By default the cause is what they say. */
  readonly cause?: string;
}

/** A fault as users and their programs get it. */
export interface Problem extends Location {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly hint?: string;
  readonly excerpt?: string;
}

export const severityOf = ({ code, severity }: Fault): Severity =>
  severity ?? (WARNING.some((warning) => warning === code) ? 'warning' : 'error');

/** The message with the bowler's place before it: "Jeff, game 2, frame 5: ...". */
export function headline({ player, game, frame, message }: Fault): string {
  const place = [player, game && game > 1 && `game ${game}`, frame && `frame ${frame}`].filter(Boolean);
  return place.length > 0 ? `${place.join(', ')}: ${message}` : message;
}

export class BowlingError extends Error {
  override readonly name: string = 'BowlingError';
  readonly code: Code;
  readonly file?: string;
  readonly line?: number;
  readonly player?: string;
  readonly game?: number;
  readonly frame?: number;
  readonly hint?: string;
  /** All that the run found, this error included: up to 50 messages, errors first. */
  readonly problems: readonly Problem[];

  constructor(fault: Fault, problems: readonly Problem[] = [{ ...fault, severity: 'error' }]) {
    super(headline(fault));
    this.code = fault.code;
    this.file = fault.file;
    this.line = fault.line;
    this.player = fault.player;
    this.game = fault.game;
    this.frame = fault.frame;
    this.hint = fault.hint;
    this.problems = problems;
  }
}

/** Input that cannot be read. */
export class BadInputError extends BowlingError {
  override readonly name: string = 'BadInputError';
}

/** Bowling that cannot have happened. */
export class BrokenRuleError extends BowlingError {
  override readonly name: string = 'BrokenRuleError';
}

/** A request that cannot be carried out: wrong usage, or a file that cannot be read or written. */
export class UsageError extends Error {}

export const breaksRule = (fault: Fault): boolean => BROKEN_RULE.some((code) => code === fault.code);

export function toError(fault: Fault, problems?: readonly Problem[]): BowlingError {
  return breaksRule(fault) ? new BrokenRuleError(fault, problems) : new BadInputError(fault, problems);
}

/** A step that ends at its first fault gives `Value | Fault`, and this tells which. */
export const isFault = (value: unknown): value is Fault =>
  typeof value === 'object' && value !== null && (value as Partial<Fault>).code !== undefined;
