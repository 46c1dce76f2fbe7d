// What a caller can say about result files, and the check that it was of use.
import { type Fault, isFault } from '../errors.js';
import type { Scoring } from '../scoring/rack.js';
import { quote } from '../text.js';
import { isMeaning, MEANINGS, namesColumn } from './layout/headings.js';
import type { Layout, LayoutOptions } from './layout/layout.js';
import { nameKey } from './names.js';
import type { Player } from './players.js';
import { parseName } from './schemas.js';
import type { TextOptions } from './text/source.js';

export interface ReadOptions extends TextOptions, LayoutOptions {
  /** By default what the files state, or traditional. */
  readonly scoring?: Scoring;
  /** Every player must have exactly this many games. */
  readonly games?: number;
}

/** What is wrong with these options, whatever the files. */
export function wrongOption({ columns = {}, player }: LayoutOptions): string | undefined {
  const unknown = Object.values(columns).find((meaning) => !isMeaning(String(meaning)));
  if (unknown !== undefined) return `a column cannot mean ${quote(String(unknown))}; try ${MEANINGS}`;
  const name = player === undefined ? '' : parseName(player);
  return isFault(name) ? `for the player, ${name.message}` : undefined;
}

/** An option that changed nothing was probably mistyped. */
export function unusedOptions(
  { columns = {}, player }: LayoutOptions,
  layouts: readonly Layout[],
  players: readonly Player[],
): Fault[] {
  const found = (name: string) =>
    layouts.some(({ header }) => header?.columns.some(({ heading }, at) => namesColumn(name, heading, at)));
  const messages = Object.keys(columns).flatMap((name) =>
    found(name) ? [] : `no column is headed ${quote(name)}`,
  );
  if (player !== undefined && !players.some(({ name }) => nameKey(name) === nameKey(player)))
    messages.push(`the file names its own players, so ${quote(player)} is not used`);
  return messages.map((message) => ({
    code: 'unused-option',
    message,
    hint: 'Correct the option, or leave it out.',
  }));
}
