import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import * as calendar from '../../src/league/edit/calendar.js';
import * as dates from '../../src/league/edit/dates.js';
import { LeagueText } from '../../src/league/edit/league-text.js';
import * as members from '../../src/league/edit/members.js';
import * as rules from '../../src/league/edit/rules.js';
import { Folder } from '../support/folder.js';
import { blocksOf, filesOf, withDiff } from '../support/manual.js';
import { workbookOf } from '../support/workbook.js';
import { casesOf } from '../support/naive.js';

const MANUAL = filesOf('docs/league.md');
const LEAGUE = MANUAL['league.yaml'];
const WITH_ROSTER = LEAGUE.replace(/^teams:[^]*(?=^weeks:)/m, 'roster: roster.csv\n');
const WEEK_2 = { week: 2, team: 'Owls' };

/** By its heading in docs/league-changes.md. */
const CHANGES = {
  'Snow closes the centre': [dates.skipDate('2026-09-17')],
  'A match is postponed': [calendar.postpone(WEEK_2)],
  'It is made up': [calendar.postpone(WEEK_2), calendar.makeUp(WEEK_2, '2026-09-26')],
  'A half ends level, and is rolled off': [
    { kind: 'addRollOff', of: 'First half', after: 2, date: '2026-09-19', teams: ['Pin Pals', 'Owls'] },
  ],
  'The season ends in playoffs': [
    { kind: 'addPlayoffs', hasSemiFinals: false, from: 'standings', othersBowl: false },
    { kind: 'changeWeek', week: 4, pairs: '1-3' },
    { kind: 'setStakes', week: 4, stakes: [{ decides: 1 }] },
  ],
  'The playoffs are drawn from the results': [
    { kind: 'addPlayoffs', hasSemiFinals: false, from: 'winners', othersBowl: true },
  ],
  'A lineup needs a regular': [rules.setKeys({ legalRegulars: 1 })],
  'A bowler or a team is renamed': [
    members.renameBowler('Ada', 'Ada Berg'),
    members.renameTeam('Pin Pals', 'Rubies'),
  ],
  'A team joins, and takes the byes': [
    members.addTeam({ name: 'Alley Cats', joined: 3 }, [{ name: 'Hal' }, { name: 'Ivy' }]),
  ],
  'A team drops out': [members.setTeam('Owls', { left: 2 })],
  'A bowler leaves, and another joins': [
    members.bowlerLeaves('Gus', 2),
    members.addBowler('Owls', { name: 'Hal', joined: 3 }),
  ],
  'A new substitute comes': [members.addBowler(undefined, { name: 'Ivy' })],
  'A bowler is re-rated': [rules.rerate('Ada', 3, 175)],
  'The league votes to change a rule': [{ kind: 'changeRules', from: 3, answers: { share: '80' } }],
  'An average may drop only so far': [rules.setKeys({ maxDrop: 10 })],
  'The handicap goes by team': [rules.setKeys({ handicap: { by: 'difference', percent: 80 } })],
  'A vacancy has a fixed handicap': [rules.setKeys({ vacancyScore: 135, vacancyHandicap: 45 })],
  'Men and women have their own highs, and one prize each': [rules.setKeys({ awards: { onePrize: true } })],
  'A team forfeits': [calendar.forfeit(WEEK_2, 'Owls')],
  'The league rules on a match': [
    calendar.ruleOn({ week: 1, team: 'Pin Pals' }, [4, 0], 'Ineligible substitute'),
  ],
};

const LAYOUTS = {
  "the manual's": LEAGUE,
  'one with a roster': WITH_ROSTER,
  'one in block style, saved on Windows': `\ufeff# Ours\n${stringify(parse(LEAGUE), { indent: 4 })}`
    .replace(/^\w+:.*/gm, '$&   # as voted')
    .replace('lineup', 'Lineup')
    .replaceAll('\n', '\r\n'),
  'one that is all in brackets': stringify(parse(LEAGUE), { collectionStyle: 'flow' }).trimEnd(),
};

async function after(changes, league = LEAGUE, more = {}) {
  const folder = new Folder({ ...MANUAL, 'league.yaml': league, ...more });
  for (const change of changes) await (change.kind ? folder.apply(change) : folder.change(change));
  return folder;
}

const sheetsOf = async (folder) => ({
  standings: await folder.json('standings'),
  schedule: await folder.json('schedule'),
  recap: await folder.json('recap'),
  problems: await folder.problems(),
});

