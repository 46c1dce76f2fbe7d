// The season of fixtures/league, worked out here from the rules with nothing from src/.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { naive } from '../support/naive.js';
import { printed } from '../support/sheets.js';

const read = (name) => readFileSync(`fixtures/league/${name}`, 'utf8');
const LEAGUE = parse(read('league.yaml'));
const add = (figures) => figures.reduce((a, b) => a + b, 0);
const GAMES = [0, 1, 2];

function scoreOfMarks(marks) {
  const balls = [];
  for (const mark of marks.replace(/[S ]/g, ''))
    balls.push({ X: 10, '/': 10 - (+balls.at(-1) || 0), '-': 0, F: 'F' }[mark] ?? +mark);
  return naive(balls).score;
}

function scoresIn(file) {
  const scores = {};
  for (const line of read(file).trim().split('\n')) {
    const [name, ...cells] = line.split(/[,\t]/);
    const games = cells.length > 1 ? cells.slice(0, 3) : [scoreOfMarks(cells[0])];
    scores[name] = [...(scores[name] ?? []), ...games.map((game) => (game === 'A' ? game : +game))];
  }
  return scores;
}

function workOut(weeks) {
  const teamOf = (team) => (stated) => ({
    team,
    pins: 0,
    games: 0,
    nights: [],
    ...(stated.name ? stated : { name: stated }),
  });
  const bowlers = [
    ...LEAGUE.teams.flatMap((team) => team.bowlers.map(teamOf(team.name))),
    ...LEAGUE.substitutes.map(teamOf(null)),
  ];
  const teams = LEAGUE.teams.map(({ name }) => ({
    name,
    won: 0,
    lost: 0,
    pins: 0,
    wonByWeek: [0],
    nights: [],
  }));
  for (const week of LEAGUE.weeks.slice(0, weeks)) {
    const scores = scoresIn(week.results);
    for (const name of week.absent ?? []) scores[name] = ['A', 'A', 'A'];
    const sideOf = (name) => {
      const lineup = bowlers
        .filter((bowler) => scores[bowler.name] && (week.substitutes?.[bowler.name] ?? bowler.team) === name)
        .map((bowler) => {
          const bowled = scores[bowler.name].filter((game) => game !== 'A');
          const season = bowler.games > 0 ? bowler.pins / bowler.games : add(bowled) / 3;
          const average = bowler.average && bowler.games < 6 ? bowler.average : Math.floor(season);
          const handicap = Math.floor(((220 - average) * 9) / 10);
          bowler.pins += add(bowled);
          bowler.games += bowled.length;
          bowler.nights.push(bowled.map((pins) => [pins, pins + handicap]));
          return { average, handicap, games: scores[bowler.name] };
        });
      if (lineup.length < 3) lineup.push({ average: 120, handicap: 90, games: ['V', 'V', 'V'] });
      const pinsOf = ({ games, average }, game) => ({ A: average - 10, V: 120 })[games[game]] ?? games[game];
      const scratch = GAMES.map((game) => add(lineup.map((each) => pinsOf(each, game))));
      const totals = scratch.map((pins) => pins + add(lineup.map((each) => each.handicap)));
      const team = teams.find((each) => each.name === name);
      const allBowled = GAMES.filter((game) => lineup.every(({ games }) => games[game] >= 0));
      team.nights.push(allBowled.map((game) => [scratch[game], totals[game]]));
      team.pins += add(totals);
      return { team, scratch, totals, needed: add(lineup.map((each) => each.average - 10)) };
    };
    for (const sides of week.matches.map((match) => match.teams.map(sideOf))) {
      for (const [index, { team, scratch, totals, needed }] of sides.entries()) {
        const rival = sides[1 - index];
        const leads = GAMES.map((game) =>
          rival ? totals[game] - rival.totals[game] : scratch[game] - needed,
        );
        const won = add([...leads, add(leads)].map((lead) => (rival && lead === 0 ? 0.5 : +(lead >= 0))));
        team.wonByWeek.push((team.won += won));
        if (rival) team.lost += 4 - won;
      }
    }
  }
  return { bowlers, teams };
}

function bestOf({ nights }, { span, withHandicap }) {
  const games = nights.map((night) => night.map((game) => game[+withHandicap]));
  return Math.max(
    0,
    ...(span === 'game' ? games.flat() : games.filter((night) => night.length === 3).map(add)),
  );
}

test.each([1, 2, 3, 4])('the standings after week %i follow from the rules', async (week) => {
  const data = JSON.parse(
    await printed(`league standings fixtures/league/league.yaml --week ${week} -f json`),
  );
  const { bowlers, teams } = workOut(week);
  expect(data.standings).toMatchObject(
    teams
      .toSorted((a, b) => b.won - a.won || b.pins - a.pins)
      .map(({ name, won, lost, pins, wonByWeek }, at) => ({
        team: name,
        place: at + 1,
        won,
        lost,
        pins,
        wonByWeek,
      })),
  );
  expect(data.bowlers).toMatchObject(
    bowlers
      .filter(({ joined = 1 }) => joined <= week + 1)
      .map((bowler) => ({
        name: bowler.name,
        games: bowler.games,
        pins: bowler.pins,
        highGame: bestOf(bowler, { span: 'game', withHandicap: false }) || null,
        highSeries: bestOf(bowler, { span: 'series', withHandicap: false }) || null,
      })),
  );
  expect(data.highs).toHaveLength(8);
  for (const high of data.highs) {
    const bests = (high.of === 'team' ? teams : bowlers).map((each) => bestOf(each, high)).filter(Boolean);
    const topThree = new Set(bests.sort((a, b) => b - a).slice(0, 3));
    expect(high.season.map(({ pins }) => pins)).toEqual([...topThree]);
  }
});
