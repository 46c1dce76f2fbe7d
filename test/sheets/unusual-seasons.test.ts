// What the sheets and pages say of the things that happen only in some seasons.
import { caseWith, report, sheetText, week } from '../support/league.js';
import { siteOf } from '../support/site.js';

const team = (name, more = {}) => ({ name: `${name}s`, bowlers: [{ name, average: 150, ...more }] });
const LEAGUE = {
  name: 'Unusual',
  lineup: 1,
  games: 1,
  results: 'weeks',
  teams: [team('Al'), team('Bo')],
  weeks: [week([1, 2]), week([1, 2]), week([1, 2])],
};
const night = (number, al, bo) => ({ [`weeks/week-0${number}.csv`]: `Player,Game 1\nAl,${al}\nBo,${bo}\n` });
const TWO_WEEKS = { ...night(1, 200, 100), ...night(2, 100, 200) };

test("an earlier week's page is that week's recap", async () => {
  const page = await (await siteOf(LEAGUE, TWO_WEEKS)).text('week-01');
  expect(page).toMatch(/Recap: Week 1\n[^]*^Al \| 150 \| 200/m);
});

test("a bowler's chart has the season's average and the night's, each under its own name", async () => {
  const { sections } = await report('bowler', LEAGUE, TWO_WEEKS, { name: 'Al' });
  expect(sections[0].blocks.find(({ kind }) => kind === 'chart').lines).toEqual([
    { label: 'Season', values: [200, 150] },
    { label: 'That night', values: [200, 100] },
  ]);
});

test('a high that is shared leads to the page of neither bowler', async () => {
  const { markup } = await siteOf(LEAGUE, TWO_WEEKS);
  expect(markup('index')).toMatch(/<a href="bowler-bo[^>]*>200 Bo<\/a>/);
  expect(markup('index')).toMatch(/<bdi>200 Al(?:,| and) Bo<\/bdi>/);
});

test('bowlers in no group have highs of their own', async () => {
  const league = { ...LEAGUE, teams: [team('Al', { group: 'men' }), team('Bo')] };
  expect(await sheetText('standings', league, night(1, 200, 100))).toMatch(
    /Men: scratch game 200 Al .*Others: scratch game 100 Bo/,
  );
});

test('a team is marked as left only once its last week is bowled', async () => {
  const league = { ...LEAGUE, teams: [team('Al'), { ...team('Bo'), left: 2 }] };
  expect(await sheetText('standings', league, night(1, 200, 100))).not.toContain('Bos (left)');
  expect(await sheetText('standings', league, TWO_WEEKS)).toContain('Bos (left)');
});

test('a changed handicap is given with its limit', async () => {
  const rules = { handicap: { basis: 220, percent: 80, max: 40 } };
  const league = { ...LEAGUE, weeks: [week([1, 2]), { ...week([1, 2]), rules }] };
  expect(await sheetText('recap', league, TWO_WEEKS)).toContain(
    'From week 2, handicap is 80% of 220 less the average, and at most 40.',
  );
});

test('the winners say which first place a roll-off decided', async () => {
  const league = { ...LEAGUE, weeks: [week([1, 2]), week([1, 2]), { ...week([1, 2]), rollOff: 'season' }] };
  const { text } = await siteOf(league, { ...TWO_WEEKS, ...night(3, 150, 160) });
  expect(await text('awards')).toContain('Season | Bos (roll-off)');
});

test('weeks whose matches are not known say why', async () => {
  const league = { ...LEAGUE, weeks: [week([1, 2]), week(), { position: true }] };
  const { text } = await siteOf(league, {});
  expect(await text('week-02')).toContain('No matches.');
  expect(await text('week-03')).toContain('The standings will decide who meets whom.');
  expect(await text('team-als')).toMatch(/^3 \| Position round/m);
  expect(await sheetText('schedule', league)).toContain('1 1 v 2 2 No matches 3 Position round');
});

test("in a singles league, a bowler's page and their matches lead to each other", async () => {
  const { markup, text } = await siteOf(...caseWith('singles'));
  expect(markup('bowler-ada')).toMatch(/href="team-ada[^>]*>Matches</);
  expect(markup('team-ada')).toMatch(/href="bowler-ada[^>]*>Games and averages</);
  expect(await text('bowler-ada')).not.toMatch(/Team|Substitute/);
});

test("a week's form lists neither a team that has forfeited nor a match that is postponed", async () => {
  const matches = [{ teams: [1, 2], forfeit: 'Als' }, { teams: [3, 4], postponed: true }, { teams: [5, 6] }];
  const league = {
    ...LEAGUE,
    teams: ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => team(name)),
    weeks: [{ matches }],
  };
  const form = await sheetText('entry', league);
  expect(form.match(/\b(?:Al|Bo|Cy|Di|Ed|Flo)\b/g)).toEqual(['Bo', 'Ed', 'Flo']);
});

test("a match's link offers only the substitutes who are in the league that week", async () => {
  const substitutes = [{ name: 'Gone', left: 1 }, { name: 'Here' }, { name: 'Soon', joined: 3 }];
  const { markup } = await siteOf({ ...LEAGUE, substitutes }, night(1, 200, 100));
  const [link] = /scorecard\.html#[^"]*/.exec(markup('index'));
  expect(link.match(/Gone|Here|Soon/g)).toEqual(['Here']);
});