/** The lines of the first text that the second lacks. */
const linesLost = (before, now) => before.split('\n').filter((line) => !now.split('\n').includes(line));

const DIFFS = blocksOf('docs/league-changes.md').filter(({ file }) => !file);

describe.each(DIFFS)('$heading', ({ heading, text: diff }) => {
  const byHand = () => new Folder({ ...MANUAL, 'league.yaml': withDiff(LEAGUE, diff) });

  let manualsSheets;
  beforeAll(async () => (manualsSheets = await sheetsOf(byHand())));

  test.each(Object.keys(LAYOUTS))("gives the manual's sheets, in %s", async (layout) => {
    const folder = await after(CHANGES[heading], LAYOUTS[layout]);
    expect(await sheetsOf(folder)).toEqual(manualsSheets);
    expect(folder.text().match(/#.*/g)?.length).toBe(LAYOUTS[layout].match(/#.*/g)?.length);
    expect(/(?<!\r)\n/.test(folder.text())).toBe(/(?<!\r)\n/.test(LAYOUTS[layout]));
    expect(folder.text()[0]).toBe(LAYOUTS[layout][0]);
  });

  test('touches no line that the manual leaves alone', async () => {
    const lost = linesLost(LEAGUE, (await after(CHANGES[heading])).text());
    const allowed = linesLost(LEAGUE, byHand().text());
    expect(lost.filter((line) => !allowed.includes(line))).toEqual(
      heading.includes('rolled') ? ['  # Week 3'] : [],
    );
  });
});

test('a file that init wrote gains only the lines concerned', async () => {
  const folder = new Folder();
  await folder.init({ names: ['Reds', 'Blues'], weeks: 4, lineup: 1, halves: true });
  const before = folder.text();
  for (const change of [
    rules.setKeys({ start: '2026-09-10' }),
    dates.skipDate('2026-09-17'),
    members.addBowler(undefined, { name: 'Di: the sub', average: 150 }),
    members.setBowler('Bowler 1A', { average: 160 }),
    calendar.preBowl(2, 'early.csv'),
  ]) {
    folder.write('early.csv', 'Player,Game 1\n');
    await folder.change(change);
  }
  expect(linesLost(folder.text(), before)).toEqual([
    'start: 2026-09-10 # the date of week 1, as in 2026-09-10',
    'skip: [2026-09-17] # dates with no bowling',
    '      - { name: Bowler 1A, average: 160 }',
    '  - { name: "Di: the sub", average: 150 }',
    '    prebowled: early.csv',
  ]);
  expect(linesLost(before, folder.text())).toHaveLength(3);
});

test('a roll-off raises the week numbers after it', async () => {
  const [rollOff] = CHANGES['A half ends level, and is rolled off'];
  const folder = await after([
    members.addBowler('Owls', { name: 'Hal', joined: 3 }),
    members.bowlerLeaves('Gus', 2),
    rollOff,
  ]);
  expect(folder.text()).toContain('{ name: Hal, joined: 4 }');
  expect(folder.text()).toContain('left: 2 }');
  expect(folder.text().match(/# Week \d/g)).toEqual(['# Week 1', '# Week 2', '# Week 4']);
});

test('snow moves weeks that have dates of their own, and keeps their holidays', async () => {
  const own = ['2026-09-10', '2026-09-17', '2026-10-01'];
  const dated = LEAGUE.replace(/^(?:start|skip).*\n/gm, '').replace(
    /- matches/g,
    () => `- date: ${own.shift()}\n    matches`,
  );
  const { weeks } = await (await after([dates.skipDate('2026-09-17')], dated)).json('schedule');
  expect(weeks.map(({ date }) => date)).toEqual(['2026-09-10', '2026-10-01', '2026-10-08']);
});

test.each([LEAGUE, WITH_ROSTER])(
  'a bowler changes teams, and one listed by mistake goes (%#)',
  async (league) => {
    const folder = await after(
      [
        members.transfer('Gus', 'Split Ends', 3),
        members.addBowler('Owls', { name: 'Oops' }),
        members.removeBowler('Oops'),
      ],
      league,
    );
    const listing = folder.text(league === LEAGUE ? 'league.yaml' : 'roster.csv');
    expect(listing).toMatch(/Elif.*\n.*Gus.*3[^]*Gus.*190.*2/);
    expect(listing).not.toContain('Oops');
  },
);

test('a roster keeps its own columns, separator and other rows', async () => {
  const roster =
    'Our league\r\nTeam;First name;Last name;Phone;Avg\r\nPin Pals;Ada;;"555\r\n0100";160\r\nPin Pals; Bo ;;;145\r\n' +
    'Split Ends;Cy;;;\r\nSplit Ends;Elif;;;180\r\nOwls;Flo;;;135\r\nOwls;Gus;;555 0101;190\r\n;Di;;;150';
  const changes = [
    members.renameBowler('Gus', 'Gus van Dam'),
    members.addBowler(undefined, { name: '=Ivy Lee', average: 99 }),
  ];
  const folder = await after(changes, WITH_ROSTER, { 'roster.csv': roster });
  expect(folder.text('roster.csv')).toBe(
    `${roster.replace('Avg', 'Avg;Formerly').replace('Gus;;555 0101;190', 'Gus van;Dam;555 0101;190;Gus')}\r\n;'=Ivy;Lee;;99;\r\n`,
  );
  expect(folder.text()).toBe(WITH_ROSTER);
});

test('a roster that is a workbook is left as it is', async () => {
  const rows = MANUAL['roster.csv']
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const folder = await after([calendar.postpone(WEEK_2)], WITH_ROSTER.replace('.csv', '.xlsx'), {
    'roster.xlsx': await workbookOf(rows),
  });
  await expect(folder.change(members.renameTeam('Owls', 'Hawks'))).rejects.toThrow(
    'roster.xlsx is a workbook',
  );
});

test.each([
  [members.renameTeam('Owls', 'Pin Pals'), 'here are two teams called'],
  [rules.setKeys({ lineup: 0 }), 'lineup" cannot be "0"'],
  [members.removeBowler('Ada'), '"Ada" is on no roster'],
])('a change that would spoil the league is refused (%#)', async (change, words) => {
  const folder = new Folder(MANUAL);
  await expect(folder.change(change)).rejects.toThrow(words);
});

test('a change may be one step in mending a week', async () => {
  const week = MANUAL['weeks/week-01.csv'].replace('Di', 'Ivy').replace('Flo', 'Hal');
  const folder = await after([members.addBowler(undefined, { name: 'Ivy' })], LEAGUE, {
    'weeks/week-01.csv': week,
  });
  expect(await folder.problems()).toMatch(/^[^"]*"Hal" is on no roster/);
});

test('a value that others are aliases of changes alone', () => {
  const file = new LeagueText('a: &same [1, 2] # both\nb: *same\n');
  file.set(['a', 1], 3);
  expect(file.text).toBe('a: &same [1, 3] # both\nb: [1, 2]\n');
});

test('any value can be put in the place of any other, in any style, and the lines around it stay', () => {
  const word = fc.constantFrom('a', 'b', '12', 'x: y', '# no', "O'Neil", '- z', 'No', '[', 'Zoë');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.array(tie('value'), { minLength: 1, maxLength: 3 }),
      fc.dictionary(word, tie('value'), { minKeys: 1, maxKeys: 3 }),
    ),
  }));
  const style = fc.record({
    collectionStyle: fc.constantFrom('any', 'flow'),
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
  });
  const holds = fc.property(value, value, style, (before, wanted, layout) => {
    const file = new LeagueText(
      `first:   1 # one\n${stringify({ key: before }, layout).replace(/^\{\s*([^]*?)\s*\}\n$/, '$1\n')}\n# two\nlast:  2`,
    );
    file.set(['key'], wanted);
    expect(parse(file.text, { schema: 'failsafe' })).toEqual({ first: '1', key: wanted, last: '2' });
    expect(file.text).toMatch(/^first: {3}1 # one\n[^]*\n\n# two\nlast: {2}2$/);
  });
  fc.assert(holds, { seed: 1, numRuns: casesOf(300) });
});

test.each([
  ['Player,Team', ','],
  ['Team,Player', ','],
  ['Player,Team', '\t'],
])('a name that begins as a remark does stays in a roster of %s, with %j', async (order, separator) => {
  const rows = MANUAL['roster.csv']
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const inOrder = ([team, player, average]) =>
    order === 'Team,Player' ? [team, player, average] : [player, team, average];
  const roster = rows.map((cells) => `${inOrder(cells).join(separator)}\n`).join('');
  const changes = [members.renameBowler('Gus', '# 1 Ann'), members.renameTeam('Owls', '# 2 Pins')];
  const { bowlers } = await (await after(changes, WITH_ROSTER, { 'roster.csv': roster })).json('standings');
  expect(bowlers.find(({ name }) => name === '# 1 Ann')).toMatchObject({ team: '# 2 Pins', games: 3 });
});
