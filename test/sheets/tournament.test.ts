// What a tournament's sheet prints. The totals here are added up by hand.
import { readResults, render } from '../../src/index.js';
import { FIELDS, lastLineOf, LEADS_ON } from '../support/fields.js';
import { ballLines, JEFF, JOHN, pdfPages, placesOf, problemsOf, sheetOf } from '../support/files.js';
import { adding, button, deskWith, messagesOf, printed } from '../support/table.js';

const lines = (text) => text.replaceAll(/ ?\| ?/g, '\n');
const wordsOf = async (text, options?) =>
  (await sheetOf(typeof text === 'string' ? lines(text) : text, options)).replace(/[\s─═━]+/g, ' ');
const jsonOf = async (text, options?) =>
  JSON.parse(await render(await readResults(lines(text), options), 'json'));

const HEADER = 'Squad,Player,Game 1,Game 2';
const SQUADS = `${HEADER} | A,Ada,150,160 | A,Bo,200,190 | B,Ada,180,185 | B,Cy,140,150`;

describe('entries', () => {
  test('a bowler places by the best, and the other stands beneath it', async () => {
    expect(await wordsOf(SQUADS, { rank: true })).toContain(
      '1 Bo A 200 190 390 2 Ada B 180 185 365 other entry A 150 160 310 3 Cy B 140 150 290',
    );
  });

  test('are not added up on a sheet with no ranking', async () => {
    const { players } = await jsonOf(SQUADS);
    expect(players[0]).toMatchObject({
      series: 365,
      entries: [{ squad: 'B', games: [180, 185] }, { series: 310 }],
    });
    expect(players[0].nights).toBeUndefined();
    expect(await wordsOf(SQUADS)).toContain('Ada B 180 185 365 other entry A 150 160 310 Bo A');
  });

  test.each([
    ['written once', `${HEADER} | A,Ada,150,160 | ,Bo,200,190 | B,Cy,140,150 | ,Ada,180,185`],
    ['a row a game', 'Squad,Player,Game,Score | A,Ada,1,150 | A,Ada,2,160 | b,Ada,2,185 | B,Ada,1,180'],
    ['on two days', `Date,${HEADER} | 2026-05-02,9:00,Ada,150,160 | 2026-05-03,9:00,Ada,180,185`],
  ])('with squads %s', async (_, text) => {
    expect((await jsonOf(text, { strict: true })).players[0].entries.map(({ series }) => series)).toEqual([
      365, 310,
    ]);
  });

  test('a grid has only its own entry', async () => {
    const sheet = await wordsOf(`Squad,Player,Marks | A,Ada,${JOHN} | B,Ada,${JEFF} | B,Bo,${JOHN}`, {
      rank: true,
    });
    expect(sheet).toContain('1 Ada B 167 other entry A 151 2 Bo B 151');
    expect(sheet).not.toContain('318');
  });

  test.each(['A,Ada,180,185', 'a,Ada,150,160'])('a name twice in one squad is refused: %s', async (row) => {
    const text = lines(`${HEADER} | A,Ada,150,160 | A,Bo,200,190 | ${row}`);
    expect(await problemsOf(text)).toMatchObject([{ severity: 'error', code: 'repeated-results', line: 4 }]);
  });

  test('one who enters two divisions places in each by that entry', async () => {
    const text =
      'Squad,Division,Player,Score | A,Open,Ada,250 | A,Open,Bo,260 | B,Seniors,Ada,150 | B,Seniors,Cy,140';
    const sheet = await wordsOf(text, { cut: 1 });
    expect(sheet).toContain('Open Bo 260 Seniors Ada 150');
    expect((await jsonOf(text, { cut: 1 })).players[1]).toMatchObject({
      name: 'Ada',
      division: 'Seniors',
      madeCut: true,
    });
  });

  test('two teams in a squad are no match, and nobody asks for lanes', async () => {
    const rows = 'A,Reds,Al,100 | A,Owls,Bo,120 | B,Reds,Al,150 | B,Cats,Cy,90 | B,Dogs,Di,95';
    const sheet = await wordsOf(`Squad,Team,Player,Score | ${rows}`, { rank: true });
    expect(sheet).toContain('1 Reds B 150 other entry A 100 2 Owls A 120');
    expect(sheet).not.toMatch(/won|met whom/);
  });
});

