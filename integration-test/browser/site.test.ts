import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { launchChromium } from '../../scripts/chromium.mjs';
import { scratch, tenpin } from '../command.js';

const LONG = {
  'Elif Demir': 'Elif Demir-Wolfeschlegelsteinhausenbergerdorff de la Cruz',
  'Split Ends': "Split Ends of Henderson's Plumbing and Heating",
};
const cwd = scratch();
const site = join(cwd, 'site');
const PHONE = { viewport: { width: 360, height: 700 } };
const KINDS = [
  'index',
  'schedule',
  'awards',
  'week-01',
  'week-04',
  'week-05',
  'team-split',
  'bowler-elif',
  'night',
  'totals',
];
const addressOf = (kind) =>
  pathToFileURL(
    join(
      site,
      readdirSync(site).find((file) => file.startsWith(kind) && file.endsWith('html')),
    ),
  ).href;

let browser;

beforeAll(async () => {
  cpSync('fixtures/league', cwd, { recursive: true });
  for (const file of readdirSync(cwd))
    writeFileSync(
      join(cwd, file),
      readFileSync(join(cwd, file), 'utf8').replace(/Elif Demir|Split Ends/g, (name) => LONG[name]),
    );
  tenpin(['league', 'publish', 'league.yaml', '-o', 'site'], { cwd });
  tenpin(['week-04.tsv', '--stats', '-o', 'site/night.html'], { cwd });
  tenpin(['week-01.csv', 'week-02.csv', '--rank', '-o', 'site/totals.html'], { cwd });
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function open(kind, options) {
  const page = await browser.newPage({ ...PHONE, ...options });
  await page.goto(addressOf(kind));
  return page;
}

test.each(KINDS)('%s fits a phone with scripts off, and each link leads to a file', async (kind) => {
  const page = await open(kind, { javaScriptEnabled: false });
  const overflow = (selector) =>
    page
      .locator(selector)
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect([await overflow('html'), await overflow('.wide')]).toEqual([0, 0]);
  const links = await page.locator('a').evaluateAll((anchors) => anchors.map(({ href }) => href));
  expect(links.filter((link) => !existsSync(fileURLToPath(link)))).toEqual([]);
  for (const box of await page.getByLabel('Show all').all()) await box.check();
  expect([await page.locator('.minor:not(:visible)').count(), await overflow('html')]).toEqual([0, 0]);
  await page.close();
});

describe.each(['light', 'dark'])('in %s', (colorScheme) => {
  test.each([...KINDS, 'scorecard'])('axe finds nothing serious on %s', async (kind) => {
    const page = await open(kind, { colorScheme, bypassCSP: true });
    await page.addScriptTag({ content: axe.source });
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.filter(({ impact }) => /serious|critical/.test(impact)).map(({ id }) => id)).toEqual(
      [],
    );
    await page.close();
  });
});

test('a dark page prints black on white', async () => {
  const page = await open('index', { colorScheme: 'dark' });
  const colors = () =>
    page.evaluate(
      '["color", "backgroundColor"].map((key) => getComputedStyle(document.body)[key]).join(" on ")',
    );
  expect(await colors()).toBe('rgb(236, 236, 236) on rgb(22, 24, 28)');
  await page.emulateMedia({ media: 'print' });
  expect(await colors()).toBe('rgb(0, 0, 0) on rgb(255, 255, 255)');
});

test("a bowler's record is one tap from the standings, with a chart that can be read", async () => {
  const page = await open('index', { javaScriptEnabled: false });
  await page.getByRole('link', { name: 'Noor Haddad', exact: true }).click();
  expect(await page.locator('h2').textContent()).toBe('Noor Haddad');
  expect((await page.locator('svg:visible text').first().boundingBox()).height).toBeGreaterThanOrEqual(12);
});
