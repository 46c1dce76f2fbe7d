#!/usr/bin/env node
// Starts the bundled command from V8's code cache, which saves compiling it on every run.
// Another version of Node rejects the cache, and compiles as usual.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/command.cjs`;
const cachedData = readFileSync(`${__dirname}/command.cache`);
module.exports = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
module.exports.runInThisContext()(require, filename, __dirname);
