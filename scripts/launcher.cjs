#!/usr/bin/env node
// Starts the bundled command from V8's code cache, which saves compiling it on every run.
const { existsSync, readFileSync, statSync } = require('node:fs');
const { Script } = require('node:vm');

// V8 accepts the cache of another Node that has the same V8, and then crashes (nodejs/node issue 62781).
// So a cache is named for the very build that made it, and any other compiles as usual.
const build = `${process.version}-${process.platform}-${process.arch}-${statSync(process.execPath).size}`;
const cachePath = `${__dirname}/command-${build}.cache`;
const cachedData = existsSync(cachePath) ? readFileSync(cachePath) : undefined;

const filename = `${__dirname}/command.cjs`;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
module.exports = { script, cachePath };
script.runInThisContext()(require, filename, __dirname);
