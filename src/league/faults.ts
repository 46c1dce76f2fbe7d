// The kinds of fault that a league has, and the context through which its files report them.
import type { Code, Fault } from '../errors.js';
import { Problems } from '../problems.js';

interface Place {
  readonly file?: string;
  readonly line?: number;
}

const faultOf =
  (code: Code) =>
  ({ file, line }: Place, message: string, hint?: string): Fault => ({ code, file, line, message, hint });

/** The league file or the roster says what cannot be. */
export const badLeagueFile = faultOf('bad-league-file');
/** A week's results make no lineup. */
export const badLineup = faultOf('bad-lineup');
/** It is possible, but more often a slip. */
export const doubt = faultOf('doubtful-entry');

export const TO_CONFIRM = 'add "confirmed: true" to the week';

export const contextOf = (problems: Problems) => ({
  refuse: (...fault: Parameters<typeof badLeagueFile>): void => void problems.report(badLeagueFile(...fault)),
  doubt: (...fault: Parameters<typeof doubt>): void => void problems.report(doubt(...fault)),
  report: (fault: Fault): void => void problems.report(fault),
  hasErrors: (): boolean => problems.counts.error > 0,
});

export type Context = ReturnType<typeof contextOf>;
