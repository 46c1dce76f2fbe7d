import { leagueOf } from './league.js';

const FIRST =
  'Ada Bruno Carla Dmitri Elif Femi Greta Hiro Imani Jonas Kavya Luis Maeve Christopher Margaret'.split(' ');
const LAST =
  'Okafor Lindqvist Moreau Demir Novak Tanaka Reid Park Weber Rodriguez Rao Doyle Haddad Nowak'.split(' ');
const TEAM = [
  'Pin Split Gutter Lucky Spare Alley Rolling Strike'.split(' '),
  'Pals Ends Glory Strikes Thunder'.split(' '),
];

/** A league of five a team in two halves, and its files. */
export function madeUpSeason(teamCount, weekCount, bowled) {
  const teams = Array.from({ length: teamCount }, (_, team) => ({
    name: `${TEAM[0][team % 8]} ${TEAM[1][team % 5]}`,
    bowlers: [0, 1, 2, 3, 4].map((place) => ({
      name: `${FIRST[(5 * team + place) % 15]} ${LAST[(5 * team + place) % 14]}`,
      average: 130 + ((team * 7 + place * 13) % 60),
    })),
  }));
  const weeks = Array.from({ length: weekCount }, (_, week) => ({
    date: new Date(Date.UTC(2026, 8, 10 + 7 * week)).toISOString().slice(0, 10),
    matches: Array.from({ length: teamCount / 2 }, (_, pair) => ({
      lanes: `${2 * pair + 1}-${2 * pair + 2}`,
      teams: [0, 1].map((side) => ((2 * pair + side + week) % teamCount) + 1),
    })),
  }));
  let seed = 1;
  const game = (average) => average - 30 + ((seed = (seed * 16807) % 2147483647) % 65);
  const night = () =>
    teams.flatMap(({ bowlers }) =>
      bowlers.map(({ name, average }) => `${name},${[0, 1, 2].map(() => game(average))}\n`),
    );
  const files = Object.fromEntries(
    weeks
      .slice(0, bowled)
      .map((_, week) => [`weeks/week-${week + 1}.csv`, `Player,G1,G2,G3\n${night().join('')}`]),
  );
  const segments = [
    { name: 'First half', from: 1 },
    { name: 'Second half', from: Math.ceil(weekCount / 2) + 1 },
  ];
  const keys = {
    name: 'Thursday Mixed',
    heading: ['Elm Bowl'],
    handicap: { basis: 220, percent: 90 },
    segments,
  };
  return [leagueOf(teams, weeks, keys), files];
}
