// A week that is being typed. All that the form shows is in the league's files.
import { readFileSync } from 'node:fs';
import { leagueSheet } from '../../src/app/league.js';
import { keepsSomeInSettings, movedIntoFiles } from '../../src/app/editor/kept-in-settings.js';
import { weekIn } from '../../src/app/editor/known-weeks.js';
import { weekFormOf } from '../../src/app/editor/week-form.js';
import { joinBytes } from '../../src/write/writer.js';
import { deskOfFour } from '../support/desk.js';
import { contentsOf, Folder, SHELL } from '../support/folder.js';
import { bowler, team } from '../support/league.js';
import { BLUES, REDS, smallLeague, WeekAtDesk } from '../support/week.js';

const FILE = 'weeks/week-01.csv';
const deskOf = (keys?, number?) => new WeekAtDesk(smallLeague(keys), number);
const SUE_FROM_GAME_2 = { kind: 'holder', place: 0, game: 1, bowler: 'Sue' };

async function typeAll(desk) {
  await desk.type('Reds', '170 171 172 180 181 182');
  await desk.type('Blues', '140 141 142 150 151 152');
}

describe('a lineup', () => {
  test('is in the file before any score, and outlasts a renaming', async () => {
    const desk = deskOf();
    await desk.edit(SUE_FROM_GAME_2);
    expect(desk.folder.text(FILE)).toBe(
      'Lanes,Team,Lineup place,Player,Game 1,Game 2,Game 3\n1-2,Reds,1,Ann,,-,-\n1-2,Reds,1,Sue,-,,\n1-2,Reds,2,Al,,,\n',
    );
    await desk.apply({ kind: 'renameTeam', team: 'Reds', name: 'Rubies' });
    expect(await desk.lineup('Rubies')).toEqual(['Ann _ - -', 'Sue - _ _', 'Al _ _ _']);
    expect(await desk.folder.problems()).toBe('');
  });

  test('keeps a substitute for the whole night, and a new order', async () => {
    const desk = deskOf();
    await desk.edit({ ...SUE_FROM_GAME_2, game: 0 }, { kind: 'swap', place: 0, other: 1 });
    expect(await desk.lineup()).toEqual(['Al _ _ _', 'Sue _ _ _']);
  });

  test('gives a substitute the games that were typed, but not an absence', async () => {
    const desk = deskOf();
    await desk.type('Reds', '170 171 A');
    await desk.edit(SUE_FROM_GAME_2);
    expect(await desk.lineup()).toEqual(['Ann 170 - -', 'Sue - 171 _', 'Al _ _ _']);
  });

  test('lets a substitute who is free again take another place, and keeps both as they are typed', async () => {
    const desk = deskOf();
    const holder = (bowler, place, game) => ({ kind: 'holder', bowler, place, game });
    await desk.edit(holder('Sue', 0, 0), holder('Ann', 0, 1), holder('Sue', 1, 2));
    expect(await desk.lineup()).toEqual(['Sue _ - -', 'Ann - _ _', 'Al _ _ -', 'Sue - - _']);
    await desk.type('Reds', '140 150 151 160 161');
    expect(await desk.lineup()).toEqual(['Sue 140 - -', 'Ann - 150 151', 'Al 160 161 -', 'Sue - - _']);
    await desk.type('Reds', '. . . . . 142');
    await desk.type('Blues', '150 150 150 160 160 160');
    expect((await desk.scratch()).Reds).toEqual([300, 311, 293]);
  });

  test.each([
    ['Al', 'Al has another place in this match'],
    ['Bob', 'Bob has another place in this match'],
    ['Old', 'Old is not in the league in week 2'],
  ])('has no room for %s', async (name, words) => {
    const desk = deskOf({ reds: [...REDS, bowler('Old', 150, { left: 1 })] }, 2);
    await expect(desk.edit({ ...SUE_FROM_GAME_2, bowler: name })).rejects.toThrow(words);
  });

  test.each([
    ['the desk', async () => undefined],
    ['publish', (folder) => folder.publish()],
  ])('follows the roster in a file that %s wrote', async (_, prepare) => {
    const desk = deskOf({}, 2);
    await typeAll(new WeekAtDesk(desk.folder, 1));
    await prepare(desk.folder);
    await desk.type('Reds', '. . . 180');
    await desk.apply({ kind: 'bowlerLeaves', bowler: 'Ann', from: 2 });
    expect(await desk.lineup()).toEqual(['Vacancy V V V', 'Al 180 _ _']);
    await desk.apply({ kind: 'addBowler', team: 'Reds', name: 'Amy', from: 2 });
    expect(await desk.lineup()).toEqual(['Amy _ _ _', 'Al 180 _ _']);
    await desk.type('Reds', '120 121 122 . 181 182');
    await desk.type('Blues', '140 141 142 150 151 153');
    const { bowlers } = await desk.folder.json('standings');
    expect(
      bowlers
        .filter(({ name }) => /Ann|Amy/.test(name))
        .map(({ name, pins }) => `${name} ${pins}`)
        .sort(),
    ).toEqual(['Amy 363', 'Ann 513']);
  });

  test('gives a joiner its vacancy, though the week is typed', async () => {
    const desk = deskOf({ reds: [REDS[0]] });
    await desk.type('Reds', '170 171 172');
    await desk.type('Blues', '140 141 142 150 151 152');
    await desk.apply({ kind: 'addBowler', team: 'Reds', name: 'Amy' });
    expect(await desk.lineup()).toEqual(['Ann 170 171 172', 'Amy _ _ _']);
  });

  test("gives a joiner the games of one who has left, beside her substitute's", async () => {
    const desk = deskOf({}, 2);
    await desk.edit(SUE_FROM_GAME_2);
    await desk.apply({ kind: 'bowlerLeaves', bowler: 'Ann', from: 2 });
    await desk.apply({ kind: 'addBowler', team: 'Reds', name: 'Amy', from: 2 });
    expect(await desk.lineup()).toEqual(['Amy _ - -', 'Sue - _ _', 'Al _ _ _']);
  });

  test('keeps a place vacant though the week names a substitute for the team', async () => {
    const desk = deskOf({ reds: [REDS[0]], weeks: { 1: { substitutes: { Sue: 'Reds' } } } });
    expect(await desk.lineup()).toEqual(['Ann _ _ _', 'Sue _ _ _']);
    await desk.edit({ kind: 'holder', place: 1, game: 0 });
    expect(await desk.lineup()).toEqual(['Ann _ _ _', 'Vacancy V V V']);
  });

  test('keeps a place that was left vacant on purpose', async () => {
    const desk = deskOf();
    await desk.edit({ kind: 'holder', place: 1, game: 0 });
    expect(await desk.lineup()).toEqual(['Ann _ _ _', 'Vacancy V V V']);
  });

  test('is not changed in a week that later ones rest on', async () => {
    const desk = deskOf({ reds: [REDS[0]] });
    for (desk.number of [1, 2]) {
      await desk.type('Reds', `17${desk.number} 171 172`);
      await desk.type('Blues', `14${desk.number} 141 142 150 151 152`);
    }
    await expect(desk.apply({ kind: 'addBowler', team: 'Reds', name: 'Amy' })).rejects.toThrow(
      'week 1 would then lack scores',
    );
    await desk.apply({ kind: 'addBowler', team: 'Reds', name: 'Amy', from: 2 });
  });
});

