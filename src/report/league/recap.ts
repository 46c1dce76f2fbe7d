// The recap: a page a match, then the frames. For a match not yet bowled, the page is a sheet for the lane.
import { isFault } from '../../errors.js';
import { type MatchResult, nightsIn, type Side } from '../../league/match-result.js';
import { hasPlay, type League, type Week } from '../../league/model.js';
import { type History, type Season, seasonAfter } from '../../league/season.js';
import { matchesOfWeek } from '../../league/tables/upcoming.js';
import { bowlerHandicapIn, deductionText } from '../../match/rules.js';
import { type Block, notes, type Report, type Section, strongNotes } from '../document.js';
import { gridOf } from '../grid.js';
import { keyTo } from '../scores.js';
import { matchData, remarkOn } from './matches.js';
import { matchAnchor } from './pages.js';
import {
  dataHead,
  lanesHeading,
  masthead,
  noSuch,
  postponedMark,
  type Sheet,
  weekAsked,
  weekName,
} from './parts.js';
import { averageNote, rollOffNote, unusualRules } from './rules.js';
import { sideTable } from './side-table.js';

function keyToSide({ lineup }: Side, { rules }: Week): string | undefined {
  const vacancyHandicap = bowlerHandicapIn(rules) && rules.vacancyHandicap;
  return keyTo(
    lineup.flatMap(({ scores }) => scores),
    {
      absent: `the average less ${deductionText(rules.absentPenalty)}`,
      vacancy: vacancyHandicap === undefined ? undefined : `with a handicap of ${vacancyHandicap}`,
    },
  );
}

function matchSection(result: MatchResult, index: number, season: Season): Section {
  const { league } = season;
  const { match, week, sides, settled } = result;
  const remarks = [
    remarkOn(result),
    result.postponed &&
      'The averages count every game bowled so far, so print this sheet again before the day.',
    (settled ? sides.some(({ targets }) => targets) : sides.length === 1) &&
      `With no opponent, a point takes the averages less ${deductionText(week.rules.byeAllowance)} a bowler, scratch.`,
    !settled &&
      week.rules.handicap &&
      "The team's handicap is for the lineup as printed. It changes with a substitute.",
    ...unusualRules(league, week),
    ...sides.flatMap(({ lineup }) => lineup.map((night) => averageNote(night, league))),
  ];
  const blocks: Block[] = [
    ...sides.flatMap((side) => [sideTable(side, result, league), ...notes(keyToSide(side, week))]),
    ...notes(remarks.filter(Boolean).join(' ')),
    ...strongNotes(week.note, rollOffNote(week)),
    {
      kind: 'signatures',
      labels: sides.map(({ team }) => (league.singles ? 'Signature' : `Captain, ${team.name}`)),
    },
  ];
  return {
    name: `Match ${index + 1}`,
    anchor: matchAnchor(match),
    heading: lanesHeading(match) + postponedMark(season, match),
    newPage: true,
    whole: true,
    blocks,
  };
}

function framesSection(results: readonly MatchResult[], { scoring, singles }: League): Section[] {
  const blocks = nightsIn(results).flatMap(({ bowler, team, games: places }) => {
    const games = places.flatMap((game, at) =>
      game ? [{ score: game.score, complete: true, frames: game.frames, number: at + 1 }] : [],
    );
    return bowler && games.some(({ frames }) => frames.length > 0)
      ? [gridOf({ name: singles ? bowler.name : `${bowler.name} (${team.name})`, games }, scoring)]
      : [];
  });
  return blocks.length > 0 ? [{ name: 'Frames', heading: 'Frames', newPage: true, blocks }] : [];
}

/** `season` runs up to `week`, or as near to it as has been bowled. */
export function recapReport(season: Season, week: Week): Report {
  const { league } = season;
  const results = matchesOfWeek(season, week);
  const bowled = season.week === week;
  return {
    ...masthead(league, `${bowled ? 'Recap' : 'Lane sheets'}: ${weekName(week)}`),
    sections: [
      ...results.map((result, index) => matchSection(result, index, season)),
      ...framesSection(results, league),
    ],
    data: { ...dataHead(league, week.number, week.date), bowled, matches: results.map(matchData) },
  };
}

/** A week whose matches are known, with the season up to it. */
export function weekToShow(history: History, number: number) {
  const week = weekAsked(history, number);
  if (isFault(week)) return week;
  const season = seasonAfter(history, number);
  if (!hasPlay(week)) return noSuch(`week ${number} has no matches`);
  if (week.matches.length === 0 && week !== season.next)
    return noSuch(`week ${number} is a position round, so its matches wait for the weeks before it`);
  return { season, week };
}

export const sheet: Sheet = (history, request) => {
  const shown = weekToShow(history, request.week ?? history.weeks.at(-1)?.number ?? history.league.firstWeek);
  return isFault(shown) ? shown : recapReport(shown.season, shown.week);
};
