import { Folder } from '../support/folder.js';
import { printedText } from '../support/printed.js';

test('three weeks take one file and one command each', async () => {
  const folder = new Folder({
    'roster.csv':
      'Team,Player,Average,ID\nOwls,Ann,170,12-345\nOwls,Bob,140,\nFoxes,Cat,150,\nFoxes,Dan,180,\n,Ivy,120,\n',
  });
  await folder.init({ roster: 'roster.csv', weeks: 4, start: '2026-09-10' });
  const leagueFile = folder.text();
  const nights = [
    { Ann: '180,160,170', Bob: '150,130,140', Cat: '160,150,140', Dan: '170,190,150' },
    { Ann: '150,200,190', Bob: 'A,A,A', Cat: '130,160,145', Dan: '200,180,175' },
    { Ann: '170,170,170', Bob: '120,150,160', Cat: ',,', Dan: '160,185,190' },
  ];
  let published = await folder.publish();
  expect(published).toMatchObject({ isDone: true, problems: '' });
  for (const [week, scores] of nights.entries()) {
    const substitute = week === 2 ? '1-2,Foxes,,Ivy,130,110,125,\n' : '';
    const form = `weeks/week-0${week + 1}.csv`;
    folder.edit(form, /(\w+),,,,\n/g, (_, name) => `${name},${scores[name]},\n`);
    folder.write(form, folder.text(form) + substitute);
    published = await folder.publish();
    expect(published).toMatchObject({
      isDone: true,
      problems: '',
      said: expect.stringContaining(`week-0${week + 2}.csv`),
    });
  }

  // At 90% of 220. Week 1: Owls +117, 447 407 427; Foxes +99, 429 439 389: 3-1.
  // Week 2: Owls +117 with Bob at 130, 397 447 437; Foxes +108, 438 448 428: 1-3.
  // Week 3: Owls +40 +72, 402 432 442; Foxes +38 +90, 418 423 443, and 1276-1284: 1-3.
  for (const [file, format] of [
    ['index.html', 'html'],
    ['standings.pdf', 'pdf'],
  ]) {
    const text = (await printedText(await published.site(file), format)).replaceAll(' | ', ' ');
    expect(text).toMatch(/1 Foxes 2 7 5 58\.3 .* 3855\n2 Owls 1 5 7 41\.7 .* 3838\n/);
    expect(text).toContain('Ann 170 170 170 510 9 1560 173 42 170 200 540');
  }
  // Ann's 173 and Bob's 141 get 42 and 71.
  expect(await printedText(await published.site('lanes.pdf'), 'pdf')).toContain(
    'Team handicap 113 113 113 339',
  );
  expect(await printedText(await published.site('recap.pdf'), 'pdf')).toContain(
    'Ivy (sub) 120 90 130 110 125 365',
  );
  expect(folder.text()).toEqual(leagueFile);
  for (const page of published.pages) expect(String(await published.site(page))).not.toContain('12-345');
});

test('any name gets a safe page of its own, which keeps its address', async () => {
  const names = ['../x', 'CON', '<b>', 'Zoë', 'Zoe', '山田', '山本', 'index'];
  const folder = new Folder({
    'roster.csv': `Team,Player\n${names.map((name, at) => `${at < 4 ? 'con' : 'ZOE'},${name}`).join('\n')}`,
  });
  await folder.init({ roster: 'roster.csv', weeks: 2 });
  const ownPages = ({ pages }) => pages.filter((file) => /^(?:bowler|team)-/.test(file));
  const first = await folder.publish();
  expect(ownPages(first)).toEqual(Array(10).fill(expect.stringMatching(/^[a-z\d-]+\.html$/)));
  expect(String(await first.site('index.html'))).not.toContain('<b>');
  folder.edit('roster.csv', 'con,../x', 'con,Amy');
  const pages = ownPages(await folder.publish());
  expect(pages.filter((file) => !first.pages.includes(file))).toEqual([expect.stringContaining('amy')]);
  expect(pages).toHaveLength(10);
});

describe('publishing again', () => {
  const FORM = 'weeks/week-02.csv';

  /** A published league, with one text of one file then replaced. */
  async function changed(...edit) {
    const folder = new Folder({ 'roster.csv': 'Team,Player,Average\nReds,Ada,150\nBlues,Cy,200\n' });
    await folder.init({ roster: 'roster.csv', weeks: 3 });
    folder.write('weeks/week-01.csv', 'Player,G1,G2,G3\nAda,150,150,150\nCy,192,192,192\n');
    await folder.publish();
    folder.edit(...edit);
    return folder;
  }

  // At 90% each game is 213-210, and at 80% it is 206-208.
  test('lists the points that a changed rule has moved, once, and its remedy puts them back', async () => {
    const folder = await changed('league.yaml', 'percent: 90', 'percent: 80');
    expect((await folder.publish()).said).toMatch(/Week 1, Reds v Blues: 4-0 is now 0-4\n.*"rules: /);
    expect((await folder.publish()).said).not.toContain('Week 1');
    folder.edit('league.yaml', 'percent: 80', 'percent: 90');
    folder.edit(
      'league.yaml',
      /# Week 2\n {2}- /,
      '$&rules: { handicap: { basis: 220, percent: 80 } }\n    ',
    );
    expect((await folder.publish()).said).toContain('0-4 is now 4-0');
  });

  test('does not blame the rules for a corrected score', async () => {
    const { said } = await (await changed('weeks/week-01.csv', 'Cy,192', 'Cy,196')).publish();
    expect(said).toContain('4-0 is now 3-1');
    expect(said).not.toContain('rules');
  });

  test('up to a week goes past a later one that is half typed, and keeps its lane sheets', async () => {
    const folder = await changed('weeks/week-01.csv', 'Ada,150', 'Ada,151');
    folder.edit(FORM, 'Ada,,', 'Ada,17.5,');
    expect((await folder.publish()).isDone).toBe(false);
    const { said, site } = await folder.publish({ week: 1 });
    expect(said).toContain('Published the league after week 1');
    expect(await printedText(await site('lanes.pdf'), 'pdf')).toContain('Lane sheets: Week 2');
  });

  test('renews an untouched form, and never one that has been typed in', async () => {
    const folder = await changed('roster.csv', 'Blues', 'Reds,Bo,140\nBlues');
    await folder.publish();
    folder.edit(FORM, 'Reds,,Bo,,,', 'Reds,,Bo,A,A,A');
    const typed = folder.text(FORM);
    folder.edit('roster.csv', /$/, 'Blues,Di,170\n');
    expect((await folder.publish()).isDone).toBe(true);
    expect(folder.text(FORM)).toBe(typed);
  });
});

test("next week's scores under another name get no form beside them", async () => {
  const folder = new Folder({ 'roster.csv': 'Team,Player\nOwls,Ann\nFoxes,Cat\n' });
  await folder.init({ roster: 'roster.csv', weeks: 2 });
  folder.write('weeks/week-01 lanes 1-2.csv', 'Player,Game 1,Game 2,Game 3\nAnn,,,\nCat,,,\n');
  expect((await folder.publish()).said).toContain('The file for week 1 is there already.');
  expect(folder.names('weeks')).toEqual(['week-01 lanes 1-2.csv']);
});