describe('a score', () => {
  test.each(['Summer Breeze', 'Total', 'Handicap 300', '=1+1'])(
    'is typed for a team named %s that has a vacancy',
    async (name) => {
      const desk = deskOf({ teams: [team(name, REDS), team('Blues', BLUES)] });
      await desk.edit({ kind: 'holder', team: name, place: 1, game: 0 });
      await desk.type(name, '170');
      expect(await desk.lineup(name)).toEqual(['Ann 170 _ _', 'Vacancy V V V']);
      expect(await desk.messages()).toEqual([]);
    },
  );

  test('that is none stays in its box, with its error', async () => {
    const desk = deskOf();
    await desk.type('Reds', '. 17.5');
    expect((await desk.team('Reds')).nights[0].boxes[1]).toMatchObject({ text: '17.5', isGap: true });
    expect((await desk.view()).problems).toMatchObject([
      { severity: 'error', week: 1, team: 1, box: { place: 0, game: 1, text: '17.5' } },
    ]);
  });

  test('A fills the games that are still empty', async () => {
    const desk = deskOf();
    await desk.type('Reds', '. . 172');
    await desk.type('Reds', 'a');
    expect(await desk.lineup()).toEqual(['Ann A A 172', 'Al _ _ _']);
  });

  test('that looks wrong is doubted at its box while the match has gaps', async () => {
    const desk = deskOf();
    await desk.type('Blues', '. . . . 15');
    expect((await desk.view()).problems).toMatchObject([
      { severity: 'warning', team: 2, box: { place: 1, game: 1 } },
    ]);
  });

  test('goes into a file that the league names in the same step, where it has no folder for results', async () => {
    const desk = new WeekAtDesk(new Folder(contentsOf('fixtures/league')), 5);
    const before = desk.folder.names('.');
    await desk.type('Spare Parts', '170 171 172');
    expect(desk.folder.names('.')).toEqual([...before, 'week-05.csv'].sort());
    expect(desk.folder.text()).toContain('results: week-05.csv');
    expect((await desk.lineup('Spare Parts'))[0]).toBe('Maeve Doyle 170 171 172');
  });

  test('that is corrected changes only its own cell and its Series', async () => {
    const text = 'Player;G1;G2;G3;Series;Note\r\nAnn;170;171;172;513;x\r\n# paid\r\nAl;180;181;182;543;\r\n';
    const desk = deskOf({ files: { [FILE]: text } });
    await desk.type('Reds', '. 201');
    expect(desk.folder.text(FILE)).toBe(text.replace('171;172;513', '201;172;'));
  });

  test('in a file with no places leaves it its other columns and lines', async () => {
    const text = 'Our night\nPlayer;G1;G2;G3;Note\nAnn;170;;;x\n# paid\nBob;140;;;y\n';
    const desk = deskOf({ files: { [FILE]: text } });
    await desk.type('Reds', '. 171');
    expect(desk.folder.text(FILE)).toBe(
      'Our night\nPlayer;G1;G2;G3;Note;Team;Lineup place\nAnn;170;171;;x;Reds;1\n# paid\nAl;;;;;Reds;2\nBob;140;;;y;;\n',
    );
  });

  test('over a pre-bowled one stays pre-bowled, and the week unbegun', async () => {
    const files = { 'early.csv': 'Player,G1,G2,G3\nAl,180,181,182\n' };
    const desk = deskOf({ weeks: { 1: { prebowled: 'early.csv' } }, files });
    await desk.type('Reds', '. . . . i90');
    expect((await desk.team('Reds')).nights[1].boxes).toMatchObject(
      ['180', 'i90', '182'].map((text) => ({ text, isPrebowled: true })),
    );
    expect((await desk.view()).bowled).toEqual([]);
    await expect(desk.edit({ ...SUE_FROM_GAME_2, place: 1 })).rejects.toThrow('Al has pre-bowled game 2');
  });

  test('is typed over an absence that the week lists', async () => {
    const desk = deskOf({ weeks: { 1: { absent: ['Ann'] } } });
    await desk.type('Reds', '. . . 180');
    expect(await desk.lineup()).toEqual(['Ann A A A', 'Al 180 _ _']);
    await desk.type('Reds', '. 171');
    expect(await desk.lineup()).toEqual(['Ann A 171 A', 'Al 180 _ _']);
    expect(await desk.messages()).toEqual([]);
  });

  test('leaves an absence to the week that lists it', async () => {
    const desk = deskOf({ weeks: { 1: { absent: ['Ann'] } } });
    await desk.type('Reds', '. . . 180');
    await desk.apply({ kind: 'changeWeek', week: 1, keys: { absent: undefined } });
    expect(await desk.lineup()).toEqual(['Ann _ _ _', 'Al 180 _ _']);
  });

  test('leaves a second row of a bowler where it is, with its error', async () => {
    const desk = deskOf({ files: { [FILE]: 'Player,G1,G2,G3\nAnn,170,171,172\nAnn,100,101,102\n' } });
    await desk.type('Reds', '. . . 180');
    expect(desk.folder.text(FILE)).toContain('Ann,100,101,102');
    expect(await desk.messages()).toEqual([expect.stringContaining('Ann has a game too many')]);
  });

  test('leaves no row of sums wrong, but sets its file aside', async () => {
    const text = 'Player,G1,G2,G3\nAnn,170,171,172\nAl,180,181,182\nTotal,350,352,354\n';
    const desk = deskOf({ files: { [FILE]: text } });
    await desk.type('Reds', '175');
    expect([desk.folder.text('set-aside/week-01.csv'), await desk.messages()]).toEqual([text, []]);
  });

  test('is not typed beside a file that cannot be read', async () => {
    const desk = deskOf({ files: { [FILE]: Buffer.from('Player,G1\nZo\xeb,150\n', 'latin1') } });
    await expect(desk.type('Reds', '170')).rejects.toThrow(`${FILE} cannot be read`);
  });
});

