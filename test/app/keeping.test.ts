// A league's one file, its site, and telling two copies of it apart.
import { zipSync } from 'fflate';
import { reviewIncoming } from '../../src/app/editor/jobs.js';
import { sheetOfLeague, siteForFolder, siteOfLeague } from '../../src/app/editor/league-outputs.js';
import { openFolder, openPacked, zip } from '../../src/app/editor/opening.js';
import { isNewer } from '../../src/app/editor/progress.js';
import { progressInWords, weekInWords } from '../../src/app/editor/words.js';
import { folderOf } from '../../src/app/editor/work.js';
import { RECORD } from '../../src/app/site-folder.js';
import { Desk, deskOfFour, nightOf } from '../support/desk.js';
import { contentsOf, SHELL } from '../support/folder.js';

const textOf = (bytes) => Buffer.from(bytes).toString();
const reopened = async ({ work }) =>
  new Desk((await openPacked({ name: 'a.tenpin', bytes: zip(work.files) })).work);

describe("a league's file", () => {
  test('has the paper that was chosen', async () => {
    const desk = deskOfFour();
    await desk.run({ kind: 'paperSize', paper: 'a4' });
    const request = { ...folderOf((await reopened(desk)).work), sheet: 'schedule', format: 'html' };
    expect(textOf(await sheetOfLeague(request, SHELL))).toMatch(/size: ?a4/i);
  });

  test("has another origin than last season's, which its changes do not move", async () => {
    const [ours, last] = await Promise.all([deskOfFour(), deskOfFour({ start: '2025-09-11' })].map(reopened));
    const { origin } = ours.work.settings;
    await ours.run({ kind: 'renameTeam', team: 'Als', name: 'Aces' });
    expect(ours.work.settings.origin).toBe(origin);
    await ours.run({ kind: 'openInPlace', name: 'last.tenpin', work: last.work });
    expect([ours.work, ours.work.settings.origin === origin]).toEqual([last.work, false]);
  });

  test('says when it was saved', async () => {
    const mtime = new Date(2026, 8, 10, 21, 30);
    const bytes = zipSync({
      'league.yaml': [new Uint8Array(1), { mtime }],
      'a.csv': [new Uint8Array(1), { mtime: new Date(2020, 0) }],
    });
    expect((await openPacked({ name: 'a.tenpin', bytes })).savedAt).toBe(mtime.getTime());
  });

  test("has a site's records, and whatever somebody has added or edited, but not its pages", async () => {
    const files = new Map(Object.entries(contentsOf('fixtures/release-4/season')));
    const inSite = ({ files }) => [...files.keys()].filter((path) => path.startsWith('site/')).sort();
    const RECORDS = [`site/${RECORD}`, 'site/tenpin-published.json'];
    expect(inSite(openFolder({ name: '', files }))).toEqual(RECORDS);

    const ofOldCopy = new Desk({ files, settings: { kind: 'league', file: 'league.yaml' } });
    await ofOldCopy.run({ kind: 'publish' });
    expect(inSite(ofOldCopy.work)).toEqual(RECORDS);
    expect(ofOldCopy.text(`site/${RECORD}`)).toMatch(/ schedule.html\n[^]*tenpin-published.json\n$/);
    expect(ofOldCopy.text(`site/${RECORD}`).match(/published/g)).toHaveLength(1);

    files.set('site/schedule.html', Buffer.from('Ours')).set('site/logo.png', Buffer.from(''));
    expect(inSite(openFolder({ name: '', files }))).toHaveLength(4);
  });
});

