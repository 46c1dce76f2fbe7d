// What a site says was corrected is true now, however many steps led there.
import fc from 'fast-check';
import { sheetOfLeague } from '../../src/app/editor/league-outputs.js';
import { folderOf } from '../../src/app/editor/work.js';
import { MEMORY_FILE } from '../../src/app/memory.js';
import { Folder, SHELL } from '../support/folder.js';
import { leagueOf, teamOfOne, totals, week } from '../support/league.js';
import { casesOf, seeded } from '../support/naive.js';
import { printedText } from '../support/printed.js';

const NAMES = ['Al', 'Bo', 'Cy', 'Di'];
/** The Als and the Cys win week 1, and the Als and the Bos week 2. A match is one game, for one point. */
const SCORES = [
  [160, 150, 170, 140],
  [180, 165, 155, 145],
];

function write(folder, scores, formerly?) {
  const teams = NAMES.map((name) => teamOfOne(name));
  if (formerly) teams[0] = { ...teams[0], name: 'Aces', formerly };
  const weeks = [week([1, 2], [3, 4]), week([1, 3], [2, 4]), { position: true }, week([1, 4], [2, 3])];
  folder.write('league.yaml', JSON.stringify(leagueOf(teams, weeks, { games: 1, points: { series: 0 } })));
  for (const [at, pins] of scores.entries())
    folder.write(
      `weeks/week-0${at + 1}.csv`,
      `Player,Game 1\n${NAMES.map((name, i) => `${name},${pins[i]}`).join('\n')}`,
    );
}

let published;
beforeAll(async () => {
  published = new Folder();
  write(published, SCORES);
  await published.publish();
});

const withScore = (scores, [week, bowler, pins]) => scores.with(week, scores[week].with(bowler, pins));

/** Publishes after each of these, and gives the last outcome with the text of its first page. */
async function corrected(folder, ...states) {
  let outcome;
  for (const state of states) {
    write(folder, ...state);
    outcome = await folder.publish();
  }
  const page = (await printedText(await outcome.site('index.html'), 'html')).replace(/\s+/g, ' ');
  return { ...outcome, page, note: /Corrected: .*?\.(?!\d)/.exec(page)?.[0] };
}

const boIn1 = (pins) => [withScore(SCORES, [0, 1, pins])];
const CY_165 = [withScore(SCORES, [0, 2, 165])];
/** With 1½ points the Bos pass the Cys. */
const ANEW =
  'Corrected: Week 3 is paired anew, so earlier lane sheets are wrong; Week 1, Bo: 150 is now 160;';

test.each([
  ['two corrections to one score', [boIn1(161), boIn1(160)], `${ANEW} Week 1, Als v Bos: 1-0 is now ½-½.`],
  ['one that is undone', [boIn1(161), [SCORES]], undefined],
  ['a new name', [boIn1(160), [...boIn1(160), 'Als']], `${ANEW} Week 1, Aces v Bos: 1-0 is now ½-½.`],
  ['publishing again', [CY_165, CY_165], 'Corrected: Week 1, Cy: 170 is now 165.'],
])('the note after %s is what is so now', async (_, states, note) => {
  expect((await corrected(published.copy(), ...states)).note).toBe(note);
});

test("the desk's own standings have the site's note, and those of an earlier week have none", async () => {
  const folder = published.copy();
  const standingsAfter = async (week) => {
    const sheet = await sheetOfLeague(
      { ...folderOf(folder.work), sheet: 'standings', week, format: 'html' },
      SHELL,
    );
    return printedText(Buffer.from(sheet), 'html');
  };
  expect(await standingsAfter(2)).not.toContain('Corrected');
  write(folder, ...CY_165);
  expect(await standingsAfter(2)).toContain('Corrected: Week 1, Cy: 170 is now 165.');
  await folder.publish();
  expect(await standingsAfter(2)).toContain('Corrected: Week 1, Cy: 170 is now 165.');
  expect(await standingsAfter(1)).not.toContain('Corrected');
});

test('a week that is taken back, and comes again, is compared with its first figures', async () => {
  const folder = published.copy();
  folder.remove('weeks/week-02.csv');
  await folder.publish({ takeBack: [2] });
  expect((await corrected(folder, [withScore(SCORES, [1, 0, 181])])).note).toBe(
    'Corrected: Week 2, Al: 180 is now 181.',
  );
});