describe('the totals', () => {
  test('from the paper are in the file, and so is their warning', async () => {
    const desk = deskOf();
    await desk.type('Reds', '170 . . 180');
    await desk.edit({ kind: 'paper', game: 0, text: '325' }, { kind: 'paper', game: 3, text: '1056' });
    expect((await desk.team('Reds')).totals.map(({ onPaper }) => onPaper)).toEqual(['325', '', '', '1056']);
    expect((await desk.view()).problems).toMatchObject([
      {
        message: 'Reds, week 1, game 1: the paper has 325, but the scores make 350',
        team: 1,
        box: { game: 0 },
      },
    ]);
    await desk.edit({ kind: 'paper', game: 0, text: '' }, { kind: 'paper', game: 3, text: '' });
    expect(desk.folder.text(FILE)).not.toContain('paper');
  });

  test('give points for a game once it is whole', async () => {
    const desk = deskOf({ handicap: { basis: 200, percent: 100 }, legalLineup: 2 });
    await desk.type('Reds', '170 171 . 180');
    await desk.type('Blues', '140 . . 150');
    // The handicaps are 50 and 40.
    expect((await desk.team('Reds')).totals).toMatchObject([
      { scratch: 350, handicap: 90, total: 440, points: 1, isWon: true },
      { scratch: 171, total: 261, points: undefined, isWon: false },
      { scratch: undefined, total: undefined },
      { scratch: 521, total: 701, points: undefined },
    ]);
  });

  test("wait for a newcomer's whole night", async () => {
    const desk = deskOf({ reds: [bowler('Ann'), REDS[1]], handicap: { basis: 200, percent: 100 } });
    await desk.type('Reds', '170 . . 180');
    await desk.type('Blues', '140 . . 150');
    expect((await desk.team('Reds')).totals[0]).toMatchObject({ scratch: 350, points: undefined });
  });

  test.each([[{ teams: [1] }], [{ teams: [1, 2], forfeit: 'Blues' }]])(
    'against %j show the score to beat',
    async (match) => {
      const desk = deskOf({ weeks: { 1: { matches: [match] } } });
      // 150 and 160, each less 10.
      expect((await desk.team('Reds')).totals.map(({ toBeat }) => toBeat)).toEqual([290, 290, 290, 870]);
    },
  );

  test("take the handicap from the league's average, and not from the entering one", async () => {
    const desk = deskOf({ handicap: { basis: 200, percent: 100 } });
    await typeAll(desk);
    desk.number = 2;
    expect((await desk.team('Reds')).nights[0]).toMatchObject({ average: 171, handicap: 29 });
  });

  test('give each of two who share a place their own average and series', async () => {
    const desk = deskOf();
    await desk.edit(SUE_FROM_GAME_2);
    await desk.type('Reds', '170 120 121');
    expect((await desk.team('Reds')).nights).toMatchObject([
      { average: 150, series: 170 },
      { average: 140, series: 241 },
      { average: 160, series: undefined },
    ]);
  });

  test('give the points to the team that came, once it has beaten its target', async () => {
    const desk = deskOf({ weeks: { 1: { matches: [{ teams: [1, 2], forfeit: 'Blues' }] } } });
    await desk.type('Reds', '170 171 172 180 181 182');
    expect((await desk.form()).matches[0].result).toBe('Reds 4, Blues 0');
  });

  test("show who won each of the bowlers' points", async () => {
    const desk = deskOf({ points: { game: 1, series: 1, bowlerGame: 1, bowlerSeries: 1 } });
    await desk.type('Reds', '170 141 100 180 181 182');
    await desk.type('Blues', '140 141 142 150 151 152');
    const [ann] = (await desk.team('Reds')).nights;
    const [bob] = (await desk.team('Blues')).nights;
    const pointsOf = ({ boxes, point }) => [...boxes.map((box) => box.point), point];
    expect(pointsOf(ann)).toEqual(['won', 'split', undefined, undefined]);
    expect(pointsOf(bob)).toEqual([undefined, 'split', 'won', 'won']);
  });
});

