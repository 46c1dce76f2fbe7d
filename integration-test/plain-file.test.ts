// The main layout meets no code for tables, suspicion or speed.
import { readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { SAMPLE } from '../test/support/files.js';
import { scratch, shell } from './command.js';

/** Counts the calls that reading the sample makes, after everything is loaded. */
const PROGRAM = `
import { Session } from 'node:inspector/promises';
const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.startPreciseCoverage', { callCount: true });
const { readResults } = await import('./src/library.js');
await session.post('Profiler.takePreciseCoverage');
await readResults(${JSON.stringify(SAMPLE)});
console.log(JSON.stringify((await session.post('Profiler.takePreciseCoverage')).result));`;

test('the sample runs at most 12 files of read/, and zod sees each of its lines', () => {
  const folder = scratch({ 'program.js': PROGRAM, 'package.json': '{ "type": "module" }' });
  const entryPoints = readdirSync('src', { recursive: true }).flatMap((path) =>
    /(?<!\.d)\.ts$/.test(path) ? join('src', path) : [],
  );
  buildSync({ entryPoints, outdir: join(folder, 'src') });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');

  const scripts = JSON.parse(shell('"$NODE" program.js', folder).stdout);
  const files = scripts.flatMap(({ url }) => url.split('/src/read/')[1] ?? []);
  expect(files).toContain('ball-lines.js');
  expect(files.length).toBeLessThanOrEqual(12);
  expect(files.filter((file) => /^(?:table|diagnose|huge|checks\/(?!index))/.test(file))).toEqual([]);
  const { functions } = scripts.find(({ url }) => url.endsWith('/ball-lines.js'));
  expect(functions.find(({ functionName }) => functionName === 'logBall').ranges[0].count).toBe(35);
});
