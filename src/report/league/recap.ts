// The recap: a page a match, then the frames. For a match not yet bowled, the page is a sheet for the lane.
import { type MatchResult, nightsIn, type Side } from '../../league/match-result.js';
import type { League, Week } from '../../league/model.js';
import type { ScoredNight } from '../../league/scored-nights.js';
import type { Season } from '../../league/season.js';
import { matchesOfWeek, prebowledScores, strengthOf } from '../../league/tables/upcoming.js';
import { range, sum } from '../../lists.js';
import { hasWon, totalOutcome, wonBy } from '../../match/index.js';
import { absentScoreOf, bowlerHandicapIn, deductionText, hasBowlerPoints, less } from '../../match/rules.js';
import { numbered } from '../../scoring/frames.js';
import {
  withMark,
  type Block,
  type Cell,
  type Column,
  notes,
  type Report,
  type Row,
  type Section,
  signatures,
  strongNotes,
  type Table,
  textOf,
} from '../document.js';
import { gridOf } from '../grid.js';
import { keyTo, scoreCell, seriesCell } from '../scores.js';
import { bowlersPointsInWords, laneNotes } from './lane-notes.js';
import { matchData, remarkOn, verdictOf } from './matches.js';
import { linked, matchAnchor } from './pages.js';
import {
  dataHead,
  lanesHeading,
  masthead,
  outcomeInWords,
  pointsCell,
  postponedMark,
  weekName,
} from './parts.js';
import { averageNote, changedRules, noteOnPlaces, unusualRules } from './rules.js';

function keyToSide({ lineup }: Side, { rules }: Week): string | undefined {
  const handicap = bowlerHandicapIn(rules) && rules.vacancyHandicap;
  const absent = `the average less ${deductionText(rules.absentPenalty)}`;
  const vacancy = handicap === undefined ? undefined : `with a handicap of ${handicap}`;
  const scores = lineup.flatMap((night) => night.scores);
  return keyTo(scores, { absent, vacancy });
}

/** Not in a bye or a forfeit, nor where the league has ruled on the points. */
const haveBowlersMet = ({ match, week, sides, settled }: MatchResult): boolean =>
  settled && hasBowlerPoints(week.rules) && !match.points && sides.every(({ targets }) => !targets);

function matchSection(result: MatchResult, index: number, season: Season): Section {
  const { league } = season;
  const { match, week, sides, settled } = result;
  const remarks = [
    remarkOn(result),
    result.postponed &&
      'The averages count every game bowled so far, so print this sheet again before the day.',
    (settled ? sides.some(({ targets }) => targets) : sides.length === 1) &&
      `With no opponent, a point takes the averages less ${deductionText(week.rules.byeAllowance)} a bowler, scratch.`,
    ...(haveBowlersMet(result) ? bowlersPointsInWords(result) : []),
    ...(settled ? unusualRules(league, week) : changedRules(league, week).values()),
    ...nightsIn([result]).map((night) => averageNote(night, league)),
  ];
  const blocks: Block[] = [
    ...sides.flatMap((side) => [sideTable(side, result, season), ...notes(keyToSide(side, week))]),
    ...(settled ? [] : laneNotes(result, season)),
    ...notes(remarks.filter(Boolean).join(' ')),
    ...strongNotes(verdictOf(match, season), week.note, noteOnPlaces(week)),
    signatures(...sides.map(({ team }) => (league.singles ? 'Signature' : `Captain, ${team.name}`))),
  ];
  return {
    name: `Match ${index + 1}`,
    anchor: matchAnchor(match),
    heading: (result.postponed ? 'Make-up. ' : '') + lanesHeading(match) + postponedMark(season, match),
    newPage: true,
    whole: true,
    blocks,
  };
}

function framesSection(results: readonly MatchResult[], { scoring, singles }: League): Section[] {
  const blocks = nightsIn(results).flatMap(({ bowler, team, games: places }) => {
    const games = places.flatMap((game, at) => (game ? numbered(game, at + 1) : []));
    if (!bowler || games.every(({ frames }) => frames.length === 0)) return [];
    return gridOf({ name: singles ? bowler.name : `${bowler.name} (${team.name})`, games }, scoring);
  });
  return blocks.length > 0 ? [{ name: 'Frames', heading: 'Frames', newPage: true, blocks }] : [];
}

/** `season` runs up to `week`, or as near to it as has been bowled. */
export function recapReport(season: Season, week: Week): Report {
  const { league } = season;
  const results = matchesOfWeek(season, week);
  const bowled = season.week === week;
  const matches = results.map((result, index) => matchSection(result, index, season));
  return {
    ...masthead(league, `${bowled ? 'Recap' : 'Lane sheets'}: ${weekName(week)}`),
    sections: [...matches, ...framesSection(results, league)],
    data: { ...dataHead(league, week.number, week.date), bowled, matches: results.map(matchData) },
  };
}

