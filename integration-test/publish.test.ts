import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printedText } from '../test/support/printed.js';
import { COMMAND, pretending, scratch, shell, tenpin } from './command.js';

const PUBLISH = ['league', 'publish', 'league.yaml', '-o', 'site'];
const publish = (cwd, options?) => tenpin(PUBLISH, { cwd, ...options });
const read = (...path) => readFileSync(join(...path));
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));
const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [
      name,
      statSync(join(folder, name)).isFile() ? read(folder, name).toString('base64') : 'folder',
    ]),
  );

test('three weeks take one file and one command each', async () => {
  const cwd = scratch({
    'roster.csv':
      'Team,Player,Average,ID\nOwls,Ann,170,12-345\nOwls,Bob,140,\nFoxes,Cat,150,\nFoxes,Dan,180,\n,Ivy,120,\n',
  });
  tenpin('league init . --roster roster.csv --weeks 4 --start 2026-09-10'.split(' '), { cwd });
  const leagueFile = read(cwd, 'league.yaml');
  const nights = [
    { Ann: '180,160,170', Bob: '150,130,140', Cat: '160,150,140', Dan: '170,190,150' },
    { Ann: '150,200,190', Bob: 'A,A,A', Cat: '130,160,145', Dan: '200,180,175' },
    { Ann: '170,170,170', Bob: '120,150,160', Cat: ',,', Dan: '160,185,190' },
  ];
  expect(publish(cwd)).toMatchObject({ status: 0, stderr: '' });
  for (const [week, scores] of nights.entries()) {
    const substitute = week === 2 ? '1-2,Foxes,Ivy,130,110,125,\n' : '';
    edit(
      join(cwd, `weeks/week-0${week + 1}.csv`),
      (form) => form.replace(/(\w+),,,,\n/g, (_, name) => `${name},${scores[name]},\n`) + substitute,
    );
    expect(publish(cwd)).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringContaining(`week-0${week + 2}.csv`),
    });
  }

  // At 90% of 220. Week 1: Owls +117, 447 407 427; Foxes +99, 429 439 389: 3-1.
  // Week 2: Owls +117 with Bob at 130, 397 447 437; Foxes +108, 438 448 428: 1-3.
  // Week 3: Owls +40 +72, 402 432 442; Foxes +38 +90, 418 423 443, and 1276-1284: 1-3.
  for (const [file, format] of [
    ['index.html', 'html'],
    ['standings.pdf', 'pdf'],
  ]) {
    const text = (await printedText(read(cwd, 'site', file), format)).replaceAll(' | ', ' ');
    expect(text).toMatch(/1 Foxes 2 7 5 58\.3 .* 3855\n2 Owls 1 5 7 41\.7 .* 3838\n/);
    expect(text).toContain('Ann 170 170 170 510 9 1560 173 42 170 200 540');
  }
  // Ann's 173 and Bob's 141 get 42 and 71.
  expect(await printedText(read(cwd, 'site/lanes.pdf'), 'pdf')).toContain('Team handicap 113 113 113 339');
  expect(await printedText(read(cwd, 'site/recap.pdf'), 'pdf')).toContain('Ivy (sub) 120 90 130 110 125 365');
  expect(read(cwd, 'league.yaml')).toEqual(leagueFile);
  expect(readdirSync(join(cwd, 'site')).filter((file) => read(cwd, 'site', file).includes('12-345'))).toEqual(
    [],
  );
});

test('any name gets a safe page of its own, which keeps its address', () => {
  const names = ['../x', 'CON', '<b>', 'Zoë', 'Zoe', '山田', '山本', 'index'];
  const cwd = scratch({
    'roster.csv': `Team,Player\n${names.map((name, at) => `${at < 4 ? 'con' : 'ZOE'},${name}`).join('\n')}`,
  });
  tenpin('league init . --roster roster.csv --weeks 2'.split(' '), { cwd });
  const pages = () => (
    publish(cwd),
    readdirSync(join(cwd, 'site')).filter((file) => /^(?:bowler|team)-/.test(file))
  );
  const before = pages();
  expect(before).toEqual(Array(10).fill(expect.stringMatching(/^[a-z\d-]+\.html$/)));
  expect(String(read(cwd, 'site/index.html'))).not.toContain('<b>');
  edit(join(cwd, 'roster.csv'), (text) => text.replace('con,../x', 'con,Amy'));
  rmSync(join(cwd, 'weeks'), { recursive: true });
  expect(pages().filter((file) => !before.includes(file))).toEqual([expect.stringContaining('amy')]);
  expect(pages()).toHaveLength(10);
});

