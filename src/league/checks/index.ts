// Every suspicion about a league, in one list.
import type { LeagueCheck } from './check.js';
import {
  absenteesApart,
  copiedWeeks,
  lowGames,
  onBothSides,
  outdatedTeams,
  shortLineups,
  standInsForOpponents,
} from './lineups.js';
import { bowledOutOfSeason, rollOffWithNoTie, staleForm, teamsInNoMatch } from './schedule.js';
import { fileOfAnotherWeek, otherFigures, otherPairs } from './week-file.js';

export const LEAGUE_CHECKS: readonly LeagueCheck[] = [
  teamsInNoMatch,
  bowledOutOfSeason,
  rollOffWithNoTie,
  fileOfAnotherWeek,
  otherPairs,
  otherFigures,
  onBothSides,
  standInsForOpponents,
  outdatedTeams,
  shortLineups,
  absenteesApart,
  lowGames,
  copiedWeeks,
  staleForm,
];
