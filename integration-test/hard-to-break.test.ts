import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { JEFF, SAMPLE, SAMPLE_CLASSIC } from '../test/support/files.js';
import { COMMAND, pretending, scratch, shell, tenpin } from './command.js';

const contents = (folder) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name !== 'in')
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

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
