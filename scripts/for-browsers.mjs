// How esbuild bundles tenpin's code for a page.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

/** The oldest that the manual names. */
export const BROWSERS = { Safari: '16.4', Chrome: '110', Firefox: '121' };

export const FOR_BROWSERS = {
  bundle: true,
  target: Object.entries(BROWSERS).map(([name, version]) => name.toLowerCase() + version),
  // By default esbuild leaves a pattern that a browser cannot read to fail there.
  logOverride: { 'unsupported-regexp': 'error' },
  // All three know \p{L}. esbuild asks for the newest version of Unicode.
  supported: { 'regexp-unicode-property-escapes': true },
  // These stand in for what needs Node.
  alias: {
    'csv-parse/sync': 'csv-parse/browser/esm/sync',
    'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
    '@colors/colors/safe': './scripts/browser/no-colors.js',
  },
};

/** A script in a page is no module, but pdfkit asks for its address. */
export const FOR_A_PAGE = { ...FOR_BROWSERS, define: { 'import.meta.url': 'location.href' } };

export const standIn = (filter, file) => ({
  name: file,
  setup: ({ onResolve }) => onResolve({ filter }, () => ({ path: resolve('scripts/browser', file) })),
});

/** The page in this folder as one text, with its script and its style in it. */
export async function pageOf(folder, plugins = []) {
  const entryPoints = [`${folder}/index.tsx`, `${folder}/page.css`];
  const { outputFiles, metafile } = await build({
    ...FOR_A_PAGE,
    entryPoints,
    plugins,
    metafile: true,
    outdir: 'dist',
    write: false,
    minify: true,
  });
  const bundled = (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text;
  const html = readFileSync(`${folder}/page.html`, 'utf8')
    .replace('<link rel="stylesheet" href="page.css" />', () => `<style>${bundled('.css')}</style>`)
    .replace('<script src="index.tsx"></script>', () => `<script>${bundled('.js')}</script>`);
  return { html, metafile };
}
