// The commands that put in what a person types or opens. That is kept as it is, and any error in it is shown where it
// stands. They load no season, so a page may apply them without its worker.
import * as entries from './commands/entries.js';
import {
  type Applied,
  carriedOut,
  type CommandIn,
  isIn,
  type Refused,
  unlessRefused,
  workOfKind,
} from './transaction.js';
import type { Work } from './work.js';

export type Entry = CommandIn<typeof entries>;

export const isEntry = (command: { readonly kind: string }): command is Entry => isIn(entries, command);

export function applyEntry(work: Work, entry: Entry): Promise<Applied | Refused> {
  return unlessRefused(() => {
    const isOfANewLeague = entry.kind === 'answer' && work.settings.kind === 'start';
    const isOfTables = entry.kind === 'sheetOptions' || entry.kind === 'whoseGames';
    const kind = isOfTables ? 'table' : isOfANewLeague ? 'start' : 'league';
    return carriedOut(entries, entry, workOfKind(kind, work));
  });
}
