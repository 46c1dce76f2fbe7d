// Usage: npm run bench:desk. Times the desk in Chromium, from an event in the page to the frame that shows its result.
/* global document, performance, requestAnimationFrame, Event */
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../scripts/chromium.mjs';
import { season } from './inputs.mjs';
import { median, pathTo, scratchFolder } from './measure.mjs';

const DESK = pathTo('../dist/desk.html');
const folder = scratchFolder();
const browser = await launchChromium();

async function freshPage() {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(pathToFileURL(DESK).href);
  await page.waitForFunction(
    () => document.querySelector('main') && (document.readyAt ??= performance.now()),
  );
  return page;
}

async function open(page, path, name = 'Open') {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name, exact: true }).click();
  await (await choosing).setFiles(path);
}

const calm = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));

async function medianOf(times, measure) {
  const all = [];
  for (let round = 0; round < times; round++) all.push(await measure(round));
  return `${Math.round(median(all))} ms`;
}

/** Until the text of `watched` is another, in the sheet if that is a frame. */
const timeEdit = (page, label, text, watched) =>
  page.getByLabel(label, { exact: true }).evaluate(
    async (box, [text, watched]) => {
      const shown = () =>
        (
          document.querySelector(watched).contentDocument?.querySelector('main') ??
          document.querySelector(watched)
        ).textContent;
      const frame = () => new Promise(requestAnimationFrame);
      const before = shown();
      box.focus();
      await frame();
      const start = performance.now();
      box.value = text;
      for (const kind of ['input', 'change']) box.dispatchEvent(new Event(kind, { bubbles: true }));
      while ([before, ''].includes(shown())) await frame();
      await frame();
      return performance.now() - start;
    },
    [text, watched],
  );

function tableOf(name, header, rows, cellsOf) {
  const path = join(folder, name);
  writeFileSync(path, [header, ...Array.from({ length: rows }, (_, row) => cellsOf(row).join())].join('\n'));
  return path;
}

const gamesOf = (row) => [1, 2, 3].map((game) => 120 + ((row * 37 + game * game * 19) % 97));

async function timeTable(path, label) {
  const page = await freshPage();
  await open(page, path);
  await page.getByTitle('The sheet').waitFor();
  const time = await medianOf(7, async (round) => {
    await page.waitForTimeout(300);
    return timeEdit(page, label, String(230 + round), 'iframe');
  });
  return { page, time };
}

console.log(`The page: ${(statSync(DESK).size / 1e6).toFixed(1)} MB`);
const readyIn = await medianOf(5, async () => {
  const page = await freshPage();
  return page.evaluate(() => document.readyAt).finally(() => page.close());
});
console.log(`Ready in: ${readyIn}`);

const ofNight = (row) => [
  1 + 2 * Math.floor(row / 10),
  `Team ${Math.floor(row / 5) + 1}`,
  `Bowler ${row}`,
  20 + (row % 50),
  ...gamesOf(row),
];
const night = await timeTable(
  tableOf('night.csv', 'Lanes,Team,Player,Hdcp,Game 1,Game 2,Game 3', 120, ofNight),
  'Line 5, Game 1',
);
console.log(`24 teams of five, from an edit to its sheet: ${night.time}`);
await night.page.close();

const long = await timeTable(
  tableOf('long.csv', 'Player,Game 1,Game 2,Game 3', 20_000, (row) => [`Bowler ${row}`, ...gamesOf(row)]),
  'Line 5, Game 1',
);
console.log(`20,000 rows, from an edit to its sheet: ${long.time}`);
const scroll = async (cells, round) => {
  const start = performance.now();
  const before = cells.querySelector('tbody th').textContent;
  cells.scrollTop = (cells.scrollHeight * (round + 1)) / 7;
  while (cells.querySelector('tbody th').textContent === before) await new Promise(requestAnimationFrame);
  return performance.now() - start;
};
console.log(
  `20,000 rows, from a scroll to its rows: ${await medianOf(7, (round) => long.page.locator('.cells').evaluate(scroll, round))}`,
);
await long.page.close();

const page = await freshPage();
await open(page, dirname(season(join(folder, 'league'), 40, 34)), "A league's folder");
await page.getByRole('heading', { name: 'Week 35' }).waitFor();
const label = await page.locator('[data-score]').first().getAttribute('aria-label');
const timeTyping = (first) =>
  medianOf(9, async (round) => {
    await page.waitForTimeout(150);
    return timeEdit(page, label, String(first + round), '.total');
  });
console.log(`40 teams of five in week 35, from a typed score to its totals: ${await timeTyping(150)}`);
await page.locator('[data-score]').evaluateAll(async (boxes) => {
  for (const [at, box] of boxes.entries()) {
    box.value = String(130 + ((at * 37) % 71));
    box.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
});
await calm(page);
console.log(`The same, with all 600 scores of the week typed: ${await timeTyping(160)}`);
await calm(page);
await page.getByRole('button', { name: 'Sheets', exact: true }).click();
await page.getByRole('progressbar').waitFor();
console.log(`A longer job says: ${await page.getByRole('status').innerText()}`);
await page.close();

/** From a change to a control, or a click on it, until the page has been busy and shows `words`. */
const timeChange = (control, text, words) =>
  control.evaluate(
    async (element, [text, words]) => {
      const frame = () => new Promise(requestAnimationFrame);
      const start = performance.now();
      if (text === undefined) element.click();
      else element.value = text;
      for (const kind of ['input', 'change']) element.dispatchEvent(new Event(kind, { bubbles: true }));
      do await frame();
      while (document.querySelector('[aria-busy="true"]') || !document.querySelector(words));
      return performance.now() - start;
    },
    [text, words],
  );

/** The same league with game totals, as the desk keeps them. Those load sooner than balls, so a change weighs more. */
function seasonOfTotals() {
  const league = dirname(season(join(folder, 'totals'), 40, 34));
  for (const [week, name] of readdirSync(join(league, 'weeks')).entries()) {
    const path = join(league, 'weeks', name);
    const bowlers = [...new Set(readFileSync(path, 'utf8').match(/^[^\t\n]+/gm))];
    const rows = bowlers.map((bowler, at) => [bowler, ...gamesOf(at + week)].join('\t'));
    writeFileSync(path, ['Player\tGame 1\tGame 2\tGame 3', ...rows].join('\n'));
  }
  return league;
}

const desk = await freshPage();
await open(desk, seasonOfTotals(), "A league's folder");
await desk.getByRole('heading', { name: 'Week 35' }).waitFor();
const press = (name) => desk.getByRole('button', { name, exact: true }).click();
await press('Files');
const source = desk.getByLabel('Text of league.yaml');
const oneLoad = await medianOf(7, async (round) =>
  timeChange(source, `${await source.inputValue()}# ${round}\n`, 'main'),
);
console.log(`40 teams in week 35, one load, from a key in its file until it is checked: ${oneLoad}`);
await press('Teams');
const rename = (round) =>
  timeChange(
    desk.getByLabel(/^Name of (?!team)/).nth(round),
    `New ${round}`,
    `[aria-label="Name of New ${round}"]`,
  );
console.log(`From a bowler's new name until it shows: ${await medianOf(7, rename)}`);
await press('Rules');
async function changeRule(round) {
  await desk.getByLabel('Percent', { exact: true }).fill(String(80 + round));
  return timeChange(
    desk.getByRole('button', { name: 'Change the rules' }),
    undefined,
    '.foot button:disabled',
  );
}
console.log(`From a changed rule until it shows: ${await medianOf(7, changeRule)}`);
await browser.close();