describe("last week's site stays whole", () => {
  let published;
  beforeAll(() => {
    published = scratch();
    cpSync('fixtures/season', published, { recursive: true });
    publish(published);
    edit(join(published, 'weeks/week-03.csv'), (text) => text.replace('150,200', '151,200'));
  });

  const failingMove = `const fs = require('fs'), rename = fs.renameSync; let moves = 0;
    fs.renameSync = (...paths) => ++moves === 9 ? rename('/no/such/file', paths[1]) : rename(...paths);`;

  test.each([
    [
      'with bad results',
      1,
      (cwd) => (edit(join(cwd, 'weeks/week-03.csv'), (text) => text.replace('151', '551')), publish(cwd)),
    ],
    ['on a full disk', 2, (cwd) => shell(`trap '' XFSZ; ulimit -f 100; tenpin ${PUBLISH.join(' ')}`, cwd)],
    ['when a file cannot be moved in', 2, (cwd) => publish(cwd, pretending(failingMove))],
  ])('%s', (_, status, fail) => {
    const cwd = scratch();
    cpSync(published, cwd, { recursive: true });
    expect(fail(cwd).status).toBe(status);
    expect(contentsOf(join(cwd, 'site'))).toEqual(contentsOf(join(published, 'site')));
  });

  test('on an interrupt', async () => {
    const before = contentsOf(join(published, 'site'));
    const interrupting = `const fs = require('fs'), write = fs.writeFileSync;
      fs.writeFileSync = (path, ...rest) => (write(path, ...rest), /schedule/.test(path) && process.kill(process.pid, 'SIGINT'));`;
    const child = spawn(process.execPath, [COMMAND, ...PUBLISH], {
      cwd: published,
      ...pretending(interrupting),
    });
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(contentsOf(join(published, 'site'))).toEqual(before);
  });

  test("and so do the secretary's own files", () => {
    const cwd = scratch();
    cpSync(published, cwd, { recursive: true });
    writeFileSync(join(cwd, 'site/logo.png'), 'mine');
    edit(join(cwd, 'weeks/week-04.csv'), (form) => `# mine\n${form}`);
    expect(publish(cwd).status).toBe(0);
    expect(String(read(cwd, 'site/logo.png'))).toBe('mine');
    expect(String(read(cwd, 'weeks/week-04.csv')).slice(0, 6)).toBe('# mine');
    writeFileSync(join(cwd, 'site/index.html'), 'mine');
    rmSync(join(cwd, 'weeks/week-04.csv'));
    expect(publish(cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('will not replace index.html'),
    });
    expect(String(read(cwd, 'site/index.html'))).toBe('mine');
    expect(existsSync(join(cwd, 'weeks/week-04.csv'))).toBe(false);
  });
});

test('--paper sets the size of the PDFs and of the printed pages', () => {
  const cwd = scratch();
  cpSync('fixtures/season', cwd, { recursive: true });
  tenpin([...PUBLISH, '--paper', 'a4'], { cwd });
  for (const sheet of ['standings', 'recap', 'lanes'])
    expect(String(read(cwd, `site/${sheet}.pdf`))).toContain('/MediaBox [0 0 595.28 841.89]');
  expect(String(read(cwd, 'site/index.html'))).toContain('@page { size: a4;');
});

test.each(['standings', 'recap', 'schedule', 'averages'])('the single sheet %s has no links', (sheet) => {
  const { stdout } = tenpin(['league', sheet, 'fixtures/season/league.yaml', '-f', 'html']);
  expect(stdout.includes('Foxes')).toBe(true);
  expect(stdout.includes('<a ')).toBe(false);
});