describe('a half-typed week', () => {
  async function halfTyped() {
    const desk = deskOf();
    await typeAll(desk);
    desk.number = 2;
    await desk.type('Reds', '165');
    return desk;
  }

  async function sheet({ folder }, request) {
    const { content } = await leagueSheet(
      { file: folder.file, format: 'table', ...request },
      folder.files,
      SHELL,
    );
    return content && Buffer.from(joinBytes(await content())).toString();
  }

  test('is no problem, is due, and says what it lacks', async () => {
    const desk = await halfTyped();
    const missing = ["Reds: Ann's games 2 and 3 and Al's games", 'Blues: all scores'];
    expect(await desk.view()).toMatchObject({
      problems: [],
      due: 2,
      counted: [1],
      unfinished: [{ week: 2, missing }],
    });
    expect((await desk.form()).matches[0].missing).toEqual(missing);
  });

  test('lets the week before it finish and print, and keeps its own lane sheets', async () => {
    const desk = await halfTyped();
    await desk.type('Reds', '. 17.5');
    expect(await desk.view({ week: 1, isToFinish: true })).toMatchObject({
      progress: { week: 2 },
      problems: [],
      unfinished: [],
      counted: [1],
    });
    expect((await desk.folder.publish({ week: 1 })).pages).toEqual(
      expect.arrayContaining(['recap.pdf', 'lanes.pdf']),
    );
    expect(await sheet(desk, { sheet: 'recap', week: 2, after: 1 })).toContain('Lane sheets: Week 2');
  });

  test.each([2, 3])("has the lineup that week %i's file states on its lane sheets", async (number) => {
    const desk = await halfTyped();
    desk.number = number;
    await desk.edit({ ...SUE_FROM_GAME_2, game: 0 }, { kind: 'swap', place: 0, other: 1 });
    const lanes = (await sheet(desk, { sheet: 'recap', week: number, after: 1 })).replace(/[^\w()]+/g, ' ');
    // Al has bowled 180, 181 and 182.
    expect(lanes).toMatch(/Reds .*Al 181 .*Sue \(sub\) 140 .*Blues/);
    expect(lanes).not.toContain('Ann');
  });

  test('stops only the sheets that would count it', async () => {
    const desk = await halfTyped();
    expect(await sheet(desk, { sheet: 'standings' })).toBe(undefined);
    expect(await sheet(desk, { sheet: 'recap', week: 2 })).toBe(undefined);
    expect(await sheet(desk, { sheet: 'schedule' })).toContain('Schedule');
    expect(await sheet(desk, { sheet: 'entry' })).toContain('Week 2');
  });

  test('does not stop the recap of an earlier week that has a postponed match', async () => {
    const desk = deskOf({ weeks: { 1: { matches: [{ teams: [1, 2], postponed: true }] } } }, 2);
    await desk.type('Reds', '165');
    expect(await sheet(desk, { sheet: 'recap', week: 1 })).toContain('Reds');
  });

  test('is not taken off the site by finishing the week before', async () => {
    const desk = await halfTyped();
    await desk.type('Reds', '165 166 167 168 169 170');
    await desk.type('Blues', '135 136 137 138 139 140');
    await desk.folder.publish();
    await desk.edit({ kind: 'score', place: 0, game: 0, text: '' });
    expect((await desk.folder.publish({ week: 1 })).problems).toContain("no score for Ann's game 1");
  });
});

