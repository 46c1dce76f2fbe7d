// Al and Bo, who both entered at 150, bowl one game against each other for three weeks.
import { leagueOf, teamOfOne, week } from './league.js';

export const DUEL = leagueOf([teamOfOne('Al'), teamOfOne('Bo')], Array(3).fill(week([1, 2])), { games: 1 });

export const night = (number, al, bo) => ({
  [`weeks/week-0${number}.csv`]: `Player,Game 1\nAl,${al}\nBo,${bo}\n`,
});

export const TWO_WEEKS = { ...night(1, 200, 100), ...night(2, 100, 200) };
