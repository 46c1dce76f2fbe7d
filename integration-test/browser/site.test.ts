import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { launchChromium } from '../../scripts/chromium.mjs';
import { scratch, tenpin } from '../command.js';
import { bigLeague } from '../../test/support/big-league.js';
import { pdfPages } from '../../test/support/files.js';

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
  expect(await overflow('html')).toBe(0);
  expect(await overflow('.wide')).toBe(0);
  const links = await page.locator('a').evaluateAll((anchors) => anchors.map(({ href }) => href));
  expect(links.filter((link) => !existsSync(fileURLToPath(link.split('#')[0])))).toEqual([]);
  for (const box of await page.getByLabel('Show all').all()) await box.check();
  expect(await page.locator('.minor:not(:visible)').count()).toBe(0);
  expect(await overflow('html')).toBe(0);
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

test("one's own lanes under Next week lead to the lineups, and from there to the scorecard", async () => {
  const page = await open('index');
  await page.getByRole('link', { name: 'Next week' }).click();
  await page.getByRole('link', { name: /^Lanes 3-4/ }).click();
  const heading = page.getByRole('heading', { name: /^Lanes 3-4/ });
  expect(Math.abs((await heading.boundingBox()).y)).toBeLessThan(50);
  await page
    .locator('section', { has: heading })
    .getByRole('link', { name: /^Keep score/ })
    .click();
  await page.getByText(/Lanes 3-4/).waitFor();
  expect(await page.getByRole('region', { name: 'Keypad' }).isVisible()).toBe(true);
});

test('a sheet asks an older Chrome too to print its colours', () => {
  expect(readFileSync(join(site, 'night.html'), 'utf8')).toContain('-webkit-print-color-adjust:exact');
});

describe('eight teams of five, with Vietnamese names', () => {
  const teams = Array.from({ length: 8 }, (_, team) => ({
    name: `Team ${team + 1}`,
    bowlers: [...'ABCDE'].map((letter) => ({ name: `Nguyễn Đức ${team + 1}${letter}`, average: 170 })),
  }));
  const matches = [1, 3, 5, 7].map((lane) => ({ lanes: `${lane}-${lane + 1}`, teams: [lane, lane + 1] }));
  const rules = { lineup: 5, handicap: { basis: 220, percent: 90 }, points: { bowlerGame: 1 } };
  const rows = teams
    .flatMap(({ bowlers }) => bowlers)
    .map(({ name }, at) => `${name},${150 + at},${210 - at},171`);
  const folder = scratch({
    'league.yaml': JSON.stringify({
      name: 'Eight',
      results: 'weeks',
      ...rules,
      teams,
      weeks: [{ matches }, { matches }],
    }),
    'weeks/week-01.csv': ['Player,G1,G2,G3', ...rows].join('\n'),
  });
  beforeAll(() => {
    tenpin('league publish league.yaml -o site'.split(' '), { cwd: folder });
    tenpin('league standings league.yaml -o alone.html'.split(' '), { cwd: folder });
  });

  async function visit(file) {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(folder, file)).href);
    await page.evaluate('document.fonts.ready');
    return page;
  }

  test.each(['site/index.html', 'alone.html'])(
    "%s sets each letter as one glyph of the sheets' face",
    async (file) => {
      const page = await visit(file);
      const tools = await page.context().newCDPSession(page);
      await page.getByText('Nguyễn Đức 1A', { exact: true }).evaluate((name) => (name.id = 'name'));
      const { root } = await tools.send('DOM.getDocument');
      await tools.send('CSS.enable');
      const { nodeId } = await tools.send('DOM.querySelector', { nodeId: root.nodeId, selector: '#name' });
      const { fonts } = await tools.send('CSS.getPlatformFontsForNode', { nodeId });
      expect(fonts.filter(({ isCustomFont }) => !isCustomFont)).toEqual([]);
      expect(fonts.reduce((glyphs, font) => glyphs + font.glyphCount, 0)).toBe('Nguyễn Đức 1A'.length);
    },
  );

  test('printed from the browser, page 1 has every average, and a lane sheet one page', async () => {
    const printed = async (file) => pdfPages(await (await visit(file)).pdf({ preferCSSPageSize: true }));
    expect((await printed('site/index.html'))[0]).toMatch(/Next: Week 2[^]*8E/);
    expect(await printed('site/week-02.html')).toHaveLength(4);
  });
});

describe('a league of 12 teams with long names', () => {
  const big = scratch(bigLeague(2));
  beforeAll(() => tenpin('league publish league.yaml -o site'.split(' '), { cwd: big }));

  async function visit(start) {
    const page = await browser.newPage({ ...PHONE, javaScriptEnabled: false });
    const file = readdirSync(join(big, 'site')).find(
      (each) => each.startsWith(start) && each.endsWith('html'),
    );
    await page.goto(pathToFileURL(join(big, 'site', file)).href);
    return page;
  }

  /** The text of the cell that is on top at this point of the screen. */
  const cellAt = (page, x, y) =>
    page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest('td, th').textContent, [x, y]);

  test.each([
    'index',
    'schedule',
    'awards',
    'week-02',
    'week-03',
    'week-04',
    'team-greater',
    'bowler-christopher-f',
  ])('%s does not scroll sideways', async (start) => {
    const page = await visit(start);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    await page.close();
  });

  test('a long table keeps its headings in view, and with all its columns its names too', async () => {
    const page = await visit('index');
    const table = page.locator('.table', { hasText: 'Next hdcp' });
    await table
      .locator('tr')
      .nth(40)
      .evaluate((row) => row.scrollIntoView());
    expect(await cellAt(page, 30, 10)).toBe('Bowler');
    await table.getByLabel('Show all').check();
    await table.locator('.wide').evaluate((box) => {
      box.scrollIntoView();
      box.scrollTo(1000, 10_000);
    });
    const { y, height } = await table.locator('.wide').boundingBox();
    expect(await cellAt(page, 30, y + 10)).toBe('Bowler');
    expect(await cellAt(page, 340, y + 10)).toBe('High series');
    expect(await cellAt(page, 30, y + height - 10)).toBe('Lu Smith');
  });

  test("a week's number fits a thumb, and leads to the match", async () => {
    const page = await visit('team-elm-street-turkeys');
    const link = page.getByRole('link', { name: '2', exact: true });
    const { width, height } = await link.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await link.click();
    const heading = page.getByRole('heading', { name: /^Lanes 9-10: Elm Street Turkeys/ });
    expect(Math.abs((await heading.boundingBox()).y)).toBeLessThan(50);
  });

  test("the PDFs, and a bowler's figures one by one, are on the first screen", async () => {
    const bottomOf = async (locator) => (await locator.last().boundingBox()).y + 44;
    const home = await visit('index');
    const bowler = await visit('bowler-bo-ng');
    expect(await home.locator('a[href$=".pdf"]').count()).toBe(3);
    expect(await bottomOf(home.locator('a[href$=".pdf"]'))).toBeLessThan(350);
    expect(await bottomOf(bowler.locator('dd'))).toBeLessThan(700);
  });

  test('printed from the browser, the lane sheets take a page each, and the schedule one', async () => {
    const pagesOf = async (start) =>
      (await pdfPages(await (await visit(start)).pdf({ preferCSSPageSize: true }))).length;
    expect(await pagesOf('week-03')).toBe(6);
    expect(await pagesOf('schedule')).toBe(1);
  });
});
