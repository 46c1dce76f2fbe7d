// What the desk asks of app/, where a page is not needed to see it.
import { correctedTable } from '../../src/app/editor/corrected.js';
import { handicapExample } from '../../src/app/editor/rule-answers.js';
import { readResults } from '../../src/index.js';
import { scoresOf, sheetOf } from '../support/files.js';

const CLUB = 'Club;Night;\nWer;S1;S2;Plus\nAda;150;160;35\nBo;170;140;20\nMittel;160;150;\n';
const OPTIONS = {
  columns: { Wer: 'Player', S1: 'Game 1', S2: 'Game 2', Plus: 'Handicap' },
  headerRow: 2,
  leaveOut: [5],
  handicapFor: 'series',
};

describe('the options that point at a table', () => {
  test('name its header, leave a line out, and count a handicap once', async () => {
    expect(scoresOf(await readResults(CLUB, OPTIONS))).toEqual([
      ['Ada', 150, 160],
      ['Bo', 170, 140],
    ]);
    expect(await sheetOf(CLUB, OPTIONS)).toContain('Ada 35 150 160 310 345');
    expect(await sheetOf(CLUB, { ...OPTIONS, handicapFor: 'game' })).toContain('Ada 35 150 160 310 380');
  });

  test('are written into the corrected table, which then needs none', async () => {
    const corrected = await correctedTable({ name: 'club.csv', content: CLUB }, OPTIONS);
    expect(await sheetOf(corrected)).toBe(await sheetOf(CLUB, OPTIONS));
  });

  test('leave a table that needs none as it is', async () => {
    const content = 'Player , Score\r\nAda,150\r\n';
    expect(await correctedTable({ name: 'a.csv', content }, {})).toBe(content);
  });
});

describe('the form of rules', () => {
  test.each([
    [{ handicapBy: 'bowler', share: '2/3', basis: '200' }, '33 pins'],
    [{ handicapBy: 'team', share: '90', basis: '880', lineup: '4' }, '252 pins'],
    [{ handicapBy: 'difference', share: '80', lineup: '4', max: '30' }, '30 pins'],
  ])('works out the example for %j', (answers, pins) => {
    expect(handicapExample(answers)).toContain(pins);
  });

  test('has no example for a percentage that would be refused', () => {
    expect(handicapExample({ handicapBy: 'bowler', share: '900', basis: '220' })).toBeUndefined();
  });
});
