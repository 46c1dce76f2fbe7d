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

test('the command hands on its options, and init overwrites nothing', () => {
  const cwd = scratch();
  cpSync('fixtures/season', cwd, { recursive: true });
  expect(tenpin([...PUBLISH, '--paper', 'a4'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  for (const sheet of ['standings', 'recap', 'lanes'])
    expect(String(read(cwd, `site/${sheet}.pdf`))).toContain('/MediaBox [0 0 595.28 841.89]');
  expect(String(read(cwd, 'site/index.html'))).toContain('@page { size: a4;');
  expect(tenpin('league init . --from league.yaml'.split(' '), { cwd }).stderr).toContain('exists already');

  rmSync(join(cwd, 'weeks/week-03.csv'));
  const before = contentsOf(join(cwd, 'site'));
  expect(publish(cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining('--take-back 3') });
  expect(contentsOf(join(cwd, 'site'))).toEqual(before);
  expect(tenpin([...PUBLISH, '--take-back', '3'], { cwd }).status).toBe(0);
  rmSync(join(cwd, 'weeks'), { recursive: true });
  expect(tenpin([...PUBLISH, '--afresh'], { cwd }).status).toBe(0);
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

  test("-o never replaces a week's file, whatever its extension", () => {
    const cwd = copy('weeks/week-01.csv', /Cy.*/, '');
    const log = 'Player,G1,G2,G3\nCy,192,192,192\n';
    writeFileSync(join(cwd, 'weeks/week-01.log'), log);
    expect(tenpin('league standings league.yaml -o weeks/week-01.log'.split(' '), { cwd }).status).toBe(2);
    expect(String(read(cwd, 'weeks/week-01.log'))).toBe(log);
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
    expect(await printedText(read(cwd, 'weeks/week-02.xlsx'), 'xlsx')).toContain('1-2 | Reds | 1 | Ada');
    expect(tenpin(['league', 'check', 'league.yaml'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  });

  test('takes a site that git has given the line ends of Windows', () => {
    const cwd = copy();
    for (const name of readdirSync(join(cwd, 'site')).filter((each) => !/\.(?:pdf|woff)$/.test(each)))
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
      expect(String(read(cwd, FORM))).toContain('Blues,,Di');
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

  test('takes away an outdated page that nobody has edited', () => {
    const cwd = copy(
      'roster.csv',
      'Player,Average\nReds,Ada,150',
      'Player,Average,Formerly\nReds,Bea,150,Ada',
    );
    publish(cwd);
    expect(readdirSync(join(cwd, 'site')).filter((name) => name.startsWith('bowler-ada'))).toEqual([]);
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
