// Builds dist/desk.html: a small script that draws the page, and all else as packed text that is unpacked on use.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { FOR_BROWSERS, pageOf } from './for-browsers.mjs';
import { noticeOf, noticesInHtml, noticesOf } from './notices.mjs';
import { STYLES_AS_TEXT } from './styles.mjs';

const require = createRequire(import.meta.url);

const FILES = {
  'scorecard.html': 'dist/scorecard.html',
  'scorecard-worker.js': 'dist/scorecard-worker.js',
  'sample.tsv': 'fixtures/sample.tsv',
  'league-night.csv': 'fixtures/scoreboards/eight-teams.csv',
  'tournament.csv': 'fixtures/scoreboards/qualifying-day.csv',
};
const FONT_PACKAGES = ['@fontsource/ibm-plex-sans-condensed', '@fontsource/unifont', 'dejavu-fonts-ttf'];

const packed = ([name, content]) =>
  `<script type="text/plain" id="packed-${name}">${gzipSync(content, { level: 9 }).toString('base64')}</script>\n`;

async function fonts() {
  const { outputFiles } = await build({ entryPoints: ['src/write/fonts.ts'], format: 'esm', write: false });
  const { FONT_FILES } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return Object.entries(FONT_FILES).map(([face, path]) => [
    `font-${face}`,
    readFileSync(require.resolve(path)),
  ]);
}

/** Gives the bundles, for their licences. */
export async function buildDesk() {
  const worker = await build({
    ...FOR_BROWSERS,
    entryPoints: ['src/web/desk/worker/index.ts'],
    // pdfkit asks for its address, and that of a worker made from bytes can be no base for another.
    define: { 'import.meta.url': '"file:///"' },
    plugins: [STYLES_AS_TEXT],
    metafile: true,
    minify: true,
    write: false,
  });
  const page = await pageOf('src/web/desk');
  const files = Object.entries(FILES).map(([name, path]) => [name, readFileSync(path)]);
  const parts = [['worker', worker.outputFiles[0].contents], ...files, ...(await fonts())].map(packed);
  const notices = [noticesOf(page, worker), ...FONT_PACKAGES.map((name) => noticeOf(`node_modules/${name}`))];
  const html = page.html.replace('<div id="desk"></div>', (root) => `${root}\n${parts.join('')}`);
  writeFileSync('dist/desk.html', html + noticesInHtml(notices.join('\n\n')));
  return [page, worker];
}
