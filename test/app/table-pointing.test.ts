// Pointing at a table: its lines and blocks, a new column, pasted cells, and the cells that are marked.
import { SAMPLE } from '../support/files.js';
import {
  button,
  cell,
  deskWith,
  file,
  meaning,
  messagesOf,
  onRows,
  printed,
  rowsOf,
  scoresOn,
  tableOf,
  viewOf,
} from '../support/table.js';

const NIGHT =
  'Team,Player,Game 1,Game 2\nReds,Ada,150,160\nReds,Al,140,130\nBlues,Bo,170,180\nBlues,Bea,100,110\n';

describe('a selection', () => {
  const page = [
    'Thursday Mixed,,,,,',
    'Player,Game 1,Game 2,,Team,Points',
    'Ada,150,160,,Reds,12',
    'Bo,170,180,,Blues,9',
    'Cy,101,102,,Golds,3',
    'Name,Score,,,,',
    'Di,279,,,,',
  ].join('\n');

  test('that begins with headings is kept as a table of its own', async () => {
    const desk = await deskWith(page);
    const { step } = await desk.run(onRows('keepOnly', 4, 2, [2, 0]));
    expect([step.label, await messagesOf(desk)]).toEqual(['keeping only lines 2 to 4', []]);
    expect(await scoresOn(desk)).toEqual({ Ada: [150, 160], Bo: [170, 180] });
    expect(await printed(desk)).not.toContain('Reds');
    desk.walk('Undo');
    await desk.run(onRows('keepOnly', 6, 7));
    expect(await scoresOn(desk)).toEqual({ Di: [279] });
  });

  test('of rows alone keeps the header that they have', async () => {
    const desk = await deskWith(NIGHT);
    await desk.run(onRows('keepOnly', 3, 4));
    expect(await scoresOn(desk)).toEqual({ Al: [140, 130], Bo: [170, 180] });
  });

  test('is left out, and a part of it read after all', async () => {
    const desk = await deskWith(NIGHT);
    await desk.run(onRows('leaveOut', 5, 3), onRows('readAfterAll', 4));
    expect(Object.keys(await scoresOn(desk))).toEqual(['Ada', 'Bo']);
    expect(desk.text(file)).toBe(NIGHT);
  });

  test('that holds the header leaves the reader to find another', async () => {
    const desk = await deskWith(`Name,Score\nZed,99\n${NIGHT}`);
    await desk.run(onRows('leaveOut', 1, 2));
    expect((await tableOf(desk)).headerLine).toBe(3);
  });

  test('of columns is left out', async () => {
    const desk = await deskWith('Player,Game 1,Game 2,Game 3\nAda,150,160,170\n');
    await desk.run(onRows('leaveOutColumns', 1, 2, [3, 2]));
    expect(await scoresOn(desk)).toEqual({ Ada: [150] });
  });

  test('is taken out, with the remarks at its ends', async () => {
    const desk = await deskWith('Player,Score\n# Early\nAda,150\nBo,160\nCy,170\n');
    await desk.run(onRows('takeOutLines', 2, 4));
    expect(desk.text(file)).toBe('Player,Score\nCy,170\n');
  });

  test('is marked as absences, whose scores count only for the team', async () => {
    const desk = await deskWith(NIGHT.replace('130', ''));
    await desk.run(onRows('markAbsent', 1, 3, [0, 3]), cell(2, '150', 2));
    expect((await rowsOf(desk)).slice(0, 3)).toEqual([
      'Team Player Game 1 Game 2',
      'Reds Ada 150 a160',
      'Reds Al a140 A',
    ]);
    expect(await desk.refusalOf(onRows('markAbsent', 2, 3, [0, 1]))).toContain("no game's score");
  });
});

describe('a new column', () => {
  const FOUR = `${NIGHT}Golds,Cy,200,200\nGreys,Di,120,121\n`.replace(/.*(?:Al|Bea),.*\n/g, '');

  test('of matches pairs a night with no lanes', async () => {
    const desk = await deskWith(FOUR);
    expect(await printed(desk)).toContain('Who met whom is not known');
    await desk.run({ kind: 'addColumn', file, column: 4, meaning: 'Match' });
    expect(await messagesOf(desk)).toEqual([]);
    await desk.run({ kind: 'fillCells', file, row: 2, column: 4, cells: [['1'], ['2'], ['1'], ['2']] });
    expect(await printed(desk)).toMatch(
      /Match Team[^]*\n ?1 Reds 150.*\n ?Golds 200[^]*\n ?2 Blues 170.*\n ?Greys 120/,
    );
  });

  test('may have empty cells, though the table was typed with spaces', async () => {
    const desk = await deskWith('Player Score\nAda 150\nBo 160\n');
    await desk.run(
      { kind: 'addColumn', file, column: 2, meaning: 'Handicap' },
      cell(3, '20', 2),
      cell(2, '30', 2),
    );
    expect(await printed(desk)).toMatch(/Ada 30 150 150 180\nBo 20 160 160 180/);
  });
});

