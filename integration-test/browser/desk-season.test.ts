// Seven teams of two, from a roster through eight weeks, by the page alone. The points are worked out here too, from the rules.
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { pdfPages } from '../../test/support/files.js';
import { scratch, tenpin } from '../command.js';
import {
  answer,
  answerDialog,
  button,
  click,
  correct,
  download,
  field,
  hand,
  newTab,
  page,
  pageText,
  region,
  sheetText,
  startDesk,
  textOf,
} from './secretary.js';

const TEAMS = ['Owls', 'Bears', 'Foxes', 'Hares', 'Wolves', 'Crows', 'Moles'];
const NAMES = [
  'Ada',
  'Bruno',
  'Cyril',
  'Dina',
  'Edgar',
  'Flora',
  'Gustav',
  'Hanna',
  'Igor',
  'Julia',
  'Karl',
  'Lena',
  'Marek',
  'Nora',
];
const GAMES = [0, 1, 2];
const sum = (figures) => figures.reduce((total, each) => total + each, 0);

const entering = { ...Object.fromEntries(NAMES.map((name, at) => [name, 140 + 4 * at])), Sue: 150 };
const bowlersOf = (team) => NAMES.slice(2 * TEAMS.indexOf(team), 2 * TEAMS.indexOf(team) + 2);
const pinsOf = (name, week, game) =>
  entering[name] -
  24 +
  ((name.length * 31 + entering[name] * 7 + week * week * 13 + game * week * 17 + game * 5) % 53);

/** In the order bowled. A side has a list of [name, pins] for each game, with "A" for an absence. */
const matches = [];

function pointsByTheRules() {
  const won = Object.fromEntries(TEAMS.map((team) => [team, 0]));
  const bowled = Object.fromEntries(Object.keys(entering).map((name) => [name, []]));
  for (const { week, sides } of matches) {
    const averageOf = (name) =>
      bowled[name].length < 3 ? entering[name] : Math.floor(sum(bowled[name]) / bowled[name].length);
    const handicapOf = (name) =>
      Math.max(0, Math.floor(((220 - averageOf(name)) * (week < 6 ? 90 : 80)) / 100));
    const withSeries = (figures) => [...figures, sum(figures)];
    const totalsOf = ({ games }, worth) =>
      withSeries(games.map((scores) => sum(scores.map(([name, pins]) => worth(name, pins)))));
    const [ours, theirs] = sides.map((side) =>
      totalsOf(side, (name, pins) => (pins === 'A' ? averageOf(name) - 10 : pins) + handicapOf(name)),
    );
    if (theirs) {
      const points = sum(ours.map((total, at) => (1 + Math.sign(total - theirs[at])) / 2));
      won[sides[0].team] += points;
      won[sides[1].team] += 4 - points;
    } else
      won[sides[0].team] += totalsOf(sides[0], (name, pins) => pins - (averageOf(name) - 10)).filter(
        (over) => over >= 0,
      ).length;
    for (const [name, pins] of sides.flatMap(({ games }) => games.flat()))
      if (pins !== 'A') bowled[name].push(pins);
  }
  return won;
}

/** With no pause after the last key. */
async function closeAndReturn() {
  await page.close();
  await newTab();
}

async function teamsOfMatches() {
  const titles = await page
    .locator('section.match')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  return titles.map((title) => title.replace(', bye', '').replace('Ravens', 'Crows').split(' v '));
}

const cardOf = (teams) => region(new RegExp(`^${teams[0].replace('Crows', '(?:Crows|Ravens)')}\\b`));

/** Types a score and one key after it, and nothing else. */
async function bowl(week, teams, { absent = '', replaced = '' } = {}) {
  const holderOf = (name, game) => (name === replaced && game > 0 ? 'Sue' : name);
  const scoreOf = (name, game) => [
    holderOf(name, game),
    name === absent ? 'A' : pinsOf(holderOf(name, game), week, game),
  ];
  const bowlers = teams.flatMap(bowlersOf);
  const keys = bowlers.flatMap((name) =>
    GAMES.flatMap((game) => (name === absent && game > 0 ? [] : scoreOf(name, game)[1])),
  );
  await field(`${bowlers[0]}, game 1`).focus();
  await page.keyboard.type(`${keys.join('\n')}\n`.toLowerCase());
  matches.push({
    week,
    sides: teams.map((team) => ({
      team,
      games: GAMES.map((game) => bowlersOf(team).map((name) => scoreOf(name, game))),
    })),
  });
}

