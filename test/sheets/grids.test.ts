// What stands beside a grid, and grids in great number.
import { readResults, render } from '../../src/index.js';
import { JEFF, JOHN, pdfPages, sheetOf } from '../support/files.js';

const sheetOfRows = (rows, options?) => sheetOf(rows.join('\n'), options);

test("a grid of each night has that night's date and handicap", async () => {
  const log = ['Date,Player,Hdcp,Marks', `3 Sep,Al,10,${JEFF}`, `10 Sep,Al,12,${JOHN}`];
  expect((await sheetOfRows(log)).match(/Al .*\d/g)).toEqual([
    `Al 3 Sep · Hdcp 10 · With hdcp ${167 + 10}`,
    `Al 10 Sep · Hdcp 12 · With hdcp ${151 + 12}`,
  ]);
});

test('a remark too long to stand beside a name is still printed whole', async () => {
  const date = 'Thursday the third of September at the Greater Springfield Lanes on Elm Street';
  const log = ['Date,Player,Hdcp,Marks', `${date},Al,10,${JEFF}`, `10 Sep,Al,12,${JOHN}`];
  const remark = `${date} · Hdcp 10 · With hdcp 177`;
  const runTogether = (text) => text.replace(/[\s│]+/g, ' ');
  expect(runTogether(await sheetOfRows(log))).toContain(remark);
  const [page] = await pdfPages(await render(await readResults(log.join('\n')), 'pdf'));
  expect(runTogether(page)).toContain(remark);
});

describe('a night of 400 players, which is written in parts,', () => {
  const names = Array.from({ length: 400 }, (_, number) => `P${number}`);
  const night = () => readResults(names.map((name) => `${name}\t${JEFF}\n`.repeat(3)).join(''));

  test('has every name and game as a table', async () => {
    const sheet = await render(await night(), 'table');
    expect([...new Set(sheet.match(/P\d+/g))]).toEqual(names);
    expect(sheet.match(/148 │ +167 │/g)).toHaveLength(3 * 400);
  });

  test('has every game once as CSV', async () => {
    const sheet = await render(await night(), 'csv');
    expect(sheet.match(/^P\d+/gm)).toEqual(names.flatMap((name) => [name, name, name]));
  });
});