describe('a position round', () => {
  const teams = ['Reds', 'Blues', 'Golds', 'Greens'].map((name) =>
    team(name, [bowler(`${name[0]}${name[1]}`, 150)]),
  );
  const weeks = {
    1: { matches: [{ teams: [1, 2] }, { teams: [3, 4] }] },
    2: { matches: undefined, position: true },
  };
  const FIRST = 'Player,G1\nRe,200\nBl,150\nGo,140\nGr,190\n';
  const pairsOf = async (desk) =>
    (await desk.form()).matches.map(({ match }) => match.teams.map(({ name }) => name).join(' v '));
  const roundAfter = (files) => deskOf({ teams, weeks, files, lineup: 1, games: 1 }, 2);

  test('waits for the weeks before it', async () => {
    expect(await pairsOf(roundAfter({}))).toEqual([]);
  });

  test('has its pairs from the standings, and keeps them from its first score on', async () => {
    const desk = roundAfter({ [FILE]: FIRST });
    await desk.type('Reds', '170');
    expect(await desk.messages()).toEqual([]);
    desk.folder.edit(FILE, 'Bl,150', 'Bl,250');
    expect(await pairsOf(desk)).toEqual(['Reds v Greens', 'Blues v Golds']);
  });

  test('follows the standings until then', async () => {
    const desk = roundAfter({ [FILE]: FIRST });
    await desk.edit({ ...SUE_FROM_GAME_2, game: 0 });
    desk.folder.edit(FILE, 'Bl,150', 'Bl,250');
    expect(await pairsOf(desk)).toEqual(['Blues v Greens', 'Reds v Golds']);
  });

  test('that was begun in a file is refused by the command for its gaps', async () => {
    const desk = roundAfter({ [FILE]: FIRST, 'weeks/week-02.csv': 'Player,G1\nRe,170\nGr,160\nBl,155\n' });
    expect(await desk.messages()).toEqual([]);
    expect(await pairsOf(desk)).toEqual(['Reds v Greens', 'Blues v Golds']);
    expect(await desk.folder.problems()).toContain("Golds, week 2: there is no score for Go's game");
  });
});

