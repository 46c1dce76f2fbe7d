import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BROWSERS } from '../scripts/for-browsers.mjs';
import { BadInputError, BrokenRuleError, CODES, toError } from '../src/errors.js';
import { SAMPLE } from '../test/support/files.js';
import { Folder } from '../test/support/folder.js';
import { load, standings } from '../test/support/league.js';
import { blocksOf, filesOf, withDiff } from '../test/support/manual.js';
import { wordsOfCommand } from '../test/support/sheets.js';
import { scratch, tenpin } from './command.js';

const read = (path) => readFileSync(path, 'utf8');

test.each([
  'README.md',
  'docs/scoreboards.md',
  'docs/files.md',
  'docs/formats.md',
  'docs/errors.md',
  'docs/league.md',
  'docs/league-reference.md',
  'docs/upgrading.md',
  'docs/scorecard.md',
])('the commands in %s run', (page) => {
  expect.hasAssertions();
  const cwd = scratch();
  cpSync('fixtures', join(cwd, 'fixtures'), { recursive: true });
  for (const { language, file, text } of blocksOf(page)) {
    if (file) writeFileSync(join(cwd, file), text);
    for (const line of language === 'sh' ? (text.match(/(?<=^tenpin ).*/gm) ?? []) : []) {
      expect({ line, ...tenpin(wordsOfCommand(line), { cwd }) }).toMatchObject({
        line,
        status: 0,
        stderr: '',
      });
    }
  }
});

test('each sheet in docs/scoreboards.md is what its command prints', () => {
  const blocks = blocksOf('docs/scoreboards.md');
  const sheets = blocks.flatMap(({ language }, at) =>
    language === 'text' ? [blocks.slice(at - 2, at + 1)] : [],
  );
  expect(sheets).toHaveLength(4);
  for (const [{ file, text }, command, sheet] of sheets) {
    const { stdout } = tenpin(wordsOfCommand(command.text).slice(1), { cwd: scratch({ [file]: text }) });
    expect(stdout.trimEnd()).toBe(sheet.text.trimEnd());
  }
});

describe('in docs/league-changes.md', () => {
  const files = filesOf('docs/league.md');
  const blocks = blocksOf('docs/league-changes.md');

  test.each(blocks.flatMap(({ file, text }) => (file ? [] : text)))(
    'this change fits the league, with no message:\n%s',
    async (diff) => {
      expect((await load(withDiff(files['league.yaml'], diff), files)).problems).toEqual([]);
    },
  );

  test.each(blocks.flatMap(({ file, text }, at) => (file ? [[text, blocks[at - 1].text]] : [])))(
    'this change to the roster does the same as the one to the league file:\n%s',
    async (ofRoster, ofLeague) => {
      const league = files['league.yaml'].replace(/^teams:[^]*(?=^weeks:)/m, 'roster: roster.csv\n');
      const membersOf = async (...both) => {
        const { history, problems } = await load(...both);
        const { teams, memberships } = history.league;
        const whole = JSON.stringify([teams, memberships], (key, value) =>
          ['origin', 'stated'].includes(key) ? 0 : value,
        );
        return [problems, JSON.parse(whole)];
      };
      expect(
        await membersOf(league, { ...files, 'roster.csv': withDiff(files['roster.csv'], ofRoster) }),
      ).toEqual(await membersOf(withDiff(files['league.yaml'], ofLeague), files));
    },
  );
});

test('the list of what has moved in docs/league.md is what that correction gets', async () => {
  const folder = new Folder(filesOf('docs/league.md'));
  await folder.publish();
  folder.edit('league.yaml', 'Ada, average: 160', 'Ada, average: 150');
  const { text } = blocksOf('docs/league.md').find(({ heading }) => heading === 'What publish remembers');
  expect((await folder.publish()).said).toContain(text);
});

