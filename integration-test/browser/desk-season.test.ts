// A season at the desk, from what a secretary has at its start to its papers and the next season.
import writeXlsx from 'write-excel-file/node';
import { pdfPages } from '../../test/support/files.js';
import { sheetOfSaved } from './league-desk.js';
import {
  answer,
  answerDialog,
  click,
  download,
  field,
  fileOf,
  hand,
  open,
  overflow,
  page,
  pageText,
  plain,
  problems,
  region,
  settled,
  sheetText,
  startDesk,
  textOf,
  violations,
} from './secretary.js';

beforeEach(async () => {
  await startDesk();
  await click('Start a league');
});

const paste = (text, at?) => hand('paste', { texts: { 'text/plain': text } }, at);
const asRead = () => textOf(region('The roster as it is read').locator('tbody'));
const pdfText = async (button) => (await pdfPages((await download(button)).bytes)).map(plain);

describe('six teams in quarters', () => {
  /** Each team is one bowler, who has about this in a game. */
  const TEAMS = [
    { team: 'Ants', first: 'Ann', last: 'Van Dyke', pins: 200 },
    { team: 'Bees', first: 'Bo', last: 'Lind', pins: 190 },
    { team: 'Cats', first: 'Cy', last: 'Okafor', pins: 180 },
    { team: 'Dogs', first: 'Di', last: 'Marsh', pins: 170 },
    { team: 'Eels', first: 'Ed', last: 'de la Cruz', pins: 160 },
    { team: 'Foxes', first: 'Flo', last: 'Reyes', pins: 150 },
  ].map((each) => ({ ...each, name: `${each.first} ${each.last}` }));
  const GAMES = [1, 2, 3, 4];
  const GRID = ['1-6 2-5 3-4', '1-2 3-6 4-5', '1-3 2-4 5-6', '1-4 2-6 3-5'];
  /** Another team has a great night in each week, and so alone takes all five points of that quarter. */
  const GREAT_NIGHTS = {
    1: ['Ants'],
    2: ['Bees'],
    3: ['Cats'],
    4: ['Eels'],
    5: ['Eels', 'Ants'],
    6: ['Eels', 'Cats'],
  };
  /** In game 1 the weaker team has more. */
  const usualGame = ({ pins }, game) => (game === 1 ? 350 - pins : pins);
  const gamesOf = (team, week) =>
    GAMES.map((game) => (GREAT_NIGHTS[week].includes(team.team) ? 240 : usualGame(team, game)) + week + game);
  const sum = (figures) => figures.reduce((total, each) => total + each, 0);
  const pinsOf = (team, weeks) => sum(weeks.flatMap((week) => gamesOf(team, week)));

  /** One for each game, and one for the series. */
  function pointsOf(team) {
    const number = String(TEAMS.indexOf(team) + 1);
    const ofWeeks = GRID.map((pairs, at) => {
      const pair = pairs.split(' ').find((each) => each.includes(number));
      const other = TEAMS[Number(pair.replace(number, '').replace('-', '')) - 1];
      const [own, theirs] = [team, other].map((each) => [...gamesOf(each, at + 1), pinsOf(each, [at + 1])]);
      return own.filter((pins, game) => pins > theirs[game]).length;
    });
    return sum(ofWeeks);
  }

  async function bowl(week, teams) {
    for (const team of teams) {
      await field(`${team.name}, game 1`).focus();
      await page.keyboard.type(`${gamesOf(team, week).join('\n')}\n`);
    }
    await settled();
    await click(`Finish week ${week}`);
    expect(await pageText()).toContain(`Week ${week} is finished`);
  }

  test('go from a pasted roster through the playoffs to the papers, and into the next season', async () => {
    const rows = TEAMS.map(({ team, first, last, pins }, at) =>
      [team, first, last, `100-${at}`, pins].join('\t'),
    );
    await paste(['Team\tFirst\tLast\tUSBC #\tBook Avg', ...rows].join('\n'));
    await page.getByText('The centre has given us a schedule').click();
    await page.getByText('Averages, standings and awards').click();
    await answer({
      "The league's name": 'Monday 2026-27',
      'Games a night': '4',
      'Who gets a handicap': 'none',
      'Games for an award': '12',
      'Weeks in the season': '4',
      'Date of the first night': '2026-09-07',
      'First lane': '5',
      Segments: '4',
      "The centre's schedule": GRID.join('\n'),
    });
    await click('Start the league');
    await click('Schedule');
    await click('Add playoffs');
    await answerDialog({ Rounds: 'semi-finals', 'Who takes part': 'winners' }, 'Add them');
    await click('Week');
    for (const week of [1, 2, 3, 4]) {
      await bowl(week, TEAMS);
      expect(await pageText()).not.toContain('Champion');
      await click(`On to week ${week + 1}`);
    }

    // The Bees are seeded first, then the Cats, the Eels and the Ants. The Dogs have won no quarter.
    expect(TEAMS.map(pointsOf)).toEqual([9, 17, 13, 7, 11, 3]);
    const inPlayoffs = TEAMS.filter(({ team }) => !['Dogs', 'Foxes'].includes(team));
    expect(await pageText()).toMatch(/Week 5 Semi-finals.*Bees v Ants.*Cats v Eels/);
    await bowl(5, inPlayoffs);
    await click('On to week 6');
    expect(await pageText()).toMatch(/Ants v Eels.{0,30}The final.*Bees v Cats.{0,30}For 3rd place/);
    await bowl(6, inPlayoffs);
    expect(await pageText()).toContain('Champion: Eels');
    expect(await violations()).toEqual([]);

    const order = ['Eels', 'Ants', 'Cats', 'Bees', 'Dogs', 'Foxes'];
    const [wall, ...more] = await pdfText('Final standings and awards');
    const placed = order.map(
      (name, at) => `${at + 1} ${name} .*?${pointsOf(TEAMS.find(({ team }) => team === name))} \\d+`,
    );
    expect([wall, more]).toEqual([
      expect.stringMatching(new RegExp(`Champion: Eels.*${placed.join(' ')}`)),
      [],
    ]);

    const weeksOf = (team) => (inPlayoffs.includes(team) ? [1, 2, 3, 4, 5, 6] : [1, 2, 3, 4]);
    const tallies = TEAMS.map((team, at) => {
      const games = GAMES.length * weeksOf(team).length;
      const pins = pinsOf(team, weeksOf(team));
      return {
        ...team,
        bookAverage: team.pins,
        id: `100-${at}`,
        games,
        pins,
        average: Math.floor(pins / games),
      };
    });
    const bySurname = tallies.toSorted((a, b) => a.last.localeCompare(b.last));
    const lines = bySurname.map(({ last, first, id, games, pins, average }) =>
      [last, first, id, games, pins, average].join(' '),
    );
    const [averages] = await pdfText('Averages for the association');
    expect(averages).toContain(lines.join(' '));
    expect(averages).toContain('League secretary');
    expect(await pdfText("Every bowler's record")).toEqual(
      bySurname.map(({ name }) => expect.stringContaining(name)),
    );
    expect((await sheetOfSaved('standings')).finalOrder).toEqual(order);

    await click('Start the next season');
    const labels = [
      "The league's name",
      'Weeks in the season',
      'First lane',
      'Segments',
      'Points start again',
    ];
    expect(await Promise.all(labels.map((label) => field(label).inputValue()))).toEqual([
      'Monday 2027-28',
      '4',
      '5',
      '4',
      '2, 3, 4',
    ]);
    expect(await textOf(region('Averages that do not carry over'))).toMatch(
      /Di Marsh has 16 games, and keeps the entering average of 170\. Flo Reyes has 16 games[^.]*\.$/,
    );
    await answer({ 'Who gets a handicap': 'bowler', Percent: '100', 'Of basis': '230' });
    await click('Start the league');
    const laneSheets = await sheetText();
    for (const { name, games, average, bookAverage } of tallies) {
      const entering = games >= 21 ? average : bookAverage;
      expect(laneSheets).toContain(`${name} ${entering} ${230 - entering}`);
    }
    await click('Week');
    await bowl(1, TEAMS);
    expect((await download('Save')).name).toBe('Monday 2027-28.tenpin');
    await click('tenpin desk, first screen');
    expect(await pageText()).toMatch(/Monday 2027-28.*Monday 2026-27/);
  }, 180_000);
});

