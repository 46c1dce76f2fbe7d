// Every fault of every fixture, as the desk words it: whole sentences about the page, and buttons that work.
import { readdirSync, readFileSync } from 'node:fs';
import { LEAGUE_WORDS } from '../../src/app/editor/advice/league.js';
import { TABLE_WORDS } from '../../src/app/editor/advice/table.js';
import * as controls from '../../src/app/editor/controls.js';
import { leagueFilesAfter } from '../../src/app/editor/fixes.js';
import { pageProblemsOf } from '../../src/app/editor/page-problems.js';
import { checkLeague } from '../../src/app/league.js';
import { Problems } from '../../src/problems.js';
import { optionsAfter } from '../../src/suggestions.js';
import { Desk } from '../support/desk.js';
import { SAMPLE } from '../support/files.js';
import { contentsOf, Folder } from '../support/folder.js';
import { commandOf, deskWith, viewOf } from '../support/table.js';

/** A flag, a command, a key, a file's ending, and the signs of a file's text. */
const WORDS_OF_THE_COMMAND =
  /(?<![\w-])--[a-z]|\btenpin [a-z]+ [a-z]+ [A-Z]|\b[a-z]\w*: ?["\d[{]|"[a-z]\w*:|\b[a-z]+[A-Z]\w+|\b(?:keys?|flags?|tabs?|TAB|quotes?|YAML|yaml)\b|"# ?"|league file/;
const NAMED_CONTROL = /\b(?:[Pp]ress|(?<!are )[Uu]nder|the box|or) "([^"]+)"/g;
const LABELS = Object.values(controls).flatMap(Object.values);

const complaints = [];
const setsTried = new Set();

function checkWords(where, { message, advice, fixes }, { needsText = false } = {}) {
  const complain = (what) => complaints.push(`${where}: ${what}: ${message} / ${advice}`);
  if (/^\p{Ll}|[:,]$/u.test(message)) complain('the message is no sentence');
  for (const line of advice.split('\n').filter(Boolean))
    if (!/^[\p{Lu}"\d].*[.?]$/u.test(line)) complain(`"${line}" is no sentence`);
  const texts = [needsText ? '' : message, advice, ...fixes.map(({ label }) => label)];
  const word = WORDS_OF_THE_COMMAND.exec(texts.join('\n'));
  if (word) complain(`it says ${word[0]}`);
  for (const [, label] of advice.matchAll(NAMED_CONTROL))
    if (!LABELS.includes(label)) complain(`there is no "${label}"`);
}

/** `problemsAfter` presses a button. */
async function check(where, problems, problemsAfter) {
  for (const problem of problems) {
    // Only the text of a file mends such a fault, and the page then shows it beside that text.
    checkWords(where, problem, { needsText: problem.advice.includes('"Files"') });
    const timesIn = (all) =>
      all.filter(({ message }) => message === problem.message).reduce((sum, { count }) => sum + count, 0);
    for (const fix of problem.fixes) {
      if (timesIn(await problemsAfter(fix)) > timesIn(problems) - problem.count)
        complaints.push(`${where}: "${fix.label}" leaves: ${problem.message}`);
      for (const { set } of fix.edits) setsTried.add(set);
    }
  }
}

async function checkTable(where, content) {
  const { work } = await deskWith(content);
  await check(where, (await viewOf({ work })).problems, async (fix) => {
    const desk = new Desk(work);
    await desk.run(commandOf(fix, desk));
    return (await viewOf(desk)).problems;
  });
}

async function checkFolder(where, folder) {
  const request = { file: folder.file };
  const problemsOf = async ({ files }, asked) =>
    pageProblemsOf((await checkLeague(asked, files)).findings, 'league');
  await check(where, await problemsOf(folder, request), async ({ edits }) => {
    const fixed = folder.copy();
    for (const [path, content] of await leagueFilesAfter(edits, request, (path) => folder.bytes(path)))
      fixed.write(path, content);
    return problemsOf(fixed, optionsAfter(edits, request));
  });
}

const pathsIn = (folder, pattern) =>
  readdirSync(`fixtures/${folder}`).flatMap((name) =>
    pattern.test(name) ? `fixtures/${folder}/${name}` : [],
  );

beforeEach(() => {
  complaints.length = 0;
  setsTried.clear();
});

test('the faults of tables', async () => {
  for (const folder of ['files', 'nights', 'scoreboards', 'errors'])
    for (const path of pathsIn(folder, /^(?!too-large|expected).*\.(?:.sv|txt|xlsx)$/))
      await checkTable(path, readFileSync(path));
  await checkTable('a doubled ball', SAMPLE.replace('Jeff\t7\n', 'Jeff\t7\nJeff\t7\n'));
  await checkTable('a dropped ball', SAMPLE.replace('Jeff\t7\n', ''));
  expect(complaints).toEqual([]);
  expect([...setsTried].sort()).toEqual(['cell', 'line', 'options']);
}, 60_000);

test('the faults of leagues', async () => {
  for (const path of pathsIn('leagues', /^[^.]*$/)) await checkFolder(path, new Folder(contentsOf(path)));
  for (const path of pathsIn('errors', /\.yaml$/))
    await checkFolder(path, new Folder(contentsOf('fixtures/errors'), path.split('/').at(-1)));
  for (const slip of [
    ['Hares] }', 'Hares }'],
    ['[Foxes, Bears]', '[Foxez, Bears]'],
  ]) {
    const folder = new Folder(contentsOf('fixtures/season'));
    folder.edit('league.yaml', ...slip);
    await checkFolder(slip[1], folder);
  }
  expect(complaints).toEqual([]);
  expect([...setsTried].sort()).toEqual(['cell', 'item', 'key', 'line']);
}, 60_000);

test.each([
  ['table', TABLE_WORDS],
  ['league', LEAGUE_WORDS],
])('the words for each topic of a %s, whether or not a fixture has it', (job, words) => {
  for (const topic of Object.keys(words)) {
    const problems = new Problems();
    problems.report({
      code: 'bad-line',
      message: 'it is wrong',
      hint: 'Look again.',
      line: 1,
      meant: 'Al',
      topic,
    });
    checkWords(topic, pageProblemsOf(problems.findings(), job)[0]);
  }
  expect(complaints).toEqual([]);
});

test.each([
  ['add --partial', 'it says --p'],
  ['First add to the week:', 'is no sentence'],
  ['Press "Mend".', 'there is no "Mend"'],
  ['Set "legalLineup".', 'it says legalLineup'],
])('%j would be noticed', (advice, complaint) => {
  checkWords('', { message: 'It is wrong', advice, fixes: [] });
  expect(complaints.join()).toContain(complaint);
});
