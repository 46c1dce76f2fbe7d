// Makes the manual's pictures from real output. Needs Chromium, and pdftoppm from Poppler.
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

const desk = await browser.newPage({ viewport: { width: 1366, height: 720 } });
const click = (name) => desk.getByRole('button', { name, exact: typeof name === 'string' }).click();
async function pictureOfDesk(name) {
  await desk.waitForTimeout(1500);
  await desk.screenshot({ path: `docs/pictures/${name}.png` });
}
await desk.goto(pathToFileURL('dist/desk.html').href);
await click('A league night');
await pictureOfDesk('desk');
const choosing = desk.waitForEvent('filechooser');
await click('Open');
await (await choosing).setFiles('fixtures/desk/verein.csv');
await desk.getByLabel('Column 1, Spieler').waitFor();
for (const [at, meaning] of ['Player', 'Game 1', 'Game 2', 'Game 3', 'Handicap for the series'].entries())
  await desk.getByLabel(`Column ${at + 1},`).selectOption(meaning);
for (const line of [8, 9]) {
  await desk.getByLabel(`Line ${line}, Spieler`).focus();
  await click('Leave out');
}
await desk.getByLabel('Ranking').selectOption('With handicap');
await pictureOfDesk('desk-columns');
await click(/first screen/);
await click('Start a league');
await desk.getByLabel("The league's name").fill('Thursday Mixed');
await desk.getByLabel('Date of the first night').fill('2026-09-10');
await desk
  .getByLabel('Teams and bowlers')
  .fill('Pin Pals: Ada 160, Bo 145, Cy 170, Di 133\nOwls: Flo 135, Gus 190, Hal 152, Ivy 148');
await click('Start the league');
await click('Week');
await desk.locator('[data-score]').first().focus();
await desk.keyboard.type(
  '172 155 181 a 168 17 175 140 128 139 141 128 151 201 176 188 149 160 133 150 139 162'.replaceAll(
    ' ',
    '\n',
  ),
);
await pictureOfDesk('desk-week');
await browser.close();
rmSync(folder, { recursive: true });
