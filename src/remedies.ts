// A remedy is an option that would let a file in. Each front end says in its own way how to give it.
import { shellWord } from './text.js';

/** The options that a remedy can set. A word in capitals is for the user to fill in. */
interface Settings {
  readonly columns?: Readonly<Record<string, string>>;
  readonly player?: string;
  readonly sheet?: string;
  readonly partial?: true;
  readonly scoring?: string;
  readonly encoding?: string;
  /** For `publish`: these weeks may be lost, or else all that was published. */
  readonly takeBack?: readonly number[];
  readonly afresh?: true;
}

export interface Remedy extends Settings {
  /** Begins the sentence: "If it is a game". */
  readonly when: string;
}

/** Ends the sentence; gives nothing where there is no way to set this. */
export type Wording = (settings: Settings) => string | undefined;

/** No full stop follows, so that the flags can be copied to the end of the line. */
export const asFlags: Wording = (settings) => {
  const { columns = {}, partial, player, sheet, scoring, encoding, takeBack, afresh } = settings;
  const flags = [
    ...Object.entries(columns).map(([name, meaning]) => `--column ${shellWord(`${name}=${meaning}`)}`),
    ...Object.entries({ player, sheet, scoring, encoding }).flatMap(([flag, value]) =>
      value === undefined ? [] : `--${flag} ${shellWord(value)}`,
    ),
    ...(partial ? ['--partial'] : []),
    ...(takeBack ? ['--take-back', ...takeBack] : []),
    ...(afresh ? ['--afresh'] : []),
  ];
  return `add ${flags.join(' ')}`;
};
