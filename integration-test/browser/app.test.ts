// app/ needs neither Node nor a server.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/chromium.mjs';
import { FOR_A_PAGE } from '../../scripts/for-browsers.mjs';
import { STYLES_AS_TEXT } from '../../scripts/styles.mjs';
import { fontFromDisk } from '../../src/write/fonts.node.js';
import { pdfPages } from '../../test/support/files.js';
import { contentsOf } from '../../test/support/folder.js';
import { scratch, tenpin } from '../command.js';

const PROGRAM = `
import { publish } from './src/app/publish.js';
import { filesInMemory } from './src/league/files.js';
import { FONT_FILES } from './src/write/fonts.js';
import { joinBytes } from './src/write/writer.js';
globalThis.fontNames = Object.keys(FONT_FILES);
globalThis.publishSite = async ({ league, fonts, scorecard }) => {
  const files = filesInMemory(new Map(Object.entries(league)));
  const shell = { readFont: (name) => fonts[name], warn: console.warn };
  const { siteFiles } = await publish({ file: 'league.yaml', site: 'site', scorecard }, files, shell);
  const site = {};
  for (const { path, content } of siteFiles) site[path] = joinBytes(await content());
  return site;
};`;

test("a page that is opened from disk makes the command's site", async () => {
  const { outputFiles } = await build({
    ...FOR_A_PAGE,
    plugins: [STYLES_AS_TEXT],
    stdin: { contents: PROGRAM, resolveDir: '.' },
    write: false,
  });
  const cwd = scratch({
    'page/app.js': outputFiles[0].text,
    'page/app.html': '<meta charset="utf-8"><script src="app.js"></script>',
  });
  cpSync('fixtures/season', cwd, { recursive: true });
  expect(tenpin('league publish league.yaml -o site'.split(' '), { cwd }).status).toBe(0);
  const ofCommand = (name) => readFileSync(join(cwd, 'site', name));

  const browser = await launchChromium();
  try {
    const page = await (await browser.newContext({ offline: true })).newPage();
    await page.goto(pathToFileURL(join(cwd, 'page/app.html')).href);
    const names = await page.evaluate('fontNames');
    const plain = (pairs) => Object.fromEntries(pairs.map(([name, bytes]) => [name, new Uint8Array(bytes)]));
    const site = await page.evaluate((given) => globalThis.publishSite(given), {
      league: plain(Object.entries(contentsOf('fixtures/season'))),
      fonts: plain(names.map((name) => [name, fontFromDisk(name)])),
      scorecard: {
        page: String(ofCommand('scorecard.html')),
        worker: String(ofCommand('scorecard-worker.js')),
      },
    });
    expect(Object.keys(site).sort()).toEqual(
      readdirSync(join(cwd, 'site'))
        .filter((name) => !name.startsWith('.'))
        .sort(),
    );
    for (const [name, bytes] of Object.entries(site)) {
      const textOf = name.endsWith('.pdf') ? pdfPages : (each) => Buffer.from(each).toString('latin1');
      expect(await textOf(bytes)).toEqual(await textOf(ofCommand(name)));
    }
  } finally {
    await browser.close();
  }
});
