// A style that the code imports is text, with the prefixes that the oldest browsers need. The build and the tests both ask this.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { FOR_BROWSERS } from './for-browsers.mjs';

const forBrowsers = (css) =>
  transformSync(css, { loader: 'css', target: FOR_BROWSERS.target, minify: true }).code;

export const STYLES_AS_TEXT = {
  name: 'styles',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: forBrowsers(readFileSync(path, 'utf8')),
      loader: 'text',
    })),
};

/** A transformer for jest. */
export default { process: (css) => ({ code: `export default ${JSON.stringify(forBrowsers(css))};` }) };
