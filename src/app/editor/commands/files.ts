// Changes to a league's files that a problem asks for.
import { pathAside } from '../../../league/edit/week-files.js';
import { filesInMemory, locate } from '../../../league/files.js';
import { freeName } from '../../../paths.js';
import { MAX_INPUT_BYTES } from '../../../read/limits.js';
import { type Edit, type Fix, optionsAfter, type Settings } from '../../../suggestions.js';
import { quote } from '../../../text.js';
import { leagueOf, type OnLeague } from '../change.js';
import { leagueFilesAfter } from '../fixes.js';
import type { Step } from '../history.js';

async function edit(on: OnLeague, edits: readonly Edit[]): Promise<void> {
  const { settings } = on.work;
  const files = filesInMemory(on.work.files);
  const league = await leagueOf(on).catch(() => undefined);
  const { roster, columns, sheet } = league ?? {};
  // The corrected copy has the one worksheet, which could not be found by a number.
  const canBeReplaced = (path: string) =>
    league && path !== locate(settings.file, roster?.path ?? '') && !(Number(sheet) > 1);
  const asideOf = (path: string) =>
    canBeReplaced(path) ? pathAside(settings.file, path, files, new Map()) : undefined;
  const read = (path: string) => files.read(path, MAX_INPUT_BYTES);
  on.put(await leagueFilesAfter(edits, settings, read, { columns, sheet }, asideOf));
}

/** `madeOn` is the digest of the files in which its problem was found, and `week` the one that it is about. */
export async function fix(
  on: OnLeague,
  { label, edits, madeOn, week }: Fix & { madeOn: string; week?: number },
): Promise<Step> {
  on.checkIsStill(madeOn);
  const { encoding } = optionsAfter<Settings>(edits, {});
  if (encoding) on.set({ encoding });
  await edit(on, edits);
  return {
    label: quote(label) + (week === undefined ? '' : ` in week ${week}`),
    shownAt: { tab: 'Week', week },
  };
}

/** A roster may lie beside a league's folder, but its one file must hold it. */
export async function takeRosterIn(
  on: OnLeague,
  { name, bytes }: { name: string; bytes: Uint8Array },
): Promise<Step> {
  const path = freeName(name, (each) => on.work.files.has(each));
  await edit(on, [{ set: 'key', keyPath: ['roster'], value: path }]);
  on.put([[path, bytes]]);
  return { label: `the roster ${name}`, shownAt: { tab: 'Teams' } };
}