test('pasted cells fill those below and to the right, and rows that are lacking are added', async () => {
  const desk = await deskWith('Player,Game 1,Game 2\nAda,1,2\n\n# Late\nBo,3,4');
  const cells = [
    ['Ada', '150', '160'],
    ['Bo', '170'],
    ['Cy', '180', '190'],
    ['Di', '200', '201'],
  ];
  await desk.run({ kind: 'fillCells', file, row: 2, column: 0, cells });
  expect(desk.text(file)).toBe(
    'Player,Game 1,Game 2\nAda,150,160\n\n# Late\nBo,170,4\nCy,180,190\nDi,200,201\n',
  );
});

test('the link of a dropped ball leads to the turn that lacks it', async () => {
  const desk = await deskWith(SAMPLE.replace('Jeff\t7\nJeff\t3\n', 'Jeff\t7\n'));
  const [{ line }] = (await viewOf(desk)).problems;
  expect(desk.text(file).split('\n')[line - 1]).toBe('Jeff\t7');
});

test('a gap is marked only where it leaves a match open', async () => {
  const desk = await deskWith(NIGHT);
  await desk.run(cell(3, '', 3));
  expect((await tableOf(desk)).gaps).toEqual([{ line: 3, column: 3 }]);
  await desk.run(meaning(0, 'ignore'));
  expect((await tableOf(desk)).gaps).toEqual([]);
});

test("last week's table below the teams is doubted, even once its header is left out", async () => {
  const desk = await deskWith(`${NIGHT}\n${NIGHT.replace(/1\d\d/g, (score) => `${score - 5}`)}`);
  await desk.run(onRows('leaveOut', 7));
  expect((await viewOf(desk)).problems).toMatchObject([
    { line: 8, message: expect.stringContaining('scores again') },
  ]);
  await desk.run(await button(desk, 'Leave out the lower table'));
  expect([await messagesOf(desk), (await scoresOn(desk)).Ada]).toEqual([[], [150, 160]]);
  desk.walk('Undo');
  await desk.run(await button(desk, 'It is right'));
  expect([await messagesOf(desk), (await scoresOn(desk)).Ada]).toEqual([[], [150, 160, 145, 155]]);
});

test('an absence or a vacancy in the place of a name is doubted, and one button marks them', async () => {
  const desk = await deskWith(
    NIGHT.replace('Al,', 'Al (absent),').replace('Bea', 'VACANT').replace('Bo,', 'Bo Blind,'),
  );
  await desk.run(await button(desk, 'Mark the scores as not bowled (both)'));
  expect(await messagesOf(desk)).toEqual([]);
  expect((await rowsOf(desk)).slice(2)).toEqual([
    'Reds Al (absent) a140 a130',
    'Blues Bo Blind 170 180',
    'Blues VACANT v100 v110',
  ]);
  expect(await desk.refusalOf(onRows('markAbsent', 3))).toContain('a140');
});

test('a ball that cannot be, with no turns to go by, names the buttons for a line', async () => {
  const [{ advice }] = (await viewOf(await deskWith('Al\t7\nAl\t6\n'))).problems;
  expect(advice).toMatch(/this ball can be 0 to 3 or F\.\n.*"Put in a line" or "Take out"/);
});

test("where each row is a game, a substitute's empty row is no gap, and a regular's is", async () => {
  const desk = await deskWith(
    'Team,Player,Score\nReds,Ada,150\nReds,Al,140\nReds,Sue,\nBlues,Bo,170\nBlues,Bea,100\n',
  );
  expect((await tableOf(desk)).gaps).toEqual([]);
  await desk.run(cell(6, '', 2));
  expect((await tableOf(desk)).gaps).toEqual([{ line: 6, column: 2 }]);
});
