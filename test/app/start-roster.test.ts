// The teams and bowlers of a new league, as they are typed or given in a table.
import { viewStart } from '../../src/app/editor/jobs.js';
import { formWith, leagueFrom } from '../support/desk.js';
import { Folder } from '../support/folder.js';

const viewOf = async (answers) => viewStart((await formWith(answers)).work);
const messagesIn = ({ ofBowlers }) => ofBowlers.map(({ message }) => message);

/** "Reds: Ann 150", for each bowler of the league that is started. */
async function membersFrom(form) {
  const { memberships } = await leagueFrom(form);
  return memberships.map(({ team, bowler }) =>
    `${team?.name ?? 'none'}: ${bowler.name} ${bowler.enteringAverage ?? ''}`.trim(),
  );
}

describe('typed teams', () => {
  test.each([
    ['Ann 150, Al', undefined, ['Ann 150', 'Al']],
    ['Ann (160), Al 99', undefined, ['Ann 160', 'Al 99']],
    ['Ann 150.5, Al 149,9', undefined, ['Ann 150', 'Al 149']],
    ['Ann, 150, Al, 140', undefined, ['Ann 150', 'Al 140']],
    ['Ann Lee, Al Roe 140', undefined, ['Ann Lee', 'Al Roe 140']],
    ['Smith, Ann 150; Al', undefined, ['Smith, Ann 150', 'Al']],
    ['Smith, Ann 150, Van Dyke, Al, Cy 120', 'one', ['Smith, Ann 150', 'Van Dyke, Al', 'Cy 120']],
    ['Smith, Ann 150', 'two', ['Smith', 'Ann 150']],
  ])('"%s", with the commas read as %s, are %j', async (typed, commas, bowlers) => {
    const form = await formWith({
      roster: `Reds: ${typed}\nBlues: Bob 160\nSubs: Sue`,
      ...(commas && { commas }),
    });
    expect(await membersFrom(form)).toEqual([
      ...bowlers.map((each) => `Reds: ${each}`),
      'Blues: Bob 160',
      'none: Sue',
    ]);
  });

  test.each([
    ['Reds: Smith, Ann 150\nBlues: Bob', 'Say whether "Smith, Ann 150" is one bowler or two.'],
    ['Reds: Ann\nBlues Bob', '"Blues Bob" needs a colon'],
    ['Reds: 150, Ann\nBlues: Bob', 'The average 150 needs a name'],
    ['Reds: Flo Day 1355\nBlues: Bob', '"Flo Day 1355" cannot be a name'],
    ['Reds: Ann 150 24\nBlues: Bob', '"Ann 150" cannot be a name'],
    ['Reds: Ann, Al', 'two or more teams'],
    [' ', 'Give the teams and bowlers first.'],
  ])('%j are refused: %s', async (roster, words) => {
    expect(await (await formWith({ roster })).refusalOf({ kind: 'startLeague' })).toContain(words);
  });

  test('may have their pins and games after their averages', async () => {
    const { bowlers } = await leagueFrom(
      await formWith({ roster: 'Reds: Smith, Ann 150 3,672 24; Al\nBlues: Bob 172 4100 24, Bowler 2 99' }),
    );
    expect(
      bowlers.map(({ name, enteringAverage, carried }) => [
        name,
        enteringAverage,
        carried.pins,
        carried.games,
      ]),
    ).toEqual([
      ['Smith, Ann', 150, 3672, 24],
      ['Al', undefined, 0, 0],
      ['Bob', 172, 4100, 24],
      ['Bowler 2', 99, 0, 0],
    ]);
  });

  test.each([
    ['Moles', 0],
    ['Foxs', 1],
  ])('beside the Foxes, the %s get %i doubts', async (name, doubts) => {
    expect(messagesIn(await viewOf({ roster: `Foxes: Ann\n${name}: Bob` }))).toHaveLength(doubts);
  });
});

