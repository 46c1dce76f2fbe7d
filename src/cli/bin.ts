import { main } from './main.js';

/** Filled in by the build, from package.json. */
declare const VERSION: string;

void main(process.argv.slice(2), VERSION).then((status) => (process.exitCode = status));