test.each([
  [
    'a time for each squad',
    'Time,Player,G1,G2 | 9:00,Al,150,150 | 9:00,Bo,99,99 | 13:00,Cy,120,120 | 13:00,Al,160,160',
    5,
    'the times add up',
  ],
  ['a second average', 'Squad,Player,Avg,Score | A,Dee,192,180 | B,Dee,129,170', 3, 'Dee has two averages'],
  [
    'a second spelling',
    'Squad,Player,Avg,Score | A,Dee Park,192,180 | B,Dee Parks,192,170 | B,Lee Park,150,150',
    3,
    'Dee Parks is not Dee Park',
  ],
])('%s is doubted until it is confirmed', async (_, text, line, fact) => {
  const rule = text.includes('Avg') ? { handicap: 90, basis: 220 } : {};
  expect(await problemsOf(lines(text), rule)).toMatchObject([{ line, hint: expect.stringContaining(fact) }]);
  expect(await problemsOf(lines(text), { ...rule, confirmed: [fact] })).toEqual([]);
});

test('times are not taken for squads where half the bowlers are at two', async () => {
  expect(
    await problemsOf(lines('Time,Player,G1,G2 | 9:00,Al,150,150 | 9:00,Bo,99,99 | 13:00,Al,160,160')),
  ).toEqual([]);
});

describe('several files', () => {
  const filesOf = (...texts) =>
    texts.map((text, at) => ({ name: `day/${'ab'[at]}.csv`, content: lines(text) }));
  const EARLY = 'Player,Score | Ada,150 | Bo,200 | Cy,170';
  const LATE = 'Player,Score | Di,140 | Ada,180';

  test('add up, and say who is in more where most are in one', async () => {
    const { players, warnings } = await readResults(filesOf(EARLY, LATE));
    expect(players[0].series).toBe(330);
    expect(warnings).toMatchObject([
      { file: 'day/b.csv', line: 3, message: expect.stringContaining('Ada is in more') },
    ]);
    expect(await placesOf(filesOf(EARLY, LATE), { confirmed: ['the files add up'] })).toEqual([]);
  });

  test.each([
    ['half are in both', 'Player,Score | Ada,180 | Bo,100 | Di,140'],
    ['nobody is in both', 'Player,Score | Di,140'],
  ])('say nothing where %s', async (_, late) => expect(await placesOf(filesOf(EARLY, late))).toEqual([]));

  test('can each be a squad, with or without a header', async () => {
    const options = { squadPerFile: true, rank: true, strict: true };
    expect(await wordsOf(filesOf(EARLY, LATE), options)).toContain('2 Ada b 180 180 other entry a 150 150');
    const plain = filesOf(ballLines('Ada', Array(20).fill(4)), ballLines('Ada', Array(12).fill(10)));
    expect((await readResults(plain, options)).players[0].series).toBe(300);
  });

  test('that have one name in two folders are two squads', async () => {
    const files = filesOf(EARLY, LATE).map((file, at) => ({ ...file, name: `${at}/results.csv` }));
    expect((await readResults(files, { squadPerFile: true })).players[0].series).toBe(180);
  });

  test.each([
    ['Read each file as a squad', 'other entry a 150 150'],
    ['It is right', 'Ada 150 180 330'],
  ])('have the button "%s" at the desk', async (label, words) => {
    const desk = await deskWith(lines(EARLY));
    await desk.run(adding('b.csv', lines(LATE)));
    await desk.run(await button(desk, label));
    expect([await messagesOf(desk), await printed(desk)]).toEqual([[], expect.stringContaining(words)]);
  });
});

