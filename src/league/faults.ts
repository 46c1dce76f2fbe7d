// The kinds of fault that a league has, how its files report them, and how an option is set in it.
import type { Code, Fault } from '../errors.js';
import { Problems } from '../problems.js';
import type { Origin } from '../read/players.js';
import { isByPlace } from '../read/table/headings.js';
import { asFlags, type Fix, type KeyPath, type Value, type Wording } from '../suggestions.js';
import { inYaml, mapInYaml } from './yaml-text.js';

type More = Pick<Fault, 'topic' | 'suggestions'>;

/** For a fault that only a change to a file's text mends. */
export const IN_TEXT: More = { topic: 'leagueText' };

const faultOf =
  (code: Code) =>
  ({ file, line, column, keyPath }: Partial<Origin>, message: string, hint?: string, more?: More): Fault => ({
    code,
    file,
    line,
    column,
    keyPath,
    message,
    hint,
    ...more,
  });

/** The league file or the roster says what cannot be. */
export const badLeagueFile = faultOf('bad-league-file');
/** A week's results make no lineup. */
export const badLineup = faultOf('bad-lineup');
/** It is possible, but more often a slip. */
export const doubt = faultOf('doubtful-entry');

/** The fix of giving a key of the league file this value. */
export const settingKey = (label: string, keyPath: Path, value: Value | undefined): Fix => ({
  does: 'edit',
  label,
  edits: [{ set: 'key', keyPath, value }],
});

export type Path = KeyPath;

/** A part of the league file or of the roster. It reports what is wrong with it at its own line. */
export interface Part {
  readonly origin: Origin;
  readonly at: (...steps: Path) => Part;
  readonly refuse: (message: string, hint: string, more?: More) => void;
  readonly doubt: (message: string, hint: string, more?: More) => void;
  readonly hasErrors: () => boolean;
}

export const partOf = (originOf: (path: Path) => Origin, problems: Problems, path: Path = []): Part => ({
  origin: originOf(path),
  at: (...steps) => partOf(originOf, problems, [...path, ...steps]),
  refuse: (...said) => void problems.report(badLeagueFile(originOf(path), ...said)),
  doubt: (...said) => void problems.report(doubt(originOf(path), ...said)),
  hasErrors: () => problems.counts.error > 0,
});

/** `stated` has the columns that the league file names already. The line that replaces its own keeps them. */
export const asLeagueKeys =
  (stated: Readonly<Record<string, string>> = {}): Wording =>
  (setting) => {
    const byKey = (line: string) => `set this in the league file: ${line}`;
    switch (setting.does) {
      case 'readColumns':
      case 'chooseColumns':
        // A place would mean another column in the file of another week.
        return Object.keys(setting.columns).some(isByPlace)
          ? undefined
          : byKey(`columns: ${mapInYaml({ ...stated, ...setting.columns })}`);
      case 'readSheet':
        return byKey(`sheet: ${inYaml(setting.sheet)}`);
      case 'scoreAs':
        return byKey(`scoring: ${setting.scoring}`);
      case 'allowUnfinished':
        return 'give each as a marked score, such as i173.';
      case 'decode':
      case 'takeBack':
      case 'startAfresh':
        return asFlags(setting);
      case 'namePlayer':
      case 'dropFractions':
      case 'squadPerFile':
      case 'confirm':
        return undefined;
    }
  };
