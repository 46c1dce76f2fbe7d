// Standard error: messages and progress.
import { getSystemErrorMap } from 'node:util';
import { UsageError } from '../errors.js';
import { type Findings, inWords } from '../problems.js';
import { printable } from '../text.js';

export const EXIT = { done: 0, badInput: 1, usage: 2 } as const;

export const hasCode = (error: unknown, code: string): boolean =>
  error instanceof Error && 'code' in error && error.code === code;

function plainReason(error: Error): string | undefined {
  if (hasCode(error, 'EISDIR')) return 'it is a folder';
  // Windows locks a file while a PDF viewer or a spreadsheet has it open.
  const refusedRename = hasCode(error, 'EPERM') && 'syscall' in error && error.syscall === 'rename';
  const locked = process.platform === 'win32' && (refusedRename || hasCode(error, 'EBUSY'));
  return locked ? 'it is open in another program. Close it there, and try again' : undefined;
}

/** Turns the system's refusal into a plain message, and lets a fault in the program through. */
export function fileError(action: string, error: unknown): unknown {
  if (!(error instanceof Error && 'errno' in error && typeof error.errno === 'number')) return error;
  const reason = plainReason(error) ?? getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
  return new UsageError(`cannot ${action}: ${reason}`);
}

export const wantsColor = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

const QUIET_SECONDS = 1.5;
const SECONDS_BETWEEN_UPDATES = 0.2;
const LONGEST_PROGRESS_LINE = 78;
let shownAt = 0;

/** Shows how far a long run has come, on a terminal only. */
export function showProgress(describe: () => string, surelyLong = false): void {
  const now = process.uptime();
  const isTooSoon = (now < QUIET_SECONDS && !surelyLong) || now - shownAt < SECONDS_BETWEEN_UPDATES;
  if (isTooSoon || !process.stderr.isTTY) return;
  shownAt = now;
  process.stderr.write(`\r${printable(describe()).slice(0, LONGEST_PROGRESS_LINE)}\x1b[K`);
}

export function clearProgress(): void {
  if (shownAt > 0) process.stderr.write('\r\x1b[K');
  shownAt = 0;
}

const SEVERITY = /^(\S.*?: )(error|warning):/gm;

function print(text: string): void {
  if (text === '') return;
  clearProgress();
  const paint = (_: string, place: string, severity: string) =>
    `${place}\x1b[1;${severity === 'error' ? 31 : 33}m${severity}\x1b[0m:`;
  // With standard error closed there is nobody left to tell.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
  process.stderr.write(wantsColor(process.stderr) ? text.replace(SEVERITY, paint) : text);
}

export const say = (severity: 'error' | 'warning', message: string, hint?: string): void =>
  print(`tenpin: ${severity}: ${printable(message)}\n${hint ? `  ${hint}\n` : ''}`);

export const sayProblems = (findings: Findings): void => print(inWords(findings));
