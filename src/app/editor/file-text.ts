// A league's file as text.
import { isFault } from '../../errors.js';
import { decode } from '../../read/text/source.js';
import type { LeagueWork } from './work.js';

/** Nothing for one that is no text, such as a workbook. */
export function textOfFile({ files, settings }: LeagueWork, path: string): string | undefined {
  const text = decode(files.get(path) ?? '', settings.encoding);
  return isFault(text) || text.includes('\0') ? undefined : text;
}
