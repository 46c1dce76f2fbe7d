import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pdfPages, SAMPLE, SAMPLE_CLASSIC } from '../../test/support/files.js';
import { PACKAGE, scratch } from '../command.js';

const PROGRAM = `
import { BowlingError, Game, readResults, render, type Scoreboard } from 'tenpin-scoreboard';

const game = new Game({ scoring: 'no-tap' });
for (let ball = 0; ball < 12; ball++) game.roll(9);
const board: Scoreboard = await readResults(${JSON.stringify(SAMPLE)});
const pdf: Uint8Array = await render(board, 'pdf');
const csv: string = await render(await readResults(await render(board, 'xlsx')), 'csv');
// @ts-expect-error X is a mark, not a ball.
try { game.roll('X'); } catch (error) { if (error instanceof BowlingError) console.log(error.code); }
console.log(game.score(), board.players[0]?.series, pdf[0], csv.trim().slice(-3));
`;

const cwd = scratch({ 'package.json': '{ "type": "module" }', 'sample.tsv': SAMPLE, 'program.ts': PROGRAM });
const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' });
const tenpin = (...args) => run(join(cwd, 'node_modules/.bin/tenpin'), ...args);
let packed;

beforeAll(() => {
  [packed] = JSON.parse(run('npm', 'pack', '--json', resolve('.')));
  run('npm', 'install', '--no-audit', '--no-fund', `./${packed.filename}`);
}, 600_000);

test('the package holds only what it needs', () => {
  expect(packed.name).toBe(PACKAGE.name);
  expect(
    packed.files
      .map(({ path }) => path)
      .filter((path) => !/^(dist\/|docs\/[\w-]+\.md$|README\.md$|package\.json$)/.test(path)),
  ).toEqual([]);
});

test("the package has the notices of what it bundles, and no licence of tenpin's own", () => {
  const notices = readFileSync(
    join(cwd, 'node_modules', PACKAGE.name, 'dist/THIRD-PARTY-NOTICES.txt'),
    'utf8',
  );
  for (const name of ['yargs', 'zod', 'cli-table3', 'pdfkit', 'ieee754', 'csv-stringify', 'yaml', 'preact']) {
    const [file] = readdirSync(join('node_modules', name)).filter((each) => /^licen/i.test(each));
    expect(notices).toContain(readFileSync(join('node_modules', name, file), 'utf8').trim());
  }
  const entries = notices.split(/^=+$/m).map((entry) => entry.trim());
  for (const name of ['dfa', 'saxes', 'buffer-es6', 'base64-js'])
    expect(entries.find((entry) => entry.startsWith(`${name} `))).toMatch(
      /Copyright[^]+Permission[^]+"AS IS"/,
    );
  expect(/^(?:jest|typescript) \d/m.test(notices)).toBe(false);
  expect(PACKAGE.license).toBe(undefined);
});

test('the installed command prints the sample, a PDF, a league and the two pages', async () => {
  expect(tenpin('sample.tsv')).toBe(SAMPLE_CLASSIC);
  tenpin('sample.tsv', '-o', 'sample.pdf');
  expect((await pdfPages(readFileSync(join(cwd, 'sample.pdf'))))[0]).toMatch(/Jeff[^]*167/);
  expect(tenpin('league', 'standings', resolve('fixtures/league/league.yaml'))).toContain('Pin Pals');
  expect(tenpin('league', 'standings', resolve('fixtures/release-5/Thursday.tenpin'))).toContain('Owls');
  tenpin('desk', '-o', 'desk.html');
  expect(readFileSync(join(cwd, 'desk.html'), 'utf8')).toContain('<title>tenpin desk');
  tenpin('scorecard', '-o', 'scorecard.html');
  expect(readFileSync(join(cwd, 'scorecard.html'), 'utf8')).toContain('<title>tenpin scorecard');
});

test('a strict TypeScript program imports the library with its types', () => {
  run(
    process.execPath,
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'program.ts',
  );
  expect(run(process.execPath, 'program.js')).toBe('bad-pinfall\n300 167 37 151\n');
});