test("the league's JSON example is the start of what its command prints", () => {
  const [command, example] = blocksOf('docs/league-reference.md').slice(-2);
  const printed = JSON.parse(tenpin(wordsOfCommand(command.text).slice(1)).stdout);
  const [match] = printed.matches;
  const [team] = match.teams;
  const shortened = { ...match, teams: [{ ...team, bowlers: team.bowlers.slice(0, 1) }] };
  expect(JSON.parse(example.text)).toEqual({ ...printed, matches: [shortened] });
});

test('every source file that the README and the architecture name is there', () => {
  const sources = readdirSync('src', { recursive: true }).map((path) => `/${path}`);
  const named = (read('README.md') + read('docs/architecture.md')).match(/(?<=`)[a-z/-]+\.ts(?=`)/g);
  const isThere = (name) => sources.some((path) => `src${path.replaceAll('\\', '/')}`.endsWith(name));
  expect(named.filter((name) => !isThere(name))).toEqual([]);
});

test.each([
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
])('the links of %s lead somewhere', (page) => {
  const headingsOf = (text) =>
    text.match(/(?<=^#+ ).*/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const dead = [...read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)].filter(([, path, heading]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (heading && !headingsOf(read(target)).includes(heading));
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});

test('the manual names the browsers that the pages are built for', () => {
  const { Safari, Chrome, Firefox } = BROWSERS;
  for (const page of ['docs/scorecard.md', 'docs/desk.md'])
    expect(read(page)).toContain(`Safari ${Safari}, Chrome ${Chrome} or Firefox ${Firefox},`);
});

test('the README opens with the real scoreboard', () => {
  expect(tenpin(['fixtures/sample.tsv', '-f', 'table']).stdout).toBe(blocksOf('README.md')[0].text);
});

const LAYOUTS = blocksOf('docs/files.md').flatMap(({ language, file, text }) =>
  file || language === 'sh' ? [] : text,
);

test.each(LAYOUTS)('layout example %# gives Jeff 167', (input) => {
  expect(JSON.parse(tenpin(['-f', 'json', '--strict'], { input }).stdout).players[0]).toMatchObject({
    name: 'Jeff',
    series: 167,
  });
});

test('the library example prints what its comments say', () => {
  const [{ text }] = blocksOf('docs/library.md');
  const { stdout } = spawnSync(process.execPath, ['--input-type=module'], { input: text, encoding: 'utf8' });
  expect(stdout.trimEnd().split('\n')).toEqual(text.match(/(?<=; \/\/ ).*/g));
});

test('the example message is what a dropped line gets', () => {
  const cwd = scratch({ 'night.tsv': SAMPLE.replace('Jeff\t3\n', '') });
  expect(tenpin(['night.tsv'], { cwd }).stderr).toBe(blocksOf('docs/errors.md')[0].text);
});

test.each(CODES)('%s is documented under its class, and has a fixture that gives it', async (code) => {
  const section = read('docs/errors.md')
    .split('\n## ')
    .find((text) => text.includes(`| \`${code}\` `));
  expect(toError({ code, message: '' })).toBeInstanceOf(
    section.startsWith('Broken') ? BrokenRuleError : BadInputError,
  );

  // It takes a site, which published.test.ts makes.
  if (code === 'published-before') return;
  const cwd = 'fixtures/errors';
  const file = readdirSync(cwd).find((name) => name.startsWith(`${code}.`));
  const status = section.startsWith('Warnings') ? 0 : 1;
  if (file.endsWith('.yaml')) {
    expect(tenpin(['league', 'standings', file], { cwd })).toMatchObject({
      status,
      stderr: expect.stringMatching(/^\S+:\d+: .*\n( {2}.*\n)+$/),
    });
    if (status === 1)
      expect(await standings(read(join(cwd, file)), { 'ada.csv': read(join(cwd, 'ada.csv')) })).toMatchObject(
        [{ code }],
      );
  } else {
    const options = { 'game-count': ['--games', '1'], 'unused-option': ['--player', 'Bo'] }[code] ?? [];
    const result = tenpin(['check', file, ...options, '-f', 'json'], { cwd });
    expect(result.status).toEqual(status);
    expect(JSON.parse(result.stdout).problems).toMatchObject([{ code }]);
  }
});
