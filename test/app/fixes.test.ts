// Every fix of every problem in the fixtures is carried out, and that problem must go.
import { readdirSync, readFileSync } from 'node:fs';
import { apply } from '../../src/app/editor/apply.js';
import { buttonsFor } from '../../src/app/editor/buttons.js';
import { editedTable, leagueFilesAfter } from '../../src/app/editor/fixes.js';
import { noTables, sourcesOf, withSourcesAdded } from '../../src/app/editor/tables.js';
import { digestOfFiles } from '../../src/app/editor/work.js';
import { optionsAfter } from '../../src/suggestions.js';
import { checkLeague } from '../../src/app/league.js';
import { score } from '../../src/app/score.js';
import { SAMPLE, sheetOf } from '../support/files.js';
import { contentsOf, Folder } from '../support/folder.js';
import { workbookOf } from '../support/workbook.js';

const faultsIn = ({ messages }) => messages.flatMap(({ faults }) => faults);
const timesSaid = (findings, { cause, message }) =>
  faultsIn(findings).filter((fault) => fault.cause === cause && fault.message === message).length;

const tried = [];
const failed = [];

async function expectFixesToWork(job, findings, findingsAfter) {
  for (const fault of faultsIn(findings)) {
    for (const { label, edits } of buttonsFor([fault], job)) {
      const isGone = timesSaid(await findingsAfter(edits), fault) < timesSaid(findings, fault);
      if (!isGone) failed.push(`${fault.file}:${fault.line}: ${fault.message}: ${label}`);
      expect(label).not.toMatch(/--/);
      tried.push(...edits.map(({ set }) => `${job}: ${set}`));
    }
  }
}

async function tryFixesOfFile(name, content) {
  const sources = [{ name, content }];
  await expectFixesToWork('table', (await score(sources, {})).findings, async (edits) => {
    const before = withSourcesAdded(noTables(), sources);
    const fix = { kind: 'fixTable', label: '', edits, file: name, madeOn: digestOfFiles(before.files) };
    const { work } = await apply(before, fix);
    return (await score(sourcesOf(work), work.settings.options)).findings;
  });
}

async function tryFixesOfLeague(folder) {
  const request = { file: folder.file };
  await expectFixesToWork('league', (await checkLeague(request, folder.files)).findings, async (edits) => {
    const fixed = folder.copy();
    for (const [path, content] of await leagueFilesAfter(edits, request, (path) => folder.bytes(path)))
      fixed.write(path, content);
    return (await checkLeague(optionsAfter(edits, request), fixed.files)).findings;
  });
}

const pathsIn = (folder, pattern) =>
  readdirSync(`fixtures/${folder}`).flatMap((name) =>
    pattern.test(name) ? `fixtures/${folder}/${name}` : [],
  );

test('each fix makes its problem go', async () => {
  for (const path of ['files', 'scoreboards', 'errors'].flatMap((folder) =>
    pathsIn(folder, /^(?!too-large).*\.(?:.sv|txt|xlsx)$/),
  ))
    await tryFixesOfFile(path, readFileSync(path));
  await tryFixesOfFile('doubled.tsv', SAMPLE.replace('Jeff\t7\n', 'Jeff\t7\nJeff\t7\n'));
  for (const path of pathsIn('leagues', /^[^.]*$/)) await tryFixesOfLeague(new Folder(contentsOf(path)));
  for (const path of pathsIn('errors', /\.yaml$/))
    await tryFixesOfLeague(new Folder(contentsOf('fixtures/errors'), path.split('/').at(-1)));
  for (const slip of [
    ['Hares] }', 'Hares }'],
    ['[Foxes, Bears]', '[Foxez, Bears]'],
  ]) {
    const folder = new Folder(contentsOf('fixtures/season'));
    folder.edit('league.yaml', ...slip);
    await tryFixesOfLeague(folder);
  }
  expect(failed).toEqual([]);
  expect([...new Set(tried)].sort()).toEqual([
    'league: cell',
    'league: item',
    'league: key',
    'league: line',
    'table: cell',
    'table: line',
    'table: options',
  ]);
});

const cell = (line, column, value) => ({ set: 'cell', file: 'in', line, column, value });
const edited = (content, ...edits) => editedTable({ name: 'in', content }, edits, {});

test.each([
  [
    '\ufeffPlayer;G1\r\n "Ann" ; 150\r\nBo;15\r\n',
    [cell(3, 1, '151')],
    '\ufeffPlayer;G1\r\n "Ann" ; 150\r\nBo;151\r\n',
  ],
  ['Player,G1\nAnn,150\nBo,151', [cell(3, 0, 'Lee, Bo')], 'Player,G1\nAnn,150\n"Lee, Bo",151'],
  ['Mary Ann 7\nMary Ann 5\n', [cell(2, 1, '3')], 'Mary Ann 7\n"Mary Ann" 3\n'],
  [
    'Al\t7\nAl\t2',
    [{ set: 'line', file: 'in', line: 3, to: { above: ['Al', '10'] } }],
    'Al\t7\nAl\t2\nAl\t10\n',
  ],
  [
    'Player,G1\n"Ann\nLee",150\nBo,151\n',
    [{ set: 'line', file: 'in', line: 2, to: 'nothing' }],
    'Player,G1\nBo,151\n',
  ],
])('an edit of %j changes only its own line', async (before, edits, after) => {
  expect(await edited(before, ...edits)).toBe(after);
});

test('an edited copy of a workbook keeps a handicap that is merged over a team', async () => {
  const rows = [
    ['Team', 'Player', 'Hdcp', 'Game 1'],
    ['Reds', 'Ann', 50, 150],
    ['Reds', 'Al', { merged: true }, 15],
  ];
  const content = await edited(await workbookOf(rows), cell(3, 3, '151'));
  expect(await sheetOf(content)).toMatch(/\b351\b/);
});
