// A changed rule holds from its week on, and leaves every other rule as it is.
import { answersOf, differencesIn, rulesDiffer, valueOf } from '../../src/app/editor/rule-answers.js';
import { askedIn, deskOfFour } from '../support/desk.js';

const HANDICAP = { basis: 220, percent: 90 };
const change = (answers, from?) => ({ kind: 'changeRules', from, answers });

/** An answer in each week. */
async function inEachWeek(desk, ...names) {
  const { league } = await desk.view();
  return league.weeks.map(({ rules }) => names.map((name) => answersOf(league, rules)[name]).join(' '));
}

test('a basis for the whole season reaches the weeks that have their own percentage', async () => {
  const desk = deskOfFour({ handicap: HANDICAP });
  expect(askedIn(await desk.run(change({ share: '80' }, 3), change({ basis: '200' })))).toEqual([]);
  expect(await inEachWeek(desk, 'share', 'basis')).toEqual(['90 200', '90 200', '80 200', '80 200']);
});

test("a later week's vote on the same rule stays, and the desk says so first", async () => {
  const desk = deskOfFour({ handicap: HANDICAP });
  await desk.run(change({ share: '80' }, 3));
  expect(askedIn(await desk.run(change({ share: '70' }, 3)))).toEqual([]);
  const corrected = await desk.run(change({ share: '100', basis: '200' }));
  expect([askedIn(corrected), corrected.step.label]).toEqual([
    [expect.stringMatching(/\nOne of these rules was changed from week 3[^\n]*$/)],
    'the change of rules from the start',
  ]);
  expect(await inEachWeek(desk, 'share', 'basis')).toEqual(['100 200', '100 200', '70 200', '70 200']);
  await desk.run({ kind: 'takeBackRules', week: 3 });
  expect(desk.text()).not.toContain('rules');
});

test.each([
  ['vacancyHandicap', { vacancyHandicap: 45 }, '45', ''],
  ['legalLineup', { legalLineup: 1 }, '1', ''],
  ['max', { handicap: { ...HANDICAP, max: 60 } }, '60', ''],
  ['absentPenalty', { absentPenalty: '5%' }, '5%', '10'],
  ['byeAllowance', { byeAllowance: 20 }, '20', '10'],
  ['vacancyScore', { vacancyScore: 135 }, '135', '120'],
  ['series', { points: { series: 4 } }, '4', '1'],
])('%s can be emptied from a given week', async (name, keys, before, after) => {
  const desk = deskOfFour(keys);
  await desk.run(change({ [name]: '' }, 3));
  expect(await inEachWeek(desk, name)).toEqual([before, before, after, after]);
});

test('a handicap that ends with a week stays ended when its basis is changed', async () => {
  const desk = deskOfFour({ handicap: HANDICAP });
  await desk.run(change({ handicapBy: 'none' }, 3), change({ basis: '200' }));
  expect(await inEachWeek(desk, 'handicapBy')).toEqual(['bowler', 'bowler', 'none', 'none']);
});

test.each([
  { basis: 220, percent: 0 },
  { by: 'difference', percent: 80 },
])('%j is still a handicap', async (handicap) => {
  expect(await inEachWeek(deskOfFour({ handicap }), 'handicapBy')).not.toContain('none');
});

test('a change is taken back until a later week changes that rule again', async () => {
  const desk = deskOfFour({ handicap: HANDICAP });
  await desk.run(change({ share: '80' }, 2), change({ basis: '200' }, 3), change({ share: '70' }, 4), {
    kind: 'takeBackRules',
    week: 2,
  });
  expect(await inEachWeek(desk, 'share', 'basis')).toEqual(['90 220', '90 220', '90 200', '70 200']);
});

test("the season's own rules are changed, and the form is then empty", async () => {
  const desk = deskOfFour();
  const answers = {
    name: ' Ours ',
    heading: 'Elm Bowl; Thursdays',
    maxDrop: '10',
    onePrize: 'true',
    rankBy: 'percentage',
    game: '1,5',
    handicapBy: 'team',
    basis: '200',
    negative: 'true',
  };
  await desk.run({ kind: 'answer', name: 'maxDrop', label: '', text: '10' }, change(answers));
  expect((await desk.view()).league).toMatchObject({
    ...{
      name: 'Ours',
      heading: ['Elm Bowl', 'Thursdays'],
      maxDrop: 10,
      awards: { onePrize: true, substitutes: false },
      standings: { by: 'percentage' },
    },
    firstRules: {
      points: { game: 1.5 },
      handicap: { by: 'team', basis: 200, share: [90, 100], negative: true },
    },
  });
  expect(desk.work.settings.answers).toEqual({ from: '' });
});

test.each([undefined, 2])(
  'answers that say what holds already change nothing, from week %s',
  async (from) => {
    const desk = deskOfFour({ handicap: HANDICAP });
    const before = desk.work;
    expect((await desk.run(change({ share: '90 ', absentPenalty: '', unknown: '1' }, from))).work).toBe(
      before,
    );
  },
);

test("the form knows whether it differs, and a week cannot change the season's rules", async () => {
  const { league } = await deskOfFour().view();
  const inForce = answersOf(league, league.firstRules);
  const differs = (typed, isFromAWeek) =>
    rulesDiffer(inForce, { ...inForce, ...differencesIn(typed, inForce) }, isFromAWeek);
  expect([
    differs({ games: '4' }, false),
    differs({ games: '4' }, true),
    differs({ game: '2' }, true),
    differs({ game: '' }, false),
  ]).toEqual([true, false, true, false]);
});

test('a rule that makes no sense is refused', async () => {
  expect(await deskOfFour().refusalOf(change({ vacancyScore: 'many' }, 2))).toMatch(
    /^Nothing is changed.*"many"/,
  );
});

test('a change that no later week stops is for the whole season', async () => {
  const { step } = await deskOfFour({ handicap: HANDICAP }).run(change({ basis: '200' }));
  expect(step.label).toBe('the change of rules for the whole season');
});

test('an answer that is no rule, or that is as it was, is no difference', () => {
  expect(differencesIn({ from: '3', basis: '220', share: '80' }, { basis: '220', share: '90' })).toEqual({
    share: '80',
  });
});

test('a tick is a yes or a no', () => {
  expect(['true', 'false', '1,5', 'x', ' '].map((answer) => valueOf(answer))).toEqual([
    true,
    false,
    1.5,
    'x',
    undefined,
  ]);
});
