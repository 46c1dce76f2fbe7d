// The files that a fix leaves.
import { isFault, UsageError } from '../../errors.js';
import { LeagueText } from '../../league/edit/league-text.js';
import { groupBy } from '../../lists.js';
import { partingOf } from '../../read/cells.js';
import type { ReadOptions } from '../../read/options.js';
import { rewritten, type TableEdit } from '../../read/text/rewrite.js';
import { decode, inPlaceOf, isWorkbook, type Sheet, sheetOf, type Source } from '../../read/text/source.js';
import type { Edit } from '../../suggestions.js';

type Content = Source['content'];

export const isTableEdit = (edit: Edit): edit is TableEdit => edit.set === 'cell' || edit.set === 'line';

/** A line that is left out may be changed too, and must not be lost. */
export async function sheetToEdit(source: Source, options: ReadOptions): Promise<Sheet> {
  const sheet = await sheetOf({ ...source, options: { ...source.options, leaveOut: [] } }, options);
  if (isFault(sheet)) throw new UsageError(`cannot change ${source.name}: ${sheet.message}`);
  return sheet;
}

/** A workbook comes back as one worksheet of plain values, so it must be a copy and not the user's own. */
export async function editedTable(
  source: Source,
  edits: readonly TableEdit[],
  options: ReadOptions,
  read?: Sheet,
): Promise<Content> {
  const sheet = read ?? (await sheetToEdit(source, options));
  const parting = partingOf(sheet);
  if (sheet.sheet !== undefined)
    return (await import('../../write/worksheet.js')).editedWorksheet(sheet, edits, parting);
  return inPlaceOf(
    source.content,
    rewritten(sheet.text, edits, parting),
    source.options?.encoding ?? options.encoding,
  );
}

/** The new content of each of a league's files that the edits change. `asideOf` says where a workbook may be kept whole. */
export async function leagueFilesAfter(
  edits: readonly Edit[],
  { file, encoding }: { readonly file: string; readonly encoding?: string },
  read: (path: string) => Content,
  options: ReadOptions = {},
  asideOf: (path: string) => string | undefined = () => undefined,
): Promise<Map<string, Content>> {
  const contents = new Map<string, Content>();
  for (const [name, own] of groupBy(edits.filter(isTableEdit), (edit) => edit.file)) {
    const source = { name, content: read(name) };
    const aside = isWorkbook(source.content) && asideOf(name);
    if (aside) contents.set(aside, source.content);
    else if (isWorkbook(source.content))
      throw new UsageError(
        `${name} is a workbook, which tenpin cannot rewrite without loss. Make the change there`,
      );
    contents.set(name, await editedTable(source, own, { ...options, encoding }));
  }
  const ofKeys = edits.filter((edit) => edit.set === 'key' || edit.set === 'item');
  if (ofKeys.length === 0) return contents;
  const old = contents.get(file) ?? read(file);
  const text = decode(old, encoding);
  if (isFault(text)) throw new UsageError(`cannot change ${file}: ${text.message}`);
  const leagueText = new LeagueText(text);
  for (const { set, keyPath, value } of ofKeys) {
    const isAdded = set === 'item' && Array.isArray(leagueText.at(...keyPath));
    if (isAdded) leagueText.insert(keyPath, value);
    else leagueText.set(keyPath, set === 'item' ? [value] : value);
  }
  return contents.set(file, inPlaceOf(old, leagueText.text, encoding));
}
