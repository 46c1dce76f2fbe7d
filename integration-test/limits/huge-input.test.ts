// Input that is past a limit, or just within one, in a small heap.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { randomNumbers } from '../../src/scoring/random.js';
import { JEFF, SAMPLE } from '../../test/support/files.js';
import { scratch, tenpin } from '../command.js';

const MIB = 2 ** 20;
const lines = (length, line) => Array.from({ length }, (_, index) => line(index)).join('\n');
const random = randomNumbers(1);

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
  expect([readdirSync(cwd).sort(), readFileSync(join(cwd, 'out'), 'utf8')]).toEqual([['in', 'out'], 'old']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at |(?![\t\n])\p{Cc}/mu);
  expect(stderr.length).toBeLessThan(12_000);
});

test('the most games that the limit allows fit a small heap', () => {
  const cwd = scratch({ in: `Al\t${JEFF}\n`.repeat(1_199_999) });
  expect(tenpin(['check', 'in'], { cwd, node })).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('a zip of 60,000 files is refused by its count, in little memory', () => {
  const files = Array.from({ length: 60_000 }, (_, at) => [`${at}.csv`, new Uint8Array()]);
  const cwd = scratch({ 'a.tenpin': zipSync(Object.fromEntries(files)) });
  expect(tenpin(['league', 'check', 'a.tenpin'], { cwd, node: ['--max-old-space-size=128'] })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('more than the limit of 64 MiB or 10000 files'),
  });
});
