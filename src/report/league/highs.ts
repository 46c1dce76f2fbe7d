// The high games and series on the standings sheet.
import { dequal } from 'dequal';
import type { Week } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import {
  bestsOf,
  categoriesOf,
  type Category,
  hasTeamGameLeftOut,
  type High,
  topOf,
} from '../../league/tables/highs.js';
import { groupBy } from '../../lists.js';
import { capitalised, listOf, namesIn } from '../../text.js';
import { type Cell, notes, type Section } from '../document.js';
import { group, minorWord, tableOf, word } from '../table.js';
import { pageOf } from './pages.js';
import { hasCarriedHighs } from './since-joining.js';

export interface Highs extends Category {
  /** Null for the bowlers in no group. Left out for the highs of the whole league. */
  readonly group?: string | null;
  readonly week: High[];
  readonly season: High[];
}

/** Among `members`, if any are given. */
function highsIn(season: Season, category: Category, members?: readonly unknown[]): Highs {
  const top = (only?: Week) =>
    topOf([...bestsOf(season, category, only)].filter(([holder]) => members?.includes(holder) ?? true));
  return { ...category, week: season.week ? top(season.week) : [], season: top() };
}

export const highsOf = (season: Season, of: Category['of']): Highs[] =>
  categoriesOf(season.rulesSoFar, of).map((category) => highsIn(season, category));

/** None in a league without groups. */
export function groupHighsOf(season: Season): Highs[] {
  const { league, rulesSoFar } = season;
  if (!league.bowlers.some(({ group }) => group)) return [];
  return [...groupBy(league.bowlers, ({ group }) => group ?? null)].flatMap(([group, members]) =>
    categoriesOf(rulesSoFar, 'bowler').map((category) => ({ group, ...highsIn(season, category, members) })),
  );
}

const highData = ({ figure, holders }: High) => ({ pins: figure, names: namesIn(holders) });

export const highsData = (highs: Highs) => ({
  ...highs,
  week: highs.week.map(highData),
  season: highs.season.map(highData),
});

export const groupName = (group: string | null | undefined): string => capitalised(group ?? 'others');

/** A figure and who has it. */
export function highCell({ holders }: High, figure: string | number, mostNames: number): Cell {
  const [only, another] = holders;
  // Fox, Gil and Day, Flo must not read as four.
  const separator = holders.some(({ name }) => name.includes(',')) ? '; ' : ', ';
  return {
    text: `${figure} ${listOf(namesIn(holders), mostNames, separator)}`,
    link: only && !another ? pageOf(only) : undefined,
  };
}

/** A column for each of the three places. */
export const placeFields = <One extends High>(cellOf: (high: One) => Cell) =>
  ['First', 'Second', 'Third'].map((heading, index) =>
    (index === 0 ? word : minorWord)(heading, ({ places }: { places: readonly One[] }) => {
      const high = places.find(({ place }) => place === index + 1);
      return high && cellOf(high);
    }),
  );

const MOST_NAMES_IN_A_TIE = 3;

function labelOf({ of, withHandicap, span, group }: Highs): string {
  const whose = group === undefined ? (of === 'team' ? 'team ' : '') : `${groupName(group)}: `;
  return capitalised(`${whose}${withHandicap ? 'handicap' : 'scratch'} ${span}`);
}

/** None where no team has bowled a whole game. */
export function teamAwardsSection(
  highs: readonly Highs[],
  { firstWeek }: Season['league'],
): Section | undefined {
  const rows = highs
    .map((each) => ({ label: labelOf(each), places: each.season }))
    .filter(({ places }) => places.length > 0);
  const table = tableOf(rows, [
    word('Award', ({ label }) => label),
    ...placeFields((high) => highCell(high, high.figure, Infinity)),
  ]);
  const heading = `Teams' awards${firstWeek > 1 ? `, since week ${firstWeek}` : ''}`;
  return rows.length > 0 ? { name: 'Team awards', heading, blocks: [table] } : undefined;
}

const ONLY_WHOLE_TEAMS = 'A team has highs only from games in which every place was bowled to the end.';

export function highsSection(highs: readonly Highs[], season: Season, whole: boolean): Section {
  const { league, number } = season;
  // A league that was joined in mid-season has no team's or handicap highs from before then.
  const isWholeSeason = league.firstWeek === 1;
  const soFar = isWholeSeason
    ? 'Season'
    : `Since week ${league.firstWeek}${hasCarriedHighs(league) ? ', or carried over' : ''}`;
  // After the first week, the season's highs would only repeat the week's.
  const areAlike = highs.every((category) => dequal(category.week, category.season));
  const ofWeek = `Week ${number}${areAlike && isWholeSeason ? ', and the season' : ''}`;
  const rows = [
    ...highs.map((each) => ({ when: ofWeek, label: labelOf(each), places: each.week })),
    ...highs.map((each) => ({ when: soFar, label: labelOf(each), places: areAlike ? [] : each.season })),
  ].filter(({ places }) => places.length > 0);
  const table = tableOf(rows, [
    group('When', ({ when }) => when),
    word('High', ({ label }) => label),
    ...placeFields((high) => highCell(high, high.figure, MOST_NAMES_IN_A_TIE)),
  ]);
  const leftOut = highs.some(({ of }) => of === 'team') && hasTeamGameLeftOut(season) && ONLY_WHOLE_TEAMS;
  return { name: 'Highs', heading: 'High games and series', whole, blocks: [table, ...notes(leftOut)] };
}