describe('a table', () => {
  const MEMBERS = ['Reds: Ann Lee 150', 'Reds: Al Roe 140', 'Blues: Bob Day 160', 'Blues: Bea Fox'];

  test.each([
    [
      'headed Book Avg',
      'Team\tName\tBook Avg\nReds\tAnn Lee\t150\nReds\tAl Roe\t140.8\nBlues\tBob Day\t160\nBlues\tBea Fox\t',
    ],
    [
      'with each team named once',
      'Team,Player,Avg\nReds,Ann Lee,150\n,Al Roe,140\nBlues,Bob Day,160\n,Bea Fox,',
    ],
    [
      'with a row for each team',
      'Team;Player;Avg\nReds;;\n;Ann Lee;150\n;Al Roe;140,5\nBlues;;\n;Bob Day;160\n;Bea Fox;',
    ],
    [
      'under a title',
      'Our roster\n\nFirst,Last,Team,Average\nAnn,Lee,Reds,150\nAl,Roe,Reds,140\nBob,Day,Blues,160\nBea,Fox,Blues,',
    ],
    [
      'between spaces',
      'Team Player Avg\nReds "Ann Lee" 150\nReds "Al Roe" 140\nBlues "Bob Day" 160\nBlues "Bea Fox" ""',
    ],
  ])('%s gives the same league as a clean one, with no message', async (_, roster) => {
    expect(messagesIn(await viewOf({ roster }))).toEqual([]);
    expect(await membersFrom(await formWith({ roster }))).toEqual(MEMBERS);
  });

  test('may be lined up with spaces', async () => {
    const roster =
      'Monday\nTeam          Name        Avg\nHoly Rollers  Smith, Ann  150\nOwls          Bob Day     160';
    expect(await membersFrom(await formWith({ roster }))).toEqual([
      'Holy Rollers: Smith, Ann 150',
      'Owls: Bob Day 160',
    ]);
  });

  test('that is lined up with spaces and has an empty cell is not guessed at', async () => {
    const roster = 'Team   Name  Avg\nReds   Ann   150\n       Al    140\nBlues  Bob   160';
    expect((await viewOf({ roster })).files).toBeUndefined();
  });

  test('is shown as it is read', async () => {
    const { roster } = await viewOf({
      roster:
        'Monday\nTeam #\tTeam\tName\tSex\tUSBC #\tBook Avg\tPhone\n2\tReds\tAnn\tF\t12-3\t150.5\t555-0100\n\t\tAl\n1\tBlues\tBob',
    });
    expect(roster).toMatchObject({
      titles: ['Monday'],
      meanings: ['Team number', 'Team', 'Player', 'Group', 'Member number', 'Average', ''],
      rows: [
        ['2', 'Reds', 'Ann', 'F', '12-3', '150', '555-0100'],
        ['', 'Reds', 'Al', '', '', '', ''],
        expect.anything(),
      ],
      ticks: { isNamedOnce: 'true' },
    });
  });

  test('that names each team once has its substitutes after an empty line, and the tick can be taken off', async () => {
    const roster = 'Team,Player\nReds,Ann\n,Al\nBlues,Bob\n,Bea\n,\n,Sue';
    const teamsIn = async (more) =>
      (await membersFrom(await formWith({ roster, ...more }))).map((each) => each.split(':')[0]);
    expect(await teamsIn({})).toEqual(['Reds', 'Reds', 'Blues', 'Blues', 'none']);
    expect(await teamsIn({ isNamedOnce: 'false' })).toEqual(['Reds', 'Blues', 'none', 'none', 'none']);
  });

  test('that names its teams in every row keeps a substitute who stands between them', async () => {
    const roster = 'Team,Player\nReds,Ann\nReds,Al\n,Sue\nBlues,Bob';
    expect(await membersFrom(await formWith({ roster }))).toContain('none: Sue');
  });

  test.each([
    ['foreign headings', 'Lag\tNamn\tSnitt\nReds\tAnn\t150\nBlues\tBob\t160'],
    ['no headings', 'Reds\tAnn\t150\nBlues\tBob\t160'],
  ])('with %s is read by its menus', async (_, roster) => {
    const form = await formWith({ roster });
    expect((await viewStart(form.work)).ofBowlers).toMatchObject([{ severity: 'error' }]);
    const choices = [
      [1, 'Team'],
      [0, 'Team'],
      [1, 'Player'],
      [2, 'Average'],
    ];
    await form.run(...choices.map(([column, meaning]) => ({ kind: 'rosterColumn', column, meaning })));
    expect(await membersFrom(form)).toEqual(['Reds: Ann 150', 'Blues: Bob 160']);
  });

  test('gives a meaning to the column that is chosen, and takes it from the one that had it', async () => {
    const form = await formWith({ roster: 'Team,Player,Avg,Summer\nReds,Ann,150,170\nBlues,Bob,160,180' });
    expect(messagesIn(await viewStart(form.work))).toEqual(['The column "Summer" is not read']);
    await form.run({ kind: 'rosterColumn', column: 3, meaning: 'Average' });
    expect(await membersFrom(form)).toEqual(['Reds: Ann 170', 'Blues: Bob 180']);
  });

  test('has its problem beside it, at its row, and the button mends it', async () => {
    const form = await formWith({ roster: 'Team,Player,Summer\nReds,Ann,170\nBlues,Bob,180' });
    await form.run({ kind: 'fixHeadings', ...(await viewStart(form.work)).ofBowlers[0].fixes[0] });
    expect(messagesIn(await viewStart(form.work))).toEqual([]);
    const { ofBowlers, files } = await viewOf({
      roster: 'A title\nTeam,Player,Avg\nReds,Ann,150\nBlues,Bob,1600',
    });
    expect([ofBowlers, files]).toMatchObject([[{ severity: 'error', line: 3 }], undefined]);
  });

  test('with half a name beyond its headings is refused', async () => {
    expect(messagesIn(await viewOf({ roster: 'Team,Player\nReds,Lee, Ann\nBlues,Bob' }))[0]).toContain(
      '1 cell more',
    );
  });

  test('from another file is not read by the menus of the last', async () => {
    const form = await formWith({ roster: 'Team,Player\nReds,Ann\nBlues,Bob' });
    await form.run(
      { kind: 'rosterColumn', column: 1, meaning: 'ignore' },
      { kind: 'rosterFromFile', name: 'a.csv', text: 'Team,Player\nOwls,Flo\nCats,Gus' },
    );
    expect(await membersFrom(form)).toEqual(['Owls: Flo', 'Cats: Gus']);
  });
});

test('the command too reads Book Avg, and pins in thousands', async () => {
  const roster =
    'Team\tPlayer\tBook Avg\tPins\tGames\nReds\tAnn\t150\t4,000\t24\nBlues\tBob\t160\t3.612\t24\n';
  const folder = new Folder({ 'roster.tsv': roster });
  await folder.init({ roster: 'roster.tsv', weeks: 2 });
  expect(folder.text()).toContain('columns: { Book Avg: Average }');
  expect((await folder.json('averages')).bowlers.map(({ pins }) => pins).sort()).toEqual([3612, 4000]);
});
