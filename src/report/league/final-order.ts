// The final order of a season, with why each team stands where it does.
import { isForPlaces } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { championOf, finalOrderOf, type FinalPlace } from '../../league/tables/final-order.js';
import { standingsOf } from '../../league/tables/standings.js';
import { type Block, notes, type Section } from '../document.js';
import { figure, minorFigure, tableOf, word } from '../table.js';
import { linked } from './pages.js';
import { pointsCell, teamWord } from './parts.js';

/** Without these, the standings themselves are the final order. */
export const isMoreThanTheTable = ({ league }: Season): boolean =>
  league.segments.length > 0 || league.weeks.some(isForPlaces);

function reasonFor({ team, place, decided }: FinalPlace, { league }: Season): string {
  if (!decided) return place === 1 && league.segments.length > 0 ? 'Won every part' : 'The season';
  const { week, hasWon } = decided;
  const opponent = week.matches
    .find(({ teams }) => teams.includes(team))
    ?.teams.find((other) => other !== team);
  if (week.rollOff) return `${hasWon ? 'Won' : 'Lost'} the roll-off`;
  return `${hasWon ? 'Beat' : 'Lost to'} ${opponent?.name}, week ${week.number}`;
}

/** None until the season is over and has a champion. */
export function finalOrderSection(season: Season): Section | undefined {
  const { league } = season;
  const order = finalOrderOf(season);
  const champion = championOf(season);
  if (!order || !champion) return undefined;
  const standings = standingsOf(season);
  const standingOf = ({ team }: FinalPlace) => standings.find((each) => each.team === team);
  const table = tableOf(order, [
    figure('Place', ({ place }) => place),
    word(teamWord(league), ({ team }) => linked(team)),
    isMoreThanTheTable(season) && word('Decided by', (each) => reasonFor(each, season)),
    figure('Won', (each) => pointsCell(standingOf(each)?.won ?? 0)),
    minorFigure('Lost', (each) => pointsCell(standingOf(each)?.lost ?? 0)),
  ]);
  const followsThePoints = order.every(
    (each, at) => (standingOf(each)?.won ?? 0) <= (standingOf(order[at - 1] ?? each)?.won ?? 0),
  );
  const what = order.some(({ decided }) => decided?.week.playoff)
    ? 'the playoffs decide their places'
    : 'a roll-off decides first place';
  const ofOthers = order.every(({ decided }) => decided) ? '' : ' The other teams follow by the season.';
  const blocks: Block[] = [
    { kind: 'headline', text: `Champion: ${champion.name}` },
    { ...table, airy: true },
    ...notes(
      !followsThePoints &&
        order.some(({ decided }) => decided) &&
        `This order differs from that of the season's points, since ${what}.${ofOthers}`,
    ),
  ];
  return { name: 'Final order', heading: 'Final order', blocks };
}