describe('a match that is postponed or forfeited after typing', () => {
  const MATCH = { week: 1, team: 'Reds' };

  test('may lose its scores, and keeps its lineup', async () => {
    const desk = deskOf();
    await desk.edit(SUE_FROM_GAME_2, { kind: 'paper', game: 0, text: '350' });
    await desk.type('Reds', '170 171');
    await desk.edit({ kind: 'clear' });
    expect(await desk.team('Reds')).toMatchObject({
      hasScores: false,
      totals: Array(4).fill({ onPaper: '' }),
    });
    expect(await desk.lineup()).toEqual(['Ann _ - -', 'Sue - _ _', 'Al _ _ _']);
  });

  test('may keep them in view, uncounted, until it is whole', async () => {
    const desk = deskOf();
    await desk.type('Reds', '170');
    await desk.apply({ kind: 'postpone', ...MATCH, scores: 'wait' });
    expect(await desk.lineup()).toEqual(['Ann 170 _ _', 'Al _ _ _']);
    expect(await desk.folder.problems()).toBe('');
    expect((await desk.folder.json('standings')).bowlers.map(({ games }) => games)).toEqual(Array(6).fill(0));
    await typeAll(desk);
    expect((await desk.view()).problems).toMatchObject([
      { message: expect.stringContaining('has all its scores now'), severity: 'warning', team: 1 },
    ]);
  });

  test.each([
    [{}, ['Reds: all scores', 'Blues: all scores']],
    [{ postponed: true }, []],
  ])('with %j and no score lacks %j', async (keys, missing) => {
    const desk = deskOf({ weeks: { 1: { matches: [{ teams: [1, 2], ...keys }] } } });
    expect((await desk.form()).matches[0].missing).toEqual(missing);
  });

  test('shows the scores of the team that forfeits', async () => {
    const desk = deskOf();
    await desk.type('Reds', '170');
    await desk.apply({ kind: 'forfeit', ...MATCH, by: 'Reds' });
    expect(await desk.lineup()).toEqual(['Ann 170 _ _', 'Al _ _ _']);
    expect((await desk.form()).matches[0].missing).toEqual([]);
  });
});