describe('publishing', () => {
  test('goes to the site that the command has used, and renews its form', async () => {
    const { folder } = deskOfFour({ bowled: 1 });
    await folder.publish();
    folder.write('www/tenpin-published.json', folder.text('site/tenpin-published.json'));
    folder.remove('site');
    await folder.apply({ kind: 'renameBowler', bowler: 'Al', name: 'Alan' });
    await folder.apply({ kind: 'fileText', file: 'league.yaml', text: `entry: xlsx\n${folder.text()}` });
    const { step, siteNames } = await folder.apply({ kind: 'publish', week: 1 });
    expect([step.label, siteNames]).toEqual([
      'finishing week 1',
      expect.arrayContaining(['standings.pdf', 'lanes.pdf']),
    ]);
    expect([folder.names('weeks'), folder.names('site'), folder.text('www/tenpin-published.json')]).toEqual([
      ['week-01.csv', 'week-02.xlsx'],
      [],
      expect.stringContaining('Alan'),
    ]);
  });

  test('is no step a second time, and is refused with its remedies if a week would be lost', async () => {
    const desk = deskOfFour({ bowled: 2 });
    const { work } = await desk.run({ kind: 'publish', week: 2 });
    expect((await desk.run({ kind: 'publish', week: 2 })).work).toBe(work);
    await desk.run({ kind: 'takeOutFile', week: 2, path: 'weeks/week-02.csv' });
    expect((await desk.attempt({ kind: 'publish', week: 1 })).problems).toMatchObject([
      { fixes: [{ edits: [{ options: { takeBack: [2] } }] }] },
    ]);
    await expect(siteOfLeague(folderOf(desk.work), SHELL)).rejects.toThrow('Finish the week again');
    await desk.run({ kind: 'publish', week: 1, takeBack: [2] });
    expect((await desk.view()).published).toEqual([1]);
  });

  test('makes a week due until it is done, and damaged records stop only itself', async () => {
    const desk = deskOfFour();
    await desk.run(
      { kind: 'publish' },
      { kind: 'addScores', week: 1, sources: [{ name: 'a.csv', content: nightOf(1) }], options: {} },
    );
    expect(await desk.view()).toMatchObject({ due: 1, next: 2 });
    await desk.run({ kind: 'publish', week: 1 });
    expect(await desk.view()).toMatchObject({ due: 2, week: { week: { number: 2 } } });
    await desk.run({ kind: 'fileText', file: 'site/tenpin-published.json', text: '{' });
    expect([(await desk.view()).published, await desk.refusalOf({ kind: 'publish' })]).toEqual([
      [],
      expect.stringContaining('is damaged'),
    ]);
  });

  test('gives no sheet of a week that is half typed, and offers a roll-off only in a whole league', async () => {
    const level = { 'weeks/week-01.csv': 'Player,Game 1\nAl,150\nBo,160\nCy,170\nDi,180\n' };
    const desk = deskOfFour({
      segments: [
        { name: 'A', from: 1 },
        { name: 'B', from: 2 },
      ],
      files: level,
    });
    expect((await desk.view()).rollOffs).toMatchObject([{ of: 'A', after: 1 }]);
    await desk.run({ kind: 'score', week: 2, team: 'Als', place: 0, game: 0, text: '150' });
    expect((await desk.view()).rollOffs).toEqual([]);
    await expect(
      sheetOfLeague({ ...folderOf(desk.work), sheet: 'standings', format: 'html' }, SHELL),
    ).rejects.toThrow(/^there is no such sheet until this is put right\. .*[Ww]eek 2/);
    const review = (content) =>
      reviewIncoming({ ...folderOf(desk.work), week: 2, options: {}, sources: [{ name: 'a.csv', content }] });
    expect([await review(nightOf(2)), await review('Player,Game 1\nAl,150\n')]).toMatchObject([
      { isReady: true },
      { isReady: false },
    ]);
  });
});