describe('the best games', () => {
  const FOUR = 'Player,Hdcp,Game 1,Game 2,Game 3 | Ada,10,200,100,190 | Bo,30,180,180,180';

  test('count with their handicaps, and the others are struck through', async () => {
    const options = { best: 2, rankBy: 'handicap' };
    expect(await wordsOf(FOUR, options)).toContain(
      '1 Bo 30 180 180 (180) 360 420 2 Ada 10 200 (100) 190 390 410',
    );
    expect(await render(await readResults(lines(FOUR)), 'html', options)).toContain('<s>100</s>');
  });

  test("go by the figure that is ranked, where a bowler's handicap changes", async () => {
    const text = 'Week,Player,Hdcp,Score | 1,Ada,50,180 | 2,Ada,10,200';
    expect((await jsonOf(text, { best: 1, rankBy: 'handicap' })).players[0].handicapSeries).toBe(230);
    expect(await wordsOf(text, { best: 1 })).toContain('All nights 200 210');
  });

  test("are a team's own, whichever are its bowlers'", async () => {
    const text =
      'Team,Player,Game 1,Game 2 | Reds,Al,200,150 | Reds,Bo,100,170 | Owls,Cy,150,100 | Owls,Di,160,100';
    const sheet = await wordsOf(text, { best: 1, rank: true });
    expect(sheet).toContain('1 Reds (300) 320 320 2 Owls 310 (200) 310');
    expect(sheet).toContain('1 Al Reds 200 (150) 200');
    expect(sheet).toContain('Reds Al (200) 150 150 Bo (100) 170 170 Total (300) 320◄ 320◄');
  });

  test('are named on a grid', async () => {
    expect(await wordsOf(`Ada\t${JOHN} | Ada\t${JEFF}`, { best: 1 })).toContain('Series 167 without game 1');
  });

  test.each([{ best: 0 }, { best: '3' }, { cut: 2.5 }])('%j is refused', async (options) => {
    await expect(readResults(lines(FOUR), options)).rejects.toThrow(RangeError);
  });
});

describe('the cut', () => {
  const FIVE = 'Player,Score | Ada,200 | Bo,180 | Cy,180 | Di,171 | Ed,150';

  test('lets in all who are level at the line, and says how short the others are', async () => {
    const sheet = await wordsOf(FIVE, { cut: 2 });
    expect(sheet).toContain('Bo and Cy are tied at the line, so 3 are in.');
    expect(sheet).toContain('2 Cy 180 180 The cut: 2 places, and ties 4 Di 171 171 9 5 Ed 150 150 30');
  });

  test('goes with handicap wherever there is one, unless a ranking is asked for', async () => {
    const firstWith = async (text, options) => (await jsonOf(text, { cut: 1, ...options })).players[0].name;
    const listed = 'Player,Hdcp,Score | Ada,0,200 | Bo,50,160';
    expect([await firstWith(listed, {}), await firstWith(listed, { rank: true })]).toEqual(['Bo', 'Ada']);
    expect(
      await firstWith('Player,Avg,Score | Ada,200,200 | Bo,150,160', { handicap: 100, basis: 200 }),
    ).toBe('Bo');
  });

  test("is the teams' in a team event, where a team that lacks a bowler is marked", async () => {
    const rows = 'Reds,Al,100 | Reds,Bea,100 | Owls,Cat,90 | Owls,Don,90 | Cats,Ed,150';
    expect(await wordsOf(`Team,Player,Score | ${rows}`, { cut: 1 })).toMatch(
      /1 Reds 200 The cut: 1 place 2 Owls 180 20 3 Cats 150\+ 50 (?!.*The cut)/,
    );
  });

  test('has no line where everybody is in', async () => {
    expect(await wordsOf(FIVE, { cut: 8 })).toMatch(
      /^The cut is at 8 places, so everybody is in\.(?!.*The cut)/,
    );
  });

  test('is in each division, in the order of their names', async () => {
    const text = 'Division,Player,Score | U10,Al,90 | U10,Bo,80 | U9,Cy,70 | U9,Di,65 | ,Ed,200';
    expect(await wordsOf(text, { cut: 1 })).toMatch(
      /Division: U9 .* The cut: 1 place 2 Di 65 65 5 Division: U10 .* The cut: 1 place 2 Bo 80 80 10 With no division/,
    );
    expect(await placesOf(lines(text), { cut: 1 })).toEqual(['doubtful-entry 6']);
    expect(await placesOf(lines(text), { rank: true })).toEqual([]);
  });

  test("leaves mixed teams in one field, and each team's bowlers in their divisions", async () => {
    const rows = 'Reds,Men,Al,100 | Reds,Women,Bea,100 | Owls,Women,Cat,90 | Owls,Men,Don,90';
    const { teams } = await jsonOf(`Team,Division,Player,Score | ${rows}`, { cut: 1 });
    expect(teams.map(({ madeCut, division }) => [madeCut, division])).toEqual([
      [true, undefined],
      [false, undefined],
    ]);
  });
});

