import type { Fault } from '../../../errors.js';

/** The desk's words for a fault. With no message, the fault's own holds. With no advice, its buttons say it all. */
export interface Words {
  readonly message?: string;
  readonly advice?: string;
  /** It is said even beside a file's text, since the fault's hint speaks of the command. */
  readonly replacesHint?: boolean;
}

export type WordsFor = Words | ((fault: Fault) => Words);
