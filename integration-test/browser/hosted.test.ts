// A site on a host of the test's own, whose signal comes and goes.
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { launchChromium } from '../../scripts/chromium.mjs';
import { scratch, tenpin } from '../command.js';

const TYPES = { '.woff': 'font/woff', '.html': 'text/html', '.js': 'text/javascript' };
const cwd = scratch();
const publish = () => tenpin('league publish league.yaml -o site'.split(' '), { cwd });

let signal, server, browser, page, address;

function serve(request, response) {
  const file = join(cwd, new URL(request.url, address).pathname);
  if (signal === 'none') request.socket.destroy();
  else if (signal === 'failing') response.writeHead(503).end();
  else if (signal === 'good' && !existsSync(file)) response.writeHead(404).end();
  else if (signal === 'good')
    response.writeHead(200, { 'content-type': TYPES[extname(file)] }).end(readFileSync(file));
}

beforeAll(async () => {
  cpSync('fixtures/league', cwd, { recursive: true });
  publish();
  server = createServer(serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  address = `http://127.0.0.1:${server.address().port}/site/`;
  browser = await launchChromium();
});

afterAll(async () => {
  await browser.close();
  server.closeAllConnections();
  server.close();
});

beforeEach(async () => {
  signal = 'good';
  page = await browser.newPage();
  await page.goto(`${address}index.html`);
  await page.getByRole('link', { name: /^Lanes 1-2/ }).click();
  await page
    .getByRole('link', { name: /^Keep score/ })
    .first()
    .click();
  await page.locator('[data-key="X"]').click();
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
});
afterEach(() => page.close());

test.each(['none', 'silent', 'failing'])(
  'when the signal is %s, a reload gives the scorecard and the night',
  async (state) => {
    signal = state;
    await page.reload();
    expect((await page.locator('.balls').allTextContents()).join('')).toBe('X');
  },
);

test('after a new publish, no page is stale', async () => {
  const league = join(cwd, 'league.yaml');
  writeFileSync(league, readFileSync(league, 'utf8').replace(/^name:.*/m, 'name: Renamed'));
  publish();
  appendFileSync(join(cwd, 'site/scorecard.html'), '<p id="newer">A newer scorecard</p>');
  await page.reload();
  expect(await page.locator('#newer').count()).toBe(1);
  await page.goto(`${address}index.html`);
  expect(await page.locator('h1').textContent()).toBe('Renamed');
  expect(await page.evaluate('navigator.serviceWorker.controller')).toBe(null);
});

test('the desk works from a host too', async () => {
  tenpin(['desk', '-o', 'desk.html'], { cwd });
  await page.goto(`${address}../desk.html`);
  await page.getByRole('button', { name: 'The sample' }).click();
  expect(await page.frameLocator('iframe').locator('main').innerText()).toContain('Jeff wins with 167');
});