/** A lane sheet for each match that is still to be made up. */
export function makeUpsReport(season: Season): Report {
  const weeks = season.league.weeks.filter(({ matches }) =>
    matches.some((match) => season.outstanding.includes(match)),
  );
  const results = weeks
    .flatMap((week) => matchesOfWeek(season, week))
    .filter(({ match }) => season.outstanding.includes(match));
  const sections = results.map((result, index) => ({
    ...matchSection(result, index, season),
    heading: `Make-up of week ${result.week.number}. ${lanesHeading(result.match)}`,
  }));
  return { ...masthead(season.league, 'Lane sheets for make-ups'), sections, data: {} };
}

const MOST_GAMES_ON_A_PHONE = 3;

const figureColumns = (headings: readonly string[], minor: boolean): Column[] =>
  headings.map((heading) => ({ heading, holds: 'figures', minor }));

const withSeries = (games: readonly number[]): number[] => (games.length > 0 ? [...games, sum(games)] : []);

const nameCell = ({ bowler, substitute }: ScoredNight): Cell =>
  bowler ? linked(bowler, substitute ? ' (sub)' : '') : 'Vacancy';

function sideTable(side: Side, { match, week, settled, sides }: MatchResult, season: Season): Table {
  const { league } = season;
  const { rules } = week;
  const ownHandicaps = bowlerHandicapIn(rules) ? ['Handicap'] : [];
  const leads = ['Average', ...ownHandicaps, ...(settled ? [] : ['If absent'])];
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
    const label = league.singles && !night.substitute ? 'Scratch' : nameCell(night);
    const { bowler, average, handicap } = night;
    const lead = [average ?? '', ...ownHandicaps.map(() => handicap ?? '')];
    if (!settled) {
      const ahead = (bowler && prebowledScores(season, week, bowler)) ?? [];
      const pins = ahead.filter((each) => each !== null);
      if (pins.length === week.games) return row(label, withSeries(pins), lead);
      const ifAbsent = bowler && average !== null ? absentScoreOf(average, rules) : '';
      return row(
        label,
        ahead.map((each) => each ?? ''),
        [...lead, ifAbsent],
      );
    }
    const games = [...night.scores.map(scoreCell), seriesCell(night.scores)];
    return row(label, games, lead, pointsCell(wonBy(side.points, night.bowler)));
  };
  const pointsRow = (label: string, ofBowlers: boolean) => {
    const points = side.points.filter(({ place }) => (place !== undefined) === ofBowlers);
    const won = (game: number) => pointsCell(totalOutcome(points.filter((each) => each.game === game)).won);
    const byGame = side.points.some(({ game }) => game !== undefined);
    return { ...row(label, byGame ? range(week.games + 1).map(won) : []), strong: true };
  };
  const strength = strengthOf(side.lineup, league.lineup, sides.find((other) => other !== side)?.lineup);
  const teamFigures = strength ? [strength.average, ...ownHandicaps.map(() => strength.handicap ?? '')] : [];
  const handicap = settled ? side.handicap : range(week.games).flatMap(() => strength?.handicap ?? []);
  const isUnopposed = sides.every((other) => other === side || other.team === match.forfeit);
  const needed = sum(side.lineup.map(({ average }) => less(average ?? 0, rules.byeAllowance)));
  const targets = !settled && strength && isUnopposed ? range(week.games).map(() => needed) : side.targets;
  const scratch = league.singles ? [] : [row('Team scratch', withSeries(side.scratch), teamFigures)];
  // It stands under the scratch figures, with which it is compared.
  const toReach = targets ? [row('Scratch needed', withSeries(targets))] : [];
  const totalCells = withSeries(side.totals).map((total, game) =>
    withMark(total, hasWon(side, game) ? 'won' : undefined),
  );
  const total = { ...row('Total', totalCells, rules.handicap ? [] : teamFigures), strong: true };
  const ofHandicap = row(league.singles ? 'Handicap' : 'Team handicap', withSeries(handicap));
  const totals = [
    ...(rules.handicap ? [...scratch, ...toReach, ofHandicap, total] : [total, ...toReach]),
    pointsRow('Points', false),
    ...trails.map(() => pointsRow("Bowlers' points", true)),
  ];
  const gameHeadings = range(week.games).map((game) => `Game ${game + 1}`);
  return {
    kind: 'table',
    form: true,
    caption: side.team.name + (settled ? `: ${outcomeInWords(side)}` : ''),
    columns: [
      { heading: 'Bowler', holds: 'words' },
      ...figureColumns(leads, settled),
      ...figureColumns(gameHeadings, !settled || week.games > MOST_GAMES_ON_A_PHONE),
      ...figureColumns(['Series', ...trails], !settled),
    ],
    rows: [
      ...side.lineup.map(bowlerRow),
      // Room to write a substitute in.
      ...(settled ? [] : [{ ...row('', []), minor: true }]),
      ...totals.map((each, at) => ({
        ...each,
        opensGroup: at === 0,
        minor: !settled && !textOf(each.cells[1]),
      })),
    ],
  };
}