describe('the places are not final', () => {
  const DONE = `${HEADER} | A,Ada,150,160 | A,Bo,200,190 | A,Cy,100,100`;

  test.each([
    ['a squad is a game behind', `${DONE} | B,Di,140, | B,Ed,150,`, 'Squad B has games'],
    ['a squad is only listed', `${DONE} | B,Ada,, | C,Di,,`, 'Squad B and Squad C have games'],
    ['nobody has bowled the last game', 'Player,Game 1,Game 2 | Ada,150, | Bo,160,', 'there are games'],
    [
      'most are only listed',
      'Player,Game 1,Game 2 | Ada,150,150 | Bo,160,160 | Cy,, | Di,, | Ed,,',
      'there are games',
    ],
    ['a game is going on', `Ada\t${JEFF} | Bo\tX X`, 'there are games'],
  ])('while %s', async (_, text, words) => {
    // The ranking is chosen only after the file is read.
    const board = await readResults(lines(text), { partial: true });
    expect(await render(board, 'table', { cut: 1 })).toContain(`The places are not final: ${words} to come.`);
    expect(await render(board, 'html', { cut: 1 })).toContain('In the lead: ');
    expect(await render(board, 'table', { cut: 1 })).toContain('The cut so far: 1 place');
    expect(JSON.parse(await render(board, 'json', { cut: 1 })).final).toBe(false);
  });

  test('but are once only a few lack a game, whose totals are marked', async () => {
    const text = `${DONE} | A,Di,140,`;
    expect(await wordsOf(text, { cut: 1 })).toMatch(/^(?!.*not final).*is incomplete.* 4 Di A 140 140\+ 250/);
    expect((await jsonOf(text, { cut: 1 })).final).toBe(true);
  });

  test('or once no more than half of a squad do', async () => {
    expect((await jsonOf(`${DONE} | B,Di,140, | B,Ed,150,150`, { cut: 1 })).final).toBe(true);
  });

  test('and a total with its best games in is not marked', async () => {
    expect(await wordsOf(`${DONE} | B,Di,140,`, { cut: 1, best: 1 })).toMatch(
      /not final.* 3 Di B 140 140 60/,
    );
  });
});

describe.each(Object.entries(FIELDS))('on paper, %s', (_, { text, winner }) => {
  test.each([{ rank: true }, { cut: 5, best: 2, paper: 'a4' }])('%j', async (options) => {
    const pages = await pdfPages(await render(await readResults(text), 'pdf', options));
    expect(pages[0]).toMatch(new RegExp(`(?:First place:|All divisions) ${winner}`));
    expect(pages[0]).toMatch(/^1 \w/m);
    expect(pages.map(lastLineOf).filter((line) => LEADS_ON.test(line))).toEqual([]);
    expect(pages.join()).not.toContain('met whom');
  });
});
