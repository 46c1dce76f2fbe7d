// The bowlers' part of the standings sheet and of a team's page.
import { bowlerHandicapIn, hasBowlerPoints } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { bestsOf, categoriesOf, type Category, type High, topOf } from '../../league/tables/highs.js';
import type { BowlerRecord } from '../../league/tables/records.js';
import { range } from '../../numbers.js';
import type { Cell, Section, Table } from '../document.js';
import { figure, group, minorFigure, minorWord, tableOf, word } from '../table.js';
import { scoreCell, seriesCell } from '../scores.js';
import { linked, pageOf } from './pages.js';
import { namesOf, pointsCell } from './parts.js';

/** More of the last night's games would leave no room for the season. */
const MOST_GAMES_SHOWN = 4;

export function bowlersTable(
  { week, nextRules, rulesSoFar }: Season,
  records: readonly BowlerRecord[],
  byTeam: boolean,
): Table {
  const lastNight = ({ outings }: BowlerRecord) => {
    const ofWeek = outings.filter((outing) => outing.week === week);
    return (ofWeek.find(({ games }) => games.some(Boolean)) ?? ofWeek[0])?.scores ?? [];
  };
  const games = week && week.games <= MOST_GAMES_SHOWN ? range(week.games) : [];
  const stillEntering = records.some(
    ({ average, nextAverage }) => average !== nextAverage && (average !== null || !week),
  );
  return tableOf<BowlerRecord>(records, [
    byTeam && group('Team', ({ team }) => (team ? linked(team) : 'Substitutes')),
    word('Bowler', ({ bowler, left }) => linked(bowler, left ? ' (left)' : '')),
    ...games.map((game) =>
      minorFigure<BowlerRecord>(`G${game + 1}`, (record) => scoreCell(lastNight(record)[game])),
    ),
    week && figure('Series', (record) => seriesCell(lastNight(record))),
    minorFigure('Games', ({ games }) => games),
    minorFigure('Pins', ({ pins }) => pins),
    figure('Avg', ({ average }) => average),
    stillEntering && (week ? minorFigure : figure)('Next avg', ({ nextAverage }) => nextAverage),
    bowlerHandicapIn(nextRules) && figure('Next hdcp', ({ nextHandicap }) => nextHandicap),
    minorFigure('Ent. avg', ({ bowler }) => bowler.enteringAverage),
    minorFigure('High game', ({ highGame }) => highGame),
    minorFigure('High series', ({ highSeries }) => highSeries),
    rulesSoFar.some(hasBowlerPoints) && figure('Points', ({ points }) => pointsCell(points)),
  ]);
}

export type Highs = Category & { readonly week: High[]; readonly season: High[] };

export const highsOf = (season: Season): Highs[] =>
  categoriesOf(season.rulesSoFar).map((category) => ({
    ...category,
    week: topOf(
      bestsOf(
        season.contested.filter(({ week }) => week === season.week),
        category,
        season.league,
      ),
    ),
    season: topOf(bestsOf(season.contested, category, season.league, season.league.bowlers)),
  }));

/** A figure and who has it. */
export function highCell(high: High | undefined, sign = '', names = namesOf): Cell {
  const [only, ...others] = high?.holders ?? [];
  return high && only
    ? {
        text: `${sign}${high.figure} ${names(high.holders)}`,
        link: others.length === 0 ? pageOf(only) : undefined,
      }
    : '';
}

/** A column for each of the three places. */
export const placeFields = <Item>(cellAt: (item: Item, place: number) => Cell) =>
  ['First', 'Second', 'Third'].map((heading, index) =>
    (index === 0 ? word : minorWord)<Item>(heading, (item) => cellAt(item, index + 1)),
  );

export function highsSection(highs: readonly Highs[], week: number): Section {
  const labelOf = ({ of, withHandicap, span }: Category) =>
    `${of === 'team' ? 'team ' : ''}${withHandicap ? 'handicap' : 'scratch'} ${span}`.replace(
      /^./,
      (letter) => letter.toUpperCase(),
    );
  const rows = (['week', 'season'] as const)
    .flatMap((when) => highs.map((category) => ({ when, category })))
    .filter(({ when, category }) => category[when].length > 0);
  type Row = (typeof rows)[number];
  const table = tableOf<Row>(rows, [
    group('When', ({ when }) => (when === 'week' ? `Week ${week}` : 'Season')),
    word('High', ({ category }) => labelOf(category)),
    ...placeFields<Row>(({ when, category }, place) =>
      highCell(category[when].find((high) => high.place === place)),
    ),
  ]);
  return { name: 'Highs', heading: 'High games and series', blocks: [table] };
}