describe('a site for a folder', () => {
  const planFor = (desk, files = new Map(), more = []) =>
    siteForFolder(
      { ...folderOf(desk.work), into: { name: 'Ours', names: [...files.keys(), ...more], files } },
      SHELL,
    );
  const written = ({ site, recordAfter }) => new Map([...site, [RECORD, recordAfter]]);

  test('replaces what tenpin wrote, takes its old pages away, and leaves all else', async () => {
    const desk = deskOfFour({ bowled: 1 });
    const there = written(await planFor(desk));
    await desk.run(
      { kind: 'renameBowler', bowler: 'Al', name: 'Alan' },
      { kind: 'renameBowler', bowler: 'Bo', name: 'Bob' },
    );
    const pagesOf = (name) =>
      [...there.keys()].filter((page) => new RegExp(`^(?:bowler|team)-${name}-`).test(page));
    const [edited] = pagesOf('bo');
    there.set(edited, 'Ours');
    const plan = await planFor(desk, there, ['logo.png']);
    expect(plan).toMatchObject({ outdated: pagesOf('al'), edited: [edited], losses: [] });
    expect(
      [plan.recordMeanwhile, plan.recordAfter].map((record) => record.includes(pagesOf('al')[0])),
    ).toEqual([true, false]);
    await expect(planFor(desk, new Map(), ['index.html'])).rejects.toThrow(
      'will not replace index.html in Ours',
    );
    await expect(planFor(desk, there.set('index.html', 'Ours'))).rejects.toThrow(
      'will not replace index.html',
    );
  });

  test("says what would be lost of last season's", async () => {
    const there = written(await planFor(deskOfFour({ bowled: 2 })));
    expect((await planFor(deskOfFour(), there)).losses).toEqual([
      'Weeks 1 and 2 were published, but now have no scores',
    ]);
  });

  test('may be asked for one file', async () => {
    expect([
      ...(await siteOfLeague({ ...folderOf(deskOfFour().work), only: 'index.html' }, SHELL)).keys(),
    ]).toEqual(['index.html']);
  });
});

describe('how far a league has come', () => {
  test.each([
    [{}, /^no scores yet \(begins Thu 10 Sept? 2026\)$/],
    [{ bowled: 2 }, /^up to week 2 \(Thu 17 Sept? 2026\)$/],
    [{ bowled: 1, start: undefined, files: { 'weeks/week-02.csv': nightOf(2, ['Al']) } }, /^part of week 2$/],
  ])('with %j', async (keys, words) => {
    expect(progressInWords((await deskOfFour(keys).view()).progress)).toMatch(words);
  });

  test.each([
    [
      { week: 0, date: '2026-09-10' },
      { week: 30, date: '2026-04-02' },
    ],
    [{ week: 3 }, { week: 2, date: '2026-04-02' }],
    [{ week: 3 }, { week: 3, isHalfTyped: true }],
  ])('%j is newer than %j, whatever the clocks say', (...both) => {
    const [one, other] = both.map((progress, changedAt) => ({
      progress: { isHalfTyped: false, ...progress },
      changedAt,
    }));
    expect([isNewer(one, other), isNewer(other, one)]).toEqual([true, false]);
  });

  test('the clock decides between equals, and where one is not known', () => {
    const progress = { week: 1, isHalfTyped: false };
    expect([
      isNewer({ progress, changedAt: 2 }, { progress, changedAt: 1 }),
      isNewer({ changedAt: 2 }, { progress, changedAt: 1 }),
      isNewer({ changedAt: 1 }, { changedAt: 1 }),
    ]).toEqual([true, true, false]);
    expect(weekInWords({ number: 4, date: '2026-10-01' })).toBe('Week 4, Thu 1 Oct 2026');
  });
});

test('a sheet that a make-up holds back names the later week that lacks a score', async () => {
  const desk = deskOfFour({ bowled: 3 });
  await desk.run(
    { kind: 'score', week: 3, team: 'Als', place: 0, game: 0, text: '' },
    { kind: 'makeUp', week: 1, team: 'Als', date: '2026-09-26' },
  );
  await expect(
    sheetOfLeague({ ...folderOf(desk.work), sheet: 'standings', week: 2, format: 'html' }, SHELL),
  ).rejects.toThrow(/week 3.*\bAl\b/i);
});
