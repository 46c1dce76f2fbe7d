// Makes the README's pictures from real output. Needs Chromium, and pdftoppm from Poppler.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.mjs';

const tenpin = (...args) => execFileSync(process.execPath, ['dist/tenpin.cjs', ...args]);

function topOfPage(name, height, pdf, dotsPerInch = 110) {
  execFileSync(
    'pdftoppm',
    ['-png', '-singlefile', '-r', String(dotsPerInch), '-H', String(height), '-', `docs/pictures/${name}`],
    { input: pdf },
  );
}

topOfPage('night', 1130, tenpin('fixtures/scoreboards/eight-teams.csv', '-f', 'pdf'));
topOfPage('scoreboard', 980, tenpin('fixtures/sample.tsv', '-f', 'pdf'));
topOfPage('wall', 510, tenpin('fixtures/scoreboards/party.tsv', '--wall', '-f', 'pdf'), 60);
topOfPage('standings', 1150, tenpin('league', 'standings', 'fixtures/league/league.yaml', '-f', 'pdf'));

const folder = mkdtempSync(join(tmpdir(), 'tenpin-'));
const scorecard = join(folder, 'scorecard.html');
tenpin('scorecard', '-o', scorecard);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 360, height: 855 }, deviceScaleFactor: 2 });
await page.goto(pathToFileURL(scorecard).href);
for (const name of ['Ada', 'Bruno', 'Carla']) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('button', { name: 'Add player' }).click();
}
for (const key of 'X9/81X727/90X638/X9/XXX818/90X7') await page.locator(`[data-key="${key}"]`).click();
await page.screenshot({ path: 'docs/pictures/scorecard.png' });

const site = join(folder, 'site');
tenpin('league', 'publish', 'fixtures/league/league.yaml', '-o', site);
await page.emulateMedia({ colorScheme: 'dark' });
await page.goto(pathToFileURL(join(site, 'index.html')).href);
await page.getByRole('link', { name: 'Elif Demir', exact: true }).click();
await page.screenshot({ path: 'docs/pictures/site.png' });
await browser.close();
rmSync(folder, { recursive: true });
