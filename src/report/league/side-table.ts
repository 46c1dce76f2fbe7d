// One team's table on a recap or a lane sheet.
import type { MatchResult, Side } from '../../league/match-result.js';
import type { League } from '../../league/model.js';
import type { ScoredNight } from '../../league/scored-nights.js';
import { strengthOf } from '../../league/tables/upcoming.js';
import { totalOutcome, wonBy } from '../../match/index.js';
import { bowlerHandicapIn, hasBowlerPoints, less } from '../../match/rules.js';
import { range, sum } from '../../numbers.js';
import { type Cell, figures, type Row, type Table, textOf, words } from '../document.js';
import { scoreCell, seriesCell } from '../scores.js';
import { linked } from './pages.js';
import { outcomeInWords, pointsCell } from './parts.js';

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
