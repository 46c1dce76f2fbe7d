#!/usr/bin/env node
// Starts the bundled command from V8's code cache, which saves compiling it on every run.
const { existsSync, readFileSync, statSync } = require('node:fs');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

// V8 accepts the cache of another Node that has the same V8, and then crashes (nodejs/node issue 62781).
// So a cache is named for the very build that made it, and any other compiles as usual.
const build = `${process.version}-${process.platform}-${process.arch}-${statSync(process.execPath).size}`;

/** The scripts loaded so far, by the path of their cache. The build saves them. */
module.exports = new Map();

const loaded = new Map();

function load(name) {
  if (loaded.has(name)) return loaded.get(name);
  const filename = `${__dirname}/${name}.cjs`;
  const cachePath = `${__dirname}/${name}-${build}.cache`;
  const cachedData = existsSync(cachePath) ? readFileSync(cachePath) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  const bundle = { exports: {} };
  module.exports.set(cachePath, script);
  script.runInThisContext()(
    bundle,
    (id) => (id.startsWith('./') ? load(id.slice('./'.length, -'.js'.length)) : require(id)),
    filename,
    __dirname,
    pathToFileURL(filename).href,
  );
  loaded.set(name, bundle.exports);
  return bundle.exports;
}

load('command');