describe('a file that is taken out', () => {
  test.each([
    ['make-up.csv', /postponed: true/],
    ['early.csv', /make-up\.csv/],
  ])('%s is set aside, and the league no longer names it', async (path, stays) => {
    const before = contentsOf('fixtures/season');
    const desk = new WeekAtDesk(new Folder(before), 2);
    expect((await desk.form()).otherFiles).toEqual(['make-up.csv', 'early.csv']);
    await desk.edit({ kind: 'takeOut', path });
    expect(desk.folder.bytes(`set-aside/${path}`)).toEqual(before[path]);
    expect(desk.folder.text()).not.toContain(path);
    expect(desk.folder.text()).toMatch(stays);
    expect((await desk.view()).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('leaves a make-up bowled that has other scores', async () => {
    const match = { teams: [1, 2], bowled: '2026-09-12', results: ['reds.csv', 'blues.csv'] };
    const files = { 'reds.csv': 'Player,G1\nAnn,170\n', 'blues.csv': 'Player,G1\nBob,140\n' };
    const desk = deskOf({ weeks: { 1: { matches: [match] } }, files });
    await desk.edit({ kind: 'takeOut', path: 'blues.csv' });
    expect((await desk.form()).matches[0].match).toMatchObject({
      bowled: '2026-09-12',
      results: [{ path: 'reds.csv' }],
    });
  });

  test('leaves a league that the command loads, if it was a make-up', async () => {
    const desk = new WeekAtDesk(new Folder(contentsOf('fixtures/season')), 2);
    await desk.edit({ kind: 'takeOut', path: 'make-up.csv' });
    expect((await desk.folder.json('standings')).outstanding).toMatchObject([
      { week: 2, teams: ['Foxes', 'Hares'] },
    ]);
  });
});

test("a week that release 5 saved half typed keeps a bowler's empty row beside a vacancy", async () => {
  const rows = [
    'Lanes,Team,Player,Game 1',
    '1-2,Reds,Ann,170',
    '1-2,Reds,Al,',
    '1-2,Reds,Vacancy 3 of Reds,V',
  ];
  const desk = deskOf({ lineup: 3, games: 1, files: { [FILE]: rows.join('\n') } });
  expect(await desk.lineup()).toEqual(['Ann 170', 'Al _', 'Vacancy V']);
});

describe('a working copy of release 5', () => {
  const { settings, files } = JSON.parse(readFileSync('fixtures/release-5/working-copy.json', 'utf8')).work;

  async function moved(kept, edit = (folder) => folder) {
    const folder = new Folder(
      Object.fromEntries(files.map.map(([path, { bytes }]) => [path, Buffer.from(bytes, 'base64')])),
    );
    const desk = new WeekAtDesk(folder, 3);
    edit(folder);
    const before = { ...folder.work, settings: { ...kept, kind: 'league', file: 'league.yaml' } };
    const after = await movedIntoFiles(before);
    expect([before, after].map(keepsSomeInSettings)).toEqual([true, false]);
    const changed = [...after.files].filter(([path, bytes]) => bytes !== before.files.get(path));
    desk.keep(changed);
    return { desk, paths: changed.map(([path]) => path) };
  }

  test('has its places and its totals moved into the files, and its whole weeks left alone', async () => {
    const { desk, paths } = await moved({ ...settings, checks: { '3 Split Ends 1': '333', '2 Owls 0': '' } });
    expect(paths).toEqual(['weeks/week-03.csv']);
    expect(await desk.lineup('Split Ends')).toEqual(['Cy 157 - -', 'Di - 163 _', 'Elif _ _ _']);
    expect((await desk.team('Split Ends')).totals[1].onPaper).toBe('333');
  });

  test('has its paper moved into the league file', async () => {
    const { desk, paths } = await moved({ paper: 'a4' });
    expect({ paths, paper: (await desk.view()).league.paper }).toEqual({
      paths: ['league.yaml'],
      paper: 'a4',
    });
  });

  test('keeps a substitute who has no score yet', async () => {
    const { desk } = await moved(settings, (folder) => folder.edit('weeks/week-03.csv', '163', ''));
    expect(await desk.lineup('Split Ends')).toEqual(['Cy 157 - -', 'Di - _ _', 'Elif _ _ _']);
  });

  test.each([
    ['whom the league does not know', 'Nobody'],
    ['who has no row', 'Ada'],
  ])('passes over a place for one %s', async (_, name) => {
    const places = JSON.parse(JSON.stringify(settings.places).replaceAll('Elif', name));
    expect((await moved({ ...settings, places })).paths).toEqual([]);
  });

  test('loses no score to places that are outdated', async () => {
    const { desk, paths } = await moved(settings, (folder) =>
      folder.edit('weeks/week-03.csv', '157,,', '157,,158'),
    );
    expect(paths).toEqual([]);
    expect((await desk.lineup('Split Ends'))[0]).toMatch(/^Cy 157 . 158/);
  });
});

test('a game that has only substitutes says why it counts for nothing, once it is typed', async () => {
  const desk = deskOfFour({
    legalRegulars: 1,
    substitutes: ['Sue'],
    files: { 'weeks/week-01.csv': 'Team,Player,Game 1\nAls,Sue,200\nDis,Di,150\n' },
  });
  const { week } = await desk.view(1);
  const { matches } = weekFormOf(await weekIn(desk.work, { week: 1 }), week.averages);
  expect(matches.map(({ remarks }) => remarks)).toEqual([['Als had no legal lineup in game 1.'], []]);
});
