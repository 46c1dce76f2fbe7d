// The recap: a page a match, then the frames. For a match not yet bowled, the page is a sheet for the lane.
import { isFault } from '../../errors.js';
import { type MatchResult, nightsIn, type Side } from '../../league/match-result.js';
import { hasPlay, type League, type Week } from '../../league/model.js';
import type { ScoredNight } from '../../league/scored-nights.js';
import { type History, type Season, seasonAfter } from '../../league/season.js';
import { matchesOfWeek, strengthOf } from '../../league/tables/upcoming.js';
import { range, sum } from '../../lists.js';
import { totalOutcome, wonBy } from '../../match/index.js';
import { bowlerHandicapIn, deductionText, hasBowlerPoints, less } from '../../match/rules.js';
import {
  type Block,
  type Cell,
  figures,
  notes,
  type Report,
  type Row,
  type Section,
  strongNotes,
  type Table,
  textOf,
  words,
} from '../document.js';
import { gridOf } from '../grid.js';
import { keyTo, scoreCell, seriesCell } from '../scores.js';
import { matchData, remarkOn } from './matches.js';
import { linked, matchAnchor } from './pages.js';
import {
  dataHead,
  lanesHeading,
  masthead,
  noSuch,
  outcomeInWords,
  pointsCell,
  postponedMark,
  type Sheet,
  weekAsked,
  weekName,
} from './parts.js';
import { averageNote, rollOffNote, unusualRules } from './rules.js';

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

const withSeries = (games: readonly number[]): number[] => (games.length > 0 ? [...games, sum(games)] : []);

const nameCell = ({ bowler, substitute }: ScoredNight): Cell =>
  bowler ? linked(bowler, substitute ? ' (sub)' : '') : 'Vacancy';

export function sideTable(side: Side, { match, week, settled, sides }: MatchResult, league: League): Table {
  const { rules } = week;
  const leads = bowlerHandicapIn(rules) ? ['Average', 'Handicap'] : ['Average'];
  const trails = hasBowlerPoints(rules) ? ['Points'] : [];
  const row = (label: Cell, games: readonly Cell[], lead: readonly Cell[] = [], trail: Cell = ''): Row => ({
    cells: [
      label,
      ...leads.map((_, at) => lead[at] ?? ''),
      ...range(week.games + 1).map((at) => games[at] ?? ''),
      ...trails.map(() => trail),
    ],
  });
  const bowlerRow = (night: ScoredNight) => {
    const games = settled ? [...night.scores.map(scoreCell), seriesCell(night.scores)] : [];
    return row(
      league.singles && !night.substitute ? 'Scratch' : nameCell(night),
      games,
      [night.average ?? '', night.handicap ?? ''],
      settled ? pointsCell(wonBy(side.points, night.bowler)) : '',
    );
  };
  const pointsRow = (label: string, ofBowlers: boolean) => {
    const won = (game: number) =>
      totalOutcome(
        side.points.filter((each) => each.game === game && (each.place !== undefined) === ofBowlers),
      ).won;
    const byGame = side.points.some(({ game }) => game !== undefined);
    return {
      ...row(label, byGame ? range(week.games + 1).map((game) => pointsCell(won(game))) : []),
      strong: true,
    };
  };
  const strength = strengthOf(side.lineup, league.lineup, sides.find((other) => other !== side)?.lineup);
  const teamFigures = strength ? [strength.average, strength.handicap ?? ''] : [];
  const handicap = settled ? side.handicap : range(week.games).flatMap(() => strength?.handicap ?? []);
  const isUnopposed = sides.every((other) => other === side || other.team === match.forfeit);
  const needed = sum(side.lineup.map(({ average }) => less(average ?? 0, rules.byeAllowance)));
  const targets = !settled && strength && isUnopposed ? range(week.games).map(() => needed) : side.targets;
  const totals = [
    ...(rules.handicap && !league.singles
      ? [row('Team scratch', withSeries(side.scratch), teamFigures)]
      : []),
    ...(rules.handicap ? [row(league.singles ? 'Handicap' : 'Team handicap', withSeries(handicap))] : []),
    { ...row('Total', withSeries(side.totals), rules.handicap ? [] : teamFigures), strong: true },
    ...(targets ? [row('Scratch needed', withSeries(targets))] : []),
    pointsRow('Points', false),
    ...trails.map(() => pointsRow("Bowlers' points", true)),
  ];
  return {
    kind: 'table',
    form: true,
    caption: side.team.name + (settled ? `: ${outcomeInWords(side)}` : ''),
    columns: [
      ...words('Bowler'),
      ...figures(...leads).map((column) => ({ ...column, minor: settled })),
      ...figures(...range(week.games).map((game) => `Game ${game + 1}`)).map((column) => ({
        ...column,
        minor: !settled || week.games > 3,
      })),
      ...figures('Series', ...trails).map((column) => ({ ...column, minor: !settled })),
    ],
    rows: [
      ...side.lineup.map(bowlerRow),
      // Room to write a substitute in.
      ...(settled ? [] : [{ ...row('', []), minor: true }]),
      ...totals.map((each, index) => ({
        ...each,
        opensGroup: index === 0,
        minor: !settled && !textOf(each.cells[1]),
      })),
    ],
  };
}
