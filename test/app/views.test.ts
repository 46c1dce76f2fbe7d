// What the page is given to show: a problem's words, buttons and place, and the figures of a week's form.
import { buttonsFor } from '../../src/app/editor/buttons.js';
import { weekIn } from '../../src/app/editor/known-weeks.js';
import { inFewWords, pageProblemsOf } from '../../src/app/editor/page-problems.js';
import { handicapExample } from '../../src/app/editor/rule-answers.js';
import { weekFormOf } from '../../src/app/editor/week-form.js';
import { Problems } from '../../src/problems.js';
import { Desk, deskOfFour, nightOf } from '../support/desk.js';
import { totals } from '../support/league.js';
import { smallLeague, WeekAtDesk } from '../support/week.js';

describe("a problem's words", () => {
  function worded(fault, job) {
    const problems = new Problems();
    problems.report({ code: 'bad-header', message: 'it is wrong', ...fault });
    return pageProblemsOf(problems.findings(), job)[0];
  }

  test("are the fault's own, unless those speak of a file's text", () => {
    expect(worded({ hint: 'Look again.' }, 'league')).toMatchObject({
      message: 'It is wrong',
      advice: 'Look again.',
    });
    expect(worded({ hint: 'Add a tab.', topic: 'oneCell' }, 'table')).toMatchObject({
      message: 'This line has only one cell',
      advice: expect.stringContaining('press "Leave out"'),
      onText: { message: 'It is wrong', advice: 'Add a tab.' },
    });
    expect(worded({ hint: 'Run tenpin.', topic: 'noLeague' }, 'league').onText.advice).toBe('');
    expect(inFewWords(Array(3).fill(worded({ hint: 'Look again.' }, 'league')))).toBe(
      'It is wrong. Look again. It is wrong. Look again.',
    );
  });

  test.each([
    ['league', 'It can be put right under "Files".'],
    ['roster', ''],
  ])("name no control of a table's in a %s", (job, advice) => {
    expect(worded({ topic: 'oneCell' }, job).advice).toBe(advice);
  });

  test('say what a penalty leaves', () => {
    const fault = { keyPath: ['absentPenalty'], topic: { id: 'shareLeft', percent: 90 } };
    expect(worded(fault, 'league').message).toBe(
      '"Absent: the average less" takes 90% off an average, which leaves only 10% of it',
    );
  });

  test('name the control for what no button can do', () => {
    const suggestions = [
      { does: 'chooseColumns', when: 'If it has names', columns: { HEADING: 'Player' } },
      { does: 'chooseColumns', when: 'For games', columns: { FIRST: 'Game 1', SECOND: 'Game 2' } },
      { does: 'namePlayer', when: 'If not' },
    ];
    expect(worded({ suggestions }, 'table')).toMatchObject({
      advice: [
        'If it has names, choose Player in the menu above it.',
        'For games, choose Game 1 and Game 2 in the menus above them.',
        'If not, give the name under "Whose games".',
      ].join('\n'),
      fixes: [],
      asksForPlayer: true,
    });
  });
});

describe('a suggestion as a button', () => {
  const buttons = (suggestion, job) => buttonsFor([{ suggestions: [{ when: 'If so', ...suggestion }] }], job);
  const reading = (columns) => ({ does: 'readColumns', columns });

  test.each([
    [reading({ Avg: 'ignore' }), 'Leave out the column "Avg"'],
    [
      reading({ S1: 'Game 1', 'column 3': 'Game 2' }),
      'Read the column "S1" as Game 1 and read column 3 as Game 2',
    ],
    [reading({ a: 'Game 1', b: 'Game 2', c: 'Game 3' }), 'Read the columns as Game 1 to Game 3'],
    [{ does: 'scoreAs', scoring: 'no-tap' }, 'Score it as no-tap'],
    [{ does: 'decode', encoding: 'windows-1252' }, 'Read it as Western European'],
    [{ does: 'allowUnfinished' }, 'Show unfinished games'],
    [{ does: 'readSheet', sheet: 'May' }, 'Read the worksheet "May"'],
    [{ does: 'takeBack', weeks: [2] }, 'Take week 2 off the site'],
    [{ does: 'takeBack', weeks: [2, 3] }, 'Take weeks 2 and 3 off the site'],
  ])('%j says %j', (suggestion, label) => {
    expect(buttons(suggestion, 'table')).toMatchObject([{ label, edits: [{ set: 'options' }] }]);
  });

  test.each([
    [reading({ S1: 'Game 1' }), ['columns.S1']],
    [{ does: 'readSheet', sheet: 'May' }, ['sheet']],
    [reading({ 'column 3': 'Game 2' }), []],
    [{ does: 'startAfresh' }, ['options']],
  ])('%j sets %j in a league', (suggestion, places) => {
    const edits = buttons(suggestion, 'league').flatMap((button) => button.edits);
    expect(edits.map(({ set, keyPath }) => keyPath?.join('.') ?? set)).toEqual(places);
  });
});

