// Drives the desk as a secretary would, from a file and with the network off. No surprise may come of it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/chromium.mjs';
import { scratch, tenpin } from '../command.js';

export const FILE = join(scratch(), 'desk.html');

export let page, context;
let browser, surprises;

beforeAll(async () => {
  tenpin(['desk', '-o', FILE]);
  browser = await launchChromium();
});
afterAll(() => browser.close());

export async function newTab() {
  page = await context.newPage();
  page.setDefaultTimeout(10_000);
  page.on(
    'request',
    (request) => !/^(?:file|data|blob):/.test(request.url()) && surprises.push(request.url()),
  );
  page.on('console', (message) => surprises.push(message.text()));
  page.on('pageerror', (error) => surprises.push(error.message));
  await page.goto(pathToFileURL(FILE).href);
  await settled();
  return page;
}

export const useTab = (tab) => (page = tab);

/** As Safari and Firefox are. */
function withoutFileSystemAccess() {
  for (const name of ['showOpenFilePicker', 'showSaveFilePicker', 'showDirectoryPicker']) delete window[name];
}

/**
 * Its dialogs need a person, so these stand in for them, as its specification describes them. `window.disk` has each
 * file's bytes by its path, and `window.folderToPick` is what the person picks.
 */
function withFileSystemAccess() {
  const disk = (window.disk = new Map());
  const times = new Map();
  let clock = 0;
  const refusal = (name) => new DOMException('', name);
  const nameOf = (path) => path.split('/').at(-1);
  function keep(path, bytes) {
    disk.set(path, bytes);
    times.set(path, ++clock);
  }
  const fileAt = (path) => ({
    kind: 'file',
    name: nameOf(path),
    async getFile() {
      if (!disk.has(path)) throw refusal('NotFoundError');
      return new File([new Uint8Array(disk.get(path))], nameOf(path), { lastModified: times.get(path) });
    },
    async createWritable() {
      const parts = [];
      const close = async () => keep(path, [...new Uint8Array(await new Blob(parts).arrayBuffer())]);
      const write = (part) => void parts.push(part);
      return Object.assign(new WritableStream({ write, close }), { write, close });
    },
  });
  const folderAt = (path) => ({
    kind: 'directory',
    name: nameOf(path),
    async *keys() {
      const inside = [...disk.keys()].filter((each) => each.startsWith(`${path}/`));
      yield* new Set(inside.map((each) => each.slice(path.length + 1).split('/')[0]));
    },
    async *values() {
      for await (const name of this.keys())
        yield (disk.has(`${path}/${name}`) ? fileAt : folderAt)(`${path}/${name}`);
    },
    getDirectoryHandle: async (name) => folderAt(`${path}/${name}`),
    async getFileHandle(name, { create = false } = {}) {
      if (!disk.has(`${path}/${name}`) && !create) throw refusal('NotFoundError');
      if (!disk.has(`${path}/${name}`)) keep(`${path}/${name}`, []);
      return fileAt(`${path}/${name}`);
    },
    async removeEntry(name) {
      if (!disk.delete(`${path}/${name}`)) throw refusal('NotFoundError');
    },
  });
  window.timesAsked = 0;
  window.showSaveFilePicker = async ({ suggestedName }) => {
    const path = window.timesAsked++ === 0 ? suggestedName : `${window.timesAsked} ${suggestedName}`;
    keep(path, []);
    return fileAt(path);
  };
  window.showDirectoryPicker = async () => {
    // Chrome tells the person to choose another, and the page sees only that nothing was chosen.
    if (['Documents', 'Desktop', 'Downloads'].includes(window.folderToPick)) throw refusal('AbortError');
    return folderAt(window.folderToPick);
  };
}

export async function startDesk({ hasAccess = false, first = undefined, ...options } = {}) {
  surprises = [];
  context = await browser.newContext({ viewport: { width: 1366, height: 768 }, offline: true, ...options });
  await context.addInitScript(hasAccess ? withFileSystemAccess : withoutFileSystemAccess);
  if (first) await context.addInitScript(first);
  await newTab();
}

afterEach(async () => {
  await context.close();
  expect(surprises).toEqual([]);
});

