// What would mend a fault, as data. A remedy is an option, which each front end says in its own way how to give.
// A fix is a change that a program can make. The fault's hint says the same in words.
import { shellWord } from './text.js';

/** The options that a remedy can set. A word in capitals is for the user to fill in. */
export interface Settings {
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

const TO_FILL_IN = /^(?:(?:[A-Z]+-)?HEADING|NAME|FIRST|SECOND|MEANING)$/;

export const isForTheUserToFillIn = ({ columns = {}, player = '' }: Settings): boolean =>
  [...Object.entries(columns).flat(), player].some((word) => TO_FILL_IN.test(word));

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

/** The keys and the places in lists that lead to a part of a league file. */
export type KeyPath = readonly PropertyKey[];

/** What a key of a league file can hold. A key with no value is left out. */
export type Value =
  string | number | boolean | readonly Value[] | { readonly [key: string]: Value | undefined };

export type Edit =
  | { readonly set: 'options'; readonly options: Settings }
  | { readonly set: 'key'; readonly keyPath: KeyPath; readonly value: Value | undefined }
  /** Adds to the list under a key. */
  | { readonly set: 'item'; readonly keyPath: KeyPath; readonly value: string }
  | CellEdit
  | LineEdit;

export interface CellEdit {
  readonly set: 'cell';
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly value: string;
}

/** Takes a line out, makes a remark of it, puts a text in its place, or puts a new row of cells above it. */
export interface LineEdit {
  readonly set: 'line';
  readonly file: string;
  readonly line: number;
  readonly to: 'nothing' | 'a remark' | { readonly text: string } | { readonly above: readonly string[] };
}

export interface Fix {
  /** For a button. */
  readonly label: string;
  readonly edits: readonly Edit[];
}

interface Place {
  readonly file: string;
  readonly line: number;
}

/** None unless the column of each cell is known. */
export function settingCells(
  label: string,
  cells: readonly (Place & { column?: number })[],
  value: string,
): Fix[] {
  const edits = cells.flatMap(({ file, line, column }): CellEdit[] =>
    column === undefined ? [] : [{ set: 'cell', file, line, column, value }],
  );
  return edits.length === cells.length ? [{ label, edits }] : [];
}

export const settingLine = (label: string, { file, line }: Place, to: LineEdit['to']): Fix => ({
  label,
  edits: [{ set: 'line', file, line, to }],
});

export const leavingOut = (row: Place): Fix => settingLine('Leave this row out', row, 'a remark');

export function optionsAfter<Options extends Pick<Settings, 'columns'>>(
  edits: readonly Edit[],
  options: Options,
): Options {
  let after = options;
  for (const edit of edits) {
    if (edit.set !== 'options') continue;
    const columns = edit.options.columns ? { ...after.columns, ...edit.options.columns } : after.columns;
    after = { ...after, ...edit.options, columns };
  }
  return after;
}
