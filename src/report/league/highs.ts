// The high games and series on the standings sheet.
import { isDeepStrictEqual } from 'node:util';
import type { Bowler, Team } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { bestsOf, categoriesOf, type Category, type High, topOf } from '../../league/tables/highs.js';
import { groupBy } from '../../lists.js';
import { capitalised } from '../../text.js';
import type { Cell, Section } from '../document.js';
import { group, minorWord, tableOf, word } from '../table.js';
import { pageOf } from './pages.js';
import { namesOf } from './parts.js';

export interface Highs extends Category {
  /** Null for the bowlers in no group. Left out for the highs of the whole league. */
  readonly group?: string | null;
  readonly week: High[];
  readonly season: High[];
}

function highsIn(
  season: Season,
  category: Category,
  counts: (holder: Bowler | Team) => boolean = () => true,
): Highs {
  const { league, contested } = season;
  const top = (bests: Map<Bowler | Team, number>) => topOf([...bests].filter(([holder]) => counts(holder)));
  return {
    ...category,
    week: top(
      bestsOf(
        contested.filter(({ week }) => week === season.week),
        category,
        league,
      ),
    ),
    season: top(bestsOf(contested, category, league, league.bowlers)),
  };
}

export const highsOf = (season: Season): Highs[] =>
  categoriesOf(season.rulesSoFar).map((category) => highsIn(season, category));

/** None in a league without groups. */
export function groupHighsOf(season: Season): Highs[] {
  const groups = groupBy(season.league.bowlers, ({ group }) => group ?? null);
  if (!season.league.bowlers.some(({ group }) => group)) return [];
  const categories = categoriesOf(season.rulesSoFar).filter(({ of }) => of === 'bowler');
  return [...groups].flatMap(([group, members]) =>
    categories.map((category) => ({
      group,
      ...highsIn(season, category, (holder) => members.some((member) => member === holder)),
    })),
  );
}

export const groupName = (group: string | null | undefined): string => capitalised(group ?? 'others');

/** A figure and who has it. */
export function highCell(high: High | undefined, figure = String(high?.figure), names = namesOf): Cell {
  const [only, ...others] = high?.holders ?? [];
  return high && only
    ? { text: `${figure} ${names(high.holders)}`, link: others.length === 0 ? pageOf(only) : undefined }
    : '';
}

/** A column for each of the three places. */
export const placeFields = <Item>(cellAt: (item: Item, place: number) => Cell) =>
  ['First', 'Second', 'Third'].map((heading, index) =>
    (index === 0 ? word : minorWord)<Item>(heading, (item) => cellAt(item, index + 1)),
  );

export function highsSection(highs: readonly Highs[], week: number, whole: boolean): Section {
  const labelOf = ({ of, withHandicap, span, group }: Highs) => {
    const whose = group === undefined ? (of === 'team' ? 'team ' : '') : `${groupName(group)}: `;
    return capitalised(`${whose}${withHandicap ? 'handicap' : 'scratch'} ${span}`);
  };
  // After the first week, the season's highs would only repeat the week's.
  const areAlike = highs.every((category) => isDeepStrictEqual(category.week, category.season));
  const rows = (areAlike ? (['week'] as const) : (['week', 'season'] as const))
    .flatMap((when) => highs.map((category) => ({ when, category })))
    .filter(({ when, category }) => category[when].length > 0);
  type Row = (typeof rows)[number];
  const table = tableOf<Row>(rows, [
    group('When', ({ when }) =>
      when === 'season' ? 'Season' : `Week ${week}${areAlike ? ', and the season' : ''}`,
    ),
    word('High', ({ category }) => labelOf(category)),
    ...placeFields<Row>(({ when, category }, place) =>
      highCell(category[when].find((high) => high.place === place)),
    ),
  ]);
  return { name: 'Highs', heading: 'High games and series', whole, blocks: [table] };
}