describe('publishing again', () => {
  const FORM = 'weeks/week-02.csv';
  let published;
  beforeAll(() => {
    published = scratch({ 'roster.csv': 'Team,Player,Average\nReds,Ada,150\nBlues,Cy,200\n' });
    tenpin('league init . --roster roster.csv --weeks 3'.split(' '), { cwd: published });
    writeFileSync(join(published, 'weeks/week-01.csv'), 'Player,G1,G2,G3\nAda,150,150,150\nCy,192,192,192\n');
    publish(published);
  });

  /** A copy of the published league, with one text of one file replaced. */
  function copy(file?, from?, to?) {
    const cwd = scratch();
    cpSync(published, cwd, { recursive: true });
    if (file) edit(join(cwd, file), (text) => text.replace(from, to));
    return cwd;
  }

  // At 90% each game is 213-210, and at 80% it is 206-208.
  test('lists the points that a changed rule has moved, once, and its remedy puts them back', () => {
    const cwd = copy('league.yaml', 'percent: 90', 'percent: 80');
    expect(publish(cwd).stdout).toMatch(/Week 1, Reds v Blues: 4-0 is now 0-4\n.*"rules: /);
    expect(publish(cwd).stdout).not.toContain('Week 1');
    edit(join(cwd, 'league.yaml'), (text) =>
      text
        .replace('percent: 80', 'percent: 90')
        .replace(/# Week 2\n {2}- /, '$&rules: { handicap: { basis: 220, percent: 80 } }\n    '),
    );
    expect(publish(cwd).stdout).toContain('0-4 is now 4-0');
  });

  test('does not blame the rules for a corrected score', () => {
    const { stdout } = publish(copy('weeks/week-01.csv', 'Cy,192', 'Cy,196'));
    expect(stdout.includes('4-0 is now 3-1')).toBe(true);
    expect(stdout.includes('rules')).toBe(false);
  });

  test('renews an untouched form, and never one that has been typed in', () => {
    const cwd = copy('roster.csv', 'Blues', 'Reds,Bo,140\nBlues');
    publish(cwd);
    expect(String(read(cwd, FORM))).toContain('Reds,Bo');
    edit(join(cwd, FORM), (form) => form.replace('Bo,,,', 'Bo,A,A,A'));
    const typed = read(cwd, FORM);
    edit(join(cwd, 'roster.csv'), (roster) => `${roster}Blues,Di,170\n`);
    expect(publish(cwd).status).toBe(0);
    expect(read(cwd, FORM)).toEqual(typed);
  });

  test('keeps a form that is typed in while the site is being made', () => {
    const cwd = copy('roster.csv', 'Blues', 'Reds,Bo,140\nBlues');
    const typing = `const fs = require('fs'), write = fs.writeFileSync;
      fs.writeFileSync = (path, ...rest) => (write(path, ...rest), /schedule/.test(path) && write('${FORM}', 'typed'));`;
    expect(publish(cwd, pretending(typing)).status).toBe(0);
    expect(String(read(cwd, FORM))).toBe('typed');
  });

  test('puts a workbook in the place of an untouched form', async () => {
    const cwd = copy('league.yaml', 'entry: csv', 'entry: xlsx');
    expect(publish(cwd).stderr).toBe('');
    expect(readdirSync(join(cwd, 'weeks'))).toEqual(['week-01.csv', 'week-02.xlsx']);
    expect(await printedText(read(cwd, 'weeks/week-02.xlsx'), 'xlsx')).toContain('1-2 | Reds | Ada');
    expect(tenpin(['league', 'check', 'league.yaml'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  });

  test('takes a site that git has given the line ends of Windows', () => {
    const cwd = copy();
    for (const name of readdirSync(join(cwd, 'site')).filter((each) => !each.endsWith('.pdf')))
      edit(join(cwd, 'site', name), (text) => text.replaceAll('\n', '\r\n'));
    expect(publish(cwd)).toMatchObject({ status: 0, stderr: '' });
  });

  test.each([1, 2, 3, 10, 'tenpin-published', 'week-02.csv', '/record'])(
    'survives a kill before the rename %s, and still renews its form',
    (step) => {
      const cwd = copy('roster.csv', 'Blues', 'Reds,Bo,140\nBlues');
      const killing = `const fs = require('fs'), rename = fs.renameSync; let moves = 0;
      fs.renameSync = (...paths) => (++moves == '${step}' || (isNaN('${step}') && paths.join().includes('${step}'))) ? process.kill(process.pid, 'SIGKILL') : rename(...paths);`;
      expect(publish(cwd, pretending(killing)).status).toBe(null);
      edit(join(cwd, 'roster.csv'), (roster) => `${roster}Blues,Di,170\n`);
      expect(publish(cwd)).toMatchObject({ status: 0, stderr: '' });
      expect(String(read(cwd, FORM))).toContain('Blues,Di');
    },
  );

  test('never follows a name in its record out of the folder', () => {
    const cwd = copy('league.yaml', 'entry: csv', 'entry: xlsx');
    const name = 'week-02./../../mine.csv';
    cpSync(join(cwd, FORM), join(cwd, 'mine.csv'));
    edit(join(cwd, 'site/tenpin-published.json'), (text) => text.replace('week-02.csv', name));
    edit(
      join(cwd, 'site/.tenpin-files'),
      (text) =>
        `${text}${createHash('sha256').update(read(cwd, 'site/tenpin-published.json')).digest('hex')}  tenpin-published.json\n`,
    );
    expect(publish(cwd).status).toBe(0);
    expect(existsSync(join(cwd, 'mine.csv'))).toBe(true);
  });

  test('names an outdated page that it leaves because it was edited', () => {
    const cwd = copy(
      'roster.csv',
      'Player,Average\nReds,Ada,150',
      'Player,Average,Formerly\nReds,Ada Berg,150,Ada',
    );
    const page = readdirSync(join(cwd, 'site')).find((name) => name.startsWith('bowler-ada'));
    writeFileSync(join(cwd, 'site', page), 'mine');
    expect(publish(cwd).stdout).toContain(`${page} is outdated, but somebody has edited it`);
  });

  test('clears away what a killed run has left', () => {
    const cwd = copy();
    const killing = `const fs = require('fs'), write = fs.writeFileSync;
      fs.writeFileSync = (path, ...rest) => (write(path, ...rest), /schedule/.test(path) && process.kill(process.pid, 'SIGKILL'));`;
    const drafts = () => readdirSync(join(cwd, 'site')).filter((name) => name.endsWith('.tmp'));
    publish(cwd, pretending(killing));
    expect(drafts()).toHaveLength(1);
    expect(publish(cwd).status).toBe(0);
    expect(drafts()).toEqual([]);
  });
});
