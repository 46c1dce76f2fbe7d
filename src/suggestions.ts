// What would mend a fault, as data. The command says a suggestion as a flag or as a key of the league file, and the desk
// as a button or the name of a control.
import { shellWord } from './text.js';

type Meanings = Readonly<Record<string, string>>;

/** An option to set. `when` begins a sentence about it: "If it is a game". */
export type Setting = { readonly when: string } & (
  | { readonly does: 'readColumns'; readonly columns: Meanings }
  /** Only a person knows which columns these are. Each name is a word in capitals, for them to fill in. */
  | { readonly does: 'chooseColumns'; readonly columns: Meanings }
  | { readonly does: 'namePlayer' }
  | { readonly does: 'readSheet'; readonly sheet: string }
  | { readonly does: 'decode'; readonly encoding: string }
  | { readonly does: 'scoreAs'; readonly scoring: string }
  | { readonly does: 'allowUnfinished' }
  | { readonly does: 'dropFractions' }
  | { readonly does: 'squadPerFile' }
  | { readonly does: 'confirm'; readonly facts: readonly string[] }
  /** For `publish`: these weeks may be lost, or else all that was published. */
  | { readonly does: 'takeBack'; readonly weeks: readonly number[] }
  | { readonly does: 'startAfresh' }
);

/** A change that a program can make. The command does not, so the fault's hint says the same in words. */
export interface Fix {
  readonly does: 'edit';
  /** What it does, for a button. */
  readonly label: string;
  readonly edits: readonly Edit[];
  /** The sentence that the hint lacks for it. */
  readonly byHand?: string;
}

/** The file lacks a header, which these would make. */
interface NewHeader {
  readonly does: 'addHeadings';
  readonly headings: readonly string[];
}

export type Suggestion = Setting | Fix | NewHeader;

export const isSetting = (suggestion: Suggestion): suggestion is Setting => 'when' in suggestion;

/** Ends the sentence that `when` begins; gives nothing where there is no way to set this. */
export type Wording = (setting: Setting) => string | undefined;

function flagsFor(setting: Setting): string[] {
  switch (setting.does) {
    case 'readColumns':
    case 'chooseColumns':
      return Object.entries(setting.columns).map(
        ([name, meaning]) => `--column ${shellWord(`${name}=${meaning}`)}`,
      );
    case 'namePlayer':
      return ['--player NAME'];
    case 'readSheet':
      return [`--sheet ${shellWord(setting.sheet)}`];
    case 'decode':
      return [`--encoding ${shellWord(setting.encoding)}`];
    case 'scoreAs':
      return [`--scoring ${shellWord(setting.scoring)}`];
    case 'allowUnfinished':
      return ['--partial'];
    case 'dropFractions':
      return ['--drop-fractions'];
    case 'squadPerFile':
      return ['--squad-per-file'];
    case 'confirm':
      return setting.facts.map((fact) => `--confirm ${shellWord(fact)}`);
    case 'takeBack':
      return ['--take-back', ...setting.weeks.map(String)];
    case 'startAfresh':
      return ['--afresh'];
  }
}

/** No full stop follows, so that the flags can be copied to the end of the line. */
export const asFlags: Wording = (setting) => `add ${flagsFor(setting).join(' ')}`;

/** The options that an edit can set. */
export interface Settings {
  readonly columns?: Meanings;
  readonly sheet?: string;
  readonly partial?: true;
  readonly dropFractions?: true;
  readonly squadPerFile?: true;
  readonly confirmed?: readonly string[];
  readonly scoring?: string;
  readonly encoding?: string;
  readonly takeBack?: readonly number[];
  readonly afresh?: true;
}

/** The keys and the places in lists that lead to a part of a league file. */
export type KeyPath = readonly PropertyKey[];

/** What a key of a league file can hold. A key with no value is left out. */
export type Value =
  string | number | boolean | readonly Value[] | { readonly [key: string]: Value | undefined };

export type Edit =
  /** Those that say how a table is read are for its `file`. */
  | { readonly set: 'options'; readonly options: Settings; readonly file?: string }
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

interface FileLine {
  readonly file: string;
  readonly line: number;
}

export const settingEach = (label: string, cells: readonly Omit<CellEdit, 'set'>[]): Fix => ({
  does: 'edit',
  label,
  edits: cells.map(({ file, line, column, value }) => ({ set: 'cell', file, line, column, value })),
});

/** None unless the column of each cell is known. */
export function settingCells(
  label: string,
  cells: readonly (FileLine & { column?: number })[],
  value: string,
): Fix[] {
  const known = cells.flatMap(({ file, line, column }) =>
    column === undefined ? [] : { file, line, column, value },
  );
  return known.length === cells.length ? [settingEach(label, known)] : [];
}

export const settingLine = (label: string, { file, line }: FileLine, to: LineEdit['to']): Fix => ({
  does: 'edit',
  label,
  edits: [{ set: 'line', file, line, to }],
});

export const takingOut = (row: FileLine): Fix => settingLine('Take this line out', row, 'nothing');

export const leavingOut = (row: FileLine): Fix => settingLine('Leave this line out', row, 'a remark');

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
