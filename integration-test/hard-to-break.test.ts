import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { randomNumbers } from '../src/scoring/random.js';
import { JEFF, SAMPLE, SAMPLE_CLASSIC } from '../test/support/files.js';
import { COMMAND, pretending, scratch, shell, tenpin } from './command.js';

const MIB = 2 ** 20;
const lines = (length, line) => Array.from({ length }, (_, index) => line(index)).join('\n');
const random = randomNumbers(1);
const contents = (folder) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name !== 'in')
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

function falseSizes(archive) {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(10, 22);
  bytes.writeUInt32LE(10, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}
const bomb = () => zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(65 * MIB) }, { level: 1 });
const aliases = () =>
  `k0: &k0 [x, x]\n${lines(40, (index) => `k${index + 1}: &k${index + 1} [${`*k${index}, `.repeat(9)}]`)}`;
/** The command must get by on this. */
const node = ['--max-old-space-size=512'];
const LEAGUE = ['league', 'standings', 'in'];

test.each([
  ['a file past the limit', ['in'], () => Buffer.alloc(64 * MIB + 1, SAMPLE), '64 MiB'],
  ['a pipe past the limit', [], () => Buffer.alloc(65 * MIB, SAMPLE), '64 MiB'],
  ['a workbook that unpacks past it', ['in'], bomb, '64 MiB'],
  ['one that hides its size', ['in'], () => falseSizes(bomb()), 'not a readable'],
  [
    'too many rows for a workbook',
    ['in', '-f', 'xlsx'],
    () => `Al\t${JEFF}\n`.repeat(100_001),
    '100,000 rows',
  ],
  [
    'too many for a table',
    ['in', '--stats'],
    () => lines(100_001, (index) => `P${index}\t${JEFF}`),
    '100,000 rows',
  ],
  ['a long name', ['in'], () => `${'N'.repeat(101)}\t${JEFF}`, '100 characters'],
  ['a league file past its limit', LEAGUE, () => '#'.repeat(MIB + 1), '1 MiB'],
  ['runaway aliases', LEAGUE, aliases, 'aliases'],
  ['endless nesting', LEAGUE, () => '['.repeat(100_000), 'YAML'],
  ['one 20 MiB line', ['in'], () => 'Al\t7,'.repeat(4 * MIB), 'longer than the limit'],
  ['random bytes', ['in'], () => Uint8Array.from({ length: MIB }, () => random() * 256), '--encoding'],
  ['a million bad lines', ['in'], () => lines(1e6, (index) => `Al\tx${index}`), '999999 more'],
  ['50,000 players with one ball', ['in'], () => lines(50_000, (index) => `P${index}\t7`), '49950 more'],
  ['millions of players', ['in'], () => lines(2e6, (index) => `${index}\t7`), '1.2 million'],
  ['escape codes in a name', ['in'], () => 'A\x1b]0;x\x07\x9b2J\t7', 'control character'],
  ['escape codes in a pinfall', ['in'], () => 'Al\t\x1b[2J', '\\u{1b}[2J'],
  ['escape codes in a league file', LEAGUE, () => 'name: "\\e[2J"\n"\\e[2J": \x1b', '\\u{1b}[2J'],
])('refuses %s, briefly, and leaves the output alone', (_, args, make, message) => {
  const content = make();
  const cwd = scratch({ in: args.length > 0 ? content : '', out: 'old' });
  const { status, stdout, stderr } = tenpin([...args, '-o', 'out'], {
    cwd,
    node,
    input: args.length > 0 ? '' : content,
  });
  expect(status).toBe(1);
  expect(stdout).toBe('');
  expect(contents(cwd)).toEqual({ out: 'old' });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at |(?![\t\n])\p{Cc}/mu);
  expect(stderr.length).toBeLessThan(12_000);
});

test.each(['in', '././in', 'soft', 'hard'])('does not write over its input as %s', (output) => {
  const cwd = scratch({ in: SAMPLE });
  symlinkSync('in', join(cwd, 'soft'));
  linkSync(join(cwd, 'in'), join(cwd, 'hard'));
  expect(tenpin(['in', '-o', output], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('one of the input files'),
  });
  expect(shell(`tenpin -o ${output} < in`, cwd).status).toBe(2);
  expect(readFileSync(join(cwd, 'in'), 'utf8')).toBe(SAMPLE);
});

test('writes through a link, and keeps the mode of the file', () => {
  const cwd = scratch({ in: SAMPLE, out: 'old' });
  chmodSync(join(cwd, 'out'), 0o600);
  symlinkSync('out', join(cwd, 'link'));
  tenpin(['in', '-o', 'link'], { cwd });
  expect(contents(cwd).out).toEqual(SAMPLE_CLASSIC);
  expect(lstatSync(join(cwd, 'link')).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, 'out')).mode & 0o777).toBe(0o600);
});

