// Every suspicion about a league, in one list.
import { oddCarriedFigures } from './carried.js';
import type { LeagueCheck } from './check.js';
import * as lineups from './lineups.js';
import { wrongPaperTotals } from './paper-totals.js';
import * as playoffs from './playoffs.js';
import * as schedule from './schedule.js';
import * as scores from './scores.js';
import * as weekFile from './week-file.js';

export const LEAGUE_CHECKS: readonly LeagueCheck[] = [
  schedule.teamsInNoMatch,
  schedule.bowledOutOfSeason,
  schedule.rollOffWithNoTie,
  playoffs.rollOffWithNoClaim,
  playoffs.outdatedDraws,
  weekFile.fileOfAnotherWeek,
  weekFile.otherPairs,
  weekFile.otherFigures,
  wrongPaperTotals,
  lineups.onBothSides,
  lineups.inTwoMatches,
  lineups.standInsForOpponents,
  lineups.outdatedTeams,
  lineups.leaversWithScores,
  lineups.shortLineups,
  lineups.absenteesApart,
  scores.lowGames,
  scores.absentScoresAsGames,
  scores.oddEnteringAverages,
  scores.copiedWeeks,
  oddCarriedFigures,
  schedule.staleForm,
];
