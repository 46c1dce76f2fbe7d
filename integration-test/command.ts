import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const PACKAGE = JSON.parse(readFileSync('package.json', 'utf8'));
export const COMMAND = resolve(PACKAGE.bin.tenpin);

// The command needs no certificates, and Node takes as long again to start with these.
const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs the built command. `node` has flags for Node, with any of which it starts without its code cache. */
export function tenpin(args, { node = [], ...options } = {}) {
  const settings = { encoding: 'utf8', input: '', maxBuffer: 2 ** 28, env: ENV, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, COMMAND, ...args], settings);
  return { status, stdout, stderr };
}

/** Runs a script in which `tenpin` is the built command. */
export const shell = (script, cwd) =>
  spawnSync('sh', ['-c', `tenpin() { "$NODE" "$COMMAND" "$@"; }; ${script}`], {
    cwd,
    encoding: 'utf8',
    env: { ...ENV, NODE: process.execPath, COMMAND },
  });

/** Options for `tenpin` that run this code first, to stand in for another system. */
export const pretending = (code) => ({
  env: {
    ...ENV,
    NODE_OPTIONS: `--require ${JSON.stringify(join(scratch({ 'first.cjs': code }), 'first.cjs'))}`,
  },
});

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder that holds these files. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tenpin-'));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