test('a write that fails part way leaves the old file and no other', () => {
  const cwd = scratch({ in: SAMPLE.repeat(200), out: 'old' });
  const { status, stderr } = shell('ulimit -f 8; tenpin in -o out', cwd);
  expect(status).toBe(2);
  expect(stderr).toBe('tenpin: error: cannot write out: file too large\n');
  expect(contents(cwd)).toEqual({ out: 'old' });
});

test('a warning under --strict that comes while writing leaves nothing', () => {
  const cwd = scratch({ in: `𠮷\t${JEFF}` });
  expect(tenpin(['in', '--strict', '-o', 'out.pdf'], { cwd }).status).toBe(1);
  expect(contents(cwd)).toEqual({});
});

test('an interrupt leaves the old file and no other', async () => {
  const cwd = scratch({ in: SAMPLE.repeat(10_000), out: 'old' });
  const child = spawn(process.execPath, [COMMAND, 'in', '-f', 'pdf', '-o', 'out'], { cwd });
  const ended = once(child, 'exit');
  while (readdirSync(cwd).length === 2 && child.exitCode === null) await setTimeout(10);
  child.kill('SIGINT');
  expect(await ended).toEqual([null, 'SIGINT']);
  expect(contents(cwd)).toEqual({ out: 'old' });
});

test('ends quietly when a pipe closes early', () => {
  const { stdout, stderr } = shell(
    '{ tenpin in; echo $? >&2; } | head -1',
    scratch({ in: SAMPLE.repeat(10_000) }),
  );
  expect(stdout).toEqual(SAMPLE_CLASSIC.replace(/\n[^]*/, '\n'));
  expect(stderr).toBe('0\n');
});

test.each([
  ['the Node that built it', '', 'true'],
  ['no other version', 'Object.defineProperty(process, "version", { value: "v20.0.0" });', 'false'],
  ['no other build of that version', 'process.execPath = __filename;', 'false'],
])('the code cache is offered to %s', (_, change, offered) => {
  const spy = `const vm = require('node:vm');
    vm.Script = class extends vm.Script {
      constructor(code, options) { super(code, options); console.error(Boolean(options.cachedData)); }
    };`;
  expect(tenpin(['fixtures/sample.tsv'], pretending(spy + change))).toEqual({
    status: 0,
    stdout: SAMPLE_CLASSIC,
    // For the command, and for the error classes that it loads.
    stderr: `${offered}\n${offered}\n`,
  });
});

test.each(['-f pdf', '-f html', '-f pdf -o /dev/stdout'])('%s on a disk that fills says so', (options) => {
  const { status, stderr } = shell(`ulimit -f 4; tenpin in ${options} > out`, scratch({ in: SAMPLE }));
  expect(status).toBe(2);
  expect(stderr).toEqual(expect.stringContaining('file too large'));
});

test.each(['/dev/stdout >>', '/dev/stderr 2>>', '/dev/fd/3 3>>'])('-o %s appends', (redirection) => {
  const cwd = scratch({ in: SAMPLE, log: 'old\n' });
  shell(`tenpin in -o ${redirection} log`, cwd);
  expect(contents(cwd)).toEqual({ log: `old\n${SAMPLE_CLASSIC}` });
});

describe('as on Windows', () => {
  const onWindows = (code) =>
    pretending(`Object.defineProperty(process, 'platform', { value: 'win32' }); ${code}`);

  test.each(['EPERM', 'EBUSY'])('a file that is held open (%s) is named, and kept', (code) => {
    const cwd = scratch({ in: SAMPLE, out: 'old' });
    const error = JSON.stringify({ code, errno: -4048, syscall: 'rename' });
    const locked = onWindows(
      `require('node:fs').renameSync = () => { throw Object.assign(new Error(), ${error}); };`,
    );
    const { status, stderr } = tenpin(['in', '-o', 'out'], { cwd, ...locked });
    expect(status).toBe(2);
    expect(stderr).toEqual(expect.stringContaining('out: it is open in another program'));
    expect(contents(cwd)).toEqual({ out: 'old' });
  });

  test('a closed console ends the run, and leaves the old file', () => {
    const cwd = scratch({ in: SAMPLE, out: 'old' });
    const hangUp = onWindows(`process.kill = () => { throw new Error('ENOSYS'); };
      require('node:fs').fsyncSync = () => process.emit('SIGHUP', 'SIGHUP');`);
    const { status, stderr } = tenpin(['in', '-o', 'out'], { cwd, ...hangUp });
    expect(status).toBe(129);
    expect(stderr).toBe('');
    expect(contents(cwd)).toEqual({ out: 'old' });
  });
});

test('the most games that the limit allows fit a small heap', () => {
  const cwd = scratch({ in: `Al\t${JEFF}\n`.repeat(1_199_999) });
  expect(tenpin(['check', 'in'], { cwd, node })).toEqual({ status: 0, stdout: '', stderr: '' });
});
