// Who is up stays as it is stated, and a finished game stays as it was bowled.
import {
  add,
  addTo,
  answerWith,
  bowl,
  marks,
  page,
  press,
  questions,
  setUpMatch,
  table,
  tapFrame,
  textsOf,
  type,
  under,
  up,
} from './scorer.js';

async function correct(name, frame, keys, game?) {
  await tapFrame(name, frame, game);
  await type(keys);
}

describe('Ann and Bob', () => {
  beforeEach(() => add('Ann', 'Bob'));

  async function skipAnn(how) {
    for (const button of ['Ann bowls next', 'Skip', how]) await press(button);
  }

  test.each([
    ['has left', () => under('Leave Ann')],
    ['has skipped the game', () => skipAnn('This game')],
    ['is hurt', async () => [await setUpMatch(['Reds', 'Blues'], 1, 3), await under('Hurt Ann')]],
  ])('a correction that adds a ball gives it to Ann, though she %s', async (_, leave) => {
    await type('X');
    await leave();
    await correct('Ann', 1, '72');
    expect({ marks: await marks(), up: await up() }).toEqual({ marks: '72', up: 'Bob' });
  });

  test('Undo takes a correction back whole', async () => {
    await type('X');
    await correct('Ann', 1, '72');
    await press('Undo');
    expect({ marks: await marks(), up: await up() }).toEqual({ marks: 'X', up: 'Bob' });
  });

  test('a correction to an earlier game, and its Undo, leave the turn', async () => {
    await type('90'.repeat(20));
    await press('Next game');
    await type('X X');
    await correct('Bob', 3, '81');
    expect(await up()).toBe('Ann');
    await press('Undo');
    expect(await up()).toBe('Ann');
  });

  test('the score of a hurt bowler follows a correction', async () => {
    await setUpMatch(['Reds', 'Blues'], 1, 3);
    await type('90');
    await under('Hurt Ann');
    await correct('Ann', 1, '10');
    expect(await textsOf('.unfinished')).toEqual([expect.stringContaining('counts as i1 ')]);
    expect((await table())[0]).toBe('Reds 1 1 0');
  });
});

describe('Reds against Blues', () => {
  beforeEach(async () => {
    await add('Ann', 'Al', 'Amy', 'Bob', 'Bea', 'Ben');
    await setUpMatch(['Reds', 'Blues'], 3, 3);
  });

  async function goAhead(frames = { Ann: '90', Al: '80', Amy: '70' }) {
    await bowl(frames);
    await press(/Start game 2/);
  }

  async function substitute(replaced, name) {
    await under(`Substitute ${replaced}`);
    await page.getByLabel('Another bowler').fill(name);
    await press('Bring in');
  }

  test.each(['Other team Ann', 'Remove Amy', 'Catch up game 1 Amy'])(
    '%s is asked about, while a handicap is missing',
    async (action) => {
      answerWith('10');
      await under(
        'Handicap Ann',
        'Handicap Al',
        'Handicap Amy',
        'Handicap Bob',
        'Handicap Bea',
        'Handicap Ben',
        'Absent Amy',
      );
      await goAhead({ Ann: '90', Al: '80' });
      await under('Rejoin Amy');
      await substitute('Bob', 'Sam');
      const before = await table();
      questions.length = 0;
      answerWith(false);
      await under(action);
      expect(questions).toEqual([expect.stringMatching(/Reds in game 1|game 1, Reds/)]);
      expect(await table()).toEqual(before);
    },
  );

  test('one who was absent and then replaced can be given an absent score', async () => {
    await under('Absent Amy');
    await goAhead({ Ann: '90', Al: '80' });
    await substitute('Amy', 'Sam');
    page.removeAllListeners('dialog');
    page.on('dialog', (dialog) => dialog.accept('100'));
    await under('Absent score Amy');
    expect((await table())[0]).toBe('Reds 270 0 270 0');
  });

  test('one who is added to a team that is ahead leaves its finished game', async () => {
    await goAhead();
    await addTo('Reds', 'Zed', { inPlaceOf: 'Amy, from game 2' });
    await bowl({ Bob: '10', Bea: '10', Ben: '10' });
    expect(await table()).toEqual(['Reds 240 0 240 1', 'Blues 30 0 30 0']);
    expect(questions).toEqual([]);
  });

  test("a correction to Amy's frame leaves Al up", async () => {
    await type('X X X');
    await bowl({ Ann: 'X' }, 1);
    await correct('Amy', 1, '72');
    expect(await up()).toBe('Al');
  });

  test.each([[['Skip', 'This turn', 'Undo']], [['Move up Amy']]])(
    'Ann stays up through %j',
    async (actions) => {
      await type('X X X');
      await press('Ann bowls next');
      await under(...actions);
      expect(await up()).toBe('Ann');
    },
  );
});
