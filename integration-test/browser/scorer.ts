// Drives the scorecard as a scorer would, on a phone. Each test gets a fresh page, and no surprise may come of it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/chromium.mjs';
import { scratch, tenpin } from '../command.js';

export const FILE = join(scratch(), 'scorecard.html');
export const ADDRESS = pathToFileURL(FILE).href;
export const KEY = 'tenpin-scorecard';

export let browser, page, questions;
let surprises, answer;

/** True, false, or the text to give. */
export const answerWith = (given) => (answer = given);

beforeAll(async () => {
  tenpin(['scorecard', '-o', FILE]);
  browser = await launchChromium();
});
afterAll(() => browser.close());

beforeEach(async () => {
  surprises = [];
  questions = [];
  answer = true;
  const context = await browser.newContext({
    viewport: { width: 360, height: 700 },
    offline: true,
    reducedMotion: 'reduce',
  });
  page = await context.newPage();
  page.setDefaultTimeout(10_000);
  page.on('request', (request) => !/^(?:file|data):/.test(request.url()) && surprises.push(request.url()));
  page.on('console', (message) => surprises.push(message.text()));
  page.on('pageerror', (error) => surprises.push(error.message));
  page.on('dialog', (dialog) => {
    questions.push(dialog.message());
    return answer ? dialog.accept(answer === true ? dialog.defaultValue() : answer) : dialog.dismiss();
  });
  await page.goto(ADDRESS);
});
afterEach(async () => {
  await page.context().close();
  expect(surprises).toEqual([]);
});

const buttonNamed = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** By the keyboard, since a test taps sooner than a person could, and the page ignores a hasty tap on a new control. */
export const press = (name) => buttonNamed(name).press('Enter');
export const click = (name) => buttonNamed(name).click();

/** Two hasty taps on the spot where the button is at first. */
export const tapTwice = (name) => buttonNamed(name).dblclick({ delay: 20 });

export const textsOf = (selector) => page.locator(selector).allTextContents();
export const totals = () => textsOf('td.total');
export const frameTotals = async () => (await textsOf('td b')).filter(Boolean).map(Number);
export const offered = async () => (await textsOf('[data-key]:enabled')).sort().join('');
export const stored = () => page.evaluate((key) => localStorage.getItem(key), KEY);

export async function add(...names) {
  for (const name of names) {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await press('Add player');
  }
}

export async function tap(keys) {
  for (const key of keys.replaceAll(' ', '')) await page.locator(`[data-key="${key}"]`).click();
}

export async function downloaded() {
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  return readFileSync(await download.path(), 'utf8');
}

export async function reloadWith(saved) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, saved]);
  await page.reload();
}

export const marks = async () => (await textsOf('.balls')).filter(Boolean).join(' ');
export const up = () => page.locator('#who').textContent();

export async function showPlayers() {
  if (await page.locator('#setup:not([open])').count()) await page.locator('summary').press('Enter');
}

/** Presses these under Players. */
export async function under(...actions) {
  await showPlayers();
  for (const action of actions) await press(action);
}

/** Each of these bowls so many frames alike, whoever is up. */
export async function bowl(frameOf, frames = 10) {
  for (const [name, frame] of Object.entries(frameOf)) {
    for (let at = 0; at < frames; at++) {
      await press(`${name} bowls next`);
      await type(frame);
    }
  }
}

/** The rows of the match's table. */
export const table = () =>
  page
    .locator('#match tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(' ')));

export async function setUpMatch(teams, bowlers, games) {
  await under('Set up a match');
  await page.getByLabel('First team').fill(teams[0]);
  await page.getByLabel('Second team').fill(teams[1]);
  await page.getByLabel('Bowlers a team').fill(String(bowlers));
  await page.getByLabel('Games', { exact: true }).fill(String(games));
  await press('Save');
}

/** In the place that the page proposes, unless one is named. */
export async function addTo(team, name, { handicap, inPlaceOf } = {}) {
  await showPlayers();
  await page.getByLabel('Team', { exact: true }).selectOption(team);
  if (inPlaceOf) await page.getByLabel('In place of').selectOption({ label: inPlaceOf });
  if (handicap) await page.getByLabel('Handicap', { exact: true }).fill(handicap);
  await add(name);
}

export async function type(keys) {
  await page.locator('#pad').focus();
  await page.keyboard.type(keys.replaceAll(' ', ''));
}

export async function tapFrame(name, frame, game = 1) {
  const row = page.getByRole('button', { name: new RegExp(`(Correct ${name},|${name} bowls) game ${game}`) });
  await row.scrollIntoViewIfNeeded();
  const { x, y } = await row.locator(`xpath=../../td[${frame}]`).boundingBox();
  await page.mouse.click(x + 10, y + 10);
}

export async function paste(text) {
  await press('Open');
  await page.getByLabel('Or paste').fill(text);
  await press('Read pasted lines');
  await page.waitForFunction("document.querySelector('#messages')?.textContent !== ''");
}

export async function startAfresh() {
  await page.evaluate('localStorage.clear()');
  await page.reload();
}

export const choose = (scoring) => page.getByLabel('Scoring', { exact: true }).selectOption(scoring);
export const names = () => textsOf('#players bdi');

/** Whether all of it is on the screen, with nothing over it. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const frame = element.closest('main, #pad').getBoundingClientRect();
    return top >= frame.top - 1 && bottom <= Math.min(frame.bottom, innerHeight) + 1;
  });
