// One whole night on the scorecard, and a table and a league's week on the desk, in Firefox and in WebKit, through their own WebDriver servers.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { JEFF, JOHN, pdfPages } from '../../test/support/files.js';
import { scratch, tenpin } from '../command.js';

const ENGINES = [
  ['Firefox', 'geckodriver', 4451, { 'moz:firefoxOptions': { args: ['-headless'] } }],
  ['WebKit', 'WebKitWebDriver', 4452, {}],
];

let server;
afterEach(() => void server.kill());

async function connect(port, alwaysMatch) {
  let address = `http://127.0.0.1:${port}/session`;
  async function ask(path, body, method = 'POST') {
    const { value } = await (
      await fetch(address + path, {
        method,
        headers: { 'content-type': 'application/json' },
        body: body && JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  for (
    let tries = 0;
    tries < 50 && !(await fetch(address.replace('session', 'status')).catch(() => false));
    tries++
  )
    await pause(100);
  address += `/${(await ask('', { capabilities: { alwaysMatch } })).sessionId}`;
  const at = async (value) =>
    `/element/${Object.values(await ask('/element', { using: 'css selector', value }))[0]}`;
  return {
    ask,
    click: async (selector) => ask(`${await at(selector)}/click`, {}),
    type: async (selector, text) => ask(`${await at(selector)}/value`, { text }),
    run: (script, ...args) => ask('/execute/sync', { script, args }),
  };
}

test.each(ENGINES)('a night in %s', async (_, program, port, capabilities) => {
  const file = join(scratch(), 'scorecard.html');
  tenpin(['scorecard', '-o', file]);
  server = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
  const { ask, click, type, run } = await connect(port, capabilities);
  const totals = () =>
    run('return [...document.querySelectorAll("td.total")].map((cell) => cell.textContent).join()');
  const tap = async (keys) => {
    for (const key of keys) await click(`[data-key="${key.replace('-', '0')}"]`);
  };
  try {
    await ask('/url', { url: pathToFileURL(file).href });
    for (const name of ['Jeff', 'John']) {
      await type('#name', name);
      await click('#add button');
    }
    for (const game of [1, 2, 3]) {
      if (game > 1) await click('#next');
      await tap(
        JEFF.split(' ')
          .map((frame, at) => frame + JOHN.split(' ')[at])
          .join(''),
      );
      await ask('/refresh', {});
    }
    expect(await totals()).toBe('167,167,167,151,151,151');

    // The middle of the row is frame 6, where 8/ before a foul is 10, and 8 1 is 9.
    await click('[aria-label="Correct Jeff, game 1"]');
    await tap('81');
    expect(await totals()).toMatch(/^166,/);
    await click('#undo');

    await run(
      'const make = URL.createObjectURL; URL.createObjectURL = (blob) => make((window.saved = blob)); HTMLAnchorElement.prototype.click = () => {}',
    );
    await click('#download');
    const saved = await ask('/execute/async', { script: 'window.saved.text().then(arguments[0])', args: [] });
    expect(
      JSON.parse(tenpin(['-f', 'json'], { input: saved }).stdout).players.map(({ series }) => series),
    ).toEqual([501, 453]);
    await run('localStorage.clear()');
    await ask('/refresh', {});
    await click('#open');
    await run('document.querySelector("#pasted").value = arguments[0]', saved);
    await click('#read');
    for (let tries = 0; tries < 50 && (await totals()) === ''; tries++) await pause(100);
    expect(await totals()).toBe('167,167,167,151,151,151');
  } finally {
    await ask('', undefined, 'DELETE');
  }
});

const FORGET_EVERYTHING = `
  localStorage.clear();
  sessionStorage.clear();
  indexedDB.open('tenpin-desk').onsuccess = ({ target: { result } }) => {
    const clearing = result.transaction('copies', 'readwrite');
    clearing.objectStore('copies').clear();
    clearing.oncomplete = () => arguments[0]();
  };`;

const DROP_A_FILE = `
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(arguments[1])], arguments[0]));
  document.querySelector('main').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));`;

test.each(ENGINES)('a job on the desk in %s', async (_, program, port, capabilities) => {
  const file = join(scratch(), 'desk.html');
  tenpin(['desk', '-o', file]);
  server = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
  const { ask, type, run } = await connect(port, capabilities);
  async function until(script, ...args) {
    for (let tries = 0; tries < 100; tries++) {
      const value = await run(script, ...args);
      if (value) return value;
      await pause(100);
    }
    throw new Error(`${script} ${args}: ${await run('return document.body.innerText')}`);
  }
  const press = (name) =>
    until(
      'const found = [...document.querySelectorAll("button:enabled")].find((each) => each.textContent === arguments[0]); found?.click(); return !!found',
      name,
    );
  const sheetHas = (words) =>
    until(
      'return document.querySelector("iframe")?.contentDocument.body?.textContent.includes(arguments[0])',
      words,
    );
  async function downloaded(name) {
    await run(
      'window.saved = undefined; window.make ??= URL.createObjectURL; URL.createObjectURL = (blob) => make((window.saved = blob)); HTMLAnchorElement.prototype.click = () => {}',
    );
    await press(name);
    await until('return !!window.saved');
    return Buffer.from(
      await ask('/execute/async', {
        script: 'saved.arrayBuffer().then((bytes) => arguments[0]([...new Uint8Array(bytes)]))',
        args: [],
      }),
    );
  }
  const BACKSPACE = '\ue003';
  const ENTER = '\ue007';
  try {
    await ask('/url', { url: pathToFileURL(file).href });
    await press('The sample');
    await sheetHas('Jeff wins with 167');
    // John's first frame becomes 3 and 6. It was a spare, and worth 16.
    await type('[aria-label="Line 3, Pinfall"]', `${BACKSPACE}6${ENTER}`);
    await sheetHas('by 23 pins');
    await ask('/refresh', {});
    await sheetHas('by 23 pins');
    expect((await pdfPages(await downloaded('PDF')))[0]).toContain('by 23 pins');
    expect((await downloaded('Picture')).length).toBeGreaterThan(40_000);

    await press('tenpin desk');
    await press('Start a league');
    await until('return !!document.querySelector("textarea")');
    await type('textarea', `Reds: Ann 150${ENTER}Blues: Bob 150`);
    await press('Start the league');
    await sheetHas('Lane sheets');
    await press('Week');
    await until('return !!document.querySelector("[data-score]")');
    for (const [name, pins] of Object.entries({ Ann: 170, Bob: 160 }))
      for (const game of [1, 2, 3]) await type(`[aria-label="${name}, game ${game}"]`, String(pins + game));
    const league = join(scratch({ 'our.tenpin': await downloaded('Save') }), 'our.tenpin');
    expect(
      JSON.parse(tenpin(['league', 'standings', league, '-f', 'json']).stdout).standings[0],
    ).toMatchObject({ team: 'Reds', won: 4 });

    const TYPED = '171,172,173,161,162,163';
    const showsTheWeek = () =>
      until(
        'return [...document.querySelectorAll("[data-score]")].map((box) => box.value).sort().join() === arguments[0]',
        TYPED.split(',').sort().join(),
      );
    await ask('/refresh', {});
    await showsTheWeek();

    // As on another computer, where the browser has no copy.
    await press('tenpin desk');
    await until('return !document.querySelector("[data-score]")');
    await ask('/execute/async', { script: FORGET_EVERYTHING, args: [] });
    await ask('/refresh', {});
    await until(
      'return document.body.innerText.includes("Start a league") && !document.body.innerText.includes("week 1")',
    );
    await run(DROP_A_FILE, 'our.tenpin', [...readFileSync(league)]);
    await showsTheWeek();
    await press('Finish week 1');
    await until('return document.body.innerText.includes("Week 1 is finished")');
    expect((await pdfPages(await downloaded('Standings')))[0]).toMatch(/1 Reds 1 4 0/);
  } finally {
    await ask('', undefined, 'DELETE');
  }
});