describe('the start screen', () => {
  const TYPED = 'Reds: Ann 150\nBlues: Bob 160';

  test('puts pasted standings and a dropped schedule into their own boxes, and asks about what lands elsewhere', async () => {
    await answer({ 'Teams and bowlers': TYPED, 'Weeks in the season': '10' });
    for (const more of ['The centre has given us a schedule', 'The season is already under way'])
      await page.getByText(more).click();
    await answer({ 'First week to score here': '9' });
    await paste(
      'Team\tWon\tLost\tTotal Pins\nBlues\t205\t12\t4,800\nReds\t12\t20\t4,650',
      field('Points won, Reds'),
    );
    expect(await field('Total pins, with handicap, Blues').inputValue()).toBe('4800');
    expect(await problems()).toEqual([expect.stringContaining('Blues has 217 points')]);

    const grid = 'Week,Date,7-8\n8,10/29/2026,1-2\n9,11/5/2026,2-1\n10,11/19/2026,1-2\n';
    await hand('drop', { files: { 'centre.csv': grid } }, field("The centre's schedule"));
    expect(await pageText()).toContain('From week 9, Thu 5 Nov 2026 to week 10, Thu 19 Nov 2026.');
    await paste('Team Name   Won  Lost  Pins\nBlues       20   12    4,800\nReds        12   20    4,650');
    await answerDialog({ 'It has': 'standings' }, 'Read it');
    expect([await field('Teams and bowlers').inputValue(), await problems()]).toEqual([TYPED, []]);
    expect(await violations()).toEqual([]);
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await overflow()).toBe(0);
    await click('Start the league');
    expect(await sheetText()).toMatch(/Week 9.*Lanes 7-8: Blues v Reds/);
  });

  test("reads a workbook's second worksheet, and shows it with its menus and its problems", async () => {
    const roster = [
      ['Team', 'Name', 'Summer'],
      ['Reds', 'Ann', 150],
      ['', 'Al', 140],
      ['Blues', 'Bob', 160],
      ['', 'Bea', 170],
    ];
    const sheets = Object.entries({
      Dues: [
        ['Name', 'Paid'],
        ['Ann', 20],
      ],
      Roster: roster,
    });
    const workbook = await writeXlsx(sheets.map(([sheet, data]) => ({ sheet, data }))).toBuffer();
    await open(fileOf('league.xlsx', workbook), 'Roster from a file');
    await answerDialog({ Worksheet: 'Roster' }, 'Read it');
    expect(await asRead()).toBe('1 Reds Ann 150 2 Reds Al 140 3 Blues Bob 160 4 Blues Bea 170');
    expect(await problems()).toEqual(['The column "Summer" is not read.']);
    expect(await violations()).toEqual([]);
    await answer({ 'Column 3, Summer': 'Average' });
    expect(await problems()).toEqual([]);
    await click('Start the league');
    expect(await sheetText()).toMatch(/Bea 170 45/);
  });

  test('asks whether a name with a comma is one bowler', async () => {
    await answer({ 'Teams and bowlers': 'Reds: Smith, Ann 150\nBlues: Bob 160.5' });
    expect(await pageText()).toContain('Say whether "Smith, Ann 150" is one bowler or two.');
    await answer({ '"Smith, Ann 150" is': 'one' });
    expect(await asRead()).toBe('1 Reds Smith, Ann 150 2 Blues Bob 160');
  });
});
