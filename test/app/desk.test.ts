// What the desk asks of app/, where a page is not needed to see it.
import { correctedTable } from '../../src/app/editor/corrected.js';
import { newLeague } from '../../src/app/editor/new-league.js';
import { handicapExample } from '../../src/app/editor/rule-answers.js';
import { weeksInGrid } from '../../src/app/editor/schedule-grid.js';
import { rosterFileOf } from '../../src/app/editor/typed-roster.js';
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

describe('a new league', () => {
  const roster = 'Reds: Ann 150, Al\nBlues: Bob (160), Bea 99\nSubs: Sue';

  test('takes its roster as it is typed', () => {
    expect(rosterFileOf(roster)).toBe(
      'Team,Player,Average\nReds,Ann,150\nReds,Al,\nBlues,Bob,160\nBlues,Bea,99\n,Sue,\n',
    );
  });

  test.each([
    [{ roster: `${roster}\nOwls Flo 150` }, '"Owls Flo 150" needs a colon'],
    [{ roster: 'Reds: Ann, Al' }, 'the roster must have two or more teams'],
    [{ weeks: 'many' }, 'the number of weeks must be a number'],
    [{ start: '2026-09-10', skip: '2026-09-11' }, "not one of the league's nights"],
    [{ position: '9' }, 'from 2 to 4'],
    [{ grid: '1-2' }, 'a line for each of weeks 1 to 4, and it has 1'],
  ])('is refused with %j', async (answers, words) => {
    await expect(newLeague({ answers: { roster, weeks: '4', ...answers } })).rejects.toThrow(words);
  });

  test('has the rules that were answered', async () => {
    const { files } = await newLeague({
      answers: { roster, weeks: '4', share: '2/3', basis: '200', game: '2' },
    });
    expect(files.get('league.yaml')).toMatch(
      /^handicap: \{ basis: 200, fraction: 2\/3 \}[^]*^points: \{ game: 2, series: 1/m,
    );
  });

  test.each([
    [{ handicapBy: 'bowler', share: '2/3', basis: '200' }, '33 pins'],
    [{ handicapBy: 'team', share: '90', basis: '880', lineup: '4' }, '252 pins'],
    [{ handicapBy: 'difference', share: '80', lineup: '4', max: '30' }, '30 pins'],
  ])('works out the example for %j', (answers, pins) => {
    expect(handicapExample(answers)).toContain(pins);
  });
});

describe("a centre's schedule", () => {
  const teams = ['Reds', 'Blues', 'Greens'].map((name, at) => ({ name, number: at + 1 }));

  test('has byes and position rounds', () => {
    expect(weeksInGrid('Week 1: 3 v 1, 2-4\n\n2. position\n', teams, 5)).toEqual([
      [
        { lanes: '5-6', teams: ['Greens', 'Reds'] },
        { lanes: '7-8', teams: ['Blues'] },
      ],
      [],
    ]);
  });

  test.each([
    ['Sep 10 1-2 3-4', 'cannot read'],
    ['1-5 2-4', 'no team has the number'],
  ])('is refused with %s', (line, words) => {
    expect(() => weeksInGrid(line, teams, 1)).toThrow(words);
  });
});