test('a season', async () => {
  await startDesk();
  await click('Start a league');
  const roster = TEAMS.flatMap((team) =>
    bowlersOf(team).map((name) => `${team}\t${name}\t${entering[name]}\n`),
  );
  await hand('paste', { texts: { 'text/plain': `Team\tPlayer\tAverage\n${roster.join('')}` } });
  await answer({
    "The league's name": 'Seven',
    'Weeks in the season': '8',
    'Date of the first night': '2026-09-10',
  });
  await closeAndReturn();
  expect(await pageText()).toContain('gets 90% of 220 − 150: 63 pins');
  await click('Start the league');
  expect(await sheetText()).toContain('Lane sheets: Week 1, 2026-09-10');

  let postponed;
  for (let week = 1; week <= 8; week++) {
    await closeAndReturn();
    if (week === 4) await click('No bowling on Thu 1 Oct 2026');
    if (week === 5) {
      await click('Open week 4');
      await click('Make-up', cardOf(postponed));
      await answerDialog({ 'Bowled on': '2026-10-10' }, 'Type its scores');
      await bowl(4, postponed);
      await answer({ Show: '5' });
    }
    if (week === 6) {
      await click('Rules');
      await answer({ 'These rules hold': '6', Percent: '80' });
      await closeAndReturn();
      await click('Rules');
      await click('Change the rules');
      await click('Teams');
      await correct('Name of team 6', 'Ravens');
      await click('Week');
    }
    const pairs = await teamsOfMatches();
    const first = pairs.find((teams) => teams.length === 2);
    const [name] = bowlersOf(first[0]);
    for (const teams of pairs) {
      if (week === 4 && teams === first) await click('Postpone', cardOf((postponed = teams)));
      else if (week === 3 && teams === first) {
        await click('Substitute', cardOf(teams));
        await answerDialog(
          {
            'In the place of': `${name} (${teams[0]})`,
            'From game': '2',
            Name: 'Sue',
            'Entering average': '150',
          },
          'Put them in',
        );
        await closeAndReturn();
        await bowl(week, teams, { replaced: name });
      } else await bowl(week, teams, { absent: week === 2 ? name : '' });
      if (teams === first) await closeAndReturn();
    }
    await click(`Finish week ${week}`);
    expect(await pageText()).toContain(`Week ${week} is finished Save the league now`);
  }

  await click('Week');
  await answer({ Show: '1' });
  const [wrong] = matches[0].sides[0].games[0];
  wrong[1] += 60;
  await correct(`${wrong[0]}, game 1`, String(wrong[1]));
  await click('Finish week 1');
  expect(await textOf(region('What has moved'))).toContain('Week 1');
  await click('Publish');
  expect((await pdfPages((await download('Standings')).bytes))[0]).toContain('2026-11-05');

  const { name, bytes } = await download('Save');
  await page.getByText(/^Downloaded /).waitFor();
  const cwd = scratch({ ...unzipSync(bytes), [name]: bytes });
  const { Crows, ...others } = pointsByTheRules();
  for (const file of ['league.yaml', 'Seven.tenpin']) {
    const { stdout, stderr } = tenpin(['league', 'standings', join(cwd, file), '-f', 'json']);
    const won = Object.fromEntries(JSON.parse(stdout).standings.map((row) => [row.team, row.won]));
    expect({ stderr, won }).toEqual({ stderr: '', won: { ...others, Ravens: Crows } });
  }
  await click('Sheets');
  expect(await sheetText()).toMatch(
    new RegExp(`Ravens (?:\\d+ )?${String(Crows).replace('.5', '(?:½|\\.5)')} `),
  );
  expect(tenpin(['league', 'publish', 'league.yaml', '-o', 'site'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining('is now'),
  });
  expect(await button('Undo').isEnabled()).toBe(true);
}, 300_000);