describe("a problem's place", () => {
  const placesIn = async (keys, week = 1) =>
    (await new WeekAtDesk(smallLeague(keys), week).view()).problems.map(({ week, team, box }) => ({
      week,
      team,
      box,
    }));
  const NIGHT = totals('Ann,150,151,152', 'Al,160,161,162', 'Bob,170,171,172', 'Bea,180,181,182');

  test('is the team of an absentee, or of a match, that the league file lists', async () => {
    const files = { 'weeks/week-01.csv': NIGHT };
    expect(await placesIn({ files, weeks: { 1: { absent: ['Bob'] } } })).toEqual([{ week: 1, team: 2 }]);
    expect(
      await placesIn({ files, weeks: { 1: { matches: [{ teams: [2, 1], postponed: true }] } } }),
    ).toEqual([{ week: 1, team: 2 }]);
  });

  test('is only the week, where another is shown or it is about the whole week', async () => {
    expect(await placesIn({ files: { 'weeks/week-01.csv': NIGHT.replace('171', '17') } }, 2)).toEqual([
      { week: 1 },
    ]);
    expect(await placesIn({ files: { 'weeks/week-02.csv': NIGHT } })).toEqual([{ week: 1 }]);
    expect(await placesIn({ skip: ['2026-09-16'] })).toEqual([{}]);
  });

  test('is a team and no box, where it is about a whole row', async () => {
    const twice = NIGHT.replace('Bea', 'Bob');
    expect(await placesIn({ files: { 'weeks/week-01.csv': twice } })).toMatchObject([
      { week: 1, team: 2, box: undefined },
    ]);
  });

  test('is the box of the total from the paper that is wrong', async () => {
    const paper = [
      'Team,Player,Game 1,Game 2,Game 3',
      'Reds,Ann,150,151,152',
      'Reds,Al,160,161,162',
      'Reds,Total on the paper,310,999,314',
    ];
    expect(await placesIn({ files: { 'weeks/week-01.csv': paper.join('\n') } })).toEqual([
      { week: 1, team: 1, box: { game: 1, text: '999' } },
    ]);
  });

  test('is a team and no box, where it is about a sum', async () => {
    const withSeries = 'Player,Game 1,Game 2,Game 3,Series\nAnn,150,151,152,999\n';
    expect(await placesIn({ files: { 'weeks/week-01.csv': withSeries } })).toEqual([{ week: 1, team: 1 }]);
  });

  test('is the box of a score, in any game', async () => {
    expect(await placesIn({ files: { 'weeks/week-01.csv': NIGHT.replace('180', '18') } })).toEqual([
      { week: 1, team: 2, box: { place: 1, game: 0, text: '18' } },
    ]);
  });
});

