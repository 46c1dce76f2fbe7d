// A league's sheets for a group chat: who won, at the width of a phone.
import type { MatchResult, Side } from '../../league/match-result.js';
import type { Week } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { matchesOfWeek } from '../../league/tables/upcoming.js';
import { range, sum } from '../../lists.js';
import { hasWon } from '../../match/index.js';
import { allOf } from '../../text.js';
import { type Block, notes, type Report, type Section, strongNotes, withMark } from '../document.js';
import { figure, tableOf, withoutMinorColumns, word } from '../table.js';
import { finalOrderSection } from './final-order.js';
import { remarkOn, verdictOf } from './matches.js';
import { masthead, pairingOf, pointsCell, teamWord, weekName } from './parts.js';
import { noteOnPlaces } from './rules.js';
import { standingsSection } from './team-tables.js';

const MOST_GAMES_SHOWN = 3;
/** With more, the standings fill the picture. */
const MOST_TEAMS_WITH_MATCHES = 10;

/** A tie has no mark, and so could pass for a game with no result. */
function tiesIn({ sides: [home, away], match }: MatchResult): string | undefined {
  if (!home || !away || match.forfeit) return undefined;
  const games = home.totals.flatMap((total, game) => (total === away.totals[game] ? `game ${game + 1}` : []));
  const series = home.totals.length > 1 && sum(home.totals) === sum(away.totals) ? ['the series'] : [];
  const tied = [...games, ...series];
  return tied.length > 0 ? `${home.team.name} and ${away.team.name} tied ${allOf(tied)}.` : undefined;
}

function matchesSection(season: Season, week: Week): Section {
  const results = matchesOfWeek(season, week);
  const rows = results.flatMap(({ match, sides, settled }) =>
    sides.map((side, at) => ({ ...side, match, settled, isFirst: at === 0 })),
  );
  const totalCell = (side: Side, game: number, total: number | undefined) =>
    total === undefined ? '' : withMark(total, hasWon(side, game) ? 'won' : undefined);
  const games = range(week.games > 1 && week.games <= MOST_GAMES_SHOWN ? week.games : 0);
  const table = tableOf(
    rows,
    [
      word('Lanes', ({ match, isFirst }) => (isFirst ? match.lanes : '')),
      word(
        teamWord(season.league),
        ({ match, team }) => team.name + (match.teams.length === 1 ? ' (bye)' : ''),
      ),
      ...games.map((game) =>
        figure<Side>(`G${game + 1}`, (side) => totalCell(side, game, side.totals[game])),
      ),
      figure('Total', (side) =>
        totalCell(
          side,
          week.games > 1 ? week.games : 0,
          side.totals.length > 0 ? sum(side.totals) : undefined,
        ),
      ),
      figure('Pts', ({ settled, won }) => (settled ? pointsCell(won) : '')),
    ],
    ({ isFirst }) => isFirst,
  );
  const key = [
    `The totals are ${week.rules.handicap ? 'with handicap' : 'scratch'}. The winning ones are marked.`,
    ...results.map(tiesIn),
    ...results.map((each) => remarkOn(each) && `${pairingOf(each.match)}: ${remarkOn(each)}`),
    noteOnPlaces(week),
  ];
  return {
    name: 'Matches',
    blocks: [
      ...strongNotes(...results.map(({ match }) => verdictOf(match, season))),
      table,
      ...notes(key.filter(Boolean).join(' ')),
    ],
  };
}

const pictureOf = ({ league }: Season, subtitle: string, sections: Section[]): Report => ({
  ...masthead(league, subtitle),
  picture: true,
  sections,
  data: {},
});

/** `week` is the last that counts. */
export function standingsPicture(season: Season, week: Week): Report {
  const section = finalOrderSection(season) ?? standingsSection(season);
  const slim = (block: Block) => (block.kind === 'table' ? withoutMinorColumns(block) : block);
  const matches = { ...matchesSection(season, week), heading: `Matches of week ${week.number}` };
  return pictureOf(season, weekName(week), [
    { ...section, blocks: Array.from(section.blocks, slim) },
    ...(season.league.teams.length <= MOST_TEAMS_WITH_MATCHES ? [matches] : []),
  ]);
}

export const recapPicture = (season: Season, week: Week): Report =>
  pictureOf(season, `Results: ${weekName(week)}`, [matchesSection(season, week)]);
