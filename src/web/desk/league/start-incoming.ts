// What is dropped on the form of a new league, pasted into it or chosen for it: each goes to its own box.
import { withTabsForGaps } from '../../../app/editor/lined-up.js';
import { asBytes, isOf } from '../../../app/editor/work.js';
import { range } from '../../../lists.js';
import { bytesOf } from '../../parts/files.js';
import { ask } from '../jobs.js';
import { isLeague, leagueIn } from '../open.js';
import { agrees, asChoices, askUser } from '../parts/fields.js';
import { PASTED, withTabs } from '../parts/incoming.js';
import { run } from '../state/commands.js';
import { desk } from '../state/desk.js';

const BOXES = {
  roster: 'Teams and bowlers, in place of those that are here',
  grid: "The centre's schedule",
  standings: 'The standings so far',
};

export type StartBox = keyof typeof BOXES;

const isBox = (name: unknown): name is StartBox => typeof name === 'string' && Object.hasOwn(BOXES, name);

/** Nothing if the dialog is closed. */
const chosenFrom = (title: string, label: string, choices: ReturnType<typeof asChoices>) =>
  new Promise<string | undefined>((resolve) =>
    askUser({
      title,
      fields: [{ name: 'chosen', label, kind: 'long', choices }],
      action: 'Read it',
      onAnswers: ({ chosen }) => resolve(chosen),
      onEnd: () => resolve(undefined),
    }),
  );

async function tableIn(file: File) {
  const content = file.name === PASTED ? asBytes(withTabsForGaps(await file.text())) : await bytesOf(file);
  const source = { name: file.name, content };
  const table = await ask('cellsOfFile', source);
  if (table.sheets.length > 1) {
    const sheet = await chosenFrom(
      `${file.name} has several worksheets`,
      'Worksheet',
      asChoices(table.sheets),
    );
    return sheet === undefined ? undefined : ask('cellsOfFile', { ...source, options: { sheet } });
  }
  if (table.rows.length > 0) return table;
  const western = await ask('cellsOfFile', { ...source, options: { encoding: 'windows-1252' } });
  if (western.rows.length === 0) return western;
  const isWanted = await agrees({
    title: 'Is it from western Europe or the Americas?',
    intro: `${file.name} does not say how its letters are written. Check the names afterwards.`,
    action: 'Read it so',
  });
  return isWanted ? western : undefined;
}

export async function receiveInto(box: StartBox, files: File[]): Promise<unknown> {
  if (isLeague(files)) return run({ kind: 'lastSeason', work: (await leagueIn(files)).work });
  const [file] = files;
  const table = file && (await tableIn(file));
  if (!file || !table) return;
  const { name } = file;
  if (table.rows.length === 0)
    throw new Error(
      `There is no table in ${name}. Open it in a spreadsheet, copy its cells, and paste them here.`,
    );
  // An empty line may end a team.
  const cellsOn = new Map(table.rows.map(({ line, cells }) => [line, cells]));
  const rows = range(table.rows.at(-1)?.line ?? 0).map((at) => cellsOn.get(at + 1) ?? []);
  if (box === 'standings') return run({ kind: 'standingsFromFile', name, rows });
  const text = table.separator === ' ' ? rows.map((words) => words.join(' ')).join('\n') : withTabs(rows);
  return run({ kind: box === 'grid' ? 'scheduleFromFile' : 'rosterFromFile', name, text });
}

function hasBowlers(): boolean {
  const work = desk.copy?.work;
  return isOf('start', work) && Boolean(work.settings.file ?? work.settings.answers.roster?.trim());
}

/** Away from any box, it is the roster only for as long as there is none. */
export async function receive(files: File[], at?: Element): Promise<unknown> {
  const isPlain = isLeague(files) || !hasBowlers();
  const box =
    at?.closest<HTMLElement>('[data-takes]')?.dataset.takes ??
    (isPlain
      ? 'roster'
      : await chosenFrom(`What is in ${files[0]?.name}?`, 'It has', Object.entries(BOXES).reverse()));
  return isBox(box) && receiveInto(box, files);
}