describe("a week's form", () => {
  const score = (team, text) => ({ kind: 'score', week: 1, team, place: 0, game: 0, text });

  async function drawn(desk, before?) {
    const read = await weekIn(desk.work, { week: 1 });
    const averagesOf = before?.averagesOf ?? (await desk.view(1)).week.averages;
    return { read, averagesOf, form: weekFormOf(read, averagesOf, before) };
  }

  test('gives points, a winner and a result only once they are decided', async () => {
    const desk = deskOfFour({ handicap: { basis: 200, percent: 100 } });
    await desk.run(score('Als', '170'));
    const figures = async () => {
      const [{ teams, result, missing }] = (await drawn(desk)).form.matches;
      return {
        result,
        missing,
        totals: teams.map(({ totals: [game], nights }) => [
          game.total,
          game.points,
          game.isWon,
          nights[0].series,
        ]),
      };
    };
    expect(await figures()).toEqual({
      missing: ['Dis: all scores'],
      totals: [
        [220, undefined, false, 170],
        [undefined, undefined, false, undefined],
      ],
    });
    await desk.run(score('Dis', '160'));
    expect(await figures()).toEqual({
      result: 'Als 2, Dis 0',
      missing: [],
      totals: [
        [220, 1, true, 170],
        [210, 0, false, 160],
      ],
    });
    await desk.run({ kind: 'ruling', week: 1, team: 'Als', points: [0, 2], note: 'Protest' });
    expect(await figures()).toMatchObject({
      result: 'Als 0, Dis 2',
      totals: [[220, undefined, expect.anything(), 170], expect.anything()],
    });
  });

  test.each([
    [{ kind: 'forfeit', by: 'Dis' }, ['Als'], []],
    [{ kind: 'postpone' }, [], []],
  ])('after %j has boxes for %j, and lacks %j', async (command, names, missing) => {
    const desk = deskOfFour();
    await desk.run({ week: 1, team: 'Als', ...command });
    const [match] = (await drawn(desk)).form.matches;
    expect([match.teams.map(({ name }) => name), match.missing, match.result]).toEqual([
      names,
      missing,
      undefined,
    ]);
  });

  test('is drawn anew only for a match whose lineups or averages are others', async () => {
    const first = await drawn(deskOfFour({ bowled: 1 }));
    const [team] = first.read.league.teams;
    const read = {
      ...first.read,
      lineups: new Map(first.read.lineups).set(team, [...first.read.lineups.get(team)]),
    };
    const kept = (averagesOf) =>
      weekFormOf(read, averagesOf, first).matches.map((match, at) => match === first.form.matches[at]);
    expect([kept(first.averagesOf), kept(new Map(first.averagesOf))]).toEqual([
      [false, true],
      [false, false],
    ]);
  });

  test('has the pairs of a position round once the week before it counts', async () => {
    const pairsAfter = async (bowled, files?) =>
      (
        await deskOfFour({ bowled, files, weeks: { 2: { position: true, matches: undefined } } }).view(2)
      ).week.pairs.map(({ teams }) => teams.join());
    expect([await pairsAfter(0), await pairsAfter(1)]).toEqual([[], ['Dis,Cys', 'Bos,Als']]);
    expect(await pairsAfter(0, { 'weeks/week-02.csv': nightOf(2, ['Al']) })).toHaveLength(2);
  });

  test('of a week that the league no longer has is that of the one that is due', async () => {
    expect((await new Desk(smallLeague().work).view(9)).week.week.number).toBe(1);
  });
});

test.each([
  [{ handicapBy: 'none' }, 'Every game counts as it was bowled.'],
  [{ handicapBy: 'bowler', share: '', basis: '200' }, undefined],
  [
    { handicapBy: 'bowler', share: '90%', basis: '140', negative: 'true' },
    'A bowler who averages 150 gets 90% of (140 − 150): -9 pins a game.',
  ],
  [
    { handicapBy: 'difference', share: '1/2', lineup: '2' },
    'A team whose averages add up to 300, against one with 350, gets 1/2 of (350 − 300): 25 pins a game.',
  ],
])('the example for %j is %j', (answers, words) => {
  expect(handicapExample(answers)).toBe(words);
});

test("a table whose rows all have one date that is no week's is taken for the week that it is dropped on", async () => {
  const table = (...dates) =>
    `Date,Player,Game 1\n${dates.map((date, at) => `${date},${['Ann', 'Al'][at]},150\n`).join('')}`;
  const nightsIn = async (content) =>
    (await new WeekAtDesk(smallLeague()).review({ 'a.csv': content })).tables[0].nights.map(
      ({ isTaken }) => isTaken,
    );
  expect([
    await nightsIn(table('2026-09-12', '2026-09-12')),
    await nightsIn(table('2026-09-12', '2026-09-13')),
  ]).toEqual([[true], [false, false]]);
});
