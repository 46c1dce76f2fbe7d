// Times whole processes, and reads their peak memory.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const COMMAND = pathTo('../dist/tenpin.cjs');

// Extra certificates slow every start of Node, which would flatter a ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tenpin-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs Node with these arguments, and fails unless it ends with this status. */
export function run(args, { output = devNull, status = 0 } = {}) {
  const descriptor = openSync(output, 'w');
  const start = process.hrtime.bigint();
  const result = spawnSync(process.execPath, args, {
    env,
    stdio: ['ignore', descriptor, 'pipe'],
    encoding: 'utf8',
  });
  const seconds = Number(process.hrtime.bigint() - start) / 1e9;
  closeSync(descriptor);
  if (result.status !== status)
    throw new Error(`node ${args.join(' ')} ended with ${result.status}:\n${result.stderr}`);
  return { seconds, stderr: result.stderr };
}

export function withMemory(args, options) {
  const probe =
    'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
  const { seconds, stderr } = run(['--import', probe, ...args], options);
  return { seconds, mebibytes: Math.round(Number(/peak (\d+)\n$/.exec(stderr)[1]) / 1024) };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the two in turn, so that a busy spell slows both. */
export function compare(args, yardstick, rounds, options) {
  const pairs = Array.from({ length: rounds }, () => [run(args, options).seconds, run(yardstick).seconds]);
  const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(3));
  return `${median(pairs.map(([a, b]) => a / b)).toFixed(2)} (${ours} s against ${theirs} s)`;
}
