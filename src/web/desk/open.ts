// Opens what was chosen, dropped or pasted: tables of scores, a league's file, or a league's folder.
import { isPackedLeague } from '../../league/files.js';
import { refuseIfTooLarge } from '../../league/packed-limits.js';
import { bytesOf } from '../parts/files.js';
import { ask } from './jobs.js';
import { askUser } from './parts/fields.js';
import { begin, change, desk, note, show } from './state/desk.js';
import { digestOfFiles, isOf, type WorkOf } from '../../app/editor/work.js';
import { recalled } from './table/recall.js';
import { noTables, withFilesAdded } from './table/tables.js';

const OF_VERSION_CONTROL = /(?:^|\/)\.git\//;

export const isLeague = ([first]: readonly File[]): boolean =>
  first !== undefined &&
  (first.webkitRelativePath !== '' || isPackedLeague(first.name.replace(/\.zip$/i, '')));

async function folderIn(chosen: readonly File[]) {
  const [first] = chosen;
  if (first && !first.webkitRelativePath)
    return ask('unpack', { name: first.name, bytes: await bytesOf(first) });
  const name = `The folder ${first?.webkitRelativePath.split('/')[0]}`;
  const wanted = chosen.filter(({ webkitRelativePath }) => !OF_VERSION_CONTROL.test(webkitRelativePath));
  refuseIfTooLarge(
    name,
    wanted.map(({ size }) => size),
  );
  const files = new Map<string, Uint8Array>();
  for (const file of wanted) files.set(file.webkitRelativePath, await bytesOf(file));
  return ask('findLeague', { name, files });
}

export async function leagueIn(chosen: readonly File[]): Promise<WorkOf<'league'>> {
  const { file, contents } = await folderIn(chosen);
  return { files: contents, settings: { kind: 'league', file } };
}

async function openLeague(chosen: readonly File[]): Promise<void> {
  const work = await leagueIn(chosen);
  const { league } = await ask('viewLeague', { file: work.settings.file, files: work.files });
  const title = league?.name ?? chosen[0]?.webkitRelativePath.split('/')[0] ?? '';
  const digest = digestOfFiles(work.files);
  const leagues = desk.kept.filter((copy) => isOf('league', copy.work));
  const same = leagues.find((copy) => digestOfFiles(copy.work.files) === digest);
  const other = leagues.find((copy) => copy.title === title || copy.saved === digest);
  if (same) {
    show(same);
    return note({ saved: digest });
  }
  if (!other) return begin(work, title || 'League', digest);
  const isUnsaved = digestOfFiles(other.work.files) !== other.saved;
  askUser({
    title: `${other.title} is here already`,
    intro: `The copy in this browser differs from what you are opening. It was changed on ${new Date(other.changedAt).toLocaleString()}${isUnsaved ? ', and has changes that are in no file' : ''}.`,
    fields: [
      {
        name: 'keep',
        label: 'Go on with',
        choices: [
          ['both', 'The file, and keep the copy too'],
          ['copy', 'The copy in this browser'],
          ['file', 'The file, in place of the copy'],
        ],
      },
    ],
    action: 'Go on',
    onAnswers({ keep }) {
      if (keep === 'both') return begin(work, title, digest);
      show(desk.kept.find(({ id }) => id === other.id));
      if (keep === 'copy') return;
      change(work);
      note({ saved: digest });
    },
  });
}

export async function open(files: readonly File[]): Promise<void> {
  if (isLeague(files)) return openLeague(files);
  if (files.some(({ name }) => /\.ya?ml$/i.test(name)))
    throw new Error(
      'A league is more than this one file. Go to the first screen, and choose "A league\'s folder".',
    );
  const paper = desk.kept.flatMap(
    ({ work }) => (isOf('table', work) ? work.settings.options.paper : undefined) ?? [],
  )[0];
  const work = await recalled(await withFilesAdded(noTables({ paper }), files));
  begin(work, [...work.files.keys()].join(', '));
}