/** Until nothing has been busy for some frames. */
export const settled = () =>
  page.evaluate(async () => {
    for (let calm = 0; calm < 4; calm++) {
      await new Promise((resolve) => requestAnimationFrame(resolve));
      const isBusy =
        !document.querySelector('main') ||
        document.querySelector('[aria-busy="true"]:not(:has(~ dialog), dialog ~ *)');
      const isAsking =
        document.querySelector('dialog') && !document.querySelector('dialog [aria-busy="true"]');
      if (isBusy && !isAsking) calm = -1;
    }
  });

export const button = (name, within = page) =>
  within.getByRole('button', { name, exact: typeof name === 'string' });
export const field = (label, within = page) => within.getByLabel(label, { exact: typeof label === 'string' });
export const region = (name) => page.getByRole('region', { name, exact: typeof name === 'string' });

export async function click(name, within = page) {
  await button(name, within).click();
  await settled();
}

/** Types, ticks or chooses, by each field's label. */
export async function answer(answers, within = page) {
  for (const [label, value] of Object.entries(answers)) {
    const control = field(label, within);
    if (typeof value === 'boolean') await control.setChecked(value);
    else if (await control.evaluate(({ tagName }) => tagName === 'SELECT')) await control.selectOption(value);
    else await control.fill(value);
    await settled();
  }
}

export async function answerDialog(answers, action) {
  await answer(answers, page.getByRole('dialog'));
  await click(action, page.getByRole('dialog'));
  expect(await page.getByRole('dialog').getByRole('alert').allInnerTexts()).toEqual([]);
}

export async function correct(label, text) {
  await field(label).fill(text);
  await page.keyboard.press('Enter');
  await settled();
}

export const fileOf = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

export async function open(files, name = 'Open') {
  const choosing = page.waitForEvent('filechooser');
  await button(name).click();
  await (await choosing).setFiles(files);
  await settled();
}

/** `at` is the part of the page that gets it. */
export async function hand(kind, { files = {}, texts = {} }, at = page.locator('body')) {
  await at.evaluate(
    (target, [kind, files, texts]) => {
      const data = new DataTransfer();
      for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
      for (const [type, text] of Object.entries(texts)) data.setData(type, text);
      const event =
        kind === 'drop'
          ? new DragEvent(kind, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(kind, { clipboardData: data, bubbles: true });
      target.dispatchEvent(event);
    },
    [kind, files, texts],
  );
  await settled();
}

export async function download(name) {
  const coming = page.waitForEvent('download');
  await button(name).click();
  const file = await coming;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function reload() {
  await page.reload();
  await settled();
}

export const plain = (text) => text.replace(/\s+/g, ' ').trim();
export const textOf = async (locator) => plain(await locator.innerText());
export const pageText = () => textOf(page.locator('body'));

/** The markup of the sheet's main part, once its frame has loaded. */
export async function sheetMarkup() {
  const frame = await page.getByTitle('The sheet').elementHandle();
  const hasLoaded = ({ contentDocument: sheet, srcdoc }) =>
    sheet.readyState === 'complete' &&
    sheet.querySelector('main') &&
    srcdoc.includes(sheet.querySelector('title').outerHTML.replaceAll("'", '&#39;'));
  await page.waitForFunction(hasLoaded, frame);
  return frame.evaluate(({ contentDocument: { body } }) => body.innerHTML);
}

export const bodyOf = (html) =>
  page.evaluate((text) => new DOMParser().parseFromString(text, 'text/html').body.innerHTML, html);

export async function sheetText() {
  const spaced = (await sheetMarkup()).replaceAll('><', '> <');
  return plain(
    await page.evaluate(
      (text) => new DOMParser().parseFromString(text, 'text/html').body.textContent,
      spaced,
    ),
  );
}

export async function problems() {
  return page.getByRole('list', { name: 'Problems' }).locator('li b').allInnerTexts();
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The sheet in its frame has tests of its own. */
export async function violations() {
  await page.evaluate(AXE);
  const { violations: found } = await page.evaluate(() => window.axe.run({ iframes: false }));
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