test('a make-up that comes into a corrected week can be corrected in turn', async () => {
  const folder = new Folder();
  const published = async (bo, cy?) => {
    const matches = [
      { teams: [1, 2] },
      { teams: [3, 4], ...(cy ? { bowled: '2026-09-05' } : { postponed: true }) },
    ];
    const league = leagueOf(
      NAMES.map((name) => teamOfOne(name)),
      [{ matches }],
      { games: 1, start: '2026-09-03' },
    );
    folder.write('league.yaml', JSON.stringify(league));
    folder.write('weeks/week-01.csv', `Player,Game 1\nAl,160\nBo,${bo}\n${cy ? `Cy,${cy}\nDi,140\n` : ''}`);
    return printedText(await (await folder.publish()).site('index.html'), 'html');
  };
  for (const scores of [[150], [151], [151, 170]]) await published(...scores);
  expect(await published(151, 171)).toContain(
    'Corrected: Week 1, Bo: 150 is now 151; Week 1, Cy: 170 is now 171.',
  );
});

test('any series of corrections gives the note that one would', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(1), fc.nat(3), fc.constantFrom(140, 150, 160, 170, 180)), {
        minLength: 2,
        maxLength: 5,
      }),
      fc.nat(6),
      async (edits, renamedAt) => {
        let scores = SCORES;
        const states = edits.map((edit, at) => [
          (scores = withScore(scores, edit)),
          at >= renamedAt ? 'Als' : undefined,
        ]);
        const inOne = await corrected(published.copy(), states.at(-1));
        expect((await corrected(published.copy(), ...states)).page).toBe(inOne.page);
      },
    ),
    seeded(casesOf(20)),
  ));

test('every correction can be read, in the note or at the end of the sheet', async () => {
  const firstRaised = (count) => [
    SCORES.map((pins, week) => pins.map((each, at) => each + Number(4 * week + at < count))),
  ];
  expect((await corrected(published.copy(), firstRaised(5))).note).toMatch(/; Week 2, Al: 180 is now 181\.$/);
  const { note, page, site } = await corrected(published.copy(), firstRaised(6));
  expect(note).toMatch(/Week 1, Di: 140 is now 141; and 2 more, which are listed at the end\.$/);
  for (const text of [page, await printedText(await site('standings.pdf'), 'pdf')])
    expect(text.replace(/\s+/g, ' ')).toMatch(/All corrections .*Week 2, Bo: 165 is now 166\./);
});

describe('the coming position round', () => {
  // The Als have 2 points, and the Dis none. Of those with 1, the Cys have 325 pins and the Bos 315.
  const BO_AHEAD = [withScore(SCORES, [1, 1, 179])];

  test('is said to need new lane sheets when a correction pairs it anew', async () => {
    const folder = published.copy();
    const { said, note } = await corrected(folder, BO_AHEAD);
    expect(said).toContain(
      "paired anew. That week's lane sheets must be printed again:\n  Lanes 1-2: Als v Bos\n",
    );
    expect(note).toContain('Week 3 is paired anew');
    expect((await corrected(folder, BO_AHEAD)).said).not.toContain('printed again');
    const undone = await corrected(folder, [SCORES]);
    expect([undone.said.includes('printed again'), undone.note]).toEqual([true, undefined]);
  });

  test('is not, when the pairs and the averages stay', async () => {
    expect((await corrected(published.copy(), CY_165)).said).not.toContain('printed again');
  });

  test('is so at the desk too, before the change is made', async () => {
    const ruling = { kind: 'ruling', week: 1, team: 'Cys', points: [0, 1], note: 'A protest' };
    expect((await published.copy().apply(ruling)).questions[0].lines.join()).toContain(
      'must be printed again',
    );
  });
});

test("next week's lane sheets are to be printed again when an average on them moves", async () => {
  const league = leagueOf([teamOfOne('Al'), teamOfOne('Bo')], [week([1, 2]), week([1, 2])]);
  const folder = new Folder({
    'league.yaml': JSON.stringify(league),
    'weeks/week-01.csv': totals('Al,160,170,180', 'Bo,140,150,161'),
  });
  await folder.publish();
  folder.edit('weeks/week-01.csv', '180', '198');
  expect((await folder.publish()).said).toContain(
    "Averages in week 2: Al (170 is now 176). That week's lane sheets must be printed again.",
  );
});

test("an earlier release's note stands until something else is corrected", async () => {
  const folder = published.copy();
  const path = `site/${MEMORY_FILE}`;
  const kept = { week: 2, lines: ['Week 1, Al: 1 is now 160'] };
  folder.write(path, JSON.stringify({ ...JSON.parse(folder.text(path)), corrected: kept }));
  expect((await corrected(folder, [SCORES], [SCORES])).note).toBe('Corrected: Week 1, Al: 1 is now 160.');
  expect((await corrected(folder, CY_165)).note).toBe('Corrected: Week 1, Cy: 170 is now 165.');
});
