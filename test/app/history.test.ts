import { afterStep, goesOnFrom, stepTo, walked } from '../../src/app/editor/history.js';
import { isSameContent, sharingWith, withFiles } from '../../src/app/editor/work.js';
import { deskOfFour } from '../support/desk.js';

const score = (week, team, text) => ({ kind: 'score', week, team, place: 0, game: 0, text });
const EMPTY = { files: new Map(), settings: { kind: 'start', answers: {} } };
const withText = (text) => withFiles(EMPTY, [['a', text]]);
const STEP = { label: 'a', shownAt: {} };

test('Undo names each step and its week, and Redo brings each back', async () => {
  const desk = deskOfFour();
  await desk.run(score(1, 'Als', '150'), score(1, 'Bos', '160'), score(2, 'Als', '170'));
  const last = desk.work;
  const walk = (direction) =>
    [1, 2, 3, 4]
      .map(() => desk.walk(direction))
      .map((step) => step && `${step.label}, at ${step.shownAt.week}`);
  const steps = ["Al's game 1 in week 1, at 1", "Bo's game 1 in week 1, at 1", "Al's game 1 in week 2, at 2"];
  expect(walk('Undo')).toEqual([...steps.toReversed(), undefined]);
  expect([...desk.work.files.keys()]).toEqual(['league.yaml']);
  expect(walk('Redo')).toEqual([...steps, undefined]);
  expect(desk.work).toEqual(last);
});

test('a new step ends what could be redone, and one that changes nothing does not', () => {
  const undone = walked('Undo', afterStep({ work: EMPTY, past: [] }, withText('1'), STEP));
  expect(stepTo('Redo', afterStep(undone, { ...EMPTY }, STEP))).toBe(STEP);
  expect(stepTo('Redo', afterStep(undone, withText('2'), STEP))).toBe(undefined);
});

test('the keys of one score are one step, and none if it is typed as it was', () => {
  const typed = { ...STEP, isTyped: true };
  expect([
    goesOnFrom(typed, { ...typed }),
    goesOnFrom(STEP, STEP),
    goesOnFrom(typed, { ...typed, label: 'b' }),
  ]).toEqual([true, false, false]);
  const first = afterStep({ work: withText('17'), past: [] }, withText('1'), typed);
  expect(afterStep(first, withText('18'), typed, true)).toEqual({
    work: withText('18'),
    past: [{ ...withText('17'), step: typed }],
    future: [],
  });
  expect(afterStep(first, withText('17'), typed, true).past).toEqual([]);
});

test('a step of release 1.2.0 has no name of its own', () => {
  expect(stepTo('Undo', { work: EMPTY, past: [withText('1')] }).label).toBe('an earlier change');
});

test.each([
  [1, 205, 200],
  [8 * 2 ** 20, 6, 4],
  [40 * 2 ** 20, 2, 1],
])('with files of %d bytes, %d steps leave %d to undo', (size, steps, kept) => {
  let history = { work: EMPTY, past: [] };
  for (let step = 0; step < steps; step++)
    history = afterStep(history, withText(new Uint8Array(size).fill(step)), STEP);
  expect(history.past).toHaveLength(kept);
});

test('a work that has been copied is made of the old one wherever the two are the same', () => {
  const before = withFiles(EMPTY, Object.entries({ same: 'x', other: 'y', gone: 'z' }));
  expect(
    sharingWith(before, {
      files: new Map(Array.from(before.files, ([path, bytes]) => [path, bytes.slice()])),
      settings: { ...EMPTY.settings },
    }),
  ).toBe(before);
  const settings = { kind: 'start', answers: { weeks: '4' } };
  const after = sharingWith(before, {
    ...withFiles(EMPTY, Object.entries({ same: 'x', other: 'yy', added: '' })),
    settings,
  });
  expect([
    [...after.files.keys()],
    after.files.get('same') === before.files.get('same'),
    after.settings,
  ]).toEqual([['same', 'other', 'added'], true, settings]);
  expect([
    isSameContent('', undefined),
    isSameContent(undefined, ''),
    isSameContent('a', Buffer.from('a')),
  ]).toEqual([false, false, true]);
});
