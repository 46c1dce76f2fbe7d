// What the tests of a league at the desk share.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { scratch, tenpin } from '../command.js';
import { answer, click, download, field, fileOf, page, settled } from './secretary.js';

export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).flatMap((path) =>
      statSync(join(folder, path)).isFile() ? [[path, readFileSync(join(folder, path), 'latin1')]] : [],
    ),
  );

export const unzipped = (bytes) =>
  Object.fromEntries(
    Object.entries(unzipSync(new Uint8Array(bytes))).map(([path, content]) => [
      path,
      Buffer.from(content).toString('latin1'),
    ]),
  );
export const packed = (files, name = 'Monday.tenpin') =>
  fileOf(
    name,
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, text]) => [path, new Uint8Array(Buffer.from(text, 'latin1'))]),
      ),
    ),
  );
export const saved = async () => unzipped((await download('Save')).bytes);
export const savedFolder = async () => scratch(unzipSync((await download('Save')).bytes));

export async function sheetOfSaved(sheet) {
  const { stdout, stderr } = tenpin(['league', sheet, 'league.yaml', '-f', 'json'], {
    cwd: await savedFolder(),
  });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

export const SEASON = filesIn('fixtures/season');

export async function startLeague(answers = {}) {
  await click('Start a league');
  const roster = 'Reds: Ann 150, Al 160\nBlues: Bob 150, Bea 160\nSubs: Sue 140';
  await answer({
    'Teams and bowlers': roster,
    'Weeks in the season': '4',
    'Date of the first night': '2026-09-10',
    ...answers,
  });
  await click('Start the league');
  await click('Week');
}

export async function type(first, scores) {
  await field(`${first}, game 1`).focus();
  await page.keyboard.type(`${scores.replaceAll(' ', '\n')}\n`);
  await settled();
}

export const REDS_WIN = '170 171 172 180 181 182 140 141 142 150 151 152';
