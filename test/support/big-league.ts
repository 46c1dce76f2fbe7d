// Twelve teams with long names. The first two, who meet in week 1, have seven on their rosters.
import { bowler, leagueOf, team } from './league.js';

const TEAMS = ['Plumbing and Heating', 'Plumbing Juniors', 'Turkeys', 'Gutter Gang'].flatMap((name) =>
  ["Henderson's", 'Greater Springfield', 'Elm Street'].map((owner) => `${owner} ${name}`),
);
const FIRST_NAMES =
  'Alexandria Bo Christopher Dee Evangeline Francisco Gus Hildegard Ivan Jo Konstantinos Lu'.split(' ');
const LAST_NAMES = 'Wolfeschlegelstein Ng Fitzgerald-Montgomery Ito Smith Papadopoulos García'.split(' ');

const rosterOf = (team) =>
  LAST_NAMES.slice(0, team < 2 ? 7 : 5).map((name, at) => ({
    name: `${FIRST_NAMES[team]} ${name}`,
    average: 150 + team + at,
    group: at % 2 ? 'men' : 'women',
  }));

/** The files of the league after so many of its four weeks. */
export function bigLeague(weeksBowled) {
  const matches = [0, 1, 2, 3, 4, 5].map((pair) => ({
    lanes: `${2 * pair + 1}-${2 * pair + 2}`,
    teams: [2 * pair + 1, 2 * pair + 2],
  }));
  const teams = TEAMS.map((name, at) => team(name, rosterOf(at)));
  const league = leagueOf(teams, Array(4).fill({ matches }), {
    name: 'Thursday Night Mixed Handicap League',
    lineup: 5,
    handicap: { basis: 220, percent: 90 },
    start: '2026-09-03',
    substitutes: [bowler('Sue Never', 140)],
  });
  const night = (week) =>
    TEAMS.flatMap((_, team) => rosterOf(team).slice(0, 5)).map(
      ({ name, average }, at) => `${name},${average + week},${average - at},${average + 20}\n`,
    );
  const weeks = Array.from({ length: weeksBowled }, (_, week) => [
    `weeks/week-0${week + 1}.csv`,
    `Player,Game 1,Game 2,Game 3\n${night(week).join('')}`,
  ]);
  return { 'league.yaml': JSON.stringify(league), 'weeks/.keep': '', ...Object.fromEntries(weeks) };
}
