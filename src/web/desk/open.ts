// Opens what was chosen, dropped or pasted: tables of scores, a league's file, or a league's folder.
import { isNewer, type Version } from '../../app/editor/progress.js';
import { isPackedLeague, refuseIfTooLarge } from '../../app/editor/terms.js';
import { digestOfFiles, folderOf, isOf, type LeagueWork } from '../../app/editor/work.js';
import { bytesOf } from '../parts/files.js';
import { ask } from './jobs.js';
import { versionInWords } from './kept.js';
import { isSaved } from './league/save.js';
import { askUser, Lines } from './parts/fields.js';
import { PASTED } from './parts/incoming.js';
import { run } from './state/commands.js';
import { begin, desk, latestOf, note, show } from './state/desk.js';
import { moveTo } from './state/position.js';
import type { Copy } from './state/storage.js';
import { chosenAsTables } from './table/recall.js';

const OF_VERSION_CONTROL = /(?:^|\/)\.git\//;

export const isLeague = ([first]: readonly File[]): boolean =>
  first !== undefined &&
  (first.webkitRelativePath !== '' || isPackedLeague(first.name.replace(/\.zip$/i, '')));

interface Chosen {
  readonly name: string;
  readonly work: LeagueWork;
  readonly savedAt: number;
}

export async function leagueIn(chosen: readonly File[]): Promise<Chosen> {
  const [first] = chosen;
  if (first && !first.webkitRelativePath)
    return {
      name: first.name,
      ...(await ask('openPacked', { name: first.name, bytes: await bytesOf(first) })),
    };
  const name = first?.webkitRelativePath.split('/')[0] ?? '';
  const wanted = chosen.filter(({ webkitRelativePath }) => !OF_VERSION_CONTROL.test(webkitRelativePath));
  refuseIfTooLarge(
    `The folder ${name}`,
    wanted.map(({ size }) => size),
  );
  const files = new Map<string, Uint8Array>();
  for (const file of wanted) files.set(file.webkitRelativePath, await bytesOf(file));
  const work = await ask('openFolder', { name: `The folder ${name}`, files });
  return { name, work, savedAt: Math.max(...wanted.map(({ lastModified }) => lastModified)) };
}

function askWhichToGoOnWith(
  { name, work }: Chosen,
  ofFile: Version,
  other: Copy,
  beginBeside: () => void,
): void {
  const lines = [
    `The file: ${versionInWords(ofFile)}.`,
    `The copy in this browser: ${versionInWords(other)}.${isSaved(other) ? '' : ' It has changes that may be in no file.'}`,
    `The ${isNewer(ofFile, other) ? 'file' : 'copy'} is newer.`,
  ];
  askUser({
    title: `${other.title} is here already`,
    intro: Lines({ lines }),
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
    async onAnswers({ keep }) {
      if (keep === 'both') return beginBeside();
      show(latestOf(other.id));
      if (keep === 'copy') return;
      await run({ kind: 'openInPlace', name, work });
      moveTo(other.id, { tab: 'Week' });
      note({ saved: digestOfFiles(work.files), downloaded: undefined }, other.id);
    },
  });
}

async function openLeague(files: readonly File[]): Promise<void> {
  const chosen = await leagueIn(files);
  const { work, savedAt } = chosen;
  const { league, progress } = await ask('viewLeague', folderOf(work));
  const title = league?.name ?? chosen.name;
  const saved = digestOfFiles(work.files);
  const leagues = desk.kept.filter((copy) => isOf('league', copy.work));
  const same = leagues.find((copy) => digestOfFiles(copy.work.files) === saved);
  if (same) {
    show(same);
    return note({ saved, downloaded: undefined });
  }
  const version = { progress, changedAt: savedAt };
  const beginIt = () => begin(work, { title, saved, ...version });
  const ofLeague = leagues.filter((copy) => copy.title === title || copy.saved === saved);
  const other = ofLeague.find((copy) => !ofLeague.some((each) => isNewer(each, copy))) ?? ofLeague[0];
  if (!other || !isOf('league', other.work)) return beginIt();
  // What the copy has noted may be from before its last keys.
  const ofOther = (await ask('viewLeague', folderOf(other.work))).progress ?? other.progress;
  note({ progress: ofOther }, other.id);
  askWhichToGoOnWith(chosen, version, { ...other, progress: ofOther }, beginIt);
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
  const work = await ask('openTables', { ...(await chosenAsTables(files)), options: { paper } });
  // What was pasted may be nowhere else.
  const isFrom = files.some(({ name }) => name === PASTED) ? undefined : 'file';
  begin(work, { title: [...work.files.keys()].join(', '), isFrom });
}
