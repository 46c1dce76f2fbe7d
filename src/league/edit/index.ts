// A change to a league, as new text for its files.
import { type Fault, isFault } from '../../errors.js';
import type { Problems } from '../../problems.js';
import { readLeagueFiles } from '../file/index.js';
import type { Files } from '../files.js';
import type { Change } from './draft.js';
import { LeagueText } from './league-text.js';
import { listingInLeagueFile } from './listing.js';
import { RosterListing } from './roster.js';

/** The new text of each file that changes, by its path. Nobody has yet checked that these make a league. */
export async function textsAfter(
  change: Change,
  { file: path, encoding }: { readonly file: string; readonly encoding?: string },
  files: Files,
  problems: Problems,
): Promise<Map<string, string> | Fault> {
  const read = await readLeagueFiles(path, files, problems, encoding);
  if (isFault(read)) return read;
  const { league, text, roster } = read;
  const file = new LeagueText(text);
  const inRoster = roster && new RosterListing(roster);
  change({ league, file, listing: inRoster ?? listingInLeagueFile(file) });
  const texts = new Map<string, string>();
  if (file.text !== text) texts.set(path, file.text);
  const rosterText = inRoster?.text;
  if (roster && rosterText !== undefined) texts.set(roster.origin.file, rosterText);
  return texts;
}
